"""Crops of lines of text, packed side by side into rows for the recogniser, and its alphabet."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uijax.features.layout import Box

HEIGHT, WIDTH = 20, 192  # The size of a row, in pixels.
STRIDE = 2  # The recogniser has one output column for this many pixels.
ALPHABET = "\ufffd" + "".join(map(chr, range(32, 127)))  # The first stands for all others.
BLANK = 0  # CTC's blank class. The alphabet's classes follow it.
CLASSES = 1 + len(ALPHABET)

_MARGIN = 2  # Pixels around a box.
_GAP = 6  # Pixels between the crops in a row.
_MAX_EQUAL_COLUMNS = 6
_MIN_CONTRAST = 200  # Fainter ink is not brightened to the full range.


class Place(NamedTuple):
    """Where a crop lies among the recogniser's outputs."""

    row: int
    columns: slice


def cut(pixels: np.ndarray, box: Box) -> np.ndarray:
    """How far a box's middle rows differ from their background, as uint8 [HEIGHT, width].

    The width is a multiple of `STRIDE`. Long runs of equal columns are shortened, so a wide box
    with little text costs little.
    """
    left, top, right, bottom = (round(edge) for edge in box)
    crop_top = (top + bottom - HEIGHT) // 2
    first_row = max(top - _MARGIN, crop_top, 0)
    end_row = min(bottom + _MARGIN, crop_top + HEIGHT, len(pixels))
    columns = slice(max(left - _MARGIN, 0), max(right + _MARGIN, 0))
    inside = pixels[first_row : max(end_row, first_row), columns].astype(np.int16)
    if not inside.size:
        return np.zeros((HEIGHT, STRIDE), np.uint8)

    ink = np.abs(inside - median_colour(inside.reshape(-1, 3))).sum(-1)
    ink = _shorten_runs(ink)[:, : WIDTH - _GAP]
    ink = ink * 255 // max(ink.max(), _MIN_CONTRAST)
    width = ink.shape[1]
    crop = np.zeros((HEIGHT, math.ceil(width / STRIDE) * STRIDE), np.uint8)
    crop[first_row - crop_top : end_row - crop_top, :width] = ink
    return crop


def median_colour(colours: np.ndarray) -> np.ndarray:
    """The upper median of each channel of colours [N, 3]."""
    return np.asarray(np.sort(colours, axis=0)[len(colours) // 2])


def pack(crops: Sequence[np.ndarray]) -> tuple[np.ndarray, list[Place]]:
    """Puts each crop in the first row that has room. The rows are uint8 [R, HEIGHT, WIDTH]."""
    rows: list[np.ndarray] = []
    used: list[int] = []  # The pixels that are taken in each row.
    places = []
    for crop in crops:
        width = crop.shape[1]
        row = next((i for i, end in enumerate(used) if end + width + _GAP <= WIDTH), len(rows))
        if row == len(rows):
            rows.append(np.zeros((HEIGHT, WIDTH), np.uint8))
            used.append(0)
        start = used[row]
        rows[row][:, start + STRIDE : start + STRIDE + width] = crop
        used[row] += width + _GAP
        places.append(Place(row, slice(start // STRIDE, used[row] // STRIDE)))
    return np.array(rows), places


def encode(text: str) -> list[int]:
    """The recogniser's class for each character of a text."""
    return [1 + max(ALPHABET.find(character), 0) for character in text]


def decode(classes: Sequence[int]) -> str:
    """The text for each column's best class: repeats are merged, and blanks are dropped."""
    merged = (each for each, _ in itertools.groupby(classes))
    return "".join(ALPHABET[each - 1] for each in merged if each != BLANK).strip()


def _shorten_runs(ink: np.ndarray) -> np.ndarray:
    columns = np.arange(ink.shape[1])
    starts_a_run = np.concatenate([[True], (ink[:, 1:] != ink[:, :-1]).any(0)])
    start_of_run = np.maximum.accumulate(np.where(starts_a_run, columns, 0))
    return ink[:, columns - start_of_run < _MAX_EQUAL_COLUMNS]
