"""The speed of the loader and of CC-Net's update, on real episodes."""

from __future__ import annotations

import functools
import itertools
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from uijax import api
from uijax.agents import registry
from uijax.agents.ccnet import acting, agent, condensing
from uijax.agents.common import learning
from uijax.benchmark import flops
from uijax.data import loading
from uijax.training import mesh

_PRESETS = ("default", "paper")  # Both clone and learn by V-MPO in one update.
_EPISODES = 25  # Of each task.
_BATCHES = 32  # The work on a batch depends on how much of it is padding.
_CPU_BATCH = {"batch_size": 2, "unroll_length": 4, "remat": False}  # For the paper preset.


def measure(tasks: Sequence[str], seconds: float) -> dict[str, Any]:
    """Times the loader, and the joint update of two presets beside the best matrix product."""
    result: dict[str, Any] = {"device": jax.devices()[0].device_kind, "presets": {}}
    with tempfile.TemporaryDirectory() as scratch:
        api.collect("oracle", scratch, ",".join(tasks), _EPISODES, pixels=True, action_set="ccnet")
        batches = iter(loading.load(scratch, 256))
        result["loader_steps_per_second"] = 256 / _time(lambda: next(batches), seconds)
        for name in _PRESETS:
            small = name == "paper" and jax.default_backend() == "cpu"
            config = registry.preset("ccnet", name).override(_CPU_BATCH if small else {})
            count = 1 if name == "paper" else _BATCHES
            result["presets"][name] = _time_update(config, Path(scratch), 5 * seconds, count)
    return result


def _time_update(config: Any, dataset: Path, seconds: float, count: int) -> dict[str, Any]:
    rows, length, objective = config.batch_size, config.unroll_length, agent.make_objective(config)
    featurizer = acting.make_featurizer(config)
    state = jax.jit(
        lambda: learning.initial_state(acting.initial_params(config), objective),
        out_shardings=mesh.replicated(),
    )()
    streams = (
        loading.load(dataset, steps, rows=rows, seed=steps, featurizer=featurizer)
        for steps in (length, length + 1)
    )
    evaluate, memory = jax.jit(objective.evaluate), {"memory": acting.blank_memory(config, rows)}
    batches = []
    for shown, drawn in itertools.islice(zip(*streams, strict=False), count):
        # The demonstrations stand in for experience: the work is the same.
        played = drawn | memory
        played["target_logits"] = jax.device_get(evaluate(state.params, played).logits)
        played["reward"] = np.roll(played["is_first"], -1, axis=1).astype(np.float32)
        batches.append(learning.Batch(shown | memory, played))
    update = mesh.shard_update(functools.partial(learning.update, objective=objective), rows, True)

    # What rematerialisation computes again is not useful work.
    plain = agent.make_objective(config.override({"remat": False, "fused_attention": False}))
    traced = jax.jit(functools.partial(learning.update, objective=plain)).trace
    work = np.mean(
        [flops.count(traced(state, condensing.condensed(config, b)).jaxpr.jaxpr) for b in batches]
    )

    def play_all() -> Any:
        nonlocal state
        for batch in batches:
            state, metrics = update(state, condensing.condensed(config, batch))
        return metrics

    before = _peak(config.dtype)
    each = _time(play_all, seconds) / count
    peak = max(before, _peak(config.dtype))
    return {
        "batch": [rows, length],
        "dtype": config.dtype,
        "parameters": sum(leaf.size for leaf in jax.tree.leaves(state.params)),
        "samples_per_second": 2 * rows * length / each,
        "gigaflops": work / each / 1e9,
        "peak_gigaflops": peak / 1e9,
        "share_of_peak": work / each / peak,
    }


def _peak(dtype: str) -> float:
    """The best rate of a square matrix product, in operations a second, times the devices."""
    rates = []
    for size in (1024, 2048) if jax.default_backend() == "cpu" else (4096, 8192):
        matrix = jax.random.normal(jax.random.key(0), (size, size), dtype)
        product = functools.partial(jnp.matmul, matrix, matrix)
        rates += [2 * size**3 / _time(product, 0.3) for _ in range(3)]
    return max(rates) * jax.device_count()


def _time(call: Callable[[], Any], seconds: float) -> float:
    """Mean seconds a call, after one that is not timed."""
    jax.block_until_ready(call())
    began = time.perf_counter()
    for calls in itertools.count(1):
        jax.block_until_ready(call())
        if (elapsed := time.perf_counter() - began) >= seconds:
            return elapsed / calls
    raise AssertionError


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    lines = [
        f"Loader: {result['loader_steps_per_second']:,.0f} DOM-only steps a second.\n",
        f"CC-Net on {result['device']:14}batch     dtype  samples/s  GFLOP/s  of the peak",
    ]
    for name, row in result["presets"].items():
        lines.append(
            f"  {name:18}{'{} x {}'.format(*row['batch']):>9}{row['dtype']:>10}"
            f"{row['samples_per_second']:11,.1f}{row['gigaflops']:9,.0f}"
            f"  {row['share_of_peak']:.0%} of {row['peak_gigaflops']:,.0f}"
        )
    return "\n".join(lines)
