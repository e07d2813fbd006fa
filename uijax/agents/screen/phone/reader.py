"""From a phone's screenshot to a list of views, and the evaluation of how well that is done."""

from __future__ import annotations

import dataclasses
import functools
import io
from collections.abc import Iterable, Iterator

import numpy as np
from PIL import Image

from uijax.agents.screen.phone import views
from uijax.agents.screen.phone.config import Config
from uijax.agents.screen.reader import ScreenReader
from uijax.environments import ActionType, Element, Env, Episode, Observation, Reset, runner
from uijax.environments.oracles import OraclePolicy
from uijax.environments.phone.tasks import SIZE
from uijax.environments.types import UNSCORED
from uijax.errors import UserError
from uijax.features import phone, text
from uijax.networks import Params

_MAX_CACHED_SCREENS = 4096


class PhoneReader:
    """The screen reader for a phone, with fixed weights.

    It takes no actions, so it is scored on the screens that the scripted oracle goes through.
    """

    pixels = True

    def __init__(self, config: Config, params: Params) -> None:
        self._reader = ScreenReader(config, views.SPEC, params)
        self._cached_read = functools.lru_cache(_MAX_CACHED_SCREENS)(self._read)

    def see(self, observation: Observation) -> Observation:
        """An observation that is made from this one's screenshot and instruction, and no more."""
        if not observation.png:
            raise UserError("A phone's reader needs screenshots. Open it with pixels=True.")
        elements = self._cached_read(observation.png, observation.size)
        return Observation(observation.instruction, (), elements, observation.size, observation.png)

    def play(self, env: Env, resets: Iterable[Reset]) -> Iterator[Episode]:
        """The oracle's episodes. One is a success if each view that it tapped was read rightly."""
        with_oracle = [reset._replace(oracle=True, pixels=True) for reset in resets]
        for episode in runner.play(env, OraclePolicy(), with_oracle):
            yield episode if episode.outcome in UNSCORED else self._judged(episode)

    def _read(self, png: bytes, size: tuple[int, int]) -> tuple[Element, ...]:
        image = Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGB").resize(SIZE)
        (found,) = self._reader([np.asarray(image)])
        return views.elements(found, read_size=SIZE, size=size)

    def _judged(self, episode: Episode) -> Episode:
        misread_steps = [
            str(t + 1)
            for t, action in enumerate(episode.actions)
            if action.type == ActionType.CLICK
            and not self._reads_view_at(episode.steps[t].observation, action.x, action.y)
        ]
        reason = f"misread the view of step {', '.join(misread_steps)}" if misread_steps else None
        last = episode.steps[-1].judged(not misread_steps, reason)
        return dataclasses.replace(episode, steps=[*episode.steps[:-1], last])

    def _reads_view_at(self, observation: Observation, x: float, y: float) -> bool:
        """Whether a view is read inside the one that is tapped, with all of its legible words."""
        under_tap = [
            view
            for view, _ in phone.views(observation)
            if view.clickable and phone.holds(view, x, y)
        ]
        if not under_tap:
            return False
        tapped = under_tap[-1]
        true_words = {
            word
            for detection, legible in views.annotate(observation)
            if legible and phone.holds(tapped, detection.box.left, detection.box.top)
            for word in text.words(detection.text)
        }
        for view, parts in phone.views(self.see(observation)):
            read_words = {word for e in (view, *parts) for word in text.words(e.text)}
            if phone.holds(tapped, *view.center) and true_words <= read_words:
                return True
        return False
