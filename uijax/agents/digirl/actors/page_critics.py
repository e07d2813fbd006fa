"""The small critics, beside an actor of web pages that reads arrays of its own."""

from __future__ import annotations

from typing import Any

import jax

from uijax.agents.digirl.actors import small
from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Arrays, Batch
from uijax.agents.digirl.networks import Critic
from uijax.environments import Episode

_PREFIX = "critic_"


class PageCritics:
    """The critics' half of `Networks`. The names of their arrays have a prefix."""

    def __init__(self, config: Config) -> None:
        self._small = small.Networks(config)

    def critics(self) -> tuple[Critic, Critic]:
        step, instruction = self._small.critics()
        return _on_prefixed_arrays(step), _on_prefixed_arrays(instruction)

    def read(self, episode: Episode) -> Arrays:
        return {_PREFIX + name: array for name, array in self._small.read(episode).items()}


def _on_prefixed_arrays(critic: Critic) -> Critic:
    def apply(params: Any, batch: Batch) -> jax.Array:
        names = [name for name in batch if name.startswith(_PREFIX)]
        return critic.apply(params, {name.removeprefix(_PREFIX): batch[name] for name in names})

    return critic._replace(apply=apply)
