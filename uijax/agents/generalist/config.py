"""The generalist's settings."""

import dataclasses
from typing import Any

from uijax.agents.common.config import DaggerConfig
from uijax.errors import UserError
from uijax.training.config import setting


@dataclasses.dataclass(frozen=True)
class Config(DaggerConfig):
    """The network's sizes, and the settings of its training by DAgger."""

    encoder: str = setting(
        "sentence-transformers/all-MiniLM-L6-v2",
        "The Hugging Face model, or its folder, whose word embeddings and layers are used frozen.",
        may_change=True,
    )
    width: int = setting(128, "The width of the transformer.", 2)
    layers: int = setting(2, "The number of layers in each of the transformer's two halves.", 1)
    heads: int = setting(4, "The number of attention heads, which must divide the width.", 1)
    feed_forward: int = setting(256, "The width of the feed-forward layers.", 1)
    searches: bool = setting(
        False,
        "It remembers where it has looked, answers questions, and changes data only when sure.",
    )
    sentences: bool = setting(
        False, "It runs the encoder's layers, on the instruction and on each name."
    )
    caution: float = setting(
        0.5,
        "If it searches, it takes an action only if that is at least so likely to do no harm.",
        0,
        1,
        may_change=True,
    )
    word_dropout: float = setting(
        0.1, "The share of word embeddings that are garbled in training.", 0, 1, may_change=True
    )

    demonstrations: str = setting(
        "",
        "Datasets from `uijax collect --coached`, with commas between. The run then clones their "
        "episodes of its tasks, and opens no browser.",
    )

    # `DaggerConfig` explains these five.
    batch_tokens: int = 1800
    steps_per_update: float = 4.5
    replay_capacity: int = 150_000
    trials: float = 0.3
    patience: int = 3
    mistakes: float = 0.1

    replay_start: int = setting(
        1_000, "Replay holds this many steps before the first update.", 1, may_change=True
    )
    site_weight: float = setting(
        10.0,
        "A task of generated sites is played this many times as much as any other.",
        1e-3,
        1e3,
        may_change=True,
    )
    app_weight: float = setting(
        100.0,
        "The same, of a task of generated applications. A real kit gets a quarter of this.",
        1e-3,
        1e4,
        may_change=True,
    )
    lessons: str = setting(
        "",
        "The changes that the guard allows for each wording, as lines such as "
        "`delete: {name} has left.` `uijax teach` sets this.",
        may_change=True,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.width % self.heads:
            raise UserError(f"{self.heads} heads do not divide the width {self.width}.")

    @property
    def allowed(self) -> tuple[tuple[str, str], ...]:
        """The `lessons` as pairs of a wording and a kind of change."""
        lines = (line.partition(": ") for line in self.lessons.splitlines())
        return tuple((wording, kind) for kind, _, wording in lines)

    @property
    def action_set(self) -> str:
        return "web"

    @property
    def privileged_help(self) -> str:
        return "the scripted oracle's actions and clause on every training state"

    @property
    def _pretrained(self) -> tuple[str, ...]:
        return ("encoder",)

    @property
    def _additions(self) -> tuple[str, ...]:
        return ("searches", "sentences", "width", "layers", "heads", "feed_forward")

    @property
    def _acts(self) -> bool:
        return not self.demonstrations

    @property
    def env_settings(self) -> dict[str, Any]:
        return {"oracle": True, "complete_dom": True, "accessibility": True}


PRESETS = {
    "default": Config(
        tasks="sites_train,ccnet104",
        num_envs=4,
        learning_rate=3e-3,
        weight_decay=0.02,
        muon=True,
        warmup_updates=50,
        validate_every=20_000,
        validation_episodes=2,
    )
}
PRESETS["search"] = PRESETS["default"].override(
    {
        "tasks": "apps_train,sites_train,ccnet104",
        "searches": True,
        "sentences": True,
        "learning_rate": 2e-3,
        "warmup_updates": 200,
        "steps_per_update": 3.5,
        "replay_start": 1_500,
        "trials": 0.4,
        "patience": 6,
        "replay_capacity": 100_000,
    }
)
