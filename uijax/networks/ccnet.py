"""CC-Net (Humphreys et al., 2022, Figure 2). `docs/ccnet.md` lists what we had to decide."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.ccnet_departures import (
    CursorAttention,
    KeyAttention,
    Places,
    TiedAttention,
    aimed_at,
    layout,
)
from uijax.networks.transformer import MASKED, FeedForward, attention_logits

Inputs = Mapping[str, Any]  # The arrays of `features.ccnet.DomArrays`, as [B, T, ...].
Uses = tuple[tuple[bool, ...], ...]

BINS = 51
_SCREEN = (160, 210)
_FIELDS = 20  # That the previous action tells apart.
_SEEN = (
    "instruction element_words element_boxes element_flags element_colors frame has_frame".split()
)
_small, _large = nn.initializers.normal(0.02), nn.initializers.normal(0.5)


class Logits(NamedTuple):
    """Each [B, T, choices]. `y` is given the x of the action."""

    type: jax.Array
    x: jax.Array
    y: jax.Array
    key: jax.Array
    field: jax.Array
    element: jax.Array


class Output(NamedTuple):
    """The network's result over an unroll."""

    logits: Logits
    action: jax.Array  # [B, T, 6]. If it was sampled, so was every head, used or not.
    log_prob: jax.Array  # [B, T], over the heads that the type uses.
    value: jax.Array  # [B, T]
    memory: jax.Array  # [B, lstm_layers, 2, width], after the last step.
    auxiliary: jax.Array | float = 0.0  # [B, T], the weighted log-likelihood of other labels.


def kl_divergence(uses: Uses, p: Logits, q: Logits) -> jax.Array:
    """KL(p || q) as [B, T]: KL_type, plus each head's KL times p's probability of using it."""
    import rlax  # It takes a second, which acting need not wait for.

    by_type, *by_head = map(jax.vmap(jax.vmap(rlax.categorical_kl_divergence)), p, q)
    shares = jax.nn.softmax(p.type) @ jnp.array(uses, jnp.float32)
    return by_type + (shares * jnp.stack(by_head, axis=-1)).sum(-1)


class ResNetBlock(nn.Module):
    """A 3 x 3 convolution of stride 2, then a residual unit of two more."""

    channels: int
    dtype: Any

    @nn.compact
    def __call__(self, x: jax.Array) -> jax.Array:
        x = nn.Conv(self.channels, (3, 3), 2, dtype=self.dtype)(x)
        inner = nn.Conv(self.channels, (3, 3), dtype=self.dtype)(nn.relu(x))
        return nn.relu(x + nn.Conv(self.channels, (3, 3), dtype=self.dtype)(nn.relu(inner)))


class Language(nn.Module):
    """One transformer layer in which a learned query reads a string: [..., words] -> [..., width].

    With one fixed query, the key projection folds into it, and values can be projected after
    they are averaged. That is the same function for a fraction of the work.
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
        places = self.param("places", _small, (self.max_words, self.word_width))
        table = nn.Embed(self.rows, self.word_width, dtype=self.dtype, name="words")
        words = table(jnp.maximum(ids.astype(jnp.int32) - 1, 0)) + places[: ids.shape[-1]]
        words = nn.LayerNorm(dtype=self.dtype)(words)
        scores = nn.Dense(self.heads, use_bias=False, dtype=self.dtype)(words).astype(jnp.float32)
        # An empty string still reads its first place, so that padding it changes nothing.
        present = ((ids > 0) | (jnp.arange(ids.shape[-1]) == 0))[..., None]
        weights = jax.nn.softmax(jnp.where(present, scores, MASKED), axis=-2).astype(self.dtype)
        read = (weights[..., None] * words[..., None, :]).sum(-3)
        shape = self.heads, self.word_width, self.width // self.heads
        values = nn.Einsum(shape, "...hw,hwv->...hv", dtype=self.dtype)(read)
        x = nn.Dense(self.width, dtype=self.dtype)(values.reshape(*ids.shape[:-1], self.width))
        return FeedForward(self.hidden, self.dtype)(x)


class ResidualLSTM(nn.Module):
    """x + LSTM(x) over [B, T, width], with the memory [B, 2, width] cleared at episode starts."""

    @nn.compact
    def __call__(
        self, memory: jax.Array, x: jax.Array, is_first: jax.Array
    ) -> tuple[jax.Array, jax.Array]:
        cell = nn.OptimizedLSTMCell(x.shape[-1])
        if self.is_initializing():
            cell((memory[:, 0], memory[:, 1]), x[:, 0])
        weights = cell.variables["params"]

        def joined(side: str, name: str) -> jax.Array:
            return jnp.concatenate([weights[side + gate][name] for gate in "ifgo"], axis=-1)

        # The cell's own equations, with the inputs of all steps projected in one product.
        inputs, recurrent = x @ joined("i", "kernel") + joined("h", "bias"), joined("h", "kernel")

        def step(state: tuple[jax.Array, jax.Array], now: tuple[jax.Array, jax.Array]) -> Any:
            c, h = (jnp.where(now[1][:, None], 0, each) for each in state)
            i, f, g, o = jnp.split(now[0] + h @ recurrent, 4, axis=-1)
            c = nn.sigmoid(f) * c + nn.sigmoid(i) * jnp.tanh(g)
            h = nn.sigmoid(o) * jnp.tanh(c)
            return (c, h), h

        by_time = inputs.swapaxes(0, 1), is_first.swapaxes(0, 1)
        state, outputs = jax.lax.scan(step, (memory[:, 0], memory[:, 1]), by_time)
        return jnp.stack(state, axis=1), x + outputs.swapaxes(0, 1)


class CCNet(nn.Module):
    """Frames, strings and the previous action in; an action and a value out.

    Attributes:
        uses: For each action type, whether it uses the x, y, key, field and element heads.
        keys: How many keys there are.
        channels: Of the ResNet's blocks. With none, frames are not seen.
        dom: Whether elements are seen.
        language: Reads the instruction, the elements and the fields.
        transformer: The torso, which joins all but the fields. It may be any module from tokens
            [B, N, width] and their mask [B, N] to tokens of the same shape.
        lstm_layers: How many.
        tied_words: A departure: elements' words attend to the instruction's.
        cursor_attention: A departure: elements and cells propose the cursor's bins.
        aims: A departure: it sows `aimed_at`, the log-probability [B, T] that an auxiliary head
            gives the element or cell under the action's cursor.
        layout_bias: A departure: attention is biased by how two elements lie. The torso then takes
            a bias [B, heads, N, N] as well.
        spellings: With `KeyAttention`'s, a departure: texts propose the keys of their letters.
        frame_shrink: By how much the frames' sides were divided.
        temperature: Divides the logits from which it samples.
    """

    uses: Uses
    keys: int
    channels: Sequence[int]
    dom: bool
    language: Language
    transformer: nn.Module
    lstm_layers: int
    tied_words: bool = False
    cursor_attention: bool = False
    aims: bool = False
    layout_bias: bool = False
    spellings: tuple[tuple[int, ...], ...] = ()
    frame_shrink: int = 1
    temperature: float = 1.0

    @nn.compact
    def __call__(self, inputs: Inputs, memory: jax.Array, keys: jax.Array | None = None) -> Output:
        """Unrolls from `memory`. It scores `inputs["action"]`, or samples with a key a row.

        Inputs from `agents.ccnet.condensing` give the same result for less work.
        """
        width, shape = self.language.width, inputs["is_first"].shape
        flat = {k: v.reshape(-1, *v.shape[2:]) for k, v in inputs.items() if k in _SEEN}
        distinct = self.language(inputs["strings"]) if "strings" in inputs else None

        def read(name: str) -> jax.Array:
            if distinct is None:
                return self.language(inputs[name])
            return jnp.take(distinct, inputs[f"{name}_at"], axis=0, mode="clip")

        said = jax.lax.collapse(read("element_words"), 0, 2) if self.dom else None
        perceived = self._perceive(flat, said, len(inputs.get("room", ())))
        pooled, elements, places = jax.tree.map(
            lambda x: x.reshape(*shape, *x.shape[1:]), perceived
        )

        # An unused head is -1, which `one_hot` makes zeros. The element's index says nothing.
        sizes = len(self.uses), BINS, BINS, self.keys, _FIELDS
        previous = [
            jax.nn.one_hot(inputs["previous_action"][..., i], n) for i, n in enumerate(sizes)
        ]
        embedded = nn.Dense(self.language.word_width, use_bias=False)(jnp.concatenate(previous, -1))
        h = nn.Dense(width)(jnp.concatenate([pooled, embedded], axis=-1))
        layers = [memory[:, i] for i in range(self.lstm_layers)]
        for i in range(self.lstm_layers):
            layers[i], h = ResidualLSTM()(layers[i], h, inputs["is_first"])
        memory = jnp.stack(layers, axis=1) if layers else memory

        def choose(head: int, logits: jax.Array) -> jax.Array:
            if keys is None:
                return jnp.maximum(inputs["action"][..., head].astype(jnp.int32), 0)
            own = jax.vmap(jax.random.fold_in, (0, None))(keys, head)
            return jax.vmap(jax.random.categorical)(own, logits / self.temperature)

        def head(name: str, size: int, x: jax.Array = h) -> jax.Array:
            return nn.Dense(size, kernel_init=_small, name=name)(x)

        def attend(name: str, embeddings: jax.Array, mask: jax.Array) -> jax.Array:
            offered = nn.Dense(width, use_bias=False, name=f"{name}_keys")(embeddings)
            return attention_logits(head(name, width), offered, mask)

        uses = jnp.array(self.uses)
        has_field, has_element = (inputs[name][..., 0] > 0 for name in ("fields", "element_words"))
        lacking = jnp.stack([~has_field.any(-1), ~has_element.any(-1)], axis=-1)
        forbidden = (uses[:, 3:] & lacking[..., None, :]).any(-1)
        type_logits, key_logits = head("type", len(self.uses)), head("key", self.keys)
        if self.spellings:
            told, is_told = _words(self.language, inputs["instruction"])
            count = elements.shape[-2]
            key_logits, offered = KeyAttention(self.spellings)(
                h,
                key_logits,
                told * is_told[..., None],
                places.tokens[..., places.tokens.shape[-2] - count :, :],
                jnp.concatenate(
                    [inputs["said_letters"], inputs["element_letters"][..., :count, :]], -2
                ),
                jnp.concatenate([is_told, has_element[..., :count]], -1),
            )
            both = nn.Dense(width, name="offered")(jnp.concatenate([h, 4 * offered], -1))
            type_logits += head("type_by_letter", len(self.uses), nn.relu(both))
        proposals = CursorAttention(BINS)(h, places) if self.cursor_attention else None
        x_logits = head("x", BINS) + (proposals.x() if proposals else 0)
        x = choose(1, x_logits)
        y_logits = head("y", BINS, nn.relu(h + nn.Embed(BINS, width, name="given_x")(x)))
        logits = Logits(
            jnp.where(forbidden, MASKED, type_logits),
            x_logits,
            y_logits + (proposals.y(x) if proposals else 0),
            key_logits,
            attend("field", read("fields"), has_field),
            attend("element", elements, has_element)
            if any(each[4] for each in self.uses)
            else jnp.zeros((*shape, 1)),
        )
        action = jnp.stack([choose(i, each) for i, each in enumerate(logits)], axis=-1)
        log_probs = jnp.stack(
            [
                jnp.take_along_axis(jax.nn.log_softmax(each), action[..., i : i + 1], -1)[..., 0]
                for i, each in enumerate(logits)
            ],
            axis=-1,
        )
        used = jnp.where(uses[action[..., 0]], log_probs[..., 1:], 0).sum(-1)
        if self.aims:
            aim = aimed_at(head("aim", 1, places.tokens)[..., 0], places, action[..., 1:3])
            self.sow("intermediates", "aimed_at", aim * uses[action[..., 0], 0])
        return Output(logits, action, log_probs[..., 0] + used, head("value", 1)[..., 0], memory)

    def _perceive(
        self, inputs: Inputs, said: jax.Array | None, room: int
    ) -> tuple[jax.Array, jax.Array, Places]:
        """The pooled vector [B, 3 width], the elements' embeddings [B, N, width], and places."""
        width, dtype, batch = self.language.width, self.language.dtype, len(inputs["instruction"])
        kinds = self.param("modalities", _small, (3, width))
        extra = jnp.broadcast_to(self.param("extra_tokens", _small, (2, width)), (batch, 2, width))
        tokens = [extra, self.language(inputs["instruction"])[:, None] + kinds[0]]
        masks, areas = [jnp.ones((batch, 3), bool)], [jnp.zeros((batch, 0, 4))]
        # Made even for a batch without frames, so that the later layers keep their names.
        widen = nn.Dense(width, dtype=dtype) if {*self.channels[-1:]} - {width} else None
        if self.channels and "frame" in inputs:
            x = inputs["frame"].astype(dtype) / 127.5 - 1
            remat = getattr(self.transformer, "remat", False)
            block = nn.remat(ResNetBlock) if remat else ResNetBlock
            for i, channels in enumerate(self.channels):
                x = block(channels, dtype, name=f"resnet_{i}")(x)
            cells = _cells(x.shape[1], x.shape[2], 2 ** len(self.channels) * self.frame_shrink)
            areas.append(jnp.broadcast_to(cells, (batch, *cells.shape)))
            x = x.reshape(batch, -1, x.shape[-1])
            x = widen(x) if widen else x
            tokens.append(x + self.param("cells", _small, x.shape[1:]) + kinds[1])
            masks.append(jnp.broadcast_to(inputs["has_frame"][:, None], x.shape[:2]))
        elements = jnp.zeros((batch, 0, width))
        if said is not None:
            boxes = inputs["element_boxes"].astype(jnp.float32)
            flags = inputs["element_flags"][..., None] >> jnp.arange(1, 4) & 1
            bins = jnp.clip((boxes[..., :2] + boxes[..., 2:] / 2) * BINS, 0, BINS - 1).astype(int)
            elements = said + kinds[2]
            colors = [2 * inputs["element_colors"]] if "element_colors" in inputs else []
            elements += nn.Dense(width)(jnp.concatenate([boxes, flags, *colors], axis=-1))
            for axis in range(2):  # As a product, whose gradient is far quicker than a scatter.
                table = nn.Embed(BINS, width, embedding_init=_large).embedding
                elements += jax.nn.one_hot(bins[..., axis], BINS) @ table
            if self.tied_words:
                own, told = (
                    _words(self.language, inputs[k]) for k in ("element_words", "instruction")
                )
                elements += TiedAttention(width)(*own, *told)
            tokens.append(elements)
            areas.append(boxes)
            masks.append(inputs["element_words"][..., 0] > 0)
        mask = jnp.concatenate(masks, axis=1)
        x = jnp.concatenate(tokens, axis=1)
        before = x.shape[1] - elements.shape[1]
        more: dict[str, Any] = {}
        if self.layout_bias:
            lying = layout(BINS * areas[-1])
            bias = nn.Dense(self.transformer.heads, use_bias=False, name="layout")(3 * lying)
            more["bias"] = jnp.pad(jnp.moveaxis(bias, -1, 1), [(0, 0)] * 2 + [(before, 0)] * 2)
        if room:
            more["room"] = room + batch * before
        x = self.transformer(x, mask, **more).astype(jnp.float32)
        others = x[:, 2:].mean(1, where=mask[:, 2:, None])
        places = Places(x[:, 3:], BINS * jnp.concatenate(areas, 1), mask[:, 3:])
        return jnp.concatenate([x[:, 0], x[:, 1], others], axis=-1), elements, places


def _words(language: Language, ids: jax.Array) -> tuple[jax.Array, jax.Array]:
    """The rows [..., words, word_width] of its word table, and their mask."""
    table = language.variables["params"]["words"]["embedding"]
    return jnp.take(table, jnp.maximum(ids.astype(jnp.int32) - 1, 0), 0, mode="clip"), ids > 0


def _cells(rows: int, columns: int, stride: int) -> jax.Array:
    """The boxes [rows * columns, 4] of the ResNet's cells, as shares of a MiniWoB++ screen."""
    top, left = jnp.divmod(jnp.arange(rows * columns), columns)
    whole = jnp.stack([left, top, jnp.ones_like(top), jnp.ones_like(top)], -1)
    return whole * stride / jnp.array(_SCREEN * 2)
