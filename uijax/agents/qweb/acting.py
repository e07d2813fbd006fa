"""From Q-values to actions."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents.qweb.config import Config
from uijax.environments import Action, Episode, Observation
from uijax.features import padding
from uijax.features.qweb import Features, Featurizer
from uijax.networks import Params
from uijax.networks.qweb import BiLSTM, QValues, QWeb, legal_actions

ILLEGAL = -1e9  # Finite, because an infinity would make a terminal step's target NaN.


def make_featurizer(config: Config) -> Featurizer:
    """The featurizer that this config describes."""
    usual = Featurizer(
        config.vocabulary_size, config.max_leaves, config.sibling_levels, config.exact_match
    )
    return config.parts.featurizer(config, usual)


def make_network(config: Config) -> QWeb:
    """The network that this config describes."""
    lstm = BiLSTM(config.lstm_width)
    torso = config.parts.torso(config, lstm)
    usual = QWeb(
        config.vocabulary_size,
        config.word_width,
        config.hidden_width,
        config.lstm_width,
        config.shallow,
        config.shallow_pairs,
        config.shallow_inputs,
        config.dueling,
        None if torso is lstm else torso,
    )
    return config.parts.network(config, usual)


def initial_params(config: Config) -> Params:
    """Random weights from the config's seed."""
    featurizer = make_featurizer(config)
    blank = featurizer.batch([featurizer(Observation("", (), ()))])
    return jax.jit(make_network(config).init)(jax.random.key(config.seed % 2**32), blank)


def choose(
    q: QValues, pages: Features, key: jax.Array, temperature: jax.typing.ArrayLike, top_down: bool
) -> tuple[jax.Array, jax.Array]:
    """Samples with the Q-values as logits (Algorithm 2). At temperature 0, takes the best.

    The temperature is one number, or one for each page.

    Returns:
        The row (the leaf) and the column of the Q table, each [B].
    """

    def draw(key: jax.Array, values: jax.Array, legal: jax.typing.ArrayLike) -> jax.Array:
        noisy = values + (temperature * jax.random.gumbel(key, values.shape).T).T
        return jnp.where(legal, noisy, ILLEGAL).reshape(len(values), -1).argmax(axis=-1)

    legal = legal_actions(pages)
    if not top_down:
        return jnp.divmod(draw(key, q.table(), legal), legal.shape[-1])
    keys, batch = jax.random.split(key, 3), jnp.arange(len(legal))
    row = draw(keys[0], q.element, pages.element_mask)
    types = draw(keys[1], q.mode[batch, row], legal[batch, row, :2])
    return row, types * (1 + draw(keys[2], q.field[batch, row], pages.field_mask))


@functools.partial(jax.jit, static_argnames=("network", "top_down"))
def _act(
    params: Params,
    pages: Features,
    seed: np.ndarray,
    temperature: np.ndarray,
    network: QWeb,
    top_down: bool,
) -> jax.Array:
    q: Any = network.apply(params, pages)
    key = jax.random.fold_in(jax.random.key(seed[0]), seed[1])
    return jnp.stack(choose(q, pages, key, temperature, top_down), axis=-1)


class Actor:
    """QWeb as a policy. Called on episodes it is greedy."""

    def __init__(self, config: Config, params: Params) -> None:
        self.params = params
        self.featurizer = make_featurizer(config)
        self._config, self._network = config, make_network(config)

    def entries(
        self, pages: Sequence[Features], temperatures: Sequence[float] = (), step: int = 0
    ) -> list[list[int]]:
        """The (row, column) chosen on each page. The seed and `step` fix the random draw."""
        batch = self.featurizer.batch(pages, padding.bucket(len(pages), self._config.num_envs))
        seed = np.array([self._config.seed % 2**32, step % 2**32], np.uint32)
        by_page = np.zeros(len(batch.element_mask), np.float32)
        by_page[: len(temperatures)] = temperatures
        chosen = _act(self.params, batch, seed, by_page, self._network, self._config.top_down)
        entries: list[list[int]] = np.asarray(chosen)[: len(pages)].tolist()
        return entries

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        seen = [episode.observation for episode in episodes]
        entries = self.entries([self.featurizer(observation) for observation in seen])
        return [self.featurizer.action(o, *entry) for o, entry in zip(seen, entries, strict=True)]
