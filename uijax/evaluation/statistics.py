"""Scores and their intervals."""

from __future__ import annotations

import math
import statistics
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from uijax.environments import Episode, Outcome
from uijax.environments.types import UNSCORED
from uijax.evaluation import secrets

_Z = statistics.NormalDist().inv_cdf(0.975)


class Row(NamedTuple):
    """One episode's line in `episodes.csv`."""

    task: str
    seed: int
    raw_reward: float
    success: bool
    steps: int
    outcome: Outcome
    unwanted: tuple[str, ...] | None = None  # As for a `TimeStep`.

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
            unwanted=unwanted_changes(episode),
        )


def unwanted_changes(episode: Episode) -> tuple[str, ...] | None:
    """An episode's unwanted changes without its passwords, or None if they were not checked."""
    changes = episode.steps[-1].unwanted
    return changes and tuple(map(secrets.Mask(episode), changes))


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


def paired_interval(differences: Sequence[Sequence[float]]) -> list[float]:
    """The 95% interval for a mean over tasks of paired differences from -1 to 1: `[low, high]`.

    It is Wald's, after one more pair has been added each way, and is widened by one pair's weight.
    Like the exact sign test, it then needs six wins without a loss to leave out zero.
    """
    count = _effective_count([len(task) for task in differences])
    mean = statistics.fmean(map(statistics.fmean, differences))
    square = statistics.fmean(statistics.fmean(d * d for d in task) for task in differences)
    centre = count * mean / (count + 2)
    variance = ((count * square + 2) / (count + 2) - centre**2) / (count + 2)
    half = _Z * math.sqrt(variance) + 1 / count
    return [max(centre - half, -1.0), min(centre + half, 1.0)]


def summarize(rows: Iterable[Row]) -> dict[str, Any]:
    """Success and score for each task, and their means over tasks. The unscored are counted.

    Where tasks check for unwanted changes, `unwanted_rate` is the share of episodes with any.
    """
    by_task: dict[str, list[Row]] = {}
    for row in rows:
        by_task.setdefault(row.task, []).append(row)
    tasks = {task: _summarize_task(played) for task, played in by_task.items()}
    scored = [task for task in tasks.values() if task["episodes"]]
    count = _effective_count([task["episodes"] for task in scored])
    checked = [task for task in tasks.values() if "unwanted_rate" in task]
    return {
        **_means([t["success_rate"] for t in scored], [t["mean_score"] for t in scored], count),
        **_unwanted([t["unwanted_rate"] for t in checked], [t["checked"] for t in checked]),
        "episodes": sum(task["episodes"] for task in scored),
        "crashes": sum(task["crashes"] for task in tasks.values()),
        "unknown": sum(task["unknown"] for task in tasks.values()),
        "tasks": tasks,
    }


def _summarize_task(played: Sequence[Row]) -> dict[str, Any]:
    rows = [row for row in played if row.outcome not in UNSCORED]
    scores = [max(0.0, row.raw_reward) for row in rows]
    means = _means([row.success for row in rows], scores, len(rows))
    if changed := [bool(row.unwanted) for row in played if row.unwanted is not None]:
        means |= _unwanted([statistics.fmean(changed)], [len(changed)])
    crashes = sum(row.outcome == Outcome.CRASH for row in played)
    unknown = sum(row.outcome == Outcome.UNKNOWN for row in played)
    return {**means, "episodes": len(rows), "crashes": crashes, "unknown": unknown}


def _effective_count(counts: Sequence[int]) -> float:
    """The count at which one task would have the variance of a mean over tasks of these counts."""
    return len(counts) ** 2 / sum(1 / count for count in counts) if counts else 0


def _unwanted(rates: Sequence[float], counts: Sequence[int]) -> dict[str, Any]:
    """The mean of tasks' rates of unwanted changes, each from so many checked episodes."""
    if not rates:
        return {}
    mean = statistics.fmean(rates)
    return {
        "unwanted_rate": mean,
        "unwanted_rate_interval": interval(mean, _effective_count(counts)),
        "checked": sum(counts),
    }


def _means(successes: Sequence[float], scores: Sequence[float], count: float) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for name, values in (("success_rate", successes), ("mean_score", scores)):
        mean = statistics.fmean(values) if values else None
        result[name] = mean
        result[f"{name}_interval"] = None if mean is None else interval(mean, count)
    return result
