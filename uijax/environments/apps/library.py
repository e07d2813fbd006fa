"""The applications' files, in the folders `train` and `test`."""

from __future__ import annotations

import functools
from pathlib import Path
from typing import NamedTuple

import yaml

from uijax.environments.apps import goals, schema

FOLDER = Path(__file__).parent


class Entry(NamedTuple):
    """All that one file holds."""

    app: schema.App
    goals: list[goals.Goal]


@functools.cache
def files(is_test: bool) -> list[Path]:
    """Those of the held-out applications, or of the others."""
    return sorted((FOLDER / ("test" if is_test else "train")).glob("*.yaml"))


@functools.cache
def read(file: Path) -> Entry:
    """Reads and checks one file."""
    document = yaml.load(file.read_text("utf-8"), yaml.CBaseLoader)  # It makes only strings.
    try:
        app = schema.read(document)
        return Entry(app, goals.read(document["goals"], app))
    except schema.BadApp as error:
        raise schema.BadApp(f"{file.name}: {error}") from None
