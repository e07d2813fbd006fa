"""Meta-QWeb's training (Algorithm 3): QWeb's own, on generated problems. It asks no oracle."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Iterator, Mapping
from typing import Any

from uijax import agents
from uijax.agents.qweb import agent as qweb
from uijax.agents.qweb import experience, goals
from uijax.agents.qweb.curriculum import EpisodePlan
from uijax.agents.qweb.meta import problems
from uijax.agents.qweb.meta.config import PRESETS
from uijax.environments import Env, Episode, Reset, runner, seeds
from uijax.networks import Params
from uijax.training import hosts
from uijax.training.team import Team


class Trainer(qweb.Trainer):
    """Makes a pool of problems from seeds, and then plays them in turn.

    The paper makes a new one for every episode, which takes ten times the episode's steps.
    """

    def __init__(self, run: agents.RunContext[Any], params: Params) -> None:
        config = run.config
        self._instructor = problems.Instructor(config.inet, config.knowledge)
        self._pages = [
            Reset(task, seeds.page_seed("train", config.seed, i))
            for i in range(config.goal_pages)
            for task in run.tasks
        ]
        self._has_problems = False
        super().__init__(run, params)

    def train(self, env: Env) -> Iterator[agents.Progress]:
        if not self._has_problems:
            pool = self._instructor.generate(env, hosts.part(self._pages))
            self._actors = Team(self.run, functools.partial(TrainingActor, pool=pool))
            self._has_problems = True
        if not self.run.steps:
            self.run.add_cost(self._instructor.cost)
        yield from super().train(env)


class TrainingActor(experience.TrainingActor):
    """QWeb's, on its host's pool of problems."""

    def __init__(
        self, run: agents.RunContext[Any], pool: Mapping[problems.PageKey, goals.Problem]
    ) -> None:
        super().__init__(run)
        self._pool = pool

    def schedule(self) -> runner.Schedule:
        run, pages = self.run, list(self._pool)
        tasks = {task.name: task for task in run.tasks}
        first = run.host * len(pages) // run.hosts  # Actors that share a pool begin far apart.

        def in_turn(_: int) -> Reset:
            own_episodes = run.take_episodes(run.hosts).start // run.hosts
            page = pages[(first + own_episodes) % len(pages)]
            return Reset(tasks[page.task], page.seed)

        return in_turn

    def plan(self, episode: Episode) -> EpisodePlan:
        problem = self._pool[problems.PageKey.of(episode)]
        return EpisodePlan(self.run.config, goal=problem.goal, problem=problem)


AGENT = dataclasses.replace(qweb.AGENT, name="meta_qweb", presets=PRESETS, make_trainer=Trainer)
