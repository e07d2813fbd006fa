"""The letters that a page and its instruction offer to CC-Net's `key_attention`.

A text offers the two letters that someone copying it could type next: its first, to begin, and its
letter at index n, to go on when the focused element already holds n characters.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from uijax.environments import ccnet_actions

_CODES = 128  # ASCII. 0 stands for the end of a text, and for any other character.


def _key_index(letter: str) -> int:
    key = ccnet_actions.first_key(letter).key
    return ccnet_actions.KEYS.index(key) if key in ccnet_actions.KEYS else -1


_CHARACTERS = [chr(code) for code in range(_CODES)]
# For each code, the key that types it as it is, in upper case and in lower case. -1 is none.
SPELLINGS = (
    tuple(_key_index(character) for character in _CHARACTERS),
    tuple(_key_index(character.upper()) for character in _CHARACTERS),
    tuple(_key_index(character.lower()) for character in _CHARACTERS),
)


def offered(texts: Sequence[str], typed: int, count: int) -> np.ndarray:
    """The codes of each text's letters at 0 and at `typed`, padded to uint8 [count, 2]."""
    letters = np.zeros((count, 2), np.uint8)
    if texts:
        letters[: len(texts)] = [(_code(text, 0), _code(text, typed)) for text in texts]
    return letters


def _code(text: str, index: int) -> int:
    code = ord(text[index]) if index < len(text) else 0
    return code if code < _CODES else 0
