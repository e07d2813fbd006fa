"""A replay buffer in a run's work directory, so that a stopped run goes on with its experience.

The file is NumPy's `.npz`. Arrays of one shape and dtype are stacked into pools, and an array that
several items share is stored once. `places` [items, leaves] numbers each item's arrays through the
pools in turn. `uijax_replay` is JSON with all else.
"""

from __future__ import annotations

import collections
import io
import json
import warnings
import zipfile
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import jax
import numpy as np

from uijax.agents.common.replay import PrioritizedReplay, Stored
from uijax.storage import buckets, files, outputs
from uijax.training.trainer import RunContext

FORMAT_VERSION = 1
_POOL_ROWS = 4096  # Bounds the copy that stacking makes.

T = TypeVar("T")


class ReplayFile(Generic[T]):
    """This host's file.

    Args:
        run: The run.
        replay: Its buffer, whose items are pytrees of one structure.
        rebuild: Makes an item of that tree as JSON has it, with lists in place of tuples.
        upgrade: Brings a restored item to today's form, if an earlier release stored another.
    """

    def __init__(
        self,
        run: RunContext[Any],
        replay: PrioritizedReplay[T],
        rebuild: Callable[[Any], T],
        upgrade: Callable[[T], T] = lambda item: item,
    ) -> None:
        self._path = run.workdir / f"replay-{run.host}-of-{run.hosts}.npz"
        self._replay = replay
        self._rebuild = rebuild
        self._upgrade = upgrade
        self._file = outputs.Output(self._path, outputs.REPLAY)

    def save(self, **notes: Any) -> None:
        """Writes the buffer, with any JSON values of the trainer's."""
        if not (stored := self._replay.stored()).items:
            return
        pools, places = _pooled(stored.items)
        skeleton = jax.tree.map(lambda _: 0, stored.items[0])
        about = {"format_version": FORMAT_VERSION, "item": skeleton, "pools": len(pools)}
        about |= {"groups": stored.group_keys, "added": stored.added, "notes": notes}
        members = {"uijax_replay": json.dumps(about), "places": places}
        members |= {"priorities": stored.priorities, "groups": stored.groups}
        members |= {f"pool_{i}": pool for i, pool in enumerate(pools)}
        with zipfile.ZipFile(
            content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, True, 1
        ) as archive:
            for name, member in members.items():
                with archive.open(f"{name}.npy", "w", force_zip64=True) as file:
                    np.lib.format.write_array(file, np.array(member), allow_pickle=False)
        self._file.write_bytes(content.getvalue())

    def restore(self) -> Mapping[str, Any]:
        """Fills the buffer and gives the notes. Without a whole file, the buffer stays empty."""
        if not self._path.exists():
            return {}
        try:
            with buckets.staged(self._path) as local, np.load(local) as archive:
                about = json.loads(archive["uijax_replay"].item())
                files.check_version(self._path, about["format_version"], FORMAT_VERSION)
                arrays = [row for i in range(about["pools"]) for row in _rows(archive[f"pool_{i}"])]
                places, *rest = (archive[name] for name in ("places", "priorities", "groups"))
        except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile, zlib.error) as error:
            warnings.warn(f"{self._path} is damaged ({error}), so replay refills.", stacklevel=2)
            return {}
        structure = jax.tree.structure(self._rebuild(about["item"]))
        items = [jax.tree.unflatten(structure, [arrays[i] for i in row]) for row in places.tolist()]
        items = [self._upgrade(item) for item in items]
        keys = [tuple(key) if isinstance(key, list) else key for key in about["groups"]]
        self._replay.restore(Stored(items, rest[0], rest[1], keys, about["added"]))
        return dict(about["notes"])


def _pooled(items: Sequence[Any]) -> tuple[list[list[Any]], np.ndarray]:
    """The items' distinct leaves in lists of like ones, and `places`."""
    leaves = [leaf for item in items for leaf in jax.tree.leaves(item)]
    kinds = collections.defaultdict(list)
    for leaf in {id(leaf): leaf for leaf in leaves}.values():
        kinds[getattr(leaf, "shape", ()), getattr(leaf, "dtype", type(leaf).__name__)].append(leaf)
    pools = [k[i : i + _POOL_ROWS] for k in kinds.values() for i in range(0, len(k), _POOL_ROWS)]
    numbers = {id(leaf): i for i, leaf in enumerate(leaf for pool in pools for leaf in pool)}
    return pools, np.array([numbers[id(leaf)] for leaf in leaves], np.int32).reshape(len(items), -1)


def _rows(pool: np.ndarray) -> list[Any]:
    """Copies, so that a pool's memory is freed as its items are replaced."""
    return [row.copy() for row in pool]
