"""Grows trained weights into those of a larger network that computes the same."""

from __future__ import annotations

from typing import Any

import jax
import numpy as np

from uijax.errors import UserError

# The layers by which a transformer's block adds to its input.
_BLOCK_OUTPUTS = ("attention_output", "contract")
# The layers whose outputs are several equal groups, such as queries, keys and values.
_OUTPUT_GROUPS = {
    "qkv": 3,
    "together": 2,
    "node_relation_bias": 2,
    "token_offset_bias": 2,
    "match_bias": 4,
    "clause_match_bias": 4,
    "sentence_bias": 4,
}


def grown(stored: Any, fresh: Any) -> Any:
    """The `stored` weights, in the shapes of the `fresh` ones of a network that has more.

    A new block of a transformer starts by adding nothing, and any other new layer as it is in
    `fresh`. A layer that is k times as wide has each of its units k times (Chen et al., 2016), so
    there must also be k times as many heads.
    """
    by_path = dict(jax.tree.leaves_with_path(stored))

    def grow(path: tuple[Any, ...], new: jax.Array) -> Any:
        names = [getattr(key, "key", "") for key in path]
        if path not in by_path:
            return new * 0 if set(names) & set(_BLOCK_OUTPUTS) else new
        groups = next((_OUTPUT_GROUPS[name] for name in names if name in _OUTPUT_GROUPS), 1)
        return _widened(np.asarray(by_path[path]), np.asarray(new), groups)

    return jax.tree.map_with_path(grow, fresh)


def _widened(old: np.ndarray, new: np.ndarray, groups: int) -> np.ndarray:
    """`old` [outputs] or [inputs, outputs], in the shape of `new`."""
    if old.shape == new.shape:
        return old
    if any(wide % narrow for wide, narrow in zip(new.shape, old.shape, strict=True)):
        raise UserError("A network can grow only to a multiple of the initial one's widths.")
    grouped = old.reshape(*old.shape[:-1], groups, -1)
    wider = np.tile(grouped, new.shape[-1] // old.shape[-1]).reshape(*old.shape[:-1], -1)
    copies = len(new) // len(old) if old.ndim == 2 else 1
    # The copies of an input share its weight unequally, or they would learn alike for ever.
    shifts = new.reshape(copies, *wider.shape) / 2
    return (wider / copies + shifts - shifts.mean(0)).reshape(new.shape)
