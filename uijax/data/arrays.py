"""An episode's DOM, instruction and actions as padded arrays with a leading axis of steps."""

from __future__ import annotations

import dataclasses
import functools

import numpy as np

from uijax.data import text
from uijax.environments import ccnet_actions
from uijax.environments.types import FIELD_TYPES, MOUSE_TYPES, Action, ActionType, Episode

_KEY_INDEX = {key: index for index, key in enumerate(ccnet_actions.KEYS)}


@dataclasses.dataclass(frozen=True)
class DomArrays:
    """The default featurizer of the loader. Words are hashed, and 0 is padding.

    With T steps, N = `max_elements` and F = `max_fields`, it gives:

        instruction     int16 [T, instruction_words]
        fields          int16 [T, F, words]       A field's key and value.
        element_words   int16 [T, N, words]       Tag, value, text, hint, id and classes.
        element_boxes   float16 [T, N, 4]         Left, top, width, height, as shares of the screen.
        element_flags   uint8 [T, N]              `Element.flags`.
        element_mask    bool [T, N]
        action_type     int16 [T]                 Of the label: the oracle's, if it was mistaken.
        action_bins     int16 [T, 2]              CC-Net's x and y bins.
        action_key      int16 [T]                 An index into CC-Net's keys.
        action_field    int16 [T]
        action_element  int16 [T]                 The index of the element aimed at.
        is_first        bool [T]

    A head that the action does not use, or that cannot express it, holds -1.
    """

    vocabulary_size: int = 4096
    max_elements: int = 96
    max_fields: int = 20
    words: int = 12
    instruction_words: int = 40

    def __call__(self, episode: Episode) -> dict[str, np.ndarray]:
        steps, first = len(episode.actions), episode.steps[0].observation
        fields = np.zeros((self.max_fields, self.words), np.int16)
        for j, field in enumerate(first.fields[: self.max_fields]):
            fields[j] = _ids(" ".join(field), self.words, self.vocabulary_size)
        instruction = _ids(first.instruction, self.instruction_words, self.vocabulary_size)
        shape = steps, self.max_elements
        words, boxes = np.zeros((*shape, self.words), np.int16), np.zeros((*shape, 4), np.float16)
        flags, mask = np.zeros(shape, np.uint8), np.zeros(shape, bool)
        heads = np.zeros((steps, 6), np.int16)
        for t, (step, taken) in enumerate(zip(episode.steps, episode.actions, strict=False)):
            elements = step.observation.elements[: self.max_elements]
            if n := len(elements):
                strings = (
                    f"{e.tag} {e.value} {e.text} {e.hint} {e.id} {e.classes}" for e in elements
                )
                words[t, :n] = [_ids(each, self.words, self.vocabulary_size) for each in strings]
                scaled = np.array([e[3:7] for e in elements]) / (first.size * 2)
                boxes[t, :n] = np.clip(scaled, -100, 100)
                flags[t, :n], mask[t, :n] = [e.flags for e in elements], True
            label = step.advice.action if step.advice else taken
            aimed = next((i for i, e in enumerate(elements) if e.ref == label.ref), -1)
            heads[t] = *_heads(label, first.size), aimed
        return {
            "instruction": np.tile(instruction, (steps, 1)),
            "fields": np.tile(fields, (steps, 1, 1)),
            "element_words": words,
            "element_boxes": boxes,
            "element_flags": flags,
            "element_mask": mask,
            "action_type": heads[:, 0],
            "action_bins": heads[:, 1:3],
            "action_key": heads[:, 3],
            "action_field": heads[:, 4],
            "action_element": heads[:, 5],
            "is_first": np.arange(steps) == 0,
        }


def _heads(action: Action, size: tuple[int, int]) -> tuple[int, ...]:
    bins = -1, -1
    if action.type in MOUSE_TYPES:
        bins = (
            ccnet_actions.cursor_bin(action.x, size[0]),
            ccnet_actions.cursor_bin(action.y, size[1]),
        )
    key = _KEY_INDEX.get(action.key, -1) if action.type == ActionType.KEY else -1
    return action.type, *bins, key, action.field if action.type in FIELD_TYPES else -1


@functools.lru_cache(maxsize=2**14)
def _ids(string: str, count: int, vocabulary_size: int) -> np.ndarray:
    ids = [text.word_id(word, vocabulary_size) for word in text.words(string)[:count]]
    return np.array(ids + [0] * (count - len(ids)), np.int16)
