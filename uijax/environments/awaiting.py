"""Runs `async` policies from blocking code, on an event loop in a thread of its own.

That works in a notebook too, whose own loop is already running.
"""

from __future__ import annotations

import asyncio
import concurrent.futures
import functools
import inspect
import threading
from collections.abc import Mapping, Sequence
from typing import Any

from uijax.environments.types import Action, Episode
from uijax.errors import UserError


def is_async(policy: object) -> bool:
    """Whether calling it gives a coroutine."""
    return inspect.iscoroutinefunction(policy) or inspect.iscoroutinefunction(type(policy).__call__)


def actions_of(policy: Any, episodes: Sequence[Episode]) -> Sequence[Action]:
    """Calls any policy, and waits for its answer."""
    chosen = policy(episodes)
    if inspect.iscoroutine(chosen):
        future = asyncio.run_coroutine_threadsafe(chosen, _loop())
        try:
            chosen = future.result()
        finally:
            future.cancel()
    return _checked(chosen, len(episodes))


class Choices:
    """The actions that a policy is choosing. An `async` one is called for each episode apart.

    Args:
        policy: Any policy.
        together: Whether each batch is one call that is waited for, whatever the policy.
    """

    def __init__(self, policy: Any, together: bool) -> None:
        self._policy, self.are_apart = policy, is_async(policy) and not together
        self._pending: dict[concurrent.futures.Future[Any], int] = {}

    def __len__(self) -> int:
        return len(self._pending)

    def exchange(self, episodes: Mapping[int, Episode], wait: bool) -> dict[int, Action]:
        """Asks about these, and gives the actions that are ready: with `wait`, at least one."""
        if not self.are_apart:
            actions = actions_of(self._policy, list(episodes.values())) if episodes else ()
            return dict(zip(episodes, actions, strict=True))
        for index, episode in episodes.items():
            self._pending[asyncio.run_coroutine_threadsafe(self._policy([episode]), _loop())] = (
                index
            )
        done, _ = concurrent.futures.wait(self._pending, None if wait else 0, "FIRST_COMPLETED")
        return {self._pending.pop(future): _checked(future.result(), 1)[0] for future in done}

    def close(self) -> None:
        """Cancels the calls that are under way."""
        for future in self._pending:
            future.cancel()


def _checked(chosen: Any, count: int) -> Sequence[Action]:
    if isinstance(chosen, Action | str) or len(actions := list(chosen or ())) != count:
        raise UserError(
            f"A policy must give a list with an Action for each of its {count} episodes."
        )
    return actions


@functools.cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="uijax-policies", daemon=True).start()
    return loop
