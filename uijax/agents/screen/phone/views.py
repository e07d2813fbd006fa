"""A phone's views as annotations for the screen reader, and detections as views again.

The reader detects *parts*. A part is a leaf of the view tree, with the box of its ink. A view such
as a row of a list has several.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from uijax.agents.screen import detections
from uijax.agents.screen.detections import Annotation, Detection
from uijax.agents.screen.reader import ScreenSpec
from uijax.environments.types import Element, Flag, Observation
from uijax.features import layout, phone
from uijax.features.layout import Box

TAGS = ("textview", "button", "imagebutton", "edittext", "switch", "checkbox", "imageview")

# A longer or a wider text does not fit in a row of text-line crops.
_MAX_CHARACTERS = 28
_MAX_TEXT_WIDTH = 176
_MIN_TEXT_HEIGHT = 6  # Lower ink is cut off.
_CAPTION_HEIGHT = 16
_SLACK = 8  # A later part may begin this many pixels above or to the left of the first.
_ROOT_REF = 1


def annotate(observation: Observation) -> list[Annotation]:
    """What the view tree says can be seen on the screenshot. No policy reads this."""
    assert observation.pixels is not None
    found = []
    for view, inside in phone.views(observation):
        is_first = True
        for e in (view, *inside):
            ink = _ink_box(observation.pixels, e) if e.leaf and not e.scrollable else None
            if ink is None:
                continue
            text = " ".join(e.text.split())
            detection = Detection(
                box=ink,
                tag=TAGS.index(e.tag) if e.tag in TAGS else 0,
                kind=0 if text else detections.kind_of(e.hint),
                focused=e.focused,
                checked=e.checked,
                has_line=bool(text),
                text=text,
                clickable=is_first and view.clickable,
                is_later_part=not is_first,
            )
            legible = 0 < len(text) <= _MAX_CHARACTERS and not _is_cut_off(e, ink)
            found.append(Annotation(detection, legible))
            is_first = False
    return found


def _ink_box(pixels: np.ndarray, e: Element) -> Box | None:
    """Of a text with a picture above it, as under an app's icon, only the caption counts."""
    box = layout.box_of(e)
    if e.tag == "textview" and e.height > 50:
        box = box._replace(top=box.bottom - _CAPTION_HEIGHT)
    return detections.ink_box(pixels, box)


def _is_cut_off(e: Element, ink: Box) -> bool:
    right_limit = min(e.left + e.width - 3, ink.left + _MAX_TEXT_WIDTH)
    return ink.height < _MIN_TEXT_HEIGHT or (e.tag == "textview" and ink.right > right_limit)


SPEC = ScreenSpec(
    height=576,
    width=272,
    shrink=2,
    tags=TAGS,
    flags=("focused", "checked", "clickable", "is_later_part", "has_line"),
    annotate=annotate,
    detector_batch=1,
)


def elements(
    found: Sequence[Detection], read_size: tuple[int, int], size: tuple[int, int]
) -> tuple[Element, ...]:
    """The screen, and a view for each part in reading order.

    A later part becomes a child of the nearest first part above it and to its left, whose box grows
    to hold it. The boxes are scaled from a screenshot of `read_size` to a screen of `size`.
    """
    parts = sorted(found, key=lambda part: (round(part.box.top / _SLACK), part.box.left))
    firsts = [i for i, part in enumerate(parts) if part.clickable and not part.is_later_part]
    boxes = [part.box for part in parts]
    parents: dict[int, int] = {}  # From the index of a later part to that of its first part.
    for i, part in enumerate(parts):
        if not part.is_later_part:
            continue
        before = [first for first in firsts if _starts_before(parts[first].box, part.box)]
        if before:
            parent = before[-1]
            parents[i] = parent
            boxes[parent] = detections.enclosing([boxes[parent], part.box])

    screen_width, screen_height = size
    scale_x, scale_y = np.divide(size, read_size).tolist()
    refs = range(_ROOT_REF + 1, _ROOT_REF + 1 + len(parts))
    made = [
        Element(_ROOT_REF, 0, "framelayout", 0, 0, screen_width, screen_height, Flag.SCROLLABLE)
    ]
    for i in sorted(range(len(parts)), key=lambda i: i in parents):  # Children come last.
        part, box = parts[i], boxes[i]
        flags = Flag.LEAF
        if part.focused:
            flags |= Flag.FOCUSED
        if part.checked:
            flags |= Flag.CHECKED
        if i in firsts:
            flags |= Flag.CLICKABLE
        view = Element(
            ref=refs[i],
            parent=refs[parents[i]] if i in parents else _ROOT_REF,
            tag=TAGS[part.tag],
            left=box.left * scale_x,
            top=box.top * scale_y,
            width=box.width * scale_x,
            height=box.height * scale_y,
            flags=flags,
            text=part.text,
            hint=f"icon{part.kind}" if part.kind and not part.has_line else "",
        )
        made.append(view)
    return tuple(made)


def _starts_before(first: Box, later: Box) -> bool:
    return first.left <= later.left + _SLACK and first.top <= later.top + _SLACK
