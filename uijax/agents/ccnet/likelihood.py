"""How likely CC-Net finds the demonstrated actions, as in the paper's Figure 7."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents.ccnet import acting, demonstrations
from uijax.agents.ccnet.config import Config
from uijax.agents.common.learning import Unrolls
from uijax.networks import Params
from uijax.networks.ccnet import CCNet
from uijax.training import hosts, mesh
from uijax.training.trainer import RunContext


class Likelihood:
    """The mean of log pi(a_t | s_t) over the first `likelihood_batches` of each stream.

    A stream gives this host's unrolls [rows, T, ...], and each row goes on in the next batch.
    Steps that the agent's actions cannot express are left out, and so is any auxiliary loss.
    """

    def __init__(self, config: Config, streams: Mapping[str, Iterable[Unrolls]]) -> None:
        self._config = config
        self._streams = streams
        sums = functools.partial(_sums, acting.make_network(config))
        self._sums = mesh.shard_update(sums, config.batch_size)

    @classmethod
    def of_run(cls, run: RunContext[Config]) -> Likelihood:
        """Measures the demonstrations that the run clones, and those that its dataset holds out."""
        streams = {
            "log_prob/training": demonstrations.unrolls(run, "train"),
            "log_prob/held_out": demonstrations.unrolls(run, "validation"),
        }
        return cls(run.config, streams)

    def __call__(self, params: Params) -> dict[str, float]:
        return {name: self._mean(params, stream) for name, stream in self._streams.items()}

    def _mean(self, params: Params, stream: Iterable[Unrolls]) -> float:
        log_prob = 0.0
        steps = 0
        memory = acting.blank_memory(self._config, self._config.batch_size)
        for unrolls in itertools.islice(stream, self._config.likelihood_batches):
            sums = self._sums(params, {**unrolls, "memory": hosts.part(memory)})
            log_prob += float(sums.log_prob)
            steps += int(sums.steps)
            memory = np.asarray(sums.memory)
        return log_prob / max(steps, 1)


class _Sums(NamedTuple):
    """Totals over a batch's valid steps, and the memory after it."""

    log_prob: jax.Array
    steps: jax.Array
    memory: jax.Array


def _sums(network: CCNet, params: Params, unrolls: Unrolls) -> _Sums:
    output = acting.evaluate(network, params, unrolls)
    valid = unrolls["valid"]
    return _Sums(jnp.where(valid, output.log_prob, 0).sum(), valid.sum(), output.memory)
