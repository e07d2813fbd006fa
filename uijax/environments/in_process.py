"""An `Env` made of plain Python objects, which step one after another in the caller's process."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Protocol, Self

from uijax.environments import branching
from uijax.environments.branching import Snapshot
from uijax.environments.interface import Reset
from uijax.environments.tasks import AnyTask, get_task, rewards
from uijax.environments.types import Action, TimeStep
from uijax.errors import UserError


class Simulator(Protocol):
    """One environment. A step with an `outcome` ends its episode, and every episode must end."""

    def reset(self, task: AnyTask, seed: int, /) -> TimeStep:
        """Begins the episode that the seed picks."""

    def step(self, action: Action, /) -> TimeStep:
        """Acts. An action that types a field arrives as one that types the field's text."""


class InProcessEnv:
    """Makes an `Env` of some simulators. On leaving it, those that have a `close` are closed."""

    def __init__(self, simulators: Iterable[Simulator]) -> None:
        self._simulators = list(simulators)
        if not self._simulators or len(set(map(id, self._simulators))) < len(self._simulators):
            raise UserError("InProcessEnv needs at least one simulator, and each only once.")
        self.num_envs = len(self._simulators)
        self.failures = 0
        self._running: dict[int, TimeStep] = {}  # The latest step of each episode.
        self._played: dict[int, tuple[Reset, list[Action]]] = {}  # What has led to it.
        self._ready: dict[int, TimeStep] = {}

    def send(self, requests: Mapping[int, Action | Reset]) -> None:
        """Resets or steps each of these simulators."""
        for index, request in requests.items():
            simulator = self._simulators[index]
            before = self._running.pop(index, None)
            if isinstance(request, Reset):
                step = simulator.reset(get_task(request.task), request.seed)
                self._played[index] = request, []
            elif before:
                step = simulator.step(request.spelt_out(before.observation.fields))
                self._played[index][1].append(request)
            else:
                raise UserError(f"Environment {index} has no running episode. Reset it first.")
            self._ready[index] = rewards.checked_step(step, type(simulator).__name__)
            if not step.done:
                self._running[index] = step

    def receive(
        self, indices: Collection[int] | None = None, at_least: int = 1
    ) -> dict[int, TimeStep]:
        """The results of these environments, or with None all that there are."""
        return {i: self._ready.pop(i) for i in list(self._ready if indices is None else indices)}

    def discard(self) -> None:
        """Drops the results that have not been received."""
        self._ready.clear()

    def snapshot(self, index: int) -> Snapshot:
        """As for `VectorEnv`. The task must have `repeatable = True`."""
        if index not in self._running:
            raise UserError(f"Environment {index} has no running episode. Reset it first.")
        reset, actions = self._played[index]
        return Snapshot(reset, tuple(actions), self._running[index])

    def fork(self, source: int | Snapshot, targets: Iterable[int]) -> list[TimeStep]:
        """As for `VectorEnv`, it plays the source's episode again in the targets."""
        snapshot = source if isinstance(source, Snapshot) else self.snapshot(source)
        targets = list(targets)
        others = [index for index in dict.fromkeys(targets) if index != source]
        if missing := [index for index in others if not 0 <= index < self.num_envs]:
            raise UserError(f"Environment {missing[0]} does not exist.")
        try:
            steps = branching.restore(self, snapshot, others)
        except Exception:
            for index in others:
                self._running.pop(index, None)
                self._ready.pop(index, None)
            raise
        return [steps.get(index, snapshot.step) for index in targets]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for simulator in self._simulators:
            if hasattr(simulator, "close"):
                simulator.close()
