"""CC-Net's settings and presets."""

import dataclasses
from pathlib import Path
from typing import Any

from uijax.agents.common.config import OptimizerConfig
from uijax.errors import UserError
from uijax.features import ccnet as ccnet_features
from uijax.training.config import setting


@dataclasses.dataclass(frozen=True)
class Config(OptimizerConfig):
    """The inputs, the network, the demonstrations and V-MPO. The defaults suit a CPU."""

    pixels: bool = setting(False, "Whether the agent sees the screen.")
    dom: bool = setting(True, "Whether it sees the elements.")
    task_fields: bool = setting(True, "Whether it can type a field of the instruction.")
    actions: str = setting(
        "mouse",
        "Mouse actions, element actions, or both.",
        choices=tuple(ccnet_features.ACTION_TYPES),
    )
    max_elements: int = setting(16, "Elements past this many are not seen.", 1)
    leaves_only: bool = setting(True, "Leaves out the elements that hold others.")
    max_fields: int = setting(4, "Fields past this many cannot be typed.", 1)
    words: int = setting(8, "Of an element or a field.", 1)
    instruction_words: int = setting(24, "Of the instruction.", 1)
    vocabulary: str = setting(
        ccnet_features.VOCABULARY, "The words with rows of their own, spaced."
    )
    hashed_words: int = setting(1000, "Rows that all other words are hashed to.", 1, 30_000)

    channels: str = setting("8,16,32,64", "Of the ResNet's blocks, with commas between.")
    word_width: int = setting(32, "Of a word's and the previous action's embedding.", 1)
    width: int = setting(64, "Of the transformers and the LSTM.", 4)
    language_heads: int = setting(4, "Of the language transformer.", 1)
    layers: int = setting(2, "Of the multimodal transformer.", 1)
    heads: int = setting(4, "Of the multimodal transformer.", 1)
    feed_forward: int = setting(128, "Width of the feed-forward layers.", 1)
    lstm_layers: int = setting(2, "Residual LSTM layers. 0 is no memory.", 0)
    fused_attention: bool = setting(
        False, "Uses cuDNN's attention, in bfloat16 on an Ampere GPU or later.", may_change=True
    )
    remat: bool = setting(
        False, "Recomputes each block in the backward pass, to save memory.", may_change=True
    )

    training: str = setting(
        "both",
        "Cloning and V-MPO together, either alone, or one after the other.",
        choices=("both", "cloning", "rl", "cloning_then_rl"),
    )
    cloning_steps: int = setting(50_000, "In cloning_then_rl, the steps before V-MPO begins.", 1)
    prior_weight: float = setting(0.0, "In cloning_then_rl, of KL(cloned policy || policy).", 0)
    demonstrations: str = setting("", "A dataset. By default the oracle makes one in the workdir.")
    oracle_episodes: int = setting(200, "Of each task, in the dataset that the oracle makes.", 1)
    data_fraction: float = setting(
        1.0, "The share of the demonstrations used. Its root scales cloning_weight.", 1e-9, 1
    )
    likelihood_batches: int = setting(
        0,
        "Of training and of held-out demonstrations, for their log-probability at each validation.",
        0,
        may_change=True,
    )
    max_cut: int = setting(10, "No-ops cut in a row from a given dataset.", 0)
    cloning_weight: float = setting(1.0, "Of the cloning loss.", 0)
    rl_weight: float = setting(1.0, "Of V-MPO's loss.", 0)
    batch_size: int = setting(8, "Unrolls of each kind in an update.", 1)
    unroll_length: int = setting(8, "Steps in an unroll.", 1)
    episode_steps: int = setting(
        8, "A training episode fails after this many steps. 0 is the task's own limit.", 0
    )
    discount: float = setting(0.9, "Of later rewards.", 0, 1)
    epsilon_eta: float = setting(0.8, "V-MPO's bound for the temperature.", 0)
    epsilon_alpha: float = setting(0.1, "V-MPO's bound on the KL from the target policy.", 0)
    initial_eta: float = setting(0.3, "The temperature at the start.", 1e-8)
    initial_alpha: float = setting(0.5, "The KL multiplier at the start.", 1e-8)
    dual_rate: float = setting(1e-2, "Adam's rate for the temperature and the KL multiplier.", 0)
    target_period: int = setting(5, "Updates between copies to the actors' weights.", 1)

    # Departures from the paper.
    tied_words: bool = setting(False, "Elements' words attend to the instruction's, by one table.")
    cursor_attention: bool = setting(False, "Elements and cells propose the cursor's bins.")
    aim_weight: float = setting(0.0, "Of a loss for naming the element under the cursor.", 0)
    oracle_mistakes: float = setting(
        0.0, "The share of random actions in the oracle's dataset, which it recovers from.", 0, 1
    )
    oracle_steps: int = setting(
        0, "A task of long episodes gets fewer, with about this many steps. 0 is no limit.", 0
    )
    complete_dom: bool = setting(False, "Also lists the visible elements that miniwob omits.")
    element_colors: bool = setting(False, "Adds each element's two colours to its box.")
    layout_bias: bool = setting(False, "Biases attention by how two elements lie.")
    key_attention: bool = setting(False, "Texts propose the keys of their letters.")
    hard_episodes: float = setting(
        0.0, "An episode that is cloned badly is drawn up to 1 + this times as often.", 0
    )
    temperature: float = setting(
        1.0, "Divides the logits in validation and evaluation.", 1e-3, may_change=True
    )

    # These save work.
    frame_shrink: int = setting(1, "Divides a frame's sides.", 1, 8)
    oracle_frames: float = setting(
        1.0, "With pixels, the share of the oracle's episodes that have frames.", 0, 1
    )
    page_sizes: str = setting(
        "", "Numbers of elements, with commas between. A batch is padded to the least that fits."
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.width % self.heads or self.width % self.language_heads:
            raise UserError(f"heads and language_heads must divide the width {self.width}.")
        for name, numbers in (("channels", self.channels), ("page_sizes", self.page_sizes or "1")):
            if not all(part.strip().isdecimal() and int(part) for part in numbers.split(",")):
                raise UserError(f"{name} must look like 8,16,32,64, not {numbers!r}.")
        if (self.layout_bias or self.element_colors) and not self.dom:
            raise UserError("layout_bias and element_colors need the DOM.")
        if self.page_sizes and self.actions != "mouse":
            raise UserError("page_sizes cannot be used with element actions.")
        if self.actions != "mouse" and not self.dom:
            raise UserError("Element actions need the DOM.")
        if (self.cursor_attention or self.aim_weight) and not (self.dom or self.pixels):
            raise UserError("cursor_attention and aim_weight need the DOM or pixels.")
        if self.prior_weight and self.training != "cloning_then_rl":
            raise UserError("prior_weight needs a cloned policy: set training to cloning_then_rl.")

    @property
    def sizes(self) -> list[int]:
        """The numbers of elements to which batches are padded, from the least."""
        given = {int(part) for part in self.page_sizes.split(",") if part}
        return sorted({min(size, self.max_elements) for size in given} | {self.max_elements})

    @property
    def action_set(self) -> str:
        return {"mouse": "ccnet", "element": "element", "both": "both"}[self.actions]

    @property
    def clones_oracle(self) -> bool:
        """Whether its tasks must have oracles, as it has no other demonstrations."""
        return self.training != "rl" and not self.demonstrations

    @property
    def privileged_help(self) -> str:
        if self.training == "rl":
            return "none"
        if self.demonstrations:
            return f"the demonstrations in {Path(self.demonstrations).name}"
        return f"{self.oracle_episodes * self.data_fraction:g} scripted demonstrations of each task"

    @property
    def env_settings(self) -> dict[str, Any]:
        return {"pixels": self.pixels} | ({"complete_dom": True} if self.complete_dom else {})


PRESETS = {
    "default": Config(validate_every=20_000, validation_episodes=30),
    # The published sizes and Table 1. The limits on elements and words are ours.
    "paper": Config(
        tasks="ccnet104",
        total_steps=5_500_000_000,
        num_envs=256,
        validate_every=10_000_000,
        validation_episodes=20,
        learning_rate=1e-4,
        max_gradient_norm=0.0,
        pixels=True,
        max_elements=99,  # With the frame, the instruction and the extra two, 256 tokens.
        leaves_only=False,
        max_fields=20,
        words=16,
        instruction_words=48,
        channels="32,128,256,512",
        word_width=64,
        width=512,
        layers=8,
        heads=8,
        feed_forward=2048,
        remat=True,
        oracle_episodes=20_000,
        batch_size=256,
        unroll_length=64,
        episode_steps=300,
        epsilon_eta=0.2,
        initial_eta=1.0,
        initial_alpha=5.0,
        dual_rate=1e-4,
        target_period=50,
    ),
}
# For the paper's experiments, at some minutes a run.
PRESETS["small"] = Config(
    tasks="ccnet16",
    total_steps=96_000,
    validate_every=96_000,
    validation_episodes=3,
    learning_rate=2e-3,
    warmup_updates=20,
    weight_decay=0.03,
    muon=True,
    episode_steps=24,
    tied_words=True,
    cursor_attention=True,
    key_attention=True,
    frame_shrink=2,
)
PRESETS["miniwob"] = Config(
    tasks="ccnet104",
    training="cloning",
    total_steps=3_072_000,
    validate_every=1_536_000,
    validation_episodes=4,
    learning_rate=3e-3,
    warmup_updates=100,
    decay_start=10_000,
    decay_end=24_000,
    weight_decay=0.03,
    muon=True,
    pixels=True,
    max_elements=64,
    max_fields=4,
    words=12,
    instruction_words=36,
    hashed_words=4000,
    channels="8,16,32,48",
    width=96,
    layers=3,
    feed_forward=192,
    lstm_layers=1,
    oracle_episodes=1714,
    batch_size=32,
    unroll_length=4,
    episode_steps=40,
    tied_words=True,
    cursor_attention=True,
    oracle_mistakes=0.1,
    oracle_steps=5714,
    complete_dom=True,
    element_colors=True,
    layout_bias=True,
    key_attention=True,
    hard_episodes=8.0,
    frame_shrink=3,
    oracle_frames=0.125,
    page_sizes="4,8,14,20,32",
)
# The second stage of the shipped policy. The first is `miniwob`.
PRESETS["miniwob-vmpo"] = PRESETS["miniwob"].override(
    {
        "initial": "ccnet-clone",
        "training": "both",
        "total_steps": 128_000,
        "validate_every": 128_000,
        "validation_episodes": 1,
        "learning_rate": 3e-4,
        "warmup_updates": 50,
        "decay_start": 400,
        "decay_end": 1000,
        "max_cut": 0,
    }
)
