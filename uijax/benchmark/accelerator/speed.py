"""The share of the devices' peak that the update of CC-Net's `paper` preset reaches."""

from __future__ import annotations

import functools
import time
from collections.abc import Iterator
from typing import Any

import jax

from uijax.agents.ccnet import acting
from uijax.agents.ccnet.config import PRESETS, Config
from uijax.benchmark import learner
from uijax.benchmark.accelerator import cases, check, inputs

_SECONDS = 5.0
_CPU_SECONDS = 60.0  # About how long two cores take to compile and time the preset.
# The paper's 256 unrolls are for many devices. Each gets one unroll for this much of its memory.
_BYTES_FOR_UNROLL = 6 * 2**30


def measure(deadline: float) -> Iterator[dict[str, Any]]:
    """Times the preset as it is and with fused attention, as far as each can end by the deadline.

    Each result has a `verdict` and a `note` as a `check.Row` does. The deadline is a time of
    `time.monotonic`.
    """
    on_cpu = jax.default_backend() == "cpu"
    takes = _CPU_SECONDS if on_cpu else 0.0  # An accelerator's first timing is never left out.
    for fused in (False, True):
        result = {"fused_attention": fused, "verdict": "skipped"}
        began = time.monotonic()
        if fused and (reason := check.why_not(cases.FUSED)):
            yield result | {"note": reason}
        elif takes and began + takes > deadline:
            yield result | {"note": "There is no time left. Use --only=speed."}
        else:
            try:
                config = PRESETS["paper"].override(learner.CPU_BATCH if on_cpu else {})
                config = config.override({"batch_size": _unrolls(), "fused_attention": fused})
                figures = time_preset(config, _SECONDS)
                result |= {"verdict": "ok", "note": "", **figures}
            except Exception as error:  # It may be the fault of only one kernel of attention.
                result |= {"verdict": "ERROR", "note": check.describe(error)}
            takes = time.monotonic() - began
            yield result


def time_preset(config: Config, seconds: float) -> dict[str, Any]:
    """The figures of `learner.time_update`, on the stored unrolls repeated to fill a batch."""
    params = inputs.random_weights(functools.partial(acting.initial_params, config))
    return learner.time_update(config, params, [inputs.ccnet_batch("ccnet-paper", config)], seconds)


def line(result: dict[str, Any]) -> str:
    """One result as text."""
    name = "CC-Net's paper preset" + (" with fused attention" if result["fused_attention"] else "")
    if result["verdict"] != "ok":
        return f"{name}: {result['verdict']}. {result['note'].splitlines()[0]}"
    unrolls, steps = result["batch"]
    return (
        f"{name}: {result['share_of_peak']:.0%} of the {result['peak_gigaflops']:,.0f} GFLOP/s of "
        f"the best {result['dtype']} matrix product, and {result['samples_per_second']:,.0f} "
        f"samples a second, in batches of {unrolls} x {steps}."
    )


def _unrolls() -> int:
    memory = (jax.local_devices()[0].memory_stats() or {}).get("bytes_limit", 0)
    return int(max(memory // _BYTES_FOR_UNROLL, 1)) * jax.local_device_count()
