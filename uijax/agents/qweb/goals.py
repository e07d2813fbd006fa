"""Goal pages: how near a page is to one, and problems that are judged by one."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from typing import Any, NamedTuple

from uijax.environments.types import Element, Episode, Fields, Observation, Outcome, TimeStep

States = Mapping[int, Mapping[str, Any]]  # By an element's ref, the values of some attributes.


def is_control(element: Element) -> bool:
    """Whether it has a value or a tick that an action can change."""
    return element.tag.startswith("input_") or element.tag in ("textarea", "select")


def state_of(element: Element) -> dict[str, Any]:
    """A control's value and tick."""
    return {"value": element.value, "checked": element.checked}


class Goal(NamedTuple):
    """A page on which some elements have changed, and every other control is as it began.

    Attributes:
        states: The wanted state of each control, and of each other element that must change.
        changes: How many of them differ from the first page.
        elements: How many elements that page has, controls or not.
    """

    states: States
    changes: int
    elements: int

    @classmethod
    def of(cls, first_page: Observation, changed: States) -> Goal:
        """The goal that differs from an episode's first page by these states."""
        states = {e.ref: state_of(e) for e in first_page.elements if is_control(e)}
        for ref, state in changed.items():
            states[ref] = {**states.get(ref, {}), **state}
        goal = cls(states, changes=0, elements=len(first_page.elements))
        return goal._replace(changes=goal.mismatches(first_page))

    def mismatches(self, page: Observation) -> int:
        """How many of its elements are missing from the page, or differ."""
        matches = sum(
            all(getattr(e, name) == wanted for name, wanted in self.states[e.ref].items())
            for e in page.elements
            if e.ref in self.states
        )
        return len(self.states) - matches

    def potential(self, page: Observation, over: str) -> float:
        """Φ(s, g) = 1 - mismatches / n.

        Over `elements` that is the paper's share of matching elements. Over `changes`, the first
        page has 0, so that a right field is worth more than a step costs.
        """
        count = self.elements if over == "elements" else self.changes
        return 1 - self.mismatches(page) / max(count, 1)


class Problem(NamedTuple):
    """An instruction and a goal that replace those of a page's own task.

    Attributes:
        fields: What the agent is told.
        goal: What it has to bring about before it ends the episode.
    """

    fields: Fields
    goal: Goal

    def wrap_step(self, episode: Episode) -> TimeStep:
        """The episode's latest step with these fields, and with the verdict if there is one."""
        step = episode.steps[-1]
        instruction = "; ".join(f"{key}: {value}" for key, value in self.fields)
        seen = dataclasses.replace(step.observation, instruction=instruction, fields=self.fields)
        step = step._replace(observation=seen)
        if step.outcome in (None, Outcome.TIMEOUT):
            return step
        submitted_page = episode.steps[-2].observation
        return step.judged(self.goal.mismatches(submitted_page) == 0)
