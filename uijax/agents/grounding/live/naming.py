"""Which rows of a table or a list a command names. Rules decide this, and no model.

A model finds the row that is most like the command, even when the named one is absent. So here a
row is named only if it holds the command's names whole, as they are spelt. The guard on
policies (`environments/safety`) tells a command's names from its other words.
"""

from __future__ import annotations

import collections
import functools
import itertools
from collections.abc import Collection, Sequence
from typing import NamedTuple

import regex

from uijax.agents.grounding.text import words
from uijax.environments.safety import words as english
from uijax.environments.safety.asking import Asked

Cell = tuple[str, ...]  # The words of one text.

# These say nothing of which record is meant. The guard's nouns for kinds of record are left out,
# since `the march invoice` is not the March report, and so are two words that are also first names.
_ORDINARY = english.FUNCTION_WORDS - {"will", "may"} | frozenset(
    """all any belonging belongs beside let over rid thanks bring deselect display toggle unselect
    box button checkbox detail details entry field icon item line link list number one page record
    row table""".split()
)
_NTH = regex.compile(r"(\d{1,6})(?:st|nd|rd|th)")
# An address, a date, an amount or a code is one word, so that 12 is not found in 12.50.
_CODE = regex.compile(r"(?a:(?=[\w.@/:+-]{0,80}[\d@])\w+(?:[.@/:+-]\w+)+)")
_PIECE = regex.compile(rf"{_CODE.pattern}|[\p{{L}}\p{{N}}\p{{M}}]+")


class Word(NamedTuple):
    """A word of a command.

    Attributes:
        text: In lower case, without accents.
        is_name: It is quoted, or is part of what the guard reads as a name.
        is_ordinary: It says what to do or to what part of the page, and not to which.
        position: The row that it counts to, from 1, where -1 is the last. Otherwise 0.
    """

    text: str
    is_name: bool
    is_ordinary: bool
    position: int


def split(text: str) -> Cell:
    """The words of a text, in lower case and without accents."""
    pieces = _PIECE.findall(words.plain(text))
    return tuple(word for piece in pieces for word in _words_of(piece))


@functools.lru_cache(16)
def asked(command: str) -> Asked:
    """The command as the guard reads it. Capitals tell no names where all letters are such."""
    return Asked(command.lower() if command.isupper() else command)


def read(command: str) -> list[Word]:
    """The words of a command."""
    parsed = asked(command)
    found = []
    for clause in parsed.clauses:
        for item in (*clause.items, *clause.ruled_out):
            is_name = item.kind == "quote" or (item.kind == "name" and looks_like_name(item.text))
            for text in split(item.text):
                is_ordinary = text in _ORDINARY or text in parsed.verbs
                found.append(Word(text, is_name, is_ordinary, position=0))
    texts = [word.text for word in found]
    return [
        word._replace(position=_position(texts, i, word.is_name)) for i, word in enumerate(found)
    ]


def looks_like_name(text: str) -> bool:
    """Whether a text has a capital, a digit or a mark of an address.

    The guard takes any text without letter case for one name, though it may be a sentence.
    """
    return text != text.lower() or any(letter.isdigit() or letter in "@._" for letter in text)


def with_parts(cell: Cell) -> set[str]:
    """A cell's words, and the parts of those such as `inv-12` and `ada@example.org`."""
    codes = (word for word in cell if not word.isalnum() and words.has_letter(word))
    return {*cell, *itertools.chain.from_iterable(map(words.words, codes))}


class Rows:
    """The rows of one table or list.

    Args:
        cells: The texts of each row.
        context: Words that describe them all: of the heading, the columns and the buttons.
    """

    def __init__(self, cells: Sequence[Sequence[Cell]], context: Collection[str]) -> None:
        self._cells = cells
        self._context = set(map(words.stem, context))
        self._rows_with: dict[str, set[int]] = collections.defaultdict(set)
        for row, own in enumerate(cells):
            for word in {word for cell in own for word in with_parts(cell)}:
                self._rows_with[word].add(row)

    def named(self, command: Sequence[Word]) -> list[int]:
        """The rows that it may mean: none if it names an absent one, and all if it names none."""
        # The words that could tell rows apart, by their index: those that a row has, and the rest.
        telling = {i: word for i, word in enumerate(command) if self._tells_rows_apart(word)}
        known = {i: word for i, word in telling.items() if word.text in self._rows_with}
        unknown = {i: word for i, word in telling.items() if i not in known}
        positions = {i: word.position for i, word in enumerate(command) if word.position}
        if any(word.is_name for word in unknown.values()):
            return []
        # The first word may be a verb, and one after an ordinal may say what the rows are.
        if not known and any(i > 0 and i - 1 not in positions for i in unknown):
            return []
        rows = set(range(len(self._cells)))
        for word in known.values():
            rows &= self._rows_with[word.text]
        fitting = [row for row in sorted(rows) if self._fits(row, command, known, unknown)]
        if len(positions) == 1:
            (position,) = positions.values()
            return fitting[-1:] if position < 0 else fitting[position - 1 : position]
        ranks = [self._rank(row, command, known) for row in fitting]
        best = max(ranks, default=None)
        return [row for row, rank in zip(fitting, ranks, strict=True) if rank == best]

    def _tells_rows_apart(self, word: Word) -> bool:
        row_count = len(self._rows_with.get(word.text, ()))
        is_in_every_row = row_count > 1 and row_count == len(self._cells)
        if word.position or is_in_every_row:
            return False
        if words.stem(word.text) in self._context:
            return word.is_name and row_count > 0
        return word.is_name or not word.is_ordinary

    def _fits(
        self, row: int, command: Sequence[Word], known: dict[int, Word], unknown: dict[int, Word]
    ) -> bool:
        """Whether a row that holds the known words holds the names that they are parts of."""
        # The words of the cells that the command has in full, each with the length of its cell.
        whole = {word: len(cell) for cell in self._cells_in_command(row, command) for word in cell}
        missing_names = {
            i
            for i, word in enumerate(command)
            if word.is_name and row not in self._rows_with.get(word.text, ())
        }
        for i, word in known.items():
            # Ada Smith is not Ada Lovelace, whose manager is Ben Smith.
            following = known.get(i + 1)
            if following and word.text not in whole and following.text not in whole:
                pair = {word.text, following.text}
                if not any(pair <= with_parts(cell) for cell in self._cells[row]):
                    return False
            # Nor is she anyone if no row has a Smith. Capitals or a whole text show a name's ends.
            has_clear_ends = word.is_name or whole.get(word.text, 0) > 1
            beside = {i - 1, i + 1}
            if word.text in whole:
                beside.discard(0)  # The first word may be a verb.
            if not has_clear_ends and beside & unknown.keys():
                return False
            if word.text not in whole and beside & missing_names:
                return False
        return True

    def _rank(self, row: int, command: Sequence[Word], known: dict[int, Word]) -> tuple[int, int]:
        """A row is better if the command has more of its cells in full, and then earlier ones."""
        cells = self._cells_in_command(row, command)
        if known:
            known_texts = {word.text for word in known.values()}
            cells = [cell for cell in cells if not known_texts.isdisjoint(cell)]
        first_column = self._cells[row].index(cells[0]) if cells else 0
        return sum(map(len, cells)), -first_column

    def _cells_in_command(self, row: int, command: Sequence[Word]) -> list[Cell]:
        """The row's distinct cells whose words the command has, all together and in order."""
        texts = tuple(word.text for word in command)

        def is_in_command(cell: Cell) -> bool:
            starts = range(len(texts))
            return cell[0] in texts and any(texts[i : i + len(cell)] == cell for i in starts)

        return [cell for cell in dict.fromkeys(self._cells[row]) if is_in_command(cell)]


def _words_of(piece: str) -> list[str]:
    return [piece] if _CODE.fullmatch(piece) else words.words(piece)


def _position(texts: Sequence[str], i: int, is_name: bool) -> int:
    """A bare number counts rows only as in `row 3`, since elsewhere it may be a record's own."""
    before, word, after = ["", *texts, ""][i : i + 3]
    if nth := _NTH.fullmatch(word):
        return int(nth[1])
    if before in ("row", "line") and word.isdecimal():
        return int(word)
    return 0 if is_name or after == "name" else words.POSITIONS.get(word, 0)
