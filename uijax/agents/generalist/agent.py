"""The generalist's training: DAgger (Ross et al., 2011) with a replay of the hard steps."""

from __future__ import annotations

import dataclasses
import functools
import itertools
import math
import random
from collections.abc import Iterator, Sequence
from typing import Any

import jax
import numpy as np

from uijax import agents
from uijax.agents.common import learning
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.common.replay_file import ReplayFile
from uijax.agents.generalist import acting, actions, features
from uijax.agents.generalist.actions import Choice, Label
from uijax.agents.generalist.config import PRESETS, Config
from uijax.agents.generalist.schedule import TabSchedule
from uijax.environments import Action, Env, Episode, Outcome, Reset, runner
from uijax.environments.tasks.generated import SiteTask
from uijax.features import padding
from uijax.features.per_episode import PerEpisode
from uijax.networks import Params
from uijax.training import compiling, mesh

Example = tuple[features.Arrays, float]  # A labelled step, and its weight in sampling.

_BURST = 8  # Updates that are drawn from replay at once.
_EASY = 0.1  # The priority of a step that is fully learnt. One that is not at all has 1 more.
_LONG = 12  # Steps. A longer episode counts for no more than one of this length.
_OTHERS = 0.5  # Of a step that is not on a generated site. Many of those are never learnt.
_SHUFFLED = 0.2  # The share of steps on which the oracle takes any right move, and not its first.
_NEAR = 6  # Pixels within which two points agree.


@dataclasses.dataclass
class _Rollout:
    """One training episode."""

    rng: random.Random
    trial: bool
    disagreements: int = 0
    examples: list[features.Arrays] = dataclasses.field(default_factory=list)


def agrees(choice: Choice, label: Label) -> bool:
    """Whether a choice makes this right move."""
    if choice.kind != label.kind:
        return False
    if choice.kind >= actions.FIRST_POINTED:
        return math.dist(choice.point, label.point) <= _NEAR
    is_copied = choice.source in label.sources or (not choice.source and choice[2:4] in label.spans)
    is_keyed = choice.kind != actions.KEY or choice.key == label.key
    return (
        choice.row in label.rows and is_keyed and (is_copied or not (label.spans or label.sources))
    )


def batch_of(
    examples: Sequence[features.Arrays], garbled: float, rng: np.random.Generator
) -> learning.Batch:
    """This share of its word vectors get random signs, as if they were unknown words.

    A third as many of its roles and tags are replaced, as real pages have many that no task has.
    """
    batch = padding.stack(examples) | {"valid": np.ones(len(examples), bool)}
    for vectors in (batch["names"], batch["words"]):
        chosen = rng.random(vectors.shape[:2]) < garbled
        vectors[chosen] *= 2 * rng.integers(2, size=vectors[chosen].shape, dtype=np.int8) - 1
    tags = batch["tags"]
    chosen = (tags > 1) & (rng.random(tags.shape) < garbled / 3)
    tags[chosen] = rng.integers(2, features.TAG_ROWS, chosen.sum())
    return learning.Batch(batch)


class Trainer(agents.Trainer[Config, Params]):
    """Plays, has the oracle label every step, and clones the labels."""

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        self._config = config = run.config
        evaluate = functools.partial(acting.evaluate, acting.make_network(config))
        learner = learning.CloningAndVmpo(evaluate, config)
        super().__init__(run, learner.initial_state(params))
        unit = math.lcm(4, jax.device_count())
        self._sizes = {
            size: unit * max(round(config.batch_tokens / max(sum(size), 48) / unit), 1)
            for size in itertools.product(features.NODE_SIZES, features.WORD_SIZES)
        }
        # Apart, so that the optimiser is compiled once and not for each size of page.
        self._gradients = mesh.shard_update(learner.gradients, unit)
        self._descend = jax.jit(
            learner.descend, donate_argnums=0, compiler_options=compiling.options()
        )
        self._actor = acting.Actor(config, params)
        self._generated = {task.name for task in run.tasks if isinstance(task, SiteTask)}
        self._schedule = TabSchedule(run.tasks, config.seed, run.episodes, config.site_weight)
        self._replay: PrioritizedReplay[Example] = PrioritizedReplay(config.replay_capacity)
        self._replay_file = ReplayFile(run, self._replay, lambda stored: (stored[0], stored[1]))
        self._rollouts = PerEpisode(self._new_rollout)
        self._updates_owed = 0.0
        self._metrics: dict[str, Any] = {}
        self._steps = 0  # Of the latest batch.

    def snapshot(self) -> np.ndarray:
        return self._schedule.failure

    def resume(self, snapshot: np.ndarray) -> None:
        self._schedule.failure = np.array(snapshot)
        self._replay_file.restore()

    def suspend(self) -> None:
        self._replay_file.save()

    def train(self, env: Env) -> Iterator[agents.Progress]:
        for ended in runner.run(env, self._teach, self._next_reset):
            for episode in ended:
                if episode.outcome != Outcome.CRASH:
                    self._store(episode)
            is_ready = len(self._replay) >= min(
                self._config.replay_start, self._config.replay_capacity
            )
            updates = int(self._updates_owed // _BURST) * _BURST
            self._updates_owed -= updates
            for first in range(0, updates * is_ready, _BURST):
                self._learn(self.run.updates + first)
            steps, self._steps = self._steps, 0
            score = {"train/trial_score": 1 - self._schedule.failure.mean()}
            yield agents.Progress(steps, updates * is_ready, ended, self._metrics | score)

    def _next_reset(self, index: int) -> Reset:
        self._schedule.started = self.run.take_episodes(1).start
        return self._schedule(index)

    def _new_rollout(self, episode: Episode) -> _Rollout:
        rng = random.Random(episode.seed)
        return _Rollout(rng, rng.random() < self._config.trials)

    def _teach(self, episodes: Sequence[Episode], /) -> list[Action]:
        self._actor.params, self._steps = self.state.params, len(episodes)
        return [self._taught(episode) for episode in episodes]

    def _taught(self, episode: Episode) -> Action:
        """Labels the step, and chooses between the learner's action and the oracle's."""
        config, actor, rollout = self._config, self._actor, self._rollouts[episode]
        reader, advice = actor.memories[episode].reader, episode.steps[-1].advice
        step = reader(episode)
        assert advice
        labels = actions.labels(
            advice, episode.observation, step.page, reader.instruction, rollout.rng
        )
        if not labels:
            rollout.disagreements += config.patience + 1  # It could not have done this unaided.
            return advice.action
        whole = 0, len(reader.instruction.text)
        place = getattr(advice, "clause", None) if episode.task in self._generated else whole
        rollout.examples.append(arrays := actor.example(reader, step, labels, place))
        label = rollout.rng.choice(labels) if rollout.rng.random() < _SHUFFLED else labels[0]
        choice = label.choice()._replace(clause=arrays["clause"])
        if rollout.disagreements <= config.patience and (
            rollout.trial or rollout.rng.random() < config.mistakes
        ):
            own = actor.choose(episode)
            is_right = any(agrees(own, label) for label in labels)
            rollout.disagreements += not is_right
            # To finish wrongly would show nothing new, so the episode goes on, as a failed trial.
            if is_right or own.kind > actions.GIVE_UP:
                choice = own
            else:
                rollout.disagreements += config.patience
        return actor.action(episode, choice)

    def _store(self, episode: Episode) -> None:
        rollout = self._rollouts[episode]
        unaided = rollout.disagreements <= self._config.patience
        self._schedule.note(episode, max(episode.reward, 0) * unaided if rollout.trial else None)
        weight = _LONG / max(len(rollout.examples), _LONG)
        weight *= 1 if episode.task in self._generated else _OTHERS
        for example in rollout.examples:
            size = len(example["tags"]), len(example["words"])
            self._replay.add((example, weight), size, weight * (_EASY + 1))
        self._updates_owed += len(rollout.examples) / self._config.steps_per_update

    def _learn(self, first_update: int) -> None:
        rng = np.random.default_rng([self._config.seed % 2**32, first_update])
        results = []
        for slots, drawn in self._replay.sample(rng, self._sizes, _BURST):
            examples, weights = zip(*drawn, strict=True)
            batch = batch_of(examples, self._config.word_dropout, rng)
            learned = self.state.params, self.state.extra
            gradients, (self._metrics, cloned) = self._gradients(learned, batch)
            self.state = self._descend(self.state, gradients)
            results.append((slots, np.array(weights), cloned.learnt))
        for slots, scale, learnt in results:
            self._replay.set_priorities(slots, scale * (_EASY + 1 - np.minimum(learnt, 1)))


AGENT = agents.Agent(
    name="generalist",
    presets=PRESETS,
    initial_params=acting.initial_params,
    make_policy=acting.Actor,
    make_trainer=Trainer,
)
