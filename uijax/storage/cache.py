"""Keeps values that are slow to make in the user's cache folder, for later processes.

An entry is named by a digest of all that it was made from, which always includes uijax's own code.
So a change never finds an old entry, which is dropped in time to make room. An entry is written
under another name and then renamed, and one that fails its checksum is made again.
"""

from __future__ import annotations

import contextlib
import functools
import hashlib
import os
import pickle
import sys
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from uijax.errors import UserError
from uijax.storage import buckets, files

T = TypeVar("T")

_MAX_BYTES = 2**29  # Past this, the entries that were used longest ago are dropped.
MAX_ENTRY_BYTES = _MAX_BYTES // 8
_CHECKSUM_BYTES = 4
_PACKAGE = Path(__file__).parent.parent
# A file that has changed since then may not be what this process has read. Some disks round their
# times to two seconds.
_BEGAN_NS = time.time_ns() - 2 * 10**9


class _Stamp(NamedTuple):
    """Tells one state of a file from all others."""

    path: str
    size: int
    modified_ns: int
    changed_ns: int  # No program can set this one back.


def kept(make: Callable[[], T], key: object, sources: Sequence[Path] = ()) -> T:
    """What `make` gives, or what it gave in an earlier call with the same key and sources.

    Args:
        make: Gives a value that can be pickled.
        key: Its `repr` names the value, and holds every setting that the value depends on.
        sources: The folders whose files it depends on.
    """
    file = _entry(key, sources)
    if not file:
        return make()
    with contextlib.suppress(OSError):
        content = memoryview(file.read_bytes())
        checksum, pickled = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
        if pickled and checksum == _checksum(pickled):
            file.touch()
            found: T = pickle.loads(pickled)
            return found
    value = make()
    with contextlib.suppress(OSError, UserError):  # The disk may be full.
        _write(file, pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
    return value


def is_usable() -> bool:
    """Whether `kept` can keep anything in this process."""
    return bool(_code() and private_folder("values"))


def private_folder(name: str) -> Path | None:
    """A folder of the cache, if only this user can write to it. What it holds may be run."""
    try:
        folder = files.cache_folder() / name
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except (OSError, RuntimeError):  # The second is for a user with no home.
        return None
    is_private = status.st_uid == os.geteuid() and not status.st_mode & 0o022
    return folder if is_private and os.access(folder, os.W_OK) else None


def _entry(key: object, sources: Sequence[Path]) -> Path | None:
    folder = private_folder("values")
    states = [_code(), *map(_state, sources)]
    if not (folder and all(states)):
        return None
    return folder / _digest((key, states, sys.version, np.__version__))


@functools.cache
def _code() -> str | None:
    return _state(_PACKAGE, suffixes=(".py", ".toml"))


def _state(folder: Path, suffixes: tuple[str, ...] = ("",)) -> str | None:
    """A digest of the folder's files. It is None if they are elsewhere, unreadable or too new."""
    if buckets.is_remote(folder):
        return None
    try:
        stamps = sorted(_stamps(os.path.realpath(folder), suffixes))
    except OSError:
        return None
    return _digest(stamps) if all(each.changed_ns < _BEGAN_NS for each in stamps) else None


def _stamps(folder: str, suffixes: tuple[str, ...]) -> Iterator[_Stamp]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                if entry.name != "__pycache__":
                    yield from _stamps(entry.path, suffixes)
            elif entry.name.endswith(suffixes):
                status = entry.stat()
                yield _Stamp(entry.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def _write(file: Path, pickled: bytes) -> None:
    if len(pickled) > MAX_ENTRY_BYTES:
        return
    files.write_bytes(file, _checksum(pickled) + pickled, mode=0o600)
    total = 0
    for path in sorted(file.parent.iterdir(), key=os.path.getmtime, reverse=True):
        total += path.stat().st_size
        if total > _MAX_BYTES:
            path.unlink(missing_ok=True)


def _checksum(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()
