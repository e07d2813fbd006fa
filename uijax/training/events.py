"""A run's curves, as a file for TensorBoard."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, SupportsFloat

from tensorboardX import summary
from tensorboardX.event_file_writer import EventsWriter
from tensorboardX.proto.event_pb2 import Event, SessionLog

from uijax.storage import buckets, files


class EventLog(contextlib.ExitStack):
    """Writes in the caller's thread. `SummaryWriter`'s own thread would die on a full disk.

    Args:
        folder: Where the file goes.
        steps: Where the run resumes. TensorBoard drops what an earlier file has past them.
    """

    def __init__(self, folder: Path, steps: int) -> None:
        super().__init__()
        self._folder, self._local = folder, self.enter_context(buckets.staged(folder, fetch=False))
        with files.writing(folder):
            self._writer = EventsWriter(str(files.make_folder(self._local) / "events"))
        self.callback(self._close)
        self._write(steps + 1, session_log=SessionLog(status=SessionLog.START))

    def add(self, scalars: Mapping[str, SupportsFloat], steps: int) -> None:
        """Adds a point to each of these curves."""
        for name, value in scalars.items():
            self._write(steps, summary=summary.scalar(name, float(value)))

    def flush(self) -> None:
        """Makes all that was added visible."""
        with files.writing(self._folder):
            self._writer.flush()
            if buckets.is_remote(self._folder):
                buckets.upload(self._local, self._folder)

    def _write(self, steps: int, **content: Any) -> None:
        with files.writing(self._folder):
            self._writer.write_event(Event(wall_time=time.time(), step=steps, **content))

    def _close(self) -> None:
        with files.writing(self._folder):
            self._writer.close()
