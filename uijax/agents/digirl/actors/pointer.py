"""The pointer agent as DigiRL's actor, on web pages. Its critics are the small ones."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import Any, cast

import jax
import numpy as np

from uijax.agents.digirl.actors.page_critics import PageCritics
from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Arrays, Batch
from uijax.agents.pointer import acting, actions
from uijax.agents.pointer import config as pointer_config
from uijax.agents.pointer.features import StepFeatures
from uijax.environments import Action, Episode
from uijax.features.per_episode import PerEpisode


@dataclasses.dataclass
class _Latest:
    """What `read` last made of an episode. `sample` and `label` need its spans."""

    step: StepFeatures = dataclasses.field(init=False)


class Networks(PageCritics):
    """The network has the sizes of the pointer agent's `default` preset."""

    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self._config = pointer_config.PRESETS["default"].override({"seed": config.seed})
        self._actor = acting.Actor(self._config, params=None)
        self._latest = PerEpisode(lambda _: _Latest())

    def initial_params(self) -> Any:
        return acting.initial_params(self._config)

    def read(self, episode: Episode) -> Arrays:
        (step,) = self._actor.featurize([episode])
        self._latest[episode].step = step
        return step.arrays | super().read(episode)

    def sample(
        self,
        params: Any,
        episodes: Sequence[Episode],
        states: Sequence[Arrays],
        temperatures: np.ndarray,
    ) -> list[tuple[Action, Arrays]]:
        self._actor.params = params
        steps = [self._latest[episode].step for episode in episodes]
        choices = self._actor.choose(episodes, steps, temperatures)
        drawn = []
        for step, choice in zip(steps, choices, strict=True):
            typed = np.arange(actions.TYPING_CHOICES) == choice.typed
            drawn.append((actions.action(choice, step.spans), actions.label_arrays(choice, typed)))
        return drawn

    def label(self, episode: Episode, action: Action) -> Arrays | None:
        label = actions.label(action, episode.observation, self._latest[episode].step.spans)
        return label.arrays if label else None

    def log_prob(self, params: Any, batch: Batch) -> jax.Array:
        network = acting.make_network(self._config)
        return acting.evaluate(network, params, cast(acting.LabelledSteps, batch)).log_prob
