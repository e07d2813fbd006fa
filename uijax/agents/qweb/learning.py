"""DQN on QWeb's table of actions, as a pure update."""

from __future__ import annotations

from typing import Any, NamedTuple

import chex
import jax
import jax.numpy as jnp
import optax

from uijax.agents.qweb import acting
from uijax.agents.qweb.config import Config
from uijax.features.qweb import Features
from uijax.networks import Params
from uijax.networks.qweb import QWeb, legal_actions
from uijax.training import parts
from uijax.training.state import TrainState

Metrics = dict[str, jax.Array]


class Transition(NamedTuple):
    """One step, or with a leading axis B a batch."""

    s_tm1: Features
    row: Any  # The leaf acted on.
    column: Any  # 0 for a click, 1 + f for typing field f.
    r_t: Any
    discount_t: Any  # 0 at the end of an episode.
    s_t: Features


State = TrainState  # With `target_params`.


def make_optimizer(config: Config) -> optax.GradientTransformation:
    """Adam on clipped gradients."""
    clip = optax.clip_by_global_norm(config.max_gradient_norm)
    return config.parts.optimizer(config, optax.chain(clip, optax.adam(config.learning_rate)))


def initial_state(config: Config, params: Params | None = None) -> TrainState[Params]:
    """These weights, or else random ones, with a target equal to them."""
    params = acting.initial_params(config) if params is None else params
    return TrainState.create(params, make_optimizer(config), target_params=params)


def loss(
    params: Params, target_params: Params, batch: Transition, network: QWeb, config: Config
) -> tuple[jax.Array, Metrics]:
    """L = mean (Q(s, a) - sg(r + discount max_a' Q_target(s', a')))².

    The maximum is over the whole table. The paper says only that it uses DQN. Among the metrics,
    `errors` [B] is for the replay's priorities. No importance weights undo their bias: a page
    answers the same action in the same way, so the fixed point stays where it is.
    """
    import rlax  # It takes a second, which acting need not wait for.

    def table(q: Any) -> jax.Array:
        return q.table().reshape(len(batch.r_t), -1)

    output = network.apply(params, batch.s_tm1)
    q_tm1, q_t = table(output), table(network.apply(target_params, batch.s_t))
    a_tm1 = batch.row * (1 + batch.s_tm1.field_mask.shape[1]) + batch.column
    legal_t = legal_actions(batch.s_t).reshape(q_t.shape)
    chooser = table(network.apply(params, batch.s_t)) if config.double_q else q_t
    selector = jnp.where(legal_t, chooser, acting.ILLEGAL)
    errors = jax.vmap(rlax.double_q_learning)(
        q_tm1, a_tm1, batch.r_t, batch.discount_t, q_t, selector
    )
    chex.assert_shape(errors, batch.r_t.shape)
    value = jnp.mean(jnp.square(errors))
    taken = jnp.take_along_axis(q_tm1, a_tm1[:, None], axis=1)
    extra = parts.extra_loss(config, params, batch, output)
    metrics = {"dqn/loss": value, "dqn/q_mean": taken.mean(), "errors": errors, **extra}
    return value + sum(extra.values()), metrics


def update(
    state: TrainState[Params], batch: Transition, *, config: Config
) -> tuple[TrainState[Params], Metrics]:
    """Takes one gradient step, and copies the weights to the target when it is due."""
    grads, metrics = jax.grad(loss, has_aux=True)(
        state.params, state.target_params, batch, acting.make_network(config), config
    )
    state = state.apply_gradients(grads, make_optimizer(config))
    period = config.target_period
    target = optax.periodic_update(state.params, state.target_params, state.updates, period)
    metrics["dqn/gradient_norm"] = optax.tree.norm(grads)
    return state._replace(target_params=target), metrics
