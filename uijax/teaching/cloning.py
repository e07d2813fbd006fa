"""Clones a site's steps beside steps of generated sites, so that those are not forgotten."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable

import jax
import numpy as np
import optax

from uijax.agents.common import learning
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.generalist import acting, agent
from uijax.agents.generalist.config import Config
from uijax.features.generalist import features
from uijax.networks import Params
from uijax.training import compiling, mesh
from uijax.training.state import TrainState

_CAPACITY, _BATCH = 20_000, 8
_EASY = 0.1  # The priority of a step that is fully learnt. One that is not at all has 1 more.
_OPTIMIZER = {"learning_rate": 6e-4, "warmup_updates": 20, "decay_end": 0, "weight_decay": 0.0}


class Cloner:
    """Each update has a batch of the site's steps, drawn by how badly they are known, and one of
    generated sites' steps, drawn evenly.

    Attributes:
        updates: How many it has made.
    """

    def __init__(self, config: Config, params: Params, seed: int) -> None:
        evaluate = functools.partial(acting.evaluate, acting.make_network(config))
        learner = learning.CloningAndVmpo(evaluate, config.override(_OPTIMIZER))
        self._size = math.lcm(_BATCH, jax.device_count())
        self._gradients = mesh.shard_update(learner.gradients, self._size)
        self._state = jax.device_put(learner.initial_state(params), mesh.replicated())

        def descend(
            state: TrainState[Params], gradients: list[Params], share: float
        ) -> TrainState[Params]:
            new = learner.descend(state, jax.tree.map(lambda *each: sum(each), *gradients))
            return new._replace(params=optax.incremental_update(new.params, state.params, share))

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

    def update(self, share: float) -> None:
        """One step of the optimiser, at this share of the learning rate."""
        gradients = []
        for replay in filter(len, (self._own, self._rehearsed)):
            ((slots, examples),) = replay.sample(self._rng, self._size, 1)
            batch = agent.batch_of(examples, self._dropout, self._rng)
            found, (_, cloned) = self._gradients((self.params, None), batch)
            gradients.append(found)
            if replay is self._own:
                replay.set_priorities(slots, _EASY + 1 - np.minimum(cloned.learnt, 1))
        self._state = self._descend(self._state, gradients, share)
        self.updates += 1
