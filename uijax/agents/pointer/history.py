"""What has happened in an episode. These features stand in for a recurrent memory."""

from __future__ import annotations

import collections
from typing import Any, NamedTuple

from uijax.environments.types import MOUSE_TYPES, Action, ActionType, Element, Observation
from uijax.features import layout

_RECENT_ACTIONS = 3
_SAME_PLACE = 4  # Points within one square of this many pixels count as the same.


class Motion(NamedTuple):
    """How an element has changed since it was first seen, and in the last step, in pixels."""

    x: float
    y: float
    width: float
    height: float
    last_x: float
    last_y: float


class History:
    """Follows one episode's observations and the actions between them.

    Attributes:
        observation: The latest one.
        repeats: How often the present page has been seen before.
        loops: How often the last action has led to the present page before. After a wait it is 0.
    """

    def __init__(self, first: Observation) -> None:
        self.observation = first
        self.repeats = 0
        self.loops = 0
        self._actions: list[Action] = []

        # These are by ref: each element as it is now, as it was a step ago, and as it first was.
        self._now = {e.ref: e for e in first.elements}
        self._before = self._now
        self._first = self._now
        self._last_aimed_at: dict[int, int] = {}  # The latest step at which the mouse went to it.
        self._changes_while_waiting: dict[int, list[int]] = collections.defaultdict(list)
        self._pressed_ref = 0

        # These count hashes: of pages, and of pages with the action that led to them.
        self._pages = collections.Counter([hash(first.elements)])
        self._transitions: collections.Counter[int] = collections.Counter()

    def __len__(self) -> int:
        return len(self._actions)

    def add(self, action: Action, observation: Observation) -> None:
        """Notes an action and what came of it. Its `ref` is not read: only an oracle has one."""
        self._actions.append(action)
        if action.type in MOUSE_TYPES:
            target = layout.under(self.observation.elements, action.x, action.y)
            if target:
                self._last_aimed_at[target.ref] = len(self)
            if action.type == ActionType.PRESS:
                self._pressed_ref = target.ref if target else 0

        self.observation = observation
        self._before = self._now
        self._now = {e.ref: e for e in observation.elements}
        self._first = self._now | self._first
        if action.type == ActionType.NOOP:
            for ref, e in self._now.items():
                if _state(self._before.get(ref, e)) != _state(e):
                    self._changes_while_waiting[ref].append(len(self))

        page = hash(observation.elements)
        place = action.x // _SAME_PLACE, action.y // _SAME_PLACE
        transition = hash((page, action.type, action.key, place))
        self.repeats = self._pages[page]
        self.loops = 0 if action.type == ActionType.NOOP else self._transitions[transition]
        self._pages[page] += 1
        self._transitions[transition] += 1

    def features(self) -> list[str]:
        """The features of the episode as a whole."""
        recent = self._actions[-_RECENT_ACTIONS:][::-1]
        clicks = sum(action.type == ActionType.CLICK for action in self._actions)
        types = [action.type.name for action in self._actions]
        shortcuts = [action.key for action in self._actions if action.key.startswith("C-")]
        return [
            f"step:{min(len(self), 24)}",
            f"clicks:{min(clicks, 8)}",
            f"repeats:{min(self.repeats, 2)}",
            f"down:{self.observation.button_down}",
            *(f"action{age}:{action.type.name}" for age, action in enumerate(recent)),
            *(f"key{age}:{action.key}" for age, action in enumerate(recent) if action.key),
            *(f"did:{name}" for name in dict.fromkeys(types + shortcuts)),
        ]

    def features_of(self, e: Element) -> list[str]:
        """The features of an element of the present page."""
        found = []
        if e.ref in self._last_aimed_at:
            found.append(f"aimed:{min(len(self) - self._last_aimed_at[e.ref], 3)}")
        if e.ref == self._pressed_ref and self.observation.button_down:
            found.append("held")
        before = self._before.get(e.ref)
        if before is None:
            found.append("new")
        elif before is not e and _state(before) != _state(e):
            found.append("changed")
        for step in self._changes_while_waiting.get(e.ref, ())[-4:]:
            found.append(f"changed-at:{step}")
        return found

    def motion(self, e: Element) -> Motion:
        """How an element of the present page has moved and grown."""
        first = self._first[e.ref]
        before = self._before.get(e.ref, e)
        return Motion(
            x=e.left - first.left,
            y=e.top - first.top,
            width=e.width - first.width,
            height=e.height - first.height,
            last_x=e.left - before.left,
            last_y=e.top - before.top,
        )


def _state(e: Element) -> tuple[Any, ...]:
    return e.text, e.value, e.classes, e.checked
