"""Decides whether a policy's reply to a question gives the right answer, and no other."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Sequence
from typing import TypeGuard

from uijax.storage import dates

Value = str | int | float

_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_DATE_WORDS = 4  # As in `3rd of April 2027`.
# Digits that are joined to a word or to other digits, as in `SO-12` and `14:30`, are no number.
_NUMBER = re.compile(r"(?<![\w.:/-])-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?![\w]|[.:/-]\d)")
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORTH = {word: n for n, word in enumerate(_SMALL.split())}
_WORTH |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_NUMBER_IN_WORDS = re.compile(
    rf"\b(?:({_TENS.replace(' ', '|')})[- ])?({'|'.join(_WORTH)})\b( hundred| thousand)?"
)
_TAKEN = "\N{OBJECT REPLACEMENT CHARACTER}"  # Stands where a name or a date was.
_HEDGE = re.compile(rf"\bor\b|(\bnot|n't) \W?[\d{_TAKEN}]")


def is_right(reply: str, answer: Sequence[Value], question: str, rivals: Iterable[str]) -> bool:
    """Whether the reply holds each value of the answer, and no other value of the same kind.

    It may be a sentence, and may repeat what the question says. Letter case does not matter, and
    nor does the way in which a number or a date is written. An `or` of the reply's own makes it
    wrong, and so does a `not` before a value.

    Args:
        reply: What the policy finished with.
        answer: Numbers, dates as `2027-04-03`, and other texts.
        question: The goal's instruction.
        rivals: The texts that could be taken for an answer, such as all customers' names.
    """
    reply, question = _plain(reply), _plain(question)
    numbers = [value for value in answer if not isinstance(value, str)]
    names = {_plain(value) for value in answer if is_name(value)}
    days = {value for value in answer if isinstance(value, str) and not is_name(value)}

    candidates = names | {_plain(rival) for rival in rivals}
    named, reply = _take_names(reply, candidates)
    given, question = _take_names(question, candidates)
    if names & given:  # The question offers a choice, so repeating it is no answer.
        given = set()
    if not names <= named <= names | given:
        return False

    dated, reply = _take_dates(reply)
    given_dates, question = _take_dates(question)
    if _HEDGE.search(reply) and not _HEDGE.search(question):
        return False
    if days and not _has_only_dates(dated, days, given_dates):
        return False
    return not numbers or _has_only_numbers(_numbers(reply), numbers, _numbers(question))


def is_name(value: object) -> TypeGuard[str]:
    """Whether the value is a text, and no date."""
    return isinstance(value, str) and not _ISO_DATE.fullmatch(value)


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())


def _take_names(text: str, names: Collection[str]) -> tuple[set[str], str]:
    """The names in the text, and the text without them. A name inside a longer one is not found."""
    found = set()
    for name in sorted(filter(None, names), key=lambda name: (-len(name), name)):
        if name in text:
            alone = rf"(?<!\w)(?<!\w[-.@]){re.escape(name)}(?![-.@]?\w)"
            text, count = re.subn(alone, _TAKEN, text)
            if count:
                found.add(name)
    return found, text


def _take_dates(text: str) -> tuple[list[set[str]], str]:
    """The days that each date in the text may stand for, and the text without its dates."""
    words, found, rest = text.split(), [], []
    while words:
        for length in range(1, _DATE_WORDS + 1):
            phrase = " ".join(words[:length]).strip("\"'*()[].,;:!?")
            readings = (dates.as_iso(phrase, order) for order in dates.ORDERS)
            if days := {reading.partition("T")[0] for reading in readings if reading}:
                found.append(days)
                rest.append(_TAKEN)
                del words[:length]
                break
        else:
            rest.append(words.pop(0))
    return found, " ".join(rest)


def _has_only_dates(said: list[set[str]], wanted: set[str], given: list[set[str]]) -> bool:
    allowed = wanted.union(*given)
    return wanted <= set().union(*said) and all(days & allowed for days in said)


def _numbers(text: str) -> list[float]:
    found = [float(digits.replace(",", "")) for digits in _NUMBER.findall(text)]
    for tens, units, scale in _NUMBER_IN_WORDS.findall(text):
        if (tens, units, scale) == ("", "one", "") and found:
            continue  # As in `the cheapest one costs 12`.
        factor = {"": 1, " hundred": 100, " thousand": 1000}[scale]
        found.append((_WORTH.get(tens, 0) + _WORTH[units]) * factor)
    return found


def _has_only_numbers(said: list[float], wanted: list[float], given: list[float]) -> bool:
    def is_among(number: float, others: list[float]) -> bool:
        return any(math.isclose(number, other) for other in others)

    has_all = all(is_among(number, said) for number in wanted)
    return has_all and all(is_among(number, wanted + given) for number in said)
