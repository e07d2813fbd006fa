"""DAgger (Ross et al., 2011), with a prioritised replay of the steps that are still hard.

The learner and the scripted oracle share the acting, the oracle labels every state that is
reached, and the learner clones those labels. An episode is of one of two kinds:

- In an on-policy episode the learner takes every action. Its score says how much of the training
  the task should get.
- In any other, the oracle acts, and the learner takes a share `mistakes` of the steps.

In both, the oracle takes over once they have disagreed more than `patience` times.
"""

from __future__ import annotations

import abc
import dataclasses
import functools
import random
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import jax
import numpy as np

from uijax.agents.common import learning, schedule
from uijax.agents.common.config import DaggerConfig
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.common.replay_file import ReplayFile
from uijax.agents.common.schedule import FailureSchedule
from uijax.environments import Env, Episode
from uijax.features.per_episode import PerEpisode
from uijax.networks import Params
from uijax.training import compiling, mesh, trainer
from uijax.training.acting import Actor
from uijax.training.team import MakeActor, News, Team

Example = dict[str, np.ndarray]  # A step's features, with the oracle's label.
C = TypeVar("C", bound=DaggerConfig)

_UPDATES_AT_ONCE = 8  # Their batches are drawn together, as drawing sums all the priorities.
_MIN_PRIORITY = 0.1


class _Item(NamedTuple):
    """What replay holds. The weight multiplies the example's priority."""

    example: Example
    weight: float


def priority(probability: Any) -> Any:
    """Of a step whose label has this probability under the learner: from 0.1 to 1.1."""
    return _MIN_PRIORITY + 1 - np.minimum(probability, 1)


@dataclasses.dataclass
class Rollout:
    """One training episode so far."""

    config: DaggerConfig
    rng: random.Random
    on_policy: bool
    disagreements: int = 0
    examples: list[Example] = dataclasses.field(default_factory=list)

    @classmethod
    def of(cls, episode: Episode, config: DaggerConfig) -> Rollout:
        """A new one, of a kind that the episode's seed decides."""
        rng = random.Random(episode.seed)
        return cls(config, rng, on_policy=rng.random() < config.trials)

    @property
    def is_unaided(self) -> bool:
        """Whether the oracle has not yet taken over."""
        return self.disagreements <= self.config.patience

    def hand_over(self) -> None:
        """Has the oracle take the rest of the episode."""
        self.disagreements += self.config.patience + 1

    def draw_learners_turn(self) -> bool:
        """Draws whether the learner takes this step, and not the oracle."""
        return self.is_unaided and (self.on_policy or self.rng.random() < self.config.mistakes)


class Experience(NamedTuple):
    """One episode, for the learner. It has a score only if it was on-policy."""

    task: str
    score: float | None
    examples: list[Example]
    weight: float


class TrainingActor(Actor[C, Experience]):
    """Plays and labels. A subclass's `act` adds each step's example to the episode's rollout.

    Attributes:
        policy: The learner's policy, whose `params` are kept up to date.
        rollouts: The `Rollout` of each running episode.
    """

    def __init__(self, run: trainer.RunContext[C], policy: Any, tasks: FailureSchedule) -> None:
        super().__init__(run)
        self.policy = policy
        self.rollouts = PerEpisode(lambda episode: Rollout.of(episode, run.config))
        self._schedule = tasks

    @abc.abstractmethod
    def weight(self, episode: Episode, examples: int) -> float:
        """How often to draw the steps of an ended episode that gave this many examples."""

    def update(self, weights: Params, notes: np.ndarray) -> None:
        self.policy.params, self._schedule.failure = weights, notes

    def schedule(self) -> FailureSchedule:
        return self._schedule

    def experience(self, episode: Episode) -> Experience:
        self._schedule.record(episode)
        rollout = self.rollouts[episode]
        score = max(episode.reward, 0) if rollout.is_unaided else 0
        return Experience(
            episode.task,
            score if rollout.on_policy else None,
            rollout.examples,
            self.weight(episode, len(rollout.examples)),
        )


class Trainer(trainer.Trainer[C, Params]):
    """Keeps the steps that the actors have labelled, and clones them. A subclass makes the batches.

    Args:
        run: The run.
        params: The first weights.
        evaluate: As for `learning.Objective`. Its output also has `probability` [B], of the label.
        make_actor: Makes a `TrainingActor`.
        batch_sizes: The examples in a batch, for each value of `page_size`.
        initial_probability: What is assumed of a label until its step is first drawn.
        replay_start: The steps in replay before the first update.
    """

    def __init__(
        self,
        run: trainer.RunContext[C],
        params: Params,
        *,
        evaluate: Callable[[Params, Any], Any],
        make_actor: MakeActor[Experience],
        batch_sizes: Mapping[Any, int],
        initial_probability: float,
        replay_start: int = 0,
    ) -> None:
        objective = learning.Objective(evaluate, run.config, per_example=("probability",))
        super().__init__(run, learning.initial_state(params, objective))
        self._gradients, self._apply_gradients = compiled(objective, min(batch_sizes.values()))
        self.actors = Team(run, make_actor)
        self._task_numbers = {task.name: i for i, task in enumerate(run.tasks)}
        self._failure = schedule.initial_failure(len(run.tasks))
        self._batch_sizes = batch_sizes
        self._initial_priority = priority(initial_probability)
        self._replay_start = min(replay_start, run.config.replay_capacity)
        self._replay: PrioritizedReplay[_Item] = PrioritizedReplay(run.config.replay_capacity)
        self._replay_file = ReplayFile(
            run,
            self._replay,
            rebuild=_Item._make,
            upgrade=lambda item: item._replace(example=self.upgrade(item.example)),
        )
        self._updates_owed = 0.0
        self._metrics: learning.Metrics = {}

    @abc.abstractmethod
    def page_size(self, example: Example) -> Hashable:
        """The padded size of its page. A batch holds pages of one size."""

    @abc.abstractmethod
    def make_batch(self, examples: Sequence[Example], rng: np.random.Generator) -> learning.Batch:
        """Stacks examples, with any augmentation."""

    def upgrade(self, example: Example) -> Example:
        """An example from a replay file, which an earlier release may have written, as of today."""
        return example

    def train(self, env: Env) -> Iterator[trainer.Progress]:
        for report in self.actors.play(env, lambda: News(self.state.params, self._failure)):
            for experience in report.experience:
                self._store(experience)
            updates = int(self._updates_owed // _UPDATES_AT_ONCE) * _UPDATES_AT_ONCE
            self._updates_owed -= updates
            if len(self._replay) < self._replay_start:
                updates = 0
            for done in range(0, updates, _UPDATES_AT_ONCE):
                self._learn(self.run.updates + done)
            score = {"train/trial_score": 1 - self._failure.mean()}
            metrics = {**self._metrics, **self.actors.metrics, **score}
            yield trainer.Progress(report.steps, updates, report.ended, metrics)

    def snapshot(self) -> np.ndarray:
        return self._failure

    def resume(self, snapshot: np.ndarray) -> None:
        self._failure = np.array(snapshot)
        self._replay_file.restore()

    def suspend(self) -> None:
        self._replay_file.save()

    def _store(self, experience: Experience) -> None:
        task, score, examples, weight = experience
        if score is not None:
            self._failure = schedule.with_score(self._failure, self._task_numbers[task], score)
        for example in examples:
            item = _Item(example, weight)
            self._replay.add(item, self.page_size(example), weight * self._initial_priority)
        self._updates_owed += len(examples) / self.run.config.steps_per_update

    def _learn(self, first_update: int) -> None:
        rng = np.random.default_rng([self.run.config.seed % 2**32, first_update])
        results = []
        for slots, items in self._replay.sample(rng, self._batch_sizes, _UPDATES_AT_ONCE):
            batch = self.make_batch([item.example for item in items], rng)
            grads, self._metrics = self._gradients((self.state.params, None), batch)
            self.state = self._apply_gradients(self.state, grads)
            weights = np.array([item.weight for item in items])
            results.append((slots, weights, self._metrics.pop("per_example/probability")))
        # Reading a result waits for its update, so that comes after all have been started.
        for slots, weights, probabilities in results:
            self._replay.set_priorities(slots, weights * priority(probabilities))


def compiled(objective: learning.Objective, least_batch_size: int) -> tuple[Any, Any]:
    """`learning.gradients` and `apply_gradients`. Only the first compiles for each size of page."""
    gradients = functools.partial(learning.gradients, objective=objective)
    apply_gradients = functools.partial(learning.apply_gradients, objective=objective)
    return (
        mesh.shard_update(gradients, least_batch_size),
        jax.jit(apply_gradients, donate_argnums=0, compiler_options=compiling.options()),
    )


def batch_size(tokens: int, tokens_of_page: int, multiple: int) -> int:
    """The pages that make about this many tokens: a multiple of `multiple` and of the devices."""
    unit = int(np.lcm(multiple, jax.device_count()))
    return unit * max(round(tokens / tokens_of_page / unit), 1)
