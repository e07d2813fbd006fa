"""Settings that agents share."""

import dataclasses

from uijax.errors import UserError
from uijax.training import devices
from uijax.training.config import RunConfig, setting


@dataclasses.dataclass(frozen=True)
class OptimizerConfig(RunConfig):
    """The optimiser of the update that CC-Net and the pointer agent share."""

    learning_rate: float = setting(1e-3, "At its peak.", 0, may_change=True)
    warmup_updates: int = setting(0, "Over which the rate rises.", 0)
    decay_start: int = setting(0, "The update from which the rate falls.", 0, may_change=True)
    decay_end: int = setting(
        0, "The update at which it reaches 2% of its peak. 0 keeps it level.", 0, may_change=True
    )
    weight_decay: float = setting(0.1, "Decoupled, and not on biases or norms.", 0)
    max_gradient_norm: float = setting(1.0, "Longer gradients are scaled down. 0 is no limit.", 0)
    muon: bool = setting(False, "Trains the transformer's matrices by Muon and not by Adam.")
    compute_dtype: str = setting(
        "auto",
        "Of activations. auto is bfloat16 on an accelerator that has it, and otherwise float32.",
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
class ReaderConfig(RunConfig):
    """A reader of screenshots, and its training."""

    detector_width: int = setting(64, "Channels of the detector of elements.", 2)
    recogniser_width: int = setting(128, "Channels of the recogniser of text.", 4)
    reading_rate: float = setting(4e-3, "The reader's learning rate at its peak.", 0)
    reading_batch: int = setting(8, "Frames in an update of the reader.", 1)
    reading_steps_per_update: float = setting(4.0, "Environment steps for each of those.", 1e-3)
