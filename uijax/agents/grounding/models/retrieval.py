"""The paper's retrieval model: the command is a query, and each element a document.

    tf(w, e) = count in text + count in attributes / alpha
    idf(w) = 1 + ln(N / (1 + df(w))), over the N candidates of the training pages
    s(c, e) = the sum of tf(w, e) idf(w) over the words w of c

The paper gives no formula. Words are Porter stems, and commands lose their stop words.
"""

from __future__ import annotations

import collections
import math
import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from uijax.agents.grounding.config import Config
from uijax.agents.grounding.data import paper_features, vocabulary, words
from uijax.agents.grounding.data.document import Document

_NEVER = frozenset({"t", "p", "style", "script", "code", "pre", "small", "center"})
_WHOLE = frozenset({"a", "span", "button"})  # Candidates even with children.
_ATTRIBUTES = re.compile("aria|tooltip|^(id|class|placeholder|label|title|name|src|href)$")
STOP_WORDS = frozenset(
    "a an and are as at be by can do for from how i if in into is it me my of on or that the then "
    "this to was what when where with you your".split()
)

Postings = dict[str, dict[int, float]]  # By word, its tf in each candidate that has it.


def initial_params(config: Config) -> Any:
    """`keys` of the commonest words, their `idf`, and the idf of a word that was never seen."""
    size = config.vocabulary_size
    return {
        "keys": np.zeros(size, np.uint32),
        "idf": np.ones(size, np.float32),
        "unseen": np.ones(1, np.float32),
    }


def fit(config: Config, documents: Iterable[Document]) -> Any:
    """Counts document frequencies."""
    counts, total = collections.Counter[str](), 0
    for document in documents:
        chosen, postings = _index(config, document)
        counts.update({word: len(holders) for word, holders in postings.items()})
        total += len(chosen)
    known = vocabulary.frequent(counts, 1)[: config.vocabulary_size]
    params = initial_params(config)
    params["keys"] = vocabulary.keys_of(known, config.vocabulary_size)
    params["idf"][: len(known)] = [1 + math.log(total / (1 + counts[word])) for word in known]
    params["unseen"][0] = 1 + math.log(max(total, 1))
    return params


class Retrieval:
    """TF-IDF as a `Model`."""

    gives_probabilities = False

    def __init__(self, config: Config, params: Any) -> None:
        keys, idf = (np.asarray(params[name]).tolist() for name in ("keys", "idf"))
        self._config, self._idf = config, dict(zip(keys, idf, strict=True))
        self._unseen = float(params["unseen"][0])

    def read(self, document: Document) -> tuple[list[int], Any]:
        chosen, postings = _index(self._config, document)
        return chosen, (len(chosen), postings)

    def scores(self, page: Any, phrases: Sequence[str]) -> np.ndarray:
        count, postings = page
        scores = np.zeros((len(phrases), count))
        for row, phrase in zip(scores, phrases, strict=True):
            said = words.words(phrase)
            for word in map(words.stem, [w for w in said if w not in STOP_WORDS] or said):
                idf = self._idf.get(vocabulary.key(word), self._unseen)
                holders = postings.get(word, {})
                row[list(holders)] += idf * np.array(list(holders.values()))
        return scores


def _index(config: Config, document: Document) -> tuple[list[int], Postings]:
    parents = {node.parent for node in document.nodes if node.tag != "t"}
    chosen = [
        i
        for i, node in enumerate(document.nodes)
        if node.has_area and not node.hidden and node.tag not in _NEVER
        if node.tag in _WHOLE or i not in parents
    ]
    texts = document.texts(paper_features.TEXT_WORDS)
    postings: Postings = collections.defaultdict(dict)
    for k, i in enumerate(chosen):
        given = [v for name, v in document.nodes[i].attributes.items() if _ATTRIBUTES.search(name)]
        parts = [(texts[i], 1.0)] * config.text
        parts += [
            (words.spaced(" ".join(given)), 1 / config.attribute_discount)
        ] * config.attributes
        for text, weight in parts:
            for word in map(words.stem, words.words(text)):
                postings[word][k] = postings[word].get(k, 0) + weight
    return chosen, dict(postings)
