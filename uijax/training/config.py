"""Settings of a run: frozen dataclasses whose fields become flags."""

from __future__ import annotations

import dataclasses
import difflib
import math
import types
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from uijax.errors import UserError

NO_LIMIT = 10**9  # As `total_steps`, for an agent that has a budget of its own.


def setting(
    default: Any,
    help_text: str,
    low: float = -math.inf,
    high: float = math.inf,
    may_change: bool = False,
    choices: Sequence[str] = (),
) -> Any:
    """A config field with its help and range. One that `may_change` can differ on resuming."""
    metadata = {"help": help_text, "range": (low, high), "may_change": may_change}
    if choices:
        metadata |= {"help": f"{help_text} One of: {', '.join(choices)}.", "choices": choices}
    return dataclasses.field(default=default, metadata=metadata)


@dataclasses.dataclass(frozen=True)
class BaseConfig:
    """What every agent's config holds."""

    tasks: str = setting("click-button", "Task names, named sets or folders, with commas between.")
    seed: int = setting(0, "Seeds the weights, the exploration and the training pages.")
    initial: str = setting("", "A checkpoint of the same network, whose weights a new run takes.")
    max_minutes: float = setting(
        0.0, "Saves and stops after this long. 0 is no limit.", 0, may_change=True
    )
    total_steps: int = setting(200_000, "Environment steps in the whole run.", 1, may_change=True)
    stop_at: float = setting(
        0.0,
        "Stops once every task's validation success has reached this. 0 never stops.",
        0,
        1,
        may_change=True,
    )
    validate_every: int = setting(
        5_000, "Environment steps between validations and checkpoints.", 1, may_change=True
    )
    keep_checkpoints: int = setting(
        3,
        "How many of the latest checkpoints stay, besides the best. 0 is all.",
        0,
        may_change=True,
    )

    def __post_init__(self) -> None:
        for field in dataclasses.fields(self):
            value, kind = getattr(self, field.name), type(field.default)
            if not isinstance(value, (int, float) if kind is float else kind):
                raise UserError(f"{field.name} must be of type {kind.__name__}, not {value!r}.")
            low, high = field.metadata["range"]
            if kind in (int, float) and not low <= value <= high:
                limits = f"at least {low:g}" if high == math.inf else f"from {low:g} to {high:g}"
                raise UserError(f"{field.name} must be {limits}, not {value}.")
            if value not in (choices := field.metadata.get("choices", (value,))):
                raise UserError(f"{field.name} must be one of {', '.join(choices)}, not {value!r}.")

    @property
    def privileged_help(self) -> str:
        """What training uses besides observations and rewards."""
        return "none"

    def override(self, values: Mapping[str, Any]) -> Self:
        """A copy with these fields changed."""
        names = [field.name for field in dataclasses.fields(self)]
        for name in values.keys() - names:
            near = difflib.get_close_matches(name, names, n=3)
            hint = f" Did you mean {', '.join(near)}?" if near else ""
            raise UserError(f"There is no setting {name!r}.{hint}")
        return dataclasses.replace(self, **values)

    def conflicts_with(self, stored: Self) -> list[str]:
        """The differences that keep this config from resuming a run made with `stored`."""
        return [
            f"{field.name} is {old!r} there and {new!r} here"
            for field in dataclasses.fields(self)
            if not field.metadata["may_change"]
            and (new := getattr(self, field.name)) != (old := getattr(stored, field.name))
        ]


@dataclasses.dataclass(frozen=True)
class RunConfig(BaseConfig):
    """What the config of every agent that acts holds."""

    num_envs: int = setting(16, "Pages that run at once.", 1, 4096, may_change=True)
    validation_episodes: int = setting(100, "Episodes of each task in a validation.", 1)
    validation_tasks: int = setting(
        0, "A validation plays at most this many tasks, evenly spread. 0 is all of them.", 0
    )

    @property
    def action_set(self) -> str:
        """How the agent acts, as a key of `ACTION_SETS`."""
        return "element"

    @property
    def env_settings(self) -> dict[str, Any]:
        """The `Settings` of the environments that it trains in."""
        return {}


class Run(NamedTuple):
    """As a value in a cell: the work directory of an earlier cell, with the same seed."""

    cell: str


class Cell(NamedTuple):
    """One variant of a grid.

    Attributes:
        settings: What sets it apart.
        published: Its score in the grid's source.
        each_task: Trains an agent for each task, with that task's share of the steps.
        agent: Another than the grid's. It starts from its own default preset, and takes those of
            the shared settings that it has.
        evaluation: Arguments of `uijax.evaluate`. With a `policy` among them, nothing is trained.
    """

    settings: Mapping[str, Any]
    published: float | None = None
    each_task: bool = False
    agent: str = ""
    evaluation: Mapping[str, Any] = types.MappingProxyType({})


class Grid(NamedTuple):
    """Variants of one agent, to be compared."""

    agent: str
    title: str
    settings: Mapping[str, Any]  # That all cells share.
    cells: Mapping[str, Cell]  # By a name, which is also that of their folder.
    source: str = "published"
