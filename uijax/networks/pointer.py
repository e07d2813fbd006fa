"""The pointer agent's network: a transformer over a page's elements, and heads that point."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.transformer import MASKED, attention_logits

Page = Mapping[str, Any]  # The arrays of `features.pointer.features`, with a leading batch axis.

REACH = 2.5  # A label counts as hit within this many pixels, on each axis.
_UNIT = 50.0  # Pixels. Positions reach the network in these units.
_SPAN_WIDTH = 32
_COUNTERS = 8


class Cursor(NamedTuple):
    """A mixture with one logistic component for each element, in pixels."""

    logits: jax.Array  # [B, N]
    point: jax.Array  # [B, N, 2]
    spread: jax.Array  # [B, N, 2]

    def log_prob(self, target: jax.Array) -> jax.Array:
        """log sum_e p(e) P(the point is within `REACH` of target [B, 2] | e), as [B].

        The element is never labelled: whichever ones explain the point are reinforced.
        """
        return jax.nn.logsumexp(jax.nn.log_softmax(self.logits) + self.hits(target), axis=-1)

    def hits(self, target: jax.Array) -> jax.Array:
        """log P(the point is within `REACH` of target [B, 2] | e), as [B, N]."""
        miss = target[:, None] - self.point
        within = (
            jax.nn.log_sigmoid((REACH + miss) / self.spread)
            + jax.nn.log_sigmoid((REACH - miss) / self.spread)
            + jnp.log(-jnp.expm1(-2 * REACH / self.spread))
        )
        return within.sum(-1)

    def votes(self) -> jax.Array:
        """For each element, the probability of all that point to about the same place: [B, N]."""
        apart = jnp.abs(self.point[:, :, None] - self.point[:, None]).sum(-1)
        pooled = jnp.einsum("bmn,bn->bm", jnp.exp(-apart / REACH), jax.nn.softmax(self.logits))
        return jnp.where(self.logits > MASKED, pooled, 0)


class Bag(nn.Module):
    """The sum of the embeddings of hashed features [..., K], of which 0 is padding."""

    rows: int
    width: int

    @nn.compact
    def __call__(self, *bags: jax.Array) -> list[jax.Array]:
        table = self.param("embedding", nn.initializers.normal(0.1), (self.rows, self.width))
        return _sums(table, [bag.astype(jnp.int32) for bag in bags])


@jax.custom_vjp
def _sums(table: jax.Array, bags: list[jax.Array]) -> list[jax.Array]:
    """Place by place, in both directions, so that [..., K, width] is never written to memory."""
    return [
        sum(
            (jnp.take(table, row, 0, mode="clip") for row in jnp.unstack(bag, axis=-1)),
            start=-(bag == 0).sum(-1, keepdims=True) * table[0],
        )
        for bag in bags
    ]


def _sums_backward(saved: Any, gradients: list[jax.Array]) -> tuple[jax.Array, None]:
    table, bags = saved
    total = jnp.zeros_like(table)
    for bag, gradient in zip(bags, gradients, strict=True):

        def add(total: jax.Array, rows: jax.Array, gradient: jax.Array = gradient) -> Any:
            return total.at[rows].add(gradient, mode="promise_in_bounds"), None

        total, _ = jax.lax.scan(add, total, jnp.moveaxis(bag, -1, 0))
    return total.at[0].set(0), None


_sums.defvjp(lambda table, bags: (_sums(table, bags), (table, bags)), _sums_backward)


class Pointer(nn.Module):
    """Chooses a type, and then a point by way of an element, or a key or a span to type.

    Token 0 stands for the instruction and the history. Fields and elements follow it.

    Attributes:
        types: How many action types there are.
        keys: How many keys.
        cases: In how many letter cases a span can be typed.
        table_rows: Of the tables of hashed features.
        table_width: Of the elements' table.
        transformer: The torso: from tokens [B, N, width], their mask [B, N] and an attention bias
            [B, heads, N, N] to tokens of the same shape.
        width: Of its tokens.
        heads: Of the bias. By default, as many as the torso has.
    """

    types: int
    keys: int
    cases: int
    table_rows: int
    table_width: int
    transformer: nn.Module
    width: int
    heads: int = 0

    @nn.compact
    def __call__(
        self, page: Page, kind: jax.Array | None = None, noise: Any = 0.0
    ) -> tuple[jax.Array, jax.Array, Cursor, jax.Array]:
        """The heads, given the action type `kind` [B], or else the best type after `noise`.

        Returns:
            Type logits [B, types], the type [B], the cursor, and the logits of what to type
            [B, keys + spans * cases].
        """
        box = page["boxes"].astype(jnp.float32)
        middle, size = (box[..., :2] + box[..., 2:]) / 2, box[..., 2:] - box[..., :2]
        mask = page["bags"][..., 0] != 0
        bags, context = Bag(self.table_rows, self.table_width)(page["bags"], page["context"])
        numbers = page["numbers"].astype(jnp.float32)
        spans, words = Bag(self.table_rows, _SPAN_WIDTH // 2)(page["spans"], page["words"])
        likeness = _likeness(words, page["is_field"])
        x = nn.Dense(self.width)(jnp.concatenate([bags, numbers, _geometry(box), likeness], -1))
        x += nn.Dense(self.width)(context / 2)[:, None]
        heads = self.heads or self.transformer.heads
        bias = nn.Dense(heads, use_bias=False)(_relations(box, page["groups"]))
        x = self.transformer(x, mask, 2 * jnp.moveaxis(bias, -1, 1)).astype(jnp.float32)

        # Attention and maxima cannot count, so some gates are summed too.
        counts = (nn.sigmoid(nn.Dense(_COUNTERS)(x) - 2) * mask[..., None]).sum(1)
        largest = jnp.where(mask[..., None], x, -3).max(1)
        summary = jnp.concatenate([x[:, 0], largest, 4 * jnp.arcsinh(counts / 4)], axis=-1)
        state = nn.relu(nn.Dense(self.width)(summary))
        type_logits = nn.Dense(self.types)(state)
        kind = (type_logits + noise).argmax(-1) if kind is None else kind

        query = nn.Dense(self.width)(state) + nn.Embed(self.types, self.width)(kind)
        logits = attention_logits(query, x, page["targets"])
        hidden = nn.relu(nn.Dense(self.width // 2)(x + query[:, None] / 2))
        raw = nn.Dense(8, kernel_init=nn.initializers.zeros)(hidden).reshape(*mask.shape, 4, 2)
        inside, offset, turn, spread = jnp.moveaxis(raw, -2, 0)
        # A point can also lie along, or across, the line to a second element.
        asks, offers = jnp.split(nn.Dense(32)(x), 2, axis=-1)
        pairs = jnp.where(page["targets"][:, None], asks @ offers.mT / 4, MASKED)
        line = jnp.clip(jax.nn.softmax(pairs) @ middle - middle, -4 * _UNIT, 4 * _UNIT)
        across = line[..., ::-1] * jnp.array([-1, 1])
        shift = inside * size / 2 + 10 * offset + turn[..., :1] * line + turn[..., 1:] * across
        cursor = Cursor(logits, middle + shift / 4, 0.4 + 1.5 * jnp.exp(jnp.clip(spread, -9, 4)))

        owners = jax.nn.one_hot(page["span_owners"], mask.shape[1]) @ nn.Dense(_SPAN_WIDTH)(x)
        spans = nn.Dense(_SPAN_WIDTH)(4 * spans) + owners + nn.Dense(_SPAN_WIDTH)(state)[:, None]
        span_logits = nn.Dense(self.cases)(nn.relu(spans))
        span_logits = jnp.where(page["spans"][..., :1] != 0, span_logits, MASKED)
        key_logits = nn.Dense(self.keys)(nn.relu(nn.Dense(self.width)(summary)))
        typing = jnp.concatenate([key_logits, span_logits.reshape(len(x), -1)], axis=-1)
        return type_logits, kind, cursor, typing


def _geometry(box: jax.Array) -> jax.Array:
    """A box [..., 4] as its clipped edges, its log size, and waves of its middle: [..., 22]."""
    middle, size = (box[..., :2] + box[..., 2:]) / 2, box[..., 2:] - box[..., :2]
    angles = (middle[..., None] / jnp.array([5.0, 12.0, 30.0, 90.0])).reshape(*box.shape[:-1], 8)
    edges = jnp.clip(box / _UNIT - 2, -4, 4)
    waves = jnp.concatenate([jnp.sin(angles), jnp.cos(angles)], axis=-1)
    return jnp.concatenate([edges / 2, jnp.log1p(size) / 2 - 1.5, waves / 3], axis=-1)


def _likeness(words: jax.Array, is_field: jax.Array) -> jax.Array:
    """How like the fields' words [B, N, width] those of a token, and of the next, are: [B, N, 2].

    It is the sum over fields of exp(3 (cosine - 1)): a match that can learn synonyms.
    """
    unit = words * jax.lax.rsqrt(jnp.square(words).sum(-1, keepdims=True) + 1e-4)
    own = (jnp.exp(3 * (unit @ unit.mT - 1)) * is_field[:, None]).sum(-1) * unit.any(-1)
    return 3 * jnp.stack([own, jnp.pad(own[:, 1:], ((0, 0), (0, 1)))], axis=-1)


def _relations(box: jax.Array, groups: jax.Array) -> jax.Array:
    """How each pair of tokens lies, in the tree and on the screen: [B, N, N, 8]."""
    apart = (box[..., :2] + box[..., 2:]) / 2
    dx, dy = (jnp.abs(apart[:, :, None, i] - apart[:, None, :, i]) for i in range(2))
    order = jnp.arange(box.shape[1]) - jnp.arange(box.shape[1])[:, None]
    related = [groups[:, :, None, i] == groups[:, None, :, i] for i in range(groups.shape[-1])]
    closeness = [1 / (1 + dx / 4), 1 / (1 + dy / 4), 1 / (1 + (dx + dy) / 20)]
    sequence = [jnp.broadcast_to(each, dx.shape) for each in (order < 0, jnp.abs(order) == 1)]
    return jnp.stack([*related, *closeness, *sequence], axis=-1, dtype=jnp.float32)
