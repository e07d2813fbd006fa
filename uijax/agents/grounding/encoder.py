"""A frozen sentence encoder: mean-pooled BERT states, as sentence-transformers makes them."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

import jax
import numpy as np

from uijax.data import hub
from uijax.errors import UserError
from uijax.networks.pretrained import bert

_ROW, _ROWS = 48, 8  # Texts are packed into rows of this many tokens, so many rows a call.
_TEXT_TOKENS = 14  # Of a page's text. A command may fill a row.
_MAX_KEPT = 200_000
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
            model = hub.Model(name)
        except UserError as error:
            raise UserError(
                f"{str(error).rstrip('.')}. Give a local copy with --encoder=FOLDER, or use "
                "--model=retrieval, which needs no download."
            ) from None
        self._network, params = model.convert(bert.convert)
        self._params = jax.device_put(params)
        self._tokenizer = model.tokenizer(_ROW)
        self._short = model.tokenizer(_TEXT_TOKENS)
        self._kept = {"": np.zeros(self._network.width, np.float16)}
        states = self._states([each.ids for each in self._short.encode_batch(_ORIGIN * 2)])
        self._origin = np.mean([each.mean(0) for each in states], 0)
        self.commands(["a"], [[]])  # Now both shapes are compiled.

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        """Unit vectors [len(texts), D] of their first dozen tokens. Zero for an empty text."""
        if len(self._kept) > _MAX_KEPT:
            self._kept = {"": self._kept[""]}
        new = [text for text in dict.fromkeys(texts) if text not in self._kept]
        states = self._states([each.ids for each in self._short.encode_batch(new)])
        for text, own in zip(new, states, strict=True):
            self._kept[text] = self._unit(own.mean(0)).astype(np.float16)
        return np.array([self._kept[text] for text in texts])

    def commands(
        self, texts: Sequence[str], spans: Sequence[Sequence[tuple[int, int]]]
    ) -> list[np.ndarray]:
        """For each text, its unit vector and that of each span in context, as [1 + W, D]."""
        encodings, found = self._tokenizer.encode_batch(list(texts)), []
        for states, encoding, own in zip(
            self._states([e.ids for e in encodings]), encodings, spans, strict=True
        ):
            starts, ends = np.array(encoding.offsets).T
            masks = [np.ones(len(states)), *((starts < end) & (ends > start) for start, end in own)]
            weights = np.array(masks, np.float32)
            counts = weights.sum(1, keepdims=True)
            found.append(
                self._unit(np.einsum("wt,td->wd", weights, states) / np.maximum(counts, 1))
                * (counts > 0)
            )
        return found

    def _unit(self, vectors: np.ndarray) -> np.ndarray:
        moved = vectors - self._origin
        return moved / np.maximum(np.linalg.norm(moved, axis=-1, keepdims=True), 1e-8)

    def _states(self, texts: Sequence[Sequence[int]]) -> list[np.ndarray]:
        """Each text's states [T, D]. Texts share a row without seeing each other."""
        spots, rows = pack(list(map(len, texts)), _ROW)
        step = 1 if rows <= 2 else _ROWS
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
