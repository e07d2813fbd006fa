"""The actor and the critics with their optimisers: the `Learner` that a round of DigiRL trains."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

import jax
import numpy as np
import optax
import tqdm

from uijax.agents.digirl import method
from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Arrays, Trajectory
from uijax.agents.digirl.networks import Critic, Networks, stack_to_size
from uijax.features import padding
from uijax.training import hosts, mesh
from uijax.training.state import TrainState


class ActorCritic:
    """Trains and evaluates the networks in batches. `method.Learner` describes its methods.

    Attributes:
        actor: The actor, which begins with the given weights or else with the networks' own.
        critics: Those of `step` and `instruction` that the config uses.
    """

    def __init__(self, config: Config, networks: Networks, params: Any = None) -> None:
        self._batch_size = config.batch_size
        params = networks.initial_params() if params is None else params
        loss = functools.partial(method.actor_loss, log_prob=networks.log_prob, config=config)
        self.actor = _Trainable(params, loss, _actor_schedule(config), config)
        self.critics: dict[str, _TrainableCritic] = {}
        if config.method == "digirl":
            step, instruction = networks.critics()
            if config.has_step_critic:
                self.critics["step"] = _TrainableCritic(step, config)
            if config.has_instruction_critic:
                self.critics["instruction"] = _TrainableCritic(instruction, config)

    def instruction_values(self, episodes: Sequence[Trajectory]) -> np.ndarray:
        return self.critics["instruction"].values([episode.states[0] for episode in episodes])

    def step_values(self, episodes: Sequence[Trajectory]) -> list[np.ndarray]:
        states = [state for episode in episodes for state in episode.states]
        ends = np.cumsum([len(episode.states) for episode in episodes])
        return np.split(self.critics["step"].values(states), ends[:-1])

    def train_instruction_critic(
        self, episodes: Sequence[Trajectory], updates: int, rng: np.random.Generator
    ) -> float:
        first_states = [[_with_outcome(episode, 0)] for episode in episodes]
        return self.critics["instruction"].train(first_states, 2 * self._batch_size, updates, rng)

    def train_step_critic(
        self, episodes: Sequence[Trajectory], updates: int, rng: np.random.Generator
    ) -> float:
        pairs = [
            [_with_outcome(episode, t), _with_outcome(episode, t + 1)]
            for episode in episodes
            for t in range(len(episode.labels))
        ]
        return self.critics["step"].train(pairs, self._batch_size, updates, rng)

    def train_actor(self, steps: Sequence[Arrays], updates: int, rng: np.random.Generator) -> float:
        return self.actor.train([[step] for step in steps], self._batch_size, updates, rng)


class _Trainable:
    """A network's weights and optimiser state, with its compiled update."""

    def __init__(
        self, params: Any, loss: method.Apply, rate: optax.ScalarOrSchedule, config: Config
    ) -> None:
        self._config = config
        optimizer = method.make_optimizer(rate, config)
        update = functools.partial(method.update, loss=loss, optimizer=optimizer)
        self._update = mesh.shard_update(update, config.batch_size)
        self.state = jax.device_put(TrainState.create(params, optimizer), mesh.replicated())

    def train(
        self, groups: Sequence[Sequence[Arrays]], size: int, updates: int, rng: np.random.Generator
    ) -> float:
        """Draws `size` groups of rows for each batch, with replacement. Gives the mean loss.

        Every host draws the same batch, and takes its own part of it.
        """
        losses = []
        batches = updates * self._config.accumulate
        for _ in tqdm.trange(batches, unit="batch", leave=False, delay=10):
            rows = [row for i in rng.integers(len(groups), size=size) for row in groups[i]]
            seeds = rng.integers(2**32, size=len(rows), dtype=np.uint32)
            batch = padding.stack(hosts.part(rows)) | {"seed": hosts.part(seeds)}
            self.state, metrics = self._update(self.state, batch)
            losses.append(float(metrics["loss"]))
        return float(np.mean(losses)) if losses else 0.0


class _TrainableCritic(_Trainable):
    """A critic, which also gives values."""

    def __init__(self, critic: Critic, config: Config) -> None:
        kind = config.critic_loss
        loss = functools.partial(method.critic_loss, critic=critic.apply, kind=kind)
        super().__init__(critic.params, loss, config.critic_learning_rate, config)
        self._value = jax.jit(functools.partial(method.value, critic=critic.apply, kind=kind))

    def values(self, states: Sequence[Arrays]) -> np.ndarray:
        """V of each state."""
        size = 2 * self._config.batch_size
        values = [
            self._value(self.state.params, stack_to_size(states[start : start + size], size))
            for start in range(0, len(states), size)
        ]
        return np.concatenate(values)[: len(states)]


def _actor_schedule(config: Config) -> optax.Schedule:
    """The actor's learning rate. It is constant, except that in cloning it warms up and decays."""
    if config.method != "cloning":
        return optax.constant_schedule(config.learning_rate)
    updates = config.total_steps // (config.batch_size * config.accumulate) + 2
    return optax.warmup_cosine_decay_schedule(
        init_value=0,
        peak_value=config.learning_rate,
        warmup_steps=updates // 20,
        decay_steps=updates,
    )


def _with_outcome(episode: Trajectory, t: int) -> Arrays:
    """A critic's row for the state at step t."""
    return episode.states[t] | {"outcome": np.array(episode.outcome, np.float32)}
