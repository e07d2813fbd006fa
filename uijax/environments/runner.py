"""Plays episodes with a policy, keeping the browsers busy while the caller computes."""

from __future__ import annotations

import collections
import contextlib
import dataclasses
from collections.abc import Callable, Iterable, Iterator, Sequence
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

_RESTARTS = 2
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
        yield from _run(env, choices, schedule, ordered, wrap_step)


def _run(
    env: Env,
    choices: awaiting.Choices,
    schedule: Schedule,
    ordered: bool,
    wrap_step: StepWrapper | None,
) -> Iterator[list[Episode]]:
    env.discard()
    playing: dict[int, tuple[Reset, Episode, int]] = {}
    queue: collections.deque[int] = collections.deque()  # The busy ones, oldest first.
    own_fields: dict[int, Fields] = {}  # Those that each environment knows.
    half, crashes = 1 if choices.are_apart else max(env.num_envs // 2, 1), 0

    waiting: dict[int, tuple[Reset, Episode, int]] = {}  # For the data that they share.

    def begin(index: int, reset: Reset | None, restarts: int = 0) -> dict[int, Action | Reset]:
        playing.pop(index, None)
        if reset is not None:
            task = get_task(reset.task)
            waiting[index] = reset._replace(task=task), Episode(task.name, reset.seed), restarts
        begun: dict[int, Action | Reset] = {}
        for other, (due, _, _) in list(waiting.items()):
            data = _shared_data(due)
            if not data or all(_shared_data(each[0]) != data for each in playing.values()):
                playing[other], begun[other] = waiting.pop(other), due
        return begun

    requests: dict[int, Action | Reset] = {}
    for index in range(env.num_envs):
        requests |= begin(index, schedule(index))
    env.send(requests)
    queue.extend(requests)
    while playing:
        oldest = [queue.popleft() for _ in range(min(half, len(queue)))] if ordered else None
        requests, acting, ended = {}, {}, []
        is_busy = len(playing) > len(choices)
        for index, step in (env.receive(oldest, at_least=half) if is_busy else {}).items():
            reset, episode, restarts = playing[index]
            episode.steps.append(rewards.checked_step(step, type(env).__name__))
            own_fields[index] = step.observation.fields
            if wrap_step and step.outcome != Outcome.CRASH:
                step = episode.steps[-1] = wrap_step(episode)
            if step.done:
                crashes = crashes + 1 if step.outcome == Outcome.CRASH else 0
                if crashes > _MAX_CRASHES + env.num_envs:
                    raise UserError(f"The environment fails in every episode: {step.reason}.")
            # `VectorEnv` has already replayed what can be replayed. The rest starts over.
            crashed = step.outcome == Outcome.CRASH and not is_repeatable(get_task(reset.task))
            if crashed and restarts < _RESTARTS:
                requests |= begin(index, reset, restarts + 1)
            elif step.done:
                ended.append(episode)
                requests |= begin(index, schedule(index))
            else:
                acting[index] = episode
        all_wait = not ended and len(playing) == len(choices) + len(acting)
        for index, action in choices.exchange(acting, wait=all_wait).items():
            (episode := playing[index][1]).actions.append(action)
            fields = episode.observation.fields
            requests[index] = action if fields == own_fields[index] else action.spelt_out(fields)
        env.send(requests)
        if ordered:
            queue.extend(requests)
        yield ended


def _shared_data(reset: Reset) -> str:
    return getattr(reset.task, "shared_data", "")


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


def step_limit(steps: int) -> StepWrapper:
    """Ends an episode as a timeout after this many actions, or for 0 never."""

    def limited(episode: Episode) -> TimeStep:
        step = episode.steps[-1]
        if step.done or not 0 < steps <= len(episode.actions):
            return step
        return step.judged(False, "timed out")._replace(outcome=Outcome.TIMEOUT)

    return limited


def once_each(resets: Iterable[Reset]) -> Schedule:
    """Keeps an environment on one task while it can, because a change of task loads a page."""
    waiting: dict[str, collections.deque[Reset]] = collections.defaultdict(collections.deque)
    for reset in resets:
        waiting[getattr(reset.task, "name", str(reset.task))].append(reset)
    current: dict[int, str] = {}

    def schedule(index: int) -> Reset | None:
        if not waiting:
            return None
        if current.get(index) not in waiting:
            crowd = collections.Counter(current.values())
            current[index] = max(waiting, key=lambda task: len(waiting[task]) / (1 + crowd[task]))
        reset = waiting[current[index]].popleft()
        if not waiting[current[index]]:
            del waiting[current[index]]
        return reset

    return schedule


@dataclasses.dataclass
class TrainingSchedule:
    """Endless training episodes, an equal number of each task in the long run.

    An environment stays on a task for `stint` episodes and then takes the one played least.

    Attributes:
        started: How many episodes have been handed out. Restoring it restores the seeds.
        host: Of `hosts`, which take the seeds in turn.
    """

    tasks: Sequence[AnyTask]
    run_seed: int
    started: int = 0
    stint: int = 32
    host: int = 0
    hosts: int = 1

    def __post_init__(self) -> None:
        self._booked = [0] * len(self.tasks)
        self._stints: dict[int, tuple[int, int]] = {}

    def __call__(self, index: int) -> Reset:
        task, left = self._stints.get(index, (0, 0))
        if not left:
            turns = ((self.host + i) % len(self.tasks) for i in range(len(self.tasks)))
            task, left = min(turns, key=self._booked.__getitem__), self.stint
            self._booked[task] += self.stint
        self._stints[index] = task, left - 1
        seed = seeds.page_seed("train", self.run_seed, self.started + self.host)
        self.started += self.hosts
        return Reset(self.tasks[task], seed)
