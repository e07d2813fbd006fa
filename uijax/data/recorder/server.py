"""Serves the recorder's page on loopback, and takes requests from that page alone."""

from __future__ import annotations

import http.server
import re
import socketserver
import sys
import threading
from http import HTTPStatus
from pathlib import Path
from typing import Any

import orjson

from uijax.data.recorder import peers, requests
from uijax.data.recorder.game import Game
from uijax.data.recorder.requests import Refusal
from uijax.errors import UserError

MAX_BODY_BYTES = 1024
_MAX_DISCARDED_BYTES = 2**20
_HOST = "127.0.0.1"
_JSON = "application/json"
_FILES = {
    "/": ("page.html", "text/html"),
    "/js/recorder.js": ("js/recorder.js", "text/javascript"),
    "/js/gestures.js": ("js/gestures.js", "text/javascript"),
    "/js/controls.js": ("js/controls.js", "text/javascript"),
    "/js/tabs.js": ("js/tabs.js", "text/javascript"),
}
_COMMANDS = {"/skip": Game.skip, "/drop": Game.drop, "/restore": Game.restore}
_POSTED = ("/act", *_COMMANDS)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; "
        "style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Server(socketserver.ThreadingTCPServer):
    """Holds its port from the start, and lets one request at a time at the game.

    Attributes:
        address: Where the page is.
        hosts: The values of the Host header that mean this server.
    """

    allow_reuse_address = daemon_threads = True
    timeout = 0.1

    def __init__(self, port: int) -> None:
        if not 0 <= port <= 65535:
            raise UserError(f"The port must be 0 to 65535, not {port}.")
        try:
            super().__init__((_HOST, port), _Handler)
        except OSError as error:
            raise UserError(
                f"Cannot listen on port {port}: {error.strerror}. Choose another, or 0 for any."
            ) from None
        port = self.server_address[1]
        self.address = f"http://{_HOST}:{port}/"
        self.hosts = [f"{name}:{port}".removesuffix(":80") for name in (_HOST, "localhost")]
        self._lock = threading.Lock()
        self._game: Game | None = None
        self._failure: Exception | None = None

    def serve(self, game: Game) -> None:
        """Serves until it is interrupted, or raises what the game failed with."""
        self._game = game
        try:
            while not self._failure:
                self.handle_request()
            raise self._failure
        finally:
            with self._lock:  # An episode that is being saved is saved to the end.
                self._game = None

    def play(self, path: str, body: bytes) -> dict[str, Any]:
        """Carries out an action or a command, if the path is one, and returns the game's state."""
        with self._lock:
            if not (game := self._game) or self._failure:
                raise Refusal("The recorder has stopped.", HTTPStatus.SERVICE_UNAVAILABLE)
            try:
                if path == "/act":
                    asked = requests.read_body(body, game.episode_id, "action")["action"]
                    action = requests.read_action(asked, game.observation)
                    carry_out = game.triple_click if requests.is_triple_click(asked) else game.act
                    carry_out(action)
                elif path in _COMMANDS:
                    requests.read_body(body, game.episode_id)
                    _COMMANDS[path](game)
                return game.state()
            except Refusal:
                raise
            except Exception as error:
                self._failure = error
                message = f"The recorder has stopped. {error}"
                raise Refusal(message, HTTPStatus.INTERNAL_SERVER_ERROR) from None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # As when a tab is closed.
            super().handle_error(request, client_address)


class _Handler(http.server.BaseHTTPRequestHandler):
    server: Server
    timeout = 10  # Browsers open connections that they never use.

    def do_GET(self) -> None:
        try:
            body, path = self._read_body(), self.path.partition("?")[0]
            self._check_sender()
            self._check_route(path)
            if path in _FILES:
                name, kind = _FILES[path]
                content = (Path(__file__).parent / name).read_bytes()
            else:
                kind, content = _JSON, orjson.dumps(self.server.play(path, body))
        except Refusal as refusal:
            self._reply(refusal.status, _JSON, orjson.dumps({"error": str(refusal)}))
        else:
            self._reply(HTTPStatus.OK, kind, content)

    do_POST = do_HEAD = do_OPTIONS = do_PUT = do_PATCH = do_DELETE = do_GET

    def _read_body(self) -> bytes:
        stated = self.headers.get("Content-Length", "" if self.command == "POST" else "0")
        if not re.fullmatch(r"[0-9]{1,18}", stated):
            raise Refusal("State the body's size in Content-Length.", HTTPStatus.LENGTH_REQUIRED)
        size = int(stated)
        # A refused body is read too: closing on unread data would cut the reply off.
        body = self.rfile.read(size) if size <= _MAX_DISCARDED_BYTES else b""
        if size > MAX_BODY_BYTES:
            message = f"A body holds at most {MAX_BODY_BYTES} bytes."
            raise Refusal(message, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        return body

    def _check_sender(self) -> None:
        if peers.is_another_users(self.connection):
            raise Refusal("The recorder answers only the user who runs it.", HTTPStatus.FORBIDDEN)
        host = self.headers.get("Host")
        if host not in self.server.hosts:  # Another site's name may resolve to loopback.
            raise Refusal(f"The recorder answers at {self.server.address}.", HTTPStatus.FORBIDDEN)
        own = f"http://{host}"
        # Browsers name the origin of every POST, but not of a page's own GET.
        if self.headers.get("Origin", None if self.command == "POST" else own) != own:
            raise Refusal(f"The request's Origin must be {own}.", HTTPStatus.FORBIDDEN)

    def _check_route(self, path: str) -> None:
        if path not in (*_FILES, "/state", *_POSTED):
            raise Refusal("There is nothing at this address.", HTTPStatus.NOT_FOUND)
        method = "POST" if path in _POSTED else "GET"
        if self.command != method:
            raise Refusal(f"{path} takes only {method}.", HTTPStatus.METHOD_NOT_ALLOWED)
        if method == "POST" and self.headers.get_content_type() != _JSON:
            raise Refusal(f"Content-Type must be {_JSON}.", HTTPStatus.UNSUPPORTED_MEDIA_TYPE)

    def _reply(self, status: HTTPStatus, kind: str, content: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, *_: Any) -> None:
        pass
