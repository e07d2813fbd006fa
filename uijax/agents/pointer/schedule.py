"""Which task to play next: mostly those that the learner still fails."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from uijax.environments import Episode, Reset, seeds
from uijax.environments.tasks import AnyTask

_RESET_STEPS = 1  # What a reset costs.
_LEAST, _MOST = 0.05, 0.4  # A solved task is still seen, and a hopeless one cannot take over.
_MEMORY = 30  # Trials.


class FailureSchedule:
    """Shares environment steps among tasks by how often their recent trials failed, times a weight.

    Attributes:
        failure: Each task's running mean of 1 - score, as float32 [tasks].
        started: How many episodes have been handed out. Restoring it restores the seeds.
    """

    stint = 160  # Steps that an environment stays on a task, because a change of task loads a page.

    def __init__(
        self, tasks: Sequence[AnyTask], run_seed: int, started: int, weights: Sequence[float] = ()
    ) -> None:
        self._weights = weights or [1.0] * len(tasks)
        self.failure, self.started = np.full(len(tasks), 0.5, np.float32), started
        self._tasks, self._run_seed = tasks, run_seed
        self._places = {task.name: i for i, task in enumerate(tasks)}
        self._lengths = np.full(len(tasks), 10.0)
        self._booked = np.zeros(len(tasks))
        self._stints: dict[int, tuple[int, float]] = {}

    def __call__(self, index: int) -> Reset:
        task, left = self._stints.get(index, (0, 0))
        if left <= 0:
            task, left = self._choose(index), self.stint
            share = self._weights[task] * (_LEAST + min(self.failure[task], _MOST))
            self._booked[task] += self.stint / share
        self._stints[index] = task, left - self._lengths[task] - _RESET_STEPS
        self.started += 1
        return Reset(self._tasks[task], seeds.page_seed("train", self._run_seed, self.started - 1))

    def _choose(self, index: int) -> int:
        """The task of an environment's next stint."""
        return int(self._booked.argmin())

    def note(self, episode: Episode, score: float | None) -> None:
        """Takes an ended episode's length, and its score if it was a trial."""
        task = self._places[episode.task]
        self._lengths[task] += (len(episode.actions) - self._lengths[task]) / 4
        if score is not None:
            self.failure[task] += (1 - score - self.failure[task]) / _MEMORY
