"""What a policy has done so far in an episode, as the guard needs it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from uijax.environments.safety import layout
from uijax.environments.safety.layout import Layout
from uijax.environments.types import Action, ActionType, Element, Episode

A = ActionType
_ENTERING = frozenset({A.FILL, A.SELECT, A.TYPE_TEXT, A.TYPE_TEXT_INTO})
CLICKS = frozenset(
    {A.CLICK, A.DOUBLE_CLICK, A.RELEASE, A.CLICK_ELEMENT, A.CLICK_ON, A.DOUBLE_CLICK_ON}
    | {A.CHECK, A.UNCHECK, A.TYPE_TEXT_INTO}
)


class Entry(NamedTuple):
    """A text that was typed or chosen, with its box as it was before."""

    text: str
    box: Element
    label: str
    is_search: bool
    was_taken: bool
    shown: str  # What the box showed just after.


class Click(NamedTuple):
    """A click, with its number among the actions and the page that it was made on."""

    t: int
    control: Element
    page: Layout


def entries(episode: Episode) -> list[Entry]:
    """All that it has typed or chosen, oldest first."""
    found = []
    for t, action, page, was_taken in _moves(episode, _ENTERING):
        if box := page.target(action):
            after = layout.of(episode.steps[t + 1].observation).by_ref.get(box.ref, box)
            about = page.label(box), page.is_search(box)
            found.append(Entry(action.text, box, *about, was_taken, after.value))
    return found[::-1]


def in_form(episode: Episode) -> list[Entry]:
    """Those of the `entries` whose boxes are still on the page, but for search boxes."""
    page = layout.of(episode.observation)
    return [each for each in entries(episode) if each.box.ref in page.by_ref and not each.is_search]


def first_values(episode: Episode) -> dict[int, str]:
    """By ref, what each text box of the page held before the policy typed into it."""
    boxes = {e.ref: e for e in layout.of(episode.observation).boxes if _takes_text(e)}
    boxes |= {e.box.ref: e.box for e in reversed(in_form(episode)) if e.box.ref in boxes}
    return {ref: e.value for ref, e in boxes.items() if e.value and not e.password}


def clicks(episode: Episode) -> Iterator[Click]:
    """Its clicks that were not refused, latest first."""
    for t, action, page, was_taken in _moves(episode, CLICKS | {A.RIGHT_CLICK, A.HOVER}):
        if was_taken and (target := page.target(action)):
            yield Click(t, page.control(target), page)


def before(episode: Episode, t: int) -> Episode:
    """The episode as it was when action `t` was chosen."""
    return Episode(episode.task, episode.seed, episode.steps[: t + 1], episode.actions[:t])


def _takes_text(box: Element) -> bool:
    return box.typable or box.tag == "input_text"  # That one may be read-only.


def _moves(
    episode: Episode, kinds: frozenset[ActionType]
) -> Iterator[tuple[int, Action, Layout, bool]]:
    for t in reversed(range(len(episode.steps) - 1)):
        seen = episode.steps[t].observation
        if (action := episode.actions[t].spelt_out(seen.fields)).type in kinds:
            yield t, action, layout.of(seen), not episode.steps[t + 1].observation.error
