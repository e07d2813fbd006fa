"""The least that an agent can be. Its one weight counts its updates, and it always clicks ref 3."""

import dataclasses

import jax
import numpy as np
import optax

from uijax import agents
from uijax.environments import Action, ActionType, runner


@dataclasses.dataclass(frozen=True)
class Config(agents.RunConfig):
    num_envs: int = 2
    total_steps: int = 10
    validation_episodes: int = 3
    rate: float = 1
    ref: int = agents.setting(3, "What it clicks.", low=1)


def make_policy(config, params):
    return lambda episodes: [Action(ActionType.CLICK_ELEMENT, ref=config.ref)] * len(episodes)


class Trainer(agents.Trainer):
    def __init__(self, run, params):
        self.optimizer = optax.sgd(run.config.rate)
        extra = {"key": jax.random.key(0), "nothing": np.zeros((0, 2))}
        super().__init__(run, agents.TrainState.create(params, self.optimizer, extra=extra))
        self.notes = {"last_seed": 0, "third": np.zeros(2), "flag": False}

    def snapshot(self):
        return self.notes

    def resume(self, snapshot):
        self.notes = snapshot

    def train(self, env):
        for ended in runner.run(env, self.policy(), self.run.schedule()):
            if ended:
                extra = self.state.extra | {"key": jax.random.split(self.state.extra["key"])[0]}
                self.state = self.state.apply_gradients({"w": -np.ones(1)}, self.optimizer)
                self.state = self.state._replace(extra=extra)
                self.notes = {"last_seed": ended[-1].seed, "third": np.full(2, 1 / 3), "flag": True}
                yield agents.Progress(sum(len(each.actions) for each in ended), 1, ended)


AGENT = agents.Agent(
    name="counting",
    presets={"default": Config(), "fast": Config(rate=2.5)},
    initial_params=lambda config: {"w": jax.numpy.zeros(1)},
    make_policy=make_policy,
    make_trainer=Trainer,
)
