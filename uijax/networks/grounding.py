"""The embedding and alignment networks of Pasupat et al. (2018).

Each scores a page's N candidates for each of C commands, and gives logits [C, N]. Tokens arrive as
rows of embedding tables, and row 0 of every table is padding.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import TypedDict

import flax.linen as nn
import jax
import jax.numpy as jnp

ALIGNED_TOKENS = 10  # The alignment model reads so many tokens of a command and of an element.
_NEIGHBOURS = 4  # Above, below, left and right.
_POOLED_SIDE = 6  # The 10 x 10 matrix is 12 x 12 after the convolutions, and 6 x 6 after pooling.
_TAG_WIDTH = 10  # In the alignment model.


class EmbeddingBatch(TypedDict):
    """What the embedding network reads. Each run of tokens ends with one for end-of-text."""

    command: jax.Array  # int32 [C, 11]
    text: jax.Array  # int32 [N, 11]
    attributes: jax.Array  # int32 [N, 11]: the words of text attributes, such as a placeholder.
    id: jax.Array  # int32 [N, 16]
    classes: jax.Array  # int32 [N, 16]
    tag: jax.Array  # int32 [N]
    visual: jax.Array  # float32 [N, 3]: x ratio, y ratio and visibility.
    neighbours: jax.Array  # int32 [N, 4]: 1 + the index of each, or 0 where there is none.


class Embedding(nn.Module):
    """s(c, e) = w · dropout([f; g; f ⊙ g]) + b, with f(c) and g(e) of unit length.

    With `context`, [g(n); f ⊙ g(n)] is appended for each of four neighbours n.

    There are two departures. b and the block f are left out, since they add the same to every
    element. A command has one dropout mask for all elements, so that the score is a matrix product.
    """

    rows: Mapping[str, int]  # Of the tables words, tags, ids and classes.
    width: int = 100
    context: bool = False
    dropout: float = 0.3

    @nn.compact
    def __call__(self, batch: EmbeddingBatch, training: bool = False) -> jax.Array:
        tables = {name: embedding_table(rows, self.width, name) for name, rows in self.rows.items()}
        element = [
            mean_embedding(tables["words"], batch["text"]),
            tables["tags"](batch["tag"]),
            mean_embedding(tables["ids"], batch["id"]),
            mean_embedding(tables["classes"], batch["classes"]),
            mean_embedding(tables["words"], batch["attributes"]),
            batch["visual"],
        ]
        g = _normalize(nn.Dense(self.width, name="element")(jnp.concatenate(element, -1)))
        f = _normalize(mean_embedding(tables["words"], batch["command"]))

        # w has a block for g and one for f ⊙ g, for the element itself and for each neighbour.
        shape = (2, 1 + _NEIGHBOURS if self.context else 1, self.width)
        w = self.param("score", nn.initializers.normal(self.width**-0.5), shape)
        w = jnp.broadcast_to(w, (len(f), *shape))
        w = nn.Dropout(self.dropout, deterministic=not training)(w)
        w_element, w_product = jnp.unstack(w, axis=1)
        terms = jnp.einsum("ckd,nd->cnk", w_element + w_product * f[:, None], g)
        return _sum_terms(terms, batch["neighbours"])


class AlignmentBatch(TypedDict):
    """What the alignment network reads. Each run of tokens ends with one for end-of-text."""

    command: jax.Array  # int32 [C, 10]
    aligned: jax.Array  # int32 [N, 10]: the words of the text, and then those of text attributes.
    tag: jax.Array  # int32 [N]
    neighbours: jax.Array  # int32 [N, 4]: 1 + the index of each, or 0 where there is none.


class Alignment(nn.Module):
    """Dot products of 10 x 10 words, two linear convolutions, 2 x 2 max-pooling, two linear layers.

    As in the authors' code, h(c, e) has 36 dimensions. As in the paper, `context` joins the h of
    four neighbours. The command's padding is zeroed, as the element's is.
    """

    rows: Mapping[str, int]  # Of the tables words and tags.
    width: int = 100
    context: bool = False
    dropout: float = 0.3

    @nn.compact
    def __call__(self, batch: AlignmentBatch, training: bool = False) -> jax.Array:
        word_table = embedding_table(self.rows["words"], self.width, "words")
        dropout = nn.Dropout(self.dropout, deterministic=not training)

        def embed(rows: jax.Array) -> jax.Array:
            return dropout(word_table(rows)) * (rows[..., None] > 0)

        command, element = embed(batch["command"]), embed(batch["aligned"])
        alignments = jnp.einsum("cid,njd->cnij", command, element)
        convolutions = [
            nn.Conv(1, (3, 3), padding=2, name="convolution"),
            nn.Conv(1, (3, 3), padding=2, kernel_dilation=2, name="dilated_convolution"),
        ]
        pooled = _convolve_and_pool(alignments, convolutions)

        tags = embedding_table(self.rows["tags"], _TAG_WIDTH, "tags")(batch["tag"])
        h = nn.Dense(_POOLED_SIDE**2, name="words_to_h")(pooled)
        h += nn.Dense(_POOLED_SIDE**2, use_bias=False, name="tag_to_h")(tags)
        terms = nn.Dense(1 + _NEIGHBOURS if self.context else 1, use_bias=False, name="score")(h)
        return _sum_terms(terms, batch["neighbours"])


def _convolve_and_pool(alignments: jax.Array, convolutions: list[nn.Conv]) -> jax.Array:
    """Applies the convolutions and 2 x 2 max-pooling to matrices [C, N, 10, 10], giving [C, N, 36].

    With no activation between them, the convolutions are one affine map of the 100 products. It is
    found by convolving the 100 unit images and a blank one, and applied as a matrix product. On a
    CPU that is many times faster than C x N tiny convolutions.
    """
    pixels = ALIGNED_TOKENS**2
    images = jnp.eye(pixels + 1, pixels).reshape(-1, ALIGNED_TOKENS, ALIGNED_TOKENS, 1)
    for convolution in convolutions:
        images = convolution(images)
    # Ordered by their corner in a 2 x 2 window, the outputs are four runs of 36 for pooling.
    windows = images.reshape(-1, _POOLED_SIDE, 2, _POOLED_SIDE, 2)
    outputs = windows.transpose(0, 2, 4, 1, 3).reshape(pixels + 1, -1)
    bias = outputs[-1]
    convolved = alignments.reshape(-1, pixels) @ (outputs[:-1] - bias) + bias
    pooled = functools.reduce(jnp.maximum, jnp.split(convolved, 4, -1))
    return pooled.reshape(*alignments.shape[:2], -1)


def _sum_terms(terms: jax.Array, neighbours: jax.Array) -> jax.Array:
    """The scores [C, N], from `terms` [C, N, 1] or, with spatial context, [C, N, 5].

    An element's first term is for its own score. Each of the others goes to an element that has it
    as the neighbour on that side.
    """
    own = terms[..., 0]
    if terms.shape[-1] == 1:
        return own
    no_neighbour = jnp.zeros_like(terms[:, :1])
    padded = jnp.concatenate([no_neighbour, terms], 1)
    return own + padded[:, neighbours, 1 + jnp.arange(_NEIGHBOURS)].sum(-1)


def embedding_table(rows: int, width: int, name: str) -> nn.Embed:
    """A table that starts uniform in ±sqrt(3 / width), so that a row has about unit length."""
    initializer = nn.initializers.variance_scaling(1.0, "fan_out", "uniform")
    return nn.Embed(rows, width, embedding_init=initializer, name=name)


def mean_embedding(table: nn.Embed, rows: jax.Array) -> jax.Array:
    """The mean embedding of tokens [..., T], without their padding, as [..., width]."""
    is_token = rows[..., None] > 0
    return (table(rows) * is_token).sum(-2) / jnp.maximum(is_token.sum(-2), 1)


def _normalize(x: jax.Array) -> jax.Array:
    return x * jax.lax.rsqrt(jnp.maximum((x * x).sum(-1, keepdims=True), 1e-16))
