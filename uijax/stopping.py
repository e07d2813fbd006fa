"""Ctrl-C and SIGTERM: stopping without losing work or leaving half of it behind."""

from __future__ import annotations

import contextlib
import signal
import sys
import threading
from collections.abc import Iterator
from types import FrameType
from typing import Any, Self


class StopSignals:
    """Inside this context, the first signal is only noted. A second has its usual effect.

    Attributes:
        received: The signal's number, or 0.
    """

    def __init__(self) -> None:
        self.received = 0
        self._previous: dict[int, Any] = {}

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                self._previous[number] = signal.signal(number, self._note)
        return self

    def __exit__(self, *_: object) -> None:
        while self._previous:
            signal.signal(*self._previous.popitem())

    def _note(self, number: int, _: FrameType | None) -> None:
        self.received = number
        self.__exit__()


@contextlib.contextmanager
def postponed() -> Iterator[None]:
    """A first signal takes effect only on leaving, so the work inside is never cut in half."""
    signals = StopSignals()
    try:
        with signals:
            yield
    finally:
        if signals.received:
            signal.raise_signal(signals.received)


@contextlib.contextmanager
def orderly_exit() -> Iterator[None]:
    """Inside, SIGTERM raises `SystemExit`, so contexts are left as they are after Ctrl-C.

    A handler of the caller's own stays in place.
    """
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return

    def leave(number: int, _: FrameType | None) -> None:
        signal.signal(number, signal.SIG_DFL)  # A second one ends the process at once.
        sys.exit(128 + number)

    signal.signal(signal.SIGTERM, leave)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
