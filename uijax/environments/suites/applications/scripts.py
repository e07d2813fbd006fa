"""Scripted solutions. They find their elements in the observation, as any policy must."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from uijax.environments import Action, ActionType, Element, Episode
from uijax.environments.types import GAVE_UP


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
        if not (left := self._solutions[episode.task][len(episode.actions) :]):
            return Action(ActionType.FINISH)
        if target := _find(list(episode.observation.elements), **left[0].where):
            return left[0].action._replace(ref=target.ref)
        return Action(ActionType.FINISH, text=GAVE_UP)


def _find(
    elements: list[Element], label: str = "", after: str = "", before: str = "", **members: str
) -> Element | None:
    if anchor := after or before:
        if not (found := _find(elements, anchor)):
            return None
        place = elements.index(found)
        elements = elements[place + 1 :] if after else elements[:place][::-1]
    fitting = [
        e
        for e in elements
        if not label or label.lower() in (e.accessible_name.lower(), e.text.lower())
        if all(getattr(e, member) == value for member, value in members.items())
    ]
    # A cell or a heading may have the same name as a control.
    return next((e for e in fitting if e.clickable or not label), next(iter(fitting), None))
