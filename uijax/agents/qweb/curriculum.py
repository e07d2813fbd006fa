"""One training episode of QWeb: its curricula, its step limit and its rewards."""

from __future__ import annotations

import dataclasses
import random
from collections.abc import Iterator, Sequence

from uijax.agents.qweb.config import Config
from uijax.agents.qweb.goals import Goal, Problem
from uijax.agents.qweb.learning import Transition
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

Choice = tuple[Features, int, int]  # A page, and the row and column taken on it.


def warm_chance(config: Config, steps: int) -> float:
    """p, which falls in a line from `warm_start` to 0. Algorithm 1's decay never gets there."""
    return config.warm_start * max(1 - steps / config.curriculum_steps, 0)


def sub_goal_size(config: Config, steps: int, elements: int) -> int:
    """K, which rises from 1 to all `elements`. Then it is more, which is the whole task."""
    return 1 + elements * steps // config.curriculum_steps


def shaping_reward(config: Config, before: float, after: float, last: bool) -> float:
    """The reward for a step between two potentials.

    printed:    discount (Φ' - Φ)
    invariant:  discount Φ' - Φ, with Φ' = 0 at the end (Ng et al., 1999)
    """
    if config.shaping == "invariant":
        return (0 if last else config.discount * after) - before
    return config.discount * (after - before) if config.shaping == "printed" else 0.0


@dataclasses.dataclass
class EpisodePlan:
    """What the trainer keeps of a running episode.

    Attributes:
        config: The run's.
        goal: The page that shaping leads to.
        problem: What is asked, if that is not the page's own problem.
        bonus: What first reaching the goal earns.
        helped: The chance that the oracle acts on each element before the agent begins.
        choices: The agent's own, which are the episode's last actions.
    """

    config: Config
    goal: Goal | None = None
    problem: Problem | None = None
    bonus: float = 0.0
    helped: float = 0.0
    choices: list[Choice] = dataclasses.field(default_factory=list)
    _page_fields: Fields = ()
    _visited: set[int] = dataclasses.field(default_factory=set)

    @classmethod
    def plan(cls, config: Config, steps: int, episode: Episode) -> EpisodePlan:
        """The lesson for an episode that has just begun, this many steps into the run."""
        if not config.env_settings["oracle"]:
            return cls(config)
        first = episode.steps[0]
        if not (form := first.advice and first.advice.form):
            raise UserError(f"{episode.task} is not a form, so it has no shaping and no curricula.")
        seen = first.observation
        lesson = cls(config, Goal.of(seen, form.goal), helped=warm_chance(config, steps))
        lesson._page_fields = seen.fields
        # A sub-goal must show on the page, so only elements that have a goal state can be one.
        open_refs = [ref for ref in form.actions if ref in form.goal]
        size = sub_goal_size(config, steps, len(open_refs))
        if config.sub_goals and size <= len(open_refs):
            left_out = random.Random(episode.seed).sample(open_refs, len(open_refs) - size)
            lesson.problem = _without(left_out, form, seen)
            lesson.goal, lesson.bonus, lesson._visited = lesson.problem.goal, 1.0, set(left_out)
        return lesson

    def help(self, episode: Episode) -> Action | None:
        """The oracle's next action of the warm start, or None once that is over."""
        advice = episode.steps[-1].advice
        if self.choices or not (self.helped and advice and advice.form):
            return None
        for ref, action in advice.form.actions.items():
            if ref not in self._visited:
                self._visited.add(ref)
                if random.Random(f"{episode.seed} {ref}").random() < self.helped:
                    return action.spelt_out(self._page_fields)
        return None

    def wrap_step(self, episode: Episode) -> TimeStep:
        """The latest step under this lesson's problem and the run's step limit."""
        step = self.problem.wrap_step(episode) if self.problem else episode.steps[-1]
        if not step.done and 0 < self.config.episode_steps <= len(self.choices):
            return step.judged(False)._replace(outcome=Outcome.TIMEOUT)
        return step

    def transitions(self, episode: Episode, end: Features) -> Iterator[Transition]:
        """The ended episode under the paper's reward: ±1 at the end, a penalty a step, shaping."""
        config, count = self.config, len(self.choices)
        potentials = self._potentials(episode.steps)[-count - 1 :]
        reached = potentials.index(1) if 1 in potentials else 0
        for t, (page, row, column) in enumerate(self.choices):
            if not len(page.element_mask):
                continue  # There was nothing to choose from.
            last = t + 1 == count
            before, after = potentials[t : t + 2]
            reward = shaping_reward(config, before, after, last) - config.step_penalty
            reward += self.bonus * (t + 1 == reached)
            if last:
                reward += 1 if episode.outcome == Outcome.SUCCESS else -config.failure_penalty
                yield Transition(page, row, column, reward, 0.0, end)
            else:
                yield Transition(page, row, column, reward, config.discount, self.choices[t + 1][0])

    def progress(self, episode: Episode) -> float:
        """The ended episode's last potential, or 0 if there is no goal page."""
        return self._potentials(episode.steps)[-1]

    def _potentials(self, steps: Sequence[TimeStep]) -> list[float]:
        """Of each step. An element that has left the page counts as it was last seen.

        So sending a form costs nothing, whether that ends the episode or opens a further page.
        """
        if not self.goal:
            return [0.0] * len(steps)
        found = []
        last_seen: dict[int, Element] = {}
        for step in steps:
            last_seen |= {e.ref: e for e in step.observation.elements if e.ref in self.goal.states}
            page = dataclasses.replace(step.observation, elements=tuple(last_seen.values()))
            found.append(self.goal.potential(page, self.config.potential))
        return found


def _without(refs: Sequence[int], form: FormAdvice, first: Observation) -> Problem:
    """The sub-goal in which these elements stay as they are, and their fields go unsaid."""
    values = [value for _, value in first.fields]
    field_of = {}
    for ref, action in form.actions.items():
        if action.type in FIELD_TYPES:
            field_of[ref] = action.field
        elif (value := form.goal.get(ref, {}).get("value")) in values:  # As a calendar sets it.
            field_of[ref] = values.index(value)
    needed = {field for ref, field in field_of.items() if ref not in refs}
    unsaid = set(field_of.values()) - needed
    fields = tuple(field for i, field in enumerate(first.fields) if i not in unsaid)
    kept = {
        e.ref: {name: getattr(e, name) for name in form.goal[e.ref]}
        for e in first.elements
        if e.ref in refs
    }
    return Problem(fields, Goal.of(first, {**form.goal, **kept}))
