"""A replay buffer on the host, for items that differ in size."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

T = TypeVar("T")


class Stored(NamedTuple):
    """All that a buffer holds, by slot."""

    items: list[Any]
    priorities: np.ndarray
    groups: np.ndarray  # Indices into `group_keys`.
    group_keys: list[Hashable]
    added: int  # How many items it has ever been given.


class PrioritizedReplay(Generic[T]):
    """Keeps the latest `capacity` items, and draws each in proportion to its priority.

    A batch comes from one group of like-sized items, so that small pages are not padded to the
    largest. Groups are picked by their total priority.
    """

    def __init__(self, capacity: int) -> None:
        self._items: list[T] = []
        self._priorities = np.zeros(capacity, np.float32)
        self._groups = np.zeros(capacity, np.int32)
        self._numbers: dict[Hashable, int] = {}  # Of the groups.
        self._added = 0

    def __len__(self) -> int:
        return len(self._items)

    def add(self, item: T, group: Hashable, priority: float) -> None:
        """Stores an item, in place of the oldest if the buffer is full."""
        slot = self._added % len(self._priorities)
        self._items[slot : slot + 1] = [item]
        self._priorities[slot] = priority
        self._groups[slot] = self._numbers.setdefault(group, len(self._numbers))
        self._added += 1

    def sample(
        self, rng: np.random.Generator, sizes: int | Mapping[Any, int], batches: int
    ) -> Iterator[tuple[np.ndarray, list[T]]]:
        """Draws batches, each as its slots and its items. `sizes` may differ by group."""
        sizes = dict.fromkeys(self._numbers, sizes) if isinstance(sizes, int) else sizes
        groups = self._groups[: len(self)]
        slots = {group: np.flatnonzero(groups == self._numbers.get(group, -1)) for group in sizes}
        sums = {g: self._priorities[s].cumsum(dtype=float) for g, s in slots.items() if len(s)}
        totals = np.array([cumulative[-1] for cumulative in sums.values()])
        for index in rng.choice(len(sums), batches, p=totals / totals.sum()).tolist():
            group = list(sums)[index]
            draws = rng.random(sizes[group]) * sums[group][-1]
            drawn = slots[group][sums[group].searchsorted(draws)]
            yield drawn, [self._items[slot] for slot in drawn.tolist()]

    def stored(self) -> Stored:
        """Its contents, which it goes on sharing."""
        priorities, groups = self._priorities[: len(self)], self._groups[: len(self)]
        return Stored(self._items, priorities, groups, list(self._numbers), self._added)

    def restore(self, stored: Stored) -> None:
        """Takes another buffer's contents. If the capacities differ, it keeps the latest."""
        count, capacity = len(stored.items), len(self._priorities)
        kept, self._added = np.arange(count), stored.added
        if count != capacity:
            kept = np.roll(kept, -stored.added)[-capacity:]
            self._added = len(kept)
        self._items = [stored.items[slot] for slot in kept.tolist()]
        self._priorities[: len(kept)] = stored.priorities[kept]
        self._groups[: len(kept)] = stored.groups[kept]
        self._numbers = {key: number for number, key in enumerate(stored.group_keys)}

    def set_priorities(self, slots: np.ndarray, priorities: np.ndarray) -> None:
        """Gives drawn items new priorities, which must be above 0."""
        self._priorities[slots] = priorities
