"""An environment and actors that need no browser and no network."""

import os
from typing import NamedTuple

from uijax.environments import Action, InProcessEnv, Observation, Outcome, TimeStep
from uijax.errors import UserError
from uijax.training.acting import Actor


class Task(NamedTuple):
    name: str


TASKS = [Task("corridor")]


class Corridor:
    """Ends after one to five steps, by its seed."""

    def reset(self, task, seed):
        self.left = 1 + seed % 5
        return TimeStep(Observation("", (), ()))

    def step(self, action):
        self.left -= 1
        return TimeStep(Observation("", (), ()), outcome=None if self.left else Outcome.SUCCESS)


def open_corridors(num_envs):
    return InProcessEnv(Corridor() for _ in range(num_envs))


class Played(NamedTuple):
    seed: int
    last_weights: int
    pid: int


class Counter(Actor):
    """Its weights are a number."""

    def update(self, weights, notes):
        self.weights = int(weights)

    def act(self, episodes):
        return [Action()] * len(episodes)

    def experience(self, episode):
        return Played(episode.seed, self.weights, os.getpid())


class Failing(Counter):
    def act(self, episodes):
        raise UserError("No such form.")


class Doomed(Counter):
    def act(self, episodes):
        os._exit(3)
