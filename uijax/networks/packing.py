"""Moves the real tokens of a padded batch together, so that layers need not compute the padding."""

from __future__ import annotations

from typing import NamedTuple

import jax
import jax.numpy as jnp


class Packing(NamedTuple):
    """A choice of P of a batch's B * N tokens, which includes all the real ones."""

    padded_index: jax.Array  # [P]: where each packed token lies in the padded batch.
    packed_index: jax.Array  # [B * N]: the inverse. It is P or more for a token that is left out.

    @classmethod
    def of(cls, mask: jax.Array, capacity: int) -> Packing:
        """The packing into P = `capacity` tokens, for a mask [B, N] with at most P true."""
        is_real = mask.ravel()
        # The real tokens come first, in order, and the padding follows them.
        rank_if_real = is_real.cumsum() - 1
        rank_if_padding = is_real.sum() + (~is_real).cumsum() - 1
        packed_index = jnp.where(is_real, rank_if_real, rank_if_padding)
        padded_index = jnp.zeros(capacity, packed_index.dtype)
        padded_index = padded_index.at[packed_index].set(jnp.arange(mask.size), mode="drop")
        return cls(padded_index, packed_index)

    def pack(self, x: jax.Array) -> jax.Array:
        """Takes [B * N, width] to [P, width]."""
        return _take_rows(x, self.padded_index, self.packed_index)

    def unpack(self, x: jax.Array) -> jax.Array:
        """Takes [P, width] to [B * N, width]. The tokens that were left out are zeros."""
        return _take_rows(x, self.packed_index, self.padded_index)


@jax.custom_vjp
def _take_rows(x: jax.Array, rows: jax.Array, inverse: jax.Array) -> jax.Array:
    """x[rows]. No row is taken twice, so the gradient is a gather too, and not a slow scatter."""
    return jnp.take(x, rows, axis=0, mode="fill", fill_value=0)


def _take_rows_forward(
    x: jax.Array, rows: jax.Array, inverse: jax.Array
) -> tuple[jax.Array, tuple[jax.Array, jax.Array]]:
    return _take_rows(x, rows, inverse), (rows, inverse)


def _take_rows_backward(
    indices: tuple[jax.Array, jax.Array], gradient: jax.Array
) -> tuple[jax.Array, None, None]:
    rows, inverse = indices
    return _take_rows(gradient, inverse, rows), None, None


_take_rows.defvjp(_take_rows_forward, _take_rows_backward)
