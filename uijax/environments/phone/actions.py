"""A phone's actions: tap, swipe, type, home, back, enter and finish."""

from __future__ import annotations

import functools
import math
import random
import re

from uijax.environments.types import Action, ActionType, Observation
from uijax.errors import UserError

ENTER = Action(ActionType.KEY, key="<Enter>")
BUTTONS = (Action(ActionType.HOME), Action(ActionType.BACK), ENTER, Action(ActionType.FINISH))
DIRECTIONS = ((0, -1), (0, 1), (-1, 0), (1, 0))  # Of the finger: up, down, left and right.
MAX_SPAN_WORDS = 8
_PLAIN = {ActionType.NOOP, ActionType.CLICK, ActionType.TYPE_TEXT, *(b.type for b in BUTTONS)}
_WORD = re.compile(r"\w(?:\S*\w)?")


def checked(action: Action) -> Action:
    """Refuses what a phone cannot do."""
    if action.type == ActionType.SWIPE:
        if not (action.lift and math.isfinite(sum(action.lift))):
            raise UserError(f"A swipe needs the point where it lifts, not {action.lift}.")
    elif action.type not in _PLAIN or (action.type == ActionType.KEY and action.key != ENTER.key):
        raise UserError(
            f"A phone has no action {ActionType(action.type).name} {action.key}".rstrip()
            + ". It takes CLICK, SWIPE, TYPE_TEXT, HOME, BACK, FINISH and the KEY <Enter>."
        )
    return action


def swipe(direction: tuple[int, int], size: tuple[int, int]) -> Action:
    """A swipe through the middle of the screen, over three fifths of it."""
    start, end = (
        tuple(side * (0.5 + reach * step) for side, step in zip(size, direction, strict=True))
        for reach in (-0.3, 0.3)
    )
    return Action(ActionType.SWIPE, start[0], start[1], lift=(end[0], end[1]))


@functools.lru_cache(maxsize=4096)
def word_places(instruction: str) -> tuple[tuple[int, int], ...]:
    """Where each word starts and ends, without the punctuation around it."""
    return tuple(match.span() for match in _WORD.finditer(instruction))


def random_action(observation: Observation, rng: random.Random) -> Action:
    """Uniform over the seven kinds. Taps hit a control, and text is a piece of the instruction."""
    kind = rng.randrange(3 + len(BUTTONS))
    if kind == 0:
        anywhere = [(rng.random() * observation.size[0], rng.random() * observation.size[1])]
        controls = [e.center for e in observation.elements if e.clickable]
        return Action(ActionType.CLICK, *rng.choice(controls or anywhere))
    if kind == 1:
        return swipe(rng.choice(DIRECTIONS), observation.size)
    if kind == 2:
        places = word_places(observation.instruction) or ((0, 0),)
        first = rng.randrange(len(places))
        end = rng.choice(places[first : first + MAX_SPAN_WORDS])[1]
        return Action(ActionType.TYPE_TEXT, text=observation.instruction[places[first][0] : end])
    return BUTTONS[kind - 3]
