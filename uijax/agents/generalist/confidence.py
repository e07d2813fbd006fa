"""How sure weights that do not search are of an episode, from their own probabilities."""

from __future__ import annotations

import collections
import math
from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from uijax.agents.generalist import features
from uijax.agents.generalist.actions import Choice
from uijax.agents.generalist.nodes import PAGE_ROW

_MIN_PROBABILITY = 0.01  # `Confidence` ignores moves that were less likely than this.
_HIGH_CONFIDENCE = 0.9


class Move(NamedTuple):
    """A kind of action on a node, in a form that lasts from one step to the next."""

    node: Hashable  # Its `identity`, or None for the page.
    kind: int

    @classmethod
    def on(cls, step: features.StepFeatures, row: int, kind: int) -> Move:
        """The move on a row of this step."""
        return cls(None if row == PAGE_ROW else step.page.node_at(row).identity, kind)


class Confidence:
    """How sure the policy is that an episode went right, from the probabilities of its own moves.

    Each step counts with the probability that it gave to the moves that were made then or later.
    So it costs nothing to hesitate over which of two boxes to fill first.
    """

    def __init__(self) -> None:
        self._probabilities: list[dict[Move, float]] = []
        self._made: list[Move] = []

    def record(
        self,
        step: features.StepFeatures,
        kept: np.ndarray,
        probabilities: np.ndarray,
        choice: Choice,
    ) -> None:
        """Takes the probabilities [N, kinds] of the moves on the kept rows, and what was chosen."""
        of_moves: dict[Move, float] = collections.defaultdict(float)
        for place, kind in np.argwhere(probabilities > _MIN_PROBABILITY).tolist():
            of_moves[Move.on(step, kept[place], kind)] += float(probabilities[place, kind])
        self._probabilities.append(of_moves)
        self._made.append(Move.on(step, choice.row, choice.kind))

    def of_steps(self) -> list[float]:
        """Each step's probability. The last move, which finishes, counts for no earlier step."""
        found = []
        for t, probabilities in enumerate(self._probabilities):
            made = {self._made[t], *self._made[t:-1]}
            found.append(sum(probabilities.get(move, 0.0) for move in made))
        return found

    def is_high(self) -> bool:
        """Whether the product over the steps is enough to claim success."""
        return math.prod(self.of_steps()) >= _HIGH_CONFIDENCE
