"""Checkpoints that stand alone. `docs/reference/formats.md` describes the layout.

Each is written under another name and then renamed, and is renamed again before it is deleted,
so a folder named by a number is always whole. A bucket cannot rename: there it is whole if it has
its `info.json`. Every host has all of the state, so host 0 alone writes it.
"""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from uijax import stopping
from uijax.errors import UserError
from uijax.storage import buckets, cache, files
from uijax.training import hosts, mesh, upgrades
from uijax.training import info as infos
from uijax.training.info import FORMAT_VERSION, Info, choose, read_info, saved

__all__ = ["FORMAT_VERSION", "Info", "choose", "export", "read_info", "restore", "save", "saved"]

_METADATA_BYTES = 2**19  # More than Orbax writes beside the arrays.
_PARTS = (infos.FILE, "params", "learner")
_UNFINISHED, _PARTIAL = "unfinished-", "checkpoint"


def save(workdir: Path, info: Info, params: Any, learner: Any, keep: int) -> None:
    """Saves a checkpoint, and deletes all but the `keep` latest and the best.

    One into which a user has put a file of their own stays too.
    """
    folder = files.make_folder(workdir / "checkpoints")
    if existing := saved(workdir).get(info.steps):
        infos.write_info(existing, info, read_info(existing).format_version)
        return
    _remove_leftovers(folder, _UNFINISHED)
    _write(folder / str(info.steps), info, {"params": params, "learner": learner}, _UNFINISHED)
    for steps, old in list(saved(workdir).items())[:-keep]:
        if steps in info.ranked_steps()[:1] or not _holds_only(old, _PARTS):
            continue
        if buckets.is_remote(old):
            buckets.remove(old)
        elif not old.is_symlink():
            shutil.rmtree(old.rename(folder / f"{_UNFINISHED}{steps}"))


def export(folder: Path, info: Info, params: Any) -> None:
    """Writes a checkpoint for acting only, in float16, to a new folder."""
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise UserError(f"{folder} already exists. Choose a new folder.")
    _remove_leftovers(files.make_folder(folder.parent), prefix := f".{folder.name}.{_UNFINISHED}")
    _write(folder, info, {"params": jax.tree.map(_halved, params)}, prefix)


def _holds_only(folder: Path, names: Collection[str]) -> bool:
    return folder.is_dir() and all(path.name in names for path in folder.iterdir())


def _remove_leftovers(folder: Path, prefix: str) -> None:
    """Deletes what a kill left while a checkpoint was being written or deleted."""
    if buckets.is_remote(folder):
        return
    for path in folder.iterdir():
        ours = re.fullmatch(rf"{re.escape(prefix)}(\d+|[a-z0-9_]{{8}})", path.name)
        if ours and _holds_only(path, {*_PARTS, _PARTIAL}):
            shutil.rmtree(path)


def _write(folder: Path, info: Info, items: dict[str, Any], prefix: str) -> None:
    beside = None if buckets.is_remote(folder) else folder.parent
    with (
        stopping.orderly_exit(),
        files.writing(folder),
        tempfile.TemporaryDirectory(dir=beside, prefix=prefix) as scratch,
    ):
        partial = files.make_folder(Path(scratch, _PARTIAL))
        _check_room(Path(scratch), items)
        # Orbax's threads would go on writing after an interruption, into a folder being deleted.
        with stopping.postponed(), _checkpointer() as checkpointer:
            for name, tree in items.items():
                checkpointer.save(partial / name, jax.device_get(tree))
        for mark in partial.glob("*/commit_success.txt"):
            mark.write_bytes(b"")  # Orbax notes the local path in it, and checkpoints get shared.
        infos.write_info(partial, info)
        if beside:
            partial.rename(folder)
        else:
            buckets.remove(folder)  # What an interrupted upload left.
            buckets.upload(partial, folder)


def _check_room(folder: Path, items: Any) -> None:
    """Fails now if the disk is too full. Orbax would fail with a traceback for every array."""
    size = _METADATA_BYTES + sum(getattr(leaf, "nbytes", 0) for leaf in jax.tree.leaves(items))
    with tempfile.TemporaryFile(dir=folder) as probe:
        if hasattr(os, "posix_fallocate"):  # macOS has none.
            os.posix_fallocate(probe.fileno(), 0, size)


def _checkpointer() -> Any:
    """One that waits for no other host."""
    import orbax.checkpoint as ocp  # It is slow to import, and kept weights do without it.

    own = hosts.index()
    alone = ocp.options.MultiprocessingOptions(own, {own}, f"host-{own}")
    return ocp.StandardCheckpointer(
        **{"multiprocessing_options": alone} if hosts.count() > 1 else {}
    )


def _halved(array: Any) -> np.ndarray:
    return np.asarray(array, np.float16 if jnp.issubdtype(array.dtype, jnp.floating) else None)


def restore(item: Path, like: Any) -> Any:
    """A checkpoint's `params` or `learner`, shaped as `like`, on every device there is now."""
    leaves, structure = jax.tree.flatten(like)
    targets = [jax.ShapeDtypeStruct(x.shape, x.dtype, sharding=mesh.replicated()) for x in leaves]
    try:
        with buckets.staged(item) as local, _checkpointer() as checkpointer:
            stored = checkpointer.metadata(local.absolute()).item_metadata
            # Orbax would notice too, but only after it had started reads that then fail noisily.
            if _shapes(stored) != _shapes(like):
                raise ValueError("its arrays have other shapes")
            # Renaming reorders the leaves, so each goes by its index in `like`.
            indices = jax.tree.unflatten(structure, range(len(leaves)))
            indices = upgrades.with_stored_layer_names(indices, stored.tree)
            read = checkpointer.restore(
                local.absolute(), jax.tree.map(targets.__getitem__, indices)
            )
    except Exception as error:  # Orbax and TensorStore raise many kinds.
        cause = (str(error) or type(error).__name__).splitlines()[0][:200]
        raise UserError(
            f"The checkpoint {item.parent} is damaged, or of another network ({cause}). "
            "Copy it again, or delete it to fall back on an earlier one."
        ) from None
    arrays = dict(zip(jax.tree.leaves(indices), jax.tree.leaves(read), strict=True))
    return jax.tree.unflatten(structure, [arrays[index] for index in range(len(leaves))])


def restore_kept(item: Path, like: Callable[[], Any], key: object) -> Any:
    """`restore`, through a copy in the user's cache. `key` names all that decides `like()`.

    Finding a network's shapes means tracing it, which takes longer than a short job.
    """
    if buckets.is_remote(item) or _bytes_in(item) > cache.MAX_ENTRY_BYTES:
        return restore(item, like())
    key = "weights", key, jax.config.values["jax_enable_x64"]
    arrays = cache.kept(lambda: jax.device_get(restore(item, like())), key, [item])
    return jax.device_put(arrays, mesh.replicated())


def _bytes_in(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


def _shapes(tree: Any) -> list[tuple[int, ...]]:
    return sorted(tuple(leaf.shape) for leaf in jax.tree.leaves(tree))
