"""Spares an update the work on padding and on repeated strings, which are most of a batch."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping
from typing import Any

import jax
import numpy as np

from uijax.agents.ccnet.config import Config
from uijax.agents.common import learning
from uijax.agents.common.learning import Batch, Unrolls
from uijax.training import compiling, hosts, mesh
from uijax.training.parts import Parts
from uijax.training.state import TrainState

_STRINGS = ("element_words", "fields")
# Shares of the padded size. They are fixed, so that there is only one more program to compile.
_ELEMENTS, _DISTINCT = 5 / 8, 1 / 3


def page_size(config: Config, steps: Mapping[str, Any]) -> int:
    """The least of the config's sizes that holds the elements of all these steps."""
    most = (steps["element_words"][..., 0] > 0).sum(-1).max()
    return next(size for size in config.sizes if size >= most)


def cut_to(size: int, steps: Mapping[str, Any], axis: int = 1) -> dict[str, Any]:
    """The arrays with only their first `size` elements, which lie along `axis`."""
    kept = (slice(None),) * axis + (slice(size),)
    return {k: v[kept] if k.startswith("element_") else v for k, v in steps.items()}


def make_update(config: Config, objective: learning.Objective) -> Callable[[Any, Batch], Any]:
    """The learner's update, compiled, and spared what work it can be."""
    if config.page_sizes:
        return _ByHalves(config, objective)
    update = mesh.shard_update(
        functools.partial(learning.update, objective=objective), config.batch_size
    )
    return lambda state, batch: update(state, condensed(config, batch))


class _ByHalves:
    """An update that takes the gradient of each half of a batch apart, at its own page size.

    There is then a program for each size, and not for each pair of sizes. A variant's extra loss is
    taken of each half.
    """

    def __init__(self, config: Config, objective: learning.Objective) -> None:
        self._config = config
        self._gradients = mesh.shard_update(
            functools.partial(learning.gradients, objective=objective), config.batch_size
        )
        self._descend = jax.jit(
            lambda state, each: learning.apply_gradients(
                state, jax.tree.map(lambda *g: sum(g), *each), objective=objective
            ),
            compiler_options=compiling.options(),
        )

    def __call__(self, state: TrainState[Any], batch: Batch) -> tuple[TrainState[Any], Any]:
        halves = [Batch(batch.demonstrations)] if batch.demonstrations else []
        if played := batch.experience:
            halves.append(Batch(None, cut_to(page_size(self._config, played), played, axis=2)))
        halves = [condensed(self._config, half) for half in halves]
        found = [self._gradients((state.params, state.extra), half) for half in halves]
        metrics = {name: value for _, own in found for name, value in own.items()}
        return self._descend(state, [each for each, _ in found]), metrics


def condensed(config: Config, batch: Batch) -> Batch:
    """The batch with hints for `CCNet`, if both its halves are sparse enough. Nothing is lost.

        strings           [U, words]   The distinct strings of the elements and the fields.
        element_words_at  [B, T, N]    Which of them each element has.
        fields_at         [B, T, F]    Likewise for each field.
        room              [P]          Its length is at least the number of real elements, or 0
                                       with `page_sizes`, which leave little padding.

    The hints span the rows, so a batch that is split over devices gets none. Nor does a variant,
    whose parts expect the usual arrays.
    """
    devices = mesh.replicated().mesh.size * hosts.count()
    if devices > 1 or config.parts != Parts() or not config.dom:
        return batch
    halves = [half and _hinted(half, not config.page_sizes) for half in batch]
    return Batch(*halves) if list(map(bool, halves)) == list(map(bool, batch)) else batch


def _hinted(unrolls: Unrolls, packed: bool) -> Unrolls | None:
    elements, fields = (np.asarray(unrolls[name]) for name in _STRINGS)
    words = elements.shape[-1]
    every = np.concatenate([elements.reshape(-1, words), fields.reshape(-1, words)])
    whole = every.view(f"V{words * every.itemsize}").ravel()
    _, firsts, places = np.unique(whole, return_index=True, return_inverse=True)
    real = elements[..., 0] > 0
    room, capacity = int(_ELEMENTS * real.size), int(_DISTINCT * len(every))
    if (packed and real.sum() > room) or len(firsts) > capacity:
        return None
    return {
        **unrolls,
        "strings": every[np.resize(firsts, capacity)],
        "element_words_at": places[: real.size].reshape(real.shape),
        "fields_at": places[real.size :].reshape(fields.shape[:-1]),
        "room": np.zeros(room * packed, bool),
    }
