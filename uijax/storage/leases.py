"""A lock for a folder in a bucket: a file that its holder keeps changing while it lives.

No clocks are compared, as hosts' may differ. A bucket cannot test and set in one step, so two jobs
that start within a moment of each other may both get in.
"""

from __future__ import annotations

import contextlib
import threading
import time
import uuid
from collections.abc import Iterator
from pathlib import Path

from uijax.errors import UserError

RENEW_S = 5.0
_MISSED = 4  # After this many renewals that did not come, its holder is taken to be dead.


@contextlib.contextmanager
def held(file: Path) -> Iterator[None]:
    """Keeps other writers out of the file's folder. After a killed one, it waits 20 seconds."""
    if left := _read(file):
        for _ in range(_MISSED):
            time.sleep(RENEW_S)
            if not (now := _read(file)):
                break
            if now != left:
                raise UserError(f"Another run is using {file.parent}. Stop it or choose another.")
    is_over = threading.Event()

    def keep_renewing() -> None:
        while not is_over.wait(RENEW_S):
            with contextlib.suppress(UserError):  # The next try may pass.
                _renew(file)

    _renew(file)
    thread = threading.Thread(target=keep_renewing, name="uijax-lease", daemon=True)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()
        file.unlink(missing_ok=True)


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except FileNotFoundError:
        return b""


def _renew(file: Path) -> None:
    try:
        file.write_text(uuid.uuid4().hex)
    except Exception as error:  # Each client has its own kinds.
        raise UserError(f"Cannot write to {file.parent}: {error}") from None
