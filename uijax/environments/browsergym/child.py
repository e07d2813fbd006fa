"""A process of BrowserGym's interpreter, which runs `host.py`."""

from __future__ import annotations

import contextlib
import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import psutil

from uijax.environments.browser import origins
from uijax.environments.browsergym import host
from uijax.environments.tasks import MINIWOB_HTML
from uijax.errors import UserError

_MAX_MESSAGE = 600  # Characters.


class Failure(Exception):
    """BrowserGym did not give an answer."""


class Raised(Failure):
    """It raised an exception, whose class `kind` names."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(f"{kind}: {message}")
        self.kind = kind


def find_python(python: str | Path) -> str:
    """The path of the interpreter that the user named. A venv's folder stands for its Python."""
    path = os.path.expanduser(python)
    if not (found := shutil.which(f"{path}/bin/python" if os.path.isdir(path) else path)):
        raise UserError(f"There is no Python {python}. Name that of BrowserGym's venv.")
    return os.path.abspath(found)  # Following its link would lead out of the venv.


def summary_of(message: str) -> str:
    """One of BrowserGym's errors in one line. Its addresses lose what may be a password."""
    without_logs = re.sub(r"<launching> .*", "", message.partition("Call log:")[0])
    said = " ".join(without_logs.split())
    return re.sub(r"https?://\S+", lambda url: origins.named(url[0]), said)[:_MAX_MESSAGE]


class Child:
    """It ends when it is closed, and when its parent ends in any way.

    Args:
        python: From `find_python`.
        timeout_s: The deadline of each call.
    """

    def __init__(self, python: str, timeout_s: float) -> None:
        self._socket, theirs = socket.socketpair()
        self._socket.settimeout(timeout_s)
        self._replies = self._socket.makefile("rb")
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        pages = {"MINIWOB_URL": f"{(MINIWOB_HTML / 'miniwob').as_uri()}/"}
        with theirs:
            try:
                self._process = subprocess.Popen(
                    [python, str(host.__file__), str(theirs.fileno())],
                    pass_fds=[theirs.fileno()],
                    stdin=subprocess.DEVNULL,
                    stdout=self._log,
                    stderr=self._log,
                    start_new_session=True,  # Ctrl-C reaches only the parent.
                    env=pages | dict(os.environ),
                )
            except OSError as error:
                self.hang_up()
                raise UserError(f"{python} cannot be run: {error.strerror}.") from None

    def call(self, method: str, *arguments: Any) -> Any:
        """The result of a method of `Host`."""
        try:
            self._socket.sendall(json.dumps([method, *arguments]).encode() + b"\n")
            line = self._replies.readline()
        except TimeoutError:
            raise Failure(f"no answer came in {self._socket.gettimeout():g} s") from None
        except OSError:
            line = b""
        if not line.endswith(b"\n"):
            self._log.seek(0)
            last = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise Failure(f"its process ended{last and f', saying {summary_of(last)}'}")
        reply = json.loads(line)
        if "error" in reply:
            raise Raised(reply["kind"], summary_of(reply["error"]))
        return reply["result"]

    def hang_up(self) -> None:
        """Tells it to end. A call that waits in another thread then fails."""
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self, patience_s: float = host.TEARDOWN_S) -> None:
        """Gives its task time to tidy up, and then ends it and all that it has started."""
        family = []
        if self._process.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                family = psutil.Process(self._process.pid).children(recursive=True)
        self.hang_up()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(patience_s)
        self._process.kill()
        self._process.wait()
        # Playwright's driver removes the browser's profile on its way out, if given a moment.
        for process in psutil.wait_procs(family, timeout=2)[1]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        for each in (self._replies, self._socket, self._log):
            each.close()
