"""What a task is, the kinds that the browser runs, and tasks by name."""

from typing import TYPE_CHECKING

from uijax import lazy

if TYPE_CHECKING:
    from uijax.environments.phone.tasks import PhoneTask
    from uijax.environments.tasks.base import AnyTask, BrowserTask, Page
    from uijax.environments.tasks.catalog import (
        MINIWOB_HTML,
        TaskSpec,
        builtin_tasks,
        get_task,
        limited,
        named_sets,
        resolve_tasks,
        set_names,
        stored_tasks,
        task_spec,
    )
    from uijax.environments.tasks.task_page import Task
    from uijax.environments.tasks.web import MAX_VIEWPORT, WebTask
else:
    __getattr__, __dir__ = lazy.imports(__name__)

__all__ = [
    "MAX_VIEWPORT",
    "MINIWOB_HTML",
    "AnyTask",
    "BrowserTask",
    "Page",
    "PhoneTask",
    "Task",
    "TaskSpec",
    "WebTask",
    "builtin_tasks",
    "get_task",
    "limited",
    "named_sets",
    "resolve_tasks",
    "set_names",
    "stored_tasks",
    "task_spec",
]
