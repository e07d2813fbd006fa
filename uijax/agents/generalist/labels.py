"""An oracle's advice, or anyone's action, as right moves in the generalist's action space."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from uijax.agents.generalist import actions
from uijax.agents.generalist.actions import Choice
from uijax.agents.generalist.embeddings import WordEmbeddings
from uijax.agents.generalist.instruction import Instruction, Span
from uijax.agents.generalist.nodes import PAGE_ROW, PageNodes
from uijax.agents.pointer.actions import CASES, KEYS
from uijax.environments.types import (
    DIALOG_TYPES,
    MOUSE_TYPES,
    Action,
    ActionType,
    Advice,
    Fields,
    Move,
    Observation,
    WholeAdvice,
)

MAX_LABELS = 6  # The most right moves of one step.

_MAX_ROWS = 4  # The most nodes of which any will do for one move.
_MAX_NAMING_TOKENS = 4  # The most tokens that stand for an option which they do not spell out.
_NEAR_PIXELS = 6  # Two points agree if they are this close.

# The generalist never scrolls, as it acts on whole elements, and the guard answers its dialogs.
_NEEDLESS_TYPES = (ActionType.SCROLL_TO, ActionType.SCROLL, ActionType.INVALID, *DIALOG_TYPES)
_EQUIVALENT_TYPES = {
    ActionType.SELECT: ActionType.FILL,
    ActionType.CHECK: ActionType.CLICK_ON,
    ActionType.UNCHECK: ActionType.CLICK_ON,
}
_WHOLE_ELEMENT_TYPES = (ActionType.FINISH, ActionType.NOOP, ActionType.CLICK_ON, ActionType.FILL)
_TYPES_BY_MOUSE = {
    ActionType.HOVER: ActionType.MOVE,
    ActionType.DOUBLE_CLICK_ON: ActionType.DOUBLE_CLICK,
}
_KIND_OF_TYPE = {
    ActionType.CLICK_ON: actions.CLICK,
    ActionType.DRAG: actions.DRAG,
    ActionType.FILL: actions.FILL,
    ActionType.PRESS_KEY: actions.ENTER,
}


class Label(NamedTuple):
    """A right move. Any of its rows, spans or sources will do. The rest is as in `Choice`."""

    kind: int
    rows: Sequence[int]  # Empty for a point, which may be reached from any node.
    spans: Sequence[Span] = ()
    sources: Sequence[int] = ()
    case: int = 0
    key: int = 0
    point: tuple[float, float] = (0.0, 0.0)

    @classmethod
    def of(cls, choice: Choice) -> Label:
        """A choice as the one right move, with only the heads that its action uses."""
        copies = choice.kind in actions.COPYING_KINDS
        has_source = choice.source and (copies or choice.kind == actions.DRAG)
        return cls(
            kind=choice.kind,
            rows=[choice.row],
            spans=[choice.span] if copies and not has_source else [],
            sources=[choice.source] if has_source else [],
            case=choice.case,
            key=choice.key,
            point=choice.point,
        )

    def choice(self) -> Choice:
        """One way to make this move."""
        first, last = self.spans[0] if self.spans else (0, 0)
        return Choice(
            kind=self.kind,
            row=self.rows[0] if self.rows else PAGE_ROW,
            first=first,
            last=last,
            source=self.sources[0] if self.sources and not self.spans else 0,
            case=self.case,
            key=self.key,
            point=self.point,
        )

    def agrees_with(self, choice: Choice) -> bool:
        """Whether a choice makes this move."""
        if choice.kind != self.kind:
            return False
        if choice.kind in actions.POINTED_KINDS:
            return math.dist(choice.point, self.point) <= _NEAR_PIXELS
        if choice.row not in self.rows or (choice.kind == actions.KEY and choice.key != self.key):
            return False
        if not (self.spans or self.sources):
            return True
        return choice.source in self.sources if choice.source else choice.span in self.spans


def as_advice(action: Action, observation: Observation) -> Advice | None:
    """Someone's action as an oracle would advise it, or None if the generalist needs none."""
    target = next((e for e in observation.elements if e.ref == action.ref), None)
    if action.type in _NEEDLESS_TYPES:
        return None
    if target and action.type == (ActionType.CHECK if target.checked else ActionType.UNCHECK):
        return None  # The box is already so.
    action = action._replace(type=_EQUIVALENT_TYPES.get(action.type, action.type))
    is_enter = action.type == ActionType.PRESS_KEY and action.key == "<Enter>"
    if action.type in _WHOLE_ELEMENT_TYPES or action.to or is_enter:
        # To finish with any answer counts as a plain finish.
        plain = action._replace(text="") if action.type == ActionType.FINISH else action
        advice = WholeAdvice(action)
        advice.moves = [Move(plain, (action.ref,))]
        return advice
    if target and action.type in _TYPES_BY_MOUSE:
        x, y = target.center
        return Advice(Action(_TYPES_BY_MOUSE[action.type], x=x, y=y))
    if action.type == ActionType.PRESS_KEY:
        return Advice(action._replace(type=ActionType.KEY))
    return Advice(action)


def of_advice(
    advice: Advice,
    observation: Observation,
    page: PageNodes,
    instruction: Instruction,
    rng: random.Random,
) -> list[Label]:
    """The ways in which the generalist could follow the advice, which may be none.

    They are by whole elements if that is possible, and otherwise by mouse and keys. The oracle's
    first move comes first, and `rng` chooses among the others.
    """
    moves = advice.moves if isinstance(advice, WholeAdvice) else ()
    found = [label for move in moves if (label := _by_element(move, page, instruction))]
    if found:
        first, *others = found
        return [first, *rng.sample(others, min(len(others), MAX_LABELS - 1))]
    label = _by_mouse_and_keys(advice.action, observation, page, instruction)
    return [label] if label else []


def of_detour(advice: Advice, page: PageNodes, instruction: Instruction) -> Label | None:
    """What a searching teacher does in place of the right moves, if anything."""
    detour = advice.detour if isinstance(advice, WholeAdvice) else None
    return _by_element(detour, page, instruction) if detour else None


def naming_option(
    chosen: Action,
    page: PageNodes,
    instruction: Instruction,
    fields: Fields,
    embeddings: WordEmbeddings,
) -> Label | None:
    """The `FILL` of a list with a few of the instruction's words, if any lead to the chosen option.

    It avoids the words of any value that is not in the option, as the next episode has others.
    """
    lists = [row for row in page.rows_of(chosen.ref) if page.node_at(row).element.choices]
    if not (lists and chosen.text):
        return None
    options = page.node_at(lists[0]).element.choices.split("\n")
    other_values = [value for _, value in fields if value.lower() not in chosen.text.lower()]
    avoided = [span for value in other_values for span in instruction.spans_of(value)]
    texts = {}
    count = len(instruction.tokens)
    for first in range(count):
        for last in range(first, min(first + _MAX_NAMING_TOKENS, count)):
            if all(last < span.first or span.last < first for span in avoided):
                texts[Span(first, last)] = instruction.copy(first, last)
    wanted = embeddings.text(chosen.text).mean
    for span in sorted(texts, key=lambda each: -embeddings.text(texts[each]).mean @ wanted):
        if actions.option_for(texts[span], span, options, instruction, embeddings) == chosen.text:
            return Label(actions.FILL, lists[:1], spans=[span])
    return None


def _by_element(move: Move, page: PageNodes, instruction: Instruction) -> Label | None:
    advised = move.action
    if advised.type == ActionType.FINISH and move.refs and advised.text:
        return _answering(move, page)
    if advised.type == ActionType.FINISH:
        return Label(actions.GIVE_UP if advised.text else actions.FINISH, [PAGE_ROW])
    if advised.type == ActionType.NOOP:
        return Label(actions.WAIT, [PAGE_ROW])
    kind = _KIND_OF_TYPE[advised.type]
    rows = list(dict.fromkeys(row for ref in move.refs for row in page.rows_of(ref)))[:_MAX_ROWS]
    if actions.target_of(kind) == "box":
        rows = [row for row in rows if page.node_at(row).takes_text]
    if not rows:
        return None
    if kind == actions.FILL:
        return _filling(rows, advised.text, page, instruction)
    ends = list(page.rows_of(advised.to))[:_MAX_ROWS] if advised.to else []
    if kind == actions.DRAG and not ends:
        return None
    return Label(kind, rows, sources=ends)


def _answering(move: Move, page: PageNodes) -> Label | None:
    """The first way to read the answer at any of the move's elements."""
    rows = list(dict.fromkeys(row for ref in move.refs for row in page.rows_of(ref)))[:_MAX_ROWS]
    # With several elements it is a count, which a number in one's title could match by chance.
    for kind in actions.ANSWERING_KINDS[:: -1 if len(move.refs) > 1 else 1]:
        if right := [r for r in rows if actions.answer_at(page, r, kind) == move.action.text]:
            return Label(kind, right)
    return None


def _filling(
    rows: Sequence[int], text: str, page: PageNodes, instruction: Instruction
) -> Label | None:
    box = page.node_at(rows[0]).element
    if not (text or box.choices):
        return Label(actions.CLEAR, rows)
    copying = _copying(actions.FILL, rows, text, page, instruction)
    if copying and copying.spans:
        return copying
    if not box.choices:
        spans = actions.spans_giving(text, box, instruction) if page.searches else []
        return Label(actions.FILL, rows, spans=spans) if spans else copying
    # An option that the instruction does not spell out is clicked, and first its list is opened.
    for row, node in enumerate(page.nodes, 1):
        if node.element.parent == box.ref and node.element.text == text:
            return Label(actions.CLICK, [row])
    return Label(actions.CLICK, rows)


def _by_mouse_and_keys(
    advised: Action, observation: Observation, page: PageNodes, instruction: Instruction
) -> Label | None:
    if advised.type == ActionType.KEY:
        return _typing(advised.text, advised.key, page, instruction)
    if advised.type == ActionType.TYPE_FIELD:
        _, value = observation.fields[advised.field]
        return _typing(value, advised.key, page, instruction)
    if advised.type == ActionType.NOOP:
        return Label(actions.WAIT, [PAGE_ROW])
    template = Action(advised.type, key=advised.key)
    if advised.type in MOUSE_TYPES and template in actions.KINDS:
        return Label(actions.KINDS.index(template), rows=(), point=(advised.x, advised.y))
    return None


def _typing(text: str, key: str, page: PageNodes, instruction: Instruction) -> Label | None:
    """It types the text, its first word or its first letter, or else it presses the first key."""
    focused = [
        row for row, node in enumerate(page.nodes, 1) if node.element.focused and node.takes_text
    ]
    if focused:
        for part in (text, text.partition(" ")[0], text[:1]):
            if part and (label := _copying(actions.TYPE, focused, part, page, instruction)):
                return label
    key = key or text[:1]
    return Label(actions.KEY, [PAGE_ROW], key=KEYS.index(key)) if key in KEYS else None


def _copying(
    kind: int, rows: Sequence[int], text: str, page: PageNodes, instruction: Instruction
) -> Label | None:
    """The move that copies the text from the instruction, or else from a node of the page."""
    places = instruction.spans_of(text)
    for case, to_case in enumerate(CASES):
        spans = [span for span in places if to_case(instruction.copy(*span)) == text]
        if spans:
            return Label(kind, rows, spans=spans, case=case)
    sources = [row for row in range(1, len(page.nodes) + 1) if actions.text_at(page, row) == text]
    return Label(kind, rows, sources=sources[:_MAX_ROWS]) if sources else None
