"""Resets an application, and judges a goal by the application's own data and by its page."""

from __future__ import annotations

import collections
import contextlib
import json
import re
import sqlite3
from typing import Any

from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.suites.applications.serving import Server
from uijax.environments.tasks.base import Page

WINDOW = (1280, 800)
STEP_LIMIT = 25
_SHOWN_ROWS = 3  # How many wrong rows of a table a reason quotes.


def settings(server: Server) -> dict[str, Any]:
    """The arguments of a `WebTask` that starts signed in on this server."""
    cookies = [
        {"name": name, "value": value, "url": server.origin}
        for name, value in server.cookies.items()
    ]
    return {
        "size": WINDOW,
        "step_limit": STEP_LIMIT,
        "virtual_time": True,
        "storage_state": {"cookies": cookies},
        "shared_data": server.origin,
    }


def put_back(application: Application, server: Server, page: Page) -> None:
    """Restores the first data, and opens the home page."""
    server.restore()
    # The blank page must not stay in the history.
    page.evaluate(f"history.replaceState(null, '', {json.dumps(application.home)})")
    page.goto(server.origin + application.home)


def fault(goal: Goal, application: Application, server: Server, page: Page) -> str | None:
    """The first thing that keeps the goal from being met, in words, or None if it is met."""
    with (
        contextlib.closing(server.first_data()) as expected,
        contextlib.closing(server.data()) as actual,
    ):
        expected.executescript(goal.change)
        for view, query in application.views.items():
            expected_rows = collections.Counter(expected.execute(query))
            actual_rows = collections.Counter(actual.execute(query))
            if expected_rows != actual_rows:
                missing = list(expected_rows - actual_rows)[:_SHOWN_ROWS]
                extra = list(actual_rows - expected_rows)[:_SHOWN_ROWS]
                return f"{view} lacks {missing} and has {extra}"
        if goal.lists and (wrong := _wrong_list(goal.lists, application.listed, expected, page)):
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
