"""An agent that learns by acting, as the loop sees it."""

from __future__ import annotations

import collections
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Protocol

import numpy as np

from uijax.environments import Env, Episode, Outcome, Reset, runner, seeds
from uijax.environments.policies import Policy
from uijax.environments.tasks import AnyTask
from uijax.environments.types import UNSCORED
from uijax.training import hosts
from uijax.training.config import RunConfig

_RECENT_EPISODES = 200


class Learner(Protocol):
    """What a checkpoint holds of any trainer. It keeps the counters of `info` up to date."""

    @property
    def params(self) -> Any:
        """The weights that acting needs."""

    @property
    def learner(self) -> Any:
        """The other arrays that resuming needs."""

    def start_from(self, params: Any) -> None:
        """Begins a new run with these weights."""

    def restore(self, params: Any, learner: Any) -> None:
        """Takes these arrays from a checkpoint."""


class Trainer(Learner, Protocol):
    """An acting agent's side of training."""

    def train(self, env: Env) -> Iterator[tuple[Sequence[Episode], Mapping[str, Any]]]:
        """Acts and learns, yielding the ended episodes and the latest metrics.

        It ends only if the agent has a budget of its own, and has spent it.
        """

    def policy(self) -> Policy | runner.Evaluator:
        """The policy that the present weights give in evaluation."""


class Course:
    """Trains and validates a `Trainer` in its environments."""

    def __init__(
        self, trainer: Trainer, env: Env, config: RunConfig, tasks: Sequence[AnyTask]
    ) -> None:
        self._trainer, self._env, self._config, self._tasks = trainer, env, config, tasks
        self._recent: collections.deque[tuple[bool, int]] = collections.deque(
            maxlen=_RECENT_EPISODES
        )

    def train(self) -> Iterator[Mapping[str, Any]]:
        """The trainer's metrics, with those of its recent episodes."""
        played: dict[str, Any] = {}
        for ended, metrics in self._trainer.train(self._env):
            if scored := [episode for episode in ended if episode.outcome not in UNSCORED]:
                self._recent.extend((e.outcome == Outcome.SUCCESS, len(e.actions)) for e in scored)
                won, length = np.mean(self._recent, 0)
                played = {"train/success": won, "train/episode_steps": length}
            yield {"browser/failures": self._env.failures, **metrics, **played}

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
        wins: dict[str, list[bool]] | None = {task.name: [] for task in tasks}
        episodes = runner.play(self._env, self._trainer.policy(), hosts.part(resets))
        while wins is not None and (episode := next(episodes, None)):
            if stopped():
                wins = None
            elif episode.outcome not in UNSCORED:
                wins[episode.task].append(episode.outcome == Outcome.SUCCESS)
        if len(parts := [part for part in hosts.gather(wins) if part is not None]) < hosts.count():
            return {}
        joined = {task.name: [won for part in parts for won in part[task.name]] for task in tasks}
        return {task: sum(won) / len(won) for task, won in joined.items() if won}


def schedule(tasks: Sequence[AnyTask], seed: int, started: int) -> runner.TrainingSchedule:
    """Training episodes whose page seeds no other host plays."""
    return runner.TrainingSchedule(tasks, seed, started, host=hosts.index(), hosts=hosts.count())
