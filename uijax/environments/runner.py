"""Plays episodes with a policy, keeping the browsers busy while the caller computes."""

from __future__ import annotations

import collections
import contextlib
import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Protocol, runtime_checkable

from uijax.environments import awaiting, seeds
from uijax.environments.interface import Env, Reset
from uijax.environments.policies import Policy
from uijax.environments.tasks import AnyTask, get_task, rewards
from uijax.environments.tasks.base import is_repeatable
from uijax.environments.types import Action, Episode, Fields, Outcome, TimeStep
from uijax.errors import UserError

# Gives an environment its next episode, or None when there is no more.
Schedule = Callable[[int], Reset | None]
# Gives what replaces an episode's latest step. It may change the fields, or end the episode.
StepWrapper = Callable[[Episode], TimeStep]

_MAX_RESTARTS = 2  # Of one episode.
_MAX_CRASHES = 20  # In a row.


def run(
    env: Env,
    policy: Policy,
    schedule: Schedule,
    ordered: bool = False,
    wrap_step: StepWrapper | None = None,
) -> Iterator[list[Episode]]:
    """Plays until the schedule is empty, yielding after each batch the episodes that it ended.

    Half of the environments work while the policy chooses for the other half, and all of them
    while the caller handles what is yielded. Episodes with the same `shared_data` take turns.

    Args:
        env: The environments. Episodes that they are in are abandoned.
        policy: Chooses actions. An `async` one is asked about each episode apart, so that a slow
            answer holds up no other.
        schedule: Hands out episodes.
        ordered: Whether to wait for the environments in a fixed order, so that every batch is
            the same from run to run. Otherwise a batch is whichever are ready first.
        wrap_step: Replaces each step, to set another problem or limit on the same page.
    """
    with contextlib.closing(awaiting.Choices(policy, together=ordered)) as choices:
        yield from _Runner(env, choices, schedule, ordered, wrap_step).run()


@dataclasses.dataclass
class _Slot:
    """An episode in one environment.

    Attributes:
        shared_data: The name of the data that it changes, if other episodes change that too.
        restarts: How often it has started over after a crash.
        env_fields: The fields that the environment knows. A `StepWrapper` may show others.
    """

    reset: Reset
    episode: Episode
    shared_data: str
    restarts: int = 0
    env_fields: Fields = ()


class _Runner:
    """The state of one call of `run`. Its dictionaries are keyed by an environment's index."""

    def __init__(
        self,
        env: Env,
        choices: awaiting.Choices,
        schedule: Schedule,
        ordered: bool,
        wrap_step: StepWrapper | None,
    ) -> None:
        self._env = env
        self._choices = choices
        self._schedule = schedule
        self._ordered = ordered
        self._wrap_step = wrap_step
        self._batch_size = 1 if choices.are_apart else max(env.num_envs // 2, 1)
        self._playing: dict[int, _Slot] = {}
        self._waiting: dict[int, _Slot] = {}  # For their turn on shared data.
        self._requests: dict[int, Action | Reset] = {}  # Those that have not been sent yet.
        self._busy: collections.deque[int] = collections.deque()  # If ordered, oldest first.
        self._crashes_in_a_row = 0

    def run(self) -> Iterator[list[Episode]]:
        self._env.discard()
        for index in range(self._env.num_envs):
            self._begin(index, self._schedule(index))
        self._send()
        while self._playing:
            acting: dict[int, Episode] = {}
            ended: list[Episode] = []
            for index, received in self._receive().items():
                slot = self._playing[index]
                step = self._record(slot, received)
                if _must_restart(slot, step):
                    self._begin(index, slot.reset, restarts=slot.restarts + 1)
                elif step.done:
                    ended.append(slot.episode)
                    self._begin(index, self._schedule(index))
                else:
                    acting[index] = slot.episode
            all_need_actions = len(self._playing) == len(self._choices) + len(acting)
            chosen = self._choices.exchange(acting, wait=all_need_actions and not ended)
            for index, action in chosen.items():
                self._act(index, action)
            self._send()
            yield ended

    def _begin(self, index: int, reset: Reset | None, restarts: int = 0) -> None:
        """Gives an environment its next episode, and starts every episode whose turn it is."""
        self._playing.pop(index, None)
        if reset is not None:
            task = get_task(reset.task)
            self._waiting[index] = _Slot(
                reset._replace(task=task),
                Episode(task.name, reset.seed),
                shared_data=getattr(task, "shared_data", ""),
                restarts=restarts,
            )
        for other, slot in list(self._waiting.items()):
            if not (slot.shared_data and self._is_in_use(slot.shared_data)):
                self._playing[other] = self._waiting.pop(other)
                self._requests[other] = slot.reset

    def _is_in_use(self, shared_data: str) -> bool:
        return any(slot.shared_data == shared_data for slot in self._playing.values())

    def _receive(self) -> dict[int, TimeStep]:
        oldest = None
        if self._ordered:
            count = min(self._batch_size, len(self._busy))
            oldest = [self._busy.popleft() for _ in range(count)]
        if len(self._playing) <= len(self._choices):  # All of them wait for the policy.
            return {}
        return self._env.receive(oldest, at_least=self._batch_size)

    def _record(self, slot: _Slot, step: TimeStep) -> TimeStep:
        """Adds a step to its episode, and returns it as `wrap_step` has left it."""
        episode = slot.episode
        episode.steps.append(rewards.checked_step(step, type(self._env).__name__))
        slot.env_fields = step.observation.fields
        if self._wrap_step and step.outcome != Outcome.CRASH:
            step = self._wrap_step(episode)
            episode.steps[-1] = step
        if step.outcome == Outcome.CRASH:
            self._crashes_in_a_row += 1
            if self._crashes_in_a_row > _MAX_CRASHES + self._env.num_envs:
                raise UserError(f"The environment fails in every episode: {step.reason}.")
        elif step.done:
            self._crashes_in_a_row = 0
        return step

    def _act(self, index: int, action: Action) -> None:
        slot = self._playing[index]
        slot.episode.actions.append(action)
        fields = slot.episode.observation.fields
        self._requests[index] = action if fields == slot.env_fields else action.spelt_out(fields)

    def _send(self) -> None:
        self._env.send(self._requests)
        if self._ordered:
            self._busy.extend(self._requests)
        self._requests = {}


def _must_restart(slot: _Slot, step: TimeStep) -> bool:
    """`VectorEnv` has already replayed what can be replayed. Any other crash starts over."""
    if step.outcome != Outcome.CRASH or slot.restarts >= _MAX_RESTARTS:
        return False
    return not is_repeatable(get_task(slot.reset.task))


@runtime_checkable
class Evaluator(Protocol):
    """Stands in for a policy where something else is scored than the page's own problem."""

    def play(self, env: Env, resets: Iterable[Reset]) -> Iterator[Episode]:
        """An ended episode for each reset, whose last step holds the verdict."""


def play(
    env: Env,
    policy: Policy | Evaluator,
    resets: Iterable[Reset],
    wrap_step: StepWrapper | None = None,
) -> Iterator[Episode]:
    """Plays each of these episodes once, and yields them as they end.

    `wrap_step` is as for `run`.
    """
    if isinstance(policy, Evaluator):
        yield from policy.play(env, resets)
        return
    for ended in run(env, policy, once_each(resets), wrap_step=wrap_step):
        yield from ended


def advance(env: Env, policy: Policy, episodes: Mapping[int, Episode]) -> bool:
    """Plays one more step of each episode that has not ended, and says whether any still runs.

    Args:
        env: The environments.
        policy: Chooses all the actions in one call.
        episodes: By the index of the idle environment that each is in. They are extended in place.
    """
    running = {index: episode for index, episode in episodes.items() if not episode.outcome}
    if not running:
        return False
    actions = dict(zip(running, awaiting.actions_of(policy, list(running.values())), strict=True))
    env.send(actions)
    for index, step in env.receive(list(running)).items():
        running[index].actions.append(actions[index])
        running[index].steps.append(step)
    return any(not episode.outcome for episode in running.values())


def step_limit(steps: int) -> StepWrapper:
    """Ends an episode as a timeout after this many actions, or for 0 never."""

    def limited(episode: Episode) -> TimeStep:
        step = episode.steps[-1]
        if step.done or not 0 < steps <= len(episode.actions):
            return step
        return step.judged(False, "timed out")._replace(outcome=Outcome.TIMEOUT)

    return limited


def once_each(resets: Iterable[Reset]) -> Schedule:
    """A schedule that hands out each of these episodes once.

    It keeps an environment on one task while it can, because a change of task loads a page.
    """
    waiting: dict[str, collections.deque[Reset]] = collections.defaultdict(collections.deque)
    for reset in resets:
        waiting[getattr(reset.task, "name", str(reset.task))].append(reset)
    current: dict[int, str] = {}

    def schedule(index: int) -> Reset | None:
        if not waiting:
            return None
        if current.get(index) not in waiting:
            # Take the task with the most episodes left for each environment that is on it.
            envs_on = collections.Counter(current.values())
            current[index] = max(waiting, key=lambda task: len(waiting[task]) / (1 + envs_on[task]))
        reset = waiting[current[index]].popleft()
        if not waiting[current[index]]:
            del waiting[current[index]]
        return reset

    return schedule


@dataclasses.dataclass
class TrainingSchedule:
    """Endless training episodes, an equal number of each task in the long run.

    An environment stays on a task for some episodes, and then takes the one played least.

    Attributes:
        started: How many episodes have been handed out. Restoring it restores the seeds.
        episodes_per_task: How many episodes an environment plays before it may change its task.
        host: The index of this host. The `hosts` take the seeds in turn.
    """

    tasks: Sequence[AnyTask]
    run_seed: int
    started: int = 0
    episodes_per_task: int = 32
    host: int = 0
    hosts: int = 1

    def __post_init__(self) -> None:
        self._booked = [0] * len(self.tasks)  # The episodes that each task has been given.
        self._assignments: dict[
            int, tuple[int, int]
        ] = {}  # An environment's task and episodes left.

    def __call__(self, index: int) -> Reset:
        task, left = self._assignments.get(index, (0, 0))
        if not left:
            turns = ((self.host + i) % len(self.tasks) for i in range(len(self.tasks)))
            task, left = min(turns, key=self._booked.__getitem__), self.episodes_per_task
            self._booked[task] += self.episodes_per_task
        self._assignments[index] = task, left - 1
        seed = seeds.page_seed("train", self.run_seed, self.started + self.host)
        self.started += self.hosts
        return Reset(self.tasks[task], seed)
