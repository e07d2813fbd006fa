"""Batches of arrays of unequal size, in few enough shapes that compiled code is reused."""

from collections.abc import Sequence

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
        batch[i][tuple(map(slice, array.shape))] = array
    return batch
