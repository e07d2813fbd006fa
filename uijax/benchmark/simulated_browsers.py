"""Stand-ins for many browsers and their actors, which cost this machine next to nothing."""

from __future__ import annotations

import collections
import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from uijax.environments import Action, Episode, Observation, Outcome, Reset, TimeStep
from uijax.training.acting import Actor
from uijax.training.trainer import RunContext

_RUNNING = TimeStep(Observation("", (), ()))
_ENDED = _RUNNING._replace(outcome=Outcome.FAILURE)


class Recorded(NamedTuple):
    """A real episode: how many actions it had, and what its actor made of it."""

    length: int
    experience: Any


class Browsers:
    """An `Env` whose episodes are as long as the recorded ones, and whose steps take a set time.

    A reset takes no time, as its share is in that of a step.
    """

    def __init__(self, num_envs: int, latency_s: float, lengths: Sequence[int], **_: Any) -> None:
        self.num_envs, self.failures = num_envs, 0
        self._latency_s, self._lengths = latency_s, lengths
        self._steps_left: dict[int, int] = {}
        self._ready: dict[int, TimeStep] = {}
        self._working: collections.deque[tuple[float, int]] = collections.deque()  # Until when.

    def send(self, requests: Mapping[int, Action | Reset]) -> None:
        """Hands a request to each of these idle environments."""
        for index, request in requests.items():
            if isinstance(request, Reset):
                self._steps_left[index] = self._lengths[request.seed % len(self._lengths)]
                self._ready[index] = _RUNNING
            else:
                self._steps_left[index] -= 1
                self._working.append((time.monotonic() + self._latency_s, index))

    def receive(
        self, indices: Collection[int] | None = None, at_least: int = 1
    ) -> dict[int, TimeStep]:
        """Waits for any one environment, and gives all that are ready."""
        if not self._ready:
            time.sleep(max(self._working[0][0] - time.monotonic(), 0))
        while self._working and self._working[0][0] <= time.monotonic():
            _, index = self._working.popleft()
            self._ready[index] = _RUNNING if self._steps_left[index] else _ENDED
        ready, self._ready = self._ready, {}
        return ready

    def discard(self) -> None:
        """Drops the results of all requests under way."""
        self._ready.clear()
        self._working.clear()

    def __enter__(self) -> Browsers:
        return self

    def __exit__(self, *_: object) -> None:
        pass


class ReplayingActor(Actor[Any, Any]):
    """Runs no network, and reports the recorded experience of each episode."""

    def __init__(self, run: RunContext[Any], recorded: Sequence[Recorded]) -> None:
        super().__init__(run)
        self._recorded = recorded

    def update(self, weights: Any, notes: Any) -> None:
        pass

    def act(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [Action()] * len(episodes)

    def experience(self, episode: Episode) -> Any:
        return self._recorded[episode.seed % len(self._recorded)].experience
