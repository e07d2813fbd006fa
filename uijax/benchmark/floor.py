"""The rate that no environment could pass on the DOM-only workload: that of the pages alone."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Sequence
from concurrent import futures
from pathlib import Path
from typing import Any

import orjson

from uijax.benchmark.workload import Script
from uijax.environments import Task, VectorEnv, get_task

_PATH = """(() => {
  const path = [];
  for (let e = __uijax.targetOf(%d); e !== document.body; e = e.parentElement) {
    path.unshift([...e.parentElement.children].indexOf(e));
  }
  return path;
})()"""


def measure(task: str, scripts: Sequence[Script], seconds: float) -> float | None:
    """Steps a second, with one page on each core. None for a task that resets by reloading."""
    page, cores = get_task(task), os.cpu_count() or 1
    if not (isinstance(page, Task) and page.in_place):
        return None
    source = Path(__file__).with_name("floor.js").read_text("utf-8")

    def rate(env: VectorEnv, duration: float) -> float:
        arguments = orjson.dumps([episodes, page.time_step_ms, 1000 * duration]).decode()
        return float(env.evaluate(0, f"({source})(...{arguments})"))

    with contextlib.ExitStack() as stack, futures.ThreadPoolExecutor(cores) as pool:
        envs = [stack.enter_context(VectorEnv(1, timeout_s=60 + seconds)) for _ in range(cores)]
        for env in envs:
            env.reset(page, 0)
        episodes = [_located(envs[0], page, script) for script in scripts]
        list(pool.map(rate, envs, [seconds / 4] * cores))
        return sum(pool.map(rate, envs, [seconds] * cores))


def _located(env: VectorEnv, task: Task, script: Script) -> dict[str, Any]:
    """An episode with each action's element as its place in the tree, which needs no snapshot."""
    fields, actions = env.reset(task, script.seed)[0].observation.fields, []
    for action in script.actions:
        path = env.evaluate(0, _PATH % action.ref)
        actions.append({"path": path, "text": action.spelt_out(fields).text})
        env.step([action])
    return {"seed": script.seed, "actions": actions}
