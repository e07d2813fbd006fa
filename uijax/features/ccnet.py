"""CC-Net's inputs and actions as padded arrays. It is also the loader's default featurizer."""

from __future__ import annotations

import dataclasses
import functools
import hashlib
import itertools
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from uijax.environments import ccnet_actions
from uijax.environments.ccnet_actions import by_keys
from uijax.environments.types import (
    ELEMENT_TYPES,
    FIELD_TYPES,
    MOUSE_TYPES,
    Action,
    ActionType,
    Element,
    Episode,
    Observation,
)
from uijax.features import letters
from uijax.features.strings import colour

Arrays = dict[str, np.ndarray]

FRAME = (220, 165)  # Height and width.
VOCABULARY = " ".join((Path(__file__).parent / "vocabulary.txt").read_text("utf-8").split())
_TEN = tuple(ActionType(i) for i in range(ActionType.TYPE_FIELD + 1))
_BY_ELEMENT = (ActionType.CLICK_ELEMENT, ActionType.TYPE_FIELD_INTO)
ACTION_TYPES = {
    "mouse": _TEN,
    "element": (*(kind for kind in _TEN if kind not in MOUSE_TYPES), *_BY_ELEMENT),
    "both": (*_TEN, *_BY_ELEMENT),
}
_KEY_INDEX = {key: index for index, key in enumerate(ccnet_actions.KEYS)}
_TOKEN = re.compile(r"[^\W\d_]+|\S")


def tokens(string: str) -> list[str]:
    """A string's words, digits and marks, in lower case."""
    return _TOKEN.findall(string.casefold())


def element_string(e: Element) -> str:
    """The one string that stands for an element."""
    return f"{e.tag} {e.value[:200]} {e.text[:200]} {e.hint} {e.id} {e.classes}"


@dataclasses.dataclass(frozen=True)
class DomArrays:
    """Turns an episode into arrays with a leading axis of steps.

    With T steps, N = `max_elements` and F = `max_fields`, it gives:

        instruction      int16 [T, instruction_words]   1 + a word's row. 0 is padding.
        fields           int16 [T, F, words]            A field's key and value.
        element_words    int16 [T, N, words]            Tag, value, text, hint, id and classes.
        element_boxes    float16 [T, N, 4]              Left, top, width, height, over the screen's.
        element_flags    uint8 [T, N]                   `Element.flags`.
        frame            uint8 [T, 220, 165, 3]         With `pixels`. Padded right and below. Its
                                                        sides are divided by `frame_shrink`.
        has_frame        bool [T]                       With `pixels`. Recordings have no frames.
        previous_action  int16 [T, 6]                   The one taken, or all -1 at the start.
        action           int16 [T, 6]                   The label: the oracle's, if it was mistaken.
        valid            bool [T]                       Whether the action set can express that.
        is_first         bool [T]
        element_colors   float16 [T, N, 6]              With `element_colors`. Text and background.
        said_letters     uint8 [T, instruction_words, 2]  With `key_attention`: a word's first
                                                        letter, and the one that is as far on as
                                                        the focused element's value is long.
        element_letters  uint8 [T, N, 2]                Likewise, of an element's text.

    An action is an index into `types`, the x bin, the y bin, the key, the field and the element.
    A head that it does not use holds -1. Without `task_fields`, a label that types a field becomes
    its first key.
    """

    max_elements: int = 96
    max_fields: int = 20
    words: int = 12
    instruction_words: int = 40
    leaves_only: bool = False
    pixels: bool = False
    task_fields: bool = True
    actions: str = "mouse"
    vocabulary: str = VOCABULARY
    hashed_words: int = 1000
    frame_shrink: int = 1
    element_colors: bool = False
    key_attention: bool = False

    @property
    def types(self) -> tuple[ActionType, ...]:
        """The action types of the type head."""
        allowed = ACTION_TYPES[self.actions]
        return tuple(kind for kind in allowed if self.task_fields or kind not in FIELD_TYPES)

    @property
    def uses(self) -> tuple[tuple[bool, ...], ...]:
        """For each type, whether it uses the x, y, key, field and element heads."""
        users = MOUSE_TYPES, MOUSE_TYPES, {ActionType.KEY}, FIELD_TYPES, ELEMENT_TYPES
        return tuple(tuple(kind in each for each in users) for kind in self.types)

    def __call__(self, episode: Episode) -> Arrays:
        steps = []
        for t, (step, taken) in enumerate(zip(episode.steps, episode.actions, strict=False)):
            right, seen = step.advice.action if step.advice else taken, step.observation
            label = self.heads(right if self.task_fields else by_keys(right, seen.fields), seen)
            steps.append(self.inputs(episode, t) | {"action": label, "valid": label[0] >= 0})
        return {name: np.array([step[name] for step in steps]) for name in steps[0]}

    def inputs(self, episode: Episode, t: int) -> Arrays:
        """What the network sees at step t, without the axis of steps."""
        seen, previous = episode.steps[t].observation, np.full(6, -1, np.int16)
        if t:
            previous = self.heads(episode.actions[t - 1], episode.steps[t - 1].observation)
        elements = self._elements(seen)
        boxes = np.zeros((self.max_elements, 4), np.float16)
        flags = np.zeros(self.max_elements, np.uint8)
        if n := len(elements):
            boxes[:n] = np.clip(np.array([e[3:7] for e in elements]) / (seen.size * 2), -4, 4)
            flags[:n] = [e.flags for e in elements]
        fields = [" ".join(field) for field in seen.fields[: self.max_fields]]
        arrays = {
            "instruction": self._ids(seen.instruction, self.instruction_words),
            "fields": self._strings(fields, self.max_fields),
            "element_words": self._strings(list(map(element_string, elements)), self.max_elements),
            "element_boxes": boxes,
            "element_flags": flags,
            "previous_action": previous,
            "is_first": np.array(t == 0),
        }
        if self.pixels:
            arrays["frame"] = _frame(seen.pixels, self.frame_shrink)
            arrays["has_frame"] = np.array(seen.png is not None)
        if self.element_colors:
            arrays["element_colors"] = colors = np.zeros((self.max_elements, 6), np.float16)
            if elements:
                colors[:n] = [colour(e.fg_color)[0] + colour(e.bg_color)[0] for e in elements]
        if self.key_attention:
            typed = next((len(e.value) for e in elements if e.focused), 0)
            words = itertools.islice(_TOKEN.finditer(seen.instruction), self.instruction_words)
            said = [(seen.instruction, word.start()) for word in words]
            arrays["said_letters"] = letters.offered(said, typed, self.instruction_words)
            shown = [(e.text, 0) for e in elements]
            arrays["element_letters"] = letters.offered(shown, typed, self.max_elements)
        return arrays

    def heads(self, action: Action, seen: Observation) -> np.ndarray:
        """An action as its heads [6], or all -1 if the action set cannot express it."""
        kind = action.type
        if kind == ActionType.CLICK and kind not in self.types:
            kind = ActionType.CLICK_ELEMENT
        if kind not in self.types or (kind in MOUSE_TYPES and action.key):
            return np.full(6, -1, np.int16)
        x, y = map(ccnet_actions.cursor_bin, (action.x, action.y), seen.size)
        field = action.field if action.field < min(len(seen.fields), self.max_fields) else -1
        element = -1
        if kind in ELEMENT_TYPES:
            element = next(
                (i for i, e in enumerate(self._elements(seen)) if e.ref == action.ref), -1
            )
        index = self.types.index(kind)
        heads = np.array([index, x, y, _KEY_INDEX.get(action.key, -1), field, element], np.int16)
        used = np.array([True, *self.uses[index]])
        heads[~used | (heads[used] < 0).any()] = -1
        return heads

    def action(self, heads: Sequence[int], seen: Observation) -> Action:
        """The action that these six heads stand for."""
        index, x, y, key, field, element = heads
        kind = self.types[index]
        if kind in MOUSE_TYPES:
            left, top = map(ccnet_actions.bin_center, (x, y), seen.size)
            return Action(kind, left, top)
        if kind == ActionType.KEY:
            return Action(kind, key=ccnet_actions.KEYS[key])
        ref = self._elements(seen)[element].ref if kind in ELEMENT_TYPES else 0
        return Action(kind, ref=ref, field=field if kind in FIELD_TYPES else 0)

    def _elements(self, seen: Observation) -> Sequence[Element]:
        listed = [e for e in seen.elements if e.leaf] if self.leaves_only else seen.elements
        return listed[: self.max_elements]

    def _strings(self, strings: Sequence[str], count: int) -> np.ndarray:
        ids = np.zeros((count, self.words), np.int16)
        if strings:
            ids[: len(strings)] = [self._ids(string, self.words) for string in strings]
        return ids

    def _ids(self, string: str, count: int) -> np.ndarray:
        return _ids(string, count, self.vocabulary, self.hashed_words)


@functools.cache
def _rows(vocabulary: str) -> dict[str, int]:
    return {word: row for row, word in enumerate(dict.fromkeys(vocabulary.split()))}


def table_rows(vocabulary: str, hashed_words: int) -> int:
    """The size of the word table."""
    return len(_rows(vocabulary)) + hashed_words


@functools.lru_cache(maxsize=2**15)
def _ids(string: str, count: int, vocabulary: str, hashed_words: int) -> np.ndarray:
    rows, ids = _rows(vocabulary), np.zeros(count, np.int16)
    for i, word in enumerate(tokens(string)[:count]):
        if (row := rows.get(word)) is None:
            digest = hashlib.blake2b(word.encode(errors="replace"), digest_size=8).digest()
            row = len(rows) + int.from_bytes(digest) % hashed_words
        ids[i] = 1 + row
    return ids


def _frame(pixels: np.ndarray | None, shrink: int) -> np.ndarray:
    """A larger screen is scaled down to fit. Each square of `shrink` pixels is then averaged."""
    frame = np.zeros((*(-(-side // shrink) for side in FRAME), 3), np.uint8)
    if pixels is not None:
        image = Image.fromarray(pixels)
        image.thumbnail(FRAME[::-1])
        image = image.reduce(shrink)
        frame[: image.height, : image.width] = np.asarray(image)
    return frame
