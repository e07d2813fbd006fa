"""Trains and validates an acting agent in its environments."""

from __future__ import annotations

import collections
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from uijax.environments import Env, Outcome, Reset, runner, seeds
from uijax.environments.types import UNSCORED
from uijax.errors import UserError
from uijax.training import hosts
from uijax.training.trainer import Progress, Trainer

_RECENT_EPISODES = 200


class TrainingInEnvs:
    """Gives a `Trainer` the two methods that the loop calls on a `DatasetTrainer`."""

    def __init__(self, trainer: Trainer[Any, Any], env: Env) -> None:
        self._trainer, self._env = trainer, env
        self._config, self._tasks = trainer.run.config, trainer.run.tasks
        self._recent: collections.deque[tuple[bool, int]] = collections.deque(
            maxlen=_RECENT_EPISODES
        )

    def train(self) -> Iterator[Progress]:
        """The trainer's progress, with metrics of its recent episodes."""
        played: dict[str, Any] = {}
        for done in self._trainer.train(self._env):
            if not isinstance(done, Progress):
                raise UserError(f"A trainer's train must yield Progress, not {done!r:.60}.")
            if scored := [episode for episode in done.ended if episode.outcome not in UNSCORED]:
                self._recent.extend((e.outcome == Outcome.SUCCESS, len(e.actions)) for e in scored)
                won, length = np.mean(self._recent, 0)
                played = {"train/success": won, "train/episode_steps": length}
            failures = {"browser/failures": self._env.failures}
            yield done._replace(metrics={**failures, **done.metrics, **played})

    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        """Success by task on the validation seeds, where any is scored. Empty once `stopped`."""
        config, total = self._config, len(self._tasks)
        count = min(config.validation_tasks or total, total)
        tasks = [self._tasks[i * total // count] for i in range(count)]
        resets = [
            Reset(task, seeds.page_seed("validation", config.seed, i), oracle=False)
            for task in tasks
            for i in range(config.validation_episodes)
        ]
        outcomes: dict[str, list[bool]] = {task.name: [] for task in tasks}
        is_whole = True
        for episode in runner.play(self._env, self._trainer.policy(), hosts.part(resets)):
            if stopped():
                is_whole = False
                break
            if episode.outcome not in UNSCORED:
                outcomes[episode.task].append(episode.outcome == Outcome.SUCCESS)

        by_host = hosts.gather(outcomes if is_whole else None)
        success = {}
        for task in tasks:
            wins: list[bool] = []
            for of_host in by_host:
                if of_host is None:
                    return {}
                wins += of_host[task.name]
            if wins:
                success[task.name] = sum(wins) / len(wins)
        return success
