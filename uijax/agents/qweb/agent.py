"""QWeb's training: act, store what happened, and learn from replay while the browsers work."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import jax
import numpy as np

from uijax.agents import registry
from uijax.agents.qweb import acting, learning
from uijax.agents.qweb.config import Config
from uijax.data.qweb_features import Features
from uijax.data.replay import Replay
from uijax.environments import Action, Episode, Observation, Outcome, VectorEnv, runner
from uijax.environments.tasks import AnyTask, limited
from uijax.training import checkpoints, mesh

Choice = tuple[Features, int, int]  # A page, and the row and column taken on it.


def transitions(
    choices: Sequence[Choice], success: bool, end: Features, config: Config
) -> Iterator[learning.Transition]:
    """An ended episode under the paper's reward: +1 or -1 at the end, less a penalty each step."""
    for t, (page, row, column) in enumerate(choices):
        if not len(page.element_mask):
            continue  # There was nothing to choose from.
        if t + 1 < len(choices):
            reward, discount, following = 0.0, config.discount, choices[t + 1][0]
        else:
            reward, discount, following = (1.0 if success else -1.0), 0.0, end
        yield learning.Transition(
            page, row, column, reward - config.step_penalty, discount, following
        )


class Trainer:
    """DQN with replay. From one seed it takes the same course every time."""

    def __init__(
        self, config: Config, tasks: Sequence[AnyTask], info: checkpoints.Info, _: Path
    ) -> None:
        self._config, self._info = config, info
        self._tasks = [limited(task, config.episode_steps) for task in tasks]
        initial = functools.partial(learning.initial_state, config)
        self._state = jax.jit(initial, out_shardings=mesh.replicated())()
        self._update = mesh.shard_update(
            functools.partial(learning.update, config=config), config.batch_size
        )
        self._actor = acting.Actor(config, self._state.params)
        self._end = self._actor.featurizer(Observation("", (), ()))
        self._replay: Replay[learning.Transition] = Replay(config.replay_capacity)
        self._choices: dict[int, list[Choice]] = {}  # Of each running episode, by its seed.
        self._updates_owed = 0.0
        self._metrics: learning.Metrics = {}

    @property
    def params(self) -> Any:
        return self._state.params

    @property
    def learner(self) -> Any:
        return self._state._replace(params=None)

    def start_from(self, params: Any) -> None:
        self._state = self._state._replace(params=params, target_params=params)

    def restore(self, params: Any, learner: Any) -> None:
        self._state = learner._replace(params=params)

    def policy(self) -> acting.Actor:
        return acting.Actor(self._config, self._state.params)

    def train(self, env: VectorEnv) -> Iterator[tuple[Sequence[Episode], Mapping[str, Any]]]:
        config, info = self._config, self._info
        schedule = runner.TrainingSchedule(self._tasks, config.seed, info.episodes)
        self._choices.clear()
        self._actor.params = self._state.params
        for ended in runner.run(env, self._explore, schedule, ordered=True):
            info.episodes = schedule.started
            for episode in ended:
                choices = self._choices.pop(episode.seed, [])
                if episode.outcome != Outcome.CRASH:
                    won = episode.outcome == Outcome.SUCCESS
                    for transition in transitions(choices, won, self._end, config):
                        size = self._actor.featurizer.bucket([transition.s_tm1, transition.s_t])
                        self._replay.add(transition, size)
            # Acting uses the weights from before these updates, so it need not wait for them.
            self._actor.params = self._state.params
            while self._updates_owed >= 1:
                self._updates_owed -= 1
                self._state, self._metrics = self._update(self._state, self._sample())
                info.updates += 1
            yield ended, {**self._metrics, "train/temperature": self._temperature()}

    def _temperature(self) -> float:
        config = self._config
        done = min(self._info.steps / config.anneal_steps, 1)
        return (1 - done) * config.start_temperature + done * config.end_temperature

    def _explore(self, episodes: Sequence[Episode], /) -> list[Action]:
        featurizer = self._actor.featurizer
        pages = [featurizer(episode.observation) for episode in episodes]
        entries = self._actor.entries(pages, self._temperature(), self._info.steps)
        self._info.steps += len(episodes)
        if len(self._replay) >= self._config.min_replay:
            self._updates_owed += len(episodes) / self._config.steps_per_update
        actions = []
        for episode, page, (row, column) in zip(episodes, pages, entries, strict=True):
            if not episode.actions:
                self._choices[episode.seed] = []
            self._choices[episode.seed].append((page, row, column))
            actions.append(featurizer.action(episode.observation, row, column))
        return actions

    def _sample(self) -> learning.Transition:
        rng = np.random.default_rng([self._config.seed % 2**32, self._info.updates])
        drawn = self._replay.sample(rng, self._config.batch_size)
        before, rows, columns, rewards, discounts, after = zip(*drawn, strict=True)
        # Padded together, so that the pair has one bucket and not two.
        pages, size = self._actor.featurizer.batch(before + after), len(drawn)
        return learning.Transition(
            Features(*(array[:size] for array in pages)),
            np.array(rows, np.int32),
            np.array(columns, np.int32),
            np.array(rewards, np.float32),
            np.array(discounts, np.float32),
            Features(*(array[size:] for array in pages)),
        )


AGENT = registry.Agent(Trainer, acting.initial_params, acting.Actor)
