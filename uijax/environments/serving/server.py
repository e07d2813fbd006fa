"""OpenEnv's own application around the sessions, on a socket of ours."""

from __future__ import annotations

import functools
import hmac
import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from openenv.core.env_server import http_server, types
from starlette.responses import PlainTextResponse

from uijax.environments.serving.sessions import Offer, Session, TextAction, TextObservation
from uijax.errors import UserError

_MAX_MESSAGE = 2**20  # Bytes.
_PING_S = 20  # A client that has vanished without closing its socket is noticed in twice this.


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. The port 0 is any free one."""
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, OverflowError) as error:
        raise UserError(f"Cannot listen on {host}, port {port}: {error}.") from None


def run(listener: socket.socket, offer: Offer, sessions: int, idle_s: float, token: str) -> None:
    """Serves until Ctrl-C or SIGTERM. With a `token`, only those who send it are served."""
    limits = types.ConcurrencyConfig(max_concurrent_envs=sessions, session_timeout=idle_s)
    app = http_server.create_fastapi_app(
        functools.partial(Session, offer),
        TextAction,
        TextObservation,
        concurrency_config=limits,
        env_name="uijax",
        mode="simulation",
    )
    config = uvicorn.Config(
        _guarded(app, token),
        interface="asgi3",
        log_level="warning",
        ws_max_size=_MAX_MESSAGE,
        ws_ping_interval=_PING_S,
        ws_ping_timeout=_PING_S,
        timeout_graceful_shutdown=5,
    )
    uvicorn.Server(config).run([listener])


def _guarded(app: Any, token: str) -> Callable[..., Any]:
    async def guarded(scope: dict[str, Any], receive: Any, send: Any) -> None:
        refusal = None if scope["type"] == "lifespan" else _refusal(dict(scope["headers"]), token)
        if not refusal:
            await app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await refusal(scope, receive, send)

    return guarded


def _refusal(headers: dict[bytes, bytes], token: str) -> PlainTextResponse | None:
    if b"origin" in headers:  # Any site that the user visits can reach loopback.
        return PlainTextResponse("This server is not for browsers.", 403)
    scheme, _, sent = headers.get(b"authorization", b"").partition(b" ")
    if token and not (scheme.lower() == b"bearer" and hmac.compare_digest(sent, token.encode())):
        advice = "Send this server's token as `Authorization: Bearer TOKEN`."
        return PlainTextResponse(advice, 401, {"WWW-Authenticate": "Bearer"})
    return None
