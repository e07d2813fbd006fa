"""Model-written goals on real applications, which are installed on demand and served on loopback.

Each has a folder. Its `goals.py` is read here, its `jobs.py` in `teachable.py`, and its `server.py`
runs in a venv of its own.
"""

from __future__ import annotations

import contextlib
import importlib
from collections.abc import Iterator

from uijax.environments import WebTask
from uijax.environments.policies import Policy
from uijax.environments.suites.applications import checks, installing, scripts, serving
from uijax.environments.suites.applications.goal import Application
from uijax.errors import UserError

SEEN = ("django-admin", "piccolo-admin")
UNSEEN = ("roundup",)  # For a final score. Design and choose nothing by its pages or goals.
NAMES = (*SEEN, *UNSEEN)


@contextlib.contextmanager
def serve(name: str) -> Iterator[list[WebTask]]:
    """A task for each goal, named `APPLICATION:GOAL`. They take turns."""
    application = load(name)
    python = installing.python_for(name, application.folder / "requirements.txt")
    with serving.running(name, python, application.folder / "server.py") as server:
        yield checks.tasks(name, application, server)


def scripted(name: str) -> Policy:
    """The policy that follows the scripted solution of each of an application's goals."""
    return scripts.Scripted({f"{name}:{goal.name}": goal.solution for goal in load(name).goals})


def load(name: str) -> Application:
    """An application's goals. Nothing is installed or started."""
    if name not in NAMES:
        raise UserError(f"There is no application {name!r}. Use {', '.join(NAMES)}.")
    module = importlib.import_module(f"{__name__}.{name.replace('-', '_')}.goals")
    application: Application = module.APPLICATION
    return application
