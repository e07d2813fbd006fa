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
_ORACLE = "scripted oracle"  # Its name as the player of an episode.

Featurizer = Callable[[Episode], Mapping[str, np.ndarray]]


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
        # The draw is uniform between 0 and 1, and always the same for an episode.
        draw = int.from_bytes(hashlib.sha256(entry.key.encode()).digest()[:8]) / 2**64
        return entry.reward >= self.min_reward and draw < self.fraction

    def cut(self, episode: Episode) -> Episode:
        """The episode without its cut no-ops."""
        kept = []
        no_ops_in_a_row = 0
        for t, (step, taken) in enumerate(zip(episode.steps, episode.actions, strict=False)):
            label = step.advice.action if step.advice else taken
            no_ops_in_a_row = no_ops_in_a_row + 1 if label.type == ActionType.NOOP else 0
            if no_ops_in_a_row % (self.max_cut + 1) == 0:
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
    featurizer: Featurizer = DomArrays(),  # noqa: B008
    cache: str | Path | None = None,
) -> grain.IterDataset[Arrays]:
    """An endless stream of batches of steps, with episodes drawn uniformly, epoch by epoch.

    An episode's steps stay in order, and one that a batch cuts goes on in the next. The stream's
    iterator has `get_state` and `set_state`.

    Args:
        folder: A dataset.
        batch_size: The number of steps in a batch.
        rows: If given, a batch is [rows, batch_size, ...], and each row goes on in the next batch.
        split: `train` or `validation`.
        seed: The seed of the shuffle.
        host: Which host this is. Each reads its own share of the episodes.
        num_hosts: The number of hosts.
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
    episodes = source[host::num_hosts].shuffle(seed % 2**32).repeat()
    return _Batches(episodes, batch_size, rows)


def featurized(
    folder: str | Path,
    split: str,
    preparation: Preparation,
    featurizer: Featurizer,
    cache: str | Path | None,
) -> grain.MapDataset[Arrays]:
    """The arrays of each episode that `load` would draw from, in the dataset's order."""
    dataset = Dataset(folder, split)
    cache_folder = files.make_folder(Path(cache or dataset.folder / "cache"))
    file = cache_folder / _cache_name(dataset, preparation, featurizer)
    if not file.exists():
        _write_cache(file, dataset, preparation, featurizer)
    source = grain.sources.ArrayRecordDataSource(str(file))
    return grain.MapDataset.source(source).map(safetensors.numpy.load)


def _cache_name(dataset: Dataset, preparation: Preparation, featurizer: Featurizer) -> str:
    """A file name that changes with the settings and with the episodes that they keep."""
    digest = hashlib.sha256(repr((_CACHE_VERSION, preparation, featurizer)).encode())
    for entry in filter(preparation.keeps, dataset.entries()):
        digest.update(entry.digest.encode())
    return f"{dataset.split}-{digest.hexdigest()[:16]}.array_record"


def _write_cache(
    file: Path, dataset: Dataset, preparation: Preparation, featurizer: Featurizer
) -> None:
    """Writes a record of arrays for each episode. The file appears only once it is whole."""
    partial = file.with_name(f".{file.name}.{os.getpid()}")
    written = 0
    writer = array_record_module.ArrayRecordWriter(str(partial), "group_size:1,zstd:1")
    try:
        entries = tqdm.tqdm(dataset.entries(), "Featurizing", total=len(dataset), unit="episode")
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


class _Batches(grain.IterDataset[Arrays]):
    def __init__(self, episodes: grain.MapDataset[Arrays], size: int, rows: int | None) -> None:
        super().__init__(episodes)
        self._size = size
        self._rows = rows

    def __iter__(self) -> _BatchIterator:
        return _BatchIterator(self._parent, self._size, self._rows)


class _BatchIterator(grain.DatasetIterator[Arrays]):
    """Each row reads an episode to its end, and then takes the next that no row has begun."""

    def __init__(self, episodes: grain.MapDataset[Arrays], size: int, rows: int | None) -> None:
        super().__init__()
        self._source = episodes
        self._size = size
        self._has_row_axis = rows is not None
        self._episode_of_row = list(range(rows or 1))  # An index into the endless source.
        self._step_of_row = [0] * (rows or 1)  # The next step to read of that episode.

    def __next__(self) -> Arrays:
        rows = [self._read_row(row) for row in range(len(self._episode_of_row))]
        return padding.stack(rows) if self._has_row_axis else rows[0]

    def _read_row(self, row: int) -> Arrays:
        pieces = []
        missing = self._size
        while missing:
            arrays = self._source[self._episode_of_row[row]]
            length = len(next(iter(arrays.values())))
            start = self._step_of_row[row]
            end = min(start + missing, length)
            pieces.append({name: array[start:end] for name, array in arrays.items()})
            missing -= end - start
            if end < length:
                self._step_of_row[row] = end
            else:
                self._episode_of_row[row] = max(self._episode_of_row) + 1
                self._step_of_row[row] = 0
        return {name: np.concatenate([piece[name] for piece in pieces]) for name in pieces[0]}

    def get_state(self) -> dict[str, Any]:
        return {"episodes": list(self._episode_of_row), "steps": list(self._step_of_row)}

    def set_state(self, state: dict[str, Any]) -> None:
        self._episode_of_row = list(state["episodes"])
        self._step_of_row = list(state["steps"])
