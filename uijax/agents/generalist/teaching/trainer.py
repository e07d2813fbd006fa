"""The timed part of teaching, which has three stages.

1. Rehearsal gathers steps on generated sites, on which the policy is then kept as it was.
2. The demonstrations are labelled, and cloning begins.
3. Practice plays on the user's site, and what goes right there is cloned too.
"""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
import time
import warnings
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import tqdm

from uijax.agents.generalist import acting, features, steering
from uijax.agents.generalist.teaching import augmentation, labelling, reinforcing
from uijax.agents.generalist.teaching.cloning import Cloner
from uijax.agents.generalist.teaching.practice import Practice
from uijax.environments import (
    Action,
    Env,
    Episode,
    Outcome,
    Reset,
    VectorEnv,
    WebTask,
    runner,
    seeds,
)
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import Policy
from uijax.environments.safety import presses, secrets
from uijax.environments.tasks import generated, templates
from uijax.environments.tasks.jobs import Job
from uijax.environments.types import ActionType
from uijax.stopping import StopSignals
from uijax.training import checkpoints
from uijax.training.agent import Checkpoint
from uijax.training.info import Info
from uijax.training.rounds import Rounds
from uijax.training.trainer import Progress

_REHEARSAL_SHARE = 0.06  # Of the time.
_DECAY_SHARE = 0.4  # Over this last share of the time, the learning rate falls to `_FINAL_RATE`.
_FINAL_RATE = 0.02
_STEPS_PER_UPDATE = 2
_UPDATES_PER_EXAMPLE = 2.5  # At most. More would only learn the examples by heart.
_RELABEL_EVERY = 200  # Updates. A label depends on the nodes that the present ranker keeps.
_MAX_ALLOWED = 5_000  # Pairs of a wording and a kind of change.
_SAVE_EVERY_S = 180
_FIRST_UPDATE_GRACE_S = 120
_BAR = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}{postfix}"


class Trainer:
    """Goes on training a checkpoint of the generalist, on the user's jobs.

    Args:
        start: The checkpoint.
        info: That of the checkpoints to come. Training advances its counters.
        folder: Where they go.
        seed: Of the values, the pages and the batches.
        method: `replay`, `digirl` or `vmpo`, as for `uijax.teach`.
        tasks: All the jobs, whether or not they are practised.

    Attributes:
        actor: The policy as it is now.
        practice: What plays on the site, once `teach` has been given tasks to practise.
    """

    def __init__(
        self,
        start: Checkpoint[Any, Any],
        info: Info,
        folder: Path,
        seed: int,
        method: str,
        tasks: Sequence[WebTask],
    ) -> None:
        self.actor = acting.Actor(start.config, start.params)
        self.info = info
        self.practice: Practice | None = None
        self._config = start.config
        self._folder = folder
        self._seed = seed
        self._tasks = {task.name: task for task in tasks}
        self._cloner = Cloner(start.config, start.params, seed + info.updates)
        self._keeps_macros = method == "replay"
        self._filters = reinforcing.Filters(seed) if method == "digirl" else None
        self._vmpo = reinforcing.Vmpo(start.config, seed) if method == "vmpo" else None
        self._vmpo_steps = 0
        self._warned_tasks: set[str] = set()

    def teach(
        self,
        minutes: float,
        demonstrations: Sequence[Episode],
        tasks: Sequence[WebTask],
        env: Env | None,
        teacher: Policy | None,
    ) -> int:
        """Trains until the time is up, and saves. Without `env` it only clones demonstrations.

        Returns the signal that stopped it, or 0.
        """
        if tasks:
            self.practice = Practice(
                tasks, self.actor, teacher, self._seed, self.info.episodes, self._keeps_macros
            )
        rehearsal_end = time.monotonic() + _REHEARSAL_SHARE * 60 * minutes
        bar = tqdm.tqdm(desc="Teaching", total=60 * minutes, bar_format=_BAR)
        work = self._gather(rehearsal_end, demonstrations, env)
        with StopSignals() as signals, bar, contextlib.closing(work):
            rounds = _TimedRounds(self, work, bool(demonstrations), signals, minutes, bar)
            try:
                rounds.run()
            finally:  # If the site fails, what has been learnt is kept.
                rounds.checkpoint()
        return signals.received

    @property
    def examples(self) -> int:
        """How many of the site's steps there are to learn from."""
        return len(self._cloner) + self._vmpo_steps

    @property
    def updates(self) -> int:
        """How many updates this trainer has made."""
        return self._cloner.updates

    def update(self, rate_share: float) -> None:
        """Makes one update, at this share of the learning rate."""
        vmpo_gradients = self._vmpo.gradients(self._cloner.params) if self._vmpo else []
        self._cloner.update(rate_share, vmpo_gradients)
        self.actor.params = self._cloner.params

    def save(self) -> None:
        """Writes a checkpoint, in place of the last."""
        if self.practice:
            self.info.episodes = self.practice.started
        if self.info.steps in checkpoints.saved(self._folder):
            self.info.steps += 1  # Checkpoints are named by their steps, and these weights are new.
        learner = {"updates": np.array(self.info.updates)}
        checkpoints.save(self._folder, self.info, self._cloner.params, learner, keep=1)

    def _gather(
        self, rehearsal_end: float, demonstrations: Sequence[Episode], env: Env | None
    ) -> Generator[bool, None, None]:
        """Gathers a few examples at a time, and each time says whether an update is due."""
        if self.info.earlier.get("updates"):  # Random weights have nothing to forget.
            yield from self._rehearse(rehearsal_end)

        will_play_back = self.practice is not None and self._keeps_macros
        for episode in demonstrations:
            self._allow(episode)
            # Without roles and names, its pages are not what the policy will see.
            has_roles = any(element.role for element in episode.steps[0].observation.elements)
            if has_roles or not will_play_back:
                self._keep(episode, episode.actions)
            if self.practice and episode.task in self.practice:
                self.practice.remember(episode)
            yield False

        turns: Iterator[bool] = itertools.repeat(True)
        if self.practice and env:
            turns = self._practise(self.practice, env)
        labelled_at = 0
        for is_update_due in turns:
            yield is_update_due
            if not will_play_back and self.updates >= labelled_at + _RELABEL_EVERY:
                labelled_at = self.updates
                for episode in demonstrations:
                    self._keep(episode, episode.actions)
                    yield False

    def _rehearse(self, until: float) -> Iterator[bool]:
        """Gathers the oracle's steps on generated sites, on one screen as a new tab is slow."""
        families = {task.family: task for task in generated.every(is_test=False)}.values()
        tasks = [dataclasses.replace(task, size=(1280, 720)) for task in families]
        first = self.info.steps
        resets = (
            Reset(task, seeds.page_seed("train", self._seed, first + i))
            for i, task in enumerate(itertools.cycle(tasks))
        )

        def schedule(_: int) -> Reset | None:
            return next(resets) if time.monotonic() < until else None

        with VectorEnv(2, **self._config.env_settings) as env:
            for ended in runner.run(env, OraclePolicy(), schedule):
                for episode in ended:
                    labelled = labelling.examples(self.actor, episode)
                    examples = [each for each in labelled if isinstance(each, dict)]
                    self._cloner.add(filter(_is_usual, examples), rehearsed=True)
                yield False

    def _practise(self, practice: Practice, env: Env) -> Iterator[bool]:
        played = runner.run(env, practice, practice.next_reset, wrap_step=practice.cut_short)
        for step, ended in enumerate(played):
            for episode in ended:
                right_actions = practice.take(episode)
                if practice.is_on_policy(episode) and not self._keeps_macros:
                    self._reinforce(episode)
                elif right_actions:
                    self._keep(episode, right_actions)
            has_new_examples = self.updates < _UPDATES_PER_EXAMPLE * self.examples
            yield has_new_examples and step % _STEPS_PER_UPDATE == 0

    def _reinforce(self, episode: Episode) -> None:
        """Hands an on-policy episode to V-MPO, or clones the steps that DigiRL's filters keep."""
        labelled = labelling.examples(self.actor, episode, episode.actions)
        by_time = {t: each for t, each in enumerate(labelled) if isinstance(each, dict)}
        if not by_time:
            return
        examples = list(by_time.values())
        succeeded = episode.outcome == Outcome.SUCCESS
        if self._vmpo:
            self._vmpo.add(examples, succeeded, self.actor.params)
            self._vmpo_steps += len(examples)
            self.info.steps += len(examples)
        elif self._filters:
            kept = set(itertools.compress(by_time, self._filters.kept(examples, succeeded)))
            dropped = Action(ActionType.INVALID)
            actions = [action if t in kept else dropped for t, action in enumerate(episode.actions)]
            self._keep(episode, actions)

    def _keep(self, episode: Episode, right_actions: Sequence[Action]) -> None:
        """Adds the episode's steps, and an augmented copy of them, to what is cloned."""
        if episode.outcome == Outcome.SUCCESS:
            self._allow(episode)
        labelled = list(labelling.examples(self.actor, episode, right_actions))
        self._cloner.add(each for each in labelled if isinstance(each, dict))
        augmented = augmentation.augmented(episode, self._seed + self.info.steps)
        if augmented is not episode:
            copies = labelling.examples(self.actor, augmented, right_actions)
            self._cloner.add(each for each in copies if isinstance(each, dict))
        self.info.steps += len(labelled)
        impossible = [each for each in labelled if isinstance(each, Action)]
        if impossible:
            self._warn_once(episode.task, impossible[0])

    def _warn_once(self, task: str, impossible: Action) -> None:
        if task in self._warned_tasks:
            return
        self._warned_tasks.add(task)
        cause = f"takes the action {ActionType(impossible.type).name} where the policy cannot"
        if impossible.type == ActionType.FILL:
            cause = "types a text that neither its instruction nor its page holds"
        warnings.warn(f"An episode of {task} {cause}. That step is left out.", stacklevel=1)

    def _allow(self, episode: Episode) -> None:
        """Tells the guard that the job's wordings ask for the changes that this episode made."""
        task = self._tasks[episode.task]
        kinds = presses.changes_in(episode) | steering.habits_in(episode)
        if isinstance(task, Job):
            wordings = list(task.templates)
        else:
            wordings = [episode.steps[0].observation.wording]
        shown = {(_stored(wording), kind) for wording in wordings for kind in kinds}
        self.actor.allowed = tuple(sorted({*self.actor.allowed, *shown}))[:_MAX_ALLOWED]
        lessons = "\n".join(f"{kind}: {wording}" for wording, kind in self.actor.allowed)
        self.info.config = self.info.config | {"lessons": lessons}


class _TimedRounds(Rounds):
    """Rounds of three minutes, with a learning rate that follows the clock."""

    def __init__(
        self,
        trainer: Trainer,
        work: Iterator[bool],
        has_demonstrations: bool,
        signals: StopSignals,
        minutes: float,
        bar: tqdm.tqdm,
    ) -> None:
        super().__init__(trainer.info, signals, minutes, began=time.monotonic())
        self._trainer = trainer
        self._work = work
        self._has_demonstrations = has_demonstrations
        self._bar = bar
        self._round_began = 0.0
        self._saved_updates = 0

    def train(self) -> Iterator[Progress]:
        self._round_began = self.seconds
        for is_update_due in self._work:
            if is_update_due and self._trainer.examples:
                time_left = 1 - self.seconds / self.max_seconds
                self._trainer.update(float(np.clip(time_left / _DECAY_SHARE, _FINAL_RATE, 1)))
                yield Progress(updates=1)
            else:
                yield Progress()

    def is_round_over(self) -> bool:
        return self.seconds > self._round_began + _SAVE_EVERY_S

    def is_out_of_time(self) -> bool:
        """Demonstrations get one update, even if compiling it takes longer than the limit."""
        if self._has_demonstrations and not self._trainer.updates:
            return self.seconds >= self.max_seconds + _FIRST_UPDATE_GRACE_S
        return super().is_out_of_time()

    def show(self, progress: Progress) -> None:
        about = f"{self._trainer.updates:,} updates"
        if self._trainer.practice:
            about += f", the policy succeeds in {self._trainer.practice.success:.0%}"
        self._bar.set_postfix_str(about, refresh=False)
        self._bar.update(min(self.seconds, self.max_seconds) - self._bar.n)

    def checkpoint(self) -> None:
        self.record_time()
        if self._trainer.updates > self._saved_updates:
            self._saved_updates = self._trainer.updates
            self._trainer.save()


def _stored(wording: str) -> str:
    """As a checkpoint keeps it: on one line, and with a place for each secret that it spells."""
    for start, end, _ in reversed(secrets.spans_in(wording)):
        if not templates.keys(wording[start:end]):
            wording = f"{wording[:start]}{{secret{start}}}{wording[end:]}"
    return " ".join(wording.split())


def _is_usual(example: features.Arrays) -> bool:
    """The longest instructions are rare, and would need a compilation of their own."""
    return len(example["words"]) < features.TOKEN_SIZES[-1]
