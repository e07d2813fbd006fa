"""QWeb's settings and presets. Our sources give no sizes or rates, so these are ours."""

import dataclasses
from typing import Any

from uijax.errors import UserError
from uijax.training.config import RunConfig, setting


@dataclasses.dataclass(frozen=True)
class Config(RunConfig):
    """The network, the exploration and DQN."""

    _revised = ("dueling", "last_try")

    # The network and its inputs.
    vocabulary_size: int = setting(1024, "Words are hashed into a table with this many rows.", 2)
    word_width: int = setting(16, "A word's embedding has this many numbers.", 1)
    hidden_width: int = setting(32, "A field's or an element's encoding has this many numbers.", 1)
    lstm_width: int = setting(16, "The LSTM has this many units in each direction.", 1)
    max_leaves: int = setting(128, "The agent sees only this many of a page's leaf elements.", 1)
    shallow: bool = setting(True, "Blends in the Q-values of the shallow encoding of word matches.")
    shallow_pairs: bool = setting(
        True, "Makes the shallow Q-value of typing a field depend on the element too."
    )
    shallow_inputs: bool = setting(True, "Gives the shallow encoding to the LSTM too.")
    exact_match: bool = setting(True, "Adds exact equality of strings to the shallow encoding.")
    dueling: bool = setting(True, "Learns a page's value apart from its actions' advantages.")
    sibling_levels: int = setting(
        1, "Elements count as siblings if they share a parent (1) or a grandparent (2).", 1
    )

    # The reward and the curricula.
    episode_steps: int = setting(
        8, "A training episode fails after this many steps. 0 is the task's own limit.", 0
    )
    step_penalty: float = setting(0.1, "This is taken from the reward of every step.", 0)
    failure_penalty: float = setting(0.0, "This is taken from the last reward of a failure.", 0)
    shaping: str = setting(
        "none",
        "Adds a reward for nearing the goal page. printed is the paper's discount * (new - old "
        "potential), and invariant is discount * new - old, which keeps the optimal policy.",
        choices=("none", "printed", "invariant"),
    )
    potential: str = setting(
        "changes",
        "The potential counts wrong controls as a share of the changes that the task needs, or as "
        "in the paper of all elements.",
        choices=("changes", "elements"),
    )
    warm_start: float = setting(
        0.0,
        "Before the agent begins, the oracle acts on each element with this probability, which "
        "falls to 0 over curriculum_steps.",
        0,
        1,
    )
    sub_goals: bool = setting(False, "Asks for one element to be set at first, and later for more.")
    curriculum_steps: int = setting(
        10_000, "Warm starts and sub-goals end after this many environment steps.", 1
    )

    # Exploration.
    start_temperature: float = setting(
        0.06, "At first, actions are drawn from a softmax of Q-values at this temperature.", 1e-6
    )
    end_temperature: float = setting(0.04, "This is the temperature after anneal_steps.", 1e-6)
    anneal_steps: int = setting(
        10_000, "The temperature falls over this many environment steps.", 1
    )
    temperature_spread: float = setting(
        6.0, "Each episode divides the temperature by its own factor, from 1 to this.", 1
    )
    last_try: bool = setting(
        True, "Spends the last of episode_steps on a click that has ended an episode before."
    )
    top_down: bool = setting(
        False, "Picks the element, the mode and the field in turn, and not from the whole table."
    )

    # DQN.
    discount: float = setting(0.6, "A reward is multiplied by this for each step of delay.", 0, 1)
    learning_rate: float = setting(2e-3, "This is Adam's learning rate.", 0)
    max_gradient_norm: float = setting(5.0, "Longer gradients are scaled down to this norm.", 1e-6)
    batch_size: int = setting(16, "An update learns from this many transitions.", 1)
    steps_per_update: float = setting(
        4.0, "One update is made for every this many environment steps.", 1e-3
    )
    target_period: int = setting(
        50, "The weights are copied to the target network after every this many updates.", 1
    )
    replay_capacity: int = setting(50_000, "The replay buffer keeps this many transitions.", 1)
    priority_exponent: float = setting(
        0.6, "Transitions are replayed in proportion to their TD error to this power.", 0, 2
    )
    min_replay: int = setting(
        500, "Updates begin once the replay buffer holds this many transitions.", 1
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_replay > self.replay_capacity:
            raise UserError("min_replay is above replay_capacity, so learning would never begin.")

    @property
    def privileged_help(self) -> str:
        uses = {
            "the oracle's goal page for shaping": self.shaping != "none",
            "the oracle's actions for warm starts": self.warm_start,
            "the oracle's goal page for sub-goals": self.sub_goals,
        }
        return ", and ".join(aid for aid, used in uses.items() if used) or "none"

    @property
    def env_settings(self) -> dict[str, Any]:
        return {"oracle": bool(self.shaping != "none" or self.warm_start or self.sub_goals)}


# The method as published, with nothing of ours, at the sizes usual for DQN on these tasks.
_PAPER = Config(
    vocabulary_size=8192,
    word_width=64,
    hidden_width=64,
    lstm_width=64,
    max_leaves=100,
    shallow_pairs=False,
    shallow_inputs=False,
    exact_match=False,
    failure_penalty=1.0,
    curriculum_steps=100_000,
    start_temperature=1.0,
    end_temperature=0.1,
    anneal_steps=100_000,
    temperature_spread=1.0,
    potential="elements",
    last_try=False,
    dueling=False,
    priority_exponent=0.0,
    top_down=True,
    discount=0.99,
    learning_rate=3e-4,
    batch_size=128,
    steps_per_update=1.0,
    target_period=200,
    replay_capacity=100_000,
)
_DEFAULT = Config(num_envs=8, dueling=False, last_try=False)
# The method as published, with the default's values for what our sources leave open.
_PAPER_SMALL = dataclasses.replace(
    _PAPER,
    vocabulary_size=_DEFAULT.vocabulary_size,
    word_width=_DEFAULT.word_width,
    hidden_width=_DEFAULT.hidden_width,
    lstm_width=_DEFAULT.lstm_width,
    learning_rate=_DEFAULT.learning_rate,
    batch_size=_DEFAULT.batch_size,
    steps_per_update=_DEFAULT.steps_per_update,
    target_period=_DEFAULT.target_period,
    discount=_DEFAULT.discount,
    start_temperature=0.5,
    end_temperature=0.3,
    anneal_steps=20_000,
)
PRESETS = {
    "default": _DEFAULT,
    "flight": Config(
        tasks="book-flight-form",
        num_envs=8,
        total_steps=16_000,
        validate_every=2_000,
        validation_episodes=50,
        shaping="printed",
    ),
    "paper": _PAPER,
    "paper_small": _PAPER_SMALL,
}
