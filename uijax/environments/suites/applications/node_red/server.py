# mypy: ignore-errors
"""Starts Node-RED, and keeps its flows in SQLite. `host.py` runs this.

Beside the flows as they were deployed, it keeps tables of what they mean, by which goals are
judged. Those leave out how things are drawn, and settings that have their default values.
"""

import atexit
import contextlib
import json
import os
import runpy
import secrets
import socket
import sqlite3
import subprocess
import threading
from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).parent
DATABASES = ["data.sqlite"]
COOKIES = {"session": secrets.token_hex()}

_first = runpy.run_path(str(FOLDER / "flows.py"))
_TABLES = {
    "flow": "id, name, disabled, locked, description",
    "variable": "flow, name, value",
    "node": "id, flow, type, name, disabled, description",
    "setting": "node, key, value",
    "wire": "source, output, target",
}
_DRAWING = "x y w h l icon style outputs inputLabels outputLabels".split()
_IN_OTHER_TABLES = "id z type name d info wires links env active tosidebar".split()
_NO_SETTINGS = {*_DRAWING, *_IN_OTHER_TABLES}
_SECONDS = {"millisecond": 0.001, "second": 1, "minute": 60, "hour": 3600, "day": 86400}


@contextlib.contextmanager
def _data() -> Iterator[sqlite3.Connection]:
    with contextlib.closing(sqlite3.connect(DATABASES[0])) as data, data:
        yield data


def _read() -> list[dict]:
    with _data() as data:
        return json.loads(data.execute("SELECT flows FROM deployed").fetchone()[0])


def _write(flows: list[dict]) -> None:
    with _data() as data:
        data.execute("UPDATE deployed SET flows = ?", [json.dumps(flows)])
        for table in _TABLES:
            data.execute(f"DELETE FROM {table}")
        for table, *row in (row for node in flows for row in _rows(node)):
            data.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _begin() -> bool:
    """Whether the first data has been put back since this was last asked."""
    with _data() as data:
        return data.execute("UPDATE deployed SET is_begun = 1 WHERE NOT is_begun").rowcount > 0


def _rows(node: dict) -> Iterator[tuple]:
    """The rows that stand for a flow or a node, each after the name of its table."""
    key, kind = node["id"], node["type"]
    name = str(node.get("label") or node.get("name") or "").strip()
    description = str(node.get("info") or "").strip()
    for variable in node.get("env") or ():
        yield "variable", key, variable["name"], str(variable.get("value"))
    if kind in ("tab", "subflow"):
        yield "flow", key, name, bool(node.get("disabled")), bool(node.get("locked")), description
        return
    # A debug node that has its button off, or that writes nowhere, is as good as disabled.
    is_silent = kind == "debug" and not (node.get("active") and node.get("tosidebar"))
    yield "node", key, node.get("z"), kind, name, bool(node.get("d")) or is_silent, description
    defaults, settings = _settings(_first["DEFAULTS"].get(kind, {})), _settings(node)
    for setting in defaults | settings:
        if settings.get(setting) != defaults.get(setting):
            yield "setting", key, setting, settings.get(setting, "")
    outputs = [node.get("links") or []] if kind == "link out" else node.get("wires") or ()
    for output, targets in enumerate(outputs, 1):
        for target in targets:
            yield "wire", key, output, target


def _settings(node: dict) -> dict[str, str]:
    """By paths such as `rules.0.v`. A time is the same in any unit, and a number as a text."""
    settings = dict(_leaves({k: v for k, v in node.items() if k not in _NO_SETTINGS}))
    if node.get("complete") == "false":  # A debug node has this until it is first edited.
        settings |= {"complete": "payload", "targetType": "msg"}
    with contextlib.suppress(KeyError, ValueError, ZeroDivisionError):  # It is no valid delay.
        unit, period = (_SECONDS[node[key].rstrip("s")] for key in ("timeoutUnits", "rateUnits"))
        seconds = float(node["timeout"]) * unit
        per_hour = 3600 * float(node["rate"]) / (float(node["nbRateUnits"]) * period)
        for key in ("timeout", "timeoutUnits", "rate", "nbRateUnits", "rateUnits"):
            del settings[key]
        settings |= {"seconds": f"{seconds:g}", "per hour": f"{per_hour:g}"}
    return settings


def _leaves(value: object, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(inner, f"{path}.{key}" if path else key)
        return
    text = value.strip() if isinstance(value, str) else json.dumps(value)
    with contextlib.suppress(ValueError):
        text = f"{float(text):.12g}"
    if text not in ("", "null", "false"):
        yield path, text


def serve(listener: socket.socket) -> None:
    """Starts Node-RED on the socket, and returns once it answers there."""
    arguments = FOLDER / "editor.js", os.environ["PACKAGES"], str(listener.fileno())
    editor = subprocess.Popen(
        ["node", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        pass_fds=[listener.fileno()],
        encoding="utf-8",
    )
    atexit.register(editor.kill)
    functions = {
        "cookie": lambda: f"session={COOKIES['session']}",
        "ready": lambda: None,
        "read": _read,
        "write": _write,
        "begin": _begin,
    }

    def answer(until: str = "") -> bool:
        for line in editor.stdout:
            name, *values = json.loads(line)
            try:
                reply = {"value": functions[name](*values)}
            except Exception as error:  # Imported flows may have any shape.
                reply = {"error": repr(error)}
            print(json.dumps(reply), file=editor.stdin, flush=True)
            if name == until:
                return True
        return False

    if not answer(until="ready"):
        raise SystemExit(f"Node.js ended with status {editor.wait()}. It must be 20 or later.")
    threading.Thread(target=answer, daemon=True).start()


with _data() as data:
    data.execute("CREATE TABLE deployed AS SELECT '' AS flows, 0 AS is_begun")
    for table, columns in _TABLES.items():
        data.execute(f"CREATE TABLE {table} ({columns})")
_write(_first["FLOWS"])
