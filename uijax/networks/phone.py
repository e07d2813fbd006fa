"""DigiRL's networks at a size for CPUs, and the heads of the paper's critics.

Shapes: B screens, N views, W words. Inputs are the arrays of `data.phone.features`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.transformer import MASKED, Transformer, attention_logits

Screens = Mapping[str, Any]


class Logits(NamedTuple):
    """Of an action's kind, and of the arguments that two of the kinds take."""

    kind: jax.Array  # [B, kinds]
    view: jax.Array  # [B, N], for a tap.
    span: jax.Array  # [B, W, W], for typing from one word to another.


class Torso(nn.Module):
    """A transformer over the views, and one token for the instruction and the last action."""

    rows: int
    kinds: int
    width: int
    layers: int

    @nn.compact
    def __call__(self, screens: Screens) -> tuple[jax.Array, jax.Array, jax.Array]:
        """Gives the states of that token [B, width], of the views and of the words."""
        table = nn.Embed(self.rows, self.width, embedding_init=nn.initializers.normal(0.05))

        def embedded(bags: jax.Array, numbers: jax.Array) -> jax.Array:
            summed = jnp.sum(table(bags.astype(int)) * (bags > 0)[..., None], axis=-2)
            return summed + 0.3 * nn.Dense(self.width)(numbers.astype(jnp.float32))

        view_mask, word_mask = screens["views"][..., 0] > 0, screens["words"][..., 0] > 0
        views = embedded(screens["views"], screens["view_numbers"])
        words = embedded(screens["words"], screens["word_numbers"])
        words = nn.relu(nn.Dense(self.width)(nn.LayerNorm()(words)))
        first = nn.Dense(self.width)(words.mean(axis=1, where=word_mask[..., None]))
        first += nn.Embed(self.kinds + 1, self.width)(screens["last"])
        x = jnp.concatenate([first[:, None], views + 0.3 * first[:, None]], axis=1)
        mask = jnp.pad(view_mask, ((0, 0), (1, 0)), constant_values=True)
        x = Transformer(self.layers, 4, 2 * self.width)(x, mask)
        return x[:, 0], x[:, 1:], words


class Actor(nn.Module):
    """log π = log p(kind) + [tap] log p(view) + [type] log p(first and last word)."""

    torso: Torso
    max_span: int

    @nn.compact
    def __call__(self, screens: Screens) -> Logits:
        state, views, words = self.torso(screens)
        view_mask, word_mask = screens["views"][..., 0] > 0, screens["words"][..., 0] > 0
        first, last = (
            attention_logits(nn.Dense(self.torso.width)(state), words, word_mask) for _ in range(2)
        )
        length = jnp.arange(words.shape[1]) - jnp.arange(words.shape[1])[:, None]
        allowed = (length >= 0) & (length < self.max_span)
        return Logits(
            nn.Dense(self.torso.kinds)(state),
            jnp.where(view_mask, nn.Dense(1)(views)[..., 0], MASKED),
            jnp.where(allowed, first[:, :, None] + last[:, None], MASKED),
        )


class TwinHeads(nn.Module):
    """Maps a state [B, _] to two estimates of the logit of success, [B, 2]."""

    hidden: int

    @nn.compact
    def __call__(self, state: jax.Array) -> jax.Array:
        def head(x: jax.Array) -> jax.Array:
            for _ in range(2):
                x = nn.relu(nn.Dense(self.hidden)(x))
            return nn.Dense(1)(x)

        return jnp.concatenate([head(state), head(state)], axis=-1)


class StepCritic(nn.Module):
    """V_step(s, c), as two logits [B, 2]."""

    torso: Torso

    @nn.compact
    def __call__(self, screens: Screens) -> jax.Array:
        return TwinHeads(self.torso.width)(self.torso(screens)[0])


class InstructionCritic(nn.Module):
    """V_instr(c), as one logit [B, 1]. It sees only the instruction's words."""

    rows: int
    width: int

    @nn.compact
    def __call__(self, screens: Screens) -> jax.Array:
        bags = screens["words"].astype(int)
        table = nn.Embed(self.rows, self.width, embedding_init=nn.initializers.normal(0.05))
        words = table(bags).sum(axis=2).mean(axis=1, where=bags[..., :1] > 0)
        return nn.Dense(1)(nn.relu(nn.Dense(self.width)(words)))
