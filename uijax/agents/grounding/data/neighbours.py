"""The nearest box above, below, left and right of each box."""

from collections.abc import Sequence

import numpy as np

from uijax.agents.grounding.data.document import Node

_CHUNK = 128
_SLACK = 0.5  # Boxes that touch may overlap by a rounding.


def boxes_of(nodes: Sequence[Node]) -> np.ndarray:
    """Left, top, right and bottom, as [N, 4]."""
    edges = [(n.left, n.top, n.left + n.width, n.top + n.height) for n in nodes]
    return np.array(edges, np.float32).reshape(-1, 4)


def nearest(boxes: np.ndarray, others: np.ndarray, reach: float) -> tuple[np.ndarray, np.ndarray]:
    """For each of `boxes` [N, 4] and each direction, an index into `others` or -1, and its gap.

    A neighbour overlaps the box across the direction, and lies at most `reach` away along it.
    The smallest gap wins, and of equals the first. Both results are [N, 4].
    """
    found, gaps = np.full((len(boxes), 4), -1), np.full((len(boxes), 4), np.inf, np.float32)
    order = np.argsort(boxes[:, 1])
    for start in range(0, len(order), _CHUNK):  # Bands of the page, so that cost is about linear.
        rows = order[start : start + _CHUNK]
        left, top, right, bottom = boxes[rows].T[:, :, None]
        near = (others[:, 3] >= top.min() - reach) & (others[:, 1] <= bottom.max() + reach)
        if not len(band := np.flatnonzero(near)):
            continue
        o_left, o_top, o_right, o_bottom = others[band].T
        column, row = (o_left < right) & (o_right > left), (o_top < bottom) & (o_bottom > top)
        sides = [(column, top - o_bottom), (column, o_top - bottom)]
        sides += [(row, left - o_right), (row, o_left - right)]
        for side, (overlaps, gap) in enumerate(sides):
            gap = np.where(overlaps & (gap > -_SLACK) & (gap <= reach), gap, np.inf)
            gaps[rows, side] = gap.min(1)
            found[rows, side] = np.where(gap.min(1) < np.inf, band[gap.argmin(1)], -1)
    return found, gaps
