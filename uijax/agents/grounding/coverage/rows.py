"""The record that an element belongs to: its row of a table, or its card in a list of like ones."""

from __future__ import annotations

import collections
from collections.abc import Sequence
from typing import NamedTuple

from uijax.agents.grounding.data.document import Document, Node

_WORDS = 48  # A longer row lays out a page, and is no record.
_HEADER_ROLES = ("columnheader", "rowheader")


class Row(NamedTuple):
    """Where an element stands.

    Attributes:
        text: That of its whole row.
        columns: That of its table's first row, if that row is a header.
        column: That of the header's cell above it.
        place: The row's number among its like, from 1. A header has 0.
        count: How many such rows there are.
        in_table: The row is a table's.
    """

    text: str = ""
    columns: str = ""
    column: str = ""
    place: int = 0
    count: int = 0  # type: ignore[assignment]
    in_table: bool = False


def find(document: Document, chosen: Sequence[int]) -> list[Row]:
    """The row of each of these nodes.

    It is the nearest table row around the node. Failing that, it is the nearest element that says
    more than the node and has a sibling with the same tags as children.
    """
    nodes = document.nodes
    texts = document.texts(_WORDS)
    children, tables = outline(nodes)
    series: dict[object, list[int]] = collections.defaultdict(list)
    for i, node in enumerate(nodes):
        if is_row(node):
            series[tables[i] if tables[i] >= 0 else node.parent].append(i)
        elif len(children[i]) > 1 or (node.tag == "li" and children[i]):
            series[node.parent, node.tag, *(nodes[k].tag for k in children[i])].append(i)

    rows: dict[int, tuple[Row, list[int]]] = {}  # Each with its header's cells.
    for like in series.values():
        in_table = is_row(nodes[like[0]])
        cells = children[like[0]] if in_table and is_header(nodes, children, like) else []
        columns = texts[like[0]] if cells else ""
        for place, i in enumerate(like, not cells):
            if (in_table or len(like) > 1) and texts[i].count(" ") < _WORDS - 1:
                row = Row(texts[i], columns, "", place, len(like) - bool(cells), in_table)
                rows[i] = row, cells

    found = []
    for i in chosen:
        around, at = [], i
        while at >= 0:
            around += [at] * (at in rows)
            at = nodes[at].parent
        nearest = [k for k in around if rows[k][0].in_table]
        nearest += [k for k in around if texts[k] != texts[i]] + around
        row, cells = rows[nearest[0]] if nearest else (Row(), [])
        x = nodes[i].left + nodes[i].width / 2
        above = (k for k in cells if nodes[k].left <= x <= nodes[k].left + nodes[k].width)
        found.append(row._replace(column=next((texts[k] for k in above), "")))
    return found


def outline(nodes: Sequence[Node]) -> tuple[list[list[int]], list[int]]:
    """The elements in each node, and the table around each node, or -1."""
    children: list[list[int]] = [[] for _ in nodes]
    tables: list[int] = []
    for i, node in enumerate(nodes):
        is_table = node.tag == "table" or node.attributes.get("role") in ("table", "grid")
        tables.append(i if is_table else tables[node.parent] if node.parent >= 0 else -1)
        if node.parent >= 0 and node.tag != "t":
            children[node.parent].append(i)
    return children, tables


def is_row(node: Node) -> bool:
    """Whether it is a table's row, by its tag or its role."""
    return node.tag == "tr" or node.attributes.get("role") == "row"


def is_header(nodes: Sequence[Node], children: list[list[int]], like: list[int]) -> bool:
    """Whether the first of these rows is marked as their header, or has fewer cells than they."""
    first, cells = nodes[like[0]], [nodes[k] for k in children[like[0]]]
    marked = sum(c.tag == "th" or c.attributes.get("role") in _HEADER_ROLES for c in cells)
    is_short = len(like) > 2 and 1 < len(cells) < len(children[like[1]])
    return nodes[first.parent].tag == "thead" or 2 * marked > len(cells) > 1 or is_short
