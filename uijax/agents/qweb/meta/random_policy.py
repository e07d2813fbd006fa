"""RRND, the rule-based random policy, whose last page is a goal."""

from __future__ import annotations

import dataclasses
import random
from collections.abc import Sequence

from uijax.agents.qweb.meta import knowledge
from uijax.environments import Action, ActionType, Element, Episode, Outcome, TimeStep
from uijax.features.per_episode import PerEpisode

_CLICKABLE = frozenset({"a", "button", "select", "option"})
_MAX_STEPS = 300

Name = tuple[str, str, str, str]  # What tells a control from episode to episode.


@dataclasses.dataclass
class _Walk:
    rng: random.Random
    visited: set[int] = dataclasses.field(default_factory=set)
    next: Action | None = None


class RandomFiller:
    """Visits each element once, in a random order. It sees only the observation.

    It clicks links, buttons and tick boxes, and one member of each group of radio buttons or
    options. Then it types an entry of the knowledge source into each box that is still empty.
    Play it with its `wrap_step`, which ends the episode as a success once no element is left.

    Attributes:
        endings: The controls that have ended an episode, which it leaves alone from then on.
    """

    def __init__(self, lists: knowledge.Knowledge) -> None:
        self.endings: set[Name] = set()
        self._lists = lists
        self._walks = PerEpisode(lambda episode: _Walk(random.Random(episode.seed)))

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self._walks[episode].next or Action() for episode in episodes]

    def wrap_step(self, episode: Episode) -> TimeStep:
        """The latest step, as a success if the page is finished and a failure if it has ended."""
        step, walk = episode.steps[-1], self._walks[episode]
        if step.done:
            if step.outcome != Outcome.TIMEOUT and episode.actions:
                before, ref = episode.steps[-2].observation.elements, episode.actions[-1].ref
                self.endings.update(_name(e) for e in before if e.ref == ref)
            return step.judged(False)
        walk.next = self._choose(step.observation.elements, walk)
        return step if walk.next and len(episode.actions) < _MAX_STEPS else step.judged(True)

    def _choose(self, elements: Sequence[Element], walk: _Walk) -> Action | None:
        left = [e for e in elements if e.ref not in walk.visited and not e.disabled]
        left = [e for e in left if _name(e) not in self.endings]
        clickable = [
            e for e in left if e.tag in _CLICKABLE or (e.tag.startswith("input_") and not e.typable)
        ]
        # An open list closes at the next click elsewhere.
        if choices := [e for e in clickable if e.tag == "option"] or clickable:
            chosen = walk.rng.choice(choices)
            walk.visited.update(e.ref for e in elements if _group(e) == _group(chosen))
            return Action(ActionType.CLICK_ELEMENT, ref=chosen.ref)
        if box := next((e for e in left if e.typable and not e.value), None):
            walk.visited.add(box.ref)
            entry = knowledge.entry_for(box, self._lists, walk.rng)
            return Action(ActionType.TYPE_TEXT_INTO, ref=box.ref, text=entry)
        return None


def _name(e: Element) -> Name:
    return e.tag, e.id, e.text, e.value


def _group(e: Element) -> tuple[str, str | int]:
    """Equal for elements that exclude each other."""
    if e.tag == "input_radio" and e.name:
        return e.tag, e.name
    return e.tag, e.parent if e.tag == "option" else e.ref
