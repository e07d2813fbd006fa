"""What the files of every evaluation share."""

import csv
import importlib.metadata
import io
import platform
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from uijax import files

FORMAT_VERSION = 1
_PACKAGES = ("uijax", "miniwob", "playwright", "jax", "flax")


def versions() -> dict[str, str]:
    """Of Python and of the packages that a score depends on."""
    packages = {name: importlib.metadata.version(name) for name in _PACKAGES}
    return {"python": platform.python_version(), **packages}


def write_table(path: Path, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Writes CSV. Text that a spreadsheet would run as a formula starts with an apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    for row in rows:
        risky = (isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) for cell in row)
        writer.writerow(
            f"'{cell}" if quoted else cell for cell, quoted in zip(row, risky, strict=True)
        )
    files.write_text(path, text.getvalue())
