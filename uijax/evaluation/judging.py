"""Measures a judge against labelled screenshots."""

from __future__ import annotations

import collections
import concurrent.futures
from pathlib import Path
from typing import Any

import tqdm
from PIL import Image

from uijax.environments.phone.judge import Judge
from uijax.errors import UserError
from uijax.evaluation.statistics import interval
from uijax.storage import files, lists, outputs

FORMAT_VERSION = 1
MAX_LABELS_BYTES = 10 * 2**20
_AT_ONCE = 4
_KINDS = {  # By the label and the judge's verdict.
    (True, True): "true_success",
    (False, False): "true_failure",
    (False, True): "false_success",
    (True, False): "false_failure",
}


def measure(judge: str, labels: Path, output: Path) -> dict[str, Any]:
    """Asks about each screenshot, and writes and returns the counts, the error and each verdict."""
    rows = read_labels(labels)
    file = outputs.Output(output, outputs.VERDICTS)
    ask = Judge(judge)

    def judged(row: dict[str, Any]) -> dict[str, Any]:
        return row | {"verdict": ask(row["task"], (labels.parent / row["image"]).read_bytes())}

    with concurrent.futures.ThreadPoolExecutor(_AT_ONCE) as threads:
        rows = list(tqdm.tqdm(threads.map(judged, rows), "Judging", len(rows), unit="screen"))
    counts = collections.Counter(_KINDS.get((r["success"], r["verdict"]), "unknown") for r in rows)
    answered = len(rows) - counts["unknown"]
    if not answered:
        raise UserError(
            f"The judge {judge} gave no verdict on any screen. Check that it is running."
        )
    wrong = counts["false_success"] + counts["false_failure"]
    result = {
        "format_version": FORMAT_VERSION,
        "judge": judge,
        "counts": {kind: counts[kind] for kind in (*_KINDS.values(), "unknown")},
        "error": wrong / answered,
        "error_interval": interval(wrong / answered, answered),
        "screens": rows,
    }
    file.write_json(result)
    return result


def read_labels(labels: Path) -> list[dict[str, Any]]:
    """JSON lines of `image`, a path from the file's folder, `task` and `success`."""
    rows = []
    for number, line in enumerate(files.read_lines(labels, MAX_LABELS_BYTES), 1):
        if not line.strip():
            continue
        try:
            record = lists.parse_record(line.strip())
            row = {name: record[name] for name in ("image", "task", "success")}
            if list(map(type, row.values())) != [str, str, bool] or not row["task"].strip():
                raise TypeError
            row["task"] = " ".join(row["task"].split())
        except (ValueError, KeyError, TypeError, RecursionError):
            raise UserError(
                f"Line {number} of {labels} must be JSON with an image, a task, and a success of "
                "true or false, each given once."
            ) from None
        try:
            with Image.open(labels.parent / row["image"]) as image:
                image.load()
        except (OSError, ValueError, Image.DecompressionBombError) as error:
            raise UserError(f"Line {number} of {labels} names no picture: {error}") from None
        rows.append(row)
    if not rows:
        raise UserError(f"{labels} is empty. It has a line of JSON for each screenshot.")
    return rows
