"""The words that generated sites are made of. The sites themselves are in `js/sites`."""

from __future__ import annotations

import functools
from pathlib import Path

FOLDER = Path(__file__).parent


@functools.cache
def lexicon() -> dict[str, dict[str, list[list[str]]]]:
    """The lists of `lexicon.txt`, by section and key."""
    found: dict[str, dict[str, list[list[str]]]] = {}
    for line in (FOLDER / "lexicon.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            section: dict[str, list[list[str]]] = {}
            found[line.strip("[]")] = section
        elif line and not line.startswith("#"):
            key, *lists = line.split("|")
            section[key.strip()] = [
                [item.strip() for item in each.split(";") if item.strip()] for each in lists
            ]
    return found
