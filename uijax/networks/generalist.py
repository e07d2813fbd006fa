"""The generalist's network: one transformer over a page's nodes and an instruction's tokens.

`generalist_inputs.py` declares what it reads. In shapes, B is the batch, N the nodes, W the tokens
and M the nodes for which the copying heads are computed. Node 0 stands for the page itself.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks import generalist_inputs
from uijax.networks.generalist_inputs import (
    EMBEDDING_SCALE,
    FULL_MATCH,
    GROUPS,
    MATCHES,
    NODE_MEMORY,
    SENTENCE_COSINES,
    TAG_ROWS,
    TAGS,
    TOKEN_FEATURES,
    Array,
    Inputs,
)
from uijax.networks.pointer import Cursor
from uijax.networks.transformer import MASKED, Transformer

# What a kind of action can be taken on: the page, a node, a node that takes text, or any of them.
Target = Literal["page", "node", "box", "any"]

# The matches that are also pooled over a token's clause, and read of its neighbours when copying.
_DIRECT_MATCHES = (
    "name_words",
    "name_phrase",
    "name_similarity",
    "markup_words",
    "markup_similarity",
    "value_phrase",
    "before_words",
    "before_similarity",
)
# The features by which a token counts as used up.
_USES = ("typed", "target_words", "target_phrase", "target_unit")
# The features that are summed over the tokens around each token.
_SPREAD_FEATURES = (
    "in_value",
    *_USES,
    "served",
    "last_typed",
    "last_target_words",
    "last_target_phrase",
    "last_target_unit",
    "last_served",
    "names_control",
    "names_node",
    "names_ticked_node",
    "is_entered",
)

_MAX_TOKEN_OFFSET = 8  # Tokens that are further apart are told apart only by their side.
_COPY_NEIGHBOURS = (-3, -2, -1, 1, 2)  # The tokens whose matches bear on the ends of a span.
_COPY_WIDTH = 48
_CUES = 12
_RANKER_WIDTH = 64
_VALUE_WIDTH = 64
_RANKED_EXTRAS = {"node_memory": NODE_MEMORY.width, "node_cosines": SENTENCE_COSINES.width}
_GAIN = 3.0  # Of the inputs of layers that start at zero, so that they catch up sooner.
_UNUSED_LOGIT = -6.0  # Where a new kind of action starts.
_DOUBTED_LOGIT = -30.0


class Heads(NamedTuple):
    """The network's outputs. A move is a node together with a kind of action."""

    moves: jax.Array  # [B, N, kinds], the logits of one softmax over both axes.
    keys: jax.Array  # [B, keys], logits of the key to press.
    cursor: Cursor  # Where to point near each node. It has no logits of its own.
    clause: jax.Array  # [B, W], logits that each token is of the clause that is now to be done.
    ranks: jax.Array  # [B, N], the ranker's logits.
    rows: jax.Array  # [B, M], the nodes that the next three are for.
    firsts: jax.Array  # [B, M, W + N], logits of a span's first token, or of a node to copy.
    lasts: jax.Array  # [B, M, W], logits of the span's last token.
    cases: jax.Array  # [B, M, cases], logits of the letter case to type it in.
    # Only a network that searches has these two. Unlike `moves`, they judge each node alone.
    changes: jax.Array | None = None  # [B, N], logits that to act on it changes data.
    is_right: jax.Array | None = None  # [B, N], that it is right to. For the page, to finish.


class Caution(NamedTuple):
    """Which moves a network that searches may make."""

    least: Array  # How likely a move must be to do no harm.
    changes: Array  # bool [N, kinds], the moves that count as changes whatever it judges.

    def risks(self, changes: jax.Array, is_right: jax.Array) -> jax.Array:
        """P(changes data) P(not right) [..., N, kinds], given those logits of `Heads`."""
        of_change = jnp.maximum(self.changes, nn.sigmoid(changes)[..., None])
        return (of_change * nn.sigmoid(-is_right)[..., None]).at[..., 0, :].set(0)

    def doubts(self, changes: jax.Array, is_right: jax.Array) -> jax.Array:
        """Penalties [..., N, kinds] that rule out the moves whose risk is too high."""
        return _DOUBTED_LOGIT * (self.risks(changes, is_right) > 1 - self.least)


class _Decoded(NamedTuple):
    """`Inputs` at the network's scale, and what several of its parts derive from them."""

    inputs: Mapping[str, Array]
    is_node: jax.Array  # bool [B, N], false for padding.
    is_token: jax.Array  # bool [B, W]
    node_features: jax.Array  # [B, N, NODE_FEATURES.width]
    token_features: jax.Array  # [B, W, TOKEN_FEATURES.width]
    token_embeddings: jax.Array  # [B, W, EMBEDDING_WIDTH]
    same_clause: jax.Array  # bool [B, W, W], whether two tokens are of one clause or field.
    matches: jax.Array  # [B, N, W, MATCHES.width], from 0 to 1.
    clause_matches: jax.Array  # [B, N, W, direct matches], with any token of the token's clause.


class Generalist(nn.Module):
    """Chooses a node and a kind of action together, and then what to copy or where to point.

    Half-way up, it estimates which clause of the instruction is to be done now. Each node is then
    told how well it matches that clause.

    Attributes:
        targets: What each kind of action can be taken on.
        keys: How many keys there are.
        cases: In how many letter cases a text can be copied.
        width: The width of the transformer.
        layers: The layers in each half of the transformer.
        heads: Its attention heads.
        hidden: The width of its feed-forward layers.
        dtype: The dtype of its computation.
        answers: How many further kinds of action, each on a node, answer a question.
        searches: Whether it reads `MemoryInputs`, and judges each node by itself.
        sentences: Whether it reads `SentenceInputs`.

    The layers for the last three start with no effect, so they can be added to trained weights.
    """

    targets: Sequence[Target]
    keys: int
    cases: int
    width: int
    layers: int
    heads: int
    hidden: int
    dtype: Any = jnp.float32
    answers: int = 0
    searches: bool = False
    sentences: bool = False

    @nn.compact
    def __call__(
        self,
        inputs: Mapping[str, Array],
        rows: jax.Array | None = None,
        penalties: Any = 0.0,
        caution: Caution | None = None,
    ) -> Heads:
        """Runs on a batch of steps.

        Args:
            inputs: The batch.
            rows: The nodes [B, M] to compute the copying heads for. By default, the best node.
            penalties: What is added to the moves' logits [B, N, kinds] in choosing that best node.
            caution: Its doubts are added too.
        """
        step = _decode(inputs)
        mask = jnp.concatenate([step.is_node, step.is_token], 1)
        node_count = step.is_node.shape[1]

        x = jnp.concatenate([self._embed_nodes(step), self._embed_tokens(step)], 1)
        context = inputs["context"].astype(jnp.float32)
        x += nn.Dense(self.width, name="context_input")(context)[:, None]
        if self.searches:
            x += self._embed_memory(inputs)
        if self.sentences:
            x += self._embed_sentences(inputs)
        lower_bias, upper_bias = self._attention_biases(step)
        x = self._transformer("transformer_0")(x, mask, lower_bias).astype(jnp.float32)

        clause = nn.Dense(1, name="clause_head")(x[:, node_count:])[..., 0]
        x += self._embed_clause(step, clause)
        x = self._transformer("transformer_1")(x, mask, upper_bias).astype(jnp.float32)
        nodes = x[:, :node_count]
        tokens = x[:, node_count:]

        pooled = jnp.where(mask[..., None], x, -3).max(1)
        summary = nn.Dense(self.width, name="summary")(pooled / 2) + nodes[:, 0]
        hidden = nn.relu(
            nn.Dense(self.width, name="node_hidden")(nodes)
            + nn.Dense(self.width, name="summary_hidden")(summary / 2)[:, None]
        )
        moves = self._move_head(step, hidden)
        changes = is_right = None
        if self.searches:
            judged = nn.relu(
                nn.Dense(self.width, name="judge_hidden")(nodes + summary[:, None] / 2)
            )
            changes, is_right = jnp.unstack(_added(2, "judge_head")(judged + hidden), axis=-1)
            penalties += caution.doubts(changes, is_right) if caution else 0
        if rows is None:
            rows = (moves + penalties).max(-1).argmax(-1)[:, None]
        chosen = _of_rows(nodes, rows)
        first_tokens, last_tokens = self._span_head(step, rows, chosen, tokens)
        return Heads(
            moves=moves,
            keys=nn.Dense(self.keys, name="key_head")(hidden[:, 0]),
            cursor=self._cursor_head(step, nodes, hidden),
            clause=clause,
            ranks=self._ranker(step),
            rows=rows,
            firsts=jnp.concatenate([first_tokens, self._source_head(step, chosen, nodes)], -1),
            lasts=last_tokens,
            cases=nn.Dense(self.cases, name="case_head")(chosen),
            changes=changes,
            is_right=is_right,
        )

    def _embed_nodes(self, step: _Decoded) -> jax.Array:
        """[B, N, width]."""
        # A one-hot product, because a gather's gradient is slower.
        tags = jax.nn.one_hot(step.inputs["tags"], TAG_ROWS).sum(2)
        features = [
            step.node_features,
            step.matches.max(2),
            step.inputs["names"] * EMBEDDING_SCALE,
            _position_encoding(step.inputs["boxes"]),
            4 * tags,
        ]
        return nn.Dense(self.width, name="node_input")(jnp.concatenate(features, -1))

    def _embed_tokens(self, step: _Decoded) -> jax.Array:
        """[B, W, width], with a depthwise convolution over each token's two neighbours."""
        features = jnp.concatenate([step.token_features, step.token_embeddings], -1)
        tokens = nn.Dense(self.width, name="token_input")(features)
        padded = jnp.pad(tokens * step.is_token[..., None], ((0, 0), (1, 1), (0, 0)))
        left, right = self.param("beside", nn.initializers.normal(0.5), (2, self.width))
        tokens += left * padded[:, :-2] + right * padded[:, 2:]
        return tokens + self._surroundings(step, tokens)

    def _embed_memory(self, inputs: Mapping[str, Array]) -> jax.Array:
        """[B, N + W, width]."""
        nodes = _added(self.width, "node_memory_input")(_GAIN * inputs["node_memory"])
        tokens = _added(self.width, "token_memory_input")(_GAIN * inputs["token_memory"])
        episode = _added(self.width, "episode_memory_input")(_GAIN * inputs["episode_memory"])
        return jnp.concatenate([nodes, tokens], 1) + episode[:, None]

    def _embed_sentences(self, inputs: Mapping[str, Array]) -> jax.Array:
        """[B, N + W, width]."""
        matches = inputs["sentence_matches"] / FULL_MATCH
        of_nodes = [
            inputs["node_sentences"] * EMBEDDING_SCALE,
            2 * _GAIN * inputs["node_cosines"],
            2 * _GAIN * matches.max(2),
        ]
        of_tokens = [inputs["token_sentences"] * EMBEDDING_SCALE, 2 * _GAIN * matches.max(1)]
        nodes = _added(self.width, "node_sentence_input")(jnp.concatenate(of_nodes, -1))
        tokens = _added(self.width, "token_sentence_input")(jnp.concatenate(of_tokens, -1))
        return jnp.concatenate([nodes, tokens], 1)

    def _surroundings(self, step: _Decoded, tokens: jax.Array) -> jax.Array:
        """What lies in a token's clause, in the two beside, before it and after it: [B, W, width].

        That is what has been done there, and learnt cues such as `after`. A token also gets the
        embedding of its clause, so that a value knows its key. Attention would spend a layer on it.
        """
        cues = nn.relu(nn.Dense(_CUES, name="cues")(tokens) - 1)
        unserved = 1 - jnp.minimum(TOKEN_FEATURES.select(step.token_features, "served"), 1)
        progress = TOKEN_FEATURES.select(step.token_features, *_SPREAD_FEATURES)
        signals = jnp.concatenate([progress, unserved / 4, cues], -1)

        segments = step.inputs["segments"].astype(jnp.int32)
        clauses_apart = segments[:, None] - segments[:, :, None]
        offsets = _offsets(tokens.shape[1])
        regions = jnp.broadcast_arrays(
            clauses_apart == 0, clauses_apart == -1, clauses_apart == 1, offsets < 0, offsets > 0
        )
        in_region = jnp.stack(regions, 2, dtype=jnp.float32) * step.is_token[:, None, None]
        sums = jnp.tanh(jnp.einsum("bwrv,bvs->bwrs", in_region, signals))

        in_value = TOKEN_FEATURES.get(step.token_features, "in_value")
        prose = step.same_clause * (1 - in_value[:, None])
        clause = prose @ step.token_embeddings / jnp.sqrt(1 + prose.sum(-1, keepdims=True))

        features = jnp.concatenate([sums.reshape(*tokens.shape[:2], -1), clause], -1)
        layer = nn.Dense(self.width, kernel_init=nn.initializers.zeros, name="surroundings")
        return layer(features)

    def _attention_biases(self, step: _Decoded) -> list[jax.Array]:
        """For each half of the transformer, a bias [B, heads, N + W, N + W]."""
        heads = 2 * self.heads  # Those of both halves.

        def project(name: str, relations: jax.Array, count: int) -> jax.Array:
            return jnp.moveaxis(nn.Dense(count, use_bias=False, name=name)(relations), -1, 1)

        relations = _node_relations(step.inputs["boxes"], step.inputs["groups"])
        node_to_node = project("node_relation_bias", relations, heads)

        both_ways = project("match_bias", step.matches, 2 * heads)
        both_ways += project("clause_match_bias", step.clause_matches, 2 * heads)
        if self.sentences:
            cosines = _GAIN * step.inputs["sentence_matches"] / FULL_MATCH
            both_ways += jnp.moveaxis(_added(2 * heads, "sentence_bias")(cosines), -1, 1)
        node_to_token, token_to_node = jnp.split(both_ways, 2, 1)

        offsets = jnp.clip(_offsets(step.is_token.shape[1]), -_MAX_TOKEN_OFFSET, _MAX_TOKEN_OFFSET)
        one_hot = jax.nn.one_hot(offsets + _MAX_TOKEN_OFFSET, 2 * _MAX_TOKEN_OFFSET + 1)
        same_clause_bias = self.param("together", nn.initializers.normal(0.5), (heads,))
        token_to_token = project("token_offset_bias", one_hot[None], heads)
        token_to_token += step.same_clause[:, None] * same_clause_bias[:, None, None]

        def of_heads(own: slice) -> jax.Array:
            blocks = [[node_to_node, node_to_token], [token_to_node.mT, token_to_token]]
            return jnp.block([[3 * block[:, own] for block in row] for row in blocks])

        return [of_heads(slice(0, self.heads)), of_heads(slice(self.heads, heads))]

    def _transformer(self, name: str) -> Transformer:
        return Transformer(self.layers, self.heads, self.hidden, self.dtype, name=name)

    def _embed_clause(self, step: _Decoded, clause_logits: jax.Array) -> jax.Array:
        """How each node matches the present clause, and each token is of it: [B, N + W, width]."""
        in_clause = (nn.sigmoid(clause_logits) * step.is_token)[..., None]
        matches = step.matches * in_clause[:, None]
        pooled = jnp.concatenate([matches.max(2), jnp.tanh(matches.sum(2) / 3)], -1)
        of_nodes = nn.Dense(self.width, name="node_clause_input")(2 * pooled)
        if self.sentences:
            # A token that some node spells out has been found, and says little of where to look.
            unfound = 1 - TOKEN_FEATURES.select(step.token_features, "names_node")
            cosines = step.inputs["sentence_matches"] / FULL_MATCH * in_clause[:, None]
            best = jnp.concatenate([cosines.max(2), (cosines * unfound[:, None]).max(2)], -1)
            of_nodes += _added(self.width, "node_clause_sentence_input")(2 * _GAIN * best)
        of_tokens = nn.Dense(self.width, name="token_clause_input")(in_clause)
        return jnp.concatenate([of_nodes, of_tokens], 1)

    def _move_head(self, step: _Decoded, hidden: jax.Array) -> jax.Array:
        """Logits [B, N, kinds], masked where a node has no such action."""
        is_page = jnp.arange(hidden.shape[1]) == 0
        fits = {"page": is_page, "node": ~is_page, "box": step.inputs["takes_text"], "any": True}
        allowed = jnp.stack([step.is_node & fits[target] for target in self.targets], -1)
        moves = jnp.where(allowed, nn.Dense(len(self.targets), name="move_head")(hidden), MASKED)
        if not self.answers:
            return moves
        answers = _added(self.answers, "answer_head")(_GAIN * hidden) + _UNUSED_LOGIT
        is_source = (step.is_node & ~is_page)[..., None]
        return jnp.concatenate([moves, jnp.where(is_source, answers, MASKED)], -1)

    def _span_head(
        self, step: _Decoded, rows: jax.Array, chosen: jax.Array, tokens: jax.Array
    ) -> tuple[jax.Array, jax.Array]:
        """Logits [B, M, W] of the first and of the last token to copy into each chosen node.

        Each is the sum of an additive attention, which also reads the matches, and a dot product.
        """
        matches = _of_rows(step.matches, rows)
        direct = MATCHES.select(matches, *_DIRECT_MATCHES)
        neighbours = [jnp.roll(direct, -offset, 2) for offset in _COPY_NEIGHBOURS]
        evidence = jnp.concatenate([matches, *neighbours, _of_rows(step.clause_matches, rows)], -1)

        queries = nn.Dense(2 * _COPY_WIDTH, name="span_query")(chosen)
        keys = nn.Dense(2 * _COPY_WIDTH, name="span_key")(tokens)
        additive_query, product_query = jnp.split(queries, 2, -1)
        additive_key, product_key = jnp.split(keys, 2, -1)
        hidden = additive_query[:, :, None] + additive_key[:, None]
        hidden += nn.Dense(_COPY_WIDTH, name="span_matches")(2 * evidence)
        logits = nn.Dense(2, name="span_head")(nn.relu(hidden))
        logits += (product_query @ product_key.mT)[..., None] / 12
        first, last = jnp.unstack(
            jnp.where(step.is_token[:, None, :, None], logits, MASKED), axis=-1
        )
        return first, last

    def _source_head(self, step: _Decoded, chosen: jax.Array, nodes: jax.Array) -> jax.Array:
        """Logits [B, M, N] of the node whose text is copied, or on which a drag ends."""
        queries = nn.Dense(_COPY_WIDTH, name="source_query")(chosen)
        keys = nn.Dense(_COPY_WIDTH, name="source_key")(nodes)
        is_page = jnp.arange(nodes.shape[1]) == 0
        return jnp.where(step.is_node[:, None] & ~is_page, queries @ keys.mT / 7, MASKED)

    def _cursor_head(self, step: _Decoded, nodes: jax.Array, hidden: jax.Array) -> Cursor:
        """As the pointer agent's: a point in a node, off it, or by the line to a second node."""
        boxes = step.inputs["boxes"]
        centres = _centres(boxes)
        top_left, bottom_right = jnp.split(boxes, 2, -1)
        sizes = bottom_right - top_left
        raw = nn.Dense(8, kernel_init=nn.initializers.zeros, name="cursor_head")(hidden)
        inside, offset, by_line, log_spread = jnp.split(raw, 4, -1)
        along_share, across_share = jnp.split(by_line, 2, -1)

        queries, keys = jnp.split(nn.Dense(32, name="cursor_attention")(nodes), 2, -1)
        second_node = jax.nn.softmax(
            jnp.where(step.is_node[:, None], queries @ keys.mT / 4, MASKED)
        )
        along = jnp.clip(second_node @ centres - centres, -200, 200)
        across = along[..., ::-1] * jnp.array([-1, 1])

        shift = inside * sizes / 2 + 10 * offset + along_share * along + across_share * across
        spread = 0.4 + 1.5 * jnp.exp(jnp.clip(log_spread, -9, 4))
        return Cursor(jnp.zeros(step.is_node.shape), centres + shift / 4, spread)

    def _ranker(self, step: _Decoded) -> jax.Array:
        """`rank` on the nodes that were kept, so that it can be trained: [B, N]."""
        names = step.inputs["names"]
        features = step.node_features.shape[-1] + names.shape[-1] + 2 * MATCHES.width
        lecun_normal = nn.initializers.lecun_normal()
        weights = {
            "rank_in": self.param("rank_in", lecun_normal, (features, _RANKER_WIDTH)),
            "rank_tags": self.param("rank_tags", nn.initializers.zeros, (TAG_ROWS, _RANKER_WIDTH)),
            "rank_out": self.param("rank_out", nn.initializers.normal(0.1), (_RANKER_WIDTH,)),
        }
        for name, width in _RANKED_EXTRAS.items():
            if self.searches if name == "node_memory" else self.sentences:
                shape = width, _RANKER_WIDTH
                weights[f"rank_{name}"] = self.param(f"rank_{name}", nn.initializers.zeros, shape)
        scores = rank(
            weights,
            tags=step.inputs["tags"],
            node_features=step.node_features,
            names=names,
            matches=step.matches,
            token_features=step.token_features,
            extras=step.inputs,
        )
        return jnp.where(step.is_node, scores, MASKED)


def _added(width: int, name: str) -> nn.Dense:
    """A layer whose output starts at zero."""
    return nn.Dense(width, kernel_init=nn.initializers.zeros, dtype=jnp.float32, name=name)


def rank(
    weights: Mapping[str, Array],
    *,
    tags: Array,
    node_features: Array,
    names: Array,
    matches: Array,
    token_features: Array,
    extras: Mapping[str, Array],
    xp: Any = jnp,
) -> Array:
    """How likely each node is to be the target, from its own features alone: logits [..., N].

    The arrays are those of `Inputs`, but with matches from 0 to 1. With `xp=numpy` it runs on a
    whole page of any size, without compiling, to choose the nodes that the transformer gets.
    Of `extras` it reads the arrays of `MemoryInputs` and `SentenceInputs` that it has weights for.
    """
    used = xp.minimum(TOKEN_FEATURES.select(token_features, *_USES).max(-1), 1)
    unused_matches = matches * (1 - used[..., None, :, None])
    embeddings = names * xp.float32(EMBEDDING_SCALE)
    features = xp.concatenate(
        [node_features, embeddings, matches.max(-2), unused_matches.max(-2)], -1
    )
    table = xp.arange(TAG_ROWS)
    two_hot = (TAGS.select(tags, "role") == table) | (TAGS.select(tags, "tag") == table)
    hidden = features @ weights["rank_in"] + two_hot.astype(xp.float32) @ weights["rank_tags"]
    for name in _RANKED_EXTRAS:
        if f"rank_{name}" in weights:
            hidden += _GAIN * extras[name].astype(xp.float32) @ weights[f"rank_{name}"]
    return xp.maximum(hidden, 0) @ weights["rank_out"]


class ValueNetwork(nn.Module):
    """The critic that teaching uses: from a step's summary [..., D] to two logits [..., 2]."""

    @nn.compact
    def __call__(self, summary: jax.Array) -> jax.Array:
        hidden = nn.relu(nn.Dense(_VALUE_WIDTH, name="hidden")(summary))
        return nn.Dense(2, name="value_heads")(hidden)


def _decode(inputs: Mapping[str, Array]) -> _Decoded:
    is_node = generalist_inputs.node_mask(inputs)
    is_token = generalist_inputs.token_mask(inputs)
    batch_size, node_count = is_node.shape
    generalist_inputs.assert_shapes(inputs, Inputs, B=batch_size, N=node_count, W=is_token.shape[1])

    segments = inputs["segments"]
    same_clause = (segments[:, :, None] == segments[:, None]) & is_token[:, None]
    matches = inputs["matches"] / FULL_MATCH
    direct = MATCHES.select(matches, *_DIRECT_MATCHES)
    # They are cubed, or the weak similarities of unrelated words would add up to a match.
    sharpened = direct * direct * direct
    clause_sums = jnp.einsum("bnvc,bvw->bnwc", sharpened, same_clause.astype(jnp.float32))
    return _Decoded(
        inputs=inputs,
        is_node=is_node,
        is_token=is_token,
        node_features=inputs["node_features"].astype(jnp.float32),
        token_features=inputs["token_features"].astype(jnp.float32),
        token_embeddings=inputs["words"] * EMBEDDING_SCALE,
        same_clause=same_clause,
        matches=matches,
        clause_matches=jnp.tanh(clause_sums),
    )


def _of_rows(array: jax.Array, rows: jax.Array) -> jax.Array:
    """From [B, N, ...], the given rows [B, M]: [B, M, ...]."""
    return array[jnp.arange(len(rows))[:, None], rows]


def _offsets(length: int) -> jax.Array:
    """j - i at [i, j]."""
    return jnp.arange(length) - jnp.arange(length)[:, None]


def _centres(boxes: jax.Array) -> jax.Array:
    """The x and y [..., 2] of the middles of boxes [..., 4]."""
    top_left, bottom_right = jnp.split(boxes, 2, -1)
    return (top_left + bottom_right) / 2


def _position_encoding(boxes: jax.Array) -> jax.Array:
    """Sines and cosines of the middles of boxes [..., 4], at three scales: [..., 12]."""
    angles = _centres(boxes)[..., None] / jnp.array([8.0, 30.0, 120.0])
    angles = angles.reshape(*boxes.shape[:-1], -1)
    return jnp.concatenate([jnp.sin(angles), jnp.cos(angles)], -1) / 3


def _node_relations(boxes: jax.Array, groups: jax.Array) -> jax.Array:
    """How each two nodes lie, in the tree, on the screen and in the document: [B, N, N, 8]."""
    relations = []
    for name in GROUPS.fields:
        group = GROUPS.get(groups, name)
        relations.append(group[:, :, None] == group[:, None])
    for coordinate in jnp.unstack(_centres(boxes), axis=-1):
        distance = jnp.abs(coordinate[:, :, None] - coordinate[:, None])
        relations.append(1 / (1 + distance / 10))
    offsets = _offsets(boxes.shape[1])
    relations += [offsets < 0, offsets == -1, offsets == 1]
    return jnp.stack(jnp.broadcast_arrays(*relations), -1, dtype=jnp.float32)
