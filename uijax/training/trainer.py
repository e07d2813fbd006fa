"""The contract between the training loop and an agent's trainer. This does not import JAX.

The loop makes the first weights, counts steps, updates and episodes, validates, logs, and saves
and restores the trainer's `state`. A trainer only acts and learns, and reports what it has done.
"""

from __future__ import annotations

import abc
import dataclasses
import types
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, SupportsFloat, TypeVar

from uijax.environments import AnyTask, Env, Episode, Reset, runner
from uijax.environments.factory import EnvSource
from uijax.environments.policies import Policy
from uijax.training.config import BaseConfig
from uijax.training.info import Info
from uijax.training.placement import Placement
from uijax.training.state import ParamsT, TrainState

ConfigT = TypeVar("ConfigT", bound=BaseConfig)


class Progress(NamedTuple):
    """What a trainer has done since it last yielded, on all hosts together.

    Attributes:
        steps: Environment steps taken, or for cloning the steps of demonstrations read.
        updates: Updates made.
        ended: This host's episodes that have ended. The loop logs their success and length.
        metrics: The latest scalars for TensorBoard. They may still be on the device.
    """

    steps: int = 0
    updates: int = 0
    ended: Sequence[Episode] = ()
    metrics: Mapping[str, SupportsFloat] = types.MappingProxyType({})


@dataclasses.dataclass(frozen=True)
class RunContext(Generic[ConfigT]):
    """What the loop tells a trainer. The counters include all that the trainer has yielded.

    Attributes:
        config: The run's settings.
        tasks: Its tasks, sorted by name.
        workdir: Its folder, where a trainer may keep files of its own.
        host: Which host this is, from 0.
        hosts: How many there are.
        is_fresh: Whether the weights are random, and not from a checkpoint.
    """

    config: ConfigT
    tasks: Sequence[AnyTask]
    workdir: Path
    _info: Info
    _make_policy: Callable[[ConfigT, Any], Any]
    _envs: EnvSource = dataclasses.field(default_factory=EnvSource)
    _placement: Placement = dataclasses.field(default_factory=Placement)
    host: int = 0
    hosts: int = 1
    is_fresh: bool = True

    @property
    def steps(self) -> int:
        """Environment steps so far."""
        return self._info.steps

    @property
    def updates(self) -> int:
        """Updates so far."""
        return self._info.updates

    @property
    def episodes(self) -> int:
        """Training episodes begun so far."""
        return self._info.episodes

    @property
    def previous_hosts(self) -> int:
        """How many hosts wrote the checkpoint that is being resumed."""
        return self._info.hosts

    def schedule(self) -> runner.Schedule:
        """Endless training episodes for `runner.run`, on seeds that the run has not played."""
        tasks, seed = self.tasks, self.config.seed
        ahead = runner.TrainingSchedule(
            tasks, seed, self.episodes, host=self.host, hosts=self.hosts
        )

        def counted(index: int) -> Reset:
            ahead.started = self.take_episodes(self.hosts).start
            return ahead(index)

        return counted

    def take_episodes(self, count: int) -> range:
        """The numbers of the next training episodes, for a trainer with a schedule of its own."""
        self._info.episodes += count
        return range(self.episodes - count, self.episodes)

    def open_env(self, num_envs: int, **settings: Any) -> Any:
        """A context manager of further environments of the run's kind, as for demonstrations."""
        return self._envs.open(num_envs, **settings)

    def add_cost(self, cost: Mapping[str, float]) -> None:
        """Adds the `steps`, `updates` and `seconds` of work that this run builds on."""
        for name, spent in cost.items():
            self._info.earlier[name] = self._info.earlier.get(name, 0) + spent

    def _add_tasks(self, names: Iterable[str]) -> None:
        """Notes tasks that the run learns from besides its own, so that none is called unseen."""
        others = sorted({*names} - {task.name for task in self.tasks})
        for stage in self._info.lineage[-1:]:
            stage["tasks"] = ",".join(dict.fromkeys([*(stage["tasks"] or "").split(","), *others]))


class BaseTrainer(Generic[ConfigT, ParamsT]):
    """What a checkpoint holds of any trainer.

    Attributes:
        run: The run's config, tasks and counters.
        state: The trainer replaces it after each update. On resuming, the loop replaces it once,
            after the constructor and before `train`, so keep no copy of it from the constructor.
    """

    def __init__(self, run: RunContext[ConfigT], state: TrainState[ParamsT]) -> None:
        self.run, self.state = run, state

    def snapshot(self) -> Any:
        """A pytree of any other arrays that resuming needs, such as a data loader's position.

        Their shapes must stay the same throughout the run. Every host calls this at the same time.
        """
        return None

    def resume(self, snapshot: Any) -> None:
        """Takes back what `snapshot` gave when the checkpoint was saved."""

    def suspend(self) -> None:
        """Called when training stops, after its last checkpoint.

        It may write to `run.workdir` what is too large for every checkpoint, for `resume` to read.
        """


class Trainer(BaseTrainer[ConfigT, ParamsT], abc.ABC):
    """Learns by acting in environments."""

    @abc.abstractmethod
    def train(self, env: Env) -> Iterator[Progress]:
        """Acts and learns, and yields often. It ends only if it has no more to learn.

        The loop abandons the iterator to validate in the same environments, and then calls this
        again. Anything that should outlive a validation therefore belongs on `self`.
        """

    def policy(self) -> Policy | runner.Evaluator:
        """What validation plays. By default it is the agent's policy with the present weights."""
        policy: Policy = self.run._make_policy(self.run.config, self.state.params)
        return policy


class Measuring(abc.ABC):
    """A trainer that has more to say at each validation than its success."""

    @abc.abstractmethod
    def measures(self) -> dict[str, float]:
        """Scalars of the present weights. Every host calls this at the same time."""


class DatasetTrainer(BaseTrainer[ConfigT, ParamsT], abc.ABC):
    """Learns from a dataset, and validates on it, with no environment."""

    @abc.abstractmethod
    def train(self) -> Iterator[Progress]:
        """As for `Trainer`."""

    @abc.abstractmethod
    def validate(self, stopped: Callable[[], object]) -> dict[str, float]:
        """Success by name. It is empty if there is none to give, as after `stopped` comes true."""
