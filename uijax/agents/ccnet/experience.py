"""V-MPO's actor, and the unrolls that the learner cuts from its steps."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, NotRequired, cast

import jax
import numpy as np

from uijax import agents
from uijax.agents.ccnet import acting
from uijax.agents.ccnet.config import Config
from uijax.environments import Action, Episode, TimeStep, runner
from uijax.networks import Params, ccnet
from uijax.training.acting import Actor

Steps = list[dict[str, Any]]


class Experience(ccnet.Inputs):
    """Unrolls of the actors' steps. T is `unroll_length` + 1, as the last step only bootstraps."""

    memory: np.ndarray  # [B, lstm_layers, 2, width], before the first step.
    reward: np.ndarray  # [B, T], for the step's action.
    target_logits: ccnet.Logits  # Of the weights that acted.
    prior_logits: NotRequired[ccnet.Logits]  # Of the cloned policy, with a `prior_weight`.


class Weights(NamedTuple):
    """What the actors play with."""

    target: Params | None
    prior: Params | None  # The cloned policy's, with a `prior_weight`.


class TrainingActor(Actor[Config, Steps]):
    """Samples from the target weights, and keeps each step's inputs, memory, action and logits."""

    ordered = True

    def __init__(self, run: agents.RunContext[Config]) -> None:
        super().__init__(run)
        self._policy = acting.Actor(run.config, None, keep_steps=True)
        self._limit = runner.step_limit(run.config.episode_steps)

    def update(self, weights: Weights, notes: None) -> None:
        self._policy.params, self._policy.prior = weights

    def act(self, episodes: Sequence[Episode], /) -> list[Action]:
        return self._policy(episodes)

    def wrap_step(self, episode: Episode) -> TimeStep:
        return self._limit(episode)

    def experience(self, episode: Episode) -> Steps:
        return with_rewards(episode, self._policy.trajectories[episode])


def with_rewards(episode: Episode, trajectory: acting.Trajectory) -> Steps:
    """An ended episode's steps, each with its reward: the score at the end, and 0 before."""
    rewards = [np.float32(max(step.reward, 0)) for step in episode.steps[1:]]
    pairs = zip(trajectory.steps, rewards, strict=True)
    return [step | {"reward": reward} for step, reward in pairs]


def cut_unrolls(steps: Sequence[Mapping[str, Any]], rows: int, length: int) -> Experience:
    """The first rows * length + 1 steps as [rows, length + 1, ...].

    A row's last step is the next one's first. Rows run across the ends of episodes.
    """
    indices = np.arange(rows)[:, None] * length + np.arange(length + 1)
    unrolls = jax.tree.map(lambda *leaves: np.array(leaves)[indices], *steps[: rows * length + 1])
    unrolls["memory"] = unrolls["memory"][:, 0]
    return cast(Experience, unrolls)
