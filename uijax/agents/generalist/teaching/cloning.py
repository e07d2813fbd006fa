"""Clones a site's steps, and keeps the policy as it was on generated sites.

The loss is L = -E_site[log p + auxiliary] + E_rehearsed[KL(initial policy || policy)].

The first term is the generalist's usual cloning. The second is Learning without Forgetting (Li and
Hoiem, 2016). The weights also decay towards their initial values, as in L2-SP (Li et al., 2018) but
decoupled from the gradient. Without rehearsed steps there is neither the KL nor the decay.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Sequence
from typing import Any

import chex
import jax
import numpy as np
import optax

from uijax.agents.common import dagger, learning
from uijax.agents.common.learning import Metrics
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.generalist import acting, examples, losses
from uijax.agents.generalist.config import Config
from uijax.agents.generalist.features import Arrays
from uijax.networks import Params
from uijax.networks.generalist import Generalist
from uijax.training import compiling, mesh
from uijax.training.state import TrainState

_CAPACITY = 20_000  # Steps, of the site and again of generated sites.
_BATCH_SIZE = 8
_L2_SP_RATE = 0.002  # Each update takes the weights this share of the way to their initial values.
_OPTIMIZER = {"learning_rate": 6e-4, "warmup_updates": 20, "decay_end": 0, "weight_decay": 0.0}


def rehearsal_gradients(
    weights: tuple[Params, Params], batch: examples.Batch, *, network: Generalist
) -> tuple[Params, Metrics]:
    """The gradient of the KL to the initial policy, given the present and the initial weights."""
    params, initial_params = weights

    def loss(params: Params) -> jax.Array:
        kl = losses.kl_divergence(network, params, initial_params, batch)
        chex.assert_shape(kl, (len(batch["kind"]),))
        return kl.mean()

    kl, gradients = jax.value_and_grad(loss)(params)
    return gradients, {"loss/kl_to_initial": kl}


def update(
    state: TrainState[Params],
    gradients: Sequence[Params],
    initial_params: Params,
    l2_sp_rate: float,
    rate_share: float,
    *,
    objective: learning.Objective,
) -> tuple[TrainState[Params], Metrics]:
    """One step of the optimiser on the sum of the losses' gradients, and then the L2-SP decay.

    The weights move only `rate_share` of that way, which scales the learning rate and the decay
    alike. The gradients arrive ready, as each loss has a batch of its own and is compiled for each
    shape of that.
    """
    total = jax.tree.map(lambda *terms: sum(terms), *gradients)
    stepped = learning.apply_gradients(state, (total, None), objective=objective)
    decayed = optax.incremental_update(initial_params, stepped.params, l2_sp_rate)
    params = optax.incremental_update(decayed, state.params, rate_share)
    return stepped._replace(params=params), {"gradient_norm": optax.tree.norm(total)}


class Cloner:
    """Keeps the examples and the weights, and draws the batches for the functions above.

    The site's steps are drawn by how badly they are known, and generated sites' steps evenly.

    Attributes:
        updates: How many it has made.
    """

    def __init__(self, config: Config, params: Params, seed: int) -> None:
        network = acting.make_network(config)
        objective = learning.Objective(
            evaluate=functools.partial(losses.evaluate, network),
            config=config.override(_OPTIMIZER),
            per_example=("probability",),
        )
        self._batch_size = math.lcm(_BATCH_SIZE, jax.device_count())
        self._cloning_gradients = mesh.shard_update(
            functools.partial(learning.gradients, objective=objective), self._batch_size
        )
        self._rehearsal_gradients = mesh.shard_update(
            functools.partial(rehearsal_gradients, network=network), self._batch_size
        )
        self._update = jax.jit(
            functools.partial(update, objective=objective), compiler_options=compiling.options()
        )
        self._state = jax.device_put(learning.initial_state(params, objective), mesh.replicated())
        self._initial_params = self._state.params
        self._site_steps = PrioritizedReplay[Arrays](_CAPACITY)
        self._rehearsed_steps = PrioritizedReplay[Arrays](_CAPACITY)
        self._rng = np.random.default_rng(seed % 2**32)
        self._word_dropout = config.word_dropout
        self.updates = 0

    def __len__(self) -> int:
        """How many of the site's steps it has."""
        return len(self._site_steps)

    @property
    def params(self) -> Params:
        """The present weights."""
        return self._state.params

    def add(self, steps: Iterable[Arrays], rehearsed: bool = False) -> None:
        """Keeps examples of the site, or if `rehearsed` of generated sites."""
        buffer = self._rehearsed_steps if rehearsed else self._site_steps
        for step in steps:
            buffer.add(step, examples.sizes_of(step).tokens, 1)

    def update(self, rate_share: float, other_gradients: Iterable[Params] = ()) -> Metrics:
        """One step at this share of the learning rate, with the gradients of any other losses."""
        gradients = list(other_gradients)
        metrics: Metrics = {}
        l2_sp_rate = 0.0
        if len(self._site_steps):
            slots, batch = self._draw(self._site_steps)
            (of_params, _), metrics = self._cloning_gradients(
                (self.params, None), learning.Batch(demonstrations=batch)
            )
            gradients.append(of_params)
            probabilities = metrics.pop("per_example/probability")
            self._site_steps.set_priorities(slots, dagger.priority(probabilities))
        if len(self._rehearsed_steps):
            _, batch = self._draw(self._rehearsed_steps)
            of_params, kl = self._rehearsal_gradients((self.params, self._initial_params), batch)
            gradients.append(of_params)
            metrics |= kl
            l2_sp_rate = _L2_SP_RATE
        self._state, of_step = self._update(
            self._state, gradients, self._initial_params, l2_sp_rate, rate_share
        )
        self.updates += 1
        return metrics | of_step

    def _draw(self, buffer: PrioritizedReplay[Arrays]) -> tuple[Any, Arrays]:
        """The slots of one batch, and the batch."""
        ((slots, steps),) = buffer.sample(self._rng, self._batch_size, 1)
        return slots, examples.augmented_batch(steps, self._word_dropout, self._rng)
