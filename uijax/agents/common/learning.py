"""Cloning and V-MPO in one pure update, for any network that can score its own actions."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import optax

from uijax.agents.common import vmpo
from uijax.agents.common.config import OptimizerConfig
from uijax.networks import Params
from uijax.training import parts
from uijax.training.state import TrainState

Unrolls = Mapping[str, Any]
Metrics = dict[str, jax.Array]


class Batch(NamedTuple):
    """Unrolls of demonstrations, of the actors' experience, or both. Every array starts with B.

    Each holds the network's inputs, and `valid` [B, T], which is false for a step to ignore.
    Experience has T + 1 steps, the last only to bootstrap from, and what `vmpo.loss` reads.
    """

    demonstrations: Unrolls | None = None
    experience: Unrolls | None = None


@dataclasses.dataclass(frozen=True)
class CloningAndVmpo:
    """Minimises L = w_BC L_BC + w_RL (L_V + L_pi + L_eta + L_alpha).

    With V-MPO, the state's `target_params` are the weights that the actors use, and its `extra`
    holds the dual variables. Without it, both are None.

    Attributes:
        evaluate: Takes weights and unrolls. Its result has `log_prob` [B, T], and for V-MPO also
            `value` [B, T] and `logits`.
        config: The optimiser's settings.
        cloning_weight: w_BC.
        rl: V-MPO's settings, if there will be experience.
    """

    evaluate: Callable[[Params, Unrolls], Any]
    config: OptimizerConfig
    cloning_weight: float = 1.0
    rl: vmpo.Settings | None = None

    def initial_state(self, params: Params) -> TrainState[Params]:
        """The state before any update."""
        duals, target = (vmpo.initial_duals(self.rl), params) if self.rl else (None, None)
        both = TrainState.create((params, duals), self._optimizer())
        return TrainState(params, both.opt_state, both.updates, target, duals)

    def loss(self, learned: tuple[Any, Any], batch: Batch) -> tuple[jax.Array, tuple[Metrics, Any]]:
        """The loss of (weights, duals), its parts, and the network's result on demonstrations."""
        params, duals = learned
        total, metrics, cloned, played = jnp.zeros(()), {}, None, None
        if batch.demonstrations is not None:
            cloned, valid = (
                self.evaluate(params, batch.demonstrations),
                batch.demonstrations["valid"],
            )
            chosen = jnp.where(valid, cloned.log_prob, 0)
            metrics["loss/cloning"] = -chosen.sum() / jnp.maximum(valid.sum(), 1)
            total += self.cloning_weight * metrics["loss/cloning"]
        if batch.experience is not None:
            assert self.rl
            played = self.evaluate(params, batch.experience)
            loss, terms = vmpo.loss(played, batch.experience, duals, self.rl)
            total, metrics = total + self.rl.weight * loss, metrics | terms
        extra = parts.extra_loss(self.config, params, batch, Batch(cloned, played))
        return total + sum(extra.values()), (metrics | extra, cloned)

    def update(
        self, state: TrainState[Params], batch: Batch
    ) -> tuple[TrainState[Params], tuple[Metrics, Any]]:
        """One step of the optimiser. Also gives what `loss` does besides the loss."""
        gradients, results = self.gradients((state.params, state.extra), batch)
        return self.descend(state, gradients), results

    def gradients(self, learned: tuple[Any, Any], batch: Batch) -> tuple[Any, tuple[Metrics, Any]]:
        """The first half of `update`. Only this half depends on the batch's shape."""
        found: tuple[Any, Any] = jax.grad(self.loss, has_aux=True)(learned, batch)
        return found

    def descend(self, state: TrainState[Params], gradients: Any) -> TrainState[Params]:
        """The second half."""
        learned = state.params, state.extra
        steps, opt_state = self._optimizer().update(gradients, state.opt_state, learned)
        params, duals = optax.apply_updates(learned, steps)
        target, updates = state.target_params, state.updates + 1
        if self.rl:
            duals = vmpo.clip(duals)
            target = optax.periodic_update(params, target, updates, self.rl.target_period)
        return TrainState(params, opt_state, updates, target, duals)

    def _optimizer(self) -> optax.GradientTransformation:
        config = self.config

        def rate(update: jax.Array) -> jax.Array:
            rising = jnp.minimum((update + 1) / (config.warmup_updates + 1), 1)
            if not config.decay_end:
                return config.learning_rate * rising
            left = (config.decay_end - update) / (config.decay_end - config.decay_start)
            return config.learning_rate * rising * jnp.clip(left, 0.02, 1)

        def is_matrix(params: Any) -> Any:
            return jax.tree.map(lambda leaf: leaf.ndim > 1, params)

        network = optax.adamw(rate, weight_decay=config.weight_decay, mask=is_matrix)
        if config.muon:
            muon = optax.contrib.muon(
                rate, ns_steps=4, weight_decay=config.weight_decay, consistent_rms=0.2
            )
            network = optax.partition({True: muon, False: network}, _is_transformer_matrix)
        if config.max_gradient_norm:
            network = optax.chain(optax.clip_by_global_norm(config.max_gradient_norm), network)
        network = config.parts.optimizer(config, network)
        duals = optax.adam(self.rl.dual_rate if self.rl else 0.0)
        return optax.partition({"network": network, "duals": duals}, ("network", "duals"))


def _is_transformer_matrix(params: Any) -> Any:
    return jax.tree.map_with_path(
        lambda path, leaf: leaf.ndim == 2 and "transformer" in jax.tree_util.keystr(path), params
    )
