"""The pointer agent's choices as actions, and an oracle's action as a label."""

from __future__ import annotations

import string
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.pointer.features import MAX_SPANS
from uijax.environments import ccnet_actions
from uijax.environments.types import Action, ActionType, Observation

# Each is an action type and the modifier key that is held. `KEY` stands for all typing.
TYPES = (*((ActionType(i), "") for i in range(ActionType.KEY + 1)), (ActionType.CLICK, "C-"))
WAITING = TYPES.index((ActionType.NOOP, ""))
TYPING = TYPES.index((ActionType.KEY, ""))
KEYS = tuple(dict.fromkeys([*ccnet_actions.KEYS, "C-z", *string.punctuation]))
CASES: tuple[Callable[[str], str], ...] = (str, str.upper, str.lower)
TYPING_CHOICES = len(KEYS) + MAX_SPANS * len(CASES)  # Each key, and then each span in each case.
_SHORT_TEXT = 3  # A text of this many characters may as well be spelt out as copied.


class Choice(NamedTuple):
    """What the network chooses at one step."""

    kind: int  # An index into `TYPES`.
    point: tuple[float, float]  # It counts only for a mouse action.
    typed: int  # One of the `TYPING_CHOICES`. It counts only for typing.


class Label(NamedTuple):
    """An oracle's action, in the agent's terms."""

    arrays: dict[str, np.ndarray]  # See `label_arrays`.
    action: Action  # As the agent would take it. It may copy a whole span in place of one key.


def action(choice: Choice, spans: Sequence[str]) -> Action:
    """The action for a choice, on a step that offers these spans."""
    if choice.kind == WAITING:
        return Action()
    if choice.kind != TYPING:
        action_type, modifier = TYPES[choice.kind]
        return Action(action_type, *choice.point, key=modifier)
    if choice.typed < len(KEYS):
        return Action(ActionType.KEY, key=KEYS[choice.typed])
    span, case = divmod(choice.typed - len(KEYS), len(CASES))
    return Action(ActionType.TYPE_TEXT, text=CASES[case](spans[span]))


def label(advised: Action, observation: Observation, spans: Sequence[str]) -> Label | None:
    """The label for an oracle's action, or None if the agent cannot take that action."""
    if advised.type in (ActionType.KEY, ActionType.TYPE_FIELD):
        kind = TYPING
        typed = _right_typing(advised, observation, spans)
        if not typed.any():
            return None
    elif (advised.type, advised.key) in TYPES:
        kind = TYPES.index((advised.type, advised.key))
        typed = np.zeros(TYPING_CHOICES, bool)
    else:
        return None
    choice = Choice(kind, point=(advised.x, advised.y), typed=int(typed.argmax()))
    return Label(label_arrays(choice, typed), action(choice, spans))


def label_arrays(choice: Choice, typed: np.ndarray) -> dict[str, np.ndarray]:
    """One row of the labels in `acting.LabelledSteps`. `typed` marks all typing that is right."""
    point = np.array(choice.point, np.float32)
    return {"kind": np.array(choice.kind), "point": point, "typed": typed}


def _right_typing(advised: Action, observation: Observation, spans: Sequence[str]) -> np.ndarray:
    """Marks each span that starts the text to type, and its next key if that is as good."""
    text = advised.text
    if advised.type == ActionType.TYPE_FIELD:
        _, text = observation.fields[advised.field]
    is_right = np.zeros(TYPING_CHOICES, bool)
    copies = [case(span) for span in spans for case in CASES]
    for index, copy in enumerate(copies, start=len(KEYS)):
        is_right[index] = _starts_with_words(text, copy)
    if advised.key in KEYS and (len(text) <= _SHORT_TEXT or not is_right.any()):
        is_right[KEYS.index(advised.key)] = True
    return is_right


def _starts_with_words(text: str, start: str) -> bool:
    return text == start or (text.startswith(start) and text[len(start)].isspace())
