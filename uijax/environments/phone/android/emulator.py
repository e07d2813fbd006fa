"""An emulator's console, which loads snapshots. It listens only on its own machine."""

import re
import socket
from pathlib import Path
from typing import TextIO

from uijax.environments.phone.android.adb import TIMEOUT_S, Link
from uijax.environments.phone.device import DeviceLost
from uijax.errors import UserError


def load_snapshot(link: Link, name: str) -> None:
    """Returns once the emulator has loaded it. The device may be offline for a moment longer."""
    port = re.fullmatch(r"emulator-(\d{1,5})", link.serial)
    if not port or link.client.host not in ("127.0.0.1", "localhost"):
        raise UserError(f"Snapshots need an emulator on this machine, which {link.serial} is not.")
    try:
        with (
            socket.create_connection(("127.0.0.1", int(port[1])), TIMEOUT_S) as connection,
            connection.makefile("rw", encoding="utf-8", errors="replace") as console,
        ):
            if "Authentication required" in _ask(console, "", "the connection"):
                token = (Path.home() / ".emulator_console_auth_token").read_text("utf-8").strip()
                _ask(console, f"auth {token}\n", "the token in ~/.emulator_console_auth_token")
            _ask(console, f"avd snapshot load {name}\n", f"to load the snapshot {name!r}")
    except OSError as error:
        raise DeviceLost(f"the console of {link.serial} failed ({error})") from None


def _ask(console: TextIO, command: str, what: str) -> str:
    console.write(command)
    console.flush()
    reply = ""
    while not (line := console.readline()).startswith("OK"):
        if not line:
            raise ConnectionError("it closed")
        if line.startswith("KO"):
            raise UserError(f"The emulator refused {what}.")
        reply += line
    return reply
