"""Other ways to write a value, for a box whose mask has garbled the way that was given."""

from __future__ import annotations

import contextlib
import re

from uijax.environments.safety import values
from uijax.storage import dates

_DATE_PATTERN = re.compile(r"(dd|mm|yyyy)(\W)(dd|mm)\W(dd|yyyy)", re.IGNORECASE)
_AMOUNT = re.compile(r"[$€£]? ?(-?[\d,]+)(?:\.(\d\d?))? ?[$€£]?")
_MAX_MASKED = 60  # Characters.


def is_final(text: str, holds: str, has_lines: bool) -> bool:
    """Whether to leave a box as it is, because it took the text or a second try could do harm.

    A box of tags keeps only the end of a text, and would get the earlier tags twice.
    """
    if text.endswith(holds):
        return True
    if has_lines:
        return text.startswith(holds)
    return len(text) > _MAX_MASKED or values.are_same(text, holds)


def is_behind_prefix(text: str, holds: str, blank: str) -> bool:
    """Whether a box holds the text after what it shows when `blank`, as `INV-0042` holds `0042`."""
    prefix = _bare(blank)
    has_letters = any(character.isalpha() for character in prefix)
    return has_letters and _bare(holds) == prefix + _bare(text)


def spellings(text: str, holds: str, blank: str, hint: str) -> list[str]:
    """What to type in turn, into the emptied box.

    Args:
        text: The value that was given.
        holds: What the box made of it.
        blank: What the box shows when it is empty, such as `+1 (___) ___-____`.
        hint: Its placeholder.
    """
    if date := _date_as(text, f"{blank} {hint}"):
        return [date]
    found = [text]
    bare, prefix = _bare(text), _bare(blank)
    if prefix and bare.casefold().startswith(prefix.casefold()):
        found.append(bare[len(prefix) :])
    if text.startswith("+1"):
        found.append(bare[1:])
    if amount := _AMOUNT.fullmatch(text):
        whole, cents = amount[1].replace(",", ""), amount[2] or ""
        # Such a mask may fill from the right, so that 1200 becomes 12.00.
        if re.search(r"[.,]\d\d\D*$", holds):
            found.append(f"{whole}.{cents:0<2}")
        found.append(f"{whole}.{cents}".rstrip("."))
    else:
        found.append(bare)
    return list(dict.fromkeys(filter(None, found)))


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


def _date_as(text: str, hint: str) -> str:
    """A date in the pattern that a box shows, or else with two digits for its day and its month."""
    if pattern := _DATE_PATTERN.search(hint):
        with contextlib.suppress(dates.AmbiguousDate):
            if day := dates.as_iso(text, ""):
                parts = dict(zip(("yyyy", "mm", "dd"), day[:10].split("-"), strict=True))
                return pattern[2].join(parts[pattern[i].lower()] for i in (1, 3, 4))
    is_date = re.fullmatch(r"\d\d?([./-])\d\d?\1\d{4}", text)
    return re.sub(r"\b\d\b", r"0\g<0>", text) if is_date else ""
