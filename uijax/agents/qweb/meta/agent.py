"""Meta-QWeb's training (Algorithm 3): QWeb's own, on generated problems. It asks no oracle."""

from __future__ import annotations

import dataclasses
from typing import Any

from uijax import agents
from uijax.agents.qweb import agent as qweb
from uijax.agents.qweb import goals
from uijax.agents.qweb.curriculum import EpisodePlan
from uijax.agents.qweb.meta import problems
from uijax.agents.qweb.meta.config import PRESETS
from uijax.environments import Env, Episode, Reset, runner, seeds
from uijax.networks import Params
from uijax.training import hosts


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
        self._problems: dict[problems.PageKey, goals.Problem] = {}
        super().__init__(run, params)

    def _schedule(self, env: Env) -> runner.Schedule:
        run = self.run
        if not self._problems:
            self._problems = self._instructor.generate(env, hosts.part(self._pages))
        if not run.steps:
            run.add_cost(self._instructor.cost)
        tasks = {task.name: task for task in run.tasks}
        pages = list(self._problems)

        def in_turn(_: int) -> Reset:
            # The run counts the episodes of all hosts, and each host has its own problems.
            own_episodes = run.take_episodes(run.hosts).start // run.hosts
            page = pages[own_episodes % len(pages)]
            return Reset(tasks[page.task], page.seed)

        return in_turn

    def _plan(self, episode: Episode) -> EpisodePlan:
        problem = self._problems[problems.PageKey.of(episode)]
        return EpisodePlan(self._config, goal=problem.goal, problem=problem)


AGENT = dataclasses.replace(qweb.AGENT, name="meta_qweb", presets=PRESETS, make_trainer=Trainer)
