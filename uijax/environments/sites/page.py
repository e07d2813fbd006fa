"""What a worker needs to show a generated site."""

from __future__ import annotations

import functools
from pathlib import Path

FOLDER = Path(__file__).parent
_ORDER = """chance meanings values clutter kits layers controls calendar speech episode frame forms
    valued panels settings flows listing records business"""
SCRIPTS = tuple(f"sites/{name}.js" for name in _ORDER.split())


@functools.cache
def lexicon() -> dict[str, dict[str, list[list[str]]]]:
    """The lists of `lexicon.txt`, by section and key."""
    found: dict[str, dict[str, list[list[str]]]] = {}
    for line in (FOLDER / "lexicon.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            section = found[line.strip("[]")] = {}
        elif line and not line.startswith("#"):
            key, *lists = line.split("|")
            section[key.strip()] = [
                [item.strip() for item in each.split(";") if item.strip()] for each in lists
            ]
    return found
