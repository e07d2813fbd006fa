"""Small moves that the browser tests share."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from uijax.benchmark import miniwob_setup
from uijax.environments import (
    Action,
    ActionType,
    Episode,
    Observation,
    Outcome,
    Reset,
    TimeStep,
    resolve_tasks,
)
from uijax.environments.policies import RandomPolicy
from uijax.environments.runtime.pool import is_alive
from uijax.errors import UserError

A = ActionType
PAGES = Path(__file__).parent / "pages"


def skip_or_fail(reason):
    """Skips a test whose program or model is missing. In CI, it fails the test."""
    (pytest.fail if os.environ.get("UIJAX_NO_SKIPS") else pytest.skip)(reason)


def need_miniwobs_browser():
    try:
        miniwob_setup.find_programs()
    except UserError as error:
        skip_or_fail(str(error))


def every_task(sample, tasks="all,own"):
    """Parameters for each task, with those outside the sample marked slow."""
    return [
        pytest.param(task.name, marks=() if task.name in sample else pytest.mark.slow)
        for task in resolve_tasks(tasks)
    ]


class Player:
    """Plays one episode by hand in the first environment."""

    def __init__(self, env, task, seed=0, mode="train", pixels=None):
        self.env = env
        self.episode = Episode(str(task), seed)
        self._request(Reset(task, seed, mode, pixels))

    def _request(self, request):
        self.env.send({0: request})
        self.episode.steps.append(self.env.receive([0])[0])
        return self.last

    @property
    def last(self):
        return self.episode.steps[-1]

    @property
    def observation(self):
        return self.last.observation

    @property
    def fields(self):
        return dict(self.observation.fields)

    def all(self, **wanted):
        elements = self.observation.elements
        return [e for e in elements if all(getattr(e, k) == v for k, v in wanted.items())]

    def find(self, **wanted):
        return self.all(**wanted)[0]

    def act(self, action):
        self.episode.actions.append(action)
        return self._request(action)

    def do(self, kind=A.NOOP, *point, **members):
        return self.act(Action(kind, *point, **members))

    def click(self, **wanted):
        return self.do(A.CLICK, *self.find(**wanted).center)

    def click_element(self, **wanted):
        return self.do(A.CLICK_ELEMENT, ref=self.find(**wanted).ref)

    def drag(self, start, end):
        self.do(A.PRESS, *start)
        return self.do(A.RELEASE, *end)

    def keys(self, *chords):
        return [self.do(A.KEY, key=chord) for chord in chords][-1]

    def js(self, expression):
        return self.env.evaluate(0, expression)

    def wander(self, steps, salt=0):
        """Random actions of every kind, mostly aimed at elements."""
        rng = random.Random(f"{self.episode.task} {self.episode.seed} {salt}")
        for _ in range(steps):
            if self.last.done:
                break
            view = Episode(f"{rng.random()}", 0, [self.last])
            (action,) = RandomPolicy(rng.choice(["element", "mouse", "mouse"]))([view])
            leaves = self.all(leaf=True)
            if action.x and leaves and rng.random() < 0.7:
                x, y = rng.choice(leaves).center
                action = action._replace(x=x, y=y)
            self.act(action)
        return self


class Ending:
    """A simulator that counts its episodes, and ends each at its first action."""

    def __init__(self, outcome=Outcome.FAILURE):
        self.outcome, self.episodes = outcome, 0

    def reset(self, task, seed):
        self.episodes += 1
        return TimeStep(Observation("Wait.", (), (), (160, 210)))

    def step(self, action):
        return TimeStep(Observation("Wait.", (), (), (160, 210)), outcome=self.outcome)


def task_page(folder, area, script="", name="page"):
    """Writes a MiniWoB-style page. `script` runs when an episode starts."""
    page = folder / f"{name}.html"
    page.write_text(
        f"""<!DOCTYPE html><link rel="stylesheet" href="../core/core.css">
        <script src="../core/core.js"></script>
        <script>function genProblem() {{ {script} }} onload = () => core.startEpisode();</script>
        <div id="wrap"><div id="query">Do it.</div><div id="area">{area}</div></div>""",
        "utf-8",
    )
    return page


def descendants():
    return set(psutil.Process().children(recursive=True))


def survivors(processes, patience_s=15):
    """Those of the processes that do not end in time."""
    deadline = time.monotonic() + patience_s
    while any(map(is_alive, processes)) and time.monotonic() < deadline:
        time.sleep(0.05)
    return [process for process in processes if is_alive(process)]


def uijax_command(*arguments):
    return [sys.executable, "-m", "uijax.launch.main", *map(str, arguments)]


def run_uijax(*arguments):
    return subprocess.run(uijax_command(*arguments), capture_output=True, text=True, timeout=300)
