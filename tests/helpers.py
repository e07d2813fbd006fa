"""Small moves that the browser tests share."""

import random

import pytest

from uijax.environments import Action, ActionType, Episode, Reset, resolve_tasks
from uijax.environments.policies import RandomPolicy

A = ActionType


def every_task(sample, tasks="all"):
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
