"""A frozen sentence encoder: mean-pooled BERT states, as sentence-transformers makes them."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import jax
import numpy as np

from uijax.agents.grounding.text import words
from uijax.errors import UserError
from uijax.networks.pretrained import bert
from uijax.storage import model_files
from uijax.training import programs

_ROW_TOKENS = 48  # Texts are packed into rows of this length. A command may fill one.
_BATCH_ROWS = 4
_TEXT_TOKENS = 14  # A page's text is cut to this many.
_CACHE_SIZE = 100_000  # Vectors of texts, and of commands, that are not computed again.
# Vectors are taken about the mean of these. That puts the cosines of all encoders on a like scale,
# so weights that were trained with one serve another.
_ORIGIN = (
    "the weather, a red car, history, kitchen, 42, music lessons, green, the president, river, "
    "payment, doctor, football, tomorrow, photo, university, window, breakfast, law, more, train"
).split(", ")


class EncodedCommand(NamedTuple):
    """A command of W words."""

    words: Sequence[str]
    vector: np.ndarray  # float16 [D]: that of the whole command.
    word_vectors: np.ndarray  # float16 [W, D]: that of each word, in its context.


class Encoder(Protocol):
    """Gives vectors of unit length, or zero for an empty text."""

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        """One vector for the start of each text, as [len(texts), D]."""

    def commands(self, texts: Sequence[str]) -> list[EncodedCommand]:
        """The words and vectors of each of these `words.plain` commands."""


class SentenceEncoder:
    """A BERT or RoBERTa of Hugging Face, by name or from a folder."""

    def __init__(self, name: str) -> None:
        try:
            model = model_files.Model(name)
        except UserError as error:
            raise UserError(
                f"{str(error).rstrip('.')}. Give a local copy with --encoder=FOLDER, or use "
                "--model=retrieval, which needs no download."
            ) from None
        self._network, params = model.convert(bert.convert)
        self._params = jax.device_put(params)
        self._command_tokenizer = model.tokenizer(_ROW_TOKENS)
        self._text_tokenizer = model.tokenizer(_TEXT_TOKENS)
        self._text_cache: dict[str, np.ndarray] = {}
        self._command_cache: dict[str, EncodedCommand] = {}
        self._origin = np.mean(self._mean_states(_ORIGIN), 0)
        self.commands(["a"])  # Now both shapes are compiled.

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        new = _uncached(texts, self._text_cache)
        for text, mean in zip(new, self._mean_states(new), strict=True):
            vector = self._normalize(mean)
            self._text_cache[text] = vector if text else np.zeros_like(vector)
        return np.array([self._text_cache[text] for text in texts])

    def commands(self, texts: Sequence[str]) -> list[EncodedCommand]:
        new = _uncached(texts, self._command_cache)
        encodings = self._command_tokenizer.encode_batch(new)
        all_states = self._states([each.ids for each in encodings])
        for text, encoding, states in zip(new, encodings, all_states, strict=True):
            # The command's vector is the mean over all tokens, and a word's that over its own.
            spans = words.spans(text)
            token_starts, token_ends = np.array(encoding.offsets).T
            in_word = [(token_starts < end) & (token_ends > start) for _, start, end in spans]
            masks = np.array([np.ones(len(states)), *in_word], np.float32)
            counts = masks.sum(1, keepdims=True)
            means = np.einsum("wt,td->wd", masks, states) / np.maximum(counts, 1)
            vectors = self._normalize(means) * (counts > 0)
            tokens = [word for word, _, _ in spans]
            self._command_cache[text] = EncodedCommand(tokens, vectors[0], vectors[1:])
        return [self._command_cache[text] for text in texts]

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


class Blank:
    """Stands in for the encoder where only shapes are needed."""

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        return np.zeros((len(texts), 1))

    def commands(self, texts: Sequence[str]) -> list[EncodedCommand]:
        tokens = map(words.words, texts)
        return [EncodedCommand(each, np.zeros(1), np.zeros((len(each), 1))) for each in tokens]


@functools.lru_cache(maxsize=2)
def load(name: str) -> SentenceEncoder:
    """The encoder of this name or folder, loaded once."""
    return SentenceEncoder(name)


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


def _uncached(texts: Sequence[str], cache: dict[str, Any]) -> list[str]:
    """The distinct texts that a cache lacks. One that has grown too large is emptied first."""
    if len(cache) > _CACHE_SIZE:
        cache.clear()
    return [text for text in dict.fromkeys(texts) if text not in cache]


@programs.jit
def _encode(network: bert.Bert, params: Any, tokens: Any, positions: Any, segments: Any) -> Any:
    is_same_text = segments[:, :, None] == segments[:, None]
    return network.apply(params, tokens, is_same_text, positions)
