"""What we add to the paper's network, so that a small one learns from far fewer steps.

`CCNetWithDepartures` shows where each departure joins Figure 2. Their layers follow it.
"""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.ccnet import paper, types
from uijax.networks.ccnet.paper import BINS, Boxes, Encoding, LogitsGivenX, PaperCCNet, Tokens
from uijax.networks.ccnet.types import Inputs, Output
from uijax.networks.transformer import MASKED, attention_logits

_SCREEN = (160, 210)  # The width and height of a MiniWoB++ page.
_CONTEXT = 5  # The words that a convolution over the instruction spans.
_INITIAL_SHARPNESS = 16.0  # It multiplies the cosine between two words.
_NO_MATCH_COSINE = 0.7  # Attending to no word scores as a match with this cosine does.
_REACH = 4.0  # The bins that a proposal moves for each unit of the network's output.
_TINY = 1e-20  # Keeps a logarithm finite.


class CCNetWithDepartures(PaperCCNet):
    """The paper's network with a switch for each departure. All are off by default.

    Attributes:
        element_colors: An element's text and background colours join its box and flags.
        tied_words: The elements' words attend to the instruction's. See `TiedAttention`.
        layout_bias: Attention between two elements is biased by `pairwise_layout`. The transformer
            must then have `heads`, and take a `bias` [steps, heads, M, M].
        key_attention: Texts propose the keys of their letters. See `KeyAttention`.
        cursor_attention: Elements and cells propose the cursor's bins. See `CursorAttention`.
        aim_weight: The weight in `Output.auxiliary` of naming what lies under the cursor. See
            `aim_log_prob`.
        temperature: Divides the logits from which actions are sampled.
        spellings: The table of keys that `key_attention` needs.
        frame_shrink: The factor by which frames were shrunk, which places the cells on the screen.
    """

    element_colors: bool = False
    tied_words: bool = False
    layout_bias: bool = False
    key_attention: bool = False
    cursor_attention: bool = False
    aim_weight: float = 0.0
    temperature: float = 1.0
    spellings: tuple[tuple[int, ...], ...] = ()
    frame_shrink: int = 1

    def element_features(self, inputs: Inputs) -> jax.Array:
        """Adds `element_colors`, scaled to lie between -1 and 1."""
        features = super().element_features(inputs)
        if not self.element_colors:
            return features
        return jnp.concatenate([features, 2 * inputs["element_colors"]], axis=-1)

    def embed_elements(self, inputs: Inputs, strings: jax.Array) -> Tokens:
        """Adds `tied_words`."""
        elements = super().embed_elements(inputs, strings)
        if not self.tied_words:
            return elements
        words, instruction = map(
            paper.merge_steps, (inputs["element_words"], inputs["instruction"])
        )
        matches = self.match_words(words, instruction).reshape(elements.vectors.shape)
        return Tokens(elements.vectors + matches, elements.mask)

    def match_words(self, words: jax.Array, instruction: jax.Array) -> jax.Array:
        """What `tied_words` adds [S, N, width], for strings [S, N, W] and instructions [S, I]."""
        attention = TiedAttention(self.language.width, name="tied_words")
        return attention(self._look_up(words), self._look_up(instruction))

    def run_transformer(
        self, inputs: Inputs, x: jax.Array, mask: jax.Array, **options: Any
    ) -> jax.Array:
        """Adds `layout_bias`, which is 0 unless both tokens are elements."""
        if self.layout_bias:
            layout = pairwise_layout(_in_bins(paper.merge_steps(inputs["element_boxes"])))
            bias = nn.Dense(self.transformer.heads, use_bias=False, name="layout")(3 * layout)
            bias = jnp.moveaxis(bias, -1, 1)  # [steps, heads, N, N]
            others = x.shape[1] - bias.shape[-1]
            options["bias"] = jnp.pad(bias, [(0, 0), (0, 0), (others, 0), (others, 0)])
        return super().run_transformer(inputs, x, mask, **options)

    def type_and_key_logits(
        self, inputs: Inputs, encoding: Encoding, h: jax.Array
    ) -> tuple[jax.Array, jax.Array]:
        """Adds `key_attention`. The type head sees the proposed letter, and so where texts end."""
        type_logits, key_logits = super().type_and_key_logits(inputs, encoding, h)
        if not self.key_attention:
            return type_logits, key_logits

        num_elements = encoding.elements.mask.shape[-1]  # It is 0 without the DOM.
        num_cells = encoding.screen.mask.shape[-1] - num_elements
        elements = Tokens(encoding.screen.vectors[:, :, num_cells:], encoding.elements.mask)
        element_letters = inputs["element_letters"][:, :, :num_elements]
        key_logits, proposed_letter = KeyAttention(self.spellings, name="key_attention")(
            h,
            key_logits,
            instruction=self._look_up(inputs["instruction"]),
            elements=elements,
            letters=jnp.concatenate([inputs["said_letters"], element_letters], axis=-2),
        )
        joined = jnp.concatenate([h, 4 * proposed_letter], axis=-1)
        hidden = nn.relu(nn.Dense(self.language.width, name="offered")(joined))
        return type_logits + self.linear_head("type_by_letter", len(self.uses), hidden), key_logits

    def cursor_logits(
        self, inputs: Inputs, encoding: Encoding, h: jax.Array
    ) -> tuple[jax.Array, LogitsGivenX]:
        """Adds `cursor_attention`, whose log-probabilities are added to the paper's logits."""
        x_logits, y_logits_given = super().cursor_logits(inputs, encoding, h)
        if not self.cursor_attention:
            return x_logits, y_logits_given
        boxes = self._screen_boxes(inputs, encoding)
        proposals = CursorAttention(BINS, name="cursor_attention")(h, encoding.screen, boxes)
        return x_logits + proposals.x(), lambda x: y_logits_given(x) + proposals.y(x)

    def decode(
        self,
        inputs: Inputs,
        encoding: Encoding,
        h: jax.Array,
        memory: jax.Array,
        keys: jax.Array | None,
    ) -> Output:
        """Adds the auxiliary term of `aim_weight`, at the steps whose action has a cursor."""
        output = super().decode(inputs, encoding, h, memory, keys)
        if not self.aim_weight:
            return output
        action = types.split_heads(output.action)
        log_prob = aim_log_prob(
            logits=self.linear_head("aim", 1, encoding.screen.vectors).squeeze(-1),
            mask=encoding.screen.mask,
            boxes=self._screen_boxes(inputs, encoding),
            cursor=jnp.stack([action.x, action.y], axis=-1),
        )
        has_cursor = types.uses_by_head(self.uses).x[action.type]
        return output._replace(auxiliary=self.aim_weight * jnp.where(has_cursor, log_prob, 0))

    def sample(self, keys: jax.Array, logits: jax.Array) -> jax.Array:
        """Adds `temperature`."""
        return super().sample(keys, logits / self.temperature)

    def grid_of_cells(self, frames: types.Array) -> tuple[int, int]:
        """The rows and the columns of cells that the ResNet makes of frames [..., H, W, 3]."""
        height, width, _ = frames.shape[-3:]
        stride = 2 ** len(self.channels)
        return math.ceil(height / stride), math.ceil(width / stride)

    def _look_up(self, ids: jax.Array) -> Tokens:
        """The rows [..., words, word_width] of the language layer's word table, and their mask."""
        table = self.language.variables["params"]["words"]["embedding"]
        return Tokens(jnp.take(table, paper.word_rows(ids), axis=0, mode="clip"), ids > 0)

    def _screen_boxes(self, inputs: Inputs, encoding: Encoding) -> Boxes:
        """The box of each token of `encoding.screen`, in bins."""
        num_elements = encoding.elements.mask.shape[-1]
        boxes = inputs["element_boxes"][:, :, :num_elements].astype(jnp.float32)
        if encoding.screen.mask.shape[-1] > num_elements:
            pixels = 2 ** len(self.channels) * self.frame_shrink
            cells = _cell_boxes(*self.grid_of_cells(inputs["frame"]), pixels)
            cells = jnp.broadcast_to(cells, (*boxes.shape[:2], *cells.shape))
            boxes = jnp.concatenate([cells, boxes], axis=2)
        return _in_bins(boxes)


def _cell_boxes(rows: int, columns: int, pixels: int) -> jax.Array:
    """The boxes [rows * columns, 4] of a grid of squares, as shares of the screen."""
    top, left = jnp.divmod(jnp.arange(rows * columns), columns)
    side = jnp.ones_like(top)
    return jnp.stack([left, top, side, side], axis=-1) * pixels / jnp.array([*_SCREEN, *_SCREEN])


def _in_bins(boxes: jax.Array) -> Boxes:
    """From boxes [..., 4] as shares of the screen."""
    return Boxes.of(BINS * boxes.astype(jnp.float32))


# tied_words


class TiedAttention(nn.Module):
    """Each word of an element attends to the instruction's words, or to none of them.

    Queries and keys are both the word table's rows, so a word finds itself before any training.
    The values are the instruction's words in their context.
    """

    width: int

    @nn.compact
    def __call__(self, words: Tokens, instruction: Tokens) -> jax.Array:
        """Takes words [S, N, W, D] and the instruction [S, I, D], and gives [S, N, width]."""
        depth = instruction.vectors.shape[-1]
        normal = nn.initializers.normal(0.3)
        queries = _unit_length(words.vectors)
        keys = _unit_length(instruction.vectors) * instruction.mask[..., None]
        values = nn.Conv(depth, (_CONTEXT,), name="value_context")(keys) * depth**0.5
        values += self.param("said_places", normal, values.shape[1:]) + 1

        # A softmax over the instruction's words and one more choice, of logit 0 and value 0, which
        # stands for no match. Cosines are bounded, so it needs no pass for its maximum.
        sharpness = _INITIAL_SHARPNESS * jnp.exp(self.param("sharpness", nn.initializers.zeros, ()))
        cosines = jax.lax.collapse(queries, 1, 3) @ keys.mT  # [S, N * W, I]
        weights = jnp.exp(jnp.minimum(sharpness * (cosines - _NO_MATCH_COSINE), 30))
        # The mask is one more column of the values, so the same product also sums the weights.
        sums = weights @ jnp.concatenate([values, instruction.mask[..., None]], axis=-1)
        total_weight = sums[..., -1:]
        attended = (sums / (1 + total_weight)).reshape(*queries.shape[:-1], -1)

        # A dense layer on [attended, queries]. It is applied by halves, as they are large to join.
        dense = nn.Dense(depth, name="word_and_match")
        if self.is_initializing():
            dense(jnp.concatenate([attended, queries], axis=-1))
        layer = dense.variables["params"]
        hidden = attended @ layer["kernel"][:-depth] + queries @ layer["kernel"][-depth:]
        hidden += self.param("places", normal, hidden.shape[2:]) + layer["bias"]

        pooled = (nn.relu(hidden) * words.mask[..., None]).sum(-2) / 2
        return nn.Dense(self.width, name="match_projection")(pooled)


def _unit_length(x: jax.Array) -> jax.Array:
    return x * jax.lax.rsqrt((x * x).sum(-1, keepdims=True))


# layout_bias


def pairwise_layout(boxes: Boxes) -> jax.Array:
    """Features [S, N, N, 6] of each pair of elements, from their boxes [S, N] in bins."""
    x, y = jnp.unstack(boxes.centre, axis=-1)
    dx = abs(x[:, :, None] - x[:, None, :])
    dy = abs(y[:, :, None] - y[:, None, :])
    index = jnp.arange(x.shape[1])
    offset = jnp.broadcast_to(index - index[:, None], dx.shape)  # In the document's order.
    features = [
        1 / (1 + dx),  # The two share a column.
        1 / (1 + dy),  # They share a row.
        1 / (1 + (dx + dy) / 6),  # They are near each other.
        offset < 0,  # The second comes earlier.
        offset == 1,  # It is the next element.
        offset == -1,  # It is the previous element.
    ]
    return jnp.stack(features, axis=-1, dtype=jnp.float32)


# key_attention


class KeyAttention(nn.Module):
    """The LSTM's output attends to the letters that texts offer, and each proposes its key.

    A text is an element's, or the instruction from one of its words on. `features.letters` says
    which two letters each offers.

    Attributes:
        spellings: For each letter case and each character code, the index of its key or -1.
    """

    spellings: tuple[tuple[int, ...], ...]

    @nn.compact
    def __call__(
        self,
        h: jax.Array,
        key_logits: jax.Array,
        *,
        instruction: Tokens,
        elements: Tokens,
        letters: jax.Array,
    ) -> tuple[jax.Array, jax.Array]:
        """Mixes the proposals with the key head's own distribution.

        Args:
            h: The LSTM's output [..., width].
            key_logits: The key head's logits [..., keys].
            instruction: The embeddings of its words [..., I, word_width].
            elements: The transformer's outputs [..., N, width].
            letters: The character codes [..., I + N, 2] that these offer.

        Returns:
            The log-probabilities of the keys, and the distribution [..., codes] of the letter.
        """
        depth = instruction.vectors.shape[-1]
        words = instruction.vectors * instruction.mask[..., None] * depth**0.5
        words = nn.relu(nn.Conv(depth, (_CONTEXT,), name="word_context_in")(words))
        words = nn.Conv(depth, (_CONTEXT,), name="word_context_out")(words)
        element_texts = nn.Dense(depth, name="element_texts")(elements.vectors)
        texts = jnp.concatenate([words, element_texts], axis=-2)
        mask = jnp.concatenate([instruction.mask, elements.mask], axis=-1)

        query = nn.Dense(depth, name="letter_query")(h)[..., None, :]
        scores = nn.Dense(letters.shape[-1], name="letter_scores")(nn.relu(texts + query))
        weights = jax.nn.softmax(jnp.where(mask[..., None], 2 * scores, MASKED), axis=(-2, -1))
        spellings = jnp.array(self.spellings)  # [cases, codes]
        is_code = letters[..., None] == jnp.arange(spellings.shape[1])
        letter = (weights[..., None] * is_code).sum((-3, -2))

        # There is a distribution over the keys for each letter case, and then the head's own.
        key_of_code = jax.nn.one_hot(spellings, key_logits.shape[-1])
        by_case = jnp.einsum("...c,sck->...sk", letter, key_of_code)
        components = jnp.concatenate([by_case, jax.nn.softmax(key_logits)[..., None, :]], axis=-2)
        gates = jax.nn.softmax(nn.Dense(components.shape[-2], name="case_gates")(h))
        return jnp.log((gates[..., None] * components).sum(-2) + _TINY), letter


# cursor_attention


class Proposals(NamedTuple):
    """A mixture of M distributions over the cursor's bins. All are log-probabilities."""

    weights: jax.Array  # [..., M]
    xs: jax.Array  # [..., M, bins]
    ys: jax.Array  # [..., M, bins]

    def x(self) -> jax.Array:
        """log p(x), as [..., bins]."""
        return _log_mixture(self.weights, self.xs)

    def y(self, x: jax.Array) -> jax.Array:
        """log p(y | x) for the bins x [...], as [..., bins]."""
        likelihoods = (self.xs * jax.nn.one_hot(x, self.xs.shape[-1])[..., None, :]).sum(-1)
        posterior = jax.nn.log_softmax(self.weights + likelihoods)
        return _log_mixture(posterior, self.ys)


def _log_mixture(weights: jax.Array, components: jax.Array) -> jax.Array:
    return jnp.log(jnp.einsum("...m,...mb->...b", jnp.exp(weights), jnp.exp(components)) + _TINY)


class CursorAttention(nn.Module):
    """The LSTM's output attends to the screen's tokens. Each proposes bins in or near its box."""

    bins: int

    @nn.compact
    def __call__(self, h: jax.Array, screen: Tokens, boxes: Boxes) -> Proposals:
        """Takes h [..., width], the tokens [..., M, width] and their boxes in bins."""
        width = h.shape[-1]
        from_token = nn.Dense(width, name="proposal_token")(screen.vectors)
        from_state = nn.Dense(width, name="proposal_state")(h)[..., None, :]
        propose = nn.Dense(7, kernel_init=nn.initializers.zeros, name="proposal")
        proposal = propose(nn.relu(from_token + from_state))
        # The first three have an x and a y. `within` runs from -1 to 1 across the box.
        within, shift, log_spread, score = jnp.split(proposal, [2, 4, 6], axis=-1)

        query = nn.Dense(width, name="proposal_query")(h)
        weights = attention_logits(query, screen.vectors, screen.mask) + score.squeeze(-1)
        mean = boxes.corner + boxes.size * (1 + within) / 2 + _REACH * shift
        spread = 0.2 + jnp.exp(jnp.clip(log_spread, -6, 4))
        z = (jnp.arange(self.bins) + 0.5 - mean[..., None]) / spread[..., None]
        # Student's t with five degrees of freedom, whose tails forgive a proposal that is far off.
        xs, ys = jnp.unstack(jax.nn.log_softmax(-3 * jnp.log1p(z * z / 5)), axis=-2)
        return Proposals(jax.nn.log_softmax(weights), xs, ys)


# aim_weight


def aim_log_prob(logits: jax.Array, mask: jax.Array, boxes: Boxes, cursor: jax.Array) -> jax.Array:
    """The log-probability [...] of the smallest box under the cursor, or 0 if there is none.

    Args:
        logits: One for each box, as [..., M].
        mask: Which boxes are real, as [..., M].
        boxes: The boxes, in bins.
        cursor: Its x and y bins, as [..., 2].
    """
    point = cursor[..., None, :] + 0.5
    is_inside = (boxes.corner <= point) & (point <= boxes.corner + boxes.size)
    is_under = mask & is_inside.all(-1)
    smallest = jnp.where(is_under, boxes.size.prod(-1), jnp.inf).argmin(-1)
    log_prob = paper.log_softmax_at(jnp.where(mask, logits, MASKED), smallest)
    return jnp.where(is_under.any(-1), log_prob, 0)
