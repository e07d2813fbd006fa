"""The same scripted text agent in uijax and in BrowserGym: its success, and steps a second."""

from __future__ import annotations

import json
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tqdm

from uijax import text
from uijax.benchmark import browsergym_side, text_agent
from uijax.environments import Outcome, Reset, VectorEnv, runner, tasks
from uijax.environments.browser import locate, sandbox
from uijax.environments.policies import observation_settings
from uijax.errors import UserError

_OUR_EPISODES, _THEIR_EPISODES = 100, 3  # Of each task, in each environment of theirs.
_OUR_COUNTS, _THEIR_COUNTS = (1, 8), (1, 4)  # Of environments.


def measure(python: str | None) -> dict[str, Any]:
    """The sides take turns on each task. `python` is that of a venv with `browsergym-miniwob`."""
    policy = text.text_policy(text_agent.act)
    settings = observation_settings(policy)
    results: dict[str, list[dict[str, float]]] = {}
    with VectorEnv(1, **settings) as one, VectorEnv(_OUR_COUNTS[1], **settings) as many:
        for task in tqdm.tqdm(text_agent.TASKS, "Text agent", unit="task"):
            for env in (one, many):
                results.setdefault(f"uijax {env.num_envs}", []).append(_ours(env, policy, task))
            for count in _THEIR_COUNTS if python else ():
                results.setdefault(f"BrowserGym {count}", []).append(
                    _theirs(str(python), task, count)
                )
    return {
        side: {
            "success": statistics.fmean(r["successes"] / r["episodes"] for r in each),
            "episodes": sum(r["episodes"] for r in each),
            # The rate of a run with equally many steps of each task.
            "steps_per_second": statistics.harmonic_mean([r["steps"] / r["seconds"] for r in each]),
            "without_resets": statistics.harmonic_mean(
                [r["steps"] / r["step_seconds"] for r in each]
            )
            if "step_seconds" in each[0]
            else None,
        }
        for side, each in results.items()
    }


def _ours(env: VectorEnv, policy: Any, task: str) -> dict[str, float]:
    env.reset(task, 0)
    began, limit = time.perf_counter(), runner.step_limit(browsergym_side.MAX_STEPS)
    resets = [Reset(task, seed) for seed in range(_OUR_EPISODES)]
    played = list(runner.play(env, policy, resets, wrap_step=limit))
    return {
        "seconds": time.perf_counter() - began,
        "steps": sum(len(episode.actions) for episode in played),
        "successes": sum(episode.outcome == Outcome.SUCCESS for episode in played),
        "episodes": len(played),
    }


def _theirs(python: str, task: str, count: int) -> dict[str, float]:
    if not shutil.which(python):
        raise UserError(f"There is no Python {python}. Name that of BrowserGym's venv.")
    sandbox.warn_off("BrowserGym always turns off that of its own browser")
    with (
        tempfile.TemporaryDirectory() as folder
    ):  # Apart from our modules, which could hide theirs.
        script, _ = (
            shutil.copy(str(each.__file__), folder) for each in (browsergym_side, text_agent)
        )
        pages = Path(tasks.MINIWOB_HTML, "miniwob")
        command = [python, script, task, str(_THEIR_EPISODES), locate.find_browser(), str(pages)]
        pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        running = [subprocess.Popen(command, **pipes) for _ in range(count)]
        said = [process.communicate() for process in running]
    if failed := [
        error for process, (_, error) in zip(running, said, strict=True) if process.returncode
    ]:
        raise UserError(f"BrowserGym failed: {failed[0].strip().splitlines()[-1]}")
    parts = [json.loads(output.splitlines()[-1]) for output, _ in said]
    total = {name: sum(part[name] for part in parts) for name in parts[0]}
    overlapping = {name: total[name] / count for name in ("seconds", "step_seconds")}
    return total | overlapping | {"episodes": count * _THEIR_EPISODES}


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    lines = [f"{'Text agent, environments':26}episodes  success  steps/s  without resets"]
    for side, row in result.items():
        bare = f"{row['without_resets']:16.2f}" if row["without_resets"] else ""
        figures = f"{row['episodes']:8}{row['success']:9.1%}{row['steps_per_second']:9.2f}"
        lines.append(f"  {side:24}{figures}{bare}")
    best = [
        max(
            (row["steps_per_second"] for side, row in result.items() if side.startswith(name)),
            default=0,
        )
        for name in ("uijax", "BrowserGym")
    ]
    return "\n".join([*lines, f"  That is {best[0] / best[1]:.0f} times."] if best[1] else lines)
