"""Carries out an `Action` with calls of BrowserGym's action set.

The page runtime says where an element can be clicked, or why it cannot, as it does in a
`VectorEnv`. So a policy can click whatever it was shown, such as a line of loose text.
"""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Callable
from typing import Any
from urllib.parse import urljoin, urlsplit

from uijax.environments.browser import keys
from uijax.environments.text.calls import as_call, call, modifiers_of
from uijax.environments.types import (
    DIALOG_TYPES,
    MOUSE_TYPES,
    TAB_TYPES,
    UNSURE,
    Action,
    ActionType,
    Observation,
)

A = ActionType
Point = tuple[float, float]
Reply = dict[str, Any]
SETTING_TYPES = frozenset({A.FILL, A.SELECT, A.CHECK, A.UNCHECK})
_POINTER = {
    A.CLICK_ON: A.CLICK,
    A.CLICK_ELEMENT: A.CLICK,
    A.DOUBLE_CLICK_ON: A.DOUBLE_CLICK,
    A.HOVER: A.MOVE,
    A.RIGHT_CLICK: A.RIGHT_CLICK,
}
_LEAVING = frozenset({A.BACK, A.FORWARD, A.GOTO, *TAB_TYPES})
_NOTHING = call("noop", 0)  # The step still waits, and is still judged.
_WHEEL_PIXELS = 50
_NUDGE = 6  # Pixels. A drag begins only once the pointer has moved a little.
_MAX_REVEALS = 4  # Menus within menus.


class _Stop(Exception):
    """The action goes no further. Its argument is the error, or empty if the episode has ended."""


@dataclasses.dataclass
class Mouse:
    """Where an episode's pointer is, and whether its button is held."""

    position: Point | None = None
    is_down: bool = False


class Actor:
    """Carries out one action.

    That takes one of BrowserGym's steps, or several if the page must answer on the way, as a list
    does by opening.

    Args:
        ask: Calls a function of the page runtime, and gives its reply.
        step: Has BrowserGym take a step. It gives the step's error, and whether the episode ended.
        seen: The observation on which the action was chosen.
        mouse: It is kept up to date.
        scale: How many of BrowserGym's pixels make one of the page's.
    """

    def __init__(
        self,
        ask: Callable[..., Reply],
        step: Callable[[str], tuple[str, bool]],
        seen: Observation,
        mouse: Mouse,
        scale: float,
    ) -> None:
        self._ask, self._step = ask, step
        self._seen, self._mouse, self._scale = seen, mouse, scale
        self._has_stepped = False

    def perform(self, action: Action) -> str:
        """Gives the action's error, if it has one."""
        error = ""
        try:
            self._perform(action)
        except _Stop as stop:
            error = str(stop)
        if error and action.type == A.DRAG and self._mouse.is_down:
            self._step("\n".join(self._release()))
        elif not self._has_stepped:
            self._step(_NOTHING)
        return error

    def _perform(self, action: Action) -> None:
        kind, ref = action.type, action.ref
        if kind in MOUSE_TYPES or (kind == A.RIGHT_CLICK and not ref):
            self._do(self._at(kind, (action.x, action.y), action.key))
        elif kind in _POINTER:
            self._do(self._on(_POINTER[kind], ref, action.key))
        elif kind == A.TYPE_TEXT_INTO:
            self._do([*self._on(A.CLICK, ref), call("keyboard_type", action.text)])
        elif kind in (A.CHECK, A.UNCHECK):
            found = self._operate("check", ref=ref, wanted=kind == A.CHECK)
            self._do(self._at(A.CLICK, found.get("point")) * found.get("clicks", 1))
        elif kind == A.FILL:
            self._fill(action)
        elif kind == A.SELECT:
            self._select(action)
        elif kind == A.DRAG:
            self._drag(action)
        elif kind == A.SCROLL:
            width, height = self._seen.size
            point = action.lift or self._mouse.position or (width / 2, height / 2)
            self._do(self._scroll(point, action.x, action.y))
        elif kind == A.SCROLL_TO:
            self._operate("scrollTo", ref=ref)
        elif kind == A.PRESS_KEY:
            self._operate("focus", ref=ref)
            self._do([_press(action.key)] if action.key else [])
        elif kind == A.UPLOAD:
            self._upload(action)
        elif kind in _LEAVING:
            self._do([as_call(self._checked_move(action))])
        elif kind == A.INVALID:
            raise _Stop(action.text or "The action is not valid.")
        elif kind in DIALOG_TYPES:
            raise _Stop("No dialog is open. BrowserGym dismisses each as it opens.")
        elif kind == A.FINISH and action.text == UNSURE:  # That word is no answer.
            self._do([as_call(Action(A.FINISH))])
        elif kind != A.NOOP:
            self._do([as_call(action)])

    def _do(self, calls: list[str]) -> None:
        """Has BrowserGym take one step with these calls."""
        self._has_stepped = True
        error, has_ended = self._step("\n".join(calls) or _NOTHING)
        if error or has_ended:
            raise _Stop(error)

    def _operate(self, operation: str, **request: Any) -> Reply:
        """Asks `operate.js`. The pointer first goes to where it makes the element show."""
        for depth in range(_MAX_REVEALS + 1):
            may_reveal = bool(request.get("ref")) and depth < _MAX_REVEALS
            found = self._ask("operate", operation, request | {"mayReveal": may_reveal})
            if "revealed" not in found:
                break
            request["ref"] = found["revealed"]
            self._do(self._at(A.MOVE, found["point"]))
        return _unless_refused(found)

    def _follow(self, step: Reply) -> None:
        """Carries out this step of a plan of `plans.js`, and all that come after it."""
        while "step" in step:
            chords = [keys.SELECT_ALL] if step.get("selectsAll") else []
            calls = self._at(ActionType[step.get("mouse", "CLICK")], step.get("point"))
            calls += map(_press, chords + step.get("keys", []))
            if step.get("text"):
                calls.append(call("keyboard_type", step["text"]))
            if step.get("insert"):
                calls.append(call("keyboard_insert_text", step["insert"]))
            if calls or step.get("waits"):
                self._do(calls)
            step = self._operate("nextStep")

    def _at(self, kind: ActionType, point: Point | None, chord: str = "") -> list[str]:
        """The calls for a mouse action at a point, if there is one, under a chord's modifiers."""
        if not point:
            return []
        x, y = self._mouse.position = point[0], point[1]
        if kind in (A.WHEEL_UP, A.WHEEL_DOWN):
            return self._scroll(point, 0, _WHEEL_PIXELS * (1 if kind == A.WHEEL_DOWN else -1))
        if self._mouse.is_down and kind != A.MOVE:  # A held button is not pressed again.
            kind = A.MOVE if kind == A.PRESS else A.RELEASE
        elif kind == A.RELEASE:
            kind = A.MOVE
        if kind in (A.PRESS, A.RELEASE):
            self._mouse.is_down = kind == A.PRESS
        held = modifiers_of(chord)
        return [
            *(call("keyboard_down", key) for key in held),
            as_call(Action(kind, x * self._scale, y * self._scale)),
            *(call("keyboard_up", key) for key in held),
        ]

    def _on(self, kind: ActionType, ref: int, chord: str = "") -> list[str]:
        """The calls for a mouse action on an element. A drop-down list's option is selected."""
        if kind == A.CLICK and "bid" in (chosen := self._ask("markOptions", ref, None)):
            return [call("select_option", chosen["bid"], chosen["labels"])]
        found = self._operate("click" if kind in (A.CLICK, A.DOUBLE_CLICK) else "hover", ref=ref)
        return self._at(kind, found.get("point"), chord)

    def _release(self) -> list[str]:
        return self._at(A.RELEASE, self._mouse.position)

    def _scroll(self, point: Point, across: float, down: float) -> list[str]:
        self._mouse.position = point[0], point[1]
        return [call("scroll_at", *(each * self._scale for each in (*point, across, down)))]

    def _fill(self, action: Action) -> None:
        found = self._operate("fill", ref=action.ref, text=action.text)
        if found.get("isList"):
            self._select(action)
        elif "text" in found or "value" in found:
            self._do(self._replace_text(action.ref, found))
        else:
            self._follow(found)

    def _replace_text(self, ref: int, found: Reply) -> list[str]:
        box = _unless_refused(self._ask("markBox", ref))
        text = found["text"] if "text" in found else found["value"]
        if box["isHidden"]:  # Such a box is an editor's, and does not hold the old text.
            entry = call("keyboard_insert_text", text) if text else _press("<Backspace>")
            return [*self._at(A.CLICK, found.get("point")), _press(keys.SELECT_ALL), entry]
        # With the last argument it types the last character, so that a box's suggestions open.
        return [call("fill", box["bid"], text, box["takesAnyText"])]

    def _select(self, action: Action) -> None:
        chosen = self._ask("markOptions", action.ref, action.text)
        if "bid" in chosen:
            self._operate("grab", ref=action.ref)  # This refuses a list that is covered.
            self._do([call("select_option", chosen["bid"], chosen["labels"])])
        else:
            self._follow(self._operate("select", ref=action.ref, text=action.text))

    def _drag(self, action: Action) -> None:
        if action.to:
            self._operate("hover", ref=action.to)
        x, y = self._operate("grab", ref=action.ref)["point"] if action.ref else action[1:3]
        self._do([*self._at(A.PRESS, (x, y)), *self._at(A.MOVE, (x + _NUDGE, y))])
        end = self._operate("dropAt", ref=action.to)["point"] if action.to else action.lift
        assert end
        # A sortable list needs moves on the way. A drop target answers one, and accepts the next.
        way = [(x + (end[0] - x) * share, y + (end[1] - y) * share) for share in (0.5, 0.9, 1)]
        self._do([*(each for point in way for each in self._at(A.MOVE, point)), *self._release()])

    def _upload(self, action: Action) -> None:
        """A policy may upload only the files whose paths the goal gives in quotes."""
        goal = self._seen.instruction
        for path in action.text.split("\n"):
            is_named = f"'{path}'" in goal or f'"{path}"' in goal
            if not (is_named and os.path.isabs(path) and os.path.isfile(path)):
                raise _Stop(f"{path[:100]!r} is no file that the goal names.")
        self._do([as_call(action, _unless_refused(self._ask("mark", action.ref))["bid"])])

    def _checked_move(self, action: Action) -> Action:
        """An action that leads to another page or tab. None leads to this machine's files."""
        if not self._seen.url:
            raise _Stop("This task has one page, which cannot be left.")
        if action.type == A.FOCUS_TAB and not 0 <= action.field < max(len(self._seen.tabs), 1):
            raise _Stop(f"There is no tab {action.field}.")
        if action.type != A.GOTO:
            return action
        try:
            url = urljoin(self._seen.url, action.text.strip())
        except ValueError:
            url = ""
        if urlsplit(url).scheme not in ("http", "https"):
            raise _Stop(f"{action.text[:200]!r} is no address that this task may open.")
        return action._replace(text=url)


def _press(chord: str) -> str:
    return as_call(Action(A.KEY, key=chord))


def _unless_refused(reply: Reply) -> Reply:
    if "refused" in reply:
        raise _Stop(reply["refused"])
    return reply
