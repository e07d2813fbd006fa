"""The generalist's memory of an episode, and the features that come from it."""

from __future__ import annotations

import collections
from collections.abc import Hashable, Sequence

import numpy as np

from uijax.agents.generalist import node_fields
from uijax.agents.generalist.instruction import Instruction
from uijax.agents.generalist.nodes import Node, PageNodes
from uijax.environments.types import Action
from uijax.networks.generalist_inputs import MATCHES

_OUTSIDE_CLAUSE = 0.25  # What a use of a token counts for outside the clause that it served.
# The ways in which an action uses a token, by their names in `TOKEN_FEATURES`.
_USES = ("typed", "target_words", "target_phrase", "target_unit", "served")


class History:
    """What the actions of an episode have done so far.

    Attributes:
        clause: bool [W], the tokens that the coming action is meant to serve.
        uses: For each of `_USES`, its sum [W] over all actions.
        last_uses: The same, of the last action alone.
        times_acted_on: By each node's identity.
        last_target: The identity of the last action's node, if it had one.
        last_names: The names of the last three targets, the latest first.
    """

    def __init__(self, instruction: Instruction) -> None:
        self._instruction = instruction
        self.clause = np.ones(len(instruction.tokens), bool)
        self.uses = self._no_uses()
        self.last_uses = self._no_uses()
        self.times_acted_on = collections.Counter[Hashable]()
        self.last_target: Hashable = None
        self.last_names = collections.deque(["", "", ""], maxlen=3)

    def record(
        self, action: Action, page: PageNodes, matches: np.ndarray, was_refused: bool
    ) -> None:
        """Takes an action, with the page on which it was chosen and that page's `MATCHES`."""
        rows = page.rows_of(action.ref)
        self.last_uses = self._no_uses()
        self.last_target = None
        if rows:
            target = page.node_at(rows[0])
            self.last_target = target.identity
            self.last_names.appendleft(target.name or target.markup)
        if was_refused:
            return

        last = self.last_uses
        if action.text:
            for span in self._instruction.spans_of(action.text):
                last["typed"][span.first : span.last + 1] = 1
        if rows:
            self.times_acted_on[self.last_target] += 1
            of_target = matches[rows[0]]
            last["target_words"][:] = MATCHES.get(of_target, "name_words")
            last["target_phrase"][:] = MATCHES.get(of_target, "name_phrase")
            last["target_unit"][:] = MATCHES.get(of_target, "unit_phrase")
        last["served"][:] = self.clause
        for name in _USES:
            last[name] *= np.where(self.clause, 1, _OUTSIDE_CLAUSE)
            self.uses[name] += last[name]

    def node_features(
        self, nodes: Sequence[Node], previous: Sequence[Node]
    ) -> dict[str, np.ndarray]:
        """The fields of `NODE_FEATURES` that say what has happened to a node."""
        previous_names = {(node.element.tag, node.name) for node in previous}
        previous_contents = {node.identity: (node.value, node.element.checked) for node in previous}
        identities = [node.identity for node in nodes]
        has_changed = []
        for node, identity in zip(nodes, identities, strict=True):
            content = node.value, node.element.checked
            has_changed.append(previous_contents.get(identity, content) != content)
        times_acted_on = node_fields.floats(
            [self.times_acted_on.get(identity, 0) for identity in identities]
        )
        return {
            "is_new": node_fields.floats(
                [(node.element.tag, node.name) not in previous_names for node in nodes]
            ),
            "has_changed": node_fields.floats(has_changed),
            "times_acted_on": np.minimum(times_acted_on, 3) / 2,
            "was_last_target": node_fields.floats(
                [identity == self.last_target for identity in identities]
            ),
        }

    def token_features(self) -> dict[str, np.ndarray]:
        """The fields of `TOKEN_FEATURES` that say how a token has been used."""
        of_all = {name: _saturated(self.uses[name]) for name in _USES}
        of_last = {f"last_{name}": _saturated(self.last_uses[name]) for name in _USES}
        return of_all | of_last

    def _no_uses(self) -> dict[str, np.ndarray]:
        return {name: np.zeros(len(self._instruction.tokens), np.float32) for name in _USES}


def _saturated(counts: np.ndarray) -> np.ndarray:
    """About the count while it is small, and never above 2."""
    return 2 * np.tanh(counts / 2)
