"""An observation as the arrays that QWeb reads: N leaves, F fields, and how their words overlap.

Overlaps are found on the strings, so a collision in the hashed vocabulary is never a match.
"""

from __future__ import annotations

import dataclasses
import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uijax.environments.types import Action, ActionType, Element, Observation
from uijax.features import padding, text

ATTRIBUTES = ("tag", "value", "name", "id", "text", "class")
ATTRIBUTE_WORDS = 8  # At most this many words of an attribute are embedded.
ELEMENT_WORDS = 16  # At most this many words of an element are, taking its attributes in order.
KEY_WORDS = 4
VALUE_WORDS = 8
FIELD_WORDS = KEY_WORDS + VALUE_WORDS
MAX_FIELDS = 32
_OWN, _SIBLINGS = 0, 1  # The two halves of a leaf's shallow encoding.


class Features(NamedTuple):
    """One page, or with a leading axis B a padded batch. Word 0 is padding."""

    element_words: np.ndarray  # int32 [N, ELEMENT_WORDS]
    element_weights: np.ndarray  # float32 [N, ELEMENT_WORDS]: turns a sum into x_i's two means.
    key_words: np.ndarray  # int32 [F, KEY_WORDS]
    value_words: np.ndarray  # int32 [F, VALUE_WORDS]
    overlap: np.ndarray  # float32 [N, F, FIELD_WORDS]: each field word's weight in o_{f,i}.
    shallow: np.ndarray  # uint8 [N, F, S]: the shallow encoding S[f, i], times 255.
    element_mask: np.ndarray  # bool [N]
    field_mask: np.ndarray  # bool [F]


class _Leaf(NamedTuple):
    """What the featurizer derives from a leaf's attributes alone."""

    word_ids: np.ndarray  # [ELEMENT_WORDS]
    word_weights: np.ndarray  # [ELEMENT_WORDS]
    strings: tuple[str, ...]  # One for each attribute.
    word_sets: tuple[frozenset[str], ...]  # One for each attribute.
    all_words: frozenset[str]


class _Field(NamedTuple):
    """What the featurizer derives from a field alone."""

    word_ids: np.ndarray  # [FIELD_WORDS]: those of the key, and then those of the value.
    positions: dict[str, int]  # Where each word is in `word_ids`.
    value: str
    key_words: frozenset[str]
    value_words: frozenset[str]


@dataclasses.dataclass(frozen=True)
class Featurizer:
    """Turns observations into `Features`.

    Attributes:
        vocabulary_size: Rows of the word table.
        max_leaves: Leaves past this many are not seen and cannot be acted on.
        sibling_levels: A leaf's siblings are the leaves under its parent (1), under its
            grandparent (2), and so on.
        exact_match: Whether the shallow encoding also says that an attribute is the field's very
            value, letter case and marks included. The paper has no such number.
    """

    vocabulary_size: int
    max_leaves: int
    sibling_levels: int = 1
    exact_match: bool = False

    @property
    def shallow_size(self) -> int:
        """S: the numbers that compare a field with a leaf, and as many again with its siblings."""
        per_attribute = 3 + 3  # A `_similarity` with the key, and one with the value.
        if self.exact_match:
            per_attribute += 1
        return 2 * len(ATTRIBUTES) * per_attribute

    def leaves(self, observation: Observation) -> list[Element]:
        """The elements that QWeb sees, in document order."""
        return [element for element in observation.elements if element.leaf][: self.max_leaves]

    def __call__(self, observation: Observation) -> Features:
        elements = self.leaves(observation)
        leaves = [_leaf(attributes(element), self.vocabulary_size) for element in elements]
        fields = [
            _field(key, value, self.vocabulary_size)
            for key, value in observation.fields[:MAX_FIELDS]
        ]
        n, f = len(leaves), len(fields)
        overlap = np.zeros((n, f, FIELD_WORDS), np.float32)
        shallow = np.zeros((n, f, 2, self.shallow_size // 2), np.uint8)
        for j, field in enumerate(fields):
            words, value = field.key_words | field.value_words, field.value
            for i, leaf in enumerate(leaves):
                if words.isdisjoint(leaf.all_words) and not (value and value in leaf.strings):
                    continue  # Most pairs have nothing in common.
                for attribute_words in leaf.word_sets:
                    shared = attribute_words & field.positions.keys()
                    for word in shared:
                        overlap[i, j, field.positions[word]] += 1 / (len(shared) * len(ATTRIBUTES))
                shallow[i, j, _OWN] = self._compare(field, leaf)
        self._add_siblings(shallow, elements, observation)

        leaf_words = np.array([leaf.word_ids for leaf in leaves], np.int32)
        leaf_weights = np.array([leaf.word_weights for leaf in leaves], np.float32)
        field_words = np.array([field.word_ids for field in fields], np.int32)
        field_words = field_words.reshape(f, FIELD_WORDS)  # An empty list has no second axis.
        return Features(
            element_words=leaf_words.reshape(n, ELEMENT_WORDS),
            element_weights=leaf_weights.reshape(n, ELEMENT_WORDS),
            key_words=field_words[:, :KEY_WORDS],
            value_words=field_words[:, KEY_WORDS:],
            overlap=overlap,
            shallow=shallow.reshape(n, f, self.shallow_size),
            element_mask=np.ones(n, bool),
            field_mask=np.ones(f, bool),
        )

    def bucket(self, pages: Sequence[Features]) -> tuple[int, int]:
        """The N and F that these pages are padded to.

        N is 8, 16 or a multiple of 32, and F is a power of two.
        """
        leaves = max(len(page.element_mask) for page in pages)
        fields = max(len(page.field_mask) for page in pages)
        n = padding.bucket(leaves, 8) if leaves <= 32 else 32 * math.ceil(leaves / 32)
        return n, padding.bucket(fields, 2)

    def batch(self, pages: Sequence[Features], size: int | None = None) -> Features:
        """Pads pages to a bucket of N and of F, and their count to `size`."""
        b = size or len(pages)
        n, f = self.bucket(pages)
        shapes = {
            "element_words": (b, n, ELEMENT_WORDS),
            "element_weights": (b, n, ELEMENT_WORDS),
            "key_words": (b, f, KEY_WORDS),
            "value_words": (b, f, VALUE_WORDS),
            "overlap": (b, n, f, FIELD_WORDS),
            "shallow": (b, n, f, self.shallow_size),
            "element_mask": (b, n),
            "field_mask": (b, f),
        }
        arrays = {
            name: padding.stack_padded([getattr(page, name) for page in pages], shape)
            for name, shape in shapes.items()
        }
        return Features(**arrays)

    def action(self, observation: Observation, leaf: int, column: int) -> Action:
        """The action of an entry in the Q table: column 0 clicks, and 1 + f types field f."""
        leaves = self.leaves(observation)
        if not leaves:
            return Action()
        if column == 0:
            return Action(ActionType.CLICK_ELEMENT, ref=leaves[leaf].ref)
        return Action(ActionType.TYPE_FIELD_INTO, ref=leaves[leaf].ref, field=column - 1)

    def _compare(self, field: _Field, leaf: _Leaf) -> list[int]:
        """The leaf's own half of the shallow encoding, from 0 to 255."""
        numbers: list[int] = []
        for field_words in (field.key_words, field.value_words):
            for attribute_words in leaf.word_sets:
                numbers += _similarity(field_words, attribute_words)
        if self.exact_match:
            numbers += [255 if string and string == field.value else 0 for string in leaf.strings]
        return numbers

    def _add_siblings(
        self, shallow: np.ndarray, leaves: Sequence[Element], observation: Observation
    ) -> None:
        """Fills the siblings' half of each leaf with the maximum of their own halves."""
        matching = np.flatnonzero(shallow.any(axis=(1, 2, 3)))
        if not len(matching):
            return
        parent_of = {element.ref: element.parent for element in observation.elements}
        # For each leaf, the ancestor that its siblings are under.
        roots = [leaf.ref for leaf in leaves]
        for _ in range(self.sibling_levels):
            roots = [parent_of[ref] or ref for ref in roots]
        for j in matching.tolist():
            ancestors = set()
            ref = parent_of[leaves[j].ref]
            while ref:
                ancestors.add(ref)
                ref = parent_of[ref]
            near = [i for i, root in enumerate(roots) if root in ancestors and i != j]
            shallow[near, :, _SIBLINGS] = np.maximum(
                shallow[near, :, _SIBLINGS], shallow[j, :, _OWN]
            )


def _similarity(field: frozenset[str], attribute: frozenset[str]) -> tuple[int, int, int]:
    """Jaccard similarity, subset and superset. All are 0 if either set is empty."""
    shared = len(field & attribute)
    if not shared:
        return 0, 0, 0
    jaccard = round(255 * shared / len(field | attribute))
    return jaccard, 255 * (shared == len(field)), 255 * (shared == len(attribute))


def attributes(element: Element) -> tuple[str, ...]:
    """An element's strings, in the order of `ATTRIBUTES`."""
    value = "checked" if element.checked else element.value
    return element.tag, value, element.name, element.id, element.text, element.classes


@functools.lru_cache(maxsize=2**14)
def _leaf(strings: tuple[str, ...], vocabulary_size: int) -> _Leaf:
    ids = np.zeros(ELEMENT_WORDS, np.int32)
    weights = np.zeros(ELEMENT_WORDS, np.float32)
    used = 0
    for string in strings:
        kept = text.words(string)[: min(ATTRIBUTE_WORDS, ELEMENT_WORDS - used)]
        for word in kept:
            ids[used] = text.word_id(word, vocabulary_size)
            weights[used] = 1 / (len(kept) * len(ATTRIBUTES))
            used += 1
    word_sets = tuple(frozenset(text.words(string)) for string in strings)
    return _Leaf(ids, weights, strings, word_sets, all_words=frozenset().union(*word_sets))


@functools.lru_cache(maxsize=2**10)
def _field(key: str, value: str, vocabulary_size: int) -> _Field:
    key_words, value_words = text.words(key), text.words(value)
    ids = np.zeros(FIELD_WORDS, np.int32)
    positions = {}
    for start, words in ((0, key_words[:KEY_WORDS]), (KEY_WORDS, value_words[:VALUE_WORDS])):
        for position, word in enumerate(words, start):
            ids[position] = text.word_id(word, vocabulary_size)
            positions[word] = position
    return _Field(ids, positions, value, frozenset(key_words), frozenset(value_words))
