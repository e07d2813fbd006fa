"""Recordings: episodes that can be played back with other values, finding each element anew."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from uijax.agents.generalist.nodes import Node, PageNodes
from uijax.environments import Action, ActionType, Element, Episode, Observation
from uijax.environments.tasks.templates import Values
from uijax.environments.types import GAVE_UP

_MAX_LEVELS = 12  # Of the tree, that are searched upwards for a value.
_ROW_LEVELS = 4  # A value that is fewer levels up than this says which element is meant.
_CASE_CHANGES = (str, str.lower, str.upper, str.capitalize, str.title)


class RecordedTarget(NamedTuple):
    """An element as it was recorded."""

    node: Node
    levels_to_values: Mapping[str, int]  # As `_ValueFinder.levels` gave them.


class RecordedStep(NamedTuple):
    """One action, with what it was on."""

    action: Action
    target: RecordedTarget | None  # The element of `action.ref`.
    drag_end: RecordedTarget | None  # The element of `action.to`.
    fingerprint: int  # Equal for steps whose pages look the same.


class Recording(NamedTuple):
    """The steps of an episode, up to its `FINISH`, and the values that it had."""

    steps: Sequence[RecordedStep]
    values: Values

    @classmethod
    def of(cls, episode: Episode, values: Values) -> Recording:
        """Records an episode of whole-element actions. Those that were refused are left out."""
        steps = []
        transitions = zip(episode.steps, episode.actions, episode.steps[1:], strict=False)
        for before, action, after in transitions:
            if not after.ignored and action.type not in (ActionType.FINISH, ActionType.INVALID):
                steps.append(_record_step(before.observation, action, values))
        return cls(steps, values)

    def action(self, episode: Episode, values: Values, by_rows: bool = True) -> Action:
        """The next action of a playback with these values. It gives up where nothing fits.

        With `by_rows` it looks for an element near the value that the recorded one was near.
        Without, it swaps the values only in elements' names and in what is typed.
        """
        if len(episode.actions) >= len(self.steps):
            return Action(ActionType.FINISH)
        step = self.steps[len(episode.actions)]
        swap = _value_swapper(self.values, values)
        nodes = PageNodes(episode.observation.elements).nodes
        finder = _ValueFinder(episode.observation, values if by_rows else {})
        action = step.action._replace(text=swap(step.action.text))
        if step.target:
            element = _find(step.target, nodes, swap, finder)
            if not element:
                return Action(ActionType.FINISH, text=GAVE_UP)
            action = action._replace(ref=element.ref)
        if step.drag_end:
            element = _find(step.drag_end, nodes, swap, finder)
            if not element:
                return Action(ActionType.FINISH, text=GAVE_UP)
            action = action._replace(to=element.ref)
        return action

    def opening_lists(self, instruction: str) -> Recording:
        """It with a click on each list before a choice that the instruction does not spell out.

        The policy cannot copy such an option, and must see it to click it.
        """
        steps: list[RecordedStep] = []
        for step in self.steps:
            option = step.action.text
            click = Action(ActionType.CLICK_ON, ref=step.action.ref)
            is_choice = step.target and step.target.node.element.choices and option
            is_open = steps and steps[-1].action == click
            if is_choice and not is_open and option.lower() not in instruction.lower():
                steps.append(step._replace(action=click))
            steps.append(step)
        return self._replace(steps=steps)

    def shorter(self) -> list[Recording]:
        """It without each of its loops, the longest first, and then without each single step.

        A page that looks the same may stand for other data, so only a playback can tell which work.
        """
        last_visits = {step.fingerprint: t for t, step in enumerate(self.steps)}
        returns = [range(t, last_visits[step.fingerprint]) for t, step in enumerate(self.steps)]
        cuts = sorted((loop for loop in returns if len(loop) > 1), key=len, reverse=True)
        cuts += [range(t, t + 1) for t in reversed(range(len(self.steps)))]
        return [
            self._replace(steps=[*self.steps[: cut.start], *self.steps[cut.stop :]]) for cut in cuts
        ]


class _ValueFinder:
    """Tells how near an element of a page is to each of some values."""

    def __init__(self, observation: Observation, values: Values) -> None:
        self._parents = {e.ref: e.parent for e in observation.elements}
        self._holders: dict[str, set[int]] = {}  # By key, the elements that show or hold its value.
        for key, value in values.items():
            pattern = re.compile(_whole_words(value), re.IGNORECASE)
            showing = [e for e in observation.elements if pattern.search(e.text)]
            self._holders[key] = {ref for e in showing for ref in self._path_to_root(e.ref)}

    def levels(self, element: Element) -> dict[str, int]:
        """By each value's key, the levels up to an element that holds it, or `_MAX_LEVELS`."""
        path = self._path_to_root(element.ref)[:_MAX_LEVELS]
        return {
            key: next((level for level, ref in enumerate(path) if ref in holders), _MAX_LEVELS)
            for key, holders in self._holders.items()
        }

    def _path_to_root(self, ref: int) -> list[int]:
        path = []
        while ref in self._parents:
            path.append(ref)
            ref = self._parents[ref]
        return path


def _record_step(observation: Observation, action: Action, values: Values) -> RecordedStep:
    page = PageNodes(observation.elements)
    finder = _ValueFinder(observation, values)

    def recorded(ref: int) -> RecordedTarget | None:
        rows = page.rows_of(ref)
        if not rows:
            return None
        node = page.node_at(rows[0])
        return RecordedTarget(node, finder.levels(node.element))

    looks = [(n.name, n.value, n.element.checked, n.element.expanded) for n in page.nodes]
    return RecordedStep(
        action=action,
        target=recorded(action.ref),
        drag_end=recorded(action.to or 0),
        fingerprint=hash((observation.url, *looks)),
    )


def _find(
    target: RecordedTarget,
    nodes: Sequence[Node],
    swap: Callable[[str], str],
    finder: _ValueFinder,
) -> Element | None:
    """The element that is most like the recorded one, or the first of several that are."""
    best = None
    best_score = 0.0
    for node in nodes:
        if node.element.tag == target.node.element.tag:
            score = _similarity(target, node, swap, finder)
            if score > best_score:
                best = node.element
                best_score = score
    return best


def _similarity(
    target: RecordedTarget, new: Node, swap: Callable[[str], str], finder: _ValueFinder
) -> float:
    """It is above 0 if the node could be the target. Weaker hints then only break ties."""
    old = target.node
    values_in_row = 0
    for key, levels in finder.levels(new.element).items():
        recorded_levels = target.levels_to_values.get(key, _MAX_LEVELS)
        if levels <= recorded_levels < _ROW_LEVELS:
            values_in_row += 1
    has_same_classes = old.element.classes == new.element.classes

    evidence = 0
    if swap(old.name) == new.name:
        evidence += 4
    if new.element.name and new.element.name == old.element.name:
        evidence += 2
    if new.element.id and new.element.id == old.element.id:
        evidence += 1
    if old.series == new.series or has_same_classes:
        evidence += 5 * values_in_row
    if not evidence:
        return 0.0

    hints = (
        swap(old.before) == new.before,
        swap(old.heading) == new.heading,
        has_same_classes,
        old.series == new.series,
        _without_numbers(old.element.href) == _without_numbers(new.element.href),
        old.element.covered or not new.element.covered,
    )
    return evidence + sum(hints) / 4 + 0.2 / (1 + abs(old.rank - new.rank))


def _without_numbers(address: str) -> str:
    return re.sub(r"\d+", "0", address)


def _whole_words(value: str) -> str:
    """A pattern for the value where it is no part of a longer word."""
    return rf"(?<!\w){re.escape(value)}(?!\w)"


def _value_swapper(old: Values, new: Values) -> Callable[[str], str]:
    """A function that replaces each old value in a text with the new one, in the same case."""
    keys = [key for key in old if old[key] and key in new]
    if not keys:
        return lambda text: text
    keys.sort(key=lambda key: len(old[key]), reverse=True)  # One value may hold another.
    pattern = re.compile("|".join(f"({_whole_words(old[key])})" for key in keys), re.IGNORECASE)

    def swapped(match: re.Match[str]) -> str:
        assert match.lastindex
        key = keys[match.lastindex - 1]
        for change_case in _CASE_CHANGES:
            if change_case(old[key]) == match[0]:
                return change_case(new[key])
        return new[key]

    return lambda text: pattern.sub(swapped, text)
