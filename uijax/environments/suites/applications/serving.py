"""Serves an application on fresh data, and puts that data back between episodes."""

from __future__ import annotations

import atexit
import contextlib
import json
import os
import select
import signal
import sqlite3
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from uijax.environments.suites.applications import host, installing
from uijax.errors import UserError

_START_S = 600  # A first start may have a slow set-up to do, or to wait for.


class Server:
    """A running application.

    Attributes:
        origin: Its address, on 127.0.0.1.
        blank: The address of an empty page there.
        cookies: Those of a signed-in user.
        episode: The task and the seed of the episode that the data belongs to.
    """

    def __init__(self, folder: Path, report: dict[str, Any]) -> None:
        self.origin: str = report["origin"]
        self.blank = self.origin + host.BLANK
        self.cookies: dict[str, str] = report["cookies"]
        self.episode: tuple[str, int] | None = None
        self._files = [folder / name for name in report["databases"]]
        for file in self._files:
            _copy(file, f"{file}.first").close()

    def restore(self) -> None:
        """Puts the first data back, sessions included."""
        if not self._files[0].exists():
            raise UserError("The application has stopped, so no episode can start on it.")
        for file in self._files:
            _copy(f"{file}.first", file).close()

    def data(self) -> sqlite3.Connection:
        """A copy of the data as it is now."""
        return _copy(self._files[0], ":memory:")

    def first_data(self) -> sqlite3.Connection:
        """A copy of the data that every episode starts with."""
        return _copy(f"{self._files[0]}.first", ":memory:")


@contextlib.contextmanager
def running(name: str, python: Path, script: Path, restyled: bool = False) -> Iterator[Server]:
    """Serves a script as `host.py` describes it, in a temporary folder."""
    variables = {
        "RESTYLED": "1" if restyled else "",
        "PACKAGES": str(installing.packages_for(name, script.parent) or ""),
        "CACHE": str(installing.cache_for(name, script.parent)),
    }
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix=f"uijax-{name}-")))
        log = folder / "server.log"
        process = subprocess.Popen(
            [python, "-I", host.__file__, script],
            cwd=folder,
            env=os.environ | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stack.enter_context(log.open("wb")),
            start_new_session=True,  # Ctrl-C is this process's to handle.
        )
        stack.enter_context(process)
        stack.callback(_kill_group, process.pid)
        assert process.stdout
        is_ready = select.select([process.stdout], [], [], _START_S)[0]
        report = process.stdout.readline() if is_ready else b""
        if not report:
            last = log.read_text("utf-8", "replace").strip().rpartition("\n")[2]
            raise UserError(f"{name} did not start: {last or f'no answer in {_START_S} s'}")
        yield Server(folder, json.loads(report))


def _kill_group(leader: int) -> None:
    """Ends a server and the processes that it has started."""
    with contextlib.suppress(ProcessLookupError, PermissionError):  # They have all ended.
        os.killpg(leader, signal.SIGKILL)


class _Started(NamedTuple):
    server: Server
    stack: contextlib.ExitStack  # Closing it stops the server.


_started: dict[str, _Started] = {}  # What `on_demand` has started, by the application's name.
_lock = threading.Lock()


def on_demand(name: str, folder: Path) -> Server:
    """This process's server of an application, which is installed and started on first use.

    It runs until the `stopped_afterwards` around this call ends, or else until Python exits.
    """
    with _lock, contextlib.ExitStack() as stack:
        if name not in _started:
            python = installing.python_for(name, folder / "requirements.txt")
            server = stack.enter_context(running(name, python, folder / "server.py"))
            _started[name] = _Started(server, stack.pop_all())
        return _started[name].server


@contextlib.contextmanager
def stopped_afterwards() -> Iterator[None]:
    """On leaving, stops the applications that were started inside. It is also a decorator."""
    earlier = set(_started)
    try:
        yield
    finally:
        _stop_all_but(earlier)


def _stop_all_but(kept: set[str]) -> None:
    for name in _started.keys() - kept:
        _started.pop(name).stack.close()


atexit.register(_stop_all_but, set())


def _copy(source: str | Path, target: str | Path) -> sqlite3.Connection:
    """SQLite's backup takes its locks, so the server may have either file open."""
    copy = sqlite3.connect(target)
    with contextlib.closing(sqlite3.connect(source)) as original:
        original.backup(copy)
    return copy
