"""The pieces of text that can be typed whole: fields, and parts of the instruction and the page."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from uijax.agents.pointer.matching import Goal
from uijax.features import strings
from uijax.features.layout import Node

_QUOTED = re.compile(r'"([^"]+)"')
_CORE = re.compile(r"\w(?:[^'\u2019]*\w)?")  # A word without marks around it, or an `'s`.
_MAX_WHOLE = 40  # Characters of an element that can be copied as one.
_FIRST_WORDS = 8  # Of a longer text, these are offered, with its last and any that match.


class Span(NamedTuple):
    """A text to copy."""

    text: str
    owner: int  # The token that it comes from.
    features: list[str]


def spans(goal: Goal, nodes: Sequence[Node], tokens: Mapping[int, int]) -> Iterator[Span]:
    """The fields, the instruction's spans, then the page's. `tokens` is by node."""
    for index, (_, value) in enumerate(goal.fields):
        yield Span(value, 1 + index, ["field", f"field:{goal.roles[index]}"])
    for quoted in _QUOTED.findall(goal.instruction):
        yield Span(quoted, 0, ["quoted"])
    shown = {node.element.text: node.element.classes for node in nodes}
    words = _words(goal.instruction)
    for i, word in enumerate(words):
        # Names, codes and numbers. Another word is offered only in quotes or as a field.
        if not word.islower():
            around = ["", "", *map(str.casefold, words), ""][i : i + 4]
            places = (strings.word_feature(w, f"span{at}") for at, w in enumerate(around))
            features = [*places, f"shown:{shown.get(word)}", f"from-end:{min(len(words) - i, 4)}"]
            yield Span(word, 0, ["instruction", f"shape:{strings.read(word).shape}", *features])

    wanted = {number for _, number in goal.numbers}
    for index, owner in tokens.items():
        e, _, groups, _, rank, *_ = nodes[index]
        whole = e.text or e.value
        if not whole or e.focused:
            continue
        if len(whole) <= _MAX_WHOLE:
            yield Span(whole, owner, ["whole", f"shape:{strings.read(whole).shape}"])
        if not rank and groups and len(whole) == 1:
            joined = "".join(nodes[i].element.text for i in groups[0])
            yield Span(joined, owner, ["joined"])
        words = _words(whole) if " " in whole else []
        for i, word in enumerate(words):
            text = strings.read(word)
            marks = ["nth"] * (i + 1 in wanted) + ["last"] * (i + 1 == len(words))
            marks += ["end-said"] * bool(text.words[1:] and text.words[-1] in goal.text.words)
            if marks or i < _FIRST_WORDS:
                features = [f"place:{min(i, 3)}", f"parts:{len(text.words)}", f"shape:{text.shape}"]
                yield Span(word, owner, ["word", *marks, *features])


def _words(text: str) -> list[str]:
    cores = (_CORE.search(word) for word in text[: strings.MAX_LENGTH].split())
    return [core.group() if core else "" for core in cores]
