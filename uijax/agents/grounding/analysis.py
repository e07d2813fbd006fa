"""What lies behind a grounding model's accuracy: its kinds of error, and its calibration."""

from __future__ import annotations

import collections
import enum
import statistics
from collections.abc import Sequence
from typing import Any

from uijax.agents.grounding.data import candidates
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.ranking import Answer
from uijax.agents.grounding.text import words
from uijax.evaluation.statistics import interval

_SURE = 0.9  # A model is sure of an answer whose probability is higher.
_BINS = 10


class ErrorKind(enum.StrEnum):
    """The kinds of error in the paper's Table 3."""

    MISSED_STRING = "misses a string match"
    WRONG_STRING = "matches the wrong string"
    MISSED_PARAPHRASE = "misses a paraphrase"
    MISSED_DESCRIPTION = "misses a description"
    REASONING = "fails to reason"
    LESS_PROMINENT = "picks a less prominent element"
    NOISY_LABEL = "noisy label"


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
    if all(answer.exact for answer in answers):
        return [""] * len(answers)
    nodes, texts = example.document.nodes, example.document.texts(10)
    names = dict(enumerate(texts))
    names |= {each.node: each.name for each in candidates.find(example.document, tidy=True)}
    by_xid = {node.xid: i for i, node in enumerate(nodes)}

    def kind_of(answer: Answer) -> ErrorKind:
        target = by_xid.get(answer.command.xid)
        if answer.right or target is None:
            return ErrorKind.NOISY_LABEL
        chosen_name = names[answer.best[0]] if answer.best else ""
        in_command = _content_words(answer.command.phrase)
        in_target = in_command & _content_words(names[target])
        in_choice = in_command & _content_words(chosen_name)
        if answer.best and chosen_name == names[target]:
            says_more = len(in_command - in_target) > 1
            return ErrorKind.REASONING if says_more else ErrorKind.LESS_PROMINENT
        if len(in_target) > len(in_choice):
            return ErrorKind.MISSED_STRING
        if in_choice:
            return ErrorKind.WRONG_STRING
        if texts[target] or nodes[target].tag in ("input", "select", "textarea"):
            return ErrorKind.MISSED_PARAPHRASE
        return ErrorKind.MISSED_DESCRIPTION

    return ["" if answer.exact else kind_of(answer).value for answer in answers]


def count(kinds: Sequence[str]) -> dict[str, int]:
    """The number of errors of each kind."""
    counts = collections.Counter(kinds)
    return {kind.value: counts[kind] for kind in ErrorKind}


def calibration(answers: Sequence[Answer]) -> dict[str, Any]:
    """How well probabilities foretell that the best element is `right`.

    `sure` is the share with a probability over 0.9, and `right_when_sure` is their accuracy.
    `error` is the expected calibration error over ten bins of equal width.
    """
    sure = [answer.right for answer in answers if answer.score > _SURE]
    gaps: dict[int, float] = collections.defaultdict(float)
    for answer in answers:
        bin_index = min(int(answer.score * _BINS), _BINS - 1)
        gaps[bin_index] += answer.score - answer.right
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
        "sure_of_an_element": share([answer.score > _SURE for answer in unfitting]),
        "said_so_wrongly": share([answer.says_nothing for answer in fitting]),
    }


def _content_words(text: str) -> set[str]:
    return {words.stem(word) for word in words.words(text) if word not in words.STOP_WORDS}
