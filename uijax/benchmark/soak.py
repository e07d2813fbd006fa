"""The soak test: long random play over all tasks, while the run's own browsers are killed."""

from __future__ import annotations

import contextlib
import dataclasses
import random
import statistics
import time
from collections.abc import Sequence
from typing import Any

import psutil
import tqdm

from uijax.benchmark import timing
from uijax.environments import Action, Episode, Outcome, Reset, VectorEnv, runner
from uijax.environments.policies import RandomPolicy
from uijax.environments.runtime import pool
from uijax.environments.tasks import AnyTask

FORMAT_VERSION = 1
MAX_MEMORY_CHANGE = 0.15
_MEMORY_SAMPLES = 100


@dataclasses.dataclass
class _Mixed:
    """Random play: element actions in odd episodes, mouse and keyboard in even ones."""

    steps: int = 0
    policies = (RandomPolicy("mouse"), RandomPolicy("element"))

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        self.steps += len(episodes)
        return [self.policies[episode.seed % 2]([episode])[0] for episode in episodes]


def soak(
    tasks: Sequence[AnyTask], steps: int, kill_every_s: float, num_envs: int, pixels: bool
) -> dict[str, Any]:
    """Plays at least `steps` steps. The result's `problems` is empty if all went well."""
    policy = _Mixed()
    rng = random.Random(0)
    me = psutil.Process()
    training = runner.TrainingSchedule(tasks, run_seed=0, episodes_per_task=8)
    unfinished: set[int] = set()
    played: set[str] = set()
    memory: list[tuple[int, float]] = []  # Each sample's step and megabytes.
    kills = 0
    crashes = 0

    def schedule(index: int) -> Reset | None:
        if policy.steps >= steps:
            return None
        reset = training(index)
        unfinished.add(reset.seed)
        return reset

    others = set(me.children(recursive=True))
    started: set[psutil.Process] = set()  # Every process of this run that has been seen.
    began = time.monotonic()
    last_kill = began
    with VectorEnv(num_envs, pixels=pixels) as env, tqdm.tqdm(total=steps, unit="step") as bar:
        for ended in runner.run(env, policy, schedule):
            for episode in ended:
                unfinished.remove(episode.seed)
                played.add(episode.task)
                crashes += episode.outcome == Outcome.CRASH
            bar.update(min(policy.steps, steps) - bar.n)
            if bar.n * _MEMORY_SAMPLES >= (len(memory) + 0.5) * steps:
                memory.append((bar.n, timing.tree_megabytes() + me.memory_info().rss / 2**20))
                started |= set(me.children(recursive=True)) - others
            if time.monotonic() > last_kill + kill_every_s and env.browser_pids:
                started |= set(me.children(recursive=True)) - others
                last_kill = time.monotonic()
                kills += _kill(rng.choice(env.browser_pids), started)
                bar.set_postfix_str(f"{kills} browsers killed")
        started |= set(me.children(recursive=True)) - others

    def mean_megabytes(start: float, end: float) -> float:
        return statistics.fmean([mb for step, mb in memory if start < step / steps <= end] or [1])

    second = mean_megabytes(0.25, 0.5)
    last = mean_megabytes(0.75, 1.0)
    left = sum(map(pool.is_alive, started))
    checks = {
        f"{len(unfinished) + crashes} episodes were lost": unfinished or crashes,
        f"{left} processes were left": left,
        f"memory changed by {last / second - 1:+.0%}": abs(last / second - 1) > MAX_MEMORY_CHANGE,
    }
    return {
        "format_version": FORMAT_VERSION,
        "steps": policy.steps,
        "episodes": training.started,
        "tasks": len(played),
        "minutes": round((time.monotonic() - began) / 60, 1),
        "browsers_killed": kills,
        "steps_replayed": env.failures,
        "episodes_lost": len(unfinished) + crashes,
        "processes_left": left,
        "megabytes_second_quarter": round(second),
        "megabytes_last_quarter": round(last),
        "problems": [problem for problem, failed in checks.items() if failed],
    }


def _kill(pid: int, own: set[psutil.Process]) -> bool:
    """Kills a browser's main process, and any wrapper around it, if this run started it."""
    with contextlib.suppress(psutil.NoSuchProcess):
        if (browser := psutil.Process(pid)) in own:
            for process in [*browser.children(), browser]:
                process.kill()
            return True
    return False
