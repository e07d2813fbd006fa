"""The pointer agent's training: DAgger (Ross et al., 2011) with a replay of the hard steps."""

from __future__ import annotations

import dataclasses
import functools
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
from uijax.agents.pointer import acting, actions, features
from uijax.agents.pointer.config import PRESETS, Config
from uijax.agents.pointer.schedule import FailureSchedule
from uijax.environments import Action, Env, Episode, Observation, Outcome, Reset, runner
from uijax.features import layout, padding
from uijax.features.per_episode import PerEpisode
from uijax.networks import Params
from uijax.networks.pointer import REACH
from uijax.training import mesh, parts

Example = tuple[dict[str, np.ndarray], float]  # A labelled step, and its weight in sampling.

_BURST = 8  # Updates that are drawn from replay at once.
_EASY = 0.1  # The priority of a step that is fully learnt. One that is not at all has 1 more.
_LONG = 16  # Steps. A longer episode counts for no more than one of this length.


@dataclasses.dataclass
class _Rollout:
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


class Trainer(agents.Trainer[Config, Params]):
    """Plays, has the oracle label every step, and clones the labels."""

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        self._config = config = run.config
        evaluate = functools.partial(acting.evaluate, acting.make_network(config))
        learner = learning.CloningAndVmpo(evaluate, config)
        super().__init__(run, learner.initial_state(params))
        unit = math.lcm(8, jax.device_count())
        self._sizes = {
            size: unit * max(round(config.batch_tokens / max(size, 24) / unit), 1)
            for size in features.SIZES
        }
        self._update = mesh.shard_update(learner.update, unit, donate=True)
        self.actor = acting.Actor(config, params)
        self._schedule = FailureSchedule(run.tasks, config.seed, run.episodes)
        self._replay: PrioritizedReplay[Example] = PrioritizedReplay(config.replay_capacity)
        self._replay_file = ReplayFile(run, self._replay, lambda stored: (stored[0], stored[1]))
        self._rollouts = PerEpisode(self._new_rollout)
        self._updates_owed = 0.0
        self._metrics: dict[str, Any] = {}
        self._steps = 0  # Of the latest batch.

    def snapshot(self) -> np.ndarray:
        return self._schedule.failure

    def resume(self, snapshot: np.ndarray) -> None:
        self._schedule.failure = snapshot
        self._replay_file.restore()

    def suspend(self) -> None:
        self._replay_file.save()

    def train(self, env: Env) -> Iterator[agents.Progress]:
        for ended in runner.run(env, self._teach, self._next_reset):
            for episode in ended:
                if episode.outcome != Outcome.CRASH:
                    self._store(episode)
            updates = int(self._updates_owed // _BURST) * _BURST
            self._updates_owed -= updates
            for first in range(0, updates, _BURST):
                self._learn(self.run.updates + first)
            steps, self._steps = self._steps, 0
            score = {"train/trial_score": 1 - self._schedule.failure.mean()}
            yield agents.Progress(steps, updates, ended, self._metrics | score)

    def _next_reset(self, index: int) -> Reset:
        self._schedule.started = self.run.take_episodes(1).start
        return self._schedule(index)

    def _new_rollout(self, episode: Episode) -> _Rollout:
        rng = random.Random(episode.seed)
        return _Rollout(rng, rng.random() < self._config.trials)

    def _teach(self, episodes: Sequence[Episode], /) -> list[Action]:
        """Labels each step, and chooses between the learner's action and the oracle's."""
        config, steps = self._config, self.actor.read(episodes)
        taken, asked = [], []
        for i, (episode, step) in enumerate(zip(episodes, steps, strict=True)):
            rollout, advice = self._rollouts[episode], episode.steps[-1].advice
            assert advice
            labelled = actions.label(advice.action, episode.observation, step.spans)
            taken.append(labelled[1] if labelled else advice.action)
            if labelled:
                rollout.examples.append(step.arrays | labelled[0])
            if rollout.disagreements <= config.patience and (
                rollout.trial or rollout.rng.random() < config.mistakes
            ):
                asked.append(i)
        self.actor.params = self.state.params
        own = self.actor.choose([episodes[i] for i in asked], [steps[i] for i in asked])
        for i, action in zip(asked, own, strict=True):
            rollout = self._rollouts[episodes[i]]
            rollout.disagreements += not agree(action, taken[i], episodes[i].observation)
            taken[i] = action
        self._steps = len(episodes)
        return taken

    def _store(self, episode: Episode) -> None:
        rollout = self._rollouts[episode]
        unaided = rollout.disagreements <= self._config.patience
        self._schedule.note(episode, max(episode.reward, 0) * unaided if rollout.trial else None)
        weight = _LONG / max(len(rollout.examples), _LONG)
        for example in rollout.examples:
            self._replay.add((example, weight), len(example["bags"]), weight * (_EASY + 0.5))
        self._updates_owed += len(rollout.examples) / self._config.steps_per_update

    def _learn(self, first_update: int) -> None:
        rng = np.random.default_rng([self._config.seed % 2**32, first_update])
        results = []
        for slots, drawn in self._replay.sample(rng, self._sizes, _BURST):
            examples, weights = zip(*drawn, strict=True)
            batch = padding.stack(examples) | {"valid": np.ones(len(drawn), bool)}
            for name in ("context", "bags", "spans"):
                hidden = rng.random(batch[name].shape, np.float32) < self._config.word_dropout
                batch[name][hidden & (batch[name] > features.FIRST_WORD_ROW)] = 0
            self.state, (self._metrics, cloned) = self._update(self.state, learning.Batch(batch))
            results.append((slots, np.array(weights), cloned.log_prob))
        for slots, scale, log_prob in results:
            self._replay.set_priorities(slots, scale * (_EASY + 1 - np.exp(log_prob)))


AGENT = agents.Agent(
    name="pointer",
    presets=PRESETS,
    initial_params=acting.initial_params,
    make_policy=acting.Actor,
    make_trainer=Trainer,
    swappable=parts.NAMES,
)
