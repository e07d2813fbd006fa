"""What the files of every evaluation share."""

import contextlib
import csv
import importlib.metadata
import io
import platform
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from uijax import stopping
from uijax.errors import UserError
from uijax.storage import outputs

FORMAT_VERSION = 1
_PACKAGES = ("uijax", "miniwob", "playwright", "jax", "flax")


class Files(NamedTuple):
    """What an evaluation writes."""

    episodes: outputs.Output
    summary: outputs.Output
    report: outputs.Output

    def replace_scores(
        self, columns: Sequence[str], rows: Iterable[Sequence[Any]], summary: Mapping[str, Any]
    ) -> None:
        """Writes the table and the summary, and drops an earlier report, so that all agree."""
        with stopping.postponed():
            self.episodes.write_text(_table(columns, rows))
            self.report.remove()
            try:
                self.summary.write_json(summary)
            except UserError:
                self.summary.remove()
                raise


@contextlib.contextmanager
def claim(folder: Path) -> Iterator[Files]:
    """Takes a folder for one evaluation's files."""
    kinds = {
        "episodes.csv": outputs.EPISODE_TABLE,
        "summary.json": outputs.SUMMARY,
        "report.html": outputs.PAGE,
    }
    with outputs.claim(folder, kinds) as claimed:
        yield Files(*claimed)


def versions() -> dict[str, str]:
    """Of Python and of the packages that a score depends on."""
    packages = {name: importlib.metadata.version(name) for name in _PACKAGES}
    return {"python": platform.python_version(), **packages}


def _table(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    """As CSV. Text that a spreadsheet would run as a formula starts with an apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    for row in rows:
        risky = (isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) for cell in row)
        writer.writerow(
            f"'{cell}" if quoted else cell for cell, quoted in zip(row, risky, strict=True)
        )
    return text.getvalue()
