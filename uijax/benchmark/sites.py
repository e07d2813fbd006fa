"""The scripted oracle's speed on generated sites, beside that of the sites alone."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import orjson

from uijax.environments import Outcome, Reset, VectorEnv, runner
from uijax.environments.oracles import OraclePolicy
from uijax.environments.runtime import site_pages
from uijax.environments.runtime.pool import usable_cores
from uijax.environments.tasks import generated

_MODES: dict[str, dict[str, Any]] = {
    "plain": {},  # As `uijax evaluate` plays.
    "named": {"complete_dom": True, "accessibility": True},  # As the generalist trains.
}


def measure(episodes: int = 16, num_envs: int = 8) -> dict[str, Any]:
    """Each mode's steps a second on `sites_train`, and its share of what the sites alone allow.

    Resets and changes of the screen's size are timed. A quarter as many episodes warm up.

    Args:
        episodes: How many are timed of each task.
        num_envs: How many run at once.
    """
    tasks = generated.every(is_test=False)
    warm_up, timed = range(episodes, episodes + max(episodes // 4, 1)), range(episodes)
    with VectorEnv(1) as env:
        _rate_alone(env, tasks, warm_up)
        bound = usable_cores() * _rate_alone(env, tasks, timed)
    rows = {}
    for mode, settings in _MODES.items():
        with VectorEnv(num_envs, oracle=True, **settings) as env:
            _play(env, tasks, warm_up)
            row = _play(env, tasks, timed)
        rows[mode] = row | {"share": row["steps_per_second"] / bound}
    return {"alone_steps_per_second": bound, "modes": rows}


def _play(env: VectorEnv, tasks: Sequence[generated.SiteTask], seeds: range) -> dict[str, float]:
    resets = [Reset(task, seed) for task in tasks for seed in seeds]
    steps = successes = 0
    began = time.perf_counter()
    for episode in runner.play(env, OraclePolicy(), resets):
        steps += len(episode.actions)
        successes += episode.outcome == Outcome.SUCCESS
    seconds = time.perf_counter() - began
    return {"steps_per_second": steps / seconds, "success": successes / len(resets)}


def _rate_alone(env: VectorEnv, tasks: Sequence[generated.SiteTask], seeds: range) -> float:
    """Steps a second in one page, if only the sites and their oracle took any time."""
    source = Path(__file__).with_name("sites.js").read_text("utf-8").rstrip().removesuffix(";")
    steps = seconds = 0.0
    for task in tasks:
        env.reset(task, 0)
        page = task.page_spec(env.settings, advised=False)
        setups = [site_pages.setup_of(page, seed) for seed in seeds]
        arguments = orjson.dumps([setups, page.time_step_ms, task.step_limit]).decode()
        played = env.evaluate(0, f"({source})(...{arguments})")
        steps += played["steps"]
        seconds += played["seconds"]
    return steps / seconds


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    lines = ["Generated sites   steps/s  of the sites alone  success"]
    for mode, row in result["modes"].items():
        rate, share, success = row["steps_per_second"], row["share"], row["success"]
        lines.append(f"  {mode:15}{rate:8.0f}{share:20.0%}{success:9.0%}")
    lines.append(f"  the sites alone{result['alone_steps_per_second']:8.0f}")
    return "\n".join(lines)
