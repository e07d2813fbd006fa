"""An episode's present step as the network's inputs, which `networks.pointer.Inputs` lists.

Most features are short strings, such as `tag:button`. A token has a *bag* of them, and each is
hashed to a row of an embedding table. A bag that is too long loses its end, so the most telling
features come first. A trained table knows a feature only by its exact string.
"""

from __future__ import annotations

import functools
import itertools
import math
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.pointer import matching
from uijax.agents.pointer.history import History
from uijax.agents.pointer.matching import Match
from uijax.agents.pointer.spans import Span, spans
from uijax.environments.types import Element, Episode, Flag
from uijax.features import layout, strings
from uijax.features.layout import Node

TABLE_ROWS = 2**14
FIRST_WORD_ROW = TABLE_ROWS // 2  # Words have the upper half, so rare ones spoil no other feature.
SIZES = (12, 20, 32, 48, 72, 112)  # Pages are padded to these numbers of tokens.
MAX_SPANS = 32

_MAX_FIELDS = 20
_MAX_ELEMENTS = 2000  # This many are read from one page. The best of them become tokens.
_CONTEXT_BAG = 64
_TOKEN_BAG = 26
_SPAN_BAG = 8
_WORD_BAG = 2
_NUMBERS = 24  # The length of what `_numbers` gives.
_NO_GROUP = 255


class StepFeatures(NamedTuple):
    """One step, as the policy sees it."""

    arrays: dict[str, np.ndarray]  # One row of `networks.pointer.Inputs`.
    spans: Sequence[str]  # The text of each span that can be typed.


class EpisodeFeaturizer:
    """Featurizes the steps of one episode as it grows.

    Attributes:
        history: What has happened up to the step that was last featurized.
    """

    def __init__(self, episode: Episode) -> None:
        first = episode.steps[0].observation
        self.history = History(first)
        self._goal = matching.Goal(first.instruction, matching.all_fields(first)[:_MAX_FIELDS])
        words = self._goal.text.words
        unigrams = [strings.word_feature(word, role="said") for word in words[:32]]
        bigrams = [strings.word_feature(b, role=a) for a, b in itertools.pairwise(words)]
        self._instruction_features = list(dict.fromkeys(unigrams + bigrams))

    def __call__(self, episode: Episode) -> StepFeatures:
        for t in range(len(self.history), len(episode.steps) - 1):
            self.history.add(episode.actions[t], episode.steps[t + 1].observation)
        observation = self.history.observation
        nodes = layout.nodes(observation.elements[:_MAX_ELEMENTS], observation.size)
        matches = [self._goal.match(node.element) for node in nodes]
        focus = next((i for i, node in enumerate(nodes) if node.element.focused), None)
        focused = None if focus is None else nodes[focus].element

        # Token 0 is the whole screen. The fields follow it, and then the nodes that are kept.
        start = 1 + len(self._goal.fields)
        kept = _best_nodes(nodes, matches, limit=SIZES[-1] - start)
        end = start + len(kept)
        size = next(size for size in SIZES if size >= end)

        offered: list[Span] = []
        if focused and focused.tag.startswith(("input", "textarea")):
            tokens = {node: token for token, node in enumerate(kept, start)}
            offered = [span for span in spans(self._goal, nodes, tokens) if span.text][:MAX_SPANS]

        context = self.history.features() + _focus_features(focused) + self._instruction_features
        node_bags = self._node_bags(nodes, matches, focus)
        bags = [["context"], *self._field_bags(nodes, matches, focus)]
        bags += [node_bags[i] for i in kept]
        texts = ["", *(value for _, value in self._goal.fields)]
        texts += [nodes[i].element.text for i in kept]
        arrays = {
            "context": _hashed([context], 1, _CONTEXT_BAG)[0],
            "bags": _hashed(bags, size, _TOKEN_BAG),
            "numbers": np.zeros((size, _NUMBERS), np.float16),
            "boxes": np.zeros((size, 4), np.float16),
            "groups": np.full((size, 3), _NO_GROUP, np.uint8),
            "targets": np.zeros(size, bool),
            "words": _hashed(map(_first_words, texts), size, _WORD_BAG),
            "is_field": np.zeros(size, bool),
            "spans": _hashed([span.features for span in offered], MAX_SPANS, _SPAN_BAG),
            "span_owners": np.zeros(MAX_SPANS, np.uint8),
        }
        arrays["is_field"][1:start] = True
        arrays["span_owners"][: len(offered)] = [span.owner for span in offered]
        # The cursor can start from the whole screen, for points that no element explains.
        arrays["boxes"][0] = (0, 0, *observation.size)
        arrays["targets"][0] = True
        if kept:
            numbers = np.array([self._numbers(nodes[i], matches[i]) for i in kept])
            groups = np.array([_group_ids(nodes[i], i) for i in kept])
            arrays["numbers"][start:end] = np.clip(numbers, -4, 4)
            arrays["boxes"][start:end] = np.clip([nodes[i].box for i in kept], -2000, 4000)
            arrays["groups"][start:end] = groups % _NO_GROUP
            arrays["targets"][start:end] = [not nodes[i].hidden for i in kept]
        return StepFeatures(arrays, [span.text for span in offered])

    def _node_bags(
        self, nodes: Sequence[Node], matches: Sequence[Match], focus: int | None
    ) -> list[list[str]]:
        """The features of each node."""
        observation = self.history.observation
        hovered = None
        if observation.cursor:
            hovered = layout.under(observation.elements, *observation.cursor)
        shared = self._shared_features(nodes, matches, focus)
        bags = []
        for i, node in enumerate(nodes):
            e = node.element
            bag = [f"tag:{e.tag}", *shared[i][:8], *matches[i].own[:6]]
            bag += self.history.features_of(e)
            if e is hovered:
                bag.append("hovered")
            bag += _state_features(node)
            bag += _neighbour_features(node, i, shared)
            bag += _ancestor_features(*((a.tag, a.id, a.classes) for a in node.ancestors))
            bag += _appearance_features(e.id, e.classes, e.hint, e.text, e.value, e.bg_color)
            bags.append(bag)
        return bags

    def _shared_features(
        self, nodes: Sequence[Node], matches: Sequence[Match], focus: int | None
    ) -> list[list[str]]:
        """The features of each node that its neighbours also get."""
        focus_label = _label_of_focus(nodes, focus)
        # The k-th number on the page is compared with the k-th number in the fields.
        unpaired = [number for _, number in self._goal.numbers]
        shared = []
        for node, match in zip(nodes, matches, strict=True):
            e = node.element
            found = [*match.shared, *_numeric_order_features(nodes, node)]
            if focus_label and e.text and strings.read(e.text).phrase == focus_label:
                found.append("label-of-focus")
            found += [f"nth:{role}" for role, n in self._goal.numbers if n == node.rank + 1]
            number = strings.read(e.value or e.text).number
            if number is not None and unpaired:
                found.append(f"gap:{_signed_log2(number - unpaired.pop(0))}")
            if e.checked:
                found.append("checked")
            if e.focused:
                found.append("focused")
            shared.append(found)
        return shared

    def _field_bags(
        self, nodes: Sequence[Node], matches: Sequence[Match], focus: int | None
    ) -> list[list[str]]:
        """The features of each field: its role, its value, and where the page agrees with it."""
        bags = []
        for role, (_, value) in zip(self._goal.roles, self._goal.fields, strict=True):
            text = strings.read(value)
            words = [strings.word_feature(word, role="field") for word in text.words[:6]]
            bags.append(["field", f"field:{role}", f"field-shape:{text.shape}", *words])

        beside_focus = _smallest_group(nodes, focus)
        for i, match in enumerate(matches):
            if i == focus:
                place = "focus"
            elif i in beside_focus:
                place = "beside-focus"
            else:
                place = "page"
            for field, way in match.by_field:
                bags[field].append(f"{place}:{way}")
        return [list(dict.fromkeys(bag)) for bag in bags]

    def _numbers(self, node: Node, match: Match) -> list[float]:
        """A node's real-valued features, each scaled to about 1. Only a dense layer reads them."""
        e = node.element
        shown = e.value or e.text
        number = strings.read(shown).number
        gaps_to_fields = [0.0] * matching.MAX_NUMBERS
        if number is not None:
            for i, (_, goal_number) in enumerate(self._goal.numbers):
                gaps_to_fields[i] = math.asinh((number - goal_number) / 2) / 2
        x, y = e.center
        cursor_x, cursor_y = self.history.observation.cursor or (x, y)
        parent = node.ancestors[0] if node.ancestors else e
        return [
            *strings.colour(e.bg_color).rgb,
            *(math.asinh(pixels / 5) / 2 for pixels in self.history.motion(e)),
            *gaps_to_fields,
            math.asinh((number or 0) / 4) / 2,
            (cursor_x - x) / 50,
            (cursor_y - y) / 50,
            (x - parent.left) / max(parent.width, 1) - 0.5,
            (y - parent.top) / max(parent.height, 1) - 0.5,
            e.scroll_top / e.scroll_range if e.scroll_range else 0,
            node.rank / 8,
            len(node.peers) / 16,
            len(shown) ** 0.5 / 8,
            *match.word_position,
        ]


def _best_nodes(nodes: Sequence[Node], matches: Sequence[Match], limit: int) -> list[int]:
    """The indices of the nodes to keep. Visible ones are preferred, and then those that match."""
    indices = list(range(len(nodes)))
    if len(indices) <= limit:
        return indices
    indices.sort(key=lambda i: (bool(nodes[i].hidden), not matches[i].shared))
    return sorted(indices[:limit])


def _hashed(bags: Iterable[Sequence[str]], count: int, width: int) -> np.ndarray:
    """The bags as rows of the table, cut or padded to int16 [count, width]."""
    rows = np.zeros((count, width), np.int16)
    for i, bag in enumerate(bags):
        rows[i, : len(bag)] = list(map(_row, bag[:width]))
    return rows


@functools.lru_cache(maxsize=2**17)
def _row(feature: str) -> int:
    row = 1 + zlib.crc32(feature.encode(errors="replace")) % (FIRST_WORD_ROW - 1)
    return FIRST_WORD_ROW + row if feature.startswith(strings.WORD_MARK) else row


def _first_words(string: str) -> list[str]:
    words = strings.read(string).words[:_WORD_BAG]
    return [strings.word_feature(word, role="like") for word in words]


def _signed_log2(number: int) -> int:
    return int(math.copysign(abs(number).bit_length(), number))


def _neighbour_features(node: Node, index: int, shared: Sequence[Sequence[str]]) -> list[str]:
    """The shared features of the other nodes in each of its groups, and of the node before it."""
    found = []
    smaller_group = range(index, index + 1)
    for level, group in enumerate(node.groups):
        found += [
            f"{level}~{feature}"
            for other in group
            if other not in smaller_group
            for feature in shared[other]
            if not feature.startswith("nth")
        ]
        smaller_group = group
    found = list(dict.fromkeys(found))[:8]
    if index > 0:
        found += [f"<{feature}" for feature in shared[index - 1][:2]]
    return found


@functools.lru_cache(maxsize=2**14)
def _appearance_features(
    id_: str, classes: str, hint: str, text: str, value: str, colour: str
) -> tuple[str, ...]:
    """It takes these parts of an element, and not the whole, so that its cache is hit more."""
    names = classes.split()
    first_and_last_three = names[:1] + names[1:][-3:]
    found = [f".{name}" for name in first_and_last_three]
    if id_:
        found.append(f"#{id_}")
    found += [f"colour:{hue}" for hue in strings.colour(colour).names[:1]]
    found += [f"shape:{strings.read(text).shape}", *strings.read(text).features]
    if value:
        found.append(f"value-length:{min(len(value), 8)}")
        found.append(strings.word_feature(value[:2], role="value"))
    found += [strings.word_feature(word) for word in strings.read(hint).words[:1]]
    return tuple(found)


@functools.lru_cache(maxsize=2**12)
def _ancestor_features(*ancestors: tuple[str, str, str]) -> tuple[str, ...]:
    """Names each ancestor by its first and last class, or else by its id or its tag."""
    found = []
    for depth, (tag, id_, classes) in enumerate(ancestors):
        names = classes.split() or [id_ or tag]
        found.append(f"^{depth}{names[0]}")
        if names[-1] != names[0]:
            found.append(f"^{depth}{names[-1]}")
    return tuple(found)


def _state_features(node: Node) -> list[str]:
    e = node.element
    found = [f"flags:{e.flags & ~Flag.FOCUSED}", f"rank:{min(node.rank, 32)}"]
    if len(node.peers) > 1:
        found.append(f"peers:{min(len(node.peers), 24)}")
        if node.rank + 1 == len(node.peers):
            found.append("last")
    if e.svg:
        found.append(f"height:{round(1.5 * math.log2(1 + e.height))}")
    if e.scroll_range:
        can_scroll_up = e.scroll_top > 1
        can_scroll_down = e.scroll_range - e.scroll_top > 1
        found.append(f"scrolled:{can_scroll_up}:{can_scroll_down}")
    if node.hidden:
        found.append(node.hidden)
    return found


def _numeric_order_features(nodes: Sequence[Node], node: Node) -> list[str]:
    """Where its numbers rank among those of its peers, if they are few and all show numbers."""
    if not 1 < len(node.peers) <= 12:
        return []
    own = strings.read(node.element.text).numbers
    if not own:
        return []
    of_peers = [strings.read(nodes[i].element.text).numbers for i in node.peers]
    if not all(of_peers):
        return []
    smaller = sum(numbers < own for numbers in of_peers)
    first_class = node.element.classes.partition(" ")[0]
    found = []
    if smaller == 0:
        found.append(f"least:{first_class}")
    if own == max(of_peers):
        found.append(f"greatest:{first_class}")
    return [*found, f"nth-least:{smaller}", f"nth-in-order:{smaller == node.rank}"]


def _focus_features(focused: Element | None) -> list[str]:
    if focused is None:
        return ["focus:"]
    return [f"focus:{focused.tag}", f"focus-length:{min(len(focused.value), 8)}"]


def _smallest_group(nodes: Sequence[Node], index: int | None) -> range:
    if index is None or not nodes[index].groups:
        return range(0)
    return nodes[index].groups[0]


def _label_of_focus(nodes: Sequence[Node], focus: int | None) -> str:
    """The first other text in the focused element's smallest group, as a phrase."""
    for i in _smallest_group(nodes, focus):
        if i != focus and nodes[i].element.text:
            return strings.read(nodes[i].element.text).phrase
    return ""


def _group_ids(node: Node, index: int) -> tuple[int, int, int]:
    """The first node of its smallest group, of its next larger group, and of its peers."""
    small = node.groups[0].start if node.groups else index
    larger = node.groups[1].start if len(node.groups) > 1 else small
    return small, larger, node.peers[0]
