"""What is read off a screenshot, and how it becomes an observation for the pointer's features."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uijax.environments.types import Element, Fields, Flag

Box = tuple[float, float, float, float]  # Left, top, right and bottom, in pixels.

TAGS = tuple(
    """div span t a p li td th h3 label img button select option textarea input_text input_password
    input_number input_date input_time input_checkbox input_radio canvas circle rect polygon path
    line text""".split()
)
KINDS = 512
FLAGS = ("focused", "checked", "svg", "in_instruction", "has_line")
_VALUE = re.compile(r'"([^"]+)"|([^\s",()]*[^\s",().:;?!])')
_MOVED, _OTHER_KIND, _OTHER_TEXT = 75, 15, 55  # In pixels, for telling which element is which.


class Sight(NamedTuple):
    """One element, as far as it can be seen."""

    box: Box
    tag: int  # Of `TAGS`. The first stands for all others too.
    kind: int  # Below `KINDS`. Elements of one kind look alike and do the same.
    focused: bool = False
    checked: bool = False
    svg: bool = False
    in_instruction: bool = False
    has_line: bool = False  # Whether it shows one line of text.
    text: str = ""
    clickable: bool = False  # On a phone: whether it is the first part of a view that takes taps.
    held: bool = False  # On a phone: whether it is a later part of one.


def values(instruction: str) -> Fields:
    """The instruction's quotations, numbers and names, each under the plain word before it."""
    found, key = [], ""
    for i, (quoted, word) in enumerate(_VALUE.findall(instruction)):
        if word.isalpha() and (word.islower() or not i):
            key = word.lower()
        else:
            found.append((key, quoted or word))
    return tuple(found)


class Tracker:
    """Makes elements of an episode's sights, so that each keeps its ref from step to step."""

    def __init__(self) -> None:
        self._last: dict[int, Sight] = {}
        self._refs = itertools.count(2)

    def __call__(self, sights: Sequence[Sight], pixels: np.ndarray) -> tuple[Element, ...]:
        """The screen, and under it each row of elements, in reading order."""
        refs, (height, width) = self._identify(sights), pixels.shape[:2]
        self._last = dict(zip(refs, sights, strict=True))
        elements = [Element(1, 0, "body", 0, 0, width, height)]
        for number, row in enumerate(_rows(sights)):
            edges = np.array([sights[i].box for i in row])
            (left, top), (right, bottom) = edges[:, :2].min(0), edges[:, 2:].max(0)
            box = map(float, (left, top, right - left, bottom - top))
            elements.append(parent := Element(-1 - number, 1, "row", *box))  # type: ignore[arg-type]
            elements += [_element(sights[i], refs[i], parent.ref, pixels) for i in row]
        return tuple(elements)

    def _identify(self, sights: Sequence[Sight]) -> list[int]:
        """The closest pairs of a sight and one of the last step are taken to be the same."""
        refs, free = [0] * len(sights), dict(self._last)
        unmoved = {sight: ref for ref, sight in free.items()}
        for i, sight in enumerate(sights):
            if (ref := unmoved.get(sight, 0)) in free:
                refs[i] = ref
                del free[ref]
        unknown = [i for i, ref in enumerate(refs) if not ref]
        pairs = ((_apart(sights[i], old), i, ref) for i in unknown for ref, old in free.items())
        for _, i, ref in sorted(pair for pair in pairs if pair[0] < _MOVED):
            if not refs[i] and ref in free:
                refs[i] = ref
                del free[ref]
        return [ref or next(self._refs) for ref in refs]


def _apart(a: Sight, b: Sight) -> float:
    unlike = _OTHER_KIND * (a.kind != b.kind) + _OTHER_TEXT * (a.text != b.text)
    return math.dist(a.box[:2], b.box[:2]) + unlike


def _rows(sights: Sequence[Sight]) -> list[list[int]]:
    """Indices of the sights whose middles lie at about one height, from the top left."""
    rows: list[list[int]] = []
    level = -math.inf
    for middle, i in sorted(((s.box[1] + s.box[3]) / 2, i) for i, s in enumerate(sights)):
        if middle > level + 5:
            rows.append([])
            level = middle
        rows[-1].append(i)
    return [sorted(row, key=lambda i: sights[i].box[0]) for row in rows]


def _element(sight: Sight, ref: int, parent: int, pixels: np.ndarray) -> Element:
    left, top, right, bottom = sight.box
    tag, holds = TAGS[sight.tag], TAGS[sight.tag].startswith(("input", "textarea", "select"))
    flags = Flag.LEAF + Flag.FOCUSED * sight.focused + Flag.CHECKED * sight.checked
    flags += Flag.SVG * sight.svg + Flag.IN_INSTRUCTION * sight.in_instruction
    return Element(
        *(ref, parent, tag, left, top, right - left, bottom - top, flags),
        text="" if holds else sight.text,
        value=sight.text if holds else "",
        classes=f"k{sight.kind}",
        bg_color=_colour(sight, pixels),
    )


def _colour(sight: Sight, pixels: np.ndarray) -> str:
    """A drawing's darkest colour, or the median one of another element without text."""
    left, top, right, bottom = (max(round(edge), 0) for edge in sight.box)
    inside = pixels[top:bottom, left:right].reshape(-1, 3)
    if not len(inside) or (sight.has_line and not sight.svg):
        return ""
    if sight.svg:
        inside = inside[inside.min(-1) <= int(inside.min()) + 40]
    red, green, blue = np.sort(inside, axis=0)[len(inside) // 2].tolist()
    return f"rgb({red}, {green}, {blue})"
