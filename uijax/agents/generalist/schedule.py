"""The generalist's choice of training tasks, which seldom needs a new browser tab."""

from __future__ import annotations

from typing import Any

import numpy as np

from uijax.agents.common.schedule import FailureSchedule
from uijax.environments.tasks.generated import SiteTask
from uijax.training.trainer import RunContext

_STEPS_ON_TASK = 64
_TASKS_IN_TAB = 10


class TabSchedule(FailureSchedule):
    """Keeps an environment for a while to tasks that can follow each other in one tab.

    Generated sites need a tab for each width of screen, and a new tab's scripts are slow at first.
    """

    def __init__(self, run: RunContext[Any], site_weight: float) -> None:
        # A kind of tab is known by its screen's width. All other tasks share the kind 0.
        self._tabs = np.array([t.size[0] if isinstance(t, SiteTask) else 0 for t in run.tasks])
        weights = np.where(self._tabs, site_weight, 1)
        super().__init__(run, _STEPS_ON_TASK, weights.tolist())
        # Without random offsets, every resumed run would begin with the first tasks.
        offsets = np.random.default_rng(run.episodes).uniform(0, 2, len(run.tasks))
        self._virtual_times += _STEPS_ON_TASK / weights * offsets
        self._stays: dict[int, tuple[int, int]] = {}  # An environment's tab, and its tasks left.

    def _choose(self, env_index: int) -> int:
        tab, tasks_left = self._stays.get(env_index, (0, 0))
        if not tasks_left:
            tab = self._tabs[self._virtual_times.argmin()]
            tasks_left = _TASKS_IN_TAB
        self._stays[env_index] = tab, tasks_left - 1
        return int(np.where(self._tabs == tab, self._virtual_times, np.inf).argmin())
