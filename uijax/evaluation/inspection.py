"""A look at a dataset: counts and lengths by task, and episodes to step through."""

from __future__ import annotations

import collections
import statistics
from pathlib import Path
from typing import Any

from uijax.data.datasets import SPLITS, Dataset, Entry
from uijax.environments import Outcome
from uijax.evaluation import report, viewer
from uijax.storage import outputs

_EXAMPLES = 200  # In all, shared among the tasks and between successes and failures.


def inspect(folder: Path, output: Path) -> dict[str, dict[str, Any]]:
    """Writes the dataset's page to `output`, and returns the figures of each task."""
    splits = [Dataset(folder, split) for split in SPLITS]
    file = outputs.Output(output, outputs.PAGE)
    by_task: dict[str, list[tuple[Dataset, int, Entry]]] = collections.defaultdict(list)
    for dataset in splits:
        for index, entry in enumerate(dataset.entries()):
            by_task[entry.task].append((dataset, index, entry))

    figures, shown = {}, []
    each = max(1, min(3, _EXAMPLES // (2 * len(by_task))))
    for task, stored in sorted(by_task.items()):
        lengths = [entry.steps for *_, entry in stored]
        figures[task] = {
            "episodes": len(stored),
            "validation": sum(dataset.split == "validation" for dataset, *_ in stored),
            "success_rate": statistics.fmean(e.outcome == Outcome.SUCCESS for *_, e in stored),
            "mean_steps": statistics.fmean(lengths),
            "max_steps": max(lengths),
            "players": sorted({entry.player for *_, entry in stored}),
        }
        for won in (False, True):
            alike = [at for at in stored if (at[2].outcome == Outcome.SUCCESS) == won]
            shown += [dataset[index].episode for dataset, index, _ in alike[:each]]
    page = report.render_template(
        "dataset.html.j2",
        name=splits[0].folder.name,
        about=splits[0].about,
        tasks=figures,
        viewer=viewer.viewer_data(shown),
    )
    file.write_text(page)
    return figures
