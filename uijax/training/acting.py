"""The half of a method that acts, and what it exchanges with the half that learns.

`team.py` runs actors: in the learner's process, in other processes or on a cluster.
"""

from __future__ import annotations

import abc
import collections
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from uijax.environments import Action, Env, Episode, Observation, Outcome, Reset, TimeStep, runner
from uijax.training.trainer import ConfigT, RunContext

T = TypeVar("T")


class Actor(abc.ABC, Generic[ConfigT, T]):
    """Plays training episodes with the learner's weights, and makes experience of each.

    Attributes:
        run: The run. To an actor in another process, `host` and `hosts` count the actors.
        ordered: As for `runner.run`.
        scripted_steps: How many of its steps so far a script has taken for it.
    """

    ordered: ClassVar[bool] = False

    def __init__(self, run: RunContext[ConfigT]) -> None:
        self.run = run
        self.scripted_steps = 0

    @abc.abstractmethod
    def update(self, weights: Any, notes: Any) -> None:
        """Takes the learner's weights, and whatever else the learner has to say."""

    @abc.abstractmethod
    def act(self, episodes: Sequence[Episode], /) -> list[Action]:
        """The next action of each episode."""

    @abc.abstractmethod
    def experience(self, episode: Episode) -> T:
        """What the learner needs of an episode that has ended, other than in a crash."""

    def schedule(self) -> runner.Schedule:
        """The episodes to play."""
        return self.run.schedule()

    def wrap_step(self, episode: Episode) -> TimeStep:
        """The episode's latest step, under any problem or limit of the method's own."""
        return episode.steps[-1]


class Report(NamedTuple, Generic[T]):
    """What an actor has done since its last report.

    Attributes:
        steps: The steps that it has taken.
        scripted_steps: Those of them that a script took.
        ended: The episodes that have ended, with their actions and last step but no observation.
        experience: That of each of them, except for crashes.
        failures: How often a browser has failed.
        episodes: The actor's `run.episodes`, which is past every episode that it has begun.
        unfinished: Those that have not ended, for its successor to play if it is lost.
    """

    steps: int
    scripted_steps: int
    ended: list[Episode]
    experience: list[T]
    failures: int
    episodes: int
    unfinished: list[Reset]


class Player(Generic[T]):
    """An actor in its environments. Episodes go on from one call of `play` to the next."""

    def __init__(self, actor: Actor[Any, T], env: Env, unfinished: Sequence[Reset] = ()) -> None:
        self.actor, self._env = actor, env
        self._tasks: Mapping[Any, Any] = {task.name: task for task in actor.run.tasks}
        self._inherited = collections.deque(unfinished)
        self._running: dict[int, Reset] = {}  # By environment. A task is only its name.
        self._batches: Iterator[list[Episode]] | None = None
        self._steps = 0  # Since the last report.
        self._scripted_before, self._failures_before = actor.scripted_steps, env.failures

    def play(self, min_steps: int) -> Report[T]:
        """Plays the actor's own schedule, for at least one batch of environments."""
        if not self._batches:
            schedule, actor = self._noting(self.actor.schedule()), self.actor
            self._batches = runner.run(
                self._env, self._act, schedule, actor.ordered, actor.wrap_step
            )
        ended = list(next(self._batches))
        while self._steps < min_steps:
            ended += next(self._batches)
        return self._report(ended)

    def play_out(self, resets: Sequence[Reset]) -> Report[T]:
        """Plays each of these episodes to its end."""
        return self._report(list(runner.play(self._env, self._act, resets, self.actor.wrap_step)))

    def _noting(self, schedule: runner.Schedule) -> runner.Schedule:
        def next_episode(index: int) -> Reset:
            if self._inherited:
                self._running[index] = self._inherited.popleft()
            else:
                reset: Any = schedule(index)
                self._running[index] = reset._replace(task=reset.task.name)
            return self._running[index]._replace(task=self._tasks[self._running[index].task])

        return next_episode

    def _act(self, episodes: Sequence[Episode], /) -> list[Action]:
        self._steps += len(episodes)
        return self.actor.act(episodes)

    def _report(self, ended: Sequence[Episode]) -> Report[T]:
        report = Report(
            steps=self._steps,
            scripted_steps=self.actor.scripted_steps - self._scripted_before,
            ended=[_without_pages(episode) for episode in ended],
            experience=[self.actor.experience(e) for e in ended if e.outcome != Outcome.CRASH],
            failures=self._env.failures - self._failures_before,
            episodes=self.actor.run.episodes,
            unfinished=list(self._running.values()),
        )
        self._steps = 0
        self._scripted_before, self._failures_before = self.actor.scripted_steps, self._env.failures
        return report


def _without_pages(episode: Episode) -> Episode:
    last = episode.steps[-1]._replace(observation=Observation("", (), ()), advice=None)
    return Episode(episode.task, episode.seed, [last], episode.actions)
