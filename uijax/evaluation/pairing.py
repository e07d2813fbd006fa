"""Two evaluations of the same problems, set side by side episode by episode."""

from __future__ import annotations

import collections
import csv
import io
import statistics
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from uijax.environments.types import UNSCORED
from uijax.evaluation import results
from uijax.evaluation.statistics import paired_interval


class Problem(NamedTuple):
    """An episode's task, and its number among that task's episodes, from 1."""

    task: str
    number: int


class Result(NamedTuple):
    """How a scored episode ended. `has_unwanted` is None if its task does not check."""

    outcome: str
    success: bool
    score: float
    has_unwanted: bool | None


class Difference(NamedTuple):
    """By how much one policy's mean over tasks exceeds another's, with its 95% interval."""

    mean: float
    low: float
    high: float
    problems: int


Results = Mapping[Problem, Result]


def read(folder: Path) -> Results:
    """The scored episodes of an evaluation. There are none if its table has been deleted."""
    file = folder / "episodes.csv"
    if not file.exists():
        return {}
    counts = collections.Counter[str]()
    found = {}
    for row in csv.DictReader(io.StringIO(file.read_text("utf-8"), newline="")):
        task = results.as_given(row["task"])
        counts[task] += 1
        if row["outcome"] not in UNSCORED:
            found[Problem(task, counts[task])] = Result(
                outcome=row["outcome"],
                success=row["success"] == "1",
                score=min(max(float(row["raw_reward"]), 0), 1),
                has_unwanted=row["unwanted"] != "0" if row.get("unwanted") else None,
            )
    return found


def difference(
    first: Results,
    second: Results,
    measure: Callable[[Result], float | None],
    repeated: Collection[str] = (),
    *,
    by_task: bool = True,
) -> Difference | None:
    """The first's measure less the second's, on the problems that both have it for, if any.

    Args:
        first: One policy's results.
        second: The other's.
        measure: A value from 0 to 1.
        repeated: The tasks whose episodes all set the same problem, and so count as one.
        by_task: Whether the mean is over tasks, and not over episodes.
    """
    groups = collections.defaultdict(list)
    for problem in sorted(first.keys() & second.keys()):
        ours, theirs = measure(first[problem]), measure(second[problem])
        if ours is not None and theirs is not None:
            groups[problem.task if by_task else ""].append(float(ours - theirs))
    if not groups:
        return None
    tasks = [[statistics.fmean(each)] if t in repeated else each for t, each in groups.items()]
    low, high = paired_interval(tasks)
    mean = statistics.fmean(map(statistics.fmean, tasks))
    return Difference(mean, low, high, problems=sum(map(len, tasks)))
