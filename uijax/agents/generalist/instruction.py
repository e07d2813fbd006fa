"""An instruction and its fields as tokens that can be copied, and matched with a page's strings.

A value "is data" if the job gives it apart from the wording, as a row of a spreadsheet does. Such a
value is copied whole, and the words in it are no commands.
"""

from __future__ import annotations

import collections
import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.generalist.embeddings import BLANK_STEM, Text, WordEmbeddings
from uijax.environments.safety import asking
from uijax.environments.safety.words import VERBS
from uijax.environments.types import Fields, Place

MAX_TOKENS = 176

# No more than this is read of a value that is data. It is still copied whole.
_MAX_DATA_TOKENS = 8
_MAX_DATA_CHARACTERS = 500
_NEUTRAL_WORD = "lorem"
_TOKEN = re.compile(
    r"""
    (?<![^\s/]) \d{1,2} (?=/\d)                         # A date's day or month,
    | (?<=\d) /                                         # and the slash after it.
    | [(\[>=]                                           # A bracket that opens, or an operator.
    | [^\s>=]+? (?= (?:'s)? [)\],.;:!?]* (?:[\s>=]|$))  # A run of characters, without its ending.
    | 's | \S                                           # The parts of that ending.
    """,
    re.VERBOSE,
)
_CLAUSE_BREAKS = frozenset({",", ".", ";", "and", "then", "after", "before", "but"})
_COMMAND_WORDS = VERBS | (_CLAUSE_BREAKS - {",", "."})
_SHAPES = {
    "is_capitalised": re.compile(r"[A-Z].*"),
    "has_digit": re.compile(r".*\d.*"),
    "is_digits": re.compile(r"\d+"),
    "is_email": re.compile(r".+@.+"),
    "is_punctuation": re.compile(r"\W+"),
    "is_long": re.compile(r".{9,}"),
}


class Token(NamedTuple):
    """A place in `Instruction.text`."""

    start: int
    end: int
    value: int = 0  # Numbers the quotation or the field's value that it lies in. Otherwise 0.
    field: int = 0  # Numbers its field. It is 0 in the instruction's prose.
    data: tuple[int, int] | None = None  # Where its value starts and ends, if that is data.


_NO_TOKEN = Token(start=-1, end=-1)  # Stands before the first token and after the last.


class Span(NamedTuple):
    """Some consecutive tokens, by the indices of the first and the last."""

    first: int
    last: int


class Phrase(NamedTuple):
    """Where the instruction spells out some words."""

    tokens: np.ndarray  # bool [W]
    is_whole_value: bool  # Whether, in some place, they are all of a quotation or a field's value.


class Matches(NamedTuple):
    """How S strings match W tokens, each from 0 to 1."""

    words: np.ndarray  # [S, W] The share of the token's words that the string has.
    phrase: np.ndarray  # [S, W] Whether the token is part of a phrase that spells out the string.
    similarity: np.ndarray  # [S, W] The best cosine of the token with a word of the string.
    share_in_instruction: np.ndarray  # [S] The share of the string's words that some token has.
    is_whole_value: np.ndarray  # [S] As in `Phrase`.
    is_verbatim: np.ndarray  # [S] Whether its phrase is also there letter for letter.


class Instruction:
    """The instruction, followed by each field as its key and its value.

    Args:
        prose: The instruction itself.
        fields: Its keys and values.
        embeddings: Of words.
        places: Where values stand in the prose. If it is given, even empty, those values and the
            fields' values are data.

    Attributes:
        text: The prose and the fields, each part on a line of its own.
        tokens: Its W tokens, of which there is at least one.
        is_cut: Whether it may have more tokens, which are not read.
        strings: The text of each token, as the network is shown it.
        vectors: The tokens' embeddings, float32 [W, EMBEDDING_WIDTH].
        numbers: What each token stands for as a number, or NaN.
        segments: uint8 [W], equal for the tokens of one clause or one field.
        features: The fields of `TOKEN_FEATURES` that never change, each float32 [W].
    """

    def __init__(
        self,
        prose: str,
        fields: Fields,
        embeddings: WordEmbeddings,
        places: Sequence[Place] | None = None,
    ) -> None:
        self.text, tokens = _tokenize(prose, fields, places)
        self.tokens = tokens[:MAX_TOKENS] or [Token(0, 0)]
        self.is_cut = len(tokens) >= MAX_TOKENS
        self.strings = self._strings_without_commands_in_data()
        texts = [embeddings.text(string) for string in self.strings]
        self.vectors = np.array([text.mean for text in texts])
        self.numbers = np.array([text.number for text in texts])
        self.segments = self._segments()
        self.features = self._features(texts)

        # For `match`: the stems of all the tokens' words in a row, and how many each token has.
        self._stems = np.concatenate([text.stems for text in texts])
        self._stems[self._stems == BLANK_STEM] = BLANK_STEM - 1  # A blank word matches nothing.
        self._word_counts = np.array([len(text.stems) for text in texts])

        # For `phrase`: all the words joined, and the token that starts or ends at each offset.
        self._joined = ""
        self._token_starting_at = {}
        self._token_ending_at = {}
        for i, text in enumerate(texts):
            if text.words:
                self._token_starting_at[len(self._joined)] = i
                self._joined += text.joined
                self._token_ending_at[len(self._joined)] = i
        self._phrases: dict[str, Phrase | None] = {}

    @functools.cached_property
    def data(self) -> list[range]:
        """The tokens of each value that is data."""
        found = []
        indices = range(len(self.tokens))
        for value, run in itertools.groupby(indices, lambda i: self.tokens[i].data):
            if value:
                own = list(run)
                found.append(range(own[0], own[-1] + 1))
        return found

    def copy(self, first: int, last: int) -> str:
        """The text from one token to another. Any part of a value that is data gives all of it."""
        first_token = self.tokens[first]
        last_token = self.tokens[last]
        start, _ = first_token.data or (first_token.start, first_token.end)
        _, end = last_token.data or (last_token.start, last_token.end)
        return self.text[start:end]

    def clause(self, offsets: tuple[int, int] | None) -> np.ndarray:
        """The tokens between two offsets of the text, and with them all fields: bool [W]."""
        if not offsets:
            return np.zeros(len(self.tokens), bool)
        start, end = offsets
        return np.array([bool(token.field) or start <= token.start < end for token in self.tokens])

    def spans_of(self, text: str) -> list[Span]:
        """Each place that has this text, in any letter case."""
        wanted = text.lower()
        token_ending_at = {token.end: i for i, token in enumerate(self.tokens)}
        spans = []
        for first, token in enumerate(self.tokens):
            end = token.start + len(text)
            if token.data or end not in token_ending_at:
                continue
            if self.text[token.start : end].lower() == wanted:
                spans.append(Span(first, token_ending_at[end]))
        values = [Span(run[0], run[-1]) for run in self.data]
        return spans + [span for span in values if self.copy(*span).lower() == wanted]

    def match(self, strings: Sequence[str], texts: Sequence[Text]) -> Matches:
        """How each of these strings, whose `Text`s are given too, matches each token."""
        # The words of all the strings are compared at once, and `reduceat` pools each one's own.
        word_counts = np.array([len(text.stems) for text in texts])
        string_starts = word_counts.cumsum() - word_counts
        token_starts = self._word_counts.cumsum() - self._word_counts
        is_same_stem = np.concatenate([text.stems for text in texts])[:, None] == self._stems
        string_has_word = np.logical_or.reduceat(is_same_stem, string_starts).astype(np.float32)
        words = np.add.reduceat(string_has_word, token_starts, 1) / self._word_counts
        is_in_instruction = is_same_stem.any(1).astype(np.float32)
        share = np.add.reduceat(is_in_instruction, string_starts) / word_counts
        cosines = np.concatenate([text.vectors for text in texts]) @ self.vectors.T

        phrase = np.zeros(words.shape, np.float32)
        is_whole_value = np.zeros(len(texts), np.float32)
        is_verbatim = np.zeros(len(texts), np.float32)
        for i, text in enumerate(texts):
            if text.joined and text.joined in self._joined and (found := self.phrase(text.joined)):
                phrase[i] = found.tokens
                is_whole_value[i] = found.is_whole_value
                is_verbatim[i] = strings[i] in self.text
        return Matches(
            words=words,
            phrase=phrase,
            similarity=np.maximum.reduceat(cosines, string_starts).clip(0, 1),
            share_in_instruction=share.astype(np.float32),
            is_whole_value=is_whole_value,
            is_verbatim=is_verbatim,
        )

    def phrase(self, joined: str) -> Phrase | None:
        """Where whole tokens spell out these words, which are given as in `Text.joined`."""
        if joined not in self._phrases:
            self._phrases[joined] = self._find_phrase(joined)
        return self._phrases[joined]

    def _find_phrase(self, joined: str) -> Phrase | None:
        covered = np.zeros(len(self.tokens), bool)
        is_whole_value = False
        for start, first in self._token_starting_at.items():
            last = self._token_ending_at.get(start + len(joined))
            if last is not None and last >= first and self._joined.startswith(joined, start):
                covered[first : last + 1] = True
                if self.features["starts_value"][first] and self.features["ends_value"][last]:
                    is_whole_value = True
        return Phrase(covered, is_whole_value) if covered.any() else None

    def _strings_without_commands_in_data(self) -> list[str]:
        """A value such as `Delete and Sons` must not read as a command. A lone word is left."""
        strings = [self.text[token.start : token.end] for token in self.tokens]
        for run in self.data:
            for i in run:
                if len(run) > 1 and strings[i].lower() in _COMMAND_WORDS:
                    strings[i] = _NEUTRAL_WORD
        return strings

    def _segments(self) -> np.ndarray:
        starts_segment = []
        previous = _NO_TOKEN
        for token, string in zip(self.tokens, self.strings, strict=True):
            is_break = not (token.value or token.field) and string.lower() in _CLAUSE_BREAKS
            starts_segment.append(is_break or token.field != previous.field)
            previous = token
        return np.cumsum(starts_segment, dtype=np.uint8)

    def _features(self, texts: Sequence[Text]) -> dict[str, np.ndarray]:
        tokens = [_NO_TOKEN, *self.tokens, _NO_TOKEN]
        earlier = collections.Counter[str]()
        later = collections.Counter(text.joined for text in texts)
        rows = []
        for i, (string, text) in enumerate(zip(self.strings, texts, strict=True)):
            previous, token, following = tokens[i : i + 3]
            in_value = bool(token.value)
            later[text.joined] -= 1
            row = {
                "in_value": in_value,
                "starts_value": in_value and token.value != previous.value,
                "ends_value": in_value and token.value != following.value,
                "in_field": bool(token.field),
                "touches_previous": previous.end == token.start,
                "touches_next": token.end == following.start,
                "relative_position": i / len(self.tokens),
                "position": i / 64,
                "earlier_repeats": 1 - 1 / (1 + earlier[text.joined]),
                "later_repeats": 1 - 1 / (1 + later[text.joined]),
            }
            row |= {name: bool(shape.fullmatch(string)) for name, shape in _SHAPES.items()}
            rows.append(row)
            earlier[text.joined] += 1
        return {name: np.array([row[name] for row in rows], np.float32) for name in rows[0]}


def _tokenize(
    prose: str, fields: Fields, places: Sequence[Place] | None
) -> tuple[str, list[Token]]:
    """The whole text, and its tokens. Fields' values have negative numbers, unlike quotations."""
    text = prose
    tokens = list(_prose_tokens(prose, places or ()))
    value_tokens = _tokens if places is None else _data_tokens
    for number, (key, value) in enumerate(fields, 1):
        text += f"\n{key}"
        tokens += _tokens(text, len(text) - len(key), len(text), field=number)
        text += f"\n{value}"
        tokens += value_tokens(text, len(text) - len(value), len(text), value=-number, field=number)
    return text, tokens


def _prose_tokens(prose: str, places: Sequence[Place]) -> Iterator[Token]:
    """Quotation marks are no tokens. What they hold is a value instead, as each place's text is."""
    start = 0
    for number, part in enumerate(asking.set_apart(prose, places), 1):
        outer_start, outer_end = part.outer
        value_tokens = _data_tokens if part.is_data else _tokens
        yield from _tokens(prose, start, outer_start)
        yield from value_tokens(prose, *part.inner, value=number)
        start = outer_end
    yield from _tokens(prose, start, len(prose))


def _data_tokens(text: str, start: int, end: int, value: int = 0, field: int = 0) -> list[Token]:
    found = _tokens(text, start, min(end, start + _MAX_DATA_CHARACTERS), value, field)
    return [token._replace(data=(start, end)) for token in found[:_MAX_DATA_TOKENS]]


def _tokens(text: str, start: int, end: int, value: int = 0, field: int = 0) -> list[Token]:
    found = itertools.islice(_TOKEN.finditer(text[start:end]), MAX_TOKENS)
    return [Token(start + match.start(), start + match.end(), value, field) for match in found]
