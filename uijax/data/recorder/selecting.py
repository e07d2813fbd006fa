"""A triple click, as actions that every policy has and that select the same text."""

from __future__ import annotations

from uijax.data import typed_text
from uijax.environments import Action, ActionType, Element, Observation
from uijax.environments.safety import layout

A = ActionType
_INLINE = frozenset("abbr b cite code em font i kbd mark s small span strong sub sup u".split())
_BLOCK_ELEMENTS = 60  # An element that holds more is no paragraph.


def triple_click(click: Action, ref: int, seen: Observation) -> list[Action]:
    """What selects the line or the paragraph that is clicked. On a control it is three clicks.

    Args:
        click: One click at the point.
        ref: The element there, or 0.
        seen: The page.
    """
    page = layout.of(seen)
    clicks = [click._replace(type=A.DOUBLE_CLICK), click]
    if not (target := page.by_ref.get(ref)):
        return clicks
    if target.typable and typed_text.is_plain(target):
        keys = ["<Home>", "S-<End>"] if "\n" in target.value else ["C-a"]
        return [click, *(Action(A.KEY, key=key) for key in keys)]
    block = next((e for e in page.upwards(target) if e.tag not in _INLINE), target)
    inside = page.within(block)
    is_in_editor = any(e.typable for e in page.upwards(target))
    control = page.control(target)
    is_pressed = not is_in_editor and (layout.is_control(control) or control.clickable)
    if is_pressed or len(inside) > _BLOCK_ELEMENTS or not any(e.text for e in inside):
        return clicks
    return _drag_across(block, seen.size)


def _drag_across(block: Element, size: tuple[int, int]) -> list[Action]:
    def at(kind: ActionType, x: float, y: float) -> Action:
        return Action(kind, min(max(x, 0), size[0] - 1), min(max(y, 0), size[1] - 1))

    right, bottom = block.left + block.width, block.top + block.height
    return [at(A.PRESS, block.left + 1, block.top + 2), at(A.RELEASE, right - 1, bottom - 2)]
