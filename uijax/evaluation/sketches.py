"""Pages as shapes for the viewer: a screen without a screenshot, or a target out of view."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from uijax.environments import Element, Observation
from uijax.environments.safety import layout
from uijax.evaluation import secrets

Shape = list[Any]  # [left, top, width, height, text, fill, ink, kind]

_MAX_SKETCHED = 600
_STRIP = 0.25  # The height of the sketch around a target that is out of view, in screens.
_COLOUR = re.compile(r"rgb\([\d, .]+\)|rgba\([\d, .]+, (?!0\))[\d.]+\)")
_KINDS = {"input_checkbox": "tick", "input_radio": "dot", "circle": "round", "ellipse": "round"}


def of_screen(seen: Observation, mask: secrets.Mask) -> list[Shape]:
    """What is on the screen."""
    shown = (e for e in seen.elements if e.in_view or not e.role)
    return _shapes(shown, [0, 0, *seen.size], mask)


def out_of_view(target: Element, seen: Observation, mask: secrets.Mask) -> dict[str, Any] | None:
    """For a target that the screen does not show, `where` it is, and a `sketch` of that `area`."""
    width, height = seen.size
    gaps = {
        "below": target.top - height,
        "above": -target.top - target.height,
        "to the right of": target.left - width,
        "to the left of": -target.left - target.width,
    }
    side = next((side for side, gap in gaps.items() if gap >= 0), None)
    is_clipped = not target.in_view and any(e.in_view for e in seen.elements)
    page = layout.of(seen)
    holders = list(page.upwards(target))[1:]
    scroller = next((e for e in holders if e.scroll_range and e.parent), None)
    if side:
        where = f"{gaps[side]:,.0f} pixels {side} the screen"
    elif is_clipped and not target.on_hover:
        where = "in a part of the page that is scrolled away or cut off"
    else:
        return None
    x, y = target.center
    left = 0 if 0 <= x < width else x - width / 2
    area = [round(left), round(y - _STRIP * height / 2), width, round(_STRIP * height)]
    # What a scrolling box hides lies at the same place as other parts of the page.
    around = page.within(scroller) if scroller else seen.elements
    return {"where": where, "area": area, "sketch": _shapes(around, area, mask)}


def box(element: Element) -> list[float]:
    """Its left, top, width and height."""
    return [round(value, 1) for value in (element.left, element.top, element.width, element.height)]


def _shapes(elements: Iterable[Element], area: list[int], mask: secrets.Mask) -> list[Shape]:
    left, top, width, height = area
    shapes = []
    for e in elements:
        fill = e.bg_color if _COLOUR.fullmatch(e.bg_color) else ""
        x, y = e.left - left, e.top - top
        is_outside = x > width or y > height or min(x + e.width, y + e.height) < 0
        if is_outside or not (e.leaf or fill):
            continue
        kind = _shape_kind(e, is_filled=bool(fill))
        text = secrets.MASK * len(e.value) if e.password else mask(e.value or e.text)
        ink = e.fg_color if _COLOUR.fullmatch(e.fg_color) else ""
        if e.tag == "text":  # In SVG, the fill is that of the letters.
            fill, ink = "", fill
        shapes.append([*box(e), text[:200], fill, ink, kind])
    return shapes[:_MAX_SKETCHED]


def _shape_kind(element: Element, *, is_filled: bool) -> str:
    """How the viewer draws an element: `tick`, `dot`, `round`, `box`, or only as text and fill."""
    kind = _KINDS.get(element.tag, "")
    if element.checked:
        return f"{kind if kind in ('dot', 'tick') else 'box'} on"
    tag = element.tag
    is_control = element.typable or tag in ("button", "select") or tag.startswith("input_")
    is_blank_leaf = element.leaf and not (element.text or is_filled)
    return kind or ("box" if is_control or is_blank_leaf else "")
