"""Tokenisers. All of them drop accents and case, and split unspaced scripts into characters."""

import functools
import unicodedata

import regex
import snowballstemmer

ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
# The position in a list that each of these words names, from 1, where -1 is the last.
POSITIONS = {word: position for position, word in enumerate(ORDINALS, 1)}
POSITIONS |= {"top": 1, "topmost": 1, "last": -1, "final": -1, "bottom": -1}
STOP_WORDS = frozenset(
    "a an and are as at be by can do for from how i if in into is it me my of on or that the then "
    "this to was what when where with you your".split()
)

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー"
_UNSPACED_CHARACTER = regex.compile(rf"[{_UNSPACED}]\p{{M}}*")
_SPACED_WORD = rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{_UNSPACED}]]+"
_WORD = regex.compile(rf"(?V1){_UNSPACED_CHARACTER.pattern}|{_SPACED_WORD}")
_WORD_OR_SYMBOL = regex.compile(rf"{_WORD.pattern}|\p{{So}}|[×+]")  # noqa: RUF001
_TOKEN_A = regex.compile(r"[\p{L}\p{N}\p{M}]+|[^\s_-]")
_TOKEN_B = regex.compile(r"[A-Z]{2,}(?![a-z])|[A-Z][a-z]+(?=[A-Z])|[\w']+")
_CAMEL_BOUNDARY = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})")
_ACCENT = regex.compile(r"[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Co}\p{Cs}\p{Variation_Selector}]")
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
_PORTER = snowballstemmer.stemmer("porter")


def plain(text: str) -> str:
    """The text in lower case and one Unicode form, with single spaces and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return " ".join(text.casefold().split())


def fold(word: str) -> str:
    """The word in lower case, without accents."""
    if word.isascii():
        return word.lower()
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", word.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_LETTERS)


def spans(text: str) -> list[tuple[str, int, int]]:
    """The words and symbols of a `plain` text, each with its start and end."""
    return [
        (fold(found[0]), found.start(), found.end()) for found in _WORD_OR_SYMBOL.finditer(text)
    ]


def words(text: str) -> list[str]:
    """The words and symbols of any text."""
    return [word for word, _, _ in spans(plain(text))]


def has_letter(text: str) -> bool:
    """Whether a text is more than digits and symbols."""
    return any(map(str.isalpha, text))


def spaced(name: str) -> str:
    """An identifier or an address as words: `navBar_item` is `nav bar item`."""
    return " ".join(_WORD.findall(_CAMEL_BOUNDARY.sub(" ", name))).lower()


@functools.lru_cache(maxsize=2**16)
def stem(word: str) -> str:
    """Porter's stem."""
    return str(_PORTER.stemWord(word))


def tokenize_a(text: str) -> list[str]:
    """The authors' tokeniser for commands: runs of letters and digits, and single marks."""
    return [fold(token) for token in _TOKEN_A.findall(_space_out_characters(text))]


def tokenize_b(text: str) -> list[str]:
    """The authors' tokeniser for pages. It splits camel case only after a first capital."""
    return [fold(token) for token in _TOKEN_B.findall(_space_out_characters(text))]


def _space_out_characters(text: str) -> str:
    """Puts spaces around each character of a script that has none between its words."""
    if text.isascii():
        return text
    return _UNSPACED_CHARACTER.sub(r" \g<0> ", unicodedata.normalize("NFKC", text))
