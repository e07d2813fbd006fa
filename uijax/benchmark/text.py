"""The same scripted text agent in uijax and in BrowserGym: its success, and steps a second."""

from __future__ import annotations

import collections
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import tqdm

from uijax import text
from uijax.benchmark import browsergym_side, text_agent
from uijax.environments import Outcome, Reset, VectorEnv, runner, tasks
from uijax.environments.browser import locate, sandbox
from uijax.environments.policies import Policy, observation_settings
from uijax.errors import UserError

_UIJAX_EPISODES = 100  # Of each task.
_BROWSERGYM_EPISODES = 3  # Of each task, in each of its environments.
_UIJAX_ENVS = 8  # It is also timed with one.
_BROWSERGYM_ENVS = (1, 4)


def measure(python: str | None) -> dict[str, Any]:
    """Times both libraries, in turns on each task.

    `python` is that of a venv with `browsergym-miniwob`. Without it, only uijax is timed.
    """
    policy = text.text_policy(text_agent.act)
    settings = observation_settings(policy)
    results: dict[str, list[dict[str, float]]] = collections.defaultdict(list)
    with VectorEnv(1, **settings) as one, VectorEnv(_UIJAX_ENVS, **settings) as many:
        for task in tqdm.tqdm(text_agent.TASKS, "Text agent", unit="task"):
            for env in (one, many):
                results[f"uijax {env.num_envs}"].append(_time_uijax(env, policy, task))
            if python:
                for count in _BROWSERGYM_ENVS:
                    results[f"BrowserGym {count}"].append(_time_browsergym(python, task, count))
    return {side: _summary(by_task) for side, by_task in results.items()}


def _summary(by_task: Sequence[Mapping[str, float]]) -> dict[str, Any]:
    def rate(seconds_key: str) -> float:
        """The rate of a run with equally many steps of each task."""
        return statistics.harmonic_mean([each["steps"] / each[seconds_key] for each in by_task])

    return {
        "success": statistics.fmean(each["successes"] / each["episodes"] for each in by_task),
        "episodes": sum(each["episodes"] for each in by_task),
        "steps_per_second": rate("seconds"),
        "without_resets": rate("step_seconds") if "step_seconds" in by_task[0] else None,
    }


def _time_uijax(env: VectorEnv, policy: Policy, task: str) -> dict[str, float]:
    env.reset(task, 0)
    limit = runner.step_limit(browsergym_side.MAX_STEPS)
    began = time.perf_counter()
    resets = [Reset(task, seed) for seed in range(_UIJAX_EPISODES)]
    played = list(runner.play(env, policy, resets, wrap_step=limit))
    return {
        "seconds": time.perf_counter() - began,
        "steps": sum(len(episode.actions) for episode in played),
        "successes": sum(episode.outcome == Outcome.SUCCESS for episode in played),
        "episodes": len(played),
    }


def _time_browsergym(python: str, task: str, count: int) -> dict[str, float]:
    """Runs `count` processes at once, each with one environment."""
    if not shutil.which(python):
        raise UserError(f"There is no Python {python}. Name that of BrowserGym's venv.")
    sandbox.warn_off("BrowserGym always turns off that of its own browser")
    # The script runs in a folder of its own, since our modules beside it could hide BrowserGym's.
    with tempfile.TemporaryDirectory() as folder:
        script = shutil.copy(str(browsergym_side.__file__), folder)
        shutil.copy(str(text_agent.__file__), folder)
        pages = str(Path(tasks.MINIWOB_HTML, "miniwob"))
        command = [python, script, task, str(_BROWSERGYM_EPISODES), locate.find_browser(), pages]
        pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        processes = [subprocess.Popen(command, **pipes) for _ in range(count)]
        printed = [process.communicate() for process in processes]
    parts = []
    for process, (output, error) in zip(processes, printed, strict=True):
        if process.returncode:
            raise UserError(f"BrowserGym failed: {error.strip().splitlines()[-1]}")
        parts.append(json.loads(output.splitlines()[-1]))
    total = {name: sum(part[name] for part in parts) for name in parts[0]}
    overlapping = {name: total[name] / count for name in ("seconds", "step_seconds")}
    return total | overlapping | {"episodes": count * _BROWSERGYM_EPISODES}


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    lines = [f"{'Text agent, environments':26}episodes  success  steps/s  without resets"]
    for side, row in result.items():
        bare = f"{row['without_resets']:16.2f}" if row["without_resets"] else ""
        figures = f"{row['episodes']:8}{row['success']:9.1%}{row['steps_per_second']:9.2f}"
        lines.append(f"  {side:24}{figures}{bare}")

    def best(library: str) -> float:
        rows = (row for side, row in result.items() if side.startswith(library))
        return max((row["steps_per_second"] for row in rows), default=0.0)

    if best("BrowserGym"):
        lines.append(f"  That is {best('uijax') / best('BrowserGym'):.0f} times.")
    return "\n".join(lines)
