"""Rows of an embedding table, and GloVe vectors to start them from."""

from __future__ import annotations

import collections
import itertools
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from uijax.agents.grounding.text import words
from uijax.errors import UserError

PADDING, END_OF_TEXT, FIRST_WORD = 0, 1, 2  # Rows of every table.


def key(word: str) -> int:
    """A word as a checkpoint stores it: its CRC-32, which is never 0."""
    return zlib.crc32(word.encode()) or 1


def keys_of(known: Iterable[str], size: int) -> np.ndarray:
    """The keys of the first `size` words, as uint32 [size], with zeros for rows to spare."""
    found = np.fromiter(map(key, itertools.islice(known, size)), np.uint32)
    return np.pad(found, (0, size - len(found)))


def frequent(counts: collections.Counter[str], min_count: int) -> list[str]:
    """The words seen at least this often, commonest first."""
    kept = [word for word, count in counts.items() if count >= min_count]
    return sorted(kept, key=lambda word: (-counts[word], word))


class Vocabulary:
    """Padding, end-of-text, a row for each key, then `hashed` rows that other words share.

    Without hashed rows, an unknown word is padding.
    """

    def __init__(self, keys: np.ndarray, hashed: int) -> None:
        by_row = enumerate(np.asarray(keys).tolist(), FIRST_WORD)
        self._rows = {word_key: row for row, word_key in by_row if word_key}
        self._first_hashed = FIRST_WORD + len(keys)
        self._hashed = hashed

    def row(self, word: str) -> int:
        """The word's row."""
        word_key = key(word)
        if word_key in self._rows:
            return self._rows[word_key]
        return self._first_hashed + word_key % self._hashed if self._hashed else PADDING

    def rows(self, texts: Sequence[Sequence[str]], length: int, *, end: bool = True) -> np.ndarray:
        """The first words of each text, then with `end` end-of-text, padded to [texts, length]."""
        ending = [END_OF_TEXT] if end else []
        table = np.zeros((len(texts), length), np.int32)
        for i, tokens in enumerate(texts):
            rows = [*map(self.row, tokens[: length - len(ending)]), *ending]
            table[i, : len(rows)] = rows
        return table


def read_glove(path: str | Path, width: int, count: int) -> dict[str, np.ndarray]:
    """The first `count` words of a GloVe text file, or of phrasenode's `-vectors.npy`."""
    path = Path(path).expanduser()
    vectors: dict[str, np.ndarray] = {}
    try:
        for number, word, values in _glove_rows(path):
            if len(vectors) == count:
                break
            if len(values) != width:
                raise UserError(
                    f"{path}, line {number}: {len(values)} numbers, but word_width is {width}."
                )
            try:
                vector = np.asarray_chkfinite(np.array(values, np.float32))
            except ValueError:
                raise UserError(f"{path}, line {number}: it is not a word and numbers.") from None
            vectors.setdefault(words.fold(word), vector)
    except (OSError, ValueError, EOFError) as error:
        raise UserError(f"Cannot read {path} as GloVe vectors: {error}") from None
    if count and not vectors:
        raise UserError(f"{path} holds no vectors.")
    return vectors


def _glove_rows(path: Path) -> Iterator[tuple[int, str, Sequence[str]]]:
    """Each line's number, its word and its vector."""
    if path.suffix == ".npy":
        word_list = path.with_name(path.name.replace("-vectors.npy", "-vocab.txt"))
        vectors = np.load(path, mmap_mode="r")
        for (number, (word, *_)), vector in zip(_split_lines(word_list), vectors, strict=True):
            yield number, word, vector
    else:
        for number, (word, *values) in _split_lines(path):
            yield number, word, values


def _split_lines(path: Path) -> Iterator[tuple[int, list[str]]]:
    with open(path, encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            # Not `split()`: some of GloVe's words are other kinds of space.
            parts = line.strip("\r\n").replace("\t", " ").split(" ")
            if any(parts):
                yield number, [part for part in parts if part]
