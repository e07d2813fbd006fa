"""The pixel agent as a policy."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import Any

import numpy as np

from uijax.agents.pointer import acting as pointer
from uijax.agents.pointer.features import StepFeatures
from uijax.agents.screen import reader
from uijax.agents.screen.pixels import elements
from uijax.agents.screen.pixels.config import Config
from uijax.environments import Action, Episode, Observation, TimeStep
from uijax.errors import UserError
from uijax.features.per_episode import PerEpisode
from uijax.networks import Params


def initial_params(config: Config) -> Params:
    """Random weights from the config's seed, for the screen reader and for the policy."""
    return {
        "reader": reader.initial_params(config, elements.SPEC),
        "policy": pointer.initial_params(config),
    }


@dataclasses.dataclass
class _Perceived:
    """An episode as it was read off the screen. The policy is given nothing else."""

    episode: Episode
    tracker: elements.Tracker = dataclasses.field(default_factory=elements.Tracker)


class Actor(pointer.Actor):
    """The pointer agent's actor, on elements that the screen reader finds.

    Of an observation it reads only the screenshot, the instruction, and the state of its own mouse.

    Attributes:
        params: The policy's weights. The screen reader's are fixed.
    """

    pixels = True
    complete_dom = False

    def __init__(self, config: Config, params: Any) -> None:
        super().__init__(config, params["policy"])
        self._reader = reader.ScreenReader(config, elements.SPEC, params["reader"])
        self._perceived = PerEpisode(lambda episode: _Perceived(Episode("", episode.seed)))

    def featurize(self, episodes: Sequence[Episode]) -> list[StepFeatures]:
        return super().featurize(self.see(episodes))

    def act(self, episodes: Sequence[Episode], steps: Sequence[StepFeatures]) -> list[Action]:
        return super().act([self._perceived[episode].episode for episode in episodes], steps)

    def see(self, episodes: Sequence[Episode]) -> list[Episode]:
        """The episodes, with observations that were read from their screenshots."""
        unread = []
        for episode in episodes:
            perceived = self._perceived[episode]
            perceived.episode.actions = episode.actions
            perceived.episode.branch = episode.branch
            for t in range(len(perceived.episode.steps), len(episode.steps)):
                observation = episode.steps[t].observation
                has_changed = t == 0 or observation.png != episode.steps[t - 1].observation.png
                unread.append((perceived, observation, has_changed))

        # The screenshots that have changed are read in one call.
        changed = [_pixels(observation) for _, observation, has_changed in unread if has_changed]
        pages = iter(self._reader(changed))
        for perceived, observation, has_changed in unread:
            if has_changed:
                found = perceived.tracker(next(pages), _pixels(observation))
            else:
                found = perceived.episode.observation.elements
            as_read = Observation(
                instruction=observation.instruction,
                fields=elements.fields(observation.instruction),
                elements=found,
                size=observation.size,
                cursor=observation.cursor,
                button_down=observation.button_down,
            )
            perceived.episode.steps.append(TimeStep(as_read))
        return [self._perceived[episode].episode for episode in episodes]


def _pixels(observation: Observation) -> np.ndarray:
    if observation.pixels is None:
        raise UserError("The pixel agent needs screenshots. Open its environment with pixels=True.")
    return observation.pixels
