"""The elements worth a token, and how they are grouped."""

from __future__ import annotations

import collections
from collections.abc import Sequence
from typing import NamedTuple

from uijax.environments.types import Element

_MAX_GROUP = 20  # A larger group says little about any one member.
_LEVELS = 3
_KEPT_TAGS = frozenset({"svg", "select", "button"})

Box = tuple[float, float, float, float]  # Left, top, right and bottom.


class Node(NamedTuple):
    """A kept element."""

    element: Element
    above: tuple[Element, ...]  # Its parent and grandparent.
    groups: tuple[range, ...]  # Ever larger runs of nodes that share an ancestor with it.
    peers: Sequence[int]  # The nodes of its kind, itself included, in document order.
    rank: int  # Its place among them.
    box: Box  # The part that neither the screen nor a pane cuts off, or the whole if that is none.
    hidden: str  # `above` or `below` if no part is shown.


def nodes(elements: Sequence[Element], screen: tuple[int, int]) -> list[Node]:
    """The leaves, and the containers that can be aimed at. Wrappers only shape the groups."""
    by_ref = {e.ref: e for e in elements}
    small = screen[0] * screen[1] / 4
    kept: list[tuple[Element, list[Element]]] = []
    first: dict[int, int] = {}
    end: dict[int, int] = {}
    for e in elements:
        named = e.id and e.width * e.height < small
        special = e.scroll_range or e.tag in _KEPT_TAGS or (e.focused and e.parent)
        if e.in_instruction or not (e.leaf or named or special):
            continue
        line = [e]
        while (parent := by_ref.get(line[-1].parent)) and len(line) < len(by_ref):
            line.append(parent)
        for each in line:
            first.setdefault(each.ref, len(kept))
            end[each.ref] = len(kept) + 1
        kept.append((e, line))

    kinds: dict[tuple[str, ...], list[int]] = collections.defaultdict(list)
    found = []
    for index, (e, line) in enumerate(kept):
        groups: list[range] = []
        size = 1
        for each in line:
            group = range(first[each.ref], end[each.ref])
            if len(group) > _MAX_GROUP or len(groups) == _LEVELS:
                break
            if len(group) > size:
                groups.append(group)
                size = len(group)
        # Shapes of a drawing are of one kind. A state is usually a class after the first.
        first_class = e.classes.partition(" ")[0]
        kind = ("", "") if e.svg and e.leaf else (e.tag, first_class if e.text else "")
        peers = kinds[(*kind, line[1].tag if len(line) > 1 else "")]
        found.append(
            Node(e, tuple(line[1:3]), tuple(groups), peers, len(peers), *_shown(line, screen))
        )
        peers.append(index)
    return found


def _shown(line: Sequence[Element], screen: tuple[int, int]) -> tuple[Box, str]:
    """Takes an element and its ancestors."""
    e, top, bottom = line[0], 0.0, float(screen[1])
    for pane in line[1:]:
        if pane.scroll_range:
            top, bottom = max(top, pane.top), min(bottom, pane.top + pane.height)
    box = e.left, e.top, e.left + e.width, e.top + e.height
    part = max(box[0], 0), max(box[1], top), min(box[2], screen[0]), min(box[3], bottom)
    if part[0] < part[2] and part[3] - part[1] >= min(e.height, 3):
        return part, ""
    return box, "above" if box[1] < top else "below"


def under(elements: Sequence[Element], x: float, y: float) -> Element | None:
    """The smallest element whose box holds a point."""
    hits = [e for e in elements if 0 <= x - e.left <= e.width and 0 <= y - e.top <= e.height]
    return min(reversed(hits), key=lambda e: e.width * e.height, default=None)
