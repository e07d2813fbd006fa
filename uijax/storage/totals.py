"""Tells a table's rows of totals from its records, of which one may well be called Total."""

import collections
import math
import re
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

from uijax.errors import UserError

_LONGEST = 80  # Of a label or a number.
_WORD = r"(grand[ -]?|sub[ -]?)?totals?|sum|(gesamt|zwischen)?summe|gesamt|totale|totaal"
_HAS_WORD = re.compile(rf"\b({_WORD})\b", re.IGNORECASE)  # `Oslo Total`, and `Total Energies`.
_IS_WORD = re.compile(rf"\W*({_WORD})(\W*|\s*[:\d].*|\s*\(.*\):?)", re.IGNORECASE)
_IS_NO_NAME = re.compile(r"\b(grand|sub)[ -]?total", re.IGNORECASE)
_NUMBER = re.compile(
    r"([A-Z]{3} )?[^\w-]*(?P<minus>-?)\W*(?P<whole>\d[\d.,'\s]*?)"
    r"([.,](?P<fraction>\d\d?|\d{4,}))?\W*( [A-Z]{3})?"
)

Rows = dict[int, dict[str, str]]


def leave_out(rows: Rows, file: Path) -> Rows:
    """The records alone. A warning names the lines left out, and a row in doubt is an error."""
    labels = {line: key for line, row in rows.items() if (key := _label_of(row))}
    if not labels:
        return rows
    plain = [row for line, row in rows.items() if line not in labels]
    filled = collections.Counter(key for row in plain for key, cell in row.items() if cell)
    usual = [key for key, count in filled.items() if 2 * count > len(plain)]

    records: Rows = {}
    whole, group = _Sums(), _Sums()
    for line, row in rows.items():
        is_total = line in labels and _is_total(row, labels[line], usual, (whole, group))
        if is_total is None:
            raise UserError(
                f"Line {line} of {file} could be a record or a row of totals. Delete it if it is a "
                "total. If it is a record, add a column and write `record` there in this row."
            )
        if is_total:
            group = _Sums()
        else:
            records[line] = row
            whole.add(row)
            group.add(row)
    if gone := [str(line) for line in rows if line not in records]:
        lines = ", ".join(gone[:20]) + f" and {len(gone) - 20:,} more" * (len(gone) > 20)
        warnings.warn(f"Left out of {file} as totals: line {lines}.", stacklevel=1)
    return records


class _Sums:
    """Of each column's numbers, over some rows."""

    def __init__(self) -> None:
        self.rows = 0
        self._sums = collections.defaultdict[str, float](float)

    def add(self, row: Mapping[str, str]) -> None:
        self.rows += 1
        for key, cell in row.items():
            self._sums[key] += _number(cell) or 0

    def is_in(self, cells: Mapping[str, str]) -> bool:
        return any(
            (number := _number(cell)) and math.isclose(number, self._sums[key], abs_tol=0.011)
            for key, cell in cells.items()
        )


def _label_of(row: Mapping[str, str]) -> str | None:
    """The key of the first cell that speaks of a total, unless the user calls the row a record."""
    short = {key: cell for key, cell in row.items() if len(cell) <= _LONGEST and cell[:1] != "="}
    label = next((key for key, cell in short.items() if _HAS_WORD.search(cell)), None)
    return None if label and "record" in map(str.lower, short.values()) else label


def _is_total(
    row: Mapping[str, str], label: str, usual: Sequence[str], above: Sequence[_Sums]
) -> bool | None:
    """None if it cannot be told. `usual` has the columns that most records fill."""
    keys = list(row)
    before, after = keys[: keys.index(label)], keys[keys.index(label) + 1 :]
    rest = {key: row[key] for key in after if re.search(r"\w", row[key])}
    has_formula = any(re.match(r"=(SUM|SUBTOTAL)\(", cell) for cell in rest.values())
    has_words = any(_number(cell) is None for cell in rest.values())
    has_gap = any(key not in rest and (key in after or not row[key]) for key in usual)
    adds_up = any(sums.is_in(rest) and (sums.rows > 1 or has_gap) for sums in above)
    is_bare = bool(_IS_WORD.fullmatch(row[label]))
    is_first = not any(row[key] for key in before)

    if not has_gap and sum(_number(cell) is None for cell in rest.values()) > 2:
        return False  # No total has so much to say.
    if has_formula or (
        _IS_NO_NAME.search(row[label]) and (adds_up or (is_first and not has_words))
    ):
        return True
    if has_words or not is_first:  # `Total, Paris, 300` and `Oslo, Total, 300`.
        return None if is_bare and adds_up else False
    if is_bare:
        return True if adds_up or has_gap else None
    if adds_up and has_gap:
        return True
    return None if adds_up or (has_gap and rest) else False


def _number(cell: str) -> float | None:
    """An amount, with either decimal mark. Three digits after a mark are taken for thousands."""
    if len(cell) > _LONGEST or not (match := _NUMBER.fullmatch(cell)):
        return None
    digits = re.sub(r"\D", "", match["whole"])
    return float(f"{match['minus']}{digits}.{match['fraction'] or 0}")
