"""Phones in parallel, each in a thread, with a judge for their reward."""

from __future__ import annotations

import collections
import concurrent.futures
import dataclasses
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Self

from absl import logging

from uijax.environments import tasks
from uijax.environments.interface import Reset
from uijax.environments.phone import actions
from uijax.environments.phone.device import NO_SCREENSHOT, Device, DeviceLost, Untypable
from uijax.environments.runtime import vector
from uijax.environments.types import Action, ActionType, Observation, Outcome, TimeStep
from uijax.errors import UserError

RETRY_S = 60.0  # After this long a lost device is tried again.

# Whether the screenshot shows the instruction done, or None for no verdict.
Verdict = Callable[[str, bytes], bool | None]


@dataclasses.dataclass
class _Episode:
    task: tasks.PhoneTask
    seed: int
    device: Device | None = None
    seen: Observation | None = None
    steps: int = 0
    unjudged: bool = False


class JudgedPhones:
    """An `Env` of devices. An episode takes whichever is free, so a lost one only slows the rest.

    The judge sees the screen after every action, and its first success ends the episode. One that
    ends otherwise after any step without a verdict may have succeeded, and so is `UNKNOWN`. A
    screen that forbids screenshots is not shown to the judge, and has no verdict.

    Attributes:
        failures: How often a device was lost.
    """

    def __init__(self, devices: Sequence[Device], verdict: Verdict) -> None:
        self.num_envs, self.failures = len(devices), 0
        self._devices, self._verdict = devices, verdict
        self._threads = concurrent.futures.ThreadPoolExecutor(len(devices))
        self._episodes: dict[int, _Episode] = {}
        self._waiting: collections.deque[int] = collections.deque()  # For a device.
        self._running: dict[concurrent.futures.Future[TimeStep], int] = {}
        self._ready: dict[int, TimeStep] = {}
        self._lost: dict[Device, tuple[float, str]] = {}  # When, and why.

    def send(self, requests: Mapping[int, Action | Reset]) -> None:
        for index, request in requests.items():
            if isinstance(request, Reset):
                task = tasks.get_task(request.task)
                if not isinstance(task, tasks.PhoneTask):
                    raise UserError(f"{task.name} is no phone task, which devices and judges need.")
                self._episodes[index] = _Episode(task, request.seed)
                self._waiting.append(index)
                continue
            if not ((episode := self._episodes.get(index)) and episode.seen):
                raise UserError(f"Environment {index} has no running episode. Reset it first.")
            action = vector.checked_action(actions.checked(request), episode.seen.size)
            self._running[self._threads.submit(self._step, episode, action)] = index
        self._assign()

    def receive(
        self, indices: Collection[int] | None = None, at_least: int = 1
    ) -> dict[int, TimeStep]:
        """Waits for these, or for `at_least` of those that have a device."""
        while self._running and (
            len(self._ready) < at_least if indices is None else set(indices) - self._ready.keys()
        ):
            done, _ = concurrent.futures.wait(self._running, return_when="FIRST_COMPLETED")
            for future in done:
                self._finish(self._running.pop(future), future)
            self._assign()
        wanted = list(self._ready if indices is None else indices)
        return {index: self._ready.pop(index) for index in wanted if index in self._ready}

    def discard(self) -> None:
        concurrent.futures.wait(self._running)
        self._episodes, self._running, self._ready = {}, {}, {}
        self._waiting.clear()

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        for device in self._devices:
            device.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _assign(self) -> None:
        taken = [episode.device for episode in self._episodes.values()]
        if self._waiting and len(self._lost) == len(self._devices) and not any(taken):
            causes = dict.fromkeys(cause for _, cause in self._lost.values())
            raise UserError(f"No device can be used: {'; '.join(causes)}.")
        for device in self._devices:
            rested = device not in self._lost or time.monotonic() > self._lost[device][0] + RETRY_S
            if self._waiting and rested and device not in taken:
                episode = self._episodes[index := self._waiting.popleft()]
                episode.device = device
                self._running[self._threads.submit(self._begin, episode)] = index

    def _finish(self, index: int, future: concurrent.futures.Future[TimeStep]) -> None:
        episode = self._episodes[index]
        assert episode.device
        try:
            step = future.result()
            self._lost.pop(episode.device, None)
        except DeviceLost as lost:
            if episode.device not in self._lost:
                logging.warning("Going on without a device: %s.", lost)
                self.failures += 1
            self._lost[episode.device] = time.monotonic(), str(lost)
            if not episode.seen:  # It had not begun, so another device can take it.
                episode.device = None
                self._waiting.appendleft(index)
                return
            step = TimeStep(episode.seen, outcome=Outcome.CRASH, reason=str(lost))
        episode.seen, self._ready[index] = step.observation, step
        if step.done:
            del self._episodes[index]

    def _begin(self, episode: _Episode) -> TimeStep:
        assert episode.device
        return TimeStep(episode.device.reset(episode.task, episode.seed))

    def _judge(self, task: tasks.PhoneTask, seen: Observation) -> bool | None:
        if NO_SCREENSHOT in seen.notices:
            return None
        return self._verdict(task.instruction, seen.png or b"")

    def _step(self, episode: _Episode, action: Action) -> TimeStep:
        assert episode.device and episode.seen
        episode.steps += 1
        step, finished = TimeStep(episode.seen), action.type == ActionType.FINISH
        try:
            if not finished:
                step = TimeStep(episode.device.act(action))
                verdict = self._judge(episode.task, step.observation)
                if verdict:
                    return step.judged(True)
                episode.unjudged |= verdict is None
        except Untypable as refusal:
            logging.warning("%s The action was ignored.", refusal)
            step = step._replace(ignored=True, reason=str(refusal))
        if not finished and episode.steps != episode.task.step_limit:
            return step
        ending = Outcome.FAILURE if finished else Outcome.TIMEOUT
        return step._replace(outcome=Outcome.UNKNOWN if episode.unjudged else ending)
