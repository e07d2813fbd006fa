"""DigiRL's stages: cloning, or an offline stage and then online rounds."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import tqdm

from uijax import agents
from uijax.agents.digirl import actor_critic, experience, networks
from uijax.agents.digirl.config import PRESETS, Config
from uijax.agents.digirl.experience import Trajectory
from uijax.data import datasets
from uijax.environments import Env, Episode, Outcome, Reset, runner, seeds
from uijax.environments.oracles import OraclePolicy
from uijax.environments.types import UNSCORED
from uijax.errors import UserError
from uijax.networks import Params
from uijax.training import hosts

_HORIZON = 20  # Of a task that names none.
_RECENT = 100  # Episodes, whose success narrows the spread of temperatures.
_MAX_EMPTY_ROUNDS = 3  # In a row.


class Trainer(agents.Trainer[Config, Params]):
    """Plays a round, stores it in the work directory, and learns. A resumed run reads them back.

    While it clones, the run's steps are those of demonstrations. It needs no oracle otherwise.
    Each host plays a share of a round. The filters rank all episodes, so all hosts then read the
    whole round, draw the same batches, and each take their rows.
    """

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        config, tasks = run.config, run.tasks
        self._config, self._tasks = config, tasks
        self._horizons = {task.name: getattr(task, "step_limit", 0) or _HORIZON for task in tasks}
        self._networks = networks.make(config)
        self._learner = actor_critic.ActorCritic(config, self._networks, params)
        super().__init__(run, self._learner.actor.state)
        self._folder, self._rounds = run.workdir / "episodes", 0
        self._episodes: list[Trajectory] = []

    def snapshot(self) -> dict[str, Any]:
        critics = {name: critic.state for name, critic in self._learner.critics.items()}
        return {"rounds": np.array(self._rounds, np.int32), "critics": critics}

    def resume(self, snapshot: dict[str, Any]) -> None:
        self._learner.actor.state, self._rounds = self.state, int(snapshot["rounds"])
        for name, critic in self._learner.critics.items():
            critic.state = snapshot["critics"][name]
        self._episodes = [e for i in range(self._rounds) for e in experience.load(self._file(i))]

    def policy(self) -> networks.Actor:
        return networks.Actor(self._config, self.state.params, self._networks)

    def train(self, env: Env) -> Iterator[agents.Progress]:
        for done in self._clone() if self._config.method == "cloning" else self._improve(env):
            self.state = self._learner.actor.state
            yield done

    def _clone(self) -> Iterator[agents.Progress]:
        config = self._config
        if not self._rounds:
            shown = self._demonstrations() if config.demonstrations else self._by_oracle()
            self._keep(self._recorded(e for e in shown if e.outcome == Outcome.SUCCESS))
        rows = actor_critic.weighted(
            self._episodes, [np.ones(len(e.labels)) for e in self._episodes]
        )
        if not rows:
            raise UserError("No successful demonstration has an action that this actor has too.")
        while True:
            metrics = self._learner.clone(rows, self._rng())
            yield agents.Progress(config.batch_size * config.accumulate, 1, metrics=metrics)

    def _improve(self, env: Env) -> Iterator[agents.Progress]:
        config, run, empty = self._config, self.run, 0
        offline_end = min(config.offline_episodes, config.total_episodes)
        if config.demonstrations and not self._rounds:
            self._keep(self._recorded(self._demonstrations()))
            read = agents.Progress(sum(len(episode.labels) for episode in self._episodes))
            yield read if offline_end else self._learn(read, offline=True)
        while run.episodes < config.total_episodes:
            offline = run.episodes < offline_end
            left = (offline_end if offline else config.total_episodes) - run.episodes
            before = len(self._episodes)
            played = self._play(env, min(config.round_episodes, left))
            empty = 0 if len(self._episodes) > before else empty + 1
            if empty == _MAX_EMPTY_ROUNDS:
                raise UserError(
                    f"No episode of {empty} rounds had a result. See the warnings above."
                )
            yield self._learn(played, offline) if run.episodes >= offline_end else played

    def _play(self, env: Env, count: int) -> agents.Progress:
        config, numbers = self._config, self.run.take_episodes(count)
        page_seeds = [seeds.page_seed("train", config.seed, number) for number in numbers]
        resets = [Reset(random.Random(seed).choice(self._tasks), seed) for seed in page_seeds]
        recent = [episode.outcome for episode in self._episodes[-_RECENT:]]
        spread = config.temperature_spread ** (1 - sum(recent) / max(len(recent), 1))
        player = experience.Player(self._networks, self.state.params, config.temperature, spread)
        played = sorted(
            runner.play(env, player, hosts.part(resets)), key=lambda episode: episode.seed
        )
        scored = [e for e in played if e.outcome not in UNSCORED and e.actions]
        made = self._keep([player.finish(e, self._horizons[e.task]) for e in scored])
        steps = sum(hosts.gather(sum(len(episode.actions) for episode in played)))
        metrics = {"train/episodes": numbers.stop, "train/unscored": 1 - len(made) / count}
        if parsed := [label["parsed"] for e in made for label in e.labels if "parsed" in label]:
            metrics["train/parsed"] = float(np.mean(parsed))
        return agents.Progress(steps, 0, played, metrics)

    def _learn(self, done: agents.Progress, offline: bool) -> agents.Progress:
        if not self._episodes:
            return done
        updates, metrics = self._learner.learn(self._episodes, offline, self._rng())
        return done._replace(updates=updates, metrics={**done.metrics, **metrics})

    def _rng(self) -> np.random.Generator:
        return np.random.default_rng([self._config.seed % 2**32, self._rounds, self.run.updates])

    def _file(self, round_number: int) -> Path:
        return self._folder / f"{round_number:06}.safetensors"

    def _keep(self, own: Sequence[Trajectory]) -> Sequence[Trajectory]:
        """Stores a round, from this host's share of it. Gives all of it."""
        file, made = self._file(self._rounds), own
        if hosts.count() > 1:
            shares = [file.with_suffix(f".host-{host}") for host in range(hosts.count())]
            experience.save(shares[hosts.index()], own)
            hosts.gather(None)
            made = [episode for share in shares for episode in experience.load(share)]
            hosts.gather(None)
            shares[hosts.index()].unlink()
        if hosts.index() == 0:
            experience.save(file, made)
        self._episodes += made
        self._rounds += 1
        return made

    def _recorded(self, episodes: Iterable[Episode]) -> list[Trajectory]:
        return [
            experience.recorded(self._networks, e, self._horizons.get(e.task, _HORIZON))
            for e in tqdm.tqdm(episodes, "Reading", unit=" episodes", leave=False)
            if e.outcome not in UNSCORED and e.actions
        ]

    def _demonstrations(self) -> Iterator[Episode]:
        for split in datasets.SPLITS:
            dataset = datasets.Dataset(self._config.demonstrations, split)
            self.run._add_tasks(entry.task for entry in dataset.entries())
            for episode in (dataset[i].episode for i in hosts.part(range(len(dataset)))):
                if "pixels" in self._config.observed and not episode.steps[0].observation.png:
                    raise UserError(
                        f"{dataset.folder} has no screenshots. Collect it with --pixels."
                    )
                yield episode

    def _by_oracle(self) -> list[Episode]:
        config = self._config
        indices = hosts.part(range(config.oracle_episodes * len(self._tasks)))
        resets = [
            Reset(self._tasks[i % len(self._tasks)], seeds.page_seed("train", config.seed, i))
            for i in indices
        ]
        with self.run.open_env(4, oracle=True, **config.observed) as env:
            played = tqdm.tqdm(runner.play(env, OraclePolicy(), resets), "Oracle", len(resets))
            return sorted(played, key=lambda episode: episode.seed)


AGENT = agents.Agent(
    name="digirl",
    presets=PRESETS,
    initial_params=lambda config: networks.make(config).initial_params(),
    make_policy=networks.Actor,
    make_trainer=Trainer,
    many_hosts=True,
    swappable=("network", "optimizer", "extra_loss"),
)
