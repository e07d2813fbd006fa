"""One round of learning: the critics on all episodes, and the actor on what the filters keep."""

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
from uijax.agents.digirl.experience import Trajectory
from uijax.agents.digirl.networks import Arrays, Critic, Networks
from uijax.features import padding
from uijax.training import hosts, mesh
from uijax.training.state import TrainState


class _Trained:
    """A network with its optimiser."""

    def __init__(
        self, params: Any, loss: method.Apply, rate: optax.ScalarOrSchedule, config: Config
    ) -> None:
        self._config, optimizer = config, method.make_optimizer(rate, config)
        update = functools.partial(method.update, loss=loss, optimizer=optimizer)
        self._update = mesh.shard_update(update, config.batch_size)
        self.state = jax.device_put(TrainState.create(params, optimizer), mesh.replicated())

    def train(
        self, groups: Sequence[Sequence[Arrays]], size: int, updates: int, rng: np.random.Generator
    ) -> float:
        """Draws `size` groups of rows for each batch, with replacement. Gives the mean loss."""
        losses = []
        for _ in tqdm.trange(
            updates * self._config.accumulate, unit="batch", leave=False, delay=10
        ):
            rows = [row for i in rng.integers(len(groups), size=size) for row in groups[i]]
            seeds = rng.integers(2**32, size=len(rows), dtype="u4")
            batch = padding.stack(hosts.part(rows)) | {"seed": hosts.part(seeds)}
            self.state, loss = self._update(self.state, batch)
            losses.append(float(loss))
        return float(np.mean(losses or 0))


class _Critic(_Trained):
    def __init__(self, critic: Critic, config: Config) -> None:
        bound: dict[str, Any] = {"critic": critic.apply, "kind": config.critic_loss}
        loss = functools.partial(method.critic_loss, **bound)
        super().__init__(critic.params, loss, config.critic_learning_rate, config)
        self._value = jax.jit(functools.partial(method.value, **bound))

    def values(self, states: Sequence[Arrays]) -> np.ndarray:
        size, found = 2 * self._config.batch_size, []
        for start in range(0, len(states), size):
            batch = padding.stack((list(states[start : start + size]) * size)[:size])
            found.append(self._value(self.state.params, batch))
        return np.concatenate(found)[: len(states)]


class ActorCritic:
    """The actor, with these weights or its first, and the critics that the config uses."""

    def __init__(self, config: Config, networks: Networks, params: Any = None) -> None:
        self._config, rate = config, optax.constant_schedule(config.learning_rate)
        if config.method == "cloning":
            updates = config.total_steps // (config.batch_size * config.accumulate) + 2
            rate = optax.warmup_cosine_decay_schedule(
                0, config.learning_rate, updates // 20, updates
            )
        loss = functools.partial(method.actor_loss, log_prob=networks.log_prob, config=config)
        params = networks.initial_params() if params is None else params
        self.actor = _Trained(params, loss, rate, config)
        self.critics: dict[str, _Critic] = {}
        if config.method == "digirl":
            step, instruction = networks.critics()
            if config.step_filter != "none":
                self.critics["step"] = _Critic(step, config)
            if config.instruction_filter:
                self.critics["instruction"] = _Critic(instruction, config)

    def clone(self, rows: Sequence[Arrays], rng: np.random.Generator) -> dict[str, float]:
        """One update of the actor on these steps."""
        groups = [[row] for row in rows]
        return {"loss/actor": self.actor.train(groups, self._config.batch_size, 1, rng)}

    def learn(
        self, episodes: Sequence[Trajectory], offline: bool, rng: np.random.Generator
    ) -> tuple[int, dict[str, float]]:
        """The offline stage, or one online round. Gives the actor's updates and the metrics."""
        config, outcomes = self._config, np.array([episode.outcome for episode in episodes])
        kept = outcomes > 0
        if "instruction" in self.critics and not offline:
            values = self.critics["instruction"].values([episode.states[0] for episode in episodes])
            kept = method.keep_episodes(outcomes, values, config)
        metrics = self._train_critics(episodes, offline, rng)
        metrics["kept/episodes"] = float(kept.mean())
        chosen = self._latest([episodes[i] for i in np.flatnonzero(kept).tolist()])
        rows = weighted(chosen, self._weights(chosen))
        metrics["kept/steps"] = len(rows) / max(sum(len(each.labels) for each in chosen), 1)
        if not rows:  # Nothing has succeeded yet, and cloning failures would teach failing.
            return 0, metrics
        updates = config.offline_actor_updates if offline else config.actor_updates
        groups = [[row] for row in rows]
        metrics["loss/actor"] = self.actor.train(groups, config.batch_size, updates, rng)
        return updates, metrics

    def _latest(self, episodes: Sequence[Trajectory]) -> Sequence[Trajectory]:
        """The last of them that fill the buffer."""
        steps = np.cumsum([len(episode.labels) for episode in reversed(episodes)])
        return episodes[-1 - int(np.searchsorted(steps, self._config.buffer_steps)) :]

    def _train_critics(
        self, episodes: Sequence[Trajectory], offline: bool, rng: np.random.Generator
    ) -> dict[str, float]:
        config, metrics = self._config, {}
        updates = config.offline_critic_updates if offline else config.critic_updates

        def rows(episode: Trajectory, start: int, count: int) -> list[Arrays]:
            outcome = {"outcome": np.array(episode.outcome, np.float32)}
            return [state | outcome for state in episode.states[start : start + count]]

        if critic := self.critics.get("instruction"):
            firsts = [rows(episode, 0, 1) for episode in episodes]
            metrics["loss/instruction_critic"] = critic.train(
                firsts, 2 * config.batch_size, updates, rng
            )
        if critic := self.critics.get("step"):
            pairs = [rows(e, t, 2) for e in self._latest(episodes) for t in range(len(e.labels))]
            metrics["loss/step_critic"] = critic.train(pairs, config.batch_size, updates, rng)
        return metrics

    def _weights(self, episodes: Sequence[Trajectory]) -> list[np.ndarray]:
        """The critic stands still while the actor learns, so each step is judged once a round."""
        if "step" not in self.critics or not episodes:
            return [np.ones(len(episode.labels)) for episode in episodes]
        values = self.critics["step"].values([s for episode in episodes for s in episode.states])
        ends, config = np.cumsum([len(episode.states) for episode in episodes]), self._config
        return [
            method.step_weights(method.step_advantages(e.outcome, own, config), e.horizon, config)
            for e, own in zip(episodes, np.split(values, ends[:-1]), strict=True)
        ]


def weighted(episodes: Sequence[Trajectory], weights: Sequence[np.ndarray]) -> list[Arrays]:
    """The actor's rows: each step that has a weight, and an action that the actor has too."""
    return [
        state | label | {"weight": np.array(weight, np.float32)}
        for episode, own in zip(episodes, weights, strict=True)
        for state, label, weight in zip(episode.states, episode.labels, own, strict=False)
        if label and weight > 0
    ]
