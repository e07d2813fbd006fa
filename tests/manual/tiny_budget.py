"""Cuts every run down to seconds. `python -m tests.manual.tiny_budget` is `uijax` with that."""

import functools
import inspect
import os

import uijax
from uijax.launch import main
from uijax.training.config import NO_LIMIT, BaseConfig

# Enough for each agent to make an update.
MOST_OF_SETTINGS = {
    "total_steps": 48,
    "num_envs": 2,
    "validation_episodes": 1,
    "oracle_episodes": 4,
    "min_replay": 16,
    "replay_start": 8,
    "steps_per_update": 4.0,
    "reading_steps": 16,
    "goal_pages": 4,
    "designs": 2,
    "offline_episodes": 4,
    "total_episodes": 4,
    "round_episodes": 4,
    "offline_critic_updates": 1,
    "offline_actor_updates": 1,
    "critic_updates": 1,
    "actor_updates": 1,
}
MOST_OF_ARGUMENTS = {
    "evaluate": {"episodes": 1, "num_envs": 2},
    "compare": {"episodes": 1, "num_envs": 2},
    "run_grid": {"episodes": 1},
    "teach": {"episodes": 1, "max_minutes": 0.2},
}


def install():
    # XLA would spend longer on optimising a program than these runs spend in it.
    os.environ["JAX_DISABLE_MOST_OPTIMIZATIONS"] = "1"
    check = BaseConfig.__post_init__

    def cut_and_check(config):
        for name, most in MOST_OF_SETTINGS.items():
            if most < getattr(config, name, 0) < NO_LIMIT:
                object.__setattr__(config, name, most)
        object.__setattr__(config, "validation_tasks", 2)
        check(config)

    BaseConfig.__post_init__ = cut_and_check
    for name, limits in MOST_OF_ARGUMENTS.items():
        setattr(uijax, name, limited(getattr(uijax, name), limits))


def limited(function, limits):
    @functools.wraps(function)
    def call(*arguments, **keywords):
        given = inspect.signature(function).bind(*arguments, **keywords)
        for name in limits.keys() & given.signature.parameters.keys():
            given.arguments[name] = min(given.arguments.get(name) or limits[name], limits[name])
        return function(*given.args, **given.kwargs)

    return call


if __name__ == "__main__":
    install()
    main.main()
