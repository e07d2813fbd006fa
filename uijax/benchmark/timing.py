"""Plays scripts against the clock, in uijax and in `miniwob`."""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
import multiprocessing
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent import futures
from typing import Any, NamedTuple

import gymnasium
import psutil
from miniwob.action import ActionTypes

from uijax.benchmark.workload import Script
from uijax.environments import Action, ActionType, Reset, VectorEnv, get_task

_START_TIMEOUT_S = 180


@dataclasses.dataclass
class Timing:
    """What one environment count did on one task."""

    seconds: float = 0.0
    step_seconds: list[float] = dataclasses.field(default_factory=list)
    reset_seconds: list[float] = dataclasses.field(default_factory=list)
    episodes: int = 0
    same_reward: int = 0  # Episodes that ended as their script says.
    megabytes: float = 0.0  # For each environment.

    @property
    def rate(self) -> float:
        """Steps a second. Resets take time and do not count as steps."""
        return len(self.step_seconds) / self.seconds

    def note_end(self, script: Script, reward: float) -> None:
        """Counts a finished script."""
        self.episodes += 1
        self.same_reward += abs(reward - script.reward) < 1e-6


class _Progress(NamedTuple):
    """Where one environment is in its script."""

    script: Script
    taken: int  # How many of its actions have been sent.
    sent_at: float  # When the latest request was sent.


def tree_megabytes(root: psutil.Process | None = None) -> float:
    """The memory of a process's descendants. On Linux, shared pages count once (PSS)."""
    total = 0
    for process in (root or psutil.Process()).children(recursive=True):
        with contextlib.suppress(psutil.Error):
            memory = process.memory_full_info() if psutil.LINUX else process.memory_info()
            total += getattr(memory, "pss", memory.rss)
    return total / 2**20


def time_vector(env: VectorEnv, task: str, scripts: Sequence[Script], seconds: float) -> Timing:
    """Keeps every environment busy with the scripts, and times a stretch in the midst of that.

    The warm-up lasts a quarter as long, and until each environment has ended an episode. A stretch
    that began with resets and ended with requests under way would favour few environments.
    """
    chosen = get_task(task)
    upcoming = itertools.cycle(scripts)
    env.reset(chosen, 0)
    playing = {i: _Progress(next(upcoming), 0, time.perf_counter()) for i in range(env.num_envs)}
    env.send({i: Reset(chosen, progress.script.seed) for i, progress in playing.items()})
    in_first_episode = set(playing)
    for duration in (seconds / 4, seconds):
        timing, began = Timing(), time.perf_counter()
        while (now := time.perf_counter()) < began + duration or in_first_episode:
            requests: dict[int, Action | Reset] = {}
            for i, step in env.receive().items():
                script, taken, sent_at = playing[i]
                _ = step.observation.pixels  # Decodes the screenshot.
                now = time.perf_counter()
                durations = timing.step_seconds if taken else timing.reset_seconds
                durations.append(now - sent_at)
                if step.done or taken == len(script.actions):
                    timing.note_end(script, step.reward)
                    in_first_episode.discard(i)
                    playing[i] = _Progress(next(upcoming), 0, now)
                    requests[i] = Reset(chosen, playing[i].script.seed)
                else:
                    playing[i] = _Progress(script, taken + 1, now)
                    requests[i] = script.actions[taken]
            env.send(requests)
        timing.seconds = now - began
    env.discard()
    timing.megabytes = tree_megabytes() / env.num_envs
    return timing


def time_gymnasium(
    package: str, task: str, scripts: Mapping[str, Sequence[Script]], count: int, seconds: float
) -> dict[str, Timing]:
    """Times each mode on `count` Gymnasium environments, each free in a process of its own."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    pool = futures.ProcessPoolExecutor(
        count, context, initializer=_inherit, initargs=(dict(os.environ),)
    )
    with context.Manager() as manager, pool:
        barrier = manager.Barrier(count, timeout=_START_TIMEOUT_S)
        jobs = [
            pool.submit(
                _play_gymnasium,
                f"{package}/{task}-v1",
                {mode: each[i::count] for mode, each in scripts.items()},
                seconds,
                barrier,
            )
            for i in range(count)
        ]
        parts = [job.result() for job in jobs]
    return {mode: _merge([part[mode] for part in parts]) for mode in scripts}


def _inherit(variables: Mapping[str, str]) -> None:
    os.environ.update(variables)


def _merge(parts: Sequence[Timing]) -> Timing:
    return Timing(
        seconds=sum(part.seconds for part in parts) / len(parts),
        step_seconds=[seconds for part in parts for seconds in part.step_seconds],
        reset_seconds=[seconds for part in parts for seconds in part.reset_seconds],
        episodes=sum(part.episodes for part in parts),
        same_reward=sum(part.same_reward for part in parts),
        megabytes=sum(part.megabytes for part in parts) / len(parts),
    )


def _play_gymnasium(
    name: str, scripts: Mapping[str, Sequence[Script]], seconds: float, barrier: Any
) -> dict[str, Timing]:
    timings = {}
    with gymnasium.make(name, disable_env_checker=True) as env:
        for mode, each in scripts.items():
            upcoming = itertools.cycle(each)
            env.reset(seed=0, options={"record_screenshots": mode == "pixels"})
            for duration in (seconds / 4, seconds):  # The first is a warm-up.
                barrier.wait()
                timings[mode] = _play_for(env, upcoming, duration)
            barrier.wait()
            timings[mode].megabytes = tree_megabytes()
    return timings


def _play_for(env: gymnasium.Env[Any, Any], upcoming: Iterator[Script], seconds: float) -> Timing:
    timing, began = Timing(), time.perf_counter()
    while time.perf_counter() < began + seconds:
        script, sent = next(upcoming), time.perf_counter()
        _, info = env.reset(seed=script.seed)
        timing.reset_seconds.append(time.perf_counter() - sent)
        for action in script.actions:
            sent = time.perf_counter()
            *_, done, _, info = env.step(_miniwob_action(action))
            timing.step_seconds.append(time.perf_counter() - sent)
            if done:
                break
        timing.note_end(script, info["raw_reward"])
    timing.seconds = time.perf_counter() - began
    return timing


_MINIWOB_TYPES = {
    ActionType.CLICK: ActionTypes.CLICK_COORDS,
    ActionType.TYPE_FIELD: ActionTypes.TYPE_FIELD,
    ActionType.CLICK_ELEMENT: ActionTypes.CLICK_ELEMENT,
    ActionType.TYPE_FIELD_INTO: ActionTypes.FOCUS_ELEMENT_AND_TYPE_FIELD,
}


def _miniwob_action(action: Action) -> dict[str, Any]:
    return {
        "action_type": list(ActionTypes).index(_MINIWOB_TYPES[action.type]),
        "coords": (action.x, action.y),
        "ref": action.ref,
        "field": action.field,
    }
