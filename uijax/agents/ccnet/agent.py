"""CC-Net's training: actors play with the target weights while the learner updates."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import jax
import numpy as np

from uijax.agents import registry
from uijax.agents.ccnet import acting, demonstrations
from uijax.agents.ccnet.config import Config
from uijax.agents.common import learning, vmpo
from uijax.environments import Action, Env, Episode, Outcome, runner
from uijax.environments.tasks import AnyTask, limited
from uijax.networks import ccnet
from uijax.training import checkpoints, hosts, mesh, online


def make_learner(config: Config) -> learning.Learner:
    """The update that this config describes."""
    network = acting.make_network(config)
    rl = vmpo.Settings(
        config.rl_weight,
        config.discount,
        config.epsilon_eta,
        config.epsilon_alpha,
        config.initial_eta,
        config.initial_alpha,
        config.dual_rate,
        config.target_period,
        config.prior_weight,
        functools.partial(ccnet.kl_divergence, network.uses),
    )
    return learning.Learner(
        functools.partial(acting.evaluate, network),
        config,
        config.cloning_weight * config.data_fraction**0.5,
        None if config.training == "cloning" else rl,
    )


def rewarded(episode: Episode, trace: acting.Trace) -> list[dict[str, Any]]:
    """An ended episode's steps, each with its reward: the score at the end, and 0 before."""
    scores = (np.float32(max(step.reward, 0)) for step in episode.steps[1:])
    return [step | {"reward": score} for step, score in zip(trace.steps, scores, strict=True)]


def cut_unrolls(steps: Sequence[Mapping[str, Any]], rows: int, length: int) -> dict[str, Any]:
    """The first rows * length + 1 steps as [rows, length + 1, ...], and each row's first memory.

    A row's last step is the next one's first. Rows run across the ends of episodes.
    """
    places = np.arange(rows)[:, None] * length + np.arange(length + 1)
    batch: dict[str, Any] = jax.tree.map(
        lambda *each: np.array(each)[places], *steps[: rows * length + 1]
    )
    return batch | {"memory": batch["memory"][:, 0]}


class Trainer:
    """Cloning, V-MPO, both at once, or one after the other.

    While it only clones, `info.steps` counts the steps of demonstrations.
    """

    def __init__(
        self, config: Config, tasks: Sequence[AnyTask], info: checkpoints.Info, workdir: Path
    ) -> None:
        self._config, self._info = config, info
        self._tasks = [limited(task, config.episode_steps) for task in tasks]
        self._learner, self._rows = make_learner(config), hosts.share(config.batch_size)
        self._update = mesh.shard_update(self._learner.update, config.batch_size)
        self.start_from(jax.jit(lambda: acting.initial_params(config))())
        self._demonstrations = None
        if config.training != "rl":
            self._demonstrations = demonstrations.unrolls(config, tasks, workdir)
        self._memory = acting.blank_memory(config, config.batch_size)  # Of the demonstrations.
        self._actor = acting.Actor(config, None, keep_steps=True)
        self._experience: list[dict[str, Any]] = []
        self._metrics: learning.Metrics = {}
        self._steps = 0  # Of the latest batch.

    @property
    def params(self) -> Any:
        return self._state.params

    @property
    def learner(self) -> Any:
        learner = {"state": self._state._replace(params=None), "prior": self._prior}
        if self._demonstrations:
            states = hosts.gather(self._demonstrations.get_state())
            rows = {name: [row for state in states for row in state[name]] for name in states[0]}
            learner["loader"] = jax.tree.map(np.int32, rows)
        return learner | ({"memory": self._memory} if self._memory.size else {})

    def start_from(self, params: Any) -> None:
        self._state = jax.jit(self._learner.initial_state, out_shardings=mesh.replicated())(params)
        self._prior = params if self._config.prior_weight else None

    def restore(self, params: Any, learner: Any) -> None:
        self._state, self._prior = learner["state"]._replace(params=params), learner["prior"]
        if not self._demonstrations:
            return
        rows = jax.tree.map(int, learner["loader"])
        if self._info.hosts == hosts.count():
            self._memory = np.asarray(learner.get("memory", self._memory))
            self._demonstrations.set_state({name: hosts.part(rows[name]) for name in rows})
        else:  # The episodes are dealt anew, so each row starts a new one, as far into the stream.
            first = (1 + max(rows["episodes"])) * self._info.hosts // hosts.count()
            fresh = {"episodes": range(first, first + self._rows), "steps": [0] * self._rows}
            self._demonstrations.set_state(fresh)

    def policy(self) -> acting.Actor:
        return acting.Actor(self._config, self._state.params)

    def train(self, env: Env) -> Iterator[tuple[Sequence[Episode], Mapping[str, Any]]]:
        config, info = self._config, self._info
        steps = config.batch_size * config.unroll_length
        in_turn = config.training == "cloning_then_rl"
        while config.training == "cloning" or (in_turn and info.steps < config.cloning_steps):
            self._learn(True, None)
            info.steps += steps
            if in_turn:  # The actors and the penalty start from the last cloned weights.
                self._state = self._state._replace(target=self.params)
                self._prior = self.params if config.prior_weight else None
            yield (), self._metrics

        schedule = online.schedule(self._tasks, config.seed, info.episodes)
        self._actor.params, self._actor.prior = self._state.target, self._prior
        for ended in runner.run(env, self._act, schedule, ordered=True):
            info.episodes = schedule.started
            for episode in ended:
                if episode.outcome != Outcome.CRASH:
                    self._experience += rewarded(episode, self._actor.traces[episode])
            played_steps, held = zip(
                *hosts.gather((self._steps, len(self._experience))), strict=True
            )
            info.steps, self._steps = info.steps + sum(played_steps), 0
            own = self._rows * config.unroll_length
            for _ in range((min(held) - 1) // own):
                played = cut_unrolls(self._experience, self._rows, config.unroll_length)
                del self._experience[:own]
                self._learn(config.training == "both", played)
                if info.updates % config.target_period == 0:  # Until then actors need not wait.
                    self._actor.params = self._state.target
            yield ended, self._metrics

    def _act(self, episodes: Sequence[Episode], /) -> list[Action]:
        self._steps = len(episodes)
        return self._actor(episodes)

    def _learn(self, clone: bool, experience: learning.Unrolls | None) -> None:
        shown = None
        if clone:
            assert self._demonstrations
            shown = next(self._demonstrations) | {"memory": hosts.part(np.asarray(self._memory))}
        batch = learning.Batch(shown, experience)
        self._state, (self._metrics, cloned) = self._update(self._state, batch)
        self._memory = cloned.memory if clone else self._memory
        self._info.updates += 1


AGENT = registry.Agent(Trainer, acting.initial_params, acting.Actor, many_hosts=True)
