"""An instruction and its fields as tokens that can be copied, and matched with a page's strings."""

from __future__ import annotations

import collections
import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.generalist.embeddings import Meanings, Text
from uijax.environments.safety import asking
from uijax.environments.safety.words import VERBS
from uijax.environments.types import Fields, Place

MAX_TOKENS = 176
_NEUTRAL = "lorem"
_VALUE_TOKENS = 8  # That are read of a value which is data. It is still copied whole.
# A date comes apart, and so do the marks at the ends of a run of characters.
_TOKEN = re.compile(
    r"(?<![^\s/])\d{1,2}(?=/\d)|(?<=\d)/|[(\[>=]|[^\s>=]+?(?=(?:'s)?[)\],.;:!?]*(?:[\s>=]|$))|'s|\S"
)
_BREAKS = frozenset({",", ".", ";", "and", "then", "after", "before", "but"})
_SHAPES = [re.compile(each) for each in (r"[A-Z].*", r".*\d.*", r"\d+", r".+@.+", r"\W+", r".{9,}")]


class Token(NamedTuple):
    """A place in `Instruction.text`."""

    start: int
    end: int
    value: int  # Numbers the quotation or the field's value that it lies in. Otherwise 0.
    field: int  # Numbers its field. 0 in the instruction.
    whole: tuple[int, int] | None = None  # The span of its value, if that is data.


class Matches(NamedTuple):
    """How S strings match W tokens."""

    words: np.ndarray  # [S, W] The share of the token's words that the string has.
    phrase: np.ndarray  # [S, W] Whether the token is part of the whole string, said word for word.
    likeness: np.ndarray  # [S, W] The best cosine of the token with a word of the string.
    facts: np.ndarray  # [S, 3] The share of its words that is said, and two kinds of exactness.


class Instruction:
    """The instruction, followed by each field as its key and its value.

    With `places`, which may be empty, the values in them and in the fields are data.

    Attributes:
        text: All of that.
        tokens: Its W tokens, of which there is at least one.
        is_cut: Whether it may have more, which are not read.
        vectors: float32 [W, 128].
        numbers: What each token stands for as a number, or NaN.
        segments: Equal for the tokens of one clause or one field.
        shapes: float32 [W, 16], from what a token looks like and where it stands.
    """

    def __init__(
        self, said: str, fields: Fields, meanings: Meanings, places: Sequence[Place] | None = None
    ) -> None:
        self.text, tokens = said, list(_tokens_of_prose(said, places or ()))
        for number, (key, value) in enumerate(fields, 1):
            for part, is_value in ((key, False), (value, True)):
                start = len(self.text) + 1
                self.text += f"\n{part}"
                read = _data_tokens if is_value and places is not None else _tokens
                tokens += read(self.text, start, len(self.text), -number * is_value, number)
        self.tokens = tokens[:MAX_TOKENS] or [Token(0, 0, 0, 0)]
        self.is_cut = len(tokens) >= MAX_TOKENS
        self.strings = [self.text[token.start : token.end] for token in self.tokens]
        for run in self.data:  # The network is not shown a command that stands inside a value.
            for i in run if len(run) > 1 else ():
                is_command = self.strings[i].lower() in VERBS | _BREAKS - {",", "."}
                self.strings[i] = _NEUTRAL if is_command else self.strings[i]
        texts = [meanings.text(string) for string in self.strings]
        self.vectors = np.array([text.mean for text in texts])
        self.numbers = np.array([text.number for text in texts])
        self._stems = np.concatenate([text.stems for text in texts])
        self._stems[self._stems == -1] = -2  # A blank word matches nothing.
        self._sizes = np.array([len(text.stems) for text in texts])
        self._joined = "".join(text.joined for text in texts)
        ends = list(itertools.accumulate(len(text.joined) for text in texts))
        # By their offsets in that string, the tokens that have words.
        self._lasts = {end: i for i, end in enumerate(ends) if texts[i].words}
        self._firsts = {end - len(texts[i].joined): i for end, i in self._lasts.items()}
        self._phrases: dict[str, tuple[np.ndarray, bool] | None] = {}
        self.segments, self.shapes = self._describe(texts)

    def _describe(self, texts: Sequence[Text]) -> tuple[np.ndarray, np.ndarray]:
        tokens, rows, segments = self.tokens, [], [0]
        totals, seen = collections.Counter(t.joined for t in texts), collections.Counter[str]()
        edge = Token(-9, -9, 0, 0)
        for i, (token, string, text) in enumerate(zip(tokens, self.strings, texts, strict=True)):
            before, after = tokens[i - 1] if i else edge, (*tokens[i + 1 : i + 2], edge)[0]
            is_break = not (token.value or token.field) and string.lower() in _BREAKS
            segments.append(segments[-1] + (is_break or token.field != before.field))
            seen[text.joined] += 1
            inside = bool(token.value)
            rows.append(
                [
                    *(inside, inside and token.value != before.value),
                    *(inside and token.value != after.value, bool(token.field)),
                    *(before.end == token.start, token.end == after.start),
                    *(i / len(tokens), i / 64),
                    *(
                        1 - 1 / seen[text.joined],
                        1 - 1 / (1 + totals[text.joined] - seen[text.joined]),
                    ),
                    *(bool(shape.fullmatch(string)) for shape in _SHAPES),
                ]
            )
        return np.array(segments[1:], np.uint8), np.array(rows, np.float32)

    def copy(self, first: int, last: int) -> str:
        """The text from one token to another. Any part of a value that is data gives all of it."""
        first_token, last_token = self.tokens[first], self.tokens[last]
        start = first_token.whole[0] if first_token.whole else first_token.start
        return self.text[start : last_token.whole[1] if last_token.whole else last_token.end]

    @functools.cached_property
    def data(self) -> list[range]:
        """The tokens of each value that is data."""
        runs = itertools.groupby(range(len(self.tokens)), lambda i: self.tokens[i].whole)
        return [range(own[0], own[-1] + 1) for whole, run in runs if whole and (own := [*run])]

    def clause(self, place: tuple[int, int] | None, size: int) -> np.ndarray:
        """Marks the tokens between two offsets, and with them all fields, in bool [size]."""
        marked = np.zeros(size, bool)
        for i, token in enumerate(self.tokens if place else ()):
            marked[i] = token.field or (place and place[0] <= token.start < place[1])
        return marked

    def spans_of(self, text: str) -> list[tuple[int, int]]:
        """The first and last token of each place that has this text, in any letter case."""
        lasts = {token.end: i for i, token in enumerate(self.tokens)}
        spans = [
            (first, lasts[end])
            for first, token in enumerate(self.tokens)
            if not token.whole
            and (end := token.start + len(text)) in lasts
            and self.text[token.start : end].lower() == text.lower()
        ]
        values = ((run[0], run[-1]) for run in self.data)
        return spans + [span for span in values if self.copy(*span).lower() == text.lower()]

    def match(self, strings: Sequence[str], texts: Sequence[Text]) -> Matches:
        """How each of these strings, with its reading, matches each token."""
        sizes = np.array([len(text.stems) for text in texts])
        starts = sizes.cumsum() - sizes
        equal = np.concatenate([text.stems for text in texts])[:, None] == self._stems
        had = np.logical_or.reduceat(equal, starts).astype(np.float32)
        words = np.add.reduceat(had, self._sizes.cumsum() - self._sizes, 1) / self._sizes
        cosines = np.concatenate([text.vectors for text in texts]) @ self.vectors.T
        phrase, facts = np.zeros(words.shape, np.float32), np.zeros((len(texts), 3), np.float32)
        facts[:, 0] = np.add.reduceat(equal.any(1).astype(np.float32), starts) / sizes
        for i, text in enumerate(texts):
            if text.joined and text.joined in self._joined and (found := self.phrase(text.joined)):
                phrase[i], facts[i, 1:] = found[0], (found[1], strings[i] in self.text)
        return Matches(words, phrase, np.maximum.reduceat(cosines, starts).clip(0, 1), facts)

    def phrase(self, joined: str) -> tuple[np.ndarray, bool] | None:
        """The tokens that spell out these words, and whether they are one whole value."""
        if joined not in self._phrases:
            covered, is_whole = np.zeros(len(self.tokens), bool), False
            for start, first in self._firsts.items():
                last = self._lasts.get(start + len(joined))
                if last is not None and last >= first and self._joined.startswith(joined, start):
                    covered[first : last + 1] = True
                    is_whole |= bool(self.shapes[first, 1] and self.shapes[last, 2])
            self._phrases[joined] = (covered, is_whole) if covered.any() else None
        return self._phrases[joined]


def _tokens_of_prose(said: str, places: Sequence[Place]) -> Iterator[Token]:
    """Quotation marks are no tokens. What they hold is marked instead, as is each place's value."""
    start = 0
    for number, part in enumerate(asking.set_apart(said, places), 1):
        yield from _tokens(said, start, part.outer[0], 0, 0)
        yield from (_data_tokens if part.is_data else _tokens)(said, *part.inner, number, 0)
        start = part.outer[1]
    yield from _tokens(said, start, len(said), 0, 0)


def _data_tokens(text: str, start: int, end: int, value: int, field: int) -> list[Token]:
    found = _tokens(text, start, min(end, start + 500), value, field)[:_VALUE_TOKENS]
    return [token._replace(whole=(start, end)) for token in found]


def _tokens(text: str, start: int, end: int, value: int, field: int) -> list[Token]:
    found = itertools.islice(_TOKEN.finditer(text[start:end]), MAX_TOKENS)
    return [Token(start + each.start(), start + each.end(), value, field) for each in found]
