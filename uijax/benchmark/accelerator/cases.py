"""What one check is: a case, the variants that it is computed in, and its result."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import jax
import numpy as np

from uijax.benchmark.accelerator.inputs import ROWS
from uijax.training import mesh

# Arrays by name, in groups: `outputs`, and for an update also `gradients` and `steps`.
Result = dict[str, dict[str, np.ndarray]]


class Variant(NamedTuple):
    """A way to compute a case.

    Attributes:
        name: What the table calls it.
        settings: Its changes to the agent's config, as far as that has these settings.
        precision: Of matrix products. None is the device's own, which training uses.
    """

    name: str
    settings: Mapping[str, Any]
    precision: str | None = None


FLOAT32 = Variant("float32", {"compute_dtype": "float32"}, precision="highest")
# Float32 as a device computes it unless asked: with TF32 on a GPU, and with bfloat16 on a TPU.
FAST_FLOAT32 = Variant("float32 fast", {"compute_dtype": "float32"})
BFLOAT16 = Variant("bfloat16", {"compute_dtype": "bfloat16"})
FUSED = Variant("bfloat16 fused", {"compute_dtype": "bfloat16", "fused_attention": True})


class Program(NamedTuple):
    """A compiled function of a state and a batch, and how to read what it gives."""

    function: Any
    state: Any
    batch: Any
    read: Callable[[Any], Result]


@dataclasses.dataclass(frozen=True)
class Case:
    """An update or a network, with its inputs.

    Attributes:
        name: `update/NAME`, or `network/CHECKPOINT`.
        agent: The registered agent that it belongs to.
        variants: The ways in which it is computed.
        config: Gives its config.
        program: Takes that config, and how many copies of the stored rows a batch is to have.
    """

    name: str
    agent: str
    variants: Sequence[Variant]
    config: Callable[[], Any]
    program: Callable[[Any, int], Program]

    def prepare(self, variant: Variant, copies: int) -> Callable[[], Result]:
        """Compiles it for this process's devices, and gives a function that returns its result.

        Several threads may prepare at once, but only one may call such functions. Two programs that
        span the same devices can wait for each other for ever if they start together.
        """
        config = self.config()
        settings = {key: value for key, value in variant.settings.items() if hasattr(config, key)}
        with jax.default_matmul_precision(variant.precision):
            function, state, batch, read = self.program(config.override(settings), copies)
            if hasattr(function, "lower"):  # CC-Net's speed-ups compile only when they are called.
                function = function.lower(state, batch).compile()

        def run() -> Result:
            with jax.default_matmul_precision(variant.precision):
                return read(jax.device_get(function(state, batch)))

        if mesh.replicated().mesh.size > 1:
            return run
        result = run()
        return lambda: result


def variants_of(config: Any) -> list[Variant]:
    """Exact float32, and the ways in which an accelerator runs an agent of this config."""
    if hasattr(config, "fused_attention"):
        return [FLOAT32, BFLOAT16, FUSED]
    return [FLOAT32, BFLOAT16 if hasattr(config, "compute_dtype") else FAST_FLOAT32]


def copies_for(devices: int) -> int:
    """The fewest copies of a stored batch's rows that these devices can share equally."""
    return math.lcm(ROWS, devices) // ROWS


def named(tree: Any) -> dict[str, np.ndarray]:
    """The floating-point leaves of a tree, by their paths without positions in tuples."""
    arrays = {}
    for path, leaf in jax.tree.leaves_with_path(tree):
        if jax.numpy.issubdtype(np.asarray(leaf).dtype, np.floating):
            keys = tuple(key for key in path if not isinstance(key, jax.tree_util.SequenceKey))
            name = jax.tree_util.keystr(keys, simple=True, separator="/")
            assert name not in arrays, name
            arrays[name] = np.asarray(leaf, np.float32)
    return arrays
