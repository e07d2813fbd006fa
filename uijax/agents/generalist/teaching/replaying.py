"""Plays a recording again with other values, finding each element anew."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from uijax.agents.generalist.nodes import Node, Page
from uijax.environments import Action, ActionType, Element, Episode, Observation
from uijax.environments.tasks.templates import Values
from uijax.environments.types import GAVE_UP

_FAR = 12  # Levels of the tree.
_ROW = 4  # Within so many levels, a value is taken to say which element is meant.


class Target(NamedTuple):
    """An element as it was recorded."""

    node: Node
    distances: Mapping[str, int]  # By a value's key, the levels up to an element that holds it.


class Step(NamedTuple):
    """One action, with what it was on."""

    action: Action
    targets: Mapping[str, Target]  # By the member of the action that holds the ref.
    state: int  # Equal for steps whose pages look the same.


class Recording(NamedTuple):
    """The steps of an episode, up to its `FINISH`, and the values that it had."""

    steps: Sequence[Step]
    values: Values

    @classmethod
    def of(cls, episode: Episode, values: Values) -> Recording:
        """From an episode of whole-element actions. Those that were refused are left out."""
        steps = []
        for now, action, after in zip(
            episode.steps, episode.actions, episode.steps[1:], strict=False
        ):
            if after.ignored or action.type in (ActionType.FINISH, ActionType.INVALID):
                continue
            seen, targets = now.observation, {}
            page, distances = Page(seen.elements), _distances(seen, values)
            for member in ("ref", "to"):
                if found := page.nodes_of(getattr(action, member) or 0):
                    node = page.nodes[found[0]]
                    targets[member] = Target(node, distances(node.element))
            looks = [(n.name, n.value, n.element.checked, n.element.expanded) for n in page.nodes]
            steps.append(Step(action, targets, hash((seen.url, *looks))))
        return cls(steps, values)

    def action(self, episode: Episode, values: Values, by_rows: bool = True) -> Action:
        """The next action of a replay with these values. It gives up where nothing fits.

        With `by_rows` it looks for an element near the value that the recorded one was near.
        Without, it is a plain replay, which swaps values only in names and in what is typed.
        """
        if len(episode.actions) >= len(self.steps):
            return Action(ActionType.FINISH)
        step, seen = self.steps[len(episode.actions)], episode.observation
        swap, nodes = _swapping(self.values, values), Page(seen.elements).nodes
        distances = _distances(seen, values if by_rows else {})
        action = step.action._replace(text=swap(step.action.text))
        for member, target in step.targets.items():
            scored = [
                (_likeness(target, node, swap, distances), -i)
                for i, node in enumerate(nodes)
                if node.element.tag == target.node.element.tag
            ]
            score, place = max(scored, default=(0, 0))
            if score <= 0:
                return Action(ActionType.FINISH, text=GAVE_UP)
            ref = nodes[-place].element.ref
            action = action._replace(ref=ref) if member == "ref" else action._replace(to=ref)
        return action

    def opening_lists(self, instruction: str) -> Recording:
        """It with a click on each list before a choice that the instruction does not spell out.

        The policy cannot copy such an option, and must see it to click it.
        """
        steps: list[Step] = []
        for step in self.steps:
            target, option = step.targets.get("ref"), step.action.text
            is_choice = target and target.node.element.choices and option
            is_open = steps and steps[-1].action == Action(ActionType.CLICK_ON, ref=step.action.ref)
            if is_choice and not is_open and option.lower() not in instruction.lower():
                steps.append(step._replace(action=Action(ActionType.CLICK_ON, ref=step.action.ref)))
            steps.append(step)
        return self._replace(steps=steps)

    def shorter(self) -> list[Recording]:
        """It without each of its loops, longest first, and then without each single step.

        A page that looks the same may stand for other data, so only a replay can tell which work.
        """
        states = [step.state for step in self.steps]
        ends = {state: t for t, state in enumerate(states)}
        loops = [(t, ends[state]) for t, state in enumerate(states) if ends[state] > t + 1]
        cuts = sorted(loops, key=lambda cut: cut[0] - cut[1])
        cuts += [(t, t + 1) for t in reversed(range(len(states)))]
        return [self._replace(steps=[*self.steps[:a], *self.steps[b:]]) for a, b in cuts]


def _likeness(
    target: Target,
    node: Node,
    swap: Callable[[str], str],
    distances: Callable[[Element], Mapping[str, int]],
) -> float:
    """Above 0 if the node could be the target."""
    old, new = target.node, node.element
    near = {
        key: far for key, far in distances(new).items() if target.distances.get(key, _FAR) < _ROW
    }
    in_row = sum(far <= target.distances[key] for key, far in near.items())
    evidence = (
        4 * (swap(old.name) == node.name)
        + 2 * bool(new.name and new.name == old.element.name)
        + bool(new.id and new.id == old.element.id)
        + 5 * in_row * (old.kind == node.kind or old.element.classes == new.classes)
    )
    hints = (
        swap(old.before) == node.before,
        swap(old.heading) == node.heading,
        old.element.classes == new.classes,
        old.kind == node.kind,
        _shape(old.element.href) == _shape(new.href),
        old.element.covered or not new.covered,
    )
    return evidence and evidence + sum(hints) / 4 + 0.2 / (1 + abs(old.rank - node.rank))


def _shape(address: str) -> str:
    return re.sub(r"\d+", "0", address)


def _word(value: str) -> str:
    return rf"(?<!\w){re.escape(value)}(?!\w)"


def _swapping(old: Values, new: Values) -> Callable[[str], str]:
    """What replaces each old value in a text with the new one of its key."""
    keys = sorted((key for key in old if old[key] and key in new), key=lambda key: -len(old[key]))
    if not keys:
        return str
    pattern = re.compile("|".join(f"({_word(old[key])})" for key in keys), re.IGNORECASE)

    def swapped(match: re.Match[str]) -> str:
        key = keys[(match.lastindex or 1) - 1]
        changes = (str, str.lower, str.upper, str.capitalize, str.title)
        return next((each for each in changes if each(old[key]) == match[0]), str)(new[key])

    return lambda text: pattern.sub(swapped, text)


def _distances(seen: Observation, values: Values) -> Callable[[Element], dict[str, int]]:
    """For an element, by each value's key, the levels up to an element that shows the value."""
    parents = {e.ref: e.parent for e in seen.elements}

    def upwards(ref: int) -> list[int]:
        path = []
        while ref in parents:
            path.append(ref)
            ref = parents[ref]
        return path

    holders = {}
    for key, value in values.items():
        shown = re.compile(_word(value), re.IGNORECASE)
        holders[key] = {
            ref for e in seen.elements if shown.search(e.text) for ref in upwards(e.ref)
        }

    def distances(element: Element) -> dict[str, int]:
        path = upwards(element.ref)[:_FAR]
        return {
            key: next((level for level, ref in enumerate(path) if ref in refs), _FAR)
            for key, refs in holders.items()
        }

    return distances
