"""The speed of the loader and of CC-Net's update, on real episodes."""

from __future__ import annotations

import functools
import itertools
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from uijax import api
from uijax.agents.ccnet import acting, agent, speedups
from uijax.agents.ccnet.config import PRESETS, Config
from uijax.agents.common import learning
from uijax.benchmark import flops
from uijax.data import loading
from uijax.networks import Params
from uijax.training import mesh

_TIMED_PRESETS = ("default", "paper")  # Both clone and learn by V-MPO in one update.
_EPISODES = 25  # Of each task.
_LOADER_BATCH = 256  # Steps.
_BATCHES = 32  # The work on a batch depends on how much of it is padding, so many are timed.
CPU_BATCH = {"batch_size": 2, "unroll_length": 4, "remat": False}  # For the paper preset.


def measure(tasks: Sequence[str], seconds: float) -> dict[str, Any]:
    """Times the loader, and the joint update of two presets beside the best matrix product."""
    result: dict[str, Any] = {"device": jax.devices()[0].device_kind, "presets": {}}
    with tempfile.TemporaryDirectory() as dataset:
        api.collect("oracle", dataset, ",".join(tasks), _EPISODES, pixels=True, action_set="ccnet")
        batches = iter(loading.load(dataset, _LOADER_BATCH))
        result["loader_steps_per_second"] = _LOADER_BATCH / _time(lambda: next(batches), seconds)
        for name in _TIMED_PRESETS:
            config = PRESETS[name]
            if name == "paper" and jax.default_backend() == "cpu":
                config = config.override(CPU_BATCH)
            num_batches = 1 if name == "paper" else _BATCHES
            result["presets"][name] = _time_update(config, Path(dataset), 5 * seconds, num_batches)
    return result


def _time_update(config: Config, dataset: Path, seconds: float, num_batches: int) -> dict[str, Any]:
    params = acting.initial_params(config)
    return time_update(config, params, _load_batches(config, params, dataset, num_batches), seconds)


def time_update(
    config: Config, params: Params, batches: Sequence[learning.Batch], seconds: float
) -> dict[str, Any]:
    """Times CC-Net's update on these batches, beside the best matrix product."""
    objective = agent.make_objective(config)
    # Under `jit`, the weights and the target weights are two copies, so both can be donated.
    initial_state = functools.partial(learning.initial_state, objective=objective)
    state = jax.jit(initial_state, out_shardings=mesh.replicated())(jax.device_get(params))
    flops_per_update = _mean_flops(config, state, batches)
    update = speedups.make_update(config, objective, donate=True)

    def update_on_every_batch() -> Any:
        nonlocal state
        for batch in batches:
            state, metrics = update(state, batch)
        return metrics

    peak_before = _peak(config.dtype)
    seconds_per_update = _time(update_on_every_batch, seconds) / len(batches)
    peak = max(peak_before, _peak(config.dtype))
    samples = 2 * config.batch_size * config.unroll_length  # Demonstrations and experience.
    return {
        "batch": [config.batch_size, config.unroll_length],
        "dtype": config.dtype,
        "parameters": sum(leaf.size for leaf in jax.tree.leaves(state.params)),
        "samples_per_second": samples / seconds_per_update,
        "gigaflops": flops_per_update / seconds_per_update / 1e9,
        "peak_gigaflops": peak / 1e9,
        "share_of_peak": flops_per_update / seconds_per_update / peak,
    }


def _load_batches(
    config: Config, params: Params, dataset: Path, count: int
) -> list[learning.Batch]:
    """Batches in which more demonstrations stand in for experience, as the work is the same."""
    featurizer = acting.make_featurizer(config)
    memory = acting.blank_memory(config, config.batch_size)
    evaluate = jax.jit(agent.make_objective(config).evaluate)

    def unrolls(steps: int) -> Iterator[dict[str, Any]]:
        stream = loading.load(
            dataset, steps, rows=config.batch_size, seed=steps, featurizer=featurizer
        )
        return (each | {"memory": memory} for each in itertools.islice(stream, count))

    batches = []
    length = config.unroll_length
    for demonstrations, experience in zip(unrolls(length), unrolls(length + 1), strict=True):
        experience["target_logits"] = jax.device_get(evaluate(params, experience).logits)
        experience["reward"] = np.roll(experience["is_first"], -1, axis=1).astype(np.float32)
        batches.append(learning.Batch(demonstrations, experience))
    return batches


def _mean_flops(config: Config, state: Any, batches: Sequence[learning.Batch]) -> float:
    """The useful work of an update, which leaves out what rematerialisation computes again."""
    config = config.override({"remat": False, "fused_attention": False})

    def make_counter(objective: learning.Objective) -> Callable[[Any, learning.Batch], float]:
        update = jax.jit(functools.partial(learning.update, objective=objective))
        return lambda state, batch: flops.count(update.trace(state, batch).jaxpr.jaxpr)

    count = speedups.with_deduplication(config, agent.make_objective(config), make_counter)
    return statistics.fmean(count(state, batch) for batch in batches)


def _peak(dtype: str) -> float:
    """The best rate of a square matrix product, in operations a second, times the devices."""
    on_cpu = jax.default_backend() == "cpu"
    sizes = (1024, 2048) if on_cpu else (4096, 8192)
    rates = []
    for size in sizes:
        matrix = jax.random.normal(jax.random.key(0), (size, size), dtype)
        product = functools.partial(jnp.matmul, matrix, matrix)
        rates += [2 * size**3 / _time(product, 0.3) for _ in range(3)]
    return max(rates) * (1 if on_cpu else jax.device_count())  # Simulated ones share the cores.


def _time(call: Callable[[], Any], seconds: float) -> float:
    """The mean seconds of a call, over at least `seconds` and after one call that is not timed."""
    jax.block_until_ready(call())
    began = time.perf_counter()
    calls = 0
    while True:
        jax.block_until_ready(call())
        calls += 1
        elapsed = time.perf_counter() - began
        if elapsed >= seconds:
            return elapsed / calls


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    lines = [
        f"Loader: {result['loader_steps_per_second']:,.0f} DOM-only steps a second.\n",
        f"CC-Net on {result['device']:14}batch     dtype  samples/s  GFLOP/s  of the peak",
    ]
    for name, row in result["presets"].items():
        batch = " x ".join(map(str, row["batch"]))
        lines.append(
            f"  {name:18}{batch:>9}{row['dtype']:>10}"
            f"{row['samples_per_second']:11,.1f}{row['gigaflops']:9,.0f}"
            f"  {row['share_of_peak']:.0%} of {row['peak_gigaflops']:,.0f}"
        )
    return "\n".join(lines)
