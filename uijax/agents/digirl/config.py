"""DigiRL's settings and presets."""

import dataclasses
from pathlib import Path
from typing import Any

from uijax.errors import UserError
from uijax.training.config import NO_LIMIT, RunConfig, setting

# For each kind of networks, its set of actions and what it observes.
_INTERFACES = {
    **dict.fromkeys(("small", "pixels", "t5"), ("phone", ("pixels",))),
    "pointer": ("mouse", ("complete_dom",)),
    "generalist": ("web", ("complete_dom", "accessibility")),
}


@dataclasses.dataclass(frozen=True)
class Config(RunConfig):
    """The networks, the stages, the two filters, and where the episodes are played."""

    networks: str = setting(
        "small",
        "For a phone, small ones on its view tree or on its pixels alone, or the paper's T5 and "
        "RoBERTa. For web pages, the pointer agent or the generalist.",
        choices=tuple(_INTERFACES),
    )
    width: int = setting(64, "Of the small networks. A multiple of 4.", 4)
    layers: int = setting(2, "Of their transformers.", 1)
    word_dropout: float = setting(0.2, "The share of words that they learn without.", 0, 1)
    screen_reader: str = setting("phone-reader", "With pixels, a frozen phone_reader's checkpoint.")
    t5: str = setting("google/flan-t5-small", "The T5 or AutoUI of the actor: a name or a folder.")
    image_encoder: str = setting("facebook/dinov2-small", "A frozen DINOv2, SigLIP or BLIP-2.")
    text_encoder: str = setting("FacebookAI/roberta-base", "The critics' RoBERTa or BERT.")
    temperature: float = setting(1.0, "Of the actions that are drawn in training.", 0)
    temperature_spread: float = setting(
        4.0, "An episode's temperature is up to this many times that, while most of them fail.", 1
    )
    evaluation_temperature: float = setting(1.0, "The paper draws at 1 in evaluation too.", 0)

    method: str = setting(
        "digirl",
        "DigiRL, its baseline, or cloning of demonstrations, which makes a starting policy.",
        choices=("digirl", "filtered_bc", "cloning"),
    )
    demonstrations: str = setting("", "A dataset with pixels: to clone, or for the offline stage.")
    oracle_episodes: int = setting(1, "Of each task, that are cloned if there is no dataset.", 1)
    offline_episodes: int = setting(0, "That the starting policy plays for the offline stage.", 0)
    total_episodes: int = setting(3_072, "In both stages together.", 0, may_change=True)
    round_episodes: int = setting(16, "That are played between updates.", 1)
    offline_critic_updates: int = setting(100, "Of each critic, in the offline stage.", 0)
    offline_actor_updates: int = setting(200, "Of the actor, in the offline stage.", 0)
    critic_updates: int = setting(5, "Of each critic, in an online round.", 0)
    actor_updates: int = setting(10, "Of the actor, in an online round.", 0)

    instruction_filter: bool = setting(True, "Off, every success is kept, as in the offline stage.")
    top_share: float = setting(0.3, "Of all episodes, that the instruction filter keeps.", 1e-6, 1)
    only_successes: bool = setting(True, "Keeps failures out of that share.")
    step_filter: str = setting(
        "code",
        "The step advantage of the released code or of the paper, R - V(s) as in plain AWR, or 1.",
        choices=("code", "paper", "monte_carlo", "none"),
    )
    decay: float = setting(0.5, "Of the outcome's weight in a step's advantage.", 0, 1)
    awr_temperature: float = setting(
        0.0, "Above 0, steps are weighted by exp(advantage / this), and none is dropped.", 0
    )
    critic_loss: str = setting(
        "cross_entropy", "Of both critics.", choices=("cross_entropy", "squared_error")
    )

    learning_rate: float = setting(1e-3, "Of the actor's Adam. Cloning lets it fall to 0.", 0)
    critic_learning_rate: float = setting(2e-3, "Of each critic's Adam.", 0)
    max_gradient_norm: float = setting(1.0, "Each network's gradient is clipped to this.", 1e-6)
    batch_size: int = setting(64, "Steps in a batch. The instruction critic's is twice that.", 1)
    accumulate: int = setting(1, "Batches in an update.", 1)
    buffer_steps: int = setting(2_000, "The latest this many steps are drawn from.", 1)

    devices: str = setting(
        "", "Android serials or `all`, each perhaps with @HOST:PORT.", may_change=True
    )
    judge: str = setting("", "Gives the reward: gemini:MODEL or openai:MODEL@URL.", may_change=True)
    device_reset: str = setting(
        "home",
        "home, stop:PACKAGE+PACKAGE, clear:PACKAGE+PACKAGE or snapshot:NAME.",
        may_change=True,
    )
    device_quiet_ms: int = setting(
        500, "How long a device's screen must be still before it is read.", 0, may_change=True
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.width % 4:
            raise UserError(f"width must be a multiple of 4, not {self.width}.")

    @property
    def action_set(self) -> str:
        return _INTERFACES[self.networks][0]

    @property
    def observed(self) -> dict[str, Any]:
        """The `Settings` that give its networks what they read."""
        return dict.fromkeys(_INTERFACES[self.networks][1], True)

    @property
    def clones_oracle(self) -> bool:
        """Whether its tasks must have oracles, as it has no other demonstrations."""
        return self.method == "cloning" and not self.demonstrations

    @property
    def privileged_help(self) -> str:
        oracle = "the scripted oracle" if self.method == "cloning" else ""
        shown = Path(self.demonstrations).name or oracle
        uses = [
            f"the starting policy {Path(self.initial).name}" if self.initial else "",
            f"demonstrations from {shown}" if shown else "",
            "a reader that view trees taught" if self.networks == "pixels" else "",
        ]
        return ", and ".join(filter(None, uses)) or "none"

    @property
    def _pretrained(self) -> tuple[str, ...]:
        return ("t5", "image_encoder", "text_encoder") if self.networks == "t5" else ()

    @property
    def env_settings(self) -> dict[str, Any]:
        if self.action_set != "phone":
            return self.observed | {"final_observation": True}
        names = ("devices", "judge", "device_reset", "device_quiet_ms")
        return self.observed | {name: getattr(self, name) for name in names}


OLD_APPS = "phone_train:drift=-1:hazards=off"
_DEFAULT = Config(
    tasks="phone_train",
    initial="phone-start",
    num_envs=4,
    total_steps=NO_LIMIT,
    validate_every=10_000,
    validation_episodes=1,
    validation_tasks=100,
    offline_episodes=128,
)
_CLONING = {"method": "cloning", "tasks": OLD_APPS, "initial": ""}
_T5 = {"networks": "t5", "temperature_spread": 1.0, "initial": "", "keep_checkpoints": 1}
_START = _DEFAULT.override(
    _CLONING | {"total_steps": 40_000, "validate_every": 40_000, "learning_rate": 2e-3}
)
PRESETS = {
    "default": _DEFAULT,
    "start": _START,
    "pixels": _DEFAULT.override({"networks": "pixels", "initial": "phone-pixels-start"}),
    "pixels_start": _START.override({"networks": "pixels"}),
    "t5_start": _DEFAULT.override(
        _CLONING
        | _T5
        | {"total_steps": 1_200, "validation_tasks": 8, "batch_size": 4, "learning_rate": 1e-3}
    ),
    # One offline and one online round, to see the paper's networks work on a CPU. The actor learns
    # only from successes, so the tasks are some that so brief a clone can do.
    "t5_rounds": _DEFAULT.override(
        _T5
        | dict.fromkeys(("offline_critic_updates", "offline_actor_updates"), 2)
        | dict.fromkeys(("critic_updates", "actor_updates", "batch_size"), 2)
        | {"tasks": ",".join(f"phone.train.shop1.0{i}:drift=-1:steps=8" for i in range(1, 5))}
        | {"offline_episodes": 8, "total_episodes": 12, "validation_tasks": 1}
        | {"learning_rate": 1e-4, "critic_learning_rate": 1e-4}
    ),
    "miniwob": _DEFAULT.override(
        {
            "networks": "pointer",
            "tasks": "ccnet104",
            "initial": "pointer-miniwob",
            "evaluation_temperature": 0.0,
            "learning_rate": 5e-5,
            "batch_size": 32,
        }
    ),
    # The generalist was cloned on these sites, and draws well enough at a temperature of 1.
    "sites": _DEFAULT.override(
        {
            "networks": "generalist",
            "tasks": "sites_train",
            "initial": "generalist",
            "temperature_spread": 1.0,
            "evaluation_temperature": 0.0,
            "learning_rate": 5e-5,
            "batch_size": 16,
            "validation_episodes": 4,
        }
    ),
    # The released code's settings. Name AutoUI-Base's folder with --t5, and BLIP-2 as its encoder.
    "paper": _DEFAULT.override(
        _T5
        | {
            "t5": "google/flan-t5-base",
            "image_encoder": "google/siglip-base-patch16-224",
            "offline_episodes": 528,
            "total_episodes": 1_536,
            "offline_actor_updates": 600,
            "actor_updates": 20,
            "top_share": 0.1,
            "only_successes": False,
            "learning_rate": 1e-4,
            "critic_learning_rate": 1e-4,
            "max_gradient_norm": 0.01,
            "batch_size": 16,
            "accumulate": 8,
        }
    ),
}
