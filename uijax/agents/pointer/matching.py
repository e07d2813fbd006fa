"""How an element's text, value and attributes agree with the instruction and its fields.

In the names of features, `said` means that the instruction has the text. The names are hashed into
the rows of trained tables, so they cannot change.
"""

from __future__ import annotations

import functools
from typing import NamedTuple

from uijax.environments.types import Element, Fields, Observation
from uijax.features import strings

MAX_NUMBERS = 4  # An element's number is compared with this many of the fields' numbers.
_STEM = 4  # Words match loosely if they agree in this many first letters.
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")


class Match(NamedTuple):
    """The features of an element that depend on the goal.

    Attributes:
        shared: Features that its neighbours get too.
        own: Features that only it gets.
        by_field: Pairs of a field's index and a way in which the element agrees with that field.
        word_position: Where the longest word that its text shares with the instruction starts and
            ends in that text, from -1 to 1.
    """

    shared: tuple[str, ...]
    own: tuple[str, ...]
    by_field: tuple[tuple[int, str], ...]
    word_position: tuple[float, float]


def all_fields(observation: Observation) -> Fields:
    """The fields, and one for each picture in the instruction: its label, colour or classes."""
    pictures = [
        ("picture", e.hint or strings.colour_code(e.bg_color) or e.classes)
        for e in observation.elements
        if e.in_instruction
    ]
    return (*observation.fields, *pictures)


class Goal:
    """An instruction and its fields, ready to be matched.

    Attributes:
        instruction: The instruction.
        text: Its parts.
        fields: The fields, each a key and a value.
        roles: Each field's key without its serial number, so that all targets have one role.
        numbers: The first numbers in the fields, each after its role.
    """

    def __init__(self, instruction: str, fields: Fields) -> None:
        self.instruction = instruction
        self.text = strings.read(instruction)
        self.fields = fields
        self.roles = [key.rstrip("0123456789") if " " in key else key for key, _ in fields]
        numbers = [
            (f"{role}.{i}", number)
            for role, (_, value) in zip(self.roles, fields, strict=True)
            for i, number in enumerate(_numbers_in(value))
        ]
        self.numbers = numbers[:MAX_NUMBERS]
        self._stems = frozenset(word[:_STEM] for word in self.text.words if len(word) > 2)
        self._exact_words = frozenset(instruction.split())
        self._cached_match = functools.lru_cache(maxsize=2**12)(self._match)

    def match(self, e: Element) -> Match:
        """The features of an element that depend on this goal."""
        colours = " ".join(strings.colour(e.bg_color).names)
        attributes = f"{e.id} {e.classes} {e.name} {e.hint} {e.tag} {colours}"
        return self._cached_match(e.text, e.value, attributes)

    def _match(self, string: str, value: str, attribute_string: str) -> Match:
        text = strings.read(string)
        attributes = strings.read(attribute_string)
        attribute_stems = {word[:_STEM] for word in attributes.words}

        by_field: list[tuple[int, str]] = []
        own: list[str] = []
        for index, (key, field_value) in enumerate(self.fields):
            field = strings.read(field_value)
            ways = _agreement(string, field_value)
            if "in" in ways:
                before, _, after = field.phrase.partition(text.phrase)
                own.append(f"in:{self.roles[index]}:{len(before.split())}:{bool(after)}")
            if value:
                ways += [f"value-{closest}" for closest in _agreement(value, field_value)[:1]]
            if any(word[:_STEM] in attribute_stems for word in field.words if len(word) > 2):
                ways.append("attribute")
            if field.words and field.phrase in attributes.phrase:
                ways.append("attribute-is")
            key_phrase = strings.read(key).phrase
            if key_phrase in attributes.phrase or key_phrase in text.phrase[:40]:
                ways.append("key")
            by_field += [(index, way) for way in ways]
        shared = [f"{way}:{self.roles[index]}" for index, way in by_field]
        own += [way for _, way in by_field]

        if text.words and text.phrase in self.text.phrase:
            before, _, after = self.text.phrase.partition(text.phrase)
            previous_word = before.rpartition(" ")[-1]
            next_word = after.partition(" ")[0]
            shared += ["said", f"said-after:{previous_word}"]
            own.append(f"said-before:{next_word}")
        if attribute_stems & self._stems:
            own.append("attribute-said")

        value_number = strings.read(value).number
        number = text.number if value_number is None else value_number
        if number is not None:
            own += self._compare(number)

        word_position = 0.0, 0.0
        if len(text.words) > 1 and (common := set(string.split()) & self._exact_words):
            word = max(sorted(common), key=len)
            start = f" {string} ".find(f" {word} ")
            end = start + len(word)
            word_position = 2 * start / len(string) - 1, 2 * end / len(string) - 1
            own.append(f"word-said:{word.isalnum()}")
        return Match(
            shared=tuple(dict.fromkeys(shared)),
            own=tuple(dict.fromkeys(own)),
            by_field=tuple(by_field),
            word_position=word_position,
        )

    def _compare(self, number: int) -> list[str]:
        """Whether a number is below, at or above each of the fields' numbers."""
        found = []
        for role, goal_number in self.numbers:
            if number == goal_number:
                found += [f"gap:{role}:0", "same-number"]
            else:
                found.append(f"gap:{role}:{1 if number > goal_number else -1}")
        return found


def _numbers_in(value: str) -> tuple[int, ...]:
    """A field's numbers, if it has a number or an ordinal as a word. A code has none."""
    text = strings.read(value)
    if any(word.isdecimal() or word.endswith(_ORDINAL_ENDINGS) for word in text.words):
        return text.numbers
    return ()


def _agreement(string: str, field_value: str) -> list[str]:
    """The ways in which a string agrees with a field's value, the closest first."""
    if not (string and field_value):
        return []
    if string == field_value:
        return ["is"]
    text, field = strings.read(string), strings.read(field_value)
    if not (text.words and field.words):
        return []
    if text.phrase == field.phrase:
        return ["like"]
    ways = []
    if text.phrase in field.phrase:
        ways.append("in")
    if field.phrase in text.phrase:
        ways.append("has")
        if field_value in string:
            ways.append("has-exactly")
    if string.startswith(field_value):
        ways.append("starts")
    if string.endswith(field_value):
        ways.append("ends")
    return ways
