"""The generalist as DigiRL's actor, on sites. Its critics are the small ones."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents import trained
from uijax.agents.digirl.actors.page_critics import PageCritics
from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Batch
from uijax.agents.digirl.networks import Arrays, draw_seed
from uijax.agents.generalist import acting, actions, features
from uijax.agents.generalist import config as generalist_config
from uijax.environments import Action, Episode


class Networks(PageCritics):
    """The network has the sizes of the generalist's `default` preset.

    Which nodes of a large page it gets depends on its weights, so a step's arrays go with the
    action and not with the state. The node and the kind of action are drawn, and the text is the
    likeliest. The clause that it means to serve changes its memory, so that is part of the action.
    """

    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self._config = generalist_config.PRESETS["default"].override({"seed": config.seed})
        self._actor = acting.Actor(self._config, None)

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
        return list(map(self._draw, episodes, temperatures.tolist()))

    def label(self, episode: Episode, action: Action) -> Arrays | None:
        """A demonstration names no clause, so the shipped generalist marks it."""
        self._actor.params = self._actor.params or trained.load("generalist").params
        reader, seen = self._actor.memories[episode].reader, episode.observation
        step, clause = reader(episode), self._actor.choose(episode).clause
        reader.intend(clause)
        if not (advice := actions.advice_of(action, seen)):
            return None
        labels = actions.labels(advice, seen, step.page, reader.instruction, random.Random(0))
        return self._example(episode, labels, clause) if labels else None

    def log_prob(self, params: Any, batch: Batch) -> jax.Array:
        firsts = jnp.concatenate([batch["first_tokens"], batch["first_nodes"]], -1)
        network = acting.make_network(self._config)
        return acting.evaluate(network, params, {**batch, "firsts": firsts}).log_prob

    def _draw(self, episode: Episode, temperature: float) -> tuple[Action, Arrays]:
        actor, rng = self._actor, np.random.default_rng(draw_seed(episode))
        choice = actor.choose(episode, rng, temperature)
        is_own = len(choice.clause)  # Otherwise it went in circles, and a rule gave up for it.
        arrays = self._example(episode, [choice.label()], choice.clause) if is_own else {}
        return actor.own_action(episode, choice), arrays

    def _example(self, episode: Episode, labels: Sequence[actions.Label], clause: Any) -> Arrays:
        reader = self._actor.memories[episode].reader
        arrays = self._actor.example(reader, reader(episode), labels, None, features.FEW_SIZES)
        # Apart, because a batch pads the tokens and the nodes each to its own size.
        firsts = np.split(arrays.pop("firsts"), [len(arrays["words"])], -1)
        arrays["first_tokens"], arrays["first_nodes"] = firsts
        arrays["clause"][: len(clause)] = clause
        return arrays | {"clause": arrays["clause"] & (arrays["segments"] > 0)}
