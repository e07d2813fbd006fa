"""A policy's own state for each episode that it is playing."""

import weakref
from collections.abc import Callable
from typing import Generic, TypeVar

from uijax.environments import Episode

T = TypeVar("T")


class PerEpisode(Generic[T]):
    """Makes a value when it first sees an episode, and drops it when the episode is gone.

    The value must not refer to its episode.
    """

    def __init__(self, make: Callable[[Episode], T]) -> None:
        self._make = make
        self._values: dict[int, T] = {}

    def __getitem__(self, episode: Episode) -> T:
        if id(episode) not in self._values:
            self._values[id(episode)] = self._make(episode)
            weakref.finalize(episode, self._values.pop, id(episode))
        return self._values[id(episode)]
