"""QWeb's trainer: it stores what the actors report, and learns from replay while they play."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any

import jax
import numpy as np

from uijax import agents
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.common.replay_file import ReplayFile
from uijax.agents.qweb import acting, departures, learning
from uijax.agents.qweb.config import PRESETS, Config
from uijax.agents.qweb.experience import Experience, TrainingActor, temperature
from uijax.agents.qweb.learning import Transition
from uijax.environments import Env
from uijax.features.qweb import Features
from uijax.networks import Params
from uijax.training import hosts, mesh, parts
from uijax.training.team import News, Team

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

        self._actors: Team[Experience] = Team(run, TrainingActor)
        self._featurizer = acting.make_featurizer(config)
        self._last_try = departures.LastTry()
        self._mean_final_potential = 0.0

        self._replay = PrioritizedReplay[Transition](config.replay_capacity)
        self._replay_file = ReplayFile(run, self._replay, _transition_from_json)
        # The slots and TD errors of updates that may still be running on the device.
        self._pending_errors: list[tuple[np.ndarray, jax.Array]] = []
        self._replay_is_ready = False
        self._updates_owed = 0.0

    def train(self, env: Env) -> Iterator[agents.Progress]:
        self._acting_params = self.state.params
        for report in self._actors.play(env, lambda: News(self._acting_params, self._last_try)):
            self._update_priorities()
            for experience in report.experience:
                self._store(experience)
            steps = self._count_steps(report.steps, report.steps - report.scripted_steps)
            # Acting uses the weights from before these updates, so it need not wait for them.
            self._acting_params = self.state.params
            updates = self._learn()
            metrics: dict[str, Any] = {
                **self._metrics,
                **self._actors.metrics,
                "train/temperature": temperature(self._config, self.run.steps),
                "train/potential": self._mean_final_potential,
            }
            yield agents.Progress(steps, updates, report.ended, metrics)

    def suspend(self) -> None:
        self._update_priorities()
        self._replay_file.save(endings=self._last_try.to_json(), updates_owed=self._updates_owed)

    def resume(self, snapshot: None) -> None:
        notes = self._replay_file.restore()
        self._last_try = departures.LastTry.from_json(notes.get("endings", []))
        self._updates_owed = min(hosts.gather(notes.get("updates_owed", 0.0)))
        self._count_steps(0, 0)  # Finds whether the restored replay is large enough.

    def _store(self, experience: Experience) -> None:
        """Adds an ended episode's transitions to the replay buffer."""
        change = experience.final_potential - self._mean_final_potential
        self._mean_final_potential += change / _AVERAGED_EPISODES
        first_priority = departures.priority(self._config, td_error=1.0)
        for transition in experience.transitions:
            bucket = self._featurizer.bucket([transition.s_tm1, transition.s_t])
            self._replay.add(transition, bucket, first_priority)
        if self._config.last_try and experience.was_ended_by_agent:
            last = experience.transitions[-1]
            self._last_try = self._last_try.with_ending(last.s_tm1, int(last.row))

    def _count_steps(self, new_steps: int, new_agent_steps: int) -> int:
        """Adds up the new steps of all hosts, so that every host owes the same updates.

        `new_agent_steps` are those that were not the oracle's warm start.
        """
        own = new_steps, new_agent_steps, len(self._replay)
        steps, agent_steps, replay_sizes = zip(*hosts.gather(own), strict=True)
        if self._replay_is_ready:
            self._updates_owed += sum(agent_steps) / self._config.steps_per_update
        self._replay_is_ready = all(replay_sizes) and sum(replay_sizes) >= self._config.min_replay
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
        rng = np.random.default_rng([hosts.seed(self._config.seed, self.run.host), update_number])
        size = hosts.share(self._config.batch_size)
        [(slots, drawn)] = self._replay.sample(rng, size, 1)
        # Both states are padded together, so that the update is compiled for one bucket, not two.
        states = [each.s_tm1 for each in drawn] + [each.s_t for each in drawn]
        pages = self._featurizer.batch(states)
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
