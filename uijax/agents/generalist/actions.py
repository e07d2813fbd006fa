"""The generalist's choices as actions, and an oracle's advice as labels."""

from __future__ import annotations

import contextlib
import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.generalist.embeddings import Meanings
from uijax.agents.generalist.instruction import Instruction
from uijax.agents.generalist.nodes import Page
from uijax.agents.pointer.actions import CASES, KEYS
from uijax.environments.safety import values, words
from uijax.environments.types import (
    DIALOG_TYPES,
    GAVE_UP,
    MOUSE_TYPES,
    Action,
    ActionType,
    Advice,
    Fields,
    Move,
    Observation,
    WholeAdvice,
)
from uijax.storage import dates

A = ActionType
# First those of the page as a whole, then those of a node, then those of a point near a node.
KINDS = (
    *(Action(A.FINISH), Action(A.FINISH, text=GAVE_UP), Action(A.NOOP), Action(A.KEY)),
    *(Action(A.CLICK_ON), Action(A.DRAG), Action(A.FILL), Action(A.PRESS_KEY, key="<Enter>")),
    *(Action(A.FILL), Action(A.TYPE_TEXT)),
    *(Action(A.CLICK, key="C-"), *map(Action, sorted(MOUSE_TYPES))),
)
FINISH, GIVE_UP, WAIT, KEY, CLICK, DRAG, FILL, ENTER, CLEAR, TYPE, FIRST_POINTED = range(11)
MOVES = 6  # The most right moves that label one step.
_NAMING = 4  # The most tokens that stand for an option which they do not spell out.
_DATE_REACH = 4  # Tokens. A date has at most one more.
_AS = {A.SELECT: A.FILL, A.CHECK: A.CLICK_ON, A.UNCHECK: A.CLICK_ON}
_WHOLE = (A.FINISH, A.NOOP, A.CLICK_ON, A.FILL)
_POINTED = {A.HOVER: A.MOVE, A.DOUBLE_CLICK_ON: A.DOUBLE_CLICK}


class Choice(NamedTuple):
    """What the heads have chosen. A row is a node's index plus 1, and row 0 is the page."""

    kind: int
    row: int = 0
    first: int = 0  # The first token to copy.
    last: int = 0
    source: int = 0  # If not 0, the row whose text is copied instead, or where a drag ends.
    case: int = 0
    key: int = 0
    point: tuple[float, float] = (0.0, 0.0)
    clause: Sequence[bool] | np.ndarray = ()  # The tokens that it is meant to serve.

    def label(self) -> Label:
        """This choice as the one right move."""
        copies = self.kind in (FILL, TYPE)
        sources = [self.source] if self.source and (copies or self.kind == DRAG) else []
        spans = [(self.first, self.last)] if copies and not sources else []
        return Label(self.kind, [self.row], spans, sources, self.case, self.key, self.point)


class Label(NamedTuple):
    """A right move. Any of its rows, spans or sources will do."""

    kind: int
    rows: Sequence[int]
    spans: Sequence[tuple[int, int]] = ()
    sources: Sequence[int] = ()
    case: int = 0
    key: int = 0
    point: tuple[float, float] = (0.0, 0.0)

    def choice(self) -> Choice:
        """One way to make it."""
        span, source = (*self.spans, (0, 0))[0], 0 if self.spans else (*self.sources, 0)[0]
        return Choice(self.kind, (*self.rows, 0)[0], *span, source, self.case, self.key, self.point)


def action(
    choice: Choice, page: Page, instruction: Instruction, meanings: Meanings | None = None
) -> Action:
    """The action that a choice stands for.

    With `meanings`, words that name no option of a list choose the one that is nearest in meaning.
    """
    kind, made = choice.kind, KINDS[choice.kind]
    if kind >= FIRST_POINTED:
        return made._replace(x=round(choice.point[0], 1), y=round(choice.point[1], 1))
    if kind < CLICK:
        return made._replace(key=KEYS[choice.key]) if kind == KEY else made
    element = page.nodes[choice.row - 1].element
    made = made._replace(ref=element.ref)
    if kind == DRAG:
        return made._replace(to=page.nodes[max(choice.source - 1, 0)].element.ref)
    if kind not in (FILL, TYPE):
        return made
    copied = _text_of(page, choice.source) if choice.source else instruction.copy(*choice[2:4])
    is_data = not choice.source and bool(instruction.tokens[choice.first].whole)
    if is_data:
        return made._replace(
            text=values.option_named(copied, element.choices.split("\n")) or copied
        )
    text = CASES[choice.case](copied)
    if element.tag == "input_date":
        texts = [text] if choice.source else _widened(instruction, choice.first, choice.last)
        text = next(filter(None, map(_as_date, texts)), text)
    elif element.choices:
        span = None if choice.source else (choice.first, choice.last)
        text = _option(text, span, element.choices, instruction, meanings)
    return made._replace(text=text)


def _text_of(page: Page, row: int) -> str:
    element = page.nodes[row - 1].element
    return element.value or element.text


def _widened(instruction: Instruction, first: int, last: int) -> list[str]:
    """A span and those a little wider, shortest first. A date box takes no part of a date."""
    starts = range(max(first - _DATE_REACH, 0), first + 1)
    ends = range(last, min(last + _DATE_REACH + 1, len(instruction.tokens)))
    return sorted((instruction.copy(start, end) for start in starts for end in ends), key=len)


def _as_date(text: str) -> str | None:
    """A whole date as a date box takes it. One that could be two dates is left to the page."""
    with contextlib.suppress(dates.AmbiguousDate):
        return dates.as_iso(text)
    return text


def _option(
    text: str,
    span: tuple[int, int] | None,
    choices: str,
    said: Instruction,
    meanings: Meanings | None,
) -> str:
    """The option that some words of the instruction name, or else their text, which is refused.

    That is the longest one that is spelt out where they stand, or else the only one that has them
    among its own words. Quoted words must be all of an option.
    """
    options = choices.split("\n")
    spelt = [
        option
        for option in options
        if span
        and option.lower() in said.text.lower()
        and any(first <= span[0] and span[1] <= last for first, last in said.spans_of(option))
    ]
    if named := max(spelt, key=len, default=None) or values.option_named(text, options):
        return named
    if span and said.tokens[span[0]].value:
        return text
    if meanings:
        return max(options, key=lambda each: meanings.text(each).mean @ meanings.text(text).mean)
    own = words.name_words(text) - words.FUNCTION_WORDS
    # `Double` may stand for `Double scull`, but `Guinea` not for `Equatorial Guinea`.
    found = [
        option
        for option in options
        if own
        and own <= words.name_words(option)
        and not any(
            word[0].isupper() and words.stem(word) not in own for word in option.split()[1:]
        )
        and (text.islower() or words.stem(option.split()[0]) in own)
    ]
    return found[0] if len(found) == 1 else text


def advice_of(action: Action, seen: Observation) -> Advice | None:
    """The action in the generalist's terms, or None if it is not needed."""
    target = next((e for e in seen.elements if e.ref == action.ref), None)
    is_set = target and action.type == (A.CHECK if target.checked else A.UNCHECK)
    if is_set or action.type in (A.SCROLL_TO, A.SCROLL, A.INVALID, *DIALOG_TYPES):
        return None
    action = action._replace(type=_AS.get(action.type, action.type))
    if action.type in _WHOLE or action.to or (action.type, action.key) == (A.PRESS_KEY, "<Enter>"):
        whole = WholeAdvice(action)
        whole.moves = [
            Move(action._replace(text="") if action.type == A.FINISH else action, (action.ref,))
        ]
        return whole
    if target and action.type in _POINTED:
        return Advice(Action(_POINTED[action.type], *target.center))
    return Advice(action._replace(type=A.KEY) if action.type == A.PRESS_KEY else action)


def labels(
    advice: Advice, seen: Observation, page: Page, instruction: Instruction, rng: random.Random
) -> list[Label]:
    """The advice as the agent could follow it: by whole elements, or else by mouse and keys."""
    moves: Sequence[Move] = getattr(advice, "moves", ())
    if found := [label for move in moves if (label := _whole(move, page, instruction))]:
        return found[:1] + rng.sample(found[1:], min(len(found) - 1, MOVES - 1))
    advised = advice.action
    if advised.type in (A.KEY, A.TYPE_FIELD):
        text = seen.fields[advised.field][1] if advised.type == A.TYPE_FIELD else advised.text
        focused = [i + 1 for i, n in enumerate(page.nodes) if n.element.focused and n.takes_text]
        # Of a longer text, it may be able to copy the start.
        for part in (text, text.partition(" ")[0], text[:1]) if text and focused else ():
            if part and (label := _copying(Label(TYPE, focused), part, page, instruction)):
                return [label]
        key = advised.key or text[:1]
        return [Label(KEY, [0], key=KEYS.index(key))] if key in KEYS else []
    if advised.type == A.NOOP:
        return [Label(WAIT, [0])]
    kind = Action(advised.type, key=advised.key)
    if advised.type in MOUSE_TYPES and kind in KINDS:
        return [Label(KINDS.index(kind), (), point=(advised.x, advised.y))]
    return []


def _whole(move: Move, page: Page, instruction: Instruction) -> Label | None:
    advised = move.action
    if advised.type == A.FINISH:
        return Label(GIVE_UP if advised.text else FINISH, [0])
    if advised.type == A.NOOP:
        return Label(WAIT, [0])
    kind = {A.CLICK_ON: CLICK, A.DRAG: DRAG, A.FILL: FILL, A.PRESS_KEY: ENTER}[advised.type]
    rows = list(dict.fromkeys(n + 1 for ref in move.refs for n in page.nodes_of(ref)))[:4]
    rows = [row for row in rows if kind < FILL or page.nodes[row - 1].takes_text]
    if not rows:
        return None
    if kind == FILL:
        if not (advised.text or page.nodes[rows[0] - 1].element.choices):
            return Label(CLEAR, rows)
        copying = _copying(Label(kind, rows), advised.text, page, instruction)
        return (
            copying if copying and copying.spans else _picking(rows, advised.text, page) or copying
        )
    ends = [n + 1 for n in page.nodes_of(advised.to)][:4] if advised.to else []
    return Label(kind, rows, sources=ends) if ends or kind != DRAG else None


def _picking(rows: Sequence[int], text: str, page: Page) -> Label | None:
    """An option that the instruction does not spell out is clicked, once its list is open."""
    if not (select := page.nodes[rows[0] - 1].element).choices:
        return None
    options = [
        (i + 1, n.element) for i, n in enumerate(page.nodes) if n.element.parent == select.ref
    ]
    return Label(CLICK, [row for row, option in options if option.text == text][:1] or rows)


def naming(
    chosen: Action, page: Page, instruction: Instruction, fields: Fields, meanings: Meanings
) -> Label | None:
    """The `FILL` of a list with a few of the instruction's words, if any lead to its option.

    The words are of no value that the option lacks, as they would lead elsewhere with the next one.
    """
    rows = [n + 1 for n in page.nodes_of(chosen.ref) if page.nodes[n].element.choices][:1]
    if not (rows and chosen.text):
        return None
    choices, wanted = page.nodes[rows[0] - 1].element.choices, meanings.text(chosen.text).mean
    others = (value for _, value in fields if value.lower() not in chosen.text.lower())
    changing = [span for value in others for span in instruction.spans_of(value)]
    count = len(instruction.tokens)
    texts = {
        (i, j): instruction.copy(i, j)
        for i in range(count)
        for j in range(i, min(i + _NAMING, count))
        if all(j < first or last < i for first, last in changing)
    }
    spans = sorted(texts, key=lambda span: -meanings.text(texts[span]).mean @ wanted)
    leading = (
        s for s in spans if _option(texts[s], s, choices, instruction, meanings) == chosen.text
    )
    return next((Label(FILL, rows, [span]) for span in leading), None)


def _copying(label: Label, text: str, page: Page, instruction: Instruction) -> Label | None:
    places = instruction.spans_of(text)
    for case, change in enumerate(CASES):
        if spans := [span for span in places if change(instruction.copy(*span)) == text]:
            return label._replace(spans=spans, case=case)
    rows = [row for row in range(1, len(page.nodes) + 1) if _text_of(page, row) == text]
    return label._replace(sources=rows[:4]) if rows else None


def label_arrays(
    found: Sequence[Label], kept: np.ndarray, rows: int, words: int
) -> dict[str, np.ndarray]:
    """Labels as arrays, for the rows that were kept.

    kind    int8 [M]            Each move's, or -1.
    rows    bool [M, N]
    firsts  bool [M, W + N]     Where its text may start: at a token, or as a node's.
    lasts   bool [M, W]
    case    int8 [M]
    key, point                  Those of the first move.
    """
    places = {row: i for i, row in enumerate(kept.tolist())}
    kind, case = np.full(MOVES, -1, np.int8), np.zeros(MOVES, np.int8)
    on, firsts, lasts = (np.zeros((MOVES, size), bool) for size in (rows, words + rows, words))
    for i, label in enumerate(found):
        kind[i], case[i] = label.kind, label.case
        on[i, [places[row] for row in label.rows or places]] = True
        firsts[i, [words + places[row] for row in label.sources]] = True
        for first, last in label.spans:
            firsts[i, first] = lasts[i, last] = True
    first_move = {"key": np.array(found[0].key), "point": np.array(found[0].point, np.float32)}
    return {"kind": kind, "rows": on, "firsts": firsts, "lasts": lasts, "case": case} | first_move
