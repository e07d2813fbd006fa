"""Strings as words, stems and frozen word embeddings."""

from __future__ import annotations

import calendar
import functools
import math
import unicodedata
import zlib
from typing import NamedTuple

import numpy as np
import regex

from uijax.networks.generalist_inputs import EMBEDDING_WIDTH
from uijax.storage import cache, model_files

BLANK_STEM = -1  # The stem of the one word of an empty string.

# No more than this is read of one string.
_MAX_WORDS = 16
_MAX_CHARACTERS = 200

# A word in camel case, a run of capitals, any other run of letters, a number, or one symbol.
_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{L}+|\d+|[\p{So}\p{Sm}‹›«»…@#$]")  # noqa: RUF001
_ENDING = regex.compile(r"(?<=...)(ies|ing|ed|es|s|e|y)$")
_NUMBER = regex.compile(r"[^\w-]?(-?\d{1,9}(?:\.\d+)?)(?:st|nd|rd|th|%)?\W?")
_COUNTING_WORDS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth".split(),
    "one two three four five six seven eight nine ten".split(),
    [name.lower() for name in calendar.month_name[1:]],
    [name.lower() for name in calendar.month_abbr[1:]],
)
_NUMBER_OF_WORD = {word: float(i) for words in _COUNTING_WORDS for i, word in enumerate(words, 1)}


class Text(NamedTuple):
    """A string of K words. An empty one has one blank word, so that K is never 0."""

    words: tuple[str, ...]  # In lower case, without accents.
    joined: str  # The words with nothing between them, so that `Log in` equals `login`.
    stems: np.ndarray  # int64 [K], hashed.
    vectors: np.ndarray  # float32 [K, EMBEDDING_WIDTH], each of unit length.
    mean: np.ndarray  # float32 [EMBEDDING_WIDTH], of unit length.
    number: float  # What it stands for, as `3`, `3rd`, `third` and `March` do. Otherwise NaN.
    last_number: float  # Its last word as a number, as in `March 2027` or `Page 2`, or NaN.


class WordEmbeddings:
    """Gives each word the mean input embedding of its pieces in a pretrained encoder.

    The encoder's layers are not run, so a new page costs only lookups. The embeddings are centred,
    and cut to their first principal components.

    Attributes:
        text: Gives the `Text` of a string, from a cache if it was read lately.
    """

    def __init__(self, encoder: str) -> None:
        model = model_files.Model(encoder)
        self._table = cache.kept(lambda: _table_of(model), "word embeddings", [model.folder])
        self._tokenizer = model.tokenizer(8)
        self._vector = functools.lru_cache(100_000)(self._embed_word)
        self.text = functools.lru_cache(50_000)(self._read)

    def __deepcopy__(self, memo: dict[int, object]) -> WordEmbeddings:
        return self  # An episode's forks share it.

    def _embed_word(self, word: str) -> np.ndarray:
        pieces = self._tokenizer.encode(word, add_special_tokens=False).ids
        return _normalised(self._table[pieces].sum(0))

    def _read(self, string: str) -> Text:
        words = _split(string[:_MAX_CHARACTERS])
        kept = words[:_MAX_WORDS] or ("",)
        vectors = np.array([self._vector(word) for word in kept])
        return Text(
            words=words,
            joined="".join(words),
            stems=np.array([_stem(word) for word in kept]),
            vectors=vectors,
            mean=_normalised(vectors.sum(0)),
            number=_number(string, words),
            last_number=float(kept[-1]) if kept[-1].isdecimal() else math.nan,
        )


@functools.lru_cache(maxsize=2)
def load(encoder: str) -> WordEmbeddings:
    """The word embeddings of this encoder, loaded once."""
    return WordEmbeddings(encoder)


def _table_of(model: model_files.Model) -> np.ndarray:
    """Each piece's vector: float32 [pieces, EMBEDDING_WIDTH]."""
    return _principal_components(model.convert(_input_embeddings, skip=("encoder", "pooler")))


def _input_embeddings(_: object, tensors: dict[str, np.ndarray]) -> np.ndarray:
    return next(array for name, array in tensors.items() if name.endswith("word_embeddings.weight"))


def _principal_components(table: np.ndarray) -> np.ndarray:
    """The centred rows along their main axes: float32 [rows, EMBEDDING_WIDTH]."""
    table = table.astype(np.float64)
    table -= table.mean(0)
    axes = np.linalg.eigh(table.T @ table).eigenvectors[:, ::-1][:, :EMBEDDING_WIDTH]
    # An eigenvector's sign is arbitrary, so each is turned to make its largest entry positive.
    axes *= np.sign(axes[np.abs(axes).argmax(0), np.arange(axes.shape[1])])
    missing = EMBEDDING_WIDTH - axes.shape[1]
    return np.pad(table @ axes, ((0, 0), (0, missing))).astype(np.float32)


def _split(string: str) -> tuple[str, ...]:
    """The words, numbers and symbols of a text or of a name such as `firstName_2`."""
    if not string.isascii():
        string = regex.sub(r"\p{M}", "", unicodedata.normalize("NFKD", string))
    return tuple(word.lower() for word in _WORD.findall(string))


def _stem(word: str) -> int:
    return zlib.crc32(_ENDING.sub("", word).encode()) if word else BLANK_STEM


def _number(string: str, words: tuple[str, ...]) -> float:
    if digits := _NUMBER.fullmatch(string):
        return float(digits[1])
    if 1 <= len(words) <= 2:
        return _NUMBER_OF_WORD.get(words[0], math.nan)
    return math.nan


def _normalised(vector: np.ndarray) -> np.ndarray:
    """The vector at unit length, or zeros."""
    return vector / (math.sqrt(vector @ vector) + 1e-9)
