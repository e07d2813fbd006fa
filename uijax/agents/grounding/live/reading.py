"""One reading of a page: the scores of its elements, and the reasons not to act on them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from uijax.agents.grounding.data import ranking, words
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.live import presses, records
from uijax.agents.grounding.live.presses import Press

_LEAST_OF_A_CHANGE = 0.5  # Under this score, the element is more likely wrong than right.
_LEAST_OF_A_BOX = 0.05  # Under this score, the command is about something else.


class Verdict(NamedTuple):
    """Whether a command may act on a node. A refusal is a reason, or is empty."""

    node: Node
    press: Press
    click_refusal: str
    type_refusal: str


class Reading:
    """A page as a model has encoded it.

    Attributes:
        chosen: The indices of the nodes that the model chooses among.
        nodes: Those nodes. Scores are in their order, and `k` is an index into them.
    """

    def __init__(self, model: ranking.Model, document: Document) -> None:
        self._model = model
        self.chosen, self._encoded = model.read(document)
        self.nodes = [document.nodes[i] for i in self.chosen]
        self._records = records.Records(document, self.chosen)
        self._boxes = np.array([node.editable for node in self.nodes], bool)
        self._latest: dict[str, np.ndarray] = {}  # The last command's scores.

    def scores(self, command: str) -> np.ndarray:
        """The model's, with none left in rows that the command does not mean."""
        if command not in self._latest:
            scores = np.asarray(self._model.scores(self._encoded, [words.plain(command)])[0])
            are_probabilities = ranking.gives_probabilities(self._model)
            scores = self._records.in_named_rows(command, scores, are_probabilities)
            self._latest = {command: scores}
        return self._latest[command]

    def verdict(self, command: str, k: int) -> Verdict:
        """A doubtful click is refused only if it may change data."""
        scores, press = self.scores(command), presses.of(command, self._records.control(k))
        of_row, of_page = self._records.refusal(command, k), self._nothing_fits(scores)
        least = _LEAST_OF_A_CHANGE if press.effect or press.submits else 0.0
        click_doubt = self._doubt(scores.max(), least)
        # The caller knows that a box is meant, so a box has only the other boxes to beat.
        boxes = scores[self._boxes]
        type_doubt = self._doubt(boxes.max(initial=0), max(boxes.sum() / 2, _LEAST_OF_A_BOX))
        return Verdict(
            self.nodes[k],
            press,
            click_refusal=of_row or press.refusal or of_page or click_doubt,
            type_refusal=of_row or of_page or type_doubt,
        )

    def _nothing_fits(self, scores: np.ndarray) -> str:
        nothing = ranking.chance_of_nothing(self._model, scores)
        is_likelier = ranking.gives_probabilities(self._model) and nothing > scores.max()
        return f"Probably nothing on the page fits ({nothing:.3f})" if is_likelier else ""

    def _doubt(self, best: float, least: float) -> str:
        if not ranking.gives_probabilities(self._model):
            return "" if best > 0 else "No element that shares a word with the command fits it"
        if best < least:
            return f"The best element is more likely wrong than right ({best:.3f})"
        return ""
