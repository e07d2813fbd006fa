"""Which nodes of a large page the network gets."""

from __future__ import annotations

import collections
from collections.abc import Collection
from typing import Any

import numpy as np

from uijax.agents.generalist.features import MAX_ROWS, MAX_SEARCHING_ROWS, StepFeatures
from uijax.agents.generalist.nodes import PAGE_ROW
from uijax.networks.generalist import rank
from uijax.networks.generalist_inputs import MATCHES, NODE_FEATURES

_EVIDENCE_ROWS = 10  # The rows that are kept for text that is new or is mentioned.
_REPEATED = 1.5  # For each better namesake, or one button of a table's rows would fill all places.


def prune(step: StepFeatures, params: Any, needed: Collection[int] = ()) -> np.ndarray:
    """The rows of a step that the network gets, in order.

    A small page keeps them all. A large one keeps the `needed` rows, those of the named records,
    the likeliest targets by the ranker in `params`, and some text that may tell what has happened.
    """
    most = MAX_SEARCHING_ROWS if step.page.searches else MAX_ROWS
    if len(step.tags) <= most:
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
    as_target = scores - (
        _REPEATED * _places_among_namesakes(step, scores) if step.page.searches else 0
    )
    as_target[list(step.named_rows)] += 1e3
    as_target[[PAGE_ROW, *needed]] = np.inf
    targets = _highest(as_target, most - _EVIDENCE_ROWS)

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


def _places_among_namesakes(step: StepFeatures, scores: np.ndarray) -> np.ndarray:
    """For each row, how many nodes of its series and name score higher."""
    places = np.zeros(len(scores), np.float32)
    counts = collections.Counter[tuple[int, str]]()
    for row in _highest(scores, len(scores)).tolist():
        if row != PAGE_ROW and (node := step.page.node_at(row)).same_name_count > 1:
            places[row] = counts[node.series, node.name]
            counts[node.series, node.name] += 1
    return places


def _highest(scores: np.ndarray, count: int) -> np.ndarray:
    return np.argsort(-scores, kind="stable")[:count]
