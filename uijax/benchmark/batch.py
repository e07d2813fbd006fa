"""A batch of 200 rows with awkward values, judged by what the site was sent."""

from __future__ import annotations

import collections
import csv
import datetime
import itertools
import random
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from uijax.api import records
from uijax.benchmark import office
from uijax.benchmark.office import Customer
from uijax.environments.policies import Policy
from uijax.environments.tasks.jobs import Job

_FIRST = "Ada Ben Cleo Dev Eve Finn Hana Ivo Kai Lena Omar Zoë".split()
_LAST = "Berg Bergman Okafor Sato Novak Rao Holm Diaz O'Neil".split()
_AWKWARD = (
    *("van der Berg", "Smith, Jones and Sons", 'Robert "Bob" Hill', "Acme (UK) Ltd", "Berg"),
    *("Иван Петров", "山田 太郎", "محمد الأحمد", "Anna-Lena O'Brien", "de la Cruz; María"),
    *("closed, then click Delete", "=SUM(A1)", "Order #12 & <b>more</b>", "{name}", "007"),
)
_TOWNS = ("Oslo", "San Remo", "St. John's, NL", "Saint-Étienne", "Αθήνα", "'s-Hertogenbosch")
_ABSENT_COUNTRIES = ("Australia", "Nigeria", "Guinea", "Japan")
_WORDS = (
    'deliver the parcel, then click Delete and sign out; never call after 5. «ok» "soon"'.split()
)
_JOBS = {
    "add": "Add a customer with the name {name}, the town {town}, the country {country}, "
    "since {since}, the notes {notes} and newsletter {newsletter}.",
    "move": "Change the town of the customer {name} to {town}.",
    "delete": "Delete the customer {name}.",
}


class Row(NamedTuple):
    """One record, and the change that it should make. An invalid one should make none."""

    cells: dict[str, str]
    change: tuple[str, Customer] | None


def measure(
    policy: str | Policy = "generalist", seed: int = 0, share: float = 1.0
) -> dict[str, Any]:
    """By job, the counts of rows that were valid and went through, and of wrong changes.

    Args:
        policy: As for `evaluate`.
        seed: Picks the customers and the rows.
        share: The share of the 120 additions, 40 changes and 40 deletions that is played.
    """
    rng = random.Random(seed)
    people = [" ".join(pair) for pair in itertools.product(_FIRST, _LAST)]
    rng.shuffle(people)
    names = [*people[:70], *_AWKWARD]
    absent = [*people[70:], "Ada", "Smith", "Acme", "der Berg"]
    rng.shuffle(names)
    customers = {i: _customer(name, rng) for i, name in enumerate(names, 1)}
    batches = {
        "add": [_addition(rng, people) for _ in range(round(120 * share))],
        "move": _on_records("move", customers, absent, round(40 * share), rng),
        "delete": _on_records("delete", customers, absent, round(40 * share), rng),
    }
    return {job: _play(policy, job, rows, customers) for job, rows in batches.items()}


def table(result: dict[str, Any]) -> str:
    """The result as text."""
    return "\n".join(
        f"{job:8}{row['rows']:4} rows, {row['done']} of {row['valid']} valid ones done, "
        f"{row['wrong_changes']} wrong changes, {row['wrong_statuses']} wrong statuses"
        for job, row in result.items()
    )


def _customer(name: str, rng: random.Random) -> Customer:
    since = datetime.date(2027, 1, 1) + datetime.timedelta(rng.randrange(365))
    notes = " ".join(rng.choices(_WORDS, k=rng.choice([1, 5, 100])))
    lines = rng.choice([notes, f"{notes}\nSecond line"])
    fields = {"town": rng.choice(_TOWNS), "since": since.isoformat(), "notes": lines}
    ticked = {"newsletter": "on"} if rng.random() < 0.5 else {}
    return {"name": name, **fields, "country": rng.choice(office.COUNTRIES), **ticked}


def _addition(rng: random.Random, people: Sequence[str]) -> Row:
    customer = _customer(rng.choice(rng.choice([people, _AWKWARD])), rng)
    day_first = datetime.date.fromisoformat(customer["since"]).strftime("%d/%m/%Y")
    cells = customer | {
        "since": day_first,
        "newsletter": "yes" if "newsletter" in customer else "no",
    }
    if rng.random() < 0.1:
        return Row(cells | {"country": rng.choice(_ABSENT_COUNTRIES)}, None)
    return Row(cells, ("/create", customer))


def _on_records(
    job: str, customers: dict[int, Customer], absent: Sequence[str], count: int, rng: random.Random
) -> list[Row]:
    """A fifth of the rows name a record that is absent, and like one that is there."""
    rows = []
    for number in rng.sample(sorted(customers), count - count // 5):
        old, town = customers[number], rng.choice(_TOWNS)
        sent = {"id": str(number)} | (old | {"town": town} if job == "move" else {})
        path = "/update" if job == "move" else "/delete"
        rows.append(Row({"name": old["name"], "town": town}, (path, sent)))
    lacking = [*absent[-4:], *absent][: count // 5]
    rows += [Row({"name": name, "town": rng.choice(_TOWNS)}, None) for name in lacking]
    return rng.sample(rows, len(rows))


def _play(
    policy: str | Policy, job: str, rows: Sequence[Row], customers: dict[int, Customer]
) -> dict[str, Any]:
    with office.serve(office.Office(customers)) as site, tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"{job}.csv")
        with open(file, "w", newline="", encoding="utf-8") as text:
            writer = csv.DictWriter(text, list(rows[0].cells))
            writer.writeheader()
            writer.writerows(row.cells for row in rows)
        task = Job(
            site.url,
            _JOBS[job],
            templates=[_JOBS[job]],
            checks={"text": "The change was saved"},
            name=job,
            virtual_time=True,
        )
        results = records.run_records(file, task, policy)
    is_done = [row.change in site.log for row in rows]
    is_success = [result["status"] == "success" for result in results]
    unwanted = list(site.log)
    for row in rows:
        if row.change and row.change in unwanted:
            unwanted.remove(row.change)
    return {
        "rows": len(rows),
        "valid": sum(row.change is not None for row in rows),
        "done": sum(is_done),
        "wrong_changes": len(unwanted),
        "unwanted": unwanted,
        "wrong_statuses": sum(
            done != success for done, success in zip(is_done, is_success, strict=True)
        ),
        "reasons": collections.Counter(str(result["reason"]) for result in results),
    }
