"""The letters that a page and its instruction offer to CC-Net's `key_attention`."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from uijax.environments import ccnet_actions

_CODES = 128  # ASCII. 0 stands for the end of a text, and for any other character.


def _key(letter: str) -> int:
    key = ccnet_actions.first_key(letter).key
    return ccnet_actions.KEYS.index(key) if key in ccnet_actions.KEYS else -1


# For each code, the key that types it as it is, in upper case and in lower case. -1 is none.
SPELLINGS = tuple(
    tuple(_key(case(chr(code))) for code in range(_CODES)) for case in (str, str.upper, str.lower)
)


def offered(starts: Sequence[tuple[str, int]], typed: int, count: int) -> np.ndarray:
    """The letter at each text's place, and the one `typed` later, as uint8 [count, 2]."""
    letters = np.zeros((count, 2), np.uint8)
    if starts:
        letters[: len(starts)] = [(_code(t, at), _code(t, at + typed)) for t, at in starts]
    return letters


def _code(text: str, at: int) -> int:
    return code if at < len(text) and (code := ord(text[at])) < _CODES else 0
