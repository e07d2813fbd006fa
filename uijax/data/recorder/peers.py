"""Whose program is at the other end of a loopback connection, where the system tells."""

from __future__ import annotations

import contextlib
import os
import socket
from pathlib import Path

_TABLES = (Path("/proc/net/tcp"), Path("/proc/net/tcp6"))


def is_another_users(connection: socket.socket) -> bool:
    """Whether it comes from someone other than this user or root. Only Linux can say so."""
    ours, theirs = _written(connection.getsockname()), _written(connection.getpeername())
    owners = _owners()
    if (ours, theirs) not in owners:
        return False
    return owners.get((theirs, ours)) not in (0, os.getuid())


def _written(address: tuple[str, int]) -> str:
    """As the tables write it. There, an IPv4 address is also the end of its IPv6 form."""
    host = memoryview(socket.inet_aton(address[0])).cast("I")[0]
    return f"{host:08X}:{address[1]:04X}"


def _owners() -> dict[tuple[str, str], int]:
    """The user of each open socket, by its own address and the one that it is connected to."""
    owners = {}
    for table in _TABLES:
        with contextlib.suppress(OSError):
            for line in table.read_text().splitlines()[1:]:
                _, local, remote, _, _, _, _, user, _, inode, *_ = line.split()
                if inode != "0":  # A closed socket is listed as root's.
                    owners[local[-13:], remote[-13:]] = int(user)
    return owners
