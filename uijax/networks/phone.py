"""DigiRL's networks at a size for CPUs, and the heads of the paper's critics.

Shapes: B screens, N views, W words. Inputs are the arrays of `uijax.features.phone.read`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.transformer import MASKED, Transformer, attention_logits

Screens = Mapping[str, Any]

_HEADS = 4


class Logits(NamedTuple):
    """Of an action's kind, and of the arguments that two of the kinds take."""

    kind: jax.Array  # [B, kinds]
    view: jax.Array  # [B, N], for a tap.
    span: jax.Array  # [B, W, W], for typing from one word to another.


class Encoding(NamedTuple):
    """What the torso makes of a screen."""

    state: jax.Array  # [B, width]: the token for the instruction and the last action.
    views: jax.Array  # [B, N, width]
    words: jax.Array  # [B, W, width]


class Torso(nn.Module):
    """A transformer over the views, and one token for the instruction and the last action.

    Attributes:
        rows: The size of the table of hashed features.
        kinds: The number of kinds of action.
        width: The width of every token.
        layers: The transformer's depth.
    """

    rows: int
    kinds: int
    width: int
    layers: int

    @nn.compact
    def __call__(self, screens: Screens) -> Encoding:
        table = _feature_table(self.rows, self.width)

        def embed(bags: jax.Array, numbers: jax.Array, name: str) -> jax.Array:
            summed = jnp.sum(table(bags.astype(int)) * (bags > 0)[..., None], axis=-2)
            return summed + 0.3 * nn.Dense(self.width, name=name)(numbers.astype(jnp.float32))

        views = embed(screens["views"], screens["view_numbers"], "view_numbers")
        words = embed(screens["words"], screens["word_numbers"], "word_numbers")
        words = nn.LayerNorm(name="word_norm")(words)
        words = nn.relu(nn.Dense(self.width, name="word_hidden")(words))

        mean_word = words.mean(axis=1, where=_mask(screens["words"])[..., None])
        context = nn.Dense(self.width, name="instruction")(mean_word)
        context += nn.Embed(self.kinds + 1, self.width, name="last_action")(screens["last"])

        tokens = jnp.concatenate([context[:, None], views + 0.3 * context[:, None]], axis=1)
        mask = jnp.pad(_mask(screens["views"]), ((0, 0), (1, 0)), constant_values=True)
        tokens = Transformer(self.layers, _HEADS, 2 * self.width, name="encoder")(tokens, mask)
        return Encoding(state=tokens[:, 0], views=tokens[:, 1:], words=words)


class Actor(nn.Module):
    """log π = log p(kind) + [tap] log p(view) + [type] log p(first and last word).

    Attributes:
        torso: Encodes the screen.
        max_span: The most words that one action types.
    """

    torso: Torso
    max_span: int

    @nn.compact
    def __call__(self, screens: Screens) -> Logits:
        state, views, words = self.torso(screens)

        def point_at_words(name: str) -> jax.Array:
            query = nn.Dense(self.torso.width, name=name)(state)
            return attention_logits(query, words, _mask(screens["words"]))

        first = point_at_words("first_word_query")
        last = point_at_words("last_word_query")
        positions = jnp.arange(words.shape[1])
        distance = positions - positions[:, None]  # From the first word to the last.
        is_span = (distance >= 0) & (distance < self.max_span)
        kind = nn.Dense(self.torso.kinds, name="kind_head")(state)
        view = nn.Dense(1, name="view_head")(views)[..., 0]
        return Logits(
            kind=kind,
            view=jnp.where(_mask(screens["views"]), view, MASKED),
            span=jnp.where(is_span, first[:, :, None] + last[:, None], MASKED),
        )


class TwinHeads(nn.Module):
    """Maps a state [B, _] to two estimates of the logit of success, [B, 2], each by its own MLP."""

    hidden: int

    @nn.compact
    def __call__(self, state: jax.Array) -> jax.Array:
        def head(name: str) -> jax.Array:
            x = nn.relu(nn.Dense(self.hidden, name=f"{name}_hidden_1")(state))
            x = nn.relu(nn.Dense(self.hidden, name=f"{name}_hidden_2")(x))
            return nn.Dense(1, name=f"{name}_logit")(x)

        return jnp.concatenate([head("first"), head("second")], axis=-1)


class StepCritic(nn.Module):
    """V_step(s, c), as two logits [B, 2]."""

    torso: Torso

    @nn.compact
    def __call__(self, screens: Screens) -> jax.Array:
        return TwinHeads(self.torso.width, name="twin_heads")(self.torso(screens).state)


class InstructionCritic(nn.Module):
    """V_instr(c), as one logit [B, 1]. It sees only the instruction's words."""

    rows: int
    width: int

    @nn.compact
    def __call__(self, screens: Screens) -> jax.Array:
        bags = screens["words"].astype(int)
        words = _feature_table(self.rows, self.width)(bags).sum(axis=2)
        mean_word = words.mean(axis=1, where=_mask(bags)[..., None])
        hidden = nn.relu(nn.Dense(self.width, name="value_hidden")(mean_word))
        return nn.Dense(1, name="value_logit")(hidden)


def _feature_table(rows: int, width: int) -> nn.Embed:
    return nn.Embed(rows, width, embedding_init=nn.initializers.normal(0.05), name="feature_table")


def _mask(bags: jax.Array) -> jax.Array:
    """Which bags of hashed features are not padding."""
    return bags[..., 0] > 0
