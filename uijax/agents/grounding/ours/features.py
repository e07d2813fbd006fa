"""The features that both of our models read. From the sentence encoder they take only cosines."""

from __future__ import annotations

import collections
import colorsys
import re
from collections.abc import Hashable, Mapping, Sequence

import numpy as np

from uijax.agents.grounding.data import candidates, layout
from uijax.agents.grounding.data.candidates import Candidate
from uijax.agents.grounding.data.document import Document
from uijax.agents.grounding.text import words
from uijax.agents.grounding.text.encoder import EncodedCommand, Encoder

MAX_WORDS = 32  # Of a command.
# Each of these colours has the hues below its angle. Red also has those beyond the last.
_HUE_ENDS = {"red": 15, "orange": 45, "yellow": 70, "green": 170, "blue": 260, "purple": 335}
COLOURS = ("none", "white", "grey", "black", *_HUE_ENDS)
_RANKS = 5  # So many of the first in a group each have a feature of their own.
_FIRST_SCREEN = 600  # Pixels.


def encode_commands(phrases: Sequence[str], encoder: Encoder) -> list[EncodedCommand]:
    """The commands with their vectors, each cut to its first `MAX_WORDS` words."""
    return [
        EncodedCommand(each.words[:MAX_WORDS], each.vector, each.word_vectors[:MAX_WORDS])
        for each in encoder.commands([words.plain(phrase) for phrase in phrases])
    ]


def distinct_texts(
    texts: Sequence[Mapping[str, str]], fields: Sequence[str]
) -> tuple[list[str], np.ndarray]:
    """The distinct texts in these fields of N candidates, and each one's index, as [N, fields].

    The empty text comes first, then those of the first field, and so on.
    """
    indices = {"": 0}
    table = np.zeros((len(texts), len(fields)), np.int32)
    for column, field in enumerate(fields):
        plain = [words.plain(each[field]) for each in texts]
        table[:, column] = [indices.setdefault(text, len(indices)) for text in plain]
    return list(indices), table


def shares_said(command: Sequence[str], matches: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """The share of each of T texts' words that a command has, from its word matches [W, T]."""
    first_uses = [command.index(word) for word in dict.fromkeys(command)]
    return np.asarray(np.minimum(matches[first_uses].sum(0) / np.maximum(lengths, 1), 1))


def appearance(document: Document, found: Sequence[Candidate]) -> dict[str, np.ndarray]:
    """Each candidate's `kind` [N], `colour` [N], and `numbers` [N, 41] for its place and rank."""
    backgrounds = [document.nodes[each.node].background for each in found]
    columns = _prominence(document, found) | _ranks(document, found)
    return {
        "kind": np.array([candidates.KINDS.index(each.kind) for each in found], np.int32),
        "colour": np.array([COLOURS.index(colour(css)) for css in backgrounds], np.int32),
        "numbers": np.column_stack(list(columns.values())).astype(np.float32),
    }


def colour(css: str) -> str:
    """The name in `COLOURS` of a colour as CSS computes it. A nearly transparent one is `none`."""
    values = [float(value) for value in re.findall(r"\d+(?:\.\d+)?", css)]
    if not css.startswith("rgb") or len(values) < 3:
        return "none"
    red, green, blue, *alpha = values
    if alpha and alpha[0] < 0.3:
        return "none"
    channels = (min(channel, 255) / 255 for channel in (red, green, blue))
    hue, lightness, saturation = colorsys.rgb_to_hls(*channels)
    if saturation >= 0.25 and 0.12 < lightness < 0.9:
        return next((name for name, end in _HUE_ENDS.items() if 360 * hue < end), "red")
    if lightness < 0.25:
        return "black"
    return "grey" if lightness < 0.95 else "white"


def _prominence(document: Document, found: Sequence[Candidate]) -> dict[str, np.ndarray]:
    """Where each candidate is, and how it stands out. Trained weights depend on this order."""
    nodes = [document.nodes[each.node] for each in found]
    left, top, right, bottom = layout.boxes_of(nodes).T
    width, height = right - left, bottom - top
    x = (left + right) / 2 / max(document.width, 1)  # As a share of the window.
    y = (top + bottom) / 2  # In pixels.
    font_sizes = np.array([node.font_size for node in nodes])
    usual_font_size = np.median(font_sizes) if font_sizes.any() else 0
    on_top = np.array([node.on_top for node in nodes], bool)
    on_first_screen = y < _FIRST_SCREEN
    is_covered = on_first_screen & ~on_top
    covered_share = is_covered.sum() / max(on_first_screen.sum(), 1)
    columns = {
        "x": 2 * np.clip(x, 0, 1) - 1,
        "y": 2 * np.clip(y / max(document.height, 1), 0, 1) - 1,
        "near_the_top": np.exp(-np.maximum(y, 0) / 150),
        "on_first_screen": on_first_screen,
        "log_width": np.log(np.clip(width, 8, 800) / 100) / 2,
        "log_height": np.log(np.clip(height, 8, 200) / 25),
        "log_font_size": np.clip(2 * np.log((font_sizes + 1) / (usual_font_size + 1)), -1, 1),
        "on_top": on_top,
        "is_covered": is_covered,
        "behind_an_overlay": covered_share * ~on_top,
        "out_of_sight": (right <= 1) | (bottom <= 1) | (x > 1) | (width <= 2) | (height <= 2),
        "is_bold": np.array([node.bold for node in nodes]),
        "is_disabled": np.array(["disabled" in node.attributes for node in nodes]),
        "is_submit": np.array([node.attributes.get("type") == "submit" for node in nodes]),
        "has_no_letter": np.array([not words.has_letter(each.name) for each in found]),
        "log_name_length": np.array([np.log1p(each.name.count(" ")) / 2 for each in found]),
    }
    for region in ("form", "dialog", "header", "footer"):
        columns[f"in_{region}"] = np.array([region in each.regions for each in found])
    return columns


def _ranks(document: Document, found: Sequence[Candidate]) -> dict[str, np.ndarray]:
    """Each candidate's rank in three groups. Trained weights depend on this order."""
    groups: dict[str, Sequence[Hashable]] = {
        "same_name": [(each.name, each.kind in candidates.FORM_KINDS) for each in found],
        "same_markup": [(each.kind, *_ancestry(document, each.node)) for each in found],
        "same_kind": [each.kind for each in found],
    }
    columns = {}
    for name, keys in groups.items():
        rank, size = ranks_among_equals(keys)
        has_equals = size > 1
        for each in range(_RANKS):
            columns[f"{name}_rank_{each}"] = has_equals & (rank == each)
        columns[f"{name}_is_last"] = has_equals & (rank == size - 1)
        columns[f"{name}_log_count"] = np.log(np.minimum(size, 16)) / 2
    return columns


def ranks_among_equals(keys: Sequence[Hashable]) -> tuple[np.ndarray, np.ndarray]:
    """For each of N keys, how many equal ones come before it, and how many there are in all."""
    counts = collections.Counter[Hashable]()
    ranks = []
    for key in keys:
        ranks.append(counts[key])
        counts[key] += 1
    return np.array(ranks, int), np.array([counts[key] for key in keys], int)


def _ancestry(document: Document, index: int) -> list[str]:
    """The tag and the first class of a node, of its parent and of its grandparent."""
    path: list[str] = []
    while index >= 0 and len(path) < 3:
        node = document.nodes[index]
        first_class = node.attributes.get("class", "").partition(" ")[0]
        path.append(f"{node.tag}.{first_class}")
        index = node.parent
    return path
