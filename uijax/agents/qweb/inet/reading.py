"""From a finished page to its instruction."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents.qweb.inet.config import Config
from uijax.environments import Element, Env, Episode, Observation, Outcome, Reset, runner
from uijax.environments.oracles import OraclePolicy
from uijax.features import qweb as qweb_features
from uijax.features.qweb import ATTRIBUTES, Features, Featurizer
from uijax.networks import Params
from uijax.networks.qweb import INET, BiLSTM

_BLANK_ELEMENT = Element(ref=0, parent=0, tag="", left=0, top=0, width=0, height=0)


class Reading(NamedTuple):
    """A key's value, and where on the page it stands."""

    key: str
    value: str
    element: Element


def make_network(config: Config) -> INET:
    """The network that this config describes."""
    lstm = BiLSTM(config.lstm_width)
    torso = config.parts.torso(config, lstm)
    usual = INET(
        vocabulary_size=config.vocabulary_size,
        word_width=config.word_width,
        hidden_width=config.hidden_width,
        lstm_width=config.lstm_width,
        attributes=len(ATTRIBUTES),
        torso=None if torso is lstm else torso,
    )
    return config.parts.network(config, usual)


def initial_params(config: Config) -> Params:
    """Random weights from the config's seed."""
    reader = InstructionReader(config, None)
    blank = reader.featurizer.batch([reader.features(Observation("", (), ()))])
    return jax.jit(make_network(config).init)(jax.random.key(config.seed % 2**32), blank)


def goal_page(episode: Episode) -> Observation:
    """A form as it was sent: the page before the episode's last action."""
    return episode.steps[-2].observation


@functools.partial(jax.jit, static_argnums=0)
def _choose(
    network: INET, params: Any, pages: Features, seed: np.ndarray, temperature: float
) -> jax.Array:
    """Samples with the Q-values as logits, by the Gumbel-max trick."""
    q: Any = network.apply(params, pages)  # [B, F, N, attributes]
    q += temperature * jax.random.gumbel(jax.random.key(seed), q.shape)
    q = jnp.where(pages.element_mask[:, None, :, None], q, -jnp.inf)
    return q.reshape(*q.shape[:2], -1).argmax(-1)


class InstructionReader:
    """INET with its weights. It is scored on the pages that the oracle finishes."""

    def __init__(self, config: Config, params: Any) -> None:
        self.params = params
        self._config = config
        self._network = make_network(config)
        usual = Featurizer(config.vocabulary_size, config.max_leaves)
        self.featurizer: Featurizer = config.parts.featurizer(config, usual)

    def features(self, page: Observation) -> Features:
        """The page's elements and the keys. Its own fields are the answer, and are left out."""
        keys = tuple((key, "") for key in self._config.key_names)
        return self.featurizer(dataclasses.replace(page, fields=keys))

    def choose(
        self, pages: Sequence[Features], temperature: float = 0, seed: int = 0
    ) -> np.ndarray:
        """Samples an action for each page and key, as [pages, padded keys].

        An action is the number `leaf * len(ATTRIBUTES) + attribute`.
        """
        batch = self.featurizer.batch(pages)
        seed_array = np.array(seed % 2**32, np.uint32)
        return np.asarray(_choose(self._network, self.params, batch, seed_array, temperature))

    def readings(self, page: Observation, actions: Iterable[int]) -> list[Reading]:
        """What the action of each key reads on this page."""
        leaves = self.featurizer.leaves(page) or [_BLANK_ELEMENT]
        found = []
        for key, action in zip(self._config.key_names, actions, strict=False):
            leaf, attribute = divmod(action, len(ATTRIBUTES))
            value = qweb_features.attributes(leaves[leaf])[attribute]
            found.append(Reading(key, value, leaves[leaf]))
        return found

    def read(self, page: Observation) -> list[Reading]:
        """The best reading of each key."""
        return self.readings(page, self.choose([self.features(page)])[0])

    def judge(self, episode: Episode) -> Episode:
        """A finished form's episode, as a success if every value of its instruction is read."""
        read = {each.key: each.value for each in self.read(goal_page(episode))}
        right = read == dict(episode.steps[0].observation.fields)
        verdict = episode.steps[-1].judged(right, f"INET read {read}")
        return dataclasses.replace(episode, steps=[*episode.steps[:-1], verdict])

    def play(self, env: Env, resets: Iterable[Reset]) -> Iterator[Episode]:
        """Has the oracle finish each page, and judges the reading of it."""
        advised = [reset._replace(oracle=True) for reset in resets]
        for episode in runner.play(env, OraclePolicy(elements=True), advised):
            yield episode if episode.outcome == Outcome.CRASH else self.judge(episode)
