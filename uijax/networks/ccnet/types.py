"""The inputs and outputs of CC-Net, for B unrolls of T steps with N elements and F fields."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, NotRequired, TypedDict

import chex
import jax
import jax.numpy as jnp

from uijax.networks.action_heads import Heads, Uses

Array = Any  # Of NumPy on the host, and of JAX under `jit`.


class Inputs(TypedDict):
    """What the network reads. `features.ccnet.DomArrays` says what the arrays hold."""

    instruction: Array  # [B, T, instruction words]
    fields: Array  # [B, T, F, words]
    element_words: Array  # [B, T, N, words]
    element_boxes: Array  # [B, T, N, 4]
    element_flags: Array  # [B, T, N]
    previous_action: Array  # [B, T, 6]
    is_first: Array  # [B, T]
    frame: NotRequired[Array]  # [B, T, height, width, 3], with pixels.
    has_frame: NotRequired[Array]  # [B, T], with pixels.
    action: NotRequired[Array]  # [B, T, 6], unless actions are to be sampled.

    # For the departures `element_colors` and `key_attention`.
    element_colors: NotRequired[Array]  # [B, T, N, 6]
    said_letters: NotRequired[Array]  # [B, T, instruction words, 2]
    element_letters: NotRequired[Array]  # [B, T, N, 2]

    # For the speed-up `deduplicated_strings`.
    distinct_strings: NotRequired[Array]  # [U, words], of the elements and the fields.
    element_string_index: NotRequired[Array]  # [B, T, N], into `distinct_strings`.
    field_string_index: NotRequired[Array]  # [B, T, F], into `distinct_strings`.


def assert_shapes(inputs: Inputs) -> None:
    """Checks that the arrays which every CC-Net reads agree on B, T and N."""
    batch, steps, elements, _ = inputs["element_words"].shape
    chex.assert_shape(inputs["instruction"], (batch, steps, None))
    chex.assert_shape(inputs["fields"], (batch, steps, None, None))
    chex.assert_shape(inputs["element_boxes"], (batch, steps, elements, 4))
    chex.assert_shape(inputs["element_flags"], (batch, steps, elements))
    chex.assert_shape(inputs["previous_action"], (batch, steps, len(Heads._fields)))
    chex.assert_shape(inputs["is_first"], (batch, steps))


Logits = Heads[jax.Array]  # Each [B, T, choices]. Those of y are given the action's x.


class Output(NamedTuple):
    """The network's result over the unrolls."""

    logits: Logits
    action: jax.Array  # [B, T, 6]. If it was sampled, so was every head, used or not.
    log_prob: jax.Array  # [B, T], over the heads that the action's type uses.
    value: jax.Array  # [B, T]
    memory: jax.Array  # [B, lstm_layers, 2, width], after the last step.
    auxiliary: jax.Array | float = 0.0  # [B, T], the weighted log-likelihood of other labels.


def split_heads(action: Array) -> Heads[jax.Array]:
    """The choice [...] of each head, from actions [..., 6]."""
    return Heads(*jnp.unstack(jnp.asarray(action, jnp.int32), axis=-1))


def uses_by_head(uses: Sequence[Sequence[bool]]) -> Uses[jax.Array]:
    """For each head, which action types use it, as bool [types]."""
    return Uses(*jnp.array(uses).T)


def kl_divergence(uses: Sequence[Sequence[bool]], p: Logits, q: Logits) -> jax.Array:
    """KL(p || q) as [B, T]: KL_type, plus each head's KL times p's probability of using it."""
    import rlax  # It takes a second, which acting need not wait for.

    kl_at_each_step = jax.vmap(jax.vmap(rlax.categorical_kl_divergence))
    type_kl, *other_kls = map(kl_at_each_step, p, q)
    probability_of_use = jax.nn.softmax(p.type) @ jnp.array(uses, jnp.float32)
    return type_kl + (probability_of_use * jnp.stack(other_kls, axis=-1)).sum(-1)
