"""The Gymnasium ids `uijax/<task>-v1`."""

import gymnasium

from uijax.environments import tasks


def register_gymnasium_ids() -> None:
    """Registers an id for every built-in task."""
    for name in tasks.builtin_tasks():
        gymnasium.register(
            f"uijax/{name}-v1",
            entry_point="uijax.environments.gym_env:MiniWoBEnv",
            vector_entry_point="uijax.environments.gym_env:MiniWoBVectorEnv",
            kwargs={"subdomain": name},
        )
