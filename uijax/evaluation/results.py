"""What the files of every evaluation share."""

import contextlib
import csv
import importlib.metadata
import io
import platform
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from uijax.storage import buckets, outputs

FORMAT_VERSION = 1
_PACKAGES = ("uijax", "miniwob", "playwright", "jax", "flax")
COLUMNS = ("task", "seed", "raw_reward", "success", "steps", "outcome")
CHECKED_COLUMNS = (*COLUMNS, "unwanted", "unwanted_changes")  # If any task checks for those.


KINDS = {
    "episodes.csv": outputs.EPISODE_TABLE,
    "summary.json": outputs.SUMMARY,
    "report.html": outputs.PAGE,
}
_UNFINISHED = "unfinished"


class Files(NamedTuple):
    """What an evaluation writes."""

    episodes: outputs.Output
    summary: outputs.Output
    report: outputs.Output

    def replace_scores(
        self,
        columns: Sequence[str],
        rows: Iterable[Sequence[Any]],
        summary: Mapping[str, Any],
        report: str | None = None,
    ) -> None:
        """Replaces all the files or none. Without a `report`, an earlier one is dropped."""
        scores: dict[outputs.Output, Any] = {
            self.episodes: _table(columns, rows),
            self.summary: summary,
        }
        if report is None:
            outputs.write_together(scores)
            self.report.remove()
        else:
            outputs.write_together(scores | {self.report: report})

    def has_results(self) -> bool:
        """Whether an earlier evaluation wrote them."""
        return self.summary.has_content()

    @contextlib.contextmanager
    def finishing(
        self, columns: Sequence[str], rows: Iterable[Sequence[Any]], summary: Mapping[str, Any]
    ) -> Iterator[None]:
        """Keeps new scores on disk during the work that is left, which may still fail.

        Earlier results stay whole meanwhile, so beside those the scores wait in `unfinished/`.
        """
        if not self.has_results():
            self.replace_scores(columns, rows, summary)
            yield
            return
        folder = self.summary.path.parent / _UNFINISHED
        aside = Files(*(outputs.Output(folder / name, kind) for name, kind in KINDS.items()))
        aside.replace_scores(columns, rows, summary)
        yield
        for file in aside:
            file.remove()
        if not buckets.is_remote(folder):
            with contextlib.suppress(OSError):  # The user has put something in it.
                folder.rmdir()


@contextlib.contextmanager
def claim(folder: Path) -> Iterator[Files]:
    """Takes a folder for one evaluation's files."""
    with outputs.claim(folder, KINDS) as claimed:
        yield Files(*claimed)


def versions() -> dict[str, str]:
    """The versions of Python and of the packages that a score depends on."""
    packages = {name: importlib.metadata.version(name) for name in _PACKAGES}
    return {"python": platform.python_version(), **packages}


def _table(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    """The rows as CSV. Text that a spreadsheet would run as a formula starts with an apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    for row in rows:
        writer.writerow(f"'{cell}" if _is_formula(cell) else cell for cell in row)
    return text.getvalue()


def as_given(cell: str) -> str:
    """A text of a table, without the apostrophe that kept it from being a formula."""
    return cell[1:] if cell.startswith("'") and _is_formula(cell[1:]) else cell


def _is_formula(cell: object) -> bool:
    return isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r"))
