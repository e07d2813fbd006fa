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
    """The `params`, `config` and `agent` of a checkpoint.

    Args:
        checkpoint: A work directory (its best checkpoint), a checkpoint's folder or a shipped name.
        agent: The code of a checkpoint whose agent is not built in or a plug-in, as for `train`.
    """
    from uijax.agents import trained

    return trained.load(checkpoint, agent)


def load_policy(checkpoint: str | Path, agent: registry.AgentSpec | None = None) -> Policy:
    """The policy of a checkpoint. The arguments are those of `load_checkpoint`."""
    return policies.acting(policies.of_checkpoint(load_checkpoint(checkpoint, agent)))


def export(policy: str | Path, output: str | Path, agent: registry.AgentSpec | None = None) -> Path:
    """Copies a checkpoint to a new folder, with only its weights, in float16."""
    from uijax.training import checkpoints

    found = load_checkpoint(policy, agent)
    info = found.info
    # The rest of the run went into choosing this checkpoint, so it is part of the cost.
    earlier = {name: spent - getattr(info, name) for name, spent in found.run.cost().items()}
    paths = {
        name: Path(value).name
        for name, value in info.config.items()
        if name in _PATHS and isinstance(value, str)
    }
    stages = lineage.of(info)
    info = dataclasses.replace(info, config=info.config | paths, earlier=earlier, lineage=stages)
    checkpoints.export(folder := buckets.locate(output), info, found.params)
    return folder
