"""Keeps a command to the record that it names: a table's row, or a card among like ones."""

from __future__ import annotations

import collections
import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.grounding.data import candidates, layout
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.live import naming

PRESSED = ("button", "link", "clickable", "image")
_NAMING_ATTRIBUTES = ("aria-label", "alt", "title", "value")  # Only a button's value is read.
_HEADING_WORDS = 24
_BLANK = candidates.Candidate(node=-1, kind="other")


class Control(NamedTuple):
    """A candidate, with what the page says of the record that it acts on.

    Attributes:
        candidate: A blank one for a node that stands for none.
        caption: The text that it shows.
        sends_form: Whether it is the submit button of a form.
        in_row: Whether it lies in a record's row or card.
        around: The texts of that row, or else of the whole page.
        headings: Those of the page.
    """

    candidate: candidates.Candidate
    caption: str
    sends_form: bool
    in_row: bool
    around: Sequence[str]
    headings: Sequence[str]


class _Sort(NamedTuple):
    """What sort of candidate it is."""

    kind: str
    name: naming.Cell  # Without what its row says elsewhere, so that of `Delete Ada` is `delete`.


class _Placement(NamedTuple):
    """Where a candidate stands in a table or a list."""

    table: int
    row: int
    row_node: int
    role: tuple[_Sort, int]  # Its sort and its number among those, as in every other row.


class Records:
    """The tables and lists of a page, for a model that chooses among the nodes `chosen`."""

    def __init__(self, document: Document, chosen: Sequence[int]) -> None:
        self._nodes = document.nodes
        self._chosen = chosen
        found = candidates.find(document, context=False, tidy=True)
        self._candidates = {each.node: each for each in found}
        self._outline = layout.Outline(self._nodes)
        self._ends = _ends(self._nodes)
        self._captions = document.texts(_HEADING_WORDS)
        self._headings = _headings(self._nodes, self._captions)
        self._tables: list[naming.Rows] = []
        self._placements: dict[
            int, _Placement
        ] = {}  # By node. Inner tables come later, and so win.
        for group in self._like_nodes():
            self._add_table(group)
        # For each table, the chosen nodes in it, by their index in `chosen`.
        self._members: dict[int, list[tuple[int, _Placement]]] = collections.defaultdict(list)
        for k, node in enumerate(chosen):
            if placement := self._placements.get(self._owner(node)):
                self._members[placement.table].append((k, placement))

    def in_named_rows(
        self, command: str, scores: np.ndarray, *, are_probabilities: bool
    ) -> np.ndarray:
        """The scores, with none left in rows that the command does not mean.

        If it names one row, a control there takes the scores of its like in the others: their sum
        if they `are_probabilities`, and otherwise the highest.
        """
        command_words = naming.read(command)
        scores = scores.copy()
        for table, members in self._members.items():
            named = set(self._tables[table].named(command_words))
            receivers = {}  # The first control of each role in the one named row.
            if len(named) == 1:
                receivers = {each.role: k for k, each in reversed(members) if each.row in named}
            for k, placement in members:
                if placement.row in named:
                    continue
                if placement.role in receivers:
                    receiver = receivers[placement.role]
                    pair = scores[receiver], scores[k]
                    scores[receiver] = min(sum(pair), 1) if are_probabilities else max(pair)
                scores[k] = min(scores[k], 0)
        return scores

    def refusal(self, command: str, k: int) -> str:
        """Why the k-th of the chosen nodes may be another record's than the command's, if so."""
        placement = self._placements.get(self._pressed(k))
        if not placement:
            return ""
        named = self._tables[placement.table].named(naming.read(command))
        if placement.row not in named:
            return "The command does not name the row of this element"
        return f"The command fits {len(named):,} rows equally" if len(named) > 1 else ""

    def control(self, k: int) -> Control:
        """What a click on the k-th of the chosen nodes sets off."""
        node = self._pressed(k)
        candidate = self._candidates.get(node, _BLANK)
        placement = self._placements.get(node)
        return Control(
            candidate,
            caption=self._captions[node] if node >= 0 else "",
            sends_form="form" in candidate.regions and _is_submit_button(self._nodes[node]),
            in_row=bool(placement),
            around=self._texts(placement.row_node) if placement else self._page_texts,
            headings=self._page_headings,
        )

    @functools.cached_property
    def _page_texts(self) -> list[str]:
        return self._texts(0)

    @functools.cached_property
    def _page_headings(self) -> list[str]:
        return list(dict.fromkeys(self._headings))

    def _pressed(self, k: int) -> int:
        """The candidate that a chosen node is part of, or the only one in it, or else -1."""
        owner = self._owner(self._chosen[k])
        if owner >= 0:
            return owner
        inside = [i for i in self._within(self._chosen[k]) if i in self._candidates]
        return inside[0] if len(inside) == 1 else -1

    def _like_nodes(self) -> Iterator[list[int]]:
        """The rows of each table, and each run of like elements. Outer ones come first."""
        groups: dict[object, list[int]] = collections.defaultdict(list)
        for i, node in enumerate(self._nodes):
            descendants = self._ends[i] - i - 1
            if layout.is_row(node):
                groups[self._outline.table_of(i)].append(i)
            elif descendants > 1 and node.tag not in ("td", "th", "tbody", "thead"):
                groups[node.parent, node.tag].append(i)
        menus = {k for i, node in enumerate(self._nodes) if _is_menu(node) for k in self._within(i)}
        for group in groups.values():
            first = group[0]
            if first not in menus and (len(group) > 1 or layout.is_row(self._nodes[first])):
                yield group

    def _add_table(self, group: list[int]) -> None:
        """Notes these as records if they have a header, or differ and mostly repeat a button."""
        has_header = self._outline.has_header(group)
        rows = group[1:] if has_header else group
        sorts_by_row = [self._sorts(row) for row in rows]
        row_counts = collections.Counter(sort for each in sorts_by_row for sort in {*each.values()})
        majority = max(len(rows) // 2 + 1, 2)
        repeats_a_button = any(
            sort.kind in PRESSED and sort.name and count >= majority
            for sort, count in row_counts.items()
        )
        if not (has_header or repeats_a_button):
            return
        cells = [self._cells(row) for row in rows]
        if not has_header and all(each == cells[0] for each in cells):
            return

        table = len(self._tables)
        for row, sorts in enumerate(sorts_by_row):
            seen = collections.Counter[_Sort]()
            for node, sort in sorts.items():
                shared = sort if row_counts[sort] > 1 else sort._replace(name=())
                seen[shared] += 1
                role = shared, seen[shared]
                self._placements[node] = _Placement(table, row, rows[row], role)

        # The words that describe all rows: of the heading, the header, and a button in each row.
        context = set(naming.split(self._headings[group[0]]))
        if has_header:
            context.update(*self._cells(group[0]))
        for sort, count in row_counts.items():
            if sort.kind == "button" and count == len(rows):
                context.update(sort.name)
        self._tables.append(naming.Rows(cells, context))

    def _sorts(self, row: int) -> dict[int, _Sort]:
        """The sort of each candidate in a row, by its node."""
        texts = {i: naming.split(text) for i in self._within(row) if (text := self._nodes[i].text)}
        in_row = collections.Counter(word for text in texts.values() for word in text)
        sorts = {}
        for node in self._within(row):
            if candidate := self._candidates.get(node):
                own = [word for i in self._within(node) for word in texts.get(i, ())]
                name = [w for w in naming.split(candidate.name) if in_row[w] <= own.count(w)]
                sorts[node] = _Sort(candidate.kind, tuple(name))
        return sorts

    def _cells(self, row: int) -> list[naming.Cell]:
        return [cell for text in self._texts(row) if (cell := naming.split(text))]

    def _texts(self, row: int) -> list[str]:
        """The texts that a node shows, and the names of its controls."""
        texts = []
        for i in self._within(row):
            node = self._nodes[i]
            texts.append("" if node.hidden or node.invisible else node.text)
            texts += (node.attributes.get(key, "") for key in _NAMING_ATTRIBUTES)
        return [text for text in texts if text]

    def _within(self, node: int) -> range:
        """A node and all its descendants."""
        return range(node, self._ends[node])

    def _owner(self, node: int) -> int:
        """The candidate that stands for a node, or -1."""
        while node >= 0 and node not in self._candidates:
            node = self._nodes[node].parent
        return node


def _is_menu(node: Node) -> bool:
    return node.tag in ("nav", "search") or node.attributes.get("role") in ("navigation", "search")


def _is_submit_button(node: Node) -> bool:
    kind = node.attributes.get("type", "").lower()
    if node.tag == "button":
        return kind not in ("button", "reset")
    return node.tag == "input" and kind in ("submit", "image")


def _ends(nodes: Sequence[Node]) -> list[int]:
    """For each node, the index that follows all that is in it."""
    ends = list(range(1, len(nodes) + 1))
    for i in reversed(range(1, len(nodes))):
        ends[nodes[i].parent] = max(ends[nodes[i].parent], ends[i])
    return ends


def _headings(nodes: Sequence[Node], texts: Sequence[str]) -> list[str]:
    """For each node, the last heading or caption before it."""
    found, heading = [], ""
    for node, text in zip(nodes, texts, strict=True):
        found.append(heading)
        if text and node.tag in ("h1", "h2", "h3", "h4", "h5", "h6", "caption", "legend"):
            heading = text
    return found
