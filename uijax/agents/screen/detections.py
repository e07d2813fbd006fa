"""What the screen reader says about one element, and what it should have said."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uijax.features.layout import Box

KINDS = 512
_INK_CONTRAST = 24  # A pixel is ink if it differs from its background by more, in any channel.


class Detection(NamedTuple):
    """One element, as far as it can be seen.

    Attributes:
        box: The box of its ink.
        tag: An index into `ScreenSpec.tags`. The first tag also stands for all that are not listed.
        kind: A hash below `KINDS`. Elements of one kind look alike and do the same.
        focused: Whether it has the keyboard's focus.
        checked: Whether it is ticked or selected.
        svg: Whether it is a shape in a drawing.
        in_instruction: Whether it is a picture in the instruction.
        has_line: Whether it shows one line of text.
        text: That line.
        clickable: On a phone, whether it is the first part of a view that takes taps.
        is_later_part: On a phone, whether it is any part of a view but the first.
    """

    box: Box
    tag: int
    kind: int
    focused: bool = False
    checked: bool = False
    svg: bool = False
    in_instruction: bool = False
    has_line: bool = False
    text: str = ""
    clickable: bool = False
    is_later_part: bool = False


class Annotation(NamedTuple):
    """An element as it should be read, according to the DOM or the view tree."""

    detection: Detection
    legible: bool  # Whether all of its text is in view, so that the recogniser can train on it.


def kind_of(name: str) -> int:
    """The kind of the elements that have this name."""
    return zlib.crc32(name.encode(errors="replace")) % KINDS


def ink_box(pixels: np.ndarray, box: Box) -> Box | None:
    """The box without its margins of one colour, or None if it is off the screen.

    A box that is all of one colour stays whole.
    """
    left, top, right, bottom = (max(round(edge), 0) for edge in box)
    inside = pixels[top:bottom, left:right].astype(np.int16)
    if not inside.size:
        return None
    background = inside[0, -1]
    is_ink = (np.abs(inside - background) > _INK_CONTRAST).any(-1)
    if not is_ink.any():
        is_ink = ~is_ink
    rows = np.flatnonzero(is_ink.any(axis=1)).tolist()
    columns = np.flatnonzero(is_ink.any(axis=0)).tolist()
    return Box(left + columns[0], top + rows[0], left + columns[-1] + 1, top + rows[-1] + 1)


def enclosing(boxes: Sequence[Box]) -> Box:
    """The smallest box that holds all of these."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
