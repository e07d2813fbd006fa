"""The Gymnasium ids `uijax/<task>-v1`."""

import gymnasium

from uijax.environments import tasks


def register_gymnasium_ids() -> None:
    """Registers an id for every task of MiniWoB++."""
    for task in tasks.named_sets()["all"]:
        gymnasium.register(
            f"uijax/{task.name}-v1",
            entry_point="uijax.environments.gym.env:MiniWoBEnv",
            vector_entry_point="uijax.environments.gym.env:MiniWoBVectorEnv",
            kwargs={"subdomain": task.name},
        )
