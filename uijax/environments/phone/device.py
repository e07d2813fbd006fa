"""What a phone that is driven step by step offers, and the simulated phone as one."""

from __future__ import annotations

import dataclasses
from typing import Protocol

from uijax.environments.phone.tasks import PhoneTask
from uijax.environments.runtime.vector import Reset, VectorEnv
from uijax.environments.types import Action, ActionType, Observation, Outcome
from uijax.errors import UserError

# The notice of an observation whose picture is black in place of what the screen shows.
NO_SCREENSHOT = "This screen forbids screenshots, so only its view tree shows what is on it."


class DeviceLost(UserError):
    """A device cannot be used, for now."""


class Untypable(UserError):
    """A device cannot type this text, and has typed none of it."""


class Device(Protocol):
    """One phone. It knows no reward. Its calls block, and may raise `DeviceLost`."""

    name: str

    def reset(self, task: PhoneTask, seed: int) -> Observation:
        """Brings it to the home screen."""

    def act(self, action: Action) -> Observation:
        """Acts, and observes."""

    def close(self) -> None:
        """Lets go of what it holds."""


class SimulatedDevice:
    """The simulated phone in a browser of its own, without its reward or its horizon."""

    def __init__(self, name: str = "simulated phone") -> None:
        self.name, self._env = name, VectorEnv(1, pixels=True)

    def reset(self, task: PhoneTask, seed: int) -> Observation:
        return self._step(Reset(dataclasses.replace(task, scored=False, step_limit=0), seed))

    def act(self, action: Action) -> Observation:
        return self._step(Action() if action.type == ActionType.FINISH else action)

    def close(self) -> None:
        self._env.close()

    def _step(self, request: Action | Reset) -> Observation:
        (step,) = self._env.step([request])
        if step.outcome == Outcome.CRASH:
            raise DeviceLost(f"the browser of {self.name} failed ({step.reason})")
        return step.observation
