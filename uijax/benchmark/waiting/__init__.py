"""How long a user waits for each command, from its start to its exit, on small and large inputs.

Each time is also given as a multiple of that of a plain Playwright script that logs in.
"""

from __future__ import annotations

import contextlib
import importlib.util
import json
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from uijax.benchmark import processes
from uijax.benchmark.waiting import inputs

# Each command's small and large input, and what they count.
SIZES = {
    "ground": (10, 1_000, "rows"),
    "collect": (10, 500, "episodes"),
    "inspect": (10, 500, "episodes"),
    "import_demos": (10, 500, "recordings"),
    "serve": (1, 200, "episodes"),
    "evaluate": (100, 10_000, "episodes"),
    "compare": (100, 10_000, "episodes"),
}
_COMPARES = """
import json, sys
from pathlib import Path
from uijax.evaluation import comparison

page = comparison.render(json.loads(Path(sys.argv[1]).read_text()), Path())
Path("comparison.html").write_text(page.html)
"""


def measure() -> dict[str, Any]:
    """By command and size, its `seconds` and their `ratio` to Playwright's. Caches are warm."""
    commands: dict[str, Callable[[Path, int], float]] = {
        "ground": _ground,
        "collect": _collect,
        "inspect": _inspect,
        "import_demos": _import_demos,
        "serve": _serve,
        "evaluate": _evaluate,
        "compare": _compare,
    }
    if not importlib.util.find_spec("openenv"):
        del commands["serve"]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _ground(folder, SIZES["ground"][0])  # It fills the caches.
        reference = min(processes.playwright_login(folder) for _ in range(2))
        rows: dict[str, dict[str, Any]] = {name: {} for name in commands}
        for name, run in commands.items():
            for size in SIZES[name][:2]:
                seconds = run(folder, size)
                rows[name][str(size)] = {"seconds": seconds, "ratio": seconds / reference}
    return {"playwright_seconds": reference, "commands": rows}


def _ground(folder: Path, rows: int) -> float:
    (folder / "orders.html").write_text(inputs.table_page(rows))
    return processes.command(folder, "ground", page="orders.html", command="edit order 7")


def _collect(folder: Path, episodes: int) -> float:
    output = f"collected-{episodes}"
    return processes.command(
        folder, "collect", tasks="login-user", episodes=episodes, output=output
    )


def _inspect(folder: Path, episodes: int) -> float:
    """It looks at what `_collect` has recorded."""
    return processes.command(folder, "inspect", dataset=f"collected-{episodes}")


def _import_demos(folder: Path, recordings: int) -> float:
    (source := folder / f"recordings-{recordings}").mkdir()
    for number in range(recordings):
        (source / f"{number}.json").write_text(json.dumps(inputs.recording(number)))
    return processes.command(folder, "import_demos", source=source, output=f"{source}-imported")


def _serve(folder: Path, episodes: int) -> float:
    """Until one client has had an answer to a reset and to a step of each episode."""
    from websockets.sync.client import connect  # It comes with OpenEnv.

    began = time.perf_counter()
    line = processes.command_line("serve", tasks="login-user", port=0)
    with contextlib.ExitStack() as stack:
        server = stack.enter_context(
            subprocess.Popen(line, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        )
        stack.callback(server.terminate)
        assert server.stdout
        address = server.stdout.readline().decode().partition("http://")[2].strip()
        client = stack.enter_context(connect(f"ws://{address}/ws", proxy=None, open_timeout=60))
        for seed in range(episodes):
            for kind, data in (("reset", {"seed": seed}), ("step", {"action_str": "noop()"})):
                client.send(json.dumps({"type": kind, "data": data}))
                if (reply := json.loads(client.recv()))["type"] != "observation":
                    raise RuntimeError(f"The server answered {reply}.")
        return time.perf_counter() - began


def _evaluate(folder: Path, episodes: int) -> float:
    """On simulated pages, so that the time is that of the scores and the report."""
    (folder / "simulated.py").write_text(Path(inputs.__file__).read_text("utf-8"), "utf-8")
    return processes.command(
        folder,
        "evaluate",
        policy="random",
        env="simulated:open_env",
        tasks="click-button",
        episodes=episodes,
        output=f"evaluated-{episodes}",
    )


def _compare(folder: Path, episodes: int) -> float:
    """The report of two runs, without their evaluations. One of them is that of `_evaluate`."""
    first, second = folder / f"evaluated-{episodes}", folder / f"reversed-{episodes}"
    header, *rows = (first / "episodes.csv").read_text().splitlines()
    second.mkdir()
    (second / "episodes.csv").write_text("\n".join([header, *reversed(rows)]))
    summary = json.loads((first / "summary.json").read_text())
    point = summary | {"checkpoint": 1, "steps": 1, "minutes": 1, "privileged_help": "none"}
    point["tasks"] = {task: row["mean_score"] for task, row in summary["tasks"].items()}
    runs = {
        each.name: {"agent": "random", "chosen": 1, "points": [point | {"evaluation": each.name}]}
        for each in (first, second)
    }
    settings = {"tasks": "click-button", "episodes": episodes, "seed": 0, "split": "test"}
    (folder / "comparison.json").write_text(json.dumps({"settings": settings, "runs": runs}))
    return processes.script(folder, _COMPARES, "comparison.json")


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    lines = [f"{'Command':14}{'input':>20}{'seconds':>9}{'x Playwright':>14}"]
    for name, sizes in result["commands"].items():
        for size, row in sizes.items():
            counted = f"{int(size):,} {SIZES[name][2]}"
            lines.append(f"{name:14}{counted:>20}{row['seconds']:9.2f}{row['ratio']:14.1f}")
    return "\n".join(lines)
