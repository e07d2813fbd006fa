"""What the coverage model reads. `networks.coverage.CoverageBatch` describes the arrays."""

from __future__ import annotations

import re
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.grounding import neural
from uijax.agents.grounding.data import candidates, layout
from uijax.agents.grounding.data.document import Document
from uijax.agents.grounding.neural import Arrays
from uijax.agents.grounding.ours import features
from uijax.agents.grounding.ours.features import MAX_WORDS
from uijax.agents.grounding.text import matching, words
from uijax.agents.grounding.text.encoder import EncodedCommand, Encoder
from uijax.agents.grounding.text.vocabulary import Vocabulary
from uijax.features import padding

# The texts that a command's words are matched with. They are those of a `Candidate`, of its
# `layout.Row`, whose own is `text`, and a list's `choices`. Trained weights depend on the order.
_ENCODED_FIELDS = ("name", "alias", "near", "heading", "column")  # These also have cosines.
_FIELDS = (*_ENCODED_FIELDS, "text", "choices", "columns", "attributes", "group", "section")
_PHRASE_FIELDS = ("name", "alias", "text", "choices")  # These also match pairs, and weigh rarity.
_NAME_WORDS = 4  # So many of a name's words are embedded.

# A text's meaning is given as its cosines with these, which any encoder has. Trained weights depend
# on their order.
_ANCHORS = re.split(
    r",\s+",
    """click, type, choose, check, open, go to, show, search, filter, sort, add, create, edit,
    change, delete, remove, save, submit, cancel, close, confirm, yes, no, back, next, previous,
    first, last, all, only, more, another, continue, clear, apply, run, log in, log out, sign up,
    password, account, menu, home, help, settings, download, upload, copy, history, details, button,
    link, field, checkbox, list, row, column, page, icon, picture, form, top, bottom, left, right,
    red, green, blue, name, email, phone, address, date, price, quantity, status, category,
    description, person, company, city, number, order, selected, ascending, enable, disable, please,
    the, not, is, to""",
)
_CARDINALS = {word: n for n, word in enumerate("one two three four five six seven".split(), 1)}
_POSITIONS = words.POSITIONS | _CARDINALS
_NUMBER = re.compile(r"(\d{1,3})(?:st|nd|rd|th)?")


class EncodedPage(NamedTuple):
    """N candidates, with T distinct texts between them.

    Attributes:
        texts: Those texts.
        word_index: Their words.
        fields: [N, len(_FIELDS)]: the index of the text in each field.
        positions: [N, 3, 2]: the position of each candidate's row, its position among candidates of
            its name, and that among those of its kind. Each is counted from the start, from 1, and
            from the end, from -1. It is 0 where there is none.
        arrays: What the network reads of each candidate, whatever the command.
    """

    texts: Sequence[str]
    word_index: matching.Index
    fields: np.ndarray
    positions: np.ndarray
    arrays: Arrays

    @property
    def size(self) -> int:
        """The number of candidates."""
        return len(self.fields)

    def texts_in(self, *names: str) -> np.ndarray:
        """The indices of the texts in these fields, as [N, len(names)]."""
        return self.fields[:, [_FIELDS.index(name) for name in names]]

    def only(self, kept: np.ndarray) -> EncodedPage:
        """The page with only these candidates."""
        arrays = {name: array[kept] for name, array in self.arrays.items()}
        return self._replace(
            fields=self.fields[kept], positions=self.positions[kept], arrays=arrays
        )


class BatchSize(NamedTuple):
    """What a batch is padded to. Each minimum is doubled until it is enough."""

    commands: int
    min_words: int = MAX_WORDS  # Of all commands together.
    min_candidates: int = 64


def encode_page(document: Document, vocabulary: Vocabulary) -> tuple[list[int], EncodedPage]:
    """The candidates' nodes, and all their features that need no encoder and no command."""
    found = candidates.find(document, tidy=True)
    indices = [each.node for each in found]
    nodes = [document.nodes[i] for i in indices]
    rows = layout.rows_of(document, indices)

    by_field = [
        candidate._asdict() | row._asdict() | {"choices": node.choices}
        for candidate, row, node in zip(found, rows, nodes, strict=True)
    ]
    texts, fields = features.distinct_texts(by_field, _FIELDS)

    row_positions = [(r.position, r.position - r.total - 1) if r.position else (0, 0) for r in rows]
    positions = [
        np.array(row_positions, int).reshape(-1, 2),
        _positions_among_equals([(each.name, each.kind) for each in found]),
        _positions_among_equals([each.kind for each in found]),
    ]

    flags = {  # Trained weights depend on this order.
        "in_table": [row.in_table for row in rows],
        "in_header": [row.in_table and not row.position for row in rows],
        "in_one_of_many_rows": [row.total > 1 for row in rows],
        "has_choices": [bool(node.choices) for node in nodes],
        "has_link_cursor": [node.pointer for node in nodes],
    }
    arrays = features.appearance(document, found)
    arrays["numbers"] = np.column_stack([arrays["numbers"], *flags.values()]).astype(np.float32)
    names = [words.words(each.name) for each in found]
    arrays["bag"] = vocabulary.rows(names, _NAME_WORDS, end=False)
    page = EncodedPage(texts, matching.Index(texts), fields, np.stack(positions, 1), arrays)
    return indices, page


def batch(
    page: EncodedPage,
    commands: Sequence[EncodedCommand],
    vocabulary: Vocabulary,
    encoder: Encoder,
    size: BatchSize,
) -> Arrays:
    """The network's inputs for C commands, which have T words between them, and N candidates."""
    all_words = [word for command in commands for word in command.words]
    ordinals = np.array([_ordinal(word) for word in all_words])

    # Only the texts that these candidates use are encoded. `encoded` indexes their vectors.
    used, encoded = np.unique(page.texts_in(*_ENCODED_FIELDS), return_inverse=True)
    encoded = encoded.reshape(page.size, len(_ENCODED_FIELDS))
    text_vectors = encoder.texts([page.texts[i] for i in used]).astype(np.float32)
    anchors = encoder.texts(_ANCHORS).astype(np.float32).T
    word_vectors = encoder.texts(all_words).astype(np.float32)
    in_context = np.concatenate([each.word_vectors for each in commands]).astype(np.float32)
    command_vectors = np.array([each.vector for each in commands], np.float32)

    def cosines_with_fields(vectors: np.ndarray) -> np.ndarray:
        return np.asarray((vectors @ text_vectors.T)[:, encoded])

    # Each word against each candidate, as [T, N, ...]. Trained weights depend on this order.
    matched = [page.word_index.match(command.words) for command in commands]
    alone = np.concatenate([each.alone for each in matched])
    paired = np.concatenate([each.paired for each in matched])
    phrases = page.texts_in(*_PHRASE_FIELDS)
    texts_with_word = np.stack([(alone[:, np.unique(each)] > 0).sum(1) for each in phrases.T], -1)
    is_position = (page.positions == ordinals[:, None, None, None]) & (page.positions != 0)
    matches = {
        "word": alone[:, page.fields],
        "pair": paired[:, phrases],
        "word_by_rarity": alone[:, phrases] / np.maximum(texts_with_word, 1)[:, None],
        "cosine": cosines_with_fields(word_vectors),
        "cosine_in_context": cosines_with_fields(in_context),
        "position": is_position.any(-1),
    }

    # Each whole command against each candidate, as [C, N, ...].
    shares = [
        features.shares_said(command.words, each.alone, page.word_index.lengths)
        for command, each in zip(commands, matched, strict=True)
    ]
    field_shares = np.array(shares)[:, page.texts_in(*_ENCODED_FIELDS)]
    wholes = np.concatenate([cosines_with_fields(command_vectors), field_shares], -1)

    # Each word alone, as [T, ...], which `by_command` lays out as [C, MAX_WORDS, ...].
    word_rows = np.array([vocabulary.row(word) for word in all_words], np.int32)
    is_word = np.ones(len(all_words), np.float32)
    has_digit = [any(map(str.isdigit, word)) for word in all_words]
    signs = np.column_stack([is_word, has_digit, ordinals != 0]).astype(np.float32)
    slots = size.commands * MAX_WORDS
    word_at = np.array(
        [c * MAX_WORDS + w for c, command in enumerate(commands) for w in range(len(command.words))]
    )

    def by_command(values: np.ndarray) -> np.ndarray:
        flat = np.zeros((slots, *values.shape[1:]), values.dtype)
        flat[word_at] = values
        return flat.reshape(size.commands, MAX_WORDS, *values.shape[1:])

    text_meanings = text_vectors @ anchors
    name, alias = (encoded[:, _ENCODED_FIELDS.index(field)] for field in ("name", "alias"))
    name_meanings = text_meanings[name] + text_meanings[alias] / 2

    arrays = neural.pad_candidates(page.arrays | {"name": name_meanings}, size.min_candidates)
    candidate_count = len(arrays["valid"])
    word_count = padding.bucket(len(all_words), size.min_words)
    all_matches = np.concatenate(list(matches.values()), -1, dtype=np.float32)
    return arrays | {
        "words": by_command(word_rows),
        "word_mask": by_command(is_word[:, None]),
        "meanings": by_command(word_vectors @ anchors),
        "signs": by_command(signs),
        "command": neural.pad(command_vectors @ anchors, size.commands),
        "word_at": np.pad(word_at, (0, word_count - len(word_at)), constant_values=slots),
        "matches": neural.pad(all_matches, word_count, candidate_count),
        "wholes": neural.pad(wholes, size.commands, candidate_count),
    }


def shortlist(page: EncodedPage, command: EncodedCommand, count: int) -> np.ndarray:
    """At most `count` candidates for a command on a large page, in document order.

    Three quarters are those that share the most rare words with it, and the rest are the page's
    first controls. The controls of the row that shares the most come before all others.
    """
    matches = page.word_index.match(command.words).alone

    def overlap(*fields: str) -> np.ndarray:
        """The command's words in these fields of each candidate. Rare words count for more."""
        has_word = matches[:, page.texts_in(*fields)].max(-1)
        return np.asarray((has_word / (1 + has_word.sum(1, keepdims=True)) ** 0.5).sum(0))

    priority = overlap("name", "alias") + overlap(*_FIELDS)
    is_control = page.arrays["kind"] >= candidates.KINDS.index("clickable")
    row_overlap = overlap("text")
    in_best_row = is_control & (row_overlap == row_overlap.max()) & (row_overlap > 0)
    if in_best_row.sum() <= count // 4:  # If there are more, then many rows tie.
        priority = priority + in_best_row * np.max(priority)
    by_words = np.argsort(-(priority + 1e-4 * is_control), kind="stable")[: count * 3 // 4]
    first_controls = np.setdiff1d(np.flatnonzero(is_control), by_words)[: count - len(by_words)]
    return np.union1d(by_words, first_controls)


def _ordinal(word: str) -> int:
    """The position that a word names, where -1 is the last. It is 0 if the word names none."""
    number = _NUMBER.fullmatch(word)
    return int(number[1]) if number else _POSITIONS.get(word, 0)


def _positions_among_equals(keys: Sequence[Hashable]) -> np.ndarray:
    """Each key's position from the start and from the end, as [N, 2]. A unique key has zeros."""
    rank, size = features.ranks_among_equals(keys)
    return np.where(size[:, None] > 1, np.column_stack([rank + 1, rank - size]), 0)
