"""The reader's training: the oracle goes through many designs, and the view tree gives labels."""

from __future__ import annotations

import dataclasses
import random
from collections.abc import Iterator, Sequence
from typing import Any

from uijax import agents
from uijax.agents import trained
from uijax.agents.screen import reading as screen_reading
from uijax.agents.screen.learning import Lessons
from uijax.agents.screen.phone import reading
from uijax.agents.screen.phone.config import PRESETS, Config
from uijax.environments import Action, Env, Episode, PhoneTask, Reset, runner, seeds
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import with_mistakes
from uijax.errors import UserError
from uijax.networks import Params


class Trainer(agents.Trainer[Config, Params]):
    """The screenshots are not saved, so a resumed run gathers new ones."""

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        config = run.config
        self._tasks = [task for task in run.tasks if isinstance(task, PhoneTask)]
        if len(self._tasks) < len(run.tasks):
            raise UserError("phone_reader learns from the simulated phone: try phone_train.")
        if run.is_fresh and config.recogniser:
            params = {**params, "recogniser": _recogniser(config)}
        schedule = config.total_steps, config.weight_decay
        self._lessons = Lessons(config, reading.SCREENS, params, *schedule)
        super().__init__(run, self._lessons.state)
        self._oracle = with_mistakes(OraclePolicy(), config.mistakes, "phone")
        self._steps = 0

    def train(self, env: Env) -> Iterator[agents.Progress]:
        run, metrics = self.run, {}
        self._lessons.state = self.state
        for _ in runner.run(env, self._show, self._next_reset, ordered=True):
            steps, self._steps = self._steps, 0
            due = range(run.updates, int((run.steps + steps) / run.config.reading_steps_per_update))
            for number in due:
                metrics = self._lessons.learn(number)
            self.state = self._lessons.state
            yield agents.Progress(steps, len(due), (), metrics)

    def _next_reset(self, _: int) -> Reset:
        config = self.run.config
        seed = seeds.page_seed("train", config.seed, self.run.take_episodes(1).start)
        rng = random.Random(seed)
        task = dataclasses.replace(rng.choice(self._tasks), drift=-rng.randint(1, config.designs))
        return Reset(task, seed)

    def _show(self, episodes: Sequence[Episode], /) -> list[Action]:
        for episode in episodes:
            self._lessons.add(episode.observation)
        self._steps = len(episodes)
        return list(self._oracle(episodes))


def _recogniser(config: Config) -> Any:
    found = trained.load(config.recogniser, "pixels")
    if found.config.recogniser_width != config.recogniser_width:
        raise UserError(
            f"The recogniser of {config.recogniser} is {found.config.recogniser_width} wide. "
            "Give that as recogniser_width, or start from none with --recogniser=."
        )
    return found.params["reader"]["recogniser"]


AGENT = agents.Agent(
    name="phone_reader",
    presets=PRESETS,
    initial_params=lambda config: screen_reading.initial_params(config, reading.SCREENS),
    make_policy=reading.Reader,
    make_trainer=Trainer,
)
