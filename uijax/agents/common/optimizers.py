"""Optimisers and learning-rate schedules that several agents share."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp
import optax

from uijax.agents.common.config import OptimizerConfig

_FINAL_RATE = 0.02  # As a share of the peak.


def muon(
    rate: optax.ScalarOrSchedule, weight_decay: float, dimension_numbers: Any = None
) -> optax.GradientTransformation:
    """Muon, with its updates scaled to AdamW's size so that the two can share a learning rate.

    `dimension_numbers` is Optax's `muon_weight_dimension_numbers`, which says which weights are
    matrices, and along which axes. By default they are the weights that have two axes.
    """
    return optax.contrib.muon(
        rate,
        ns_steps=4,
        weight_decay=weight_decay,
        consistent_rms=0.2,
        muon_weight_dimension_numbers=dimension_numbers,
    )


def warmup_then_decay(config: OptimizerConfig) -> optax.Schedule:
    """A rate that rises linearly, stays level, and falls linearly if there is a `decay_end`."""

    def rate(update: Any) -> jax.Array:
        rising = jnp.minimum((update + 1) / (config.warmup_updates + 1), 1)
        if not config.decay_end:
            return config.learning_rate * rising
        remaining = (config.decay_end - update) / (config.decay_end - config.decay_start)
        return config.learning_rate * rising * jnp.clip(remaining, _FINAL_RATE, 1)

    return rate


def for_network(config: OptimizerConfig) -> optax.GradientTransformation:
    """Gradient clipping, then AdamW. With `config.muon`, the transformer's matrices get Muon."""
    rate = warmup_then_decay(config)
    optimizer = optax.adamw(rate, weight_decay=config.weight_decay, mask=_is_matrix)
    if config.muon:
        by_label = {True: muon(rate, config.weight_decay), False: optimizer}
        optimizer = optax.partition(by_label, _is_transformer_matrix)
    if config.max_gradient_norm:
        optimizer = optax.chain(optax.clip_by_global_norm(config.max_gradient_norm), optimizer)
    return config.parts.optimizer(config, optimizer)


def _is_matrix(params: Any) -> Any:
    return jax.tree.map(lambda leaf: leaf.ndim > 1, params)


def _is_transformer_matrix(params: Any) -> Any:
    return jax.tree.map_with_path(
        lambda path, leaf: leaf.ndim == 2 and "transformer" in jax.tree_util.keystr(path), params
    )
