"""Spares an update the work on padding and on repeated strings, which are most of a batch.

None changes the gradient of the cloning loss or of V-MPO's.

    Stages         With the setting `page_sizes`, the network runs in stages, on a few steps of like
                   size at a time. `staging.py` does that.
    Halves         Where it cannot, each half of a batch is cut to the fewest elements that fit.
    Deduplication  Without `page_sizes`, each distinct string is embedded once, and the transformer
                   packs the real elements together. `networks.ccnet.speedups` does both.
"""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Callable
from typing import Any, TypeVar

import jax
import numpy as np

from uijax.agents.ccnet import acting, staging
from uijax.agents.ccnet.config import Config
from uijax.agents.common import learning
from uijax.agents.common.learning import Batch, Learned, Metrics, Objective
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
        return _update_by_page_sizes(config, objective)

    def compile_update(objective: Objective) -> Update:
        update = functools.partial(learning.update, objective=objective)
        return mesh.shard_update(update, config.batch_size, donate=donate)

    return with_deduplication(config, objective, compile_update)


def _can_regroup(config: Config) -> bool:
    """Whether steps may leave their rows, which they cannot if those are split over devices.

    Nor can a variant's, whose parts expect the usual arrays.
    """
    devices = mesh.replicated().mesh.size * hosts.count()
    return devices == 1 and config.parts == Parts() and config.dom


# Page sizes.


def _update_by_page_sizes(config: Config, objective: Objective) -> Update:
    """The optimiser is a program apart, as only the gradient depends on the size of the pages."""
    make_gradients = staging.StagedGradients if _can_regroup(config) else _GradientsByHalves
    gradients = make_gradients(config, objective)
    apply_gradients = jax.jit(
        functools.partial(learning.apply_gradients, objective=objective),
        compiler_options=compiling.options(),
    )

    def update(state: TrainState[Params], batch: Batch) -> tuple[TrainState[Params], Metrics]:
        grads, metrics = gradients((state.params, state.extra), batch)
        return apply_gradients(state, grads), metrics

    return update


class _GradientsByHalves:
    """Takes the gradients of demonstrations and of experience apart, each at its own page size.

    There is then a program for each size, and not for each pair of sizes. A variant's extra loss is
    taken of each half.
    """

    def __init__(self, config: Config, objective: Objective) -> None:
        self._config = config
        gradients = functools.partial(learning.gradients, objective=objective)
        self._gradients = mesh.shard_update(gradients, config.batch_size)

    def __call__(self, learned: Learned, batch: Batch) -> tuple[Learned, Metrics]:
        halves = []
        if batch.demonstrations:  # The sampler has already cut them.
            halves.append(Batch(demonstrations=batch.demonstrations))
        if batch.experience:
            size = page_size(batch.experience, self._config.padded_sizes)
            halves.append(Batch(experience=cut_elements(batch.experience, size, axis=2)))
        gradients = []
        metrics: Metrics = {}
        for half in halves:
            half_gradients, half_metrics = self._gradients(learned, half)
            gradients.append(half_gradients)
            metrics |= half_metrics
        return _add(*gradients), metrics


@jax.jit
def _add(*gradients: Learned) -> Learned:
    return jax.tree.map(lambda *leaves: sum(leaves), *gradients)


# Deduplication.


def with_deduplication(
    config: Config, objective: Objective, build: Callable[[Objective], Callable[[Any, Batch], T]]
) -> Callable[[Any, Batch], T]:
    """The function that `build` makes of an objective, on deduplicated batches where it can be."""
    plain = build(objective)
    if not _can_regroup(config):
        return plain

    network = acting.make_network(config).clone(deduplicated_strings=True, packed_elements=True)
    evaluate = functools.partial(acting.evaluate, network)
    fast = build(dataclasses.replace(objective, evaluate=evaluate))

    def call(state: Any, batch: Batch) -> T:
        deduplicated = deduplicate(batch)
        return plain(state, batch) if deduplicated is None else fast(state, deduplicated)

    return call


def deduplicate(batch: Batch) -> Batch | None:
    """The batch with its distinct strings listed, or None if either half is too full for that."""
    halves = {}
    for name, unrolls in batch._asdict().items():
        if unrolls is None:
            continue
        num_elements = has_words(unrolls["element_words"]).sum()
        if num_elements > element_capacity(unrolls):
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
