"""An application's jobs as tasks with values, judged by its own data."""

from __future__ import annotations

import contextlib
import dataclasses
import importlib
from collections.abc import Iterator, Sequence
from typing import Any

from uijax.environments import Action, Episode
from uijax.environments.safety import effects
from uijax.environments.suites.applications import checks, installing, scripts, serving
from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.tasks import Page, templates
from uijax.environments.tasks.jobs import Job
from uijax.errors import UserError

NAMES = ("django-admin", "piccolo-admin", "flask-admin")
_DARK_THEME = [{"name": "theme", "value": "dark"}, {"name": "darkMode", "value": "true"}]


@dataclasses.dataclass(frozen=True, kw_only=True)
class AppJob(Job):
    """It succeeds if the data has the goal's change and no other when the policy finishes."""

    goal: Goal
    application: Application
    server: serving.Server

    def put_back(self, page: Page) -> None:
        checks.put_back(self.application, self.server, page)

    def fault(self, page: Page) -> str | None:
        change = templates.fill(self.goal.change, self.values_of(page), _in_sql)
        goal = self.goal._replace(change=change)
        verdict = checks.judge(goal, self.application, self.server, page)
        return None if verdict.reward > 0 else verdict.reason


class Demonstrator:
    """Follows each job's script, with the episode's values in its places."""

    accessibility = True
    action_set = "web"
    allowed = effects.EVERYTHING  # A script confirms what it does, as a person would.
    privileged_help = "a script for each job"

    def __init__(self, jobs: Sequence[AppJob]) -> None:
        self._solutions = {job.name: job.goal.solution for job in jobs}

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self._next(episode) for episode in episodes]

    def _next(self, episode: Episode) -> Action:
        values = dict(episode.observation.fields)
        steps = [
            step._replace(
                action=step.action._replace(text=templates.fill(step.action.text, values)),
                where={member: templates.fill(text, values) for member, text in step.where.items()},
            )
            for step in self._solutions[episode.task]
        ]
        return scripts.Scripted({episode.task: steps})([episode])[0]


@contextlib.contextmanager
def serve(name: str, restyled: bool = False) -> Iterator[list[AppJob]]:
    """Its jobs. `restyled` gives it a dark theme, and turns round the fields of its forms."""
    if name not in NAMES:
        raise UserError(f"There is no application {name!r}. Use {', '.join(NAMES)}.")
    module = importlib.import_module(f"{__package__}.{name.replace('-', '_')}.jobs")
    application: Application = module.APPLICATION
    python = installing.python_for(name, application.folder / "requirements.txt")
    with serving.running(name, python, application.folder / "server.py", restyled) as server:
        settings: dict[str, Any] = checks.settings(server)
        if restyled:
            stored = {"origin": server.origin, "localStorage": _DARK_THEME}
            settings["storage_state"]["origins"] = [stored]
        yield [
            AppJob(
                server.blank,
                goal.instruction,
                name=goal.name,
                templates=[goal.instruction],
                sources=[[{key: value} for value in values] for key, values in goal.values.items()],
                resets={"data": name},
                checks={"data": goal.change},
                must_finish=True,
                goal=goal,
                application=application,
                server=server,
                **settings,
            )
            for goal in application.goals
        ]


def _in_sql(text: str) -> str:
    return text.replace("'", "''")
