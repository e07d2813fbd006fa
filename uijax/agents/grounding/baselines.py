"""Two baselines of ours that learn nothing. Both compare the command with accessible names."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.grounding.config import Config
from uijax.agents.grounding.data import candidates
from uijax.agents.grounding.data.document import Document
from uijax.agents.grounding.text import encoder, matching, words

# Factors on the score of `Names`.
_ALIAS_DISCOUNT = 0.8
_OUT_OF_VIEW_DISCOUNT = 0.8
_NO_CONTROL_DISCOUNT = 0.5
_NO_TEXT_BOX_DISCOUNT = 0.5

_TYPING_VERBS = frozenset({"enter", "type", "input", "fill", "write"})
_CLICKING_WORDS = frozenset({"click", "press", "tap", "select", "choose", "go", "button", "link"})
_IGNORED_WORDS = words.STOP_WORDS | _TYPING_VERBS | _CLICKING_WORDS


class _IndexedNames(NamedTuple):
    """A page of N candidates, as `Names` reads it."""

    names: matching.Index  # Their N names, and then their N aliases.
    discounts: np.ndarray  # [N]
    takes_text: np.ndarray  # bool [N]


class Names:
    """Word overlap. For a command of W words and a name of L words, of which M match:

        s(c, e) = sqrt(M / W * M / L)

    That is the cosine of the two sets of words. An element takes the better of its name and its
    alias, such as a placeholder. The score is discounted for a match in the alias, for an element
    that is covered or out of the window, for a text or a picture, and for anything but a text box
    when the command has a verb of typing.
    """

    gives_probabilities = False

    def __init__(self, config: Config) -> None:
        self._context = config.context

    def read(self, document: Document) -> tuple[list[int], _IndexedNames]:
        found = candidates.find(document, context=self._context)
        nodes = [document.nodes[each.node] for each in found]
        is_inert = [each.kind in candidates.INERT_KINDS for each in found]
        discounts = np.where(is_inert, _NO_CONTROL_DISCOUNT, 1.0)
        discounts *= np.where([node.on_top for node in nodes], 1, _OUT_OF_VIEW_DISCOUNT)
        page = _IndexedNames(
            names=matching.Index(_names_then_aliases(found)),
            discounts=discounts,
            takes_text=np.array([node.takes_text for node in nodes], bool),
        )
        return [each.node for each in found], page

    def scores(self, page: _IndexedNames, phrases: Sequence[str]) -> np.ndarray:
        return np.array([_word_overlap(page, words.words(phrase)) for phrase in phrases])


def _word_overlap(page: _IndexedNames, command: Sequence[str]) -> np.ndarray:
    alone, paired = page.names.match(command)
    is_content = np.array([word not in _IGNORED_WORDS for word in command], bool)
    if not is_content.any():
        is_content[:] = True
    # A word such as "in" counts only beside its neighbour, as in "sign in".
    matched = np.where(is_content[:, None], alone, paired).sum(0)
    command_lengths = is_content.sum() + paired[~is_content].sum(0)
    name_lengths = np.maximum(page.names.lengths, matched)
    cosines = matched / np.sqrt(np.maximum(command_lengths * name_lengths, 1))
    of_name, of_alias = cosines.reshape(2, -1)
    scores: np.ndarray = np.maximum(of_name, _ALIAS_DISCOUNT * of_alias) * page.discounts
    if _TYPING_VERBS.intersection(command):
        scores *= np.where(page.takes_text, 1, _NO_TEXT_BOX_DISCOUNT)
    return scores


class Search:
    """Semantic search: the cosine between the sentence vectors of the command and of a name.

    It has the default model's candidates, and takes the better of each one's name and alias.
    """

    gives_probabilities = False

    def __init__(self, config: Config) -> None:
        self._context = config.context
        self._encoder = encoder.load(config.encoder)

    def read(self, document: Document) -> tuple[list[int], np.ndarray]:
        found = candidates.find(document, context=self._context, tidy=True)
        vectors = self._encoder.texts(_names_then_aliases(found))
        return [each.node for each in found], vectors.astype(np.float32)

    def scores(self, page: np.ndarray, phrases: Sequence[str]) -> np.ndarray:
        commands = self._encoder.commands([words.plain(phrase) for phrase in phrases])
        cosines = np.array([command.vector for command in commands], np.float32) @ page.T
        return np.asarray(cosines.reshape(len(phrases), 2, -1).max(1))


def _names_then_aliases(found: Sequence[candidates.Candidate]) -> list[str]:
    return [each.name for each in found] + [each.alias for each in found]
