"""Serves one script on 127.0.0.1. It runs in the application's venv, which has no uijax.

The script finds its address in the variable `ORIGIN` of its environment, and makes its data in the
working directory. It defines a WSGI `application`, its SQLite `DATABASES` with the one that goals
change first, and the `COOKIES` of a signed-in user. Those are printed as one line of JSON. If the
variable `RESTYLED` is not empty, an application that is taught turns round the order of its fields.
"""

import contextlib
import json
import os
import runpy
import socketserver
import sys
import threading
from collections.abc import Callable
from typing import Any
from wsgiref import simple_server

BLANK = "/.blank"


class _Server(socketserver.ThreadingMixIn, simple_server.WSGIServer):
    daemon_threads = True
    request_queue_size = 64


def main(script: str) -> None:
    """Serves until its input closes, as it does when the parent ends in any way."""
    server = _Server(("127.0.0.1", 0), simple_server.WSGIRequestHandler)
    origin = os.environ["ORIGIN"] = f"http://127.0.0.1:{server.server_port}"
    with contextlib.redirect_stdout(sys.stderr):
        made = runpy.run_path(script)

    def application(environ: dict[str, Any], start_response: Callable[..., Any]) -> Any:
        if environ["PATH_INFO"] != BLANK:
            # An ASGI adapter passes on the client's address only if it has a port.
            return made["application"]({"REMOTE_PORT": "0"} | environ, start_response)
        start_response("200 OK", [("Content-Type", "text/html")])
        return [b"<!DOCTYPE html>"]

    server.set_app(application)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    report = {"origin": origin, "databases": made["DATABASES"], "cookies": made["COOKIES"]}
    print(json.dumps(report), flush=True)
    sys.stdout = sys.stderr
    sys.stdin.read()


if __name__ == "__main__":
    main(sys.argv[1])
