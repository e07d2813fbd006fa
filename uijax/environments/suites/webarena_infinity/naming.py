"""Reads `webarena-infinity:root=FOLDER:apps=NAME:level=easy`."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from uijax.errors import UserError

SUITE = "webarena-infinity"
GOALS_FILE = "real-tasks.json"  # The published scores are on these, and not on `function-tasks`.
LEVELS = ("easy", "medium", "hard")
DEVELOPMENT = ("elation-patient-communication", "figma-slides", "figma-text-and-typography")
_EXAMPLE = f"--tasks={SUITE}:root=FOLDER:apps=NAME:level=easy"
_BEFORE_OPTION = re.compile(r":(?=\w+=)")
_KEYS = ("root", "apps", "level", "goals")


class Selection(NamedTuple):
    """What a name asks for.

    Attributes:
        folders: Those of the applications.
        levels: Empty for all, as `goals` is.
    """

    folders: tuple[Path, ...]
    levels: tuple[str, ...]
    goals: tuple[str, ...]


def is_named(name: str) -> bool:
    """Whether it is a name of this suite, right or wrong."""
    return name.strip().partition(":")[0].lower() == SUITE


def parse(name: str) -> Selection:
    """Reads a name. `webarena-infinity:APP:GOAL` is short for `apps=APP:goals=GOAL`."""
    options = _options(name)
    root = _root(options.get("root", ""))
    levels = _values(options.get("level", "all").lower())
    if wrong := [level for level in levels if level not in (*LEVELS, "all")]:
        raise UserError(f"There is no level {wrong[0]!r}. Use {', '.join(LEVELS)} or all.")
    apps = _apps(root, _values(options.get("apps", "development")))
    return Selection(
        tuple(root / "apps" / app for app in apps),
        () if "all" in levels else levels,
        _values(options["goals"]) if "goals" in options else (),
    )


def existing_root(name: str) -> str:
    """The longest path after `root=` that is a folder, as it is written. It may hold colons."""
    _, _, rest = name.strip().partition(":root=")
    parts = _BEFORE_OPTION.split(rest)
    paths = (":".join(parts[:count]) for count in range(len(parts), 0, -1))
    return next((path for path in paths if os.path.isdir(os.path.expanduser(path))), "")


def task_name(stored_name: str) -> str:
    """The name in results of the task that is stored under this one. It reads no file."""
    return stored_name.partition(":root=")[0]


def _options(name: str) -> dict[str, str]:
    root = existing_root(name)
    head, *parts = _BEFORE_OPTION.split(name.strip().replace(f":root={root}", ":root=", 1))
    _, *short = head.split(":")
    if len(short) > 2 or any(os.sep in each for each in short):
        raise UserError(f"Name the folder with root=, as in {_EXAMPLE}.")
    options = dict(zip(("apps", "goals"), short, strict=False))
    for key, _, value in (part.partition("=") for part in parts):
        if key not in _KEYS:
            raise UserError(f"{SUITE} has no option {key!r}. Its options are {', '.join(_KEYS)}.")
        if key in options:
            raise UserError(f"Give {key} once. Join several values with +, as in level=easy+hard.")
        options[key] = value
    return options | {"root": root} if root else options


def _values(text: str) -> tuple[str, ...]:
    return tuple(value.strip() for value in re.split("[+,]", text))


def _root(text: str) -> Path:
    if not text:
        raise UserError(
            f"Name your copy of github.com/web-arena-x/webarena-infinity, as in {_EXAMPLE}."
        )
    root = Path(os.path.realpath(os.path.expanduser(text)))
    if not os.path.isdir(root):
        raise UserError(f"There is no folder {root}. Give your copy of WebArena-Infinity as root.")
    if not _present(root):
        raise UserError(
            f"{root} is no copy of WebArena-Infinity, as it has no apps/NAME/ with server.py and "
            f"{GOALS_FILE}. Give the folder that holds apps/ as root."
        )
    return root


def _present(root: Path) -> list[str]:
    """The applications. The ablations lie a level deeper, so they are not among them."""
    folders = [file.parent for file in root.glob(f"apps/*/{GOALS_FILE}")]
    return sorted(folder.name for folder in folders if (folder / "server.py").is_file())


def _apps(root: Path, asked: Sequence[str]) -> list[str]:
    present = _present(root)
    known = {app: [app] for app in present}
    known["development"] = [app for app in present if app in DEVELOPMENT]
    known["held-out"] = [app for app in present if app not in DEVELOPMENT]
    for name in asked:
        if not known.get(name):
            lacked = f"{name} application" if name in known else f"application {name!r}"
            choices = ", ".join(each for each in known if known[each])
            raise UserError(f"{root} has no {lacked}. Give apps= with some of {choices}.")
    return list(dict.fromkeys(app for name in asked for app in known[name]))
