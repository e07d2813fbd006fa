"""BrowserGym's action strings, such as `click("12")`, as `Action`s. No text is ever run as code."""

from __future__ import annotations

import ast
import inspect
import re
import warnings
from collections.abc import Callable
from typing import Any

from uijax import provider_replies
from uijax.environments import Action, ActionType
from uijax.environments.browser import keys
from uijax.environments.runtime.checks import checked_action
from uijax.environments.tasks import MAX_VIEWPORT
from uijax.errors import UserError

A = ActionType
MAX_REPLY = 100_000  # Characters.

# The keywords are BrowserGym's. Models also write these plainer ones.
_SYNONYMS = {
    "fill": {"text": "value"},
    "select_option": {"option": "options", "value": "options"},
    "press": {"key": "key_comb"},
    "scroll": {"pixels_right": "delta_x", "pixels_down": "delta_y"},
    "upload_file": {"file_name": "file"},
    "send_msg_to_user": {"answer": "text"},
}
_MODIFIERS = {"Alt": "A-", "Control": "C-", "ControlOrMeta": "C-", "Meta": "M-", "Shift": "S-"}
_STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
_CALL = re.compile(rf"""\b([a-z_]{{1,30}})\((?:{_STRING}|[^()"'])*+\)""", re.DOTALL)
_MARKED = re.compile(r"<action>((?:(?!<action>).)*?)</action>|```(?:\w*\n)?(.*?)```", re.DOTALL)


def parse_action(reply: str) -> Action:
    """The action in a model's reply, or an `INVALID` one whose text says what is wrong.

    An environment takes that too: it lets time pass, and gives the text as the next observation's
    `error`. The action is read from the reply's last `<action>` tag or code block if it has one,
    and is otherwise the last call in it. Nothing inside a block of reasoning, such as `<think>`,
    is an action.
    """
    try:
        action = _action(find_call(reply))
        checked_action(action, (MAX_VIEWPORT, MAX_VIEWPORT))
    except UserError as error:
        return Action(A.INVALID, text=str(error)[:500])
    return action


def find_call(reply: str) -> str:
    """The one call that a reply means."""
    if len(reply) > MAX_REPLY:
        raise UserError(f"The reply has over {MAX_REPLY:,} characters.")
    bare = provider_replies.without_reasoning(reply).strip()
    marked = [] if _CALL.fullmatch(bare) else ["".join(each) for each in _MARKED.findall(bare)]
    part = next((each for each in reversed(marked) if _CALL.search(each)), bare)
    calls = list(_CALL.finditer(part))
    if not (known := [call for call in calls if call[1] in _FUNCTIONS]):
        said = f"There is no action {calls[-1][1]}." if calls else "The reply holds no action."
        raise UserError(f'{said} Write one such as click("12") or fill("7", "some text").')
    if len(known) > 1 and not _CALL.sub("", part).strip(" \t\r\n;,"):
        raise UserError(f"The reply holds {len(known)} actions. Give one at a time.")
    return known[-1][0]


def _action(call: str) -> Action:
    name = call.partition("(")[0]
    function = _FUNCTIONS[name]
    synonyms = _SYNONYMS.get(name, {})
    try:
        with warnings.catch_warnings(action="ignore"):  # Such as for the escape in "\d".
            node: Any = ast.parse(call, mode="eval").body
        given = [ast.literal_eval(each) for each in node.args]
        named = {
            synonyms.get(each.arg, str(each.arg)): ast.literal_eval(each.value)
            for each in node.keywords
        }
        if len(named) < len(node.keywords):
            raise TypeError("An argument is given twice.")
        inspect.signature(function).bind(*given, **named)
    except (SyntaxError, ValueError, TypeError, AttributeError, RecursionError, MemoryError):
        raise UserError(f"Write it as {_form(name)}, with each text in quotes.") from None
    return function(*given, **named)


def _form(name: str) -> str:
    """An action with the names of the arguments that it needs, such as `fill(bid, value)`."""
    parameters = inspect.signature(_FUNCTIONS[name]).parameters.values()
    return f"{name}({', '.join(p.name for p in parameters if p.default is p.empty)})"


def _ref(bid: object) -> int:
    if isinstance(bid, str | int) and (
        match := re.fullmatch(r"\[?(-?[1-9]\d{0,8})\]?", str(bid).strip())
    ):
        return int(match[1])
    raise UserError('A bid is the number in brackets before an element, as in click("12").')


def _index(index: object) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", str(index)):
        raise UserError("A tab is named by its number, from 0, as in tab_focus(1).")
    return int(str(index))


def _text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise UserError("Give the text in quotes.")
    return str(value)


def _lines(value: object) -> str:
    return "\n".join(map(_text, value)) if isinstance(value, list) else _text(value)


def _numbers(*values: Any) -> tuple[float, ...]:
    try:
        return tuple(map(float, values))
    except (TypeError, ValueError, OverflowError):
        raise UserError("Coordinates and distances are numbers of pixels.") from None


def _held(modifiers: object) -> str:
    if not isinstance(modifiers, list | tuple) or any(str(m) not in _MODIFIERS for m in modifiers):
        raise UserError(f"The modifiers are a list of some of {', '.join(_MODIFIERS)}.")
    return "".join(_MODIFIERS[name] for name in modifiers)


def _chord(combination: object) -> str:
    """From Playwright's names, such as `Control+a`, `Enter` or `KeyA`."""
    *modifiers, key = re.split(r"(?<=.)\+(?=.)", _text(combination))
    if code := re.fullmatch(r"Key([A-Z])|Digit(\d)", key):
        key = (code[1] or code[2]).lower()
    key = key.removesuffix("Left") if key.removesuffix("Left") in _MODIFIERS else key
    key = {"ControlOrMeta": "Control", "Esc": "Escape", "Return": "Enter"}.get(key, key)
    if len(key) == 1 and modifiers and "Shift" not in modifiers:
        key = key.lower()
    return _held(modifiers) + (key if len(key) == 1 else f"<{key[:1].upper()}{key[1:]}>")


def _pressed(kind: ActionType, button: object) -> ActionType:
    if button == "right" and kind in (A.CLICK, A.CLICK_ON):
        return A.RIGHT_CLICK
    if button != "left":
        raise UserError("The mouse has a left button, and a right one for single clicks.")
    return kind


def _on_element(kind: ActionType) -> Callable[..., Action]:
    return lambda bid, button="left", modifiers=(): Action(
        _pressed(kind, button), ref=_ref(bid), key=_held(modifiers)
    )


def _at(kind: ActionType, x: object, y: object, lift: Any = None) -> Action:
    across, down = _numbers(x, y)
    return Action(kind, across, down, lift=lift)


def _at_point(kind: ActionType) -> Callable[..., Action]:
    return lambda x, y, button="left": _at(_pressed(kind, button), x, y)


def _refused(reason: str) -> Callable[..., Action]:
    return lambda *_, **__: Action(A.INVALID, text=reason)


_FUNCTIONS: dict[str, Callable[..., Action]] = {
    "click": _on_element(A.CLICK_ON),
    "dblclick": _on_element(A.DOUBLE_CLICK_ON),
    "hover": lambda bid: Action(A.HOVER, ref=_ref(bid)),
    "fill": lambda bid, value, enable_autocomplete_menu=False: Action(
        A.FILL, ref=_ref(bid), text=_text(value)
    ),
    "clear": lambda bid: Action(A.FILL, ref=_ref(bid)),
    "select_option": lambda bid, options: Action(A.SELECT, ref=_ref(bid), text=_lines(options)),
    "check": lambda bid: Action(A.CHECK, ref=_ref(bid)),
    "uncheck": lambda bid: Action(A.UNCHECK, ref=_ref(bid)),
    "press": lambda bid, key_comb: Action(A.PRESS_KEY, ref=_ref(bid), key=_chord(key_comb)),
    "focus": lambda bid: Action(A.PRESS_KEY, ref=_ref(bid)),
    "drag_and_drop": lambda from_bid, to_bid: Action(A.DRAG, ref=_ref(from_bid), to=_ref(to_bid)),
    "upload_file": lambda bid, file: Action(A.UPLOAD, ref=_ref(bid), text=_lines(file)),
    "scroll": lambda delta_x, delta_y: _at(A.SCROLL, delta_x, delta_y),
    "scroll_at": lambda x, y, dx, dy: _at(A.SCROLL, dx, dy, _numbers(x, y)),
    "mouse_move": lambda x, y: _at(A.MOVE, x, y),
    "mouse_click": _at_point(A.CLICK),
    "mouse_dblclick": _at_point(A.DOUBLE_CLICK),
    "mouse_down": _at_point(A.PRESS),
    "mouse_up": _at_point(A.RELEASE),
    "mouse_drag_and_drop": lambda from_x, from_y, to_x, to_y: _at(
        A.DRAG, from_x, from_y, _numbers(to_x, to_y)
    ),
    "mouse_upload_file": _refused("Upload a file with upload_file(bid, file)."),
    "keyboard_press": lambda key: Action(A.KEY, key=_chord(key)),
    "keyboard_down": lambda key: Action(A.KEY_DOWN, key=_chord(key)),
    "keyboard_up": lambda key: Action(A.KEY_UP, key=_chord(key)),
    "keyboard_type": lambda text: Action(A.TYPE_TEXT, text=_text(text)),
    "keyboard_insert_text": lambda text: Action(A.TYPE_TEXT, text=_text(text), key=keys.PASTE),
    "goto": lambda url: Action(A.GOTO, text=_text(url)),
    "go_back": lambda: Action(A.BACK),
    "go_forward": lambda: Action(A.FORWARD),
    "new_tab": lambda: Action(A.NEW_TAB),
    "tab_focus": lambda index: Action(A.FOCUS_TAB, field=_index(index)),
    "tab_close": lambda: Action(A.CLOSE_TAB),
    "accept_dialog": lambda text="": Action(A.ACCEPT_DIALOG, text=_text(text)),
    "dismiss_dialog": lambda: Action(A.DISMISS_DIALOG),
    "noop": lambda wait_ms=1000: Action(),
    "send_msg_to_user": lambda text: Action(A.FINISH, text=_text(text)),
    "report_infeasible": lambda reason: Action(A.FINISH, text="N/A"),  # As WebArena has it.
}

# Each form comes from the function that parses it, so the guide can teach no other.
ACTION_GUIDE = """\
{click}, {dblclick}, {hover}
{fill}: replaces the text of a box. A date is like "2026-01-31"
{select_option}: takes one option, or a list of them
{check}, {uncheck}
{press}: presses a key, such as "Enter" or "Control+a"
{drag_and_drop}
{scroll}: scrolls by so many pixels to the right and down
{upload_file}: takes a file's name
{go_back}, {go_forward}, {goto}
{new_tab}, {tab_focus}, {tab_close}
{mouse_click}, {mouse_move}, {mouse_drag_and_drop}
{keyboard_type}, {keyboard_press}
{noop}: waits
{send_msg_to_user}: ends the task, with its answer if it asks for one
{report_infeasible}: ends a task that cannot be done
A bid is an element's number in quotes, as in click("12").""".format_map(
    {name: _form(name) for name in _FUNCTIONS}
)
