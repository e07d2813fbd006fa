"""DigiRL's trainer: cloning, or an offline stage and then online rounds."""

from __future__ import annotations

import functools
import random
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import tqdm

from uijax import agents
from uijax.agents.common import demonstrations
from uijax.agents.digirl import actor_critic, experience, method, networks
from uijax.agents.digirl.config import PRESETS, Config
from uijax.environments import Env, Episode, Outcome, Reset, seeds
from uijax.errors import UserError
from uijax.networks import Params
from uijax.training import hosts
from uijax.training.team import News, Team

_RECENT_EPISODES = 100  # Their success rate narrows the spread of temperatures.
_MAX_EMPTY_ROUNDS = 3  # This many in a row without a scored episode stop the run.


class Trainer(agents.Trainer[Config, Params]):
    """Plays a round, stores it in the work directory, and learns. A resumed run reads them back.

    While it clones, the run's steps are those of demonstrations. It needs no oracle otherwise.
    """

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        self._config = run.config
        self._networks = networks.make(run.config)
        self._learner = actor_critic.ActorCritic(run.config, self._networks, params)
        super().__init__(run, self._learner.actor.state)
        self._rounds = experience.Rounds(run.workdir / "episodes")
        shared = None if run._placement.actors else self._networks
        self._actors = Team(run, functools.partial(experience.TrainingActor, networks=shared))

    def train(self, env: Env) -> Iterator[agents.Progress]:
        stage = self._clone() if self._config.method == "cloning" else self._reinforce(env)
        for progress in stage:
            self.state = self._learner.actor.state
            yield progress

    def policy(self) -> networks.Actor:
        return networks.Actor(self._config, self.state.params, self._networks)

    def snapshot(self) -> dict[str, Any]:
        critics = {name: critic.state for name, critic in self._learner.critics.items()}
        return {"rounds": np.array(self._rounds.count, np.int32), "critics": critics}

    def resume(self, snapshot: dict[str, Any]) -> None:
        self._learner.actor.state = self.state
        for name, critic in self._learner.critics.items():
            critic.state = snapshot["critics"][name]
        self._rounds.restore(int(snapshot["rounds"]))

    def _reinforce(self, env: Env) -> Iterator[agents.Progress]:
        """Gathers the offline episodes and learns from them once. Then learns after each round."""
        config, run = self._config, self.run
        offline_episodes = min(config.offline_episodes, config.total_episodes)
        if config.demonstrations and not self._rounds.count:
            shown = self._rounds.add(self._trajectories(self._demonstrations()))
            progress = agents.Progress(steps=sum(len(episode.labels) for episode in shown))
            yield progress if offline_episodes else self._learn(progress, offline=True)

        empty_rounds = 0
        while run.episodes < config.total_episodes:
            offline = run.episodes < offline_episodes
            stage_end = offline_episodes if offline else config.total_episodes
            stored_before = len(self._rounds.episodes)
            progress = self._play_round(env, min(config.round_episodes, stage_end - run.episodes))
            empty_rounds = 0 if len(self._rounds.episodes) > stored_before else empty_rounds + 1
            if empty_rounds == _MAX_EMPTY_ROUNDS:
                raise UserError(
                    f"No episode of {empty_rounds} rounds had a result. See the warnings above."
                )
            if run.episodes >= offline_episodes:
                progress = self._learn(progress, offline=offline)
            yield progress

    def _play_round(self, env: Env, count: int) -> agents.Progress:
        """Plays this host's share of `count` episodes, and stores those that have a result."""
        config = self._config
        numbers = self.run.take_episodes(count)
        page_seeds = [seeds.page_seed("train", config.seed, number) for number in numbers]
        resets = [Reset(random.Random(seed).choice(self.run.tasks), seed) for seed in page_seeds]
        sampling = experience.Sampling(config.temperature, self._temperature_spread())
        reports = self._actors.play_out(env, News(self.state.params, sampling), hosts.part(resets))
        played = sorted((each for r in reports for each in r.experience), key=lambda p: p.seed)
        stored = self._rounds.add([each.trajectory for each in played if each.trajectory])
        ended = sorted((each for r in reports for each in r.ended), key=lambda e: e.seed)

        steps = sum(hosts.gather(sum(len(episode.actions) for episode in ended)))
        metrics = {"train/episodes": numbers.stop, "train/unscored": 1 - len(stored) / count}
        parsed = [label["parsed"] for e in stored for label in e.labels if "parsed" in label]
        if parsed:
            metrics["train/parsed"] = float(np.mean(parsed))
        return agents.Progress(
            steps=steps, ended=ended, metrics={**metrics, **self._actors.metrics}
        )

    def _temperature_spread(self) -> float:
        """Ours: the config's spread while all episodes fail, falling to 1 as they succeed."""
        outcomes = [episode.outcome for episode in self._rounds.episodes[-_RECENT_EPISODES:]]
        success_rate = sum(outcomes) / max(len(outcomes), 1)
        return self._config.temperature_spread ** (1 - success_rate)

    def _learn(self, progress: agents.Progress, *, offline: bool) -> agents.Progress:
        """Learns from all episodes so far, and adds that to `progress`."""
        if not self._rounds.episodes:
            return progress
        updates, metrics = method.learn_round(
            self._learner, self._rounds.episodes, self._config, self._rng(), offline=offline
        )
        return progress._replace(updates=updates, metrics={**progress.metrics, **metrics})

    def _clone(self) -> Iterator[agents.Progress]:
        """Makes a starting policy from successful demonstrations, which are its only round."""
        config = self._config
        if not self._rounds.count:
            shown = self._demonstrations() if config.demonstrations else self._oracle_episodes()
            self._rounds.add(self._trajectories(e for e in shown if e.outcome == Outcome.SUCCESS))
        steps = method.weighted_steps(self._rounds.episodes)
        if not steps:
            raise UserError("No successful demonstration has an action that this actor has too.")
        while True:
            loss = self._learner.train_actor(steps, updates=1, rng=self._rng())
            cloned = config.batch_size * config.accumulate
            yield agents.Progress(steps=cloned, updates=1, metrics={"loss/actor": loss})

    def _demonstrations(self) -> Iterator[Episode]:
        """This host's share of the config's dataset."""
        folder = self._config.demonstrations
        self.run._add_tasks(demonstrations.task_names(folder))
        for episode in demonstrations.from_dataset(folder, split_across_hosts=True):
            if "pixels" in self._config.observed and not episode.steps[0].observation.png:
                raise UserError(f"{folder} has no screenshots. Collect it with --pixels.")
            yield episode

    def _oracle_episodes(self) -> list[Episode]:
        """This host's share of the oracle's episodes, which take the tasks in turn."""
        config, tasks = self._config, self.run.tasks
        resets = [
            Reset(tasks[i % len(tasks)], seeds.page_seed("train", config.seed, i))
            for i in hosts.part(range(config.oracle_episodes * len(tasks)))
        ]
        played = demonstrations.from_oracle(self.run, resets, **config.observed)
        return sorted(played, key=lambda episode: episode.seed)

    def _trajectories(self, episodes: Iterable[Episode]) -> list[method.Trajectory]:
        return [
            experience.recorded(
                self._networks, episode, experience.horizon_of(episode, self.run.tasks)
            )
            for episode in tqdm.tqdm(episodes, "Reading", unit=" episodes", leave=False)
            if experience.has_result(episode)
        ]

    def _rng(self) -> np.random.Generator:
        """A generator that every host, and a resumed run, finds the same."""
        seed = self._config.seed % 2**32
        return np.random.default_rng([seed, self._rounds.count, self.run.updates])


AGENT = agents.Agent(
    name="digirl",
    presets=PRESETS,
    initial_params=lambda config: networks.make(config).initial_params(),
    make_policy=networks.Actor,
    make_trainer=Trainer,
    many_hosts=True,
    swappable=("network", "optimizer", "extra_loss"),
)
