"""The pointer agent's schedule, with fewer changes of tab."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from uijax.agents.pointer.schedule import FailureSchedule
from uijax.environments.tasks import AnyTask
from uijax.environments.tasks.generated import SiteTask

_STAY = 10  # Stints.


class TabSchedule(FailureSchedule):
    """An environment keeps for a while to tasks that can follow each other in one tab.

    Generated sites need a tab for each size of screen, and a new tab's scripts are slow at first.
    """

    stint = 64

    def __init__(
        self, tasks: Sequence[AnyTask], run_seed: int, started: int, site_weight: float
    ) -> None:
        self._tabs = np.array([t.size[0] if isinstance(t, SiteTask) else 0 for t in tasks])
        super().__init__(tasks, run_seed, started, np.where(self._tabs, site_weight, 1).tolist())
        # Or every resumed run would begin with the first tasks.
        first = self.stint / np.array(self._weights)
        self._booked += first * np.random.default_rng(started).uniform(0, 2, len(tasks))
        self._stays: dict[int, tuple[int, int]] = {}  # An environment's tab, and its stints left.

    def _choose(self, index: int) -> int:
        tab, left = self._stays.get(index, (0, 0))
        if not left:
            tab, left = self._tabs[self._booked.argmin()], _STAY
        self._stays[index] = tab, left - 1
        return int(np.where(self._tabs == tab, self._booked, np.inf).argmin())
