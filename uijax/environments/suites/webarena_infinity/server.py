"""Starts and stops the process of `host.py`, and asks it for states and checks."""

from __future__ import annotations

import contextlib
import json
import os
import select
import subprocess
import sys
import tempfile
import urllib.error
import urllib.request
import weakref
from pathlib import Path
from typing import Any, NamedTuple

from uijax.environments.suites.webarena_infinity import host
from uijax.errors import UserError

_ANSWER_S = 60
_WITHOUT_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Check(NamedTuple):
    """What a goal's verifier said.

    Attributes:
        is_loaded: False if its file could not be run at all.
        missing: The module that it needs and that is not installed, if there is one.
    """

    passed: bool
    message: str
    is_loaded: bool = True
    missing: str = ""


class Server:
    """An application's own server, on loopback. It ends with `stop`, or else with this object.

    Attributes:
        origin: Its address.
        first_state: What its page pushed before any action.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.first_state: Any = None
        stack = contextlib.ExitStack()
        self.stop = weakref.finalize(self, stack.close)
        self._log = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, "-BP", host.__file__],  # -B keeps __pycache__ out of the user's copy.
            cwd=folder,
            env=os.environ | {"no_proxy": "*", "TZ": "UTC"},  # The page's time zone is UTC too.
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,  # Ctrl-C is this process's to handle.
        )
        stack.enter_context(self._process)
        stack.callback(self._process.kill)
        self.origin: str = self._answer("did not start")

    def state(self) -> Any:
        """What the page pushed last, or None before its first push."""
        try:
            with _WITHOUT_PROXY.open(f"{self.origin}/api/state", timeout=_ANSWER_S) as response:
                return json.load(response)
        except urllib.error.HTTPError as refusal:
            refusal.close()
            return None
        except (OSError, ValueError) as error:
            raise self._failure("gave no state", str(error)) from None

    def check(self, verifier: str, now: float) -> Check:
        """Runs a verifier, for which the time is `now`, in seconds since 1970."""
        assert self._process.stdin
        with contextlib.suppress(BrokenPipeError):  # Then no answer comes, and that says why.
            self._process.stdin.write(f"{json.dumps([verifier, now])}\n".encode())
        check = Check(**self._answer(f"stopped during {verifier}"))
        if check.missing:
            self.stop()
            raise UserError(
                f"{self._folder / verifier} needs the module {check.missing}. Install it."
            )
        return check

    def _answer(self, failure: str) -> Any:
        assert self._process.stdout
        is_ready = select.select([self._process.stdout], [], [], _ANSWER_S)[0]
        if line := is_ready and self._process.stdout.readline():
            return json.loads(line)
        self._log.seek(0)
        last = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
        raise self._failure(failure, last if is_ready else f"no answer in {_ANSWER_S} s")

    def _failure(self, what: str, cause: str) -> UserError:
        self.stop()
        return UserError(f"The server of {self._folder} {what}: {cause or 'it gave no reason'}")
