"""Browser and phone environments. Nothing here imports JAX."""

from uijax.environments.interface import Env, open_env
from uijax.environments.runtime.settings import Settings
from uijax.environments.runtime.vector import Reset, VectorEnv
from uijax.environments.tasks import Page, PhoneTask, Task, WebTask, get_task, resolve_tasks
from uijax.environments.types import (
    Action,
    ActionType,
    Element,
    Episode,
    Observation,
    Outcome,
    TimeStep,
)

__all__ = [
    "Action",
    "ActionType",
    "Element",
    "Env",
    "Episode",
    "Observation",
    "Outcome",
    "Page",
    "PhoneTask",
    "Reset",
    "Settings",
    "Task",
    "TimeStep",
    "VectorEnv",
    "WebTask",
    "get_task",
    "open_env",
    "resolve_tasks",
]
