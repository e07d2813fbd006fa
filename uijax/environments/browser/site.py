"""Local folders as a web origin that needs no server and shows nothing outside them."""

import base64
import functools
import mimetypes
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from uijax.environments.browser import charsets
from uijax.errors import UserError

ORIGIN = "http://pages.invalid"
MAX_FILE_BYTES = 50 * 2**20
_PAGE_TYPES = ("text/html", "application/xhtml+xml", "text/plain")

Mounts = Sequence[tuple[str, Path]]  # URL prefixes and their folders. The first match is served.


class Response(NamedTuple):
    """The answer to a request."""

    arguments: dict[str, Any]  # Of `Fetch.fulfillRequest`.
    declared: tuple[Path, str] | None = None  # A page that is not UTF-8, and its encoding's label.
    legacy: Path | None = None  # Any other text that is not Unicode.


def respond(mounts: Mounts, url: str, shown: bool = False) -> Response:
    """Answers a URL under `ORIGIN`. Refuses a file that is to be `shown` and would be garbled."""
    if not (file := find(mounts, url)):
        # With an empty body, Chromium would show an error page of another origin.
        return Response({"responseCode": 404, "body": base64.b64encode(b"Not found").decode()})
    try:
        stat = file.stat()
        if stat.st_size > MAX_FILE_BYTES:
            return Response({"responseCode": 413, "body": ""})
        return _response(file, shown, (stat.st_mtime_ns, stat.st_size))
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
def _response(file: Path, shown: bool, _version: tuple[int, int]) -> Response:
    content, declared, legacy = file.read_bytes(), None, None
    kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
    if shown and kind in _PAGE_TYPES:
        label = charsets.of_page(file, content)
        kind += f"; charset={label}"
        declared = None if charsets.is_utf8(content) else (file, label)
    elif kind.startswith("text/") or kind.endswith("javascript"):
        if charsets.is_utf8(content):
            kind += f"; charset={charsets.UTF8}"
        elif not charsets.is_utf16(content):
            legacy = file  # It is read as its tag says, or else as its page is.
    # What may be refused must be asked for each time.
    headers = {"Content-Type": kind, "Cache-Control": "no-store" if legacy else "max-age=86400"}
    arguments = {
        "responseCode": 200,
        "responseHeaders": [{"name": name, "value": value} for name, value in headers.items()],
        "body": base64.b64encode(content).decode(),
    }
    return Response(arguments, declared, legacy)
