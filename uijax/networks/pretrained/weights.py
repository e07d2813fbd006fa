"""From PyTorch's names and layouts to a Linen module's parameters."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import jax
import numpy as np

Tensors = Mapping[str, np.ndarray]


def renamed(tensors: Tensors, rules: Sequence[tuple[str, str]]) -> dict[str, np.ndarray]:
    """The tensors after each pattern in their names has been replaced, in turn."""
    found = {}
    for name, tensor in tensors.items():
        for pattern, replacement in rules:
            name = re.sub(pattern, replacement, name)
        found[name] = tensor
    return found


def split_attention(tensors: dict[str, np.ndarray]) -> None:
    """Adds `query`, `key` and `value` tensors for each fused `qkv`."""
    for name in [name for name in tensors if ".qkv." in name]:
        for part, tensor in zip(("query", "key", "value"), np.split(tensors[name], 3), strict=True):
            tensors[name.replace("qkv", part)] = tensor


def filled(like: Any, tensors: Tensors) -> Any:
    """A tree of parameters with the shapes of `like`, each from the tensor at its dotted path.

    Raises:
        ValueError: If one is missing or has another size.
    """

    def take(path: Any, wanted: Any) -> np.ndarray:
        _collection, *modules, kind = (part.key for part in path)
        name = ".".join([*modules, "weight" if kind in ("kernel", "scale", "embedding") else kind])
        if name not in tensors:
            raise ValueError(f"it has no weight for {name}")
        tensor = np.asarray(tensors[name], np.float32)
        if kind == "kernel":  # [out, in, height, width] becomes [height, width, in, out].
            tensor = tensor.transpose(*range(2, tensor.ndim), 1, 0)
        if tensor.squeeze().shape != tuple(size for size in wanted.shape if size != 1):
            raise ValueError(f"{name} has the shape {tensor.shape}, and not {wanted.shape}")
        return tensor.reshape(wanted.shape)

    return jax.tree.map_with_path(take, like)
