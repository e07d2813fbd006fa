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

    # Inputs and actions.
    pixels: bool = setting(False, "The agent sees the screen.")
    dom: bool = setting(True, "The agent sees the page's elements.")
    task_fields: bool = setting(True, "The agent can type a field of the instruction in one step.")
    actions: str = setting(
        "mouse",
        "The agent acts with the mouse, on elements, or in both ways.",
        choices=tuple(ccnet_features.ACTION_TYPES),
    )
    max_elements: int = setting(16, "Elements past this many are not seen.", low=1)
    leaves_only: bool = setting(True, "Elements that hold other elements are not seen.")
    max_fields: int = setting(4, "Fields past this many cannot be typed.", low=1)
    words: int = setting(8, "The agent reads this many words of an element or a field.", low=1)
    instruction_words: int = setting(
        24, "The agent reads this many words of the instruction.", low=1
    )
    vocabulary: str = setting(
        ccnet_features.VOCABULARY,
        "These words, with spaces between, each have their own embedding.",
    )
    hashed_words: int = setting(
        1000, "All other words are hashed to this many embeddings.", low=1, high=30_000
    )

    # The network.
    channels: str = setting(
        "8,16,32,64", "The ResNet's blocks have these numbers of channels, with commas between."
    )
    word_width: int = setting(
        32, "Words and the previous action have embeddings of this width.", low=1
    )
    width: int = setting(64, "The transformers and the LSTMs have this width.", low=4)
    language_heads: int = setting(4, "The language transformer has this many heads.", low=1)
    layers: int = setting(2, "The multimodal transformer has this many layers.", low=1)
    heads: int = setting(4, "The multimodal transformer has this many heads.", low=1)
    feed_forward: int = setting(
        128, "The transformers' feed-forward layers have this width.", low=1
    )
    lstm_layers: int = setting(
        2, "The network has this many residual LSTM layers. With 0 it has no memory.", low=0
    )
    fused_attention: bool = setting(
        False,
        "Attention uses cuDNN's kernel, which needs bfloat16 on an Ampere GPU or later.",
        may_change=True,
    )
    remat: bool = setting(
        False, "The backward pass recomputes each block, to save memory.", may_change=True
    )

    # Cloning and V-MPO.
    training: str = setting(
        "both",
        "The run uses cloning and V-MPO together, either alone, or one after the other.",
        choices=("both", "cloning", "rl", "cloning_then_rl"),
    )
    cloning_steps: int = setting(
        50_000, "In cloning_then_rl, V-MPO begins after this many cloned steps.", low=1
    )
    prior_weight: float = setting(
        0.0, "In cloning_then_rl, V-MPO adds KL(cloned policy || policy) with this weight.", low=0
    )
    demonstrations: str = setting(
        "", "The run clones this dataset. By default the oracle makes one in the work directory."
    )
    oracle_episodes: int = setting(
        200, "The oracle's dataset has this many episodes of each task.", low=1
    )
    data_fraction: float = setting(
        1.0,
        "The run clones this share of the demonstrations. Its square root scales cloning_weight.",
        low=1e-9,
        high=1,
    )
    likelihood_batches: int = setting(
        0,
        "Each validation measures the log-probability of this many batches of the cloned "
        "demonstrations, and of as many held-out ones.",
        low=0,
        may_change=True,
    )
    max_cut: int = setting(
        10, "Up to this many no-ops in a row are cut from the episodes of a given dataset.", low=0
    )
    cloning_weight: float = setting(1.0, "The cloning loss has this weight.", low=0)
    rl_weight: float = setting(1.0, "V-MPO's loss has this weight.", low=0)
    batch_size: int = setting(
        8, "An update has this many unrolls of demonstrations, and as many of experience.", low=1
    )
    unroll_length: int = setting(8, "An unroll has this many consecutive steps.", low=1)
    episode_steps: int = setting(
        8, "A training episode fails after this many steps. 0 is the task's own limit.", low=0
    )
    discount: float = setting(0.9, "Rewards are discounted by this at each step.", low=0, high=1)
    epsilon_eta: float = setting(
        0.8, "V-MPO's temperature keeps its sample weights within this KL of uniform.", low=0
    )
    epsilon_alpha: float = setting(
        0.1, "V-MPO keeps the policy within this KL of the target policy.", low=0
    )
    initial_eta: float = setting(0.3, "V-MPO's temperature starts at this value.", low=1e-8)
    initial_alpha: float = setting(0.5, "V-MPO's KL multiplier starts at this value.", low=1e-8)
    dual_rate: float = setting(
        1e-2, "Adam trains V-MPO's temperature and KL multiplier at this learning rate.", low=0
    )
    target_period: int = setting(
        5, "The actors get the learner's weights once in this many updates.", low=1
    )

    # Departures from the paper.
    tied_words: bool = setting(
        False, "Each word of an element attends to the instruction's words, by their embeddings."
    )
    cursor_attention: bool = setting(
        False, "The elements and the frame's cells propose the cursor's position."
    )
    aim_weight: float = setting(
        0.0, "An auxiliary loss for naming the element under the cursor has this weight.", low=0
    )
    oracle_mistakes: float = setting(
        0.0,
        "This share of the oracle's actions is random, so that its dataset shows recoveries.",
        low=0,
        high=1,
    )
    oracle_steps: int = setting(
        0,
        "The oracle plays fewer episodes of a long task, about this many steps. 0 is no limit.",
        low=0,
    )
    complete_dom: bool = setting(
        False, "The agent also sees the visible elements that miniwob omits."
    )
    element_colors: bool = setting(
        False, "The agent sees each element's text and background colours."
    )
    layout_bias: bool = setting(
        False, "Attention between two elements is biased by their distance and their order."
    )
    key_attention: bool = setting(
        False, "The instruction and the elements' texts propose the next key to type."
    )
    hard_episodes: float = setting(
        0.0, "An episode that is cloned badly is drawn up to 1 + this times as often.", low=0
    )
    temperature: float = setting(
        1.0,
        "The logits are divided by this in validation and evaluation.",
        low=1e-3,
        may_change=True,
    )

    # Settings that save work.
    frame_shrink: int = setting(1, "Each side of a frame is divided by this.", low=1, high=8)
    oracle_frames: float = setting(
        1.0, "With pixels, this share of the oracle's episodes has frames.", low=0, high=1
    )
    page_sizes: str = setting(
        "",
        "A batch is padded to the least of these numbers of elements that fits. Put commas "
        "between them.",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.width % self.heads or self.width % self.language_heads:
            raise UserError(f"heads and language_heads must divide the width {self.width}.")
        _check_positive_integers("channels", self.channels)
        if self.page_sizes:
            _check_positive_integers("page_sizes", self.page_sizes)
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
    def padded_sizes(self) -> list[int]:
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
        settings = {"pixels": self.pixels}
        if self.complete_dom:
            settings["complete_dom"] = True
        return settings


def _check_positive_integers(name: str, numbers: str) -> None:
    if not all(part.strip().isdecimal() and int(part) > 0 for part in numbers.split(",")):
        raise UserError(f"{name} must look like 8,16,32,64, not {numbers!r}.")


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
# The first stage of the shipped policy, whose result is `ccnet-clone`.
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
# The second stage, whose result is `ccnet-miniwob`.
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
