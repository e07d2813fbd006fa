"""Settings that agents share."""

import dataclasses

from uijax.errors import UserError
from uijax.training import devices
from uijax.training.config import RunConfig, setting


@dataclasses.dataclass(frozen=True)
class OptimizerConfig(RunConfig):
    """The optimiser of the agents that learn by cloning or by V-MPO."""

    learning_rate: float = setting(1e-3, "The learning rate at its peak.", 0, may_change=True)
    warmup_updates: int = setting(0, "The learning rate rises over this many updates.", 0)
    decay_start: int = setting(
        0, "The learning rate starts to fall at this update.", 0, may_change=True
    )
    decay_end: int = setting(
        0,
        "The learning rate reaches 2% of its peak at this update. 0 keeps it level.",
        0,
        may_change=True,
    )
    weight_decay: float = setting(0.1, "Decoupled weight decay, which spares biases and norms.", 0)
    max_gradient_norm: float = setting(
        1.0, "Gradients with a larger norm are scaled down to this. 0 sets no limit.", 0
    )
    muon: bool = setting(False, "Trains the transformer's matrices by Muon and not by Adam.")
    compute_dtype: str = setting(
        "auto",
        "The type of activations. auto is bfloat16 on an accelerator that has it, or else float32.",
        may_change=True,
        choices=("auto", "float32", "bfloat16"),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if 0 < self.decay_end <= self.decay_start:
            raise UserError("decay_end must be after decay_start.")

    @property
    def dtype(self) -> str:
        """The compute dtype on the devices at hand."""
        return devices.compute_dtype(self.compute_dtype)


@dataclasses.dataclass(frozen=True)
class DaggerConfig(OptimizerConfig):
    """The settings of `dagger.Trainer`."""

    batch_tokens: int = setting(2048, "A batch has about this many tokens.", 1, may_change=True)
    steps_per_update: float = setting(
        7.0, "There is one update for this many labelled steps.", 1e-3, may_change=True
    )
    replay_capacity: int = setting(300_000, "Replay keeps this many steps.", 1, may_change=True)
    trials: float = setting(
        0.4, "The share of episodes in which the learner takes every step.", 0, 1, may_change=True
    )
    patience: int = setting(
        5,
        "The oracle takes over an episode after more than this many disagreements.",
        1,
        may_change=True,
    )
    mistakes: float = setting(
        0.15, "The share of steps that the learner takes in other episodes.", 0, 1, may_change=True
    )


@dataclasses.dataclass(frozen=True)
class ReaderConfig(RunConfig):
    """A reader of screenshots, and its training."""

    detector_width: int = setting(64, "The detector of elements has this many channels.", 2)
    recogniser_width: int = setting(128, "The recogniser of text has this many channels.", 4)
    reading_rate: float = setting(4e-3, "The screen reader's learning rate at its peak.", 0)
    reading_batch: int = setting(8, "An update of the screen reader has this many frames.", 1)
    reading_steps_per_update: float = setting(
        4.0, "The screen reader has one update for this many environment steps.", 1e-3
    )
