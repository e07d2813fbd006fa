"""A recording's JSON, checked and read as a task, an instruction and events."""

from __future__ import annotations

import dataclasses
import functools
from pathlib import PurePosixPath
from typing import Any

from uijax.data.importers.miniwob import dom
from uijax.data.importers.miniwob.reasons import Dropped, Reason
from uijax.environments import tasks
from uijax.environments.types import Element, Fields

MAX_STATES = 20_000
POINTER_EVENTS = ("mousedown", "mouseup", "click", "dblclick")
KEY_EVENTS = ("keydown", "keypress", "keyup")


@dataclasses.dataclass
class State:
    """One event, and the page at that moment. The page is read only when it is asked for."""

    tree: dom.Node
    width: int  # The screen's.
    time: float
    kind: str = ""  # The event's type. The first state has none.
    handled: bool = False  # Logged after the page's handlers, so for the second time.
    point: tuple[float, float] = (0, 0)
    key_code: int = 0
    char_code: int = 0

    @functools.cached_property
    def _page(self) -> tuple[dom.Elements, int]:
        return dom.flatten(self.tree, self.width)

    @property
    def elements(self) -> dom.Elements:
        """The page."""
        return self._page[0]

    @property
    def target(self) -> Element | None:
        """The element that the event was sent to, if the page shows it."""
        return self.find(self._page[1])

    def find(self, ref: int) -> Element | None:
        """The element with this ref, if the page shows it."""
        return next((element for element in self.elements if element.ref == ref), None)


@dataclasses.dataclass
class Recording:
    """What one person did in one episode.

    Attributes:
        states: Those logged until the episode ended. The recorder runs half a second longer.
        last_page: The last DOM of all, with the refs that its elements had during the episode.
    """

    task: tasks.Task
    instruction: str
    page_fields: Fields | None
    reward: float
    states: list[State]
    last_page: dom.Elements

    @property
    def successful(self) -> bool:
        """Whether the reward reaches the task's threshold."""
        return self.reward >= self.task.success_threshold

    def fields(self, allow_answer: bool) -> Fields:
        """The fields that the live task would give."""
        try:
            return self.task.fields(self.instruction, self.page_fields, allow_answer)
        except (ValueError, AttributeError, IndexError, AssertionError, RecursionError):
            raise Dropped(Reason.UNKNOWN_INSTRUCTION, self.instruction) from None


def parse(content: Any, path: PurePosixPath) -> Recording:
    """The recording in a file's JSON. Raises `Dropped` if there is none, or it has no event."""
    get = dom.typed(content, dict, "the file").get
    instruction = dom.text(get("utterance"), "utterance")
    reward = dom.number(get("rawReward"), "rawReward")
    if abs(reward) > 1.001:
        raise Dropped(Reason.MALFORMED, f"rawReward is {reward}")
    fields = None
    if get("fields") is not None:
        pairs = dom.typed(get("fields"), dict, "fields").items()
        fields = tuple((dom.text(key, "a field"), dom.text(v, "a field")) for key, v in pairs)
    logged = dom.typed(get("states"), list, "states")
    if len(logged) > MAX_STATES:
        raise Dropped(Reason.TOO_LARGE, f"over {MAX_STATES:,} states")
    task = _task(path, dom.text(get("taskName") or "", "taskName"))
    states = [_state(state, task.size[0], first=i == 0) for i, state in enumerate(logged)]
    if not any(state.kind for state in states):
        raise Dropped(Reason.EMPTY)

    # The page gives every element a new ref when the episode ends.
    last_page, root = states[-1].elements, states[0].elements[0].ref
    if last_page[0].ref != root:
        while states[-1].elements[0].ref != root:
            states.pop()
        last_page = dom.with_refs_of(states[-1].elements, last_page)
    return Recording(task, instruction, fields, reward, states, last_page)


@functools.cache
def _known_tasks() -> dict[str, tasks.Task]:
    known = {name.lower(): task for name, task in tasks.builtin_tasks().items()}
    alaska = known["other-alaska-auto"] = known["flight.alaska-auto"]
    known["flight.alaska-auto-medium"] = dataclasses.replace(alaska, name=f"{alaska.name}-medium")
    return known


def _task(path: PurePosixPath, stated: str) -> tasks.Task:
    # The folder comes first, because `taskName` is absent or wrong in some public recordings.
    for name in (path.parent.name, stated, path.name.partition("_")[0]):
        if task := _known_tasks().get(name.lower()):
            return task
    raise Dropped(Reason.UNKNOWN_TASK, stated or path.parent.name)


def _state(logged: Any, width: int, first: bool) -> State:
    get = dom.typed(logged, dict, "a state").get
    state = State(dom.typed(get("dom"), dict, "dom"), width, dom.number(get("time"), "time"))
    if first and get("action") is None:
        return state
    get = dom.typed(get("action"), dict, "action").get
    state.kind, timing = get("type"), dom.whole(get("timing"), "timing")
    if state.kind not in (*POINTER_EVENTS, *KEY_EVENTS, "scroll") or timing not in (1, 2, 3):
        raise Dropped(Reason.MALFORMED, f"unknown event {state.kind!r} with timing {timing}")
    state.handled = timing == 3
    if state.kind in POINTER_EVENTS:  # Boxes are relative to the viewport, as `cx` and `cy` are.
        x, y = get("cx", get("x")), get("cy", get("y"))
        state.point = dom.number(x, "x"), dom.number(y, "y")
    elif state.kind in KEY_EVENTS:
        state.key_code = dom.whole(get("keyCode"), "keyCode")
        state.char_code = dom.whole(get("charCode"), "charCode")
        if not 0 <= state.char_code <= 0x10FFFF:
            raise Dropped(Reason.MALFORMED, "charCode names no character")
    return state
