"""The stored batches and the random weights, which are the same on every machine.

`scripts/accelerator_batches.py` makes the batches again, from scripted episodes of our own tasks.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import numpy as np
from flax import traverse_util

from uijax.agents.ccnet import acting
from uijax.agents.ccnet.config import Config
from uijax.agents.common import learning
from uijax.networks import Params, ccnet

FOLDER = Path(__file__).with_name("batches")
ROWS = 8  # Of a stored batch. Grounding's batch is one page, and has no rows.
# CC-Net's `paper` preset has every kind of its layers at these sizes, and a CPU can keep up.
SMALL_PAPER = {"channels": "8,8,16,16", "width": 64, "layers": 1, "heads": 4, "feed_forward": 128}


def batch(name: str, copies: int = 1) -> dict[str, Any]:
    """A stored batch as nested dictionaries. Its rows are repeated for devices to share."""
    with np.load(FOLDER / f"{name}.npz") as stored:
        arrays = dict(stored)
    if copies > 1:
        arrays = {key: np.concatenate([array] * copies) for key, array in arrays.items()}
    nested: dict[str, Any] = traverse_util.unflatten_dict(arrays, sep="/")
    return nested


def ccnet_batch(name: str, config: Config) -> learning.Batch:
    """Stored unrolls, repeated to the config's batch, as demonstrations and as experience."""
    stored = batch(name)
    stored["target_logits"] = ccnet.Logits(**stored["target_logits"])

    def unrolls(length: int) -> dict[str, Any]:
        rows = np.arange(config.batch_size)[:, None] % ROWS
        steps = np.arange(length) % stored["reward"].shape[1]
        repeated: dict[str, Any] = jax.tree.map(lambda array: array[rows, steps], stored)
        return repeated | {"memory": acting.blank_memory(config, config.batch_size)}

    demonstrations = unrolls(config.unroll_length)
    del demonstrations["reward"], demonstrations["target_logits"]
    return learning.Batch(demonstrations, experience=unrolls(config.unroll_length + 1))


def random_weights(initial_params: Callable[[], Params], seed: int = 0) -> Params:
    """Weights of the shapes that this function gives, drawn by NumPy.

    A network's own initialisers would have to be compiled, and some give zeros, which would keep
    the gradient from the layers below. Trained weights have gradients near 0, which are all noise.
    """
    rng = np.random.default_rng(seed)

    def draw(path: Any, leaf: Any) -> np.ndarray:
        name = path[-1].key
        if not np.issubdtype(leaf.dtype, np.floating):
            return np.zeros(leaf.shape, leaf.dtype)
        is_kernel = name == "kernel"
        deviation = math.prod(leaf.shape[:-1]) ** -0.5 if is_kernel else 0.1
        mean = 1.0 if name == "scale" else 0.0
        return rng.normal(mean, deviation, leaf.shape).astype(leaf.dtype)

    weights: Params = jax.tree.map_with_path(draw, jax.eval_shape(initial_params))
    return weights
