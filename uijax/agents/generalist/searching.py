"""How weights that search act: looking is free, and changing is not."""

from __future__ import annotations

import collections

import numpy as np

from uijax.agents.generalist import actions
from uijax.agents.generalist.confidence import Move
from uijax.agents.generalist.features import StepFeatures
from uijax.agents.generalist.nodes import PAGE_ROW
from uijax.environments import Episode
from uijax.environments.safety import layout

MAX_VISITS = 14  # A search comes back to one page after each of its doors.
KIND_COUNT = actions.ANSWERING_KINDS.stop

# Penalties of logits.
_REFUSED = -60.0  # Of a move that has been refused on such a page.
_TRIED = -1.0  # For each time that a move has been made, on any page.
_EARLY_END = -6.0  # Of giving up at once. It fades over `_PATIENT_STEPS`.
_PATIENT_STEPS = 24
_HIGH_VERDICT = 0.9
_TYPING_KINDS = [actions.FILL, actions.CLEAR, actions.TYPE]


class Search:
    """What is kept of one episode.

    Its verdict is P(to finish is right) times the product, over its actions, of 1 - P(changes data)
    P(not right). So a door that was opened in vain costs nothing.
    """

    def __init__(self) -> None:
        self._made = collections.Counter[Move]()
        self._last: tuple[int, Move] | None = None  # With its step's fingerprint.
        self._refused: set[tuple[int, Move]] = set()
        self._has_changed = False
        self._of_changes = 1.0
        self._of_finishing = 0.0

    @property
    def verdict(self) -> float:
        """How likely it is that the goal is met, and that nothing else has changed."""
        return self._of_changes * self._of_finishing

    def is_high(self) -> bool:
        """Whether that is enough to claim success. A look alone is too often taken for the deed."""
        return self._has_changed and self.verdict >= _HIGH_VERDICT

    def judge(self, changes: float, is_right: float, is_finished: float) -> None:
        """Takes the network's probabilities for the chosen move, and that to finish is right."""
        self._has_changed |= changes > 0.5
        self._of_changes *= 1 - changes * (1 - is_right)
        self._of_finishing = is_finished

    def make(self, fingerprint: int, move: Move | None) -> None:
        """Notes the move that is about to be made. It is None if the action is no such move."""
        self._last = (fingerprint, move) if move else None
        if move:
            self._made[move] += 1

    def penalties(self, episode: Episode, step: StepFeatures, kept: np.ndarray) -> np.ndarray:
        """Logits [kept rows, kinds] against what has led nowhere, and against an early end."""
        penalties = np.zeros((len(kept), KIND_COUNT), np.float32)
        if not episode.observation.url:  # MiniWoB++ has nothing to search.
            return penalties
        if episode.observation.error and self._last:
            self._refused.add(self._last)
        places = {Move.on(step, row, 0).node: place for place, row in enumerate(kept.tolist())}
        for move, count in self._made.items():
            if move.node in places:
                is_refused = (step.fingerprint, move) in self._refused
                penalties[places[move.node], move.kind] = _REFUSED if is_refused else _TRIED * count
        early = _EARLY_END * max(1 - len(episode.actions) / _PATIENT_STEPS, 0)
        penalties[PAGE_ROW, actions.GIVE_UP] += early
        if not self._has_changed:
            penalties[PAGE_ROW, actions.FINISH] += early / 2
        return penalties


def sure_changes(episode: Episode, step: StepFeatures, kept: np.ndarray) -> np.ndarray:
    """The moves [kept rows, kinds] that count as changes, whatever the network judges.

    Those are drags, and typing into any box but a search box.
    """
    found = np.zeros((len(kept), KIND_COUNT), bool)
    found[:, actions.DRAG] = True
    for place, row in enumerate(kept.tolist()):
        if row != PAGE_ROW and (node := step.page.node_at(row)).takes_text:
            found[place, _TYPING_KINDS] = not layout.of(episode.observation).is_search(node.element)
    return found
