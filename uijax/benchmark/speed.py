"""The speed benchmark: the same episodes in uijax and in `miniwob`, in one run."""

from __future__ import annotations

import importlib.metadata
import itertools
import platform
import statistics
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import gymnasium
import numpy as np
import tqdm

from uijax.benchmark import miniwob_setup, timing, upper_bound, workload
from uijax.environments import VectorEnv
from uijax.environments.runtime.pool import usable_cores
from uijax.errors import UserError

FORMAT_VERSION = 1
_SCRIPTS = 64  # Of each task and mode. They repeat until the time is up.
_TITLES = {
    "uijax": "uijax VectorEnv",
    "gymnasium": "uijax Gymnasium",
    "miniwob": "miniwob",
    "miniwob_shell": "miniwob, headless shell",
}


class _GymnasiumSetup(NamedTuple):
    """One way to run the workload through Gymnasium's interface."""

    side: str  # A key of `_TITLES`.
    num_envs: int
    browser: str | None = None  # By default, `miniwob`'s full Chromium.


def measure(
    tasks: Sequence[str] = workload.TASKS,
    seconds: float = 1.0,
    counts: Sequence[int] = (),
    miniwob_counts: Sequence[int] = (),
) -> dict[str, Any]:
    """Times each side at several environment counts and compares their best.

    The sides take turns on each task, so a drift in the machine's speed falls on both. Start-up
    is left out. Resets and the decoding of observations are included.

    Args:
        tasks: What to play.
        seconds: How long each task is timed, for each side, mode and count.
        counts: uijax's environment counts. By default 4 for each core with pixels, and 16 without.
        miniwob_counts: `miniwob`'s, on the full Chromium and on the headless shell. By default one
            and two for each core, on the shell if it is there, because that is the faster.
    """
    for task in tasks:
        if f"miniwob/{task}-v1" not in gymnasium.registry:
            raise UserError(f"`miniwob` has no task {task}, so there is nothing to compare with.")
    cores = usable_cores()
    usual_counts = {"pixels": [4 * cores], "dom": [16 * cores]}
    vector_setups = [(mode, n) for mode in workload.MODES for n in counts or usual_counts[mode]]
    gymnasium_setups = _gymnasium_setups(miniwob_counts, cores)
    with VectorEnv(8) as env:
        scripts = {
            task: {
                mode: workload.make_scripts(task, mode, _SCRIPTS, env) for mode in workload.MODES
            }
            for task in tasks
        }
        browser = env.browser_version
    runs: dict[tuple[str, str, int], list[timing.Timing]] = {}  # By side, mode and count.
    bounds = []
    for task in tqdm.tqdm(tasks, "Timing", unit="task"):
        for setup, vector_setup in itertools.zip_longest(gymnasium_setups[::-1], vector_setups):
            if setup:
                package = "uijax" if setup.side == "gymnasium" else "miniwob"
                with miniwob_setup.configured(setup.browser):
                    by_mode = timing.time_gymnasium(
                        package, task, scripts[task], setup.num_envs, seconds
                    )
                for mode, timed in by_mode.items():
                    runs.setdefault((setup.side, mode, setup.num_envs), []).append(timed)
            if vector_setup:
                mode, count = vector_setup
                with VectorEnv(count, pixels=mode == "pixels") as env:
                    timed = timing.time_vector(env, task, scripts[task][mode], seconds)
                runs.setdefault(("uijax", mode, count), []).append(timed)
        bounds.append(upper_bound.measure(task, scripts[task], seconds))
    rows = [_row(*key, tasks, timings) for key, timings in runs.items()]
    machine = {"cores": cores, "system": platform.platform(), "browser": browser}
    versions = {name: importlib.metadata.version(name) for name in ("uijax", "miniwob")}
    return {
        "format_version": FORMAT_VERSION,
        **_ratios(rows),
        **{f"floor_{mode}": _mean_bound(bounds, mode) for mode in workload.MODES},
        "rows": sorted(rows, key=lambda row: (row["mode"], row["side"], row["envs"])),
        "seconds": seconds,
        "machine": machine | versions,
    }


def _gymnasium_setups(miniwob_counts: Sequence[int], cores: int) -> list[_GymnasiumSetup]:
    """One environment of uijax, and `miniwob` at each count on each of its browsers."""
    shell = miniwob_setup.find_shell()
    counts = miniwob_counts or (cores, 2 * cores)
    on_full_chromium = sorted({1, *(miniwob_counts if shell else counts)})
    setups = [_GymnasiumSetup("gymnasium", 1)]
    setups += [_GymnasiumSetup("miniwob", count) for count in on_full_chromium]
    if shell:
        setups += [_GymnasiumSetup("miniwob_shell", count, shell) for count in counts]
    return setups


def _mean_bound(bounds: Sequence[Mapping[str, float] | None], mode: str) -> float | None:
    """The upper bound over all tasks, if each has one. Results store it as `floor_MODE`."""
    rates = [bound[mode] for bound in bounds if bound]
    return statistics.harmonic_mean(rates) if len(rates) == len(bounds) else None


def _row(
    side: str, mode: str, count: int, tasks: Sequence[str], timings: Sequence[timing.Timing]
) -> dict[str, Any]:
    steps = np.concatenate([each.step_seconds for each in timings])
    resets = np.concatenate([each.reset_seconds for each in timings])
    return {
        "side": side,
        "mode": mode,
        "envs": count,
        # The rate of a run with equally many steps of each task.
        "steps_per_second": statistics.harmonic_mean([each.rate for each in timings]),
        "reset_ms": 1000 * float(np.median(resets)),
        "step_p99_ms": 1000 * float(np.percentile(steps, 99)),
        "megabytes_per_env": max(each.megabytes for each in timings),
        "resets_per_step": len(resets) / len(steps),
        "same_reward": sum(t.same_reward for t in timings)
        / max(sum(t.episodes for t in timings), 1),
        "tasks": {task: each.rate for task, each in zip(tasks, timings, strict=True)},
    }


def _ratios(rows: Sequence[Mapping[str, Any]]) -> dict[str, float]:
    """uijax's best rate over `miniwob`'s best, and the same with one environment each."""

    def best(side: str, mode: str, most_envs: float = np.inf) -> float:
        own = (row for row in rows if row["side"].startswith(side) and row["mode"] == mode)
        fitting = (row for row in own if row["envs"] <= most_envs)
        return float(max(row["steps_per_second"] for row in fitting))

    ratios = {}
    for mode in workload.MODES:
        ratios[f"ratio_{mode}"] = best("uijax", mode) / best("miniwob", mode)
        ratios[f"ratio_single_{mode}"] = best("gymnasium", mode) / best(
            "miniwob", mode, most_envs=1
        )
    return ratios


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    lines = []
    for mode, title in workload.MODES.items():
        lines.append(f"{title:27}envs  steps/s  reset ms  p99 step ms  MB/env  same reward")
        lines += [
            f"  {_TITLES[row['side']]:25}{row['envs']:4}{row['steps_per_second']:9.1f}"
            f"{row['reset_ms']:10.1f}{row['step_p99_ms']:13.1f}{row['megabytes_per_env']:8.0f}"
            f"{row['same_reward']:13.1%}"
            for row in result["rows"]
            if row["mode"] == mode
        ]
        if bound := result.get(f"floor_{mode}"):
            own = (row for row in result["rows"] if (row["side"], row["mode"]) == ("uijax", mode))
            share = max(row["steps_per_second"] for row in own) / bound
            lines.append(f"  the pages alone: {bound:.0f} steps/s, of which uijax has {share:.0%}")
        lines.append(
            f"  best against best: {result[f'ratio_{mode}']:.1f}x; "
            f"one Gymnasium environment each: {result[f'ratio_single_{mode}']:.1f}x\n"
        )
    lines.append(
        "Reset (median) and step times run from request to reply, so they include queueing."
    )
    return "\n".join(lines)
