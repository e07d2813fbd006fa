"""The papers' two ways to learn from on-policy episodes: DigiRL's filters, and V-MPO.

Both need V(s). The generalist has no value head, so each has a small critic of its own.
"""

from __future__ import annotations

import collections
import functools
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import chex
import jax
import jax.numpy as jnp
import numpy as np
import optax

from uijax.agents.common import vmpo
from uijax.agents.common.learning import Metrics
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.digirl import config as digirl
from uijax.agents.digirl import method
from uijax.agents.generalist import acting, examples, features, losses
from uijax.agents.generalist.config import Config
from uijax.agents.generalist.features import Arrays
from uijax.agents.generalist.nodes import PAGE_ROW
from uijax.features import padding
from uijax.networks import Params, generalist_inputs
from uijax.networks.generalist import Generalist, ValueNetwork
from uijax.networks.generalist_inputs import EMBEDDING_SCALE, FULL_MATCH
from uijax.training import mesh
from uijax.training.state import TrainState

_CRITIC_BATCH_SIZE = 32
_CRITIC_UPDATES = 10  # For each episode.
_RANKED_EPISODES = 64  # The instruction filter ranks this many of the latest episodes.
_VMPO_STEPS = 200  # V-MPO draws from this many of the latest steps.
_VMPO_BATCH_SIZE = 16
_TINY = 1e-20  # Keeps the logarithm of a probability finite.
_VMPO = vmpo.Settings(  # The bounds and the dual variables are those of CC-Net's default.
    weight=1.0,
    discount=0.9,
    epsilon_eta=0.8,
    epsilon_alpha=0.1,
    initial_eta=0.3,
    initial_alpha=0.5,
    dual_rate=1e-2,
    target_period=1,
    prior_weight=0.0,
    kl=lambda old, new: optax.losses.kl_divergence_with_log_targets(new, old),
)


class Critic:
    """V(s) from 0 to 1, learnt by DigiRL's cross-entropy on the returns of the latest steps."""

    def __init__(self, config: digirl.Config, seed: int) -> None:
        critic: dict[str, Any] = {"critic": _critic_logits, "kind": config.critic_loss}
        loss = functools.partial(method.critic_loss, **critic)
        optimizer = method.make_optimizer(config.critic_learning_rate, config)
        key = jax.random.key(seed % 2**32)
        params = jax.jit(ValueNetwork().init)(key, _summary(features.blank()))
        self._state = TrainState.create(params, optimizer)
        self._update = jax.jit(functools.partial(method.update, loss=loss, optimizer=optimizer))
        self._value = jax.jit(functools.partial(method.value, **critic))
        self._summaries = collections.deque[np.ndarray](maxlen=config.buffer_steps)
        self._returns = collections.deque[float](maxlen=config.buffer_steps)
        self._rng = np.random.default_rng(seed % 2**32)

    def values(self, steps: Sequence[Arrays]) -> np.ndarray:
        """V [T] of these steps. Each is computed alone, so that only one shape is compiled."""
        params = self._state.params
        return np.array([self._value(params, {"state": _summary(step)}) for step in steps])

    def learn(self, steps: Sequence[Arrays], returns: np.ndarray) -> None:
        """Takes an episode's steps with their returns [T], from 0 to 1, and makes some updates."""
        chex.assert_shape(returns, (len(steps),))
        self._summaries.extend(map(_summary, steps))
        self._returns.extend(returns.tolist())
        batches = self._rng.integers(len(self._returns), size=(_CRITIC_UPDATES, _CRITIC_BATCH_SIZE))
        for drawn in batches.tolist():
            batch = {
                "state": np.stack([self._summaries[i] for i in drawn]),
                "outcome": np.array([self._returns[i] for i in drawn], np.float32),
            }
            self._state, _ = self._update(self._state, batch)


def _critic_logits(params: Any, batch: Mapping[str, Any]) -> Any:
    return ValueNetwork().apply(params, batch["state"])


def _summary(step: Mapping[str, Any]) -> np.ndarray:
    """A step as one vector: the last actions, and means over its tokens and over its nodes."""
    is_node = generalist_inputs.node_mask(step)
    is_token = generalist_inputs.token_mask(step)
    best_matches = step["matches"][is_node].max(0, initial=0) / FULL_MATCH

    def mean(rows: np.ndarray) -> np.ndarray:
        return rows.astype(np.float32).sum(0) / max(len(rows), 1)

    parts = [
        step["context"],
        step["names"][PAGE_ROW] * EMBEDDING_SCALE,
        mean(step["token_features"][is_token]),
        mean(best_matches[is_token]),
        mean(step["words"][is_token] * EMBEDDING_SCALE),
        mean(step["node_features"][is_node]),
    ]
    return np.concatenate(parts, dtype=np.float32)


class Filters:
    """DigiRL's instruction filter and step filter, with the settings of its default preset.

    Departures: an episode is judged once, as it ends, and V of its first step stands for V_instr.
    """

    def __init__(self, seed: int) -> None:
        self._config = digirl.PRESETS["default"]
        self._critic = Critic(self._config, seed)
        self._outcomes = collections.deque[float](maxlen=_RANKED_EPISODES)
        self._first_steps = collections.deque[Arrays](maxlen=_RANKED_EPISODES)

    def kept(self, steps: Sequence[Arrays], succeeded: bool) -> np.ndarray:
        """Which of an episode's steps are to be cloned, as bool [T]. The critic learns from it."""
        outcome = float(succeeded)
        self._outcomes.append(outcome)
        self._first_steps.append(steps[0])
        first_values = self._critic.values(self._first_steps)
        is_kept = method.keep_episodes(np.array(self._outcomes), first_values, self._config)[-1]

        self._critic.learn(steps, np.full(len(steps), outcome))
        values = np.append(self._critic.values(steps), 0)  # The state after the end is worth 0.
        advantages = method.step_advantages(outcome, values, self._config)
        return np.logical_and(is_kept, method.step_weights(advantages, len(steps), self._config))


class VmpoBatch(examples.Batch):
    """Steps whose one label is the action that was taken."""

    advantage: jax.Array  # [B]


class VmpoState(NamedTuple):
    """What V-MPO's update reads."""

    params: Params
    target_params: Params  # The centre of the trust region.
    duals: TrainState[vmpo.Duals]


def vmpo_loss(
    params: Params,
    duals: vmpo.Duals,
    target_params: Params,
    batch: VmpoBatch,
    *,
    network: Generalist,
) -> tuple[jax.Array, Metrics]:
    """L_pi + L_eta + L_alpha of `vmpo.policy_loss`, with no auxiliary losses."""
    online = losses.evaluate(network, params, batch)
    target = losses.evaluate(network, target_params, batch)
    log_probs = jnp.log(online.probability + _TINY)
    kl = _VMPO.kl(target.move_log_probs, online.move_log_probs)
    chex.assert_equal_shape([log_probs, batch["advantage"], kl])
    # Each step is an unroll of length 1.
    loss, parts = vmpo.policy_loss(
        log_probs[:, None], batch["advantage"][:, None], kl[:, None], duals, _VMPO
    )
    return loss, {
        "loss/policy": parts.policy_loss.mean(),
        "vmpo/kl": kl.mean(),
        "vmpo/eta": duals.eta,
        "vmpo/alpha": duals.alpha,
    }


def vmpo_update(
    state: VmpoState,
    batch: VmpoBatch,
    *,
    network: Generalist,
    optimizer: optax.GradientTransformation,
) -> tuple[tuple[Params, TrainState[vmpo.Duals]], Metrics]:
    """Gives the weights' gradient, which `cloning.update` applies, and the duals after a step."""
    (of_params, of_duals), metrics = jax.grad(vmpo_loss, argnums=(0, 1), has_aux=True)(
        state.params, state.duals.params, state.target_params, batch, network=network
    )
    duals = state.duals.apply_gradients(of_duals, optimizer)
    return (of_params, duals._replace(params=vmpo.clip(duals.params))), metrics


class Vmpo:
    """V-MPO's gradient on the steps of the latest episodes, with A = discount^k R - V(s).

    Departures: the critic is a network of its own, and the trust region bounds the choice of node
    and kind of action, around the weights at the end of the latest episode.

    Attributes:
        metrics: Of the latest batch.
    """

    def __init__(self, config: Config, seed: int) -> None:
        optimizer = optax.adam(_VMPO.dual_rate)
        network = acting.make_network(config)
        self._batch_size = math.lcm(_VMPO_BATCH_SIZE, jax.device_count())
        self._update = mesh.shard_update(
            functools.partial(vmpo_update, network=network, optimizer=optimizer), self._batch_size
        )
        duals = TrainState.create(vmpo.initial_duals(_VMPO), optimizer)
        self._duals = jax.device_put(duals, mesh.replicated())
        self._target_params: Any = None
        self._critic = Critic(digirl.PRESETS["default"], seed)
        self._steps = PrioritizedReplay[Arrays](_VMPO_STEPS)
        self._rng = np.random.default_rng(seed % 2**32)
        self.metrics: Metrics = {}

    def add(self, steps: Sequence[Arrays], succeeded: bool, played_by: Params) -> None:
        """Takes an on-policy episode, and the weights that played it."""
        steps_left = np.arange(len(steps), dtype=np.float32)[::-1]
        returns = float(succeeded) * _VMPO.discount**steps_left
        advantages = returns - self._critic.values(steps)
        self._critic.learn(steps, returns)
        self._target_params = jax.device_put(played_by, mesh.replicated())
        for step, advantage in zip(steps, advantages, strict=True):
            tokens = examples.sizes_of(step).tokens
            self._steps.add(step | {"advantage": np.array(advantage)}, tokens, 1)

    def gradients(self, params: Params) -> list[Params]:
        """That of one batch, or none before the first episode. The dual variables take a step."""
        if not len(self._steps):
            return []
        ((_, steps),) = self._steps.sample(self._rng, self._batch_size, 1)
        state = VmpoState(params, self._target_params, self._duals)
        (of_params, self._duals), self.metrics = self._update(state, padding.stack(steps))
        return [of_params]
