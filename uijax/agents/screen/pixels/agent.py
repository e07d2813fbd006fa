"""The pixel agent's training, which is two other trainers in turn.

1. For the first `reading_steps`, `screen.training` trains the screen reader.
2. The reader is then frozen, and the pointer agent's trainer runs DAgger on what it reads.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any, cast

import jax

from uijax import agents
from uijax.agents.common.schedule import FailureSchedule
from uijax.agents.pointer import agent as pointer
from uijax.agents.screen import training
from uijax.agents.screen.pixels import acting, elements
from uijax.agents.screen.pixels.config import PRESETS, Config
from uijax.environments import Env, Episode, runner
from uijax.environments.policies import Policy
from uijax.networks import Params
from uijax.training.team import Team

_STEPS_ON_TASK = 24  # The reader must see every task soon, and a page loads quickly.


class ReaderTrainer(training.Trainer[Config]):
    """The first stage. Every task gets about the same number of steps."""

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        super().__init__(
            run,
            params,
            spec=elements.SPEC,
            steps=run.config.reading_steps,
            weight_decay=run.config.weight_decay,
            mistakes=run.config.mistakes,
        )
        self._schedule = FailureSchedule(run, _STEPS_ON_TASK)

    def play(self, env: Env, policy: Policy) -> Iterator[list[Episode]]:
        for ended in runner.run(env, policy, self._schedule):
            for episode in ended:
                self._schedule.record(episode)
            yield ended


def _seeing_actor(run: agents.RunContext[Any], reader: Params) -> pointer.TrainingActor:
    """The pointer agent's actor, which sees each page through the frozen reader."""
    return pointer.TrainingActor(run, acting.Actor(run.config, {"reader": reader, "policy": {}}))


class Trainer(agents.Trainer[Config, Params]):
    """Runs the two stages, and joins their states for a checkpoint.

    Its `state` is DAgger's, with the weights of both the reader and the policy. The state of the
    reader's optimiser is in its snapshot.
    """

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        self._reading = ReaderTrainer(run, params["reader"])
        self._dagger = pointer.Trainer(cast(agents.RunContext[Any], run), params["policy"])
        super().__init__(run, self._dagger.state._replace(params=params))
        self._is_reader_frozen = False

    def train(self, env: Env) -> Iterator[agents.Progress]:
        config = self.run.config
        self._dagger.state = self.state._replace(params=self.state.params["policy"])
        if self.run.steps < config.reading_steps:
            for progress in self._reading.train(env):
                self._join_states()
                yield progress
                if self.run.steps >= config.reading_steps:
                    break

        if not self._is_reader_frozen:
            reader = jax.device_get(self.state.params["reader"])
            self._dagger.actors = Team(self.run, functools.partial(_seeing_actor, reader=reader))
            self._is_reader_frozen = True
        for progress in self._dagger.train(env):
            self._join_states()
            yield progress

    def snapshot(self) -> Any:
        reader = self._reading.state._replace(params={})
        return {"reader": reader, "policy": self._dagger.snapshot()}

    def resume(self, snapshot: Any) -> None:
        self._reading.state = snapshot["reader"]._replace(params=self.state.params["reader"])
        self._dagger.resume(snapshot["policy"])

    def suspend(self) -> None:
        self._dagger.suspend()

    def _join_states(self) -> None:
        params = {"reader": self._reading.state.params, "policy": self._dagger.state.params}
        self.state = self._dagger.state._replace(params=params)


AGENT = agents.Agent(
    name="pixels",
    presets=PRESETS,
    initial_params=acting.initial_params,
    make_policy=acting.Actor,
    make_trainer=Trainer,
)
