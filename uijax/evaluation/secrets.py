"""Keeps an episode's passwords out of what is printed or saved about it."""

from __future__ import annotations

from collections.abc import Iterator

from uijax.environments import Action, ActionType, Element, Episode, Observation
from uijax.environments.browser import origins
from uijax.environments.safety import secrets

MASK = "•"
_TYPING = (ActionType.TYPE_TEXT, ActionType.TYPE_TEXT_INTO, ActionType.FILL)
_KEYS = (ActionType.KEY, ActionType.PRESS_KEY)
_TO_THE_FOCUS = (ActionType.KEY, ActionType.TYPE_TEXT, ActionType.TYPE_FIELD)


class Mask:
    """Replaces an episode's passwords with dots, wherever they stand in a text.

    On the user's site, those that the task gives are stand-ins already. These are the rest: what
    was typed into a password box, and on any other task the secret fields and what its instruction
    gives as a password.
    """

    def __init__(self, episode: Episode) -> None:
        first = episode.steps[0].observation
        found = set(_typed_secrets(episode))
        if not first.brief:
            found |= {value for key, value in first.fields if secrets.is_secret_key(key)}
            found |= {first.instruction[a:b] for a, b, _ in secrets.spans_in(first.instruction)}
        self._pattern = secrets.pattern_of(
            each for each in found if each.strip() and not secrets.STAND_IN.fullmatch(each)
        )

    def __call__(self, text: str) -> str:
        text = origins.without_credentials(text) if "@" in text else text
        return self._pattern.sub(lambda match: MASK * len(match[0]), text)


def receiver(action: Action, seen: Observation) -> Element | None:
    """The element that an action's text or key goes to."""
    if action.ref and action.type not in _TO_THE_FOCUS:
        return next((e for e in seen.elements if e.ref == action.ref), None)
    return next((e for e in seen.elements if e.focused), None)


def is_secret(episode: Episode, t: int) -> bool:
    """Whether action `t` types into a password box, also by way of its label or of the focus."""
    before, after = (step.observation for step in episode.steps[t : t + 2])
    target = receiver(episode.actions[t], before)
    if target and (target.password or target.typable):
        return target.password
    return any(e.focused and e.password for e in after.elements)


def _typed_secrets(episode: Episode) -> Iterator[str]:
    """Each text that went into a password box, whole or as a run of single keys."""
    keys = ""
    for t, action in enumerate(episode.actions[: len(episode.steps) - 1]):
        action = action.spelt_out(episode.steps[t].observation.fields)
        if action.type in _KEYS and len(action.key) == 1 and is_secret(episode, t):
            keys += action.key
            continue
        if len(keys) > 1:
            yield keys
        keys = ""
        if action.type in _TYPING and is_secret(episode, t):
            yield from (action.text, action.text.strip())
    if len(keys) > 1:
        yield keys
