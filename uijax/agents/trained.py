"""Any agent's weights and config, from a run, a checkpoint or a shipped name."""

from pathlib import Path
from typing import Any

import jax

from uijax.agents import registry
from uijax.training import checkpoints, compile_cache, devices, shipped, upgrades
from uijax.training.agent import Checkpoint


def load(name: str | Path, agent: registry.AgentSpec | None = None) -> Checkpoint[Any, Any]:
    """Of a work directory, the best checkpoint."""
    folder, run = checkpoints.choose(path := shipped.locate(name))
    info = checkpoints.read_info(folder)
    method = registry.stored(info.agent, name, agent)
    settings = upgrades.settings(info.config, method.preset())
    config = method.preset().override(devices.portable(settings))
    compile_cache.enable()

    def like() -> Any:
        return jax.eval_shape(lambda: method.initial_params(config))

    if method.name in registry.NAMES:
        params = checkpoints.restore_kept(folder / "params", like, (method.name, settings))
    else:  # Its code may have changed.
        params = checkpoints.restore(folder / "params", like())
    return Checkpoint(path.name, method, config, params, info, run)
