"""One jitted update over a batch that is split across every device."""

import functools
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from uijax.errors import UserError


@functools.cache
def _mesh() -> Mesh:
    # Not `jax.make_mesh`, whose explicit axes some rlax losses reject.
    return Mesh(np.array(jax.devices()), ("data",))


def replicated() -> NamedSharding:
    """A whole copy on every device."""
    return NamedSharding(_mesh(), PartitionSpec())


def shard_update(update: Callable[[Any, Any], Any], batch_size: int, donate: bool = False) -> Any:
    """Compiles `update(state, batch) -> (state, metrics)`, splitting the batch's first axis.

    With `donate` it reuses the state's memory, so the old state must not be touched again.
    """
    if batch_size % _mesh().size:
        raise UserError(f"batch_size {batch_size} must be a multiple of {_mesh().size} devices.")
    split = NamedSharding(_mesh(), PartitionSpec("data"))
    return jax.jit(
        update,
        in_shardings=(replicated(), split),
        out_shardings=replicated(),
        donate_argnums=(0,) if donate else (),
    )
