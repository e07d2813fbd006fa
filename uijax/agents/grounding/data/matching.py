"""Which of a page's texts hold a command's words, allowing for endings, spaces and typing slips."""

from __future__ import annotations

import collections
import functools
import itertools
from collections.abc import Sequence

import numpy as np

from uijax.agents.grounding.data import words

SLIP = 0.7  # The worth of a match that is one letter off.
_SHORTEST_SLIP, _LONGEST_SLIP = 5, 20


@functools.lru_cache(maxsize=2**16)
def _slips(word: str) -> frozenset[str]:
    """Words that share one of these are about one edit apart."""
    if not (_SHORTEST_SLIP - 1 <= len(word) <= _LONGEST_SLIP and word.isalpha()):
        return frozenset()
    shorter = (word[:i] + word[i + 1 :] for i in range(len(word)) if len(word) >= _SHORTEST_SLIP)
    return frozenset({word, *shorter})


class Index:
    """An inverted index of T texts.

    Attributes:
        lengths: The number of distinct words in each, as [T].
    """

    def __init__(self, texts: Sequence[str]) -> None:
        self._single: dict[str, list[int]] = collections.defaultdict(list)
        self._joined: dict[str, list[int]] = collections.defaultdict(list)
        self._near: dict[str, set[str]] = collections.defaultdict(set)
        lengths, seen = [], set()
        for i, text in enumerate(texts):
            said = words.words(text)
            stems = set(map(words.stem, said))
            for stem in stems:
                self._single[stem].append(i)
            for pair in {a + b for a, b in itertools.pairwise(said)}:
                self._joined[pair].append(i)
            seen.update(said)
            lengths.append(len(stems))
        for word in seen:
            for slip in _slips(word):
                self._near[slip].add(words.stem(word))
        self.lengths = np.array(lengths, np.float32)

    def match(self, said: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """For W words, as [W, T]: whether each is in a text, and is there beside its neighbour.

        `log in` matches `login`, and `e-mail` matches `email`, both ways round.
        """
        alone, paired = np.zeros((2, len(said), len(self.lengths)), np.float32)
        for w, word in enumerate(said):
            for stem in {s for slip in _slips(word) for s in self._near.get(slip, ())}:
                alone[w, self._single[stem]] = SLIP
            alone[w, self._single.get(words.stem(word), [])] = 1
            paired[w, self._joined.get(word, [])] = 1
        for w, (first, second) in enumerate(itertools.pairwise(said)):
            whole = first + second
            paired[
                w : w + 2, self._joined.get(whole, []) + self._single.get(words.stem(whole), [])
            ] = 1
        return np.maximum(alone, paired), paired
