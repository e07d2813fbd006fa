"""The agents by name. An agent's `agent.py` is imported only when it is asked for."""

from __future__ import annotations

import dataclasses
import importlib
from collections.abc import Callable, Mapping
from typing import Any

from uijax.errors import UserError
from uijax.training.config import BaseConfig, Grid

NAMES = ("ccnet", "digirl", "grounding", "inet", "meta_qweb", "pointer", "qweb")


@dataclasses.dataclass(frozen=True)
class Agent:
    """What the commands need of a method.

    Attributes:
        make_trainer: Takes the config, the tasks, the checkpoint info and the work directory, and
            gives a `Trainer`. Grounding's takes only the config and the info.
        initial_params: Takes the config.
        make_policy: Takes the config and weights. Gives what is evaluated.
        many_hosts: Whether its trainer keeps in step with those of other hosts.
    """

    make_trainer: Callable[..., Any]
    initial_params: Callable[[Any], Any]
    make_policy: Callable[[Any, Any], Any]
    many_hosts: bool = False


def presets(name: str) -> Mapping[str, BaseConfig]:
    """The agent's named configs, `default` among them. This does not import JAX."""
    found: Mapping[str, BaseConfig] = _module(name, "config").PRESETS
    return found


def preset(name: str, preset_name: str = "default") -> BaseConfig:
    """One of the agent's named configs."""
    if preset_name not in (known := presets(name)):
        raise UserError(f"{name} has no preset {preset_name!r}. It has: {', '.join(known)}.")
    return known[preset_name]


def grids() -> Mapping[str, Grid]:
    """The built-in grids of all agents."""
    modules = (_module(name, "grids") for name in ("ccnet", "digirl", "grounding", "qweb"))
    return {name: grid for module in modules for name, grid in module.GRIDS.items()}


def grid(name: str) -> Grid:
    """The built-in grid of this name."""
    if name not in grids():
        raise UserError(f"Unknown grid {name!r}. The grids are: {', '.join(grids())}.")
    return grids()[name]


def get(name: str) -> Agent:
    """The agent of this name."""
    agent: Agent = _module(name, "agent").AGENT
    return agent


def _module(name: str, part: str) -> Any:
    if name not in NAMES:
        raise UserError(f"Unknown agent {name!r}. The agents are: {', '.join(NAMES)}.")
    package = "uijax.grounding" if name == "grounding" else f"uijax.agents.{name}"
    return importlib.import_module(f"{package}.{part}")
