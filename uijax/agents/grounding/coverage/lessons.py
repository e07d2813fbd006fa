"""A page and its commands as a batch for the coverage model."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from uijax.agents.grounding.coverage import features
from uijax.agents.grounding.data import candidates
from uijax.agents.grounding.data.document import NO_XID
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.data.hybrid_features import Encoder
from uijax.agents.grounding.data.vocabulary import Vocabulary

_COMMANDS, _WORDS, _CANDIDATES = 20, 160, 64  # The most in a batch.


class Lesson(NamedTuple):
    """A page's commands that a candidate or nothing fits. `right` [C] lists those candidates."""

    page: features.Page
    said: list[features.Said]
    right: list[list[int]]


def lesson(example: Example, vocabulary: Vocabulary, encoder: Encoder) -> Lesson:
    """The work on a page that need be done only once."""
    chosen, page = features.page(example.document, vocabulary)
    places = {example.document.nodes[i].xid: k for k, i in reversed(list(enumerate(chosen)))}
    places.pop(NO_XID, None)
    right = [[places[x] for x in (c.xid, *c.equiv) if x in places] for c in example.commands]
    kept = [i for i, c in enumerate(example.commands) if right[i] or c.xid == NO_XID]
    said = features.commands([example.commands[i].phrase for i in kept], encoder)
    return Lesson(page, said, [right[i] for i in kept])


def batch(
    own: Lesson, vocabulary: Vocabulary, encoder: Encoder, rng: np.random.Generator, gone: float
) -> dict[str, np.ndarray]:
    """Some of its commands and candidates, with `right` and `target` as `model.loss` has them.

    Each command's answer is taken off the page with probability `gone`, and then nothing fits it.
    """
    asked = rng.permutation(len(own.said))[:_COMMANDS]
    asked = asked[np.cumsum([len(own.said[c].words) for c in asked]) <= _WORDS]
    is_control = own.page.arrays["kind"] >= candidates.KINDS.index("label")
    worth = rng.random(len(is_control)) + 0.4 * is_control
    worth[[k for c in asked for k in own.right[c]]] = 2
    worth[[k for c in asked if rng.random() < gone for k in own.right[c]]] = -1
    kept = np.sort(np.argsort(-worth)[: min(max((worth >= 0).sum(), 1), _CANDIDATES)])
    said = [own.said[c] for c in asked]
    sizes = _COMMANDS, (_WORDS, _CANDIDATES)
    arrays = features.batch(own.page.only(kept), said, vocabulary, encoder, *sizes)
    size, places = len(arrays["valid"]), {int(k): i for i, k in enumerate(kept)}
    right, target = np.zeros((_COMMANDS, size + 1), bool), np.full(_COMMANDS, -1, np.int32)
    for row, c in enumerate(asked):
        fitting = [places[k] for k in own.right[c] if k in places] or [size]
        right[row, fitting], target[row] = True, fitting[0]
    return arrays | {"right": right, "target": target}
