"""A live page as it was read: the scores of its elements, and the reasons not to act on them."""

from __future__ import annotations

import functools
from typing import NamedTuple

import numpy as np

from uijax.agents.grounding import ranking
from uijax.agents.grounding.data import candidates
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.live import presses, records
from uijax.agents.grounding.live.presses import Press
from uijax.agents.grounding.text import words

_MIN_SCORE_TO_CHANGE = 0.5  # Under this score, the element is more likely wrong than right.
_MIN_SCORE_TO_TYPE = 0.05  # Under this score, the command is about something else.
_SHOWN_WORDS = 20


class Verdict(NamedTuple):
    """Whether a command may act on a node. A refusal is a reason, or is empty."""

    node: Node
    press: Press
    click_refusal: str
    type_refusal: str


class ScoredPage:
    """A page as a model has encoded it.

    Attributes:
        candidates: The indices of the nodes that the model chooses among.
        nodes: Those nodes. Scores are in their order, and `k` is an index into them.
    """

    def __init__(self, model: ranking.Model, document: Document) -> None:
        self._model = model
        self._document = document
        self.candidates, self._encoded = model.read(document)
        self.nodes = [document.nodes[i] for i in self.candidates]
        self._records = records.Records(document, self.candidates)
        self._is_box = np.array([node.editable for node in self.nodes], bool)
        self._latest: dict[str, np.ndarray] = {}  # The last command's scores.

    def scores(self, command: str) -> np.ndarray:
        """The model's scores, with none left in rows that the command does not mean."""
        if command not in self._latest:
            scores = np.asarray(self._model.scores(self._encoded, [words.plain(command)])[0])
            are_probabilities = ranking.gives_probabilities(self._model)
            scores = self._records.in_named_rows(
                command, scores, are_probabilities=are_probabilities
            )
            self._latest = {command: scores}
        return self._latest[command]

    def text(self, k: int) -> str:
        """The first words of a candidate, or else its accessible name."""
        node = self.candidates[k]
        return self._texts[node] or self._names.get(node, "")

    def verdict(self, command: str, k: int) -> Verdict:
        """Whether the command may act on a candidate. Doubt stops only a click with an effect."""
        scores = self.scores(command)
        press = presses.of(command, self._records.control(k))
        wrong_row = self._records.refusal(command, k)
        nothing_fits = self._nothing_fits(scores)
        may_change_data = press.effect or press.submits
        click_doubt = self._doubt(scores.max(), _MIN_SCORE_TO_CHANGE if may_change_data else 0.0)
        # The caller knows that a box is meant, so a box has only the other boxes to beat.
        box_scores = scores[self._is_box]
        min_box_score = max(box_scores.sum() / 2, _MIN_SCORE_TO_TYPE)
        type_doubt = self._doubt(box_scores.max(initial=0), min_box_score)
        return Verdict(
            self.nodes[k],
            press,
            click_refusal=wrong_row or press.refusal or nothing_fits or click_doubt,
            type_refusal=wrong_row or nothing_fits or type_doubt,
        )

    @functools.cached_property
    def _texts(self) -> list[str]:
        return self._document.texts(_SHOWN_WORDS)

    @functools.cached_property
    def _names(self) -> dict[int, str]:
        return {each.node: each.name for each in candidates.find(self._document)}

    def _nothing_fits(self, scores: np.ndarray) -> str:
        nothing = ranking.chance_of_nothing(self._model, scores)
        is_likelier = ranking.gives_probabilities(self._model) and nothing > scores.max()
        return f"Probably nothing on the page fits ({nothing:.3f})" if is_likelier else ""

    def _doubt(self, best: float, min_score: float) -> str:
        if not ranking.gives_probabilities(self._model):
            return "" if best > 0 else "No element that shares a word with the command fits it"
        if best < min_score:
            return f"The best element is more likely wrong than right ({best:.3f})"
        return ""
