"""The papers' two ways to learn from the policy's own trials: DigiRL's filters, and V-MPO."""

from __future__ import annotations

import collections
import functools
import math
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from uijax.agents.common import vmpo
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.digirl import config as digirl
from uijax.agents.digirl import method
from uijax.agents.generalist import acting
from uijax.agents.generalist.config import Config
from uijax.agents.generalist.features import Arrays
from uijax.agents.generalist.teaching.critic import Critic
from uijax.features import padding
from uijax.networks import Params
from uijax.training import mesh
from uijax.training.state import TrainState

_TRIALS = 64  # The latest so many are ranked by the instruction filter.
_LATEST, _BATCH = 200, 16  # Steps that V-MPO draws from, and draws.
_TINY = 1e-20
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


class Filters:
    """DigiRL's instruction filter and step filter, with the settings of its default preset.

    Departures: a trial is judged once, as it ends, and V of its first step stands for V_instr.
    """

    def __init__(self, seed: int) -> None:
        self._config = digirl.PRESETS["default"]
        self._critic = Critic(self._config, seed)
        self._trials = collections.deque[tuple[float, Arrays]](maxlen=_TRIALS)

    def kept(self, steps: Sequence[Arrays], won: bool) -> np.ndarray:
        """Which of a trial's steps are to be cloned, as bool [T]."""
        critic, config, outcome = self._critic, self._config, float(won)
        self._trials.append((outcome, steps[0]))
        outcomes, firsts = zip(*self._trials, strict=True)
        is_kept = method.keep_episodes(np.array(outcomes), critic.values(firsts), config)[-1]
        critic.learn(steps, np.full(len(steps), outcome))
        advantages = method.step_advantages(outcome, np.append(critic.values(steps), 0), config)
        return np.logical_and(is_kept, method.step_weights(advantages, len(steps), config))


class Vmpo:
    """V-MPO's gradient on the steps of the latest trials, with A = discount^k R - V(s).

    Departures: the critic is a network of its own, and the trust region bounds the choice of node
    and kind of action, around the weights at the end of the latest trial.
    """

    def __init__(self, config: Config, seed: int) -> None:
        self._critic = Critic(digirl.PRESETS["default"], seed)
        self._rng = np.random.default_rng(seed % 2**32)
        self._steps, self._target = PrioritizedReplay[Arrays](_LATEST), None
        evaluate = functools.partial(acting.evaluate, acting.make_network(config))
        optimizer = optax.adam(_VMPO.dual_rate)

        def loss(params: Params, duals: vmpo.Duals, target: Params, batch: Any) -> jax.Array:
            new, old = evaluate(params, batch), evaluate(target, batch)
            each = (
                jnp.log(new.probability + _TINY),
                batch["advantage"],
                _VMPO.kl(old.moves, new.moves),
            )
            log_probs, advantages, kl = (part[:, None] for part in each)
            return vmpo.policy_loss(log_probs, advantages, kl, duals, _VMPO)[0]

        def gradients(given: tuple[Any, TrainState[Any], Any], batch: Any) -> tuple[Any, Any]:
            params, state, target = given
            of_params, of_duals = jax.grad(loss, (0, 1))(params, state.params, target, batch)
            state = state.apply_gradients(of_duals, optimizer)
            return of_params, state._replace(params=vmpo.clip(state.params))

        self._size = math.lcm(_BATCH, jax.device_count())
        self._gradients = mesh.shard_update(gradients, self._size)
        duals = TrainState.create(vmpo.initial_duals(_VMPO), optimizer)
        self._duals = jax.device_put(duals, mesh.replicated())

    def add(self, steps: Sequence[Arrays], won: bool, played_by: Any) -> None:
        """Takes a trial, and the weights that played it."""
        returns = won * _VMPO.discount ** np.arange(len(steps), dtype=np.float32)[::-1]
        advantages = returns - self._critic.values(steps)
        self._critic.learn(steps, returns)
        self._target = jax.device_put(played_by, mesh.replicated())
        for step, advantage in zip(steps, advantages, strict=True):
            self._steps.add(step | {"advantage": np.array(advantage)}, len(step["words"]), 1)

    def gradients(self, params: Params) -> list[Params]:
        """Of one batch, or none before the first trial. The dual variables take their step."""
        if not len(self._steps):
            return []
        ((_, steps),) = self._steps.sample(self._rng, self._size, 1)
        given = params, self._duals, self._target
        found, self._duals = self._gradients(given, padding.stack(steps))
        return [found]
