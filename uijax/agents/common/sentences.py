"""A frozen sentence encoder: mean-pooled BERT states, as sentence-transformers makes them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import jax
import numpy as np

from uijax.networks.pretrained import bert
from uijax.storage import model_files
from uijax.training import programs

_ROW_TOKENS = 48  # Texts are packed into rows of this length. A sentence may fill one.
_BATCH_ROWS = 4
_TEXT_TOKENS = 14  # A page's text is cut to this many.
_CACHE_SIZE = 200_000  # Vectors that are not computed again.
# Vectors are taken about the mean of these. That puts the cosines of all encoders on a like scale,
# so weights that were trained with one serve another.
_ORIGIN = (
    "the weather, a red car, history, kitchen, 42, music lessons, green, the president, river, "
    "payment, doctor, football, tomorrow, photo, university, window, breakfast, law, more, train"
).split(", ")

Offsets = Sequence[tuple[int, int]]  # Where each of some words starts and ends in a sentence.


class SentenceEncoder:
    """A BERT or RoBERTa of Hugging Face. Its vectors are float16 and of unit length, or zero."""

    def __init__(self, model: model_files.Model) -> None:
        self._network, params = model.convert(bert.convert)
        self._params = jax.device_put(params)
        self._sentence_tokenizer = model.tokenizer(_ROW_TOKENS)
        self._text_tokenizer = model.tokenizer(_TEXT_TOKENS)
        self._cache: dict[str, np.ndarray] = {}
        self._origin = np.mean(self._mean_states(_ORIGIN), 0)
        self.sentences(["a"], [[]])  # Now both shapes are compiled.

    def __deepcopy__(self, memo: dict[int, object]) -> SentenceEncoder:
        return self  # An episode's forks share it.

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        """One vector for the start of each text, as [len(texts), D], from a cache if it can be."""
        new = uncached(texts, self._cache)
        for text, mean in zip(new, self._mean_states(new), strict=True):
            vector = self._normalize(mean)
            self._cache[text] = vector if text else np.zeros_like(vector)
        return np.array([self._cache[text] for text in texts])

    def sentences(self, texts: Sequence[str], words: Sequence[Offsets]) -> list[np.ndarray]:
        """For each text of W words [1 + W, D]: its own vector, and each word's in its context."""
        encodings = self._sentence_tokenizer.encode_batch(texts)
        all_states = self._states([each.ids for each in encodings])
        found = []
        for offsets, encoding, states in zip(words, encodings, all_states, strict=True):
            # The text's vector is the mean over all tokens, and a word's that over its own.
            token_starts, token_ends = np.array(encoding.offsets).T
            in_word = [(token_starts < end) & (token_ends > start) for start, end in offsets]
            masks = np.array([np.ones(len(states)), *in_word], np.float32)
            counts = masks.sum(1, keepdims=True)
            means = np.einsum("wt,td->wd", masks, states) / np.maximum(counts, 1)
            found.append(self._normalize(means) * (counts > 0))
        return found

    def _mean_states(self, texts: Sequence[str]) -> list[np.ndarray]:
        encodings = self._text_tokenizer.encode_batch(texts)
        return [states.mean(0) for states in self._states([each.ids for each in encodings])]

    def _normalize(self, vectors: np.ndarray) -> np.ndarray:
        centred = vectors - self._origin
        lengths = np.maximum(np.linalg.norm(centred, axis=-1, keepdims=True), 1e-8)
        return np.asarray(centred / lengths, np.float16)

    def _states(self, texts: Sequence[Sequence[int]]) -> list[np.ndarray]:
        """Each text's states [T, D]. Texts share a row without attending to each other."""
        slots, row_count = pack([len(text) for text in texts], _ROW_TOKENS)
        batch_rows = 1 if row_count == 1 else _BATCH_ROWS
        shape = math.ceil(row_count / batch_rows), batch_rows, _ROW_TOKENS
        tokens, positions, segments = np.zeros((3, *shape), np.int32)
        where = [
            (*divmod(row, batch_rows), slice(start, start + len(text)))
            for text, (row, start) in zip(texts, slots, strict=True)
        ]
        for segment, (text, index) in enumerate(zip(texts, where, strict=True), 1):
            tokens[index] = text
            positions[index] = np.arange(len(text))
            segments[index] = segment
        batches = zip(tokens, positions, segments, strict=True)
        pending = [_encode(self._network, self._params, *batch) for batch in batches]
        states = [np.asarray(each) for each in pending]
        return [states[batch][row, columns] for batch, row, columns in where]


def pack(lengths: Sequence[int], width: int) -> tuple[list[tuple[int, int]], int]:
    """A row and a start for each length, by best fit from the longest down, and the row count."""
    slots = [(0, 0)] * len(lengths)
    row_count = 0
    rows_by_space: list[list[int]] = [[] for _ in range(width + 1)]
    for i in sorted(range(len(lengths)), key=lambda i: -lengths[i]):
        space = next((each for each in range(lengths[i], width) if rows_by_space[each]), width)
        if space < width:
            row = rows_by_space[space].pop()
        else:
            row = row_count
            row_count += 1
        slots[i] = row, width - space
        rows_by_space[space - lengths[i]].append(row)
    return slots, row_count


def uncached(texts: Sequence[str], cache: dict[str, Any]) -> list[str]:
    """The distinct texts that a cache lacks. One that has grown too large is emptied first."""
    if len(cache) > _CACHE_SIZE:
        cache.clear()
    return [text for text in dict.fromkeys(texts) if text not in cache]


@programs.jit
def _encode(network: bert.Bert, params: Any, tokens: Any, positions: Any, segments: Any) -> Any:
    is_same_text = segments[:, :, None] == segments[:, None]
    return network.apply(params, tokens, is_same_text, positions)
