"""Lists that users write: entries or JSON records, one a line."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from uijax.errors import UserError
from uijax.storage import files

_UNSEEN = "\u200b\u200e\u200f\u2060"  # Marks of no width, which come along with pasted text.
# A spreadsheet puts quotes around a cell that holds one of these marks, and doubles its own.
_QUOTED_CELL = re.compile(r'"(?=[^,;"]*+[,;"].)((?:[^"]|"")*)"')


def trim(text: str) -> str:
    """The text without the spaces and the marks of no width at its ends."""
    return text.strip().strip(_UNSEEN).strip()


def read_entries(file: Path, max_bytes: int, longest: int) -> Iterator[tuple[int, str]]:
    """The number and the text of each line that is not blank, with its accents composed."""
    for number, line in enumerate(files.read_lines(file, max_bytes), 1):
        if len(line) > longest:
            raise UserError(f"Line {number} of {file} has over {longest:,} characters.")
        entry = unicodedata.normalize("NFC", trim(line))
        if cell := _QUOTED_CELL.fullmatch(entry):
            entry = cell[1].replace('""', '"').strip()
        if entry:
            yield number, entry


def parse_record(line: str) -> Any:
    """A line of JSON, with its keys in lower case. A key given twice is a `ValueError`."""
    return json.loads(line, object_pairs_hook=_record)


def _record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = {key.strip().lower(): value for key, value in pairs}
    if len(record) < len(pairs):
        raise ValueError("it has a key twice")
    return record
