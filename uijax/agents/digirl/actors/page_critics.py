"""The small critics, beside an actor of web pages that reads arrays of its own."""

from __future__ import annotations

from typing import Any

import jax

from uijax.agents.digirl.actors import small
from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Batch
from uijax.agents.digirl.networks import Arrays, Critic
from uijax.environments import Episode

_PREFIX = "critic_"


class PageCritics:
    """The critics' half of `Networks`. The names of their arrays have a prefix."""

    def __init__(self, config: Config) -> None:
        self._small = small.Networks(config)

    def critics(self) -> tuple[Critic, Critic]:
        def on_own_arrays(critic: Critic) -> Critic:
            def apply(params: Any, batch: Batch) -> jax.Array:
                own = (name for name in batch if name.startswith(_PREFIX))
                return critic.apply(params, {n.removeprefix(_PREFIX): batch[n] for n in own})

            return critic._replace(apply=apply)

        step, instruction = map(on_own_arrays, self._small.critics())
        return step, instruction

    def read(self, episode: Episode) -> Arrays:
        return {_PREFIX + name: array for name, array in self._small.read(episode).items()}
