"""The fields of `NODE_FEATURES` that depend only on the present page."""

from __future__ import annotations

import collections
import functools
import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from uijax.agents.generalist.nodes import Node, Range
from uijax.environments.types import (
    Element,
    Flag,
    Observation,
    State,
)

Arrays = dict[str, np.ndarray]

_FAR_AWAY = (-99, -99)  # Stands for the cursor until the mouse is first used.


def own_features(nodes: Sequence[Node]) -> Arrays:
    """The fields of `NODE_FEATURES` that say what a node is and how it looks."""
    elements = [node.element for node in nodes]
    ranks = floats([node.rank for node in nodes])
    series_sizes = floats([node.series_size for node in nodes])
    name_lengths = floats([len(node.name) for node in nodes])
    return {
        "is_control": floats([node.is_control for node in nodes]),
        "takes_text": floats([node.takes_text for node in nodes]),
        "has_value": floats([bool(node.value) for node in nodes]),
        "has_name": name_lengths > 0,
        "is_first_in_series": ranks == 0,
        "is_last_in_series": ranks == series_sizes - 1,
        "inverse_rank": 1 / (1 + ranks),
        "inverse_series_size": 1 / series_sizes,
        "inverse_same_name_count": 1 / floats([node.same_name_count for node in nodes]),
        "name_length": np.minimum(name_lengths, 60) / 30,
        "can_scroll_up": floats([e.scroll_top > 0 for e in elements]),
        "can_scroll_down": floats([e.scroll_top < e.scroll_range - 1 for e in elements]),
        "background_colour": floats([_colour(e.bg_color) for e in elements]).reshape(-1, 4),
        "text_colour": floats([_colour(e.fg_color) for e in elements]).reshape(-1, 4),
    }


def state_features(elements: Sequence[Element]) -> Arrays:
    """The fields of `NODE_FEATURES` that are bits of an element's states and flags."""
    states = np.array([e.states for e in elements], int)
    flags = np.array([e.flags for e in elements], int)

    def has_state(state: State) -> np.ndarray:
        return (states & state.value) > 0

    def has_flag(flag: int) -> np.ndarray:
        return (flags & flag) > 0

    return {
        "in_view": has_state(State.IN_VIEW),
        "covered": has_state(State.COVERED),
        "editable": has_state(State.EDITABLE),
        "read_only": has_state(State.READ_ONLY),
        "password": has_state(State.PASSWORD),
        "checked_state": has_state(State.CHECKED),
        "mixed": has_state(State.MIXED),
        "disabled_state": has_state(State.DISABLED),
        "expanded": has_state(State.EXPANDED),
        "collapsed": has_state(State.COLLAPSED),
        "selected": has_state(State.SELECTED),
        "required": has_state(State.REQUIRED),
        "invalid": has_state(State.INVALID),
        "pressed": has_state(State.PRESSED),
        "clickable": has_state(State.CLICKABLE),
        "hidden": has_state(State.HIDDEN),
        "leaf": has_flag(Flag.LEAF),
        "focused": has_flag(Flag.FOCUSED),
        "tampered": has_flag(Flag.TAMPERED),
        "checked_flag": has_flag(Flag.CHECKED),
        "disabled_flag": has_flag(Flag.DISABLED),
        "svg": has_flag(Flag.SVG),
        "in_instruction": has_flag(Flag.IN_INSTRUCTION),
    }


def corners_and_sizes(elements: Sequence[Element]) -> tuple[np.ndarray, np.ndarray]:
    """Each element's left and top [N, 2], and its width and height [N, 2], in pixels."""
    corners = np.stack([floats([e.left for e in elements]), floats([e.top for e in elements])], 1)
    widths = floats([e.width for e in elements])
    heights = floats([e.height for e in elements])
    return corners.clip(-9e3, 9e3), np.stack([widths, heights], 1).clip(-9e3, 9e3)


def place_features(corners: np.ndarray, sizes: np.ndarray, observation: Observation) -> Arrays:
    """The fields of `NODE_FEATURES` that say where a node is."""
    centres = corners + sizes / 2
    cursor = floats(observation.cursor or _FAR_AWAY)
    return {
        "centre": np.clip(centres / observation.size - 0.5, -2, 2),
        "log_size": np.log1p(sizes) / 2 - 1.5,
        "offset_from_cursor": np.tanh((centres - cursor) / 30),
        "under_cursor": ((corners <= cursor) & (cursor < corners + sizes)).all(1),
        "document_position": np.linspace(-1, 1, len(corners)),
    }


def extreme_features(nodes: Sequence[Node], numbers: np.ndarray) -> Arrays:
    """The fields of `NODE_FEATURES` that compare a node's number [N] with those of its series."""
    by_series = collections.defaultdict(list)
    for n in np.flatnonzero(~np.isnan(numbers)).tolist():
        by_series[nodes[n].series].append(n)
    is_least = np.zeros(len(nodes), np.float32)
    is_greatest = np.zeros(len(nodes), np.float32)
    for members in by_series.values():
        if len(members) > 1:
            is_least[members] = numbers[members] == numbers[members].min()
            is_greatest[members] = numbers[members] == numbers[members].max()
    both = np.stack([is_least, is_greatest], 1)
    unit_has_least, unit_has_greatest = any_within(both, [node.unit for node in nodes]).T
    return {
        "is_least": is_least,
        "is_greatest": is_greatest,
        "unit_has_least": unit_has_least,
        "unit_has_greatest": unit_has_greatest,
    }


def any_within(values: np.ndarray, ranges: Sequence[Range]) -> np.ndarray:
    """The sum of the nodes' values [N, C] over each range of nodes, cut off at 1: [N, C]."""
    sums = np.concatenate([np.zeros((1, values.shape[1]), np.float32), values.cumsum(0)])
    starts = np.array([start for start, _ in ranges], int)
    ends = np.array([end for _, end in ranges], int)
    return np.minimum(sums[ends] - sums[starts], 1)


def floats(values: Sequence[Any]) -> np.ndarray:
    """The values as float32, which is what the shipped weights were trained on."""
    return np.array(values, np.float32)


@functools.lru_cache(4096)
def _colour(css: str) -> tuple[float, ...]:
    """Red, green and blue about their middles and times the opacity, and then the opacity."""
    parts = [float(each) for each in re.findall(r"[\d.]+", css)] if css.startswith("rgb") else []
    if len(parts) < 3:
        return 0.0, 0.0, 0.0, 0.0
    opacity = parts[3] if len(parts) > 3 else 1.0
    return *((channel / 128 - 1) * opacity for channel in parts[:3]), opacity
