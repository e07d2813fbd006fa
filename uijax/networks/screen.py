"""Reads a screenshot: a detector of elements, and a recogniser of lines of text."""

from __future__ import annotations

import functools
from typing import NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp

CELL = 4  # Pixels on a side of the detector's cells.
_relu_init = nn.initializers.he_normal()


class Described(NamedTuple):
    """What the detector says of the element that starts in each of K cells."""

    offset: jax.Array  # [B, K, 2]: from the cell's middle to that of its left edge, in cells.
    log_size: jax.Array  # [B, K, 2]: of its width and height in pixels.
    tag: jax.Array  # [B, K, tags], logits, as are the next two.
    kind: jax.Array
    flags: jax.Array


def _conv(x: jax.Array, channels: int, size: int = 3, stride: int = 1) -> jax.Array:
    return nn.Conv(channels, (size, size), stride, kernel_init=_relu_init)(x)


def _doubled(x: jax.Array, like: jax.Array) -> jax.Array:
    """Each cell of x [B, H, W, C] becomes four, each by weights of its own, with like's shape."""
    batch, rows, columns, _ = x.shape
    x = nn.Dense(4 * like.shape[-1])(x).reshape(batch, rows, columns, 2, 2, -1).swapaxes(2, 3)
    return x.reshape(batch, 2 * rows, 2 * columns, -1)[:, : like.shape[1], : like.shape[2]]


class Features(nn.Module):
    """A small U-Net over frames uint8 [B, H, W, 3], whose sides are multiples of 8.

    It gives the maps [B, H / 4, W / 4, width / 2] and [B, H / 8, W / 8, width], and the logits
    [B, H / 4, W / 4, 2] that the middle of an element's left edge, and of its right, is in a cell.
    """

    width: int

    @nn.compact
    def __call__(self, frames: jax.Array) -> tuple[jax.Array, jax.Array, jax.Array]:
        batch, height, across, _ = frames.shape
        ink = (255 - frames.astype(jnp.float32)) / 128  # So that padding is white.
        ink = ink.reshape(batch, height // CELL, CELL, across // CELL, -1).swapaxes(2, 3)
        stem = nn.Dense(self.width // 2, kernel_init=_relu_init)
        maps = [nn.relu(stem(jax.lax.collapse(ink, 3)))]
        for level, channels in enumerate((self.width, 3 * self.width // 2, 3 * self.width // 2)):
            x = _conv(maps[-1], channels, stride=2)
            x += self.param(f"places_{level}", nn.initializers.normal(0.02), x.shape[1:])
            maps.append(nn.relu(x + _conv(nn.relu(x), channels) / 2))
        fine, middle, coarse, x = maps
        x = nn.relu(x + nn.Dense(x.shape[-1])(x.mean((1, 2), keepdims=True)))
        x = nn.relu(coarse + _doubled(x, coarse))
        x = nn.relu(middle + _doubled(x, middle))
        middle = nn.LayerNorm()(x + _conv(x, self.width) / 2)
        fine = nn.relu(fine + _doubled(nn.relu(middle), fine))
        return fine, middle, nn.Dense(2, kernel_init=nn.initializers.zeros)(fine) - 5


class Detector(nn.Module):
    """Finds elements by the two ends of their middle row, and describes each from its left end."""

    width: int
    tags: int
    kinds: int
    flags: int

    @nn.compact
    def __call__(
        self, frames: jax.Array, cells: jax.Array | int
    ) -> tuple[jax.Array, jax.Array, Described]:
        """Describes the cells [B, K, 2], each a row and a column, or else the K likeliest peaks.

        Returns:
            The logits of left and right ends [B, H / 4, W / 4, 2], the cells, and what is there.
        """
        fine, middle, ends = Features(self.width)(frames)
        if isinstance(cells, int):
            _, best = jax.lax.top_k(jax.lax.collapse(peaks(ends)[..., 0], 1), cells)
            cells = jnp.stack(jnp.divmod(best, ends.shape[2]), -1)
        batch, (row, column) = jnp.arange(len(frames))[:, None], jnp.unstack(cells, axis=-1)
        beside = (jnp.minimum(column // 2 + step, middle.shape[2] - 1) for step in range(2))
        seen = [fine[batch, row, column], *(middle[batch, row // 2, each] for each in beside)]
        x = jnp.concatenate([*seen, cells % 2 - 0.5], -1)
        x = nn.relu(nn.Dense(3 * self.width, kernel_init=_relu_init)(x))
        x = nn.relu(nn.Dense(2 * self.width, kernel_init=_relu_init)(x))
        sizes = 2, 2, self.tags, self.kinds, self.flags
        heads = Described(*(nn.Dense(n, kernel_init=nn.initializers.zeros)(x) for n in sizes))
        return ends, cells, heads._replace(log_size=heads.log_size + 3)


def peaks(ends: jax.Array) -> jax.Array:
    """For logits [B, H, W, C]: where a cell is the best of nine, their summed chance. Else 0."""
    chance = nn.sigmoid(ends)
    around = 9 * nn.avg_pool(chance, (3, 3), padding="SAME")
    return jnp.where(ends >= nn.max_pool(ends, (3, 3), padding="SAME"), around, 0)


class Recogniser(nn.Module):
    """From strips uint8 [B, H, W] to the logits of CTC's classes [B, W / 2, classes]."""

    width: int
    classes: int

    @nn.compact
    def __call__(self, strips: jax.Array) -> jax.Array:
        conv = functools.partial(nn.Conv, kernel_init=_relu_init)
        x = strips[..., None].astype(jnp.float32) / 128
        x = nn.relu(conv(self.width // 4, (6, 5), 2, ((0, 0), (2, 2)))(x))
        x = conv(self.width // 3, (4, 3), (2, 1), ((0, 0), (1, 1)))(x)
        x = jax.lax.collapse(nn.relu(x).swapaxes(1, 2), 2)
        x = conv(self.width, (3,))(x)
        x += conv(self.width, (3,))(nn.relu(x))
        return nn.Dense(self.classes)(nn.relu(nn.LayerNorm()(x)))
