"""Strings as words, stems and frozen word vectors."""

from __future__ import annotations

import calendar
import functools
import math
import unicodedata
import zlib
from typing import NamedTuple

import numpy as np
import regex

from uijax.storage import model_files

WIDTH = 128
_MAX_WORDS, _MAX_CHARACTERS = 16, 200  # That are read of one string.
_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{L}+|\d+|[\p{So}\p{Sm}‹›«»…@#$]")  # noqa: RUF001
_ENDING = regex.compile(r"(?<=...)(ies|ing|ed|es|s|e|y)$")
_NUMBER = regex.compile(r"[^\w-]?(-?\d{1,9}(?:\.\d+)?)(?:st|nd|rd|th|%)?\W?")
_COUNTED = (
    "first second third fourth fifth sixth seventh eighth ninth tenth".split(),
    "one two three four five six seven eight nine ten".split(),
    [name.lower() for name in calendar.month_name[1:]],
    [name.lower() for name in calendar.month_abbr[1:]],
)
_NAMED = {word: float(i) for words in _COUNTED for i, word in enumerate(words, 1)}


class Text(NamedTuple):
    """A string of K words. An empty one has one blank word, so that K is never 0."""

    words: tuple[str, ...]  # In lower case, without accents.
    joined: str  # Those with nothing between them, so that `Log in` equals `login`.
    stems: np.ndarray  # int64 [K], hashed.
    vectors: np.ndarray  # float32 [K, WIDTH], of unit length.
    mean: np.ndarray  # float32 [WIDTH], of unit length.
    number: float  # What it stands for, as `3`, `3rd`, `third` and `March` do. Otherwise NaN.
    last_number: float  # Its last word as a number, as in `March 2027` or `Page 2`, or NaN.


class Meanings:
    """Gives each word the mean input embedding of its pieces in a pretrained encoder.

    The encoder's layers are not run, so a new page costs only lookups. The embeddings are centred,
    and cut to their first principal components.
    """

    def __init__(self, encoder: str) -> None:
        model = model_files.Model(encoder)
        table = model.convert(_embeddings, skip=("encoder", "pooler")).astype(np.float64)
        table -= table.mean(0)
        axes = np.linalg.eigh(table.T @ table)[1][:, : -WIDTH - 1 : -1]
        axes *= np.sign(axes[np.abs(axes).argmax(0), np.arange(axes.shape[1])])
        self._table = np.pad(table @ axes, ((0, 0), (0, WIDTH - axes.shape[1]))).astype(np.float32)
        self._tokenizer = model.tokenizer(8)
        self._vector = functools.lru_cache(100_000)(self._read_word)
        self.text = functools.lru_cache(50_000)(self._read)

    def _read_word(self, word: str) -> np.ndarray:
        pieces = self._tokenizer.encode(word, add_special_tokens=False).ids
        return unit(self._table[pieces].sum(0))

    def _read(self, string: str) -> Text:
        words = split(string[:_MAX_CHARACTERS])
        kept = words[:_MAX_WORDS] or ("",)
        stems = [zlib.crc32(_ENDING.sub("", word).encode()) if word else -1 for word in kept]
        vectors = np.array([self._vector(word) for word in kept])
        if digits := _NUMBER.fullmatch(string):
            number = float(digits[1])
        else:
            number = _NAMED.get(kept[0], math.nan) if len(words) < 3 else math.nan
        numbers = number, float(kept[-1]) if kept[-1].isdecimal() else math.nan
        return Text(words, "".join(words), np.array(stems), vectors, unit(vectors.sum(0)), *numbers)


def _embeddings(_: object, tensors: dict[str, np.ndarray]) -> np.ndarray:
    return next(array for name, array in tensors.items() if name.endswith("word_embeddings.weight"))


def split(string: str) -> tuple[str, ...]:
    """The words, numbers and symbols of a text or of a name such as `firstName_2`."""
    if not string.isascii():
        string = regex.sub(r"\p{M}", "", unicodedata.normalize("NFKD", string))
    return tuple(word.lower() for word in _WORD.findall(string))


def unit(vector: np.ndarray) -> np.ndarray:
    """The vector at unit length, or zeros."""
    return vector / (math.sqrt(vector @ vector) + 1e-9)


@functools.lru_cache(maxsize=2)
def load(encoder: str) -> Meanings:
    """Those of this encoder, loaded once."""
    return Meanings(encoder)
