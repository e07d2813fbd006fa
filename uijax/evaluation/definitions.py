"""Digests of all that defines a task, so that a stored score is never taken for a changed task's.

A task may hold a password, which could be guessed from a plain hash. So a digest is an HMAC, whose
key stays in the user's cache and never lies beside results.
"""

from __future__ import annotations

import functools
import hmac
import importlib.metadata
import os
import re
import secrets
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

from uijax.environments.runtime.settings import Settings
from uijax.environments.suites.applications import GoalTask
from uijax.environments.tasks import AnyTask, BrowserTask, PhoneTask, Task
from uijax.environments.tasks.apps import AppTask
from uijax.environments.tasks.generated import SiteTask
from uijax.environments.tasks.jobs import Job
from uijax.evaluation import contents, results
from uijax.storage import files

_KEY_FILE, _KEY_BYTES = "digest.key", 32
_MAX_FILES = 20_000  # A folder with more is taken to have changed.
_SCRIPTS = {".py", ".sh", ".bash", ".js", ".mjs", ".ts", ".rb", ".php", ".pl", ".sql"}
_IN_JOURNAL = re.compile(r"[0-9a-f]{16}-\d+\.json")


def digests(tasks: Sequence[AnyTask], *others: object) -> dict[str, str]:
    """By name, a digest of each task's settings, callbacks and files, together with `others`."""
    if not tasks:
        return {}
    versions = [importlib.metadata.version(name) for name in ("uijax", "miniwob")]
    key = _key()
    shared = contents.digest([versions, others])
    of_folder = functools.cache(_of_folder)

    def digest(task: AnyTask) -> str:
        parts: list[object] = [shared, task]
        if isinstance(task, BrowserTask) and is_users(task):
            page = task.page_spec(Settings(), advised=False)
            parts += [page, *(of_folder(folder) for _, folder in page.mounts)]
        if isinstance(task, Job):
            parts += _used_by_commands(task)
        return hmac.new(key, contents.digest(parts), "sha256").hexdigest()[:16]

    return {task.name: digest(task) for task in tasks}


def users_digests(tasks: Sequence[AnyTask]) -> list[str]:
    """The digests of those tasks that can change under their names."""
    return list(digests([task for task in tasks if is_users(task)]).values())


def is_users(task: AnyTask) -> bool:
    """Whether it can change from one run to the next under the same name."""
    if isinstance(task, PhoneTask):
        return not task.name.startswith("phone.")
    if isinstance(task, Task):
        return not task.sets
    return not isinstance(task, SiteTask | AppTask | GoalTask)


def _of_folder(folder: Path) -> bytes:
    """A digest of all that a local page can read."""
    if contents.is_uijax_or_miniwob(folder):
        return b""
    found = []
    for file in _files_in(folder):
        found.append(file)
        if len(found) > _MAX_FILES:
            return secrets.token_bytes()
    return contents.digest(sorted(found))


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            name
            for name in folders
            if not (name.startswith(".") or os.path.exists(Path(parent, name, "pyvenv.cfg")))
        ]
        for file in (Path(parent, name) for name in names if not name.startswith(".")):
            if not (file.suffix in contents.WRITTEN_BY_PLAY or _is_result(file)):
                yield file


def _is_result(file: Path) -> bool:
    if _IN_JOURNAL.fullmatch(file.name):
        return True
    if not (file.name in results.KINDS and file.is_file() and os.access(file, os.R_OK)):
        return False
    with file.open("rb") as opened:
        return results.KINDS[file.name].recognises(opened)


def _used_by_commands(job: Job) -> list[Path]:
    """The files that its commands name and the scripts beside those, but not the site's data."""

    def named(command: str) -> set[Path]:
        words = re.findall(r""""([^"]+)"|'([^']+)'|([^\s"'<>|&;=()]+)""", command)
        names = ["".join(word) for word in words]
        paths = (job.folder / f"{name}{suffix}" for name in names for suffix in ("", ".py"))
        return {path for path in paths if os.path.isfile(path)}

    def is_script(file: Path) -> bool:
        return file.suffix in _SCRIPTS or os.access(file, os.X_OK)

    reset, check = (named(each.get("command", "")) for each in (job.resets, job.checks))
    scripts = set(filter(is_script, reset | check))
    beside = {each for file in scripts for each in file.parent.iterdir() if each.suffix in _SCRIPTS}
    return sorted(scripts | beside | (check - reset))


def _key() -> bytes:
    """The HMAC key in the user's cache, which is made on first use."""
    file = files.cache_folder() / _KEY_FILE
    try:
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:  # Mode 600.
                draft.write(secrets.token_bytes(_KEY_BYTES))
            os.replace(draft.name, file)
        if len(key := file.read_bytes()) == _KEY_BYTES:
            return key
        cause = "it is damaged, so delete it"
    except OSError as error:
        cause = str(error.strerror)
    warnings.warn(f"No episode can be reused without {file}: {cause}.", stacklevel=1)
    return secrets.token_bytes(_KEY_BYTES)
