"""Reads from an instruction what it asks for, and which records it names. Values are only names."""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uijax.environments.safety import words
from uijax.environments.types import Observation, Place

_QUOTED = re.compile(r'"([^"]*)"|“([^”]*)”|(?<!\w)[\'‘]((?:[^\'’]|\b[\'’]\b)*)[\'’](?!\w)')  # noqa: RUF001
_PIECE = re.compile(r"[\w$€£#+](?:[^\s,;!?()\"“”]*\w)?|[.,;:!?()]")
_POSSESSIVE = re.compile(r"['’]s$")  # noqa: RUF001
_NUMBERING = re.compile(r"(?<!\S)\d\d?\)")
_ENDS = frozenset({".", ";", "!", "?", "then"})
_JOINS = frozenset({",", "and", "but", "or", ")", "so", "after", "before", "by"})
_NEGATIONS = frozenset({"not", "don't", "dont", "never", "without", "except", "keep", "instead"})
_PARTICLES = frozenset("van von der den de da di del la le du bin al el ten ter &".split())
_PICKING = words.SINGLING | words.MANY
_AFTER_SUBJECT = frozenset("has is was now needs wants should must will of".split()) | _PARTICLES
_PLACES = {word: i for i, word in enumerate("first second third fourth fifth sixth".split())}
_PLACES |= {"top": 0, "last": -1, "bottom": -1}
_ORDINAL = re.compile(r"\d+(st|nd|rd|th)")
_CREATING = frozenset({"add", "create", "register"})
_TYPING = frozenset("type write enter insert fill put prepare draft compose".split())
_ALTERING = frozenset("change edit update modify correct rename delete remove erase".split())
_SEEKING = frozenset("find locate search open go log sign set save".split())
_QUESTIONS = frozenset("how what which why who whether is are does did".split())
_SUBJECTS = frozenset("i we they he she who".split())
PRONOUNS = frozenset("it him her them".split())
_NAMING = ("named", "called", "titled", "about", "for", "of")
_PASSIVE = re.compile(r"\b(?:be|get|have|want) .*?\b(\w+?)ed\b")


class Apart(NamedTuple):
    """The spans of a quotation or a value, with any quotation marks and without."""

    outer: tuple[int, int]
    inner: tuple[int, int]
    is_data: bool


class Word(NamedTuple):
    """A word of the instruction, a mark, or a whole quotation or value."""

    text: str
    kind: str  # `word`, `name` (it has a capital or a digit), `quote` or `value`.

    @property
    def plain(self) -> str:
        """In lower case if it is the user's own wording, and otherwise empty."""
        is_prose = self.kind in ("word", "name")
        return self.text.casefold().replace("’", "'") if is_prose else ""  # noqa: RUF001


class Name(NamedTuple):
    """What may stand for a record, such as `Ada Berg` or `1042`.

    Attributes:
        parts: All of these belong to it. A quotation or a value is one part, as is any other word.
        lead: The plain words between it and the name or the verb before it.
        tail: The plain words after it that may belong to it, as in `Getting started`.
    """

    parts: tuple[str, ...]
    lead: tuple[str, ...] = ()
    tail: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """All of it."""
        return " ".join(self.parts)

    def __str__(self) -> str:
        return self.text[:80]


class Clause(NamedTuple):
    """One command, with all that qualifies it.

    Attributes:
        items: Its words, up to any `not`, `except` or `below`.
        ruled_out: The words after that.
    """

    items: tuple[Word, ...]
    ruled_out: tuple[Word, ...] = ()

    @property
    def plain(self) -> tuple[str, ...]:
        """Its words, with an empty one for each quotation and value."""
        return tuple(item.plain for item in self.items)

    def verb_at(self, verbs: str) -> int | None:
        """Where it gives a command that this pattern matches, or names a control to click."""
        plain = tuple(map(words.base_form, self.plain))
        for start, item in enumerate(self.items):
            is_clicked = not words.CLICKING.isdisjoint(plain[max(start - 3, 0) : start])
            if is_clicked or _may_be_verb(plain, start):
                first = item.text if is_clicked else plain[start] or "it"
                said = _joined([first, *(word or "it" for word in self.plain[start + 1 :])])
                if re.match(rf"({verbs})\b", said):
                    return start
        passive = _PASSIVE.search(" ".join(plain))
        if passive and any(re.fullmatch(verbs, passive[1] + end) for end in ("", "e")):
            return 0
        return None

    @property
    def verbs(self) -> frozenset[str]:
        """The known verbs with which it commands."""
        plain = tuple(map(words.base_form, self.plain))
        return words.VERBS & {word for at, word in enumerate(plain) if _may_be_verb(plain, at)}

    @property
    def particulars(self) -> list[str]:
        """Its plain words that could be a record's name."""
        return [word for word in self.plain if _is_particular(word) and word not in words.VERBS]

    @property
    def nouns(self) -> list[str]:
        """Those, and the words for kinds of thing."""
        return [*self.particulars, *filter(_is_kind, self.plain)]

    @property
    def is_picking(self) -> bool:
        """Whether it picks records by their place, as `the last` does, or takes many."""
        plain = [".", *self.plain, "."]
        for before, word, after in zip(plain, plain[1:], plain[2:], strict=False):
            is_place = word in words.SINGLING or bool(_ORDINAL.fullmatch(word))
            if is_place and (before in words.ARTICLES or after == "row") and after != "name":
                return True
        return self.takes_many

    @property
    def place(self) -> int | None:
        """The index of the row that it counts to, as -1 is for `the last`."""
        plain = [".", *self.plain, "."]
        for before, word, after in zip(plain, plain[1:], plain[2:], strict=False):
            if before in words.ARTICLES and after != "name" and not _is_number(after):
                if word in _PLACES:
                    return _PLACES[word]
                if _ORDINAL.fullmatch(word):
                    return int(word[:-2]) - 1
        return None

    @property
    def takes_many(self) -> bool:
        """Whether it says `all` or the like of records, which `That is all` does not."""
        pairs = itertools.pairwise([".", *self.plain])
        return any(word in words.MANY and before not in ("is", "s", "at") for before, word in pairs)


class Asked:
    """An instruction, read for the guard.

    Attributes:
        clauses: In order.
        said: Every word in it and in its fields, in lower case.
        prose: Those of its own wording, outside values and quotations.
    """

    def __init__(self, text: str, places: Sequence[Place] = (), more: Sequence[str] = ()) -> None:
        text = text.lower() if text.isupper() and text.isascii() else text
        self.clauses = [_clause(items) for items in _split(list(_read(text, places)))]
        self.more = [Name((value,), ("with",)) for value in more]
        self.said = frozenset(words.words(" ".join([text, *more])))
        self.prose = frozenset(word for clause in self.clauses for word in clause.plain)

    @property
    def verbs(self) -> frozenset[str]:
        """The known verbs with which it commands."""
        return frozenset().union(*(clause.verbs for clause in self.clauses))

    @property
    def names(self) -> list[Name]:
        """All of its names, and the values of fields that it does not spell out."""
        return [name for clause in self.clauses for name in names_in(clause.items)] + self.more

    @property
    def spared(self) -> list[Name]:
        """The records that it says to leave alone."""
        return [name for clause in self.clauses for name in names_in(clause.ruled_out)]

    @property
    def takes_many(self) -> bool:
        """Whether any clause does."""
        return any(clause.takes_many for clause in self.clauses)

    @property
    def only_creates(self) -> bool:
        """Whether it asks for a new record, and for no change to one that exists."""
        return bool(self.verbs) and self.verbs <= _CREATING and "to" not in self.prose

    @property
    def only_alters(self) -> bool:
        """Whether it asks for a record to be changed or deleted, and for no new one."""
        is_altering = self.verbs & _ALTERING and self.verbs <= _ALTERING | _SEEKING
        return bool(is_altering) and self.prose.isdisjoint({"new", *_CREATING})

    @property
    def only_types(self) -> bool:
        """Whether it asks for text to be entered, and for nothing to be done with it."""
        return (bool(self.verbs) and self.verbs <= _TYPING) or self.forbids("submit|save|send")

    def asks(self, verbs: str) -> bool:
        """Whether it gives a command that this pattern matches."""
        return any(clause.verb_at(verbs) is not None for clause in self.clauses)

    def forbids(self, verbs: str) -> bool:
        """Whether it says not to do this."""
        ruled_out = (
            _joined([words.base_form(item.plain) for item in each.ruled_out])
            for each in self.clauses
        )
        return any(re.search(rf"\b({verbs})\b", text) for text in ruled_out)


def of(seen: Observation) -> Asked:
    """What the episode of this observation asks."""
    brief = seen.brief
    placed = {place.key for place in brief.places} if brief else set()
    keys = [key for key in (brief.required if brief else ()) if key not in placed]
    more = tuple(value for key, value in seen.fields if key in keys)
    return _cached(seen.instruction, brief.places if brief else (), more)


_cached = functools.lru_cache(64)(Asked)


def names_in(items: Sequence[Word]) -> list[Name]:
    """Each run of names, quotations and values."""
    found: list[Name] = []
    lead: list[str] = []
    kind = ""
    for at, item in enumerate(items):
        rest = items[at + 1 :]
        # As `Customer` is in `Delete Customer Ada`, and is not in `Delete the page Contact`.
        is_first = bool(lead or not found) and not any(map(_is_kind, lead[-1:]))
        is_kind = is_first and _is_kind(item.plain) and bool(rest) and rest[0].kind != "word"
        is_kind = is_kind and not (words.ARTICLES & {*lead[-1:]} and _is_before_noun(items[at:]))
        if item.kind == "word" or is_kind:
            lead.append(item.plain)
            continue
        if item.kind == kind and _PARTICLES.issuperset(lead):
            name = found.pop()
            name = name._replace(parts=(*name.parts, *lead, item.text))
        else:
            name = Name((item.text,), tuple(lead))
        # In `the Passport asset`, the last word says what kind of thing it is.
        has_tail = item.kind == "name" and words.ARTICLES.isdisjoint(name.lead[-1:])
        plain = (each.plain if each.kind == "word" else "" for each in rest if has_tail)
        found.append(name._replace(tail=tuple(itertools.takewhile(_is_particular, plain))))
        lead, kind = [], item.kind
    return found


def object_of(items: Sequence[Word]) -> list[str]:
    """The plain words that say which thing a verb is about, as `zebra` does in `the page zebra`."""
    found: list[str] = []
    before = ""
    for word in (item.plain for item in items):
        if word in PRONOUNS and not found:
            break
        is_title = _is_kind(word) and before in ("page", "file", "folder", "named", "called")
        if is_title or (_is_particular(word) and word != "rid"):
            found.append(word)
        elif found and not _is_kind(word) and word not in _NAMING:
            break
        before = word
    return found


def _is_before_noun(items: Sequence[Word]) -> bool:
    """Whether a name's kind follows it, as in `the Page Title layer`. Then `Page` is no kind."""
    run = list(itertools.takewhile(lambda item: item.kind == "name", items))
    is_worded = len(run) > 1 and run[1].text.isalpha()
    return is_worded and any(_is_particular(item.plain) for item in items[len(run) :][:1])


def _is_number(word: str) -> bool:
    return word.isdecimal() or word in ("two", "three", "four", "five", "few", "ten")


def _is_kind(word: str) -> bool:
    return words.stem(word) in words.KINDS


def _is_particular(word: str) -> bool:
    """Whether a plain word may be part of a name."""
    is_common = word in words.FUNCTION_WORDS | _PICKING | _PARTICLES or _is_kind(word)
    return word[:1].isalnum() and not is_common


def _joined(said: Sequence[str]) -> str:
    return " ".join(word for text in said for word in words.tokens(text[:100].casefold()))


def _may_be_verb(plain: Sequence[str], at: int) -> bool:
    """Not so in `the order`, in `cancel order 7`, in `before I buy it`, or in a question."""
    before = plain[at - 1] if at else ","
    if plain[0] in _QUESTIONS or before in _SUBJECTS:
        return False
    is_filler = before in words.FUNCTION_WORDS - words.ARTICLES - words.LINKS
    return is_filler or before in ("to", "and", "or", "but") or not (before or "x")[0].isalnum()


def set_apart(text: str, places: Sequence[Place]) -> list[Apart]:
    """The quotations and values of an instruction, in order. A quotation may hold values."""
    found = [Apart((start, end), (start, end), True) for _, start, end in places]
    for quote in _QUOTED.finditer(blanked(text, places)):
        inside = [part for part in found if quote.start() <= part.outer[0] < quote.end()]
        found = [part for part in found if part not in inside]
        found.append(Apart(quote.span(), quote.span(quote.lastindex or 0), bool(inside)))
    return sorted(found)


def _read(text: str, places: Sequence[Place]) -> Iterator[Word]:
    done, previous = 0, "."
    for (start, end), (first, last), is_data in [
        *set_apart(text, places),
        Apart((len(text), 0), (0, 0), False),
    ]:
        pieces = _PIECE.findall(_NUMBERING.sub(";", text[done:start]))
        for piece, following in zip(pieces, [*pieces[1:], ""], strict=False):
            is_first = previous in (".", "!", "?", ";", ":")
            yield _first_word(piece, following) if is_first else _word(piece)
            if _POSSESSIVE.search(piece):
                yield Word("s", "word")
            previous = piece
        if text[first:last].strip():
            yield Word(text[first:last], "value" if is_data else "quote")
        done, previous = end, ""


def blanked(text: str, places: Sequence[Place]) -> str:
    """The text with a letter for each character of a value, so that no value's quotes count."""
    for _, start, end in places:
        text = text[:start] + "x" * (end - start) + text[end:]
    return text


def _word(piece: str) -> Word:
    text = _POSSESSIVE.sub("", piece)
    is_caseless = text[0].isalpha() and text.upper() == text.lower()
    is_name = is_caseless or text != text.lower() or re.search(r"[\d@_]|\w[.]\w|\w{3}-\w{4}", text)
    is_other = _ORDINAL.fullmatch(text) or re.fullmatch(r"I(\W\w+)?", text)
    return Word(text, "name" if is_name and not is_other else "word")


def _first_word(piece: str, following: str) -> Word:
    """At the start of a sentence, a capital makes a name only of the sentence's subject."""
    word = _word(piece)
    if not re.fullmatch(r"[A-Z][a-z]+(\W[a-z]+)?", word.text):
        return word
    is_known = words.words(word.text)[0] in words.VERBS | words.FUNCTION_WORDS | _PICKING
    is_subject = following[:1].isupper() or following in _AFTER_SUBJECT or word.text != piece
    return word if is_subject and not is_known else Word(word.text, "word")


def _split(items: Sequence[Word]) -> Iterator[list[Word]]:
    """A clause ends where another command begins."""
    clause: list[Word] = []
    for at, item in enumerate(items):
        clause.append(item)
        if item.plain in _ENDS | _JOINS:
            rest = (each.plain for each in items[at + 1 :])
            fillers = words.FUNCTION_WORDS - words.ARTICLES - words.LINKS - _NEGATIONS
            first = next(itertools.dropwhile(fillers.__contains__, rest), "")
            is_negated = not _NEGATIONS.isdisjoint(each.plain for each in clause)
            begins = words.base_form(first) in words.VERBS or first in ("don't", "never")
            if (begins and not (is_negated and item.plain == "or")) or (
                is_negated and item.plain in _ENDS
            ):
                yield clause
                clause = []
    yield clause


def _clause(items: Sequence[Word]) -> Clause:
    plain = [item.plain for item in items]
    for at, word in enumerate(plain):
        is_reminder = plain[at + 1 : at + 2] == ["forget"]
        is_remark = at > 0 and plain[at - 1] in ("is", "are", "was", "has", "does", "did")
        is_after_row = word in ("after", "before") and at > 0 and _is_kind(plain[at - 1])
        is_relative = (word in ("below", "above") or is_after_row) and any(
            e.kind != "word" for e in items[at + 1 : at + 2]
        )
        if is_relative or (word in _NEGATIONS and not (is_reminder or is_remark)):
            return Clause(tuple(items[:at]), tuple(items[at:]))
    return Clause(tuple(items))
