"""Meta-QWeb's training (Algorithm 3): QWeb's own, on invented problems. It asks no oracle."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from uijax.agents import registry
from uijax.agents.meta_qweb import problems
from uijax.agents.meta_qweb.config import Config
from uijax.agents.qweb import acting, goals
from uijax.agents.qweb import agent as qweb
from uijax.agents.qweb.curriculum import Lesson
from uijax.environments import Env, Episode, Reset, runner, seeds
from uijax.environments.tasks import AnyTask
from uijax.training import checkpoints, hosts


class Trainer(qweb.Trainer):
    """Makes a pool of problems from seeds, and then plays them in turn.

    The paper makes a new one for every episode, which takes ten times the episode's steps.
    """

    def __init__(
        self, config: Config, tasks: Sequence[AnyTask], info: checkpoints.Info, workdir: Path
    ) -> None:
        self._instructor = problems.Instructor(config.inet, config.knowledge)
        self._pages = [
            Reset(task, seeds.page_seed("train", config.seed, i))
            for i in range(config.goal_pages)
            for task in tasks
        ]
        self._problems: dict[problems.Key, goals.Problem] = {}
        super().__init__(config, tasks, info, workdir)

    def _next_reset(self, env: Env) -> runner.Schedule:
        self._problems = self._problems or self._instructor.invent(env, hosts.part(self._pages))
        if not self._info.steps:
            earlier, cost = self._info.earlier, self._instructor.cost
            self._info.earlier = {name: cost[name] + earlier.get(name, 0) for name in cost}
        tasks, keys = {task.name: task for task in self._tasks}, list(self._problems)

        def in_turn(_: int) -> Reset:
            name, seed = keys[self._info.episodes // hosts.count() % len(keys)]
            self._info.episodes += hosts.count()
            return Reset(tasks[name], seed)

        return in_turn

    def _plan(self, episode: Episode) -> Lesson:
        problem = self._problems[episode.task, episode.seed]
        return Lesson(self._config, problem.goal, problem)


AGENT = registry.Agent(Trainer, acting.initial_params, acting.Actor, many_hosts=True)
