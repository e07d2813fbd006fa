"""The pixel agent as a policy."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import Any

import numpy as np

from uijax.agents.pointer import acting as pointer
from uijax.agents.pointer.features import Step
from uijax.agents.screen import detections, labels, reading
from uijax.agents.screen.pixels.config import Config
from uijax.environments import Action, Episode, Observation, TimeStep
from uijax.errors import UserError
from uijax.features.per_episode import PerEpisode
from uijax.networks import Params

SCREENS = reading.Screens((216, 160), 1, detections.TAGS, detections.FLAGS, labels.visible, 2)


def initial_params(config: Config) -> Params:
    """Random weights from the config's seed."""
    reader = reading.initial_params(config, SCREENS)
    return {"reader": reader, "policy": pointer.initial_params(config)}


@dataclasses.dataclass
class _View:
    """An episode as it was read off the screen. The policy is given nothing else."""

    episode: Episode
    tracker: detections.Tracker = dataclasses.field(default_factory=detections.Tracker)


class Actor(pointer.Actor):
    """Of an observation it reads the screenshot, the instruction, and where its own mouse is.

    Attributes:
        params: The policy's weights. The reader's are fixed.
    """

    pixels, complete_dom = True, False

    def __init__(self, config: Config, params: Any) -> None:
        super().__init__(config, params["policy"])
        self._reader = reading.Reader(config, SCREENS, params["reader"])
        self._views = PerEpisode(lambda episode: _View(Episode("", episode.seed)))

    def read(self, episodes: Sequence[Episode]) -> list[Step]:
        return super().read(self.see(episodes))

    def choose(self, episodes: Sequence[Episode], steps: Sequence[Step]) -> list[Action]:
        return super().choose([self._views[episode].episode for episode in episodes], steps)

    def see(self, episodes: Sequence[Episode]) -> list[Episode]:
        """The episodes with observations that were read from their screenshots."""
        views = [self._views[episode] for episode in episodes]
        unread = [
            (view, episode.steps[t].observation, episode.steps[t - 1].observation if t else None)
            for view, episode in zip(views, episodes, strict=True)
            for t in range(len(view.episode.steps), len(episode.steps))
        ]
        changed = [now for _, now, before in unread if not (before and before.png == now.png)]
        pages = iter(self._reader(list(map(_screen, changed))))
        for view, now, before in unread:
            if before and before.png == now.png:
                elements = view.episode.observation.elements
            else:
                elements = view.tracker(next(pages), _screen(now))
            told = now.instruction, detections.values(now.instruction)
            seen = Observation(*told, elements, now.size, None, now.cursor, now.button_down)
            view.episode.steps.append(TimeStep(seen))
        for view, episode in zip(views, episodes, strict=True):
            view.episode.actions = episode.actions
        return [view.episode for view in views]


def _screen(seen: Observation) -> np.ndarray:
    if seen.pixels is None:
        raise UserError("The pixel agent needs screenshots. Open its environment with pixels=True.")
    return seen.pixels
