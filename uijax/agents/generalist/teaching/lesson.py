"""The timed part of teaching: rehearsal, cloning and practice, with its checkpoints."""

from __future__ import annotations

import dataclasses
import itertools
import time
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import tqdm

from uijax.agents.generalist import acting, features, steering
from uijax.agents.generalist.teaching import labelling, redrawing, reinforcing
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

_REHEARSAL = 0.06  # The share of the time in which steps of generated sites are gathered.
_STEPS_PER_UPDATE = 2
_AGAIN = 200  # Updates after which unreplayed demonstrations are labelled by the new ranker.
_MOST_ALLOWED = 5_000  # Pairs of a wording and a change.
_SAVE_S, _GRACE_S = 180, 120
_SETTLING = 0.4  # Over this last share of the time, the learning rate falls to 2%.
_MOST_UPDATES = 2.5  # For each example that is known. More would only learn those by heart.


class Lesson:
    """Trains from a checkpoint of the generalist for some minutes.

    Attributes:
        actor: The policy as it is now.
        info: That of the checkpoints that it saves.
        counts: Of the episodes of practice.
        signal: The signal that stopped it, or 0.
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
        self.actor, self.info = acting.Actor(start.config, start.params), info
        self._cloner = Cloner(start.config, start.params, seed + info.updates)
        self._filters = reinforcing.Filters(seed) if method == "digirl" else None
        self._vmpo = reinforcing.Vmpo(start.config, seed) if method == "vmpo" else None
        self._replays, self._tried = method == "replay", 0
        self._config, self._folder, self._seed = start.config, folder, seed
        self._unable: set[str] = set()
        self._tasks = {task.name: task for task in tasks}
        self.counts: dict[str, Any] = {}
        self.signal = 0

    def give(
        self,
        minutes: float,
        demonstrations: Sequence[Episode],
        tasks: Sequence[WebTask],
        env: Env | None,
        teacher: Policy | None,
    ) -> None:
        """Teaches until the time is up, and saves. Without `env` it only clones demonstrations."""
        began = saved = time.monotonic()
        info, before, total = self.info, dataclasses.replace(self.info), 60 * minutes
        practice = None
        if tasks:
            practice = Practice(
                tasks, self.actor, teacher, self._seed, info.episodes, self._replays
            )

        def save() -> None:
            info.seconds = before.seconds + time.monotonic() - began
            info.updates = before.updates + self._cloner.updates
            if practice:
                info.episodes, self.counts = practice.started, practice.counts
            if info.steps > before.steps and self._cloner.updates:
                learner = {"updates": np.array(info.updates)}
                checkpoints.save(self._folder, info, self._cloner.params, learner, keep=1)

        shown = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}{postfix}"
        with StopSignals() as signals, tqdm.tqdm(None, "Teaching", total, bar_format=shown) as bar:
            work = self._work(began + _REHEARSAL * total, demonstrations, practice, env)
            try:
                for should_update in work:
                    spent = time.monotonic() - began
                    # Demonstrations get one update, however long compiling takes.
                    is_owed = (
                        demonstrations and not self._cloner.updates and spent < total + _GRACE_S
                    )
                    if signals.received or (spent >= total and not is_owed):
                        break
                    if should_update and self._known:
                        self._update(float(np.clip((1 - spent / total) / _SETTLING, 0.02, 1)))
                    if time.monotonic() > saved + _SAVE_S:
                        saved = time.monotonic()
                        save()
                    about = f"{self._cloner.updates:,} updates"
                    about += f", trials succeed {practice.success:.0%}" if practice else ""
                    bar.set_postfix_str(about, refresh=False)
                    bar.update(min(spent, total) - bar.n)
            finally:
                save()
            self.signal = signals.received

    @property
    def _known(self) -> int:
        """How many of the site's steps there are to learn from."""
        return len(self._cloner) + self._tried

    def _update(self, share: float) -> None:
        cloner = self._cloner
        cloner.update(share, self._vmpo.gradients(cloner.params) if self._vmpo else [])
        self.actor.params = cloner.params

    def _work(
        self,
        rehearsed_at: float,
        demonstrations: Sequence[Episode],
        practice: Practice | None,
        env: Env | None,
    ) -> Iterator[bool]:
        """Does a little, and then says whether an update is due."""
        if self.info.earlier.get("updates"):  # Random weights have nothing to forget.
            yield from self._rehearse(rehearsed_at)
        for episode in demonstrations:
            self._allow(episode)
            # Without roles and names, its pages are not what the policy will see.
            has_roles = any(e.role for e in episode.steps[0].observation.elements)
            if has_roles or not (practice and self._replays):
                self._keep(episode, episode.actions)
            if practice and episode.task in practice:
                practice.remember(episode)
            yield False
        labelled_at = 0
        for is_due in self._practise(practice, env) if practice and env else itertools.repeat(True):
            yield is_due
            if not (practice and self._replays) and self._cloner.updates >= labelled_at + _AGAIN:
                labelled_at = self._cloner.updates
                for episode in demonstrations:
                    self._keep(episode, episode.actions)
                    yield False

    def _practise(self, practice: Practice, env: Env) -> Iterator[bool]:
        played = runner.run(env, practice, practice.next_reset, wrap_step=practice.cut_short)
        for step, ended in enumerate(played):
            for episode in ended:
                right = practice.take(episode)
                if practice.is_trial(episode) and not self._replays:
                    self._reinforce(episode)
                elif right:
                    self._keep(episode, right)
            is_fresh = self._cloner.updates < _MOST_UPDATES * self._known
            yield is_fresh and step % _STEPS_PER_UPDATE == 0

    def _reinforce(self, trial: Episode) -> None:
        found = enumerate(labelling.examples(self.actor, trial, trial.actions))
        steps = {t: each for t, each in found if isinstance(each, dict)}
        won = trial.outcome == Outcome.SUCCESS
        if steps and self._vmpo:
            self._vmpo.add(list(steps.values()), won, self.actor.params)
            self._tried += len(steps)
            self.info.steps += len(steps)
        elif steps and self._filters:
            kept = set(itertools.compress(steps, self._filters.kept(list(steps.values()), won)))
            dropped = Action(ActionType.INVALID)
            self._keep(trial, [a if t in kept else dropped for t, a in enumerate(trial.actions)])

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
                    found = labelling.examples(self.actor, episode)
                    examples = [each for each in found if isinstance(each, dict)]
                    self._cloner.add(filter(_is_usual, examples), rehearsed=True)
                yield False

    def _allow(self, episode: Episode) -> None:
        """What a successful episode did is what its job's wordings ask for, though none says so."""
        task, kinds = (
            self._tasks[episode.task],
            presses.changes_in(episode) | steering.habits_in(episode),
        )
        wordings = (
            task.templates if isinstance(task, Job) else [episode.steps[0].observation.wording]
        )
        shown = {(_stored(wording), kind) for wording in wordings for kind in kinds}
        self.actor.allowed = tuple(sorted({*self.actor.allowed, *shown}))[:_MOST_ALLOWED]
        lessons = "\n".join(f"{kind}: {wording}" for wording, kind in self.actor.allowed)
        self.info.config = self.info.config | {"lessons": lessons}

    def _keep(self, episode: Episode, right: Sequence[Action]) -> None:
        if episode.outcome == Outcome.SUCCESS:
            self._allow(episode)
        found = list(labelling.examples(self.actor, episode, right))
        other = redrawing.redrawn(episode, self._seed + self.info.steps)
        more = () if other is episode else labelling.examples(self.actor, other, right)
        self._cloner.add(each for each in (*found, *more) if isinstance(each, dict))
        self.info.steps += len(found)
        unable = [each for each in found if isinstance(each, Action)]
        if unable and episode.task not in self._unable:
            self._unable.add(episode.task)
            cause = f"takes the action {ActionType(unable[0].type).name} where the policy cannot"
            if unable[0].type == ActionType.FILL:
                cause = "types a text that neither its instruction nor its page holds"
            warnings.warn(
                f"An episode of {episode.task} {cause}. That step is left out.", stacklevel=1
            )


def _stored(wording: str) -> str:
    """As a checkpoint keeps it: on one line, and with a place for each secret that it spells."""
    for start, end, _ in reversed(secrets.spans_in(wording)):
        if not templates.keys(wording[start:end]):
            wording = f"{wording[:start]}{{secret{start}}}{wording[end:]}"
    return " ".join(wording.split())


def _is_usual(example: features.Arrays) -> bool:
    """The longest instructions are rare, and would need a compilation of their own."""
    return len(example["words"]) < features.WORD_SIZES[-1]
