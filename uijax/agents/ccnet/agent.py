"""CC-Net's training: actors play with the target weights while the learner updates."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import jax
import numpy as np

from uijax import agents
from uijax.agents.ccnet import acting, condensing, demonstrations
from uijax.agents.ccnet.config import PRESETS, Config
from uijax.agents.ccnet.likelihood import Likelihood
from uijax.agents.ccnet.sampling import Sampler
from uijax.agents.common import learning, vmpo
from uijax.environments import Action, Env, Episode, Outcome, runner
from uijax.errors import UserError
from uijax.networks import Params, ccnet
from uijax.training import hosts, parts
from uijax.training.trainer import Measuring


def make_objective(config: Config) -> learning.Objective:
    """The loss that this config describes."""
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
    evaluate = functools.partial(acting.evaluate, network)
    if config.aim_weight:
        evaluate = functools.partial(acting.evaluate_with_aim, network, config.aim_weight)
    return learning.Objective(
        evaluate,
        config,
        config.cloning_weight * config.data_fraction**0.5,
        None if config.training == "cloning" else rl,
        per_example=("log_prob", "auxiliary", "memory"),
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


class Trainer(agents.Trainer[Config, Params], Measuring):
    """Cloning, V-MPO, both at once, or one after the other.

    While it only clones, the run's steps are those of demonstrations.
    """

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        config = run.config
        objective, self._rows = make_objective(config), hosts.share(config.batch_size)
        super().__init__(run, learning.initial_state(params, objective))
        self._update = condensing.make_update(config, objective)
        self._prior = params if config.prior_weight else None
        self._demonstrations, self._sampler, self._likelihood = None, None, None
        if config.training != "rl":
            cloned = None
            if config.page_sizes or config.hard_episodes:
                if run.hosts > 1:
                    raise UserError("page_sizes and hard_episodes work on one host only.")
                self._sampler = Sampler(config, demonstrations.episodes(run))
            else:
                self._demonstrations = iter(cloned := demonstrations.unrolls(run))
            if config.likelihood_batches:
                cloned = demonstrations.unrolls(run) if cloned is None else cloned
                held_out = demonstrations.unrolls(run, "validation")
                streams = {"log_prob/training": cloned, "log_prob/held_out": held_out}
                self._likelihood = Likelihood(config, streams)
        self._memory = acting.blank_memory(config, config.batch_size)  # Of the demonstrations.
        self._actor = acting.Actor(config, None, keep_steps=True)
        self._experience: list[dict[str, Any]] = []
        self._metrics: learning.Metrics = {}
        self._steps = 0  # Of the latest batch.

    def measures(self) -> dict[str, float]:
        return self._likelihood(self.state.params) if self._likelihood else {}

    def snapshot(self) -> dict[str, Any]:
        kept: dict[str, Any] = {"prior": self._prior, "memory": self._memory}
        if self._demonstrations:
            states = hosts.gather(self._demonstrations.get_state())
            rows = {name: [row for state in states for row in state[name]] for name in states[0]}
            kept["loader"] = jax.tree.map(np.int32, rows)
        return kept | {"sampler": self._sampler.get_state()} if self._sampler else kept

    def resume(self, snapshot: dict[str, Any]) -> None:
        self._prior, run = snapshot["prior"], self.run
        if self._sampler:
            self._sampler.set_state(snapshot["sampler"])
        if not self._demonstrations:
            return
        rows = jax.tree.map(int, snapshot["loader"])
        if run.previous_hosts == run.hosts:
            self._memory = snapshot["memory"]
            self._demonstrations.set_state({name: hosts.part(rows[name]) for name in rows})
        else:  # The episodes are dealt anew, so each row starts a new one, as far into the stream.
            first = (1 + max(rows["episodes"])) * run.previous_hosts // run.hosts
            fresh = {"episodes": range(first, first + self._rows), "steps": [0] * self._rows}
            self._demonstrations.set_state(fresh)

    def train(self, env: Env) -> Iterator[agents.Progress]:
        config, run = self.run.config, self.run
        in_turn = config.training == "cloning_then_rl"
        while config.training == "cloning" or (in_turn and run.steps < config.cloning_steps):
            self._learn(run.updates, True, None)
            if in_turn:  # The actors and the penalty start from the last cloned weights.
                self.state = self.state._replace(target_params=self.state.params)
                self._prior = self.state.params if config.prior_weight else None
            yield agents.Progress(config.batch_size * config.unroll_length, 1, (), self._metrics)

        self._actor.params, self._actor.prior = self.state.target_params, self._prior
        limit = runner.step_limit(config.episode_steps)
        for ended in runner.run(env, self._act, run.schedule(), ordered=True, wrap_step=limit):
            for episode in ended:
                if episode.outcome != Outcome.CRASH:
                    self._experience += rewarded(episode, self._actor.traces[episode])
            steps, held = zip(*hosts.gather((self._steps, len(self._experience))), strict=True)
            own, self._steps = self._rows * config.unroll_length, 0
            updates = max(min(held) - 1, 0) // own
            for number in range(run.updates + 1, run.updates + 1 + updates):
                played = cut_unrolls(self._experience, self._rows, config.unroll_length)
                del self._experience[:own]
                self._learn(number - 1, config.training == "both", played)
                if number % config.target_period == 0:  # Until then actors need not wait.
                    self._actor.params = self.state.target_params
            yield agents.Progress(sum(steps), updates, ended, self._metrics)

    def _act(self, episodes: Sequence[Episode], /) -> list[Action]:
        self._steps = len(episodes)
        return self._actor(episodes)

    def _learn(self, update: int, clone: bool, experience: learning.Unrolls | None) -> None:
        shown = None
        if clone and self._sampler:
            shown = self._sampler.draw(update)
        elif clone:
            assert self._demonstrations
            shown = next(self._demonstrations) | {"memory": hosts.part(np.asarray(self._memory))}
        batch = learning.Batch(shown, experience)
        self.state, self._metrics = self._update(self.state, batch)
        if not clone:
            return
        log_prob = self._metrics.pop("per_example/log_prob")
        auxiliary = self._metrics.pop("per_example/auxiliary")
        memory = self._metrics.pop("per_example/memory")
        if self._sampler:
            self._sampler.learn(log_prob + auxiliary, memory)
        else:
            self._memory = memory


AGENT = agents.Agent(
    name="ccnet",
    presets=PRESETS,
    initial_params=acting.initial_params,
    make_policy=acting.Actor,
    make_trainer=Trainer,
    many_hosts=True,
    swappable=parts.NAMES,
)
