"""Clones a site's steps, and keeps the policy as it was on generated sites."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable
from typing import Any

import jax
import numpy as np
import optax

from uijax.agents.common import dagger, learning
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.generalist import acting, agent, features
from uijax.agents.generalist.config import Config
from uijax.networks import Params
from uijax.training import compiling, mesh
from uijax.training.state import TrainState

_CAPACITY, _BATCH = 20_000, 8
_PULL = 0.002  # Each update takes the weights this share of the way back to their start.
_OPTIMIZER = {"learning_rate": 6e-4, "warmup_updates": 20, "decay_end": 0, "weight_decay": 0.0}


class Cloner:
    """Minimises L = -E_site[log p] + E_rehearsed[KL(start || policy)].

    The site's steps are drawn by how badly they are known, and generated sites' steps evenly.
    The second term is Learning without Forgetting (Li and Hoiem, 2016). The weights also decay
    towards the start, as in L2-SP (Li et al., 2018) but decoupled. Without rehearsed steps there
    is neither.

    Attributes:
        updates: How many it has made.
    """

    def __init__(self, config: Config, params: Params, seed: int) -> None:
        network = acting.make_network(config)
        evaluate = functools.partial(acting.evaluate, network)
        objective = learning.Objective(
            evaluate, config.override(_OPTIMIZER), per_example=("probability",)
        )
        self._size = math.lcm(_BATCH, jax.device_count())
        self._gradients = mesh.shard_update(
            functools.partial(learning.gradients, objective=objective), self._size
        )
        self._state = jax.device_put(learning.initial_state(params, objective), mesh.replicated())
        self._start = self._state.params

        def straying(both: tuple[Params, Params], batch: Any) -> Any:
            return jax.grad(lambda p: acting.divergence(network, p, both[1], batch).mean())(both[0])

        def descend(
            state: TrainState[Params], gradients: Any, start: Params, pull: float, share: float
        ) -> TrainState[Params]:
            total = jax.tree.map(lambda *each: sum(each), *gradients)
            new = learning.apply_gradients(state, (total, None), objective=objective)
            pulled = optax.incremental_update(start, new.params, pull)
            return new._replace(params=optax.incremental_update(pulled, state.params, share))

        self._straying = mesh.shard_update(straying, self._size)
        self._descend = jax.jit(descend, compiler_options=compiling.options())
        self._own, self._rehearsed = (PrioritizedReplay[features.Arrays](_CAPACITY) for _ in "ab")
        self._rng, self._dropout = np.random.default_rng(seed % 2**32), config.word_dropout
        self.updates = 0

    def __len__(self) -> int:
        return len(self._own)

    @property
    def params(self) -> Params:
        """The present weights."""
        return self._state.params

    def add(self, examples: Iterable[features.Arrays], rehearsed: bool = False) -> None:
        """Keeps steps of the site, or of generated sites."""
        for example in examples:
            (self._rehearsed if rehearsed else self._own).add(example, len(example["words"]), 1)

    def update(self, share: float, others: Iterable[Params] = ()) -> None:
        """One step at this share of the learning rate, with the gradients of any other losses."""
        gradients, pull = list(others), 0.0
        if len(self._own):
            slots, batch = self._batch(self._own)
            (found, _), metrics = self._gradients((self.params, None), batch)
            gradients.append(found)
            self._own.set_priorities(slots, dagger.priority(metrics["per_example/probability"]))
        if len(self._rehearsed):
            pull, steps = _PULL, self._batch(self._rehearsed)[1].demonstrations
            gradients.append(self._straying((self.params, self._start), steps))
        self._state = self._descend(self._state, gradients, self._start, pull, share)
        self.updates += 1

    def _batch(self, steps: PrioritizedReplay[features.Arrays]) -> tuple[Any, learning.Batch]:
        ((slots, examples),) = steps.sample(self._rng, self._size, 1)
        return slots, agent.batch_of(examples, self._dropout, self._rng)
