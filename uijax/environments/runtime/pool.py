"""The worker processes of a `VectorEnv`: requests out, replies in, and the dead replaced."""

from __future__ import annotations

import contextlib
import math
import os
import select
import socket
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from typing import Any, Protocol

import psutil

from uijax.environments.browser import locate
from uijax.environments.runtime import messages
from uijax.environments.runtime.settings import Settings

_START_S = 60  # Allowed before a worker's first heartbeat.
_EXIT_S = 10
ENVS_PER_WORKER = 4

_early: list[_Worker] = []  # Those of `head_start` that no pool has taken yet.


def usable_cores() -> int:
    """Those that this process may use, which under Slurm or `taskset` are not all there are."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def usual_workers(num_envs: int) -> int:
    """One for every four environments, and at most one a core."""
    return min(math.ceil(num_envs / ENVS_PER_WORKER), usable_cores())


@contextlib.contextmanager
def head_start(num_envs: int, timeout_s: float = Settings.timeout_s) -> Iterator[None]:
    """Starts workers and their browsers now, for a pool that is about to be needed.

    They then start while the caller imports or compiles. Those that no pool takes are ended.
    """
    settings, started = Settings(browser=locate.prepare(None, True), timeout_s=timeout_s), []
    try:
        for _ in range(usual_workers(num_envs)):
            started.append(_Worker(settings))
            started[-1].configure(settings)
        _early.extend(started)
        yield
    finally:
        for worker in (each for each in started if not each.is_taken):
            with contextlib.suppress(ValueError):
                _early.remove(worker)
            worker.stop(_EXIT_S)


def _worker_for(settings: Settings) -> _Worker:
    for worker in _early:
        if worker.launches == _launches(settings):
            _early.remove(worker)
            worker.is_taken = True
            worker.configure(settings)
            return worker
    return _Worker(settings)


def _launches(settings: Settings) -> tuple[Any, ...]:
    """The settings that a running browser cannot change, and who started it."""
    return settings.browser, settings.headless, settings.timeout_s, os.getpid()


class _Worker:
    def __init__(self, settings: Settings) -> None:
        self.socket, theirs = socket.socketpair()
        self.socket.settimeout(settings.timeout_s)
        # A new interpreter, not a fork: it shares no JAX, no event loop and no `__main__`. In a
        # session of its own, Ctrl-C reaches only the parent, which may want to save first.
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-Pm", "uijax.environments.runtime.worker", str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                start_new_session=True,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OMP_NUM_THREADS": "1"},
            )
        self.buffer = bytearray()
        self.waiting: set[int] = set()
        self.status = messages.Status((), "")
        self.deadline = time.monotonic() + _START_S
        self.browsers: list[psutil.Process] = []
        self.launches, self.is_taken = _launches(settings), False
        self.send(messages.encode([settings]))

    def configure(self, settings: Settings) -> None:
        """Replaces its settings before it has any environment, and has it start its browser."""
        self.deadline = time.monotonic() + _START_S
        self.send(messages.encode([(None, settings)]))

    def fileno(self) -> int:
        return self.socket.fileno()

    def send(self, data: bytes) -> None:
        with contextlib.suppress(OSError):  # Reading finds out that it is gone.
            self.socket.sendall(data)

    def note(self, status: messages.Status) -> None:
        if status.browser_pids != self.status.browser_pids:
            # A `Process` also knows its start time, so it never stands for a reused id.
            with contextlib.suppress(psutil.NoSuchProcess):
                self.browsers = [psutil.Process(pid) for pid in status.browser_pids]
        self.status = status

    def stop(self, patience_s: float) -> None:
        """Ends the worker and everything that it started."""
        family = list(self.browsers)
        with contextlib.suppress(psutil.NoSuchProcess):
            if self.process.poll() is None:
                family += psutil.Process(self.process.pid).children(recursive=True)
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)
        self.socket.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(patience_s)
        self.process.kill()
        self.process.wait()
        # Playwright's driver removes the browser's profile on its way out, if given a moment.
        deadline = time.monotonic() + 2
        while any(map(is_alive, family)) and time.monotonic() < deadline:
            time.sleep(0.01)
        for process in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


def is_alive(process: psutil.Process) -> bool:
    """Whether a process still runs. One that only waits to be reaped does not."""
    try:
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    except psutil.NoSuchProcess:
        return False


class Workers(Protocol):
    """What a `VectorEnv` needs of its workers. `Pool` describes each part."""

    browser_version: str

    @property
    def has_workers(self) -> bool: ...
    @property
    def browser_pids(self) -> list[int]: ...
    def send(self, requests: Iterable[tuple[int, Any]]) -> None: ...
    def receive(self, timeout_s: float = ...) -> list[tuple[int, Any]]: ...
    def close(self) -> None: ...


class Pool:
    """Workers that share the environments evenly. Each starts when it is first needed."""

    def __init__(self, num_workers: int, settings: Settings) -> None:
        self._num_workers, self._settings = num_workers, settings
        self._workers: dict[int, _Worker] = {}
        self._owner = os.getpid()
        self.browser_version = ""

    @property
    def worker_pids(self) -> list[int]:
        """The process ids of the running workers."""
        return [worker.process.pid for worker in self._workers.values()]

    @property
    def has_workers(self) -> bool:
        """Whether any has been started, and is not known to be lost."""
        return bool(self._workers)

    @property
    def browser_pids(self) -> list[int]:
        """The process ids of the browsers, as last reported."""
        return [pid for worker in self._workers.values() for pid in worker.status.browser_pids]

    def send(self, requests: Iterable[tuple[int, Any]]) -> None:
        """Sends each environment its request. Every request gets exactly one reply."""
        batches: dict[_Worker, list[tuple[int, Any]]] = {}
        for index, request in requests:
            place = index % self._num_workers
            if place not in self._workers:
                self._workers[place] = _worker_for(self._settings)
            worker = self._workers[place]
            worker.waiting.add(index)
            batches.setdefault(worker, []).append((index, request))
        for worker, batch in batches.items():
            worker.send(messages.encode(batch))

    def receive(self, timeout_s: float = messages.HEARTBEAT_S) -> list[tuple[int, Any]]:
        """Replies as (environment, reply). Waits a moment for the first, and may return none."""
        poller = select.poll()
        for worker in self._workers.values():
            poller.register(worker, select.POLLIN)
        readable = {descriptor for descriptor, _ in poller.poll(timeout_s * 1000)}
        replies: list[tuple[int, Any]] = []
        for place, worker in list(self._workers.items()):
            if worker.fileno() in readable:
                cause = None if self._read(worker, replies) else "the worker exited"
            else:
                cause = "the worker hung" if time.monotonic() > worker.deadline else None
            if cause:
                del self._workers[place]
                worker.stop(patience_s=0)
                replies += [(index, messages.Failed(cause)) for index in sorted(worker.waiting)]
        return replies

    def _read(self, worker: _Worker, replies: list[tuple[int, Any]]) -> bool:
        try:
            data = worker.socket.recv(2**18)
        except OSError:
            return False
        worker.buffer += data
        worker.deadline = time.monotonic() + self._settings.timeout_s + 2 * messages.HEARTBEAT_S
        for index, reply in messages.decode(worker.buffer):
            if index is None:
                worker.note(reply)
                self.browser_version = reply.browser_version or self.browser_version
            else:
                worker.waiting.discard(index)
                replies.append((index, reply))
        return bool(data)

    def close(self) -> None:
        """Ends every worker and browser."""
        while self._workers and os.getpid() == self._owner:
            self._workers.popitem()[1].stop(_EXIT_S)
