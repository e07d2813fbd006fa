"""Trains the screen reader on the simulated phone, in many designs of its apps."""

from __future__ import annotations

import dataclasses
import functools
import random
from collections.abc import Iterator
from typing import Any

from uijax import agents
from uijax.agents import trained
from uijax.agents.screen import reader, training
from uijax.agents.screen.phone import views
from uijax.agents.screen.phone.config import PRESETS, Config
from uijax.agents.screen.phone.reader import PhoneReader
from uijax.environments import Env, Episode, PhoneTask, Reset, runner, seeds
from uijax.environments.policies import Policy
from uijax.errors import UserError
from uijax.networks import Params


class Trainer(training.Trainer[Config]):
    """Each episode has a random task in a random design."""

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        config = run.config
        self._tasks = [task for task in run.tasks if isinstance(task, PhoneTask)]
        if len(self._tasks) < len(run.tasks):
            raise UserError("phone_reader learns from the simulated phone: try phone_train.")
        if run.is_fresh and config.recogniser:
            params = {**params, "recogniser": _pretrained_recogniser(config)}
        super().__init__(
            run,
            params,
            spec=views.SPEC,
            steps=config.total_steps,
            weight_decay=config.weight_decay,
            mistakes=config.mistakes,
        )

    def play(self, env: Env, policy: Policy) -> Iterator[list[Episode]]:
        return runner.run(env, policy, self._next_reset, ordered=True)

    def _next_reset(self, _env_index: int) -> Reset:
        seed = seeds.page_seed("train", self.run.config.seed, self.run.take_episodes(1).start)
        rng = random.Random(seed)
        task = rng.choice(self._tasks)
        design = rng.randint(1, self.run.config.designs)
        return Reset(dataclasses.replace(task, drift=-design), seed)


def _pretrained_recogniser(config: Config) -> Any:
    pixel_agent = trained.load(config.recogniser, "pixels")
    width = pixel_agent.config.recogniser_width
    if width != config.recogniser_width:
        raise UserError(
            f"The recogniser of {config.recogniser} is {width} wide. "
            "Give that as recogniser_width, or start from none with --recogniser=."
        )
    return pixel_agent.params["reader"]["recogniser"]


AGENT = agents.Agent(
    name="phone_reader",
    presets=PRESETS,
    initial_params=functools.partial(reader.initial_params, spec=views.SPEC),
    make_policy=PhoneReader,
    make_trainer=Trainer,
)
