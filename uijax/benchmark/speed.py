"""The speed benchmark: the same episodes in uijax and in `miniwob`, in one run."""

from __future__ import annotations

import importlib.metadata
import itertools
import platform
import statistics
from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
import tqdm

from uijax.benchmark import floor, peer, timing, workload
from uijax.environments import VectorEnv
from uijax.environments.runtime.pool import usable_cores
from uijax.errors import UserError

FORMAT_VERSION = 1
_SCRIPTS = 64  # Of each task and mode. They repeat until the time is up.


def measure(
    tasks: Sequence[str] = workload.TASKS,
    seconds: float = 1.0,
    counts: Sequence[int] = (),
    peer_counts: Sequence[int] = (),
) -> dict[str, Any]:
    """Times each side at several environment counts and compares their best.

    The sides take turns on each task, so a drift in the machine's speed falls on both. Start-up
    is left out. Resets and the decoding of observations are included.

    Args:
        tasks: What to play.
        seconds: How long each task is timed, for each side, mode and count.
        counts: uijax's environment counts. By default 4 for each core with pixels, and 16 without.
        peer_counts: `miniwob`'s, on the full Chromium and on the headless shell. By default one
            and two for each core, on the shell if it is there, because that is the faster.
    """
    for task in tasks:
        if f"miniwob/{task}-v1" not in gymnasium.registry:
            raise UserError(f"`miniwob` has no task {task}, so there is nothing to compare with.")
    cores = usable_cores()
    usual = {"pixels": [4 * cores], "dom": [16 * cores]}
    own = [(mode, count) for mode in workload.MODES for count in counts or usual[mode]]
    shell, others = peer.find_shell(), peer_counts or (cores, 2 * cores)
    on_full = sorted({1, *(peer_counts if shell else others)})
    sides: list[tuple[str, int, str | None]] = [("gymnasium", 1, None)]
    sides += [("miniwob", count, None) for count in on_full]
    sides += [("miniwob_shell", count, shell) for count in others if shell]
    with VectorEnv(8) as env:
        scripts = {
            task: {
                mode: workload.make_scripts(task, mode, _SCRIPTS, env) for mode in workload.MODES
            }
            for task in tasks
        }
        browser = env.browser_version
    runs: dict[tuple[str, str, int], list[timing.Timing]] = {}
    floors = []
    for task in tqdm.tqdm(tasks, "Timing", unit="task"):
        for other, ours in itertools.zip_longest(sides[::-1], own):
            if other:
                side, count, program = other
                package = "uijax" if side == "gymnasium" else "miniwob"
                with peer.configured(program):
                    timed = timing.time_gymnasium(package, task, scripts[task], count, seconds)
                for mode, result in timed.items():
                    runs.setdefault((side, mode, count), []).append(result)
            if ours:
                mode, count = ours
                with VectorEnv(count, pixels=mode == "pixels") as env:
                    result = timing.time_vector(env, task, scripts[task][mode], seconds)
                runs.setdefault(("uijax", mode, count), []).append(result)
        floors.append(floor.measure(task, scripts[task], seconds))
    lowest = {
        f"floor_{mode}": statistics.harmonic_mean([each[mode] for each in floors if each])
        if all(floors)
        else None
        for mode in workload.MODES
    }
    rows = [_row(*key, tasks, timings) for key, timings in runs.items()]
    machine = {"cores": cores, "system": platform.platform(), "browser": browser}
    return {
        "format_version": FORMAT_VERSION,
        **_ratios(rows),
        **lowest,
        "rows": sorted(rows, key=lambda row: (row["mode"], row["side"], row["envs"])),
        "seconds": seconds,
        "machine": machine
        | {name: importlib.metadata.version(name) for name in ("uijax", "miniwob")},
    }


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
    def best(side: str, mode: str, most_envs: float = np.inf) -> float:
        own = (r for r in rows if r["side"].startswith(side) and r["mode"] == mode)
        fitting = (row for row in own if row["envs"] <= most_envs)
        return float(max(row["steps_per_second"] for row in fitting))

    ratios = {}
    for mode in workload.MODES:
        ratios[f"ratio_{mode}"] = best("uijax", mode) / best("miniwob", mode)
        ratios[f"ratio_single_{mode}"] = best("gymnasium", mode) / best("miniwob", mode, 1)
    return ratios


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    names = {"uijax": "uijax VectorEnv", "gymnasium": "uijax Gymnasium", "miniwob": "miniwob"}
    names["miniwob_shell"] = "miniwob, headless shell"
    lines = []
    for mode, title in workload.MODES.items():
        lines.append(f"{title:27}envs  steps/s  reset ms  p99 step ms  MB/env  same reward")
        lines += [
            f"  {names[row['side']]:25}{row['envs']:4}{row['steps_per_second']:9.1f}"
            f"{row['reset_ms']:10.1f}{row['step_p99_ms']:13.1f}{row['megabytes_per_env']:8.0f}"
            f"{row['same_reward']:13.1%}"
            for row in result["rows"]
            if row["mode"] == mode
        ]
        if lowest := result.get(f"floor_{mode}"):
            own = (row for row in result["rows"] if (row["side"], row["mode"]) == ("uijax", mode))
            share = max(row["steps_per_second"] for row in own) / lowest
            lines.append(f"  the pages alone: {lowest:.0f} steps/s, of which uijax has {share:.0%}")
        lines.append(
            f"  best against best: {result[f'ratio_{mode}']:.1f}x; "
            f"one Gymnasium environment each: {result[f'ratio_single_{mode}']:.1f}x\n"
        )
    lines.append(
        "Reset (median) and step times run from request to reply, so they include queueing."
    )
    return "\n".join(lines)
