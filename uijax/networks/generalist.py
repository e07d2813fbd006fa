"""The generalist's network: one transformer over an instruction's tokens and a page's nodes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.pointer import Cursor
from uijax.networks.transformer import MASKED, Transformer

Page = Mapping[str, Any]  # The arrays of `features.generalist.features`, with a batch axis.

_NEAR = 8  # Tokens. Further ones are told apart only by their side.
_BESIDE = (-3, -2, -1, 1, 2)  # The other tokens whose matches bear on the ends of a copy.
_AROUND = 8  # The first channels of `pairs`, which are also summed over a token's clause.
_COPY_WIDTH, _CUES = 48, 12
_VECTOR_SCALE = 1 / 64


class Heads(NamedTuple):
    """For N nodes and W tokens. The last four are for M given nodes."""

    moves: jax.Array  # [B, N, kinds], logits of one softmax.
    keys: jax.Array  # [B, keys]
    cursor: Cursor  # With no logits of its own.
    clause: jax.Array  # [B, W], logits that a token is of the clause that is now to be done.
    ranks: jax.Array  # [B, N], the ranker's logits.
    rows: jax.Array  # [B, M], those nodes.
    firsts: jax.Array  # [B, M, W + N]
    lasts: jax.Array  # [B, M, W]
    cases: jax.Array  # [B, M, cases]


def rank(weights: Mapping[str, Any], page: Page, xp: Any = jnp) -> Any:
    """How likely a node is to be the target, from its own features alone: [..., N].

    It runs in NumPy on a whole page, to choose the nodes that the transformer gets.
    """
    pairs, names = page["pairs"], page["names"] * xp.float32(_VECTOR_SCALE)
    unused = 1 - xp.minimum(page["marks"][..., 16:20].max(-1), 1)[..., None, :, None]
    own = xp.concatenate([page["numbers"], names, pairs.max(-2), (pairs * unused).max(-2)], -1)
    rows = xp.arange(len(weights["rank_tags"]))
    tags = (page["tags"][..., :1] == rows) | (page["tags"][..., 1:] == rows)
    hidden = own @ weights["rank_in"] + tags.astype(xp.float32) @ weights["rank_tags"]
    return xp.maximum(hidden, 0) @ weights["rank_out"]


class Generalist(nn.Module):
    """Chooses a node and a kind of action together, and then what to copy or where to point.

    Half-way up, it estimates which clause is to be done now. Each node is then told how well it
    matches that clause.

    Attributes:
        allowed: For each kind of action, who has it: `page`, `node`, `box`, or `any`.
        keys: How many keys there are.
        cases: In how many letter cases a text can be copied.
        tag_rows: Of the table of roles and tags.
        width: Of the tokens.
        layers: Of each half of the transformer.
        heads: Of its attention.
        hidden: The width of its feed-forward layers.
        dtype: Of its computation.
    """

    allowed: Sequence[str]
    keys: int
    cases: int
    tag_rows: int
    width: int
    layers: int
    heads: int
    hidden: int
    dtype: Any = jnp.float32

    @nn.compact
    def __call__(self, page: Page, rows: jax.Array | None = None, bans: Any = 0.0) -> Heads:
        """The heads. `rows` [B, M] are by default the best node, after `bans` [B, N, kinds]."""
        numbers, marks = (page[name].astype(jnp.float32) for name in ("numbers", "marks"))
        pairs, boxes = page["pairs"] / 255, page["boxes"]
        has_node, has_word = page["tags"][..., 0] > 0, page["segments"] > 0
        count, mask = has_node.shape[1], jnp.concatenate([has_node, has_word], 1)
        together = (page["segments"][:, :, None] == page["segments"][:, None]) & has_word[:, None]
        # How a node matches any token of a token's clause or field.
        sharp = _sharp(pairs[..., :_AROUND])
        around = jnp.tanh(jnp.einsum("bnvc,bvw->bnwc", sharp, together.astype(jnp.float32)))
        tags = jax.nn.one_hot(page["tags"], self.tag_rows).sum(2)  # A gather's gradient is slower.

        seen = [numbers, pairs.max(2), page["names"] * _VECTOR_SCALE, _waves(boxes), 4 * tags]
        nodes = nn.Dense(self.width)(jnp.concatenate(seen, -1))
        words = nn.Dense(self.width)(jnp.concatenate([marks, page["words"] * _VECTOR_SCALE], -1))
        beside = jnp.pad(words * has_word[..., None], ((0, 0), (1, 1), (0, 0)))
        shares = self.param("beside", nn.initializers.normal(0.5), (2, self.width))
        words += shares[0] * beside[:, :-2] + shares[1] * beside[:, 2:]
        words += self._surroundings(words, marks, page["words"] * _VECTOR_SCALE, page["segments"])
        x = jnp.concatenate([nodes, words], 1)
        x += nn.Dense(self.width)(page["context"].astype(jnp.float32))[:, None]

        biases = self._biases(_of_nodes(boxes, page["groups"]), together, [pairs, around])
        x = self._half(0, x, mask, biases[0])
        clause = nn.Dense(1)(x[:, count:])[..., 0]
        now = (nn.sigmoid(clause) * has_word)[:, None, :, None]
        matched = jnp.concatenate([(pairs * now).max(2), jnp.tanh((pairs * now).sum(2) / 3)], -1)
        told = nn.Dense(self.width)(2 * matched), nn.Dense(self.width)(now[:, 0])
        x = self._half(1, x + jnp.concatenate(told, 1), mask, biases[1])
        nodes, words = x[:, :count], x[:, count:]

        summary = nn.Dense(self.width)(jnp.where(mask[..., None], x, -3).max(1) / 2) + nodes[:, 0]
        hidden = nn.relu(nn.Dense(self.width)(nodes) + nn.Dense(self.width)(summary / 2)[:, None])
        is_page = jnp.arange(count) == 0
        who = {"page": is_page, "node": ~is_page, "box": page["takes_text"], "any": True}
        allowed = jnp.stack([has_node & who[each] for each in self.allowed], -1)
        moves = jnp.where(allowed, nn.Dense(len(self.allowed))(hidden), MASKED)
        if rows is None:
            rows = (moves + bans).max(-1).argmax(-1)[:, None]

        init = nn.initializers.lecun_normal()
        features = numbers.shape[-1] + page["names"].shape[-1] + 2 * pairs.shape[-1]
        as_read = {**page, "numbers": numbers, "pairs": pairs, "marks": marks}
        ranker = {
            "rank_in": self.param("rank_in", init, (features, 64)),
            "rank_tags": self.param("rank_tags", nn.initializers.zeros, (self.tag_rows, 64)),
            "rank_out": self.param("rank_out", nn.initializers.normal(0.1), (64,)),
        }
        return Heads(
            moves,
            nn.Dense(self.keys)(hidden[:, 0]),
            self._cursor(nodes, hidden, boxes, has_node),
            clause,
            jnp.where(has_node, rank(ranker, as_read), MASKED),
            rows,
            *self._copying(rows, nodes, words, pairs, around, mask),
        )

    def _surroundings(
        self, words: jax.Array, marks: jax.Array, vectors: jax.Array, segments: jax.Array
    ) -> jax.Array:
        """What lies before a token, after it, in its clause and in the two beside: [B, W, width].

        That is what has been done there, and learnt cues such as `after`. A token also gets the
        meaning of its clause, so that a value knows its key. Attention would spend a layer on this.
        """
        cues = nn.relu(nn.Dense(_CUES, name="cues")(words) - 1)
        waiting = 1 - jnp.minimum(marks[..., 20:21], 1)
        signals = jnp.concatenate([marks[..., :1], marks[..., 16:], waiting / 4, cues], -1)
        order = jnp.arange(words.shape[1]) - jnp.arange(words.shape[1])[:, None]
        apart = segments[:, None].astype(jnp.int32) - segments[:, :, None]
        ranges = jnp.broadcast_arrays(apart == 0, apart == -1, apart == 1, order < 0, order > 0)
        within = jnp.stack(ranges, 2, dtype=jnp.float32) * (segments > 0)[:, None, None]
        spread = jnp.tanh(jnp.einsum("bwrv,bvs->bwrs", within, signals))
        unquoted = within[:, :, 0] * (1 - marks[:, None, :, 0])
        meaning = unquoted @ vectors / jnp.sqrt(1 + unquoted.sum(-1, keepdims=True))
        both = jnp.concatenate([spread.reshape(*words.shape[:2], -1), meaning], -1)
        return nn.Dense(self.width, kernel_init=nn.initializers.zeros, name="surroundings")(both)

    def _biases(
        self, nodes: jax.Array, together: jax.Array, pairs: Sequence[jax.Array]
    ) -> list[jax.Array]:
        """For each half, a bias [B, heads, N + W, N + W] from how each two tokens are related."""
        heads = 2 * self.heads

        def bias(features: jax.Array, count: int = heads) -> jax.Array:
            return jnp.moveaxis(nn.Dense(count, use_bias=False)(features), -1, 1)

        down, up = jnp.split(sum(bias(each, 2 * heads) for each in pairs), 2, 1)
        order = jnp.arange(together.shape[1]) - jnp.arange(together.shape[1])[:, None]
        places = jax.nn.one_hot(jnp.clip(order, -_NEAR, _NEAR) + _NEAR, 2 * _NEAR + 1)
        shared = self.param("together", nn.initializers.normal(0.5), (heads,))
        along = bias(places[None]) + together[:, None] * shared[:, None, None]
        parts = [jnp.split(3 * each, 2, 1) for each in (bias(nodes), down, up.mT, along)]
        return [jnp.block([[a, b], [c, d]]) for a, b, c, d in zip(*parts, strict=True)]

    def _half(self, number: int, x: jax.Array, mask: jax.Array, bias: jax.Array) -> jax.Array:
        transformer = Transformer(
            self.layers, self.heads, self.hidden, self.dtype, name=f"transformer_{number}"
        )
        return transformer(x, mask, bias).astype(jnp.float32)

    def _copying(
        self,
        rows: jax.Array,
        nodes: jax.Array,
        words: jax.Array,
        pairs: jax.Array,
        around: jax.Array,
        mask: jax.Array,
    ) -> tuple[jax.Array, jax.Array, jax.Array]:
        """For each given node, where its text starts and ends, and in which letter case."""
        batch, count = jnp.arange(len(rows))[:, None], nodes.shape[1]
        asking, own = nodes[batch, rows], pairs[batch, rows]
        shifted = [jnp.roll(own[..., :_AROUND], -by, 2) for by in _BESIDE]
        beside = jnp.concatenate([own, *shifted, around[batch, rows]], -1)
        asks, offers = nn.Dense(2 * _COPY_WIDTH)(asking), nn.Dense(2 * _COPY_WIDTH)(words)
        hidden = asks[:, :, None, :_COPY_WIDTH] + offers[:, None, :, :_COPY_WIDTH]
        ends = nn.Dense(2)(nn.relu(hidden + nn.Dense(_COPY_WIDTH)(2 * beside)))
        ends += (asks[..., _COPY_WIDTH:] @ offers[..., _COPY_WIDTH:].mT)[..., None] / 12
        ends = jnp.where(mask[:, None, count:, None], ends, MASKED)
        sources = nn.Dense(_COPY_WIDTH)(asking) @ nn.Dense(_COPY_WIDTH)(nodes).mT / 7
        sources = jnp.where(mask[:, None, :count] & (jnp.arange(count) > 0), sources, MASKED)
        firsts = jnp.concatenate([ends[..., 0], sources], -1)
        return firsts, ends[..., 1], nn.Dense(self.cases)(asking)

    def _cursor(self, x: jax.Array, hidden: jax.Array, box: jax.Array, mask: jax.Array) -> Cursor:
        """As the pointer agent's: in a node, off it, or along or across the line to another."""
        middle, size = (box[..., :2] + box[..., 2:]) / 2, box[..., 2:] - box[..., :2]
        raw = nn.Dense(8, kernel_init=nn.initializers.zeros)(hidden).reshape(*mask.shape, 4, 2)
        inside, offset, turn, spread = jnp.moveaxis(raw, -2, 0)
        asks, offers = jnp.split(nn.Dense(32)(x), 2, axis=-1)
        towards = jax.nn.softmax(jnp.where(mask[:, None], asks @ offers.mT / 4, MASKED))
        line = jnp.clip(towards @ middle - middle, -200, 200)
        across = line[..., ::-1] * jnp.array([-1, 1])
        shift = inside * size / 2 + 10 * offset + turn[..., :1] * line + turn[..., 1:] * across
        spread = 0.4 + 1.5 * jnp.exp(jnp.clip(spread, -9, 4))
        return Cursor(jnp.zeros(mask.shape), middle + shift / 4, spread)


def _sharp(pairs: jax.Array) -> jax.Array:
    """The weak likenesses of unrelated words would add up to a match."""
    return pairs * pairs * pairs


def _waves(box: jax.Array) -> jax.Array:
    """The middle of a box [..., 4] at three scales: [..., 12]."""
    middle = (box[..., :2] + box[..., 2:]) / 2
    angles = (middle[..., None] / jnp.array([8.0, 30.0, 120.0])).reshape(*box.shape[:-1], 6)
    return jnp.concatenate([jnp.sin(angles), jnp.cos(angles)], -1) / 3


def _of_nodes(box: jax.Array, groups: jax.Array) -> jax.Array:
    """How each two nodes lie, in the tree and on the screen: [B, N, N, 8]."""
    middle = (box[..., :2] + box[..., 2:]) / 2
    dx, dy = (jnp.abs(middle[:, :, None, i] - middle[:, None, :, i]) for i in range(2))
    order = jnp.arange(box.shape[1]) - jnp.arange(box.shape[1])[:, None]
    related = [groups[:, :, None, i] == groups[:, None, :, i] for i in range(groups.shape[-1])]
    closeness = [1 / (1 + dx / 10), 1 / (1 + dy / 10)]
    sequence = [jnp.broadcast_to(each, dx.shape) for each in (order < 0, order == -1, order == 1)]
    return jnp.stack([*related, *closeness, *sequence], axis=-1, dtype=jnp.float32)
