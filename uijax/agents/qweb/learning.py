"""DQN on QWeb's table of actions, as a pure update."""

from __future__ import annotations

from typing import Any, NamedTuple

import chex
import jax
import jax.numpy as jnp
import optax
import rlax

from uijax.agents.qweb import acting
from uijax.agents.qweb.config import Config
from uijax.features.qweb import Features
from uijax.networks.qweb import QWeb, legal_actions

Metrics = dict[str, jax.Array]


class Transition(NamedTuple):
    """One step, or with a leading axis B a batch."""

    s_tm1: Features
    row: Any  # The leaf acted on.
    column: Any  # 0 for a click, 1 + f for typing field f.
    r_t: Any
    discount_t: Any  # 0 at the end of an episode.
    s_t: Features


class State(NamedTuple):
    """All that an update changes."""

    params: Any
    target_params: Any
    opt_state: optax.OptState
    updates: jax.Array


def make_optimizer(config: Config) -> optax.GradientTransformation:
    """Adam on clipped gradients."""
    return optax.chain(
        optax.clip_by_global_norm(config.max_gradient_norm), optax.adam(config.learning_rate)
    )


def initial_state(config: Config) -> State:
    """Random weights, with a target equal to them."""
    params = acting.initial_params(config)
    return State(params, params, make_optimizer(config).init(params), jnp.zeros((), jnp.int32))


def loss(
    params: Any, target_params: Any, batch: Transition, network: QWeb, config: Config
) -> tuple[jax.Array, Metrics]:
    """L = mean (Q(s, a) - sg(r + discount max_a' Q_target(s', a')))².

    The maximum is over the whole table. The paper says only that it uses DQN. Among the metrics,
    `errors` [B] is for the replay's priorities. No importance weights undo their bias: a page
    answers the same action in the same way, so the fixed point stays where it is.
    """

    def table(weights: Any, pages: Features) -> jax.Array:
        q: Any = network.apply(weights, pages)
        return q.table().reshape(len(pages.element_mask), -1)

    q_tm1, q_t = table(params, batch.s_tm1), table(target_params, batch.s_t)
    a_tm1 = batch.row * (1 + batch.s_tm1.field_mask.shape[1]) + batch.column
    legal_t = legal_actions(batch.s_t).reshape(q_t.shape)
    selector = jnp.where(
        legal_t, table(params, batch.s_t) if config.double_q else q_t, acting.ILLEGAL
    )
    errors = jax.vmap(rlax.double_q_learning)(
        q_tm1, a_tm1, batch.r_t, batch.discount_t, q_t, selector
    )
    chex.assert_shape(errors, batch.r_t.shape)
    value = jnp.mean(jnp.square(errors))
    taken = jnp.take_along_axis(q_tm1, a_tm1[:, None], axis=1)
    return value, {"dqn/loss": value, "dqn/q_mean": taken.mean(), "errors": errors}


def update(state: State, batch: Transition, *, config: Config) -> tuple[State, Metrics]:
    """Takes one gradient step, and copies the weights to the target when it is due."""
    grads, metrics = jax.grad(loss, has_aux=True)(
        state.params, state.target_params, batch, acting.make_network(config), config
    )
    changes, opt_state = make_optimizer(config).update(grads, state.opt_state, state.params)
    params, updates = optax.apply_updates(state.params, changes), state.updates + 1
    target = optax.periodic_update(params, state.target_params, updates, config.target_period)
    metrics["dqn/gradient_norm"] = optax.tree.norm(grads)
    return State(params, target, opt_state, updates), metrics
