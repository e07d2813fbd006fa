"""DigiRL's settings and presets."""

import dataclasses
from pathlib import Path
from typing import Any, NamedTuple

from uijax.errors import UserError
from uijax.training.config import NO_LIMIT, RunConfig, setting


class _Interface(NamedTuple):
    """How one kind of networks meets its environment."""

    action_set: str
    observed: tuple[str, ...]  # The environment's settings that must be on.


_INTERFACES = {
    "small": _Interface("phone", ("pixels",)),
    "pixels": _Interface("phone", ("pixels",)),
    "t5": _Interface("phone", ("pixels",)),
    "pointer": _Interface("mouse", ("complete_dom",)),
    "generalist": _Interface("web", ("complete_dom", "accessibility")),
}


@dataclasses.dataclass(frozen=True)
class Config(RunConfig):
    """The networks, the stages, the two filters, and where the episodes are played."""

    # The networks, and how actions are drawn from them.
    networks: str = setting(
        "small",
        "Chooses the actor and the critics. On a phone, small reads the view tree, pixels reads "
        "only the screenshot, and t5 is the paper's T5 and RoBERTa. On web pages, the actor is "
        "the pointer agent or the generalist.",
        choices=tuple(_INTERFACES),
    )
    width: int = setting(64, "The small networks have this width, which is a multiple of 4.", 4)
    layers: int = setting(2, "The small networks' transformers have this many layers.", 1)
    word_dropout: float = setting(
        0.2, "This share of the words is hidden from the small actor as it learns.", 0, 1
    )
    screen_reader: str = setting(
        "phone-reader", "Names the phone_reader checkpoint that --networks=pixels sees through."
    )
    t5: str = setting(
        "google/flan-t5-small", "Names the actor's T5 or AutoUI, as a model or a folder."
    )
    image_encoder: str = setting(
        "facebook/dinov2-small", "Names the frozen DINOv2, SigLIP or BLIP-2 of --networks=t5."
    )
    text_encoder: str = setting(
        "FacebookAI/roberta-base", "Names the critics' RoBERTa or BERT, for --networks=t5."
    )
    temperature: float = setting(1.0, "In training, actions are drawn at this temperature.", 0)
    temperature_spread: float = setting(
        4.0, "While most episodes fail, each multiplies its temperature by up to this.", 1
    )
    evaluation_temperature: float = setting(
        1.0, "In evaluation, actions are drawn at this temperature. The paper uses 1.", 0
    )

    # The stages.
    method: str = setting(
        "digirl",
        "Trains by DigiRL, by its baseline Filtered BC, or by cloning demonstrations, which makes "
        "a starting policy.",
        choices=("digirl", "filtered_bc", "cloning"),
    )
    demonstrations: str = setting(
        "", "Names a dataset to clone, or to learn from offline. A phone's must have screenshots."
    )
    oracle_episodes: int = setting(
        1, "Without a dataset, this many of the oracle's episodes of each task are cloned.", 1
    )
    offline_episodes: int = setting(
        0, "The starting policy plays this many episodes for the offline stage.", 0
    )
    total_episodes: int = setting(
        3_072, "The two stages play this many episodes in all.", 0, may_change=True
    )
    round_episodes: int = setting(16, "A round plays this many episodes before it learns.", 1)
    offline_critic_updates: int = setting(
        100, "Each critic makes this many updates in the offline stage.", 0
    )
    offline_actor_updates: int = setting(
        200, "The actor makes this many updates in the offline stage.", 0
    )
    critic_updates: int = setting(5, "Each critic makes this many updates in an online round.", 0)
    actor_updates: int = setting(10, "The actor makes this many updates in an online round.", 0)

    # The two filters.
    instruction_filter: bool = setting(
        True,
        "Keeps the episodes that most exceed their instruction's value. Otherwise every success "
        "is kept, as in the offline stage.",
    )
    top_share: float = setting(
        0.3, "The instruction filter keeps this share of all episodes.", 1e-6, 1
    )
    only_successes: bool = setting(True, "Makes the instruction filter drop every failure too.")
    step_filter: str = setting(
        "code",
        "Chooses a step's advantage: that of the released code, that of the paper, or R - V(s) as "
        "in plain AWR. none keeps every step.",
        choices=("code", "paper", "monte_carlo", "none"),
    )
    decay: float = setting(
        0.5, "In a step's advantage, the outcome is multiplied by this for each later step.", 0, 1
    )
    awr_temperature: float = setting(
        0.0, "Above 0, steps are weighted by exp(advantage / this), and none is dropped.", 0
    )
    critic_loss: str = setting(
        "cross_entropy",
        "Chooses the loss of both critics.",
        choices=("cross_entropy", "squared_error"),
    )

    # The updates.
    learning_rate: float = setting(
        1e-3, "This is the actor's learning rate. In cloning it decays to 0.", 0
    )
    critic_learning_rate: float = setting(2e-3, "This is each critic's learning rate.", 0)
    max_gradient_norm: float = setting(
        1.0, "Each network's gradient is clipped to this norm.", 1e-6
    )
    batch_size: int = setting(
        64, "A batch has this many steps. The instruction critic's has twice as many episodes.", 1
    )
    accumulate: int = setting(1, "An update averages the gradients of this many batches.", 1)
    buffer_steps: int = setting(
        2_000, "The actor and the step critic each learn from their latest this many steps.", 1
    )

    # Real devices.
    devices: str = setting(
        "",
        "Names Android devices by their serials, or `all`. Each may end in @HOST:PORT.",
        may_change=True,
    )
    judge: str = setting(
        "",
        "Names the model that gives the reward, as gemini:MODEL or openai:MODEL@URL.",
        may_change=True,
    )
    device_reset: str = setting(
        "home",
        "Says how a device is reset before an episode: home, stop:PACKAGE+PACKAGE, "
        "clear:PACKAGE+PACKAGE or snapshot:NAME.",
        may_change=True,
    )
    device_quiet_ms: int = setting(
        500,
        "A device's screen is read once it has been still for this many milliseconds.",
        0,
        may_change=True,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.width % 4:
            raise UserError(f"width must be a multiple of 4, not {self.width}.")

    @property
    def has_instruction_critic(self) -> bool:
        """Whether V_instr is trained, and chooses the episodes of online rounds."""
        return self.method == "digirl" and self.instruction_filter

    @property
    def has_step_critic(self) -> bool:
        """Whether V_step is trained, and weights the steps."""
        return self.method == "digirl" and self.step_filter != "none"

    @property
    def action_set(self) -> str:
        return _INTERFACES[self.networks].action_set

    @property
    def observed(self) -> dict[str, Any]:
        """The `Settings` that give its networks what they read."""
        return dict.fromkeys(_INTERFACES[self.networks].observed, True)

    @property
    def clones_oracle(self) -> bool:
        """Whether its tasks must have oracles, as it has no other demonstrations."""
        return self.method == "cloning" and not self.demonstrations

    @property
    def privileged_help(self) -> str:
        uses = []
        if self.initial:
            uses.append(f"the starting policy {Path(self.initial).name}")
        if self.demonstrations:
            uses.append(f"demonstrations from {Path(self.demonstrations).name}")
        elif self.method == "cloning":
            uses.append("demonstrations from the scripted oracle")
        if self.networks == "pixels":
            uses.append("a reader that view trees taught")
        return ", and ".join(uses) or "none"

    @property
    def _pretrained(self) -> tuple[str, ...]:
        return ("t5", "image_encoder", "text_encoder") if self.networks == "t5" else ()

    @property
    def env_settings(self) -> dict[str, Any]:
        if self.action_set != "phone":
            return self.observed | {"final_observation": True}
        names = ("devices", "judge", "device_reset", "device_quiet_ms")
        return self.observed | {name: getattr(self, name) for name in names}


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
# A starting policy is cloned on the apps' older design, so that it has something left to learn.
_CLONING: dict[str, Any] = {
    "method": "cloning",
    "tasks": "phone_train:drift=-1:hazards=off",
    "initial": "",
}
_START = dataclasses.replace(
    _DEFAULT, **_CLONING, total_steps=40_000, validate_every=40_000, learning_rate=2e-3
)
_T5 = dataclasses.replace(
    _DEFAULT, networks="t5", temperature_spread=1.0, initial="", keep_checkpoints=1
)
PRESETS = {
    "default": _DEFAULT,
    "start": _START,
    "pixels": dataclasses.replace(_DEFAULT, networks="pixels", initial="phone-pixels-start"),
    "pixels_start": dataclasses.replace(_START, networks="pixels"),
    "t5_start": dataclasses.replace(
        _T5, **_CLONING, total_steps=1_200, validation_tasks=8, batch_size=4, learning_rate=1e-3
    ),
    # One offline and one online round, to see the paper's networks work on a CPU. The actor learns
    # only from successes, so the tasks are some that so brief a clone can do.
    "t5_rounds": dataclasses.replace(
        _T5,
        tasks=",".join(f"phone.train.shop1.0{i}:drift=-1:steps=8" for i in range(1, 5)),
        offline_episodes=8,
        total_episodes=12,
        validation_tasks=1,
        offline_critic_updates=2,
        offline_actor_updates=2,
        critic_updates=2,
        actor_updates=2,
        batch_size=2,
        learning_rate=1e-4,
        critic_learning_rate=1e-4,
    ),
    "miniwob": dataclasses.replace(
        _DEFAULT,
        networks="pointer",
        tasks="ccnet104",
        initial="pointer-miniwob",
        evaluation_temperature=0.0,
        learning_rate=5e-5,
        batch_size=32,
    ),
    # The generalist was cloned on these sites, and draws well enough at a temperature of 1.
    "sites": dataclasses.replace(
        _DEFAULT,
        networks="generalist",
        tasks="sites_train",
        initial="generalist",
        temperature_spread=1.0,
        evaluation_temperature=0.0,
        learning_rate=5e-5,
        batch_size=16,
        validation_episodes=4,
    ),
    # The released code's settings. Name AutoUI-Base's folder with --t5, and BLIP-2 as its encoder.
    "paper": dataclasses.replace(
        _T5,
        t5="google/flan-t5-base",
        image_encoder="google/siglip-base-patch16-224",
        offline_episodes=528,
        total_episodes=1_536,
        offline_actor_updates=600,
        actor_updates=20,
        top_share=0.1,
        only_successes=False,
        learning_rate=1e-4,
        critic_learning_rate=1e-4,
        max_gradient_norm=0.01,
        batch_size=16,
        accumulate=8,
    ),
}
