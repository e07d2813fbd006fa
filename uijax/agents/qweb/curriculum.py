"""One training episode of QWeb: its warm start, its sub-goal, its step limit and its rewards."""

from __future__ import annotations

import dataclasses
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uijax.agents.qweb import learning
from uijax.agents.qweb.config import Config
from uijax.agents.qweb.goals import Goal, Problem
from uijax.environments.types import (
    FIELD_TYPES,
    Action,
    Element,
    Episode,
    Fields,
    FormAdvice,
    Observation,
    Outcome,
    TimeStep,
)
from uijax.errors import UserError
from uijax.features.qweb import Features


class Choice(NamedTuple):
    """A page, and the entry of the Q table that the agent took on it."""

    page: Features
    row: int
    column: int


@dataclasses.dataclass
class EpisodePlan:
    """What the trainer keeps of a running episode.

    Attributes:
        config: The run's settings.
        goal: The page that shaping leads to.
        problem: What is asked, if that is not the page's own problem.
        goal_bonus: What first reaching the goal earns.
        warm_start: The chance that the oracle acts on each element before the agent begins.
        page_fields: The fields of the page's own problem, which the oracle's actions refer to.
        passed_refs: The elements that the warm start has passed, or must leave alone.
        choices: The agent's own actions, which follow those of the warm start.
    """

    config: Config
    goal: Goal | None = None
    problem: Problem | None = None
    goal_bonus: float = 0.0
    warm_start: float = 0.0
    page_fields: Fields = ()
    passed_refs: set[int] = dataclasses.field(default_factory=set)
    choices: list[Choice] = dataclasses.field(default_factory=list)

    @classmethod
    def plan(cls, config: Config, steps: int, episode: Episode) -> EpisodePlan:
        """The plan for an episode that has just begun, this many steps into the run."""
        if not config.env_settings["oracle"]:
            return cls(config)
        first_page, advice = episode.steps[0].observation, episode.steps[0].advice
        if not (advice and advice.form):
            raise UserError(f"{episode.task} is not a form, so it has no shaping and no curricula.")
        form = advice.form
        plan = cls(
            config,
            goal=Goal.of(first_page, form.goal),
            warm_start=learning.warm_start_probability(config, steps),
            page_fields=first_page.fields,
        )
        # A sub-goal must show on the page, so only elements that have a goal state can be one.
        candidates = [ref for ref in form.actions if ref in form.goal]
        size = learning.sub_goal_size(config, steps, len(candidates))
        if config.sub_goals and size <= len(candidates):
            left_out = random.Random(episode.seed).sample(candidates, len(candidates) - size)
            plan.problem = _sub_goal(form, first_page, left_out)
            plan.goal = plan.problem.goal
            plan.goal_bonus = 1.0
            plan.passed_refs = set(left_out)
        return plan

    @property
    def has_one_step_left(self) -> bool:
        """Whether the episode times out unless the agent's next action ends it."""
        return len(self.choices) + 1 == self.config.episode_steps

    def warm_start_action(self, episode: Episode) -> Action | None:
        """The oracle's next action of the warm start (Algorithm 1), or None once that is over."""
        advice = episode.steps[-1].advice
        if self.choices or not (self.warm_start and advice and advice.form):
            return None
        for ref, action in advice.form.actions.items():
            if ref not in self.passed_refs:
                self.passed_refs.add(ref)
                if random.Random(f"{episode.seed} {ref}").random() < self.warm_start:
                    return action.spelt_out(self.page_fields)
        return None

    def wrap_step(self, episode: Episode) -> TimeStep:
        """The latest step under this plan's problem and the run's step limit."""
        step = self.problem.wrap_step(episode) if self.problem else episode.steps[-1]
        if not step.done and 0 < self.config.episode_steps <= len(self.choices):
            return step.judged(False)._replace(outcome=Outcome.TIMEOUT)
        return step

    def potentials(self, episode: Episode) -> list[float]:
        """Φ of each of the episode's pages. All are 0 if there is no goal page.

        An element that has left the page counts as it was last seen. So sending a form costs
        nothing, whether that ends the episode or opens a further page.
        """
        if not self.goal:
            return [0.0] * len(episode.steps)
        potentials = []
        last_seen: dict[int, Element] = {}
        for step in episode.steps:
            last_seen |= {e.ref: e for e in step.observation.elements if e.ref in self.goal.states}
            page = dataclasses.replace(step.observation, elements=tuple(last_seen.values()))
            potentials.append(self.goal.potential(page, self.config.potential))
        return potentials

    def transitions(
        self, episode: Episode, potentials: Sequence[float], terminal_page: Features
    ) -> Iterator[learning.Transition]:
        """The agent's own steps of an ended episode, with their rewards.

        Args:
            episode: The episode.
            potentials: What `self.potentials` gives for it.
            terminal_page: Stands for the state after the last step.
        """
        config = self.config
        potentials = potentials[-len(self.choices) - 1 :]  # Without those of the warm start.
        steps_to_goal = potentials.index(1) if 1 in potentials else None
        for t, choice in enumerate(self.choices):
            if not len(choice.page.element_mask):
                continue  # There was nothing to choose from.
            is_last = t + 1 == len(self.choices)
            before, after = potentials[t], potentials[t + 1]
            reward = learning.shaping_reward(config, before, after, is_last=is_last)
            reward -= config.step_penalty
            if t + 1 == steps_to_goal:
                reward += self.goal_bonus
            if is_last:
                reward += learning.final_reward(config, success=episode.outcome == Outcome.SUCCESS)
            yield learning.Transition(
                s_tm1=choice.page,
                row=choice.row,
                column=choice.column,
                r_t=reward,
                discount_t=0.0 if is_last else config.discount,
                s_t=terminal_page if is_last else self.choices[t + 1].page,
            )


def _sub_goal(form: FormAdvice, first_page: Observation, left_out: Sequence[int]) -> Problem:
    """The problem in which the elements `left_out` stay as they are, and lose their fields."""
    values = [value for _, value in first_page.fields]
    field_of_element = {}
    for ref, action in form.actions.items():
        goal_value = form.goal.get(ref, {}).get("value")
        if action.type in FIELD_TYPES:
            field_of_element[ref] = action.field
        elif goal_value in values:  # A widget such as a calendar sets it, and nothing is typed.
            field_of_element[ref] = values.index(goal_value)
    needed = {field for ref, field in field_of_element.items() if ref not in left_out}
    dropped = set(field_of_element.values()) - needed
    fields = tuple(field for i, field in enumerate(first_page.fields) if i not in dropped)
    unchanged = {
        element.ref: {name: getattr(element, name) for name in form.goal[element.ref]}
        for element in first_page.elements
        if element.ref in left_out
    }
    return Problem(fields, Goal.of(first_page, {**form.goal, **unchanged}))
