"""A frozen sentence encoder: mean-pooled BERT states, as sentence-transformers makes them."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

import jax
import numpy as np

from uijax.agents.grounding.data import words
from uijax.errors import UserError
from uijax.networks.pretrained import bert
from uijax.storage import model_files

_ROW, _ROWS = 48, 4  # Texts are packed into rows of this many tokens, so many rows a call.
_TEXT_TOKENS = 14  # Of a page's text. A command may fill a row.
_MAX_KEPT = 100_000  # Vectors of texts, and of commands, that are not computed again.
# Vectors are taken about the mean of these. That puts the cosines of all encoders on a like scale,
# so weights that were trained with one serve another.
_ORIGIN = (
    "the weather, a red car, history, kitchen, 42, music lessons, green, the president, river, "
    "payment, doctor, football, tomorrow, photo, university, window, breakfast, law, more, train"
).split(", ")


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
        self._tokenizer = model.tokenizer(_ROW)
        self._short = model.tokenizer(_TEXT_TOKENS)
        self._texts: dict[str, np.ndarray] = {}
        self._commands: dict[str, np.ndarray] = {}
        states = self._states([each.ids for each in self._short.encode_batch(_ORIGIN)])
        self._origin = np.mean([each.mean(0) for each in states], 0)
        self.commands(["a"])  # Now both shapes are compiled.

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        """Unit vectors [len(texts), D] of their first dozen tokens. Zero for an empty text."""
        new = _missing(texts, self._texts)
        states = self._states([each.ids for each in self._short.encode_batch(new)])
        for text, own in zip(new, states, strict=True):
            self._texts[text] = self._unit(own.mean(0)) * bool(text)
        return np.array([self._texts[text] for text in texts])

    def commands(self, texts: Sequence[str]) -> list[np.ndarray]:
        """For each text, its unit vector and that of each word in its context, as [1 + W, D]."""
        new = _missing(texts, self._commands)
        encodings = self._tokenizer.encode_batch(new)
        all_states = self._states([each.ids for each in encodings])
        for text, encoding, states in zip(new, encodings, all_states, strict=True):
            starts, ends = np.array(encoding.offsets).T
            masks = [(starts < end) & (ends > start) for _, start, end in words.spans(text)]
            weights = np.array([np.ones(len(states)), *masks], np.float32)
            counts = weights.sum(1, keepdims=True)
            means = np.einsum("wt,td->wd", weights, states) / np.maximum(counts, 1)
            self._commands[text] = self._unit(means) * (counts > 0)
        return [self._commands[text] for text in texts]

    def _unit(self, vectors: np.ndarray) -> np.ndarray:
        moved = vectors - self._origin
        lengths = np.maximum(np.linalg.norm(moved, axis=-1, keepdims=True), 1e-8)
        return np.asarray(moved / lengths, np.float16)

    def _states(self, texts: Sequence[Sequence[int]]) -> list[np.ndarray]:
        """Each text's states [T, D]. Texts share a row without seeing each other."""
        spots, rows = pack(list(map(len, texts)), _ROW)
        step = 1 if rows == 1 else _ROWS
        tokens, places, owners = np.zeros((3, -(-rows // step) * step, _ROW), np.int32)
        for owner, (text, (row, start)) in enumerate(zip(texts, spots, strict=True), 1):
            where = row, slice(start, start + len(text))
            tokens[where], places[where], owners[where] = text, np.arange(len(text)), owner
        calls = [
            _encode(
                self._network, self._params, *(x[i : i + step] for x in (tokens, places, owners))
            )
            for i in range(0, rows, step)
        ]
        states = [row for call in calls for row in np.asarray(call)]
        return [
            states[row][start : start + len(t)]
            for t, (row, start) in zip(texts, spots, strict=True)
        ]


class Blank:
    """Stands in for the encoder where only shapes are needed."""

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        return np.zeros((len(texts), 1))

    def commands(self, texts: Sequence[str]) -> list[np.ndarray]:
        return [np.zeros((1 + len(words.spans(text)), 1)) for text in texts]


def _missing(texts: Sequence[str], kept: dict[str, np.ndarray]) -> list[str]:
    if len(kept) > _MAX_KEPT:
        kept.clear()
    return [text for text in dict.fromkeys(texts) if text not in kept]


def pack(lengths: Sequence[int], width: int) -> tuple[list[tuple[int, int]], int]:
    """A row and a start for each length, by best fit from the longest down, and the row count."""
    spots, rows = [(0, 0)] * len(lengths), 0
    with_room: list[list[int]] = [[] for _ in range(width + 1)]
    for i in sorted(range(len(lengths)), key=lambda i: -lengths[i]):
        room = next((r for r in range(lengths[i], width) if with_room[r]), width)
        row = with_room[room].pop() if room < width else rows
        rows = max(rows, row + 1)
        spots[i] = row, width - room
        with_room[room - lengths[i]].append(row)
    return spots, rows


@functools.partial(jax.jit, static_argnums=0)
def _encode(network: bert.Bert, params: Any, tokens: Any, places: Any, owners: Any) -> Any:
    return network.apply(params, tokens, owners[:, :, None] == owners[:, None], places)


@functools.lru_cache(maxsize=2)
def load(name: str) -> SentenceEncoder:
    """The encoder, loaded once."""
    return SentenceEncoder(name)
