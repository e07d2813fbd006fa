"""What a grounding model is, and its answers to labelled commands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.data.examples import Command, Example


class Model(Protocol):
    """Reads a page once, and then scores any number of commands on it.

    Attributes:
        gives_probabilities: Whether its scores are such. If they leave something of 1, that is the
            probability that nothing fits.
    """

    gives_probabilities: bool

    def read(self, document: Document) -> tuple[list[int], Any]:
        """The indices of the N nodes that it chooses among, and the page encoded."""

    def scores(self, page: Any, phrases: Sequence[str]) -> np.ndarray:
        """[len(phrases), N]. The highest is the best."""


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
        score: That of the best.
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
    """Best first. Ties go to the earliest in the document."""
    return list(np.argsort(-scores, kind="stable").tolist())


def answer(model: Model, example: Example) -> list[Answer]:
    """An answer for each of the page's commands."""
    chosen, page = model.read(example.document)
    phrases, nodes = [command.phrase for command in example.commands], example.document.nodes
    scores = model.scores(page, phrases) if chosen else np.zeros((len(phrases), 0))
    places = {node.xid: i for i, node in enumerate(nodes)}
    possible, answers = {nodes[i].xid for i in chosen}, []
    for command, row in zip(example.commands, scores, strict=True):
        best = [chosen[k] for k in order(row)[:5]]
        xids, target = [nodes[i].xid for i in best], command.xid
        right = target in xids[:1], bool({target, *command.equiv} & set(xids[:1])), target in xids
        same = (
            bool(best)
            and target in places
            and _control(nodes, best[0]) == _control(nodes, places[target])
        )
        score = float(row.max()) if best else 0.0
        nothing = chance_of_nothing(model, row) > score
        answers.append(Answer(command, best, *right, same, target in possible, score, nothing))
    return answers


def chance_of_nothing(model: Model, scores: np.ndarray) -> float:
    """The probability that no element fits. A model that cannot say so gives 0."""
    return max(round(1 - float(scores.sum()), 5), 0.0) if gives_probabilities(model) else 0.0


def gives_probabilities(model: Model) -> bool:
    """Whether its scores are such. A user's model need not declare it."""
    return getattr(model, "gives_probabilities", False)


def _control(nodes: Sequence[Node], index: int) -> int:
    """The link or button that a node is in, or the box that its label is for, or else itself."""
    at = index
    while at >= 0 and nodes[at].tag not in ("a", "button", "input", "select", "textarea", "label"):
        at = nodes[at].parent
    if at >= 0 and nodes[at].tag == "label" and (name := nodes[at].attributes.get("for")):
        return next((i for i, node in enumerate(nodes) if node.attributes.get("id") == name), at)
    return index if at < 0 else at
