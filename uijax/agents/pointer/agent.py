"""The pointer agent's training: DAgger (Ross et al., 2011) with a replay of the hard steps."""

from __future__ import annotations

import dataclasses
import functools
import math
import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import jax
import numpy as np

from uijax.agents import registry
from uijax.agents.common import learning
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.pointer import acting
from uijax.agents.pointer.config import Config
from uijax.agents.pointer.schedule import FailureSchedule
from uijax.environments import Action, Env, Episode, Observation, Outcome, runner
from uijax.environments.tasks import AnyTask
from uijax.features import padding
from uijax.features.per_episode import PerEpisode
from uijax.features.pointer import actions, features, layout
from uijax.networks.pointer import REACH
from uijax.training import checkpoints, mesh

Example = tuple[dict[str, np.ndarray], float]  # A labelled step, and its weight in sampling.

_BURST = 8  # Updates that are drawn from replay at once.
_EASY = 0.1  # The priority of a step that is fully learnt. One that is not at all has 1 more.
_LONG = 16  # Steps. A longer episode counts for no more than one of this length.


@dataclasses.dataclass
class _Lesson:
    """One training episode."""

    rng: random.Random
    trial: bool
    disagreements: int = 0
    examples: list[dict[str, np.ndarray]] = dataclasses.field(default_factory=list)


def agree(a: Action, b: Action, observation: Observation) -> bool:
    """Whether two actions are the same but for a few pixels, or a place in one small element."""
    if a._replace(x=0, y=0) != b._replace(x=0, y=0):
        return False
    apart = math.dist((a.x, a.y), (b.x, b.y))
    first, second = (layout.under(observation.elements, each.x, each.y) for each in (a, b))
    return apart <= 2 * REACH or (apart <= 6 * REACH and first is second)


class Trainer:
    """Plays, has the oracle label every step, and clones the labels."""

    def __init__(
        self, config: Config, tasks: Sequence[AnyTask], info: checkpoints.Info, _: Path
    ) -> None:
        self._config, self._info = config, info
        evaluate = functools.partial(acting.evaluate, acting.make_network(config))
        learner = learning.Learner(evaluate, config)
        self._state = jax.jit(
            lambda: learner.initial_state(acting.initial_params(config)),
            out_shardings=mesh.replicated(),
        )()
        unit = math.lcm(8, jax.device_count())
        self._sizes = {
            size: unit * max(round(config.batch_tokens / max(size, 24) / unit), 1)
            for size in features.SIZES
        }
        self._update = mesh.shard_update(learner.update, unit, donate=True)
        self._actor = acting.Actor(config, None)
        self._schedule = FailureSchedule(tasks, config.seed, info.episodes)
        self._replay: PrioritizedReplay[Example] = PrioritizedReplay(config.replay_capacity)
        self._lessons = PerEpisode(self._new_lesson)
        self._updates_owed = 0.0
        self._metrics: dict[str, Any] = {}

    @property
    def params(self) -> Any:
        return self._state.params

    @property
    def learner(self) -> Any:
        return self._state._replace(params=None), self._schedule.failure

    def start_from(self, params: Any) -> None:
        self._state = self._state._replace(params=params)

    def restore(self, params: Any, learner: Any) -> None:
        self._state = learner[0]._replace(params=params)
        self._schedule.failure = np.array(learner[1])

    def policy(self) -> acting.Actor:
        return acting.Actor(self._config, self._state.params)

    def train(self, env: Env) -> Iterator[tuple[Sequence[Episode], Mapping[str, Any]]]:
        for ended in runner.run(env, self._teach, self._schedule):
            self._info.episodes = self._schedule.started
            for episode in ended:
                if episode.outcome != Outcome.CRASH:
                    self._store(episode)
            while self._updates_owed >= _BURST:
                self._updates_owed -= _BURST
                self._learn()
            yield ended, {**self._metrics, "train/trial_score": 1 - self._schedule.failure.mean()}

    def _new_lesson(self, episode: Episode) -> _Lesson:
        rng = random.Random(episode.seed)
        return _Lesson(rng, rng.random() < self._config.trials)

    def _teach(self, episodes: Sequence[Episode], /) -> list[Action]:
        """Labels each step, and chooses between the learner's action and the oracle's."""
        config, steps = self._config, self._actor.read(episodes)
        taken, asked = [], []
        for i, (episode, step) in enumerate(zip(episodes, steps, strict=True)):
            lesson, advice = self._lessons[episode], episode.steps[-1].advice
            assert advice
            labelled = actions.label(advice.action, episode.observation, step.spans)
            taken.append(labelled[1] if labelled else advice.action)
            if labelled:
                lesson.examples.append(step.arrays | labelled[0])
            if lesson.disagreements <= config.patience and (
                lesson.trial or lesson.rng.random() < config.mistakes
            ):
                asked.append(i)
        self._actor.params = self._state.params
        own = self._actor.choose([episodes[i] for i in asked], [steps[i] for i in asked])
        for i, action in zip(asked, own, strict=True):
            lesson = self._lessons[episodes[i]]
            lesson.disagreements += not agree(action, taken[i], episodes[i].observation)
            taken[i] = action
        self._info.steps += len(episodes)
        return taken

    def _store(self, episode: Episode) -> None:
        lesson = self._lessons[episode]
        unaided = lesson.disagreements <= self._config.patience
        self._schedule.note(episode, max(episode.reward, 0) * unaided if lesson.trial else None)
        weight = _LONG / max(len(lesson.examples), _LONG)
        for example in lesson.examples:
            self._replay.add((example, weight), len(example["bags"]), weight * (_EASY + 0.5))
        self._updates_owed += len(lesson.examples) / self._config.steps_per_update

    def _learn(self) -> None:
        rng = np.random.default_rng([self._config.seed % 2**32, self._info.updates])
        results = []
        for slots, drawn in self._replay.sample(rng, self._sizes, _BURST):
            examples, weights = zip(*drawn, strict=True)
            batch = padding.stack(examples) | {"valid": np.ones(len(drawn), bool)}
            for name in ("context", "bags", "spans"):
                hidden = rng.random(batch[name].shape, np.float32) < self._config.word_dropout
                batch[name][hidden & (batch[name] > features.FIRST_WORD_ROW)] = 0
            self._state, (self._metrics, cloned) = self._update(self._state, learning.Batch(batch))
            self._info.updates += 1
            results.append((slots, np.array(weights), cloned.log_prob))
        for slots, scale, log_prob in results:
            self._replay.set_priorities(slots, scale * (_EASY + 1 - np.exp(log_prob)))


AGENT = registry.Agent(Trainer, acting.initial_params, acting.Actor)
