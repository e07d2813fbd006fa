"""What every environment offers, and the choice among browsers, judged phones and devices."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any, Protocol, Self

from uijax.environments.runtime.vector import Reset, VectorEnv
from uijax.environments.types import Action, TimeStep
from uijax.errors import UserError

_MOST_SIMULATED = 8  # With a judge, each simulated phone has a browser of its own.


class Env(Protocol):
    """Environments that work while the caller computes. `VectorEnv` describes the methods."""

    num_envs: int
    failures: int

    def send(self, requests: Mapping[int, Action | Reset]) -> None: ...
    def receive(
        self, indices: Collection[int] | None = None, at_least: int = 1
    ) -> dict[int, TimeStep]: ...
    def discard(self) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *_: object) -> None: ...


def open_env(
    num_envs: int,
    devices: str = "",
    judge: str = "",
    device_reset: str = "home",
    device_quiet_ms: int = 500,
    **settings: Any,
) -> Env:
    """A `VectorEnv` with these settings, or phones whose reward is a judge's."""
    if not (devices or judge):
        return VectorEnv(num_envs, **settings)
    if not judge:
        raise UserError("A real device has no reward of its own. Name a --judge.")
    if settings.get("oracle"):
        raise UserError("The oracle plays only the simulated phone, with its own reward.")

    from uijax.environments.android import adb
    from uijax.environments.android.device import AndroidDevice
    from uijax.environments.phone.device import Device, SimulatedDevice
    from uijax.environments.phone.judge import Judge
    from uijax.environments.phone.judged import JudgedPhones

    verdict = Judge(judge)
    phones: list[Device]
    if devices:
        phones = [AndroidDevice(link, device_reset, device_quiet_ms) for link in adb.links(devices)]
    else:
        phones = [SimulatedDevice() for _ in range(min(num_envs, _MOST_SIMULATED))]
    return JudgedPhones(phones, verdict)
