"""Users' CSV files of records, and CSV that a spreadsheet will not run."""

import csv
import io
import itertools
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from uijax.errors import UserError
from uijax.storage import files, lists, totals

MAX_ROWS, MAX_CELL = 100_000, 1_000_000
_MAX_CELLS, _MAX_BYTES = 10_000_000, 50 * 2**20
_HEAD_ROWS = 100  # The header is among this many rows that are not empty.
_SEPARATORS = ",;\t|"
_ONE_COLUMN = "\x1f"  # As a separator, it parts nothing that people write.
_MARK = "\ufeff"  # It has no width. It starts a saved file, and comes along with pasted text.
_HINT = re.compile(r'"?sep=([^"\w])"?[,;]*\n', re.IGNORECASE)  # For Excel.
_NOTE = re.compile(r":|\d{4}")  # As in `Exported:` and `January 2027`.
_FORMULA = re.compile(r"'*[-=+@\t\r]")


class Table(NamedTuple):
    """The content of a CSV file.

    Attributes:
        columns: By key, the header's own spelling, in the file's order.
        rows: Each record by the line on which it starts, with a cell for every key.
    """

    columns: dict[str, str]
    rows: dict[int, dict[str, str]]


class _Row(NamedTuple):
    line: int
    last_line: int
    separator: str
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


def key_of(name: str) -> str:
    """The form in which names of values are compared, so that `First Name` is `first_name`."""
    return "_".join(unicodedata.normalize("NFC", name).casefold().split())


def read(file: Path, needed: Collection[str] = ()) -> dict[int, dict[str, str]]:
    """The rows of `read_table`."""
    return read_table(file, needed).rows


def read_table(file: Path, needed: Collection[str] = ()) -> Table:
    """A user's records, without titles, rows of totals and columns that have no name.

    The header is the row that names most of the `needed` keys. It may still lack some of them.
    """
    header, rows = _read(file, needed)
    table = _table(header, [key_of(name) for name in header.cells], rows, file)
    return Table(table.columns, totals.leave_out(table.rows, file))


def read_back(file: Path, needed: Collection[str] = ()) -> Table:
    """What `as_text` wrote and a user may have added to, for writing it again with nothing lost.

    Cells lose the apostrophe that guarded them. A column that has cells but no name gets a key
    such as `column 7`, which no name has.
    """
    header, rows = _read(file, needed)
    header, *rows = (row._replace(cells=[*map(_unguarded, row.cells)]) for row in (header, *rows))
    used = {i for row in rows for i, cell in enumerate(row.cells) if cell}
    keys = [key_of(name) or f"column {i + 1}" * (i in used) for i, name in enumerate(header.cells)]
    return _table(header, keys, rows, file)


def as_text(rows: Iterable[Iterable[object]]) -> str:
    """CSV, with an apostrophe before each cell that would be taken for a formula."""
    lines = []
    for row in rows:
        # The writer quotes only the line breaks that it ends its own lines with, so give it both.
        csv.writer(line := io.StringIO(), lineterminator="\r\n").writerow(
            "'" * bool(_FORMULA.match(cell)) + cell for cell in map(str, row)
        )
        lines.append(line.getvalue().removesuffix("\r\n") + "\n")
    return "".join(lines)


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _read(file: Path, needed: Collection[str]) -> tuple[_Row, list[_Row]]:
    """The header, and the rows below it that are not empty."""
    csv.field_size_limit(max(csv.field_size_limit(), _MAX_BYTES))
    text, separators = files.read_text(file, _MAX_BYTES), _SEPARATORS
    if hint := _HINT.match(text):
        text, separators = "\n" + text[hint.end() :], hint[1]
    if text.startswith("```"):  # As a chat gives a table.
        text = text.rstrip().removesuffix("\n```")
    lines = text.split("\n")
    heads = [[*itertools.islice(_rows(lines, each, file), _HEAD_ROWS)] for each in separators]
    if not all(heads):
        return _Row(1, 1, _ONE_COLUMN, []), []
    header = _header_with(heads, needed) or _header_by_shape(heads, lines)

    # A file that was joined to one with no last line break starts in mid-line.
    joined = _MARK + lines[header.line - 1].replace(_MARK, "")
    lines = [line.removesuffix(joined) for line in lines]
    separator = header.separator if len(header.cells) > 1 else _ONE_COLUMN
    rows = []
    for row in _rows(lines, separator, file, header.last_line, strict=True):
        if max(map(len, row.cells)) > MAX_CELL:
            raise UserError(
                f"Line {row.line} of {file} has a cell of over {MAX_CELL:,} characters."
            )
        rows.append(row)
        if len(rows) > MAX_ROWS:
            raise UserError(f"{file} has more than the limit of {MAX_ROWS:,} rows.")
        if len(rows) * len(header.cells) > _MAX_CELLS:
            raise UserError(f"{file} has more than the limit of {_MAX_CELLS:,} cells.")
    _check_widths(header, rows, file)
    return header, rows


def _rows(
    lines: Sequence[str], separator: str, file: Path, skip: int = 0, strict: bool = False
) -> Iterator[_Row]:
    """The rows that are not empty, after `skip` lines."""
    reader = csv.reader(
        (line.replace(_MARK, "") + "\n" for line in itertools.islice(lines, skip, None)),
        delimiter=separator,
        skipinitialspace=separator != " ",
        strict=strict,
    )
    start = skip + 1
    try:
        for cells in reader:
            line, start = start, skip + reader.line_num + 1
            if any(cells) and any(cells := [*map(lists.trim, cells)]):
                yield _Row(line, start - 1, separator, cells)
    except csv.Error:
        raise UserError(
            f"Line {start} of {file} is not valid CSV: a cell starts with a quote but does not end "
            "with one. Put quotes around the whole cell, and double those inside it."
        ) from None


def _header_with(heads: Sequence[Sequence[_Row]], needed: Collection[str]) -> _Row | None:
    """The first and fullest row with most of the keys, among those that each separator gives."""

    def fit(row: _Row) -> tuple[int, int, int, int]:
        named = {*map(key_of, row.cells)}.intersection(needed)
        return len(named), row.filled, -row.line, len(row.cells)

    best = max(itertools.chain(*heads), key=fit)
    return best if fit(best)[0] else None


def _header_by_shape(heads: Sequence[Sequence[_Row]], lines: Sequence[str]) -> _Row:
    """The first row that is no title, by the separator that gives most rows its width."""

    def fit(head: Sequence[_Row]) -> tuple[int, int]:
        width = len(_first_below_titles(head, lines).cells)
        return sum(len(row.cells) == width > 1 for row in head), width

    return _first_below_titles(max(heads, key=fit), lines)


def _first_below_titles(head: Sequence[_Row], lines: Sequence[str]) -> _Row:
    most = max(row.filled for row in head)

    def is_title(row: _Row) -> bool:
        is_note = any(map(_NOTE.search, row.cells)) and row.filled < most
        return is_note or not any(row.cells[1:])

    header = next((row for row in head if not is_title(row)), head[0])
    below = [row for row in head if row.line > header.line]
    is_followed = 2 * sum(len(row.cells) >= header.filled for row in below) >= len(below) > 0
    is_prose = ", " in lines[header.line - 1] and len(head[0].cells) == 1
    # Otherwise the first row heads one column, in which some cells hold the separator.
    return header if is_followed and not is_prose else head[0]


def _check_widths(header: _Row, rows: Sequence[_Row], file: Path) -> None:
    """A separator inside a cell moves the later cells, and pushes the last one past the header."""
    width = len(header.cells)
    any_fits = any(len(row.cells) == width for row in rows)
    for row in rows:
        # Some programs end every row with a separator.
        if any(row.cells[width:]) or (any_fits and len(row.cells) > width and row.cells[width - 1]):
            raise UserError(
                f"Line {row.line} of {file} has more cells than the header on line {header.line}. "
                f"Put quotes around a cell that holds {header.separator!r}."
            )


def _table(header: _Row, keys: Sequence[str], rows: Iterable[_Row], file: Path) -> Table:
    columns = {key: name for key, name in zip(keys, header.cells, strict=True) if key}
    if len(columns) < sum(map(bool, keys)):
        raise UserError(
            f"Line {header.line} of {file}: two columns have the same name. Rename one."
        )
    names = [key_of(name) for name in header.cells if name]
    records = {}
    for row in rows:
        if key_of(next(filter(None, row.cells))) in columns:  # Joined files repeat their header.
            if (again := [key_of(cell) for cell in row.cells if cell]) == names:
                continue
            if sorted(again) == sorted(names):
                raise UserError(
                    f"Line {row.line} of {file} repeats the header with its columns in another "
                    "order. Give the whole file one order."
                )
        cells = itertools.chain(row.cells, itertools.repeat(""))
        record = {key: cell for key, cell in zip(keys, cells, strict=False) if key}
        if any(record.values()):
            records[row.line] = record
    return Table(columns, records)
