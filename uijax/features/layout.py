"""The elements of a page that are worth a token, and how they are grouped."""

from __future__ import annotations

import collections
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from uijax.environments.types import Element

_MAX_GROUP_SIZE = 20  # A larger group says little about any one member.
_MAX_GROUPS = 3  # For each node.
_KEPT_TAGS = frozenset({"svg", "select", "button"})
_MIN_VISIBLE_HEIGHT = 3  # Pixels.


class Box(NamedTuple):
    """The edges of a rectangle, in pixels from the top left of the screen."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


class Node(NamedTuple):
    """An element that is worth a token.

    Attributes:
        element: The element.
        ancestors: Its parent and grandparent, if it has them.
        groups: Ever larger runs of nodes that share an ancestor with it, as indices.
        peers: The indices of the nodes of its kind, itself included, in document order.
        rank: Its place among its peers, from 0.
        box: The part that neither the screen nor a pane cuts off. If there is none, the whole box.
        hidden: `above` or `below` if no part is visible, and otherwise empty.
    """

    element: Element
    ancestors: tuple[Element, ...]
    groups: tuple[range, ...]
    peers: Sequence[int]
    rank: int
    box: Box
    hidden: str


def nodes(elements: Sequence[Element], screen: tuple[int, int]) -> list[Node]:
    """The leaves, and the containers that can be aimed at, on a screen of this width and height.

    Other containers only shape the groups.
    """
    by_ref = {e.ref: e for e in elements}
    paths = [_path_to_root(e, by_ref) for e in elements if _is_worth_a_token(e, screen)]

    # The nodes inside an element are a run of indices. These are its ends, by the element's ref.
    starts: dict[int, int] = {}
    stops: dict[int, int] = {}
    for index, path in enumerate(paths):
        for e in path:
            starts.setdefault(e.ref, index)
            stops[e.ref] = index + 1

    peers_by_kind: dict[tuple[str, ...], list[int]] = collections.defaultdict(list)
    found = []
    for index, path in enumerate(paths):
        peers = peers_by_kind[_kind(path)]
        rank = len(peers)
        peers.append(index)  # All peers share this list, so it goes on growing.
        groups = _groups(path, starts, stops)
        box, hidden = _visible_part(path, screen)
        found.append(Node(path[0], tuple(path[1:3]), groups, peers, rank, box, hidden))
    return found


def under(elements: Sequence[Element], x: float, y: float) -> Element | None:
    """The smallest element whose box holds a point. Among equals, it is the last."""
    hits = [e for e in elements if 0 <= x - e.left <= e.width and 0 <= y - e.top <= e.height]
    return min(reversed(hits), key=lambda e: e.width * e.height, default=None)


def box_of(e: Element) -> Box:
    """The whole box of an element."""
    return Box(e.left, e.top, e.left + e.width, e.top + e.height)


def _is_worth_a_token(e: Element, screen: tuple[int, int]) -> bool:
    if e.in_instruction:
        return False
    if e.leaf or e.scroll_range or e.tag in _KEPT_TAGS or (e.focused and e.parent):
        return True
    screen_width, screen_height = screen
    return bool(e.id) and e.width * e.height < screen_width * screen_height / 4


def _path_to_root(e: Element, by_ref: Mapping[int, Element]) -> list[Element]:
    """The element, its parent, and so on. It ends even if the parents form a cycle."""
    path = [e]
    while path[-1].parent in by_ref and len(path) < len(by_ref):
        path.append(by_ref[path[-1].parent])
    return path


def _groups(
    path: Sequence[Element], starts: Mapping[int, int], stops: Mapping[int, int]
) -> tuple[range, ...]:
    groups: list[range] = []
    size = 1
    for e in path:
        group = range(starts[e.ref], stops[e.ref])
        if len(group) > _MAX_GROUP_SIZE or len(groups) == _MAX_GROUPS:
            break
        if len(group) > size:
            groups.append(group)
            size = len(group)
    return tuple(groups)


def _kind(path: Sequence[Element]) -> tuple[str, str, str]:
    """What peers have in common: a tag, a first class, and their parents' tag."""
    e = path[0]
    parent_tag = path[1].tag if len(path) > 1 else ""
    if e.svg and e.leaf:  # The shapes of a drawing are all of one kind.
        return "", "", parent_tag
    first_class = e.classes.partition(" ")[0]  # A later class is usually a state.
    return e.tag, first_class if e.text else "", parent_tag


def _visible_part(path: Sequence[Element], screen: tuple[int, int]) -> tuple[Box, str]:
    """A node's `box` and `hidden`."""
    screen_width, screen_height = screen
    view_top, view_bottom = 0.0, float(screen_height)
    for pane in path[1:]:
        if pane.scroll_range:
            view_top = max(view_top, pane.top)
            view_bottom = min(view_bottom, pane.top + pane.height)
    e = path[0]
    left, right = max(e.left, 0), min(e.left + e.width, screen_width)
    top, bottom = max(e.top, view_top), min(e.top + e.height, view_bottom)
    if left < right and bottom - top >= min(e.height, _MIN_VISIBLE_HEIGHT):
        return Box(left, top, right, bottom), ""
    return box_of(e), "above" if e.top < view_top else "below"
