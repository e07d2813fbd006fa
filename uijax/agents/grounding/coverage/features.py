"""What the coverage model reads. From the sentence encoder it takes only cosines."""

from __future__ import annotations

import collections
import re
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.grounding.coverage import rows as row_finder
from uijax.agents.grounding.data import candidates, hybrid_features, matching, words
from uijax.agents.grounding.data.document import Document
from uijax.agents.grounding.data.hybrid_features import Encoder
from uijax.agents.grounding.data.vocabulary import Vocabulary
from uijax.features import padding

WORDS, BAG = 32, 4  # Of a command, and of a name.
FIELDS = ("name", "alias", "near", "heading", "column", "text", "choices", "columns")
FIELDS += ("attributes", "group", "section")  # type: ignore[assignment]
ENCODED = 5  # How many of the first fields have cosines.
_PHRASED = [FIELDS.index(name) for name in ("name", "alias", "text", "choices")]
MATCHES = len(FIELDS) + 2 * len(_PHRASED) + 2 * ENCODED + 3
# A text's meaning is given as its cosines with these, which any encoder has. Weights depend on
# their order.
ANCHORS = """click, type, choose, check, open, go to, show, search, filter, sort, add, create, edit,
change, delete, remove, save, submit, cancel, close, confirm, yes, no, back, next, previous, first,
last, all, only, more, another, continue, clear, apply, run, log in, log out, sign up, password,
account, menu, home, help, settings, download, upload, copy, history, details, button, link, field,
checkbox, list, row, column, page, icon, picture, form, top, bottom, left, right, red, green, blue,
name, email, phone, address, date, price, quantity, status, category, description, person, company,
city, number, order, selected, ascending, enable, disable, please, the, not, is, to"""
_ANCHORS = [each.strip() for each in ANCHORS.split(",")]
_PLACES = {word: place for place, word in enumerate(words.ORDINALS, 1)} | {"top": 1, "topmost": 1}
_PLACES |= {word: n for n, word in enumerate("one two three four five six seven".split(), 1)}
_PLACES |= dict.fromkeys(("last", "final", "bottom"), -1)
_NUMBER = re.compile(r"(\d{1,3})(?:st|nd|rd|th)?")


class Page(NamedTuple):
    """N candidates, with T distinct texts between them.

    Attributes:
        texts: Those texts.
        index: Their words.
        fields: [N, len(FIELDS)] indices of texts.
        places: [N, 3, 2] each one's number from the start and from the end, or 0: of its row, among
            its namesakes, and among those of its kind.
        arrays: What the network reads of each, whatever the command.
    """

    texts: Sequence[str]
    index: matching.Index  # type: ignore[assignment]
    fields: np.ndarray
    places: np.ndarray
    arrays: dict[str, np.ndarray]

    def only(self, kept: np.ndarray) -> Page:
        """With only these candidates."""
        arrays = {name: each[kept] for name, each in self.arrays.items()}
        return self._replace(fields=self.fields[kept], places=self.places[kept], arrays=arrays)


class Said(NamedTuple):
    """A command of W words."""

    words: Sequence[str]
    in_context: np.ndarray  # [1 + W, D]: the whole command's vector, and each word's within it.


def page(document: Document, vocabulary: Vocabulary) -> tuple[list[int], Page]:
    """The candidates' indices, and all about them that needs no encoder and no command."""
    found = candidates.find(document, tidy=True)
    chosen = [each.node for each in found]
    nodes, rows = [document.nodes[i] for i in chosen], row_finder.find(document, chosen)
    ids, fields = {"": 0}, np.zeros((len(found), len(FIELDS)), np.int32)
    own = [
        c._asdict() | row._asdict() | {"choices": node.choices}
        for c, row, node in zip(found, rows, nodes, strict=True)
    ]
    for f, field in enumerate(FIELDS):
        fields[:, f] = [ids.setdefault(words.plain(each[field]), len(ids)) for each in own]
    in_rows = [(row.place, row.place and row.place - row.count - 1) for row in rows]
    namesakes = _places([(c.name, c.kind) for c in found])
    places = np.array([in_rows, namesakes, _places([c.kind for c in found])]).reshape(3, -1, 2)
    more = [
        (
            row.in_table,
            row.in_table and not row.place,
            row.count > 1,
            bool(node.choices),
            node.pointer,
        )
        for row, node in zip(rows, nodes, strict=True)
    ]
    colours = [hybrid_features.COLOURS.index(hybrid_features.colour(n.background)) for n in nodes]
    arrays = {
        "kind": np.array([candidates.KINDS.index(c.kind) for c in found], np.int32),
        "colour": np.array(colours, np.int32),
        "bag": vocabulary.rows([words.words(c.name) for c in found], BAG, end=False),
        "numbers": np.c_[
            hybrid_features.numbers(document, found), np.array(more, np.float32).reshape(-1, 5)
        ],
    }
    return chosen, Page(list(ids), matching.Index(list(ids)), fields, places.swapaxes(0, 1), arrays)


def commands(phrases: Sequence[str], encoder: Encoder) -> list[Said]:
    """The commands' first words, and their vectors."""
    texts = list(map(words.plain, phrases))
    pairs = zip(texts, encoder.commands(texts), strict=True)
    return [Said(words.words(text)[:WORDS], vectors[: 1 + WORDS]) for text, vectors in pairs]


def batch(
    page: Page,
    said: Sequence[Said],
    vocabulary: Vocabulary,
    encoder: Encoder,
    rows: int,
    least: tuple[int, int] = (WORDS, 64),
) -> dict[str, np.ndarray]:
    """Arrays for C = `rows` commands, which have T words between them, and N candidates.

    T and N are padded to `least`, or twice that, and so on.

    kind, colour, bag, numbers  [N, ...]   As in the page.
    valid          [N]        Is no padding.
    name           [N, A]     The cosines of its names with the anchors.
    words          [C, 32]    Rows of the vocabulary.
    meanings       [C, 32, A] The cosines of each word with the anchors.
    signs          [C, 32, 3] Is a word; is a number; is an ordinal.
    command        [C, A]     The cosines of the whole command with the anchors.
    word_at        [T]        Each word's index in the flattened `words`. Padding has C * 32.
    matches        [T, N, F]  For each word and candidate: a word match in each field; in four of
                              them a match of pairs, and one weighted by its rarity; cosines of the
                              word alone and in context; whether the word is the candidate's place.
    wholes         [C, N, 10] The whole command's cosines, and the share of each text that it says.
    """
    count = len(page.fields)
    size = padding.bucket(count, least[1])
    total = padding.bucket(sum(len(each.words) for each in said), least[0])
    used, encoded = np.unique(page.fields[:, :ENCODED], return_inverse=True)
    encoded = encoded.reshape(count, ENCODED)
    vectors = encoder.texts([page.texts[i] for i in used]).astype(np.float32)
    anchors = encoder.texts(_ANCHORS).astype(np.float32).T
    spoken = [word for each in said for word in each.words]
    alone = encoder.texts(spoken).astype(np.float32)
    in_context = np.concatenate([each.in_context[1:] for each in said]).astype(np.float32)
    wholes = np.array([each.in_context[0] for each in said], np.float32)

    found = [page.index.match(each.words) for each in said]
    single, paired = (np.concatenate(each) for each in zip(*found, strict=True))
    phrased = page.fields[:, _PHRASED]
    holders = np.stack([(single[:, np.unique(each)] > 0).sum(1) for each in phrased.T], -1)
    ordinals = np.array([_ordinal(word) for word in spoken])
    parts = [
        single[:, page.fields],
        paired[:, phrased],
        single[:, phrased] / np.maximum(holders, 1)[:, None],
        (alone @ vectors.T)[:, encoded],
        (in_context @ vectors.T)[:, encoded],
        ((page.places == ordinals[:, None, None, None]) & (page.places != 0)).any(-1),
    ]
    lengths = np.maximum(page.index.lengths, 1)
    shares = np.array(
        [
            np.minimum(own[[each.words.index(w) for w in {*each.words}]].sum(0) / lengths, 1)
            for each, (own, _) in zip(said, found, strict=True)
        ]
    )
    word_at = np.array(
        [c * WORDS + w for c, each in enumerate(said) for w in range(len(each.words))]
    )
    signs = [(1, any(map(str.isdigit, w)), o != 0) for w, o in zip(spoken, ordinals, strict=True)]

    def by_command(values: np.ndarray) -> np.ndarray:
        laid = np.zeros((rows * WORDS, *values.shape[1:]), values.dtype)
        laid[word_at] = values
        return laid.reshape(rows, WORDS, *values.shape[1:])

    name = (vectors @ anchors)[encoded[:, :2]]
    return {name: _padded(each, size) for name, each in page.arrays.items()} | {
        "valid": np.arange(size) < count,
        "name": _padded(name[:, 0] + name[:, 1] / 2, size),
        "words": by_command(np.array([vocabulary.row(word) for word in spoken], np.int32)),
        "meanings": by_command(alone @ anchors),
        "signs": by_command(np.array(signs, np.float32)),
        "command": _padded(wholes @ anchors, rows),
        "word_at": np.pad(word_at, (0, total - len(word_at)), constant_values=rows * WORDS),
        "matches": _padded(np.concatenate(parts, -1, dtype=np.float32), total, size),
        "wholes": _padded(
            np.concatenate(
                [(wholes @ vectors.T)[:, encoded], shares[:, page.fields[:, :ENCODED]]], -1
            ),
            rows,
            size,
        ),
    }


def shortlist(page: Page, said: Said, count: int) -> np.ndarray:
    """The candidates that share the most rare words with a command, and then the first controls.

    The controls of the row that shares the most come before all others.
    """
    single, _ = page.index.match(said.words)
    matched = single[:, page.fields]
    named, anywhere = matched[..., :2].max(-1), matched.max(-1)
    worth = sum(
        (each / (1 + each.sum(1, keepdims=True)) ** 0.5).sum(0) for each in (named, anywhere)
    )
    is_control = page.arrays["kind"] >= candidates.KINDS.index("clickable")
    in_rows = matched[..., FIELDS.index("text")]
    row_worth = (in_rows / (1 + in_rows.sum(1, keepdims=True)) ** 0.5).sum(0)
    in_best_row = is_control & (row_worth == row_worth.max()) & (row_worth > 0)
    if in_best_row.sum() <= count // 4:  # More are those of many rows that tie.
        worth = worth + in_best_row * np.max(worth)
    by_words = np.argsort(-(worth + 1e-4 * is_control), kind="stable")[: count * 3 // 4]
    early = np.setdiff1d(np.flatnonzero(is_control), by_words)[: count - len(by_words)]
    return np.union1d(by_words, early)


def _padded(array: np.ndarray, *sizes: int) -> np.ndarray:
    return padding.stack_padded([array], (1, *sizes, *array.shape[len(sizes) :]))[0]


def _ordinal(word: str) -> int:
    """The place that a word names, where -1 is the last, or 0."""
    return int(number[1]) if (number := _NUMBER.fullmatch(word)) else _PLACES.get(word, 0)


def _places(keys: Sequence[Hashable]) -> list[tuple[int, int]]:
    totals, seen = collections.Counter(keys), collections.Counter[Hashable]()
    places = []
    for key in keys:
        seen[key] += 1
        places.append((seen[key], seen[key] - totals[key] - 1) if totals[key] > 1 else (0, 0))
    return places
