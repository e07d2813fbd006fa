"""A page as a list of nodes: its controls, and the leaves that lie in no control.

Nodes are in document order, so those under any one element are a range of the list. Arrays put a
row for the page itself first, so the node at index n has the row n + 1.
"""

from __future__ import annotations

import collections
import re
import unicodedata
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from uijax.environments.types import Element, State

MAX_ELEMENTS = 5000  # No more are read of one page.
PAGE_ROW = 0

# What lies in an element with one of these roles is only its caption.
_CONTROL_ROLES = frozenset(
    "button link option tab menuitem menuitemcheckbox menuitemradio checkbox radio switch textbox "
    "searchbox spinbutton slider combobox DisclosureTriangle "
    "Date DateTime InputTime ColorWell".split()
)
_TICK_ROLES = frozenset({"checkbox", "radio", "switch"})
_VALUE_ROLES = frozenset(
    "textbox searchbox spinbutton slider combobox listbox Date DateTime InputTime ColorWell".split()
)
_TAGS_SET_BY_FILL = frozenset("select input_range input_color input_month input_week".split())
_HEADINGS = frozenset({"heading", "legend", "summary", "caption"})  # Tags and roles.
_CLICKABLE = int(State.CLICKABLE)
_ICON_GLYPH = re.compile("[\ue000-\uf8ff]")  # In an accessible name, it hides the title.
_WORD = re.compile(r"[^\W\d_]{2}")
_ICON_PIXELS = 40
_UNIT_NODES = 5  # The most nodes in the unit of a node whose name is its own.
_SECTION_NODES = 30
_ROW_NODES = 20  # A larger part that takes clicks only listens for those on what it holds.

Range = tuple[int, int]  # The index of a first node, and one past the last.


class Node(NamedTuple):
    """A control, or a leaf that lies in none."""

    element: Element
    is_control: bool
    takes_text: bool
    name: str  # What it is called: its own name, or else its caption.
    markup: str  # What else tells its purpose: its hint, id, classes and address.
    value: str
    before: str  # The text just before it.
    after: str  # The text just after it.
    heading: str  # The latest heading or legend before it.
    unit: Range  # The row or card in which it is the only node of its name.
    section: Range  # A larger part of the page around it.
    series: int  # Equal for nodes that lie alike in the tree, such as a table's column.
    rank: int  # Its place in its series, from 0.
    series_size: int
    same_name_count: int  # How many nodes have its tag and name, itself included.

    @property
    def identity(self) -> Hashable:
        """What stays the same of it when its page is loaded again."""
        return self.element.tag, self.name, self.rank if self.same_name_count > 1 else 0


class _Strings(NamedTuple):
    """The members of a `Node` that are read from its text and from that around it."""

    name: str
    markup: str
    value: str
    before: str
    after: str
    heading: str
    name_key: Hashable  # Equal for nodes that a reader could not tell apart by their names.


class PageNodes:
    """The nodes of an observation's elements.

    For weights that search, a hand-made control is one node with its icon, count and caption, as a
    real button is, and a control without a name is named by what a person would see. Other weights
    were not trained so.

    Within this class, `i` is the index of an element and `n` that of a node.

    Attributes:
        elements: Those that were read.
        searches: Whether they are read for weights that search.
        nodes: In document order.
    """

    def __init__(self, elements: Sequence[Element], searches: bool = False) -> None:
        self.searches = searches
        self.elements = elements[:MAX_ELEMENTS]
        self._index_of_ref = {e.ref: i for i, e in enumerate(self.elements)}
        self._parents = [self._index_of_ref.get(e.parent, -1) for e in self.elements]
        # For each element: the node that it is or is part of, or -1, and the range of its nodes.
        self._owners: list[int] = []
        self._starts: list[int] = []
        self._ends: list[int] = []
        # For each node: the index of its element, and the elements inside that.
        self._chosen: list[int] = []
        self._parts: dict[int, list[Element]] = collections.defaultdict(list)
        self._choose_nodes()
        if searches:
            self._pass_clicks_down()
        self.nodes = self._describe_nodes()

    def node_at(self, row: int) -> Node:
        """The node of a row of the arrays, other than the page's."""
        return self.nodes[row - 1]

    def rows_of(self, ref: int) -> Sequence[int]:
        """The row of the node that an element is or is part of, or else of those that it holds."""
        i = self._index_of_ref.get(ref)
        if i is None:
            return ()
        if self._owners[i] >= 0:
            return [self._owners[i] + 1]
        return range(self._starts[i] + 1, self._ends[i] + 1)

    def _choose_nodes(self) -> None:
        elements = self.elements
        parents = self._parents
        leaves_inside = [int(e.leaf) for e in elements]
        controls_inside = [0] * len(elements)
        if self.searches:  # An icon or a count is no caption of its own.
            leaves_inside = [int(e.leaf and _is_caption(e.text)) for e in elements]
        for i in range(len(elements) - 1, 0, -1):
            parent = parents[i]
            if parent >= 0:
                leaves_inside[parent] += leaves_inside[i]
                e = elements[i]
                is_own_target = _is_control(e) if self.searches else e.role in _CONTROL_ROLES
                controls_inside[parent] += controls_inside[i] + is_own_target

        absorbs = [False] * len(elements)  # Whether all that it holds is part of one node.
        for i, e in enumerate(elements):
            self._starts.append(len(self._chosen))
            parent = parents[i]
            if parent >= 0 and absorbs[parent]:
                absorbs[i] = True
                self._owners.append(self._owners[parent])
                self._parts[self._owners[parent]].append(e)
                continue
            is_control = _is_control(e)
            # A control that holds others absorbs nothing, so an open list's options are nodes.
            if is_control and not controls_inside[i]:
                absorbs[i] = e.role in _CONTROL_ROLES or leaves_inside[i] == 1
            if self.searches and not (controls_inside[i] or leaves_inside[i]):
                absorbs[i] |= is_control or (e.tag == "svg" and e.height <= _ICON_PIXELS)
            if is_control or absorbs[i] or e.leaf or e.scroll_range > 0:
                self._owners.append(len(self._chosen))
                self._chosen.append(i)
            else:
                self._owners.append(-1)

        for start, owner in zip(self._starts, self._owners, strict=True):
            self._ends.append(max(start, owner + 1))
        for i in range(len(elements) - 1, 0, -1):
            parent = parents[i]
            if parent >= 0 and self._ends[i] > self._ends[parent]:
                self._ends[parent] = self._ends[i]

    def _pass_clicks_down(self) -> None:
        """Makes a control of each text in a row or a card that takes clicks as a whole."""
        elements = list(self.elements)
        takes_clicks: list[bool] = []
        for i, (e, parent) in enumerate(zip(elements, self._parents, strict=True)):
            is_small = self._ends[i] - self._starts[i] <= _ROW_NODES
            is_row = e.clickable and e.role not in _CONTROL_ROLES and is_small
            takes_clicks.append(is_row or (parent >= 0 and takes_clicks[parent]))
        for i in self._chosen:
            if takes_clicks[i] and elements[i].text:
                elements[i] = elements[i]._replace(states=elements[i].states | _CLICKABLE)
        self.elements = elements

    def _describe_nodes(self) -> list[Node]:
        strings = self._read_strings()
        same_name = collections.defaultdict(list)
        for n, own in enumerate(strings):
            same_name[own.name_key].append(n)
        units: dict[int, Range] = {}  # Of the nodes that share their name with another.
        for group in same_name.values():
            if len(group) > 1:
                units |= self._separating_ranges(group)

        paths: list[int] = []  # For each element, a hash of the tags from the root down to it.
        for e, parent in zip(self.elements, self._parents, strict=True):
            paths.append(hash((paths[parent] if parent >= 0 else 0, e.tag)))
        # Same-name nodes of one path are a series. So are all the other nodes of that path.
        series = [
            hash((paths[i], strings[n].name if n in units else ""))
            for n, i in enumerate(self._chosen)
        ]
        series_sizes = collections.Counter(series)
        ranks = dict.fromkeys(series, 0)
        small_ranges = self._enclosing_ranges(_UNIT_NODES)
        sections = self._enclosing_ranges(_SECTION_NODES)

        nodes = []
        for n, (i, own) in enumerate(zip(self._chosen, strings, strict=True)):
            e = self.elements[i]
            node = Node(
                element=e,
                is_control=_is_control(e),
                takes_text=(e.typable or e.tag in _TAGS_SET_BY_FILL) and not e.disabled,
                name=own.name,
                markup=own.markup,
                value=own.value,
                before=own.before,
                after=own.after,
                heading=own.heading,
                unit=units.get(n) or small_ranges[i],
                section=sections[i],
                series=series[n],
                rank=ranks[series[n]],
                series_size=series_sizes[series[n]],
                same_name_count=len(same_name[own.name_key]),
            )
            nodes.append(node)
            ranks[series[n]] += 1
        return nodes

    def _read_strings(self) -> list[_Strings]:
        elements = [self.elements[i] for i in self._chosen]
        shown = [e.text or " ".join(self._texts_in(n)) for n, e in enumerate(elements)]
        # What a box or a tick shows is no caption for its neighbours.
        captions = [
            "" if e.role in _VALUE_ROLES or e.role in _TICK_ROLES else text
            for e, text in zip(elements, shown, strict=True)
        ]
        found = []
        heading = ""
        for n, e in enumerate(elements):
            before = captions[n - 1] if n else ""
            if n > 1 and len(before) == 1 and not before.isalnum():
                before = captions[n - 2]  # It passes over a mark such as `*`.
            after = captions[n + 1] if n + 1 < len(elements) else ""
            name, value = _name_and_value(e, shown[n], before, after)
            if self.searches and _is_control(e):
                name = self._seen_name(n, shown, captions) or name
            parts = self._parts.get(n)
            inner = " ".join(f"{part.classes} {part.hint}" for part in parts[:3]) if parts else ""
            # Icons have no name, or one of a single character, so their classes tell them apart.
            name_key = e.tag, name, "" if len(name) > 1 else inner + e.classes
            markup = _markup(e, name, inner)
            found.append(_Strings(name, markup, value, before, after, heading, name_key))
            above = self.elements[self._parents[self._chosen[n]]]
            if name and not _HEADINGS.isdisjoint((e.tag, e.role, above.tag, above.role)):
                heading = name
        return found

    def _texts_in(self, n: int) -> list[str]:
        texts = [part.text for part in self._parts.get(n, ()) if part.text]
        return (self.searches and list(filter(_is_caption, texts))) or texts

    def _seen_name(self, n: int, shown: Sequence[str], captions: Sequence[str]) -> str:
        """What a person would call a control that has no words of its own, or else nothing."""
        i = self._chosen[n]
        e = self.elements[i]
        own = e.accessible_name or ("" if e.role in _VALUE_ROLES else shown[n] or e.value)
        if e.role in _TICK_ROLES:
            own = e.accessible_name or shown[n]
        if _has_words(own) or any(map(str.isdecimal, own)):
            return ""
        if own:
            return e.hint or ("" if own.isascii() else unicodedata.name(own[0], "").lower())
        # A row is called by its first words. So is a switch that is alone on its line.
        inside = range(n + 1, self._ends[i])
        while not inside and (i := self._parents[i]) >= 0:
            if self._ends[i] - self._starts[i] > _UNIT_NODES:
                return ""
            around = [k for k in range(self._starts[i], self._ends[i]) if k != n]
            if any(_is_control(self._element(k)) and self._chosen[k] != i for k in around):
                return ""
            if label := next((captions[k] for k in around if _has_words(captions[k])), ""):
                return label
        texts = (captions[k] for k in inside if not _is_control(self._element(k)))
        return next(filter(_has_words, texts), "")

    def _element(self, n: int) -> Element:
        return self.elements[self._chosen[n]]

    def _enclosing_ranges(self, most: int) -> list[Range]:
        """For each element, the range of its largest ancestor that has at most so many nodes."""
        found: list[Range] = []
        for start, end, parent in zip(self._starts, self._ends, self._parents, strict=True):
            if parent >= 0:
                outer_start, outer_end = found[parent]
                if outer_end - outer_start <= most:
                    found.append(found[parent])
                    continue
            found.append((start, end))
        return found

    def _separating_ranges(self, group: Sequence[int]) -> dict[int, Range]:
        """For each of these nodes, the range of its largest ancestor that holds no other."""
        found = {}
        earlier = [-1, *group[:-1]]
        later = [*group[1:], len(self._chosen)]
        for previous, n, following in zip(earlier, group, later, strict=True):
            i = self._chosen[n]
            while (parent := self._parents[i]) >= 0:
                if self._starts[parent] <= previous or self._ends[parent] > following:
                    break
                i = parent
            found[n] = self._starts[i], self._ends[i]
        return found


def _is_control(e: Element) -> bool:
    return e.role in _CONTROL_ROLES or bool(e.states & _CLICKABLE)


def _has_words(text: str) -> bool:
    return bool(_WORD.search(text))


def _is_caption(text: str) -> bool:
    """Whether it says more than a glyph, an initial or a small count does."""
    has_digit = any(map(str.isdecimal, text))
    return _has_words(text) or (has_digit and not (text.isdecimal() and len(text) <= 2))


def _name_and_value(e: Element, shown: str, before: str, after: str) -> tuple[str, str]:
    """A box without a name takes the text before it, and a tick box the text after it."""
    name = ""
    if e.accessible_name:
        name = _ICON_GLYPH.sub("", e.accessible_name).strip() or e.hint
    if e.role in _VALUE_ROLES:
        return name or before, e.value or (shown if e.role == "combobox" else "")
    return name or shown or e.value or (after if e.role in _TICK_ROLES else ""), ""


def _markup(e: Element, name: str, inner: str) -> str:
    """`inner` has the classes and hints of the elements inside it, such as an icon."""
    hint = e.hint if e.hint != name else ""
    end_of_address = e.href.rstrip("/").rpartition("/")[2][:40]
    return " ".join(filter(None, (hint, e.name, e.id, end_of_address, inner.strip(), e.classes)))
