"""Where a search has been, and what it saw there."""

from __future__ import annotations

import collections
import dataclasses
import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.generalist.nodes import Node
from uijax.environments.types import Observation, State
from uijax.networks.generalist_inputs import (
    EPISODE_MEMORY,
    MATCHES,
    NODE_FEATURES,
    NODE_MEMORY,
    TOKEN_MEMORY,
)

_MOST_FRUITLESS_STEPS = 12


class Recalled(NamedTuple):
    """What is remembered at one step."""

    nodes: np.ndarray  # [N, NODE_MEMORY.width]
    tokens: np.ndarray  # [W, TOKEN_MEMORY.width]
    episode: np.ndarray  # [EPISODE_MEMORY.width]


@dataclasses.dataclass
class _Visit:
    """What the actions on one node have led to."""

    step: int = 0  # The one after the latest of them.
    did_nothing: bool = False
    brought_up: int = 0
    found_there: float = 0.0
    controls: set[Hashable] = dataclasses.field(default_factory=set)


class Memory:
    """Of one episode. Nodes go by their `identity`, so a page may be loaded again."""

    def __init__(self, token_count: int) -> None:
        self._step = 0
        self._sightings = collections.Counter[Hashable]()
        self._visits: dict[Hashable, _Visit] = {}
        self._latest_sights: set[Hashable] = set()
        self._pages: list[int] = []
        self._words_ever = np.zeros(token_count, np.float32)
        self._phrase_ever = np.zeros(token_count, np.float32)
        self._last_fruitful_step = 0

    def see(
        self,
        observation: Observation,
        nodes: Sequence[Node],
        fingerprint: int,
        last_target: Hashable,
        node_features: np.ndarray,
        matches: np.ndarray,
    ) -> Recalled:
        """Takes the next step, with its `NODE_FEATURES` [N, width] and `MATCHES` [N, W, width]."""
        identities = [node.identity for node in nodes]
        is_first_sight = np.array([each not in self._sightings for each in identities], bool)
        is_control = NODE_FEATURES.get(node_features, "is_control") > 0
        did_nothing = self._pages[-1:] == [fingerprint]
        self._pages.append(fingerprint)
        first_sights = np.flatnonzero(is_first_sight).tolist()
        if self._step and first_sights:
            self._latest_sights = {identities[n] for n in first_sights}
        if last_target is not None:
            shares = NODE_FEATURES.get(node_features, "name_share_in_instruction")
            visit = self._visits.setdefault(last_target, _Visit())
            visit.step = self._step
            visit.did_nothing = did_nothing
            visit.brought_up += len(first_sights)
            visit.found_there = shares[is_first_sight].max(initial=visit.found_there)
            visit.controls.update(identities[n] for n in first_sights if is_control[n])

        of_nodes = self._of_nodes(nodes, identities, is_first_sight)
        of_tokens = self._of_tokens(matches, is_control, is_first_sight)
        of_episode = EPISODE_MEMORY.pack(
            (),
            np.float32,
            log_pages=math.log(len(set(self._pages))) / 2,
            log_returns=math.log(self._pages.count(fingerprint)),
            did_nothing=did_nothing,
            fruitless_steps=min(self._step - self._last_fruitful_step, _MOST_FRUITLESS_STEPS) / 6,
            has_notice=bool(observation.notices),
        )
        self._sightings.update(set(identities))
        self._step += 1
        return Recalled(of_nodes, of_tokens, of_episode)

    def _of_nodes(
        self, nodes: Sequence[Node], identities: Sequence[Hashable], is_first_sight: np.ndarray
    ) -> np.ndarray:
        states = np.array([node.element.states for node in nodes], int)
        packed = NODE_MEMORY.pack(
            (len(nodes),),
            np.float32,
            is_first_sight=is_first_sight,
            presence=[self._sightings[each] / max(self._step, 1) for each in identities],
            came_last=[each in self._latest_sights for each in identities],
            on_hover=(states & State.ON_HOVER.value) > 0,
            hoverable=(states & State.HOVERABLE.value) > 0,
            recency=0,
            did_nothing=0,
            brought_up=0,
            found_there=0,
            left_untried=0,
        )
        for n, identity in enumerate(identities):
            if visit := self._visits.get(identity):
                of_visit = {
                    "recency": 1 / (1 + self._step - visit.step),
                    "did_nothing": visit.did_nothing,
                    "brought_up": math.log1p(visit.brought_up) / 3,
                    "found_there": visit.found_there,
                    "left_untried": math.log1p(len(visit.controls - self._visits.keys())) / 2,
                }
                for name, value in of_visit.items():
                    NODE_MEMORY.get(packed, name)[n] = value
        return packed

    def _of_tokens(
        self, matches: np.ndarray, is_control: np.ndarray, is_first_sight: np.ndarray
    ) -> np.ndarray:
        """It also adds this step to what has ever been seen."""
        words = MATCHES.get(matches, "name_words")
        on_page = words.max(0, initial=0)
        packed = TOKEN_MEMORY.pack(
            on_page.shape,
            np.float32,
            words_on_page=on_page,
            words_in_control=words[is_control].max(0, initial=0),
            like_control=MATCHES.get(matches, "name_similarity")[is_control].max(0, initial=0),
            words_at_first_sight=words[is_first_sight].max(0, initial=0),
            words_ever=self._words_ever,
            phrase_ever=self._phrase_ever,
        )
        if (on_page > self._words_ever).any():
            self._last_fruitful_step = self._step
        phrases = MATCHES.get(matches, "name_phrase").max(0, initial=0)
        self._words_ever = np.maximum(self._words_ever, on_page)
        self._phrase_ever = np.maximum(self._phrase_ever, phrases)
        return packed
