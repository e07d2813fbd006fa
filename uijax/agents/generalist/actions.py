"""The generalist's action space, and how a choice of its heads becomes an action."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.generalist.embeddings import WordEmbeddings
from uijax.agents.generalist.instruction import Instruction, Span
from uijax.agents.generalist.nodes import PAGE_ROW, PageNodes
from uijax.agents.pointer.actions import CASES, KEYS
from uijax.environments.safety import layout, values, words
from uijax.environments.types import GAVE_UP, MOUSE_TYPES, UNSURE, Action, ActionType, Element
from uijax.networks.generalist import Target
from uijax.storage import dates

# The kinds of action, as indices of the network's `moves`, so trained weights fix their order.
FINISH, GIVE_UP, WAIT, KEY, CLICK, DRAG, FILL, ENTER, CLEAR, TYPE, FIRST_POINTED = range(11)

# For each kind, the action whose target, text, key or point is still to be filled in.
KINDS = (
    Action(ActionType.FINISH),  # FINISH
    Action(ActionType.FINISH, text=GAVE_UP),  # GIVE_UP
    Action(ActionType.NOOP),  # WAIT
    Action(ActionType.KEY),  # KEY
    Action(ActionType.CLICK_ON),  # CLICK
    Action(ActionType.DRAG),  # DRAG
    Action(ActionType.FILL),  # FILL
    Action(ActionType.PRESS_KEY, key="<Enter>"),  # ENTER
    Action(ActionType.FILL),  # CLEAR
    Action(ActionType.TYPE_TEXT),  # TYPE
    # From FIRST_POINTED on, the mouse acts at a point near a node.
    Action(ActionType.CLICK, key="C-"),
    *(Action(mouse_type) for mouse_type in sorted(MOUSE_TYPES)),
)
# A network that searches can also finish with an answer that it reads at a node. That is the node's
# text, the last number in that, or the number of the rows of its list.
ANSWERING_KINDS = ANSWER, ANSWER_NUMBER, COUNT_ROWS = range(len(KINDS), len(KINDS) + 3)
POINTED_KINDS = range(FIRST_POINTED, len(KINDS))
ENDING_KINDS = (FINISH, GIVE_UP, *ANSWERING_KINDS)
COPYING_KINDS = (FILL, TYPE)

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_AMOUNT = re.compile(r"[$£€]?(-?\d+(?:\.\d+)?)[a-zA-Z%°]{0,4}")  # As in `$40` and `16px`.
_NUMBER_ROLES = ("spinbutton", "slider")
_DATE_REACH = 4  # A date has at most this many tokens beside any one of its own.


class Choice(NamedTuple):
    """What the network's heads have chosen. The kind says which of the other members are read."""

    kind: int
    row: int = PAGE_ROW  # Of the node to act on.
    first: int = 0  # The first token to copy.
    last: int = 0  # The last token to copy.
    source: int = 0  # If not 0, the row whose text is copied instead, or on which a drag ends.
    case: int = 0  # An index into `CASES`.
    key: int = 0  # An index into `KEYS`.
    point: tuple[float, float] = (0.0, 0.0)
    clause: Sequence[bool] | np.ndarray = ()  # The tokens that the action is meant to serve.

    @property
    def span(self) -> Span:
        """The tokens to copy."""
        return Span(self.first, self.last)


def target_of(kind: int) -> Target:
    """What an action of this kind can be taken on."""
    if kind in (FINISH, GIVE_UP, WAIT, KEY):
        return "page"
    if kind in (CLICK, DRAG):
        return "node"
    if kind in (FILL, ENTER, CLEAR, TYPE):
        return "box"
    return "any"


def action(
    choice: Choice,
    page: PageNodes,
    instruction: Instruction,
    embeddings: WordEmbeddings | None = None,
) -> Action:
    """The action that a choice stands for. `embeddings` are for `option_for`."""
    if choice.kind in ANSWERING_KINDS:
        return Action(ActionType.FINISH, text=answer_at(page, choice.row, choice.kind) or UNSURE)
    template = KINDS[choice.kind]
    if choice.kind in POINTED_KINDS:
        x, y = choice.point
        return template._replace(x=round(x, 1), y=round(y, 1))
    if choice.kind == KEY:
        return template._replace(key=KEYS[choice.key])
    if target_of(choice.kind) == "page":
        return template
    element = page.node_at(choice.row).element
    if choice.kind == DRAG:
        end = page.node_at(max(choice.source, 1)).element
        return template._replace(ref=element.ref, to=end.ref)
    if choice.kind in COPYING_KINDS:
        text = _text_to_type(choice, element, page, instruction, embeddings)
        return template._replace(ref=element.ref, text=text)
    return template._replace(ref=element.ref)


def text_at(page: PageNodes, row: int) -> str:
    """What is copied from a node."""
    element = page.node_at(row).element
    return element.value or element.text


def answer_at(page: PageNodes, row: int, kind: int) -> str:
    """What one of `ANSWERING_KINDS` reads at a node, which may be nothing."""
    node = page.node_at(row)
    if kind == COUNT_ROWS:
        tree = layout.Layout(page.elements)
        own_row = tree.row(node.element)
        return str(len(tree.peers(own_row))) if own_row else ""
    text = node.value if node.takes_text else node.value or node.name
    if kind == ANSWER_NUMBER:
        return "".join(_NUMBER.findall(text)[-1:])
    return text


def option_for(
    text: str,
    span: Span | None,
    options: Sequence[str],
    instruction: Instruction,
    embeddings: WordEmbeddings | None,
) -> str:
    """The option of a list that a copied text names, or else the text, which the list refuses.

    It is the longest option that the instruction spells out around the span, or else the one that
    the text names. A quotation or a value goes no further. Other words get the option that is
    nearest in meaning if `embeddings` are given, and otherwise the only one that they abbreviate.
    """
    spelt_out = [option for option in options if span and _is_around(option, span, instruction)]
    named = max(spelt_out, key=len, default=None) or values.option_named(text, options)
    if named:
        return named
    if span and instruction.tokens[span.first].value:
        return text
    if embeddings:
        wanted = embeddings.text(text).mean
        return max(options, key=lambda option: embeddings.text(option).mean @ wanted)
    abbreviated = [option for option in options if _abbreviates(text, option)]
    return abbreviated[0] if len(abbreviated) == 1 else text


def spans_giving(text: str, box: Element, instruction: Instruction) -> list[Span]:
    """The shortest spans that a box for a date or a number takes as this text, in its own form."""
    count = len(instruction.tokens)
    if box.role in _NUMBER_ROLES:
        amounts = [_AMOUNT.fullmatch(instruction.copy(i, i)) for i in range(count)]
        return [Span(i, i) for i, amount in enumerate(amounts) if amount and amount[1] == text]
    if box.tag != "input_date":
        return []
    for length in range(_DATE_REACH + 1):
        spans = [Span(first, first + length) for first in range(count - length)]
        if found := [span for span in spans if _first_date([instruction.copy(*span)]) == text]:
            return found
    return []


def _text_to_type(
    choice: Choice,
    box: Element,
    page: PageNodes,
    instruction: Instruction,
    embeddings: WordEmbeddings | None,
) -> str:
    span = None if choice.source else choice.span
    copied = instruction.copy(*span) if span else text_at(page, choice.source)
    options = box.choices.split("\n")
    if span and instruction.tokens[span.first].data:
        return values.option_named(copied, options) or copied
    text = CASES[choice.case](copied)
    if box.tag == "input_date":
        return _first_date(_widened(span, instruction) if span else [text]) or text
    if box.choices:
        return option_for(text, span, options, instruction, embeddings)
    if page.searches and box.role in _NUMBER_ROLES and (amount := _AMOUNT.fullmatch(text)):
        return amount[1]
    return text


def _widened(span: Span, instruction: Instruction) -> list[str]:
    """The texts of a span and of those a little wider, the shortest first."""
    firsts = range(max(span.first - _DATE_REACH, 0), span.first + 1)
    lasts = range(span.last, min(span.last + _DATE_REACH + 1, len(instruction.tokens)))
    return sorted((instruction.copy(first, last) for first in firsts for last in lasts), key=len)


def _first_date(texts: Sequence[str]) -> str | None:
    """The first whole date, as a date box takes it. One that could be two is left as it is."""
    for text in texts:
        try:
            date = dates.as_iso(text)
        except dates.AmbiguousDate:
            return text
        if date:
            return date
    return None


def _is_around(option: str, span: Span, instruction: Instruction) -> bool:
    """Whether the instruction spells out the option in a place that includes the span."""
    if option.lower() not in instruction.text.lower():
        return False
    places = instruction.spans_of(option)
    return any(place.first <= span.first and span.last <= place.last for place in places)


def _abbreviates(text: str, option: str) -> bool:
    """`Double` may stand for `Double scull`, but `Guinea` not for `Equatorial Guinea`."""
    stems = words.name_words(text) - words.FUNCTION_WORDS
    if not stems or not stems <= words.name_words(option):
        return False
    first, *others = option.split()
    omits_a_name = any(word[0].isupper() and words.stem(word) not in stems for word in others)
    return not omits_a_name and (text.islower() or words.stem(first) in stems)
