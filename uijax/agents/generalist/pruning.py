"""Which nodes of a large page the network gets."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

import numpy as np

from uijax.agents.generalist.features import MAX_ROWS, StepFeatures
from uijax.agents.generalist.nodes import PAGE_ROW
from uijax.networks.generalist import rank
from uijax.networks.generalist_inputs import MATCHES, NODE_FEATURES

_EVIDENCE_ROWS = 10  # Of `MAX_ROWS`, the rows for text that is new or is mentioned.


def prune(step: StepFeatures, params: Any, needed: Collection[int] = ()) -> np.ndarray:
    """The rows of a step that the network gets, in order.

    A small page keeps them all. A large one keeps the `needed` rows, those of the named records,
    the likeliest targets by the ranker in `params`, and some text that may tell what has happened.
    """
    if len(step.tags) <= MAX_ROWS:
        return np.arange(len(step.tags))
    scores = rank(
        ranker_of(params),
        tags=step.tags,
        node_features=step.node_features,
        names=step.names,
        matches=step.matches,
        token_features=step.token_features,
        extras=step.node_extras,
        xp=np,
    )
    as_target = scores.copy()
    as_target[list(step.named_rows)] += 1e3
    as_target[[PAGE_ROW, *needed]] = np.inf
    targets = _highest(as_target, MAX_ROWS - _EVIDENCE_ROWS)

    as_evidence = (
        MATCHES.get(step.matches, "name_phrase").max(1)
        + MATCHES.get(step.matches, "name_words").max(1)
        + NODE_FEATURES.get(step.node_features, "is_new")
        + NODE_FEATURES.get(step.node_features, "in_view") / 2
        - NODE_FEATURES.get(step.node_features, "covered")
        + np.tanh(scores / 9) / 9  # This only breaks ties.
    )
    as_evidence[targets] = -np.inf
    return np.sort(np.concatenate([targets, _highest(as_evidence, _EVIDENCE_ROWS)]))


def ranker_of(params: Any) -> dict[str, np.ndarray]:
    """The ranker's weights, on the host."""
    weights = params["params"]
    return {name: np.asarray(weights[name]) for name in weights if name.startswith("rank_")}


def _highest(scores: np.ndarray, count: int) -> np.ndarray:
    return np.argsort(-scores, kind="stable")[:count]
