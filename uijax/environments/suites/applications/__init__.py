"""Model-written goals on real applications, which are installed on demand and served on loopback.

Each application has a folder. Its `goals.py` is read here, its `jobs.py` is read in `teachable.py`,
and its `server.py` runs in a venv of its own.
"""

from __future__ import annotations

import dataclasses
import importlib

from uijax import references
from uijax.environments.browser import storage_state as storage_states
from uijax.environments.runtime.messages import PageSpec
from uijax.environments.runtime.settings import Settings
from uijax.environments.suites.applications import checks, serving
from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.suites.judged import JudgedTask
from uijax.environments.tasks.base import Page
from uijax.environments.tasks.rewards import Verdict
from uijax.environments.types import Fields
from uijax.errors import UserError

# An application's folder has its name, with `_` for `-`.
SEEN = ("django-admin", "piccolo-admin", "wagtail", "react-admin")
# These are for a final score. Design and choose nothing by their pages or goals.
UNSEEN = ("roundup", "node-red", "sqladmin")
NAMES = (*SEEN, *UNSEEN)
# Their goals name the steps to take. Those of the others name an outcome, or ask a question.
STEP_BY_STEP = ("django-admin", "piccolo-admin", "roundup")


@dataclasses.dataclass(frozen=True, kw_only=True)
class GoalTask(JudgedTask):
    """One goal on a real application, named `APPLICATION:GOAL`. Every seed sets the same problem.

    The task holds no port, so it is the same value in every process. The application is installed
    and started when the task's address is first needed.
    """

    application_name: str
    application: Application = dataclasses.field(compare=False, repr=False)
    goal: Goal = dataclasses.field(compare=False, repr=False)

    def __post_init__(self) -> None:
        """Skips the checks of a user's `WebTask`, because they would start the application."""

    @property
    def server(self) -> serving.Server:
        """The running application."""
        return serving.on_demand(self.application_name, self.application.folder)

    def locate(self) -> tuple[str, tuple[()], tuple[str]]:
        return self.server.blank, (), (self.server.origin,)

    def page_spec(self, settings: Settings, advised: bool) -> PageSpec:
        spec = super().page_spec(settings, advised)
        if not self.goal.signed_in:
            return spec
        signed_in = checks.settings(self.server)["storage_state"]
        return spec._replace(storage_state=storage_states.read(signed_in, (self.server.origin,)))

    def set_up(self, page: Page, seed: int) -> tuple[str, Fields]:
        checks.put_back(self.application, self.server, page)
        self.server.episode = self.name, seed
        return self.instruction, ()

    def judge(self, page: Page) -> Verdict:
        if self.server.episode != (self.name, page.seed):
            raise UserError("An application's goals share its data, so play one at a time.")
        return checks.judge(self.goal, self.application, self.server, page)

    def no_oracle(self) -> UserError:
        return UserError(
            f"{self.name} has no oracle that can correct a learner, only a scripted solution. "
            "Train an agent that learns from rewards, or record the solutions with "
            "`uijax collect --policy=oracle`, on applications alone."
        )


def resolve(name: str) -> list[GoalTask]:
    """The tasks that `APPLICATION` or `APPLICATION:GOAL` stands for, or none for any other name."""
    application_name, has_goal, goal_name = name.lower().partition(":")
    if application_name not in NAMES:
        return []
    found = tasks(application_name, load(application_name))
    if not has_goal:
        return found
    found = [task for task in found if task.goal.name == goal_name]
    is_users_module = references.is_reference(name) and references.exists(application_name)
    if not found and not is_users_module:
        raise UserError(
            f"{application_name} has no goal {goal_name!r}. "
            f"`uijax tasks --tasks={application_name}` lists them."
        )
    return found


def tasks(name: str, application: Application) -> list[GoalTask]:
    """A task for each goal. They share the application's data, so their episodes take turns."""
    return [
        GoalTask(
            f"http://127.0.0.1{application.home}",  # `locate` gives the port.
            goal.instruction,
            name=f"{name}:{goal.name}",
            size=checks.WINDOW,
            step_limit=checks.STEP_LIMIT,
            virtual_time=True,
            shared_data=f"application {name}",
            application_name=name,
            application=application,
            goal=goal,
        )
        for goal in application.goals
    ]


def load(name: str) -> Application:
    """An application's goals. Nothing is installed or started."""
    if name not in NAMES:
        raise UserError(f"There is no application {name!r}. Use {', '.join(NAMES)}.")
    module = importlib.import_module(f"{__name__}.{name.replace('-', '_')}.goals")
    application: Application = module.APPLICATION
    return application
