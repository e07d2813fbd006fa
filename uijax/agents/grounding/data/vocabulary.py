"""Rows of an embedding table, and GloVe vectors to start them from."""

from __future__ import annotations

import collections
import itertools
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from uijax.agents.grounding.data import words
from uijax.errors import UserError

PADDING, END, FIRST = 0, 1, 2


def key(word: str) -> int:
    """A word as a checkpoint stores it: its CRC-32, which is never 0."""
    return zlib.crc32(word.encode()) or 1


def keys_of(known: Iterable[str], size: int) -> np.ndarray:
    """The keys of the first `size` words, as uint32 [size], with zeros for rows to spare."""
    found = np.fromiter(map(key, itertools.islice(known, size)), np.uint32)
    return np.pad(found, (0, size - len(found)))


def frequent(counts: collections.Counter[str], least: int) -> list[str]:
    """The words seen at least this often, commonest first."""
    return sorted((w for w, n in counts.items() if n >= least), key=lambda w: (-counts[w], w))


class Vocabulary:
    """Padding, end-of-text, a row for each key, then `hashed` rows that other words share.

    Without hashed rows, an unknown word is padding.
    """

    def __init__(self, keys: np.ndarray, hashed: int) -> None:
        self._rows = {each: FIRST + i for i, each in enumerate(np.asarray(keys).tolist()) if each}
        self._known, self._hashed = FIRST + len(keys), hashed

    def row(self, word: str) -> int:
        """The word's row."""
        if row := self._rows.get(found := key(word)):
            return row
        return self._known + found % self._hashed if self._hashed else PADDING

    def rows(self, texts: Sequence[Sequence[str]], length: int, end: bool = True) -> np.ndarray:
        """Int32 [len(texts), length]: the first words of each, then end-of-text, then padding."""
        table = np.zeros((len(texts), length), np.int32)
        for i, tokens in enumerate(texts):
            rows = [*map(self.row, tokens[: length - end]), *[END] * end]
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
                vectors.setdefault(words.fold(word), vector := np.array(values, np.float32))
                np.asarray_chkfinite(vector)
            except ValueError:
                raise UserError(f"{path}, line {number}: it is not a word and numbers.") from None
    except (OSError, ValueError, EOFError) as error:
        raise UserError(f"Cannot read {path} as GloVe vectors: {error}") from None
    if count and not vectors:
        raise UserError(f"{path} holds no vectors.")
    return vectors


def _glove_rows(path: Path) -> Iterable[tuple[int, str, Sequence[str]]]:
    binary = path.suffix == ".npy"
    listed = path.with_name(path.name.replace("-vectors.npy", "-vocab.txt")) if binary else path
    with open(listed, encoding="utf-8-sig") as text:
        # Not `split()`: some of GloVe's words are other kinds of space.
        parts = (
            (n, line.strip("\r\n").replace("\t", " ").split(" ")) for n, line in enumerate(text, 1)
        )
        rows = ((n, [*filter(None, line)]) for n, line in parts if any(line))
        if binary:
            pairs = zip(rows, np.load(path, mmap_mode="r"), strict=True)
            yield from ((n, line[0], vector) for (n, line), vector in pairs)
        else:
            yield from ((n, line[0], line[1:]) for n, line in rows)
