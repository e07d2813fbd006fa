"""The three neural models: from a page and commands to arrays, and from those to scores."""

from __future__ import annotations

import collections
import functools
from collections.abc import Iterable, Sequence
from typing import Any

import flax.linen as nn
import jax
import numpy as np
from flax.core import FrozenDict

from uijax.agents.grounding.config import Config
from uijax.agents.grounding.data import hybrid_features, paper_features, vocabulary
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.data.vocabulary import FIRST, Vocabulary
from uijax.agents.grounding.models import encoder
from uijax.features import padding
from uijax.networks import grounding

Arrays = dict[str, np.ndarray]
_LEAST = {"words": 2, "ids": 10, "classes": 10, "tags": 1}  # Sightings that earn a token a row.
_SMALLEST_PAGE = 64
_LIVE_PAGE = 1024  # A lone command's page is padded to this, so that most need no compiling.
_NOTHING = Document([Node(-1, "a", 0, 0, 1, 1)], 1)


def _sizes(config: Config) -> dict[str, tuple[int, int]]:
    """For each table, its rows for known tokens and its hashed rows."""
    if config.model == "hybrid":
        return {"words": (config.vocabulary_size, 0)}
    sizes = {"words": (config.vocabulary_size, config.hashed_rows), "tags": (136, 1)}
    own = max(config.vocabulary_size // 8, 100), 1
    return sizes | ({"ids": own, "classes": own} if config.model == "embedding" else {})


def make_network(config: Config) -> nn.Module:
    """The network that this config describes."""
    rows: Any = FrozenDict({name: FIRST + sum(size) for name, size in _sizes(config).items()})
    if config.model == "hybrid":
        return config.parts.network(
            config, grounding.Hybrid(rows, config.word_width, config.dropout)
        )
    kind = grounding.Embedding if config.model == "embedding" else grounding.Alignment
    return config.parts.network(
        config, kind(rows, config.word_width, config.context, config.dropout)
    )


class Reader:
    """Turns pages and commands into a network's batch.

    Args:
        config: Its settings.
        keys: The vocabulary of each table.
        sentences: For the hybrid, another encoder than its config's.
    """

    def __init__(
        self, config: Config, keys: Any, sentences: hybrid_features.Encoder | None = None
    ) -> None:
        self._tables = {
            name: Vocabulary(keys[name], size[1]) for name, size in _sizes(config).items()
        }
        self._features = _features(config)
        if config.model == "hybrid":
            self._encoder = sentences or encoder.load(config.encoder)

    def page(self, document: Document) -> tuple[list[int], Any]:
        """The indices of its candidates, and what does not depend on a command."""
        if isinstance(self._features, paper_features.Features):
            return self._features.page(document, self._tables)
        return self._features.page(document, self._tables, self._encoder)

    def commands(self, phrases: Sequence[str]) -> Any:
        """What does not depend on a page."""
        if isinstance(self._features, paper_features.Features):
            return self._features.commands(phrases, self._tables)
        return self._features.commands(phrases, self._encoder)

    def batch(self, page: Any, commands: Any, rows: int, least: int = _SMALLEST_PAGE) -> Arrays:
        """Padded to `rows` commands and a bucket of candidates. `valid` marks the real ones."""
        own = page if isinstance(page, dict) else page.arrays
        count = len(next(iter(own.values())))
        size = padding.bucket(count, least)
        batch = {name: _padded(x, size) for name, x in own.items()} | {
            "valid": np.arange(size) < count
        }
        if isinstance(self._features, paper_features.Features):
            return batch | {"command": _padded(commands, rows)}
        return batch | self._features.pairs(page, commands, self._tables, (rows, size))


class Neural:
    """A trained network as a `Model`. Its scores are probabilities over the page's candidates."""

    gives_probabilities = True

    def __init__(self, config: Config, params: Any) -> None:
        self._network, self._weights = make_network(config), params["weights"]
        self._reader = Reader(config, params["keys"])
        self.scores(self.read(_NOTHING)[1], ["a"])

    def read(self, document: Document) -> tuple[list[int], Any]:
        return self._reader.page(document)

    def scores(self, page: Any, phrases: Sequence[str]) -> np.ndarray:
        rows, least = (1, _LIVE_PAGE) if len(phrases) == 1 else (16, _SMALLEST_PAGE)
        parts = []
        for start in range(0, len(phrases), rows):
            some = phrases[start : start + rows]
            batch = self._reader.batch(page, self._reader.commands(some), rows, least)
            scores = np.asarray(probabilities(self._network, self._weights, batch))
            parts.append(scores[: len(some), batch["valid"]])
        return np.concatenate(parts)


@functools.partial(jax.jit, static_argnums=0)
def probabilities(network: nn.Module, weights: Any, batch: Any) -> jax.Array:
    """p(e | c), as [C, N]."""
    logits: Any = network.apply(weights, batch)
    return jax.nn.softmax(logits, where=batch["valid"])


def initial_params(config: Config) -> Any:
    """Random `weights` from the config's seed, and the `keys` of empty vocabularies."""
    keys = {name: np.zeros(size[0], np.uint32) for name, size in _sizes(config).items()}
    reader = Reader(config, keys, encoder.Blank())
    _, page = reader.page(_NOTHING)
    batch = reader.batch(page, reader.commands(["a"]), 1)
    return {
        "keys": keys,
        "weights": jax.jit(make_network(config).init)(jax.random.key(config.seed % 2**32), batch),
    }


def first_params(config: Config, examples: Iterable[Example]) -> Any:
    """`initial_params` with the vocabularies of the training pages, or for words GloVe's."""
    vectors = {}
    if config.glove:
        vectors = vocabulary.read_glove(config.glove, config.word_width, config.vocabulary_size)
    features, sizes = _features(config), _sizes(config)
    counts = {name: collections.Counter[str]() for name in _LEAST}
    for _, document, commands in examples:
        for name, tokens in features.tokens(document, [c.phrase for c in commands]).items():
            counts[name].update(tokens)
    known = {name: vocabulary.frequent(counts[name], _LEAST[name]) for name in sizes}
    known["words"] = list(dict.fromkeys([*vectors, *known["words"]]))
    params = jax.tree.map(np.array, initial_params(config))
    params["keys"] = {name: vocabulary.keys_of(known[name], sizes[name][0]) for name in sizes}
    if vectors:
        table = params["weights"]["params"]["words"]["embedding"]
        table[FIRST : FIRST + len(vectors)] = list(vectors.values())
    return params


def _features(config: Config) -> paper_features.Features | hybrid_features.Features:
    if config.model == "hybrid":
        return hybrid_features.Features(config.text, config.attributes, config.context)
    return paper_features.Features(config.model == "alignment", config.text, config.attributes)


def _padded(array: np.ndarray, size: int) -> np.ndarray:
    return padding.stack_padded([array], (1, size, *array.shape[1:]))[0]
