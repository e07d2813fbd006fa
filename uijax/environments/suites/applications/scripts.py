"""Scripted solutions. They find their elements in the observation, as any policy must."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from uijax.environments.types import GAVE_UP, UNSURE, Action, ActionType, Element, Episode


class Step(NamedTuple):
    """An action on the first element that fits `where`, or on none if that is empty.

    `where` has members of `Element`, such as `role` or `test_id`. It may also have:

    - `label`, which is the name or the text in any letter case, or a part of them that it `holds`.
    - `after` or `before`, the label of an element to which it is the nearest on that side.
    - `row`, the label of another element in its row, card or the like.
    - `within`, the role, test id or label of an element around it.

    `to` finds the element on which a drag ends, in the same way.
    """

    action: Action
    where: Mapping[str, str]
    to: Mapping[str, str] = {}


def _on(action: Action, label: str, where: Mapping[str, str]) -> Step:
    return Step(action, {"label": label, **where} if label else where)


def click(label: str = "", **where: str) -> Step:
    """Clicks the element."""
    return _on(Action(ActionType.CLICK_ON), label, where)


def double_click(label: str = "", **where: str) -> Step:
    """Clicks the element twice."""
    return _on(Action(ActionType.DOUBLE_CLICK_ON), label, where)


def right_click(label: str = "", **where: str) -> Step:
    """Clicks the element with the right button."""
    return _on(Action(ActionType.RIGHT_CLICK), label, where)


def hover(label: str = "", **where: str) -> Step:
    """Moves the pointer to the element."""
    return _on(Action(ActionType.HOVER), label, where)


def check(label: str = "", **where: str) -> Step:
    """Ticks the box, or turns the switch on."""
    return _on(Action(ActionType.CHECK), label, where)


def uncheck(label: str = "", **where: str) -> Step:
    """Clears the box, or turns the switch off."""
    return _on(Action(ActionType.UNCHECK), label, where)


def press(key: str, **where: str) -> Step:
    """Presses a key, such as `<Enter>` or `C-a`, on the element or else where the focus is."""
    return Step(Action(ActionType.PRESS_KEY if where else ActionType.KEY, key=key), where)


def type_text(text: str) -> Step:
    """Types where the focus is."""
    return Step(Action(ActionType.TYPE_TEXT, text=text), {})


def drag(label: str = "", *, to: Mapping[str, str], **where: str) -> Step:
    """Drags the element to the one that fits `to`."""
    return _on(Action(ActionType.DRAG), label, where)._replace(to=to)


def wait() -> Step:
    """Does nothing for a step."""
    return Step(Action(), {})


def answer(reply: str = "", **where: str) -> Step:
    """Finishes with the reply if the element is there, or without one, with what that shows."""
    return Step(Action(ActionType.FINISH, text=reply), where)


def give_up(label: str = "", **where: str) -> Step:
    """Gives up, if the element is there that shows why the goal is impossible."""
    return _on(Action(ActionType.FINISH, text=GAVE_UP), label, where)


def fill(text: str, **where: str) -> Step:
    """Replaces the text of the box."""
    return Step(Action(ActionType.FILL, text=text), where)


def select(option: str, **where: str) -> Step:
    """Chooses an option of the list."""
    return Step(Action(ActionType.SELECT, text=option), where)


class Scripted:
    """Follows the steps of each task and finishes, or gives up where an element is missing.

    A script that is meant to give up says that it is unsure instead, so that it fails then too.
    """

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
        if not step.where:
            return step.action
        elements = list(episode.observation.elements)
        target = find(elements, **step.where)
        end = find(elements, **step.to) if step.to else None
        if target is None or (step.to and end is None):
            is_meant = solution[-1].action == Action(ActionType.FINISH, text=GAVE_UP)
            return Action(ActionType.FINISH, text=UNSURE if is_meant else GAVE_UP)
        if step.action.type == ActionType.FINISH:
            shown = target.value or target.text or target.accessible_name
            return step.action._replace(text=step.action.text or shown)
        return step.action._replace(ref=target.ref, to=end.ref if end else None)


def find(
    elements: list[Element],
    after: str = "",
    before: str = "",
    row: str = "",
    within: str = "",
    **wanted: str,
) -> Element | None:
    """The first element that fits a step's `where`."""
    if within:
        around = (e for e in elements if within in (e.role, e.test_id) or _is_called(e, within))
        found = (find(_inside(e.ref, elements), after, before, row, **wanted) for e in around)
        return next(filter(None, found), None)
    if not (near := after or before or row):
        return _first(elements, **wanted)
    anchor = _first(elements, label=near)
    if anchor is None:
        return None
    if row:
        return _nearest_relative(anchor, elements, wanted)
    place = elements.index(anchor)
    return _first(elements[place + 1 :] if after else elements[:place][::-1], **wanted)


def _first(
    elements: list[Element], label: str = "", holds: str = "", **members: str
) -> Element | None:
    def fits(element: Element) -> bool:
        if label and not _is_called(element, label):
            return False
        if holds.lower() not in f"{element.accessible_name}\n{element.text}".lower():
            return False
        return all(getattr(element, member) == value for member, value in members.items())

    fitting = [element for element in elements if fits(element)]
    if label:  # A cell or a heading may have the same name as a control.
        fitting = [element for element in fitting if element.clickable] or fitting
    return fitting[0] if fitting else None


def _is_called(element: Element, label: str) -> bool:
    return label.lower() in (element.accessible_name.lower(), element.text.lower())


def _inside(ref: int, elements: list[Element]) -> list[Element]:
    """The descendants of an element. In document order, each comes after its parent."""
    refs, found = {ref}, []
    for element in elements:
        if element.parent in refs:
            refs.add(element.ref)
            found.append(element)
    return found


def _nearest_relative(
    anchor: Element, elements: list[Element], wanted: Mapping[str, str]
) -> Element | None:
    """Looks in ever larger parts of the page around the anchor, but never beyond a table's row."""
    by_ref = {element.ref: element for element in elements}
    around: Element | None = anchor
    while around is not None:
        found = _first(_inside(around.ref, elements), **wanted)
        if found or around.tag == "tr" or around.role == "row":
            return found
        around = by_ref.get(around.parent)
    return None
