"""V-MPO (Song et al., 2020, Section 4) for a policy of several heads, on `rlax.vmpo_loss`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp

_SMALLEST_DUAL = 1e-8


class Settings(NamedTuple):
    """See the fields of the same names in `config.Config`."""

    weight: float
    discount: float
    epsilon_eta: float
    epsilon_alpha: float
    initial_eta: float
    initial_alpha: float
    dual_rate: float
    target_period: int
    prior_weight: float
    kl: Callable[[Any, Any], jax.Array]  # KL(first || second) of two sets of logits, as [B, T].


class Duals(NamedTuple):
    """The temperature, and the multiplier of the trust region."""

    eta: jax.Array
    alpha: jax.Array


def initial_duals(settings: Settings) -> Duals:
    """Their starting values."""
    return Duals(jnp.float32(settings.initial_eta), jnp.float32(settings.initial_alpha))


def clip(duals: Duals) -> Duals:
    """Keeps them above rlax's own clip, below which they would never get a gradient again."""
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

    per_step, parts = rlax.vmpo_loss(
        log_probs,
        jax.lax.stop_gradient(advantages),
        rlax.LagrangePenalty(duals.eta, float(settings.epsilon_eta)),
        [(kl, rlax.LagrangePenalty(duals.alpha, float(settings.epsilon_alpha)))],
    )
    return per_step.mean(), parts


def loss(
    played: Any, unrolls: Mapping[str, Any], duals: Duals, settings: Settings
) -> tuple[jax.Array, dict[str, jax.Array]]:
    """L_V + L_pi + L_eta + L_alpha, and any penalty towards a cloned policy.

        G_t = r_t + discount (1 - done_t) G_{t+1},   G_T = V(s_T)
        L_V = mean of (V(s_t) - sg(G_t))^2 / 2

    Args:
        played: The online network's `log_prob`, `value` and `logits` over T + 1 steps.
        unrolls: `reward` and `is_first` [B, T + 1], the actors' `target_logits`, and with a
            `prior_weight` the cloned policy's `prior_logits`. Rows cross the ends of episodes.
        duals: Eta and alpha.
        settings: The discount and the bounds.
    """
    import rlax

    discounts = settings.discount * (1 - unrolls["is_first"][:, 1:].astype(jnp.float32))
    bootstrap = jax.lax.stop_gradient(played.value[:, -1])
    returns = jax.vmap(rlax.discounted_returns)(unrolls["reward"][:, :-1], discounts, bootstrap)
    advantages = returns - played.value[:, :-1]
    kl = settings.kl(unrolls["target_logits"], played.logits)[:, :-1]
    policy, parts = policy_loss(played.log_prob[:, :-1], advantages, kl, duals, settings)
    value = rlax.l2_loss(advantages).mean()
    metrics = {"loss/policy": parts.policy_loss.mean(), "loss/value": value, "vmpo/kl": kl.mean()}
    metrics |= {"vmpo/eta": duals.eta, "vmpo/alpha": duals.alpha}
    if not settings.prior_weight:
        return policy + value, metrics
    metrics["loss/prior"] = settings.kl(unrolls["prior_logits"], played.logits)[:, :-1].mean()
    return policy + value + settings.prior_weight * metrics["loss/prior"], metrics
