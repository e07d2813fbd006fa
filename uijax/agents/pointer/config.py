"""The pointer agent's settings."""

import dataclasses
from typing import Any

from uijax.agents.common.config import DaggerConfig
from uijax.errors import UserError
from uijax.training.config import setting


@dataclasses.dataclass(frozen=True)
class Config(DaggerConfig):
    """The network, and cloning of the oracle on the states that the learner reaches."""

    width: int = setting(96, "The transformer's tokens have this width.", 2)
    layers: int = setting(3, "The transformer has this many layers.", 1)
    heads: int = setting(4, "Attention has this many heads. They must divide the width.", 1)
    feed_forward: int = setting(256, "The feed-forward layers have this width.", 1)
    table_width: int = setting(48, "A hashed feature's embedding has this width.", 1)
    word_dropout: float = setting(
        0.1, "This share of the words is hidden in training.", 0, 1, may_change=True
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.width % self.heads:
            raise UserError(f"{self.heads} heads do not divide the width {self.width}.")

    @property
    def action_set(self) -> str:
        return "mouse"

    @property
    def privileged_help(self) -> str:
        return "the scripted oracle's action on every training state"

    @property
    def env_settings(self) -> dict[str, Any]:
        return {"oracle": True, "complete_dom": True}


_DEFAULT = Config(
    learning_rate=3e-3, weight_decay=0.02, muon=True, warmup_updates=50, validation_episodes=20
)
PRESETS = {
    "default": _DEFAULT,
    "miniwob": _DEFAULT.override(
        {
            "tasks": "ccnet104",
            "total_steps": 190_000,
            "decay_start": 13_000,
            "decay_end": 26_500,
            "validate_every": 47_500,
            "validation_episodes": 4,
        }
    ),
}
PRESETS["quick"] = PRESETS["miniwob"].override(
    {
        "total_steps": 68_000,
        "decay_start": 3_500,
        "decay_end": 9_600,
        "validate_every": 68_000,
        "validation_episodes": 1,
    }
)
