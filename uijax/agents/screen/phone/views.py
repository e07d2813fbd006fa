"""A phone's views as parts that can be seen, and such parts as views again.

A part is a leaf of the view tree, with the box of its ink. A row of a list has several.
"""

from __future__ import annotations

import zlib
from collections.abc import Sequence

import numpy as np

from uijax.agents.screen import labels
from uijax.agents.screen.detections import KINDS, Box, Sight
from uijax.agents.screen.labels import Labelled
from uijax.environments.types import Element, Flag, Observation
from uijax.features import phone

TAGS = ("textview", "button", "imagebutton", "edittext", "switch", "checkbox", "imageview")
FLAGS = ("focused", "checked", "clickable", "held", "has_line")
_LETTERS, _WIDEST = 28, 176  # Of a text, and of bare text in pixels. More do not fit in a strip.
_SLACK = 8  # Pixels by which a later part may begin above or before the first.


def visible(seen: Observation) -> list[Labelled]:
    """What the view tree says can be seen on the screenshot. No policy reads this."""
    assert seen.pixels is not None
    found = []
    for view, held in phone.views(seen):
        parts = [e for e in (view, *held) if e.leaf and not e.scrollable]
        inked = [(e, ink) for e in parts if (ink := _ink(seen.pixels, e))]
        for i, (e, ink) in enumerate(inked):
            text = " ".join(e.text.split())
            kind = zlib.crc32(e.hint.encode(errors="replace")) % KINDS if not text else 0
            tag = TAGS.index(e.tag) if e.tag in TAGS else 0
            sight = Sight(ink, tag, kind, e.focused, e.checked, has_line=bool(text), text=text)
            right = min(e.left + e.width - 3, ink[0] + _WIDEST)
            is_cut = ink[3] - ink[1] < 6 or (e.tag == "textview" and ink[2] > right)
            found.append(
                Labelled(
                    sight._replace(clickable=view.clickable and not i, held=bool(i)),
                    0 < len(text) <= _LETTERS and not is_cut,
                )
            )
    return found


def elements(
    sights: Sequence[Sight], read_at: tuple[int, int], size: tuple[int, int]
) -> tuple[Element, ...]:
    """The screen, and a view for each part in reading order, on a screen of this size.

    A later part goes to the nearest first part above and before it, whose box then holds both.
    """
    parts = sorted(sights, key=lambda each: (round(each.box[1] / _SLACK), each.box[0]))
    boxes = np.reshape([part.box for part in parts], (-1, 4))
    whole, owners = boxes.copy(), {}
    firsts = [i for i, part in enumerate(parts) if part.clickable and not part.held]
    for i, part in enumerate(parts):
        before = [j for j in firsts if (boxes[j, :2] <= boxes[i, :2] + _SLACK).all()]
        if part.held and before:
            owners[i] = j = before[-1]
            whole[j] = *np.minimum(whole[j], boxes[i])[:2], *np.maximum(whole[j], boxes[i])[2:]
    whole[:, 2:] -= whole[:, :2]
    whole = whole * np.tile(np.divide(size, read_at), 2)
    made = [Element(1, 0, "framelayout", 0, 0, *size, Flag.SCROLLABLE)]
    for i in sorted(range(len(parts)), key=lambda i: i in owners):
        part, (left, top, width, height) = parts[i], whole[i].tolist()
        flags = Flag.FOCUSED * part.focused + Flag.CHECKED * part.checked
        flags += Flag.CLICKABLE * (i in firsts)
        place = 2 + i, 2 + owners.get(i, -1), TAGS[part.tag], left, top, width, height
        hint = f"icon{part.kind}" if part.kind and not part.has_line else ""
        made.append(Element(*place, Flag.LEAF + flags, part.text, hint=hint))
    return tuple(made)


def _ink(pixels: np.ndarray, e: Element) -> Box | None:
    """Of a text with a picture above it, as under an app's icon, only the text counts."""
    left, top, right, bottom = labels.box_of(e)
    if e.tag == "textview" and e.height > 50:
        top = bottom - 16
    return labels.ink_box(pixels, (left, top, right, bottom))
