"""The workers of a `VectorEnv` on a Ray cluster. Its episodes stay with the caller."""

from __future__ import annotations

import collections
import dataclasses
import functools
import math
from collections.abc import Iterable
from concurrent import futures
from typing import Any

from uijax.environments.browser import locate
from uijax.environments.remote.calls import Lost, Remote
from uijax.environments.remote.cluster import Cluster
from uijax.environments.runtime import messages, pool
from uijax.environments.runtime.settings import Settings
from uijax.environments.runtime.vector import VectorEnv
from uijax.errors import UserError
from uijax.provider_keys import is_here

_POLL_S = 0.01  # A new request waits at most this long behind one that is slow.

Messages = list[tuple[int, Any]]  # Each with the index of its environment.


class _OnNode:
    """One worker, as its node runs it."""

    def __init__(self, settings: Settings) -> None:
        browser = locate.prepare(settings.browser, settings.headless)
        self._pool = pool.Pool(1, dataclasses.replace(settings, browser=browser))

    def exchange(self, requests: Messages) -> tuple[Messages, str]:
        """Passes requests on. Gives the replies that soon come, and the browser's version."""
        for _, request in requests:
            if isinstance(request, messages.Start):
                _check_files(request.page)
        self._pool.send(requests)
        return self._pool.receive(_POLL_S), self._pool.browser_version


@dataclasses.dataclass
class _Worker:
    remote: Remote
    waiting: set[int] = dataclasses.field(default_factory=set)
    calls: collections.deque[futures.Future[Any]] = dataclasses.field(
        default_factory=collections.deque
    )

    def exchange(self, requests: Messages) -> None:
        self.waiting.update(index for index, _ in requests)
        self.calls.append(self.remote.call("exchange", requests))


class ClusterPool:
    """As `pool.Pool`, with a worker for every four environments."""

    def __init__(self, cluster: Cluster, num_envs: int, settings: Settings) -> None:
        self._cluster, self._settings = cluster, settings
        self._num_workers = math.ceil(num_envs / pool.ENVS_PER_WORKER)
        self._workers: dict[int, _Worker] = {}
        self.browser_version = ""
        self.browser_pids: list[int] = []  # None is on this machine.

    def send(self, requests: Iterable[tuple[int, Any]]) -> None:
        """Sends each environment its request. Every request gets exactly one reply."""
        batches: dict[int, Messages] = collections.defaultdict(list)
        for index, request in requests:
            if isinstance(request, messages.Start) and not self._cluster.is_local:
                _check_reach(request.page)
            batches[index % self._num_workers].append((index, request))
        for place, batch in batches.items():
            if place not in self._workers:
                make = functools.partial(_OnNode, self._settings)
                self._workers[place] = _Worker(self._cluster.start(make, {}))
            self._workers[place].exchange(batch)

    def receive(self, timeout_s: float = messages.HEARTBEAT_S) -> Messages:
        """Replies as (environment, reply). Waits a moment for the first, and may return none."""
        for worker in self._workers.values():
            if not worker.calls and (worker.waiting or not self.browser_version):
                worker.exchange([])
        oldest = [worker.calls[0] for worker in self._workers.values() if worker.calls]
        futures.wait(oldest, timeout_s, futures.FIRST_COMPLETED)
        replies: Messages = []
        for place, worker in list(self._workers.items()):
            try:
                while worker.calls and worker.calls[0].done():
                    received, version = worker.calls.popleft().result()
                    self._note_version(version)
                    worker.waiting.difference_update(index for index, _ in received)
                    replies += received
            except Lost as lost:
                self._workers.pop(place).remote.close()
                failed = messages.Failed(f"its worker was lost ({lost})")
                replies += [(index, failed) for index in sorted(worker.waiting)]
        return replies

    @property
    def has_workers(self) -> bool:
        """Whether any has been started, and is not known to be lost."""
        return bool(self._workers)

    def close(self) -> None:
        """Ends every worker and browser."""
        while self._workers:
            self._workers.popitem()[1].remote.close()

    def _note_version(self, version: str) -> None:
        self.browser_version = self.browser_version or version
        if version not in ("", self.browser_version):
            raise UserError(
                f"The cluster's nodes have Chromium {self.browser_version} and {version}, so "
                "results would depend on the node. Install the same on all."
            )


class ClusterEnv(VectorEnv):
    """A `VectorEnv` whose browsers are on a cluster."""

    def __init__(self, cluster: Cluster, num_envs: int, **settings: Any) -> None:
        self._cluster = cluster
        super().__init__(num_envs, **settings)

    def _open_pool(self, num_workers: int | None) -> ClusterPool:
        return ClusterPool(self._cluster, self.num_envs, self.settings)


def _check_reach(page: messages.PageSpec) -> None:
    """On another node, a loopback address would be some other program's."""
    for origin in page.origins:
        if is_here(origin):
            raise UserError(f"Other nodes cannot reach {origin}. Play this task without --ray.")
    if page.downloads:
        raise UserError("Downloads would stay on other nodes. Play this task without --ray.")


def _check_files(page: messages.PageSpec) -> None:
    for path in (*(folder for _, folder in page.mounts), *page.uploads):
        if not path.exists():
            raise UserError(f"A node of the cluster has no {path}. Put it there on every node.")
