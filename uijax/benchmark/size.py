"""How the time and the memory of an observation grow with the page."""

from __future__ import annotations

import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from uijax import text
from uijax.benchmark.timing import tree_megabytes
from uijax.environments import Action, VectorEnv, WebTask

SIZES = (5_000, 50_000)
_ROW = "<p><label for=b{0}>Box {0}</label><input id=b{0}><a href=#{0}>{0}</a><button>Go</button>"
_STEPS = 5


def measure() -> dict[str, Any]:
    """By the size of a form, the cost of a step with roles and names, and of its tree as text."""
    empty = _measure_form(5)
    rows = {str(size): _measure_form(size) for size in SIZES}
    for row in rows.values():  # What the browser takes with next to no page would hide the growth.
        row["browser_megabytes"] -= empty["browser_megabytes"]
    return rows


def _measure_form(size: int) -> dict[str, float]:
    settings: dict[str, Any] = {"accessibility": True, "max_elements": 2 * size, "timeout_s": 120}
    with tempfile.TemporaryDirectory() as folder, VectorEnv(1, **settings) as env:
        page = Path(folder, "form.html")
        page.write_text("".join(map(_ROW.format, range(size // 5))))
        env.reset(WebTask(str(page), "", virtual_time=True), 0)

        def step() -> float:
            began = time.perf_counter()
            text.accessibility_tree(env.step([Action()])[0].observation)
            return time.perf_counter() - began

        seconds = statistics.median(step() for _ in range(_STEPS))
        tracemalloc.start()
        step()
        own = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        return {"seconds": seconds, "python_megabytes": own, "browser_megabytes": tree_megabytes()}


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    small, large = result.values()
    rows = {**result, "ratio": {name: large[name] / small[name] for name in small}}
    lines = ["Elements   seconds a step  MB in Python  MB in the browser"]
    for label, row in rows.items():
        memory = f"{row['python_megabytes']:14.1f}{row['browser_megabytes']:19.1f}"
        lines.append(f"{label:>8}{row['seconds']:17.2f}{memory}")
    return "\n".join(lines)
