"""Opens environments: a browser, judged phones, devices, BrowserGym, or the user's own."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import inspect
import reprlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, cast

from uijax import references
from uijax.environments.browsergym import env as browsergym
from uijax.environments.browsergym.tasks import BrowserGymTask
from uijax.environments.interface import Env
from uijax.environments.remote.cluster import Cluster, joined
from uijax.environments.runtime.cluster_pool import ClusterEnv
from uijax.environments.runtime.vector import VectorEnv
from uijax.environments.tasks import AnyTask
from uijax.errors import UserError

_MOST_SIMULATED = 8  # With a judge, each simulated phone has a browser of its own.
_OF_PHONES = ("devices", "judge", "device_reset", "device_quiet_ms")
_ENV_MEMBERS = ("num_envs", "failures", "send", "receive", "discard")

# An open `Env`, a function of `num_envs` and settings that opens one, or `module:NAME` of either.
EnvSpec = Env | Callable[..., Env] | str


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

    from uijax.environments.phone.android import adb
    from uijax.environments.phone.android.device import AndroidDevice
    from uijax.environments.phone.device import Device, SimulatedDevice
    from uijax.environments.phone.judge import Judge
    from uijax.environments.phone.judged import JudgedPhones

    judging_model = Judge(judge)
    phones: list[Device]
    if devices:
        phones = [AndroidDevice(link, device_reset, device_quiet_ms) for link in adb.links(devices)]
    else:
        phones = [SimulatedDevice() for _ in range(min(num_envs, _MOST_SIMULATED))]
    return JudgedPhones(phones, judging_model)


@dataclasses.dataclass(frozen=True)
class EnvSource:
    """Where a command gets its environments.

    Attributes:
        own: The user's environment or the function that opens it. None is `open_env`.
        label: What results call it, if not by the name of its function or its class.
        cluster: The Ray cluster that has the browsers, if they are not on this machine.
    """

    own: Env | Callable[..., Env] | None = None
    label: str = ""
    cluster: Cluster | None = None

    @classmethod
    def of(cls, spec: EnvSpec | None) -> EnvSource:
        """The source for a command's `env` argument."""
        if not spec:
            return cls()
        own: Any = references.resolve(spec) if isinstance(spec, str) else spec
        return cls(own if own is None or _is_factory(own) else _checked(own))

    @property
    def is_open(self) -> bool:
        """Whether it is one environment that the user has opened, and so cannot make more."""
        return self.own is not None and not _is_factory(self.own)

    @property
    def name(self) -> str:
        """What results call the user's environment. It is empty for uijax's own."""
        if self.own is None or self.label:
            return self.label
        named = getattr(self.own, "func", self.own)  # Of a `functools.partial`.
        return str(getattr(named, "__name__", type(named).__name__))

    def open(self, num_envs: int, **settings: Any) -> contextlib.AbstractContextManager[Env]:
        """Environments with these settings. Those that the user opened are left open."""
        if self.own is None and self.cluster:
            if settings.get("judge") or settings.get("devices"):
                raise UserError("Devices and judges do not run on a cluster. Leave out --ray.")
            browser = {name: value for name, value in settings.items() if name not in _OF_PHONES}
            return ClusterEnv(self.cluster, num_envs, **browser)
        if self.own is None:
            return open_env(num_envs, **settings)
        asked = {name: value for name, value in settings.items() if value}
        if self.is_open:
            opened_with = getattr(self.own, "settings", None)
            for name in asked:
                if not getattr(opened_with, name, True):
                    raise UserError(f"This needs an environment that was opened with {name}=True.")
            return contextlib.nullcontext(cast(Env, self.own))
        make = cast(Callable[..., Env], self.own)
        try:
            inspect.signature(make).bind(num_envs, **asked)
        except TypeError as error:
            call = ", ".join(["num_envs", *(f"{name}={value!r}" for name, value in asked.items())])
            raise UserError(f"{self.name} cannot be called with ({call}): {error}.") from None
        return _entered(_checked(make(num_envs, **asked)))


def through_browsergym(
    envs: EnvSource, tasks: list[AnyTask], python: str | Path | None
) -> tuple[EnvSource, list[AnyTask]]:
    """The environments and the tasks to play, which change only if BrowserGym's are named."""
    if python and envs.own:
        raise UserError("Give either your own --env, or --browsergym_python.")
    if python:
        tasks, version = browsergym.find_tasks(python, tasks)
        make = functools.partial(browsergym.BrowserGymEnv, python=python)
        return EnvSource(make, f"BrowserGym {version}"), tasks
    bridged = [task for task in tasks if isinstance(task, BrowserGymTask)]
    if bridged and not envs.own:
        raise UserError(
            "BrowserGym needs a venv of its own. Run `python -m venv VENV` and `VENV/bin/pip "
            f"install browsergym-{bridged[0].benchmark}`, and give `uijax evaluate` the flag "
            "--browsergym_python=VENV/bin/python."
        )
    return envs, tasks


@contextlib.contextmanager
def on_cluster(envs: EnvSource, ray: str) -> Iterator[EnvSource]:
    """The same browsers on the Ray cluster at this address, or for no address as they are."""
    if ray and envs.own:
        raise UserError(f"{envs.name} runs in this process, and not on a cluster. Leave out --ray.")
    with joined(ray) as cluster:
        yield dataclasses.replace(envs, cluster=cluster)


def phone_settings(envs: EnvSource, devices: str, judge: str, device_reset: str) -> dict[str, Any]:
    """The arguments of `open_env` that name devices and a judge, if there are any."""
    if not (devices or judge):
        return {}
    if envs.own:
        raise UserError("Give either your own --env, or --devices and --judge.")
    return {"devices": devices, "judge": judge, "device_reset": device_reset}


def _is_factory(own: object) -> bool:
    return isinstance(own, type) or (callable(own) and not hasattr(own, "send"))


def _checked(env: object) -> Env:
    if missing := [name for name in _ENV_MEMBERS if not hasattr(env, name)]:
        raise UserError(
            f"{reprlib.repr(env)} is no Env: it lacks {', '.join(missing)}. "
            "InProcessEnv makes one of objects that have reset and step."
        )
    return cast(Env, env)


def _entered(env: Env) -> contextlib.AbstractContextManager[Env]:
    return env if hasattr(env, "__exit__") else contextlib.nullcontext(env)
