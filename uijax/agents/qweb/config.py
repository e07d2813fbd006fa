"""QWeb's settings and presets. The paper gives no sizes or rates, so these are ours."""

import dataclasses
from typing import Any

from uijax.errors import UserError
from uijax.training.config import RunConfig, setting


@dataclasses.dataclass(frozen=True)
class Config(RunConfig):
    """The network, the exploration and DQN."""

    _revised = ("dueling", "last_try")

    vocabulary_size: int = setting(1024, "Rows of the hashed word table.", 2)
    word_width: int = setting(16, "Width of a word's embedding.", 1)
    hidden_width: int = setting(32, "Width of a field's and of an element's encoding.", 1)
    lstm_width: int = setting(16, "LSTM units in each direction.", 1)
    max_leaves: int = setting(128, "Leaves past this many are not seen.", 1)
    shallow: bool = setting(True, "Blends in the shallow encoding.")
    shallow_pairs: bool = setting(True, "Makes the shallow Q_T depend on the element too.")
    shallow_inputs: bool = setting(True, "Gives the shallow encoding to the LSTM too.")
    exact_match: bool = setting(True, "Adds exact equality of strings to the shallow encoding.")
    dueling: bool = setting(True, "Learns a page's value apart from its actions' advantages.")
    sibling_levels: int = setting(1, "Siblings share a parent (1) or a grandparent (2).", 1)

    episode_steps: int = setting(
        8, "A training episode fails after this many steps. 0 is the task's own limit.", 0
    )
    step_penalty: float = setting(0.1, "Taken from the reward of every step.", 0)
    failure_penalty: float = setting(0.0, "Taken at the end of an episode that fails.", 0)
    shaping: str = setting(
        "none",
        "Adds a reward for nearing the goal page: discount (new - old potential) as printed, or "
        "discount new - old, which keeps the best policy.",
        choices=("none", "printed", "invariant"),
    )
    potential: str = setting(
        "changes",
        "A wrong control costs one over the changes needed, or over all elements as in the paper.",
        choices=("changes", "elements"),
    )
    warm_start: float = setting(
        0.0, "The chance, at first, that the oracle does each element for the agent.", 0, 1
    )
    sub_goals: bool = setting(False, "Asks for one element at first, and then for more.")
    curriculum_steps: int = setting(10_000, "Steps after which both curricula have ended.", 1)
    start_temperature: float = setting(0.06, "Of the softmax that actions are drawn from.", 1e-6)
    end_temperature: float = setting(0.04, "The temperature after anneal_steps.", 1e-6)
    anneal_steps: int = setting(10_000, "Environment steps over which the temperature falls.", 1)
    temperature_spread: float = setting(
        6.0, "Each episode divides the temperature by its own number, from 1 to this.", 1
    )
    last_try: bool = setting(
        True, "The last of episode_steps clicks something that has ended an episode before."
    )
    top_down: bool = setting(
        False, "Picks the element, the mode and the field in turn, not from the whole table."
    )

    discount: float = setting(0.6, "Of later rewards.", 0, 1)
    double_q: bool = setting(False, "Lets the online network pick the target's action.")
    learning_rate: float = setting(2e-3, "Of Adam.", 0)
    max_gradient_norm: float = setting(5.0, "Longer gradients are scaled down to this.", 1e-6)
    batch_size: int = setting(16, "Transitions in an update.", 1)
    steps_per_update: float = setting(4.0, "Environment steps for each update.", 1e-3)
    target_period: int = setting(50, "Updates between copies to the target network.", 1)
    replay_capacity: int = setting(50_000, "Transitions that the replay buffer keeps.", 1)
    priority_exponent: float = setting(
        0.6, "Transitions are replayed in proportion to their error to this power.", 0, 2
    )
    min_replay: int = setting(500, "Transitions in the buffer before updates begin.", 1)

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
        return ", and ".join(help_ for help_, used in uses.items() if used) or "none"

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
_LEFT_OPEN = (  # By the paper.
    "vocabulary_size word_width hidden_width lstm_width learning_rate batch_size steps_per_update "
    "target_period discount"
)
_PAPER_SMALL = _PAPER.override(
    {name: getattr(_DEFAULT, name) for name in _LEFT_OPEN.split()}
    | {"start_temperature": 0.5, "end_temperature": 0.3, "anneal_steps": 20_000}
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
