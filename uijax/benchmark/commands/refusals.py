"""What `ground --click` would do with labelled commands. Nothing is clicked."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from uijax.agents.grounding import ranking
from uijax.agents.grounding.data.document import NO_XID, Document
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.live.reading import ScoredPage

OUTCOMES = ("right_done", "right_refused", "wrong_done", "wrong_refused")


class _AsGround:
    """A model whose scores are those of `ground`. It notes whether each best click is refused."""

    def __init__(self, model: ranking.Model) -> None:
        self._model = model
        self.gives_probabilities = ranking.gives_probabilities(model)
        self.refusals: dict[str, str] = {}

    def read(self, document: Document) -> tuple[list[int], ScoredPage]:
        page = ScoredPage(self._model, document)
        return page.candidates, page

    def scores(self, page: ScoredPage, phrases: Sequence[str]) -> np.ndarray:
        rows = []
        for phrase in phrases:
            scores = page.scores(phrase)
            self.refusals[phrase] = page.verdict(phrase, int(scores.argmax())).click_refusal
            rows.append(scores)
        return np.stack(rows)


def outcomes(model: ranking.Model, example: Example, alone: Sequence[ranking.Answer]) -> list[str]:
    """One of `OUTCOMES` for each command, given the answers of the model `alone`.

    A refused action counts as right if the model's own best was, even where the rule on rows has
    taken that element's score away.
    """
    ground = _AsGround(model)
    found = []
    for own, acted in zip(alone, ranking.answer(ground, example), strict=True):
        is_refused = not acted.best or bool(ground.refusals[own.command.phrase])
        is_right = own.command.xid != NO_XID and (acted.right or (is_refused and own.right))
        found.append(f"{'right' if is_right else 'wrong'}_{'refused' if is_refused else 'done'}")
    return found
