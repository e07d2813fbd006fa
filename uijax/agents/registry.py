"""The agents by name. An agent's `agent.py` is imported only when it is asked for."""

from __future__ import annotations

import dataclasses
import importlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from uijax.environments.policies import Policy
from uijax.errors import UserError
from uijax.training.config import RunConfig

NAMES = ("qweb",)


@dataclasses.dataclass(frozen=True)
class Agent:
    """What the commands need of a method.

    Attributes:
        make_trainer: Takes the config, the tasks and the checkpoint info, and gives a `Trainer`.
        load_policy: Takes the config and a checkpoint's `params` folder.
        action_set: A key of `ACTION_SETS`.
        privileged_help: What training uses besides observations and rewards.
    """

    make_trainer: Callable[..., Any]
    load_policy: Callable[[Any, Path], Policy]
    action_set: str
    privileged_help: str


def presets(name: str) -> Mapping[str, RunConfig]:
    """The agent's named configs, `default` among them. This does not import JAX."""
    found: Mapping[str, RunConfig] = _module(name, "config").PRESETS
    return found


def get(name: str) -> Agent:
    """The agent of this name."""
    agent: Agent = _module(name, "agent").AGENT
    return agent


def _module(name: str, part: str) -> Any:
    if name not in NAMES:
        raise UserError(f"Unknown agent {name!r}. The agents are: {', '.join(NAMES)}.")
    return importlib.import_module(f"uijax.agents.{name}.{part}")
