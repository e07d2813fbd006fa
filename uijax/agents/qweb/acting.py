"""From Q-values to actions: the paper's Algorithm 2, and QWeb as a policy."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents.qweb.config import Config
from uijax.environments import Action, Episode, Observation
from uijax.features import padding
from uijax.features.qweb import Features, Featurizer
from uijax.networks import Params
from uijax.networks.qweb import BiLSTM, QValues, QWeb, legal_actions

ILLEGAL = -1e9  # The value that keeps an entry of padding from being chosen.


class Entry(NamedTuple):
    """An action, as its place in the Q table."""

    row: int  # The leaf.
    column: int  # 0 clicks it, and 1 + f types field f into it.


def make_featurizer(config: Config) -> Featurizer:
    """The featurizer that this config describes."""
    usual = Featurizer(
        vocabulary_size=config.vocabulary_size,
        max_leaves=config.max_leaves,
        sibling_levels=config.sibling_levels,
        exact_match=config.exact_match,
    )
    return config.parts.featurizer(config, usual)


def make_network(config: Config) -> QWeb:
    """The network that this config describes."""
    lstm = BiLSTM(config.lstm_width)
    torso = config.parts.torso(config, lstm)
    usual = QWeb(
        vocabulary_size=config.vocabulary_size,
        word_width=config.word_width,
        hidden_width=config.hidden_width,
        lstm_width=config.lstm_width,
        shallow=config.shallow,
        shallow_pairs=config.shallow_pairs,
        shallow_inputs=config.shallow_inputs,
        dueling=config.dueling,
        torso=None if torso is lstm else torso,
    )
    return config.parts.network(config, usual)


def initial_params(config: Config) -> Params:
    """Random weights from the config's seed."""
    featurizer = make_featurizer(config)
    blank = featurizer.batch([featurizer(Observation("", (), ()))])
    return jax.jit(make_network(config).init)(jax.random.key(config.seed % 2**32), blank)


def choose(
    q: QValues,
    pages: Features,
    key: jax.Array,
    temperature: jax.typing.ArrayLike,
    *,
    top_down: bool,
) -> tuple[jax.Array, jax.Array]:
    """Samples with the Q-values as logits (Algorithm 2). At temperature 0, takes the best.

    Args:
        q: The network's output on the pages.
        pages: A batch of B pages.
        key: Fixes the draw.
        temperature: One number, or one for each page.
        top_down: Whether to draw the leaf, then the mode and then the field, as the paper does.
            Otherwise one entry is drawn from the whole table.

    Returns:
        The row (the leaf) and the column of the Q table, each [B].
    """

    def sample(key: jax.Array, values: jax.Array, legal: jax.typing.ArrayLike) -> jax.Array:
        """The Gumbel-max trick, over all axes but the first."""
        noise = jax.random.gumbel(key, values.shape).reshape(len(values), -1)
        noisy = values + (jnp.reshape(temperature, (-1, 1)) * noise).reshape(values.shape)
        return jnp.where(legal, noisy, ILLEGAL).reshape(len(values), -1).argmax(axis=-1)

    legal = legal_actions(pages)
    if not top_down:
        return jnp.divmod(sample(key, q.table(), legal), legal.shape[-1])
    element_key, mode_key, field_key = jax.random.split(key, 3)
    examples = jnp.arange(len(legal))
    row = sample(element_key, q.element, pages.element_mask)
    is_typing = sample(mode_key, q.mode[examples, row], legal[examples, row, :2])
    field = sample(field_key, q.field[examples, row], pages.field_mask)
    return row, jnp.where(is_typing, 1 + field, 0)


@functools.partial(jax.jit, static_argnames=("network", "top_down"))
def _act(
    params: Params,
    pages: Features,
    seed_and_step: np.ndarray,
    temperatures: np.ndarray,
    network: QWeb,
    top_down: bool,
) -> jax.Array:
    """Each page's row and column, as [B, 2]."""
    q: Any = network.apply(params, pages)
    seed, step = seed_and_step
    key = jax.random.fold_in(jax.random.key(seed), step)
    return jnp.stack(choose(q, pages, key, temperatures, top_down=top_down), axis=-1)


class Actor:
    """QWeb as a policy. Called on episodes it is greedy."""

    def __init__(self, config: Config, params: Params) -> None:
        self.params = params
        self.featurizer = make_featurizer(config)
        self._config = config
        self._network = make_network(config)

    def entries(
        self, pages: Sequence[Features], temperatures: Sequence[float] = (), step: int = 0
    ) -> list[Entry]:
        """The entry chosen on each page. The config's seed and `step` fix the random draw."""
        config = self._config
        size = padding.bucket(len(pages), config.num_envs)
        batch = self.featurizer.batch(pages, size)
        seed_and_step = np.array([config.seed % 2**32, step % 2**32], np.uint32)
        padded = np.zeros(size, np.float32)
        padded[: len(temperatures)] = temperatures
        chosen = _act(self.params, batch, seed_and_step, padded, self._network, config.top_down)
        return [Entry(row, column) for row, column in np.asarray(chosen)[: len(pages)].tolist()]

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        observations = [episode.observation for episode in episodes]
        entries = self.entries([self.featurizer(observation) for observation in observations])
        return [
            self.featurizer.action(observation, entry.row, entry.column)
            for observation, entry in zip(observations, entries, strict=True)
        ]
