"""From the network's heads to actions, and to the probability of a label."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents.pointer import actions, features
from uijax.agents.pointer.config import Config
from uijax.environments import Action, Episode, Observation, TimeStep
from uijax.features import padding
from uijax.features.per_episode import PerEpisode
from uijax.networks import Params
from uijax.networks.pointer import Pointer
from uijax.networks.transformer import MASKED, Transformer

_BATCH = 4  # Pages in one call. They are padded to the largest, so like sizes go together.


class Evaluation(NamedTuple):
    """What the learner needs of a batch."""

    log_prob: jax.Array  # [B], of the label.
    auxiliary: float = 0.0  # It has no auxiliary loss.

    @property
    def probability(self) -> jax.Array:
        """[B], of the label."""
        return jnp.exp(self.log_prob)


def make_network(config: Config) -> Pointer:
    """The network that this config describes."""
    transformer = Transformer(config.layers, config.heads, config.feed_forward, config.dtype)
    heads = len(actions.TYPES), len(actions.KEYS), len(actions.CASES)
    tables, torso = (
        (features.TABLE_ROWS, config.table_width),
        config.parts.torso(config, transformer),
    )
    return config.parts.network(config, Pointer(*heads, *tables, torso, config.width, config.heads))


def make_featurizer(config: Config) -> Callable[[Episode], features.Reader]:
    """What makes the reader of each episode's steps."""
    return config.parts.featurizer(config, features.Reader)


def initial_params(config: Config) -> Params:
    """Random weights from the config's seed."""
    blank = Episode("", 0, [TimeStep(Observation("", (), ()))])
    page = padding.stack([make_featurizer(config)(blank)(blank).arrays])
    return jax.jit(make_network(config).init)(jax.random.key(config.seed % 2**32), page)


def evaluate(network: Pointer, params: Params, batch: Mapping[str, Any]) -> Evaluation:
    """log p(type) + [mouse] log p(point | type) + [typing] log p(any right key or span)."""
    kind = batch["kind"]
    heads: Any = network.apply(params, batch, kind)
    type_logits, _, cursor, typing = heads
    chosen = jnp.take_along_axis(jax.nn.log_softmax(type_logits), kind[:, None], axis=-1)[:, 0]
    typed = jax.nn.logsumexp(jnp.where(batch["typed"], jax.nn.log_softmax(typing), MASKED), -1)
    pointed = jnp.where(kind > 0, cursor.log_prob(batch["point"]), 0)
    return Evaluation(chosen + jnp.where(kind == actions.TYPING, typed, pointed))


@functools.partial(jax.jit, static_argnums=0)
def _act(
    network: Pointer, params: Any, pages: Any, seeds: jax.Array, temperatures: jax.Array
) -> tuple[jax.Array, jax.Array, jax.Array]:
    def noise(head: int, *shape: int) -> jax.Array:
        def draw(seed: jax.Array) -> jax.Array:
            return jax.random.gumbel(jax.random.fold_in(jax.random.key(seed), head), shape)

        return jax.vmap(draw)(seeds) * temperatures.reshape(-1, *(1 for _ in shape))

    heads: Any = network.apply(params, pages, None, noise(0, network.types))
    _, kind, cursor, typing = heads
    # Noise of the largest size, so that a draw does not depend on the padding.
    jitter = noise(1, features.SIZES[-1])[:, : cursor.logits.shape[1]]
    element = jnp.where(temperatures[:, None] > 0, cursor.logits + jitter, cursor.votes()).argmax(
        -1
    )
    point = cursor.point[jnp.arange(len(kind)), element]
    return kind, point, (typing + noise(2, typing.shape[-1])).argmax(-1)


class Actor:
    """The pointer agent as a policy.

    It takes its likeliest action, unless its last one has again and again led to the same page.
    Then it samples, so as not to go round in a circle.
    """

    complete_dom = True
    _STUCK = 2

    def __init__(self, config: Config, params: Any) -> None:
        self.params, self._network = params, make_network(config)
        self._readers = PerEpisode(make_featurizer(config))

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return self.choose(episodes, self.read(episodes))

    def read(self, episodes: Sequence[Episode]) -> list[features.Step]:
        """The present step of each episode."""
        return [self._readers[episode](episode) for episode in episodes]

    def choose(self, episodes: Sequence[Episode], steps: Sequence[features.Step]) -> list[Action]:
        """The action for each of those steps."""
        pairs = zip(self.heads(episodes, steps), steps, strict=True)
        return [actions.action(*head, step.spans) for head, step in pairs]

    def heads(
        self, episodes: Sequence[Episode], steps: Sequence[features.Step], temperature: Any = 0
    ) -> list[tuple[int, tuple[float, float], int]]:
        """The type, the point and what is typed, for each step, at one temperature or its own."""
        temperature = np.broadcast_to(temperature, len(steps))
        order = sorted(range(len(steps)), key=lambda i: -len(steps[i].arrays["bags"]))
        calls = []
        for start in range(0, len(order), _BATCH):
            rows = (order[start : start + _BATCH] * _BATCH)[:_BATCH]
            seeds = [hash((episodes[i].seed, len(episodes[i].actions))) % 2**32 for i in rows]
            stuck = [self._readers[episodes[i]].history.stuck >= self._STUCK for i in rows]
            pages = padding.stack([steps[i].arrays for i in rows])
            draws = (
                np.array(seeds, np.uint32),
                np.maximum(stuck, temperature[rows], dtype=np.float32),
            )
            calls.append((rows, _act(self._network, self.params, pages, *draws)))
        chosen = {}
        for rows, heads in calls:
            for i, kind, point, typed in zip(rows, *(h.tolist() for h in heads), strict=True):
                width, height = episodes[i].observation.size
                x, y = min(max(point[0], 0), width - 1), min(max(point[1], 0), height - 1)
                chosen[i] = kind, (round(x, 1), round(y, 1)), typed
        return [chosen[i] for i in range(len(steps))]
