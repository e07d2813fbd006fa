"""What the trained networks share: the interface that their trainer uses, and batching.

Shapes are written with C commands and N candidates. A model's parameters are a dictionary of its
network's `weights` and the `keys` of its vocabularies, which training never changes.
"""

from __future__ import annotations

import abc
import collections
from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple, Self, TypedDict, TypeVar

import flax.linen as nn
import jax
import numpy as np
from flax.core import FrozenDict
from jax.typing import ArrayLike

from uijax.agents.grounding.config import Config
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.data.examples import Example
from uijax.agents.grounding.text import vocabulary
from uijax.agents.grounding.text.vocabulary import FIRST_WORD, Vocabulary
from uijax.features import padding
from uijax.networks import Params
from uijax.training import programs

Arrays = dict[str, np.ndarray]
PageT = TypeVar("PageT")
CommandsT = TypeVar("CommandsT")

# The smallest page and command, from which a network's shapes are found.
BLANK_PAGE = Document([Node(parent=-1, tag="a", left=0, top=0, width=1, height=1)], width=1)
BLANK_COMMAND = "a"


class NeuralModel(abc.ABC):
    """A `ranking.Model` with a network, and all that is needed to train it.

    Args:
        config: Its settings.
        params: Without them, it has empty vocabularies and loads no sentence encoder. It can then
            only give its `network`, its `initial_params` and its `first_params`.
    """

    gives_probabilities = True

    def __init__(self, config: Config, params: Params | None = None) -> None:
        self.config = config
        self.weights = params["weights"] if params else None
        self.network: nn.Module = config.parts.network(config, self.usual_network())

    @abc.abstractmethod
    def usual_network(self) -> nn.Module:
        """The network that the config describes, unless a variant replaces it."""

    @abc.abstractmethod
    def initial_params(self) -> Params:
        """Random weights from the config's seed, and empty vocabularies."""

    @abc.abstractmethod
    def first_params(self, examples: Iterable[Example]) -> Params:
        """The same weights, with the vocabularies of these training pages."""

    @abc.abstractmethod
    def read(self, document: Document) -> tuple[list[int], Any]:
        """The candidates' nodes, and all their features that depend on no command."""

    @abc.abstractmethod
    def scores(self, page: Any, phrases: Sequence[str]) -> np.ndarray:
        """p(e | c), as [C, N]."""

    @abc.abstractmethod
    def encode_example(self, example: Example) -> Any:
        """Does the work on a labelled page that every pass over the data would repeat."""

    @abc.abstractmethod
    def labelled_batch(self, encoded: Any, rng: np.random.Generator, *, training: bool) -> Arrays:
        """The network's inputs for an encoded example, with the labels that `loss` reads."""

    @staticmethod
    @abc.abstractmethod
    def loss(logits: jax.Array, batch: Any) -> jax.Array:
        """The scalar that training minimises."""

    @abc.abstractmethod
    def count_correct(self, weights: Params, batch: Arrays) -> tuple[int, int]:
        """How many of a labelled batch's commands are answered rightly, and how many it has."""

    def warm_up(self) -> Self:
        """Compiles the network now, so that the first command does not wait for that."""
        _, page = self.read(BLANK_PAGE)
        self.scores(page, [BLANK_COMMAND])
        return self

    def _random_weights(self, batch: Arrays) -> Params:
        return jax.jit(self.network.init)(jax.random.key(self.config.seed % 2**32), batch)


class TableSize(NamedTuple):
    """The size of an embedding table."""

    known: int  # Rows for tokens that have one of their own.
    hashed: int  # Rows that all other tokens share.
    min_count: int  # How often the training pages must have a token for it to get its own row.


class BatchSize(NamedTuple):
    """What a batch is padded to. Candidates are padded to the minimum, or twice that, and so on."""

    commands: int
    min_candidates: int


class SoftmaxLabels(TypedDict):
    """What the loss reads in the batch of a `SoftmaxModel`."""

    valid: jax.Array  # bool [N]: which candidates are no padding.
    target: jax.Array  # int32 [C]: -1 for padding, and for a target that is no candidate.
    commands: ArrayLike  # float32 []: how many commands are no padding.


class _EncodedExample(NamedTuple):
    page: Any
    commands: Any
    targets: np.ndarray


_DATASET_BATCH = BatchSize(commands=16, min_candidates=64)
_LIVE_BATCH = BatchSize(commands=1, min_candidates=1024)  # Most live pages then share one shape.


class SoftmaxModel(NeuralModel, Generic[PageT, CommandsT]):
    """A softmax over all of a page's candidates, trained with one page as a batch.

    The embedding, alignment and hybrid models are such. Each says only what its features are.
    """

    def __init__(self, config: Config, params: Params | None = None) -> None:
        super().__init__(config, params)
        keys = params["keys"] if params else self._empty_keys()
        self.vocabularies = {
            name: Vocabulary(keys[name], size.hashed) for name, size in self.table_sizes().items()
        }

    @abc.abstractmethod
    def table_sizes(self) -> dict[str, TableSize]:
        """The size of each embedding table. One of them is `words`."""

    @abc.abstractmethod
    def tokens(self, document: Document, phrases: Sequence[str]) -> dict[str, list[str]]:
        """For each table, the tokens of a training page that count towards its vocabulary."""

    @abc.abstractmethod
    def encode_commands(self, phrases: Sequence[str]) -> CommandsT:
        """All the commands' features that depend on no page."""

    @abc.abstractmethod
    def batch(self, page: PageT, commands: CommandsT, size: BatchSize) -> Arrays:
        """The network's inputs, padded."""

    def table_rows(self) -> FrozenDict[str, int]:
        """The number of rows in each table, as a network takes them."""
        sizes = self.table_sizes().items()
        return FrozenDict({name: FIRST_WORD + size.known + size.hashed for name, size in sizes})

    def initial_params(self) -> Params:
        _, page = self.read(BLANK_PAGE)
        commands = self.encode_commands([BLANK_COMMAND])
        batch = self.batch(page, commands, _DATASET_BATCH._replace(commands=1))
        return {"keys": self._empty_keys(), "weights": self._random_weights(batch)}

    def first_params(self, examples: Iterable[Example]) -> Params:
        """With `glove`, the word table begins with that file's words and their vectors."""
        config, sizes = self.config, self.table_sizes()
        glove = {}
        if config.glove:
            glove = vocabulary.read_glove(config.glove, config.word_width, config.vocabulary_size)

        counts = {name: collections.Counter[str]() for name in sizes}
        for example in examples:
            phrases = [command.phrase for command in example.commands]
            for name, tokens in self.tokens(example.document, phrases).items():
                counts[name].update(tokens)
        known = {name: vocabulary.frequent(counts[name], sizes[name].min_count) for name in sizes}
        known["words"] = list(dict.fromkeys([*glove, *known["words"]]))

        keys = {name: vocabulary.keys_of(known[name], sizes[name].known) for name in sizes}
        weights = jax.tree.map(np.array, self.initial_params()["weights"])
        if glove:
            table = weights["params"]["words"]["embedding"]
            table[FIRST_WORD : FIRST_WORD + len(glove)] = list(glove.values())
        return {"keys": keys, "weights": weights}

    def scores(self, page: PageT, phrases: Sequence[str]) -> np.ndarray:
        size = _LIVE_BATCH if len(phrases) == 1 else _DATASET_BATCH
        chunks = []
        for start in range(0, len(phrases), size.commands):
            chunk = phrases[start : start + size.commands]
            batch = self.batch(page, self.encode_commands(chunk), size)
            probabilities = np.asarray(_probabilities(self.network, self.weights, batch))
            chunks.append(probabilities[: len(chunk), batch["valid"]])
        return np.concatenate(chunks)

    def encode_example(self, example: Example) -> _EncodedExample:
        candidates, page = self.read(example.document)
        by_xid = candidates_by_xid(example.document, candidates)
        targets = [by_xid.get(command.xid, -1) for command in example.commands]
        commands = self.encode_commands([command.phrase for command in example.commands])
        return _EncodedExample(page, commands, np.array(targets, np.int32))

    def labelled_batch(
        self, encoded: _EncodedExample, rng: np.random.Generator, *, training: bool
    ) -> Arrays:
        count = len(encoded.targets)
        size = _DATASET_BATCH._replace(commands=padding.bucket(count, _DATASET_BATCH.commands))
        return self.batch(encoded.page, encoded.commands, size) | {
            "target": np.pad(encoded.targets, (0, size.commands - count), constant_values=-1),
            "commands": np.array(count, np.float32),
        }

    def count_correct(self, weights: Params, batch: Arrays) -> tuple[int, int]:
        probabilities = np.asarray(_probabilities(self.network, weights, batch))
        is_correct = np.nan_to_num(probabilities).argmax(-1) == batch["target"]
        return int(is_correct.sum()), int(batch["commands"])

    def _empty_keys(self) -> Arrays:
        return {name: np.zeros(size.known, np.uint32) for name, size in self.table_sizes().items()}


@programs.jit
def _probabilities(network: nn.Module, weights: Params, batch: Any) -> jax.Array:
    logits: Any = network.apply(weights, batch)
    return jax.nn.softmax(logits, where=batch["valid"])


def candidates_by_xid(document: Document, candidates: Sequence[int]) -> dict[int, int]:
    """For each xid, the index of the first candidate that has it."""
    by_xid: dict[int, int] = {}
    for index, node in enumerate(candidates):
        by_xid.setdefault(document.nodes[node].xid, index)
    return by_xid


def pad(array: np.ndarray, *sizes: int) -> np.ndarray:
    """The array with its first axes filled to these sizes with zeros."""
    return padding.stack_padded([array], (1, *sizes, *array.shape[len(sizes) :]))[0]


def pad_candidates(arrays: Arrays, minimum: int) -> Arrays:
    """Pads arrays [N, ...] to `minimum` or a doubling of it, and marks the real rows as `valid`."""
    count = len(next(iter(arrays.values())))
    size = padding.bucket(count, minimum)
    padded = {name: pad(array, size) for name, array in arrays.items()}
    return padded | {"valid": np.arange(size) < count}
