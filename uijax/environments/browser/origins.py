"""The origins that a page may reach."""

import re
from collections.abc import Iterable
from urllib.parse import unquote, urlsplit

from uijax.environments.browser import site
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
        raise UserError(
            f"{without_credentials(url)!r} is not an address such as http://localhost:8000."
        )
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}:{port}"


def shortened(origin: str) -> str:
    """An origin as people write it, without the usual port of its scheme."""
    return origin.removesuffix(f":{_PORTS[urlsplit(origin).scheme]}")


def how_to_allow(origin: str) -> str:
    """A sentence for the user about an origin that is blocked."""
    flag = f"--allowed_origins={origin}"
    return f"To allow it, add it to the task's allowed_origins, or run with {flag}."


def without_credentials(url: str) -> str:
    """The address without any `user:password@`."""
    return re.sub(r"(?<=://)[^/?#\s]*@", "", url)


def named(url: str) -> str:
    """The address for a message, without the query, which may hold a token."""
    return without_credentials(url).removeprefix(site.ORIGIN).partition("?")[0]


def credentials_of(url: str) -> tuple[str, ...]:
    """The origin, the user name and the password of an address, or nothing if it has no user."""
    if without_credentials(url) == url:
        return ()
    parts = urlsplit(url.strip())
    return origin_of(url), unquote(parts.username or ""), unquote(parts.password or "")


def bypass_rules(origins: Iterable[str], sockets: bool = True) -> str:
    """Proxy rules that let just these origins, and WebSockets to them, past the dead proxy."""
    rules = list(origins)
    rules += [origin.replace("http", "ws", 1) for origin in rules if sockets]
    return ";".join(["<-loopback>", *rules])
