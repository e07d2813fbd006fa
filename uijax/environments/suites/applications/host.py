"""Serves one script on 127.0.0.1. It runs in the application's venv, which has no uijax.

The script makes its data in the working directory. It defines a WSGI `application`, its SQLite
`DATABASES` with the one that goals change first, and the `COOKIES` of a signed-in user. Those are
printed as one line of JSON. It finds these variables in its environment:

- `ORIGIN` is its address.
- `PACKAGES` is the folder with its npm packages and with what their `build` script made, if any.
- `CACHE` is a folder that lasts until the application's files change. It is empty until a run of
  the script has filled it and reached its end, and no other process uses it meanwhile. Later runs
  share it, so they only read it.
- If `RESTYLED` is not empty, an application that is taught turns round the order of its fields.

A server of another kind, such as one with WebSockets, defines `serve` in place of `application`.
That is given the listening socket, and returns once it answers there, with an empty page at
`BLANK`. A process that it starts must end when this one does.
"""

import contextlib
import fcntl
import json
import os
import runpy
import shutil
import socketserver
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from wsgiref import simple_server

BLANK = "/.blank"


class _Server(socketserver.ThreadingMixIn, simple_server.WSGIServer):
    daemon_threads = True
    request_queue_size = 64


@contextlib.contextmanager
def _filling(cache: Path) -> Iterator[None]:
    """Until one run has ended well, gives the folder to one process at a time, and empty."""
    mark = cache / ".filled"
    with open(f"{cache}.lock", "ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if mark.exists():
            fcntl.flock(lock, fcntl.LOCK_UN)
        else:
            shutil.rmtree(cache, ignore_errors=True)
            cache.mkdir()
        yield
        mark.touch()


def main(script: str) -> None:
    """Serves until its input closes, as it does when the parent ends in any way."""
    server = _Server(("127.0.0.1", 0), simple_server.WSGIRequestHandler)
    origin = os.environ["ORIGIN"] = f"http://127.0.0.1:{server.server_port}"
    with contextlib.redirect_stdout(sys.stderr), _filling(Path(os.environ["CACHE"])):
        made = runpy.run_path(script)

    def application(environ: dict[str, Any], start_response: Callable[..., Any]) -> Any:
        if environ["PATH_INFO"] != BLANK:
            # An ASGI adapter passes on the client's address only if it has a port.
            return made["application"]({"REMOTE_PORT": "0"} | environ, start_response)
        start_response("200 OK", [("Content-Type", "text/html")])
        return [b"<!DOCTYPE html>"]

    if "application" in made:
        server.set_app(application)
        threading.Thread(target=server.serve_forever, daemon=True).start()
    else:
        made["serve"](server.socket)
    report = {"origin": origin, "databases": made["DATABASES"], "cookies": made["COOKIES"]}
    print(json.dumps(report), flush=True)
    sys.stdout = sys.stderr
    sys.stdin.read()


if __name__ == "__main__":
    main(sys.argv[1])
