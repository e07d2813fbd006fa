"""What the method asks of an actor and its critics, and any such actor as a policy."""

from __future__ import annotations

import importlib
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import jax
import numpy as np

from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Apply, Batch
from uijax.environments import Action, Episode

Arrays = dict[str, np.ndarray]


class Critic(NamedTuple):
    """A function from weights and a batch to logits [B, heads], and its first weights."""

    apply: Apply
    params: Any


class Networks(Protocol):
    """An actor that gives log-probabilities, and critics that read the same arrays."""

    def initial_params(self) -> Any:
        """The actor's."""

    def critics(self) -> tuple[Critic, Critic]:
        """V_step and V_instr. From this call on, `read` also gives the arrays that they need."""

    def read(self, episode: Episode) -> Arrays:
        """The arrays of its latest step. Each step of an episode is read once, in order."""

    def sample(
        self,
        params: Any,
        episodes: Sequence[Episode],
        states: Sequence[Arrays],
        temperatures: np.ndarray,
    ) -> list[tuple[Action, Arrays]]:
        """An action for each at its temperature, with the arrays that `log_prob` needs of it."""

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
    """What fixes an action's draw, whatever else is in its batch."""
    return zlib.crc32(f"{episode.task} {episode.seed} {len(episode.actions)}".encode())


class Actor:
    """Networks with weights, as a policy."""

    def __init__(self, config: Config, params: Any, networks: Networks | None = None) -> None:
        self.pixels, self.complete_dom, self.accessibility = (
            name in config.observed for name in ("pixels", "complete_dom", "accessibility")
        )
        self.action_set = config.action_set
        self._networks, self._params = networks or make(config), params
        self._temperature = config.evaluation_temperature

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        states = list(map(self._networks.read, episodes))
        temperatures = np.full(len(states), self._temperature, np.float32)
        drawn = self._networks.sample(self._params, episodes, states, temperatures)
        return [action for action, _ in drawn]
