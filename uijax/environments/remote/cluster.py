"""Objects on a Ray cluster. Ray places their processes, carries the calls and reports losses.

Ray can also restart a process and repeat its calls, but then a call may run twice, and an action in
a browser must not. So whoever finds a `Remote` lost asks Ray for a new one.
"""

from __future__ import annotations

import contextlib
import functools
import importlib.metadata
import os
import secrets
import tempfile
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any
from unittest import mock

import cloudpickle

from uijax.environments.remote.calls import Host, Lost, pickled
from uijax.errors import UserError

LOCAL = "local"
# A process keeps about two cores busy. By reserving a quarter of that, it leaves room on the other
# nodes for the processes of one that is lost.
_RESERVED_CPUS = 0.5

_joined: dict[str, Cluster] = {}  # By address. A grid joins once for all its runs.


class Cluster:
    """The `Machines` of a Ray cluster that this process has joined.

    Attributes:
        is_local: Whether its one node is this machine.
    """

    def __init__(self, is_local: bool) -> None:
        self.is_local = is_local

    def start(self, make: Callable[[], object], environ: Mapping[str, str]) -> RayProcess:
        """A new process, which sets these environment variables and then makes its object."""
        if self.is_local:  # Its processes would wait for ever for a machine to be added.
            return RayProcess(make, {**environ, "HOME": str(Path.home())}, cpus=0)
        return RayProcess(make, environ, _RESERVED_CPUS)

    def share(self, value: Any) -> Any:
        """A reference to the value in Ray's store, from which each node fetches it once."""
        return _ray().put(value)


class RayProcess:
    """A `Remote` that is a Ray actor."""

    def __init__(self, make: Callable[[], object], environ: Mapping[str, str], cpus: float) -> None:
        # The function is unpickled only after the check, which can then name what is wrong.
        checked = functools.partial(_make_if_same, _installation(), pickled(make))
        host = _ray().remote(Host).options(num_cpus=cpus, scheduling_strategy="SPREAD")
        self._host = host.remote(dict(environ))
        self._host.make.remote(checked)

    def call(self, method: str, *arguments: Any) -> Future[Any]:
        """Starts a call. The future may raise `Lost`, or whatever the method raises."""
        outcome: Future[Any] = Future()

        def finish(reply: Future[Any]) -> None:
            try:
                outcome.set_result(reply.result().result())
            except _ray().exceptions.RayError as error:
                outcome.set_exception(Lost(str(error).strip().partition("\n")[0]))
            except Exception as error:
                outcome.set_exception(error)

        self._host.call.remote(method, *arguments).future().add_done_callback(finish)
        return outcome

    def close(self) -> None:
        """Ends the process. Its browser workers then end by themselves."""
        if _ray().is_initialized():
            _ray().kill(self._host)


@contextlib.contextmanager
def joined(address: str) -> Iterator[Cluster | None]:
    """The cluster at `ADDRESS:PORT` or `auto`, a new one for `local`, or None for no address.

    A process that has already joined a cluster stays on that one.
    """
    if not address or address in _joined:
        yield _joined.get(address)
        return
    with contextlib.ExitStack() as stack:
        if address == LOCAL:
            stack.enter_context(_local_cluster())
        elif not _ray().is_initialized():
            try:
                _ray().init(address, logging_level="ERROR")
            except (ConnectionError, ValueError) as error:
                raise UserError(f"No Ray cluster was found at {address}: {error}") from None
            stack.callback(_ray().shutdown)
        _joined[address] = Cluster(is_local=address == LOCAL)
        stack.callback(_joined.pop, address)
        yield _joined[address]


@contextlib.contextmanager
def _local_cluster() -> Iterator[None]:
    """A cluster that listens on loopback, asks for a token, and contacts no other machine."""
    with tempfile.TemporaryDirectory(prefix="uijax-ray-") as home:
        # Ray asks the clouds' metadata servers where it runs, even with its usage reports off,
        # unless its home folder has this file.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        private = {
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # On any system, this means loopback.
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(),
        }
        with mock.patch.dict(os.environ, private):
            ray = _ray()
            if ray.is_initialized():
                raise UserError("This process is on a Ray cluster already. Give ray='auto'.")
            with mock.patch.dict(os.environ, HOME=home):
                ray.init(LOCAL, include_dashboard=False, logging_level="ERROR")
            try:
                yield
            finally:
                ray.shutdown()


def _ray() -> Any:
    try:
        return importlib.import_module("ray")
    except ImportError:
        raise UserError("--ray needs Ray. Install it with: pip install '.[ray]'") from None


def _installation() -> str:
    return f"uijax {importlib.metadata.version('uijax')} in {Path(__file__).parents[2]}"


def _make_if_same(installation: str, make: bytes) -> object:
    """Tasks name their pages by their paths, so every node must have them in the same place."""
    if _installation() != installation:
        raise UserError(
            f"A node of the cluster has {_installation()}, and this one has {installation}. "
            "Install the same version at the same path on every node."
        )
    try:
        return cloudpickle.loads(make)()
    except ModuleNotFoundError as error:
        raise UserError(f"A node of the cluster lacks {error.name}. Install it there.") from None
