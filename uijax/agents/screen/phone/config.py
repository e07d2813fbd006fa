"""The settings of the reader of a phone's screenshots."""

import dataclasses
from typing import Any

from uijax.agents.common.config import ReaderConfig
from uijax.training.config import setting


@dataclasses.dataclass(frozen=True)
class Config(ReaderConfig):
    """The reader, and the screens that it learns from."""

    designs: int = setting(
        500, "The reader learns on this many designs of the apps: drift=-1, drift=-2 and so on.", 1
    )
    mistakes: float = setting(0.2, "This share of the oracle's actions is random.", 0, 1)
    recogniser: str = setting(
        "pixels-miniwob",
        "A new run starts from the recogniser of this pixel agent, unless this is empty.",
    )
    weight_decay: float = setting(0.02, "The hidden kernels have this decoupled weight decay.", 0)

    @property
    def action_set(self) -> str:
        return "phone"

    @property
    def privileged_help(self) -> str:
        return "the view tree as labels of screenshots, and the scripted oracle to reach them"

    @property
    def env_settings(self) -> dict[str, Any]:
        return {"pixels": True, "oracle": True}


PRESETS = {
    "default": Config(
        tasks="phone_train",
        num_envs=4,
        total_steps=9_000,
        validate_every=4_500,
        validation_episodes=1,
        validation_tasks=100,
        reading_steps_per_update=3.0,
    )
}
