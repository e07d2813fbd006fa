"""The steady rate of two training runs, beside that of the oracle on the same episodes."""

from __future__ import annotations

import contextlib
import dataclasses
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import psutil

import uijax
from uijax import agents
from uijax.agents import registry
from uijax.environments import Env, Episode, Reset, VectorEnv, resolve_tasks, runner
from uijax.environments.oracles import OraclePolicy

# Fewer demonstrations shorten the start, and do not change the work of a step.
RUNS: Mapping[str, Mapping[str, Any]] = {
    "generalist": {"preset": "default", "replay_start": 200},
    "ccnet": {"preset": "miniwob-vmpo", "oracle_episodes": 3},
}
_ORACLE_EPISODES = 150


class _Enough(Exception):
    """Ends a run without its last validation."""


@dataclasses.dataclass
class _Stopwatch:
    """Watches a trainer for twice `seconds`. The first half, for compiling, is not counted."""

    seconds: float
    steps: int = 0
    updates: int = 0
    elapsed: float = 0.0
    busy_cores: float = 0.0
    ended: list[Episode] = dataclasses.field(default_factory=list)

    def watch(self, progresses: Iterator[agents.Progress]) -> Iterator[agents.Progress]:
        yield from self._for_a_while(progresses)
        began = time.monotonic()
        psutil.cpu_percent()
        for progress in self._for_a_while(progresses):
            self.steps += progress.steps
            self.updates += progress.updates
            self.ended += progress.ended
            yield progress
        self.elapsed = time.monotonic() - began
        self.busy_cores = psutil.cpu_percent() / 100 * psutil.cpu_count()
        raise _Enough

    def _for_a_while(self, progresses: Iterator[agents.Progress]) -> Iterator[agents.Progress]:
        """Ends just after an update, so that no steps are counted whose updates are owed."""
        deadline = time.monotonic() + self.seconds
        for progress in progresses:
            yield progress
            if progress.updates and time.monotonic() > deadline:
                return


def measure(seconds: float) -> dict[str, dict[str, float]]:
    """For each of `RUNS`, its rates over this many seconds, after as many of warming up."""
    return {name: measure_run(name, seconds, **settings) for name, settings in RUNS.items()}


def measure_run(name: str, seconds: float, preset: str, **settings: Any) -> dict[str, float]:
    """The rates of one run of this agent."""
    agent, stopwatch = registry.get(name), _Stopwatch(seconds)

    def make_trainer(run: agents.RunContext[Any], params: Any) -> Any:
        trainer: Any = agent.make_trainer(run, params)
        train = trainer.train

        def watched(env: Env) -> Iterator[agents.Progress]:
            return stopwatch.watch(train(env))

        trainer.train = watched
        return trainer

    timed = dataclasses.replace(agent, name=f"timed_{name}", make_trainer=make_trainer)
    settings |= {"validation_tasks": 1, "total_steps": 10**7, "validate_every": 10**7}
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(_Enough):
        uijax.train(folder, timed, preset, **settings)
    rate = stopwatch.steps / stopwatch.elapsed
    oracle_rate = _oracle_rate(agent.preset(preset), stopwatch.ended[:_ORACLE_EPISODES])
    return {
        "steps_per_second": rate,
        "updates_per_second": stopwatch.updates / stopwatch.elapsed,
        "busy_cores": stopwatch.busy_cores,
        "oracle_steps_per_second": oracle_rate,
        "share_of_oracle": rate / oracle_rate,
    }


def _oracle_rate(config: agents.RunConfig, episodes: Sequence[Episode]) -> float:
    tasks = {task.name: task for task in resolve_tasks(config.tasks)}
    resets = [Reset(tasks[episode.task], episode.seed) for episode in episodes]
    oracle = OraclePolicy.with_actions(config.action_set)
    settings: dict[str, Any] = config.env_settings | {"oracle": True}
    with VectorEnv(config.num_envs, **settings) as env:
        env.reset(resets[0].task, 0)
        began = time.monotonic()
        steps = sum(len(episode.actions) for episode in runner.play(env, oracle, resets))
        return steps / (time.monotonic() - began)


def table(result: Mapping[str, Mapping[str, float]]) -> str:
    """The result as text."""
    lines = [f"{'':12}{'steps/s':>9}{'updates/s':>11}{'cores':>7}{'oracle/s':>10}{'share':>7}"]
    for name, row in result.items():
        own = f"{row['steps_per_second']:9.1f}{row['updates_per_second']:11.2f}"
        oracle = f"{row['oracle_steps_per_second']:10.0f}{row['share_of_oracle']:7.0%}"
        lines.append(f"{name:12}{own}{row['busy_cores']:7.1f}{oracle}")
    return "\n".join(lines)
