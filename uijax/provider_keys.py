"""Where an API key may go: over https, or to this machine."""

import ipaddress
from urllib.parse import urlsplit

NO_KEY = "none"  # The SDKs need some text, and a server without keys ignores it.
WITHHELD = (
    "Its key was not sent, as plain http to another machine would expose it. Use https, or a "
    "tunnel to localhost such as `ssh -L` makes."
)


def is_loopback(host: str) -> bool:
    """Whether this name or address can only be this machine's."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def is_exposed(url: str | None) -> bool:
    """Whether others could read a request to this server. None is the provider's own."""
    return bool(url) and not (urlsplit(url).scheme == "https" or is_here(url))


def key_for(url: str | None, key: str) -> str:
    """What the server gets as its key."""
    return key if key and not is_exposed(url) else NO_KEY


def client_options(url: str | None) -> dict[str, bool]:
    """For `httpx`. A proxy that the environment names would read plain http to this machine."""
    return {"trust_env": not (url and urlsplit(url).scheme == "http" and is_here(url))}


def is_here(url: str | None) -> bool:
    """Whether this address leads to this machine, and from any other machine to that one."""
    host = urlsplit(url or "").hostname or ""
    return is_loopback(host) or host in ("0.0.0.0", "::")  # As servers print their own address.
