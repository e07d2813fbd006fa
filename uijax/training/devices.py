"""What this machine's accelerators can compute, and which of them a process takes.

Importing this does not import JAX.
"""

from __future__ import annotations

import collections
import importlib.util
import os
import socket
import subprocess
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from uijax.errors import UserError

_AMPERE = 8  # The first compute capability with bfloat16 products, and with cuDNN's attention.
_MAX_HEAD_WIDTH = 128  # Of cuDNN's attention, on every GPU that has it.


def _jax() -> Any:
    return importlib.import_module("jax")


def compute_dtype(setting: str) -> str:
    """The dtype of activations for a setting of `auto`, `float32` or `bfloat16`."""
    if setting == "auto":
        return "float32" if _jax().default_backend() == "cpu" or _older_gpu() else "bfloat16"
    if setting == "bfloat16" and (gpu := _older_gpu()):
        raise UserError(
            f"bfloat16 needs compute capability {_AMPERE}.0 or later, and {gpu}. "
            "Set --compute_dtype=auto."
        )
    return setting


def check_fused_attention(setting: str, head_width: int) -> None:
    """Refuses cuDNN's attention where it cannot run. `setting` is that of `compute_dtype`."""
    if gpu := _older_gpu():
        need = f"compute capability {_AMPERE}.0 or later, and {gpu}"
    elif not _capabilities():
        need = "an NVIDIA GPU, and JAX is not using one"
    elif setting == "float32":
        need = "bfloat16, and compute_dtype is float32"
    elif head_width % 8 or head_width > _MAX_HEAD_WIDTH:
        need = f"width / heads to be a multiple of 8 up to {_MAX_HEAD_WIDTH}, not {head_width}"
    else:
        return
    raise UserError(f"fused_attention needs {need}. Set --nofused_attention.")


def portable(settings: Mapping[str, Any]) -> dict[str, Any]:
    """A checkpoint's settings, without what the devices that load it cannot compute.

    The weights are the same for every dtype and attention kernel.
    """
    here = dict(settings)
    if here.get("compute_dtype") == "bfloat16" and _older_gpu():
        here["compute_dtype"] = "float32"
    if here.get("fused_attention") and (_older_gpu() or not _capabilities()):
        here["fused_attention"] = False
    return here


def _capabilities() -> dict[str, str]:
    """The compute capability, such as `7.5`, of each kind of NVIDIA GPU that JAX is using."""
    found = {d.device_kind: str(getattr(d, "compute_capability", "")) for d in _jax().devices()}
    # AMD's GPUs give a name such as `gfx90a`.
    return {kind: said for kind, said in found.items() if said.partition(".")[0].isdecimal()}


def _older_gpu() -> str:
    """A clause that names a GPU before Ampere, or nothing."""
    older = (item for item in _capabilities().items() if int(item[1].partition(".")[0]) < _AMPERE)
    return next((f"the {kind} has {capability}" for kind, capability in older), "")


def leave_room_for_training() -> None:
    """For a process that only acts, perhaps beside a training run. Call it before JAX computes.

    A TPU belongs to one process, and a slice's starts only when all its hosts do, so on a TPU host
    this process takes the CPU. On a GPU it takes memory as it needs it, and not most of it at once.
    The user's own `JAX_PLATFORMS` and `XLA_PYTHON_CLIENT_PREALLOCATE` hold.
    """
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    has_runtime = importlib.util.find_spec("libtpu") or "TPU_LIBRARY_PATH" in os.environ
    if has_runtime and "JAX_PLATFORMS" not in os.environ:
        config = _jax().config  # Importing JAX names the platform if it finds a chip.
        if "tpu" in (config.jax_platforms or ""):
            config.update("jax_platforms", "cpu")


class Gpus(NamedTuple):
    """The NVIDIA GPUs that a process was given.

    Attributes:
        identity: Equal for processes that were given the same ones.
        number: How many they are.
    """

    identity: str
    number: int


def given_gpus() -> Gpus:
    """Those of this process.

    A scheduler hides GPUs by `CUDA_VISIBLE_DEVICES`, by a control group or by both. In a control
    group each task's GPU may be number 0, and only the UUIDs that `nvidia-smi` lists differ.
    """
    try:
        listed = subprocess.run(["nvidia-smi", "-L"], capture_output=True, text=True).stdout
    except OSError:
        listed = ""
    number = sum(line.startswith("GPU ") for line in listed.splitlines())
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        number = len([name for name in visible.split(",") if name.strip()])
    return Gpus(repr((socket.gethostname(), visible, listed)), number)


def share_of_gpus(everyone: Sequence[Gpus], own: int) -> range:
    """Which of its GPUs process `own` of a job uses.

    Processes that were given the same GPUs divide them. All use equally many, because all have
    equally many rows of a batch.
    """
    if not (mine := everyone[own]).number:
        return range(0)
    sharers = collections.Counter(everyone)
    each = max(1, min(gpus.number // sharers[gpus] for gpus in sharers))
    first = everyone[:own].count(mine) * each % mine.number
    return range(first, first + each)
