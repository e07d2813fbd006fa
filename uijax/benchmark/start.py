"""How long `uijax run` takes to log in, and `uijax evaluate` to send its first action."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from uijax.benchmark import processes
from uijax.environments.browser import locate

_RUNS = 5
_LOGIN = {"instruction": "Log in as ada with the password oar-42.", "until": "Mobile number"}
_UNTIL_FIRST_ACTION = """
import sys, time
from uijax.environments import Action, VectorEnv
from uijax.launch import main

def send(self, requests, send=VectorEnv.send):
    if any(isinstance(request, Action) for request in requests.values()):
        print(time.time())
        sys.exit()
    send(self, requests)

VectorEnv.send = send
main.main()
"""


def measure() -> dict[str, Any]:
    """The seconds to `evaluate`'s first action, and under `login` those of a whole `run`."""
    return {**_first_action(), "login": _login()}


def _login() -> dict[str, float]:
    """The medians of `run` with warm caches and of plain Playwright, which take turns."""
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as scratch:
        page = processes.login_page(folder := Path(scratch))
        for _ in range(1 + _RUNS):
            ours.append(processes.command(folder, "run", url=page, **_LOGIN))
            theirs.append(processes.playwright_login(folder))
    seconds, reference = statistics.median(ours[1:]), statistics.median(theirs[1:])
    return {"seconds": seconds, "playwright_seconds": reference, "ratio": seconds / reference}


def _first_action() -> dict[str, float]:
    """Seconds with an empty cache, and the median of the runs that follow."""
    seconds = []
    with tempfile.TemporaryDirectory() as folder:
        flags = ["evaluate", "--policy=pointer-miniwob", f"--output={folder}/out"]
        settings = os.environ | {"XDG_CACHE_HOME": folder}
        # Playwright keeps its browsers in the cache folder too.
        settings.setdefault(locate.SETTING, locate.find_browser())
        for _ in range(1 + _RUNS):
            began = time.time()
            printed = subprocess.check_output(
                [sys.executable, "-c", _UNTIL_FIRST_ACTION, *flags],
                env=settings,
                stderr=subprocess.DEVNULL,
            )
            seconds.append(float(printed) - began)
    return {"first": seconds[0], "later": statistics.median(seconds[1:])}


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    first_action = "Seconds to the first action: {first:.1f} at first, then {later:.1f}"
    login = (
        "Seconds for `uijax run` to log in: {seconds:.2f}, which is {ratio:.1f} times the "
        "{playwright_seconds:.2f} of a plain Playwright script"
    )
    return f"{first_action.format(**result)}\n{login.format(**result['login'])}"
