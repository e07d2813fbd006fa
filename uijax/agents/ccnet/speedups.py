"""Spares an update the work on padding and on repeated strings, which are most of a batch.

Neither speed-up changes the gradient of the cloning loss or of V-MPO's.

    Page sizes     With the setting `page_sizes`, a batch is cut to the fewest elements that fit.
    Deduplication  Each distinct string is embedded once. Without `page_sizes`, the transformer also
                   packs the real elements together. `networks.ccnet.speedups` does both.
"""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import jax
import numpy as np

from uijax.agents.ccnet import acting
from uijax.agents.ccnet.config import Config
from uijax.agents.common import learning
from uijax.agents.common.learning import Batch, Metrics, Objective
from uijax.features.ccnet import cut_elements, page_size
from uijax.networks import Params
from uijax.networks.ccnet.paper import has_words
from uijax.networks.ccnet.speedups import element_capacity
from uijax.training import compiling, hosts, mesh
from uijax.training.parts import Parts
from uijax.training.state import TrainState

T = TypeVar("T")
Update = Callable[[TrainState[Params], Batch], tuple[TrainState[Params], Metrics]]

# The share of a batch's strings that may be distinct. It is fixed, so that deduplication adds only
# one program to compile.
_DISTINCT_SHARE = 1 / 3


def make_update(config: Config, objective: Objective, *, donate: bool = False) -> Update:
    """`learning.update`, compiled, with every speed-up that applies.

    With `donate` it may reuse the state's memory, so the old state must not be touched again.
    """
    if config.page_sizes:
        return _UpdateByHalves(config, objective)

    def compile_update(objective: Objective) -> Update:
        update = functools.partial(learning.update, objective=objective)
        return mesh.shard_update(update, config.batch_size, donate=donate)

    return with_deduplication(config, objective, compile_update)


# Page sizes.


class _UpdateByHalves:
    """Takes the gradients of demonstrations and of experience apart, each at its own page size.

    There is then a program for each size, and not for each pair of sizes. A variant's extra loss is
    taken of each half.
    """

    def __init__(self, config: Config, objective: Objective) -> None:
        def compile_gradients(objective: Objective) -> Any:
            gradients = functools.partial(learning.gradients, objective=objective)
            return mesh.shard_update(gradients, config.batch_size)

        self._config = config
        self._gradients = with_deduplication(config, objective, compile_gradients)
        self._apply_sum = jax.jit(
            functools.partial(_apply_sum, objective=objective), compiler_options=compiling.options()
        )

    def __call__(
        self, state: TrainState[Params], batch: Batch
    ) -> tuple[TrainState[Params], Metrics]:
        halves = []
        if batch.demonstrations:  # The sampler has already cut them.
            halves.append(Batch(demonstrations=batch.demonstrations))
        if batch.experience:
            size = page_size(batch.experience, self._config.padded_sizes)
            halves.append(Batch(experience=cut_elements(batch.experience, size, axis=2)))
        gradients = []
        metrics: Metrics = {}
        for half in halves:
            half_gradients, half_metrics = self._gradients((state.params, state.extra), half)
            gradients.append(half_gradients)
            metrics |= half_metrics
        return self._apply_sum(state, gradients), metrics


def _apply_sum(
    state: TrainState[Params], gradients: Sequence[learning.Learned], *, objective: Objective
) -> TrainState[Params]:
    total = jax.tree.map(lambda *leaves: sum(leaves), *gradients)
    return learning.apply_gradients(state, total, objective=objective)


# Deduplication.


def with_deduplication(
    config: Config, objective: Objective, build: Callable[[Objective], Callable[[Any, Batch], T]]
) -> Callable[[Any, Batch], T]:
    """The function that `build` makes of an objective, on deduplicated batches where it can be.

    Deduplication spans the rows, so a batch that is split over devices cannot have it. Nor can a
    variant, whose parts expect the usual arrays.
    """
    plain = build(objective)
    devices = mesh.replicated().mesh.size * hosts.count()
    if devices > 1 or config.parts != Parts() or not config.dom:
        return plain

    network = acting.make_network(config).clone(
        deduplicated_strings=True, packed_elements=not config.page_sizes
    )
    evaluate = functools.partial(acting.evaluate, network)
    fast = build(dataclasses.replace(objective, evaluate=evaluate))

    def call(state: Any, batch: Batch) -> T:
        deduplicated = deduplicate(config, batch)
        return plain(state, batch) if deduplicated is None else fast(state, deduplicated)

    return call


def deduplicate(config: Config, batch: Batch) -> Batch | None:
    """The batch with its distinct strings listed, or None if either half is too full for that."""
    halves = {}
    for name, unrolls in batch._asdict().items():
        if unrolls is None:
            continue
        num_elements = has_words(unrolls["element_words"]).sum()
        if not config.page_sizes and num_elements > element_capacity(unrolls):
            return None
        strings = _distinct_strings(unrolls["element_words"], unrolls["fields"])
        if strings is None:
            return None
        halves[name] = {**unrolls, **strings}
    return Batch(**halves)


def _distinct_strings(elements: np.ndarray, fields: np.ndarray) -> dict[str, np.ndarray] | None:
    """The inputs that `CCNet.deduplicated_strings` needs, or None if too many are distinct."""
    words = elements.shape[-1]
    strings = np.concatenate([elements.reshape(-1, words), fields.reshape(-1, words)])
    as_bytes = strings.view(f"V{words * strings.itemsize}").ravel()  # Far quicker than `axis=0`.
    _, first_of_each, index = np.unique(as_bytes, return_index=True, return_inverse=True)
    capacity = int(_DISTINCT_SHARE * len(strings))
    if len(first_of_each) > capacity:
        return None
    of_elements, of_fields = np.split(index, [elements.size // words])
    return {
        "distinct_strings": strings[np.resize(first_of_each, capacity)],  # Repeats fill the rest.
        "element_string_index": of_elements.reshape(elements.shape[:-1]),
        "field_string_index": of_fields.reshape(fields.shape[:-1]),
    }
