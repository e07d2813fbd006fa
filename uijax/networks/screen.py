"""The screen reader's networks: a detector of elements, and a recogniser of lines of text.

The detector divides a frame into square cells. An element's two *ends* are the middles of its left
and right edges. The detector finds the cells that hold an end, and describes each element from the
cell of its left end.
"""

from __future__ import annotations

import functools
from typing import NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp

CELL = 4  # Pixels on a side of a cell.
LEFT, RIGHT = 0, 1  # The two ends, as indices into the last axis of `ends`.

# Layers that feed a ReLU have He's initialisation, and output layers start at zero.
_Conv = functools.partial(nn.Conv, kernel_init=nn.initializers.he_normal())
_Hidden = functools.partial(nn.Dense, kernel_init=nn.initializers.he_normal())
_Head = functools.partial(nn.Dense, kernel_init=nn.initializers.zeros)
_INITIAL_END_LOGIT = -5  # Few cells hold an end.
_INITIAL_LOG_SIZE = 3  # About 20 pixels.


class FeatureMaps(NamedTuple):
    """The U-Net's outputs."""

    fine: jax.Array  # [B, H / 4, W / 4, width / 2]
    coarse: jax.Array  # [B, H / 8, W / 8, width]
    ends: jax.Array  # [B, H / 4, W / 4, 2]: the logits that a cell holds a left or a right end.


class DetectorOutput(NamedTuple):
    """Where elements end, and a description of the element that starts in each of K cells."""

    ends: jax.Array  # As in `FeatureMaps`.
    cells: jax.Array  # [B, K, 2]: the row and the column of each described cell.
    offset: jax.Array  # [B, K, 2]: x and y from the cell's middle to the left end, in cells.
    log_size: jax.Array  # [B, K, 2]: the log of the element's width and height in pixels.
    tag: jax.Array  # [B, K, tags] logits.
    kind: jax.Array  # [B, K, kinds] logits.
    flags: jax.Array  # [B, K, flags] logits.


class UNet(nn.Module):
    """A small U-Net over frames uint8 [B, H, W, 3], whose sides are multiples of 8."""

    width: int

    @nn.compact
    def __call__(self, frames: jax.Array) -> FeatureMaps:
        batch, height, width, _ = frames.shape
        darkness = (255 - frames.astype(jnp.float32)) / 128  # So that zero padding is white.
        cells = darkness.reshape(batch, height // CELL, CELL, width // CELL, -1).swapaxes(2, 3)
        x = nn.relu(_Hidden(self.width // 2, name="stem")(jax.lax.collapse(cells, 3)))

        skips = []
        for level, channels in enumerate((self.width, 3 * self.width // 2, 3 * self.width // 2)):
            skips.append(x)
            x = _Conv(channels, (3, 3), strides=2, name=f"down_{level}")(x)
            # A learned embedding of each position.
            x += self.param(f"places_{level}", nn.initializers.normal(0.02), x.shape[1:])
            x = nn.relu(x + _Conv(channels, (3, 3), name=f"residual_{level}")(nn.relu(x)) / 2)

        mean = x.mean((1, 2), keepdims=True)
        x = nn.relu(x + nn.Dense(x.shape[-1], name="whole_screen")(mean))

        x = _upsample_onto(skips[2], x, name="up_2")
        x = _upsample_onto(skips[1], x, name="up_1")
        x += _Conv(self.width, (3, 3), name="up_residual")(x) / 2
        coarse = nn.LayerNorm(name="up_norm")(x)
        fine = _upsample_onto(skips[0], nn.relu(coarse), name="up_0")
        return FeatureMaps(fine, coarse, _Head(2, name="ends_head")(fine) + _INITIAL_END_LOGIT)


def _upsample_onto(skip: jax.Array, x: jax.Array, name: str) -> jax.Array:
    """Doubles the sides of x [B, H, W, C] by a sub-pixel convolution, and adds it to `skip`."""
    batch, rows, columns, _ = x.shape
    _, skip_rows, skip_columns, channels = skip.shape
    x = nn.Dense(4 * channels, name=name)(x).reshape(batch, rows, columns, 2, 2, channels)
    x = x.swapaxes(2, 3).reshape(batch, 2 * rows, 2 * columns, channels)
    return nn.relu(skip + x[:, :skip_rows, :skip_columns])


class Detector(nn.Module):
    """Finds elements by their ends, and describes each from its left end.

    Attributes:
        width: The U-Net's channels.
        tags: The number of tags that it tells apart.
        kinds: The number of kinds, which are hashes of what an element looks like.
        flags: The number of yes-or-no properties, such as being focused.
    """

    width: int
    tags: int
    kinds: int
    flags: int

    @nn.compact
    def __call__(self, frames: jax.Array, cells: jax.Array | int) -> DetectorOutput:
        """Describes the given cells [B, K, 2]. Given a number K, it takes the likeliest K."""
        fine, coarse, ends = UNet(self.width, name="unet")(frames)
        if isinstance(cells, int):
            _, cells = top_cells(peaks(ends)[..., LEFT], cells)

        batch = jnp.arange(len(frames))[:, None]
        row, column = jnp.unstack(cells, axis=-1)
        last_column = coarse.shape[2] - 1
        features = [
            fine[batch, row, column],
            coarse[batch, row // 2, jnp.minimum(column // 2, last_column)],
            coarse[batch, row // 2, jnp.minimum(column // 2 + 1, last_column)],
            cells % 2 - 0.5,  # Where the cell lies in its coarse cell.
        ]
        x = nn.relu(_Hidden(3 * self.width, name="hidden_1")(jnp.concatenate(features, axis=-1)))
        x = nn.relu(_Hidden(2 * self.width, name="hidden_2")(x))
        return DetectorOutput(
            ends=ends,
            cells=cells,
            offset=_Head(2, name="offset_head")(x),
            log_size=_Head(2, name="log_size_head")(x) + _INITIAL_LOG_SIZE,
            tag=_Head(self.tags, name="tag_head")(x),
            kind=_Head(self.kinds, name="kind_head")(x),
            flags=_Head(self.flags, name="flags_head")(x),
        )


def peaks(ends: jax.Array) -> jax.Array:
    """Non-maximum suppression of logits [B, H, W, C].

    A cell that is the best of the 3 x 3 around it gets their summed probability, and any other 0.
    """
    summed = 9 * nn.avg_pool(nn.sigmoid(ends), (3, 3), padding="SAME")
    is_peak = ends >= nn.max_pool(ends, (3, 3), padding="SAME")
    return jnp.where(is_peak, summed, 0)


def top_cells(scores: jax.Array, count: int) -> tuple[jax.Array, jax.Array]:
    """The highest of scores [B, H, W] as [B, count], and their rows and columns [B, count, 2]."""
    highest, indices = jax.lax.top_k(jax.lax.collapse(scores, 1), count)
    return highest, jnp.stack(jnp.divmod(indices, scores.shape[2]), axis=-1)


class Recogniser(nn.Module):
    """From rows of text-line crops uint8 [B, H, W] to CTC's logits [B, W / 2, classes]."""

    width: int
    classes: int

    @nn.compact
    def __call__(self, rows: jax.Array) -> jax.Array:
        x = rows[..., None].astype(jnp.float32) / 128
        x = _Conv(self.width // 4, (6, 5), strides=2, padding=(0, 2), name="image_1")(x)
        x = nn.relu(x)
        x = _Conv(self.width // 3, (4, 3), strides=(2, 1), padding=(0, 1), name="image_2")(x)
        x = nn.relu(x)
        x = jax.lax.collapse(x.swapaxes(1, 2), 2)  # Each column becomes one vector.
        x = _Conv(self.width, (3,), name="columns")(x)
        x += _Conv(self.width, (3,), name="columns_residual")(nn.relu(x))
        x = nn.relu(nn.LayerNorm(name="columns_norm")(x))
        return nn.Dense(self.classes, name="character_head")(x)
