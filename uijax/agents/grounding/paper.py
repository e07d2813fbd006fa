"""The three models of Pasupat et al. (2018), and the loss of the two that are networks.

Each gives a score s(c, e) to every candidate element e of a page, for a command c.

- `Retrieval` is TF-IDF, with the command as the query and each element as a document.
- `Embedding` compares one vector for the command with one for the element.
- `Alignment` compares each word of the command with each word of the element.

The features of each are here, and the two networks are in `uijax/networks/grounding.py`.
"""

from __future__ import annotations

import abc
import collections
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, NamedTuple

import chex
import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np

from uijax.agents.grounding import neural
from uijax.agents.grounding.config import Config
from uijax.agents.grounding.data import layout
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.neural import Arrays, TableSize
from uijax.agents.grounding.text import vocabulary, words
from uijax.networks import Params, grounding
from uijax.networks.transformer import MASKED

_TEXT_WORDS = 10  # All three models read this many words of an element's text.

# Retrieval

_SKIPPED_TAGS = frozenset({"t", "p", "style", "script", "code", "pre", "small", "center"})
_WHOLE_TAGS = frozenset({"a", "span", "button"})  # These are candidates even with children.
_INDEXED_ATTRIBUTE = re.compile("aria|tooltip|^(id|class|placeholder|label|title|name|src|href)$")


class InvertedIndex(NamedTuple):
    """A page as retrieval reads it."""

    size: int  # The number of candidates.
    postings: dict[str, dict[int, float]]  # For each stem, its tf in each candidate that has it.


class Retrieval:
    """The retrieval model. The paper gives no formula, so this is the usual TF-IDF.

        tf(w, e) = count in text + count in attributes / alpha
        idf(w) = 1 + ln(N / (1 + df(w))), over the N candidates of the training pages
        s(c, e) = the sum of tf(w, e) idf(w) over the words w of c

    Words are Porter stems, and commands lose their stop words.
    """

    gives_probabilities = False

    def __init__(self, config: Config, params: Params) -> None:
        self._config = config
        keys = np.asarray(params["keys"]).tolist()
        self._idf = dict(zip(keys, np.asarray(params["idf"]).tolist(), strict=True))
        self._unseen_idf = float(params["unseen"][0])

    @staticmethod
    def initial_params(config: Config) -> Params:
        """Room for the `keys` of the commonest words, their `idf`, and that of an `unseen` word."""
        return {
            "keys": np.zeros(config.vocabulary_size, np.uint32),
            "idf": np.ones(config.vocabulary_size, np.float32),
            "unseen": np.ones(1, np.float32),
        }

    @classmethod
    def fit(cls, config: Config, documents: Iterable[Document]) -> Params:
        """The parameters for these training pages, from their document frequencies."""
        frequencies = collections.Counter[str]()
        total = 0
        for document in documents:
            _, index = _inverted_index(config, document)
            frequencies.update({word: len(tfs) for word, tfs in index.postings.items()})
            total += index.size
        known = vocabulary.frequent(frequencies, 1)[: config.vocabulary_size]
        params = dict(cls.initial_params(config))
        params["keys"] = vocabulary.keys_of(known, config.vocabulary_size)
        params["idf"][: len(known)] = [1 + math.log(total / (1 + frequencies[w])) for w in known]
        params["unseen"][0] = 1 + math.log(max(total, 1))
        return params

    def read(self, document: Document) -> tuple[list[int], InvertedIndex]:
        return _inverted_index(self._config, document)

    def scores(self, page: InvertedIndex, phrases: Sequence[str]) -> np.ndarray:
        scores = np.zeros((len(phrases), page.size))
        for row, phrase in zip(scores, phrases, strict=True):
            tokens = words.words(phrase)
            query = [token for token in tokens if token not in words.STOP_WORDS] or tokens
            for stem in map(words.stem, query):
                idf = self._idf.get(vocabulary.key(stem), self._unseen_idf)
                tfs = page.postings.get(stem, {})
                row[list(tfs)] += idf * np.array(list(tfs.values()))
        return scores


def _inverted_index(config: Config, document: Document) -> tuple[list[int], InvertedIndex]:
    """The candidates' nodes, by the rule of the authors' retrieval code, and their index."""
    parents = _parents(document)
    candidates = [
        i
        for i, node in enumerate(document.nodes)
        if node.has_area and not node.hidden and node.tag not in _SKIPPED_TAGS
        if node.tag in _WHOLE_TAGS or i not in parents
    ]
    texts = document.texts(_TEXT_WORDS)
    postings: dict[str, dict[int, float]] = collections.defaultdict(dict)

    def add(candidate: int, text: str, weight: float) -> None:
        for stem in map(words.stem, words.words(text)):
            postings[stem][candidate] = postings[stem].get(candidate, 0) + weight

    for candidate, i in enumerate(candidates):
        if config.text:
            add(candidate, texts[i], 1.0)
        if config.attributes:
            values = _values(document.nodes[i].attributes, _INDEXED_ATTRIBUTE)
            add(candidate, words.spaced(values), 1 / config.attribute_discount)
    return candidates, InvertedIndex(len(candidates), dict(postings))


# The two networks

_TEXT_ATTRIBUTE = re.compile("aria|tooltip|placeholder|label|title|name")
_NEIGHBOUR_REACH = 50  # Pixels.
_TAGS = TableSize(known=136, hashed=1, min_count=1)


def loss(logits: jax.Array, batch: neural.SoftmaxLabels) -> jax.Array:
    """L = -(1/n) Σ log p(target | c) over the page's n commands, where p is a softmax of s(c, e).

    `logits` is [C, N]. A command whose target is no candidate adds no loss but counts in n, as in
    the authors' code.
    """
    target = batch["target"]
    chex.assert_rank([logits, target, batch["valid"]], [2, 1, 1])
    chex.assert_shape(logits, (len(target), len(batch["valid"])))
    log_p = jax.nn.log_softmax(jnp.where(batch["valid"], logits, MASKED))
    log_p_target = log_p[jnp.arange(len(target)), jnp.maximum(target, 0)]
    return -jnp.where(target >= 0, log_p_target, 0).sum() / batch["commands"]


class _Field(NamedTuple):
    """A string of an element that becomes rows of an embedding table."""

    table: str
    length: int  # In tokens, with the one for end-of-text.


class _PaperNetwork(neural.SoftmaxModel[Arrays, np.ndarray]):
    """What the embedding and alignment models share. Every element with an area is a candidate.

    `networks.grounding.EmbeddingBatch` and `AlignmentBatch` describe the arrays.
    """

    loss = staticmethod(loss)
    _fields: ClassVar[Mapping[str, _Field]]
    _command_length: ClassVar[int]

    @abc.abstractmethod
    def _tokenize_command(self, phrase: str) -> list[str]:
        """The authors use another tokeniser for commands in each model."""

    def table_sizes(self) -> dict[str, TableSize]:
        config = self.config
        word_table = TableSize(config.vocabulary_size, config.hashed_rows, min_count=2)
        return {"words": word_table, "tags": _TAGS}

    def tokens(self, document: Document, phrases: Sequence[str]) -> dict[str, list[str]]:
        candidates = _visible_elements(document)
        by_table: dict[str, list[str]] = collections.defaultdict(list)
        for name, texts in self._tokenize_fields(document, candidates).items():
            by_table[self._fields[name].table] += [token for text in texts for token in text]
        for phrase in phrases:
            by_table["words"] += self._tokenize_command(phrase)
        by_table["tags"] = [document.nodes[i].tag for i in candidates]
        return by_table

    def read(self, document: Document) -> tuple[list[int], Arrays]:
        candidates = _visible_elements(document)
        nodes = [document.nodes[i] for i in candidates]
        boxes = layout.boxes_of(nodes)
        tags = self.vocabularies["tags"]
        arrays = {
            "tag": np.array([tags.row(node.tag) for node in nodes], np.int32),
            "visual": _visual_features(document, boxes),
            "neighbours": _neighbours(document, candidates, boxes),
        }
        for name, texts in self._tokenize_fields(document, candidates).items():
            field = self._fields[name]
            arrays[name] = self.vocabularies[field.table].rows(texts, field.length)
        return candidates, arrays

    def encode_commands(self, phrases: Sequence[str]) -> np.ndarray:
        tokens = [self._tokenize_command(phrase) for phrase in phrases]
        return self.vocabularies["words"].rows(tokens, self._command_length)

    def batch(self, page: Arrays, commands: np.ndarray, size: neural.BatchSize) -> Arrays:
        arrays = neural.pad_candidates(page, size.min_candidates)
        return arrays | {"command": neural.pad(commands, size.commands)}

    def _tokenize_fields(
        self, document: Document, candidates: Sequence[int]
    ) -> dict[str, list[list[str]]]:
        """For each of the model's fields, the tokens of each candidate."""
        texts = document.texts(_TEXT_WORDS)
        strings = [self._strings(document.nodes[i], texts[i]) for i in candidates]
        return {name: [words.tokenize_b(each[name]) for each in strings] for name in self._fields}

    def _strings(self, node: Node, text: str) -> dict[str, str]:
        """An element's fields. The paper's ablations empty its text or its attributes."""
        text = text if self.config.text else ""
        attributes = node.attributes if self.config.attributes else {}
        text_attributes = _values(attributes, _TEXT_ATTRIBUTE)
        return {
            "text": text,
            "attributes": text_attributes,
            "id": attributes.get("id", ""),
            "classes": attributes.get("class", ""),
            "aligned": f"{text} {text_attributes} {attributes.get('alt', '')}",
        }


class Embedding(_PaperNetwork):
    """The embedding model: s(c, e) = w · [g; f ⊙ g].

    f(c) is the mean embedding of the command's words. g(e) is a linear map of the mean embeddings
    of the element's text, text attributes, id and classes, with its tag and its position.
    """

    _fields: ClassVar = {
        "text": _Field("words", 11),
        "attributes": _Field("words", 11),
        "id": _Field("ids", 16),
        "classes": _Field("classes", 16),
    }
    _command_length = 11

    def _tokenize_command(self, phrase: str) -> list[str]:
        return words.tokenize_a(phrase.lower())

    def table_sizes(self) -> dict[str, TableSize]:
        size = TableSize(max(self.config.vocabulary_size // 8, 100), hashed=1, min_count=10)
        return super().table_sizes() | {"ids": size, "classes": size}

    def usual_network(self) -> nn.Module:
        config = self.config
        rows = self.table_rows()
        return grounding.Embedding(rows, config.word_width, config.context, config.dropout)


class Alignment(_PaperNetwork):
    """The alignment model: s(c, e) is a small convolutional network on a 10 x 10 matrix.

    The matrix holds the dot products of the command's words with the element's, which are those of
    its text and then those of its text attributes.
    """

    _fields: ClassVar = {"aligned": _Field("words", grounding.ALIGNED_TOKENS)}
    _command_length = grounding.ALIGNED_TOKENS

    def _tokenize_command(self, phrase: str) -> list[str]:
        return words.tokenize_b(phrase.lower())

    def usual_network(self) -> nn.Module:
        config = self.config
        rows = self.table_rows()
        return grounding.Alignment(rows, config.word_width, config.context, config.dropout)


def _visible_elements(document: Document) -> list[int]:
    return [i for i, node in enumerate(document.nodes) if node.tag != "t" and node.has_area]


def _visual_features(document: Document, boxes: np.ndarray) -> np.ndarray:
    """Each centre as a share of the page's width and height, and a 1 for "visible", as [N, 3]."""
    page_size = max(document.width, 1), max(document.height, 1)
    ratios = np.clip(layout.centres(boxes) / page_size, 0, 1)
    return np.column_stack([ratios, np.ones(len(boxes))]).astype(np.float32)


def _neighbours(document: Document, candidates: Sequence[int], boxes: np.ndarray) -> np.ndarray:
    """The paper's spatial context, as [N, 4]: 1 + the index of each neighbour, or 0 for none.

    As in the authors' code, only elements without children have neighbours or are neighbours.
    """
    parents = _parents(document)
    leaves = np.array([k for k, i in enumerate(candidates) if i not in parents], int)
    nearest, _ = layout.nearest(boxes[leaves], boxes[leaves], _NEIGHBOUR_REACH)
    neighbours = np.zeros((len(candidates), len(layout.SIDES)), np.int32)
    neighbours[leaves] = np.where(nearest < 0, 0, leaves[nearest] + 1)
    return neighbours


def _parents(document: Document) -> set[int]:
    """The nodes that hold an element."""
    return {node.parent for node in document.nodes if node.tag != "t"}


def _values(attributes: Mapping[str, str], names: re.Pattern[str]) -> str:
    return " ".join(value for name, value in attributes.items() if names.search(name))
