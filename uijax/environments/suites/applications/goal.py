"""The description of a real application and of its goals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from uijax.environments.suites.applications.scripts import Step


class Goal(NamedTuple):
    """It is met when every check that it gives holds, and no other data has changed.

    Attributes:
        name: Its name in results.
        instruction: What the policy is told.
        solution: Whole-element actions that meet it from the home page.
        change: SQL that takes the first data to what it should become.
        lists: A query for the records that the page should list, in order if it has `ORDER BY`.
        address: A regular expression that the page's address should hold.
        page: A JavaScript expression that should be true.
        signed_in: Whether the episode starts so.
        values: For a job that is taught, what may fill each place in its texts, such as `{name}`.
        answer: For a question, a query on the first data for the numbers, dates or texts that the
            policy must finish with. It may name no other text of a view's column that holds one.
        is_impossible: Whether it cannot be done, so that the policy must give up.
    """

    name: str
    instruction: str
    solution: Sequence[Step]
    change: str = ""
    lists: str = ""
    address: str = ""
    page: str = ""
    signed_in: bool = True
    values: Mapping[str, Sequence[str]] = {}
    answer: str = ""
    is_impossible: bool = False


def numbered(form: str, first: int, step: int, count: int) -> list[str]:
    """Returns `count` values such as `T-801`, whose numbers start at `first` and rise by `step`."""
    return [form.format(first + step * i) for i in range(count)]


class Application(NamedTuple):
    """One real application.

    Attributes:
        folder: Holds its `server.py` and `requirements.txt`.
        home: The path at which every episode starts.
        views: By name, queries for all the data that a person would care about. A view's first
            column should name its record.
        listed: A CSS selector for the name of each record that a page lists.
        goals: Its goals.
        settle: A JavaScript expression that is awaited before the data is judged. It has the page
            send the changes that it would have sent by itself, had it been left open.
    """

    folder: Path
    home: str
    views: Mapping[str, str]
    listed: str
    goals: Sequence[Goal]
    settle: str = ""
