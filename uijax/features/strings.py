"""What can be read off a string: its words, shape, numbers and colour."""

from __future__ import annotations

import calendar
import colorsys
import functools
import re
from typing import NamedTuple

from PIL import ImageColor

MAX_LENGTH = 2000  # Only this many characters of a string are read.
WORD_MARK = "'"  # A feature that names a word starts with this.

_WORD = re.compile(r"[^\W_]+")
_WORD_OR_PUNCTUATION = re.compile(r"[^\W_]+|[^\w\s]")
_NUMBER = re.compile(r"(?<![\w.])-\d{1,9}|\d{1,9}")
_MONTHS = {name.casefold(): number for number, name in enumerate(calendar.month_name) if name}
# A name for every 30 degrees of hue.
_HUES = "red orange yellow green green green cyan blue blue purple magenta red".split()


class Text(NamedTuple):
    """A string, taken apart.

    Attributes:
        words: Its runs of letters and digits, in lower case and without leading zeros.
        phrase: The words with a space on each side, so that `in` finds only whole words.
        numbers: The whole numbers in it.
        number: Its value, if the whole string is one number or a month.
        shape: The classes of its first characters, such as `Aa 0` for "May 17".
        features: Its first words, as `word_feature` gives them.
    """

    words: tuple[str, ...]
    phrase: str
    numbers: tuple[int, ...]
    number: int | None
    shape: str
    features: tuple[str, ...]


class Colour(NamedTuple):
    """A colour. A transparent one has zeros and no names."""

    rgb: tuple[float, float, float]  # Each is from -0.5 to 0.5.
    names: tuple[str, ...]  # The name of its hue, and then any names that CSS has for it.


@functools.lru_cache(maxsize=2**16)
def read(string: str) -> Text:
    """The parts of a string."""
    string = string[:MAX_LENGTH]
    words = tuple(word.lstrip("0") or "0" for word in _WORD.findall(string.casefold()))
    numbers = tuple(map(int, _NUMBER.findall(string)))
    number = None
    if len(words) == 1:
        number = numbers[0] if words[0].isdecimal() else _MONTHS.get(words[0])

    tokens = _WORD_OR_PUNCTUATION.findall(string.casefold())
    if len(tokens) > 5:
        features = [word_feature(word) for word in words[:3]]
    elif numbers and len(tokens) > 1:  # In a date or a sum, each token's position matters.
        features = [word_feature(token, role=str(i)) for i, token in enumerate(tokens)]
    else:
        features = [word_feature(token) for token in tokens[:3]]
    return Text(words, f" {' '.join(words)} ", numbers, number, _shape(string), tuple(features))


def word_feature(word: str, role: str = "") -> str:
    """A word as a feature. All codes that mix letters and digits are one, as none comes twice."""
    is_code = len(word) > 2 and not (word.isalpha() or word.isdigit())
    return f"{WORD_MARK}{role}:{'' if is_code else word}"


@functools.lru_cache(maxsize=2**12)
def colour(css: str) -> Colour:
    """Reads a computed CSS colour, such as `rgb(0, 0, 255)`."""
    parts = [float(part) for part in re.findall(r"\d+(?:\.\d+)?", css)]
    channels, alpha = parts[:3], parts[3:]
    if not css.startswith("rgb") or len(channels) < 3 or alpha == [0]:
        return Colour(rgb=(0, 0, 0), names=())
    red, green, blue = (channel / 255 for channel in channels)
    css_names = _css_names().get(tuple(map(round, channels)), [])
    return Colour(
        rgb=(red - 0.5, green - 0.5, blue - 0.5), names=(_hue_name(red, green, blue), *css_names)
    )


def colour_code(css: str) -> str:
    """A computed colour as six hexadecimal digits, or nothing if it is transparent."""
    rgb, names = colour(css)
    if not names:
        return ""
    return "".join(f"{round((channel + 0.5) * 255):02x}" for channel in rgb)


def _shape(string: str) -> str:
    classes = "".join(map(_character_class, string[:12]))
    without_repeats = re.sub(r"(.)\1+", r"\1", classes)
    return without_repeats[:4]


def _character_class(character: str) -> str:
    if character.isupper():
        return "A"
    if character.isalpha():
        return "a"
    return "0" if character.isdigit() else character


def _hue_name(red: float, green: float, blue: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(red, green, blue)
    if saturation > 0.2 and 0.05 < lightness < 0.97:
        return _HUES[round(hue * len(_HUES)) % len(_HUES)]
    if lightness < 0.15:
        return "black"
    return "white" if lightness > 0.85 else "grey"


@functools.cache
def _css_names() -> dict[tuple[int, ...], list[str]]:
    names: dict[tuple[int, ...], list[str]] = {}
    for name in list(ImageColor.colormap):
        names.setdefault(ImageColor.getrgb(name), []).append(name)
    return names
