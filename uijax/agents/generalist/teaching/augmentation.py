"""Data augmentation: an episode as it would have looked on another design of its pages.

A few pages that never change can be learnt by their places and colours, which a new theme moves.
"""

from __future__ import annotations

import collections
import dataclasses
import functools
import itertools
import random
import re
import string
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from uijax.environments import Element, Episode
from uijax.environments.types import MOUSE_TYPES

_FIELD_ROLES = frozenset("textbox searchbox spinbutton combobox checkbox switch Date".split())
_LIST_TAGS = frozenset({"tr", "td", "li"})
_MAX_TINT = 50  # The most that is added to a colour's red, green or blue, or taken from it.
_MAX_STRETCH = 0.15  # The most that a page is stretched or shrunk.
_MAX_SHIFT = 40  # Pixels.
_NUMBER = re.compile(r"\d+")
_RGB = re.compile(r"(?<=\()(\d+), (\d+), (\d+)")

_FormFields = set[tuple[str, str]]  # Each by its `name` and its accessible name.


def augmented(episode: Episode, seed: int) -> Episode:
    """The episode with its forms' fields in another order, and other colours, sizes and ids.

    Refs stay, so its actions are still right. The design is the same in all its steps. An episode
    that acts on points is returned as it is.
    """
    if any(action.type in MOUSE_TYPES for action in episode.actions):
        return episode
    theme = _Theme(seed, episode.steps[0].observation.instruction)
    steps = []
    for step in episode.steps:
        elements = tuple(map(theme.apply, _with_fields_shuffled(step.observation.elements, seed)))
        observation = dataclasses.replace(step.observation, elements=elements, png=None)
        steps.append(step._replace(observation=observation))
    return dataclasses.replace(episode, steps=steps)


class _Theme:
    """A random change of places, sizes, colours and the numbers in ids."""

    def __init__(self, seed: int, instruction: str) -> None:
        rng = random.Random(seed)
        self._seed = seed
        self._is_inverted = rng.random() < 0.5  # As a dark theme is.
        self._x_scale = 1 + rng.uniform(-_MAX_STRETCH, _MAX_STRETCH)
        self._y_scale = 1 + rng.uniform(-_MAX_STRETCH, _MAX_STRETCH)
        self._x_shift = rng.uniform(0, _MAX_SHIFT)
        self._y_shift = rng.uniform(0, _MAX_SHIFT)
        self._digits = str.maketrans(string.digits, "".join(rng.sample(string.digits, 10)))
        self._instructions_numbers = set(_NUMBER.findall(instruction))
        self._recoloured = functools.cache(functools.partial(_RGB.sub, self._tinted))

    def apply(self, e: Element) -> Element:
        return e._replace(
            left=self._x_shift + e.left * self._x_scale,
            top=self._y_shift + e.top * self._y_scale,
            width=e.width * self._x_scale,
            height=e.height * self._y_scale,
            fg_color=self._recoloured(e.fg_color),
            bg_color=self._recoloured(e.bg_color),
            id=_NUMBER.sub(self._renumbered, e.id),
        )

    def _renumbered(self, match: re.Match[str]) -> str:
        """A number that the instruction has may say which element is meant, so it stays."""
        number = match[0]
        return number if number in self._instructions_numbers else number.translate(self._digits)

    def _tinted(self, match: re.Match[str]) -> str:
        """A colour keeps roughly its hue, which may have a meaning."""
        channels = [int(channel) for channel in match.groups()]
        rng = random.Random(f"{self._seed} {match[0]}")
        lightening = 255 - max(channels) - min(channels) if self._is_inverted else 0
        tinted = (each + lightening + rng.randint(-_MAX_TINT, _MAX_TINT) for each in channels)
        return ", ".join(str(min(max(channel, 0), 255)) for channel in tinted)


class _Moved(NamedTuple):
    """An element, and how far it and all that it holds are moved."""

    element: Element
    dx: float
    dy: float


def _with_fields_shuffled(elements: Sequence[Element], seed: int) -> list[Element]:
    """The page in a new document order, in which siblings that wrap fields have changed places."""
    refs = {e.ref for e in elements}
    children = collections.defaultdict(list)
    for e in elements:
        children[e.parent if e.parent in refs else None].append(e)
    fields_inside: dict[int, _FormFields] = collections.defaultdict(set)
    for e in reversed(elements):
        fields_inside[e.parent] |= fields_inside[e.ref]
        if e.role in _FIELD_ROLES:
            fields_inside[e.parent].add((e.name, e.accessible_name))

    def moved_children(parent: int | None, dx: float, dy: float) -> list[_Moved]:
        siblings = children[parent]
        successors = _shuffled_wrappers(siblings, fields_inside, seed)
        moved = []
        for old in siblings:
            new = successors.get(old.ref, old)
            moved.append(_Moved(new, dx + old.left - new.left, dy + old.top - new.top))
        return moved

    # A stack in place of recursion, as a page may be deeper than Python's limit.
    ordered = []
    stack = moved_children(None, 0, 0)[::-1]
    while stack:
        e, dx, dy = stack.pop()
        ordered.append(e._replace(left=e.left + dx, top=e.top + dy))
        stack += reversed(moved_children(e.ref, dx, dy))
    return ordered


def _shuffled_wrappers(
    siblings: Sequence[Element], fields_inside: Mapping[int, _FormFields], seed: int
) -> dict[int, Element]:
    """By the ref of each sibling that wraps a field, the one that takes its place.

    Neighbours that hold the same field are the rows of a list, whose order has a meaning.
    """
    wrappers = [e for e in siblings if fields_inside[e.ref] and e.tag not in _LIST_TAGS]
    neighbours = itertools.pairwise(fields_inside[e.ref] for e in wrappers)
    if not wrappers or any(first & second for first, second in neighbours):
        return {}
    shuffled = random.Random(seed).sample(wrappers, len(wrappers))
    return {old.ref: new for old, new in zip(wrappers, shuffled, strict=True)}
