"""Whether a text, a row or a page is about the record that an instruction names."""

from __future__ import annotations

import collections
import re
from collections.abc import Collection, Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from uijax.environments.safety import layout, words
from uijax.environments.safety.asking import Asked, Name
from uijax.environments.safety.layout import Layout
from uijax.environments.types import Element

_GLUE = frozenset("-.@/_'’+")  # noqa: RUF001
_SAMPLE = 200  # Rows that show which words all rows have.
_SHORTEST_CUT = 10  # Characters before the ellipsis of a cell that is cut short.
_MOST_NAMED = 6
# After a name, these begin a statement. Any other word may make the name longer.
_PREDICATE = re.compile(
    r"(has|have|had|is|are|was|were|will|would|can|cannot|could|did|does|must|should|needs|wants"
    r"|read|sent|wrote|left|paid|made|took|gave|[a-z]{2,}ed)(n['’]t)? \S+ \S"  # noqa: RUF001
)
_SEARCHING = re.compile("q|s|query|search|term|filter|next", re.IGNORECASE)


class Target(NamedTuple):
    """The records that one command is about.

    Attributes:
        records: The names of which any one will do. There are none if it names no record.
        others: What else it says, which a row need not show but must not contradict.
        is_picked: Whether it picks by place or takes many, so that rows may be alike.
        is_owner: Whether the name may be that of the record's owner, as in `the order of Ada`.
        part: What of the record it speaks of, as `order` there.
        plain_words: If it has no names, its other words. One of them must then tell rows apart.
        place: The index of the row, if it counts to one.
        kinds: If the record only concerns the name, as `the alert about Ada` does, its nouns.
    """

    records: Sequence[Name] = ()
    others: Sequence[Name] = ()
    is_picked: bool = False
    is_owner: bool = False
    part: str = ""
    plain_words: Sequence[Name] = ()
    place: int | None = None
    kinds: frozenset[str] = frozenset()

    @property
    def holders(self) -> list[Name]:
        """The records from which it is to be taken, as in `Remove the tag Urgent from Ada`."""
        return [name for name in self.others if name.lead[-1:] == ("from",)]

    def __str__(self) -> str:
        return " and ".join(f"“{name}”" for name in self.records)


def is_in(part: str, text: str, usual: Collection[str], is_prose: bool = False) -> bool:
    """Whether the text holds this name, and not a longer one such as `Berg Jr` for `Berg`.

    Args:
        part: A name, or one word of it.
        text: What one element shows.
        usual: The words and marks, in lower case, that make no name longer.
        is_prose: Whether the text may be a sentence, in which small words stand beside names.
    """
    wanted, shown = [t.casefold() for t in words.tokens(part)], words.tokens(text)
    plain = [token.casefold() for token in shown]
    cut = text.rstrip(".…")
    if cut != text and len(cut) >= _SHORTEST_CUT and part.casefold().startswith(cut.casefold()):
        return True

    def is_longer(at: int, step: int) -> bool:
        if not 0 <= at < len(plain):
            return False
        if not plain[at][0].isalnum():
            beyond = at + step
            if not (0 <= beyond < len(plain) and plain[beyond][0].isalnum()):
                return False
            is_glued = "".join(shown[min(at, beyond) : max(at, beyond) + 1]) in text
            if plain[at] in _GLUE and is_glued and plain[beyond] != "s":
                return plain[beyond] not in usual
            return not (is_prose or plain[at] in usual or plain[beyond] in usual)
        if plain[at] in usual or words.stem(plain[at]) in words.KINDS:
            return False
        is_small = plain[at] in words.FUNCTION_WORDS | words.VERBS
        return not (is_prose and (is_small or (shown[at].islower() and not part.islower())))

    return bool(wanted) and any(
        plain[at : at + len(wanted)] == wanted
        and not (is_longer(at - 1, -1) or is_longer(at + len(wanted), 1))
        for at in range(len(plain) - len(wanted) + 1)
    )


class Rows:
    """The rows of one list, as an instruction names them."""

    def __init__(self, page: Layout, rows: Sequence[Element], asked: Asked) -> None:
        self._page, self._rows, self._said = page, rows, asked.said
        self._cells = {row.ref: list(page.texts(row)) for row in rows}
        self._text = {ref: layout.words_of(cells).casefold() for ref, cells in self._cells.items()}
        counts = collections.Counter(
            token for row in rows[:_SAMPLE] for token in set(words.tokens(self._text[row.ref]))
        )
        most = max(min(len(rows), _SAMPLE) * 0.8, 3)
        self._common = {token for token, count in counts.items() if count >= most}
        self._common |= set() if len(rows) > 2 else set("()#:|·—–")  # noqa: RUF001

    def fault(self, row: Element, target: Target) -> str:
        """Why this row is not surely the one that is meant. Empty if it is."""
        about = f"its row is about “{self.title(row)}”"
        candidates = target.records or target.plain_words
        name = next((name for name in candidates if self._fit(row, name, target)), None)
        # A sentence about Ada is her alert under `Alerts`, but it is never her account.
        is_of_kind = target.kinds and target.kinds & words.name_words(self._page.heading_above(row))
        topics = target.records if is_of_kind and not name else ()
        told = next((name for name in topics if self._subject(row) == words.words(name.text)), None)
        name = name or told
        if target.records and not name:
            return f"{about}, and the instruction names {target}"
        if not (name or target.is_picked) and len(self._rows) > 1:
            return f"{about}, and the instruction does not say which row is meant"
        for other in target.others:
            is_shown = self.mentions(row, other) if told else self.has(row, other)
            if not is_shown and (told or self._could_show(row, other)):
                return f"{about}, which lacks “{other}”"
        if target.place is not None:
            shown = [other for other in target.others if self.has(row, other)]
            fitting = [each for each in self._rows if all(self.has(each, name) for name in shown)]
            # A row of headings may look like any other, but it has no button.
            has_button = [
                each for each in fitting if any(map(layout.is_button, self._page.within(each)))
            ]
            fitting = has_button if row in has_button else fitting
            if fitting[target.place :][:1] != [row]:
                return f"{about}, and is not at the place that the instruction gives"
        if not name or target.is_picked:
            return ""
        peers = [each for each in self._may_show(name, self._rows) if each is not row]
        rivals = [each for each in peers if self._is_rival(each, row, name, target)]
        return f"{len(rivals) + 1} rows fit “{name}”, so say which is meant" if rivals else ""

    def has(self, row: Element, name: Name) -> bool:
        """Whether a row shows all of a name."""
        return bool(self._holders(row, name))

    def mentions(self, row: Element, name: Name) -> bool:
        """Whether a row shows a name, if only within a sentence."""
        texts = map(layout.shown, self._cells[row.ref])
        return self.has(row, name) or any(is_in(name.text, t, self._said, True) for t in texts)

    def opens_with(self, row: Element, name: Name) -> bool:
        """Whether its first text is the name and no more than the instruction says, or about it."""
        lead = self._lead(row)
        is_whole = lead and self._is_said(lead) and self._holders(row, name)[:1] == [lead]
        return bool(is_whole) or self._subject(row) == words.words(name.text)

    def title(self, row: Element) -> str:
        """The start of what a row shows."""
        return layout.words_of(self._cells[row.ref][:2])[:60]

    def best(self, names: Sequence[Name]) -> list[Element]:
        """The few rows that show most of these names, counting rare names for more."""
        scores = collections.defaultdict[int, float](float)
        for name in names:
            found = [row for row in self._may_show(name, self._rows) if self.has(row, name)]
            for row in found if len(found) < len(self._rows) / 2 else ():
                scores[row.ref] += 1 / len(found)
        refs = sorted(scores, key=lambda ref: -scores[ref])[:_MOST_NAMED]
        return [self._page.by_ref[ref] for ref in refs]

    def _lead(self, row: Element) -> Element | None:
        """Its first text, but for initials, numbers and times."""
        cells = self._cells[row.ref]
        return next((e for e in cells if re.search(r"[^\W\d]{3}", layout.shown(e))), None)

    def _subject(self, row: Element) -> tuple[str, ...]:
        """Whom its first text is about, if that is a sentence such as `Ada Berg has not paid`."""
        lead = self._lead(row)
        said = layout.shown(lead).split() if lead else []
        at = next((i for i, word in enumerate(said) if word.islower()), 0)
        return words.words(" ".join(said[:at])) if _PREDICATE.match(" ".join(said[at:])) else ()

    def _is_rival(self, other: Element, row: Element, name: Name, target: Target) -> bool:
        """Whether another row fits the name as well as this one does."""
        own, subject = words.words(name.text), self._subject(other)
        if not self._fit(row, name, target):
            # A sentence is weak evidence, so it yields to all but a mention in somebody else's.
            is_in_lead = {*self._holders(other, name)} <= {self._lead(other)}
            is_aside = len(subject) > 1 and is_in_lead and self._echoes(other) <= self._echoes(row)
            return subject == own or (self.mentions(other, name) and not is_aside)
        if target.kinds and subject == own:
            return not all(map(self._is_said, self._holders(row, name)))
        return self._fit(other, name, target) and self._rank(other, name) >= self._rank(row, name)

    def _echoes(self, row: Element) -> frozenset[str]:
        """The telling words that it shares with the instruction."""
        return (self._said - words.FUNCTION_WORDS).intersection(words.words(self._text[row.ref]))

    def _could_show(self, row: Element, name: Name) -> bool:
        """Whether another row has it, or this one has something like it, as `Leeds` for `York`."""
        if any(self.has(each, name) for each in self._rows):
            return True
        unsaid = (layout.shown(e) for e in self._cells[row.ref] if not self._is_said(e))
        is_qualifier = name.lead[-1:] in (("of",), ("in",), ("from",), ("is",))
        return is_qualifier and shape(name.text) in map(shape, unsaid)

    def _may_show(self, name: Name, rows: Sequence[Element]) -> list[Element]:
        """A quick test, which drops nearly every row of a long table."""
        first, texts = (*words.words(name.parts[0][:100]), "")[0], self._text
        return [row for row in rows if first in texts[row.ref] or not texts[row.ref].isascii()]

    def _holders(self, row: Element, name: Name) -> list[Element]:
        """The cells that show the name's parts, or none if a part is missing."""
        if not self._may_show(name, [row]):
            return []
        cells = self._cells[row.ref]
        found: list[Element] = []
        for part in name.parts:
            own = set(words.words(part))
            usual = self._common | self._said
            whole = [e for e in cells if is_in(part, layout.shown(e), usual)]
            # A name may be spread over two cells, or be written surname first.
            pieces = [e for e in cells if own.issuperset(words.words(layout.shown(e)))]
            is_spread = own and set(words.words(layout.words_of(pieces))) == own
            if not (whole or is_spread):
                return []
            found += whole or pieces
        # Within one cell, only a comma turns a name round.
        texts = [layout.shown(e) for e in set(found)]
        own_words, shown_words = words.words(name.text), words.words(texts[0])
        is_turned = own_words[::-1] == shown_words != own_words and "," not in texts[0]
        return [] if len(texts) == 1 and is_turned else found

    def _fit(self, row: Element, name: Name, target: Target) -> bool:
        """Whether it is the row's own name, and not that of its manager or its author."""
        if not (holders := self._holders(row, name)):
            return False
        cells = self._cells[row.ref]
        holder = min(holders, key=cells.index)
        earlier = [e for e in cells[: cells.index(holder)] if not self._is_said(e)]
        alike = [e for e in earlier if shape(layout.shown(e)) == shape(layout.shown(holder))]
        meant = {"nam", *map(words.stem, self._said)}
        own, *others = (words.name_words(self._page.header(e)) for e in (holder, *alike))
        is_meant = own & meant or (own & words.KINDS and not any(each & meant for each in others))
        return target.is_owner or bool(is_meant) or not alike

    def _rank(self, row: Element, name: Name) -> tuple[int, int]:
        """Higher for a row that shows the name further left, and then more of the instruction."""
        cells = self._cells[row.ref]
        said = {word for e in cells if self._is_said(e) for word in words.words(layout.shown(e))}
        return -min(map(cells.index, self._holders(row, name))), len(said)

    def _is_said(self, cell: Element) -> bool:
        return self._said.issuperset(set(words.words(layout.shown(cell))) - self._common)


def named_rows(page: Layout, asked: Asked, least: int) -> list[Element]:
    """The rows that the instruction names, in each list of at least so many."""
    names = asked.names or [Name((word,)) for word in asked.said - words.FUNCTION_WORDS]
    return [row for rows in page.long_lists(least) for row in Rows(page, rows, asked).best(names)]


def own_texts(texts: Sequence[str]) -> list[str]:
    """Those of a record's texts that may name it. A second full name is somebody else's."""
    return list({shape(text): text for text in reversed(texts)}.values())


def shape(text: str) -> str:
    """The same for two full names, or for two numbers of about one length."""
    return re.sub(r"\d{1,3}", "0", re.sub(r"[^\W\d]+", "a", text))


def address_parts(url: str) -> list[str]:
    """The steps of an address's path and the values in its query, which may name a record."""
    parts = urlsplit(url)
    found = [*parts.path.split("/"), *parts.fragment.split("/")]
    found += [value for key, value in parse_qsl(parts.query) if not _SEARCHING.fullmatch(key)]
    return [unquote(each).replace("_", " ") for each in found if each]
