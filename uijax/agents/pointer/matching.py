"""How an element's text, value and attributes agree with the instruction and its fields."""

from __future__ import annotations

import functools
from typing import NamedTuple

from uijax.environments.types import Element, Fields, Observation
from uijax.features import strings

_MAX_COMPARED = 4  # Numbers of the fields that an element's number is compared with.


class Match(NamedTuple):
    """Features of an element."""

    shared: tuple[str, ...]  # Its neighbours are told of these too.
    own: tuple[str, ...]
    by_field: tuple[tuple[int, str], ...]  # Features for the fields, by their index.
    said: tuple[float, float]  # From -1 to 1, the ends of a word that the instruction has too.


def all_fields(seen: Observation) -> Fields:
    """The fields, and one for each picture in the instruction: its label, colour or classes."""
    pictures = (e for e in seen.elements if e.in_instruction)
    return (
        *seen.fields,
        *(("picture", e.hint or strings.colour_code(e.bg_color) or e.classes) for e in pictures),
    )


class Goal:
    """An instruction and its fields, ready to be matched.

    Attributes:
        roles: Each field's key without its serial number, so that `target 3` is a `target`.
        numbers: The first numbers in the fields, each with its role.
    """

    def __init__(self, instruction: str, fields: Fields) -> None:
        self.instruction, self.fields = instruction, fields
        self.text = strings.read(instruction)
        self.roles = [key.rstrip("0123456789") if " " in key else key for key, _ in fields]
        self.numbers = [
            (f"{role}.{i}", number)
            for role, (_, value) in zip(self.roles, fields, strict=True)
            if any(word.isdecimal() or word[-2:] in _ORDINALS for word in strings.read(value).words)
            for i, number in enumerate(strings.read(value).numbers)
        ][:_MAX_COMPARED]
        self._said = frozenset(word[:4] for word in self.text.words if len(word) > 2)
        self._tokens = frozenset(instruction.split())
        self._match = functools.lru_cache(maxsize=2**12)(self._match_anew)

    def match(self, e: Element) -> Match:
        """The features of an element that depend on the goal."""
        drawn = f"{e.tag} {' '.join(strings.colour(e.bg_color)[1])}"
        return self._match(e.text, e.value, f"{e.id} {e.classes} {e.name} {e.hint} {drawn}")

    def _match_anew(self, string: str, value: str, attributes: str) -> Match:
        text, held, marked = map(strings.read, (string, value, attributes))
        stems = {word[:4] for word in marked.words}
        found: list[tuple[int, str]] = []
        own: list[str] = []
        for index, (key, wanted) in enumerate(self.fields):
            kinds, goal = _agreement(string, wanted), strings.read(wanted)
            if "in" in kinds:
                before, _, after = goal.phrase.partition(text.phrase)
                own.append(f"in:{self.roles[index]}:{len(before.split())}:{bool(after)}")
            if value:
                kinds += [f"value-{kind}" for kind in _agreement(value, wanted)[:1]]
            if any(word[:4] in stems for word in goal.words if len(word) > 2):
                kinds.append("attribute")
            if goal.words and goal.phrase in marked.phrase:
                kinds.append("attribute-is")
            if (name := strings.read(key).phrase) in marked.phrase or name in text.phrase[:40]:
                kinds.append("key")
            found += [(index, kind) for kind in kinds]
        shared = [f"{kind}:{self.roles[index]}" for index, kind in found]
        own += [kind for _, kind in found]

        if text.words and text.phrase in self.text.phrase:
            before, _, after = self.text.phrase.partition(text.phrase)
            shared += ["said", f"said-after:{before.rpartition(' ')[2]}"]
            own.append(f"said-before:{after.partition(' ')[0]}")
        if stems & self._said:
            own.append("attribute-said")
        if (number := text.number if held.number is None else held.number) is not None:
            for role, goal_number in self.numbers:
                gap = number - goal_number
                own.append(f"gap:{role}:{(gap > 0) - (gap < 0)}")
                if not gap:
                    own.append("same-number")
        said = 0.0, 0.0
        if len(text.words) > 1 and (common := set(string.split()) & self._tokens):
            word = max(sorted(common), key=len)
            start = f" {string} ".find(f" {word} ")
            said = 2 * start / len(string) - 1, 2 * (start + len(word)) / len(string) - 1
            own.append(f"word-said:{word.isalnum()}")
        return Match(tuple(dict.fromkeys(shared)), tuple(dict.fromkeys(own)), tuple(found), said)


_ORDINALS = ("st", "nd", "rd", "th")


def _agreement(string: str, wanted: str) -> list[str]:
    """The ways in which a string agrees with a field's value, the closest first."""
    if not (string and wanted):
        return []
    if string == wanted:
        return ["is"]
    text, goal = strings.read(string), strings.read(wanted)
    if not (text.words and goal.words):
        return []
    if text.phrase == goal.phrase:
        return ["like"]
    kinds = ["in"] * (text.phrase in goal.phrase) + ["has"] * (goal.phrase in text.phrase)
    kinds += ["has-exactly"] * (wanted in string and "has" in kinds)
    return kinds + ["starts"] * string.startswith(wanted) + ["ends"] * string.endswith(wanted)
