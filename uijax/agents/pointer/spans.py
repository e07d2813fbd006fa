"""The pieces of text that can be typed whole: fields, and parts of the instruction and the page."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from uijax.agents.pointer.matching import Goal
from uijax.features import strings
from uijax.features.layout import Node

_QUOTED = re.compile(r'"([^"]+)"')
_BARE_WORD = re.compile(r"\w(?:[^'\u2019]*\w)?")  # Without punctuation around it, or an `'s`.
_MAX_WHOLE_TEXT = 40  # An element's text can be copied whole if it has at most so many characters.
_FIRST_WORDS = 8  # Of any text, these words are offered, with its last and any that match.
_INSTRUCTION_TOKEN = 0


class Span(NamedTuple):
    """A text to copy."""

    text: str
    owner: int  # The token that it comes from.
    features: list[str]


def spans(goal: Goal, nodes: Sequence[Node], tokens: Mapping[int, int]) -> Iterator[Span]:
    """The fields, then the instruction's spans, then the page's.

    `tokens` maps the index of each node that has a token to the index of that token.
    """
    for index, (_, value) in enumerate(goal.fields):
        yield Span(value, 1 + index, ["field", f"field:{goal.roles[index]}"])
    yield from _instruction_spans(goal.instruction, nodes)
    for index, token in tokens.items():
        yield from _element_spans(goal, nodes, nodes[index], token)


def _instruction_spans(instruction: str, nodes: Sequence[Node]) -> Iterator[Span]:
    """Its quotations, names, codes and numbers."""
    for quoted in _QUOTED.findall(instruction):
        yield Span(quoted, _INSTRUCTION_TOKEN, ["quoted"])
    classes_by_text = {node.element.text: node.element.classes for node in nodes}
    words = _bare_words(instruction)
    padded = ["", "", *map(str.casefold, words), ""]
    for i, word in enumerate(words):
        if word.islower():
            continue
        window = padded[i : i + 4]  # The two words before it, itself, and the next.
        features = [
            "instruction",
            f"shape:{strings.read(word).shape}",
            *(strings.word_feature(each, role=f"span{at}") for at, each in enumerate(window)),
            f"shown:{classes_by_text.get(word)}",
            f"from-end:{min(len(words) - i, 4)}",
        ]
        yield Span(word, _INSTRUCTION_TOKEN, features)


def _element_spans(goal: Goal, nodes: Sequence[Node], node: Node, token: int) -> Iterator[Span]:
    """Its whole text, the word that a row of single letters spells, and some of its words."""
    whole = node.element.text or node.element.value
    if not whole or node.element.focused:
        return
    if len(whole) <= _MAX_WHOLE_TEXT:
        yield Span(whole, token, ["whole", f"shape:{strings.read(whole).shape}"])
    if len(whole) == 1 and node.rank == 0 and node.groups:
        joined = "".join(nodes[i].element.text for i in node.groups[0])
        yield Span(joined, token, ["joined"])
    if " " not in whole:
        return

    goal_numbers = {number for _, number in goal.numbers}
    words = _bare_words(whole)
    for i, word in enumerate(words):
        text = strings.read(word)
        matches = []
        if i + 1 in goal_numbers:
            matches.append("nth")
        if i + 1 == len(words):
            matches.append("last")
        if len(text.words) > 1 and text.words[-1] in goal.text.words:
            matches.append("end-said")  # The instruction has its ending, such as an extension.
        if matches or i < _FIRST_WORDS:
            features = [f"place:{min(i, 3)}", f"parts:{len(text.words)}", f"shape:{text.shape}"]
            yield Span(word, token, ["word", *matches, *features])


def _bare_words(text: str) -> list[str]:
    """One for each run between spaces. It is empty for a run of punctuation."""
    matches = (_BARE_WORD.search(word) for word in text[: strings.MAX_LENGTH].split())
    return [match.group() if match else "" for match in matches]
