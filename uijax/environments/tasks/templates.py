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
# A place, with the letters and the other places that touch it.
_RUN = re.compile(rf"(?:\w[\w@./-]{{0,99}})?{_PLACE.pattern}(?:[@./:-]?(?:\w+|{_PLACE.pattern}))*")
_HELD_OUT = 5  # One row in this many.


def keys(template: str) -> list[str]:
    """The names of its places, in order."""
    return list(dict.fromkeys(map(key_of, _PLACE.findall(template))))


def fill(template: str, values: Values, escape: Callable[[str], str] = str) -> str:
    """The text with the values in their places. Braces that name no value stay as they are."""

    def filled(place: re.Match[str]) -> str:
        key = key_of(place[1])
        return escape(values[key]) if key in values else place[0]

    return _PLACE.sub(filled, template)


def placed(template: str, values: Values) -> tuple[str, tuple[Place, ...]]:
    """The text with the values in their places, and where each stands.

    Letters and other values that touch a value belong to it, as in `{user}@example.com`.
    """
    text = ""
    places = []
    done = 0  # How much of the template has been copied.
    for run in _RUN.finditer(template):
        own = [key for key in keys(run[0]) if key in values]
        if not own:
            continue
        text += template[done : run.start()]
        filled = fill(run[0], values)
        done = run.end()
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
    return _readings(template, text) is not None


def read(template: str, text: str) -> dict[str, str] | None:
    """The values that would make a sentence which a person has typed, if only one set would."""
    readings = _readings(template, text)
    if readings is None:
        return None
    shortest, longest = readings
    return shortest if shortest == longest else None


def _readings(template: str, text: str) -> tuple[dict[str, str], dict[str, str]] | None:
    """The values with the earlier ones as short as can be, and as long, if the text fits."""
    parts = _PLACE.split(template)
    literals = parts[::2]  # The texts before, between and after the places.
    names = [key_of(name) for name in parts[1::2]]
    if not names:
        return ({}, {}) if template == text else None
    shortest = dict(zip(names, _shortest_values(literals, text), strict=True))
    # Read backwards, the later values are as short as can be.
    backwards = _shortest_values([literal[::-1] for literal in reversed(literals)], text[::-1])
    longest = dict(zip(names, [value[::-1] for value in reversed(backwards)], strict=True))
    for values in (shortest, longest):
        if not all(values.values()) or fill(template, values) != text:
            return None
    return shortest, longest


def _shortest_values(literals: Sequence[str], text: str) -> list[str]:
    """What stands between the literals in the text, taking each literal where it first occurs."""
    first, *middle, last = literals
    values = []
    start = len(first)
    for literal in middle:
        end = text.find(literal, start + 1)
        values.append(text[start:end])
        start = end + len(literal)
    return [*values, text[start : len(text) - len(last)]]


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
