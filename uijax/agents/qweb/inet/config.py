"""INET's settings. The paper gives no sizes or rates, so these are ours."""

import dataclasses
from pathlib import Path

from uijax.errors import UserError
from uijax.training.config import RunConfig, setting


@dataclasses.dataclass(frozen=True)
class Config(RunConfig):
    """The labelled goal pages, the network and DQN. A step reads one key on one page."""

    keys: str = setting("from,to,date", "The keys of the task's fields, with commas between.")
    demonstrations: str = setting("", "A dataset of finished forms. By default the oracle's.")
    oracle_episodes: int = setting(300, "Of each task, that the oracle finishes.", 1)
    clutter: float = setting(
        0.5, "The chance that an empty text box is shown with another page's value.", 0, 1
    )

    vocabulary_size: int = setting(2048, "Rows of the hashed word table.", 2)
    word_width: int = setting(32, "Width of a word's embedding.", 1)
    hidden_width: int = setting(64, "Width of a key's and of an element's encoding.", 1)
    lstm_width: int = setting(32, "LSTM units in each direction.", 1)
    max_leaves: int = setting(128, "Leaves past this many are not seen.", 1)

    temperature: float = setting(0.15, "Of the softmax that actions are drawn from.", 1e-6)
    learning_rate: float = setting(2e-3, "Of Adam.", 0)
    batch_size: int = setting(32, "Pages that are read, and pages replayed, in an update.", 1)
    replay_capacity: int = setting(5_000, "Pages that the replay buffer keeps.", 1)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 < len(self.key_names) <= 32:
            raise UserError(f"keys must name 1 to 32 fields, such as from,to, not {self.keys!r}.")

    @property
    def key_names(self) -> tuple[str, ...]:
        """The keys, each once."""
        return tuple(dict.fromkeys(filter(None, map(str.strip, self.keys.split(",")))))

    @property
    def clones_oracle(self) -> bool:
        """Whether its tasks must have oracles, as it has no other demonstrations."""
        return not self.demonstrations

    @property
    def privileged_help(self) -> str:
        source = Path(self.demonstrations).name or "the scripted oracle"
        return f"the keys, and goal pages with their true instructions from {source}"


PRESETS = {
    "default": Config(tasks="book-flight-form", total_steps=60_000, validate_every=20_000),
}
