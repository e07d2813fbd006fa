"""An observation as a tree, with the rows of its tables and lists."""

from __future__ import annotations

import collections
import functools
import re
from collections.abc import Iterable, Iterator, Sequence

from uijax.environments.safety import words
from uijax.environments.types import Action, ActionType, Element, Observation

A = ActionType
_BUTTONS = frozenset({"button", "input_submit", "input_button", "input_image", "input_reset"})
_TICKS = frozenset({"input_checkbox", "input_radio", "checkbox", "radio", "switch"})
_CONTROLS = _BUTTONS | _TICKS | {"a", "link", "menuitem", "option", "tab", "summary", "select"}
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "heading", "legend", "caption"})
_POINTED = frozenset({A.CLICK, A.DOUBLE_CLICK, A.PRESS, A.RELEASE})
_SEARCH = re.compile(r"search|filter|\bfind\b|look ?up|^q$", re.IGNORECASE)
_LIST = re.compile(r"(?<![a-z])list(?![a-z])")
_LARGEST_ROW = 120  # Elements.


class Layout:
    """The elements of one page.

    Attributes:
        elements: In document order.
        by_ref: The same, by their refs.
    """

    def __init__(self, elements: Sequence[Element]) -> None:
        self.elements = elements
        self.by_ref = {e.ref: e for e in elements}
        self._starts = {e.ref: i for i, e in enumerate(elements)}
        self._ends = {e.ref: i + 1 for i, e in enumerate(elements)}
        self._children: dict[int, list[Element]] = collections.defaultdict(list)
        for e in elements:
            self._children[e.parent].append(e)
        for e in reversed(elements):
            if e.parent in self._ends:
                self._ends[e.parent] = max(self._ends[e.parent], self._ends[e.ref])

    def within(self, element: Element) -> Sequence[Element]:
        """It, and all that it holds."""
        return self.elements[self._starts[element.ref] : self._ends[element.ref]]

    def upwards(self, element: Element) -> Iterator[Element]:
        """It, its parent, and so on."""
        found: Element | None = element
        while found:
            yield found
            found = self.by_ref.get(found.parent)

    def around(self, element: Element, *kinds: str) -> Element | None:
        """The nearest element of one of these tags or roles that is it or holds it."""
        return next((e for e in self.upwards(element) if e.tag in kinds or e.role in kinds), None)

    def target(self, action: Action) -> Element | None:
        """The element that an action goes to."""
        if action.type in _POINTED:
            hit = [e for e in self.elements if _covers(e, action.x, action.y) and not e.covered]
            # A control that is out of sight has the box of the row that reveals it.
            return min(reversed(hit), key=lambda e: (e.width * e.height, e.on_hover), default=None)
        if action.type in (A.KEY, A.KEY_DOWN, A.TYPE_TEXT, A.TYPE_FIELD):
            return next((e for e in self.elements if e.focused), None)
        return self.by_ref.get(action.ref)

    def control(self, element: Element) -> Element:
        """The button or link of which an element is only the caption, or else the element."""
        near = [e for e, _ in zip(self.upwards(element), range(4), strict=False)]
        found = next(filter(is_control, near), None)
        return found or next((e for e in near if e.clickable and self._size(e) < 6), element)

    def label(self, control: Element) -> str:
        """What a control is called. A box with no name has the text before it."""
        if is_box(control) or is_tick(control):
            at = self._starts[control.ref]
            before = reversed(self.elements[max(at - 4, 0) : at])
            beside = self.elements[at + 1 : at + 3] if is_tick(control) else ()
            texts = (e.text for e in (*beside, *before) if len(e.text) > 1)
            return control.accessible_name or control.hint or next(texts, "")
        inside = self.within(control)
        shown = " ".join(e.text for e in inside if e.text) or control.value
        names = control.accessible_name, shown, *(e.hint for e in inside[:4])
        return next((name for name in names if re.search(r"\w\w", name)), shown)

    def row(self, element: Element) -> Element | None:
        """The row, card or list item that an element lies in, if that has a text of its own."""
        path: list[str] = []
        for e in self.upwards(element):
            path.append(e.tag)
            if self._size(e) > _LARGEST_ROW or e.tag in ("body", "main", "nav", "dialog"):
                return None
            is_row = e.tag == "tr" or e.role == "row"
            if is_row and any(each.tag == "tr" for each in self.within(e)[1:]):
                return None
            if is_row and len(self.peers(e)) > 1 and self._is_form_line(e):
                return None
            if not is_row and (e is element or e.tag == "td" or not self._twin(e, element, path)):
                continue
            if any(True for _ in self.texts(e, element)) and not self._is_menu(e, is_row):
                return e
        return None

    def chip(self, control: Element) -> Element | None:
        """The tag, such as `Urgent`, of which a control with no caption is the cross."""
        chip = self.by_ref.get(control.parent)
        if not chip or any(re.search(r"\w\w", e.text) for e in self.within(control)):
            return None
        has_other = any(is_control(e) for e in self.within(chip) if e is not control)
        return chip if len(list(self.texts(chip, control))) == 1 and not has_other else None

    def lone_item(self, control: Element) -> Element | None:
        """The item that a control lies in, in a list of one. No neighbour shows it to be a row."""
        for e in self.upwards(control):
            holder = self.by_ref.get(e.parent)
            if not holder or self._size(e) > _LARGEST_ROW:
                break
            is_listed = e.tag == "li" or e.role == "listitem" or _LIST.search(holder.classes)
            if is_listed and self._children[e.parent] == [e] and any(self.texts(e, control)):
                return e
        return None

    def beside(self, control: Element) -> list[Element] | None:
        """The texts on a control's line, if it is one of several alike that lie in no row."""
        label = self.label(control)
        alike = [e for e in self.elements if e.tag == control.tag and self.label(e) == label]
        if len(alike) < 2 or not label:
            return None
        middle = control.top + control.height / 2
        texts = (e for e in self.elements if e.text and not is_button(self.control(e)))
        line = [e for e in texts if e.top <= middle <= e.top + e.height]
        is_alone = sum(e.top <= middle <= e.top + e.height for e in alike) == 1
        return line if is_alone else []

    def peers(self, row: Element) -> list[Element]:
        """The rows of its list, itself among them."""
        alike = [e for e in self._children[row.parent] if e.tag == row.tag]
        return [e for e in alike if e is row or not self.is_heading(e)]

    def ticked_rows(self) -> list[Element]:
        """The records that are selected by a tick at the start of their rows."""
        found = []
        for tick in (e for e in self.elements if e.checked and is_tick(e)):
            row = self.around(tick, "tr", "row") or self.row(tick)
            if row and not (self.is_heading(row) or self.around(row, "thead")):
                is_first = next(filter(is_control, self.within(row))) is tick
                is_caption = all(self.around(e, "label") for e in self.texts(row))
                found += [row] * (is_first and not is_caption)
        return found

    def is_choice(self, control: Element) -> bool:
        """Whether a click on it picks a value for a form."""
        return bool(self.around(control, "option", "listbox", "radio", "input_radio", "select"))

    def is_navigation(self, control: Element) -> bool:
        """Whether it opens a menu, or is one of the site's own places."""
        places = self.around(control, "nav", "navigation", "tablist", "menubar")
        return control.expanded is not None or bool(places)

    def long_lists(self, least: int) -> Iterator[list[Element]]:
        """The rows of each table or list that has so many."""
        for children in self._children.values():
            if len(children) >= least:
                tag = collections.Counter(e.tag for e in children).most_common(1)[0][0]
                if tag not in ("t", "option"):
                    yield [e for e in children if e.tag == tag]

    def texts(self, scope: Element, but: Element | None = None) -> Iterator[Element]:
        """The elements in it that show something of a record. No button's caption does."""
        skip_until = 0
        for at, e in enumerate(self.within(scope), self._starts[scope.ref]):
            is_caption = is_button(e) and e.role != "link" and not self._is_linked_name(e)
            if e is but or (is_caption and e is not scope):
                skip_until = max(skip_until, self._ends[e.ref])
            elif at >= skip_until and re.search(r"\w", shown(e)):
                yield e

    def header(self, cell: Element) -> str:
        """The heading of the column in which an element lies."""
        above = [e for e in self._headers if e.top < cell.top]
        mine = [e for e in above if e.left <= cell.left + 2 <= e.left + e.width]
        return " ".join(e.text for e in self.within(mine[-1])) if mine else ""

    def heading_above(self, element: Element) -> str:
        """The text of the last heading before it."""
        before = reversed(self.elements[: self._starts[element.ref]])
        found = (e for e in before if e.tag in _HEADINGS or e.role in _HEADINGS)
        return next((words_of(self.within(e)) for e in found), "")

    @functools.cached_property
    def headings(self) -> list[str]:
        """The texts of the page's own headings, and not of the site's."""
        found = [e for e in self.elements if e.tag in _HEADINGS or e.role in _HEADINGS]
        found = [e for e in found if not self.around(e, "nav", "navigation", "banner", "aside")]
        return [" ".join(each.text for each in self.within(e) if each.text) for e in found]

    @property
    def column_names(self) -> list[str]:
        """The headings of all columns."""
        return [words_of(self.within(e)) for e in self._headers if e.role != "rowheader"]

    @functools.cached_property
    def boxes(self) -> list[Element]:
        """The controls that hold a value, but for search boxes."""
        return [e for e in self.elements if (is_box(e) or is_tick(e)) and not self.is_search(e)]

    def is_search(self, box: Element) -> bool:
        """Whether a box only narrows what the page shows."""
        names = box.accessible_name, box.hint, box.name, box.id, box.tag, box.role
        return any(map(_SEARCH.search, names)) or bool(self.around(box, "search"))

    @functools.cached_property
    def _headers(self) -> list[Element]:
        return [e for e in self.elements if e.tag == "th" or e.role == "columnheader"]

    def _size(self, element: Element) -> int:
        return self._ends[element.ref] - self._starts[element.ref]

    def is_heading(self, row: Element) -> bool:
        """Whether a row holds the headings of its table."""
        cells = self._children[row.ref]
        return bool(cells) and all(e.tag == "th" or e.role == "columnheader" for e in cells)

    def _is_linked_name(self, e: Element) -> bool:
        """Whether it is a link with no address that shows a name, and not a command."""
        if e.tag != "a" or e.role in ("button", "menuitem"):
            return False
        said = [token for token in words.tokens(words_of(self.within(e))) if token[0].isalnum()]
        if len(said) > 1 and not any(word.islower() for word in said):
            return True
        in_cell = self.around(e, "td", "cell", "gridcell")
        return bool(said and in_cell) and said[0].casefold() not in words.VERBS

    def _is_form_line(self, row: Element) -> bool:
        """Whether it lies in a table of captions and boxes, whose lines are all different."""
        return all(self.around(e, "label", "th") or is_box(e) for e in self.texts(row)) and any(
            self.around(e, "label", "th") for e in self.texts(row)
        )

    def _is_menu(self, scope: Element, is_row: bool) -> bool:
        """Whether it is a toolbar or a form's line, whose only texts are captions."""
        captions = ("label", "option", "menuitem", "tab")
        return not is_row and all(self.around(e, *captions) for e in self.texts(scope))

    def _twin(self, scope: Element, control: Element, path: Sequence[str]) -> bool:
        """Whether a neighbour of the scope has a like control at the same place."""
        first_word = self.label(control).split()[:1]
        if len([e for e in self.within(scope) if is_box(e)]) > 1 and scope.tag != "li":
            return False  # It is a form, and so is its neighbour.
        for peer in [e for e in self._children[scope.parent] if e.tag == scope.tag][:6]:
            sizes = sorted([self._size(peer), self._size(scope)])
            is_alike = peer is not scope and sizes[1] <= 2 * sizes[0] + 12
            is_alike &= peer.classes.split()[:1] == scope.classes.split()[:1] or scope.tag != "div"
            for e in self.within(peer) if is_alike else ():
                if e.tag == control.tag and e.role == control.role:
                    tags = [each.tag for each, _ in zip(self.upwards(e), path, strict=False)]
                    is_like = is_tick(e) or self.label(e).split()[:1] == first_word
                    if tags == list(path) and is_like:
                        return True
        return False


_layouts: collections.deque[Layout] = collections.deque(maxlen=48)


def of(seen: Observation) -> Layout:
    """The layout of an observation. The latest few are kept, as each is asked for many times."""
    for layout in tuple(_layouts):
        if layout.elements is seen.elements:
            return layout
    _layouts.appendleft(layout := Layout(seen.elements))
    return layout


def shown(element: Element) -> str:
    """The text that an element shows."""
    return element.value if is_box(element) and not element.password else element.text


def is_button(e: Element) -> bool:
    """Whether it acts on the page, and does not merely lead to another."""
    is_scripted = e.tag == "a" and (not e.href or e.href.endswith("#") or "javascript:" in e.href)
    return e.tag in _BUTTONS or e.role in ("button", "menuitem") or (is_scripted and e.clickable)


def is_box(e: Element) -> bool:
    """Whether it holds a text or a choice."""
    is_input = e.tag.startswith("input_") and e.tag not in _BUTTONS | _TICKS
    return is_input or e.typable or e.tag in ("select", "textarea") or e.role == "combobox"


def is_tick(e: Element) -> bool:
    """Whether it is a tick box, a radio button or a switch."""
    return e.tag in _TICKS or e.role in _TICKS


def is_radio(e: Element) -> bool:
    """Whether it is a radio button."""
    return e.tag == "input_radio" or e.role == "radio"


def is_control(e: Element) -> bool:
    """Whether it takes input by its nature."""
    return e.tag in _CONTROLS or e.role in _CONTROLS or is_box(e)


def words_of(elements: Iterable[Element]) -> str:
    """All that these elements show, as one text."""
    return " ".join(filter(None, map(shown, elements)))


def _covers(e: Element, x: float, y: float) -> bool:
    return e.left <= x <= e.left + e.width and e.top <= y <= e.top + e.height
