"""One `VectorEnv`, whose environments are lent to sessions in many threads."""

from __future__ import annotations

import concurrent.futures
import queue
import threading
from typing import Any, Self

from uijax.environments import Action, Reset, TimeStep, VectorEnv
from uijax.errors import UserError

_POLL_S = 0.002  # While some environments work, a new request waits this long at most.


class Slots:
    """A thread of its own makes every call of the `VectorEnv`, and a slow page delays no other."""

    def __init__(self, env: VectorEnv) -> None:
        self._env, self._free, self._lock = env, list(range(env.num_envs))[::-1], threading.Lock()
        self._requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._waiting: dict[int, concurrent.futures.Future[Any]] = {}
        self._thread = threading.Thread(target=self._serve, name="uijax-slots", daemon=True)
        self._thread.start()

    def take(self) -> int:
        """The index of an environment that no session has."""
        with self._lock:
            if not self._free:
                raise UserError(f"All {self._env.num_envs} sessions are in use. Try again later.")
            return self._free.pop()

    def give_back(self, index: int) -> None:
        """Closes the environment's page, so that nothing of a session is left for the next."""
        try:
            self._ask(index, None)
        finally:
            with self._lock:
                self._free.append(index)

    def step(self, index: int, request: Action | Reset) -> TimeStep:
        """Blocks until the environment has answered."""
        step: TimeStep = self._ask(index, request)
        return step

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._requests.put(None)
        self._thread.join()

    def _ask(self, index: int, request: Action | Reset | None) -> Any:
        future: concurrent.futures.Future[Any] = concurrent.futures.Future()
        self._requests.put((index, request, future))
        while not concurrent.futures.wait([future], 1).done:
            if not self._thread.is_alive():
                raise UserError("The server is stopping.")
        return future.result()

    def _serve(self) -> None:
        while True:
            while not (self._waiting and self._requests.empty()):
                if (item := self._requests.get()) is None:
                    return
                self._begin(*item)
            for index, result in self._env.poll(_POLL_S).items():
                if isinstance(result, Exception):
                    self._waiting.pop(index).set_exception(result)
                else:
                    self._waiting.pop(index).set_result(result)

    def _begin(
        self, index: int, request: Action | Reset | None, future: concurrent.futures.Future[Any]
    ) -> None:
        try:
            if request is None:
                self._env.release(index)
                future.set_result(None)
            else:
                self._env.send({index: request})
                self._waiting[index] = future
        except Exception as error:  # It belongs to that session alone.
            future.set_exception(error)
