"""Texts with places for values, such as `Add {name}.`, and the values that a seed picks."""

from __future__ import annotations

import functools
import random
import re
from collections.abc import Callable, Mapping, Sequence

from uijax.environments.safety import words
from uijax.environments.seeds import EPISODES
from uijax.environments.types import Fields, Place
from uijax.storage.tables import key_of

Values = Mapping[str, str]
Source = Sequence[Values]  # Rows, of which an episode takes one.

_PLACE = re.compile(r"\{\s*(\w[\w -]{0,99}?)\s*\}")
_RUN = re.compile(rf"(?:\w[\w@./-]{{0,99}})?{_PLACE.pattern}(?:[@./:-]?(?:\w+|{_PLACE.pattern}))*")
_HELD_OUT = 5  # One row in this many.


def keys(template: str) -> list[str]:
    """The names of its places, in order."""
    return list(dict.fromkeys(map(key_of, _PLACE.findall(template))))


def fill(template: str, values: Values, escape: Callable[[str], str] = str) -> str:
    """The text with the values in their places. Braces that name no value stay as they are."""

    def filled(place: re.Match[str]) -> str:
        return escape(values[key]) if (key := key_of(place[1])) in values else place[0]

    return _PLACE.sub(filled, template)


def placed(template: str, values: Values) -> tuple[str, tuple[Place, ...]]:
    """The text with the values in their places, and where each stands.

    Letters and other values that touch a value belong to it, as in `{user}@example.com`.
    """
    text, places, done = "", [], 0
    for run in _RUN.finditer(template):
        if not (own := [key for key in keys(run[0]) if key in values]):
            continue
        text += template[done : run.start()]
        filled, done = fill(run[0], values), run.end()
        places.append(Place(own[0], len(text), len(text) + len(filled)))
        text += filled
    return text + template[done:], tuple(places)


def locate(text: str, fields: Fields) -> tuple[Place, ...]:
    """Where each field's value first stands in a text that has no template, the longest first."""
    places: list[Place] = []
    for key, value in sorted(fields, key=lambda field: -len(field[1])):
        is_verb = value.casefold() in words.VERBS
        start = -1 if is_verb or not value.strip() else text.find(value)
        while start >= 0:
            end = start + len(value)
            is_whole = not (
                text[max(start - 1, 0) : start].isalnum() or text[end : end + 1].isalnum()
            )
            if is_whole and all(end <= other.start or other.end <= start for other in places):
                places.append(Place(key, start, end))
                break
            start = text.find(value, start + 1)
    return tuple(sorted(places, key=lambda place: place.start))


def fits(template: str, text: str) -> bool:
    """Whether some values would make this text."""
    return bool(_readings(template, text))


def read(template: str, text: str) -> dict[str, str] | None:
    """The values that would make a sentence which a person has typed, if only one set would."""
    readings = _readings(template, text)
    return readings[0] if readings and readings[0] == readings[1] else None


def _readings(template: str, text: str) -> list[dict[str, str]]:
    """With the earlier values as short as can be, and as long. None if the text does not fit."""
    first, *parts = _PLACE.split(template)
    names, afters = [key_of(name) for name in parts[::2]], parts[1::2]
    if not names:
        return [{}, {}] * (template == text)

    def shortest(first: str, afters: Sequence[str], text: str) -> list[str]:
        found, at = [], len(first)
        for after in afters[:-1]:
            end = text.find(after, at + 1)
            found.append(text[at:end])
            at = end + len(after)
        return [*found, text[at : len(text) - len(afters[-1])]]

    last, *befores = (part[::-1] for part in reversed([first, *afters]))
    longest = [value[::-1] for value in reversed(shortest(last, befores, text[::-1]))]
    found = [
        dict(zip(names, each, strict=True)) for each in (shortest(first, afters, text), longest)
    ]
    return (
        found if all(all(each.values()) and fill(template, each) == text for each in found) else []
    )


def draw(sources: Sequence[Source], seed: int, is_test: bool) -> dict[str, str]:
    """A row of each source. Seeds that follow each other go through a source's rows in turn.

    The last fifth of a source is for tests only, and if it has any, tests have no other.
    """
    values: dict[str, str] = {}
    run, index = divmod(seed, EPISODES)
    for source in sources:
        kept = len(source) - len(source) // _HELD_OUT
        rows = range(kept, len(source)) if is_test and kept < len(source) else range(kept)
        turn, place = divmod(index, len(rows))
        values |= source[_shuffled(rows, f"{sorted(source[0])} {run} {turn}")[place]]
    return values


@functools.lru_cache(64)
def _shuffled(rows: range, seed: str) -> list[int]:
    return random.Random(seed).sample(rows, len(rows))


def holds_out(sources: Sequence[Source]) -> bool:
    """Whether tests have any value that training has not."""
    return any(len(source) >= _HELD_OUT for source in sources)
