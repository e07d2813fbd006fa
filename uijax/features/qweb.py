"""An observation as the arrays that QWeb reads: N leaves, F fields, and how their words overlap.

Overlaps are found on the strings, so a collision in the hashed vocabulary is never a match.
"""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from uijax.environments.types import Action, ActionType, Element, Observation
from uijax.features import padding, text

ATTRIBUTES = ("tag", "value", "name", "id", "text", "class")
ATTRIBUTE_WORDS = 8  # Embedded for each attribute, and
ELEMENT_WORDS = 16  # for each element, taking the attributes in order.
KEY_WORDS, VALUE_WORDS = 4, 8
FIELD_WORDS = KEY_WORDS + VALUE_WORDS
MAX_FIELDS = 32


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
    ids: np.ndarray
    weights: np.ndarray
    word_sets: tuple[frozenset[str], ...]
    all_words: frozenset[str]
    strings: tuple[str, ...]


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
        """S: three numbers for the key and three for the value, on each attribute, twice."""
        return 2 * len(ATTRIBUTES) * (6 + self.exact_match)

    def leaves(self, observation: Observation) -> list[Element]:
        """The elements that QWeb sees, in document order."""
        return [element for element in observation.elements if element.leaf][: self.max_leaves]

    def __call__(self, observation: Observation) -> Features:
        elements, fields = self.leaves(observation), observation.fields[:MAX_FIELDS]
        leaves = [_leaf(attributes(element), self.vocabulary_size) for element in elements]
        n, f = len(leaves), len(fields)
        field_words = np.zeros((f, FIELD_WORDS), np.int32)
        overlap = np.zeros((n, f, FIELD_WORDS), np.float32)
        shallow = np.zeros((n, f, 2, self.shallow_size // 2), np.uint8)
        for j, (key, value) in enumerate(fields):
            places = dict(enumerate(text.words(key)[:KEY_WORDS]))
            places |= enumerate(text.words(value)[:VALUE_WORDS], start=KEY_WORDS)
            for place, word in places.items():
                field_words[j, place] = text.word_id(word, self.vocabulary_size)
            place_of = {word: place for place, word in places.items()}
            sides = frozenset(text.words(key)), frozenset(text.words(value))
            either = sides[0] | sides[1]
            for i, leaf in enumerate(leaves):
                if either.isdisjoint(leaf.all_words) and not (value and value in leaf.strings):
                    continue
                for word_set in leaf.word_sets:
                    for word in (shared := word_set & place_of.keys()):
                        overlap[i, j, place_of[word]] += 1 / (len(shared) * len(ATTRIBUTES))
                shallow[i, j, 0] = self._compare(sides, value, leaf)
        self._add_siblings(shallow, elements, observation)
        return Features(
            np.array([leaf.ids for leaf in leaves], np.int32).reshape(n, ELEMENT_WORDS),
            np.array([leaf.weights for leaf in leaves], np.float32).reshape(n, ELEMENT_WORDS),
            field_words[:, :KEY_WORDS],
            field_words[:, KEY_WORDS:],
            overlap,
            shallow.reshape(n, f, self.shallow_size),
            np.ones(n, bool),
            np.ones(f, bool),
        )

    def bucket(self, pages: Sequence[Features]) -> tuple[int, int]:
        """The N and F that these pages are padded to."""
        most = max(len(page.element_mask) for page in pages)
        n = min(padding.bucket(most, 8), -(-most // 32) * 32 or 8)
        return n, padding.bucket(max(len(page.field_mask) for page in pages), 2)

    def batch(self, pages: Sequence[Features], size: int | None = None) -> Features:
        """Pads pages to a bucket of N and of F, and their count to `size`."""
        b = size or len(pages)
        n, f = self.bucket(pages)
        shapes = (
            (n, ELEMENT_WORDS), (n, ELEMENT_WORDS), (f, KEY_WORDS), (f, VALUE_WORDS),
            (n, f, FIELD_WORDS), (n, f, self.shallow_size), (n,), (f,),
        )  # fmt: skip
        columns = zip(zip(*pages, strict=True), shapes, strict=True)
        return Features(*(padding.stack_padded(arrays, (b, *shape)) for arrays, shape in columns))

    def action(self, observation: Observation, leaf: int, column: int) -> Action:
        """The action of an entry in the Q table: column 0 clicks, and 1 + f types field f."""
        leaves = self.leaves(observation)
        if not leaves:
            return Action()
        if column == 0:
            return Action(ActionType.CLICK_ELEMENT, ref=leaves[leaf].ref)
        return Action(ActionType.TYPE_FIELD_INTO, ref=leaves[leaf].ref, field=column - 1)

    def _compare(self, sides: Sequence[frozenset[str]], value: str, leaf: _Leaf) -> list[int]:
        numbers = [
            number
            for side in sides
            for attribute in leaf.word_sets
            for number in _similarity(side, attribute)
        ]
        if self.exact_match:
            numbers += [255 * (bool(value) and value == string) for string in leaf.strings]
        return numbers

    def _add_siblings(
        self, shallow: np.ndarray, leaves: Sequence[Element], observation: Observation
    ) -> None:
        """Fills `shallow[i, :, 1]` with the maximum of `shallow[j, :, 0]` over i's siblings j."""
        matching = np.flatnonzero(shallow.any(axis=(1, 2, 3)))
        if not len(matching):
            return
        parent_of = {element.ref: element.parent for element in observation.elements}
        families = [leaf.ref for leaf in leaves]
        for _ in range(self.sibling_levels):
            families = [parent_of[ref] or ref for ref in families]
        for j in matching.tolist():
            ancestors, ref = set(), leaves[j].ref
            while ref := parent_of[ref]:
                ancestors.add(ref)
            near = [i for i, family in enumerate(families) if family in ancestors and i != j]
            shallow[near, :, 1] = np.maximum(shallow[near, :, 1], shallow[j, :, 0])


def _similarity(field: frozenset[str], attribute: frozenset[str]) -> tuple[int, int, int]:
    """Jaccard similarity, subset and superset. All are 0 if either set is empty."""
    shared = len(field & attribute)
    if not shared:
        return 0, 0, 0
    jaccard = round(255 * shared / len(field | attribute))
    return jaccard, 255 * (shared == len(field)), 255 * (shared == len(attribute))


def attributes(element: Element) -> tuple[str, ...]:
    """Its strings, in the order of `ATTRIBUTES`."""
    value = "checked" if element.checked else element.value
    return element.tag, value, element.name, element.id, element.text, element.classes


@functools.lru_cache(maxsize=2**14)
def _leaf(strings: tuple[str, ...], vocabulary_size: int) -> _Leaf:
    ids, weights = np.zeros(ELEMENT_WORDS, np.int32), np.zeros(ELEMENT_WORDS, np.float32)
    used = 0
    for string in strings:
        kept = text.words(string)[: min(ATTRIBUTE_WORDS, ELEMENT_WORDS - used)]
        for word in kept:
            ids[used] = text.word_id(word, vocabulary_size)
            weights[used] = 1 / (len(kept) * len(ATTRIBUTES))
            used += 1
    word_sets = tuple(frozenset(text.words(string)) for string in strings)
    return _Leaf(ids, weights, word_sets, frozenset().union(*word_sets), strings)
