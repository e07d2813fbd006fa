"""Knowledge sources: lists of what the random policy may type."""

from __future__ import annotations

import json
import random
from collections.abc import Mapping, Sequence
from pathlib import Path

from uijax import files
from uijax.data import text
from uijax.environments import tasks
from uijax.environments.types import Element
from uijax.environments.vector import MAX_TYPED
from uijax.errors import UserError

Knowledge = Mapping[str, Sequence[str]]  # Entries, by the name of their list.
MAX_LIST_BYTES = 50 * 2**20


def load(source: str | Path) -> Knowledge:
    """The lists of a folder, each named after its file, or the built-in lists `flight`."""
    if (folder := Path(source).expanduser()).is_dir() and str(source):
        found = [f for f in sorted(folder.iterdir()) if f.suffix.lower() == ".txt"]
        if lists := {file.stem: _read(file) for file in found if not file.name.startswith(".")}:
            return lists
        raise UserError(f"{folder} holds no list. A list is a .txt file with one entry a line.")
    if source != "flight":
        raise UserError(f"There is no folder of lists {str(source)!r}. Name one, or `flight`.")
    script = (tasks.MINIWOB_HTML / "common/special/book-flight/domestic.js").read_text("utf-8")
    airports = [json.loads(line.rstrip(",")) for line in script.splitlines() if line[:1] == '"']
    return {"from": airports, "to": airports, "date": [f"12/{d:02}/2016" for d in range(1, 32)]}


def entry_for(box: Element, knowledge: Knowledge, rng: random.Random) -> str:
    """An entry of a list that the box's id, name or hint names, or failing that of any list."""
    said = set(text.words(f"{box.id} {box.name} {box.hint}"))
    named = [name for name in knowledge if said.issuperset(text.words(name))]
    return rng.choice(knowledge[rng.choice(named or list(knowledge))])


def _read(file: Path) -> list[str]:
    lines = files.read_lines(file, MAX_LIST_BYTES)
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_TYPED:
            raise UserError(f"Line {number} of {file} has over {MAX_TYPED:,} characters.")
    if entries := list(filter(None, map(str.strip, lines))):
        return entries
    raise UserError(f"{file} is empty. A list has one entry a line.")
