"""Commands and a page's texts as the vectors of a frozen sentence encoder."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from uijax.agents.common import sentences
from uijax.agents.grounding.text import words
from uijax.errors import UserError
from uijax.storage import model_files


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


class CommandEncoder(sentences.SentenceEncoder):
    """An encoder of Hugging Face, by name or from a folder."""

    def __init__(self, name: str) -> None:
        try:
            model = model_files.Model(name)
        except UserError as error:
            raise UserError(
                f"{str(error).rstrip('.')}. Give a local copy with --encoder=FOLDER, or use "
                "--model=retrieval, which needs no download."
            ) from None
        super().__init__(model)
        self._commands: dict[str, EncodedCommand] = {}

    def commands(self, texts: Sequence[str]) -> list[EncodedCommand]:
        new = sentences.uncached(texts, self._commands)
        all_spans = [words.spans(text) for text in new]
        offsets = [[(start, end) for _, start, end in spans] for spans in all_spans]
        for text, spans, vectors in zip(new, all_spans, self.sentences(new, offsets), strict=True):
            tokens = [word for word, _, _ in spans]
            self._commands[text] = EncodedCommand(tokens, vectors[0], vectors[1:])
        return [self._commands[text] for text in texts]


class Blank:
    """Stands in for the encoder where only shapes are needed."""

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        return np.zeros((len(texts), 1))

    def commands(self, texts: Sequence[str]) -> list[EncodedCommand]:
        tokens = map(words.words, texts)
        return [EncodedCommand(each, np.zeros(1), np.zeros((len(each), 1))) for each in tokens]


@functools.lru_cache(maxsize=2)
def load(name: str) -> CommandEncoder:
    """The encoder of this name or folder, loaded once."""
    return CommandEncoder(name)
