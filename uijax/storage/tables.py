"""Users' CSV files of records, and CSV that a spreadsheet will not run."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from uijax.errors import UserError
from uijax.storage import files

MAX_ROWS, _MAX_BYTES = 100_000, 50 * 2**20
_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def key_of(name: str) -> str:
    """The form in which names of values are compared, so that `First Name` is `first_name`."""
    return "_".join(unicodedata.normalize("NFC", name).casefold().split())


def read(file: Path) -> dict[int, dict[str, str]]:
    """Each record by the line on which it starts, with a cell for every column that has a name."""
    lines = files.read_lines(file, _MAX_BYTES)
    lines[0] = re.sub(r"^sep=.$", "", lines[0])  # A hint for Excel.
    header = next(filter(str.strip, lines), "")
    separator = max(",;\t", key=header.count)
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    keys: list[str] = []
    records, start = {}, 1
    try:
        for row in reader:
            line, start = start, reader.line_num + 1
            if not any(cells := [cell.strip() for cell in row]):
                continue
            if not keys:
                keys = _keys(cells, file)
            elif any(cells[len(keys) :]):
                raise UserError(
                    f"Line {line} of {file} has more cells than the header. Put quotes around a "
                    f"cell that holds {separator!r}."
                )
            elif list(map(key_of, cells)) != keys:  # Joined files repeat their header.
                cells += [""] * len(keys)
                records[line] = {key: cell for key, cell in zip(keys, cells, strict=False) if key}
            if len(records) > MAX_ROWS:
                raise UserError(f"{file} has more than the limit of {MAX_ROWS:,} rows.")
    except csv.Error as error:
        raise UserError(f"Line {start} of {file} is not valid CSV: {error}.") from None
    return records


def _keys(header: Sequence[str], file: Path) -> list[str]:
    keys = list(map(key_of, header))
    if len(set(filter(None, keys))) < len(list(filter(None, keys))):
        raise UserError(f"Two columns of {file} have the same name. Rename one.")
    return keys


def as_text(rows: Iterable[Iterable[object]]) -> str:
    """CSV, with an apostrophe before each cell that would be taken for a formula."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        ["'" * cell.startswith(_FORMULA) + cell for cell in map(str, row)] for row in rows
    )
    return text.getvalue()
