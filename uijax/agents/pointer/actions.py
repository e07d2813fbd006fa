"""The pointer agent's choices as actions, and an oracle's action as a label."""

from __future__ import annotations

import string
from collections.abc import Callable, Sequence

import numpy as np

from uijax.agents.pointer.features import MAX_SPANS
from uijax.environments import ccnet_actions
from uijax.environments.types import Action, ActionType, Observation

# An action type, and the modifier that is held. `KEY` stands for all typing.
TYPES = (*((ActionType(i), "") for i in range(ActionType.KEY + 1)), (ActionType.CLICK, "C-"))
TYPING = TYPES.index((ActionType.KEY, ""))
KEYS = tuple(dict.fromkeys([*ccnet_actions.KEYS, "C-z", *string.punctuation]))
CASES: tuple[Callable[[str], str], ...] = (str, str.upper, str.lower)
TYPED = len(KEYS) + MAX_SPANS * len(CASES)  # The choices of what to type.
_SHORT = 3  # A text of this many characters may as well be spelt out as copied.


def action(kind: int, point: tuple[float, float], typed: int, spans: Sequence[str]) -> Action:
    """The action for an index into `TYPES`, a point, and an index into the keys and spans."""
    if kind != TYPING:
        action_type, modifier = TYPES[kind]
        return Action(action_type, *point, key=modifier) if action_type else Action()
    if typed < len(KEYS):
        return Action(ActionType.KEY, key=KEYS[typed])
    span, case = divmod(typed - len(KEYS), len(CASES))
    return Action(ActionType.TYPE_TEXT, text=CASES[case](spans[span]))


def label(
    advised: Action, observation: Observation, spans: Sequence[str]
) -> tuple[dict[str, np.ndarray], Action] | None:
    """The oracle's action as arrays, and as the agent would take it. None if it could not.

    The arrays are `kind`, `point` [2], and `typed`, which marks every key or span that is right.
    """
    typed = np.zeros(TYPED, bool)
    point = advised.x, advised.y
    if advised.type in (ActionType.KEY, ActionType.TYPE_FIELD):
        whole = advised.type == ActionType.TYPE_FIELD
        kind, text = TYPING, observation.fields[advised.field][1] if whole else advised.text
        copies = [case(span) for span in spans for case in CASES]
        typed[len(KEYS) : len(KEYS) + len(copies)] = [_begins(text, copy) for copy in copies]
        if advised.key in KEYS and (len(text) <= _SHORT or not typed.any()):
            typed[KEYS.index(advised.key)] = True
        if not typed.any():
            return None
    elif (advised.type, advised.key) in TYPES:
        kind = TYPES.index((advised.type, advised.key))
    else:
        return None
    arrays = {"kind": np.array(kind), "point": np.array(point, np.float32), "typed": typed}
    return arrays, action(kind, point, int(typed.argmax()), spans)


def _begins(text: str, copy: str) -> bool:
    return text == copy or (text.startswith(copy) and text[len(copy)].isspace())
