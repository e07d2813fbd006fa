"""Scripted solutions. They find their elements in the observation, as any policy must."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from uijax.environments.types import GAVE_UP, Action, ActionType, Element, Episode


class Step(NamedTuple):
    """An action on the first element that fits.

    `where` has members of `Element`. It may also have a `label`, which is the name or the text in
    any letter case, and the label of an element that this is the nearest `after` or `before`.
    """

    action: Action
    where: Mapping[str, str]


def click(label: str = "", **where: str) -> Step:
    """Clicks the element."""
    return Step(Action(ActionType.CLICK_ON), {"label": label, **where} if label else where)


def fill(text: str, **where: str) -> Step:
    """Replaces the text of the box."""
    return Step(Action(ActionType.FILL, text=text), where)


def select(option: str, **where: str) -> Step:
    """Chooses an option of the list."""
    return Step(Action(ActionType.SELECT, text=option), where)


class Scripted:
    """Follows the steps of each task and finishes, or gives up where an element is missing."""

    accessibility = True
    action_set = "web"
    privileged_help = "a script for each goal"

    def __init__(self, solutions: Mapping[str, Sequence[Step]]) -> None:
        self._solutions = solutions

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self._next(episode) for episode in episodes]

    def _next(self, episode: Episode) -> Action:
        solution = self._solutions[episode.task]
        if len(episode.actions) >= len(solution):
            return Action(ActionType.FINISH)
        step = solution[len(episode.actions)]
        target = _find(list(episode.observation.elements), **step.where)
        if target is None:
            return Action(ActionType.FINISH, text=GAVE_UP)
        return step.action._replace(ref=target.ref)


def _find(
    elements: list[Element], label: str = "", after: str = "", before: str = "", **members: str
) -> Element | None:
    """The first element that fits a step's `where`."""
    if after or before:
        anchor = _find(elements, label=after or before)
        if anchor is None:
            return None
        place = elements.index(anchor)
        elements = elements[place + 1 :] if after else list(reversed(elements[:place]))

    def fits(element: Element) -> bool:
        labels = element.accessible_name.lower(), element.text.lower()
        if label and label.lower() not in labels:
            return False
        return all(getattr(element, member) == value for member, value in members.items())

    fitting = [element for element in elements if fits(element)]
    if label:  # A cell or a heading may have the same name as a control.
        fitting = [element for element in fitting if element.clickable] or fitting
    return fitting[0] if fitting else None
