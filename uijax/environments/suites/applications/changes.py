"""Finds the changes to an application's data that a goal did not ask for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

Row = tuple[Any, ...]


def unwanted(
    first: Counter[Row], wanted: Counter[Row], actual: Counter[Row], has_updates: bool
) -> Iterator[str]:
    """Each record of one view that was added, changed or removed unasked, in words.

    A change that was asked for and is missing does not count, and nor does a record that is
    half-way to its goal. A changed record is half-way if each of its values is the first one or
    the wanted one. A new record is half-way if each value is the wanted one or is still empty.
    Any other value counts, also in a field that the goal asks to change.

    Args:
        first: The view's rows at the start of the episode.
        wanted: Its rows once the goal is met.
        actual: Its rows now.
        has_updates: Whether the goal changes any record. If not, it only adds and removes them.
    """
    strange = list((actual - (first | wanted)).elements())
    lost = list(((first & wanted) - actual).elements())
    to_add = list((wanted - first).elements())
    still_missing = wanted - actual

    to_remove = []
    for old in (first - wanted).elements():
        new = _take_same_record(old, to_add) if has_updates else None
        if old in actual:
            if new is not None and new in actual - first and old[0] == new[0]:
                strange.append(new)  # The record was copied, where it should have changed.
            continue
        if new is None:
            to_remove.append(old)
        elif new in still_missing and not _take_between(old, new, strange):
            lost.append(old)
    for new in to_add:
        if new in still_missing:
            _take_begun(new, strange)

    for old in lost:
        now = _take_same_record(old, strange)
        yield f"{old} was removed" if now is None else f"{old} became {now}"
    for now in strange:
        before = _take_same_record(now, to_remove)
        yield f"{now} was added" if before is None else f"{before} became {now}"


def _take_same_record(row: Row, rows: list[Row]) -> Row | None:
    """Views have no keys, so it is the closest row that shares the first value or half of them."""

    def shared(other: Row) -> int:
        return sum(a == b for a, b in zip(row, other, strict=True))

    alike = [other for other in rows if other[0] == row[0] or 2 * shared(other) >= len(row)]
    alike.sort(key=lambda other: (other[0] == row[0], shared(other)), reverse=True)
    return _take_first(alike, rows)


def _take_between(old: Row, new: Row, rows: list[Row]) -> Row | None:
    def is_between(row: Row) -> bool:
        return all(value in ends for value, *ends in zip(row, old, new, strict=True))

    return _take_first(filter(is_between, rows), rows)


def _take_begun(new: Row, rows: list[Row]) -> Row | None:
    def is_begun(row: Row) -> bool:
        return any(row) and all(
            not value or value == end for value, end in zip(row, new, strict=True)
        )

    return _take_first(filter(is_begun, rows), rows)


def _take_first(fitting: Iterable[Row], rows: list[Row]) -> Row | None:
    """Removes the first of the fitting rows from `rows`, and returns it."""
    row = next(iter(fitting), None)
    if row is not None:
        rows.remove(row)
    return row
