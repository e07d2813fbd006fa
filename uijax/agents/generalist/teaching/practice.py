"""Decides who plays each episode on the user's site, and which episodes are worth cloning."""

from __future__ import annotations

import collections
import dataclasses
import enum
import math
import random
from collections.abc import Sequence

import numpy as np

from uijax.agents.generalist import acting
from uijax.agents.generalist.teaching.recordings import Recording
from uijax.environments import Action, ActionType, Episode, Outcome, Reset, TimeStep, WebTask, seeds
from uijax.environments.awaiting import actions_of
from uijax.environments.policies import Policy
from uijax.environments.tasks.templates import Values
from uijax.features.per_episode import PerEpisode

_WARMUP_EPISODES = 4  # This many episodes of a job are shown before the policy tries it.
_SHOWN_SHARE = 0.4  # After those, the share of episodes that are shown without a failure first.
_TEACHER_SHARE = 0.25  # Of the shown episodes, those that go to the teacher and not to a macro.
_LEARNER_SHARE = 0.25  # Of the steps of a teacher's episode, those that the policy takes.
_SUCCESS_DECAY = 0.8  # Of a job's moving rate of success, for each on-policy episode.
_MIN_WEIGHT = 0.15  # How often a job that never fails is played. One that always does has 1 more.
_SPARE_STEPS = 4  # That an on-policy episode has beyond twice the job's shortest recording.


class Kind(enum.Enum):
    """Who plays an episode. The values are the keys under which `teaching.json` counts them."""

    ON_POLICY = "trial"  # The policy samples its own actions.
    PLAYBACK = "replay"  # A macro is played back with new values.
    SHORTENING = "shortening"  # A macro is played back with some steps left out.
    TEACHER = "teacher"


@dataclasses.dataclass
class _Macro:
    """A recording of one way to do a job, and how its playbacks have gone."""

    recording: Recording
    successes: int = 1
    failures: int = 0
    shorter: list[Recording] = dataclasses.field(default_factory=list)  # Those not yet tried.


@dataclasses.dataclass
class _Job:
    """A task, and what is known of it."""

    task: WebTask
    macros: list[_Macro] = dataclasses.field(default_factory=list)
    fewest_steps: float = math.inf  # Of any of its recordings.
    shown: int = 0  # Its episodes that were not on-policy.
    success: float = 0.0  # The moving rate of those that were.


@dataclasses.dataclass
class _Plan:
    """One episode."""

    job: _Job
    seed: int
    kind: Kind
    macro: _Macro | None = None
    recording: Recording | None = None  # What is played back: the macro, or a shorter form of it.
    right_actions: list[Action] = dataclasses.field(default_factory=list)  # Of its steps so far.


class Practice:
    """A policy and a schedule for one environment.

    Jobs are played by how often the policy fails them. After a failure the job is shown on the same
    seed, by a macro or else by the teacher. Only an episode that succeeds is cloned. A success of
    the policy's own becomes a macro, which is shortened for as long as its playbacks succeed.

    Args:
        tasks: The jobs.
        actor: The policy that is learning.
        teacher: Any policy that can show the jobs.
        seed: Of the pages and of all random choices.
        started: How many seeds earlier teaching has used.
        keeps_macros: Whether to keep macros. Without, only the policy and the teacher play.

    Attributes:
        counts: Of the episodes that were `played` and that `succeeded`, by their kind's value.
        started: How many seeds have been used.
    """

    def __init__(
        self,
        tasks: Sequence[WebTask],
        actor: acting.Actor,
        teacher: Policy | None,
        seed: int,
        started: int = 0,
        keeps_macros: bool = True,
    ) -> None:
        self.counts = {
            "played": collections.Counter[str](),
            "succeeded": collections.Counter[str](),
        }
        self.started = started
        self._jobs = {task.name: _Job(task) for task in tasks}
        self._actor = actor
        self._teacher = teacher
        self._seed = seed
        self._keeps_macros = keeps_macros
        self._rng = random.Random(f"{seed} {started}")
        self._action_rng = np.random.default_rng(self._rng.getrandbits(32))
        self._queue = collections.deque[_Plan]()
        self._latest: _Plan | None = None
        self._plans = PerEpisode(self._plan_of_new_episode)

    @property
    def success(self) -> float:
        """The mean over the jobs of the policy's recent rate of success."""
        return sum(job.success for job in self._jobs.values()) / len(self._jobs)

    def __contains__(self, task: str) -> bool:
        return task in self._jobs

    def remember(self, episode: Episode) -> None:
        """Takes a demonstration, to play back with other values."""
        self._add_macro(self._jobs[episode.task], _Macro(_recording_of(episode)))

    def is_on_policy(self, episode: Episode) -> bool:
        """Whether the policy played it alone, to its end."""
        return episode.outcome != Outcome.CRASH and self._plans[episode].kind is Kind.ON_POLICY

    def next_reset(self, _index: int) -> Reset:
        """The schedule: the task and the seed of the next episode."""
        self._latest = self._queue.popleft() if self._queue else self._new_plan()
        return Reset(self._latest.job.task, self._latest.seed)

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self._act(episode, self._plans[episode]) for episode in episodes]

    def cut_short(self, episode: Episode) -> TimeStep:
        """The latest step, as a failure if the policy has taken far longer than the job needs."""
        plan = self._plans[episode]
        step = episode.steps[-1]
        is_too_long = len(episode.actions) > 2 * plan.job.fewest_steps + _SPARE_STEPS
        if plan.kind is Kind.ON_POLICY and is_too_long and not step.done:
            return step.judged(success=False, reason="cut short")
        return step

    def take(self, episode: Episode) -> list[Action] | None:
        """Notes an ended episode. Gives the right action of each step, if it is to be cloned."""
        if episode.outcome == Outcome.CRASH:
            return None
        plan = self._plans[episode]
        succeeded = episode.outcome == Outcome.SUCCESS
        self._record_outcome(plan, succeeded)
        if not succeeded:
            self._queue_another_try(plan)
            return None

        # In a teacher's episode, the policy may have taken a step that was not the right one.
        if plan.kind in (Kind.ON_POLICY, Kind.TEACHER) and plan.right_actions == episode.actions:
            recording = _recording_of(episode)
            fewest_steps = _fewest_steps_that_work(plan.job)
            is_on_policy = plan.kind is Kind.ON_POLICY
            if len(recording.steps) < fewest_steps:
                shorter = recording.shorter() if is_on_policy else []
                self._add_macro(plan.job, _Macro(recording, shorter=shorter))
            elif is_on_policy and len(recording.steps) > fewest_steps:
                return None  # It took a detour.
        if plan.kind is not Kind.TEACHER and any(macro.shorter for macro in plan.job.macros):
            return None  # It may hold a detour that shortening has yet to find.
        return plan.right_actions

    def _record_outcome(self, plan: _Plan, succeeded: bool) -> None:
        job = plan.job
        self.counts["played"][plan.kind.value] += 1
        self.counts["succeeded"][plan.kind.value] += int(succeeded)
        if plan.kind is Kind.ON_POLICY:
            job.success += (1 - _SUCCESS_DECAY) * (succeeded - job.success)
            return
        job.shown += 1
        if not (plan.macro and plan.recording):
            return
        if plan.kind is Kind.PLAYBACK and succeeded:
            plan.macro.successes += 1
        elif plan.kind is Kind.PLAYBACK:
            plan.macro.failures += 1
        elif succeeded:
            plan.macro.recording = plan.recording
            plan.macro.shorter = plan.recording.shorter()
            job.fewest_steps = min(job.fewest_steps, len(plan.recording.steps))

    def _queue_another_try(self, failed: _Plan) -> None:
        """The same seed goes to a player who is likelier to succeed, if there is one."""
        if failed.kind is Kind.ON_POLICY and self._can_show(failed.job):
            self._queue.append(self._showing(failed.job, failed.seed))
        elif failed.kind is Kind.PLAYBACK and self._teacher:
            self._queue.append(_Plan(failed.job, failed.seed, Kind.TEACHER))

    def _add_macro(self, job: _Job, macro: _Macro) -> None:
        job.fewest_steps = min(job.fewest_steps, len(macro.recording.steps))
        if self._keeps_macros:
            job.macros.append(macro)

    def _can_show(self, job: _Job) -> bool:
        return bool(job.macros or self._teacher)

    def _plan_of_new_episode(self, _: Episode) -> _Plan:
        """It is a copy, so that an episode which starts over after a crash has the same plan."""
        assert self._latest
        return dataclasses.replace(self._latest, right_actions=[])

    def _new_plan(self) -> _Plan:
        seed = seeds.page_seed("train", self._seed, self.started)
        self.started += 1
        jobs = list(self._jobs.values())
        warming_up = [job for job in jobs if job.shown < _WARMUP_EPISODES and self._can_show(job)]
        if warming_up:
            job = min(warming_up, key=lambda each: each.shown)
        else:
            (job,) = self._rng.choices(jobs, [_MIN_WEIGHT + 1 - each.success for each in jobs])
        for macro in job.macros:
            if macro.shorter:
                return _Plan(job, seed, Kind.SHORTENING, macro, macro.shorter.pop(0))
        if warming_up or (self._can_show(job) and self._rng.random() < _SHOWN_SHARE):
            return self._showing(job, seed)
        return _Plan(job, seed, Kind.ON_POLICY)

    def _showing(self, job: _Job, seed: int) -> _Plan:
        """The teacher's episode, or the playback of a macro that Thompson sampling picks."""
        if not job.macros or (self._teacher and self._rng.random() < _TEACHER_SHARE):
            return _Plan(job, seed, Kind.TEACHER)
        macro = max(
            job.macros, key=lambda each: self._rng.betavariate(each.successes, each.failures + 1)
        )
        return _Plan(job, seed, Kind.PLAYBACK, macro, macro.recording)

    def _act(self, episode: Episode, plan: _Plan) -> Action:
        actor = self._actor
        if plan.recording:
            right = plan.recording.action(episode, _values_of(episode))
        elif plan.kind is Kind.ON_POLICY:
            right = actor.action(episode, actor.choose(episode, self._action_rng))
        else:
            (right,) = actions_of(self._teacher, [episode])
        plan.right_actions.append(right)
        # As in DAgger, the policy takes some steps, so that the teacher shows how to recover.
        if plan.kind is Kind.TEACHER and plan.job.shown >= _WARMUP_EPISODES:
            own = actor.action(episode, actor.choose(episode))
            if own.type != ActionType.FINISH and self._rng.random() < _LEARNER_SHARE:
                return own
        return right


def _fewest_steps_that_work(job: _Job) -> float:
    working = [macro for macro in job.macros if macro.successes >= macro.failures]
    return min((len(macro.recording.steps) for macro in working), default=math.inf)


def _values_of(episode: Episode) -> Values:
    """The episode's fields. No other value may guide a playback."""
    return dict(episode.steps[0].observation.fields)


def _recording_of(episode: Episode) -> Recording:
    recording = Recording.of(episode, _values_of(episode))
    return recording.opening_lists(episode.steps[0].observation.instruction)
