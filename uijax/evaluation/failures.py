"""Why episodes on the simulated phone failed, in the three kinds of the DigiRL paper."""

from __future__ import annotations

import dataclasses

from uijax.environments import Episode, PhoneTask
from uijax.environments.tasks import AnyTask

KINDS = {
    "no recovery": "It ended off the way to the goal, where a step must first be undone.",
    "stuck midway": "It ended on the way to the goal.",
    "wrong goal": "It reached a like goal, such as another product, app or search.",
}


def diagnosed(task: AnyTask) -> AnyTask:
    """The same task. If it is a phone's, its episodes say how they failed."""
    return dataclasses.replace(task, diagnosed=True) if isinstance(task, PhoneTask) else task


def kind_of(episode: Episode) -> str | None:
    """The kind of an ended episode's failure, if the phone named one."""
    kind = (episode.steps[-1].reason or "").rpartition(": ")[2]
    return kind if kind in KINDS else None
