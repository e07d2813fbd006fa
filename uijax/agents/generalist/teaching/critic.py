"""A small critic of the generalist's steps, which has no value head of its own."""

from __future__ import annotations

import collections
import functools
from collections.abc import Sequence
from typing import Any

import flax.linen as nn
import jax
import numpy as np

from uijax.agents.digirl import method
from uijax.agents.digirl.config import Config
from uijax.agents.generalist import features
from uijax.training.state import TrainState

_WIDTH, _BATCH, _UPDATES = 64, 32, 10  # Updates for each episode.


def _summary(step: features.Arrays) -> np.ndarray:
    """The last actions, the instruction's meaning, what it has used and the page matches: [D]."""
    nodes, said = step["tags"][:, 0] > 0, step["segments"] > 0
    matches = step["pairs"][nodes].max(0, initial=0) / 255
    each = [step["marks"][said], matches[said], step["words"][said] / 64, step["numbers"][nodes]]
    means = [part.astype(np.float32).sum(0) / max(len(part), 1) for part in each]
    return np.concatenate([step["context"], step["names"][0] / 64, *means], dtype=np.float32)


class Critic:
    """V(s) from 0 to 1, by DigiRL's cross-entropy on the returns of the latest steps."""

    def __init__(self, config: Config, seed: int) -> None:
        network = nn.Sequential([nn.Dense(_WIDTH), nn.relu, nn.Dense(2)])

        def critic(params: Any, batch: method.Batch) -> Any:
            return network.apply(params, batch["state"])

        bound: dict[str, Any] = {"critic": critic, "kind": config.critic_loss}
        loss = functools.partial(method.critic_loss, **bound)
        optimizer = method.make_optimizer(config.critic_learning_rate, config)
        first = jax.jit(network.init)(jax.random.key(seed % 2**32), _summary(features.blank()))
        self._state = TrainState.create(first, optimizer)
        self._update = jax.jit(functools.partial(method.update, loss=loss, optimizer=optimizer))
        self._value = jax.jit(functools.partial(method.value, **bound))
        self._seen = collections.deque[tuple[np.ndarray, float]](maxlen=config.buffer_steps)
        self._rng = np.random.default_rng(seed % 2**32)

    def values(self, steps: Sequence[features.Arrays]) -> np.ndarray:
        """V [T] of these steps."""
        return np.array([self._value(self._state.params, {"state": _summary(s)}) for s in steps])

    def learn(self, steps: Sequence[features.Arrays], returns: np.ndarray) -> None:
        """Takes an episode's steps with their returns [T], from 0 to 1."""
        self._seen.extend(zip(map(_summary, steps), returns.tolist(), strict=True))
        for drawn in self._rng.integers(len(self._seen), size=(_UPDATES, _BATCH)).tolist():
            states, outcomes = zip(*(self._seen[i] for i in drawn), strict=True)
            batch = {"state": np.stack(states), "outcome": np.array(outcomes, np.float32)}
            self._state, _ = self._update(self._state, batch)
