"""Browser environments. Nothing here imports JAX."""

from uijax.environments.settings import Settings
from uijax.environments.tasks import Page, Task, WebTask, get_task, resolve_tasks
from uijax.environments.types import (
    Action,
    ActionType,
    Element,
    Episode,
    Observation,
    Outcome,
    TimeStep,
)
from uijax.environments.vector import Reset, VectorEnv

__all__ = [
    "Action",
    "ActionType",
    "Element",
    "Episode",
    "Observation",
    "Outcome",
    "Page",
    "Reset",
    "Settings",
    "Task",
    "TimeStep",
    "VectorEnv",
    "WebTask",
    "get_task",
    "resolve_tasks",
]
