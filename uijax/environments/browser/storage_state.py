"""A signed-in start: the cookies, local storage and IndexedDB that Playwright has saved."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from uijax.environments.browser import origins
from uijax.errors import UserError

MAX_BYTES = 20 * 2**20
_COOKIE = {"path": str, "expires": float, "httpOnly": bool, "secure": bool, "sameSite": str}

Source = str | Path | Mapping[str, Any]


def read(source: Source, allowed: Sequence[str]) -> bytes:
    """What of a state concerns these origins, as JSON. No message here holds any of its values."""
    name = "The storage state" if isinstance(source, Mapping) else f"The storage state {source}"
    try:
        state = source if isinstance(source, Mapping) else _load(Path(source).expanduser())
        if not state.keys() & {"cookies", "origins"}:
            raise KeyError
        cookies = [_cookie(each) for each in state.get("cookies", ())]
        stored = {
            origins.origin_of(each["origin"]): [
                (str(item["name"]), str(item["value"])) for item in each.get("localStorage", ())
            ]
            for each in state.get("origins", ())
            if each["origin"].startswith(("http://", "https://"))
        }
        databases = {
            origins.origin_of(each["origin"]): list(each["indexedDB"])
            for each in state.get("origins", ())
            if each["origin"].startswith(("http://", "https://")) and each.get("indexedDB")
        }
    except OSError as error:
        raise UserError(f"{name} cannot be read: {error.strerror}.") from None
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
        raise UserError(
            f"{name} is not JSON with cookies and origins. Save one with Playwright's "
            "context.storage_state(path=FILE), or with `playwright codegen --save-storage=FILE`."
        ) from None
    hosts = [f".{urlsplit(origin).hostname}" for origin in allowed]
    cookies = [c for c in cookies if any(h.endswith(f".{c['domain'].lstrip('.')}") for h in hosts)]
    stored = {origin: items for origin, items in stored.items() if origin in allowed and items}
    databases = {origin: each for origin, each in databases.items() if origin in allowed}
    if not (cookies or stored or databases):
        raise UserError(f"{name} holds nothing for {', '.join(allowed) or 'a local file'}.")
    return json.dumps({"cookies": cookies, "stored": stored, "databases": databases}).encode()


def _load(file: Path) -> Any:
    if file.stat().st_size > MAX_BYTES:
        raise UserError(f"The storage state {file} is larger than {MAX_BYTES // 2**20} MB.")
    return json.loads(file.read_bytes())


def _cookie(saved: Mapping[str, Any]) -> dict[str, Any]:
    """As `Network.setCookies` takes it. Playwright gives a session's cookie the expiry -1."""
    cookie = {name: kind(saved[name]) for name, kind in _COOKIE.items() if name in saved}
    if not 0 <= cookie.get("expires", 0) < math.inf:
        del cookie["expires"]
    domain = saved.get("domain") or urlsplit(saved["url"]).hostname
    named = {"name": str(saved["name"]), "value": str(saved["value"]), "domain": domain.lower()}
    return {"path": "/", **cookie, **named}
