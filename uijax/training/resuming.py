"""Saves and restores any trainer: its weights as `params`, and all else as `learner`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import jax
import numpy as np

from uijax.training import checkpoints, mesh, upgrades
from uijax.training.info import Info
from uijax.training.trainer import BaseTrainer


def learner_tree(trainer: BaseTrainer[Any, Any]) -> Any:
    """The arrays that resuming needs besides the weights. Some are gathered from all hosts."""
    return jax.tree.map(_storable, _tree(trainer))


def restore(trainer: BaseTrainer[Any, Any], checkpoint: Path, info: Info) -> None:
    """Gives a trainer that has the checkpoint's weights the rest of its state."""
    # Version 1 has no update count for some agents, so they take the run's.
    trainer.state = trainer.state._replace(updates=np.array(info.updates, np.int32))
    leaves, structure = jax.tree.flatten(_tree(trainer))
    like = list(map(_storable, leaves))
    # The stored tree is laid out with each array's place in `leaves`, to say where each one goes.
    places = jax.tree.unflatten(structure, [None if x is None else i for i, x in enumerate(like)])
    if info.format_version == 1:
        places = upgrades.VERSION_1[info.agent](places["state"], places["snapshot"])
    if order := jax.tree.leaves(places):
        read = checkpoints.restore(checkpoint / "learner", jax.tree.map(like.__getitem__, places))
        for i, array in zip(order, jax.tree.leaves(read), strict=True):
            leaves[i] = _as(leaves[i], array)
    tree = jax.tree.unflatten(structure, leaves)
    state = tree["state"]._replace(params=trainer.state.params)
    trainer.state = jax.device_put(state, mesh.replicated())
    trainer.resume(tree["snapshot"])


def _tree(trainer: BaseTrainer[Any, Any]) -> dict[str, Any]:
    return {"state": trainer.state._replace(params=None), "snapshot": trainer.snapshot()}


def _is_key(leaf: Any) -> bool:
    return isinstance(leaf, jax.Array) and jax.dtypes.issubdtype(leaf.dtype, jax.dtypes.prng_key)


def _storable(leaf: Any) -> Any:
    """Orbax stores no empty array and no random key from the host, and JAX reads 32 bits."""
    if _is_key(leaf):
        return jax.random.key_data(leaf)
    array = leaf if isinstance(leaf, jax.Array) else np.asarray(leaf)
    if array.dtype.itemsize == 8:
        array = np.asarray(array)[..., None].copy().view(np.uint32)
    return array if array.size else None


def _as(leaf: Any, stored: jax.Array) -> Any:
    """Undoes `_storable`."""
    if _is_key(leaf):
        return jax.random.wrap_key_data(stored, impl=jax.random.key_impl(leaf))
    if isinstance(leaf, jax.Array) and leaf.dtype.itemsize != 8:
        return stored
    array, dtype = np.array(stored), np.asarray(leaf).dtype
    array = array.view(dtype)[..., 0] if dtype.itemsize == 8 else array
    return array.item() if type(leaf) in (bool, int, float) else array
