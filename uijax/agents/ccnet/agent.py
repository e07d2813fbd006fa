"""CC-Net's training: behavioural cloning plus V-MPO, whose actors play with the target weights."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any

from uijax import agents
from uijax.agents.ccnet import acting, demonstrations, sampling, speedups
from uijax.agents.ccnet.config import PRESETS, Config
from uijax.agents.ccnet.experience import Experience, TrainingActor, Weights, cut_unrolls
from uijax.agents.ccnet.likelihood import Likelihood
from uijax.agents.common import learning, vmpo
from uijax.environments import Env
from uijax.networks import Params, ccnet
from uijax.training import hosts, parts
from uijax.training.team import News, Team
from uijax.training.trainer import Measuring


def make_objective(config: Config) -> learning.Objective:
    """L = w_BC L_BC + w_RL L_VMPO. As in the paper, w_BC shrinks with the root of the data used."""
    network = acting.make_network(config)
    rl = vmpo.Settings(
        weight=config.rl_weight,
        discount=config.discount,
        epsilon_eta=config.epsilon_eta,
        epsilon_alpha=config.epsilon_alpha,
        initial_eta=config.initial_eta,
        initial_alpha=config.initial_alpha,
        dual_rate=config.dual_rate,
        target_period=config.target_period,
        prior_weight=config.prior_weight,
        kl=functools.partial(ccnet.kl_divergence, network.uses),
    )
    return learning.Objective(
        evaluate=functools.partial(acting.evaluate, network),
        config=config,
        cloning_weight=config.cloning_weight * config.data_fraction**0.5,
        rl=None if config.training == "cloning" else rl,
        per_example=("log_prob", "auxiliary", "memory"),
    )


class Trainer(agents.Trainer[Config, Params], Measuring):
    """Cloning and V-MPO at once, either alone, or one after the other.

    While it only clones, the run's steps are those of demonstrations.
    """

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        config = run.config
        objective = make_objective(config)
        self._rows = hosts.share(config.batch_size)  # This host's, of each batch.
        super().__init__(run, learning.initial_state(params, objective))
        self._update = speedups.make_update(config, objective)
        self._metrics: learning.Metrics = {}

        # For cloning.
        self._sampler: demonstrations.Sampler | None = None
        self._likelihood: Likelihood | None = None
        if config.training != "rl":
            self._sampler = sampling.make_sampler(run)
            if config.likelihood_batches:
                self._likelihood = Likelihood.of_run(run)

        # For V-MPO.
        self._actors = Team(run, TrainingActor)
        self._prior = params if config.prior_weight else None
        self._queue: list[dict[str, Any]] = []  # Steps of ended episodes, not yet learned from.

    def train(self, env: Env) -> Iterator[agents.Progress]:
        while self._only_clones():
            yield self._clone()
        yield from self._reinforce(env)

    def _only_clones(self) -> bool:
        config = self.run.config
        if config.training == "cloning_then_rl":
            return self.run.steps < config.cloning_steps
        return config.training == "cloning"

    def _clone(self) -> agents.Progress:
        """Takes one update on demonstrations alone."""
        config = self.run.config
        self._learn(self.run.updates, clone=True)
        if config.training == "cloning_then_rl":
            # The actors and the KL penalty start from the last cloned weights.
            self.state = self.state._replace(target_params=self.state.params)
            self._prior = self.state.params if config.prior_weight else None
        steps = config.batch_size * config.unroll_length
        return agents.Progress(steps=steps, updates=1, metrics=self._metrics)

    def _reinforce(self, env: Env) -> Iterator[agents.Progress]:
        """Takes an update whenever every host's actors have given it a batch of experience."""
        config = self.run.config
        self._acting_weights = Weights(self.state.target_params, self._prior)
        steps_per_batch = self._rows * config.unroll_length
        for report in self._actors.play(env, lambda: News(self._acting_weights)):
            for steps in report.experience:
                self._queue += steps
            of_each_host = hosts.gather((report.steps, len(self._queue)))
            new_steps, queue_lengths = zip(*of_each_host, strict=True)

            # One step stays in the queue, to bootstrap from.
            updates = max(min(queue_lengths) - 1, 0) // steps_per_batch
            for update in range(self.run.updates, self.run.updates + updates):
                experience = cut_unrolls(self._queue, self._rows, config.unroll_length)
                del self._queue[:steps_per_batch]
                self._learn(update, clone=config.training == "both", experience=experience)
                # The target weights change only then, so otherwise acting need not wait.
                if (update + 1) % config.target_period == 0:
                    self._acting_weights = Weights(self.state.target_params, self._prior)
            metrics: dict[str, Any] = {**self._metrics, **self._actors.metrics}
            yield agents.Progress(sum(new_steps), updates, report.ended, metrics)

    def _learn(self, update: int, *, clone: bool, experience: Experience | None = None) -> None:
        """Takes the run's update of this number, from 0."""
        sampler = self._sampler if clone else None
        batch = learning.Batch(sampler.draw(update) if sampler else None, experience)
        self.state, self._metrics = self._update(self.state, batch)
        if sampler:
            log_prob = self._metrics.pop("per_example/log_prob")
            auxiliary = self._metrics.pop("per_example/auxiliary")
            sampler.record(log_prob + auxiliary, self._metrics.pop("per_example/memory"))

    def measures(self) -> dict[str, float]:
        return self._likelihood(self.state.params) if self._likelihood else {}

    def snapshot(self) -> dict[str, Any]:
        # Every stored run has a `memory`, though only the uniform sampler sets it.
        memory = acting.blank_memory(self.run.config, self.run.config.batch_size)
        of_sampler = self._sampler.snapshot() if self._sampler else {}
        return {"prior": self._prior, "memory": memory} | of_sampler

    def resume(self, snapshot: dict[str, Any]) -> None:
        self._prior = snapshot["prior"]
        if self._sampler:
            self._sampler.resume(snapshot)


AGENT = agents.Agent(
    name="ccnet",
    presets=PRESETS,
    initial_params=acting.initial_params,
    make_policy=acting.Actor,
    make_trainer=Trainer,
    many_hosts=True,
    swappable=parts.NAMES,
)
