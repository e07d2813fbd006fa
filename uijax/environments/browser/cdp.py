"""The DevTools protocol over the browser's pipe, shared with Playwright.

Playwright starts and owns the browser, but a message through its driver costs more than the
browser takes to answer it. So the worker holds the pipe, speaks on sessions of its own, and relays
all other traffic to and from Playwright untouched. No port is opened.
"""

from __future__ import annotations

import asyncio
import itertools
import json
import math
import time
from collections.abc import Callable
from typing import Any, cast

import orjson

Json = dict[str, Any]
_FIRST_ID = 10**9  # Far above the ids that Playwright uses.


class BrowserFailure(Exception):
    """The browser or a tab died, or missed a deadline."""


class ProtocolError(BrowserFailure):
    """The browser answered a call with an error."""


class _Messages(asyncio.Protocol):
    """A stream of NUL-terminated messages."""

    def __init__(self, on_message: Callable[[bytes], None], on_close: Callable[[], None]) -> None:
        self._on_message, self._on_close = on_message, on_close
        self._parts: list[bytes] = []
        self.transport: asyncio.Transport | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._parts.append(data)
        if b"\0" in data:
            *messages, rest = b"".join(self._parts).split(b"\0")
            self._parts = [rest] if rest else []
            for message in messages:
                self._on_message(message)

    def connection_lost(self, exc: Exception | None) -> None:
        self._on_close()

    def write(self, message: bytes) -> None:
        if self.transport and not self.transport.is_closing():
            self.transport.write(message + b"\0")


class Connection:
    """One browser's pipe. Attach the three protocols to their sockets, then use `root`."""

    def __init__(self, timeout_s: float) -> None:
        self.timeout_s = timeout_s
        self.browser = _Messages(self._receive, self.close)
        self.from_playwright = _Messages(self._relay, lambda: None)
        self.to_playwright = _Messages(lambda _: None, lambda: None)
        self.sessions: dict[str, Session] = {}
        self.root = Session(self, "")
        self.closed = False
        self._ids = itertools.count(_FIRST_ID)
        self._loop = asyncio.get_running_loop()
        self._pending: dict[int, tuple[asyncio.Future[Json], Session, str, float]] = {}
        self._watch()

    def send(self, session: Session, method: str, params: Json) -> asyncio.Future[Json]:
        """Sends a call now. The future fails if no answer comes before the deadline."""
        future: asyncio.Future[Json] = self._loop.create_future()
        if self.closed or session.failure:
            fail(future, BrowserFailure(session.failure or "the browser exited"))
            return future
        call_id = next(self._ids)
        message = {"id": call_id, "method": method, "params": params}
        if session.id:
            message["sessionId"] = session.id
        self.browser.write(orjson.dumps(message))
        self._pending[call_id] = future, session, method, time.monotonic() + self.timeout_s
        return future

    def abandon(self, session: Session, cause: str) -> None:
        """Fails the session's open and future calls."""
        session.failure = session.failure or cause
        self.sessions.pop(session.id, None)
        for call_id, (future, owner, _, _) in list(self._pending.items()):
            if owner is session:
                del self._pending[call_id]
                fail(future, BrowserFailure(cause))
        session.emit("closed", {})

    def close(self) -> None:
        """Closes every socket, which makes a healthy browser exit."""
        self.closed = True
        for session in list(self.sessions.values()):
            self.abandon(session, "the browser exited")
        for stream in (self.browser, self.from_playwright, self.to_playwright):
            if stream.transport:
                stream.transport.abort()

    def _relay(self, raw: bytes) -> None:
        """Keeps Playwright from pausing each new tab, which it has no use for.

        While one tab is paused, all others in its renderer drop their input events.
        """
        if b"Target.setAutoAttach" in raw:
            message = orjson.loads(raw)
            message["params"] |= {"autoAttach": False, "waitForDebuggerOnStart": False}
            raw = orjson.dumps(message)
        self.browser.write(raw)

    def _receive(self, raw: bytes) -> None:
        # Pages can put half of a surrogate pair into an event, which orjson refuses.
        message = json.loads(raw) if b"\\ud" in raw else orjson.loads(raw)
        if message.get("id", 0) >= _FIRST_ID:
            if call := self._pending.pop(message["id"], None):
                future, _, method, _ = call
                if "error" in message:
                    fail(future, ProtocolError(f"{method}: {message['error']['message']}"))
                elif not future.done():
                    future.set_result(message["result"])
        elif session := self.sessions.get(message.get("sessionId")):
            session.emit(message["method"], message.get("params", {}))
        else:
            self.to_playwright.write(raw)

    def _watch(self) -> None:
        now = time.monotonic()
        for call_id, (future, session, method, deadline) in list(self._pending.items()):
            excused = min(session.excused_until + self.timeout_s, deadline + session.max_excuse_s)
            if session.is_paused:
                self._pending[call_id] = future, session, method, now + self.timeout_s
            elif max(deadline, excused) < now:
                del self._pending[call_id]
                fail(future, BrowserFailure(f"no answer to {method} in {self.timeout_s:g} s"))
        if not self.closed:
            self._loop.call_later(0.25, self._watch)


class Session:
    """Calls to, and events from, one target."""

    def __init__(self, connection: Connection, session_id: str) -> None:
        self.connection = connection
        self.id = session_id
        self.failure: str | None = None
        self.is_paused = False  # Whether its page waits for an answer, so that no time runs.
        self.excused_until = -math.inf  # No call's time runs before this moment.
        self.max_excuse_s = math.inf  # What that may add to one call, however often it is renewed.
        self.handlers: dict[str, Callable[[Json], object]] = {}
        connection.sessions[session_id] = self

    def send(self, method: str, **params: Any) -> asyncio.Future[Json]:
        """Sends a call now. Await the result, or drop it."""
        return self.connection.send(self, method, params)

    def emit(self, event: str, params: Json) -> None:
        """Passes an event to its handler, if it has one."""
        if handler := self.handlers.get(event):
            handler(params)


def fail(future: asyncio.Future[Any], error: Exception) -> None:
    """Fails a future that nobody may be waiting for."""
    if not future.done():
        future.set_exception(error)
        future.exception()  # Or asyncio would report it as never retrieved.
