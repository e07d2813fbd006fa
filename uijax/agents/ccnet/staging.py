"""Takes a batch's gradient stage by stage, so that the work follows what its pages really hold.

    fields  Each distinct field is embedded once.
    texts   So is each distinct string of an element, once for each instruction that it meets.
    frames  So is each distinct frame.
    pages   Steps are sorted by their number of elements. The transformer takes them a few at a
            time, padded to the least of `page_sizes` that fits those few.
    losses  The LSTMs and the heads take the demonstrations, and then the experience.

The gradient is that of `learning.gradients`, to rounding. `networks.ccnet.speedups` has the stages.
"""

from __future__ import annotations

import dataclasses
import functools
import math
from collections.abc import Iterator, Mapping
from typing import Any

import jax
import numpy as np

from uijax.agents.ccnet import acting
from uijax.agents.ccnet.config import Config
from uijax.agents.ccnet.tape import ZEROS, Loss, Tape, Vectors
from uijax.agents.common import learning
from uijax.features.ccnet import cut_elements
from uijax.networks import Params
from uijax.networks.ccnet.speedups import POOLED, StagedCCNet

Arrays = Mapping[str, np.ndarray]

# What one call takes. More would not fit a core's cache, and fewer would not repay the call.
_FIELDS = 64
_INSTRUCTIONS = 24
_TEXTS = 8  # For each of those instructions.
_FRAMES = 13
_TOKENS = 640

_OF_PAGE = ("instruction", "element_words", "element_boxes", "element_flags", "element_colors")


class StagedGradients:
    """`learning.gradients`, for the usual network on one device."""

    def __init__(self, config: Config, objective: learning.Objective) -> None:
        self._config = config
        self._network = network = StagedCCNet.of(acting.make_network(config))
        self._fields, self._texts, self._frames, self._pages = (
            functools.partial(network.apply, method=name)
            for name in ("fields", "texts", "frames", "pages")
        )
        self._loss = functools.partial(_loss_gradients, network, objective)

    def __call__(
        self, learned: learning.Learned, batch: learning.Batch
    ) -> tuple[learning.Learned, learning.Metrics]:
        config = self._config
        steps = config.batch_size * (2 * config.unroll_length + 1)
        tape = Tape(config.width, capacity=2 * steps * config.max_elements)
        losses = []
        for name, unrolls in batch._asdict().items():
            if unrolls is not None:
                rows = self._encode(tape, unrolls)
                losses.append(Loss(self._loss, learning.Batch(**{name: unrolls}), rows))
        return tape.gradients(learned, losses)

    def _encode(self, tape: Tape, unrolls: Arrays) -> dict[str, np.ndarray]:
        """Adds the calls that encode these unrolls. Gives the rows [B, T, ...] of the result."""
        names = [name for name in (*_OF_PAGE, "fields", "frame", "has_frame") if name in unrolls]
        steps = {name: unrolls[name].reshape(-1, *unrolls[name].shape[2:]) for name in names}
        pages = {name: steps[name] for name in _OF_PAGE if name in steps}
        given = {"texts": self._add_texts(tape, steps["instruction"], steps["element_words"])}
        if "frame" in steps:
            pages["has_frame"] = steps["has_frame"]
            given["cells"] = self._add_frames(tape, steps["frame"])
        rows = self._add_pages(tape, pages, given)
        rows["fields"] = self._add_fields(tape, steps["fields"])
        shape = unrolls["is_first"].shape
        return {name: each.reshape(*shape, each.shape[-1]) for name, each in rows.items()}

    def _add_fields(self, tape: Tape, fields: np.ndarray) -> np.ndarray:
        """Takes fields [S, F, words], and gives their rows [S, F]."""
        strings = fields.reshape(-1, fields.shape[-1])
        first, index = _distinct(strings)
        rows = [
            tape.add(self._fields, strings[some], {}, (_FIELDS,))
            for some in _chunks(first, _FIELDS)
        ]
        return np.concatenate(rows)[index].reshape(fields.shape[:-1])

    def _add_texts(self, tape: Tape, instructions: np.ndarray, words: np.ndarray) -> np.ndarray:
        """Takes instructions [S, words] and elements [S, N, words], and gives their rows [S, N]."""
        rows = np.full(words.shape[:-1], ZEROS, np.int32)
        is_real = words[..., 0] > 0
        if not is_real.any():
            return rows
        step_of_text, texts = is_real.nonzero()[0], words[is_real]
        instruction_of_text = _distinct(instructions)[1][step_of_text]
        first, index = _distinct(instruction_of_text, texts)

        # A line is some distinct texts that share an instruction.
        lines: list[np.ndarray] = []
        for instruction in np.unique(instruction_of_text):
            lines += _chunks(np.flatnonzero(instruction_of_text[first] == instruction), _TEXTS)
        row_of_distinct = np.empty(len(first), np.int32)
        for some in _chunks(np.array(lines), _INSTRUCTIONS):
            inputs = {
                "instruction": instructions[step_of_text[first[some[:, 0]]]],
                "element_words": texts[first[some]],
            }
            row_of_distinct[some] = tape.add(self._texts, inputs, {}, some.shape)
        rows[is_real] = row_of_distinct[index]
        return rows

    def _add_frames(self, tape: Tape, frames: np.ndarray) -> np.ndarray:
        """Takes frames [S, height, width, 3], and gives the rows [S, cells] of their cells."""
        shape = _FRAMES, math.prod(self._network.grid_of_cells(frames))
        first, index = _distinct(frames)
        rows = [tape.add(self._frames, frames[some], {}, shape) for some in _chunks(first, _FRAMES)]
        return np.concatenate(rows)[index]

    def _add_pages(self, tape: Tape, pages: Arrays, given: Arrays) -> dict[str, np.ndarray]:
        """Takes S steps and the rows that they read. Gives the rows of `pooled` and `screen`."""
        num_steps, most_elements = given["texts"].shape
        before_elements = POOLED + (given["cells"].shape[1] if "cells" in given else 0)
        first, index = _distinct(*pages.values(), *given.values())
        lengths = (given["texts"] != ZEROS).sum(-1)
        waiting = first[np.argsort(-lengths[first], kind="stable")]

        rows = np.full((num_steps, before_elements + most_elements), ZEROS, np.int32)
        while len(waiting):
            size = min(size for size in self._config.padded_sizes if size >= lengths[waiting[0]])
            size = min(size, most_elements)
            tokens = before_elements + size
            count = max(_TOKENS // tokens, 1)
            some, waiting = np.resize(waiting[:count], count), waiting[count:]
            inputs = cut_elements({name: each[some] for name, each in pages.items()}, size, axis=1)
            reads = {name: each[some] for name, each in given.items()}
            reads["texts"] = reads["texts"][:, :size]
            rows[some, :tokens] = tape.add(self._pages, inputs, reads, (count, tokens))
        pooled, screen = np.split(rows[first[index]], [POOLED], axis=1)
        return {"pooled": pooled, "screen": screen}


def _loss_gradients(
    network: StagedCCNet,
    objective: learning.Objective,
    learned: learning.Learned,
    half: learning.Batch,
    vectors: Vectors,
) -> tuple[learning.Learned, Vectors, learning.Metrics]:
    def loss(learned: learning.Learned, vectors: Vectors) -> tuple[jax.Array, learning.Metrics]:
        def evaluate(params: Params, unrolls: Arrays) -> Any:
            return network.apply(params, unrolls, vectors, unrolls["memory"], method="outputs")

        from_vectors = dataclasses.replace(objective, evaluate=evaluate)
        return learning.loss(learned, half, objective=from_vectors)

    (of_learned, of_vectors), metrics = jax.grad(loss, (0, 1), has_aux=True)(learned, vectors)
    return of_learned, of_vectors, metrics


def _distinct(*arrays: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The first of each kind of item along the arrays' axis 0, and each item's kind, from 0."""
    as_bytes = [np.ascontiguousarray(each).reshape(len(each), -1).view(np.uint8) for each in arrays]
    kinds: dict[bytes, int] = {}
    index = [kinds.setdefault(bytes(item), len(kinds)) for item in np.concatenate(as_bytes, axis=1)]
    return np.unique(index, return_index=True)[1], np.array(index)


def _chunks(items: np.ndarray, size: int) -> Iterator[np.ndarray]:
    """The items, `size` at a time. Repeats fill the last chunk."""
    for start in range(0, len(items), size):
        yield np.resize(items[start : start + size], (size, *items.shape[1:]))
