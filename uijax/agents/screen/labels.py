"""What the DOM says can be seen on a screenshot. Only training reads this."""

from __future__ import annotations

import re
import zlib
from typing import NamedTuple

import numpy as np

from uijax.agents.screen.detections import KINDS, TAGS, Box, Sight
from uijax.environments.types import Element, Observation
from uijax.features import layout

_INK = 24  # A pixel that differs from its background by more, in any channel.
_LINE = 19  # Pixels. Higher ink holds one line only if its text is short.
_SHORT = 16  # Characters.
_NARROW = 3.5  # Pixels. A text with less for each letter is cut off.
_SHOWS_VALUE = frozenset({"input_text", "input_number", "input_search", "input_email", "select"})


class Labelled(NamedTuple):
    """An element as it should be read."""

    sight: Sight
    legible: bool  # Whether all of `sight.text` is in view, so that it can teach reading.


def visible(seen: Observation) -> list[Labelled]:
    """The leaves that are mostly in view and not covered, each with the box of its ink."""
    assert seen.pixels is not None
    shown = [(n.element, n.box) for n in layout.nodes(seen.elements, seen.size) if not n.hidden]
    shown += [(e, box_of(e)) for e in seen.elements if e.in_instruction]
    found = []
    for e, box in shown:
        part = (box[3] - box[1]) / max(e.height, 1e-3)
        hidden = e.covered and not (e.svg or e.in_instruction)
        if not (e.leaf or e.tag == "select") or hidden or part < min(0.6, 20 / max(e.height, 1)):
            continue
        if (ink := ink_box(seen.pixels, box)) is None:
            continue
        text, width, height = _shown_text(e), ink[2] - ink[0], ink[3] - ink[1]
        one_line = height <= _LINE or (len(text) <= _SHORT and e.tag != "textarea")
        has_line = (bool(text) and one_line) or e.tag in (*_SHOWS_VALUE, "input_password")
        tag = TAGS.index(e.tag) if e.tag in TAGS else 0
        flags = e.focused, e.checked, e.svg, e.in_instruction, has_line
        legible = has_line and part > 0.9 and _NARROW * len(text) <= width + 4
        found.append(Labelled(Sight(ink, tag, _kind(e), *flags, text * has_line), legible))
    return found


def box_of(e: Element) -> Box:
    """Its left, top, right and bottom."""
    return e.left, e.top, e.left + e.width, e.top + e.height


def ink_box(pixels: np.ndarray, box: Box) -> Box | None:
    """The box, less its margins of one colour. A box of one colour stays whole."""
    left, top, right, bottom = (max(round(edge), 0) for edge in box)
    inside = pixels[top:bottom, left:right].astype(np.int16)
    if not inside.size:
        return None
    ink = (np.abs(inside - inside[0, -1]) > _INK).any(-1)
    ink = ink if ink.any() else ~ink
    rows, columns = (np.flatnonzero(ink.any(axis)).tolist() for axis in (1, 0))
    return left + columns[0], top + rows[0], left + columns[-1] + 1, top + rows[-1] + 1


def _shown_text(e: Element) -> str:
    if e.tag == "input_password":
        return "*" * len(e.value)
    return " ".join((e.value or e.hint if e.tag in _SHOWS_VALUE else e.text).split())


def _kind(e: Element) -> int:
    """A hash of its tag and its classes, or its id, without their numbers."""
    name = re.sub(r"\d+", "", f"{e.tag} {e.classes or e.id}")
    return zlib.crc32(name.encode(errors="replace")) % KINDS
