"""Local folders as a web origin that needs no server and shows nothing outside them."""

import base64
import contextlib
import functools
import mimetypes
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from uijax.errors import UserError

ORIGIN = "http://pages.invalid"
MAX_FILE_BYTES = 50 * 2**20

Mounts = Sequence[tuple[str, Path]]  # URL prefixes and their folders. The first match is served.


def respond(mounts: Mounts, url: str) -> dict[str, Any]:
    """The answer to a URL under `ORIGIN`, as arguments of `Fetch.fulfillRequest`."""
    if not (file := find(mounts, url)):
        # With an empty body, Chromium would show an error page of another origin.
        return {"responseCode": 404, "body": base64.b64encode(b"Not found").decode()}
    try:
        stat = file.stat()
        if stat.st_size > MAX_FILE_BYTES:
            return {"responseCode": 413, "body": ""}
        return _response(file, (stat.st_mtime_ns, stat.st_size))
    except OSError as error:
        raise UserError(f"Could not read {file}: {error.strerror}.") from None


def check_size(file: Path) -> None:
    """Refuses a page that is too large to serve."""
    if file.stat().st_size > MAX_FILE_BYTES:
        raise UserError(f"{file} is larger than the limit of {MAX_FILE_BYTES >> 20} MB.")


def find(mounts: Mounts, url: str) -> Path | None:
    """The file that a URL under `ORIGIN` stands for, if a page may read it."""
    path = unquote(urlsplit(url).path)
    for prefix, folder in mounts:
        if path.startswith(prefix) and (file := _inside(folder, path.removeprefix(prefix))):
            return file
    return None


def _inside(folder: Path, relative: str) -> Path | None:
    """Both the name that was asked for and the one that its links lead to must be in plain view."""
    try:
        file = (folder / relative).resolve()
        parts = *relative.split("/"), *file.relative_to(folder.resolve()).parts
        return file if file.is_file() and not any(part.startswith(".") for part in parts) else None
    except (OSError, RuntimeError, ValueError):  # Too long a name, a loop of links, or outside.
        return None


@functools.lru_cache(maxsize=128)
def _response(file: Path, _version: tuple[int, int]) -> dict[str, Any]:
    """Valid UTF-8 is served as that, whatever it declares. Any other text is left to Chromium."""
    content = file.read_bytes()
    kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
    if kind.startswith("text/") or kind.endswith(("javascript", "xhtml+xml")):
        with contextlib.suppress(UnicodeDecodeError):
            content.decode("utf-8")
            kind += "; charset=utf-8"
    headers = {"Content-Type": kind, "Cache-Control": "max-age=86400"}
    return {
        "responseCode": 200,
        "responseHeaders": [{"name": name, "value": value} for name, value in headers.items()],
        "body": base64.b64encode(content).decode(),
    }
