"""V-MPO (Song et al., 2020, Section 4) for a policy of several heads, on `rlax.vmpo_loss`."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

import chex
import jax
import jax.numpy as jnp

_SMALLEST_DUAL = 1e-8


@dataclasses.dataclass(frozen=True, kw_only=True)
class Settings:
    """V-MPO's hyperparameters.

    Attributes:
        weight: The weight of V-MPO's whole loss, beside any cloning loss.
        discount: The discount of later rewards.
        epsilon_eta: Bounds how far the weights psi may be from uniform, as a KL divergence. The
            temperature eta is learned so as to meet it.
        epsilon_alpha: Bounds KL(target policy || policy). The multiplier alpha is learned so as to
            meet it.
        initial_eta: The temperature at the start.
        initial_alpha: The multiplier at the start.
        dual_rate: Adam's learning rate for eta and alpha.
        target_period: The number of updates between copies of the weights to the target policy.
        prior_weight: The weight of KL(cloned policy || policy). With 0 there is no such penalty.
        kl: Gives KL(first || second) as [B, T], from the logits of two policies.
    """

    weight: float
    discount: float
    epsilon_eta: float
    epsilon_alpha: float
    initial_eta: float
    initial_alpha: float
    dual_rate: float
    target_period: int
    prior_weight: float
    kl: Callable[[Any, Any], jax.Array]


class PolicyOutput(Protocol):
    """What the loss reads of the online network's output."""

    @property
    def logits(self) -> Any:
        """Any pytree that `Settings.kl` takes."""

    @property
    def log_prob(self) -> jax.Array:
        """log pi(a | s) of the actions that were taken, as [B, T + 1]."""

    @property
    def value(self) -> jax.Array:
        """V(s), as [B, T + 1]."""


class Duals(NamedTuple):
    """The temperature, and the multiplier of the trust region."""

    eta: jax.Array
    alpha: jax.Array


def initial_duals(settings: Settings) -> Duals:
    """Eta and alpha before any update."""
    return Duals(jnp.float32(settings.initial_eta), jnp.float32(settings.initial_alpha))


def clip(duals: Duals) -> Duals:
    """Keeps the duals above rlax's own clip, below which they would never get a gradient again."""
    return Duals(*(jnp.maximum(dual, _SMALLEST_DUAL) for dual in duals))


def policy_loss(
    log_probs: jax.Array, advantages: jax.Array, kl: jax.Array, duals: Duals, settings: Settings
) -> tuple[jax.Array, Any]:
    """L_pi + L_eta + L_alpha, and rlax's parts. The arrays are [B, T], with no padding.

    With D' the half of the whole batch with the largest advantages A:

        psi     = softmax over D' of A / eta
        L_pi    = -sum over D' of sg(psi) log pi
        L_eta   = eta epsilon_eta + eta log(mean over D' of exp(A / eta))
        L_alpha = mean of alpha (epsilon_alpha - sg(KL)) + sg(alpha) KL
    """
    import rlax  # It takes a second, which acting and cloning need not wait for.

    chex.assert_equal_shape([log_probs, advantages, kl])
    per_step, parts = rlax.vmpo_loss(
        log_probs,
        jax.lax.stop_gradient(advantages),
        rlax.LagrangePenalty(duals.eta, float(settings.epsilon_eta)),
        [(kl, rlax.LagrangePenalty(duals.alpha, float(settings.epsilon_alpha)))],
    )
    return per_step.mean(), parts


def loss(
    output: PolicyOutput, unrolls: Mapping[str, Any], duals: Duals, settings: Settings
) -> tuple[jax.Array, dict[str, jax.Array]]:
    """L_V + L_pi + L_eta + L_alpha, and any penalty towards a cloned policy.

        G_t = r_t + discount (1 - done_t) G_{t+1},   G_T = V(s_T)
        L_V = mean of (V(s_t) - sg(G_t))^2 / 2

    Args:
        output: The online network's, over T + 1 steps. The last is only to bootstrap from.
        unrolls: `reward` and `is_first` [B, T + 1], the actors' `target_logits`, and with a
            `prior_weight` the cloned policy's `prior_logits`. Rows cross the ends of episodes.
        duals: Eta and alpha.
        settings: The discount and the bounds.
    """
    import rlax

    chex.assert_rank(output.value, 2)
    chex.assert_equal_shape([output.value, output.log_prob, unrolls["reward"], unrolls["is_first"]])

    rewards = unrolls["reward"][:, :-1]
    is_last = unrolls["is_first"][:, 1:].astype(jnp.float32)
    discounts = settings.discount * (1 - is_last)
    bootstrap = jax.lax.stop_gradient(output.value[:, -1])
    returns = jax.vmap(rlax.discounted_returns)(rewards, discounts, bootstrap)
    advantages = returns - output.value[:, :-1]
    value_loss = rlax.l2_loss(advantages).mean()

    kl = settings.kl(unrolls["target_logits"], output.logits)[:, :-1]
    policy_and_duals, parts = policy_loss(output.log_prob[:, :-1], advantages, kl, duals, settings)
    total = policy_and_duals + value_loss
    metrics = {
        "loss/policy": parts.policy_loss.mean(),
        "loss/value": value_loss,
        "vmpo/kl": kl.mean(),
        "vmpo/eta": duals.eta,
        "vmpo/alpha": duals.alpha,
    }
    if settings.prior_weight:
        metrics["loss/prior"] = settings.kl(unrolls["prior_logits"], output.logits)[:, :-1].mean()
        total += settings.prior_weight * metrics["loss/prior"]
    return total, metrics
