"""Prompts and actions in AutoUI's wording. A point is [y, x], from 0 to 1."""

from __future__ import annotations

import math
import re

from uijax.environments.phone.actions import ENTER
from uijax.environments.types import Action, ActionType, Episode

MARKER = "Action Decision: "
_TAP_PIXELS = 10**0.5  # Of the paper's 1080 x 2280. A longer way from touch to lift is a swipe.
_BUTTONS = {
    "PRESS_HOME": Action(ActionType.HOME),
    "PRESS_BACK": Action(ActionType.BACK),
    "PRESS_ENTER": ENTER,
    "TASK_IMPOSSIBLE": Action(ActionType.FINISH),
    "STATUS_TASK_COMPLETE": Action(ActionType.FINISH),
}
_NAMES = {action.type: name for name, action in _BUTTONS.items()} | {
    ActionType.CLICK: "DUAL_POINT",
    ActionType.SWIPE: "DUAL_POINT",
    ActionType.TYPE_TEXT: "TYPE",
}
_SHAPE = re.compile(
    MARKER + r'"action_type": "([^"]*)", "touch_point": "\[([^"]*)\]", '
    r'"lift_point": "\[([^"]*)\]", "typed_text": "(.*)"\s*$',
    re.DOTALL,
)


def prompt(episode: Episode) -> str:
    """The last action, if there is one, and the instruction."""
    seen = episode.observation
    last = "".join(f"{write(action, seen.size)} " for action in episode.actions[-1:])
    return f"Previous Actions: {last}Goal: {seen.instruction}"


def write(action: Action, size: tuple[int, int]) -> str:
    """The four quoted pairs."""
    name, touch, lift = _NAMES.get(action.type, "IDLE"), "-1.0, -1.0", "-1.0, -1.0"
    if name == "DUAL_POINT":
        points = (action.x, action.y), action.lift or (action.x, action.y)
        touch, lift = (f"{y / size[1]:.4f}, {x / size[0]:.4f}" for x, y in points)
    return (
        f'"action_type": "{name}", "touch_point": "[{touch}]", "lift_point": "[{lift}]", '
        f'"typed_text": "{action.text}"'
    )


def parse(text: str, size: tuple[int, int]) -> Action | None:
    """None for text without the overall shape, and a no-op for an unknown type or a bad number."""
    if not (match := _SHAPE.search(text)):
        return None
    name, touch, lift, typed = match.groups()
    if name == "TYPE":
        return Action(ActionType.TYPE_TEXT, text=typed)
    if name != "DUAL_POINT":
        return _BUTTONS.get(name, Action())
    try:
        (y, x), (to_y, to_x) = (map(float, point.split(",")) for point in (touch, lift))
    except ValueError:
        return Action()
    if not all(0 <= value <= 1 for value in (x, y, to_x, to_y)):
        return Action()
    if math.hypot(1080 * (to_x - x), 2280 * (to_y - y)) < _TAP_PIXELS:
        return Action(ActionType.CLICK, x * size[0], y * size[1])
    return Action(ActionType.SWIPE, x * size[0], y * size[1], lift=(to_x * size[0], to_y * size[1]))
