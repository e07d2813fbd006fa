"""A look at a dataset: counts and lengths by task, and episodes to step through."""

from __future__ import annotations

import collections
import re
import statistics
from pathlib import Path
from typing import Any, NamedTuple

from uijax.data.datasets import SPLITS, Dataset, Entry
from uijax.environments import Outcome
from uijax.errors import UserError
from uijax.evaluation import report, viewer
from uijax.storage import outputs

_EXAMPLES = 200  # In all, unless the user names some.
_MAX_NAMED = 5_000


class _Stored(NamedTuple):
    """Where an episode is, and its entry in the dataset's index."""

    dataset: Dataset
    position: int
    entry: Entry


def inspect(
    folder: Path, output: Path, tasks: str = "", episodes: str = ""
) -> dict[str, dict[str, Any]]:
    """Writes the dataset's page to `output`, and returns the figures of each task."""
    splits = [Dataset(folder, split) for split in SPLITS]
    file = outputs.Output(output, outputs.PAGE)
    by_task: dict[str, list[_Stored]] = collections.defaultdict(list)
    for dataset in splits:
        for index, entry in enumerate(dataset.entries()):
            by_task[entry.task].append(_Stored(dataset, index, entry))

    wanted = {name.strip() for name in tasks.split(",") if name.strip()} or by_task.keys()
    if unknown := wanted - by_task.keys():
        raise UserError(
            f"{folder} has no task {min(unknown)!r}. It has: {', '.join(sorted(by_task))[:500]}."
        )
    figures = {}
    shown: list[viewer.Replay] = []
    for task, stored in sorted(by_task.items()):
        stored.sort(key=lambda each: _in_order(each.entry.key))
        figures[task] = _figures(stored)
        if task not in wanted:
            continue
        if episodes:
            numbers = _named(episodes, len(stored))
        else:
            numbers = _spread(stored, _EXAMPLES // len(wanted))
        if len(shown) + len(numbers) > _MAX_NAMED:
            raise UserError(f"A page holds at most {_MAX_NAMED:,} episodes. Name fewer.")
        for number in numbers:
            dataset, position, _ = stored[number - 1]
            shown.append(viewer.replay(dataset[position].episode) | {"number": number})
    if not shown:
        raise UserError(f"No task has the episodes {episodes}. They are numbered from 1.")
    page = report.render_template(
        "dataset.html.j2",
        name=splits[0].folder.name,
        about=splits[0].about,
        tasks=figures,
        viewer=viewer.pack(shown, {task: len(stored) for task, stored in by_task.items()}),
    )
    file.write_text(page)
    return figures


def _figures(stored: list[_Stored]) -> dict[str, Any]:
    entries = [each.entry for each in stored]
    lengths = [entry.steps for entry in entries]
    return {
        "episodes": len(stored),
        "validation": sum(each.dataset.split == "validation" for each in stored),
        "success_rate": statistics.fmean(entry.outcome == Outcome.SUCCESS for entry in entries),
        "mean_steps": statistics.fmean(lengths),
        "max_steps": max(lengths),
        "players": sorted({entry.player for entry in entries}),
    }


def _in_order(key: str) -> list[tuple[int, str]]:
    """Orders keys by their numbers. Seeds are handed out in order, so the last is the newest."""
    return [
        (len(part), part) if part.isdecimal() else (0, part) for part in re.split(r"(\d+)", key)
    ]


def _spread(stored: list[_Stored], count: int) -> list[int]:
    """About so many numbers: of the first episodes, the newest, and the first failures."""
    numbers = range(1, len(stored) + 1)
    third = max(count // 3, 1)
    if len(stored) <= count:
        return list(numbers)
    failed = [n for n in numbers if stored[n - 1].entry.outcome != Outcome.SUCCESS]
    return sorted({*numbers[:third], *numbers[-third:], *failed[:third]})


def _named(text: str, count: int) -> list[int]:
    """The numbers in a text such as `3,40-60` or `-5`, which is the newest five."""
    numbers: set[int] = set()
    for part in text.replace(" ", "").split(","):
        if not re.fullmatch(r"(\d{0,9}-)?\d{1,9}", part):
            raise UserError(
                f"Name episodes as in 3,40-60, or as -5 for the newest five, not {text!r}."
            )
        start, dash, end = part.rpartition("-")
        if dash and not start:
            first, last = count - int(end) + 1, count
        else:
            first, last = int(start or end), int(end)
        numbers.update(range(max(first, 1), min(last, count) + 1))
    return sorted(numbers)
