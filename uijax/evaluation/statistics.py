"""Scores and their intervals."""

from __future__ import annotations

import math
import statistics
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from uijax.environments import Episode, Outcome
from uijax.environments.types import UNSCORED

_Z = statistics.NormalDist().inv_cdf(0.975)


class Row(NamedTuple):
    """One episode's line in `episodes.csv`."""

    task: str
    seed: int
    raw_reward: float
    success: bool
    steps: int
    outcome: Outcome

    @classmethod
    def of(cls, episode: Episode) -> Row:
        """The row of an ended episode."""
        assert episode.outcome
        return cls(
            task=episode.task,
            seed=episode.seed,
            raw_reward=episode.reward,
            success=episode.outcome == Outcome.SUCCESS,
            steps=len(episode.actions),
            outcome=episode.outcome,
        )


def interval(mean: float, count: float) -> list[float]:
    """Wilson's 95% interval for the mean of `count` values from 0 to 1: `[low, high]`.

    It takes every value to be 0 or 1, which has the largest variance, so it is on the wide side
    for partial scores and for means over tasks.
    """
    p = min(mean, 1)
    spread = _Z**2 / count
    centre = (p + spread / 2) / (1 + spread)
    half = _Z * math.sqrt(p * (1 - p) / count + spread / (4 * count)) / (1 + spread)
    return [max(min(centre - half, p), 0.0), min(max(centre + half, p), 1.0)]


def summarize(rows: Iterable[Row]) -> dict[str, Any]:
    """Success and score for each task, and their means over tasks. The unscored are counted."""
    by_task: dict[str, list[Row]] = {}
    for row in rows:
        by_task.setdefault(row.task, []).append(row)
    tasks = {task: _summarize_task(played) for task, played in by_task.items()}
    scored = [task for task in tasks.values() if task["episodes"]]
    # The count at which one task would have the variance of this mean.
    count = len(scored) ** 2 / sum(1 / task["episodes"] for task in scored) if scored else 0
    return {
        **_means([t["success_rate"] for t in scored], [t["mean_score"] for t in scored], count),
        "episodes": sum(task["episodes"] for task in scored),
        "crashes": sum(task["crashes"] for task in tasks.values()),
        "unknown": sum(task["unknown"] for task in tasks.values()),
        "tasks": tasks,
    }


def _summarize_task(played: Sequence[Row]) -> dict[str, Any]:
    rows = [row for row in played if row.outcome not in UNSCORED]
    scores = [max(0.0, row.raw_reward) for row in rows]
    means = _means([row.success for row in rows], scores, len(rows))
    crashes = sum(row.outcome == Outcome.CRASH for row in played)
    unknown = sum(row.outcome == Outcome.UNKNOWN for row in played)
    return {**means, "episodes": len(rows), "crashes": crashes, "unknown": unknown}


def _means(successes: Sequence[float], scores: Sequence[float], count: float) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for name, values in (("success_rate", successes), ("mean_score", scores)):
        mean = statistics.fmean(values) if values else None
        result[name] = mean
        result[f"{name}_interval"] = None if mean is None else interval(mean, count)
    return result
