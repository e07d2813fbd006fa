"""QWeb's training as pure functions: the reward, the two curricula, and DQN on a table of actions.

The table has a row for each leaf of the page. Column 0 clicks the leaf, and column 1 + f types
field f into it. Φ is the potential of `goals.Goal`.
"""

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
    row: chex.Numeric  # The leaf acted on.
    column: chex.Numeric  # 0 for a click, 1 + f for typing field f.
    r_t: chex.Numeric
    discount_t: chex.Numeric  # 0 at the end of an episode.
    s_t: Features


def final_reward(config: Config, *, success: bool) -> float:
    """What an episode's last step earns. Every step also costs `config.step_penalty`."""
    return 1.0 if success else -config.failure_penalty


def shaping_reward(config: Config, before: float, after: float, *, is_last: bool) -> float:
    """The added reward for a step from the potential Φ to the potential Φ'.

    printed:    discount (Φ' - Φ)
    invariant:  discount Φ' - Φ, with Φ' = 0 at the end (Ng et al., 1999)
    """
    if config.shaping == "printed":
        return config.discount * (after - before)
    if config.shaping == "invariant":
        return -before if is_last else config.discount * after - before
    return 0.0


def warm_start_probability(config: Config, steps: int) -> float:
    """p of Algorithm 1: the chance that the oracle acts on an element before the agent begins.

    It falls linearly to 0. The paper's exponential decay would never get there.
    """
    return config.warm_start * max(1 - steps / config.curriculum_steps, 0)


def sub_goal_size(config: Config, steps: int, elements: int) -> int:
    """K: how many of the task's `elements` a sub-goal asks for.

    It rises from 1 to all of them. After the curriculum it is larger, which means the whole task.
    """
    return 1 + elements * steps // config.curriculum_steps


def loss(
    params: Params, target_params: Params, batch: Transition, network: QWeb, config: Config
) -> tuple[jax.Array, Metrics]:
    """L = mean (Q(s, a) - sg(r + discount max_a' Q_target(s', a')))².

    The maximum is over the whole table. The paper says only that it uses DQN. Among the metrics,
    `per_example/td_error` [B] is for the replay's priorities. No importance weights undo their
    bias: a page answers the same action in the same way, so the fixed point stays where it is.
    """
    import rlax  # It takes a second, which acting need not wait for.

    size = len(batch.s_tm1.element_mask)
    chex.assert_shape([batch.row, batch.column, batch.r_t, batch.discount_t], (size,))
    examples = jnp.arange(size)

    output: Any = network.apply(params, batch.s_tm1)
    q_taken = output.table()[examples, batch.row, batch.column]

    target_output: Any = network.apply(target_params, batch.s_t)
    q_t = target_output.table().reshape(size, -1)
    legal_t = legal_actions(batch.s_t).reshape(q_t.shape)
    # By its index, because the masked maximum would be `ILLEGAL` on a page without leaves.
    best_t = jnp.where(legal_t, q_t, acting.ILLEGAL).argmax(axis=-1)

    errors = jax.vmap(rlax.td_learning)(q_taken, batch.r_t, batch.discount_t, q_t[examples, best_t])
    value = jnp.mean(jnp.square(errors))
    extra = parts.extra_loss(config, params, batch, output)
    metrics = {"dqn/loss": value, "dqn/q_mean": q_taken.mean(), "per_example/td_error": errors}
    return value + sum(extra.values()), metrics | extra


def make_optimizer(config: Config) -> optax.GradientTransformation:
    """Adam on clipped gradients."""
    clip = optax.clip_by_global_norm(config.max_gradient_norm)
    return config.parts.optimizer(config, optax.chain(clip, optax.adam(config.learning_rate)))


def initial_state(config: Config, params: Params | None = None) -> TrainState[Params]:
    """These weights, or else random ones, with a target equal to them."""
    params = acting.initial_params(config) if params is None else params
    return TrainState.create(params, make_optimizer(config), target_params=params)


def update(
    state: TrainState[Params],
    batch: Transition,
    *,
    network: QWeb,
    optimizer: optax.GradientTransformation,
    config: Config,
) -> tuple[TrainState[Params], Metrics]:
    """Takes one gradient step, and copies the weights to the target when it is due."""
    gradients, metrics = jax.grad(loss, has_aux=True)(
        state.params, state.target_params, batch, network, config
    )
    state = state.apply_gradients(gradients, optimizer)
    period = config.target_period
    target = optax.periodic_update(state.params, state.target_params, state.updates, period)
    metrics["dqn/gradient_norm"] = optax.tree.norm(gradients)
    return state._replace(target_params=target), metrics
