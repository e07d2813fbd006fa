"""Prompts and actions in AutoUI's wording. A point is [y, x], from 0 to 1."""

from __future__ import annotations

import math
import re

from uijax.environments.phone.actions import ENTER
from uijax.environments.types import Action, ActionType, Episode

MARKER = "Action Decision: "
_PAPER_WIDTH, _PAPER_HEIGHT = 1080, 2280  # Of the paper's screen, in pixels.
_MAX_TAP_PIXELS = 10**0.5  # On that screen, a longer way from touch to lift is a swipe.
_NO_POINT = "-1.0, -1.0"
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
_ACTION_PATTERN = re.compile(
    MARKER + r'"action_type": "([^"]*)", "touch_point": "\[([^"]*)\]", '
    r'"lift_point": "\[([^"]*)\]", "typed_text": "(.*)"\s*$',
    re.DOTALL,
)


def prompt(episode: Episode) -> str:
    """The last action, if there is one, and the instruction."""
    screen = episode.observation
    previous = f"{write(episode.actions[-1], screen.size)} " if episode.actions else ""
    return f"Previous Actions: {previous}Goal: {screen.instruction}"


def write(action: Action, size: tuple[int, int]) -> str:
    """An action on a screen of this width and height, as four quoted pairs of key and value."""
    width, height = size
    name = _NAMES.get(action.type, "IDLE")
    touch, lift = _NO_POINT, _NO_POINT
    if name == "DUAL_POINT":
        lift_x, lift_y = action.lift or (action.x, action.y)
        touch = f"{action.y / height:.4f}, {action.x / width:.4f}"
        lift = f"{lift_y / height:.4f}, {lift_x / width:.4f}"
    return (
        f'"action_type": "{name}", "touch_point": "[{touch}]", "lift_point": "[{lift}]", '
        f'"typed_text": "{action.text}"'
    )


def parse(text: str, size: tuple[int, int]) -> Action | None:
    """The action that a text names.

    This is None for text without the overall shape, and a no-op for an unknown type or a bad point.
    """
    match = _ACTION_PATTERN.search(text)
    if not match:
        return None
    name, touch, lift, typed = match.groups()
    if name == "TYPE":
        return Action(ActionType.TYPE_TEXT, text=typed)
    if name != "DUAL_POINT":
        return _BUTTONS.get(name, Action())
    try:
        y, x = map(float, touch.split(","))
        lift_y, lift_x = map(float, lift.split(","))
    except ValueError:
        return Action()
    if not all(0 <= value <= 1 for value in (x, y, lift_x, lift_y)):
        return Action()
    width, height = size
    if math.hypot(_PAPER_WIDTH * (lift_x - x), _PAPER_HEIGHT * (lift_y - y)) < _MAX_TAP_PIXELS:
        return Action(ActionType.CLICK, x * width, y * height)
    return Action(ActionType.SWIPE, x * width, y * height, lift=(lift_x * width, lift_y * height))
