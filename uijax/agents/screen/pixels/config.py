"""The pixel agent's settings."""

import dataclasses
from typing import Any

from uijax.agents.common.config import ReaderConfig
from uijax.agents.pointer import config as pointer
from uijax.training.config import setting


@dataclasses.dataclass(frozen=True)
class Config(pointer.Config, ReaderConfig):
    """The reader of screenshots, and the pointer agent's settings for the policy."""

    reading_steps: int = setting(
        5_000, "This many first steps train the screen reader. 0 keeps the reader of `initial`.", 0
    )

    @property
    def privileged_help(self) -> str:
        return "the DOM as labels of screenshots, and the oracle's action on every training state"

    @property
    def env_settings(self) -> dict[str, Any]:
        return super().env_settings | {"pixels": True, "accessibility": True}


_POINTER_SETTINGS = dataclasses.asdict(pointer.PRESETS["default"])
_DEFAULT = Config(**_POINTER_SETTINGS).override({"total_steps": 15_000})
PRESETS = {
    "default": _DEFAULT,
    "miniwob": _DEFAULT.override(
        {
            "tasks": "ccnet104",
            "reading_steps": 48_000,
            "total_steps": 144_000,
            "decay_start": 6_000,
            "decay_end": 13_300,
            "validate_every": 24_000,
            "validation_episodes": 1,
        }
    ),
}
