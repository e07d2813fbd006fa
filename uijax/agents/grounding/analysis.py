"""What lies behind a grounding model's accuracy: its kinds of error, and its calibration."""

from __future__ import annotations

import collections
import statistics
from collections.abc import Sequence
from typing import Any

from uijax.agents.grounding.data import candidates, words
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.data.ranking import Answer
from uijax.agents.grounding.models.retrieval import STOP_WORDS
from uijax.evaluation.statistics import interval

# Those of the paper's Table 3.
ERRORS = (
    "misses a string match",
    "matches the wrong string",
    "misses a paraphrase",
    "misses a description",
    "fails to reason",
    "picks a less prominent element",
    "noisy label",
)
SURE = 0.9
_BINS = 10


def errors(example: Example, answers: Sequence[Answer]) -> list[str]:
    """The kind of each answer's error, or "" for none. The paper judged by hand, and this by rule.

    The first of these that holds decides:

    - The choice is equivalent to the target or part of its control, or the page lacks the target: a
      noisy label.
    - Both have one name: a failure to reason, if the command has two more words of its own, and
      otherwise a less prominent element.
    - The target's name has more of the command's words than the choice's: a missed string match.
    - The choice's name has some of them: the wrong string.
    - The target shows no text and is no field: a missed description. Else a missed paraphrase.
    """
    nodes, texts = example.document.nodes, example.document.texts(10)
    found = (
        candidates.find(example.document, tidy=True) if not all(a.exact for a in answers) else []
    )
    names = dict(enumerate(texts)) | {c.node: c.name for c in found}
    by_xid = {node.xid: i for i, node in enumerate(nodes)}

    def kind(answer: Answer) -> str:
        target = by_xid.get(answer.command.xid)
        if answer.right or target is None:
            return ERRORS[6]
        name = names[answer.best[0]] if answer.best else ""
        said, due, got = map(_content, (answer.command.phrase, names[target], name))
        if answer.best and name == names[target]:
            return ERRORS[4] if len(said - due) > 1 else ERRORS[5]
        if len(said & due) > len(said & got):
            return ERRORS[0]
        is_worded = texts[target] or nodes[target].tag in ("input", "select", "textarea")
        return ERRORS[1] if said & got else ERRORS[2] if is_worded else ERRORS[3]

    return ["" if answer.exact else kind(answer) for answer in answers]


def count(kinds: Sequence[str]) -> dict[str, int]:
    """The number of errors of each kind."""
    counts = collections.Counter(kinds)
    return {name: counts[name] for name in ERRORS}


def calibration(answers: Sequence[Answer]) -> dict[str, Any]:
    """How well probabilities foretell that the best element is `right`.

    `sure` is the share with a probability over 0.9, and `right_when_sure` is their accuracy.
    `error` is the expected calibration error over ten bins of equal width.
    """
    sure = [answer.right for answer in answers if answer.score > SURE]
    gaps: dict[int, float] = collections.defaultdict(float)
    for answer in answers:
        gaps[min(int(answer.score * _BINS), _BINS - 1)] += answer.score - answer.right
    right = statistics.fmean(sure) if sure else None
    return {
        "sure": len(sure) / len(answers),
        "right_when_sure": right,
        "right_when_sure_interval": None if right is None else interval(right, len(sure)),
        "error": sum(map(abs, gaps.values())) / len(answers),
    }


def abstention(fitting: Sequence[Answer], unfitting: Sequence[Answer]) -> dict[str, Any]:
    """How often the model says that nothing fits, where that is so and where it is not."""

    def share(tests: list[bool]) -> float | None:
        return statistics.fmean(tests) if tests else None

    return {
        "count": len(unfitting),
        "said_so": share([answer.says_nothing for answer in unfitting]),
        "sure_of_an_element": share([answer.score > SURE for answer in unfitting]),
        "said_so_wrongly": share([answer.says_nothing for answer in fitting]),
    }


def _content(text: str) -> set[str]:
    return {words.stem(word) for word in words.words(text) if word not in STOP_WORDS}
