"""A look at a dataset: counts and lengths by task, and episodes to step through."""

from __future__ import annotations

import collections
import re
import statistics
from pathlib import Path
from typing import Any

from uijax.data.datasets import SPLITS, Dataset, Entry
from uijax.environments import Outcome
from uijax.errors import UserError
from uijax.evaluation import report, viewer
from uijax.storage import outputs

_EXAMPLES = 200  # In all, unless the user names some.
_MAX_NAMED = 5_000


def inspect(
    folder: Path, output: Path, tasks: str = "", episodes: str = ""
) -> dict[str, dict[str, Any]]:
    """Writes the dataset's page to `output`, and returns the figures of each task."""
    splits = [Dataset(folder, split) for split in SPLITS]
    file = outputs.Output(output, outputs.PAGE)
    by_task: dict[str, list[tuple[Dataset, int, Entry]]] = collections.defaultdict(list)
    for dataset in splits:
        for index, entry in enumerate(dataset.entries()):
            by_task[entry.task].append((dataset, index, entry))

    wanted = {name.strip() for name in tasks.split(",") if name.strip()} or by_task.keys()
    if unknown := wanted - by_task.keys():
        raise UserError(
            f"{folder} has no task {min(unknown)!r}. It has: {', '.join(sorted(by_task))[:500]}."
        )
    figures = {}
    shown: list[viewer.Replay] = []
    for task, stored in sorted(by_task.items()):
        stored.sort(key=lambda at: _in_order(at[2].key))
        lengths = [entry.steps for *_, entry in stored]
        figures[task] = {
            "episodes": len(stored),
            "validation": sum(dataset.split == "validation" for dataset, *_ in stored),
            "success_rate": statistics.fmean(e.outcome == Outcome.SUCCESS for *_, e in stored),
            "mean_steps": statistics.fmean(lengths),
            "max_steps": max(lengths),
            "players": sorted({entry.player for *_, entry in stored}),
        }
        numbers = (
            _named(episodes, len(stored)) if episodes else _spread(stored, _EXAMPLES // len(wanted))
        )
        if task in wanted and len(shown) + len(numbers) > _MAX_NAMED:
            raise UserError(f"A page holds at most {_MAX_NAMED:,} episodes. Name fewer.")
        for number in numbers if task in wanted else ():
            dataset, index, _ = stored[number - 1]
            shown.append(viewer.replay(dataset[index].episode) | {"number": number})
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


def _in_order(key: str) -> list[tuple[int, str]]:
    """Orders keys by their numbers. Seeds are handed out in order, so the last is the newest."""
    return [
        (len(part), part) if part.isdecimal() else (0, part) for part in re.split(r"(\d+)", key)
    ]


def _spread(stored: list[tuple[Dataset, int, Entry]], count: int) -> list[int]:
    """About so many numbers: of the first episodes, the newest, and the first failures."""
    numbers, third = range(1, len(stored) + 1), max(count // 3, 1)
    if len(stored) <= count:
        return list(numbers)
    failed = [n for n in numbers if stored[n - 1][2].outcome != Outcome.SUCCESS]
    return sorted({*numbers[:third], *numbers[-third:], *failed[:third]})


def _named(text: str, count: int) -> list[int]:
    """The numbers in a text such as `3,40-60` or `-5`, which is the newest five."""
    numbers: set[int] = set()
    for part in text.replace(" ", "").split(","):
        if not (match := re.fullmatch(r"(\d{0,9})-(\d{1,9})|(\d{1,9})", part)):
            raise UserError(
                f"Name episodes as in 3,40-60, or as -5 for the newest five, not {text!r}."
            )
        first, last = int(match[1] or match[3] or 0), int(match[2] or match[3])
        first, last = (first, last) if part[0] != "-" else (count - last + 1, count)
        numbers.update(range(max(first, 1), min(last, count) + 1))
    return sorted(numbers)
