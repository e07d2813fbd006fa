"""What the hybrid model reads. From the sentence encoder it takes only cosines."""

from __future__ import annotations

import collections
import colorsys
import itertools
import re
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from uijax.agents.grounding.data import candidates, matching, neighbours, words
from uijax.agents.grounding.data.candidates import Candidate
from uijax.agents.grounding.data.document import Document
from uijax.agents.grounding.data.vocabulary import Vocabulary

WORDS, BAG = 32, 8  # Of a command, and of a name's words and pairs.
FIELDS = ("name", "alias", "near", "heading", "attributes", "group", "section")
ENCODED, PAIRED = 4, 2  # How many of the first fields have cosines, and matches of pairs.
COLOURS = ("none", "white", "grey", "black", "red", "orange", "yellow", "green", "blue", "purple")
_HUES = (15, 45, 70, 170, 260, 335)  # Where each colour from red on ends.
_RANKS = 5
_FIRST_SCREEN = 600


class Encoder(Protocol):
    """Gives vectors of unit length, or zero for an empty text."""

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        """[len(texts), D]."""

    def commands(self, texts: Sequence[str]) -> list[np.ndarray]:
        """For each text, its own vector and then one for each of its words, as [1 + W, D]."""


class Page(NamedTuple):
    """A page, encoded. Its T distinct texts begin with those that have vectors."""

    texts: matching.Index
    vectors: np.ndarray  # float16 [E, D]
    fields: np.ndarray  # [N, len(FIELDS)]: indices of texts.
    arrays: dict[str, np.ndarray]


class Said(NamedTuple):
    """A command, encoded."""

    words: Sequence[str]
    vectors: np.ndarray  # float16 [1 + W, D]


def bag(said: Sequence[str]) -> list[str]:
    """Words and pairs of words, in turn."""
    pairs = (f"{a} {b}" for a, b in itertools.pairwise(said))
    return [term for both in itertools.zip_longest(said, pairs) for term in both if term]


class Features:
    """Arrays for N candidates and C commands of W words.

    kind, colour  int32 [N]
    bag           int32 [N, 8]          The name's first words and pairs.
    numbers       float32 [N, 41]       Place, prominence, region and rank.
    words         int32 [C, W, 2]       Each word, and the pair that it begins.
    signs         float32 [C, W, 3]     Is a word; is in some name; how rare it is among names.
    matches       float32 [C, W, N, 13] For each field a word match, then pair matches and cosines.
    wholes        float32 [C, N, 8]     The whole command's cosines, and the share of each of those
                                        fields that it says.
    """

    def __init__(self, text: bool = True, attributes: bool = True, context: bool = True) -> None:
        self._text, self._attributes, self._context = text, attributes, context

    def tokens(self, document: Document, phrases: Sequence[str]) -> dict[str, list[str]]:
        """The distinct words and pairs of the names and commands."""
        texts = [*(each.name for each in self._candidates(document)), *phrases]
        return {"words": [*{term for text in texts for term in bag(words.words(text))}]}

    def page(
        self, document: Document, tables: Mapping[str, Vocabulary], encoder: Encoder
    ) -> tuple[list[int], Page]:
        """The candidates' indices, and all that does not depend on a command."""
        found = self._candidates(document)
        ids = {"": 0}
        fields = np.zeros((len(found), len(FIELDS)), np.int32)
        for f, field in enumerate(FIELDS):
            fields[:, f] = [ids.setdefault(words.plain(getattr(c, field)), len(ids)) for c in found]
        texts = list(ids)
        vectors = encoder.texts(texts[: fields[:, :ENCODED].max(initial=0) + 1])
        nodes = [document.nodes[each.node] for each in found]
        names = [bag(words.words(each.name)[:BAG]) for each in found]
        arrays = {
            "kind": np.array([candidates.KINDS.index(each.kind) for each in found], np.int32),
            "colour": np.array([COLOURS.index(colour(n.background)) for n in nodes], np.int32),
            "bag": tables["words"].rows(names, BAG, end=False),
            "numbers": numbers(document, found),
        }
        page = Page(matching.Index(texts), vectors, fields, arrays)
        return [each.node for each in found], page

    def commands(self, phrases: Sequence[str], encoder: Encoder) -> list[Said]:
        """The commands' first words, and their vectors."""
        texts = list(map(words.plain, phrases))
        pairs = zip(texts, encoder.commands(texts), strict=True)
        return [
            Said([span[0] for span in words.spans(text)[:WORDS]], vectors[: 1 + WORDS])
            for text, vectors in pairs
        ]

    def pairs(
        self,
        page: Page,
        said: Sequence[Said],
        tables: Mapping[str, Vocabulary],
        size: tuple[int, int],
    ) -> dict[str, np.ndarray]:
        """The arrays that have a row for each command, padded to `size`, which is (C, N)."""
        count, vectors = len(page.fields), page.vectors.astype(np.float32)
        arrays = {
            "words": np.zeros((size[0], WORDS, 2), np.int32),
            "signs": np.zeros((size[0], WORDS, 3), np.float32),
            "matches": np.zeros(
                (size[0], WORDS, size[1], len(FIELDS) + PAIRED + ENCODED), np.float32
            ),
            "wholes": np.zeros((*size, 2 * ENCODED), np.float32),
        }
        encoded = page.fields[:, :ENCODED]
        for c, (spoken, own) in enumerate(said):
            length = len(spoken)
            alone, paired = page.texts.match(spoken)
            cosines = np.einsum("wd,ed->we", own.astype(np.float32), vectors)[:, encoded]
            parts = alone[:, page.fields], paired[:, page.fields[:, :PAIRED]], cosines[1:]
            arrays["matches"][c, :length, :count] = np.concatenate(parts, -1)
            distinct = [spoken.index(word) for word in dict.fromkeys(spoken)]
            shares = np.minimum(alone[distinct].sum(0) / np.maximum(page.texts.lengths, 1), 1)
            arrays["wholes"][c, :count] = np.c_[cosines[0], shares[encoded]]
            named = parts[0][..., :2].max(-1).sum(1)
            arrays["signs"][c, :length] = np.c_[np.ones(length), named > 0, (1 + named) ** -0.5]
            rows = tables["words"].rows([bag(spoken)], 2 * WORDS, end=False)
            arrays["words"][c] = rows.reshape(WORDS, 2)
        return arrays

    def _candidates(self, document: Document) -> list[Candidate]:
        if not self._attributes:
            kept = (
                "type",
                "role",
                "onclick",
                "contenteditable",
            )  # They say what it is, as a tag does.
            nodes = [
                n._replace(attributes={k: v for k, v in n.attributes.items() if k in kept})
                for n in document.nodes
            ]
            document = document._replace(nodes=nodes)
        if not self._text:
            document = document._replace(
                nodes=[n._replace(text=n.text and "-") for n in document.nodes]
            )
        return candidates.find(document, self._context)


def colour(css: str) -> str:
    """The name in `COLOURS` of a computed colour."""
    values = [float(value) for value in re.findall(r"\d+(?:\.\d+)?", css)]
    if not css.startswith("rgb") or len(values) < 3 or [*values, 1][3] < 0.3:
        return "none"
    hue, light, saturation = colorsys.rgb_to_hls(*(min(value, 255) / 255 for value in values[:3]))
    if saturation < 0.25 or not 0.12 < light < 0.9:
        return "black" if light < 0.25 else "grey" if light < 0.95 else "white"
    return COLOURS[4 + sum(360 * hue >= end for end in _HUES) % len(_HUES)]


def numbers(document: Document, found: Sequence[Candidate]) -> np.ndarray:
    """Each candidate's place, prominence, region and rank, as [N, 41]."""
    nodes = [document.nodes[each.node] for each in found]
    left, top, right, bottom = neighbours.boxes_of(nodes).T
    x, y = (left + right) / 2 / max(document.width, 1), (top + bottom) / 2
    sizes = np.array([node.font_size for node in nodes])
    usual = np.median(sizes) if sizes.any() else 0
    on_top = np.array([node.on_top for node in nodes], bool)
    first = y < _FIRST_SCREEN
    covered = (first & ~on_top).sum() / max(first.sum(), 1)
    columns = [
        2 * np.clip(x, 0, 1) - 1,
        2 * np.clip(y / max(document.height, 1), 0, 1) - 1,
        np.exp(-np.maximum(y, 0) / 150),
        first,
        np.log(np.clip(right - left, 8, 800) / 100) / 2,
        np.log(np.clip(bottom - top, 8, 200) / 25),
        np.clip(2 * np.log((sizes + 1) / (usual + 1)), -1, 1),
        on_top,
        first & ~on_top,
        covered * ~on_top,
        (right <= 1) | (bottom <= 1) | (x > 1) | (right - left <= 2) | (bottom - top <= 2),
        [node.bold for node in nodes],
        ["disabled" in node.attributes for node in nodes],
        [node.attributes.get("type") == "submit" for node in nodes],
        [not any(map(str.isalpha, each.name)) for each in found],
        [np.log1p(each.name.count(" ")) / 2 for each in found],
        *([r in each.regions for each in found] for r in ("form", "dialog", "header", "footer")),
    ]
    twins = [(each.name, each.kind in candidates.FORM_KINDS) for each in found]
    kin = [(each.kind, *_ancestry(document, each.node)) for each in found]
    ranks = [_ranks(keys) for keys in (twins, kin, [each.kind for each in found])]
    return np.column_stack([*columns, *ranks]).astype(np.float32)


def _ancestry(document: Document, index: int) -> list[str]:
    """The tags and first classes of a node and the two around it."""
    path: list[str] = []
    while index >= 0 and len(path) < 3:
        node = document.nodes[index]
        path.append(f"{node.tag}.{node.attributes.get('class', '').partition(' ')[0]}")
        index = node.parent
    return path


def _ranks(keys: Sequence[Hashable]) -> np.ndarray:
    """Among several with an equal key: is the first, ..., is the last, and how many there are."""
    totals, seen = collections.Counter(keys), collections.Counter[Hashable]()
    table = np.zeros((len(keys), _RANKS + 2))
    for i, key in enumerate(keys):
        if totals[key] > 1:
            table[i, :_RANKS] = np.arange(_RANKS) == seen[key]
            table[i, _RANKS:] = seen[key] == totals[key] - 1, np.log(min(totals[key], 16)) / 2
        seen[key] += 1
    return table
