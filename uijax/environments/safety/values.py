"""Whether a control holds the value that it was given."""

from __future__ import annotations

import calendar
import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from uijax.environments.safety import words
from uijax.storage import dates

_YES = frozenset({"yes", "y", "true", "on", "1", "x", "checked", "ticked", "✓"})
_NO = frozenset({"no", "n", "false", "off", "0", "unchecked", "unticked"})
_MONTHS = {
    name.lower(): i
    for names in (calendar.month_name, calendar.month_abbr)
    for i, name in enumerate(names)
    if name
}
_UNITS = "year|month|week|day|night|hour|minute|second|mile|km|cm|mm|kg|lb|px|percent|usd|eur|gbp"
_AMOUNT = re.compile(
    r"[$€£¥₹]? ?(?P<whole>-?\d{1,3}(?:,\d{3})+|-?\d+)(?P<fraction>\.\d+)?"
    rf" ?(?:[$€£%]|(?P<unit>{_UNITS})s?)?"
)
_COUNTRY_CODE = re.compile(r"\+(\d{1,3})[ (.-]")
_MIN_PHONE_DIGITS = 7
_TWO_NUMBERS = re.compile(r"\d\D+\d")  # A quick test that every date passes.
_DIGITS = re.compile(r"[\d ()+./_-]+")
_ASIDE = re.compile(r" \(.*\)$| [-–—|] .*|^.* [-–—|] |^\W+ ")  # noqa: RUF001


def are_same(given: str, held: str) -> bool:
    """Whether a box that shows `held` took the text. It may restyle a text, but not change it.

    So `5550142` may become `555-0142` and `1200` may become `1,200.00`, but never `12.00`.
    """
    return _are_same_plain(_plain(given), _plain(held))


def _are_same_plain(given: str, held: str) -> bool:
    if given == held:
        return True
    amounts = [_AMOUNT.fullmatch(text) for text in (given, held)]
    if amounts[0] and amounts[1]:
        first, second = (
            Decimal(a["whole"].replace(",", "") + (a["fraction"] or "")) for a in amounts if a
        )
        units = {a["unit"] for a in amounts if a} - {None}
        return first == second and len(units) < 2 and not re.match(r"0\d", given)
    days = _days(given) if _TWO_NUMBERS.search(given) else set()
    if days and days & (others := _days(held)) and min(len(days), len(others)) == 1:
        return True
    if _DIGITS.fullmatch(given) and _DIGITS.fullmatch(held):
        groups = [re.findall(r"\d+", text) for text in (given, held)]
        if days and len(groups[1]) > 1:  # A mask may have cut a date in other places.
            return [int(each) for each in groups[0]] == [int(each) for each in groups[1]]
        return _are_same_digits(given, held)
    if re.fullmatch(r"[a-z0-9 ]*\d[a-z0-9 ]*", given):  # A code, to which a mask adds its marks.
        held = re.sub(r"(?<=\w)[/-](?=\w)", "", held)
    return given.replace(" ", "") == held.replace(" ", "")


def _are_same_digits(given: str, held: str) -> bool:
    """A telephone number's box may add its own country code, or leave North America's out."""
    wanted, found = (re.sub(r"\D", "", text) for text in (given, held))
    if wanted == found or len(wanted) < _MIN_PHONE_DIGITS:
        return wanted == found != ""
    if given.startswith("+"):
        return len(found) == 10 and wanted == f"1{found}" and not held.startswith("+")
    code = _COUNTRY_CODE.match(held)
    return bool(code and found == code[1] + wanted)


def option_named(text: str, options: Sequence[str]) -> str | None:
    """The one option that is this text. `Norway (+47)` will do for `Norway`."""
    if text in options:
        return text
    wanted, own_words, number = _plain(text), words.words(text), _number(text)
    plain = {option: _plain(option) for option in options}
    tests = (
        lambda option: plain[option] == wanted,
        lambda option: _are_same_plain(wanted, plain[option]),
        lambda option: words.words(option) == own_words != (),
        lambda option: _plain(_ASIDE.sub("", option)) == wanted,
        lambda option: number is not None and _number(_ASIDE.sub("", option)) == number,
    )
    for test in tests:
        if found := set(filter(test, plain)):
            return found.pop() if len(found) == 1 else None
    return None


def as_tick(text: str) -> bool | None:
    """The state of a tick box that a value stands for, if any."""
    plain = text.strip().casefold()
    return True if plain in _YES else False if plain in _NO else None


def _plain(text: str) -> str:
    visible = re.sub("[\ufeff\u200b]", "", text)
    return " ".join(unicodedata.normalize("NFC", visible).casefold().split())


def _number(text: str) -> int | None:
    """Equal for `03`, `3`, `Mar` and `March`."""
    plain = _plain(text)
    return int(plain) if re.fullmatch(r"[0-9]{1,2}", plain) else _MONTHS.get(plain)


def _days(text: str) -> set[str]:
    return {day for order in dates.ORDERS if (day := dates.as_iso(text, order))}
