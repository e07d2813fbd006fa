"""Keeps a command to the record that it names: a table's row, or a card among like ones."""

from __future__ import annotations

import collections
import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from uijax.agents.grounding.coverage import rows as row_finder
from uijax.agents.grounding.data import candidates
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.live import naming

PRESSED = ("button", "link", "clickable", "image")
_CAPTIONS = ("aria-label", "alt", "title", "value")  # Only a button's value is read.
_HEADING_WORDS = 24
_BLANK = candidates.Candidate(-1, "other", "", "", "", "", "", "", "", frozenset())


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


class _Kind(NamedTuple):
    """What sort of candidate it is."""

    kind: str
    name: naming.Cell  # Without what its row says elsewhere, so that of `Delete Ada` is `delete`.


class _Spot(NamedTuple):
    """Where a candidate stands in a table or a list."""

    table: int
    row: int
    row_node: int
    role: tuple[_Kind, int]  # With its number among those. Its like in other rows have the same.


class Records:
    """The tables and lists of a page, for a model that chooses among the nodes `chosen`."""

    def __init__(self, document: Document, chosen: Sequence[int]) -> None:
        self._nodes, self._chosen = document.nodes, chosen
        self._candidates = {each.node: each for each in candidates.find(document, False, True)}
        self._children, self._table_of = row_finder.outline(self._nodes)
        self._ends = _ends(self._nodes)
        self._captions = document.texts(_HEADING_WORDS)
        self._headings = _headings(self._nodes, self._captions)
        self._tables: list[naming.Rows] = []
        self._spots: dict[int, _Spot] = {}  # By node. Inner tables come later, and so win.
        for like in self._series():
            self._add(like)
        self._members: dict[int, list[tuple[int, _Spot]]] = collections.defaultdict(list)
        for k, node in enumerate(chosen):
            if spot := self._spots.get(self._owner(node)):
                self._members[spot.table].append((k, spot))

    def in_named_rows(
        self, command: str, scores: np.ndarray, are_probabilities: bool
    ) -> np.ndarray:
        """The scores, with none left in rows that the command does not mean.

        If it names one row, a control there takes the scores of its like in the others: their sum
        if they `are_probabilities`, and otherwise the highest.
        """
        said, scores = naming.read(command), scores.copy()
        for table, members in self._members.items():
            named = set(self._tables[table].named(said))
            heirs = {s.role: k for k, s in members[::-1] if s.row in named and len(named) == 1}
            for k, spot in members:
                if spot.row in named:
                    continue
                if (heir := heirs.get(spot.role)) is not None:
                    pair = scores[heir], scores[k]
                    scores[heir] = min(sum(pair), 1) if are_probabilities else max(pair)
                scores[k] = min(scores[k], 0)
        return scores

    def refusal(self, command: str, k: int) -> str:
        """Why the k-th of the chosen nodes may be another record's than the command's, if so."""
        if not (spot := self._spots.get(self._pressed(k))):
            return ""
        named = self._tables[spot.table].named(naming.read(command))
        if spot.row not in named:
            return "The command does not name the row of this element"
        return f"The command fits {len(named):,} rows equally" if len(named) > 1 else ""

    def control(self, k: int) -> Control:
        """What a click on the k-th of the chosen nodes sets off."""
        node = self._pressed(k)
        candidate, spot = self._candidates.get(node, _BLANK), self._spots.get(node)
        return Control(
            candidate,
            caption=self._captions[node] if node >= 0 else "",
            sends_form="form" in candidate.regions and _is_submit_button(self._nodes[node]),
            in_row=bool(spot),
            around=self._texts(spot.row_node) if spot else self._page_texts,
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
        if (owner := self._owner(self._chosen[k])) >= 0:
            return owner
        inside = [i for i in self._within(self._chosen[k]) if i in self._candidates]
        return inside[0] if len(inside) == 1 else -1

    def _series(self) -> Iterator[list[int]]:
        """The rows of each table, and each run of like elements. Outer ones come first."""
        found: dict[object, list[int]] = collections.defaultdict(list)
        for i, node in enumerate(self._nodes):
            if row_finder.is_row(node):
                found[self._table_of[i] if self._table_of[i] >= 0 else node.parent].append(i)
            elif self._ends[i] - i > 2 and node.tag not in ("td", "th", "tbody", "thead"):
                found[node.parent, node.tag].append(i)
        menus = {k for i, node in enumerate(self._nodes) if _is_menu(node) for k in self._within(i)}
        for like in found.values():
            if like[0] not in menus and (len(like) > 1 or row_finder.is_row(self._nodes[like[0]])):
                yield like

    def _add(self, like: list[int]) -> None:
        """Notes these as records if they have a header, or differ and mostly repeat a button."""
        in_table = row_finder.is_row(self._nodes[like[0]])
        has_header = in_table and row_finder.is_header(self._nodes, self._children, like)
        header, rows = (like[:1], like[1:]) if has_header else ([], like)
        kinds = [self._kinds(row) for row in rows]
        counts = collections.Counter(kind for own in kinds for kind in {*own.values()})
        most = max(len(rows) // 2 + 1, 2)
        repeats = any(k.kind in PRESSED and k.name and n >= most for k, n in counts.items())
        if not (has_header or repeats):
            return
        cells = [self._cells(row) for row in rows]
        if not has_header and all(own == cells[0] for own in cells):
            return
        for row, own in enumerate(kinds):
            seen = collections.Counter[_Kind]()
            for node, kind in own.items():
                shared = kind if counts[kind] > 1 else kind._replace(name=())
                seen[shared] += 1
                self._spots[node] = _Spot(len(self._tables), row, rows[row], (shared, seen[shared]))
        context = [naming.split(self._headings[like[0]])]
        context += (cell for row in header for cell in self._cells(row))
        context += (k.name for k, n in counts.items() if k.kind == "button" and n == len(rows))
        self._tables.append(naming.Rows(cells, {word for cell in context for word in cell}))

    def _kinds(self, row: int) -> dict[int, _Kind]:
        """That of each candidate in a row, by its node."""
        texts = {i: naming.split(text) for i in self._within(row) if (text := self._nodes[i].text)}
        in_row = collections.Counter(word for text in texts.values() for word in text)
        kinds = {}
        for each in filter(None, map(self._candidates.get, self._within(row))):
            own = [word for i in self._within(each.node) for word in texts.get(i, ())]
            name = (word for word in naming.split(each.name) if in_row[word] <= own.count(word))
            kinds[each.node] = _Kind(each.kind, tuple(name))
        return kinds

    def _cells(self, row: int) -> list[naming.Cell]:
        return [cell for text in self._texts(row) if (cell := naming.split(text))]

    def _texts(self, row: int) -> list[str]:
        """The texts that a node shows, and the names of its controls."""
        texts = []
        for i in self._within(row):
            node = self._nodes[i]
            texts.append("" if node.hidden or node.invisible else node.text)
            texts += (node.attributes.get(key, "") for key in _CAPTIONS)
        return [text for text in texts if text]

    def _within(self, node: int) -> range:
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
