"""An untrained baseline: the command's words against each control's accessible name.

For a command of W words and a name of L words, of which M match:

    s(c, e) = sqrt(M / W * M / L)

That is the cosine of the two sets of words. An element takes the better of its name and its other
names, such as a placeholder. The score is discounted for a match in those other names, for an
element that is covered or out of the window, for a text or a picture, and for anything but a text
box when the command has a verb of typing.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from uijax.agents.grounding.config import Config
from uijax.agents.grounding.data import candidates, matching, words
from uijax.agents.grounding.data.document import Document
from uijax.agents.grounding.models.retrieval import STOP_WORDS

_OTHER_NAMES, _OUT_OF_VIEW, _NO_CONTROL, _NO_BOX = 0.8, 0.8, 0.5, 0.5  # Factors on the score.
_INERT = ("text", "heading", "image", "label")
_TYPING_VERBS = frozenset({"enter", "type", "input", "fill", "write"})
_IGNORED = STOP_WORDS | _TYPING_VERBS | set("click press tap select choose go button link".split())


class _Page(NamedTuple):
    """Of N candidates."""

    names: matching.Index  # Their N names, and then their N other names.
    weights: np.ndarray  # [N]
    takes_text: np.ndarray  # [N]


def initial_params(config: Config) -> Any:
    """The rule has no weights, but Orbax saves no empty tree."""
    return {"none": np.zeros(1, np.float32)}


class Names:
    """The rule as a `Model`."""

    gives_probabilities = False

    def __init__(self, config: Config, params: Any = None) -> None:
        self._context = config.context

    def read(self, document: Document) -> tuple[list[int], _Page]:
        found = candidates.find(document, self._context)
        nodes = [document.nodes[c.node] for c in found]
        weights = np.where([c.kind in _INERT for c in found], _NO_CONTROL, 1.0)
        page = _Page(
            matching.Index([*(c.name for c in found), *(c.alias for c in found)]),
            weights * np.where([node.on_top for node in nodes], 1, _OUT_OF_VIEW),
            np.array([node.takes_text for node in nodes], bool),
        )
        return [c.node for c in found], page

    def scores(self, page: _Page, phrases: Sequence[str]) -> np.ndarray:
        return np.array([_score(page, words.words(phrase)) for phrase in phrases])


def _score(page: _Page, said: Sequence[str]) -> np.ndarray:
    alone, paired = page.names.match(said)
    content = np.array([word not in _IGNORED for word in said], bool)
    if not content.any():
        content[:] = True
    # A word such as "in" counts only beside its neighbour, as in "sign in".
    matched = np.where(content[:, None], alone, paired).sum(0)
    asked = content.sum() + paired[~content].sum(0)
    shown = np.maximum(page.names.lengths, matched)
    name, other = (matched / np.sqrt(np.maximum(asked * shown, 1))).reshape(2, -1)
    scores: np.ndarray = np.maximum(name, _OTHER_NAMES * other) * page.weights
    if _TYPING_VERBS.intersection(said):
        scores *= np.where(page.takes_text, 1, _NO_BOX)
    return scores
