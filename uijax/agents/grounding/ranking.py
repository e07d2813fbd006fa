"""What a grounding model is, and its answers to labelled commands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from uijax.agents.grounding.data import layout
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.data.examples import Command, Example

_CONTROL_TAGS = ("a", "button", "input", "select", "textarea", "label")


class Model(Protocol):
    """Reads a page once, and then scores any number of commands on it.

    Attributes:
        gives_probabilities: Whether its scores are probabilities. If they leave something of 1,
            that is the probability that nothing fits.
    """

    gives_probabilities: bool

    def read(self, document: Document) -> tuple[list[int], Any]:
        """The indices of the N nodes that it chooses among, and the page encoded."""

    def scores(self, page: Any, phrases: Sequence[str]) -> np.ndarray:
        """The score of each of those nodes, as [len(phrases), N]. The highest is the best."""


class Answer(NamedTuple):
    """A model's result on one command.

    Attributes:
        command: The command.
        best: The indices of its five best nodes.
        exact: The best is the target.
        lenient: The best is the target or one of its `equiv`.
        top_five: The target is among them.
        same_control: The best and the target are parts of one control, or of it and its label.
        possible: The target is among the model's candidates.
        score: The score of the best.
        says_nothing: The model finds it likelier that nothing fits than that the best does.
    """

    command: Command
    best: Sequence[int]
    exact: bool
    lenient: bool
    top_five: bool
    same_control: bool
    possible: bool
    score: float = 0.0
    says_nothing: bool = False

    @property
    def right(self) -> bool:
        """Acting on the best does what was asked: it is lenient, or of the same control."""
        return self.lenient or self.same_control


def order(scores: np.ndarray) -> list[int]:
    """The indices of the scores, best first. Ties go to the earliest in the document."""
    return list(np.argsort(-scores, kind="stable").tolist())


def answer(model: Model, example: Example) -> list[Answer]:
    """An answer for each of the page's commands."""
    nodes = example.document.nodes
    candidates, page = model.read(example.document)
    phrases = [command.phrase for command in example.commands]
    all_scores = model.scores(page, phrases) if candidates else np.zeros((len(phrases), 0))
    by_xid = {node.xid: i for i, node in enumerate(nodes)}
    candidate_xids = {nodes[i].xid for i in candidates}

    def judge(command: Command, scores: np.ndarray) -> Answer:
        best = [candidates[k] for k in order(scores)[:5]]
        xids = [nodes[i].xid for i in best]
        predicted = xids[0] if best else None
        same_control = False
        if best and command.xid in by_xid:
            same_control = _control(nodes, best[0]) == _control(nodes, by_xid[command.xid])
        score = float(scores.max()) if best else 0.0
        return Answer(
            command,
            best,
            exact=predicted == command.xid,
            lenient=predicted in (command.xid, *command.equiv),
            top_five=command.xid in xids,
            same_control=same_control,
            possible=command.xid in candidate_xids,
            score=score,
            says_nothing=chance_of_nothing(model, scores) > score,
        )

    return [judge(*pair) for pair in zip(example.commands, all_scores, strict=True)]


def chance_of_nothing(model: Model, scores: np.ndarray) -> float:
    """The probability that no element fits. A model that cannot say so gives 0."""
    if not gives_probabilities(model):
        return 0.0
    return max(round(1 - float(scores.sum()), 5), 0.0)


def gives_probabilities(model: Model) -> bool:
    """Whether a model's scores are probabilities. A user's model need not declare it."""
    return getattr(model, "gives_probabilities", False)


def _control(nodes: Sequence[Node], index: int) -> int:
    """The link or button that a node is in, or the box that its label is for, or else itself."""
    control = next((i for i in layout.upwards(nodes, index) if nodes[i].tag in _CONTROL_TAGS), None)
    if control is None:
        return index
    labelled = nodes[control].attributes.get("for")
    if nodes[control].tag == "label" and labelled:
        with_id = (i for i, node in enumerate(nodes) if node.attributes.get("id") == labelled)
        return next(with_id, control)
    return control
