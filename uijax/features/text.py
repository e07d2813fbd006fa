"""Words, and their rows in a hashed embedding table."""

import functools
import re
import zlib

_WORD = re.compile(r"[^\W_]+")


@functools.lru_cache(maxsize=2**16)
def words(text: str) -> tuple[str, ...]:
    """The runs of letters and digits, in lower case, each once and in order."""
    return tuple(dict.fromkeys(_WORD.findall(text.casefold())))


def word_id(word: str, vocabulary_size: int) -> int:
    """A row from 1 up that is the same in every process. Row 0 is padding."""
    return 1 + zlib.crc32(word.encode()) % (vocabulary_size - 1)
