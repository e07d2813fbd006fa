"""How sure the policy is that an episode went right, from the chances of its own moves."""

from __future__ import annotations

import math
from collections.abc import Hashable

import numpy as np

from uijax.agents.generalist import features
from uijax.agents.generalist.actions import Choice

_LEAST = 0.01  # A smaller chance is not kept.
_HIGH = 0.9

Move = tuple[Hashable, int]  # A node's identity, and a kind of action.


class Confidence:
    """A step's support is the chance that the policy gave to the moves it made then or later.

    So it costs nothing to hesitate over which of two boxes to fill first.
    """

    def __init__(self) -> None:
        self._steps: list[tuple[dict[Move, float], Move]] = []

    def note(
        self, step: features.Step, kept: np.ndarray, chances: np.ndarray, choice: Choice
    ) -> None:
        """Takes the chances [N, kinds] of the moves on the rows that were kept, and its choice."""
        found: dict[Move, float] = {}
        for row, kind in np.argwhere(chances > _LEAST).tolist():
            move = _move(step, kept[row], kind)
            found[move] = found.get(move, 0) + float(chances[row, kind])
        self._steps.append((found, _move(step, choice.row, choice.kind)))

    def is_high(self) -> bool:
        """Whether the product of the supports is enough to claim success."""
        return math.prod(self.supports()) >= _HIGH

    def supports(self) -> list[float]:
        """Of each step. The last move, which finishes, supports no earlier step."""
        taken = [move for _, move in self._steps]
        return [
            sum(chances.get(move, 0) for move in {own, *taken[t:-1]})
            for t, (chances, own) in enumerate(self._steps)
        ]


def _move(step: features.Step, row: int, kind: int) -> Move:
    return row and features.identity(step.page.nodes[row - 1]), kind
