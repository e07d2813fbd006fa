"""The goals whose check holds before any action. They are found once, and kept in the cache."""

from __future__ import annotations

import contextlib
import importlib.metadata
import json
import os
import subprocess
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from uijax.environments.suites.webarena_infinity import naming
from uijax.environments.suites.webarena_infinity.goals import App
from uijax.environments.suites.webarena_infinity.server import Check
from uijax.errors import UserError
from uijax.storage import files

Checks = dict[str, Check]  # By the name of the task.


def among(apps: Sequence[App]) -> set[str]:
    """Their names, in these applications. It warns of checks that can never pass."""
    checks: Checks = {}
    for app in apps:
        checks |= _stored(app) or _first_checks(app)
    if broken := [name for name, check in checks.items() if not check.is_loaded]:
        warnings.warn(
            f"The checks of {len(broken):,} goals cannot be loaded, so those always fail. The "
            f"first is {broken[0]}. {checks[broken[0]].message}",
            stacklevel=1,
        )
    return {name for name, check in checks.items() if check.passed}


def _file(app: App) -> Path:
    versions = f"{importlib.metadata.version('uijax')}-{sys.implementation.cache_tag}-{app.version}"
    return files.cache_folder() / naming.SUITE / f"{app.folder.name}-{versions}.json"


def _stored(app: App) -> Checks:
    try:
        return _parsed(_file(app).read_text("utf-8"))
    except (OSError, ValueError):
        return {}


def _parsed(text: str) -> Checks:
    return {name: Check(*fields) for name, fields in json.loads(text).items()}


def _first_checks(app: App) -> Checks:
    """It takes a process of its own, because the browser's code imports the tasks."""
    print(f"Trying the checks of {app.folder.name} on its first state.", file=sys.stderr)
    done = subprocess.run(
        [sys.executable, "-Pm", f"{__package__}.first_checks", app.folder],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        last = done.stderr.strip().rpartition("\n")[2]
        raise UserError(f"Cannot try the checks of {app.folder.name}. {last}")
    with contextlib.suppress(UserError):  # Without a cache, they are tried each time.
        files.make_folder(_file(app).parent)
        files.write_text(_file(app), done.stdout)
    return _parsed(done.stdout)
