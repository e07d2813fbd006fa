"""The coverage model: from a page and commands to probabilities, and its loss."""

from __future__ import annotations

import collections
import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents.grounding.config import Config
from uijax.agents.grounding.coverage import features
from uijax.agents.grounding.data import vocabulary, words
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.data.vocabulary import FIRST, Vocabulary
from uijax.agents.grounding.models import encoder
from uijax.networks.coverage import Committee
from uijax.networks.transformer import MASKED

SHORTLIST = 256  # On a page with more candidates, only so many are encoded for a command.
_LIVE = features.WORDS, SHORTLIST  # One shape serves every page, so nothing more is compiled.
_LEAST = 8  # Pages on which a word must be said to earn a row.
_FIRST_WEIGHT = 0.25
_NOTHING = Document([Node(-1, "a", 0, 0, 1, 1)], 1)


def make_network(config: Config) -> nn.Module:
    """The network that this config describes."""
    usual = Committee(
        config.members, FIRST + config.vocabulary_size, config.word_width, config.dropout
    )
    return config.parts.network(config, usual)


def loss(logits: jax.Array, batch: Mapping[str, Any]) -> jax.Array:
    """L = -mean_c [3/4 log Σ_(e right) p(e | c) + 1/4 log p(the first of those | c)].

    `right` is [C, N + 1], and is empty for padding. `target` [C] is the first. Without the second
    term, two equal buttons could each get a half, and neither would look certain. With logits
    [M, C, N + 1], the loss is the mean over the M members.
    """
    log_p, counted = jax.nn.log_softmax(logits), batch["right"].any(-1)
    any_right = jax.nn.logsumexp(jnp.where(batch["right"], log_p, MASKED), -1)
    first = log_p[..., jnp.arange(len(counted)), jnp.maximum(batch["target"], 0)]
    each = (1 - _FIRST_WEIGHT) * any_right + _FIRST_WEIGHT * first
    return -jnp.where(counted, each, 0).sum(-1).mean() / jnp.maximum(counted.sum(), 1)


class Model:
    """Its scores are probabilities. What they leave of 1 is the probability that nothing fits."""

    gives_probabilities = True

    def __init__(self, config: Config, params: Any) -> None:
        self._network, self._weights = make_network(config), params["weights"]
        self._vocabulary = Vocabulary(params["keys"], 0)
        self._encoder = encoder.load(config.encoder)
        self.scores(self.read(_NOTHING)[1], ["a"])

    def read(self, document: Document) -> tuple[list[int], features.Page]:
        return features.page(document, self._vocabulary)

    def scores(self, page: features.Page, phrases: Sequence[str]) -> np.ndarray:
        count = len(page.fields)
        scores = np.zeros((len(phrases), count), np.float32)
        for row, said in zip(scores, features.commands(phrases, self._encoder), strict=True):
            kept = (
                features.shortlist(page, said, SHORTLIST) if count > SHORTLIST else np.arange(count)
            )
            arrays = features.batch(
                page.only(kept), [said], self._vocabulary, self._encoder, 1, _LIVE
            )
            found = probabilities(self._network, self._weights, arrays)
            row[kept] = np.asarray(found)[0, : len(kept)]
        return scores


@functools.partial(jax.jit, static_argnums=0)
def probabilities(network: nn.Module, weights: Any, batch: Any) -> jax.Array:
    """p(e | c), as [C, N + 1]."""
    logits: Any = network.apply(weights, batch)
    return jax.nn.softmax(logits)


def initial_params(config: Config) -> Any:
    """Random `weights` from the config's seed, and the `keys` of an empty vocabulary."""
    keys = np.zeros(config.vocabulary_size, np.uint32)
    known, blank = Vocabulary(keys, 0), encoder.Blank()
    page, said = features.page(_NOTHING, known)[1], features.commands(["a"], blank)
    arrays = features.batch(page, said, known, blank, 1)
    weights = jax.jit(make_network(config).init)(jax.random.key(config.seed % 2**32), arrays)
    return {"keys": keys, "weights": weights}


def first_params(config: Config, examples: Iterable[Example]) -> Any:
    """`initial_params` with the words of the training commands."""
    counts = collections.Counter[str]()
    for example in examples:
        counts.update({word for each in example.commands for word in words.words(each.phrase)})
    keys = vocabulary.keys_of(vocabulary.frequent(counts, _LEAST), config.vocabulary_size)
    return initial_params(config) | {"keys": keys}
