"""Loads and exports checkpoints."""

from __future__ import annotations

import dataclasses
from pathlib import Path
from typing import Any

from uijax.agents import lineage, registry
from uijax.api import policies
from uijax.environments.policies import Policy
from uijax.storage import buckets
from uijax.training.agent import Checkpoint

_PATHS = ("initial", "demonstrations", "inet", "knowledge", "glove")  # Settings that name a path.


def load_checkpoint(
    checkpoint: str | Path, agent: registry.AgentSpec | None = None
) -> Checkpoint[Any, Any]:
    """Loads a checkpoint, to look at its weights and its settings.

    Args:
        checkpoint: A run's work directory (which stands for its best checkpoint), a checkpoint's
            folder, or the name of a shipped checkpoint.
        agent: The code of a checkpoint whose agent is neither built in nor a plug-in: an `Agent`,
            or the name of a module that has one as `AGENT`.

    Returns:
        An object with the weights as `params`, the run's settings as `config`, and the `agent`.
    """
    from uijax.agents import trained

    return trained.load(checkpoint, agent)


def load_policy(checkpoint: str | Path, agent: registry.AgentSpec | None = None) -> Policy:
    """Loads a checkpoint as a policy, to play episodes from your own code.

    Args:
        checkpoint: A run's work directory (which stands for its best checkpoint), a checkpoint's
            folder, or the name of a shipped checkpoint.
        agent: The code of a checkpoint whose agent is neither built in nor a plug-in: an `Agent`,
            or the name of a module that has one as `AGENT`.

    Returns:
        A function that takes a list of running episodes, and returns the next action of each.
    """
    return policies.of_checkpoint(load_checkpoint(checkpoint, agent)).actor


def export(policy: str | Path, output: str | Path, agent: registry.AgentSpec | None = None) -> Path:
    """Makes a small copy of a checkpoint for sharing, with only its weights, in float16.

    The copy can act, and can be the `initial` weights of a new run. It cannot resume training.

    Args:
        policy: A run's work directory (which stands for its best checkpoint), a checkpoint's
            folder, or the name of a shipped checkpoint.
        output: A new folder for the copy.
        agent: The code of a checkpoint whose agent is neither built in nor a plug-in: an `Agent`,
            or the name of a module that has one as `AGENT`.

    Returns:
        The folder that was written.
    """
    from uijax.training import checkpoints

    found = load_checkpoint(policy, agent)
    info = found.info
    # The rest of the run went into choosing this checkpoint, so it is part of the cost.
    earlier = {name: spent - getattr(info, name) for name, spent in found.run.cost().items()}
    # A copy that is shared must not name the folders of this machine.
    paths = {
        name: Path(value).name
        for name, value in info.config.items()
        if name in _PATHS and isinstance(value, str)
    }
    stages = lineage.of(info)
    info = dataclasses.replace(info, config=info.config | paths, earlier=earlier, lineage=stages)
    folder = buckets.locate(output)
    checkpoints.export(folder, info, found.params)
    return folder
