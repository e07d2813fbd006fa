"""Where a page's nodes lie in relation to each other: their neighbours, and their rows."""

from __future__ import annotations

import collections
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.grounding.data.document import Document, Node

SIDES = ("above", "below", "left", "right")
_BAND = 128  # Boxes whose neighbours are found together.
_SLACK = 0.5  # Boxes that touch may overlap by a rounding.
_MAX_ROW_WORDS = 48  # A longer row lays out a page, and is no record.
_HEADER_ROLES = ("columnheader", "rowheader")


def boxes_of(nodes: Sequence[Node]) -> np.ndarray:
    """Left, top, right and bottom, as [N, 4]."""
    edges = [(n.left, n.top, n.left + n.width, n.top + n.height) for n in nodes]
    return np.array(edges, np.float32).reshape(-1, 4)


def centres(boxes: np.ndarray) -> np.ndarray:
    """The x and y of the centres of boxes [N, 4], as [N, 2]."""
    left, top, right, bottom = boxes.T
    return np.column_stack([left + right, top + bottom]) / 2


def nearest(boxes: np.ndarray, others: np.ndarray, reach: float) -> tuple[np.ndarray, np.ndarray]:
    """For each of `boxes` and each of `SIDES`, an index into `others` or -1, and the gap to it.

    A neighbour overlaps the box across the direction, and lies at most `reach` away along it.
    The smallest gap wins, and of equals the first. Both results are [N, 4].
    """
    indices = np.full((len(boxes), len(SIDES)), -1)
    gaps = np.full((len(boxes), len(SIDES)), np.inf, np.float32)
    _, tops, _, _ = boxes.T
    _, other_tops, _, other_bottoms = others.T
    from_the_top = np.argsort(tops)
    # Each band of the page is compared only with what lies near it, so the cost is about linear.
    for start in range(0, len(boxes), _BAND):
        band = from_the_top[start : start + _BAND]
        left, top, right, bottom = boxes[band].T[:, :, None]
        is_near = (other_bottoms >= top.min() - reach) & (other_tops <= bottom.max() + reach)
        near = np.flatnonzero(is_near)
        if not len(near):
            continue
        other_left, other_top, other_right, other_bottom = others[near].T
        in_column = (other_left < right) & (other_right > left)
        in_row = (other_top < bottom) & (other_bottom > top)
        by_side = {
            "above": (in_column, top - other_bottom),
            "below": (in_column, other_top - bottom),
            "left": (in_row, left - other_right),
            "right": (in_row, other_left - right),
        }
        for side, name in enumerate(SIDES):
            overlaps, gap = by_side[name]
            gap = np.where(overlaps & (gap > -_SLACK) & (gap <= reach), gap, np.inf)
            smallest = gap.min(1)
            gaps[band, side] = smallest
            indices[band, side] = np.where(smallest < np.inf, near[gap.argmin(1)], -1)
    return indices, gaps


class Outline:
    """A page's tree, as far as rows need it.

    Attributes:
        children: The elements in each node, without loose text.
    """

    def __init__(self, nodes: Sequence[Node]) -> None:
        self._nodes = nodes
        self.children: list[list[int]] = [[] for _ in nodes]
        self._tables: list[int] = []  # The table around each node, or -1.
        for i, node in enumerate(nodes):
            if node.tag == "table" or node.attributes.get("role") in ("table", "grid"):
                self._tables.append(i)
            else:
                self._tables.append(self._tables[node.parent] if node.parent >= 0 else -1)
            if node.parent >= 0 and node.tag != "t":
                self.children[node.parent].append(i)

    def table_of(self, row: int) -> int:
        """The table around a row, or its parent if it lies in none."""
        return self._tables[row] if self._tables[row] >= 0 else self._nodes[row].parent

    def has_header(self, rows: Sequence[int]) -> bool:
        """Whether these are a table's rows, and the first is marked as a header or is shorter."""
        first = self._nodes[rows[0]]
        if not is_row(first):
            return False
        cells = [self._nodes[i] for i in self.children[rows[0]]]
        marked = sum(c.tag == "th" or c.attributes.get("role") in _HEADER_ROLES for c in cells)
        is_mostly_marked = len(cells) > 1 and 2 * marked > len(cells)
        is_shorter = len(rows) > 2 and 1 < len(cells) < len(self.children[rows[1]])
        return self._nodes[first.parent].tag == "thead" or is_mostly_marked or is_shorter


def is_row(node: Node) -> bool:
    """Whether a node is a table's row, by its tag or its role."""
    return node.tag == "tr" or node.attributes.get("role") == "row"


class Row(NamedTuple):
    """The record that an element belongs to: its row of a table, or its card among like ones.

    Attributes:
        text: The text of the whole row.
        columns: The text of the table's header, if it has one.
        column: The text of the header's cell above the element.
        position: The row's number, from 1. A header has 0.
        total: How many rows there are, without the header.
        in_table: Whether the row is a table's.
    """

    text: str = ""
    columns: str = ""
    column: str = ""
    position: int = 0
    total: int = 0
    in_table: bool = False


def rows_of(document: Document, indices: Sequence[int]) -> list[Row]:
    """The row of each of these nodes, or a blank one.

    It is the nearest table row around the node. Failing that, it is the nearest element that says
    more than the node and has a sibling with the same tags as children.
    """
    nodes, texts = document.nodes, document.texts(_MAX_ROW_WORDS)
    outline = Outline(nodes)
    rows: dict[int, Row] = {}  # By node.
    header_cells: dict[int, list[int]] = {}  # By the node of a row below them.
    for group in _like_nodes(nodes, outline):
        in_table = is_row(nodes[group[0]])
        if len(group) == 1 and not in_table:
            continue
        cells = outline.children[group[0]] if outline.has_header(group) else []
        columns = texts[group[0]] if cells else ""
        total = len(group) - 1 if cells else len(group)
        for position, i in enumerate(group, start=0 if cells else 1):
            if texts[i].count(" ") + 1 < _MAX_ROW_WORDS:
                rows[i] = Row(texts[i], columns, position=position, total=total, in_table=in_table)
                header_cells[i] = cells

    def row_of(index: int) -> Row:
        around = [i for i in upwards(nodes, index) if i in rows]
        if not around:
            return Row()
        in_tables = [i for i in around if rows[i].in_table]
        saying_more = [i for i in around if texts[i] != texts[index]]
        best = (in_tables or saying_more or around)[0]
        x = nodes[index].left + nodes[index].width / 2
        for cell in header_cells[best]:
            if nodes[cell].left <= x <= nodes[cell].left + nodes[cell].width:
                return rows[best]._replace(column=texts[cell])
        return rows[best]

    return [row_of(index) for index in indices]


def upwards(nodes: Sequence[Node], index: int) -> Iterator[int]:
    """A node, its parent, and so on up to the root."""
    while index >= 0:
        yield index
        index = nodes[index].parent


def _like_nodes(nodes: Sequence[Node], outline: Outline) -> list[list[int]]:
    """The rows of each table, and each set of siblings whose children have the same tags."""
    groups: dict[object, list[int]] = collections.defaultdict(list)
    for i, node in enumerate(nodes):
        children = outline.children[i]
        if is_row(node):
            groups[outline.table_of(i)].append(i)
        elif len(children) > 1 or (node.tag == "li" and children):
            child_tags = tuple(nodes[child].tag for child in children)
            groups[node.parent, node.tag, child_tags].append(i)
    return list(groups.values())
