"""An untrained baseline: the cosine between the sentence vectors of the command and of a name."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from uijax.agents.grounding.config import Config
from uijax.agents.grounding.data import candidates, words
from uijax.agents.grounding.data.document import Document
from uijax.agents.grounding.models import encoder


class Search:
    """It has the default model's candidates, and takes the better of each one's two names."""

    gives_probabilities = False

    def __init__(self, config: Config, params: Any = None) -> None:
        self._context, self._encoder = config.context, encoder.load(config.encoder)

    def read(self, document: Document) -> tuple[list[int], np.ndarray]:
        found = candidates.find(document, self._context, tidy=True)
        names = [*(c.name for c in found), *(c.alias for c in found)]
        return [c.node for c in found], self._encoder.texts(names).astype(np.float32)

    def scores(self, page: np.ndarray, phrases: Sequence[str]) -> np.ndarray:
        said = self._encoder.commands(list(map(words.plain, phrases)))
        cosines = np.array([each[0] for each in said], np.float32) @ page.T
        return np.asarray(cosines.reshape(len(phrases), 2, -1).max(1))
