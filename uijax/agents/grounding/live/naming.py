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

from uijax.agents.grounding.data import words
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
_PLACES = {word: place for place, word in enumerate(words.ORDINALS, 1)}
_PLACES |= {"top": 1, "topmost": 1, "last": -1, "final": -1, "bottom": -1}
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
        place: The row that it counts to, from 1, where -1 is the last. Otherwise 0.
    """

    text: str
    is_name: bool
    is_ordinary: bool
    place: int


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
    found, verbs = [], asked(command).verbs
    for clause in asked(command).clauses:
        for item in (*clause.items, *clause.ruled_out):
            is_name = item.kind == "quote" or (item.kind == "name" and looks_like_name(item.text))
            for text in split(item.text):
                is_ordinary = text in _ORDINARY or text in verbs
                found.append(Word(text, is_name, is_ordinary, place=0))
    texts = [word.text for word in found]
    return [word._replace(place=_place(texts, i, word.is_name)) for i, word in enumerate(found)]


def looks_like_name(text: str) -> bool:
    """The guard takes any text without letter case for one name, though it may be a sentence."""
    return text != text.lower() or any(letter.isdigit() or letter in "@._" for letter in text)


def with_parts(cell: Cell) -> set[str]:
    """Its words, and the parts of those such as `inv-12` and `ada@example.org`."""
    codes = (word for word in cell if not word.isalnum() and any(map(str.isalpha, word)))
    return {*cell, *itertools.chain.from_iterable(map(words.words, codes))}


class Rows:
    """The rows of one table or list.

    Args:
        cells: The texts of each row.
        context: Words that describe them all: of the heading, the columns and the buttons.
    """

    def __init__(self, cells: Sequence[Sequence[Cell]], context: Collection[str]) -> None:
        self._cells, self._context = cells, set(map(words.stem, context))
        self._holders: dict[str, set[int]] = collections.defaultdict(set)
        for row, own in enumerate(cells):
            for word in {word for cell in own for word in with_parts(cell)}:
                self._holders[word].add(row)

    def named(self, command: Sequence[Word]) -> list[int]:
        """The rows that it may mean: none if it names an absent one, and all if it names none."""
        naming = {i: word for i, word in enumerate(command) if self._tells_rows_apart(word)}
        held = {i: word for i, word in naming.items() if word.text in self._holders}
        unknown = {i: word for i, word in naming.items() if i not in held}
        places = {i: word.place for i, word in enumerate(command) if word.place}
        if any(word.is_name for word in unknown.values()):
            return []
        # The first word may be a verb, and one after an ordinal what the rows are.
        if not held and any(i and i - 1 not in places for i in unknown):
            return []
        rows = set(range(len(self._cells))).intersection(
            *(self._holders[word.text] for word in held.values())
        )
        fitting = [row for row in sorted(rows) if self._fits(row, command, held, unknown)]
        if len(places) == 1:
            (place,) = places.values()
            return fitting[-1:] if place < 0 else fitting[place - 1 : place]
        ranks = [self._rank(row, command, held) for row in fitting]
        best = max(ranks, default=None)
        return [row for row, rank in zip(fitting, ranks, strict=True) if rank == best]

    def _tells_rows_apart(self, word: Word) -> bool:
        holders = len(self._holders.get(word.text, ()))
        if word.place or 1 < holders == len(self._cells):
            return False
        if words.stem(word.text) in self._context:
            return word.is_name and holders > 0
        return word.is_name or not word.is_ordinary

    def _fits(
        self, row: int, command: Sequence[Word], held: dict[int, Word], unknown: dict[int, Word]
    ) -> bool:
        """Whether a row that holds these words holds the names that they are parts of."""
        whole = {word: len(cell) for cell in self._said_whole(row, command) for word in cell}
        lacked = {
            i
            for i, word in enumerate(command)
            if word.is_name and row not in self._holders.get(word.text, ())
        }
        for i, word in held.items():
            # Ada Smith is not Ada Lovelace, whose manager is Ben Smith.
            if (after := held.get(i + 1)) and not (word.text in whole or after.text in whole):
                pair = {word.text, after.text}
                if not any(pair <= with_parts(cell) for cell in self._cells[row]):
                    return False
            # Nor is she anyone if no row has a Smith. Capitals or a whole text show a name's ends.
            is_bounded = word.is_name or whole.get(word.text, 0) > 1
            beside = {i - 1, i + 1} - ({0} if word.text in whole else set())
            if not is_bounded and beside & unknown.keys():
                return False
            if word.text not in whole and beside & lacked:
                return False
        return True

    def _rank(self, row: int, command: Sequence[Word], held: dict[int, Word]) -> tuple[int, int]:
        """A row is better if more of its texts are said whole, and then if those come earlier."""
        names = {word.text for word in held.values()}
        whole = [cell for cell in self._said_whole(row, command) if names & {*cell} or not names]
        return sum(map(len, whole)), -self._cells[row].index(whole[0]) if whole else 0

    def _said_whole(self, row: int, command: Sequence[Word]) -> list[Cell]:
        said = tuple(word.text for word in command)
        return [
            cell
            for cell in dict.fromkeys(self._cells[row])
            if cell[0] in said and any(said[i : i + len(cell)] == cell for i in range(len(said)))
        ]


def _words_of(piece: str) -> list[str]:
    return [piece] if _CODE.fullmatch(piece) else words.words(piece)


def _place(texts: Sequence[str], i: int, is_name: bool) -> int:
    """A bare number counts rows only as in `row 3`, since elsewhere it may be a record's own."""
    before, word, after = ["", *texts, ""][i : i + 3]
    if nth := _NTH.fullmatch(word):
        return int(nth[1])
    if before in ("row", "line") and word.isdecimal():
        return int(word)
    return 0 if is_name or after == "name" else _PLACES.get(word, 0)
