"""Goals as tasks, judged by the application's own data and by its page."""

from __future__ import annotations

import collections
import contextlib
import json
import re
import sqlite3
from typing import Any

from uijax.environments import WebTask
from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.suites.applications.serving import Server
from uijax.environments.suites.judged import JudgedTask
from uijax.environments.tasks import Page
from uijax.errors import UserError

_WINDOW, _STEPS = (1280, 800), 25


def tasks(name: str, application: Application, server: Server) -> list[WebTask]:
    """A task for each goal. Every reset puts the first data back."""
    return [_task(f"{name}:{goal.name}", goal, application, server) for goal in application.goals]


def _task(name: str, goal: Goal, application: Application, server: Server) -> WebTask:
    def reset(page: Page, seed: int) -> None:
        put_back(application, server, page)
        server.player = name, seed

    def judge(page: Page) -> tuple[float, str]:
        if server.player != (name, page.seed):
            raise UserError("An application's goals share its data, so play one at a time.")
        found = fault(goal, application, server, page)
        return (-1.0, found) if found else (1.0, "the goal is met")

    given = settings(server)
    if not goal.signed_in:
        del given["storage_state"]
    return JudgedTask(server.blank, goal.instruction, reset=reset, name=name, judge=judge, **given)


def settings(server: Server) -> dict[str, Any]:
    """Those of a `WebTask` that starts signed in."""
    cookies = [{"name": k, "value": v, "url": server.origin} for k, v in server.cookies.items()]
    limits = {"size": _WINDOW, "step_limit": _STEPS, "virtual_time": True}
    return limits | {"storage_state": {"cookies": cookies}, "shared_data": server.origin}


def put_back(application: Application, server: Server, page: Page) -> None:
    """Restores the first data, and opens the home page."""
    server.restore()
    # The blank page must not stay in the history.
    page.evaluate(f"history.replaceState(null, '', {json.dumps(application.home)})")
    page.goto(server.origin + application.home)


def fault(goal: Goal, application: Application, server: Server, page: Page) -> str | None:
    """The first thing that keeps the goal from being met."""
    with contextlib.closing(server.first_data()) as due, contextlib.closing(server.data()) as now:
        due.executescript(goal.change)
        for view, query in application.views.items():
            wanted, found = (collections.Counter(each.execute(query)) for each in (due, now))
            if wanted != found:
                return f"{view} lacks {[*wanted - found][:3]} and has {[*found - wanted][:3]}"
        if goal.lists and (wrong := _wrong_list(goal.lists, application.listed, due, page)):
            return wrong
    if not re.search(goal.address, page.url):
        return f"the address does not match {goal.address}"
    if goal.page and not page.evaluate(f"Boolean({goal.page})"):
        return f"the page does not meet {goal.page}"
    return None


def _wrong_list(query: str, selector: str, data: sqlite3.Connection, page: Page) -> str | None:
    wanted = [str(name) for (name,) in data.execute(query)]
    shown = page.evaluate(
        f"[...document.querySelectorAll({json.dumps(selector)})].map((e) => e.textContent.trim())"
    )
    is_right = shown == wanted if "ORDER BY" in query else sorted(shown) == sorted(wanted)
    return None if is_right else f"the page lists {shown}, and not {wanted}"
