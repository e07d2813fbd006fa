"""DigiRL as pure functions: the critics' loss, the two filters, and the actor's loss.

R is an episode's outcome, 1 or 0. Nothing here knows what a network is.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import chex
import jax
import jax.numpy as jnp
import numpy as np
import optax

from uijax.agents.digirl.config import Config
from uijax.training import parts
from uijax.training.state import TrainState

Batch = Mapping[str, Any]
Apply = Callable[[Any, Batch], jax.Array]  # From weights and a batch to an output for each row.

_CODE_THRESHOLD = 0.05
_MAX_WEIGHT = 20.0  # As in AWR (Peng et al., 2019).


State = TrainState  # Each network has its own.


def critic_loss(params: Any, batch: Batch, critic: Apply, kind: str) -> jax.Array:
    """L = -E[R log V + (1 - R) log(1 - V)], over the rows and the critic's heads [B, heads].

    A step critic's batch holds both s and s' of each step. There is no bootstrapping.
    """
    outputs, outcome = critic(params, batch), batch["outcome"][:, None]
    chex.assert_rank(outputs, 2)
    if kind == "squared_error":
        return jnp.square(outputs - outcome).mean()
    return optax.sigmoid_binary_cross_entropy(outputs, outcome).mean()


def value(params: Any, batch: Batch, critic: Apply, kind: str) -> jax.Array:
    """V [B]: the smallest of the heads' chances of success."""
    least = critic(params, batch).min(axis=-1)
    return least.clip(0, 1) if kind == "squared_error" else jax.nn.sigmoid(least)


def keep_episodes(outcomes: np.ndarray, values: np.ndarray, config: Config) -> np.ndarray:
    """The instruction filter: the top share by A = R - V_instr(c), with all ties at the cut."""
    advantages = outcomes - values.clip(1e-4, 1 - 1e-4)
    kept = advantages >= np.quantile(advantages, 1 - config.top_share)
    return kept & (outcomes > 0) if config.only_successes else kept


def step_advantages(outcome: float, values: np.ndarray, config: Config) -> np.ndarray:
    """A [T] of an episode's steps, from the values [T + 1] of its states.

    With δ = V(s') + r - V(s), and k steps left after this one:
        paper (Equation 4.3):  A = λ^k R + (1 - λ^k R) δ
        code:                  A = λ^k R + δ - 0.05
        monte_carlo:           A = R - V(s)
    """
    if config.step_filter == "monte_carlo":
        return outcome - values[:-1]
    left = np.arange(len(values) - 1)[::-1]
    delta, returned = np.diff(values) + outcome * (left == 0), outcome * config.decay**left
    if config.step_filter == "paper":
        return returned + (1 - returned) * delta
    return returned + delta - _CODE_THRESHOLD


def step_weights(advantages: np.ndarray, horizon: int, config: Config) -> np.ndarray:
    """1 where A > 1/H (paper) or A > 0 (otherwise) and else 0, or AWR's exp(A / β)."""
    if config.awr_temperature:
        return np.exp(np.minimum(advantages / config.awr_temperature, np.log(_MAX_WEIGHT)))
    return (advantages > (1 / horizon if config.step_filter == "paper" else 0)).astype(float)


def actor_loss(
    params: Any, batch: Batch, log_prob: Apply, config: Config | None = None
) -> jax.Array:
    """L = -E[w log π(a | s, c)]."""
    log_probs = log_prob(params, batch)
    chex.assert_equal_shape([log_probs, batch["weight"]])
    extra = parts.extra_loss(config, params, batch, log_probs) if config else {}
    return -jnp.mean(batch["weight"] * log_probs) + sum(extra.values())


def make_optimizer(rate: optax.ScalarOrSchedule, config: Config) -> optax.GradientTransformation:
    """Adam on the clipped mean gradient of `accumulate` batches."""
    adam = optax.chain(optax.clip_by_global_norm(config.max_gradient_norm), optax.adam(rate))
    adam = config.parts.optimizer(config, adam)
    if config.accumulate == 1:
        return adam
    return optax.MultiSteps(adam, config.accumulate).gradient_transformation()


def update(
    state: TrainState[Any], batch: Batch, *, loss: Apply, optimizer: optax.GradientTransformation
) -> tuple[TrainState[Any], jax.Array]:
    """One step on one batch, for the actor or for either critic. Also gives the loss."""
    found, gradients = jax.value_and_grad(loss)(state.params, batch)
    return state.apply_gradients(gradients, optimizer), found
