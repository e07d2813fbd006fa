"""Finds agents: those built in, plug-ins, and any module that the user names.

A name that was read from a file goes to `stored`, which imports only the first two kinds.
"""

from __future__ import annotations

import importlib
import reprlib
from collections.abc import Mapping
from importlib import metadata
from typing import Any

from uijax import references
from uijax.errors import UserError
from uijax.training.agent import Agent
from uijax.training.config import BaseConfig, choose_preset
from uijax.training.grid import Grid

_PACKAGES = {  # Of the built-in agents, under `uijax.agents`. Each has `agent` and `config`.
    "ccnet": "ccnet",
    "digirl": "digirl",
    "generalist": "generalist",
    "grounding": "grounding",
    "inet": "qweb.inet",
    "meta_qweb": "qweb.meta",
    "phone_reader": "screen.phone",
    "pixels": "screen.pixels",
    "pointer": "pointer",
    "qweb": "qweb",
}
NAMES = tuple(_PACKAGES)
PLUG_INS = "uijax.agents"  # The group of entry points. Each is named as its agent is.

AgentSpec = str | Agent[Any, Any]

_named: dict[str, Agent[Any, Any]] = {}  # The agents that the user has given this process.


def get(name: AgentSpec) -> Agent[Any, Any]:
    """The agent that the user means: by its name, as a module that has `AGENT`, or `module:NAME`.

    From then on, this process also opens that agent's checkpoints.
    """
    if isinstance(name, str) and (known := _by_name(name)):
        return known
    if isinstance(name, str) and not references.is_reference(name) and not references.exists(name):
        raise UserError(
            f"Unknown agent {name!r}. The agents are: {', '.join(names())}. "
            "For your own, name a module that has an AGENT, as in my_package.my_agent."
        )
    agent = _checked(references.resolve(name, "AGENT") if isinstance(name, str) else name)
    if agent.name in NAMES and agent is not _by_name(agent.name):
        raise UserError(f"{agent.name} is the name of a built-in agent. Give yours another.")
    _named[agent.name] = agent
    return agent


def stored(name: str, holder: object, given: AgentSpec | None = None) -> Agent[Any, Any]:
    """The agent that a run or a checkpoint names. `given` is the user's word on it, if any."""
    agent = get(given) if given else _by_name(name)
    if not agent:
        raise UserError(
            f"{holder} is of the agent {name!r}, which is not built in or installed as a plug-in. "
            "Name its code, as in --agent=my_package.my_agent."
        )
    if agent.name != name:
        raise UserError(f"{holder} holds a run of {name}, and not of {agent.name}.")
    return agent


def names() -> list[str]:
    """The built-in agents and the plug-ins."""
    return [*NAMES, *sorted(metadata.entry_points(group=PLUG_INS).names - set(NAMES))]


def presets(name: AgentSpec) -> Mapping[str, BaseConfig]:
    """The agent's named configs. For a built-in agent, this does not import JAX."""
    found: Mapping[str, BaseConfig]
    found = _module(name, "config").PRESETS if name in NAMES else get(name).presets
    return found


def preset(name: AgentSpec, preset_name: str = "default") -> BaseConfig:
    """One of the agent's named configs."""
    return choose_preset(name if isinstance(name, str) else name.name, presets(name), preset_name)


def grids() -> Mapping[str, Grid]:
    """The built-in grids of all agents."""
    owners = "ccnet", "digirl", "generalist", "grounding", "qweb"
    modules = (_module(name, "grids") for name in owners)
    return {name: grid for module in modules for name, grid in module.GRIDS.items()}


def grid(name: str) -> Grid:
    """The built-in grid of this name, or `module:NAME`."""
    found = references.resolve(name) if references.is_reference(name) else grids().get(name)
    if not isinstance(found, Grid):
        raise UserError(
            f"Unknown grid {name!r}. The grids are: {', '.join(grids())}. "
            "For your own, name a uijax.Grid, as in my_module:GRID."
        )
    return found


def _by_name(name: str) -> Agent[Any, Any] | None:
    if name in NAMES:
        return _checked(_module(name, "agent").AGENT)
    if name in _named:
        return _named[name]
    points = metadata.entry_points(group=PLUG_INS, name=name)
    if len(values := sorted({point.value for point in points})) > 1:
        raise UserError(f"Two plug-ins are called {name}. Name one: {' or '.join(values)}.")
    if not values:
        return None
    if (agent := _checked(references.resolve(values[0], "AGENT"))).name != name:
        raise UserError(f"The plug-in {name} must be called {agent.name}, as its agent is.")
    return agent


def _checked(agent: object) -> Agent[Any, Any]:
    if not isinstance(agent, Agent):
        raise UserError(f"{reprlib.repr(agent)} is no uijax.agents.Agent.")
    return agent


def _module(name: object, part: str) -> Any:
    return importlib.import_module(f"uijax.agents.{_PACKAGES[str(name)]}.{part}")
