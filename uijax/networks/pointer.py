"""The pointer agent's network: a transformer over a page's elements, and heads that point.

Start at `Pointer.__call__`. B is the batch, N the tokens of a page, and S the spans of text.
"""

from __future__ import annotations

from typing import Any, NamedTuple, TypedDict

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.transformer import MASKED, attention_logits

REACH = 2.5  # A label counts as hit within this many pixels, on each axis.
_UNIT = 50.0  # Positions reach the network in units of this many pixels.
_SPAN_WIDTH = 32
_PAIR_WIDTH = 16
_COUNTERS = 8
_WAVELENGTHS = (5.0, 12.0, 30.0, 90.0)  # In pixels per radian.


class Inputs(TypedDict):
    """A batch of steps, as `agents.pointer.features` makes them. Stored runs have these keys.

    A bag is a list of rows in a table of hashed features, padded with zeros. Token 0 stands for
    the whole screen. The instruction's fields follow it, and then the elements.
    """

    context: jax.Array  # [B, 64]: a bag of the history and the instruction's words.
    bags: jax.Array  # [B, N, 26]: each token's features. A token with none is padding.
    numbers: jax.Array  # [B, N, 24]: colour, motion, scrolling, order and numeric comparisons.
    boxes: jax.Array  # [B, N, 4]: left, top, right and bottom of the visible part, in pixels.
    groups: jax.Array  # [B, N, 3]: equal within a small group, a larger one, and among peers.
    targets: jax.Array  # [B, N]: whether the cursor can start from the token.
    words: jax.Array  # [B, N, 2]: a bag of the first words of its text, or of a field's value.
    is_field: jax.Array  # [B, N]
    spans: jax.Array  # [B, S, 8]: a bag of each span's features.
    span_owners: jax.Array  # [B, S]: the token that each span comes from.


class Cursor(NamedTuple):
    """A distribution of points: a mixture with one logistic component for each element e."""

    logits: jax.Array  # [B, N]
    point: jax.Array  # [B, N, 2]: each component's mean, in pixels.
    spread: jax.Array  # [B, N, 2]: its scale.

    def log_prob(self, target: jax.Array) -> jax.Array:
        """log sum_e p(e) P(the point is within `REACH` of target [B, 2] | e), as [B].

        The element is never labelled: whichever ones explain the point are reinforced.
        """
        return jax.nn.logsumexp(jax.nn.log_softmax(self.logits) + self.hits(target), axis=-1)

    def hits(self, target: jax.Array) -> jax.Array:
        """log P(the point is within `REACH` of target [B, 2] | e), as [B, N]."""
        miss = target[:, None] - self.point
        # This is the log of a difference of two sigmoids, in a form that does not underflow.
        within = (
            jax.nn.log_sigmoid((REACH + miss) / self.spread)
            + jax.nn.log_sigmoid((REACH - miss) / self.spread)
            + jnp.log(-jnp.expm1(-2 * REACH / self.spread))
        )
        return within.sum(-1)

    def votes(self) -> jax.Array:
        """For each element, the probability of all that point to about the same place: [B, N]."""
        distance = jnp.abs(self.point[:, :, None] - self.point[:, None]).sum(-1)
        pooled = jnp.einsum("bmn,bn->bm", jnp.exp(-distance / REACH), jax.nn.softmax(self.logits))
        return jnp.where(self.logits > MASKED, pooled, 0)


class Heads(NamedTuple):
    """The network's outputs."""

    type_logits: jax.Array  # [B, types]
    kind: jax.Array  # [B]: the action type that the cursor is conditioned on.
    cursor: Cursor
    typing_logits: jax.Array  # [B, keys + S * cases]


class Pointer(nn.Module):
    """Chooses an action type, and then a point by way of an element, or a key or a span to type.

    Attributes:
        types: The number of action types.
        keys: The number of keys.
        cases: The number of letter cases in which a span can be typed.
        table_rows: The rows in each table of hashed features.
        table_width: The width of the table of the tokens' features.
        transformer: The torso: from tokens [B, N, width], their mask [B, N] and an attention bias
            [B, heads, N, N] to tokens of the same shape.
        width: The width of its tokens.
        heads: The heads of the attention bias. By default there are as many as the torso has.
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
    def __call__(self, page: Inputs, kind: jax.Array | None = None, noise: Any = 0.0) -> Heads:
        """The heads, given the action type `kind` [B], or else the best type after `noise`."""
        boxes = page["boxes"].astype(jnp.float32)
        mask = page["bags"][..., 0] != 0
        word_table = Bag(self.table_rows, _SPAN_WIDTH // 2, name="word_table")
        spans, words = word_table(page["spans"], page["words"])
        tokens = self._encode(page, boxes, words, mask)

        summary = self._summarise(tokens, mask)
        state = nn.relu(nn.Dense(self.width, name="type_hidden")(summary))
        type_logits = nn.Dense(self.types, name="type_head")(state)
        if kind is None:
            kind = (type_logits + noise).argmax(-1)

        query = nn.Dense(self.width, name="cursor_query")(state)
        query += nn.Embed(self.types, self.width, name="type_embedding")(kind)
        cursor = self._cursor(query, tokens, boxes, page["targets"])

        key_hidden = nn.relu(nn.Dense(self.width, name="key_hidden")(summary))
        key_logits = nn.Dense(self.keys, name="key_head")(key_hidden)
        span_logits = self._span_logits(page, spans, tokens, state)
        return Heads(type_logits, kind, cursor, jnp.concatenate([key_logits, span_logits], axis=-1))

    def _encode(
        self, page: Inputs, boxes: jax.Array, words: jax.Array, mask: jax.Array
    ) -> jax.Array:
        """Embeds the tokens and runs the torso: [B, N, width]."""
        feature_table = Bag(self.table_rows, self.table_width, name="feature_table")
        bags, context = feature_table(page["bags"], page["context"])
        numbers = page["numbers"].astype(jnp.float32)
        features = [bags, numbers, _geometry(boxes), _field_similarity(words, page["is_field"])]
        tokens = nn.Dense(self.width, name="token_input")(jnp.concatenate(features, axis=-1))
        tokens += nn.Dense(self.width, name="context_input")(context / 2)[:, None]

        heads = self.heads or self.transformer.heads
        relations = _relations(boxes, page["groups"])
        bias = nn.Dense(heads, use_bias=False, name="attention_bias")(relations)
        encoded: jax.Array = self.transformer(tokens, mask, 2 * jnp.moveaxis(bias, -1, 1))
        return encoded.astype(jnp.float32)

    def _summarise(self, tokens: jax.Array, mask: jax.Array) -> jax.Array:
        """The page as one vector: its first token, a maximum over all tokens, and some counts."""
        largest = jnp.where(mask[..., None], tokens, -3).max(1)
        # Neither attention nor a maximum can count, so some gates are summed too.
        gates = nn.sigmoid(nn.Dense(_COUNTERS, name="counters")(tokens) - 2)
        counts = (gates * mask[..., None]).sum(1)
        return jnp.concatenate([tokens[:, 0], largest, 4 * jnp.arcsinh(counts / 4)], axis=-1)

    def _cursor(
        self, query: jax.Array, tokens: jax.Array, boxes: jax.Array, targets: jax.Array
    ) -> Cursor:
        """Each element proposes a point, as a shift from its middle that has four terms."""
        middle, size = _middle_and_size(boxes)
        hidden = nn.Dense(self.width // 2, name="cursor_hidden")(tokens + query[:, None] / 2)
        head = nn.Dense(8, kernel_init=nn.initializers.zeros, name="cursor_head")
        pairs = head(nn.relu(hidden)).reshape(*targets.shape, 4, 2)
        in_box, offset, on_line, log_spread = jnp.moveaxis(pairs, -2, 0)
        along, across = jnp.split(on_line, 2, axis=-1)

        # Each element attends to a second one. Its point can lie along or across the line to that.
        projected = nn.Dense(2 * _PAIR_WIDTH, name="second_element")(tokens)
        queries, keys = jnp.split(projected, 2, axis=-1)
        scores = jnp.where(targets[:, None], queries @ keys.mT / _PAIR_WIDTH**0.5, MASKED)
        line = jnp.clip(jax.nn.softmax(scores) @ middle - middle, -4 * _UNIT, 4 * _UNIT)
        normal = line[..., ::-1] * jnp.array([-1, 1])

        shift = in_box * size / 2 + 10 * offset + along * line + across * normal
        return Cursor(
            logits=attention_logits(query, tokens, targets),
            point=middle + shift / 4,
            spread=0.4 + 1.5 * jnp.exp(jnp.clip(log_spread, -9, 4)),
        )

    def _span_logits(
        self, page: Inputs, spans: jax.Array, tokens: jax.Array, state: jax.Array
    ) -> jax.Array:
        """Scores each span in each letter case, from its features and its token: [B, S * cases]."""
        is_owner = jax.nn.one_hot(page["span_owners"], tokens.shape[1])
        hidden = nn.Dense(_SPAN_WIDTH, name="span_input")(4 * spans)
        hidden += is_owner @ nn.Dense(_SPAN_WIDTH, name="span_owner")(tokens)
        hidden += nn.Dense(_SPAN_WIDTH, name="span_state")(state)[:, None]
        logits = nn.Dense(self.cases, name="span_head")(nn.relu(hidden))
        is_span = page["spans"][..., :1] != 0
        return jnp.where(is_span, logits, MASKED).reshape(len(tokens), -1)


def _middle_and_size(boxes: jax.Array) -> tuple[jax.Array, jax.Array]:
    """For boxes [..., 4], each as [..., 2]."""
    top_left, bottom_right = jnp.split(boxes, 2, axis=-1)
    return (top_left + bottom_right) / 2, bottom_right - top_left


def _geometry(boxes: jax.Array) -> jax.Array:
    """Boxes [..., 4] as their clipped edges, log size, and sinusoids of their middle: [..., 22]."""
    middle, size = _middle_and_size(boxes)
    edges = jnp.clip(boxes / _UNIT - 2, -4, 4)
    angles = jax.lax.collapse(middle[..., None] / jnp.array(_WAVELENGTHS), -2)
    sinusoids = jnp.concatenate([jnp.sin(angles), jnp.cos(angles)], axis=-1)
    return jnp.concatenate([edges / 2, jnp.log1p(size) / 2 - 1.5, sinusoids / 3], axis=-1)


def _field_similarity(words: jax.Array, is_field: jax.Array) -> jax.Array:
    """How well each token's words [B, N, width], and the next token's, match a field: [B, N, 2].

    It is the sum over fields of exp(3 (cosine - 1)), a soft match that can learn synonyms.
    """
    unit = words * jax.lax.rsqrt(jnp.square(words).sum(-1, keepdims=True) + 1e-4)
    similarity = jnp.exp(3 * (unit @ unit.mT - 1))
    has_words = unit.any(-1)
    own = (similarity * is_field[:, None]).sum(-1) * has_words
    of_next = jnp.pad(own[:, 1:], ((0, 0), (0, 1)))
    return 3 * jnp.stack([own, of_next], axis=-1)


def _relations(boxes: jax.Array, groups: jax.Array) -> jax.Array:
    """How each pair of tokens lies in the tree, on the screen and in order: [B, N, N, 8]."""
    same_group = [ids[:, :, None] == ids[:, None] for ids in jnp.unstack(groups, axis=-1)]

    middle, _ = _middle_and_size(boxes)
    x, y = jnp.unstack(middle, axis=-1)
    dx = jnp.abs(x[:, :, None] - x[:, None])
    dy = jnp.abs(y[:, :, None] - y[:, None])
    closeness = [1 / (1 + dx / 4), 1 / (1 + dy / 4), 1 / (1 + (dx + dy) / 20)]

    positions = jnp.arange(boxes.shape[1])
    offset = jnp.broadcast_to(positions - positions[:, None], dx.shape)
    is_earlier = offset < 0
    is_adjacent = jnp.abs(offset) == 1
    return jnp.stack([*same_group, *closeness, is_earlier, is_adjacent], axis=-1, dtype=jnp.float32)


class Bag(nn.Module):
    """Sums the embeddings of each bag of hashed features [..., K], in which 0 is padding."""

    rows: int
    width: int

    @nn.compact
    def __call__(self, *bags: jax.Array) -> list[jax.Array]:
        table = self.param("embedding", nn.initializers.normal(0.1), (self.rows, self.width))
        return _bag_sums(table, [bag.astype(jnp.int32) for bag in bags])


@jax.custom_vjp
def _bag_sums(table: jax.Array, bags: list[jax.Array]) -> list[jax.Array]:
    """A faster `(table[bag] * (bag > 0)[..., None]).sum(-2)` for each bag.

    It and its gradient add one of the K places at a time, so [..., K, width] is never in memory.
    """
    sums = []
    for bag in bags:
        total = -(bag == 0).sum(-1, keepdims=True) * table[0]  # This cancels the padding.
        for rows in jnp.unstack(bag, axis=-1):
            total += jnp.take(table, rows, axis=0, mode="clip")
        sums.append(total)
    return sums


def _bag_sums_forward(table: jax.Array, bags: list[jax.Array]) -> tuple[list[jax.Array], Any]:
    return _bag_sums(table, bags), (table, bags)


def _bag_sums_backward(saved: Any, gradients: list[jax.Array]) -> tuple[jax.Array, None]:
    table, bags = saved
    total = jnp.zeros_like(table)
    for bag, gradient in zip(bags, gradients, strict=True):

        def add(total: jax.Array, rows: jax.Array, gradient: jax.Array = gradient) -> Any:
            return total.at[rows].add(gradient, mode="promise_in_bounds"), None

        total, _ = jax.lax.scan(add, total, jnp.moveaxis(bag, -1, 0))
    return total.at[0].set(0), None


_bag_sums.defvjp(_bag_sums_forward, _bag_sums_backward)
