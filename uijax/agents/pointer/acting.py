"""From the network's heads to actions, and to the probability of a label."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import chex
import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents.pointer import actions, features
from uijax.agents.pointer.actions import Choice
from uijax.agents.pointer.config import Config
from uijax.agents.pointer.features import EpisodeFeaturizer, StepFeatures
from uijax.environments import Action, Episode, Observation, TimeStep
from uijax.features import padding
from uijax.features.per_episode import PerEpisode
from uijax.networks import Params
from uijax.networks.pointer import Heads, Inputs, Pointer
from uijax.networks.transformer import MASKED, Transformer

_ACTING_BATCH = 4  # Pages in one call of the network.
_MAX_LOOPS = 2  # The actor samples once an action has led to the same page this often before.


class LabelledSteps(Inputs):
    """A batch of the network's inputs, with the arrays of `actions.label`."""

    kind: jax.Array  # [B]: an index into `actions.TYPES`.
    point: jax.Array  # [B, 2]: x and y in pixels.
    typed: jax.Array  # [B, actions.TYPING_CHOICES]: true for each key or span that is right.


class Evaluation(NamedTuple):
    """What `common.learning` needs of a batch."""

    log_prob: jax.Array  # [B], of the label.
    auxiliary: float = 0.0  # The agent has no auxiliary loss.

    @property
    def probability(self) -> jax.Array:
        """The probability of each label, as [B]."""
        return jnp.exp(self.log_prob)


def make_network(config: Config) -> Pointer:
    """The network that this config describes."""
    transformer = Transformer(config.layers, config.heads, config.feed_forward, config.dtype)
    network = Pointer(
        types=len(actions.TYPES),
        keys=len(actions.KEYS),
        cases=len(actions.CASES),
        table_rows=features.TABLE_ROWS,
        table_width=config.table_width,
        transformer=config.parts.torso(config, transformer),
        width=config.width,
        heads=config.heads,
    )
    return config.parts.network(config, network)


def make_featurizer(config: Config) -> Callable[[Episode], EpisodeFeaturizer]:
    """The class whose instances each featurize one episode."""
    return config.parts.featurizer(config, EpisodeFeaturizer)


def initial_params(config: Config) -> Params:
    """Random weights from the config's seed."""
    blank = Episode("", 0, [TimeStep(Observation("", (), ()))])
    featurizer = make_featurizer(config)(blank)
    page = padding.stack([featurizer(blank).arrays])
    return jax.jit(make_network(config).init)(jax.random.key(config.seed % 2**32), page)


def evaluate(network: Pointer, params: Params, batch: LabelledSteps) -> Evaluation:
    """log p(type) + [mouse] log p(point | type) + [typing] log p(any right key or span)."""
    kind = batch["kind"]
    heads = _apply(network, params, batch, kind)
    chex.assert_shape(kind, (len(heads.type_logits),))
    chex.assert_shape(batch["point"], (len(kind), 2))
    chex.assert_equal_shape([batch["typed"], heads.typing_logits])

    type_log_probs = jax.nn.log_softmax(heads.type_logits)
    of_type = jnp.take_along_axis(type_log_probs, kind[:, None], axis=-1)[:, 0]
    of_point = jnp.where(kind == actions.WAITING, 0, heads.cursor.log_prob(batch["point"]))
    typing_log_probs = jax.nn.log_softmax(heads.typing_logits)
    of_typing = jax.nn.logsumexp(jnp.where(batch["typed"], typing_log_probs, MASKED), axis=-1)
    return Evaluation(of_type + jnp.where(kind == actions.TYPING, of_typing, of_point))


class Actor:
    """The pointer agent as a policy.

    It takes its likeliest action, unless its last one has again and again led to the same page.
    Then it samples, so as to get out of the loop.

    Attributes:
        params: The weights. A trainer replaces them as it learns.
    """

    complete_dom = True

    def __init__(self, config: Config, params: Any) -> None:
        self.params = params
        self._network = make_network(config)
        self._featurizers = PerEpisode(make_featurizer(config))

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return self.act(episodes, self.featurize(episodes))

    def featurize(self, episodes: Sequence[Episode]) -> list[StepFeatures]:
        """The features of each episode's present step."""
        return [self._featurizers[episode](episode) for episode in episodes]

    def act(self, episodes: Sequence[Episode], steps: Sequence[StepFeatures]) -> list[Action]:
        """The action for each of those steps."""
        choices = self.choose(episodes, steps, temperatures=np.zeros(len(steps)))
        return [
            actions.action(choice, step.spans) for choice, step in zip(choices, steps, strict=True)
        ]

    def choose(
        self, episodes: Sequence[Episode], steps: Sequence[StepFeatures], temperatures: np.ndarray
    ) -> list[Choice]:
        """Samples at each step's temperature. At 0, that gives the likeliest choice."""
        seeds = np.array(
            [hash((e.sampling_seed, len(e.actions))) % 2**32 for e in episodes], np.uint32
        )
        is_looping = [self._featurizers[e].history.loops >= _MAX_LOOPS for e in episodes]
        temperatures = np.maximum(temperatures, np.array(is_looping), dtype=np.float32)

        # A batch is padded to its largest page, so pages of like size go together.
        order = sorted(range(len(steps)), key=lambda i: -len(steps[i].arrays["bags"]))
        calls = []
        for start in range(0, len(order), _ACTING_BATCH):
            # The last batch repeats its pages until it is full.
            repeated = itertools.cycle(order[start : start + _ACTING_BATCH])
            rows = list(itertools.islice(repeated, _ACTING_BATCH))
            pages = padding.stack([steps[i].arrays for i in rows])
            sampled = _sample(self._network, self.params, pages, seeds[rows], temperatures[rows])
            calls.append((rows, sampled))

        # Reading a result waits for its call, so that comes after all have been started.
        choices = {}
        for rows, sampled in calls:
            kinds, points, typed = (array.tolist() for array in sampled)
            for row, i in enumerate(rows):
                point = _on_screen(points[row], episodes[i].observation)
                choices[i] = Choice(kinds[row], point, typed[row])
        return [choices[i] for i in range(len(steps))]


def _apply(network: Pointer, params: Params, *inputs: Any) -> Heads:
    outputs: Any = network.apply(params, *inputs)
    return Heads(*outputs)


@functools.partial(jax.jit, static_argnums=0)
def _sample(
    network: Pointer, params: Params, pages: Inputs, seeds: jax.Array, temperatures: jax.Array
) -> tuple[jax.Array, jax.Array, jax.Array]:
    """Draws the fields of a `Choice` for each page, by the Gumbel-max trick."""

    def noise(stream: int, size: int) -> jax.Array:
        def draw(seed: jax.Array) -> jax.Array:
            return jax.random.gumbel(jax.random.fold_in(jax.random.key(seed), stream), (size,))

        return jax.vmap(draw)(seeds) * temperatures[:, None]

    _, kind, cursor, typing_logits = _apply(network, params, pages, None, noise(0, network.types))
    # The noise is drawn for the largest page, so that it does not depend on the padding.
    noisy_logits = cursor.logits + noise(1, features.SIZES[-1])[:, : cursor.logits.shape[1]]
    element = jnp.where(temperatures[:, None] > 0, noisy_logits, cursor.votes()).argmax(-1)
    point = cursor.point[jnp.arange(len(kind)), element]
    typed = (typing_logits + noise(2, typing_logits.shape[-1])).argmax(-1)
    return kind, point, typed


def _on_screen(point: Sequence[float], observation: Observation) -> tuple[float, float]:
    """The nearest point on the screen, to a tenth of a pixel."""
    x, y = point
    width, height = observation.size
    return round(min(max(x, 0), width - 1), 1), round(min(max(y, 0), height - 1), 1)
