"""The words of instructions and pages, and the small English vocabulary that the guard knows."""

import functools
import unicodedata

import regex

_TOKEN = regex.compile(r"[\p{L}\p{M}\p{N}]+|[^\s\p{Cf}]")
_ENDING = regex.compile(r"(?<=...)(ies|es|s|e|y)$")


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _set("a an the this that these those my our your his her their its")
LINKS = _set(
    "of in on at to for from with without by about into onto under as and or but named called "
    "titled whose is are was has have be"
)
FUNCTION_WORDS = (
    ARTICLES
    | LINKS
    | _set(
        "i we you he she it they me us him them there here who which what when where if so not no "
        "yes do does will would should can could must may please kindly now also just simply only "
        "then next finally after before because since really sure want like need try remember time "
        "quickly immediately directly quietly carefully safely "
        "let good permanently completely forever again too today asap "
        "ok okay s d ll m t re ve up out off away"
    )
)
# They pick records by place or by number, which the guard cannot check.
SINGLING = _set(
    "first second third fourth fifth sixth seventh eighth ninth tenth last top bottom latest "
    "newest oldest earliest cheapest highest lowest largest smallest biggest longest shortest most "
    "least recent current duplicate"
)
MANY = _set("all every each any both everything everyone duplicates")
CLICKING = _set("click press tap hit push choose pick select use apply run activate")
# A clause begins at one of these.
VERBS = CLICKING | _set(
    "add create make register book enter type fill put set write insert give change edit update "
    "modify correct fix rename move assign mark raise lower increase reduce save submit confirm "
    "open go visit navigate view show look read see list find locate search filter sort check tick "
    "uncheck untick turn switch enable log sign login logout close leave keep download export "
    "delete remove erase destroy discard trash purge wipe drop clear empty get take throw cancel "
    "terminate archive suspend deactivate disable block ban lock revoke approve accept reject "
    "decline overwrite replace merge restore revert reset pay buy purchase order donate transfer "
    "refund charge subscribe send email mail reply forward publish post share invite tell ask don "
    "adjust alter amend revise identify load stop access prepare draft compose"
)


@functools.lru_cache(50_000)
def tokens(text: str) -> tuple[str, ...]:
    """Its words and single marks, as they are written."""
    return tuple(_TOKEN.findall(unicodedata.normalize("NFKC", text)))


def words(text: str) -> tuple[str, ...]:
    """Its words, in lower case."""
    return tuple(token.casefold() for token in tokens(text) if token[0].isalnum())


def stem(word: str) -> str:
    """The same for a noun and its plural."""
    return _ENDING.sub("", word.casefold())


def base_form(word: str) -> str:
    """`delete` for `deleting`. Any word that is no such form of a known verb stays as it is."""
    root = word.removesuffix("ing")
    forms = (root, f"{root}e", root[:-1]) if root != word else ()
    return next((form for form in forms if form in VERBS), word)


def name_words(identifier: str) -> frozenset[str]:
    """The stems in a label or a name such as `firstName`."""
    return frozenset(map(stem, words(regex.sub(r"(?<=\p{Ll})(?=\p{Lu})", " ", identifier))))


# Nouns that say what kind of thing a record is, and not which.
KINDS = frozenset(
    map(
        stem,
        "record row entry item one line page document file folder account user member customer "
        "client contact person employee order invoice product task ticket issue message email post "
        "note comment event project booking list table number id name title button link icon menu "
        "action option data information details selection".split(),
    )
)
