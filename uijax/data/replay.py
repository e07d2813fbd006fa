"""A replay buffer on the host, where items may differ in size."""

from typing import Generic, TypeVar

import numpy as np

T = TypeVar("T")


class Replay(Generic[T]):
    """Keeps the latest `capacity` items and samples them uniformly."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._items: list[T] = []
        self._added = 0

    def __len__(self) -> int:
        return len(self._items)

    def add(self, item: T) -> None:
        """Stores an item, in place of the oldest if the buffer is full."""
        if len(self._items) < self._capacity:
            self._items.append(item)
        else:
            self._items[self._added % self._capacity] = item
        self._added += 1

    def sample(self, rng: np.random.Generator, size: int) -> list[T]:
        """Draws `size` items with replacement."""
        return [self._items[i] for i in rng.integers(len(self._items), size=size).tolist()]
