"""One device on an adb server: whether it is ready, and commands on it. Every call names it."""

from __future__ import annotations

import dataclasses
import re
import shlex
from typing import Any

import adbutils

from uijax.environments.phone.device import DeviceLost
from uijax.errors import UserError

TIMEOUT_S = 30.0
_SPEC = re.compile(r"([\w.:-]+)(?:@([\w.-]+)(?::(\d{1,5}))?)?", re.ASCII)
_STATES = {
    "offline": "is offline. Plug it in again, or restart the emulator",
    "unauthorized": "is unauthorised. Accept the USB debugging prompt on its screen",
    None: "is not connected. `adb devices` lists those that are",
}


class _Connection(adbutils.AdbConnection):
    def _safe_connect(self) -> Any:
        return self._create_socket()  # adbutils would start a local server, even for a remote one.


class _Client(adbutils.AdbClient):
    def make_connection(self, timeout: float | None = None) -> adbutils.AdbConnection:
        connection = _Connection(self.host, self.port)
        connection.conn.settimeout(TIMEOUT_S)
        return connection


@dataclasses.dataclass(frozen=True)
class Link:
    """A serial on a server."""

    client: adbutils.AdbClient
    serial: str

    def check_connected(self) -> None:
        """Raises `DeviceLost` with the cause, unless adb can run commands on it."""
        if (state := _states(self.client).get(self.serial)) != "device":
            raise DeviceLost(f"{self.serial} {_STATES.get(state, f'is in the state {state!r}')}")

    def run(self, *words: object) -> bytes:
        """A command's output. Each word reaches it as it is, and none is read by the shell."""
        try:
            with self.client.device(self.serial).open_transport() as connection:
                connection.send_command(f"exec:{shlex.join(map(str, words))}")
                connection.check_okay()
                output = connection.read_until_close(encoding=None)
        except (adbutils.AdbError, OSError) as error:
            self.check_connected()
            raise DeviceLost(f"{self.serial} did not answer ({error})") from None
        assert isinstance(output, bytes)
        return output


def links(devices: str) -> list[Link]:
    """The devices that are named, each as `SERIAL` or `all`, and perhaps `@HOST:PORT`."""
    found: dict[tuple[str, int, str], Link] = {}
    for spec in filter(None, map(str.strip, devices.split(","))):
        if not (match := _SPEC.fullmatch(spec)) or int(match[3] or 0) > 65535:
            raise UserError(f"A device is SERIAL, SERIAL@HOST:PORT or all@HOST:PORT, not {spec!r}.")
        client = _Client(match[2], int(match[3] or 0))
        for serial in _states(client) if match[1] == "all" else [match[1]]:
            found[client.host, client.port, serial] = Link(client, serial)
    if not found:
        raise UserError(f"{devices!r} names no device. `adb devices` lists those that are there.")
    return list(found.values())


def _states(client: adbutils.AdbClient) -> dict[str, str]:
    try:
        return {device.serial: device.state for device in client.list()}
    except (adbutils.AdbError, OSError, ValueError):
        raise DeviceLost(
            f"no adb server answers at {client.host}:{client.port}. Start one there with "
            "`adb start-server`"
        ) from None
