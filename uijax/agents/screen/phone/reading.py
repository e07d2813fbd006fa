"""From a phone's screenshot to a list of views, and how well that is done."""

from __future__ import annotations

import dataclasses
import functools
import io
from collections.abc import Iterable, Iterator

import numpy as np
from PIL import Image

from uijax.agents.screen import reading
from uijax.agents.screen.phone import views as phone_views
from uijax.agents.screen.phone.config import Config
from uijax.environments import ActionType, Element, Env, Episode, Observation, Reset, runner
from uijax.environments.oracles import OraclePolicy
from uijax.environments.phone.tasks import SIZE
from uijax.environments.types import UNSCORED
from uijax.errors import UserError
from uijax.features import phone, text
from uijax.networks import Params

SCREENS = reading.Screens(
    (576, 272), 2, phone_views.TAGS, phone_views.FLAGS, phone_views.visible, at_once=1
)
_KEPT_SCREENS = 4096


class Reader:
    """The reader with fixed weights. It is scored on the screens that the oracle goes through."""

    pixels = True

    def __init__(self, config: Config, params: Params) -> None:
        self._reader = reading.Reader(config, SCREENS, params)
        self._views = functools.lru_cache(_KEPT_SCREENS)(self._read)

    def see(self, shown: Observation) -> Observation:
        """An observation that is made of this one's screenshot and instruction, and no more."""
        if not shown.png:
            raise UserError("A phone's reader needs screenshots. Open it with pixels=True.")
        views = self._views(shown.png, shown.size)
        return Observation(shown.instruction, (), views, shown.size, shown.png)

    def play(self, env: Env, resets: Iterable[Reset]) -> Iterator[Episode]:
        """The oracle's episodes. One is a success if each view that it tapped was read rightly."""
        advised = [reset._replace(oracle=True, pixels=True) for reset in resets]
        for episode in runner.play(env, OraclePolicy(), advised):
            if episode.outcome not in UNSCORED:
                missed = [
                    str(t + 1)
                    for t, action in enumerate(episode.actions)
                    if action.type == ActionType.CLICK
                    and not self._finds(episode.steps[t].observation, action.x, action.y)
                ]
                reason = f"misread the view of step {', '.join(missed)}" if missed else None
                verdict = episode.steps[-1].judged(not missed, reason)
                episode = dataclasses.replace(episode, steps=[*episode.steps[:-1], verdict])
            yield episode

    def _read(self, png: bytes, size: tuple[int, int]) -> tuple[Element, ...]:
        image = Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGB").resize(SIZE)
        (sights,) = self._reader([np.asarray(image)])
        return phone_views.elements(sights, SIZE, size)

    def _finds(self, shown: Observation, x: float, y: float) -> bool:
        """Whether a view is read inside the one that is tapped, with all of its legible words."""
        tapped = [v for v, _ in phone.views(shown) if v.clickable and phone.holds(v, x, y)][-1:]
        said = " ".join(
            each.sight.text
            for each in phone_views.visible(shown)
            if each.legible and any(phone.holds(view, *each.sight.box[:2]) for view in tapped)
        )
        return any(
            phone.holds(true, *view.center)
            and set(text.words(said)) <= set(text.words(" ".join(e.text for e in (view, *held))))
            for true in tapped
            for view, held in phone.views(self.see(shown))
        )
