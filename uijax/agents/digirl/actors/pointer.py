"""The pointer agent as DigiRL's actor, on web pages. Its critics are the small ones."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import jax
import numpy as np

from uijax.agents.digirl.actors.page_critics import PageCritics
from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Batch
from uijax.agents.digirl.networks import Arrays
from uijax.agents.pointer import acting, actions, features
from uijax.agents.pointer import config as pointer_config
from uijax.environments import Action, Episode
from uijax.features.per_episode import PerEpisode


class Networks(PageCritics):
    """The network has the sizes of the pointer agent's `default` preset."""

    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self._config = pointer_config.PRESETS["default"].override({"seed": config.seed})
        self._actor = acting.Actor(self._config, None)
        self._latest: PerEpisode[list[features.Step]] = PerEpisode(lambda _: [])

    def initial_params(self) -> Any:
        return acting.initial_params(self._config)

    def read(self, episode: Episode) -> Arrays:
        self._latest[episode][:] = (step,) = self._actor.read([episode])
        return step.arrays | super().read(episode)

    def sample(
        self,
        params: Any,
        episodes: Sequence[Episode],
        states: Sequence[Arrays],
        temperatures: np.ndarray,
    ) -> list[tuple[Action, Arrays]]:
        self._actor.params, steps = params, [self._latest[episode][0] for episode in episodes]
        drawn = []
        for step, head in zip(steps, self._actor.heads(episodes, steps, temperatures), strict=True):
            kind, point, typed = head
            label = {"kind": np.array(kind), "point": np.array(point, np.float32)}
            label["typed"] = np.arange(actions.TYPED) == typed
            drawn.append((actions.action(*head, step.spans), label))
        return drawn

    def label(self, episode: Episode, action: Action) -> Arrays | None:
        labelled = actions.label(action, episode.observation, self._latest[episode][0].spans)
        return labelled[0] if labelled else None

    def log_prob(self, params: Any, batch: Batch) -> jax.Array:
        return acting.evaluate(acting.make_network(self._config), params, batch).log_prob
