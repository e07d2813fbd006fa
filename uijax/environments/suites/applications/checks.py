"""Resets an application, and judges a goal by the application's own data and by its page."""

from __future__ import annotations

import contextlib
import json
import re
import sqlite3
from collections import Counter
from typing import Any

from uijax.environments.suites.applications import answers, changes
from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.suites.applications.serving import Server
from uijax.environments.tasks.base import Page
from uijax.environments.tasks.rewards import Verdict
from uijax.environments.types import GIVING_UP, NO_CLAIMS

WINDOW = (1280, 800)
STEP_LIMIT = 25
_SHOWN_ROWS = 3  # How many wrong rows of a table a reason quotes.

_Views = dict[str, Counter[changes.Row]]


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


def judge(goal: Goal, application: Application, server: Server, page: Page) -> Verdict:
    """Whether the goal is met, the first reason why not, and the changes that nobody asked for."""
    if application.settle:
        page.evaluate(application.settle)
    with contextlib.closing(server.data()) as data:
        actual = _rows(application, data)
    with contextlib.closing(server.first_data()) as data:
        first = _rows(application, data)
        wrong_reply = _wrong_reply(goal, page.answer, data, first)
        data.executescript(goal.change)
        wanted = _rows(application, data)
        fault = (
            _wrong_data(wanted, actual)
            or wrong_reply
            or _wrong_page(goal, application.listed, data, page)
        )
    has_updates = "UPDATE " in goal.change
    unwanted = tuple(
        f"{view}: {change}"
        for view in application.views
        for change in changes.unwanted(first[view], wanted[view], actual[view], has_updates)
    )
    return Verdict(-1.0, fault, unwanted) if fault else Verdict(1.0, "the goal is met", unwanted)


def _rows(application: Application, data: sqlite3.Connection) -> _Views:
    return {view: Counter(data.execute(query)) for view, query in application.views.items()}


def _wrong_data(wanted: _Views, actual: _Views) -> str | None:
    for view in wanted:
        if wanted[view] != actual[view]:
            missing = list(wanted[view] - actual[view])[:_SHOWN_ROWS]
            extra = list(actual[view] - wanted[view])[:_SHOWN_ROWS]
            return f"{view} lacks {missing} and has {extra}"
    return None


def _wrong_reply(
    goal: Goal, reply: str | None, data: sqlite3.Connection, views: _Views
) -> str | None:
    if goal.is_impossible and reply not in GIVING_UP:
        return "the goal is impossible, and the policy did not give up"
    if not goal.answer:
        return None
    answer = [value for row in data.execute(goal.answer) for value in row]
    rivals = _rivals(answer, views)
    if reply in NO_CLAIMS or not answers.is_right(reply or "", answer, goal.instruction, rivals):
        return f"the answer is {', '.join(map(str, answer))}"
    return None


def _rivals(answer: list[answers.Value], views: _Views) -> set[str]:
    """The texts of each column that holds a text of the answer."""
    names = set(filter(answers.is_name, answer))
    columns = (column for rows in views.values() for column in zip(*rows, strict=True))
    alike = (value for column in columns if names.intersection(column) for value in column)
    return set(filter(answers.is_name, alike))


def _wrong_page(goal: Goal, listed: str, data: sqlite3.Connection, page: Page) -> str | None:
    if goal.lists and (wrong := _wrong_list(goal.lists, listed, data, page)):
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
