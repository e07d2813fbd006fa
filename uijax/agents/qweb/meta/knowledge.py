"""Knowledge sources: lists of what the random policy may type."""

from __future__ import annotations

import functools
import json
import random
import re
import unicodedata
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

from uijax.environments import tasks
from uijax.environments.runtime.vector import MAX_TYPED
from uijax.environments.types import Element
from uijax.errors import UserError
from uijax.features import text
from uijax.storage import lists

Knowledge = Mapping[str, Sequence[str]]  # Entries, by the name of their list.
MAX_LIST_BYTES = 50 * 2**20
_SYSTEM_FILES = ("desktop.ini", "thumbs.db")
_SUFFIX = re.compile(r"(\.txt)+$", re.IGNORECASE)  # Windows hides one, so people add another.
_ADVICE = "A list is a .txt file with one entry a line."


def load(source: str | Path) -> Knowledge:
    """The lists of a folder, each named after its file, or the built-in lists `flight`."""
    folder = Path(source).expanduser()
    if str(source) and folder.is_dir():
        return _read_folder(folder)
    if source == "flight":
        return _flight_lists()
    raise UserError(f"There is no folder of lists {str(source)!r}. Name one, or `flight`.")


def entry_for(box: Element, knowledge: Knowledge, rng: random.Random) -> str:
    """An entry of a list that the box's id, name or hint names, or failing that of any list.

    A name gives way to a fuller one: the box `company_name` names `company_name`, and not `name`.
    """
    label = f"{box.id} {box.name} {box.hint}"
    label_words = _words(label) | _words(label.lower())
    named = [name for name in knowledge if _words(name) and _words(name) <= label_words]
    named += [name for name in knowledge if name not in named and name.casefold() in label_words]
    fullest = [name for name in named if not any(_words(name) < _words(other) for other in named)]
    chosen_list = rng.choice(fullest or list(knowledge))
    return rng.choice(knowledge[chosen_list])


@functools.lru_cache(maxsize=4096)
def _words(name: str) -> frozenset[str]:
    """The words of a name, without accents. `companyName` has two."""
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFC", unaccented))
    return frozenset(text.words(spaced))


def _flight_lists() -> Knowledge:
    """The airports of MiniWoB++, whose script has one on each line, and the days of a December."""
    script = (tasks.MINIWOB_HTML / "common/special/book-flight/domestic.js").read_text("utf-8")
    lines = [line for line in script.splitlines() if line.startswith('"')]
    airports = [json.loads(line.rstrip(",")) for line in lines]
    dates = [f"12/{day:02}/2016" for day in range(1, 32)]
    return {"from": airports, "to": airports, "date": dates}


def _read_folder(folder: Path) -> Knowledge:
    found: dict[str, list[str]] = {}
    unread = []
    for file in sorted(folder.iterdir()):
        if file.name.startswith(".") or file.name.lower() in _SYSTEM_FILES:
            continue
        if _SUFFIX.search(file.name):
            found.setdefault(_SUFFIX.sub("", file.name), []).extend(_read(file))
        else:
            unread.append(file.name)
    others = ", ".join(unread[:10])
    if len(unread) > 10:
        others += " and more"
    if not found:
        only = f", only {others}" if unread else ""
        raise UserError(f"{folder} holds no list{only}. {_ADVICE}")
    if unread:
        warnings.warn(f"Not read in {folder}: {others}. {_ADVICE}", stacklevel=3)
    return found


def _read(file: Path) -> list[str]:
    entries = []
    for number, entry in lists.read_entries(file, MAX_LIST_BYTES, MAX_TYPED):
        if "\t" in entry:  # Typed, it would move on to the next box.
            raise UserError(f"Line {number} of {file} has a tab. Save each column as a list.")
        entries.append(entry)
    if not entries:
        raise UserError(f"{file} is empty. A list has one entry a line.")
    return entries
