"""Meta-QWeb's settings: QWeb's, and where its problems come from."""

import dataclasses
from typing import Any

from uijax.agents.qweb import config as qweb
from uijax.errors import UserError
from uijax.training.config import setting


@dataclasses.dataclass(frozen=True)
class Config(qweb.Config):
    """QWeb's settings. Its shaping leads to the random policy's goal pages."""

    inet: str = setting("", "Names a trained INET, as a work directory or a checkpoint.")
    knowledge: str = setting(
        "flight",
        "Names the lists of what may be typed: a folder of .txt files with one entry a line, or "
        "`flight` for the built-in lists.",
    )
    goal_pages: int = setting(200, "The random policy makes this many goal pages of each task.", 1)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.warm_start or self.sub_goals:
            raise UserError("Meta-QWeb has no oracle, which warm_start and sub_goals need.")

    @property
    def privileged_help(self) -> str:
        return "a trained INET, and lists of what may be typed"

    @property
    def env_settings(self) -> dict[str, Any]:
        return {}


PRESETS = {"default": Config(**dataclasses.asdict(qweb.PRESETS["flight"]))}
