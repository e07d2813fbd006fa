"""A policy's own state for each episode that it is playing."""

from collections.abc import Callable
from typing import Generic, TypeVar

from uijax.environments import Episode

T = TypeVar("T")


class PerEpisode(Generic[T]):
    """Makes a value when it first sees an episode, and drops it when the episode is gone.

    `Episode.fork` gives the fork a `copy.deepcopy` of the value. A part that forks are to share,
    such as a model, needs a `__deepcopy__` that returns `self`.
    """

    def __init__(self, make: Callable[[Episode], T]) -> None:
        self._make = make
        self._key = object()  # Not `self`, or a stored episode would keep its policy alive.

    def __getitem__(self, episode: Episode) -> T:
        if self._key not in episode.memories:
            episode.memories[self._key] = self._make(episode)
        value: T = episode.memories[self._key]
        return value
