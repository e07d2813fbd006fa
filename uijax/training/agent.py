"""What the commands need of a method. This does not import JAX."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Generic, Self

from uijax.errors import UserError
from uijax.training import config as configs
from uijax.training.info import Info
from uijax.training.parts import ExtraLoss, Replace
from uijax.training.state import ParamsT
from uijax.training.trainer import BaseTrainer, ConfigT, RunContext

_NAME = re.compile(r"\w[\w.-]{0,99}")


@dataclasses.dataclass(frozen=True, kw_only=True)
class Agent(Generic[ConfigT, ParamsT]):
    """A method, which gets flags, validation, checkpoints, resuming, grids and evaluation.

    Attributes:
        name: What its checkpoints and results call it.
        presets: Named configs of one class, `default` among them. Each field becomes a flag.
        initial_params: Gives a pytree of random weights from the config's seed. A checkpoint is
            read into the shapes that `jax.eval_shape` finds for it.
        make_policy: Gives what is evaluated, from a config and weights.
        make_trainer: Gives the `Trainer` of a run that starts from these weights.
        many_hosts: Whether its trainer keeps in step with those of other hosts.
        swappable: The parts that its code takes from `config.parts`.
    """

    name: str
    presets: Mapping[str, ConfigT]
    initial_params: Callable[[ConfigT], ParamsT]
    make_policy: Callable[[ConfigT, ParamsT], Any]
    make_trainer: Callable[[RunContext[ConfigT], ParamsT], BaseTrainer[ConfigT, ParamsT]]
    many_hosts: bool = False
    swappable: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not (isinstance(self.name, str) and _NAME.fullmatch(self.name)):
            raise UserError(f"An agent's name is letters, digits, _, . and -, not {self.name!r}.")
        if not (isinstance(self.presets, Mapping) and "default" in self.presets):
            raise UserError(f"{self.name} needs presets such as {{'default': Config()}}.")
        base = configs.BaseConfig if isinstance(self, DatasetAgent) else configs.RunConfig
        for name, preset in self.presets.items():
            if not isinstance(preset, base) or type(preset) is not type(self.presets["default"]):
                raise UserError(
                    f"{self.name}'s preset {name} is {preset!r:.60}. Presets must be instances "
                    f"of one subclass of {base.__name__}."
                )
        configs.check_class(type(self.presets["default"]))

    def preset(self, name: str = "default") -> ConfigT:
        """One of its named configs."""
        return configs.choose_preset(self.name, self.presets, name)

    def variant(
        self,
        name: str,
        *,
        config: type[ConfigT] | None = None,
        torso: Replace | None = None,
        network: Replace | None = None,
        featurizer: Replace | None = None,
        optimizer: Replace | None = None,
        extra_loss: ExtraLoss | None = None,
    ) -> Self:
        """The same method and trainer under a new name, with some parts replaced.

        Args:
            name: The new agent's.
            config: A subclass of this agent's config, to add settings or change defaults.
            torso: Takes the config and the usual torso, and gives the Flax module to use.
            network: Likewise, for the whole network.
            featurizer: Likewise, for what turns observations into arrays.
            optimizer: Likewise, for the optax transformation.
            extra_loss: Takes the config, the weights, the batch and the network's output on it,
                and gives a scalar to add to the loss.
        """
        parts = {"torso": torso, "network": network, "featurizer": featurizer}
        given = {**parts, "optimizer": optimizer, "extra_loss": extra_loss}
        for part, make in given.items():
            if make is not None and part not in self.swappable:
                has = ", ".join(self.swappable) or "nothing"
                raise UserError(f"{self.name} has no {part} to replace. It can replace: {has}.")
            if make is not None and (not callable(make) or hasattr(make, "init")):
                raise UserError(f"Give a function for {part}, as in lambda config, usual: ...")
        if name == self.name:
            raise UserError(f"A variant of {name} needs a name of its own, for its checkpoints.")
        # A variant's class only adds its parts to the one that declares the settings.
        old: Any = next(c for c in type(self.preset()).__mro__ if "__dataclass_fields__" in vars(c))
        if not (isinstance(new := config or old, type) and issubclass(new, old)):
            raise UserError(f"config must be a subclass of {old.__module__}.{old.__name__}.")
        configs.check_class(new)
        chosen: dict[str, Any] = {part: make for part, make in given.items() if make is not None}
        merged = dataclasses.replace(self.preset().parts, **chosen)
        own = type(new.__name__, (new,), {"parts": merged, "__module__": new.__module__})
        presets = {label: configs.converted(each, own) for label, each in self.presets.items()}
        return dataclasses.replace(self, name=name, presets=presets)


@dataclasses.dataclass(frozen=True, kw_only=True)
class DatasetAgent(Agent[ConfigT, ParamsT]):
    """A method whose `tasks` is a dataset. Its trainer is a `DatasetTrainer`.

    Attributes:
        dataset_name: Gives what names a dataset from any working directory.
        evaluate: Takes a checkpoint, the output folder, a dataset or None for its own, a split and
            another encoder or None. It writes the results and gives their summary.
    """

    dataset_name: Callable[[str], str]
    evaluate: Callable[
        [Checkpoint[ConfigT, ParamsT], Path, str | None, str, str | Path | None], dict[str, Any]
    ]


@dataclasses.dataclass(frozen=True)
class Checkpoint(Generic[ConfigT, ParamsT]):
    """A checkpoint that has been read.

    Attributes:
        name: Of its run's folder, or of its own.
        agent: The method that trained it.
        config: Its settings.
        params: Its weights.
        info: Its counters and validation history.
        run: The same of its run's latest checkpoint.
    """

    name: str
    agent: Agent[ConfigT, ParamsT] = dataclasses.field(repr=False)
    config: ConfigT = dataclasses.field(repr=False)
    params: ParamsT = dataclasses.field(repr=False)
    info: Info = dataclasses.field(repr=False)
    run: Info = dataclasses.field(repr=False)

    def policy(self) -> Any:
        """What the agent makes of these weights for evaluation."""
        return self.agent.make_policy(self.config, self.params)

    def training(self) -> dict[str, Any]:
        """What a result says of it. All of the run went into choosing it, so all is its cost."""
        return {**self.run.cost(), "checkpoint_steps": self.info.steps, "config": self.info.config}
