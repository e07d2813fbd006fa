"""An episode's present step as arrays. Most features are strings, hashed into a bag."""

from __future__ import annotations

import functools
import itertools
import math
import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.pointer.history import History
from uijax.agents.pointer.matching import Goal, all_fields
from uijax.agents.pointer.spans import Span, spans
from uijax.environments.types import Element, Episode, Flag
from uijax.features import layout, strings
from uijax.features.layout import Node

TABLE_ROWS = 2**14
FIRST_WORD_ROW = TABLE_ROWS // 2  # Words have the upper half, so rare ones spoil no other feature.
SIZES = (12, 20, 32, 48, 72, 112)  # Pages are padded to these numbers of tokens.
MAX_SPANS = 32
_BAG, _CONTEXT, _SPAN_BAG, _WORDS, _NUMBERS, _MAX_FIELDS = 26, 64, 8, 2, 24, 20
_MAX_ELEMENTS = 2000  # Read from one page. The best `SIZES[-1]` of them become tokens.


class Step(NamedTuple):
    """One step's arrays, with N tokens, and the text of each span.

    context      int16 [64]       The instruction's words and pairs of words, and the history.
    bags         int16 [N, 26]    Each token's features. 0 is padding.
    numbers      float16 [N, 24]  Colour, motion, scrolling, order, and gaps between numbers.
    boxes        float16 [N, 4]   Left, top, right and bottom of the visible part, in pixels.
    groups       uint8 [N, 3]     Equal for tokens in one small group, one larger, or of one kind.
    targets      bool [N]         Whether the cursor can start from the token.
    words        int16 [N, 2]     The first words of its text, or of a field's value.
    is_field     bool [N]
    spans        int16 [32, 8]    Each span's features.
    span_owners  uint8 [32]       Its token.
    """

    arrays: dict[str, np.ndarray]
    spans: Sequence[str]


class Reader:
    """Featurizes the steps of one episode as it grows."""

    def __init__(self, episode: Episode) -> None:
        first = episode.steps[0].observation
        self.history = History(first)
        self._goal = Goal(first.instruction, all_fields(first)[:_MAX_FIELDS])
        words = self._goal.text.words
        pairs = (strings.word_feature(b, a) for a, b in itertools.pairwise(words))
        said = [*(strings.word_feature(word, "said") for word in words[:32]), *pairs]
        self._instruction = list(dict.fromkeys(said))

    def __call__(self, episode: Episode) -> Step:
        for t in range(len(self.history), len(episode.steps) - 1):
            self.history.add(episode.actions[t], episode.steps[t + 1].observation)
        seen, goal = self.history.observation, self._goal
        nodes = layout.nodes(seen.elements[:_MAX_ELEMENTS], seen.size)
        focus = next((i for i, node in enumerate(nodes) if node.element.focused), None)
        bags, field_bags = self._bags(nodes, focus)

        start, kept = 1 + len(field_bags), list(range(len(nodes)))
        if start + len(nodes) > SIZES[-1]:
            kept.sort(
                key=lambda i: (bool(nodes[i].hidden), not goal.match(nodes[i].element).shared)
            )
            kept = sorted(kept[: SIZES[-1] - start])
        end = start + len(kept)
        size = next(size for size in SIZES if size >= end)
        typed = nodes[focus].element if focus is not None else None
        offered: list[Span] = []
        if typed and typed.tag.startswith(("input", "textarea")):
            tokens = {node: start + i for i, node in enumerate(kept)}
            offered = [span for span in spans(goal, nodes, tokens) if span.text][:MAX_SPANS]

        context = [*self.history.features(), *_focus_features(typed), *self._instruction]
        all_bags = [["context"], *field_bags, *(bags[i] for i in kept)]
        texts = ["", *(value for _, value in goal.fields), *(nodes[i].element.text for i in kept)]
        arrays = {
            "context": _hashed([context], 1, _CONTEXT)[0],
            "bags": _hashed(all_bags, size, _BAG),
            "numbers": np.zeros((size, _NUMBERS), np.float16),
            "boxes": np.zeros((size, 4), np.float16),
            "groups": np.full((size, 3), 255, np.uint8),
            "targets": np.zeros(size, bool),
            "words": _hashed(map(_first_words, texts), size, _WORDS),
            "is_field": np.isin(np.arange(size), range(1, start)),
            "spans": _hashed([span.features for span in offered], MAX_SPANS, _SPAN_BAG),
            "span_owners": np.zeros(MAX_SPANS, np.uint8),
        }
        arrays["span_owners"][: len(offered)] = [span.owner for span in offered]
        # The first token is the whole screen, for points that no element explains.
        arrays["boxes"][0], arrays["targets"][0] = (0, 0, *seen.size), True
        if kept:
            numbers = np.array([self._numbers(nodes[i]) for i in kept])
            arrays["numbers"][start:end] = np.clip(numbers, -4, 4)
            arrays["boxes"][start:end] = np.clip([nodes[i].box for i in kept], -2000, 4000)
            arrays["groups"][start:end] = np.array([_groups(nodes, i) for i in kept]) % 255
            arrays["targets"][start:end] = [not nodes[i].hidden for i in kept]
        return Step(arrays, [span.text for span in offered])

    def _bags(
        self, nodes: Sequence[Node], focus: int | None
    ) -> tuple[list[list[str]], list[list[str]]]:
        """The features of each node, most telling first, and those of each field."""
        goal, seen = self._goal, self.history.observation
        matches = [goal.match(node.element) for node in nodes]
        label = _label(nodes, focus)
        hovered = layout.under(seen.elements, *seen.cursor) if seen.cursor else None
        shared, paired = [], iter(goal.numbers)
        for node, match in zip(nodes, matches, strict=True):
            e = node.element
            marks = [*match.shared, *_extremes(nodes, node)]
            if label and e.text and strings.read(e.text).phrase == label:
                marks.append("label-of-focus")
            marks += [f"nth:{role}" for role, n in goal.numbers if n == node.rank + 1]
            if (number := strings.read(e.value or e.text).number) is not None:
                # The page's k-th number against the fields' k-th.
                marks += [f"gap:{_rough(number - n)}" for _, n in itertools.islice(paired, 1)]
            shared.append(marks + ["checked"] * e.checked + ["focused"] * e.focused)

        bags = []
        for i, (node, match) in enumerate(zip(nodes, matches, strict=True)):
            e, near, inner = node.element, [], range(i, i + 1)
            for level, group in enumerate(node.groups):
                others = (j for j in group if j not in inner)
                near += [f"{level}~{mark}" for j in others for mark in shared[j] if _spreads(mark)]
                inner = group
            near = list(dict.fromkeys(near))[:8]
            near += [f"<{mark}" for mark in shared[i - 1][:2]] if i else []
            state = [*self.history.features_of(e), *["hovered"] * (e is hovered)]
            state += _state_features(node)
            looks = _looks(e.tag, e.id, e.classes, e.hint, e.text, e.value, e.bg_color)
            above = _surroundings(*((a.tag, a.id, a.classes) for a in node.above))
            bags.append(
                [looks[0], *shared[i][:8], *match.own[:6], *state, *near, *above, *looks[1:]]
            )

        fields = [
            ["field", f"field:{role}", f"field-shape:{strings.read(value).shape}"]
            + [strings.word_feature(word, "field") for word in strings.read(value).words[:6]]
            for role, (_, value) in zip(goal.roles, goal.fields, strict=True)
        ]
        beside = range(0) if focus is None else (*nodes[focus].groups, range(focus, focus + 1))[0]
        for i, match in enumerate(matches):
            place = "focus" if i == focus else "beside-focus" if i in beside else "page"
            for index, kind in match.by_field:
                fields[index].append(f"{place}:{kind}")
        return bags, [list(dict.fromkeys(bag)) for bag in fields]

    def _numbers(self, node: Node) -> list[float]:
        e, seen = node.element, self.history.observation
        number = strings.read(e.value or e.text).number
        gaps = [0.0] * 4
        if number is not None:
            for i, (_, wanted) in enumerate(self._goal.numbers):
                gaps[i] = math.asinh((number - wanted) / 2) / 2
        x, y = e.center
        cursor_x, cursor_y = seen.cursor or (x, y)
        parent = node.above[0] if node.above else e
        return [
            *strings.colour(e.bg_color)[0],
            *(math.asinh(by / 5) / 2 for by in self.history.motion(e)),
            *gaps,
            math.asinh((number or 0) / 4) / 2,
            (cursor_x - x) / 50,
            (cursor_y - y) / 50,
            (x - parent.left) / max(parent.width, 1) - 0.5,
            (y - parent.top) / max(parent.height, 1) - 0.5,
            e.scroll_top / e.scroll_range if e.scroll_range else 0,
            node.rank / 8,
            len(node.peers) / 16,
            len(e.value or e.text) ** 0.5 / 8,
            *self._goal.match(e).said,
        ]


@functools.lru_cache(maxsize=2**17)
def _row(feature: str) -> int:
    row = 1 + zlib.crc32(feature.encode(errors="replace")) % (FIRST_WORD_ROW - 1)
    return row + FIRST_WORD_ROW * feature.startswith("'")


def _hashed(bags: Iterable[Sequence[str]], count: int, width: int) -> np.ndarray:
    rows = np.zeros((count, width), np.int16)
    for i, bag in enumerate(bags):
        rows[i, : len(bag)] = list(map(_row, bag[:width]))
    return rows


def _first_words(string: str) -> list[str]:
    return [strings.word_feature(word, "like") for word in strings.read(string).words[:_WORDS]]


def _rough(number: int) -> int:
    return int(math.copysign(abs(number).bit_length(), number))


def _spreads(mark: str) -> bool:
    return not mark.startswith("nth")


@functools.lru_cache(maxsize=2**14)
def _looks(
    tag: str, id_: str, classes: str, hint: str, text: str, value: str, colour: str
) -> tuple[str, ...]:
    names = classes.split()
    found = [f"tag:{tag}", *(f".{name}" for name in names[:1] + names[1:][-3:])]
    found += [f"#{id_}"] * bool(id_)
    found += [f"colour:{name}" for name in strings.colour(colour)[1][:1]]
    found += [f"shape:{strings.read(text).shape}", *strings.read(text).features]
    if value:
        found += [f"value-length:{min(len(value), 8)}", strings.word_feature(value[:2], "value")]
    return (*found, *(strings.word_feature(word) for word in strings.read(hint).words[:1]))


@functools.lru_cache(maxsize=2**12)
def _surroundings(*ancestors: tuple[str, str, str]) -> tuple[str, ...]:
    found = []
    for depth, (tag, id_, classes) in enumerate(ancestors):
        names = classes.split()
        found += [
            f"^{depth}{name}" for name in dict.fromkeys([*names[:1], *names[-1:]] or [id_ or tag])
        ]
    return tuple(found)


def _state_features(node: Node) -> list[str]:
    e = node.element
    found = [f"flags:{e.flags & ~Flag.FOCUSED}", f"rank:{min(node.rank, 32)}"]
    if len(node.peers) > 1:
        found.append(f"peers:{min(len(node.peers), 24)}")
        found += ["last"] * (node.rank + 1 == len(node.peers))
    if e.svg:
        found.append(f"height:{round(1.5 * math.log2(1 + e.height))}")
    if e.scroll_range:
        found.append(f"scrolled:{e.scroll_top > 1}:{e.scroll_range - e.scroll_top > 1}")
    return found + [node.hidden] * bool(node.hidden)


def _extremes(nodes: Sequence[Node], node: Node) -> list[str]:
    """Where its numbers rank among those of its peers."""
    e = node.element
    if not (1 < len(node.peers) <= 12 and (own := strings.read(e.text).numbers)):
        return []
    others = [strings.read(nodes[i].element.text).numbers for i in node.peers]
    if not all(others):
        return []
    below, kind = sum(each < own for each in others), e.classes.partition(" ")[0]
    found = [f"least:{kind}"] * (not below) + [f"greatest:{kind}"] * (own == max(others))
    return [*found, f"nth-least:{below}", f"nth-in-order:{below == node.rank}"]


def _label(nodes: Sequence[Node], focus: int | None) -> str:
    """The first text in the focused element's smallest group."""
    if focus is None or not nodes[focus].groups:
        return ""
    texts = (nodes[i].element.text for i in nodes[focus].groups[0] if i != focus)
    return next((strings.read(text).phrase for text in texts if text), "")


def _focus_features(e: Element | None) -> list[str]:
    return [f"focus:{e.tag}", f"focus-length:{min(len(e.value), 8)}"] if e else ["focus:"]


def _groups(nodes: Sequence[Node], index: int) -> tuple[int, int, int]:
    starts = [index, *(group.start for group in nodes[index].groups)]
    return starts[:2][-1], starts[:3][-1], nodes[index].peers[0]
