"""A recording's events as actions, each with the page that the person acted on."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from uijax.data.importers.miniwob import dom, keyboard, scrolls
from uijax.data.importers.miniwob.reasons import Dropped, Reason
from uijax.data.importers.miniwob.recordings import KEY_EVENTS, POINTER_EVENTS, Recording, State
from uijax.environments.types import (
    MOUSE_TYPES,
    NO_SEED,
    Action,
    ActionType,
    Element,
    Episode,
    Fields,
    Observation,
    Outcome,
    TimeStep,
)

_SLIP_PIXELS, _TEXT_SLIP_PIXELS = 10, 3  # How far the mouse may move during a click.
_SCROLLBAR_PIXELS = 20
_TRIPLE_CLICK_MS = 500
_HELD_MS = 2000  # How long a modifier is held if its release went to another window.
_KEY_SCROLL_MS, _PAGE_SCROLL_MS = 300, 60  # A scroll this soon after a key or click is its effect.
_MAX_PASTE = 2000
_LINES = ("textarea", "input_text", "input_password", "input_search", "input_email")


class _Move(NamedTuple):
    action: Action
    page: dom.Elements
    box: int = 0  # For a character or backspace, the ref of the element that received it.


def convert(recording: Recording, answer_fields: bool) -> Episode:
    """The episode that a recording shows. Raises `Dropped` if its actions cannot be known."""
    fields, size = recording.fields(answer_fields), recording.task.size
    moves = _on_12_hour_clock(_Reader(recording).read(), recording.last_page)
    moves = list(_merge_typing(moves, fields))
    if not moves:
        raise Dropped(Reason.NO_ACTIONS)
    episode = Episode(recording.task.name, NO_SEED)
    cursor, down = None, False

    def observe(page: dom.Elements) -> Observation:
        return Observation(recording.instruction, fields, page, size, None, cursor, down)

    for action, page, *_ in moves:
        episode.steps.append(TimeStep(observe(page)))
        episode.actions.append(action)
        if action.type in MOUSE_TYPES:
            cursor = action.x, action.y
            down = action.type == ActionType.PRESS or (down and action.type != ActionType.RELEASE)
    outcome = Outcome.SUCCESS if recording.successful else Outcome.FAILURE
    episode.steps.append(TimeStep(observe(recording.last_page), recording.reward, outcome))
    return episode


def _on_12_hour_clock(moves: list[_Move], last_page: dom.Elements) -> list[_Move]:
    """Spells a time that was typed on a 24-hour clock as uijax's browser needs it.

    That clock shows when the first digits that a time input gets are enough to give it a value.
    """
    times = {element.ref for element in last_page if element.tag == "input_time"}
    start = next((i for i, move in enumerate(moves) if move.box in times), None)
    if start is None or any(move.action.type != ActionType.CLICK for move in moves[:start]):
        return moves
    box = moves[start].box
    run = list(itertools.takewhile(lambda move: move.box == box, moves[start:]))
    end = start + len(run)
    page = moves[end].page if end < len(moves) else last_page
    value = next((element.value for element in page if element.ref == box), "")
    clicks = sum(move.action.ref == box for move in moves[:start])
    typed = "".join(move.action.key for move in run)
    if clicks > 1 or not re.fullmatch(r"\d\d:\d\d", value) or not typed.isdecimal():
        return moves
    hour = int(value[:2])
    if typed == value.replace(":", ""):
        for at, digit in enumerate(f"{hour % 12 or 12:02}"):
            run[at] = run[at]._replace(action=Action(ActionType.KEY, key=digit))
    half = Action(ActionType.KEY, key="a" if hour < 12 else "p")
    return [*moves[:start], *run, _Move(half, dom.while_typing(page, box, ""), box), *moves[end:]]


def _merge_typing(moves: list[_Move], fields: Fields) -> Iterator[_Move]:
    for box, group in itertools.groupby(moves, lambda move: move.box):
        run = list(group)
        if not box:
            yield from run
            continue
        for first, action in keyboard.merge([move.action.key for move in run], fields):
            yield run[first]._replace(action=action)


class _Reader:
    """One pass over the events, as they were logged before the page's handlers ran."""

    def __init__(self, recording: Recording) -> None:
        self._states, self._size = recording.states, recording.task.size
        self._last_page = recording.last_page
        self._moves: list[_Move] = []
        self._held: dict[int, float] = {}  # Until when each modifier is down.
        self._paired: set[int] = set()  # The events that an earlier one accounts for.
        self._pointer: State | None = None  # The latest release or click.
        self._double: State | None = None  # The latest click that was not the first of its burst.
        self._key_time = -math.inf
        self._logs_clicks = any(state.kind == "click" for state in self._states)

    def read(self) -> list[_Move]:
        handlers = {
            "mousedown": self._press,
            "mouseup": self._release,
            "click": self._click,
            "dblclick": self._double_click,
            "keydown": self._key,
            "keypress": self._key,
            "keyup": self._key_up,
            "scroll": self._scroll,
        }
        for i, state in enumerate(self._states):
            if state.kind and not state.handled and i not in self._paired:
                handlers[state.kind](i, state)
        return self._moves

    def _after(self, i: int, *kinds: str) -> Iterator[tuple[int, State]]:
        """The later events of these kinds."""
        for j in range(i + 1, len(self._states)):
            if self._states[j].kind in kinds and not self._states[j].handled:
                yield j, self._states[j]

    def _page_after(self, i: int, *kinds: str) -> dom.Elements:
        return next((state.elements for _, state in self._after(i, *kinds)), self._last_page)

    def _modifiers(self, state: State) -> str:
        held = {keyboard.MODIFIERS[code] for code, end in self._held.items() if state.time <= end}
        return "".join(prefix for prefix in ("C-", "A-", "S-") if prefix in held)

    def _mouse(self, kind: ActionType, state: State, point: tuple[float, float]) -> None:
        x, y = (min(max(at, 0.0), side - 1.0) for at, side in zip(point, self._size, strict=True))
        action = Action(kind, x, y, _ref(state.target), self._modifiers(state))
        self._moves.append(_Move(action, state.elements))

    def _press(self, i: int, down: State) -> None:
        j, up = next(self._after(i, "mousedown", "mouseup"), (0, down))
        released, target = up.kind == "mouseup", down.target
        if released:
            self._paired.add(j)
            self._pointer = up
        if _is_drop_down(target):
            _, following = next(self._after(i, "mousedown", "keydown"), (0, down))
            if following.kind != "keydown":
                raise Dropped(Reason.UNRECORDED_CHOICE)
        if self._on_scrollbar(i, down):
            return  # Its scroll event becomes turns of the wheel.
        if released and not _is_click(down, up):
            self._mouse(ActionType.PRESS, down, down.point)
            self._mouse(ActionType.RELEASE, up, up.point)
        elif target and target.tag in _LINES and self._follows_double_click(down):
            if self._moves[-1].action.key != "C-a":
                self._type("C-a", down)  # A third click selects the line, and no action is one.
            self._double = down
        elif not self._opens_menu(j if released else i, down, up if released else None):
            self._mouse(ActionType.CLICK, down, down.point)
        elif target and target.tag in _LINES:
            if not target.focused:
                self._mouse(ActionType.CLICK, down, down.point)
            self._paste(i, down, target)

    def _opens_menu(self, i: int, down: State, up: State | None) -> bool:
        """Whether a press made no click. Its button is not logged, so it may be the right one.

        `i` is its release if it has one, because a held key repeats between the two.
        """
        _, following = next(self._after(i, "click", "mousedown", "keydown"), (0, None))
        if not following or following.kind == "click" or not self._logs_clicks:
            return False
        return not up or _ref(up.target) == _ref(down.target)

    def _on_scrollbar(self, i: int, down: State) -> bool:
        _, following = next(self._after(i, "scroll", "mousedown", "keydown"), (0, down))
        if following.kind != "scroll":
            return False
        if not down.target:  # The page's own scrollbar belongs to no element.
            return down.point[0] >= self._size[0] - _SCROLLBAR_PIXELS
        pane = following.target
        if not pane or pane.ref != down.target.ref or dom.is_text_box(pane):
            return False
        return down.point[0] >= pane.left + pane.width - _SCROLLBAR_PIXELS

    def _follows_double_click(self, down: State) -> bool:
        if not (last := self._double) or last.time < self._key_time:
            return False
        near = math.dist(last.point, down.point) <= _TEXT_SLIP_PIXELS
        return near and down.time - last.time <= _TRIPLE_CLICK_MS

    def _release(self, _: int, up: State) -> None:
        self._pointer = up  # Its press was outside the task, or in a drop-down list.

    def _click(self, _: int, click: State) -> None:
        """Most clicks repeat a release, or come from a label, a key or a script."""
        repeats = self._pointer and math.dist(self._pointer.point, click.point) <= _SLIP_PIXELS
        if not repeats and min(click.point) > 0 and click.time - self._key_time > _KEY_SCROLL_MS:
            self._mouse(ActionType.CLICK, click, click.point)
            self._pointer = click

    def _double_click(self, _: int, state: State) -> None:
        if [move.action.type for move in self._moves[-2:]] == [ActionType.CLICK] * 2:
            first = self._moves[-2]
            if math.dist((first.action.x, first.action.y), state.point) <= _SLIP_PIXELS:
                action = first.action._replace(type=ActionType.DOUBLE_CLICK)
                self._moves[-2:] = [first._replace(action=action)]
                self._double = state

    def _key(self, i: int, state: State) -> None:
        code, char_code = state.key_code, state.char_code
        if state.kind == "keypress":  # With no keydown of its own.
            code = 0 if char_code >= 32 else code
        elif code in keyboard.MODIFIERS:
            later = (s.kind for _, s in self._after(i, "keydown", "keyup") if s.key_code == code)
            self._held[code] = math.inf if next(later, "") == "keyup" else state.time + _HELD_MS
            return
        else:
            j, following = next(self._after(i, "keydown", "keypress"), (0, state))
            if following.kind == "keypress":
                self._paired.add(j)
                char_code = following.char_code
        self._key_time = state.time
        key, box = keyboard.name(code, char_code, self._modifiers(state)), state.target
        if box and box.tag == "textarea" and key.endswith("<Enter>"):
            # The crowd platform's page cancelled most of these, and the live task would not.
            if self._value_after(i, box).count("\n") > box.value.count("\n"):
                self._type(key, state)
        elif box and box.tag in _LINES and (not key or key in keyboard.PASTES):
            self._paste(i, state, box)
        elif key:
            self._type(key, state)

    def _key_up(self, _: int, state: State) -> None:
        self._held.pop(state.key_code, None)

    def _value_after(self, i: int, box: Element) -> str:
        page = self._page_after(i, "keydown", "mousedown")
        return next((element.value for element in page if element.ref == box.ref), box.value)

    def _paste(self, i: int, state: State, box: Element) -> None:
        """Types what appeared in a box: the clipboard and an input method's text are not logged."""
        head, text, tail = keyboard.edit(box.value, self._value_after(i, box))
        if len(text) > _MAX_PASTE:
            raise Dropped(Reason.TOO_LARGE, f"a paste of {len(text):,} characters")
        for at, character in enumerate(text):
            value = head + text[:at] + tail if at else box.value
            page = dom.while_typing(state.elements, box.ref, value)
            self._add_key("<Enter>" if character == "\n" else character, state, page)

    def _type(self, key: str, state: State) -> None:
        self._add_key(key, state, state.elements)

    def _add_key(self, key: str, state: State, page: dom.Elements) -> None:
        box = _ref(state.target) if len(key) == 1 or key == keyboard.BACKSPACE else 0
        self._moves.append(_Move(Action(ActionType.KEY, key=key), page, box))

    def _scroll(self, i: int, state: State) -> None:
        if i == 0 or state.time - self._key_time <= _KEY_SCROLL_MS:
            return
        previous = self._states[i - 1]
        by_page = previous.kind != "mousedown" and state.time - previous.time <= _PAGE_SCROLL_MS
        after = self._page_after(i, *POINTER_EVENTS, *KEY_EVENTS)
        pane, page = state.target or state.elements[0], state.elements
        pixels = scrolls.distance(pane, page, after)
        # The event is logged when the pane has already moved a little.
        if not by_page and (earlier := previous.find(pane.ref)):
            begun = scrolls.distance(earlier, previous.elements, page)
            page, pixels = scrolls.scrolled(pane, page, -begun), pixels + begun
        self._moves += itertools.starmap(_Move, scrolls.turns(pane, page, pixels, self._size))


def _ref(element: Element | None) -> int:
    return element.ref if element else 0


def _is_drop_down(element: Element | None) -> bool:
    return element is not None and element.tag == "select" and element.leaf


def _is_click(down: State, up: State) -> bool:
    moved, target = math.dist(down.point, up.point), down.target
    if not target or dom.is_text_box(target):
        return moved <= _TEXT_SLIP_PIXELS
    return moved <= (_SLIP_PIXELS if _ref(up.target) == target.ref else 0)
