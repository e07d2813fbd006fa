"""Any agent's weights and config, from a run, a checkpoint or a shipped name."""

from pathlib import Path
from typing import Any, NamedTuple

import jax

from uijax.agents import registry
from uijax.training import checkpoints, devices, shipped
from uijax.training.checkpoints import Info


class Trained(NamedTuple):
    """A checkpoint, read.

    Attributes:
        name: Of its run's or its own folder.
        info: Its own.
        run: The latest info of its run.
        config: Of its agent's own type.
        params: Its weights.
    """

    name: str
    info: Info
    run: Info
    config: Any
    params: Any


def load(name: str | Path) -> Trained:
    """Of a work directory, the best checkpoint."""
    checkpoint, run = checkpoints.choose(path := shipped.locate(name))
    info = checkpoints.read_info(checkpoint)
    config = registry.preset(info.agent).override(devices.portable(info.config))
    like = jax.eval_shape(lambda: registry.get(info.agent).initial_params(config))
    return Trained(path.name, info, run, config, checkpoints.restore(checkpoint / "params", like))
