"""An instruction and a page's strings, as the frozen sentence encoder reads them."""

from __future__ import annotations

import functools
import itertools
import re
from collections.abc import Sequence

import numpy as np

from uijax.agents.common.sentences import SentenceEncoder
from uijax.agents.generalist.instruction import Instruction
from uijax.agents.generalist.nodes import Node
from uijax.networks.generalist_inputs import (
    FULL_MATCH,
    SENTENCE_COSINES,
    SENTENCE_MATCHES,
    SENTENCE_WIDTH,
    quantised,
)
from uijax.storage import model_files

_WINDOW_TOKENS = 28  # A longer instruction is read in parts, as the encoder's rows are short.
_MAX_CHARACTERS = 80  # Of one string.
_DIGITS = re.compile(r"\d+")


@functools.lru_cache(maxsize=2)
def load(encoder: str) -> SentenceEncoder:
    """The encoder of this name or folder, loaded once."""
    return SentenceEncoder(model_files.Model(encoder))


class Meanings:
    """Gives the arrays of `SentenceInputs` for one instruction, which it reads once.

    Attributes:
        token_sentences: int8 [W, SENTENCE_WIDTH].
    """

    def __init__(self, instruction: Instruction, encoder: SentenceEncoder) -> None:
        self._encoder = encoder
        strings = instruction.strings
        windows = [strings[i : i + _WINDOW_TOKENS] for i in range(0, len(strings), _WINDOW_TOKENS)]
        offsets = []
        for window in windows:
            ends = itertools.accumulate(len(string) + 1 for string in window)
            offsets.append(
                [(end - len(s) - 1, end - 1) for s, end in zip(window, ends, strict=True)]
            )
        read = encoder.sentences([" ".join(window) for window in windows], offsets)
        self._whole = np.array([vectors[0] for vectors in read], np.float32).mean(0)
        self._tokens = np.concatenate([vectors[1:] for vectors in read], dtype=np.float32)
        self.token_sentences = _stored(self._tokens)

    def of_nodes(self, nodes: Sequence[Node]) -> dict[str, np.ndarray]:
        """The arrays that have a row for the page, and then one for each node."""
        strings = [
            ("", "", "", "", ""),
            *(
                (node.name, node.before, node.heading, node.element.column_header, node.value)
                for node in nodes
            ),
        ]
        places: dict[str, int] = {}
        indices = np.array(
            [[places.setdefault(each, len(places)) for each in own] for own in strings]
        )
        of_strings = dict(zip(SENTENCE_MATCHES.fields, indices.T, strict=True))
        vectors = self._encoder.texts([_as_read(each) for each in places]).astype(np.float32)

        with_tokens = (np.clip(vectors @ self._tokens.T, 0, 1) * FULL_MATCH).astype(np.uint8)
        with_whole = vectors @ self._whole
        of_names = with_whole[of_strings["name"]]
        of_controls = np.sort(of_names[1:][[node.is_control for node in nodes]] if nodes else [])
        higher = len(of_controls) - np.searchsorted(of_controls, of_names, side="right")
        node_sentences = _stored(vectors)[of_strings["name"]]
        node_sentences[0] = _stored(self._whole)
        return {
            "node_sentences": node_sentences,
            "node_cosines": SENTENCE_COSINES.pack(
                of_names.shape,
                np.float32,
                **{name: with_whole[own] for name, own in of_strings.items()},
                lead=of_names - of_controls.max(initial=0),
                inverse_rank=1 / (1 + higher),
            ),
            "sentence_matches": with_tokens[indices].swapaxes(1, 2),
        }


@functools.lru_cache(50_000)
def _as_read(string: str) -> str:
    """The encoder makes little of digits, so all the cells of a column of dates are read once."""
    return _DIGITS.sub("1", string[:_MAX_CHARACTERS].lower())


def _stored(vectors: np.ndarray) -> np.ndarray:
    """From [..., D] to int8 [..., SENTENCE_WIDTH], which a narrow encoder does not fill."""
    stored = np.zeros((*vectors.shape[:-1], SENTENCE_WIDTH), np.int8)
    stored[..., : vectors.shape[-1]] = quantised(vectors[..., :SENTENCE_WIDTH])
    return stored
