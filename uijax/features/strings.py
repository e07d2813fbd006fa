"""What can be read off a string: its words, shape, numbers and colour."""

from __future__ import annotations

import calendar
import colorsys
import functools
import re
from typing import NamedTuple

from PIL import ImageColor

_WORD = re.compile(r"[^\W_]+")
_TOKEN = re.compile(r"[^\W_]+|[^\w\s]")
_NUMBER = re.compile(r"(?<![\w.])-\d{1,9}|\d{1,9}")
_MONTHS = {name.casefold(): number for number, name in enumerate(calendar.month_name) if name}
_HUES = "red orange yellow green green green cyan blue blue purple magenta red".split()
MAX_LENGTH = 2000  # Characters of one string that are read.


class Text(NamedTuple):
    """A string, taken apart."""

    words: tuple[str, ...]  # Runs of letters and digits, in lower case, without leading zeros.
    phrase: str  # The words, each between spaces.
    numbers: tuple[int, ...]
    number: int | None  # If the whole string is one number, or a month.
    shape: str  # Such as `Aa 0`.
    features: tuple[str, ...]  # Its first words, and the places of its first marks and digits.


@functools.lru_cache(maxsize=2**16)
def read(string: str) -> Text:
    """The parts of a string."""
    string = string[:MAX_LENGTH]
    words = tuple(word.lstrip("0") or "0" for word in _WORD.findall(string.casefold()))
    numbers = tuple(map(int, _NUMBER.findall(string)))
    number = None
    if len(words) == 1:
        number = numbers[0] if words[0].isdecimal() else _MONTHS.get(words[0])
    classes = (
        "A" if c.isupper() else "a" if c.isalpha() else "0" if c.isdigit() else c
        for c in string[:12]
    )
    shape = re.sub(r"(.)\1+", r"\1", "".join(classes))[:4]
    tokens = _TOKEN.findall(string.casefold())
    if len(tokens) > 5:
        features = [word_feature(word) for word in words[:3]]
    elif numbers and len(tokens) > 1:
        features = [word_feature(token, str(i)) for i, token in enumerate(tokens)]
    else:
        features = [word_feature(token) for token in tokens[:3]]
    return Text(words, f" {' '.join(words)} ", numbers, number, shape, tuple(features))


def word_feature(word: str, role: str = "") -> str:
    """A word as a feature. Those start with a quote, and have their own half of the table."""
    mixed = len(word) > 2 and not (word.isalpha() or word.isdigit())  # A code, never seen twice.
    return f"'{role}:{'' if mixed else word}"


@functools.lru_cache(maxsize=2**12)
def colour(css: str) -> tuple[tuple[float, float, float], tuple[str, ...]]:
    """A computed colour as RGB from -0.5 to 0.5, and its names: its hue, then any in CSS."""
    parts = [float(part) for part in re.findall(r"\d+(?:\.\d+)?", css)]
    if not css.startswith("rgb") or len(parts) < 3 or parts[3:] == [0]:
        return (0, 0, 0), ()
    red, green, blue = (part / 255 for part in parts[:3])
    hue, lightness, saturation = colorsys.rgb_to_hls(red, green, blue)
    if saturation > 0.2 and 0.05 < lightness < 0.97:
        name = _HUES[round(hue * 12) % 12]
    else:
        name = "black" if lightness < 0.15 else "white" if lightness > 0.85 else "grey"
    exact = _css_names().get(tuple(map(round, parts[:3])), [])
    return (red - 0.5, green - 0.5, blue - 0.5), (name, *exact)


def colour_code(css: str) -> str:
    """A computed colour as six hexadecimal digits, or nothing if it is transparent."""
    rgb, names = colour(css)
    return "".join(f"{round((part + 0.5) * 255):02x}" for part in rgb) if names else ""


@functools.cache
def _css_names() -> dict[tuple[int, ...], list[str]]:
    names: dict[tuple[int, ...], list[str]] = {}
    for name in list(ImageColor.colormap):
        names.setdefault(ImageColor.getrgb(name), []).append(name)
    return names
