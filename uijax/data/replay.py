"""A replay buffer on the host, for items that differ in size."""

import collections
from collections.abc import Hashable, Iterator, Mapping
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


class PrioritizedReplay(Generic[T]):
    """Keeps the latest `capacity` items, and draws each in proportion to its priority.

    As in `Replay`, a batch comes from one group. Groups are picked by their total priority.
    """

    def __init__(self, capacity: int) -> None:
        self._items: list[T] = []
        self._priorities = np.zeros(capacity, np.float32)
        self._groups = np.zeros(capacity, np.int32)
        self._added = 0

    def __len__(self) -> int:
        return len(self._items)

    def add(self, item: T, group: int, priority: float) -> None:
        """Stores an item, in place of the oldest if the buffer is full."""
        slot = self._added % len(self._priorities)
        self._items[slot : slot + 1] = [item]
        self._priorities[slot], self._groups[slot] = priority, group
        self._added += 1

    def sample(
        self, rng: np.random.Generator, sizes: Mapping[int, int], batches: int
    ) -> Iterator[tuple[np.ndarray, list[T]]]:
        """Draws batches, each as its slots and its items. `sizes` gives each group's batch size."""
        slots = {group: np.flatnonzero(self._groups[: len(self)] == group) for group in sizes}
        sums = {g: self._priorities[s].cumsum(dtype=float) for g, s in slots.items() if len(s)}
        totals = np.array([cumulative[-1] for cumulative in sums.values()])
        for group in rng.choice(list(sums), batches, p=totals / totals.sum()).tolist():
            draws = rng.random(sizes[group]) * sums[group][-1]
            drawn = slots[group][sums[group].searchsorted(draws)]
            yield drawn, [self._items[slot] for slot in drawn.tolist()]

    def set_priorities(self, slots: np.ndarray, priorities: np.ndarray) -> None:
        """Gives drawn items new priorities, which must be above 0."""
        self._priorities[slots] = priorities
