"""CC-Net as in Figure 2 of Humphreys et al., 2022. `docs/ccnet.md` lists what we had to decide.

    frame ------- ResNet ---+
    instruction - Language -+- transformer - pooling -+- LSTMs - action heads and value
    elements ---- Language -+         previous action-+             |
    fields ------ Language -----------------------------------------+

Shapes are for B unrolls of T steps, with N elements and F task fields.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import chex
import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.action_heads import Heads, Uses
from uijax.networks.ccnet import types
from uijax.networks.ccnet.types import Inputs, Output
from uijax.networks.transformer import MASKED, FeedForward, attention_logits

BINS = 51  # Of the cursor, along each side of the screen.
_MAX_FIELDS = 20  # That the previous action's embedding tells apart.
_EXTRA_TOKENS = 2
_FOCUSED, _TAMPERED, _CHECKED = 2, 4, 8  # Bits of an element's flags.
_SMALL_NORMAL = nn.initializers.normal(0.02)
_LARGE_NORMAL = nn.initializers.normal(0.5)

LogitsGivenX = Callable[[jax.Array], jax.Array]  # From the x bins [B, T] to the logits of y.


class Tokens(NamedTuple):
    """Padded sets of M vectors."""

    vectors: jax.Array  # [..., M, width]
    mask: jax.Array  # [..., M], which is false for padding.


class Encoding(NamedTuple):
    """What the network has made of each step's observation. Every array starts with [B, T]."""

    pooled: jax.Array  # [B, T, 3 width], for the LSTM.
    fields: Tokens  # For the field head.
    elements: Tokens  # Before the transformer, for the element head. Empty without the DOM.
    screen: Tokens  # The transformer's outputs for the frame's cells, and then for the elements.


class PaperCCNet(nn.Module):
    """Takes frames, strings and the previous action, and gives an action and a value.

    Attributes:
        uses: For each action type, which of the other heads it uses.
        keys: The number of keys on the keyboard.
        channels: The channels of each of the ResNet's blocks. With none, frames are not seen.
        dom: Whether elements are seen.
        language: Embeds the instruction, the elements' strings and the fields.
        transformer: The multimodal transformer. It may be any module that takes tokens
            [steps, M, width] and their mask [steps, M], and gives tokens of the same shape.
        lstm_layers: The number of residual LSTM layers.
    """

    uses: tuple[Uses[bool], ...]
    keys: int
    channels: Sequence[int]
    dom: bool
    language: Language
    transformer: nn.Module
    lstm_layers: int

    @nn.compact
    def __call__(self, inputs: Inputs, memory: jax.Array, keys: jax.Array | None = None) -> Output:
        """Unrolls from `memory` [B, lstm_layers, 2, width].

        It samples actions if it is given random `keys` [B]. Otherwise it scores `inputs["action"]`.
        """
        types.assert_shapes(inputs)
        chex.assert_shape(memory, (len(inputs["is_first"]), None, 2, None))
        encoding = self.encode(inputs)
        h, memory = self.run_lstms(inputs, encoding.pooled, memory)
        return self.decode(inputs, encoding, h, memory, keys)

    # From the observation to one vector.

    def encode(self, inputs: Inputs) -> Encoding:
        """Embeds each modality, runs the multimodal transformer over them, and pools the result."""
        batch, steps = inputs["is_first"].shape
        width = self.language.width
        modalities = self.param("modalities", _SMALL_NORMAL, (3, width))
        of_instruction, of_frame, of_elements = modalities
        extra = self.param("extra_tokens", _SMALL_NORMAL, (_EXTRA_TOKENS, width))

        extra = jnp.broadcast_to(extra, (batch, steps, _EXTRA_TOKENS, width))
        instruction = self.language(inputs["instruction"])[:, :, None] + of_instruction
        element_strings, field_strings = self.embed_strings(inputs)
        cells = self.embed_frame(inputs, of_frame) if self.channels else self.no_tokens(inputs)
        if self.dom:
            elements = self.embed_elements(inputs, element_strings + of_elements)
        else:
            elements = self.no_tokens(inputs)

        always = jnp.ones((batch, steps, _EXTRA_TOKENS + 1), bool)
        x = jnp.concatenate([extra, instruction, cells.vectors, elements.vectors], axis=2)
        mask = jnp.concatenate([always, cells.mask, elements.mask], axis=2)
        transformed = self.run_transformer(inputs, merge_steps(x), merge_steps(mask))
        x = transformed.astype(jnp.float32).reshape(batch, steps, *transformed.shape[1:])

        at_extra = x[:, :, :_EXTRA_TOKENS].reshape(batch, steps, -1)
        mean_of_others = x[:, :, _EXTRA_TOKENS:].mean(2, where=mask[:, :, _EXTRA_TOKENS:, None])
        return Encoding(
            pooled=jnp.concatenate([at_extra, mean_of_others], axis=-1),
            fields=Tokens(field_strings, has_words(inputs["fields"])),
            elements=elements,
            screen=Tokens(x[:, :, _EXTRA_TOKENS + 1 :], mask[:, :, _EXTRA_TOKENS + 1 :]),
        )

    def no_tokens(self, inputs: Inputs) -> Tokens:
        """The empty set, for a modality that is not seen."""
        shape = (*inputs["is_first"].shape, 0)
        return Tokens(jnp.zeros((*shape, self.language.width)), jnp.zeros(shape, bool))

    def embed_strings(self, inputs: Inputs) -> tuple[jax.Array, jax.Array]:
        """The strings of the elements [B, T, N, width] and of the fields [B, T, F, width]."""
        return self.language(inputs["element_words"]), self.language(inputs["fields"])

    def embed_frame(self, inputs: Inputs, modality: jax.Array) -> Tokens:
        """A token for each cell of the ResNet's last feature map, row by row."""
        width, dtype = self.language.width, self.language.dtype
        x = merge_steps(inputs["frame"]).astype(dtype) / 127.5 - 1
        for i, channels in enumerate(self.channels):
            x = self.resnet_block(channels, name=f"resnet_{i}")(x)
        x = x.reshape(*inputs["is_first"].shape, -1, x.shape[-1])
        if x.shape[-1] != width:
            x = nn.Dense(width, dtype=dtype, name="cell_projection")(x)
        positions = self.param("cells", _SMALL_NORMAL, x.shape[2:])
        mask = jnp.broadcast_to(inputs["has_frame"][..., None], x.shape[:-1])
        return Tokens(x + positions + modality, mask)

    def resnet_block(self, channels: int, name: str) -> nn.Module:
        """One block of the ResNet."""
        return ResNetBlock(channels, self.language.dtype, name=name)

    def embed_elements(self, inputs: Inputs, strings: jax.Array) -> Tokens:
        """Adds to each element's string its box, its flags and the bins of its centre."""
        width = self.language.width
        x = strings + nn.Dense(width, name="element_projection")(self.element_features(inputs))
        centres = Boxes.of(inputs["element_boxes"]).centre
        x_bins, y_bins = jnp.unstack(jnp.clip(centres * BINS, 0, BINS - 1).astype(int), axis=-1)
        for name, bins in (("centre_x", x_bins), ("centre_y", y_bins)):
            table = nn.Embed(BINS, width, embedding_init=_LARGE_NORMAL, name=name).embedding
            x += jax.nn.one_hot(bins, BINS) @ table  # A lookup's gradient is far slower.
        return Tokens(x, has_words(inputs["element_words"]))

    def element_features(self, inputs: Inputs) -> jax.Array:
        """Each element's box and three flags, as [B, T, N, 7]."""
        bits = jnp.array([_FOCUSED, _TAMPERED, _CHECKED])
        flags = (inputs["element_flags"][..., None] & bits) > 0
        return jnp.concatenate([inputs["element_boxes"], flags], axis=-1, dtype=jnp.float32)

    def run_transformer(
        self, inputs: Inputs, x: jax.Array, mask: jax.Array, **options: Any
    ) -> jax.Array:
        """The multimodal transformer, over x [B * T, M, width]. The elements are the last N."""
        return self.transformer(x, mask, **options)

    # Memory.

    def run_lstms(
        self, inputs: Inputs, pooled: jax.Array, memory: jax.Array
    ) -> tuple[jax.Array, jax.Array]:
        """The last layer's output h [B, T, width], and the memory after the last step."""
        x = jnp.concatenate([pooled, self.embed_previous_action(inputs)], axis=-1)
        h = nn.Dense(self.language.width, name="lstm_projection")(x)
        states = []
        for i in range(self.lstm_layers):
            state, h = ResidualLSTM(name=f"residual_lstm_{i}")(memory[:, i], h, inputs["is_first"])
            states.append(state)
        return h, jnp.stack(states, axis=1) if states else memory

    def embed_previous_action(self, inputs: Inputs) -> jax.Array:
        """The sum of an embedding for each head that the action used, as [B, T, word_width]."""
        previous = types.split_heads(inputs["previous_action"])
        # An unused head's one-hot is all zeros. The element is left out, as its index says nothing.
        one_hots = [
            jax.nn.one_hot(previous.type, len(self.uses)),
            jax.nn.one_hot(previous.x, BINS),
            jax.nn.one_hot(previous.y, BINS),
            jax.nn.one_hot(previous.key, self.keys),
            jax.nn.one_hot(previous.field, _MAX_FIELDS),
        ]
        embed = nn.Dense(self.language.word_width, use_bias=False, name="previous_action")
        return embed(jnp.concatenate(one_hots, axis=-1))

    # From the LSTM's output to an action and a value.

    def decode(
        self,
        inputs: Inputs,
        encoding: Encoding,
        h: jax.Array,
        memory: jax.Array,
        keys: jax.Array | None,
    ) -> Output:
        """Runs every head. Only y depends on another head's choice."""

        def choose(head: str, logits: jax.Array) -> jax.Array:
            if keys is None:
                given = getattr(types.split_heads(inputs["action"]), head)
                return jnp.maximum(given, 0)  # Any choice will do for an unused head.
            head_keys = jax.vmap(jax.random.fold_in, (0, None))(keys, Heads._fields.index(head))
            return self.sample(head_keys, logits)

        type_logits, key_logits = self.type_and_key_logits(inputs, encoding, h)
        x_logits, y_logits_given = self.cursor_logits(inputs, encoding, h)
        x = choose("x", x_logits)
        if any(Uses(*uses).element for uses in self.uses):
            element_logits = self.attention_head("element", h, encoding.elements)
        else:
            element_logits = jnp.zeros((*h.shape[:-1], 1))
        logits = Heads(
            type=jnp.where(self.possible_types(inputs), type_logits, MASKED),
            x=x_logits,
            y=y_logits_given(x),
            key=key_logits,
            field=self.attention_head("field", h, encoding.fields),
            element=element_logits,
        )
        action = Heads(
            type=choose("type", logits.type),
            x=x,
            y=choose("y", logits.y),
            key=choose("key", logits.key),
            field=choose("field", logits.field),
            element=choose("element", logits.element),
        )
        return Output(
            logits=logits,
            action=jnp.stack(action, axis=-1),
            log_prob=self.log_prob(logits, action),
            value=self.linear_head("value", 1, h).squeeze(-1),
            memory=memory,
        )

    def type_and_key_logits(
        self, inputs: Inputs, encoding: Encoding, h: jax.Array
    ) -> tuple[jax.Array, jax.Array]:
        """The logits of the action type and of the key."""
        return self.linear_head("type", len(self.uses), h), self.linear_head("key", self.keys, h)

    def cursor_logits(
        self, inputs: Inputs, encoding: Encoding, h: jax.Array
    ) -> tuple[jax.Array, LogitsGivenX]:
        """The logits of x, and a function from the chosen x to the logits of y."""

        def y_logits_given(x: jax.Array) -> jax.Array:
            embedded = nn.Embed(BINS, self.language.width, name="given_x")(x)
            return self.linear_head("y", BINS, nn.relu(h + embedded))

        return self.linear_head("x", BINS, h), y_logits_given

    def linear_head(self, name: str, size: int, h: jax.Array) -> jax.Array:
        """A linear layer whose outputs start near 0."""
        return nn.Dense(size, kernel_init=_SMALL_NORMAL, name=name)(h)

    def attention_head(self, name: str, h: jax.Array, choices: Tokens) -> jax.Array:
        """The logits (W_q h) . (W_k e_j) of the choices e_j, as [B, T, M]."""
        width = self.language.width
        keys = nn.Dense(width, use_bias=False, name=f"{name}_keys")(choices.vectors)
        return attention_logits(self.linear_head(name, width, h), keys, choices.mask)

    def possible_types(self, inputs: Inputs) -> jax.Array:
        """Bool [B, T, types]. A type is impossible if the page lacks what it must choose from."""
        uses = types.uses_by_head(self.uses)
        has_field = has_words(inputs["fields"]).any(-1, keepdims=True)
        has_element = has_words(inputs["element_words"]).any(-1, keepdims=True)
        return (has_field | ~uses.field) & (has_element | ~uses.element)

    def sample(self, keys: jax.Array, logits: jax.Array) -> jax.Array:
        """Draws choices [B, T] from logits [B, T, choices], with a key for each unroll."""
        return jax.vmap(jax.random.categorical)(keys, logits)

    def log_prob(self, logits: types.Logits, action: Heads[jax.Array]) -> jax.Array:
        """log pi(a | s) = log pi(type) + the sum of log pi(choice) over the heads that it uses."""
        of_type, *of_others = map(log_softmax_at, logits, action)
        is_used = jnp.array(self.uses)[action.type]
        return of_type + jnp.where(is_used, jnp.stack(of_others, axis=-1), 0).sum(-1)


class ResNetBlock(nn.Module):
    """A 3 x 3 convolution of stride 2, then a residual unit of two more."""

    channels: int
    dtype: Any

    @nn.compact
    def __call__(self, x: jax.Array) -> jax.Array:
        x = nn.Conv(self.channels, (3, 3), strides=2, dtype=self.dtype, name="strided")(x)
        inner = nn.Conv(self.channels, (3, 3), dtype=self.dtype, name="unit_in")(nn.relu(x))
        inner = nn.Conv(self.channels, (3, 3), dtype=self.dtype, name="unit_out")(nn.relu(inner))
        return nn.relu(x + inner)


class Language(nn.Module):
    """One transformer layer in which a learned query reads a string: [..., words] -> [..., width].

    The query is the same for every string, so the query and the key projection are one matrix, and
    the values can be projected after they are averaged.

    Attributes:
        rows: The size of the word table.
        word_width: The width of a word's embedding.
        max_words: The length of the longest string.
        width: The width of the result.
        heads: The number of attention heads.
        hidden: The width of the feed-forward layer.
        dtype: The type of the activations.
    """

    rows: int
    word_width: int
    max_words: int
    width: int
    heads: int
    hidden: int
    dtype: Any

    @nn.compact
    def __call__(self, ids: jax.Array) -> jax.Array:
        length = ids.shape[-1]
        positions = self.param("places", _SMALL_NORMAL, (self.max_words, self.word_width))
        table = nn.Embed(self.rows, self.word_width, dtype=self.dtype, name="words")
        words = table(word_rows(ids)) + positions[:length]
        words = nn.LayerNorm(dtype=self.dtype, name="word_norm")(words)

        scores = nn.Dense(self.heads, use_bias=False, dtype=self.dtype, name="query_keys")(words)
        # An empty string still attends to its first position, so that padding it changes nothing.
        mask = (ids > 0) | (jnp.arange(length) == 0)
        scores = jnp.where(mask[..., None], scores.astype(jnp.float32), MASKED)
        weights = jax.nn.softmax(scores, axis=-2).astype(self.dtype)  # [..., words, heads]
        averages = (weights[..., None] * words[..., None, :]).sum(-3)  # [..., heads, word_width]

        shape = self.heads, self.word_width, self.width // self.heads
        project = nn.Einsum(shape, "...hw,hwv->...hv", dtype=self.dtype, name="head_values")
        values = project(averages).reshape(*ids.shape[:-1], self.width)
        x = nn.Dense(self.width, dtype=self.dtype, name="join_heads")(values)
        return FeedForward(self.hidden, self.dtype, name="string_feed_forward")(x)


class ResidualLSTM(nn.Module):
    """x + LSTM(x) over [B, T, width], with the memory [B, 2, width] cleared at episode starts."""

    @nn.compact
    def __call__(
        self, memory: jax.Array, x: jax.Array, is_first: jax.Array
    ) -> tuple[jax.Array, jax.Array]:
        c, h = jnp.unstack(memory, axis=1)

        # Flax's cell only holds the weights. Its equations are written out below, so that the
        # inputs of all steps are projected in one product, outside the loop.
        cell = nn.OptimizedLSTMCell(x.shape[-1], name="lstm_gates")
        if self.is_initializing():
            cell((c, h), x[:, 0])
        weights = cell.variables["params"]

        def of_all_gates(source: str, kind: str) -> jax.Array:
            gates = ("i", "f", "g", "o")
            return jnp.concatenate([weights[source + gate][kind] for gate in gates], axis=-1)

        projected = x @ of_all_gates("i", "kernel") + of_all_gates("h", "bias")
        recurrent_kernel = of_all_gates("h", "kernel")

        def step(state: Sequence[jax.Array], now: tuple[jax.Array, jax.Array]) -> Any:
            projected_t, is_first_t = now
            c, h = (jnp.where(is_first_t[:, None], 0, part) for part in state)
            i, f, g, o = jnp.split(projected_t + h @ recurrent_kernel, 4, axis=-1)
            c = nn.sigmoid(f) * c + nn.sigmoid(i) * jnp.tanh(g)
            h = nn.sigmoid(o) * jnp.tanh(c)
            return (c, h), h

        by_time = projected.swapaxes(0, 1), is_first.swapaxes(0, 1)
        state, outputs = jax.lax.scan(step, (c, h), by_time)
        return jnp.stack(state, axis=1), x + outputs.swapaxes(0, 1)


class Boxes(NamedTuple):
    """Rectangles on the screen. Each array is [..., 2], with x before y."""

    corner: jax.Array  # The top left.
    size: jax.Array

    @classmethod
    def of(cls, boxes: jax.Array) -> Boxes:
        """From [..., 4]: left, top, width and height."""
        return cls(*jnp.split(boxes.astype(jnp.float32), 2, axis=-1))

    @property
    def centre(self) -> jax.Array:
        """The middle of each."""
        return self.corner + self.size / 2


def word_rows(ids: jax.Array) -> jax.Array:
    """The word table's row for each id. An id is 1 + its row, and padding reads row 0."""
    return jnp.maximum(ids.astype(jnp.int32) - 1, 0)


def has_words(strings: jax.Array) -> jax.Array:
    """Which of the strings [..., words] are not padding."""
    return strings[..., 0] > 0


def merge_steps(x: jax.Array) -> jax.Array:
    """Reshapes [B, T, ...] to [B * T, ...]."""
    return jax.lax.collapse(x, 0, 2)


def log_softmax_at(logits: jax.Array, choice: jax.Array) -> jax.Array:
    """The log-probability [...] that logits [..., choices] give to `choice` [...]."""
    return jnp.take_along_axis(jax.nn.log_softmax(logits), choice[..., None], -1).squeeze(-1)
