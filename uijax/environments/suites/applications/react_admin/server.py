"""Serves the pages, and the REST API that `ra-data-simple-rest` expects. `host.py` runs this."""

import contextlib
import json
import os
import runpy
import secrets
import sqlite3
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

DATABASES = ["data.sqlite"]
COOKIES = {"session": secrets.token_hex()}

_FILES = {"/": ("index.html", "text/html"), "/app.bundle.js": ("app.bundle.js", "text/javascript")}
_COMPARISONS = {"_gte": ">=", "_lte": "<="}
# The columns that a search reads. A resource is read from the view `RESOURCE_shown`.
_SEARCHED = {
    "buildings": ["name"],
    "flats": ["name", "building"],
    "tenants": ["name", "email", "flat"],
    "invoices": ["name", "tenant", "description"],
    "repairs": ["name", "flat", "contractor"],
    "contractors": ["name"],
}

Record = dict[str, Any]


class _Reply(NamedTuple):
    body: bytes
    status: HTTPStatus = HTTPStatus.OK
    kind: str = "application/json"
    total: int = 0  # Of a list, how many records it has on all its pages.


def application(environ: dict[str, Any], start_response: Callable[..., Any]) -> list[bytes]:
    """The WSGI application."""
    try:
        reply = _reply(environ)
    except sqlite3.IntegrityError as error:
        reply = _refusal(HTTPStatus.CONFLICT, str(error))
    except (KeyError, TypeError, ValueError, sqlite3.ProgrammingError):
        reply = _refusal(HTTPStatus.BAD_REQUEST)
    headers = [("Content-Type", reply.kind), ("Content-Range", f"records */{reply.total}")]
    start_response(f"{reply.status.value} {reply.status.phrase}", headers)
    return [reply.body]


def _reply(environ: dict[str, Any]) -> _Reply:
    path, method = environ["PATH_INFO"], environ["REQUEST_METHOD"]
    if path in _FILES:
        name, kind = _FILES[path]
        return _Reply(Path(os.environ["PACKAGES"], name).read_bytes(), kind=kind)
    resource, _, key = path.removeprefix("/api/").partition("/")
    if resource not in _SEARCHED:
        return _refusal(HTTPStatus.NOT_FOUND)
    if f"session={COOKIES['session']}" not in environ.get("HTTP_COOKIE", ""):
        return _refusal(HTTPStatus.UNAUTHORIZED)

    with contextlib.closing(_connect()) as data, data:
        if method == "GET" and not key:
            return _list(data, resource, dict(parse_qsl(environ["QUERY_STRING"])))
        if method in ("POST", "PUT"):
            sent = json.loads(environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"])))
            key = _save(data, resource, key, sent)
        row = data.execute(f"SELECT * FROM {resource}_shown WHERE id = ?", [key]).fetchone()
        if row is None:
            return _refusal(HTTPStatus.NOT_FOUND)
        if method == "DELETE":
            data.execute(f"DELETE FROM {resource} WHERE id = ?", [key])
        return _Reply(json.dumps(dict(row)).encode())


def _list(data: sqlite3.Connection, resource: str, query: dict[str, str]) -> _Reply:
    view = f"{resource}_shown"
    columns = _columns(data, view)
    conditions, values = ["TRUE"], []
    for name, value in json.loads(query.get("filter", "{}")).items():
        if name == "q":
            text = " || ' ' || ".join(f"coalesce({column}, '')" for column in _SEARCHED[resource])
            conditions += [f"instr(lower({text}), lower(?))" for _ in value.split()]
            values += value.split()
        elif name[-4:] in _COMPARISONS and name[:-4] in columns:
            conditions.append(f"{name[:-4]} {_COMPARISONS[name[-4:]]} ?")
            values.append(value)
        elif name in columns:
            conditions.append(f"{name} IN (SELECT value FROM json_each(?))")
            values.append(json.dumps(value))

    field, order = json.loads(query.get("sort", '["id", "ASC"]'))
    ordering = f"{field if field in columns else 'id'} {'DESC' if order == 'DESC' else 'ASC'}, id"
    chosen = f"SELECT * FROM {view} WHERE {' AND '.join(conditions)} ORDER BY {ordering}"
    records = [dict(row) for row in data.execute(chosen, values)]
    first, last = json.loads(query.get("range", f"[0, {len(records)}]"))
    return _Reply(json.dumps(records[first : last + 1]).encode(), total=len(records))


def _save(data: sqlite3.Connection, resource: str, key: str, sent: Record) -> str:
    """Changes the record with this key, or adds one if the key is empty. Returns the key."""
    columns = _columns(data, resource) - {"id"}
    record = {name: _stored(value) for name, value in sent.items() if name in columns}
    names, places = ", ".join(record), ", ".join("?" for _ in record)
    if not record:
        raise ValueError("There is nothing to save.")
    if key:
        update = f"UPDATE {resource} SET ({names}) = ({places}) WHERE id = ?"
        data.execute(update, [*record.values(), key])
        return key
    added = data.execute(f"INSERT INTO {resource} ({names}) VALUES ({places})", [*record.values()])
    return str(added.lastrowid)


def _stored(value: Any) -> Any:
    if isinstance(value, list):
        return json.dumps(value)
    return (value.strip() or None) if isinstance(value, str) else value


def _columns(data: sqlite3.Connection, table: str) -> set[str]:
    return {name for (name,) in data.execute("SELECT name FROM pragma_table_info(?)", [table])}


def _refusal(status: HTTPStatus, message: str = "") -> _Reply:
    return _Reply(json.dumps({"message": message or status.phrase}).encode(), status)


def _connect() -> sqlite3.Connection:
    data = sqlite3.connect(DATABASES[0], detect_types=sqlite3.PARSE_DECLTYPES)
    data.row_factory = sqlite3.Row
    data.execute("PRAGMA foreign_keys = ON")
    return data


sqlite3.register_converter("JSON", json.loads)
sqlite3.register_converter("BOOLEAN", lambda stored: stored == b"1")
with contextlib.closing(_connect()) as first_data, first_data:
    runpy.run_path(str(Path(__file__).with_name("content.py")))["fill"](first_data)
