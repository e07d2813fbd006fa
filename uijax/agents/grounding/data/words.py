"""Tokenisers. All of them drop accents and case, and split unspaced scripts into characters."""

import functools
import unicodedata

import regex
import snowballstemmer

ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー"
_CHARACTER = regex.compile(rf"[{_UNSPACED}]\p{{M}}*")
_WORD = regex.compile(rf"(?V1){_CHARACTER.pattern}|[[\p{{L}}\p{{N}}\p{{M}}]--[{_UNSPACED}]]+")
_WORD_OR_SYMBOL = regex.compile(rf"{_WORD.pattern}|\p{{So}}|[×+]")  # noqa: RUF001
_A = regex.compile(r"[\p{L}\p{N}\p{M}]+|[^\s_-]")
_B = regex.compile(r"[A-Z]{2,}(?![a-z])|[A-Z][a-z]+(?=[A-Z])|[\w']+")
_CAMEL = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})")
_ACCENT = regex.compile(r"[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Co}\p{Cs}\p{Variation_Selector}]")
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
_PORTER = snowballstemmer.stemmer("porter")


def plain(text: str) -> str:
    """In lower case and one Unicode form, with single spaces and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return " ".join(text.casefold().split())


def fold(word: str) -> str:
    """In lower case, without accents."""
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


def spaced(name: str) -> str:
    """An identifier or an address as words: `navBar_item` is `nav bar item`."""
    return " ".join(_WORD.findall(_CAMEL.sub(" ", name))).lower()


@functools.lru_cache(maxsize=2**16)
def stem(word: str) -> str:
    """Porter's stem."""
    return str(_PORTER.stemWord(word))


def tokenize_a(text: str) -> list[str]:
    """The authors' tokeniser for commands: runs of letters and digits, and single marks."""
    return [fold(token) for token in _A.findall(_apart(text))]


def tokenize_b(text: str) -> list[str]:
    """The authors' tokeniser for pages. It splits camel case only after a first capital."""
    return [fold(token) for token in _B.findall(_apart(text))]


def _apart(text: str) -> str:
    return (
        text if text.isascii() else _CHARACTER.sub(r" \g<0> ", unicodedata.normalize("NFKC", text))
    )
