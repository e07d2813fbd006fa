"""QWeb's training: act, store what happened, and learn from replay while the browsers work."""

from __future__ import annotations

import functools
import random
from collections.abc import Iterator, Sequence
from typing import Any

import jax
import numpy as np

from uijax import agents
from uijax.agents.common.exploration import temperature_factor
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.common.replay_file import ReplayFile
from uijax.agents.qweb import acting, learning
from uijax.agents.qweb.config import PRESETS, Config
from uijax.agents.qweb.curriculum import EpisodePlan
from uijax.environments import Action, Env, Episode, Observation, Outcome, TimeStep, runner
from uijax.features.per_episode import PerEpisode
from uijax.features.qweb import Features
from uijax.networks import Params
from uijax.training import hosts, mesh, parts

_LEAST_ERROR = 0.01  # Keeps every transition in play.


class Trainer(agents.Trainer[Config, Params]):
    """DQN with replay. The same seed and settings give the same weights every time."""

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        self._config = config = run.config
        super().__init__(run, learning.initial_state(config, params))
        self._update = mesh.shard_update(
            functools.partial(learning.update, config=config), config.batch_size
        )
        self._actor = acting.Actor(config, params)
        self._end = self._actor.featurizer(Observation("", (), ()))
        self._replay = PrioritizedReplay[learning.Transition](config.replay_capacity)
        self._replay_file = ReplayFile(run, self._replay, _transition)
        self._errors: list[tuple[np.ndarray, jax.Array]] = []  # With their slots in the buffer.
        self._endings: set[bytes] = set()  # The words of leaves that have ended an episode.
        self._plans = PerEpisode(self._plan)
        self._updates_owed = self._progress = 0.0
        self._metrics: learning.Metrics = {}
        self._steps = self._chosen = 0  # Of the latest batch: all, and those without help.
        self._ready = False  # Whether replay holds enough.

    def suspend(self) -> None:
        self._note_errors()
        endings = sorted(words.hex() for words in self._endings)
        self._replay_file.save(endings=endings, updates_owed=self._updates_owed)

    def resume(self, snapshot: None) -> None:
        notes = self._replay_file.restore()
        self._endings = set(map(bytes.fromhex, notes.get("endings", ())))
        self._updates_owed = min(hosts.gather(notes.get("updates_owed", 0.0)))
        self._count()

    def train(self, env: Env) -> Iterator[agents.Progress]:
        self._actor.params = self.state.params
        for ended in runner.run(env, self._explore, self._schedule(env), True, self._wrap_step):
            self._note_errors()
            for episode in ended:
                if episode.outcome != Outcome.CRASH:
                    self._store(episode)
            steps = self._count()
            # Acting uses the weights from before these updates, so it need not wait for them.
            self._actor.params = self.state.params
            updates, self._updates_owed = int(self._updates_owed), self._updates_owed % 1
            for number in range(self.run.updates, self.run.updates + updates):
                slots, batch = self._sample(number)
                self.state, self._metrics = self._update(self.state, batch)
                self._errors.append((slots, self._metrics.pop("errors")))
            logged = {"train/temperature": self._temperature(), "train/potential": self._progress}
            yield agents.Progress(steps, updates, ended, {**self._metrics, **logged})

    def _note_errors(self) -> None:
        for slots, errors in self._errors:
            self._replay.set_priorities(slots, self._priority(hosts.part(np.asarray(errors))))
        self._errors.clear()

    def _count(self) -> int:
        """Adds up the latest batch of every host, so that all make the same updates."""
        own = self._steps, self._chosen, len(self._replay)
        steps, chosen, stored = zip(*hosts.gather(own), strict=True)
        self._updates_owed += self._ready * sum(chosen) / self._config.steps_per_update
        self._ready = all(stored) and sum(stored) >= self._config.min_replay
        self._steps = self._chosen = 0
        return sum(steps)

    def _schedule(self, env: Env) -> runner.Schedule:
        return self.run.schedule()

    def _plan(self, episode: Episode) -> EpisodePlan:
        return EpisodePlan.plan(self._config, self.run.steps, episode)

    def _wrap_step(self, episode: Episode) -> TimeStep:
        return self._plans[episode].wrap_step(episode)

    def _temperature(self) -> float:
        config = self._config
        done = min(self.run.steps / config.anneal_steps, 1)
        return (1 - done) * config.start_temperature + done * config.end_temperature

    def _cooling(self, episode: Episode) -> float:
        """Hot episodes come upon new actions, and cool ones reach the end of a long task."""
        return temperature_factor(episode, self._config.temperature_spread)

    def _explore(self, episodes: Sequence[Episode], /) -> list[Action]:
        featurizer = self._actor.featurizer
        actions = {i: self._plans[episode].help(episode) for i, episode in enumerate(episodes)}
        if own := [i for i, action in actions.items() if action is None]:
            pages = [featurizer(episodes[i].observation) for i in own]
            temperatures = [self._temperature() / self._cooling(episodes[i]) for i in own]
            entries = self._actor.entries(pages, temperatures, hosts.seed(self.run.steps))
            for i, page, entry in zip(own, pages, entries, strict=True):
                row, column = self._last_try(episodes[i], page) or entry
                self._plans[episodes[i]].choices.append((page, row, column))
                actions[i] = featurizer.action(episodes[i].observation, row, column)
        self._steps, self._chosen = len(episodes), len(own)
        return [action or Action() for action in actions.values()]

    def _last_try(self, episode: Episode, page: Features) -> list[int] | None:
        """On a step that would time out, a click on a leaf like one that has ended an episode.

        Submitting too early never pays, so the agent may stop trying before it can fill a form.
        """
        if len(self._plans[episode].choices) + 1 != self._config.episode_steps:
            return None
        rows = [i for i, words in enumerate(page.element_words) if words.tobytes() in self._endings]
        return [random.Random(episode.seed).choice(rows), 0] if rows else None

    def _store(self, episode: Episode) -> None:
        plan = self._plans[episode]
        self._progress += (plan.progress(episode) - self._progress) / 50
        for each in plan.transitions(episode, self._end):
            size = self._actor.featurizer.bucket([each.s_tm1, each.s_t])
            self._replay.add(each, size, self._priority(1.0))
            ended = each.s_t is self._end and episode.outcome != Outcome.TIMEOUT
            if ended and self._config.last_try:
                self._endings.add(each.s_tm1.element_words[each.row].tobytes())

    def _priority(self, errors: Any) -> Any:
        return (abs(errors) + _LEAST_ERROR) ** self._config.priority_exponent

    def _sample(self, update: int) -> tuple[np.ndarray, learning.Transition]:
        rng = np.random.default_rng([hosts.seed(self._config.seed), update])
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


def _transition(stored: list[Any]) -> learning.Transition:
    before, row, column, reward, discount, after = stored
    return learning.Transition(Features(*before), row, column, reward, discount, Features(*after))


AGENT = agents.Agent(
    name="qweb",
    presets=PRESETS,
    initial_params=acting.initial_params,
    make_policy=acting.Actor,
    make_trainer=Trainer,
    many_hosts=True,
    swappable=parts.NAMES,
)
