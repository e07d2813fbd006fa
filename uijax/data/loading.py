"""Demonstrations as shuffled batches of arrays, through grain.

Decoding and featurizing an episode is slow, so it is done once, into a cache beside the dataset.
"""

from __future__ import annotations

import dataclasses
import hashlib
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import grain
import numpy as np
import safetensors.numpy
import tqdm
from array_record.python import array_record_module

from uijax.data.datasets import Dataset, Entry
from uijax.environments.types import ActionType, Episode
from uijax.errors import UserError
from uijax.features import padding
from uijax.features.ccnet import Arrays, DomArrays
from uijax.storage import files

_CACHE_VERSION = 3  # Raise it when the same settings come to give other arrays.
_ORACLE = "scripted oracle"  # As a player.


@dataclasses.dataclass(frozen=True)
class Preparation:
    """CC-Net's preparation of demonstrations.

    Attributes:
        min_reward: Episodes with a lower final reward are dropped.
        max_cut: Of each run of no-ops, this many are dropped, the next is kept, and so on. The
            paper cuts idle steps of people. 0 keeps them all. The oracles wait only when they must,
            so `load` cuts none of theirs.
        fraction: The share of the episodes to use. A smaller share is a subset of a larger one.
        tasks: The names of the tasks to use. By default all.
    """

    min_reward: float = 0.5
    max_cut: int = 10
    fraction: float = 1.0
    tasks: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not 0 < self.fraction <= 1 or self.max_cut < 0:
            raise UserError("fraction must be above 0 and at most 1, and max_cut at least 0.")

    def keeps(self, entry: Entry) -> bool:
        """Whether an episode is of the tasks, passes the reward filter and lies in the fraction."""
        if self.tasks and entry.task not in self.tasks:
            return False
        draw = int.from_bytes(hashlib.sha256(entry.key.encode()).digest()[:8]) / 2**64
        return entry.reward >= self.min_reward and draw < self.fraction

    def cut(self, episode: Episode) -> Episode:
        """The episode without its cut no-ops."""
        kept, run = [], 0
        for t, (step, taken) in enumerate(zip(episode.steps, episode.actions, strict=False)):
            label = step.advice.action if step.advice else taken
            run = run + 1 if label.type == ActionType.NOOP else 0
            if run % (self.max_cut + 1) == 0:
                kept.append(t)
        steps = [*(episode.steps[t] for t in kept), episode.steps[-1]]
        return Episode(episode.task, episode.seed, steps, [episode.actions[t] for t in kept])


def load(
    folder: str | Path,
    batch_size: int,
    *,
    rows: int | None = None,
    split: str = "train",
    seed: int = 0,
    host: int = 0,
    num_hosts: int = 1,
    preparation: Preparation = Preparation(),
    featurizer: Callable[[Episode], Mapping[str, np.ndarray]] = DomArrays(),  # noqa: B008
    cache: str | Path | None = None,
) -> grain.IterDataset[Arrays]:
    """An endless stream of batches of steps, with episodes drawn uniformly, epoch by epoch.

    An episode's steps stay in order, and one that a batch cuts goes on in the next. The stream's
    iterator has `get_state` and `set_state`.

    Args:
        folder: A dataset.
        batch_size: Steps in a batch.
        rows: If given, a batch is [rows, batch_size, ...], and each row goes on in the next batch.
        split: `train` or `validation`.
        seed: Of the shuffle.
        host: Which host this is. Each reads its own share of the episodes.
        num_hosts: How many there are.
        preparation: Which episodes and steps are used.
        featurizer: Turns an episode into arrays with a leading axis of steps. Its `repr` names
            the cache, so make it a dataclass.
        cache: Where the arrays are kept. By default `cache` in the dataset's folder.
    """
    if batch_size < 1 or (rows is not None and rows < 1) or not 0 <= host < num_hosts:
        raise UserError("batch_size and rows must be at least 1, and host 0 to num_hosts - 1.")
    source = featurized(folder, split, preparation, featurizer, cache)
    if len(source) < num_hosts:
        raise UserError(f"Only {len(source)} episodes are left for {num_hosts} hosts.")
    return _Batches(source[host::num_hosts].shuffle(seed % 2**32).repeat(), batch_size, rows)


def featurized(
    folder: str | Path,
    split: str,
    preparation: Preparation,
    featurizer: Callable[[Episode], Mapping[str, np.ndarray]],
    cache: str | Path | None,
) -> grain.MapDataset[Arrays]:
    """The arrays of each episode that `load` would draw from, in the dataset's order."""
    dataset = Dataset(folder, split)
    file = _cached(dataset, preparation, featurizer, Path(cache or dataset.folder / "cache"))
    source = grain.sources.ArrayRecordDataSource(str(file))
    return grain.MapDataset.source(source).map(safetensors.numpy.load)


def _cached(
    dataset: Dataset, preparation: Preparation, featurizer: Callable[..., Any], folder: Path
) -> Path:
    name = hashlib.sha256(repr((_CACHE_VERSION, preparation, featurizer)).encode())
    for entry in filter(preparation.keeps, dataset.entries()):
        name.update(entry.digest.encode())
    file = files.make_folder(folder) / f"{dataset.split}-{name.hexdigest()[:16]}.array_record"
    if file.exists():
        return file
    partial, written = file.with_name(f".{file.name}.{os.getpid()}"), 0
    writer = array_record_module.ArrayRecordWriter(str(partial), "group_size:1,zstd:1")
    try:
        entries = tqdm.tqdm(dataset.entries(), "Featurizing", len(dataset), unit="episode")
        for index, entry in enumerate(entries):
            if not preparation.keeps(entry):
                continue
            episode = dataset[index].episode
            if entry.player != _ORACLE:
                episode = preparation.cut(episode)
            if episode.actions:
                arrays = {k: np.ascontiguousarray(v) for k, v in featurizer(episode).items()}
                with files.writing(file):
                    writer.write(safetensors.numpy.save(arrays))
                written += 1
        with files.writing(file):
            writer.close()
        if not written:
            raise UserError(f"No {dataset.split} episode of {dataset.folder} passes {preparation}.")
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
    return file


class _Batches(grain.IterDataset[Arrays]):
    def __init__(self, episodes: grain.MapDataset[Arrays], size: int, rows: int | None) -> None:
        super().__init__(episodes)
        self._shape = size, rows

    def __iter__(self) -> _BatchIterator:
        return _BatchIterator(self._parent, *self._shape)


class _BatchIterator(grain.DatasetIterator[Arrays]):
    def __init__(self, episodes: grain.MapDataset[Arrays], size: int, rows: int | None) -> None:
        super().__init__()
        self._source, self._size, self._rows = episodes, size, rows
        self._episodes, self._steps = list(range(rows or 1)), [0] * (rows or 1)  # Of each row.

    def __next__(self) -> Arrays:
        rows = [self._next_of(row) for row in range(len(self._episodes))]
        return padding.stack(rows) if self._rows else rows[0]

    def _next_of(self, row: int) -> Arrays:
        parts, wanted = [], self._size
        while wanted:
            arrays, start = self._source[self._episodes[row]], self._steps[row]
            length = len(next(iter(arrays.values())))
            self._steps[row] = end = min(start + wanted, length)
            parts.append({name: array[start:end] for name, array in arrays.items()})
            wanted -= end - start
            if end == length:
                self._episodes[row], self._steps[row] = max(self._episodes) + 1, 0
        return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}

    def get_state(self) -> dict[str, Any]:
        return {"episodes": list(self._episodes), "steps": list(self._steps)}

    def set_state(self, state: dict[str, Any]) -> None:
        self._episodes, self._steps = list(state["episodes"]), list(state["steps"])
