"""Scores a policy before and after teaching, and shows both."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import tqdm

from uijax.environments import Env, Reset, WebTask, runner, seeds
from uijax.environments.policies import Policy
from uijax.evaluation import report, viewer
from uijax.evaluation.statistics import Row, summarize

_SHOWN = 3  # Episodes of each task, and as many more that failed.


class Score(NamedTuple):
    """As `statistics.summarize` gives it, and some of its episodes."""

    summary: dict[str, Any]
    replays: list[viewer.Replay]


def score(
    env: Env, policy: Policy, tasks: Sequence[WebTask], episodes: int, seed: int, label: str
) -> Score:
    """On test seeds, which have the values that training never gets."""
    page_seeds = [seeds.page_seed("test", seed, i) for i in range(episodes)]
    resets = [Reset(task, page_seed, "test") for task in tasks for page_seed in page_seeds]
    rows: list[Row] = []
    replays = []
    for episode in tqdm.tqdm(runner.play(env, policy, resets), label, len(resets), unit="episode"):
        rows.append(row := Row.of(episode))
        if sum((each.task, each.success) == (row.task, row.success) for each in rows) <= _SHOWN:
            replays.append(viewer.replay(episode) | {"task": f"{row.task}, {label.lower()}"})
    return Score(summarize(sorted(rows)), replays)


def render(result: Mapping[str, Any], scores: Sequence[Score]) -> str:
    """The page."""
    replays = sorted((each for s in scores for each in s.replays), key=lambda each: each["task"])
    data = viewer.pack(replays, {each["task"]: result["episodes"] for each in replays})
    return report.render_template("teaching.html.j2", viewer=data, **result)


def table(result: Mapping[str, Any]) -> str:
    """The scores as text."""
    before, after = result["before"], result["after"]
    pairs = {name: (row, after["tasks"][name]) for name, row in before["tasks"].items()}
    width = max(map(len, [*pairs, "All"])) + 2
    lines = [f"{'':{width}}{'Before':>8}{'After':>8}"]
    for name, both in [*pairs.items(), ("All", (before, after))]:
        rates = (row["success_rate"] for row in both)
        cells = ("-" if rate is None else f"{rate:.0%}" for rate in rates)
        lines.append(f"{name:{width}}" + "".join(f"{cell:>8}" for cell in cells))
    return "\n".join(lines)
