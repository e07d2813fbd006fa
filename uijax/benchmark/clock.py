"""A local `WebTask` on the virtual clock, beside the built-in task that it imitates."""

from __future__ import annotations

import dataclasses
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from uijax.environments import Action, ActionType, Episode, Reset, VectorEnv, WebTask, runner
from uijax.environments.tasks import AnyTask, get_task

_PAGE = """<p><label>Username</label><input id=username><p><label>Password</label>
<input id=password type=password><p><button>Login</button>"""
_ENVS, _STEPS = 8, 10


def measure(seconds: float) -> dict[str, float]:
    """Steps a second in episodes that fill the two boxes of a login form ten times in all."""
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "login.html")
        page.write_text(_PAGE)
        real = WebTask(str(page), "", size=(160, 210))
        sides = {
            "built-in": get_task("login-user"),
            "virtual time": dataclasses.replace(real, virtual_time=True),
            "real time": real,
        }
        return {name: _rate(task, 3 * seconds) for name, task in sides.items()}


def _rate(task: AnyTask, seconds: float) -> float:
    def fill(episodes: Sequence[Episode], /) -> list[Action]:
        actions = []
        for episode in episodes:
            boxes = [e for e in episode.observation.elements if e.typable]
            box = boxes[len(episode.actions) % 2]
            actions.append(Action(ActionType.FILL, ref=box.ref, text="ada"))
        return actions

    with VectorEnv(_ENVS) as env:
        env.reset(task, 0)
        limit = runner.step_limit(_STEPS)
        steps = 0
        began = time.perf_counter()
        while time.perf_counter() < began + seconds:
            resets = [Reset(task, steps + i) for i in range(2 * _ENVS)]
            steps += sum(len(e.actions) for e in runner.play(env, fill, resets, wrap_step=limit))
        return steps / (time.perf_counter() - began)


def table(result: Mapping[str, float]) -> str:
    """The result as text."""
    return "\n".join(f"{name:14}{rate:7.0f} steps a second" for name, rate in result.items())
