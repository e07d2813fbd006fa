"""Decides who plays each episode on the user's site, and which episodes are worth cloning."""

from __future__ import annotations

import collections
import dataclasses
import math
import random
from collections.abc import Sequence
from typing import Literal

import numpy as np

from uijax.agents.generalist import acting
from uijax.agents.generalist.teaching.replaying import Recording
from uijax.environments import Action, ActionType, Episode, Outcome, Reset, TimeStep, WebTask, seeds
from uijax.environments.awaiting import actions_of
from uijax.environments.policies import Policy
from uijax.environments.tasks.templates import Values
from uijax.features.per_episode import PerEpisode

Kind = Literal["replay", "shortening", "teacher", "trial"]

_WARM = 4  # Episodes that are shown of a job before the policy tries it.
_MEMORY = 0.8  # Of a job's rate of success, for each trial.
_EASY = 0.15  # How often a job that never fails is played. One that always does has 1 more.
_SHOWN = 0.4  # After that, the share of episodes that are shown without a trial before them.
_OWN = 0.25  # The share of the steps of a teacher's episode that the policy takes.
_SLACK = 4  # Steps that a trial has beyond twice the shortest recording.


@dataclasses.dataclass
class _Way:
    """A recording, and how its replays have gone."""

    recording: Recording
    wins: int = 1
    losses: int = 0
    untried: list[Recording] = dataclasses.field(default_factory=list)  # Shorter forms of it.


@dataclasses.dataclass
class _Job:
    task: WebTask
    ways: list[_Way] = dataclasses.field(default_factory=list)
    shortest: float = math.inf  # The steps of its shortest recording.
    shown: int = 0
    success: float = 0.0  # Of recent trials.


@dataclasses.dataclass
class _Plan:
    job: _Job
    seed: int
    kind: Kind
    way: _Way | None = None
    recording: Recording | None = None
    right: list[Action] = dataclasses.field(default_factory=list)


def values_of(episode: Episode) -> Values:
    """The episode's fields. No other value may guide a replay."""
    return dict(episode.steps[0].observation.fields)


def _recording(episode: Episode) -> Recording:
    recording = Recording.of(episode, values_of(episode))
    return recording.opening_lists(episode.steps[0].observation.instruction)


class Practice:
    """A policy and a schedule for one environment.

    Jobs are played by how often the policy fails them. A failed trial is shown again on the same
    seed, by a replay or else by the teacher. Only an episode that succeeds is cloned. A success of
    the policy's own becomes a recording, which is shortened for as long as its replays succeed.
    Without `replays` there are no recordings, and so only trials and the teacher's episodes.

    Attributes:
        counts: Of episodes by their kind, and of those that succeeded.
        started: How many seeds have been used.
    """

    def __init__(
        self,
        tasks: Sequence[WebTask],
        actor: acting.Actor,
        teacher: Policy | None,
        seed: int,
        started: int = 0,
        replays: bool = True,
    ) -> None:
        self._replays = replays
        self._jobs = {task.name: _Job(task) for task in tasks}
        self._actor, self._teacher, self._seed = actor, teacher, seed
        self._rng = random.Random(f"{seed} {started}")
        self._noise = np.random.default_rng(self._rng.getrandbits(32))
        self._due: collections.deque[_Plan] = collections.deque()
        self._latest: _Plan | None = None
        # An episode that starts over after a browser's failure keeps its plan.
        self._plans = PerEpisode(lambda _: dataclasses.replace(self._current(), right=[]))
        self.counts: dict[str, collections.Counter[str]] = {
            name: collections.Counter() for name in ("played", "succeeded")
        }
        self.started = started

    @property
    def success(self) -> float:
        """The mean rate of the jobs' recent trials."""
        return sum(job.success for job in self._jobs.values()) / len(self._jobs)

    def __contains__(self, task: str) -> bool:
        return task in self._jobs

    def remember(self, episode: Episode) -> None:
        """Takes a demonstration, to replay with other values."""
        job = self._jobs[episode.task]
        self._add(job, _Way(_recording(episode)))

    def is_trial(self, episode: Episode) -> bool:
        """Whether the policy played it alone, to its end."""
        return episode.outcome != Outcome.CRASH and self._plans[episode].kind == "trial"

    def next_reset(self, _index: int) -> Reset:
        """The schedule."""
        self._latest = self._due.popleft() if self._due else self._plan()
        return Reset(self._latest.job.task, self._latest.seed)

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self._act(episode, self._plans[episode]) for episode in episodes]

    def cut_short(self, episode: Episode) -> TimeStep:
        """Ends a trial that has gone on for far longer than the job needs."""
        plan, step = self._plans[episode], episode.steps[-1]
        is_lost = plan.kind == "trial" and len(episode.actions) > 2 * plan.job.shortest + _SLACK
        return step.judged(False, "cut short") if is_lost and not step.done else step

    def take(self, episode: Episode) -> list[Action] | None:
        """Notes an ended episode. Gives the right action of each step, if it is to be cloned."""
        if episode.outcome == Outcome.CRASH:
            return None
        plan, won = self._plans[episode], episode.outcome == Outcome.SUCCESS
        job, way = plan.job, plan.way
        self.counts["played"][plan.kind] += 1
        self.counts["succeeded"][plan.kind] += won
        if plan.kind == "trial":
            job.success += (1 - _MEMORY) * (won - job.success)
            if not won and (job.ways or self._teacher):
                self._due.append(self._showing(job, plan.seed))
        elif plan.kind == "replay" and way:
            way.wins, way.losses = way.wins + won, way.losses + (not won)
            if not won and self._teacher:
                self._due.append(_Plan(job, plan.seed, "teacher"))
        elif won and way and plan.recording:
            way.recording, way.untried = plan.recording, plan.recording.shorter()
            job.shortest = min(job.shortest, len(plan.recording.steps))
        job.shown += plan.kind != "trial"
        if not won:
            return None
        if plan.kind in ("trial", "teacher") and plan.right == episode.actions:
            recording = _recording(episode)
            working = [len(each.recording.steps) for each in job.ways if each.wins >= each.losses]
            if not working or len(recording.steps) < min(working):
                self._add(
                    job, _Way(recording, untried=recording.shorter() * (plan.kind == "trial"))
                )
            elif plan.kind == "trial" and len(recording.steps) > min(working):
                return None  # It took a detour.
        is_rough = plan.kind != "teacher" and any(each.untried for each in job.ways)
        return None if is_rough else plan.right

    def _add(self, job: _Job, way: _Way) -> None:
        job.shortest = min(job.shortest, len(way.recording.steps))
        if self._replays:
            job.ways.append(way)

    def _current(self) -> _Plan:
        assert self._latest
        return self._latest

    def _plan(self) -> _Plan:
        jobs, seed = list(self._jobs.values()), seeds.page_seed("train", self._seed, self.started)
        self.started += 1
        cold = [job for job in jobs if job.shown < _WARM and (job.ways or self._teacher)]
        job = min(cold, key=lambda each: each.shown, default=None)
        job = job or self._rng.choices(jobs, [_EASY + 1 - each.success for each in jobs])[0]
        if way := next((way for way in job.ways if way.untried), None):
            return _Plan(job, seed, "shortening", way, way.untried.pop(0))
        if cold or ((job.ways or self._teacher) and self._rng.random() < _SHOWN):
            return self._showing(job, seed)
        return _Plan(job, seed, "trial")

    def _showing(self, job: _Job, seed: int) -> _Plan:
        """A replay of the recording that seems likeliest to work, or the teacher's episode."""
        if not job.ways or (self._teacher and self._rng.random() < _OWN):
            return _Plan(job, seed, "teacher")
        way = max(job.ways, key=lambda each: self._rng.betavariate(each.wins, each.losses + 1))
        return _Plan(job, seed, "replay", way, way.recording)

    def _act(self, episode: Episode, plan: _Plan) -> Action:
        actor = self._actor
        if plan.recording:
            right = plan.recording.action(episode, values_of(episode))
        elif plan.kind == "trial":
            right = actor.action(episode, actor.choose(episode, self._noise))
        else:
            (right,) = actions_of(self._teacher, [episode])
        plan.right.append(right)
        if plan.kind == "teacher" and plan.job.shown >= _WARM:
            own = actor.action(episode, actor.choose(episode))
            if own.type != ActionType.FINISH and self._rng.random() < _OWN:
                return own
        return right
