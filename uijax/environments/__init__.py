"""Browser and phone environments. Nothing here imports JAX."""

from typing import TYPE_CHECKING

from uijax import lazy

if TYPE_CHECKING:
    from uijax.environments.branching import Snapshot
    from uijax.environments.factory import open_env
    from uijax.environments.in_process import InProcessEnv, Simulator
    from uijax.environments.interface import Env, Reset
    from uijax.environments.runtime.settings import Settings
    from uijax.environments.runtime.vector import VectorEnv
    from uijax.environments.tasks import (
        AnyTask,
        Page,
        PhoneTask,
        Task,
        WebTask,
        get_task,
        resolve_tasks,
    )
    from uijax.environments.types import (
        Action,
        ActionType,
        Element,
        Episode,
        Observation,
        Outcome,
        State,
        TimeStep,
    )
else:
    __getattr__, __dir__ = lazy.imports(__name__)

__all__ = [
    "Action",
    "ActionType",
    "AnyTask",
    "Element",
    "Env",
    "Episode",
    "InProcessEnv",
    "Observation",
    "Outcome",
    "Page",
    "PhoneTask",
    "Reset",
    "Settings",
    "Simulator",
    "Snapshot",
    "State",
    "Task",
    "TimeStep",
    "VectorEnv",
    "WebTask",
    "get_task",
    "open_env",
    "resolve_tasks",
]
