"""DigiRL from the top: the critics' loss, the two filters, the actor's loss, and one round.

R is an episode's outcome, 1 or 0, and c is its instruction. Nothing here knows what a network is.
The settings choose between the paper's equations, those of its released code, and ablations.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

import chex
import jax
import jax.numpy as jnp
import numpy as np
import optax

from uijax.agents.digirl.config import Config
from uijax.training import parts
from uijax.training.state import TrainState

Arrays = dict[str, np.ndarray]  # Of one state or one action. The networks choose the names.
# B rows of those arrays. A critic's batch also has `outcome` [B], and the actor's has `weight` [B].
# Both have `seed` [B], from which the networks may draw augmentations.
Batch = Mapping[str, Any]
Apply = Callable[[Any, Batch], jax.Array]  # From weights and a batch to an output for each row.

_CODE_THRESHOLD = 0.05
_MAX_WEIGHT = 20.0  # As in AWR (Peng et al., 2019).


@dataclasses.dataclass
class Trajectory:
    """An episode of T steps.

    Attributes:
        states: The arrays of each state, which are T + 1 once the episode has ended.
        labels: The arrays of each action. They are empty if the actor has no such action.
        outcome: R, which is 1 or 0.
        horizon: H, the number of steps that it was allowed.
    """

    states: list[Arrays] = dataclasses.field(default_factory=list)
    labels: list[Arrays] = dataclasses.field(default_factory=list)
    outcome: float = 0.0
    horizon: int = 1


def critic_loss(params: Any, batch: Batch, critic: Apply, kind: str) -> jax.Array:
    """L = -E[R log V + (1 - R) log(1 - V)], over the rows and the critic's heads [B, heads].

    A step critic's batch holds both s and s' of each step. There is no bootstrapping.
    """
    outputs, outcome = critic(params, batch), batch["outcome"][:, None]
    chex.assert_shape(outputs, (len(outcome), None))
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
    steps_left = np.arange(len(values) - 1)[::-1]
    rewards = np.where(steps_left == 0, outcome, 0.0)
    delta = np.diff(values) + rewards
    returned = outcome * config.decay**steps_left
    if config.step_filter == "paper":
        return returned + (1 - returned) * delta
    return returned + delta - _CODE_THRESHOLD


def step_weights(advantages: np.ndarray, horizon: int, config: Config) -> np.ndarray:
    """1 where A > 1/H (paper) or A > 0 (otherwise) and else 0, or AWR's exp(A / β)."""
    if config.awr_temperature:
        return np.exp(np.minimum(advantages / config.awr_temperature, np.log(_MAX_WEIGHT)))
    threshold = 1 / horizon if config.step_filter == "paper" else 0
    return (advantages > threshold).astype(float)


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
) -> tuple[TrainState[Any], dict[str, jax.Array]]:
    """Takes one gradient step of the actor or of either critic. Its only metric is `loss`."""
    loss_value, gradients = jax.value_and_grad(loss)(state.params, batch)
    return state.apply_gradients(gradients, optimizer), {"loss": loss_value}


class Learner(Protocol):
    """The three networks with their optimisers. Each `train_` method gives its mean loss."""

    def instruction_values(self, episodes: Sequence[Trajectory]) -> np.ndarray:
        """V_instr(c) of each episode."""

    def step_values(self, episodes: Sequence[Trajectory]) -> list[np.ndarray]:
        """V_step(s, c) [T + 1] of each episode's states."""

    def train_instruction_critic(
        self, episodes: Sequence[Trajectory], updates: int, rng: np.random.Generator
    ) -> float:
        """Minimises `critic_loss` on the episodes' instructions."""

    def train_step_critic(
        self, episodes: Sequence[Trajectory], updates: int, rng: np.random.Generator
    ) -> float:
        """Minimises `critic_loss` on the episodes' states."""

    def train_actor(self, steps: Sequence[Arrays], updates: int, rng: np.random.Generator) -> float:
        """Minimises `actor_loss` on these rows of `weighted_steps`."""


def learn_round(
    learner: Learner,
    episodes: Sequence[Trajectory],
    config: Config,
    rng: np.random.Generator,
    *,
    offline: bool,
) -> tuple[int, dict[str, float]]:
    """Learns from all episodes so far: the offline stage, or one online round.

    Returns:
        The number of the actor's updates, and the metrics.
    """
    critic_updates = config.offline_critic_updates if offline else config.critic_updates
    actor_updates = config.offline_actor_updates if offline else config.actor_updates

    # 1. The instruction filter chooses episodes. Without it, the successes are kept.
    outcomes = np.array([episode.outcome for episode in episodes])
    if config.has_instruction_critic and not offline:
        is_kept = keep_episodes(outcomes, learner.instruction_values(episodes), config)
    else:
        is_kept = outcomes > 0
    kept = latest([episodes[i] for i in np.flatnonzero(is_kept).tolist()], config.buffer_steps)
    metrics = {"kept/episodes": float(is_kept.mean())}

    # 2. The critics learn from the episodes that were not kept too.
    if config.has_instruction_critic:
        loss = learner.train_instruction_critic(episodes, critic_updates, rng)
        metrics["loss/instruction_critic"] = loss
    if config.has_step_critic:
        recent = latest(episodes, config.buffer_steps)
        metrics["loss/step_critic"] = learner.train_step_critic(recent, critic_updates, rng)

    # 3. The step filter weights each step of the kept episodes, once for the whole round.
    weights = None
    if config.has_step_critic and kept:
        weights = [
            step_weights(step_advantages(episode.outcome, values, config), episode.horizon, config)
            for episode, values in zip(kept, learner.step_values(kept), strict=True)
        ]
    steps = weighted_steps(kept, weights)
    metrics["kept/steps"] = len(steps) / max(sum(len(episode.labels) for episode in kept), 1)

    # 4. The actor clones the steps that are left. There are none until an episode has succeeded.
    if not steps:
        return 0, metrics
    metrics["loss/actor"] = learner.train_actor(steps, actor_updates, rng)
    return actor_updates, metrics


def latest(episodes: Sequence[Trajectory], steps: int) -> Sequence[Trajectory]:
    """The replay buffer: the fewest last episodes that have this many steps, or else all."""
    totals = np.cumsum([len(episode.labels) for episode in reversed(episodes)])
    count = int(np.searchsorted(totals, steps)) + 1
    return episodes[-count:]


def weighted_steps(
    episodes: Sequence[Trajectory], weights: Sequence[np.ndarray] | None = None
) -> list[Arrays]:
    """The actor's rows: each step that has a label and a weight above 0. The default is 1."""
    if weights is None:
        weights = [np.ones(len(episode.labels)) for episode in episodes]
    return [
        state | label | {"weight": np.array(weight, np.float32)}
        for episode, own in zip(episodes, weights, strict=True)
        for state, label, weight in zip(episode.states, episode.labels, own, strict=False)
        if label and weight > 0
    ]
