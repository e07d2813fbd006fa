"""The small actor and critics on the screenshot alone. A frozen screen reader lists its views."""

from __future__ import annotations

import functools

from uijax.agents import trained
from uijax.agents.digirl.actors import small
from uijax.agents.digirl.method import Arrays
from uijax.agents.screen.phone.reader import PhoneReader
from uijax.environments import Action, ActionType, Element, Episode, TimeStep
from uijax.features import phone as features

_VERTICAL_WEIGHT = 4  # A view reaches much further beside its ink than above or below it.


class Networks(small.Networks):
    """Of an observation they read the screenshot and the instruction, and no view tree."""

    def read(self, episode: Episode) -> Arrays:
        return super().read(self._perceived(episode))

    def action(self, episode: Episode, choice: tuple[int, ...]) -> Action:
        return super().action(self._perceived(episode), choice)

    def label(self, episode: Episode, action: Action) -> Arrays | None:
        """A demonstrated tap may miss all ink, and then it counts for the nearest view."""
        perceived = self._perceived(episode)
        clickable = [view for view, _ in features.views(perceived.observation) if view.clickable]
        if action.type == ActionType.CLICK and clickable:
            x, y = min(clickable, key=functools.partial(_distance, action)).center
            action = action._replace(x=x, y=y)
        return super().label(perceived, action)

    @functools.cached_property
    def _reader(self) -> PhoneReader:
        reader: PhoneReader = trained.load(self._config.screen_reader, "phone_reader").policy()
        return reader

    def _perceived(self, episode: Episode) -> Episode:
        """The episode's actions and its present step, as that is read off the screenshot."""
        step = TimeStep(self._reader.see(episode.observation))
        return Episode(episode.task, episode.seed, [step], episode.actions)


def _distance(tap: Action, view: Element) -> float:
    x, y = view.center
    horizontal = max(abs(tap.x - x) - view.width / 2, 0)
    vertical = max(abs(tap.y - y) - view.height / 2, 0)
    return horizontal + _VERTICAL_WEIGHT * vertical
