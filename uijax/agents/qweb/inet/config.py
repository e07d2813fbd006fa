"""INET's settings. Our sources give no sizes or rates, so these are ours."""

import dataclasses
from pathlib import Path

from uijax.errors import UserError
from uijax.training.config import RunConfig, setting


@dataclasses.dataclass(frozen=True)
class Config(RunConfig):
    """The labelled goal pages, the network and DQN. A step reads one key on one page."""

    keys: str = setting("from,to,date", "Names the keys of the task's fields, with commas between.")
    demonstrations: str = setting(
        "", "Names a dataset of finished forms. Without one, the oracle finishes the forms."
    )
    oracle_episodes: int = setting(
        300, "Without a dataset, the oracle plays this many episodes of each task.", 1
    )
    clutter: float = setting(
        0.5, "In training, an empty text box gets another page's value with this probability.", 0, 1
    )

    vocabulary_size: int = setting(2048, "Words are hashed into a table with this many rows.", 2)
    word_width: int = setting(32, "A word's embedding has this many numbers.", 1)
    hidden_width: int = setting(64, "A key's or an element's encoding has this many numbers.", 1)
    lstm_width: int = setting(32, "The LSTM has this many units in each direction.", 1)
    max_leaves: int = setting(128, "INET sees only this many of a page's leaf elements.", 1)

    temperature: float = setting(
        0.15, "In training, actions are drawn from a softmax of Q-values at this temperature.", 1e-6
    )
    learning_rate: float = setting(2e-3, "This is Adam's learning rate.", 0)
    batch_size: int = setting(32, "Each update reads this many pages, and replays as many.", 1)
    replay_capacity: int = setting(5_000, "The replay buffer keeps this many pages.", 1)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 < len(self.key_names) <= 32:
            raise UserError(f"keys must name 1 to 32 fields, such as from,to, not {self.keys!r}.")

    @property
    def key_names(self) -> tuple[str, ...]:
        """The keys, each once."""
        names = [name.strip() for name in self.keys.split(",")]
        return tuple(dict.fromkeys(name for name in names if name))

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
