"""QWeb's trainer: act, store what happened, and learn from replay while the browsers work."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from typing import Any

import jax
import numpy as np

from uijax import agents
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.common.replay_file import ReplayFile
from uijax.agents.qweb import acting, departures, learning
from uijax.agents.qweb.config import PRESETS, Config
from uijax.agents.qweb.curriculum import Choice, EpisodePlan
from uijax.agents.qweb.learning import Transition
from uijax.environments import Action, Env, Episode, Observation, Outcome, TimeStep, runner
from uijax.features.per_episode import PerEpisode
from uijax.features.qweb import Features
from uijax.networks import Params
from uijax.training import hosts, mesh, parts

_AVERAGED_EPISODES = 50  # The window of the logged potential's moving average.


class Trainer(agents.Trainer[Config, Params]):
    """DQN with replay. The same seed and settings give the same weights every time."""

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        config = run.config
        super().__init__(run, learning.initial_state(config, params))
        self._config = config
        update = functools.partial(
            learning.update,
            network=acting.make_network(config),
            optimizer=learning.make_optimizer(config),
            config=config,
        )
        self._update = mesh.shard_update(update, config.batch_size)
        self._metrics: learning.Metrics = {}

        self._actor = acting.Actor(config, params)
        self._plans = PerEpisode(self._plan)
        self._last_try = departures.LastTry()
        self._terminal_page = self._actor.featurizer(Observation("", (), ()))
        self._mean_final_potential = 0.0

        self._replay = PrioritizedReplay[Transition](config.replay_capacity)
        self._replay_file = ReplayFile(run, self._replay, _transition_from_json)
        # The slots and TD errors of updates that may still be running on the device.
        self._pending_errors: list[tuple[np.ndarray, jax.Array]] = []
        self._replay_is_ready = False
        self._updates_owed = 0.0
        self._new_steps = 0  # In the latest batch of environments.
        self._new_agent_steps = 0  # Those of them that were not the oracle's warm start.

    def train(self, env: Env) -> Iterator[agents.Progress]:
        self._actor.params = self.state.params
        schedule = self._schedule(env)
        batches = runner.run(env, self._explore, schedule, ordered=True, wrap_step=self._wrap_step)
        for ended in batches:
            self._update_priorities()
            for episode in ended:
                if episode.outcome != Outcome.CRASH:
                    self._store(episode)
            steps = self._count_steps()
            # Acting uses the weights from before these updates, so it need not wait for them.
            self._actor.params = self.state.params
            updates = self._learn()
            metrics: dict[str, Any] = {
                **self._metrics,
                "train/temperature": self._temperature(),
                "train/potential": self._mean_final_potential,
            }
            yield agents.Progress(steps, updates, ended, metrics)

    def suspend(self) -> None:
        self._update_priorities()
        self._replay_file.save(endings=self._last_try.to_json(), updates_owed=self._updates_owed)

    def resume(self, snapshot: None) -> None:
        notes = self._replay_file.restore()
        self._last_try.restore(notes.get("endings", []))
        self._updates_owed = min(hosts.gather(notes.get("updates_owed", 0.0)))
        self._count_steps()  # Finds whether the restored replay is large enough.

    def _schedule(self, env: Env) -> runner.Schedule:
        """Which episodes are played. Meta-QWeb has its own."""
        return self.run.schedule()

    def _plan(self, episode: Episode) -> EpisodePlan:
        """What a new episode asks for. Meta-QWeb has its own."""
        return EpisodePlan.plan(self._config, self.run.steps, episode)

    def _wrap_step(self, episode: Episode) -> TimeStep:
        return self._plans[episode].wrap_step(episode)

    def _temperature(self) -> float:
        config = self._config
        annealed = min(self.run.steps / config.anneal_steps, 1)
        return (1 - annealed) * config.start_temperature + annealed * config.end_temperature

    def _explore(self, episodes: Sequence[Episode], /) -> list[Action]:
        """The training policy: the oracle during a warm start, and then the agent."""
        warm_starts = [self._plans[episode].warm_start_action(episode) for episode in episodes]
        own = [
            episode for episode, action in zip(episodes, warm_starts, strict=True) if action is None
        ]
        self._new_steps = len(episodes)
        self._new_agent_steps = len(own)
        sampled = iter(self._sample_actions(own) if own else [])
        return [next(sampled) if action is None else action for action in warm_starts]

    def _sample_actions(self, episodes: Sequence[Episode]) -> list[Action]:
        """Draws the agent's action in each episode, and records it in the episode's plan."""
        featurizer = self._actor.featurizer
        pages = [featurizer(episode.observation) for episode in episodes]
        temperatures = [
            departures.episode_temperature(self._config, self._temperature(), episode)
            for episode in episodes
        ]
        entries = self._actor.entries(pages, temperatures, hosts.seed(self.run.steps))
        actions = []
        for episode, page, entry in zip(episodes, pages, entries, strict=True):
            plan = self._plans[episode]
            if plan.has_one_step_left:
                entry = self._last_try.choose(page, episode.seed) or entry
            plan.choices.append(Choice(page, entry.row, entry.column))
            actions.append(featurizer.action(episode.observation, entry.row, entry.column))
        return actions

    def _store(self, episode: Episode) -> None:
        """Adds an ended episode's transitions to the replay buffer."""
        plan = self._plans[episode]
        potentials = plan.potentials(episode)
        change = potentials[-1] - self._mean_final_potential
        self._mean_final_potential += change / _AVERAGED_EPISODES
        first_priority = departures.priority(self._config, td_error=1.0)
        for transition in plan.transitions(episode, potentials, self._terminal_page):
            bucket = self._actor.featurizer.bucket([transition.s_tm1, transition.s_t])
            self._replay.add(transition, bucket, first_priority)
            is_last = transition.s_t is self._terminal_page
            if self._config.last_try and is_last and episode.outcome != Outcome.TIMEOUT:
                self._last_try.remember(transition.s_tm1, int(transition.row))

    def _count_steps(self) -> int:
        """Adds up the new steps of all hosts, so that every host owes the same updates."""
        own = self._new_steps, self._new_agent_steps, len(self._replay)
        steps, agent_steps, replay_sizes = zip(*hosts.gather(own), strict=True)
        if self._replay_is_ready:
            self._updates_owed += sum(agent_steps) / self._config.steps_per_update
        self._replay_is_ready = all(replay_sizes) and sum(replay_sizes) >= self._config.min_replay
        self._new_steps = 0
        self._new_agent_steps = 0
        return sum(steps)

    def _learn(self) -> int:
        """Makes the whole updates that are owed, and gives their number."""
        updates = int(self._updates_owed)
        self._updates_owed -= updates
        for number in range(self.run.updates, self.run.updates + updates):
            slots, batch = self._sample_batch(number)
            self.state, self._metrics = self._update(self.state, batch)
            self._pending_errors.append((slots, self._metrics.pop("per_example/td_error")))
        return updates

    def _sample_batch(self, update_number: int) -> tuple[np.ndarray, Transition]:
        """This host's rows of an update's batch, after their slots in the replay buffer."""
        rng = np.random.default_rng([hosts.seed(self._config.seed), update_number])
        size = hosts.share(self._config.batch_size)
        [(slots, drawn)] = self._replay.sample(rng, size, 1)
        # Both states are padded together, so that the update is compiled for one bucket, not two.
        states = [each.s_tm1 for each in drawn] + [each.s_t for each in drawn]
        pages = self._actor.featurizer.batch(states)
        return slots, Transition(
            s_tm1=Features(*(array[:size] for array in pages)),
            row=np.array([each.row for each in drawn], np.int32),
            column=np.array([each.column for each in drawn], np.int32),
            r_t=np.array([each.r_t for each in drawn], np.float32),
            discount_t=np.array([each.discount_t for each in drawn], np.float32),
            s_t=Features(*(array[size:] for array in pages)),
        )

    def _update_priorities(self) -> None:
        for slots, errors in self._pending_errors:
            own_errors = hosts.part(np.asarray(errors))
            self._replay.set_priorities(slots, departures.priority(self._config, own_errors))
        self._pending_errors.clear()


def _transition_from_json(stored: list[Any]) -> Transition:
    s_tm1, row, column, r_t, discount_t, s_t = stored
    return Transition(Features(*s_tm1), row, column, r_t, discount_t, Features(*s_t))


AGENT = agents.Agent(
    name="qweb",
    presets=PRESETS,
    initial_params=acting.initial_params,
    make_policy=acting.Actor,
    make_trainer=Trainer,
    many_hosts=True,
    swappable=parts.NAMES,
)
