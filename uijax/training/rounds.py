"""The one training loop: rounds of training with a checkpoint after each, until it must stop."""

from __future__ import annotations

import abc
import time
from collections.abc import Iterator

from uijax.stopping import StopSignals
from uijax.training import hosts
from uijax.training.info import Info
from uijax.training.trainer import Progress


class Rounds(abc.ABC):
    """Counts steps and updates, keeps the time and heeds signals. All hosts take the same turns.

    `uijax train` and `uijax teach` each have a subclass, which says what a round is and what a
    checkpoint holds.

    Args:
        info: The counters, which the loop advances.
        signals: Ctrl-C and SIGTERM, which end the loop after one more checkpoint.
        max_minutes: The time limit, or 0 for none.
        began: The `time.monotonic()` from which that limit counts.

    Attributes:
        is_late: Whether the time ran out with work still to do.
    """

    def __init__(self, info: Info, signals: StopSignals, max_minutes: float, began: float) -> None:
        self.info = info
        self.signals = signals
        self.max_seconds = 60 * max_minutes
        self.is_late = False
        self._began = began
        self._earlier_seconds = info.seconds

    @abc.abstractmethod
    def train(self) -> Iterator[Progress]:
        """Trains for a round, and yields often. The loop may abandon the iterator."""

    @abc.abstractmethod
    def is_round_over(self) -> bool:
        """Whether a checkpoint is due."""

    @abc.abstractmethod
    def show(self, progress: Progress) -> None:
        """Logs or displays what has just been counted."""

    @abc.abstractmethod
    def checkpoint(self) -> None:
        """Saves what has been learnt since the last checkpoint, if anything has."""

    def is_finished(self) -> bool:
        """Whether there is no work left. Without an override, only the time ends the loop."""
        return False

    def is_out_of_time(self) -> bool:
        """Whether this host's clock has passed the limit."""
        return 0 < self.max_seconds <= self.seconds

    @property
    def seconds(self) -> float:
        """The time that this call has taken so far."""
        return time.monotonic() - self._began

    def record_time(self) -> None:
        """Brings the run's total time in `info` up to date."""
        self.info.seconds = self._earlier_seconds + self.seconds

    def run(self) -> None:
        """Trains until the work is finished, the time is up or a signal comes."""
        while not self._must_stop():
            steps_before = self.info.steps
            for progress in self.train():
                self.info.steps += int(progress.steps)
                self.info.updates += int(progress.updates)
                self.show(progress)
                if self.is_round_over() or self._must_stop():
                    break
            else:
                if self.info.steps == steps_before:
                    return  # The trainer has no more to learn.
            self.checkpoint()

    def _must_stop(self) -> bool:
        """All hosts stop as soon as one has had a signal or is out of time."""
        by_host = hosts.gather((self.signals.received, self.is_out_of_time()))
        signal = max(received for received, _ in by_host)
        is_out_of_time = any(is_out for _, is_out in by_host)
        self.signals.received = self.signals.received or signal
        self.is_late = is_out_of_time and not self.is_finished()
        return bool(signal) or is_out_of_time or self.is_finished()
