"""How many steps one learner can take from 512 browsers, which are simulated.

CC-Net's real actor first plays in real browsers. That gives the time of a step in one of them, and
real experience. Actors in other processes then send that experience at that pace, and are sent
new weights. The learner cuts it into batches. Its update is left out, as that is the devices' work.
"""

from __future__ import annotations

import functools
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import jax

from uijax.agents.ccnet import acting
from uijax.agents.ccnet.config import PRESETS, Config
from uijax.agents.ccnet.experience import TrainingActor, Weights, cut_unrolls
from uijax.benchmark.simulated_browsers import Browsers, Recorded, ReplayingActor
from uijax.environments import Env, VectorEnv, resolve_tasks
from uijax.environments.factory import EnvSource
from uijax.training import compile_cache
from uijax.training.acting import Report
from uijax.training.info import Info
from uijax.training.placement import Placement
from uijax.training.team import News, Team
from uijax.training.trainer import RunContext

BROWSERS = 512
_REAL_BROWSERS, _ACTORS = 8, 8
_WARM_UP_REPORTS = 100  # For compiling, and loading the pages.
_PRESETS = {"pixels": "miniwob-vmpo", "DOM only": "default"}


def measure(tasks: Sequence[str], seconds: float) -> dict[str, Any]:
    """For each kind of observation, the simulated browsers' rate and the learner's."""
    compile_cache.enable()
    return {
        mode: _measure(PRESETS[preset].override({"tasks": ",".join(tasks)}), 8 * seconds)
        for mode, preset in _PRESETS.items()
    }


def _measure(config: Config, seconds: float) -> dict[str, float]:
    weights = Weights(acting.initial_params(config), prior=None)
    with VectorEnv(_REAL_BROWSERS, **config.env_settings) as env:
        real = Team(_run(config, EnvSource(), Placement()), TrainingActor)
        reports = real.play(env, lambda: News(weights))
        for _ in range(_WARM_UP_REPORTS):
            next(reports)
        recorded: list[Recorded] = []
        latency_s = _REAL_BROWSERS / _rate(_recording(reports, recorded), seconds)

    lengths = [each.length for each in recorded]
    envs = EnvSource(functools.partial(Browsers, latency_s=latency_s, lengths=lengths))
    placement = Placement(_ACTORS)
    run = _run(config.override({"num_envs": BROWSERS}), envs, placement)
    with placement.exits:
        team = Team(run, functools.partial(ReplayingActor, recorded=recorded))
        reports = _batching(team, Browsers(0, 0, ()), config, weights)
        for _ in range(10 * _ACTORS):
            next(reports)
        cpu_before, began = time.process_time(), time.monotonic()
        rate = _rate(reports, seconds)
        busy = (time.process_time() - cpu_before) / (time.monotonic() - began)
    return {
        "step_ms": 1000 * latency_s,
        "browsers_steps_per_second": BROWSERS / latency_s,
        "learner_steps_per_second": rate,
        "share": rate * latency_s / BROWSERS,
        "learner_cpu_us_per_step": 1e6 * busy / rate,
    }


def _run(config: Config, envs: EnvSource, placement: Placement) -> RunContext[Config]:
    tasks, info = resolve_tasks(config.tasks), Info("ccnet", {}, {})
    return RunContext(config, tasks, Path(), info, acting.Actor, envs, _placement=placement)


def _recording(reports: Iterator[Report[Any]], recorded: list[Recorded]) -> Iterator[Report[Any]]:
    for report in reports:
        for episode, experience in zip(report.ended, report.experience, strict=True):
            recorded.append(Recorded(len(episode.actions), experience))
        yield report


def _batching(team: Team[Any], env: Env, config: Config, weights: Weights) -> Iterator[Report[Any]]:
    """The learner's own work beside the update: batches for the devices, and weights to send."""
    queue: list[Any] = []
    size = config.batch_size * config.unroll_length
    for report in team.play(env, lambda: News(Weights(*weights))):
        for steps in report.experience:
            queue += steps
        while len(queue) > size:
            jax.device_put(cut_unrolls(queue, config.batch_size, config.unroll_length))
            del queue[:size]
        yield report


def _rate(reports: Iterator[Report[Any]], seconds: float) -> float:
    steps, began = 0, time.monotonic()
    while time.monotonic() < began + seconds:
        steps += next(reports).steps
    return steps / (time.monotonic() - began)


def table(result: Mapping[str, Mapping[str, float]]) -> str:
    """The result as text."""
    lines = [f"{'':10}{'step ms':>9}{'browsers/s':>12}{'learner/s':>11}{'share':>7}{'CPU µs':>8}"]
    for mode, row in result.items():
        rates = f"{row['browsers_steps_per_second']:12,.0f}{row['learner_steps_per_second']:11,.0f}"
        costs = f"{row['share']:7.0%}{row['learner_cpu_us_per_step']:8.0f}"
        lines.append(f"{mode:10}{row['step_ms']:9.1f}{rates}{costs}")
    return "\n".join(lines)
