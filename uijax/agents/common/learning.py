"""Behavioural cloning and V-MPO in one pure update, for any network that scores its own actions."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import chex
import jax
import jax.numpy as jnp
import optax

from uijax.agents.common import optimizers, vmpo
from uijax.agents.common.config import OptimizerConfig
from uijax.networks import Params
from uijax.training import parts
from uijax.training.state import TrainState

Unrolls = Mapping[str, Any]
Metrics = dict[str, jax.Array]
Learned = tuple[Params, vmpo.Duals | None]  # All that has a gradient: weights and dual variables.


class Batch(NamedTuple):
    """Unrolls of demonstrations, of the actors' experience, or both. Every array starts with B.

    Each holds the network's inputs, and `valid` [B, T], which is false for a step to ignore.
    Experience has T + 1 steps, the last only to bootstrap from, and what `vmpo.loss` reads.
    A network without memory clones single steps, and its arrays have no T.
    """

    demonstrations: Unrolls | None = None
    experience: Unrolls | None = None


@dataclasses.dataclass(frozen=True)
class Objective:
    """What an agent minimises, and with which optimiser.

    Attributes:
        evaluate: Runs the network on unrolls, with the given weights. Its output has `log_prob`
            [B, T] of the unrolls' actions, and `auxiliary`, the weighted log-likelihood of any
            other labels that demonstrations have, or 0. V-MPO also reads `value` and `logits`.
        config: The optimiser's settings.
        cloning_weight: w_BC in `loss`.
        rl: V-MPO's settings, if there will be experience.
        per_example: The fields of the output on demonstrations that the trainer needs back. The
            metrics hold each as `per_example/NAME`.
    """

    evaluate: Callable[[Params, Unrolls], Any]
    config: OptimizerConfig
    cloning_weight: float = 1.0
    rl: vmpo.Settings | None = None
    per_example: tuple[str, ...] = ()


def loss(learned: Learned, batch: Batch, *, objective: Objective) -> tuple[jax.Array, Metrics]:
    """L = w_BC (L_BC + L_aux) + w_RL (L_V + L_pi + L_eta + L_alpha).

    L_BC is the mean of -log pi(a | s) over the valid demonstrated steps.
    """
    params, duals = learned
    total = jnp.zeros(())
    metrics: Metrics = {}
    on_demonstrations = None
    on_experience = None

    if batch.demonstrations is not None:
        valid = batch.demonstrations["valid"]
        on_demonstrations = objective.evaluate(params, batch.demonstrations)
        chex.assert_equal_shape([on_demonstrations.log_prob, valid])
        metrics["loss/cloning"] = -_mean_where(valid, on_demonstrations.log_prob)
        metrics["loss/auxiliary"] = -_mean_where(valid, on_demonstrations.auxiliary)
        total += objective.cloning_weight * (metrics["loss/cloning"] + metrics["loss/auxiliary"])
        for name in objective.per_example:
            metrics[f"per_example/{name}"] = getattr(on_demonstrations, name)

    if batch.experience is not None:
        assert objective.rl and duals
        on_experience = objective.evaluate(params, batch.experience)
        rl_loss, rl_metrics = vmpo.loss(on_experience, batch.experience, duals, objective.rl)
        total += objective.rl.weight * rl_loss
        metrics |= rl_metrics

    outputs = Batch(on_demonstrations, on_experience)
    extra = parts.extra_loss(objective.config, params, batch, outputs)
    return total + sum(extra.values()), metrics | extra


def initial_state(params: Params, objective: Objective) -> TrainState[Params]:
    """The state before any update.

    With V-MPO, its `target_params` are the weights that the actors use, and its `extra` holds the
    dual variables. Without V-MPO, both are None.
    """
    duals = vmpo.initial_duals(objective.rl) if objective.rl else None
    target_params = params if objective.rl else None
    state = TrainState.create((params, duals), _optimizer(objective))
    return TrainState(params, state.opt_state, state.updates, target_params, duals)


def update(
    state: TrainState[Params], batch: Batch, *, objective: Objective
) -> tuple[TrainState[Params], Metrics]:
    """Takes one step of the optimiser."""
    grads, metrics = gradients((state.params, state.extra), batch, objective=objective)
    return apply_gradients(state, grads, objective=objective), metrics


def gradients(learned: Learned, batch: Batch, *, objective: Objective) -> tuple[Learned, Metrics]:
    """The first half of `update`. Only this half must be compiled for each shape of batch."""
    grads, metrics = jax.grad(loss, has_aux=True)(learned, batch, objective=objective)
    return grads, metrics


def apply_gradients(
    state: TrainState[Params], grads: Learned, *, objective: Objective
) -> TrainState[Params]:
    """The second half of `update`. With V-MPO, it also refreshes the target weights when due."""
    learned = state.params, state.extra
    steps, opt_state = _optimizer(objective).update(grads, state.opt_state, learned)
    params, duals = optax.apply_updates(learned, steps)
    updates = state.updates + 1
    target_params = state.target_params
    if objective.rl:
        duals = vmpo.clip(duals)
        period = objective.rl.target_period
        target_params = optax.periodic_update(params, target_params, updates, period)
    return TrainState(params, opt_state, updates, target_params, duals)


def _optimizer(objective: Objective) -> optax.GradientTransformation:
    network = optimizers.for_network(objective.config)
    duals = optax.adam(objective.rl.dual_rate if objective.rl else 0.0)
    return optax.partition({"network": network, "duals": duals}, ("network", "duals"))


def _mean_where(valid: jax.Array, values: jax.Array) -> jax.Array:
    return jnp.where(valid, values, 0).sum() / jnp.maximum(valid.sum(), 1)
