"""Texts with places for values, such as `Add {name}.`, and the values that a seed picks."""

from __future__ import annotations

import functools
import random
import re
from collections.abc import Callable, Mapping, Sequence

from uijax.environments.seeds import EPISODES
from uijax.storage.tables import key_of

Values = Mapping[str, str]
Source = Sequence[Values]  # Rows, of which an episode takes one.

_PLACE = re.compile(r"\{\s*(\w[\w -]{0,99}?)\s*\}")
_HELD_OUT = 5  # One row in this many.


def keys(template: str) -> list[str]:
    """The names of its places, in order."""
    return list(dict.fromkeys(map(key_of, _PLACE.findall(template))))


def fill(template: str, values: Values, escape: Callable[[str], str] = str) -> str:
    """The text with the values in their places."""
    return _PLACE.sub(lambda place: escape(values[key_of(place[1])]), template)


def read(template: str, text: str) -> dict[str, str] | None:
    """The values that would make this text, if any would. Earlier ones are taken to be short."""
    first, *parts = _PLACE.split(template)
    if not text.startswith(first):
        return None
    found, at = {}, len(first)
    for i, (name, after) in enumerate(zip(parts[::2], parts[1::2], strict=True)):
        is_last = i == len(parts) // 2 - 1
        end = len(text) - len(after) if is_last else text.find(after, at + 1)
        found[key_of(name)], at = text[at:end], end + len(after)
    return found if all(found.values()) and fill(template, found) == text else None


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
