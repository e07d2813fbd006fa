"""How many actors a run has, and where they are. This does not import JAX."""

from __future__ import annotations

import contextlib
import dataclasses
import math
from collections.abc import Sequence

from uijax.environments.factory import EnvSource
from uijax.environments.tasks import AnyTask, WebTask
from uijax.errors import UserError
from uijax.training.config import RunConfig

# A process takes several seconds to start, which a run shorter than this does not win back.
_MIN_STEPS, _MIN_MINUTES = 10_000, 1
_MAX_WEIGHTS = 10_000_000  # A larger network acts on the learner's devices.
_ENVS_PER_LOCAL_ACTOR, _ENVS_PER_RAY_ACTOR = 32, 8


@dataclasses.dataclass(frozen=True)
class Placement:
    """The actors of one call of `train`.

    Attributes:
        actors: The processes that act for this host. With 0 the learner's own process acts.
        exits: What ends those processes when the call ends.
    """

    actors: int = 0
    exits: contextlib.ExitStack = dataclasses.field(default_factory=contextlib.ExitStack)


def check(
    actors: int | None, ray: str, config: RunConfig, tasks: Sequence[AnyTask], envs: EnvSource
) -> None:
    """Refuses what the user has asked for, if the run cannot have it."""
    if ray and envs.own and (envs.is_open or not actors):
        raise UserError("Your own environment runs on a cluster only as a function, with --actors.")
    if not 0 <= (actors or 0) <= config.num_envs:
        raise UserError(f"actors must be from 0 to num_envs, {config.num_envs}, not {actors}.")
    if actors and (cause := _tie_to_learner(config, tasks, envs)):
        raise UserError(f"Only the learner's process can act, as {cause}. Leave out --actors.")


def usual_actors(config: RunConfig, tasks: Sequence[AnyTask], envs: EnvSource, weights: int) -> int:
    """The number of actors that a run has unless the user gives one."""
    if envs.own or weights > _MAX_WEIGHTS or _tie_to_learner(config, tasks, envs):
        return 0
    if envs.cluster:
        return math.ceil(config.num_envs / _ENVS_PER_RAY_ACTOR)
    if config.total_steps < _MIN_STEPS or 0 < config.max_minutes < _MIN_MINUTES:
        return 0
    return math.ceil(config.num_envs / _ENVS_PER_LOCAL_ACTOR)


def _tie_to_learner(config: RunConfig, tasks: Sequence[AnyTask], envs: EnvSource) -> str:
    """What keeps the acting in the learner's process, as a clause, if anything does."""
    if envs.is_open:
        return "the environment is already open there"
    if config.env_settings.get("judge"):
        return "the devices and their judge cannot be shared"
    if web := [task.name for task in tasks if isinstance(task, WebTask)]:
        return f"the callbacks of {web[0]} run there"
    return ""
