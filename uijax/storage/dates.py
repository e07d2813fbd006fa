"""Dates as people write them. Whether the day or the month comes first is never guessed."""

import datetime
import re
from collections.abc import Mapping

from uijax.errors import UserError

ORDERS = ("day-first", "month-first")
_FIX = (
    "Put `date_order: day-first` in the task file or give --date_order=day-first "
    "(or month-first), or write dates as 2027-04-23."
)
_LONGEST = 80
_LAST_SHORT_YEAR = 49  # 49 is 2049 and 50 is 1950, as on Windows.
_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
_MONTHS = {
    spelling: number
    for number, name in enumerate(_MONTH_NAMES.split(), 1)
    for spelling in (name, name[:3], "sept" if number == 9 else name)
}

_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)(s|rs|day|sday|nesday|rsday|urday)?\.?,? ")
_TIME = re.compile(
    r"(t|,? |,? at )(?P<hour>\d\d?)(?=:| ?[ap])(:(?P<minute>\d\d)(:(?P<second>\d\d)(\.0+)?)?)?"
    r"( ?(?P<half>[ap])\.?m\.?)?$"
)
_DAY, _YEAR = r"(?P<day>\d\d?)(st|nd|rd|th)?", r"(?P<year>\d{4}|\d\d)"
_NAME, _GAP = r"(?P<month>[a-z]+)", r"[-/., ]{1,2}"
_WITHOUT_ORDER = (
    re.compile(r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)"),
    re.compile(rf"(?P<year>\d{{4}}){_GAP}{_NAME}{_GAP}{_DAY}"),
    re.compile(rf"{_DAY}( of)?{_GAP}{_NAME}{_GAP}{_YEAR}"),
    re.compile(rf"{_NAME}{_GAP}{_DAY}{_GAP}{_YEAR}"),
)
_WITH_ORDER = re.compile(rf"(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<second>\d\d?)(?P=mark) ?{_YEAR}")
_VERSION = re.compile(r"(\d\.\d\d?|\d\d\.\d)\.\d\d")  # 1.2.10, but not 01.02.10.
_SURELY_A_DATE = re.compile(r"/|\b(19|20)\d\d\b")  # 10-11-12 could be a part number.


class AmbiguousDate(UserError):
    """The text is one date if the day comes first, and another if the month does."""


def as_iso(text: str, order: str = "") -> str | None:
    """The date as `2027-04-03`, or with its time as `2027-04-03T14:30`. Seconds stay unless zero.

    None if it is no date, or none in the given order. A time with a zone counts as no date, as
    a form would drop the zone.
    """
    _check(order)
    readings = _readings(text)
    if order:
        return readings.get(order)
    if len(set(readings.values())) > 1:
        raise AmbiguousDate(f"{_either(text)} {_FIX}")
    return next(iter(readings.values()), None)


def order_of(cells: Mapping[int, str], order: str = "") -> str:
    """The order of a column's dates, given its cells by line, or "" if nothing in it needs one.

    A message quotes a cell, so do not pass a column of secrets.
    """
    _check(order)
    readings = {line: _readings(cell) for line, cell in cells.items() if re.search(r"\d", cell)}
    if not _are_dates(cells, readings):
        return ""
    ambiguous = [line for line, each in readings.items() if len(set(each.values())) > 1]
    proofs: dict[str, int] = {}  # For each order, the first line that allows no other.
    for line, each in readings.items():
        if len(each) == 1:
            proofs.setdefault(next(iter(each)), line)

    if len(proofs) > 1:
        (one, first), (other, second) = proofs.items()
        raise UserError(
            f"Line {second} has {cells[second]!r}, which is {other}, but line {first} has "
            f"{cells[first]!r}, which is {one}. Write the column's dates in one order."
        )
    for proven, line in proofs.items():
        if order and order != proven:
            raise UserError(
                f"Line {line} has {cells[line]!r}, which is {proven}, but the date order is "
                f"{order}. Correct the date, or `date_order` in the task file or --date_order."
            )
        return proven
    if ambiguous and not order:
        raise AmbiguousDate(
            f"Line {ambiguous[0]}: {_either(cells[ambiguous[0]])} No other date in its column "
            f"says which. {_FIX}"
        )
    return order if ambiguous else ""


def _check(order: str) -> None:
    if order and order not in ORDERS:
        raise UserError(f"The date order must be {' or '.join(ORDERS)}, not {order[:40]!r}.")


def _are_dates(cells: Mapping[int, str], readings: Mapping[int, Mapping[str, str]]) -> bool:
    """Whether a column holds dates, perhaps some mistyped, and not codes that may look like one."""
    dates = [cells[line] for line, each in readings.items() if each]
    if any(map(_SURELY_A_DATE.search, dates)):
        return 2 * len(dates) >= len(readings)
    return len(dates) == len(readings)


def _either(text: str) -> str:
    return f"{text!r} could be {' or '.join(_readings(text).values())}."


def _readings(text: str) -> dict[str, str]:
    """The text in ISO form, by each order in which it is a date."""
    if len(text) > _LONGEST:
        return {}
    text = _WEEKDAY.sub("", " ".join(text.lower().split()))
    try:
        text, time = _split_time(text)
    except ValueError:
        return {}
    if (match := _WITH_ORDER.fullmatch(text)) and not _VERSION.fullmatch(text):
        year, first, second = match["year"], match["first"], match["second"]
        dates = [_date(year, month=second, day=first), _date(year, month=first, day=second)]
    elif match := next(filter(None, (form.fullmatch(text) for form in _WITHOUT_ORDER)), None):
        dates = [_date(match["year"], match["month"], match["day"])] * len(ORDERS)
    else:
        return {}
    return {order: date + time for order, date in zip(ORDERS, dates, strict=True) if date}


def _split_time(text: str) -> tuple[str, str]:
    """The text without the time that ends it, and that time as `T14:30`."""
    if not (match := _TIME.search(text)):
        return text, ""
    hour, minute, second = (int(match[part] or 0) for part in ("hour", "minute", "second"))
    if match["half"] and hour <= 12:
        hour = hour % 12 + (12 if match["half"] == "p" else 0)
    time = datetime.time(hour, minute, second)
    return text[: match.start()], "T" + time.isoformat("seconds" if second else "minutes")


def _date(year: str, month: str, day: str) -> str | None:
    century = 0 if len(year) > 2 else 2000 if int(year) <= _LAST_SHORT_YEAR else 1900
    number = int(month) if month.isdecimal() else _MONTHS.get(month, 0)
    try:
        return datetime.date(century + int(year), number, int(day)).isoformat()
    except ValueError:
        return None
