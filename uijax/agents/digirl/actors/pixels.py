"""The small actor and critics on the screenshot alone. A frozen reader lists its views."""

from __future__ import annotations

import functools

from uijax.agents import trained
from uijax.agents.digirl.actors import small
from uijax.agents.digirl.networks import Arrays
from uijax.agents.screen.phone.reading import Reader
from uijax.environments import Action, ActionType, Element, Episode, TimeStep
from uijax.features import phone as features

_ROW_WEIGHT = 4  # A view reaches much further beside its ink than above or below it.


class Networks(small.Networks):
    """Of an observation they read the screenshot and the instruction, and no view tree."""

    def read(self, episode: Episode) -> Arrays:
        return super().read(self._seen(episode))

    def action(self, episode: Episode, choice: tuple[int, ...]) -> Action:
        return super().action(self._seen(episode), choice)

    def label(self, episode: Episode, action: Action) -> Arrays | None:
        """Someone else's tap may miss all ink, and then counts for the nearest."""

        def distance(view: Element) -> float:
            x, y = view.center
            beside = max(abs(action.x - x) - view.width / 2, 0)
            return beside + _ROW_WEIGHT * max(abs(action.y - y) - view.height / 2, 0)

        seen = self._seen(episode)
        listed = [view for view, _ in features.views(seen.observation) if view.clickable]
        if action.type == ActionType.CLICK and listed:
            x, y = min(listed, key=distance).center
            action = action._replace(x=x, y=y)
        return super().label(seen, action)

    @functools.cached_property
    def _reader(self) -> Reader:
        reader: Reader = trained.load(self._config.screen_reader, "phone_reader").policy()
        return reader

    def _seen(self, episode: Episode) -> Episode:
        step = TimeStep(self._reader.see(episode.observation))
        return Episode(episode.task, episode.seed, [step], episode.actions)
