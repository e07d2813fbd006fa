"""A page as a list of nodes: its controls, and the leaves that lie in none."""

from __future__ import annotations

import collections
import re
from collections.abc import Sequence
from typing import NamedTuple

from uijax.environments.types import Element, State

# What lies in one of these is only its caption.
_WHOLE = frozenset(
    "button link option tab menuitem menuitemcheckbox menuitemradio checkbox radio switch textbox "
    "searchbox spinbutton slider combobox DisclosureTriangle "
    "Date DateTime InputTime ColorWell".split()
)
_TICKS = frozenset({"checkbox", "radio", "switch"})
_VALUED = frozenset(
    "textbox searchbox spinbutton slider combobox listbox Date DateTime InputTime ColorWell".split()
)
_SET_BY_FILL = frozenset("select input_range input_color input_month input_week".split())
_HEADINGS = frozenset({"heading", "legend", "summary", "caption"})
_CLICKABLE = int(State.CLICKABLE)
_GLYPH = re.compile("[\ue000-\uf8ff]")  # Of an icon font. In a name, it hides the title.
_SMALL, _SECTION = 5, 30  # Nodes.
MAX_ELEMENTS = 5000  # That are read of one page.


class Node(NamedTuple):
    """One node. Ranges are of the page's nodes, which are in document order."""

    element: Element
    is_control: bool
    takes_text: bool
    name: str  # What it is called: its own name, or else its caption.
    markup: str  # What else tells its purpose.
    value: str
    before: str  # The text just before it, and just after.
    after: str
    heading: str  # The latest heading or legend before it.
    unit: tuple[int, int]  # The row or card in which it is the only one of its name.
    section: tuple[int, int]
    kind: int  # Equal for nodes that lie alike in the tree.
    rank: int  # Among those, from 0.
    alike: int  # How many those are.
    twins: int  # How many nodes have its name too.


class Page:
    """The nodes of an observation's elements."""

    def __init__(self, elements: Sequence[Element]) -> None:
        self._elements = elements = elements[:MAX_ELEMENTS]
        self._places = {e.ref: i for i, e in enumerate(elements)}
        self._parents = [self._places.get(e.parent, -1) for e in elements]
        self._owners: list[int] = []  # The node that each element is, or is part of, or -1.
        self._chosen: list[int] = []
        self._inner: dict[int, list[Element]] = collections.defaultdict(list)
        self._choose()
        self.nodes = self._describe()

    def _choose(self) -> None:
        elements, parents = self._elements, self._parents
        leaves, controls = [int(e.leaf) for e in elements], [0] * len(elements)
        for i in range(len(elements) - 1, 0, -1):
            if (parent := parents[i]) >= 0:
                leaves[parent] += leaves[i]
                controls[parent] += controls[i] + (elements[i].role in _WHOLE)
        is_whole = [False] * len(elements)
        self._starts = []
        for i, e in enumerate(elements):
            self._starts.append(len(self._chosen))
            if (parent := parents[i]) >= 0 and is_whole[parent]:
                is_whole[i] = True
                self._owners.append(self._owners[parent])
                self._inner[self._owners[i]].append(e)
                continue
            acts = e.role in _WHOLE or bool(e.states & _CLICKABLE)
            # A drop-down's options are nodes while it is open.
            is_whole[i] = not controls[i] and (e.role in _WHOLE or (acts and leaves[i] == 1))
            is_node = acts or e.leaf or e.scroll_range > 0
            self._owners.append(len(self._chosen) if is_node else -1)
            self._chosen += [i] * is_node
        self._ends = [max(s, o + 1) for s, o in zip(self._starts, self._owners, strict=True)]
        for i in range(len(elements) - 1, 0, -1):
            if (parent := parents[i]) >= 0 and self._ends[i] > self._ends[parent]:
                self._ends[parent] = self._ends[i]

    def _describe(self) -> list[Node]:
        own = [self._elements[i] for i in self._chosen]
        acting = [e.role in _WHOLE or bool(e.states & _CLICKABLE) for e in own]
        shown = [
            e.text or " ".join(part.text for part in self._inner.get(n, ()) if part.text)
            for n, e in enumerate(own)
        ]
        # A mark such as `*` between a caption and its box is passed over.
        prose = [
            "" if e.role in _VALUED or e.role in _TICKS else text
            for e, text in zip(own, shown, strict=True)
        ]
        paths: list[int] = []
        for e, parent in zip(self._elements, self._parents, strict=True):
            paths.append(hash((paths[parent] if parent >= 0 else 0, e.tag)))
        rows, twins, heading = [], collections.defaultdict(list), ""
        for n, e in enumerate(own):
            before = prose[n - 1] if n else ""
            before = prose[n - 2] if n > 1 and len(before) == 1 and not before.isalnum() else before
            after = prose[n + 1] if n + 1 < len(own) else ""
            name, value = _GLYPH.sub("", e.accessible_name).strip(), e.value
            name = name or (e.hint if e.accessible_name else "")
            if e.role in _VALUED:
                name, value = name or before, value or (shown[n] if e.role == "combobox" else "")
            else:
                name, value = name or shown[n] or value or (after if e.role in _TICKS else ""), ""
            inner = self._inner.get(n, ())
            extra = " ".join(f"{part.classes} {part.hint}" for part in inner[:3])
            hint = e.hint if e.hint != name else ""
            address = e.href.rstrip("/").rpartition("/")[2][:40]
            markup = " ".join(filter(None, (hint, e.name, e.id, address, extra.strip(), e.classes)))
            rows.append((name, markup, value, before, after, heading))
            above = self._elements[self._parents[self._chosen[n]]]
            if name and not _HEADINGS.isdisjoint((e.tag, e.role, above.tag, above.role)):
                heading = name
            twins[e.tag, name, "" if len(name) > 1 else extra + e.classes].append(n)
        units = {n: unit for same in twins.values() if same[1:] for n, unit in self._units(same)}
        counts = {n: len(same) for same in twins.values() for n in same}
        # Twins are alike. So are nodes of one path that have no twin.
        kinds = [
            hash((paths[i], rows[n][0] if n in units else "")) for n, i in enumerate(self._chosen)
        ]
        totals, ranks = collections.Counter(kinds), collections.Counter[int]()
        small, large = self._largest(_SMALL), self._largest(_SECTION)
        nodes = []
        for n, (e, i) in enumerate(zip(own, self._chosen, strict=True)):
            takes_text = (e.typable or e.tag in _SET_BY_FILL) and not e.disabled
            ranges = units.get(n) or small[i], large[i]
            place = kinds[n], ranks[kinds[n]], totals[kinds[n]], counts[n]
            nodes.append(Node(e, acting[n], takes_text, *rows[n], *ranges, *place))
            ranks[kinds[n]] += 1
        return nodes

    def _largest(self, most: int) -> list[tuple[int, int]]:
        """For each element, the range of its largest ancestor that has at most so many nodes."""
        found: list[tuple[int, int]] = []
        for start, end, parent in zip(self._starts, self._ends, self._parents, strict=True):
            fits = parent >= 0 and found[parent][1] - found[parent][0] <= most
            found.append(found[parent] if fits else (start, end))
        return found

    def _units(self, twins: Sequence[int]) -> list[tuple[int, tuple[int, int]]]:
        """For each twin, the range of its largest ancestor that holds no other."""
        found, ends = [], [-1, *twins, len(self._chosen)]
        for before, n, after in zip(ends, twins, ends[2:], strict=False):
            i = self._chosen[n]
            while (
                (parent := self._parents[i]) >= 0
                and before < self._starts[parent]
                and self._ends[parent] <= after
            ):
                i = parent
            found.append((n, (self._starts[i], self._ends[i])))
        return found

    def nodes_of(self, ref: int) -> Sequence[int]:
        """The node that an element is or is part of, or else those that it holds."""
        if (i := self._places.get(ref)) is None:
            return ()
        return [self._owners[i]] if self._owners[i] >= 0 else range(self._starts[i], self._ends[i])
