"""Which of a page's texts hold a command's words, allowing for endings, spaces and typos."""

from __future__ import annotations

import collections
import functools
import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.grounding.text import words

TYPO = 0.7  # The value of a match that is one letter off.
_SHORTEST_TYPO, _LONGEST_TYPO = 5, 20  # Typos are allowed in words of these lengths.


class Matches(NamedTuple):
    """W words against T texts. Both arrays are float32 [W, T]."""

    alone: np.ndarray  # 1 if the text has the word, or `TYPO` if it has one that is a letter off.
    paired: np.ndarray  # 1 if the text has it together with the word before or after it.


class Index:
    """An inverted index of T texts.

    Attributes:
        lengths: The number of distinct words in each, as [T].
    """

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts_by_stem: dict[str, list[int]] = collections.defaultdict(list)
        self._texts_by_pair: dict[str, list[int]] = collections.defaultdict(list)
        self._stems_by_deletion: dict[str, set[str]] = collections.defaultdict(set)
        lengths, all_words = [], set()
        for i, text in enumerate(texts):
            tokens = words.words(text)
            stems = set(map(words.stem, tokens))
            for stem in stems:
                self._texts_by_stem[stem].append(i)
            for pair in {first + second for first, second in itertools.pairwise(tokens)}:
                self._texts_by_pair[pair].append(i)
            all_words.update(tokens)
            lengths.append(len(stems))
        for word in all_words:
            for deletion in _deletions(word):
                self._stems_by_deletion[deletion].add(words.stem(word))
        self.lengths = np.array(lengths, np.float32)

    def match(self, tokens: Sequence[str]) -> Matches:
        """Where these words are. `log in` matches `login`, and `login` matches `log in`."""
        alone, paired = np.zeros((2, len(tokens), len(self.lengths)), np.float32)
        for w, word in enumerate(tokens):
            for deletion in _deletions(word):
                for stem in self._stems_by_deletion.get(deletion, ()):
                    alone[w, self._texts_by_stem[stem]] = TYPO
            alone[w, self._with_stem_of(word)] = 1
            paired[w, self._texts_by_pair.get(word, [])] = 1
        for w, (first, second) in enumerate(itertools.pairwise(tokens)):
            joined = first + second
            paired[w : w + 2, self._texts_by_pair.get(joined, []) + self._with_stem_of(joined)] = 1
        return Matches(np.maximum(alone, paired), paired)

    def _with_stem_of(self, word: str) -> list[int]:
        return self._texts_by_stem.get(words.stem(word), [])


@functools.lru_cache(maxsize=2**16)
def _deletions(word: str) -> frozenset[str]:
    """The word, and it without each letter. Words that share one are about one edit apart."""
    if not (word.isalpha() and _SHORTEST_TYPO - 1 <= len(word) <= _LONGEST_TYPO):
        return frozenset()
    if len(word) < _SHORTEST_TYPO:
        return frozenset({word})
    return frozenset({word, *(word[:i] + word[i + 1 :] for i in range(len(word)))})
