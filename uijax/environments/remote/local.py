"""Objects in other processes of this machine. As a program, this is such a process."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any

import cloudpickle

from uijax.environments.remote.calls import Host, Lost, Reply, pickled


class ThisMachine:
    """The `Machines` of a run without a cluster."""

    def start(self, make: Callable[[], object], environ: Mapping[str, str]) -> Process:
        """A new process, which sets these environment variables and then makes its object."""
        return Process(make, environ)

    def share(self, value: Any) -> Any:
        """The value itself, which each process is sent."""
        return value


class Process:
    """A `Remote` in a new interpreter, which ends when this one does.

    `multiprocessing` would run the user's `__main__` again, and cannot send what a notebook
    defines. In a session of its own, Ctrl-C reaches only the parent, which may want to save first.
    """

    def __init__(self, make: Callable[[], object], environ: Mapping[str, str]) -> None:
        first_message = pickled(make)
        self._connection, theirs = multiprocessing.Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-Pm", __name__, str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                start_new_session=True,
                env={**os.environ, **environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            )
        self._caller = ThreadPoolExecutor(max_workers=1)
        self._caller.submit(self._connection.send_bytes, first_message)

    def call(self, method: str, *arguments: Any) -> Future[Any]:
        """Starts a call. The future may raise `Lost`, or whatever the method raises."""
        return self._caller.submit(self._exchange, (method, *arguments))

    def close(self) -> None:
        """Ends the process. Its browser workers then end by themselves."""
        self._process.kill()
        self._process.wait()
        self._caller.shutdown(cancel_futures=True)
        self._connection.close()

    def _exchange(self, call: tuple[Any, ...]) -> Any:
        try:
            self._connection.send_bytes(cloudpickle.dumps(call))
            reply: Reply = self._connection.recv()
        except (EOFError, OSError):
            raise Lost(f"its process ended with status {self._process.wait()}") from None
        return reply.result()


def _end_with(parent: int) -> None:
    """The connection's end is noticed only between calls."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def main() -> None:
    """Serves the connection whose descriptor is the first argument."""
    connection = Connection(int(sys.argv[1]))
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()
    host = Host({})
    with contextlib.suppress(EOFError, ConnectionError):
        first_message = connection.recv_bytes()
        host.make(lambda: cloudpickle.loads(first_message)())
        while True:
            connection.send_bytes(cloudpickle.dumps(host.call(*connection.recv())))


if __name__ == "__main__":
    main()
