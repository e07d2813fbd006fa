"""The pre-norm transformer that several agents share."""

from __future__ import annotations

from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.packing import Packing

MASKED = -1e9  # For logits. Finite, because an infinity would make a KL divergence NaN.


class FeedForward(nn.Module):
    """x + W2 relu(W1 norm(x)), for x of shape [..., width]."""

    hidden: int
    dtype: Any = jnp.float32

    @nn.compact
    def __call__(self, x: jax.Array) -> jax.Array:
        normed = nn.LayerNorm(dtype=self.dtype, name="norm")(x)
        hidden = nn.relu(nn.Dense(self.hidden, dtype=self.dtype, name="expand")(normed))
        return x + nn.Dense(x.shape[-1], dtype=self.dtype, name="contract")(hidden)


class Block(nn.Module):
    """Self-attention, then a feed-forward layer."""

    heads: int
    hidden: int
    dtype: Any
    fused: bool

    @nn.compact
    def __call__(self, x: jax.Array, bias: jax.Array, packing: Packing | None = None) -> jax.Array:
        """Takes x [B, N, width], or [P, width] with a packing, and gives the same shape.

        The attention's bias, which includes the mask, is [B, 1 or heads, 1 or N, N].
        """
        width = x.shape[-1]
        batch, tokens = (bias.shape[0], bias.shape[-1]) if packing else x.shape[:2]
        flat = x.reshape(-1, width)
        normed = nn.LayerNorm(dtype=self.dtype, name="attention_norm")(flat)
        qkv = nn.Dense(3 * width, dtype=self.dtype, name="qkv")(normed)
        if packing:  # Only attention needs to know which row a token belongs to.
            qkv = packing.unpack(qkv)
        q, k, v = jnp.moveaxis(qkv.reshape(batch, tokens, 3, self.heads, -1), 2, 0)
        if self.fused:
            attended = _fused_attention(q, k, v, bias)
        else:
            attended = jax.nn.dot_product_attention(q, k, v, bias, implementation="xla")
        attended = attended.reshape(-1, width)
        if packing:
            attended = packing.pack(attended)
        flat += nn.Dense(width, dtype=self.dtype, name="attention_output")(attended)
        return FeedForward(self.hidden, self.dtype, name="feed_forward")(flat).reshape(x.shape)


def _fused_attention(q: jax.Array, k: jax.Array, v: jax.Array, bias: jax.Array) -> jax.Array:
    """cuDNN's attention, for q, k and v [B, N, heads, head width].

    With a bias, its gradient needs an even N. An odd one gets a token that nothing attends to.
    """
    batch, tokens, heads, _ = q.shape
    none, extra = (0, 0), (0, tokens % 2)
    q, k, v = (jnp.pad(each, (none, extra, none, none)) for each in (q, k, v))
    bias = jnp.broadcast_to(bias, (batch, heads, tokens, tokens))
    bias = jnp.pad(bias, (none, none, extra, extra), constant_values=MASKED)
    return jax.nn.dot_product_attention(q, k, v, bias, implementation="cudnn")[:, :tokens]


class Transformer(nn.Module):
    """Blocks of self-attention over a padded set of tokens, and a last norm.

    Attributes:
        layers: The number of blocks.
        heads: The number of attention heads in each block.
        hidden: The width of the feed-forward layers.
        dtype: The type of the activations. Weights stay float32.
        fused: Whether attention uses cuDNN's kernel, which needs a GPU and a 16-bit dtype.
        remat: Whether the backward pass recomputes each block, to save memory.
    """

    layers: int
    heads: int
    hidden: int
    dtype: Any = jnp.float32
    fused: bool = False
    remat: bool = False

    @nn.compact
    def __call__(
        self, x: jax.Array, mask: jax.Array, bias: jax.Array | None = None, capacity: int = 0
    ) -> jax.Array:
        """Takes x [B, N, width], mask [B, N] and a bias [B, heads, N, N]. Gives x's shape.

        A `capacity` promises that the whole batch has at most that many real tokens. Every layer
        but attention then computes only that many. The real tokens' results are the same.
        """
        mask_bias = jnp.where(mask, 0.0, MASKED)[:, None, None, :]
        bias = (mask_bias if bias is None else mask_bias + bias).astype(self.dtype)
        shape = x.shape
        packing = Packing.of(mask, capacity) if capacity else None
        if packing:
            x = packing.pack(x.reshape(-1, shape[-1]))

        x = x.astype(self.dtype)
        block_class = nn.remat(Block) if self.remat else Block
        for i in range(self.layers):
            block = block_class(self.heads, self.hidden, self.dtype, self.fused, name=f"block_{i}")
            x = block(x, bias, packing)
        x = nn.LayerNorm(dtype=self.dtype, name="final_norm")(x)
        return packing.unpack(x).reshape(shape) if packing else x


def attention_logits(query: jax.Array, keys: jax.Array, mask: jax.Array) -> jax.Array:
    """Scaled dot products of query [..., width] with keys [..., N, width], as float32 [..., N]."""
    logits = jnp.einsum("...w,...nw->...n", query, keys).astype(jnp.float32)
    return jnp.where(mask, logits / query.shape[-1] ** 0.5, MASKED)
