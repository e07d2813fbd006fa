"""What has happened in an episode, which stands in for a recurrent memory."""

from __future__ import annotations

import collections
from typing import Any

from uijax.environments.types import MOUSE_TYPES, Action, ActionType, Element, Observation
from uijax.features import layout

_RECENT = 3  # Actions.


class History:
    """Follows one episode's observations and the actions between them.

    Attributes:
        repeats: How often the present page has been seen before.
        stuck: How often the same action has already led to it, unless that was a wait.
    """

    def __init__(self, first: Observation) -> None:
        self.observation, self.repeats, self.stuck = first, 0, 0
        self._actions: list[Action] = []
        self._first = self._before = self._now = {e.ref: e for e in first.elements}
        self._aimed: dict[int, int] = {}  # The latest step at which the mouse went to each ref.
        self._unprompted: dict[int, list[int]] = collections.defaultdict(list)
        self._held = 0
        self._pages: collections.Counter[int] = collections.Counter([hash(first.elements)])

    def __len__(self) -> int:
        return len(self._actions)

    def add(self, action: Action, observation: Observation) -> None:
        """Notes an action and what came of it. Its `ref` is not read: only an oracle has one."""
        self._actions.append(action)
        if action.type in MOUSE_TYPES:
            if aimed := layout.under(self.observation.elements, action.x, action.y):
                self._aimed[aimed.ref] = len(self)
            if action.type == ActionType.PRESS:
                self._held = aimed.ref if aimed else 0
        self._before, self._now = self._now, {e.ref: e for e in observation.elements}
        self._first = self._now | self._first
        if action.type == ActionType.NOOP:
            for ref, e in self._now.items():
                if _state(self._before.get(ref, e)) != _state(e):
                    self._unprompted[ref].append(len(self))
        page = hash(observation.elements)
        self.observation, self.repeats = observation, self._pages[page]
        way = hash((page, action.type, action.key, action.x // 4, action.y // 4))
        self.stuck = self._pages[way] if action.type != ActionType.NOOP else 0
        self._pages.update((page, way))

    def features(self) -> list[str]:
        """Of the episode as a whole."""
        recent = self._actions[: -_RECENT - 1 : -1]
        clicks = sum(action.type == ActionType.CLICK for action in self._actions)
        found = [f"step:{min(len(self), 24)}", f"clicks:{min(clicks, 8)}"]
        found += [f"repeats:{min(self.repeats, 2)}", f"down:{self.observation.button_down}"]
        found += [f"action{age}:{action.type.name}" for age, action in enumerate(recent)]
        found += [f"key{age}:{action.key}" for age, action in enumerate(recent) if action.key]
        found += {f"did:{action.type.name}": 0 for action in self._actions}
        return found + list({f"did:{a.key}": 0 for a in self._actions if a.key.startswith("C-")})

    def features_of(self, e: Element) -> list[str]:
        """Of an element of the present page."""
        found = []
        if e.ref in self._aimed:
            found.append(f"aimed:{min(len(self) - self._aimed[e.ref], 3)}")
        if e.ref == self._held and self.observation.button_down:
            found.append("held")
        if (before := self._before.get(e.ref)) is None:
            found.append("new")
        elif before is not e and _state(before) != _state(e):
            found.append("changed")
        return found + [f"changed-at:{step}" for step in self._unprompted.get(e.ref, ())[-4:]]

    def motion(self, e: Element) -> tuple[float, ...]:
        """Its change of place and size since it was first seen, and of place in the last step."""
        first, before = self._first[e.ref], self._before.get(e.ref, e)
        grown = e.width - first.width, e.height - first.height
        return (
            e.left - first.left,
            e.top - first.top,
            *grown,
            e.left - before.left,
            e.top - before.top,
        )


def _state(e: Element) -> tuple[Any, ...]:
    return e.text, e.value, e.classes, e.checked
