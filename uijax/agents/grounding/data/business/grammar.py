"""Draws sentences from `wordings.txt`."""

from __future__ import annotations

import functools
import random
import re
from pathlib import Path

_CHOICE = re.compile(r"\[([^][]*)]")
_SLOT = re.compile(r"{([\w.]+)}")


@functools.cache
def rules() -> dict[str, list[str]]:
    """Each rule's alternatives."""
    found: dict[str, list[str]] = {}
    for line in Path(__file__).with_name("wordings.txt").read_text("utf-8").splitlines():
        if not line.strip() or line.startswith("#"):
            continue
        if not line.startswith(" "):  # An indented line continues the rule above it.
            name, line = line.split(" =", 1)
            found[name] = []
        found[name] += filter(None, map(str.strip, line.split(";")))
    return found


def say(rng: random.Random, rule: str, **values: str) -> str:
    """One of the rule's sentences.

    `[a|b]` is either choice, and `{name}` is one of the values, or else a sentence of that rule. A
    value is never read as a pattern.
    """
    text = rng.choice(rules()[rule])
    while _CHOICE.search(text):
        text = _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), text)

    def fill(slot: re.Match[str]) -> str:
        name = slot[1]
        return values[name] if name in values else say(rng, name, **values)

    return " ".join(_SLOT.sub(fill, text).split())
