"""QWeb's settings and presets. The paper gives no sizes or rates, so these are ours."""

import dataclasses

from uijax.errors import UserError
from uijax.training.config import RunConfig, setting


@dataclasses.dataclass(frozen=True)
class Config(RunConfig):
    """The network, the exploration and DQN."""

    vocabulary_size: int = setting(2048, "Rows of the hashed word table.", 2)
    word_width: int = setting(32, "Width of a word's embedding.", 1)
    hidden_width: int = setting(64, "Width of a field's and of an element's encoding.", 1)
    lstm_width: int = setting(32, "LSTM units in each direction.", 1)
    max_leaves: int = setting(128, "Leaves past this many are not seen.", 1)
    shallow: bool = setting(True, "Blends in the shallow encoding.")
    shallow_pairs: bool = setting(True, "Makes the shallow Q_T depend on the element too.")
    shallow_inputs: bool = setting(True, "Gives the shallow encoding to the LSTM too.")
    exact_match: bool = setting(True, "Adds exact equality of strings to the shallow encoding.")
    sibling_levels: int = setting(1, "Siblings share a parent (1) or a grandparent (2).", 1)

    episode_steps: int = setting(
        8, "A training episode fails after this many steps. 0 is the task's own limit.", 0
    )
    step_penalty: float = setting(0.1, "Taken from the reward of every step.", 0)
    start_temperature: float = setting(0.3, "Of the softmax that actions are drawn from.", 1e-6)
    end_temperature: float = setting(0.1, "The temperature after anneal_steps.", 1e-6)
    anneal_steps: int = setting(20_000, "Environment steps over which the temperature falls.", 1)
    top_down: bool = setting(
        False, "Picks the element, the mode and the field in turn, not from the whole table."
    )

    discount: float = setting(0.8, "Of later rewards.", 0, 1)
    double_q: bool = setting(False, "Lets the online network pick the target's action.")
    learning_rate: float = setting(2e-3, "Of Adam.", 0)
    max_gradient_norm: float = setting(5.0, "Longer gradients are scaled down to this.", 1e-6)
    batch_size: int = setting(32, "Transitions in an update.", 1)
    steps_per_update: float = setting(4.0, "Environment steps for each update.", 1e-3)
    target_period: int = setting(50, "Updates between copies to the target network.", 1)
    replay_capacity: int = setting(50_000, "Transitions that the replay buffer keeps.", 1)
    min_replay: int = setting(500, "Transitions in the buffer before updates begin.", 1)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_replay > self.replay_capacity:
            raise UserError("min_replay is above replay_capacity, so learning would never begin.")


PRESETS = {
    "default": Config(),
    # The method as published, with nothing of ours, at the sizes usual for DQN on these tasks.
    "paper": Config(
        vocabulary_size=8192,
        word_width=64,
        lstm_width=64,
        max_leaves=100,
        shallow_pairs=False,
        shallow_inputs=False,
        exact_match=False,
        start_temperature=1.0,
        top_down=True,
        discount=0.99,
        learning_rate=3e-4,
        batch_size=128,
        steps_per_update=1.0,
        target_period=200,
        replay_capacity=100_000,
    ),
}
