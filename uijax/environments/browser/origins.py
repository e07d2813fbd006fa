"""The origins that a page may reach."""

import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from uijax.errors import UserError

_PORTS = {"http": 80, "https": 443}


def origin_of(url: str) -> str:
    """The `scheme://host:port` of an HTTP or HTTPS address."""
    try:
        parts = urlsplit(url.strip())
        host = (parts.hostname or "").encode("idna").decode()
        port = parts.port or _PORTS[parts.scheme]
    except (KeyError, ValueError):
        host = ""
    # Anything else, such as `*` or `;`, would be read as syntax in the list of proxy rules.
    if not re.fullmatch(r"\w[\w.-]*|[0-9a-f:]+", host) or parts.scheme not in _PORTS:
        raise UserError(f"{url!r} is not an address such as http://localhost:8000.")
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}:{port}"


def bypass_rules(origins: Iterable[str]) -> str:
    """Proxy rules that let just these origins, and WebSockets to them, past the dead proxy."""
    rules = [rule for origin in origins for rule in (origin, origin.replace("http", "ws", 1))]
    return ";".join(["<-loopback>", *rules])
