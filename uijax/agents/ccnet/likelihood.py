"""How likely CC-Net finds the demonstrated actions, as in the paper's Figure 7."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping
from typing import Any

import jax.numpy as jnp
import numpy as np

from uijax.agents.ccnet import acting
from uijax.agents.ccnet.config import Config
from uijax.agents.common.learning import Unrolls
from uijax.networks import Params
from uijax.networks.ccnet import CCNet
from uijax.training import hosts, mesh


class Likelihood:
    """The mean of log pi(a_t | s_t) over the first `likelihood_batches` of each stream.

    A stream gives this host's unrolls [rows, T, ...], and each row goes on in the next batch.
    Steps that the agent's actions cannot express are left out, and so is any auxiliary loss.
    """

    def __init__(self, config: Config, streams: Mapping[str, Iterable[Unrolls]]) -> None:
        self._config, self._streams = config, streams
        sums = functools.partial(_sums, acting.make_network(config))
        self._sums = mesh.shard_update(sums, config.batch_size)

    def __call__(self, params: Params) -> dict[str, float]:
        return {name: self._mean(params, stream) for name, stream in self._streams.items()}

    def _mean(self, params: Params, stream: Iterable[Unrolls]) -> float:
        total, steps, config = 0.0, 0, self._config
        memory = acting.blank_memory(config, config.batch_size)
        for _, unrolls in zip(range(config.likelihood_batches), stream, strict=False):
            batch = {**unrolls, "memory": hosts.part(np.asarray(memory))}
            log_prob, valid, memory = self._sums(params, batch)
            total, steps = total + float(log_prob), steps + int(valid)
        return total / max(steps, 1)


def _sums(network: CCNet, params: Params, unrolls: Unrolls) -> tuple[Any, Any, Any]:
    output, valid = acting.evaluate(network, params, unrolls), unrolls["valid"]
    return jnp.where(valid, output.log_prob, 0).sum(), valid.sum(), output.memory
