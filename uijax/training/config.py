"""Settings of a run: frozen dataclasses whose fields become flags."""

from __future__ import annotations

import dataclasses
import difflib
import inspect
import math
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self, TypeVar

from uijax.errors import UserError
from uijax.training.parts import Parts

NO_LIMIT = 10**9  # As `total_steps`, for an agent that has a budget of its own.
_KINDS = {kind.__name__: kind for kind in (bool, int, float, str)}
# The other arguments of `train`, and what absl keeps for itself.
_TAKEN = frozenset(
    "workdir agent preset env actors ray coordinator hosts host parts help flagfile".split()
)

C = TypeVar("C", bound="BaseConfig")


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
    """What every agent's config holds. A field is a `setting`, or a plain field with a default."""

    parts: ClassVar[Parts] = Parts()
    # Settings that a preset had otherwise in an earlier release. See `workdir.inherited`.
    _revised: ClassVar[tuple[str, ...]] = ()

    tasks: str = setting(
        "click-button", "Names the tasks, sets, folders or my_module:TASKS, with commas between."
    )
    seed: int = setting(0, "Seeds the weights, the exploration and the training pages.")
    initial: str = setting("", "A new run starts from the weights of this checkpoint.")
    max_minutes: float = setting(
        0.0, "Saves and stops after this many minutes. 0 sets no limit.", 0, may_change=True
    )
    total_steps: int = setting(
        200_000, "The whole run takes this many environment steps.", 1, may_change=True
    )
    stop_at: float = setting(
        0.0,
        "Stops once every task's validation success has reached this. 0 never stops.",
        0,
        1,
        may_change=True,
    )
    validate_every: int = setting(
        5_000,
        "A validation and a checkpoint follow this many environment steps.",
        1,
        may_change=True,
    )
    keep_checkpoints: int = setting(
        3,
        "Keeps this many of the latest checkpoints, besides the best. 0 keeps all.",
        0,
        may_change=True,
    )

    def __post_init__(self) -> None:
        for field in dataclasses.fields(self):
            value, kind = getattr(self, field.name), kind_of(field)
            about = metadata_of(type(self), field.name)
            if not isinstance(value, (int, float) if kind is float else kind):
                raise UserError(f"{field.name} must be of type {kind.__name__}, not {value!r}.")
            low, high = about.get("range", (-math.inf, math.inf))
            if kind in (int, float) and not low <= value <= high:
                limits = f"at least {low:g}" if high == math.inf else f"from {low:g} to {high:g}"
                raise UserError(f"{field.name} must be {limits}, not {value}.")
            if value not in (choices := about.get("choices", (value,))):
                raise UserError(f"{field.name} must be one of {', '.join(choices)}, not {value!r}.")

    @property
    def privileged_help(self) -> str:
        """What training uses besides observations and rewards."""
        return "none"

    @property
    def _pretrained(self) -> tuple[str, ...]:
        """The settings that name the Hugging Face models which it loads. A run pins them."""
        return ()

    @property
    def _additions(self) -> tuple[str, ...]:
        """The switches and sizes that `initial` may have less of. See `growth.grown`."""
        return ()

    @property
    def _acts(self) -> bool:
        """Whether its trainer needs environments."""
        return False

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
            if not metadata_of(type(self), field.name).get("may_change")
            and (new := getattr(self, field.name)) != (old := getattr(stored, field.name))
        ]


@dataclasses.dataclass(frozen=True)
class RunConfig(BaseConfig):
    """What the config of every agent that acts holds."""

    num_envs: int = setting(16, "This many pages run at once.", 1, 4096, may_change=True)
    validation_episodes: int = setting(
        100, "A validation plays this many episodes of each task.", 1
    )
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

    @property
    def _acts(self) -> bool:
        return True


def metadata_of(config: type, name: str) -> Mapping[str, Any]:
    """What `setting` was told of a field. A subclass that gives only a new default inherits it."""
    fields = (vars(each).get("__dataclass_fields__", {}).get(name) for each in config.__mro__)
    return next((field.metadata for field in fields if field and field.metadata), {})


def kind_of(field: dataclasses.Field[Any]) -> type:
    """The type of a setting's values: its annotation, or else its default's type."""
    kind = _KINDS.get(getattr(field.type, "__name__", str(field.type)), type(field.default))
    if kind not in _KINDS.values() or field.default is dataclasses.MISSING:
        raise UserError(
            f"The setting {field.name} must be a bool, an int, a float or a str with a default, "
            "so that it can be a flag and be stored. Write a list as text, such as '64,64'."
        )
    return kind


def check_class(config: type[BaseConfig]) -> None:
    """Refuses a class of config whose settings could not all become flags."""
    names = {field.name for field in dataclasses.fields(config)}
    if taken := names & _TAKEN:
        raise UserError(f"A setting cannot be called {min(taken)}, which is a name of uijax's.")
    for each in config.__mro__:
        declared = [
            n for n, kind in inspect.get_annotations(each).items() if "ClassVar" not in str(kind)
        ]
        if declared and "__dataclass_fields__" not in vars(each):
            raise UserError(f"Put @dataclasses.dataclass(frozen=True) above {each.__name__}.")


def choose_preset(agent: str, presets: Mapping[str, C], name: str) -> C:
    """One of an agent's named configs."""
    if name not in presets:
        raise UserError(f"{agent} has no preset {name!r}. It has: {', '.join(presets)}.")
    return presets[name]


def converted(config: C, subclass: type[C]) -> C:
    """A config as an instance of a subclass. Where the subclass declares a default, that wins."""
    new = {field.name: field for field in dataclasses.fields(subclass)}
    inherited = (field.name for field in dataclasses.fields(config) if new[field.name] is field)
    return subclass(**{name: getattr(config, name) for name in inherited})
