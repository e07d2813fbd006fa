"""The pixel agent's training: first the reader, and then DAgger on what it reads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from uijax import agents
from uijax.agents.common.schedule import FailureSchedule
from uijax.agents.pointer import agent as pointer
from uijax.agents.screen.learning import Lessons
from uijax.agents.screen.pixels import acting
from uijax.agents.screen.pixels.config import PRESETS, Config
from uijax.environments import Action, Env, Episode, runner
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import with_mistakes
from uijax.networks import Params

_STINT = 24  # Steps on one task. The reader must see them all soon, and a page loads quickly.


class Trainer(agents.Trainer[Config, Params]):
    """Its state has the weights of both, and the policy's optimiser. The reader's is a snapshot."""

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        schedule = run.config.reading_steps, run.config.weight_decay
        self._lessons = Lessons(run.config, acting.SCREENS, params["reader"], *schedule)
        self._cloning = pointer.Trainer(run, params["policy"])  # type: ignore[arg-type]
        super().__init__(run, self._cloning.state._replace(params=params))
        self._oracle = with_mistakes(OraclePolicy(), run.config.mistakes, "mouse")
        self._schedule = FailureSchedule(run, _STINT)
        self._steps, self._updates_owed = 0, 0.0

    def snapshot(self) -> Any:
        reader = self._lessons.state._replace(params={})
        return {"reader": reader, "policy": self._cloning.snapshot()}

    def resume(self, snapshot: Any) -> None:
        self._lessons.state = snapshot["reader"]._replace(params=self.state.params["reader"])
        self._cloning.resume(snapshot["policy"])

    def suspend(self) -> None:
        self._cloning.suspend()

    def train(self, env: Env) -> Iterator[agents.Progress]:
        if self.run.steps < self.run.config.reading_steps:
            yield from self._learn_to_read(env)
        reader = self.state.params["reader"]
        self._cloning.state = self.state._replace(params=self.state.params["policy"])
        self._cloning.actor = acting.Actor(self.run.config, self.state.params)
        for progress in self._cloning.train(env):
            state = self._cloning.state
            self.state = state._replace(params={"reader": reader, "policy": state.params})
            yield progress

    def _learn_to_read(self, env: Env) -> Iterator[agents.Progress]:
        config, metrics = self.run.config, {}
        for ended in runner.run(env, self._show, self._schedule):
            for episode in ended:
                self._schedule.record(episode, None)
            steps, self._steps = self._steps, 0
            self._updates_owed += steps / config.reading_steps_per_update
            updates = int(self._updates_owed)
            self._updates_owed -= updates
            for number in range(self.run.updates, self.run.updates + updates):
                metrics = self._lessons.learn(number)
            params = {**self.state.params, "reader": self._lessons.state.params}
            self.state = self.state._replace(params=params)
            yield agents.Progress(steps, updates, (), metrics)
            if self.run.steps >= config.reading_steps:
                return

    def _show(self, episodes: Sequence[Episode], /) -> list[Action]:
        for episode in episodes:
            self._lessons.add(episode.observation)
        self._steps = len(episodes)
        actions: list[Action] = self._oracle(episodes)
        return actions


AGENT = agents.Agent(
    name="pixels",
    presets=PRESETS,
    initial_params=acting.initial_params,
    make_policy=acting.Actor,
    make_trainer=Trainer,
)
