"""Turns an `Action` into calls of BrowserGym's action set.

The page runtime says where an element can be clicked, or why it cannot, as it does in a
`VectorEnv`. So a policy can click whatever it was shown, such as a line of loose text.
"""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import urljoin, urlsplit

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


class _Refusal(Exception):
    """The action cannot be done."""


@dataclasses.dataclass
class Mouse:
    """Where an episode's pointer is, and whether its button is held."""

    position: Point | None = None
    is_down: bool = False


class Actor:
    """Plans one action.

    Args:
        ask: Calls a function of the page runtime, and gives its reply.
        seen: The observation on which the action was chosen.
        mouse: It is kept up to date.
        scale: How many of BrowserGym's pixels make one of the page's.

    Attributes:
        refusal: Why the action was refused, if it was.
    """

    def __init__(
        self, ask: Callable[..., dict[str, Any]], seen: Observation, mouse: Mouse, scale: float
    ) -> None:
        self._ask, self._seen, self._mouse, self._scale = ask, seen, mouse, scale
        self.refusal = ""

    def steps(self, action: Action) -> Iterator[str]:
        """The action of each of BrowserGym's steps, which must be taken before the next is asked.

        There are two only if the page must answer half way, as a list does by opening.
        """
        try:
            for calls in self._steps(action):
                yield "\n".join(calls) or _NOTHING
        except _Refusal as refusal:
            self.refusal = str(refusal)
            yield "\n".join(self._let_go() if action.type == A.DRAG else []) or _NOTHING

    def _steps(self, action: Action) -> Iterator[list[str]]:
        if action.type == A.DRAG:
            yield from self._drag(action)
        elif action.type == A.SELECT:
            yield from self._select(action)
        elif action.type == A.FILL:
            yield from self._fill(action)
        else:
            yield self._calls(action)

    def _calls(self, action: Action) -> list[str]:
        kind, ref = action.type, action.ref
        if kind in MOUSE_TYPES or (kind == A.RIGHT_CLICK and not ref):
            return self._at(kind, (action.x, action.y), action.key)
        if kind in _POINTER:
            return self._on(_POINTER[kind], ref, action.key)
        if kind == A.TYPE_TEXT_INTO:
            return [*self._on(A.CLICK, ref), call("keyboard_type", action.text)]
        if kind in (A.CHECK, A.UNCHECK):
            found = self._operate("check", ref=ref, wanted=kind == A.CHECK)
            return self._click(found) * found.get("clicks", 1)
        if kind == A.SCROLL:
            width, height = self._seen.size
            point = action.lift or self._mouse.position or (width / 2, height / 2)
            return self._scroll(point, action.x, action.y)
        if kind == A.SCROLL_TO:
            self._operate("scrollTo", ref=ref)
            return []
        if kind == A.PRESS_KEY:
            self._operate("focus", ref=ref)
            return [as_call(Action(A.KEY, key=action.key))] if action.key else []
        if kind == A.UPLOAD:
            return self._upload(action)
        if kind in _LEAVING:
            return [as_call(self._checked_move(action))]
        if kind == A.INVALID:
            raise _Refusal(action.text or "The action is not valid.")
        if kind in DIALOG_TYPES:
            raise _Refusal("No dialog is open. BrowserGym dismisses each as it opens.")
        if action == Action(A.FINISH, text=UNSURE):  # That word is no answer.
            return [as_call(Action(A.FINISH))]
        return [] if kind == A.NOOP else [as_call(action)]

    def _operate(self, operation: str, **request: Any) -> dict[str, Any]:
        return _unless_refused(self._ask("operate", operation, request))

    def _bid(self, ref: int) -> str:
        return _unless_refused(self._ask("mark", ref))["bid"]

    def _at(self, kind: ActionType, point: Point, chord: str = "") -> list[str]:
        """A mouse action at a point, under the modifiers of a chord."""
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
        """A mouse action on an element. The option of a drop-down list is selected."""
        if kind == A.CLICK and (chosen := self._ask("markOptions", ref, None)).get("bid"):
            return [call("select_option", chosen["bid"], chosen["labels"])]
        found = self._operate("click" if kind in (A.CLICK, A.DOUBLE_CLICK) else "hover", ref=ref)
        return self._at(kind, found["point"], chord) if "point" in found else []

    def _click(self, found: dict[str, Any]) -> list[str]:
        return self._at(A.CLICK, found["point"]) if "point" in found else []

    def _let_go(self) -> list[str]:
        position = self._mouse.position
        return self._at(A.RELEASE, position) if position and self._mouse.is_down else []

    def _scroll(self, point: Point, across: float, down: float) -> list[str]:
        self._mouse.position = point
        return [call("scroll_at", *(each * self._scale for each in (*point, across, down)))]

    def _fill(self, action: Action) -> Iterator[list[str]]:
        found = self._operate("fill", ref=action.ref, text=action.text)
        if found.get("isList"):
            yield from self._select(action)
            return
        box = _unless_refused(self._ask("markBox", action.ref))
        text = found.get("value", found.get("text", action.text))
        # With the last argument it types the last character, so that a box's suggestions open.
        yield [call("fill", box["bid"], text, box["takesAnyText"])]

    def _select(self, action: Action) -> Iterator[list[str]]:
        if (chosen := self._ask("markOptions", action.ref, action.text)).get("bid"):
            self._operate("grab", ref=action.ref)
            yield [call("select_option", chosen["bid"], chosen["labels"])]
            return
        found = self._operate("select", ref=action.ref, text=action.text)
        yield self._click(found)
        if found.get("again"):
            found = self._operate("select", ref=action.ref, text=action.text)
            if found.get("again"):
                raise _Refusal(f"Element {action.ref} was clicked, but it shows no options.")
            yield self._click(found)

    def _drag(self, action: Action) -> Iterator[list[str]]:
        if action.to:
            self._operate("hover", ref=action.to)
        x, y = self._operate("grab", ref=action.ref)["point"] if action.ref else action[1:3]
        yield [*self._at(A.PRESS, (x, y)), *self._at(A.MOVE, (x + _NUDGE, y))]
        end = self._operate("dropAt", ref=action.to)["point"] if action.to else action.lift
        assert end
        # A sortable list needs moves on the way. A drop target answers one, and accepts the next.
        way = [(x + (end[0] - x) * share, y + (end[1] - y) * share) for share in (0.5, 0.9, 1)]
        yield [*(each for point in way for each in self._at(A.MOVE, point)), *self._let_go()]

    def _upload(self, action: Action) -> list[str]:
        """A policy may upload only the files whose paths the goal gives in quotes."""
        goal = self._seen.instruction
        for path in action.text.split("\n"):
            is_named = f"'{path}'" in goal or f'"{path}"' in goal
            if not (is_named and os.path.isabs(path) and os.path.isfile(path)):
                raise _Refusal(f"{path[:100]!r} is no file that the goal names.")
        return [as_call(action, self._bid(action.ref))]

    def _checked_move(self, action: Action) -> Action:
        """An action that leads to another page or tab. None leads to this machine's files."""
        if not self._seen.url:
            raise _Refusal("This task has one page, which cannot be left.")
        if action.type == A.FOCUS_TAB and not 0 <= action.field < max(len(self._seen.tabs), 1):
            raise _Refusal(f"There is no tab {action.field}.")
        if action.type != A.GOTO:
            return action
        try:
            url = urljoin(self._seen.url, action.text.strip())
        except ValueError:
            url = ""
        if urlsplit(url).scheme not in ("http", "https"):
            raise _Refusal(f"{action.text[:200]!r} is no address that this task may open.")
        return action._replace(text=url)


def _unless_refused(reply: dict[str, Any]) -> dict[str, Any]:
    if "refused" in reply:
        raise _Refusal(reply["refused"])
    return reply
