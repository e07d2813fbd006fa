"""What the method asks of an actor and its critics, and any such actor as a policy."""

from __future__ import annotations

import importlib
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import jax
import numpy as np

from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Apply, Arrays, Batch
from uijax.environments import Action, Episode
from uijax.features import padding


class Critic(NamedTuple):
    """A function from weights and a batch to logits [B, heads], and its first weights."""

    apply: Apply
    params: Any


class Networks(Protocol):
    """An actor that gives log-probabilities, and critics that read the same arrays."""

    def initial_params(self) -> Any:
        """The actor's first weights."""

    def critics(self) -> tuple[Critic, Critic]:
        """V_step and V_instr. From this call on, `read` also gives the arrays that they need."""

    def read(self, episode: Episode) -> Arrays:
        """The arrays of the episode's latest step. Each step is read once, in order."""

    def sample(
        self,
        params: Any,
        episodes: Sequence[Episode],
        states: Sequence[Arrays],
        temperatures: np.ndarray,
    ) -> list[tuple[Action, Arrays]]:
        """Draws each episode's action, and gives it with the arrays that `log_prob` needs."""

    def label(self, episode: Episode, action: Action) -> Arrays | None:
        """Those arrays for someone else's action. None if the actor has no such action."""

    def log_prob(self, params: Any, batch: Batch) -> jax.Array:
        """log π(a | s, c) [B], for states' arrays together with their actions'."""


def make(config: Config) -> Networks:
    """The networks that this config names."""
    module = importlib.import_module(f"uijax.agents.digirl.actors.{config.networks}")
    made: Networks = config.parts.network(config, module.Networks(config))
    return made


def draw_seed(episode: Episode) -> int:
    """A seed for the episode's next action, which does not depend on the rest of its batch."""
    return zlib.crc32(f"{episode.task} {episode.sampling_seed} {len(episode.actions)}".encode())


def stack_to_size(states: Sequence[Arrays], size: int) -> Arrays:
    """A batch that repeats these states up to `size` rows, so that compiled code is reused."""
    return padding.stack([states[i % len(states)] for i in range(size)])


class Actor:
    """Networks with weights, as a policy."""

    def __init__(self, config: Config, params: Any, networks: Networks | None = None) -> None:
        self.pixels = "pixels" in config.observed
        self.complete_dom = "complete_dom" in config.observed
        self.accessibility = "accessibility" in config.observed
        self.action_set = config.action_set
        self._networks = networks or make(config)
        self._params = params
        self._temperature = config.evaluation_temperature

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        states = [self._networks.read(episode) for episode in episodes]
        temperatures = np.full(len(states), self._temperature, np.float32)
        drawn = self._networks.sample(self._params, episodes, states, temperatures)
        return [action for action, _ in drawn]
