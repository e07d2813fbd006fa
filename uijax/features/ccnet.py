"""CC-Net's inputs and actions as padded arrays. It is also the loader's default featurizer."""

from __future__ import annotations

import dataclasses
import functools
import hashlib
import itertools
import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from uijax.environments import ccnet_actions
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
from uijax.networks.action_heads import UNUSED, Heads, Uses

Arrays = dict[str, np.ndarray]

FRAME = (220, 165)  # Height and width.
VOCABULARY = " ".join((Path(__file__).parent / "vocabulary.txt").read_text("utf-8").split())
_PAPER_TYPES = tuple(ActionType(i) for i in range(ActionType.TYPE_FIELD + 1))  # There are ten.
_CURSORLESS_TYPES = tuple(kind for kind in _PAPER_TYPES if kind not in MOUSE_TYPES)
_ABLATION_TYPES = (ActionType.CLICK_ELEMENT, ActionType.TYPE_FIELD_INTO)
ACTION_TYPES = {
    "mouse": _PAPER_TYPES,
    "element": _CURSORLESS_TYPES + _ABLATION_TYPES,
    "both": _PAPER_TYPES + _ABLATION_TYPES,
}
_KEY_INDEX = {key: index for index, key in enumerate(ccnet_actions.KEYS)}
_TOKEN = re.compile(r"[^\W\d_]+|\S")
_MAX_TEXT = 200  # The characters that are read of an element's value, and of its text.
_MAX_OFFSET = 4  # Boxes are clipped to this many screens.


def tokens(string: str) -> list[str]:
    """A string's words, single digits and punctuation marks, in lower case."""
    return _TOKEN.findall(string.casefold())


def element_string(element: Element) -> str:
    """The one string that stands for an element."""
    value, text = element.value[:_MAX_TEXT], element.text[:_MAX_TEXT]
    return f"{element.tag} {value} {text} {element.hint} {element.id} {element.classes}"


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
        action           int16 [T, 6]                   The label. That is the oracle's advice if
                                                        there is any, or else the action taken.
        valid            bool [T]                       Whether the action set can express it.
        is_first         bool [T]                       Whether the step starts an episode.
        element_colors   float16 [T, N, 6]              With `element_colors`. The RGB of the text,
                                                        then of the background.
        said_letters     uint8 [T, instruction_words, 2]  With `key_attention`. The letters 0 and
                                                        n of the instruction, counted from the start
                                                        of each word, where the focused element
                                                        already holds n characters.
        element_letters  uint8 [T, N, 2]                The same two letters of an element's text.

    An action's columns are the fields of `Heads`: an index into `types`, the x bin, the y bin, the
    key, the field and the element. A head that it does not use holds -1. Without `task_fields`, a
    label that types a field becomes its first key. CC-Net's settings of the same names describe the
    attributes.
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
    def uses(self) -> tuple[Uses[bool], ...]:
        """For each of `types`, which of the other heads it uses."""
        return tuple(map(_uses, self.types))

    def __call__(self, episode: Episode) -> Arrays:
        steps = []
        for t, (step, taken) in enumerate(zip(episode.steps, episode.actions, strict=False)):
            target = step.advice.action if step.advice else taken
            if not self.task_fields:
                target = ccnet_actions.by_keys(target, step.observation.fields)
            label = self.heads(target, step.observation)
            valid = Heads(*label).type != UNUSED
            steps.append(self.inputs(episode, t) | {"action": label, "valid": valid})
        return {name: np.array([step[name] for step in steps]) for name in steps[0]}

    def inputs(self, episode: Episode, t: int) -> Arrays:
        """What the network sees at step t, without the axis of steps."""
        observation = episode.steps[t].observation
        if t == 0:
            previous_action = _no_action()
        else:
            previous_action = self.heads(episode.actions[t - 1], episode.steps[t - 1].observation)
        elements = self._elements(observation)
        fields = [" ".join(field) for field in observation.fields[: self.max_fields]]
        flags = np.zeros(self.max_elements, np.uint8)
        flags[: len(elements)] = [element.flags for element in elements]
        arrays = {
            "instruction": self._ids(observation.instruction, self.instruction_words),
            "fields": self._strings(fields, self.max_fields),
            "element_words": self._strings(list(map(element_string, elements)), self.max_elements),
            "element_boxes": self._boxes(elements, observation.size),
            "element_flags": flags,
            "previous_action": previous_action,
            "is_first": np.array(t == 0),
        }
        if self.pixels:
            arrays["frame"] = _frame(observation.pixels, self.frame_shrink)
            arrays["has_frame"] = np.array(observation.png is not None)
        if self.element_colors:
            arrays["element_colors"] = self._colors(elements)
        if self.key_attention:
            arrays |= self._letters(observation.instruction, elements)
        return arrays

    def heads(self, action: Action, seen: Observation) -> np.ndarray:
        """An action on a page as its heads [6], or all -1 if the action set cannot express it."""
        kind, types = action.type, self.types
        if kind == ActionType.CLICK and kind not in types:
            kind = ActionType.CLICK_ELEMENT
        holds_modifier = kind in MOUSE_TYPES and action.key
        if kind not in types or holds_modifier:
            return _no_action()

        uses = _uses(kind)
        width, height = seen.size
        refs = [element.ref for element in self._elements(seen)] if uses.element else []
        is_listed_field = action.field < min(len(seen.fields), self.max_fields)
        choices = Heads(
            type=types.index(kind),
            x=ccnet_actions.cursor_bin(action.x, width),
            y=ccnet_actions.cursor_bin(action.y, height),
            key=_KEY_INDEX.get(action.key, UNUSED),
            field=action.field if is_listed_field else UNUSED,
            element=refs.index(action.ref) if action.ref in refs else UNUSED,
        )
        heads = np.array(choices, np.int16)
        is_used = np.array(Heads(True, *uses))
        if (heads[is_used] < 0).any():
            return _no_action()
        heads[~is_used] = UNUSED
        return heads

    def action(self, heads: Sequence[int], seen: Observation) -> Action:
        """The action on a page that these six heads stand for."""
        choices = Heads(*heads)
        kind = self.types[choices.type]
        if kind in MOUSE_TYPES:
            width, height = seen.size
            x = ccnet_actions.bin_center(choices.x, width)
            y = ccnet_actions.bin_center(choices.y, height)
            return Action(kind, x, y)
        if kind == ActionType.KEY:
            return Action(kind, key=ccnet_actions.KEYS[choices.key])
        ref = self._elements(seen)[choices.element].ref if kind in ELEMENT_TYPES else 0
        return Action(kind, ref=ref, field=choices.field if kind in FIELD_TYPES else 0)

    def _elements(self, observation: Observation) -> Sequence[Element]:
        elements: Sequence[Element] = observation.elements
        if self.leaves_only:
            elements = [element for element in elements if element.leaf]
        return elements[: self.max_elements]

    def _boxes(self, elements: Sequence[Element], screen: tuple[int, int]) -> np.ndarray:
        boxes = np.zeros((self.max_elements, 4), np.float16)
        if elements:
            in_pixels = np.array([(e.left, e.top, e.width, e.height) for e in elements])
            shares = in_pixels / (*screen, *screen)
            boxes[: len(elements)] = np.clip(shares, -_MAX_OFFSET, _MAX_OFFSET)
        return boxes

    def _colors(self, elements: Sequence[Element]) -> np.ndarray:
        colors = np.zeros((self.max_elements, 6), np.float16)
        if elements:
            colors[: len(elements)] = [(*_rgb(e.fg_color), *_rgb(e.bg_color)) for e in elements]
        return colors

    def _letters(self, instruction: str, elements: Sequence[Element]) -> Arrays:
        typed = next((len(element.value) for element in elements if element.focused), 0)
        words = itertools.islice(_TOKEN.finditer(instruction), self.instruction_words)
        from_each_word = [instruction[word.start() :] for word in words]
        texts = [element.text for element in elements]
        return {
            "said_letters": letters.offered(from_each_word, typed, self.instruction_words),
            "element_letters": letters.offered(texts, typed, self.max_elements),
        }

    def _strings(self, strings: Sequence[str], count: int) -> np.ndarray:
        ids = np.zeros((count, self.words), np.int16)
        if strings:
            ids[: len(strings)] = [self._ids(string, self.words) for string in strings]
        return ids

    def _ids(self, string: str, count: int) -> np.ndarray:
        return _word_ids(string, count, self.vocabulary, self.hashed_words)


def page_size(steps: Mapping[str, np.ndarray], sizes: Sequence[int]) -> int:
    """The least of `sizes` that holds the real elements of each of these steps."""
    is_real = steps["element_words"][..., 0] > 0
    most = is_real.sum(-1).max()
    return min(size for size in sizes if size >= most)


def cut_elements(steps: Mapping[str, np.ndarray], size: int, *, axis: int) -> Arrays:
    """The arrays with only their first `size` elements, which lie along `axis`."""
    first_elements = (slice(None),) * axis + (slice(size),)
    return {
        name: array[first_elements] if name.startswith("element_") else array
        for name, array in steps.items()
    }


def table_rows(vocabulary: str, hashed_words: int) -> int:
    """The size of the word table."""
    return len(_vocabulary_rows(vocabulary)) + hashed_words


@functools.cache
def _vocabulary_rows(vocabulary: str) -> dict[str, int]:
    return {word: row for row, word in enumerate(dict.fromkeys(vocabulary.split()))}


@functools.lru_cache(maxsize=2**15)
def _word_ids(string: str, count: int, vocabulary: str, hashed_words: int) -> np.ndarray:
    """1 + the row of each of the first `count` words. The hashed rows follow the vocabulary's."""
    rows = _vocabulary_rows(vocabulary)
    ids = np.zeros(count, np.int16)
    for i, word in enumerate(tokens(string)[:count]):
        if word in rows:
            ids[i] = 1 + rows[word]
        else:
            digest = hashlib.blake2b(word.encode(errors="replace"), digest_size=8).digest()
            ids[i] = 1 + len(rows) + int.from_bytes(digest) % hashed_words
    return ids


def _uses(kind: ActionType) -> Uses[bool]:
    return Uses(
        x=kind in MOUSE_TYPES,
        y=kind in MOUSE_TYPES,
        key=kind == ActionType.KEY,
        field=kind in FIELD_TYPES,
        element=kind in ELEMENT_TYPES,
    )


def _no_action() -> np.ndarray:
    return np.full(len(Heads._fields), UNUSED, np.int16)


def _rgb(css: str) -> tuple[float, float, float]:
    rgb, _names = colour(css)
    return rgb


def _frame(pixels: np.ndarray | None, shrink: int) -> np.ndarray:
    """A larger screen is scaled down to fit. Each square of `shrink` pixels is then averaged."""
    height, width = FRAME
    frame = np.zeros((math.ceil(height / shrink), math.ceil(width / shrink), 3), np.uint8)
    if pixels is not None:
        image = Image.fromarray(pixels)
        image.thumbnail((width, height))
        image = image.reduce(shrink)
        frame[: image.height, : image.width] = np.asarray(image)
    return frame
