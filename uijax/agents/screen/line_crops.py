"""Lines of text as strips of ink, packed side by side into rows for the recogniser."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

import numpy as np

from uijax.agents.screen.detections import Box

HEIGHT, WIDTH = 20, 192  # Of a row.
STRIDE = 2  # Pixels for each of the recogniser's columns.
ALPHABET = "\ufffd" + "".join(map(chr, range(32, 127)))  # The first stands for all others.
_MARGIN, _GAP, _RUN = 2, 6, 6  # Pixels: around a box, between strips, and of equal columns.


def cut(pixels: np.ndarray, box: Box) -> np.ndarray:
    """How far a box's middle rows are from their background, as uint8 [HEIGHT, an even width].

    Long runs of equal columns are shortened, so a wide box with little text costs little.
    """
    left, top, right, bottom = (round(edge) for edge in box)
    first = (top + bottom - HEIGHT) // 2
    rows = range(max(top - _MARGIN, first, 0), min(bottom + _MARGIN, first + HEIGHT, len(pixels)))
    inside = pixels[rows, max(left - _MARGIN, 0) : max(right + _MARGIN, 0)].astype(np.int16)
    if not inside.size:
        return np.zeros((HEIGHT, STRIDE), np.uint8)
    flat = inside.reshape(-1, 3)
    ink = np.abs(inside - np.sort(flat, axis=0)[len(flat) // 2]).sum(-1)
    columns = np.arange(ink.shape[1])
    changed = np.r_[True, (ink[:, 1:] != ink[:, :-1]).any(0)]
    ink = ink[:, columns - np.maximum.accumulate(columns * changed) < _RUN][:, : WIDTH - _GAP]
    strip = np.zeros((HEIGHT, -(-ink.shape[1] // STRIDE) * STRIDE), np.uint8)
    strip[rows.start - first : rows.stop - first, : ink.shape[1]] = ink * 255 // max(ink.max(), 200)
    return strip


def pack(strips: Sequence[np.ndarray]) -> tuple[np.ndarray, list[tuple[int, slice]]]:
    """Rows uint8 [R, HEIGHT, WIDTH], and each strip's row and the recogniser's columns for it."""
    rows: list[np.ndarray] = []
    ends: list[int] = []
    places = []
    for strip in strips:
        width = strip.shape[1] + _GAP
        row = next((i for i, end in enumerate(ends) if end + width <= WIDTH), len(rows))
        if row == len(rows):
            rows.append(np.zeros((HEIGHT, WIDTH), np.uint8))
            ends.append(0)
        start, ends[row] = ends[row], ends[row] + width
        rows[row][:, start + STRIDE : start + STRIDE + strip.shape[1]] = strip
        places.append((row, slice(start // STRIDE, ends[row] // STRIDE)))
    return np.array(rows), places


def encode(text: str) -> list[int]:
    """The recogniser's classes for a text. Class 0 is CTC's blank."""
    return [1 + max(ALPHABET.find(letter), 0) for letter in text]


def decode(classes: Sequence[int]) -> str:
    """The text for each column's best class: repeats are joined, and blanks dropped."""
    return "".join(ALPHABET[each - 1] for each, _ in itertools.groupby(classes) if each).strip()
