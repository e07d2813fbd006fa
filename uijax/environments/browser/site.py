"""Local folders as a web origin that needs no server and shows nothing outside them."""

import base64
import functools
import mimetypes
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

ORIGIN = "http://pages.invalid"
MAX_FILE_BYTES = 50 * 2**20

Mounts = Sequence[tuple[str, Path]]  # URL prefixes and their folders. The first match is served.


def respond(mounts: Mounts, url: str) -> dict[str, Any]:
    """The arguments of `Fetch.fulfillRequest` for a URL under `ORIGIN`."""
    path = unquote(urlsplit(url).path)
    for prefix, folder in mounts:
        if path.startswith(prefix) and (file := _inside(folder, path.removeprefix(prefix))):
            stat = file.stat()
            if stat.st_size > MAX_FILE_BYTES:
                return {"responseCode": 413, "body": ""}
            return _response(file, stat.st_mtime_ns)
    # With an empty body, Chromium would show an error page of another origin.
    return {"responseCode": 404, "body": base64.b64encode(b"Not found").decode()}


def _inside(folder: Path, relative: str) -> Path | None:
    if "\0" in relative or any(part.startswith(".") for part in relative.split("/")):
        return None
    try:
        file = (folder / relative).resolve()
        return file if file.is_relative_to(folder.resolve()) and file.is_file() else None
    except OSError:  # Such as a name that is too long.
        return None


@functools.lru_cache(maxsize=128)
def _response(file: Path, _modified: int) -> dict[str, Any]:
    content = file.read_bytes()
    kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
    # MiniWoB++ pages are UTF-8 without saying so. A page that names its charset keeps it.
    if kind.startswith("text/") and b"charset" not in content[:1024].lower():
        kind += "; charset=utf-8"
    headers = {"Content-Type": kind, "Cache-Control": "max-age=86400"}
    return {
        "responseCode": 200,
        "responseHeaders": [{"name": name, "value": value} for name, value in headers.items()],
        "body": base64.b64encode(content).decode(),
    }
