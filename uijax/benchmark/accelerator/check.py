"""Runs the cases on this machine's devices and on its CPU, and compares them.

The CPU's results come from processes that see only one CPU device. They therefore use the trainers'
own code unchanged, and share no mistake of sharding. Most of the time goes into compiling, which
threads do side by side.
"""

from __future__ import annotations

import concurrent.futures
import contextlib
import math
import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple

import jax

from uijax.benchmark.accelerator import cases, comparing, networks, updates
from uijax.benchmark.accelerator.cases import Result, Variant
from uijax.environments.runtime.pool import usable_cores
from uijax.errors import UserError
from uijax.training import compile_cache, devices

CASES = {case.name: case for case in (*updates.CASES, *networks.CASES)}
SPEED = "speed"  # The name that selects `speed.py`.
LEFT_OUT = (
    "Pretrained models are downloads, so these are not run: the sentence encoder, and DigiRL's T5, "
    "RoBERTa and image encoder. The batches hold the sentence encoder's outputs."
)
HEADER = f"{'Check':34}{'variant':16}{'verdict':9}{'outputs':>9}{'gradients':>11}{'steps':>9}"

_MAX_THREADS = 8
_MAX_REFERENCE_PROCESSES = 4


class Row(NamedTuple):
    """One case in one variant.

    Attributes:
        case: The case's name.
        variant: The variant's name.
        verdict: `ok`, `skipped`, `MISMATCH`, or `ERROR` if it could not be computed.
        differences: From the CPU, for each group of arrays.
        note: Why it is not `ok`.
    """

    case: str
    variant: str
    verdict: str
    differences: dict[str, comparing.Difference]
    note: str = ""

    def line(self) -> str:
        """Its line of the table under `HEADER`."""
        errors = {group: f"{each.error:.1e}" for group, each in self.differences.items()}
        outputs, gradients, steps = (errors.get(g, "") for g in ("outputs", "gradients", "steps"))
        cells = f"{self.case:34}{self.variant:16}{self.verdict:9}"
        if errors:
            cells += f"{outputs:>9}{gradients:>11}{steps:>9}  "
        return (cells + self.note.partition("\n")[0][:200]).rstrip()

    def to_json(self) -> dict[str, Any]:
        """The row, with null for an infinite error."""
        differences = {
            group: each._asdict() | ({} if math.isfinite(each.error) else {"error": None})
            for group, each in self.differences.items()
        }
        return self._asdict() | {"differences": differences}


def select(parts: Sequence[str]) -> list[str]:
    """The names of cases, and `SPEED`, that contain any of these strings. With none, all names."""
    names = [*CASES, SPEED]
    for part in parts:
        if not any(part in name for name in names):
            raise UserError(f"No check has {part!r} in its name. They are: {', '.join(names)}.")
    return [name for name in names if not parts or any(part in name for part in parts)]


def about() -> dict[str, Any]:
    """The devices that are checked."""
    first, *_ = local = jax.local_devices()
    return {
        "platform": first.platform,
        "device": first.device_kind,
        "devices": len(local),
        "jax": jax.__version__,
    }


def run(names: Sequence[str]) -> Iterator[Row]:
    """The rows of these cases, each as soon as it is done."""
    compile_cache.enable()
    copies = cases.copies_for(jax.local_device_count())
    cores = usable_cores()
    processes = concurrent.futures.ProcessPoolExecutor(
        max(min(cores // 4, _MAX_REFERENCE_PROCESSES), 1),
        multiprocessing.get_context("spawn"),
        initializer=_use_one_cpu,
    )
    threads = concurrent.futures.ThreadPoolExecutor(max(min(cores // 2, _MAX_THREADS), 1))
    with contextlib.ExitStack() as stack:
        stack.callback(threads.shutdown, wait=False, cancel_futures=True)
        stack.callback(processes.shutdown, cancel_futures=True)
        pending, skipped = {}, []
        for name in names:
            reference = processes.submit(_reference, name, copies)
            for variant in CASES[name].variants:
                row = Row(name, variant.name, "ok", {})
                if reason := why_not(variant):
                    skipped.append(row._replace(verdict="skipped", note=reason))
                    continue
                prepared = threads.submit(CASES[name].prepare, variant, copies)
                pending[prepared] = row, variant, reference
        for prepared in concurrent.futures.as_completed(pending):
            yield _judged(prepared, *pending[prepared])
    yield from skipped


def describe(error: BaseException) -> str:
    """An error's kind and message."""
    return f"{type(error).__name__}: {error}"


def why_not(variant: Variant) -> str:
    """Why these devices cannot run this variant, or need not. It is empty if they should."""
    if variant is cases.FAST_FLOAT32 and jax.default_backend() == "cpu":
        return "A CPU has only exact products."
    usable = devices.portable(variant.settings)
    if variant.settings.get("fused_attention") and not usable["fused_attention"]:
        return "It needs an NVIDIA GPU of compute capability 8 or later."
    return "" if usable == variant.settings else "This GPU has no bfloat16."


def _judged(
    prepared: Future[Callable[[], Result]], row: Row, variant: Variant, reference: Future[Result]
) -> Row:
    """Runs a prepared case, and compares it with the CPU's result once that is there."""
    try:
        result = prepared.result()()
    except Exception as error:  # Whatever fails, the other cases must still be run.
        return row._replace(verdict="ERROR", note=describe(error))
    if failure := reference.exception():
        return row._replace(verdict="ERROR", note=f"On the CPU: {describe(failure)}")

    differences = comparing.differences(result, reference.result(), variant)
    beyond = [
        f"{group} of {each.array} may differ by {each.limit:g}"
        for group, each in differences.items()
        if each.error > each.limit
    ]
    verdict = "MISMATCH" if beyond else "ok"
    return row._replace(verdict=verdict, differences=differences, note="; ".join(beyond))


def _use_one_cpu() -> None:
    """Sets up a new process, before JAX has opened any device."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_num_cpu_devices", 1)
    compile_cache.enable()


def _reference(name: str, copies: int) -> Result:
    return CASES[name].prepare(cases.FLOAT32, copies)()
