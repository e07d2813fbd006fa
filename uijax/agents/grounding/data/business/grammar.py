"""Draws sentences from `wordings.txt`."""

from __future__ import annotations

import functools
import random
import re
from pathlib import Path

_CHOICE = re.compile(r"\[([^][]*)]")
_PLACE = re.compile(r"{([\w.]+)}")


@functools.cache
def rules() -> dict[str, list[str]]:
    """Each rule's alternatives."""
    found: dict[str, list[str]] = {}
    for line in Path(__file__).with_name("wordings.txt").read_text("utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            if not line.startswith(" "):
                name, line = line.split(" =", 1)
                rule = found[name] = []
            rule += filter(None, map(str.strip, line.split(";")))
    return found


def say(rng: random.Random, rule: str, **values: str) -> str:
    """One of the rule's sentences. A value is never read as a pattern."""
    text = rng.choice(rules()[rule])
    while _CHOICE.search(text):
        text = _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), text)
    text = _PLACE.sub(
        lambda place: values[place[1]] if place[1] in values else say(rng, place[1], **values), text
    )
    return " ".join(text.split())
