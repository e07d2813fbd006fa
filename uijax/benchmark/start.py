"""How long `uijax evaluate` takes to send a shipped policy's first action."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping

from uijax.environments.browser import locate

_RUNS = 5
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


def measure() -> dict[str, float]:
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


def table(result: Mapping[str, float]) -> str:
    """The result as text."""
    return "Seconds to the first action: {first:.1f} at first, then {later:.1f}".format(**result)
