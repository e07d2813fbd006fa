"""An upper bound on any environment's speed on the workload: that of the pages alone."""

from __future__ import annotations

import contextlib
import functools
import itertools
import time
from collections.abc import Mapping, Sequence
from concurrent import futures
from pathlib import Path
from typing import Any

import orjson

from uijax.benchmark.workload import Script
from uijax.environments import Task, VectorEnv, get_task
from uijax.environments.browser import locate
from uijax.environments.browser.chromium import controls_frames
from uijax.environments.runtime.pool import usable_cores

_PATH = """(() => {
  const path = [];
  for (let e = __uijax.targetOf(%d); e !== document.body; e = e.parentElement) {
    path.unshift([...e.parentElement.children].indexOf(e));
  }
  return path;
})()"""


def measure(
    task: str, scripts: Mapping[str, Sequence[Script]], seconds: float
) -> dict[str, float] | None:
    """Each mode's steps a second, with one page on each core.

    With pixels, each observation also takes a frame, which is rastered and neither copied nor
    encoded. It is None if the task resets by reloading, or the browser draws when it likes.
    """
    page = get_task(task)
    cores = usable_cores()
    if not (isinstance(page, Task) and page.in_place and controls_frames(locate.find_browser())):
        return None
    source = Path(__file__).with_name("upper_bound.js").read_text("utf-8")

    def rate(env: VectorEnv, episodes: Sequence[Mapping[str, Any]], duration: float) -> float:
        arguments = orjson.dumps([episodes, page.time_step_ms, 1000 * duration]).decode()
        return float(env.evaluate(0, f"({source})(...{arguments})"))

    with contextlib.ExitStack() as stack, futures.ThreadPoolExecutor(cores) as pool:
        envs = [stack.enter_context(VectorEnv(1, timeout_s=60 + seconds)) for _ in range(cores)]
        for env in envs:
            env.reset(page, 0)
        play = functools.partial(_frames, task=page, scripts=scripts["pixels"], seconds=seconds)
        frames = sum(pool.map(play, envs))
        episodes = [_located(envs[0], page, script) for script in scripts["dom"]]
        list(pool.map(lambda env: rate(env, episodes, seconds / 4), envs))  # A warm-up.
        dom = sum(pool.map(lambda env: rate(env, episodes, seconds), envs))
    return {"dom": dom, "pixels": 1 / (1 / dom + 1 / frames)}


def _frames(env: VectorEnv, task: Task, scripts: Sequence[Script], seconds: float) -> float:
    """Steps a second, if only the frames after each reset and action took any time."""

    def draw() -> float:
        began = time.perf_counter()
        env._call(0, "command", "HeadlessExperimental.beginFrame", {})
        return time.perf_counter() - began

    steps = 0
    spent = 0.0
    end = time.perf_counter() + seconds
    for script in itertools.cycle(scripts):
        env.reset(task, script.seed)
        spent += draw()
        for action in script.actions:
            env.step([action])
            steps += 1
            spent += draw()
        if time.perf_counter() > end:
            break
    return steps / spent


def _located(env: VectorEnv, task: Task, script: Script) -> dict[str, Any]:
    """An episode with each action's element as its place in the tree, which needs no snapshot."""
    fields = env.reset(task, script.seed)[0].observation.fields
    actions = []
    for action in script.actions:
        path = env.evaluate(0, _PATH % action.ref)
        actions.append({"path": path, "text": action.spelt_out(fields).text})
        env.step([action])
    return {"seed": script.seed, "actions": actions}
