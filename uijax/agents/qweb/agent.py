"""QWeb's training: act, store what happened, and learn from replay while the browsers work."""

from __future__ import annotations

import functools
import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import jax
import numpy as np

from uijax.agents import registry
from uijax.agents.common.exploration import temperature_factor
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.qweb import acting, learning
from uijax.agents.qweb.config import Config
from uijax.agents.qweb.curriculum import Lesson
from uijax.environments import (
    Action,
    Env,
    Episode,
    Observation,
    Outcome,
    Reset,
    TimeStep,
    runner,
)
from uijax.environments.tasks import AnyTask
from uijax.features.per_episode import PerEpisode
from uijax.features.qweb import Features
from uijax.training import checkpoints, hosts, mesh, online

_LEAST_ERROR = 0.01  # Keeps every transition in play.


class Trainer:
    """DQN with replay. From one seed it takes the same course every time."""

    def __init__(
        self, config: Config, tasks: Sequence[AnyTask], info: checkpoints.Info, _: Path
    ) -> None:
        self._config, self._info, self._tasks = config, info, tasks
        initial = functools.partial(learning.initial_state, config)
        self._state = jax.jit(initial, out_shardings=mesh.replicated())()
        self._update = mesh.shard_update(
            functools.partial(learning.update, config=config), config.batch_size
        )
        self._actor = acting.Actor(config, self._state.params)
        self._end = self._actor.featurizer(Observation("", (), ()))
        self._replay = PrioritizedReplay[learning.Transition](config.replay_capacity)
        self._errors: list[tuple[np.ndarray, jax.Array]] = []  # With their slots in the buffer.
        self._endings: set[bytes] = set()  # The words of leaves that have ended an episode.
        self._lessons = PerEpisode(self._plan)
        self._updates_owed = self._progress = 0.0
        self._metrics: learning.Metrics = {}
        self._steps = self._chosen = 0  # Of the latest batch: all, and those without help.
        self._ready = False  # Whether replay holds enough.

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

    def train(self, env: Env) -> Iterator[tuple[Sequence[Episode], Mapping[str, Any]]]:
        info = self._info
        self._actor.params = self._state.params
        for ended in runner.run(env, self._explore, self._next_reset(env), True, self._wrap_step):
            for slots, errors in self._errors:
                self._replay.set_priorities(slots, self._priority(hosts.part(np.asarray(errors))))
            self._errors.clear()
            for episode in ended:
                if episode.outcome != Outcome.CRASH:
                    self._store(episode)
            self._count()
            # Acting uses the weights from before these updates, so it need not wait for them.
            self._actor.params = self._state.params
            while self._updates_owed >= 1:
                self._updates_owed -= 1
                slots, batch = self._sample()
                self._state, self._metrics = self._update(self._state, batch)
                self._errors.append((slots, self._metrics.pop("errors")))
                info.updates += 1
            logged = {"train/temperature": self._temperature(), "train/potential": self._progress}
            yield ended, {**self._metrics, **logged}

    def _count(self) -> None:
        """Adds up the latest batch of every host, so that all make the same updates."""
        own = self._steps, self._chosen, len(self._replay)
        steps, chosen, stored = zip(*hosts.gather(own), strict=True)
        self._info.steps += sum(steps)
        self._updates_owed += self._ready * sum(chosen) / self._config.steps_per_update
        self._ready = all(stored) and sum(stored) >= self._config.min_replay
        self._steps = self._chosen = 0

    def _next_reset(self, env: Env) -> runner.Schedule:
        schedule = online.schedule(self._tasks, self._config.seed, self._info.episodes)

        def counted(index: int) -> Reset:
            self._info.episodes += hosts.count()
            return schedule(index)

        return counted

    def _plan(self, episode: Episode) -> Lesson:
        return Lesson.plan(self._config, self._info.steps, episode)

    def _wrap_step(self, episode: Episode) -> TimeStep:
        return self._lessons[episode].wrap_step(episode)

    def _temperature(self) -> float:
        config = self._config
        done = min(self._info.steps / config.anneal_steps, 1)
        return (1 - done) * config.start_temperature + done * config.end_temperature

    def _cooling(self, episode: Episode) -> float:
        """Hot episodes come upon new actions, and cool ones reach the end of a long task."""
        return temperature_factor(episode, self._config.temperature_spread)

    def _explore(self, episodes: Sequence[Episode], /) -> list[Action]:
        featurizer = self._actor.featurizer
        actions = {i: self._lessons[episode].help(episode) for i, episode in enumerate(episodes)}
        if own := [i for i, action in actions.items() if action is None]:
            pages = [featurizer(episodes[i].observation) for i in own]
            heat = [self._temperature() / self._cooling(episodes[i]) for i in own]
            entries = self._actor.entries(pages, heat, hosts.seed(self._info.steps))
            for i, page, entry in zip(own, pages, entries, strict=True):
                row, column = self._last_try(episodes[i], page) or entry
                self._lessons[episodes[i]].choices.append((page, row, column))
                actions[i] = featurizer.action(episodes[i].observation, row, column)
        self._steps, self._chosen = len(episodes), len(own)
        return [action or Action() for action in actions.values()]

    def _last_try(self, episode: Episode, page: Features) -> list[int] | None:
        """On a step that would time out, a click on a leaf like one that has ended an episode.

        Submitting too early never pays, so the agent may stop trying before it can fill a form.
        """
        if len(self._lessons[episode].choices) + 1 != self._config.episode_steps:
            return None
        rows = [i for i, words in enumerate(page.element_words) if words.tobytes() in self._endings]
        return [random.Random(episode.seed).choice(rows), 0] if rows else None

    def _store(self, episode: Episode) -> None:
        lesson = self._lessons[episode]
        self._progress += (lesson.progress(episode) - self._progress) / 50
        for each in lesson.transitions(episode, self._end):
            size = self._actor.featurizer.bucket([each.s_tm1, each.s_t])
            self._replay.add(each, size, self._priority(1.0))
            ended = each.s_t is self._end and episode.outcome != Outcome.TIMEOUT
            if ended and self._config.last_try:
                self._endings.add(each.s_tm1.element_words[each.row].tobytes())

    def _priority(self, errors: Any) -> Any:
        return (abs(errors) + _LEAST_ERROR) ** self._config.priority_exponent

    def _sample(self) -> tuple[np.ndarray, learning.Transition]:
        rng = np.random.default_rng([hosts.seed(self._config.seed), self._info.updates])
        [(slots, drawn)] = self._replay.sample(rng, hosts.share(self._config.batch_size), 1)
        before, rows, columns, rewards, discounts, after = zip(*drawn, strict=True)
        # Padded together, so that the pair has one bucket and not two.
        pages, size = self._actor.featurizer.batch(before + after), len(drawn)
        return slots, learning.Transition(
            Features(*(array[:size] for array in pages)),
            np.array(rows, np.int32),
            np.array(columns, np.int32),
            np.array(rewards, np.float32),
            np.array(discounts, np.float32),
            Features(*(array[size:] for array in pages)),
        )


AGENT = registry.Agent(Trainer, acting.initial_params, acting.Actor, many_hosts=True)
