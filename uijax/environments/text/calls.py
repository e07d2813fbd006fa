"""`Action`s as BrowserGym's action strings, which `parse_action` reads back."""

from __future__ import annotations

import json

from uijax.environments.browser import keys
from uijax.environments.types import GIVING_UP, Action, ActionType
from uijax.errors import UserError

A = ActionType
_MODIFIERS = {"A-": "Alt", "C-": "Control", "M-": "Meta", "S-": "Shift"}
_AT_POINT = {
    A.MOVE: "mouse_move",
    A.CLICK: "mouse_click",
    A.DOUBLE_CLICK: "mouse_dblclick",
    A.PRESS: "mouse_down",
    A.RELEASE: "mouse_up",
}
_ON_ELEMENT = {
    A.CLICK_ON: "click",
    A.DOUBLE_CLICK_ON: "dblclick",
    A.HOVER: "hover",
    A.CHECK: "check",
    A.UNCHECK: "uncheck",
}
_WITH_KEY = {A.KEY: "keyboard_press", A.KEY_DOWN: "keyboard_down", A.KEY_UP: "keyboard_up"}
_WITH_TEXT = {
    A.TYPE_TEXT: "keyboard_type",
    A.GOTO: "goto",
    A.ACCEPT_DIALOG: "accept_dialog",
    A.FINISH: "send_msg_to_user",
}
_WITH_LINES = {A.SELECT: "select_option", A.UPLOAD: "upload_file"}
_BARE = {
    A.NOOP: "noop",
    A.BACK: "go_back",
    A.FORWARD: "go_forward",
    A.NEW_TAB: "new_tab",
    A.CLOSE_TAB: "tab_close",
    A.DISMISS_DIALOG: "dismiss_dialog",
}


def call(function: str, *arguments: str | float | list[str]) -> str:
    """A call in Python's syntax. Whatever a text holds, it stays one string."""
    written = (
        repr(each) if isinstance(each, bool) else json.dumps(each, ensure_ascii=False)
        for each in arguments
    )
    return f"{function}({', '.join(written)})"


def modifiers_of(chord: str) -> list[str]:
    """Playwright's names for the modifiers of a chord such as `C-S-a`."""
    held = chord.removesuffix(keys.split_chord(chord)[1])
    return [name for prefix, name in _MODIFIERS.items() if prefix in held]


def as_call(action: Action, bid: str | None = None) -> str:
    """The action as one call, such as `click("12")`. An element's `bid` is by default its ref.

    Raises:
        UserError: No one call does the same, as none does for a swipe.
    """
    kind, bid = action.type, bid or str(action.ref)
    held = modifiers_of(action.key)
    if kind in _AT_POINT and not held:
        return call(_AT_POINT[kind], action.x, action.y)
    if kind in (A.CLICK_ON, A.DOUBLE_CLICK_ON) and held:
        return call(_ON_ELEMENT[kind], bid, "left", held)
    if kind in _ON_ELEMENT:
        return call(_ON_ELEMENT[kind], bid)
    if kind == A.RIGHT_CLICK and action.ref:
        return call("click", bid, "right", held)
    if kind == A.RIGHT_CLICK and not held:
        return call("mouse_click", action.x, action.y, "right")
    if kind == A.FILL:
        return call("fill", bid, action.text)
    if kind in _WITH_LINES:
        lines = action.text.split("\n")
        return call(_WITH_LINES[kind], bid, lines if len(lines) > 1 else action.text)
    if kind == A.DRAG and action.ref and action.to:
        return call("drag_and_drop", bid, str(action.to))
    if kind == A.DRAG and action.lift and not (action.ref or action.to):
        return call("mouse_drag_and_drop", action.x, action.y, *action.lift)
    if kind == A.SCROLL:
        return call("scroll_at" if action.lift else "scroll", *action.lift or (), *action[1:3])
    if kind == A.PRESS_KEY:
        return call("press", bid, _combination(action.key)) if action.key else call("focus", bid)
    if kind == A.KEY and len(action.key) == 1 and not action.key.isascii():
        return call("keyboard_type", action.key)  # Playwright presses only a US keyboard's keys.
    if kind in _WITH_KEY:
        return call(_WITH_KEY[kind], _combination(action.key))
    if kind == A.FINISH and action.text in GIVING_UP:
        return call("report_infeasible", action.text)
    if kind == A.TYPE_TEXT and action.key == keys.PASTE:
        return call("keyboard_insert_text", action.text)
    if kind in _WITH_TEXT:
        return call(_WITH_TEXT[kind], action.text)
    if kind == A.FOCUS_TAB:
        return call("tab_focus", action.field)
    if kind in _BARE:
        return call(_BARE[kind])
    raise UserError(f"BrowserGym has no one call for this {ActionType(kind).name} action.")


def _combination(chord: str) -> str:
    """A chord in Playwright's names, such as `Control+a` or `Enter`."""
    presses = [event for event in keys.key_events(chord) if event["type"] != "keyUp"]
    return "+".join([*modifiers_of(chord), presses[-1]["key"]])
