"""Checks what the page sends, and turns it into actions."""

from __future__ import annotations

import re
from collections.abc import Collection
from http import HTTPStatus
from typing import Any

import orjson

from uijax.environments import Action, ActionType, Observation
from uijax.environments.browser import keys
from uijax.environments.types import DIALOG_TYPES, MOUSE_TYPES
from uijax.errors import UserError

_PASTE = "PASTE"  # Text from the person's clipboard or input method.
_TRIPLE_CLICK = "TRIPLE_CLICK"
_GESTURES = {_PASTE: ActionType.TYPE_TEXT, _TRIPLE_CLICK: ActionType.CLICK}
_MEMBERS: dict[str, tuple[str, ...]] = {
    ActionType.NOOP.name: (),
    ActionType.FINISH.name: (),
    **{kind.name: ("x", "y", "key") for kind in sorted(MOUSE_TYPES)},
    _TRIPLE_CLICK: ("x", "y", "key"),
    ActionType.BACK.name: (),
    ActionType.FORWARD.name: (),
    ActionType.FOCUS_TAB.name: ("field",),
    ActionType.CLOSE_TAB.name: (),
    ActionType.KEY.name: ("key",),
    ActionType.TYPE_FIELD.name: ("field",),
    _PASTE: ("text",),
    ActionType.ACCEPT_DIALOG.name: ("text",),
    ActionType.DISMISS_DIALOG.name: (),
}
_MODIFIERS = re.compile(r"(?:([ACMS])-(?!(?:.-)*\1-))*")  # Each at most once.


class Refusal(Exception):
    """A request that is turned down, before it has changed anything."""

    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(message)
        self.status = status


def read_body(body: bytes, episode_id: str, *members: str) -> dict[str, Any]:
    """The JSON object in a body that is meant for this episode and has just these members too."""
    try:
        value: dict[str, Any] = orjson.loads(body)
    except orjson.JSONDecodeError:
        raise Refusal("The body is not valid JSON.") from None
    _require_members(value, "The body", ("episode", *members))
    if value["episode"] != episode_id:
        raise Refusal("That episode is not the running one.", HTTPStatus.CONFLICT)
    return value


def read_action(value: Any, seen: Observation) -> Action:
    """The action that a JSON object stands for, if it can be taken on this observation."""
    name = value.get("type") if isinstance(value, dict) else None
    if not (isinstance(name, str) and name in _MEMBERS):
        raise Refusal(f"An action is an object whose type is one of {', '.join(_MEMBERS)}.")
    kind = _GESTURES.get(name) or ActionType[name]
    if (kind in DIALOG_TYPES) != bool(seen.dialog):
        raise Refusal("Answer the dialog first." if seen.dialog else "No dialog is open.")
    if kind in MOUSE_TYPES:
        value = {"key": "", **value}
    _require_members(value, f"A {name} action", ("type", *_MEMBERS[name]))
    if kind in MOUSE_TYPES:
        x, y = (_coordinate(value[n], n, side) for n, side in zip("xy", seen.size, strict=True))
        return Action(kind, x, y, key=_modifiers(value["key"]))
    if kind == ActionType.KEY:
        return Action(kind, key=_chord(value["key"]))
    if kind == ActionType.TYPE_TEXT:
        if not (isinstance(value["text"], str) and value["text"]):
            raise Refusal("text must be text, and not empty.")
        return Action(kind, text=value["text"])
    if kind == ActionType.ACCEPT_DIALOG:
        if not isinstance(value["text"], str):
            raise Refusal("text must be text. If it is empty, a prompt keeps its default.")
        return Action(kind, text=value["text"])
    if kind == ActionType.TYPE_FIELD:
        return Action(kind, field=_index(value["field"], len(seen.fields), "fields"))
    if kind == ActionType.FOCUS_TAB:
        return Action(kind, field=_index(value["field"], len(seen.tabs), "tabs"))
    if kind == ActionType.CLOSE_TAB and not seen.tabs:
        raise Refusal("The only tab cannot be closed.")
    if kind in (ActionType.BACK, ActionType.FORWARD) and not seen.url:
        raise Refusal("This task has one page, which cannot be left.")
    return Action(kind)


def is_triple_click(value: Any) -> bool:
    """Whether a JSON object that `read_action` took for a click stands for three."""
    return bool(value["type"] == _TRIPLE_CLICK)


def _index(value: Any, count: int, things: str) -> int:
    if type(value) is not int or not 0 <= value < count:
        raise Refusal(f"field must be an index into the {count} {things}.")
    return value


def _require_members(value: Any, what: str, names: Collection[str]) -> None:
    if not isinstance(value, dict) or value.keys() != set(names):
        raise Refusal(f"{what} must be an object with just these members: {', '.join(names)}.")


def _coordinate(value: Any, name: str, side: int) -> float:
    if type(value) not in (int, float) or not 0 <= value < side:
        raise Refusal(f"{name} must be a number on the screen, from 0 to below {side}.")
    return min(float(value), side - 0.5)  # As the environment does.


def _modifiers(value: Any) -> str:
    if not (isinstance(value, str) and _MODIFIERS.fullmatch(value)):
        raise Refusal("The key of a mouse action can hold only modifiers, such as 'C-S-'.")
    return value


def _chord(value: Any) -> str:
    if not (isinstance(value, str) and value.isprintable()):
        raise Refusal("key must be printable text, such as 'a', '<Enter>' or 'C-a'.")
    try:
        keys.key_events(value)
    except UserError as error:
        raise Refusal(str(error)) from None
    if not _MODIFIERS.fullmatch(value.removesuffix(keys.split_chord(value)[1])):
        raise Refusal("key names a modifier twice.")
    return value
