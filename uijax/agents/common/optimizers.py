"""Optimisers and learning-rate schedules that several agents share."""

from __future__ import annotations

import collections
import functools
from typing import Any

import jax
import jax.numpy as jnp
import optax

from uijax.agents.common.config import OptimizerConfig

_FINAL_RATE = 0.02  # As a share of the peak.
_NEWTON_SCHULZ_STEPS = 4
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)  # Of Jordan et al. (2024), as in Optax.
_UPDATE_SIZE = 0.2  # The root mean square of AdamW's updates, roughly.


def muon(
    rate: optax.ScalarOrSchedule, weight_decay: float, dimension_numbers: Any = None
) -> optax.GradientTransformation:
    """Muon, with its updates scaled to AdamW's size so that the two can share a learning rate.

    `dimension_numbers` is Optax's `muon_weight_dimension_numbers`, which says which weights are
    matrices, and along which axes. By default they are the weights that have two axes.
    """
    return optax.contrib.muon(
        rate,
        ns_steps=_NEWTON_SCHULZ_STEPS,
        weight_decay=weight_decay,
        consistent_rms=_UPDATE_SIZE,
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
        by_label = {True: _stacked_muon(rate, config.weight_decay), False: optimizer}
        optimizer = optax.partition(by_label, _is_transformer_matrix)
    if config.max_gradient_norm:
        optimizer = optax.chain(optax.clip_by_global_norm(config.max_gradient_norm), optimizer)
    return config.parts.optimizer(config, optimizer)


def _stacked_muon(rate: optax.Schedule, weight_decay: float) -> optax.GradientTransformation:
    """`muon` for matrices alone, with the same state and result in half the time.

    Matrices of one shape are orthogonalised together.
    """
    axes = functools.partial(jax.tree.map, lambda _: optax.contrib.MuonDimensionNumbers())
    of_matrices = optax.chain(
        # With no steps of its own, this leaves each momentum at a norm of 1.
        optax.contrib.scale_by_muon(ns_steps=0, weight_dimension_numbers=axes),
        optax.stateless(lambda momenta, _: _orthogonalised(momenta)),
        optax.add_decayed_weights(weight_decay),
        optax.scale_by_learning_rate(rate),
    )
    # No weight goes to Adam. It is here so that the state has the layout that stored runs hold.
    by_label = {"muon": of_matrices, "adam": optax.adamw(rate)}
    return optax.partition(by_label, functools.partial(jax.tree.map, lambda _: "muon"))


def _orthogonalised(momenta: Any) -> Any:
    matrices, tree = jax.tree.flatten(momenta)
    by_shape = collections.defaultdict(list)
    for i, matrix in enumerate(matrices):
        by_shape[matrix.shape].append(i)
    for shape, indices in by_shape.items():
        stack = _newton_schulz(jnp.stack([matrices[i] for i in indices]))
        for i, matrix in zip(indices, stack, strict=True):
            matrices[i] = _UPDATE_SIZE * max(shape) ** 0.5 * matrix
    return jax.tree.unflatten(tree, matrices)


def _newton_schulz(x: jax.Array) -> jax.Array:
    """X <- (a + b XX' + c (XX')^2) X brings the singular values of x [G, I, J] near to 1."""
    if x.shape[1] > x.shape[2]:
        return _newton_schulz(x.mT).mT
    a, b, c = _NEWTON_SCHULZ
    for _ in range(_NEWTON_SCHULZ_STEPS):
        gram = x @ x.mT
        x = a * x + (b * gram + c * gram @ gram) @ x
    return x


def _is_matrix(params: Any) -> Any:
    return jax.tree.map(lambda leaf: leaf.ndim > 1, params)


def _is_transformer_matrix(params: Any) -> Any:
    return jax.tree.map_with_path(
        lambda path, leaf: leaf.ndim == 2 and "transformer" in jax.tree_util.keystr(path), params
    )
