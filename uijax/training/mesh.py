"""One jitted update over a batch that is split across every device of every host."""

import functools
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from uijax.errors import UserError
from uijax.training import compiling, hosts


@functools.cache
def _mesh() -> Mesh:
    # Not `jax.make_mesh`, whose explicit axes some rlax losses reject.
    return Mesh(np.array(jax.local_devices()), ("data",))


def replicated() -> NamedSharding:
    """A whole copy on every device of this host. Acting needs no other host."""
    return NamedSharding(_mesh(), PartitionSpec())


def split() -> NamedSharding:
    """The first axis is divided among the devices of this host."""
    return NamedSharding(_mesh(), PartitionSpec("data"))


def shard_update(update: Callable[[Any, Any], Any], batch_size: int, donate: bool = False) -> Any:
    """Compiles `update(state, batch) -> (state, metrics)`, splitting the batch's first axis.

    Each host gives its own rows of the `batch_size`, and gets the result for all of them. With
    `donate` it reuses the state's memory, so the old state must not be touched again.
    """
    mesh = _mesh()
    if hosts.count() > 1:
        mesh = Mesh(np.array(sorted(jax.devices(), key=lambda d: d.process_index)), ("data",))
    if batch_size % mesh.size:
        raise UserError(f"batch_size {batch_size} must be a multiple of {mesh.size} devices.")
    whole, parts = NamedSharding(mesh, PartitionSpec()), NamedSharding(mesh, PartitionSpec("data"))
    jitted = jax.jit(
        update,
        in_shardings=(whole, parts),
        out_shardings=whole,
        donate_argnums=(0,) if donate else (),
        compiler_options=compiling.options(),
    )
    if hosts.count() == 1:
        return jitted

    compiled: dict[Any, Any] = {}

    def across_hosts(state: Any, batch: Any) -> Any:
        state = jax.tree.map(functools.partial(_viewed, whole), jax.device_put(state, replicated()))
        rows = jax.make_array_from_process_local_data(parts, _padded_alike(batch))
        arrays, tree = jax.tree.flatten((state, rows))
        if (kind := (tree, *map(jax.typeof, arrays))) not in compiled:
            compiled[kind] = jitted.lower(state, rows).compile()
            hosts.gather(None)  # A collective would give up on a host that is still compiling.
        return jax.tree.map(functools.partial(_viewed, replicated()), compiled[kind](state, rows))

    return across_hosts


def _viewed(sharding: NamedSharding, array: jax.Array) -> jax.Array:
    """The same copies of a replicated array, as this host's own or as part of all hosts'."""
    copies = [shard.data for shard in array.addressable_shards]
    return jax.make_array_from_single_device_arrays(array.shape, sharding, copies)


def _padded_alike(batch: Any) -> Any:
    """Pads with zeros, as any batch is padded, to the largest pages that a host has drawn."""
    arrays, tree = jax.tree.flatten(batch)
    shapes = zip(*hosts.gather([array.shape for array in arrays]), strict=True)
    padded = []
    for array, each in zip(arrays, shapes, strict=True):
        extra = np.max(each, 0) - array.shape
        padded.append(
            np.pad(array, [(0, size) for size in extra]) if extra.any() else np.asarray(array)
        )
    return jax.tree.unflatten(tree, padded)
