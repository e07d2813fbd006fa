"""Batches of arrays of unequal size, in few enough shapes that compiled code is reused."""

from collections.abc import Mapping, Sequence

import numpy as np


def bucket(size: int, smallest: int) -> int:
    """The least of `smallest`, twice that, four times that and so on which holds `size`."""
    while smallest < size:
        smallest *= 2
    return smallest


def stack_padded(arrays: Sequence[np.ndarray], shape: tuple[int, ...]) -> np.ndarray:
    """Stacks arrays into `shape`, whose first axis is the batch, filling with zeros."""
    batch = np.zeros(shape, arrays[0].dtype)
    for i, array in enumerate(arrays):
        corner = tuple(map(slice, array.shape))
        batch[i][corner] = array
    return batch


def stack(items: Sequence[Mapping[str, np.ndarray]]) -> dict[str, np.ndarray]:
    """Stacks each of the items' arrays, padded with zeros to the largest of its name."""
    batch = {}
    for name in items[0]:
        arrays = [item[name] for item in items]
        shapes = {array.shape for array in arrays}
        if len(shapes) == 1:
            batch[name] = np.array(arrays)
        else:
            largest = [max(sizes) for sizes in zip(*shapes, strict=True)]
            batch[name] = stack_padded(arrays, (len(arrays), *largest))
    return batch
