"""Keeps an episode's passwords out of what is printed or saved about it."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote, quote_plus

from uijax.environments import Action, ActionType, Element, Episode, Observation

MASK = "•"
_SECRET_WORD = r"pass(?:word|phrase|code)|passwd|pwd|secret|\bpin\b"
_SECRET_KEY = re.compile(_SECRET_WORD, re.IGNORECASE)
_QUOTED_SECRET = re.compile(
    rf'(?:{_SECRET_WORD})(?: is| to)?\W{{0,2}}["“]([^"”]+)["”]', re.IGNORECASE
)
_IN_ADDRESS = re.compile(r"(?<=://)[^/@:\s]{0,200}:([^/@\s]{1,200})@")
_TYPING = (ActionType.TYPE_TEXT, ActionType.TYPE_TEXT_INTO, ActionType.FILL)
_KEYS = (ActionType.KEY, ActionType.PRESS_KEY)
_SHORT = 6  # A shorter password is masked only as a whole word, or little else would be left.


class Mask:
    """Replaces an episode's passwords with dots, wherever they stand in a text.

    They are what was typed into a password box, the fields whose keys say so, and what the
    instruction quotes after such a word.
    """

    def __init__(self, episode: Episode) -> None:
        first = episode.steps[0].observation
        found = {value for key, value in first.fields if _SECRET_KEY.search(key)}
        found |= {*_QUOTED_SECRET.findall(first.instruction), *_typed_secrets(episode)}
        self._lengths = {form: len(each) for each in found if each.strip() for form in _forms(each)}
        patterns = [
            re.escape(form) if len(form) >= _SHORT else rf"(?<!\w){re.escape(form)}(?!\w)"
            for form in sorted(self._lengths, key=len, reverse=True)
        ]
        self._pattern = re.compile("|".join(patterns)) if patterns else None

    def __call__(self, text: str) -> str:
        if "@" in text:
            text = _IN_ADDRESS.sub(lambda m: m[0].replace(f":{m[1]}@", f":{MASK * 3}@"), text)
        if not self._pattern:
            return text
        return self._pattern.sub(lambda match: MASK * self._lengths[match[0]], text)


def receiver(action: Action, seen: Observation) -> Element | None:
    """The element that an action's text or key goes to."""
    named = action.ref and action.type not in (
        ActionType.KEY,
        ActionType.TYPE_TEXT,
        ActionType.TYPE_FIELD,
    )
    return next((e for e in seen.elements if (e.ref == action.ref if named else e.focused)), None)


def is_secret(episode: Episode, t: int) -> bool:
    """Whether action `t` types into a password box, also by way of its label or of the focus."""
    before, after = (step.observation for step in episode.steps[t : t + 2])
    target = receiver(episode.actions[t], before)
    if target and (target.password or target.typable):
        return target.password
    return any(e.focused and e.password for e in after.elements)


def _typed_secrets(episode: Episode) -> Iterator[str]:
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


def _forms(secret: str) -> Iterable[str]:
    """As it is, and as addresses, HTML and quoted strings write it."""
    in_form = quote_plus(secret, safe="*").replace("~", "%7E")
    quoted = (
        json.dumps(secret)[1:-1],
        json.dumps(secret, ensure_ascii=False)[1:-1],
        repr(secret)[1:-1],
    )
    escaped = html.escape(secret), html.escape(secret, quote=False)
    return {secret, quote(secret, safe=""), quote(secret), in_form, *escaped, *quoted}
