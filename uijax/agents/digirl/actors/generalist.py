"""The generalist as DigiRL's actor, on sites. Its critics are the small ones."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any, cast

import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents import trained
from uijax.agents.digirl.actors.page_critics import PageCritics
from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Arrays, Batch
from uijax.agents.digirl.networks import draw_seed
from uijax.agents.generalist import acting, examples, features, labels, losses
from uijax.agents.generalist import config as generalist_config
from uijax.agents.generalist.labels import Label
from uijax.environments import Action, Episode


class Networks(PageCritics):
    """The generalist's network, with the sizes of its `default` preset.

    Which nodes of a large page it gets depends on its weights, so a step's arrays go with the
    action and not with the state. The node and the kind of action are sampled, and the text is the
    likeliest. The clause that it means to serve changes its memory, so that is part of the action.
    """

    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self._config = generalist_config.PRESETS["default"].override({"seed": config.seed})
        self._network = acting.make_network(self._config)
        self._actor = acting.Actor(self._config, params=None)

    def initial_params(self) -> Any:
        return acting.initial_params(self._config)

    def sample(
        self,
        params: Any,
        episodes: Sequence[Episode],
        states: Sequence[Arrays],
        temperatures: np.ndarray,
    ) -> list[tuple[Action, Arrays]]:
        self._actor.params = params
        return list(map(self._sample_one, episodes, temperatures.tolist()))

    def label(self, episode: Episode, action: Action) -> Arrays | None:
        """A demonstration names no clause, so the generalist marks it, at first the shipped one."""
        if self._actor.params is None:
            self._actor.params = trained.load("generalist").params
        featurizer = self._actor.states[episode].featurizer
        page = featurizer(episode).page
        clause = self._actor.choose(episode).clause
        featurizer.intend(clause)
        advice = labels.as_advice(action, episode.observation)
        if not advice:
            return None
        right = labels.of_advice(
            advice, episode.observation, page, featurizer.instruction, random.Random(0)
        )
        return self._example(episode, right, clause) if right else None

    def log_prob(self, params: Any, batch: Batch) -> jax.Array:
        """The action's log-probability plus the auxiliary terms, as in the generalist's cloning.

        So DigiRL's actor loss also trains the clause's head and the ranker, with its own weights.
        """
        arrays = examples.from_stored_keys(batch)
        arrays["firsts"] = jnp.concatenate([arrays["first_tokens"], arrays["first_nodes"]], -1)
        evaluation = losses.evaluate(self._network, params, cast(examples.Batch, arrays))
        return evaluation.log_prob + evaluation.auxiliary

    def _sample_one(self, episode: Episode, temperature: float) -> tuple[Action, Arrays]:
        rng = np.random.default_rng(draw_seed(episode))
        choice = self._actor.choose(episode, rng, temperature)
        # A choice without a clause is not the network's: it went in circles, and a rule gave up.
        is_networks = len(choice.clause) > 0
        arrays = self._example(episode, [Label.of(choice)], choice.clause) if is_networks else {}
        return self._actor.own_action(episode, choice), arrays

    def _example(
        self, episode: Episode, right: Sequence[Label], clause: Sequence[bool] | np.ndarray
    ) -> Arrays:
        """It has the keys of DigiRL's stored episodes, so that old and new ones share a batch."""
        featurizer = self._actor.states[episode].featurizer
        step = featurizer(episode)
        example = examples.make(
            featurizer, step, right, clause, self._actor.params, features.COMMON_SIZES
        )
        # These are kept apart, because a batch pads the tokens and the nodes each to its own size.
        firsts = example.pop("firsts")
        tokens = examples.sizes_of(example).tokens
        example["first_tokens"] = firsts[:, :tokens]
        example["first_nodes"] = firsts[:, tokens:]
        return examples.to_stored_keys(example)
