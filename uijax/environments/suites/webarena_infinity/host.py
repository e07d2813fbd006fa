"""Runs the `server.py` of the working directory on loopback, and its verifiers on request.

It imports nothing of uijax, so that it starts quickly. It prints the server's origin, and then
answers each line of its input, all in JSON. It ends when its input closes, as that does when the
parent ends in any way.
"""

import contextlib
import datetime
import http.server
import importlib
import json
import os
import re
import runpy
import socket
import sys
import threading
import time
from pathlib import Path
from typing import Any, TextIO

_LOOPBACK = {socket.AF_INET: "127.0.0.1", socket.AF_INET6: "::1"}
_BACKLOG = 128  # With Python's five, a page's burst of requests can wait a second.
_CHECK_S = 30
_SCRIPT_PATH = "/.uijax.js"
_BEFORE_SCRIPTS = re.compile(rb"(?is)(\xef\xbb\xbf)?(\s|<!--.*?-->)*(<!doctype[^>]*>)?")


class _Host:
    """The server's origin, and the line to the parent."""

    def __init__(self, replies: TextIO) -> None:
        self._replies = replies
        self._origin = ""

    def listens_at(self, address: str, port: int) -> None:
        """Tells the parent of the first socket that listens."""
        if not self._origin:
            self._origin = f"http://{f'[{address}]' if ':' in address else address}:{port}"
            self._reply(self._origin)
            threading.Thread(target=_import_ahead, daemon=True).start()

    def answer_until_closed(self) -> None:
        """Starts each check in a thread, so that one that hangs does not keep the process."""
        for line in sys.stdin:
            threading.Thread(target=self._answer, args=json.loads(line), daemon=True).start()
        os._exit(0)

    def _answer(self, verifier: str, now: float) -> None:
        _set_clock(now)
        results = [{"passed": False, "message": f"The check gave no answer in {_CHECK_S} s."}]
        checking = threading.Thread(
            target=lambda: results.append(_check(verifier, self._origin)), daemon=True
        )
        checking.start()
        checking.join(_CHECK_S)
        self._reply(results[-1])

    def _reply(self, value: object) -> None:
        print(json.dumps(value), file=self._replies, flush=True)


def _import_ahead() -> None:
    """Verifiers use `requests`, whose import would otherwise hold up the verdict."""
    with contextlib.suppress(ImportError):
        importlib.import_module("requests")


def _check(verifier: str, origin: str) -> dict[str, Any]:
    """The fields of a `Check`."""
    verify = None
    try:
        verify = runpy.run_path(os.path.abspath(verifier), run_name="verifier")["verify"]
        passed, message = verify(origin)
        return {"passed": bool(passed), "message": str(message).encode(errors="replace").decode()}
    except (Exception, SystemExit) as error:
        return {
            "passed": False,
            "message": f"The check raised {type(error).__name__}: {error}",
            "is_loaded": verify is not None,
            "missing": error.name if isinstance(error, ModuleNotFoundError) else "",
        }


def _set_clock(now: float) -> None:
    """Gives verifiers the page's time, so that both mean the same day by "tomorrow"."""
    began = time.monotonic()

    class PagesDatetime(datetime.datetime):
        @classmethod
        def now(cls, tz: datetime.tzinfo | None = None) -> Any:
            return cls.fromtimestamp(time.time(), tz)

        @classmethod
        def utcnow(cls) -> Any:
            return cls.now()

    time.time = lambda: now + time.monotonic() - began
    datetime.datetime = PagesDatetime  # type: ignore[misc]


def _bind_to_loopback(host: _Host) -> None:
    """From now on, whatever address a socket asks for, it gets a free port on loopback."""
    bind, listen = socket.socket.bind, socket.socket.listen

    def bind_loopback(self: socket.socket, address: Any) -> None:
        bind(self, (_LOOPBACK[self.family], 0) if self.family in _LOOPBACK else address)

    def listen_and_tell(self: socket.socket, backlog: int = 0) -> None:
        listen(self, max(backlog, _BACKLOG))
        if self.family in _LOOPBACK:
            host.listens_at(*self.getsockname()[:2])

    socket.socket.bind = bind_loopback  # type: ignore[method-assign,assignment]
    socket.socket.listen = listen_and_tell  # type: ignore[method-assign,assignment]
    socket.getfqdn = lambda name="": "localhost"  # The real one may wait for a name server.


def _add_page_script() -> None:
    """From now on, the application's page runs `page.js` before its own scripts."""
    page = Path("index.html").read_bytes()
    start = _BEFORE_SCRIPTS.match(page)
    assert start
    page = start[0] + f'<script src="{_SCRIPT_PATH}"></script>'.encode() + page[start.end() :]
    served = dict.fromkeys(("/", "/index.html"), ("text/html", page))
    served[_SCRIPT_PATH] = "text/javascript", Path(__file__).with_name("page.js").read_bytes()
    parse_request = http.server.BaseHTTPRequestHandler.parse_request

    def parse_or_serve(self: http.server.BaseHTTPRequestHandler) -> bool:
        """Returns whether the request is left to the application's handler."""
        if not parse_request(self):
            return False
        path = self.path.partition("?")[0]
        if self.command != "GET" or path not in served:
            return True
        kind, content = served[path]
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)
        return False

    http.server.BaseHTTPRequestHandler.parse_request = parse_or_serve  # type: ignore[method-assign]


def main() -> None:
    """Starts the server as the benchmark's harness does, with `python server.py --port PORT`."""
    host = _Host(os.fdopen(os.dup(1), "w"))
    os.dup2(2, 1)  # What the server and the verifiers print goes to the log.
    threading.Thread(target=host.answer_until_closed, daemon=True).start()
    _bind_to_loopback(host)
    _add_page_script()
    sys.argv = ["server.py", "--port", "0"]
    sys.path.insert(0, os.getcwd())
    runpy.run_path(os.path.abspath("server.py"), run_name="__main__")


if __name__ == "__main__":
    main()
