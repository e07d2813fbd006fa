"""Chooses the task of each training episode, and favours those that the learner still fails."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from uijax.environments import Episode, Reset, seeds
from uijax.training.trainer import RunContext

_RESET_STEPS = 1  # A reset costs about as much as this many steps.
_BASE_SHARE = 0.05  # A solved task is still played.
_MAX_FAILURE = 0.4  # A hopeless task cannot take over.
_SCORE_MEMORY, _LENGTH_MEMORY = 30, 4  # The running means follow about this many episodes.


class _Assignment(NamedTuple):
    """The task that an environment is on, as an index."""

    task: int
    steps_left: float


def initial_failure(tasks: int) -> np.ndarray:
    """What is assumed of each task before it has been played, as float32 [tasks]."""
    return np.full(tasks, 0.5, np.float32)


def with_score(failure: np.ndarray, task: int, score: float) -> np.ndarray:
    """The tasks' running means of 1 - score, after one more on-policy episode."""
    failure = failure.copy()
    failure[task] += (1 - score - failure[task]) / _SCORE_MEMORY
    return failure


class FailureSchedule:
    """Shares environment steps among tasks by how often the learner fails them.

    A task's share is proportional to weight * (0.05 + min(failure, 0.4)). This is stride
    scheduling: each task has a virtual time, which advances by its steps over its share, and the
    task with the earliest virtual time is played next.

    Args:
        run: The run, which has the tasks and counts the episodes.
        steps_on_task: How long an environment stays on a task. A change of task loads a page.
        weights: One for each task. By default they are equal.

    Attributes:
        failure: Each task's running mean of 1 - score in on-policy episodes, as float32 [tasks].
    """

    def __init__(
        self, run: RunContext[Any], steps_on_task: int, weights: Sequence[float] = ()
    ) -> None:
        count = len(run.tasks)
        self.failure = initial_failure(count)
        self._run = run
        self._steps_on_task = steps_on_task
        self._weights = weights or [1.0] * count
        self._indices = {task.name: i for i, task in enumerate(run.tasks)}
        self._mean_lengths = np.full(count, 10.0)
        self._virtual_times = np.zeros(count)
        self._assignments: dict[int, _Assignment] = {}  # By environment.

    def __call__(self, env_index: int) -> Reset:
        """The next episode of this environment."""
        task, steps_left = self._assignments.get(env_index, _Assignment(task=0, steps_left=0))
        if steps_left <= 0:
            task = self._choose(env_index)
            steps_left = self._steps_on_task
            share = self._weights[task] * (_BASE_SHARE + min(self.failure[task], _MAX_FAILURE))
            self._virtual_times[task] += self._steps_on_task / share
        steps_left -= self._mean_lengths[task] + _RESET_STEPS
        self._assignments[env_index] = _Assignment(task, steps_left)
        episode = self._run.take_episodes(self._run.hosts).start + self._run.host
        seed = seeds.page_seed("train", self._run.config.seed, episode)
        return Reset(self._run.tasks[task], seed)

    def record(self, episode: Episode) -> None:
        """Notes an ended episode's length."""
        task = self._indices[episode.task]
        error = len(episode.actions) - self._mean_lengths[task]
        self._mean_lengths[task] += error / _LENGTH_MEMORY

    def _choose(self, env_index: int) -> int:
        """The index of the task that this environment changes to."""
        return int(self._virtual_times.argmin())
