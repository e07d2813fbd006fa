"""Checks an action before it reaches a browser or a device."""

import math

from uijax.environments.browser import keys
from uijax.environments.types import MOUSE_TYPES, Action, ActionType
from uijax.errors import UserError

MAX_TYPED, MAX_FILLED = 10_000, 1_000_000  # Characters in one action.
A = ActionType
_AT_POINTS = frozenset({*MOUSE_TYPES, A.SWIPE, A.RIGHT_CLICK, A.DRAG})
_WITH_MODIFIERS = _AT_POINTS | {A.CLICK_ON, A.DOUBLE_CLICK_ON, A.HOVER}


def checked_action(action: Action, size: tuple[int, int]) -> Action:
    """The action with plain Python members and its points on the screen."""
    kind, x, y = ActionType(action.type), float(action.x), float(action.y)
    lift = action.lift and (float(action.lift[0]), float(action.lift[1]))
    if kind in _AT_POINTS:
        x, y = _on_screen(x, y, size)
    elif kind == A.SCROLL and not math.isfinite(x + y):
        raise UserError(f"The distance ({x}, {y}) is not finite.")
    if kind in _WITH_MODIFIERS and keys.split_chord(action.key)[1]:
        raise UserError(f"A mouse action can hold only modifiers such as 'C-': {action.key!r}.")
    if kind in (A.KEY, A.KEY_DOWN, A.KEY_UP) or (kind == A.PRESS_KEY and action.key):
        keys.key_events(action.key)
    if kind == A.DRAG and not (action.to or lift):
        raise UserError("A drag needs the element that it goes `to`, or a point as its `lift`.")
    if lift and kind in (A.DRAG, A.SCROLL):
        lift = _on_screen(*lift, size)
    if len(action.text) > (most := MAX_FILLED if kind == A.FILL else MAX_TYPED):
        raise UserError(f"One action types at most {most} characters, not {len(action.text)}.")
    text = action.text.encode(errors="replace").decode()  # Half a surrogate pair is no character.
    to = action.to and int(action.to)
    return Action(kind, x, y, int(action.ref), str(action.key), text, int(action.field), lift, to)


def _on_screen(x: float, y: float, size: tuple[int, int]) -> tuple[float, float]:
    if not math.isfinite(x + y):
        raise UserError(f"The point ({x}, {y}) is not finite.")
    return min(max(x, 0.0), size[0] - 0.5), min(max(y, 0.0), size[1] - 0.5)
