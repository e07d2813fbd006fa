"""Networks that score a page's N candidates for each of C commands, giving logits [C, N].

The first two are those of Pasupat et al. (2018). Row 0 of every table is padding.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.transformer import MASKED

Batch = Mapping[str, jax.Array]


def _table(rows: int, width: int, name: str) -> nn.Embed:
    """Uniform in ±sqrt(3 / width), so that a row has about unit length."""
    start = nn.initializers.variance_scaling(1.0, "fan_out", "uniform")
    return nn.Embed(rows, width, embedding_init=start, name=name)


def _mean(table: nn.Embed, rows: jax.Array) -> jax.Array:
    real = rows[..., None] > 0
    return (table(rows) * real).sum(-2) / jnp.maximum(real.sum(-2), 1)


def _unit(x: jax.Array) -> jax.Array:
    return x * jax.lax.rsqrt(jnp.maximum((x * x).sum(-1, keepdims=True), 1e-16))


def _of_neighbours(x: jax.Array, neighbours: jax.Array) -> jax.Array:
    """From [..., N, 5], a term for itself and one for each side, to their sum over [..., N]."""
    padded = jnp.concatenate([jnp.zeros_like(x[..., :1, :]), x], -2)
    return x[..., 0] + padded[..., neighbours, jnp.arange(1, 5)].sum(-1)


class Embedding(nn.Module):
    """s(c, e) = w · dropout([f; g; f ⊙ g]) + b, with f(c) and g(e) of unit length.

    With `context`, [g(n); f ⊙ g(n)] is appended for each of four neighbours. Departures: b and the
    block f are left out, since they add the same to every element; and a command has one dropout
    mask for all elements, so that the score is a matrix product.
    """

    rows: Mapping[str, int]
    width: int = 100
    context: bool = False
    dropout: float = 0.3

    @nn.compact
    def __call__(self, batch: Batch, training: bool = False) -> jax.Array:
        tables = {name: _table(rows, self.width, name) for name, rows in self.rows.items()}
        parts = [
            _mean(tables["words"], batch["text"]),
            tables["tags"](batch["tag"]),
            _mean(tables["ids"], batch["id"]),
            _mean(tables["classes"], batch["classes"]),
            _mean(tables["words"], batch["attributes"]),
            batch["visual"],
        ]
        g = _unit(nn.Dense(self.width, name="element")(jnp.concatenate(parts, -1)))
        f = _unit(_mean(tables["words"], batch["command"]))
        shape = (2, 5 if self.context else 1, self.width)
        w = self.param("score", nn.initializers.normal(self.width**-0.5), shape)
        w = nn.Dropout(self.dropout)(jnp.broadcast_to(w, (len(f), *shape)), not training)
        terms = jnp.einsum("ckd,nd->cnk", w[:, 0] + w[:, 1] * f[:, None], g)
        return _of_neighbours(terms, batch["neighbours"]) if self.context else terms[..., 0]


class Alignment(nn.Module):
    """Dot products of 10 x 10 words, two linear convolutions, 2 x 2 max-pooling, two linear layers.

    As in the authors' code, h(c, e) has 36 dimensions. As in the paper, `context` joins the h of
    four neighbours. The command's padding is zeroed, as the element's is.

    The convolutions together are one affine map of the 100 products. It is found by convolving
    the 100 unit images and a blank one, and applied as a matrix product: on a CPU that is many
    times faster than C x N tiny convolutions.
    """

    rows: Mapping[str, int]
    width: int = 100
    context: bool = False
    dropout: float = 0.3

    @nn.compact
    def __call__(self, batch: Batch, training: bool = False) -> jax.Array:
        table, drop = _table(self.rows["words"], self.width, "words"), nn.Dropout(self.dropout)
        command, element = (
            drop(table(rows), not training) * (rows[..., None] > 0)
            for rows in (batch["command"], batch["aligned"])
        )
        images = jnp.eye(101, 100).reshape(101, 10, 10, 1)
        for dilation in (1, 2):
            images = nn.Conv(1, (3, 3), padding=2, kernel_dilation=dilation)(images)
        # Corner by corner of the 2 x 2 windows, so that pooling compares four runs of 36.
        outputs = images.reshape(101, 6, 2, 6, 2).transpose(0, 2, 4, 1, 3).reshape(101, 144)
        products = jnp.einsum("cid,njd->cnij", command, element).reshape(-1, 100)
        x = products @ (outputs[:100] - outputs[100]) + outputs[100]
        pooled = functools.reduce(jnp.maximum, jnp.split(x, 4, -1)).reshape(len(command), -1, 36)
        tags = _table(self.rows["tags"], 10, "tags")(batch["tag"])
        h = nn.Dense(36, name="words_to_h")(pooled)
        h += nn.Dense(36, use_bias=False, name="tag_to_h")(tags)
        terms = nn.Dense(5 if self.context else 1, use_bias=False, name="score")(h)
        return _of_neighbours(terms, batch["neighbours"]) if self.context else terms[..., 0]


class Hybrid(nn.Module):
    """Ours. It learns which of a command's words matter, and pools their matches by that.

    The pooled word matches and cosines go to an MLP, with how far each falls short of the page's
    best, and with the element's kind and prominence as the command asks for them. In training,
    words and whole names are hidden from its own table at random, so that it must also learn to
    lean on the frozen encoder, which is all that it has for words that it never saw.
    """

    rows: Mapping[str, int]
    width: int = 32
    dropout: float = 0.3
    heads: int = 3

    @nn.compact
    def __call__(self, batch: Batch, training: bool = False) -> jax.Array:
        table, width = _table(self.rows["words"], self.width, "words"), self.width

        def hidden(rows: jax.Array, rate: float) -> jax.Array:
            return jnp.where(nn.Dropout(rate)(jnp.ones(rows.shape), not training) > 0, rows, 0)

        rows, real = hidden(batch["words"], self.dropout / 2), batch["signs"][..., :1]
        terms = (table(rows) * (rows[..., None] > 0)).sum(-2)
        x = jnp.concatenate([terms, batch["signs"]], -1)
        x = nn.gelu(nn.Conv(2 * width, (3,), name="local")(x)) * real
        x = x + nn.gelu(nn.Conv(2 * width, (5,), name="wide")(x)) * real
        gates = nn.softmax(jnp.where(real > 0, nn.Dense(self.heads, name="gates")(x), MASKED), 1)
        pooled = jnp.einsum("cwnf,cwh->cnfh", batch["matches"], gates)
        pairs = jnp.concatenate([pooled.reshape(*pooled.shape[:2], -1), batch["wholes"]], -1)
        best = jnp.where(batch["valid"][:, None], pairs, -1).max(1, keepdims=True)

        looks = _table(32, width, "kinds")(batch["kind"]) + _table(16, width, "colours")(
            batch["colour"]
        )
        looks = nn.gelu(
            nn.Dense(2 * width, name="looks")(jnp.concatenate([looks, batch["numbers"]], -1))
        )
        asked = nn.Dense(2 * width, name="asked")(jnp.where(real > 0, x, -1).max(1))[:, None]
        # What the command's words mean beside the name's, as far as the table knows both.
        meant = nn.Dense(width, use_bias=False, name="meant")((terms * gates[..., :1]).sum(1))
        name = _mean(table, hidden(batch["bag"], self.dropout / 3))
        known = nn.Dropout(self.dropout, (1, 2))(meant[:, None] * name, not training)

        parts = [pairs, pairs - best, asked * looks, known]
        h = nn.Dense(2 * width, name="joined")(jnp.concatenate(parts, -1))
        h = nn.gelu(
            h
            + nn.Dense(2 * width, name="element")(looks)
            + nn.Dense(2 * width, name="command")(asked)
        )
        h = nn.gelu(nn.Dense(2 * width, name="hidden")(h))
        return nn.Dense(1, name="score")(jnp.concatenate([h, pairs], -1))[..., 0] + known.sum(-1)
