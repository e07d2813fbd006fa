"""The hybrid model: word matches and a frozen encoder's cosines, weighed by a small network.

It is trained as the paper's networks are. `uijax/networks/hybrid.py` has the network, and describes
its batch.
"""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import flax.linen as nn
import numpy as np

from uijax.agents.grounding import neural, paper
from uijax.agents.grounding.config import Config
from uijax.agents.grounding.data import candidates
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.neural import Arrays
from uijax.agents.grounding.ours import features
from uijax.agents.grounding.ours.features import MAX_WORDS
from uijax.agents.grounding.text import encoder, matching, words
from uijax.agents.grounding.text.encoder import EncodedCommand
from uijax.features import padding
from uijax.networks import Params, hybrid

# The texts of a `Candidate` that a command's words are matched with. Weights depend on the order.
_NAME_FIELDS = ("name", "alias")  # Pairs of words are matched with these too.
_ENCODED_FIELDS = (*_NAME_FIELDS, "near", "heading")  # These also have cosines.
_FIELDS = (*_ENCODED_FIELDS, "attributes", "group", "section")
_NAME_TERMS = 8  # So many of a name's words and pairs are embedded.
# These say what an element is, as its tag does, so the ablation of attributes keeps them.
_STRUCTURAL_ATTRIBUTES = ("type", "role", "onclick", "contenteditable")


class EncodedPage(NamedTuple):
    """N candidates, with T distinct texts between them."""

    word_index: matching.Index  # Of the T texts.
    vectors: np.ndarray  # float16 [E, D], of the first E texts: those of the encoded fields.
    fields: np.ndarray  # [N, len(_FIELDS)]: the index of the text in each field.
    arrays: Arrays  # What the network reads of each candidate, whatever the command.


class Hybrid(neural.SoftmaxModel[EncodedPage, list[EncodedCommand]]):
    """Its one embedding table holds words and pairs of words."""

    loss = staticmethod(paper.loss)

    def __init__(self, config: Config, params: Params | None = None) -> None:
        super().__init__(config, params)
        self._encoder: encoder.Encoder = encoder.load(config.encoder) if params else encoder.Blank()

    def usual_network(self) -> nn.Module:
        return hybrid.Hybrid(self.table_rows(), self.config.word_width, self.config.dropout)

    def table_sizes(self) -> dict[str, neural.TableSize]:
        return {"words": neural.TableSize(self.config.vocabulary_size, hashed=0, min_count=2)}

    def tokens(self, document: Document, phrases: Sequence[str]) -> dict[str, list[str]]:
        """A term counts once on each page."""
        names = [each.name for each in self._candidates(document)]
        terms = {term for text in [*names, *phrases] for term in _terms(words.words(text))}
        return {"words": list(terms)}

    def read(self, document: Document) -> tuple[list[int], EncodedPage]:
        found = self._candidates(document)
        texts, fields = features.distinct_texts([each._asdict() for each in found], _FIELDS)
        last_encoded = fields[:, : len(_ENCODED_FIELDS)].max(initial=0)
        vectors = self._encoder.texts(texts[: last_encoded + 1])
        names = [_terms(words.words(each.name)[:_NAME_TERMS]) for each in found]
        arrays = features.appearance(document, found)
        arrays["bag"] = self.vocabularies["words"].rows(names, _NAME_TERMS, end=False)
        page = EncodedPage(matching.Index(texts), vectors, fields, arrays)
        return [each.node for each in found], page

    def encode_commands(self, phrases: Sequence[str]) -> list[EncodedCommand]:
        return features.encode_commands(phrases, self._encoder)

    def batch(
        self, page: EncodedPage, commands: list[EncodedCommand], size: neural.BatchSize
    ) -> Arrays:
        arrays = neural.pad_candidates(page.arrays, size.min_candidates)
        candidate_count = len(arrays["valid"])
        vectors = page.vectors.astype(np.float32)
        by_command = [_compare(command, page, vectors) for command in commands]
        padded_axes = {
            "word_mask": [MAX_WORDS],
            "signs": [MAX_WORDS],
            "matches": [MAX_WORDS, candidate_count],
            "wholes": [candidate_count],
        }
        for name, axes in padded_axes.items():
            values = [each[name] for each in by_command]
            shape = size.commands, *axes, values[0].shape[-1]
            arrays[name] = padding.stack_padded(values, shape)
        terms = [_terms(command.words) for command in commands]
        rows = self.vocabularies["words"].rows(terms, 2 * MAX_WORDS, end=False)
        arrays["words"] = neural.pad(rows.reshape(-1, MAX_WORDS, 2), size.commands)
        return arrays

    def _candidates(self, document: Document) -> list[candidates.Candidate]:
        """The candidates of the page, as the config's ablations leave it."""
        nodes = document.nodes
        if not self.config.attributes:
            nodes = [_without_attributes(node) for node in nodes]
        if not self.config.text:
            nodes = [node._replace(text="-" if node.text else "") for node in nodes]
        return candidates.find(document._replace(nodes=nodes), context=self.config.context)


def _compare(command: EncodedCommand, page: EncodedPage, vectors: np.ndarray) -> Arrays:
    """One command's features against every candidate, without padding."""
    names = page.fields[:, : len(_NAME_FIELDS)]
    encoded = page.fields[:, : len(_ENCODED_FIELDS)]
    alone, paired = page.word_index.match(command.words)
    own_vectors = np.vstack([command.vector, command.word_vectors], dtype=np.float32)
    cosines = np.einsum("wd,ed->we", own_vectors, vectors)[:, encoded]
    command_cosines, word_cosines = cosines[0], cosines[1:]
    shares = features.shares_said(command.words, alone, page.word_index.lengths)

    is_word = np.ones(len(command.words))
    names_with_word = alone[:, names].max(-1).sum(1)
    rarity = (1 + names_with_word) ** -0.5
    return {
        "word_mask": is_word[:, None].astype(np.float32),
        "signs": np.stack([is_word, names_with_word > 0, rarity], -1, dtype=np.float32),
        "matches": np.concatenate([alone[:, page.fields], paired[:, names], word_cosines], -1),
        "wholes": np.concatenate([command_cosines, shares[encoded]], -1),
    }


def _terms(tokens: Sequence[str]) -> list[str]:
    """Each word, followed by the pair of words that it begins."""
    pairs = (f"{first} {second}" for first, second in itertools.pairwise(tokens))
    return [term for both in itertools.zip_longest(tokens, pairs) for term in both if term]


def _without_attributes(node: Node) -> Node:
    kept = {k: v for k, v in node.attributes.items() if k in _STRUCTURAL_ATTRIBUTES}
    return node._replace(attributes=kept)
