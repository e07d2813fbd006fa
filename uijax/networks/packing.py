"""Moves the real tokens of a padded batch together, so that layers need not compute the padding."""

from __future__ import annotations

from typing import NamedTuple

import jax
import jax.numpy as jnp


class Packing(NamedTuple):
    """A choice of P of a batch's B * N tokens that has all the real ones."""

    kept: jax.Array  # [P], places in the padded batch.
    places: jax.Array  # [B * N], places in the packed one. P or more for a token that is left out.

    @classmethod
    def of(cls, mask: jax.Array, room: int) -> Packing:
        """For a mask [B, N] of which at most `room` are true."""
        real = mask.ravel()
        places = jnp.where(real, real.cumsum(), real.sum() + (~real).cumsum()) - 1
        kept = jnp.zeros(room, places.dtype).at[places].set(jnp.arange(len(real)), mode="drop")
        return cls(kept, places)

    def pack(self, x: jax.Array) -> jax.Array:
        """[B * N, width] to [P, width]."""
        return _rows(x, self.kept, self.places)

    def unpack(self, x: jax.Array) -> jax.Array:
        """[P, width] to [B * N, width]. The tokens that were left out are zeros."""
        return _rows(x, self.places, self.kept)


@jax.custom_vjp
def _rows(x: jax.Array, rows: jax.Array, inverse: jax.Array) -> jax.Array:
    """No row is taken twice, so the gradient is a gather too, and not a slow scatter."""
    return jnp.take(x, rows, axis=0, mode="fill", fill_value=0)


_rows.defvjp(
    lambda x, rows, inverse: (_rows(x, rows, inverse), (inverse, rows)),
    lambda saved, gradient: (_rows(gradient, *saved), None, None),
)
