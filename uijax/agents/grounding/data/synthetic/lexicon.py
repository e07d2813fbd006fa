"""The meanings that synthetic pages and commands are worded from."""

import functools
from pathlib import Path
from typing import NamedTuple


class Meaning(NamedTuple):
    """One thing that an element can be for.

    Attributes:
        key: Its name in the lexicon. That of a box is `type:name`.
        captions: What sites call it.
        paraphrases: What else people call it.
        goals: Commands that state only an aim. For a box or a list, these are its values.
    """

    key: str
    captions: tuple[str, ...]
    paraphrases: tuple[str, ...] = ()
    goals: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        """All that it may be called."""
        return self.captions + self.paraphrases


@functools.cache
def sections() -> dict[str, list[Meaning]]:
    """The meanings in each section of `lexicon.txt`."""
    found: dict[str, list[Meaning]] = {}
    for line in Path(__file__).with_name("lexicon.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            section = found.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            key, *lists = line.split("|")
            parts = (tuple(filter(None, map(str.strip, each.split(";")))) for each in lists)
            section.append(Meaning(key.strip(), *parts))
    return found


@functools.cache
def meaning(name: str) -> Meaning:
    """The meaning with this key, or the box with this name."""
    every = (each for section in sections().values() for each in section)
    return next(each for each in every if each.key.rpartition(":")[2] == name)
