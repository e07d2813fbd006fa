"""A replay buffer on the host, for items that differ in size."""

import collections
from collections.abc import Hashable
from typing import Generic, TypeVar

import numpy as np

T = TypeVar("T")


class Replay(Generic[T]):
    """Keeps the latest `capacity` items.

    A batch comes from one group of like-sized items, so that small pages are not padded to the
    largest. Groups are picked by their share, so every item is equally likely.
    """

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._groups: dict[Hashable, collections.deque[T]] = {}
        self._arrivals: collections.deque[collections.deque[T]] = collections.deque()

    def __len__(self) -> int:
        return len(self._arrivals)

    def add(self, item: T, group: Hashable = None) -> None:
        """Stores an item, and drops the oldest if the buffer is over capacity."""
        items = self._groups.setdefault(group, collections.deque())
        items.append(item)
        self._arrivals.append(items)
        if len(self._arrivals) > self._capacity:
            self._arrivals.popleft().popleft()

    def sample(self, rng: np.random.Generator, size: int) -> list[T]:
        """Draws `size` items of one group, with replacement."""
        items = self._arrivals[rng.integers(len(self._arrivals))]
        return [items[i] for i in rng.integers(len(items), size=size).tolist()]
