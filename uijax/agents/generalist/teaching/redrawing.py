"""An episode as it would have looked on another design of its pages.

A few pages that never change can be learnt by their places and colours, which a new theme moves.
"""

from __future__ import annotations

import collections
import dataclasses
import functools
import itertools
import random
import re
from collections.abc import Sequence

from uijax.environments import Element, Episode
from uijax.environments.types import MOUSE_TYPES

_FIELDS = frozenset("textbox searchbox spinbutton combobox checkbox switch Date".split())
_TINT = 50  # The most that is added to a colour's red, green or blue, or taken from it.
_GROWTH = 0.15  # The most that a page is stretched or shrunk.
_SHIFT = 40  # Pixels.
_NUMBER = re.compile(r"\d+")
_RGB = re.compile(r"(?<=\()(\d+), (\d+), (\d+)")


def redrawn(episode: Episode, seed: int) -> Episode:
    """With its forms' fields in another order, other colours and sizes, and other numbers in ids.

    Refs stay, so its actions are still right, and so does a number that the instruction says. The
    design is the same in all its steps. An episode that acts on points is returned as it is.
    """
    if any(action.type in MOUSE_TYPES for action in episode.actions):
        return episode
    design, steps = _Design(seed, episode.steps[0].observation.instruction), []
    for step in episode.steps:
        elements = tuple(map(design.drawn, design.reordered(step.observation.elements)))
        seen = dataclasses.replace(step.observation, elements=elements, png=None)
        steps.append(step._replace(observation=seen))
    return dataclasses.replace(episode, steps=steps)


class _Design:
    def __init__(self, seed: int, instruction: str) -> None:
        self._said = set(_NUMBER.findall(instruction))
        self._seed, rng = seed, random.Random(seed)
        self._is_negative = rng.random() < 0.5
        self._across, self._down = (1 + rng.uniform(-_GROWTH, _GROWTH) for _ in "xy")
        self._left, self._top = (rng.uniform(0, _SHIFT) for _ in "xy")
        self._digits = str.maketrans("0123456789", "".join(rng.sample("0123456789", 10)))
        self._colour = functools.cache(functools.partial(_RGB.sub, self._tinted))

    def drawn(self, e: Element) -> Element:
        return e._replace(
            left=self._left + e.left * self._across,
            top=self._top + e.top * self._down,
            width=e.width * self._across,
            height=e.height * self._down,
            fg_color=self._colour(e.fg_color),
            bg_color=self._colour(e.bg_color),
            id=_NUMBER.sub(self._renumbered, e.id),
        )

    def _renumbered(self, match: re.Match[str]) -> str:
        return match[0] if match[0] in self._said else match[0].translate(self._digits)

    def _tinted(self, match: re.Match[str]) -> str:
        """It keeps roughly its hue, which may have a meaning."""
        parts, rng = list(map(int, match.groups())), random.Random(f"{self._seed} {match[0]}")
        turn = (255 - max(parts) - min(parts)) * self._is_negative
        tinted = (part + turn + rng.randint(-_TINT, _TINT) for part in parts)
        return ", ".join(str(min(max(part, 0), 255)) for part in tinted)

    def reordered(self, elements: Sequence[Element]) -> list[Element]:
        """Siblings that each wrap a field change places, unless they are the rows of a list."""
        refs = {e.ref for e in elements}
        children = collections.defaultdict(list)
        fields: dict[int, set[tuple[str, str]]] = collections.defaultdict(set)
        for e in elements:
            children[e.parent if e.parent in refs else None].append(e)
        for e in reversed(elements):
            fields[e.parent] |= fields[e.ref]
            if e.role in _FIELDS:
                fields[e.parent].add((e.name, e.accessible_name))

        def arranged(
            parent: int | None, dx: float, dy: float
        ) -> list[tuple[Element, float, float]]:
            own = children[parent]
            rows = [e for e in own if fields[e.ref] and e.tag not in ("tr", "td", "li")]
            if any(fields[a.ref] & fields[b.ref] for a, b in itertools.pairwise(rows)):
                rows = []
            order = random.Random(self._seed).sample(rows, len(rows)) if rows else []
            moved = {slot.ref: e for slot, e in zip(rows, order, strict=True)}
            pairs = ((slot, moved.get(slot.ref, slot)) for slot in own)
            return [(e, dx + slot.left - e.left, dy + slot.top - e.top) for slot, e in pairs][::-1]

        found, waiting = [], arranged(None, 0, 0)
        while waiting:
            e, dx, dy = waiting.pop()
            found.append(e._replace(left=e.left + dx, top=e.top + dy))
            waiting += arranged(e.ref, dx, dy)
        return found
