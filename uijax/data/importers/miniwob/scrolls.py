"""Scrolling, inferred from how the boxes moved: a scroll event has no direction or distance."""

from __future__ import annotations

from collections.abc import Iterator

from uijax.data.importers.miniwob.dom import Elements
from uijax.data.importers.miniwob.reasons import Dropped, Reason
from uijax.environments.types import Action, ActionType, Element

WHEEL_PIXELS = 50
_LEAST_PIXELS = 5
_MAX_TURNS = 200


def distance(pane: Element, before: Elements, after: Elements) -> float:
    """How far down a pane was scrolled, in pixels. The root stands for the whole page."""
    tops = {element.ref: element.top for element in after if element.ref > 0}
    if pane.ref not in tops:
        return 0
    own = pane.top - tops[pane.ref]
    if not pane.parent:
        return own
    moves = [e.top - tops[e.ref] - own for e in before if e.parent == pane.ref and e.ref in tops]
    return moves[0] if moves else 0  # Later children also move when one above them grows.


def turns(
    pane: Element, before: Elements, pixels: float, size: tuple[int, int]
) -> Iterator[tuple[Action, Elements]]:
    """The wheel actions nearest to a scroll, each with the page as the earlier ones leave it."""
    if abs(pixels) < _LEAST_PIXELS:
        return
    count = max(1, int(abs(pixels) / WHEEL_PIXELS + 0.5))
    if count > _MAX_TURNS:
        raise Dropped(Reason.TOO_LARGE, f"a scroll of {pixels:.0f} pixels")
    x = (max(pane.left, 0) + min(pane.left + pane.width, size[0])) / 2
    y = (max(pane.top, 0) + min(pane.top + pane.height, size[1])) / 2
    if not pane.parent:
        x, y = size[0] / 2, size[1] / 2
    down = pixels > 0
    action = Action(ActionType.WHEEL_DOWN if down else ActionType.WHEEL_UP, x, y, pane.ref)
    for turn in range(count):
        yield action, scrolled(pane, before, turn * (WHEEL_PIXELS if down else -WHEEL_PIXELS))


def scrolled(pane: Element, page: Elements, pixels: float) -> Elements:
    """The page with a pane scrolled down by this much."""
    inside = set() if pane.parent else {pane.ref}
    for element in page:
        if element.parent == pane.ref or element.parent in inside:
            inside.add(element.ref)
    return tuple(e._replace(top=e.top - pixels) if e.ref in inside else e for e in page)
