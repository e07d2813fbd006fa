"""Keeps the secrets of a task on the user's site from policies, by giving them stand-ins."""

from __future__ import annotations

import dataclasses
import html
import io
import itertools
import json
import operator
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, quote_plus, unquote, urlsplit

from PIL import Image, ImageDraw

from uijax.environments.safety import asking, words
from uijax.environments.types import TEXT_MEMBERS, Element, Fields, Place, Request, TimeStep

STAND_IN = re.compile(r"(?<![^\W_])hidden(\d+)x(?![^\W_])", re.IGNORECASE)
_PASSWORD = r"pass[ _-]?(?:word|phrase|code)|passwd|pwd|pw|pass"
_OTHER = r"pin|secret|token|(?:api|access|private)[ _-]?key|cvv|cvc|otp"
_VALUE = r"""\(?(?:"([^"]+)"|“([^”]+)”|['‘](\S[^'’]*)['’](?!\w)|([^\s"“”]+))"""  # noqa: RUF001
_ANY = r"""(?:"[^"]+"|“[^”]+”|\S+)"""
_AFTER_WORD = re.compile(
    rf"(?P<verb>\b(?:with|and|using|use|enter|type|the|my)\s+(?:\w+\s+){{0,2}}?|, )?"
    rf"\b(?P<word>{_PASSWORD}|{_OTHER})\b(?:\s+(?:field|box|input)(?=\s+(?:with|to)))?"
    rf"(?P<link>\s*(?:[:=]|(?:is|to|as|with|be|from)\b:?))?\s*(?={_VALUE})",
    re.IGNORECASE,
)
_BEFORE_WORD = re.compile(
    rf"(?<!\S){_VALUE}\s+(?:as|for|in|into)\s+(?:(?:the|my|a|its|his|her|their|both)\s+)?(?:new\s+)?"
    rf"(?P<word>{_PASSWORD}|{_OTHER})\b",
    re.IGNORECASE,
)
# As in `the password of ada is X` and `change my password from W to X. The old one is W`.
_FURTHER_ON = re.compile(
    rf"\b(?P<word>{_PASSWORD}|pin)\s+(?:(?:of|for)\s+(?:\S+\s+){{1,3}}?(?:is|to)"
    rf"|from\s+{_ANY}\s+to|\W\S+\s+with|.{{0,80}}?\b(?:current|old|new) one is)\s+{_VALUE}",
    re.IGNORECASE,
)
# As in `Sign in with ada / oar-42`, where no word says which part is the password.
_PAIR = re.compile(
    rf"(?:\b(?:(?:log|sign)\s?(?:me )?[io]n(?:to)?|account|authenticate)\b"
    r".{0,60}?\b(?:with|using|as)"
    rf"|\bcredentials:?)\s+[^\s/:]+(?:\s*[/:]\s*|\s+(?P<loose>and|with|using)\s+){_VALUE}",
    re.IGNORECASE,
)
_IN_ADDRESS = re.compile(r"://[^/@:\s]*:([^/\s]+)@")
_NO_VALUES = (
    words.FUNCTION_WORDS
    | words.VERBS
    | frozenset(
        "field fields box boxes input page form link button manager policy settings tab section "
        "required empty blank wrong correct both same".split()
    )
)
_NEXT_WORD = re.compile(r" ([a-z0-9]+)(?=[.,;]?(\s|$))")
_LONG = 6  # A shorter secret is known only as a whole word.
_texts_of = operator.attrgetter(*TEXT_MEMBERS)


class Secret(NamedTuple):
    """One secret.

    Attributes:
        text: The real one.
        stand_in: What policies, prompts and files get in its place.
        is_password: Whether only a password box may get it.
    """

    text: str
    stand_in: str
    is_password: bool

    @property
    def is_ordinary(self) -> bool:
        """Whether a page may well show it for another reason, as it may `admin` or `1234`."""
        return len(self.text) < _LONG or self.text.isalpha()


def is_secret_key(key: str) -> bool:
    """Whether a field's or a column's name says that its values are secret."""
    return _says(f"{_PASSWORD}|{_OTHER}", key)


def spans_in(text: str) -> list[tuple[int, int, bool]]:
    """Where a sentence gives secrets: the start and end of each, and whether it is a password."""
    found = {(*each.span(1), True) for each in _IN_ADDRESS.finditer(text)}
    for pattern in (_AFTER_WORD, _BEFORE_WORD, _FURTHER_ON, _PAIR):
        for each in () if found and pattern is _PAIR else pattern.finditer(text):
            about = each.groupdict()
            is_password = _says(_PASSWORD, about.get("word", "password"))
            is_noun = pattern is not _AFTER_WORD or bool(about["verb"] or about["link"])
            is_announced = is_noun and is_password and not about.get("loose")
            span = _value_of(each, is_announced, (about.get("link") or "").endswith((":", "=")))
            if span and (is_password or is_noun or text[slice(*span)].isdecimal()):
                found.add((*span, is_password))
    return sorted(found)


class Secrets:
    """Those of one episode."""

    def __init__(self) -> None:
        self._secrets: list[Secret] = []
        self._patterns: dict[Secret, re.Pattern[str]] = {}
        self._typed: set[Secret] = set()
        self._pages_own: set[Secret] = set()  # Ordinary ones that it showed before they were typed.

    def __bool__(self) -> bool:
        return bool(self._secrets)

    def add(self, text: str, is_password: bool) -> str:
        """Takes a secret, and gives its stand-in."""
        for secret in self._secrets:
            if secret.text == text:
                return secret.stand_in
        secret = Secret(text, f"hidden{len(self._secrets) + 1}x", is_password)
        self._secrets.append(secret)
        self._patterns[secret] = pattern_of([text])
        return secret.stand_in

    def add_from(self, url: str) -> None:
        """Takes the values in an address's query that are named as secrets."""
        for key, value in parse_qsl(urlsplit(url).query):
            if is_secret_key(key):
                self.add(value, is_password=False)

    def take(
        self, instruction: str, fields: Fields, places: Sequence[Place], keys: Collection[str]
    ) -> tuple[str, Fields, tuple[Place, ...]]:
        """Finds the secrets of a problem, and gives the problem with their stand-ins.

        Args:
            instruction: With its values in it.
            fields: Its values.
            places: Where those stand in it. A value is data, so no sentence inside one is read.
            keys: Those of the fields that are secret, whatever they are called.
        """
        spans: dict[tuple[int, int], str] = {}
        for start, end, is_password in spans_in(asking.blanked(instruction, places)):
            inside = [place for place in places if start <= place.start < end]
            start, end = (inside[0].start, inside[0].end) if inside else (start, end)
            spans[start, end] = self.add(instruction[start:end], is_password)
        for key, value in fields:
            if value and (key in keys or is_secret_key(key)):
                self.add(value, _says(_PASSWORD, key))
        known = {secret.text: secret.stand_in for secret in self._secrets}
        hidden = {key for key, value in fields if value in known}
        # A user name that equals its password is not secret for that.
        hidden -= {p.key for p in places if not is_secret_key(p.key) and p[1:] not in spans} - {
            *keys
        }
        for key, start, end in places:
            if key in hidden:
                spans[start, end] = self.conceal(instruction[start:end], everywhere=True)

        text, moved, done = "", [], 0
        keyed = {(start, end): key for key, start, end in places}
        for start, end in sorted({*spans, *keyed}):
            if start >= done:
                text += self._in_prose(instruction[done:start])
                new = spans.get((start, end), instruction[start:end])
                if (start, end) in keyed:
                    moved.append(Place(keyed[start, end], len(text), len(text) + len(new)))
                text, done = text + new, end
        fields = tuple((key, known[value] if key in hidden else value) for key, value in fields)
        return text + self._in_prose(instruction[done:]), fields, tuple(moved)

    def reveal(self, text: str) -> tuple[str, list[Secret]]:
        """A text that is about to be typed, with its secrets put back, and those secrets."""
        by_name = {secret.stand_in: secret for secret in self._secrets}
        used = [by_name[n] for each in STAND_IN.finditer(text) if (n := each[0].lower()) in by_name]
        self._typed.update(used)

        def real(found: re.Match[str]) -> str:
            return by_name[found[0].lower()].text if found[0].lower() in by_name else found[0]

        return STAND_IN.sub(real, text), used

    def conceal(self, text: str, everywhere: bool = False) -> str:
        """The text with stand-ins for the secrets, however an address or a page spells them."""
        for secret in sorted(self._secrets, key=lambda each: -len(each.text)):
            is_hidden = secret in self._typed and secret not in self._pages_own
            if everywhere or is_hidden or not secret.is_ordinary:
                text = self._patterns[secret].sub(secret.stand_in, text)
            elif secret in self._typed:  # It is still known where a form has put it in an address.
                sent = re.escape(quote_plus(secret.text))
                text = re.sub(rf"(?<==){sent}(?=&|$)", secret.stand_in, text)
        return text

    def concealed(self, step: TimeStep) -> TimeStep:
        """The step as a policy may have it. Its screenshot is painted over where a secret shows."""
        seen, conceal = step.observation, self.conceal
        texts = dict.fromkeys(itertools.chain.from_iterable(map(_texts_of, seen.elements)))
        shown = "\n".join(texts)
        for secret in set(self._secrets) - self._typed:
            if secret.is_ordinary and self._patterns[secret].search(shown):
                self._pages_own.add(secret)
        elements = seen.elements
        if conceal(shown, everywhere=True) != shown:
            telling = {text for text in texts if conceal(text) != text}
            telling |= {secret.text for secret in self._typed}
            elements = tuple(
                e if telling.isdisjoint(_texts_of(e)) else self._element(e) for e in elements
            )
        pairs = zip(seen.elements, elements, strict=True)
        changed = [old for old, new in pairs if old.text != new.text or old.value != new.value]
        png = _painted_over(seen.png, changed) if seen.png and changed else seen.png
        seen = dataclasses.replace(seen, elements=elements, png=png)
        requests = tuple(map(self.request, step.requests))
        return step._replace(observation=seen, requests=requests).rewritten(conceal)

    def request(self, request: Request) -> Request:
        """The request as it may be shown."""
        return request._replace(
            url=self.conceal(request.url), body=self.conceal(request.body, everywhere=True)
        )

    def _element(self, element: Element) -> Element:
        texts: dict[str, Any] = {
            name: self.conceal(getattr(element, name)) for name in TEXT_MEMBERS
        }
        typed = {secret.text: secret.stand_in for secret in self._typed if not secret.is_password}
        texts["value"] = typed.get(element.value, texts["value"])
        return element._replace(**texts)

    def _in_prose(self, text: str) -> str:
        for secret in self._secrets:
            if not secret.is_ordinary:
                text = text.replace(secret.text, secret.stand_in)
        return text


def pattern_of(secrets: Iterable[str]) -> re.Pattern[str]:
    """Matches each secret as it is, and as addresses, HTML and quoted strings write it."""
    spellings = sorted({form for each in secrets for form in _forms(each)}, key=len, reverse=True)
    return re.compile(
        "|".join(
            re.escape(form) if len(form) >= _LONG else rf"(?<!\w){re.escape(form)}(?!\w)"
            for form in spellings
        )
        or "(?!)"
    )


def _forms(secret: str) -> Iterator[str]:
    yield from (secret, quote(secret, safe=""), quote(secret), unquote(secret))
    yield quote_plus(secret, safe="*").replace("~", "%7E")  # As a form sends it.
    yield quote(secret, safe="!'()*")  # As `encodeURIComponent` writes it.
    yield from (html.escape(secret), html.escape(secret, quote=False), repr(secret)[1:-1])
    yield from (json.dumps(secret)[1:-1], json.dumps(secret, ensure_ascii=False)[1:-1])


def _says(pattern: str, key: str) -> bool:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_\d]", " ", key)
    return bool(re.search(rf"\b({pattern})\b|pass(word|wd)", spaced, re.IGNORECASE))


def _value_of(found: re.Match[str], is_announced: bool, is_sure: bool) -> tuple[int, int] | None:
    """The span of a match's value. A plain word is one only if the sentence announces it."""
    named = set(found.re.groupindex.values())
    *quoted, bare = (i for i in range(1, found.re.groups + 1) if i not in named)
    if group := next((i for i in quoted if found[i]), None):
        return found.span(group)
    text = re.sub(r"[.,;]$", "", found[bare])
    text = text if "(" in text else text.removesuffix(")")
    is_plain = bool(re.fullmatch(r"[A-Za-z][a-z]*", text))
    if not re.search(r"\w", text) or (
        is_plain and (not is_announced or (text.lower() in _NO_VALUES and not is_sure))
    ):
        return None
    start, end = found.start(bare), found.start(bare) + len(text)
    # A passphrase goes on to the next mark or common word.
    while is_plain and (more := _NEXT_WORD.match(found.string, end)) and more[1] not in _NO_VALUES:
        end = more.end()
    return start, end


def _painted_over(png: bytes, elements: Sequence[Element]) -> bytes:
    image = Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGB")
    for e in elements:
        ImageDraw.Draw(image).rectangle((e.left, e.top, e.left + e.width, e.top + e.height), "gray")
    image.save(painted := io.BytesIO(), "PNG")
    return painted.getvalue()
