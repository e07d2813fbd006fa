"""Keeps a label of an action set true: of the episodes that were played, or of a policy."""

from __future__ import annotations

import math
from collections.abc import Sequence

from uijax.environments.awaiting import actions_of
from uijax.environments.ccnet_actions import as_ccnet
from uijax.environments.policies import Policy
from uijax.environments.types import ELEMENT_TYPES, Action, ActionType, Episode

A = ActionType
_IN_EVERY_SET = (A.NOOP, A.FINISH, A.INVALID)
_WITHIN = {  # For each set, from the narrowest, the other sets that hold all of it.
    "element": ("both", "web"),
    "ccnet": ("mouse", "both", "web"),
    "mouse": ("web",),
    "both": ("web",),
    "web": (),
}


class Label:
    """The action set that a policy was said to have, until its actions show otherwise.

    Args:
        claimed: A key of `ACTION_SETS`.
        is_taken: Whether earlier episodes, which will not be added, have this label already.
    """

    def __init__(self, claimed: str, is_taken: bool = False) -> None:
        others = _WITHIN.get(claimed, ()) if is_taken else _WITHIN
        self._true = [claimed, *others]

    @property
    def name(self) -> str:
        """The claimed set if it holds every action so far, and else the narrowest that does."""
        return self._true[0]

    def add(self, episode: Episode) -> None:
        """Takes an episode's actions into account."""
        size = episode.steps[0].observation.size
        self._true = [
            name for name in self._true if all(_holds(name, a, size) for a in episode.actions)
        ]


def held(policy: Policy, action_set: str) -> Policy:
    """The policy with its mouse on CC-Net's bins, if the set has those."""

    def binned(episodes: Sequence[Episode], /) -> list[Action]:
        return [
            action if action.type in ELEMENT_TYPES else as_ccnet(action, episode.observation.size)
            for action, episode in zip(actions_of(policy, episodes), episodes, strict=True)
        ]

    return binned if action_set in ("ccnet", "both") else policy


def _holds(name: str, action: Action, size: tuple[int, int]) -> bool:
    if name in ("web", "phone") or action.type in _IN_EVERY_SET:
        return True
    if action.type in ELEMENT_TYPES:
        return name in ("element", "both")
    if name == "mouse":
        return action.type <= A.TYPE_TEXT
    binned = as_ccnet(action, size)
    is_in_place = math.dist((binned.x, binned.y), (action.x, action.y)) < 0.01
    is_same = (binned.type, binned.key) == (action.type, action.key)
    return name in ("ccnet", "both") and is_in_place and is_same
