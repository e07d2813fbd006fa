"""What a person would call an element. The browser's roles and names are used if they are known."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable

from uijax.environments import Element, Observation
from uijax.environments.safety import layout
from uijax.environments.safety.layout import Layout

_ROLES = {  # By a tag or by an ARIA role, the plain word for it.
    **dict.fromkeys(("a", "link"), "link"),
    **dict.fromkeys(("input_checkbox", "checkbox"), "checkbox"),
    **dict.fromkeys(("input_radio", "radio"), "radio button"),
    **dict.fromkeys(("input_range", "slider"), "slider"),
    **dict.fromkeys(("select", "listbox"), "list"),
    **dict.fromkeys(("menuitem", "menuitemcheckbox", "menuitemradio"), "menu item"),
    **dict.fromkeys(("td", "cell", "gridcell"), "cell"),
    **dict.fromkeys(("img", "image"), "image"),
    **{word: word for word in ("switch", "tab", "option", "button")},
    "combobox": "drop-down list",
    "treeitem": "tree item",
    "columnheader": "column header",
    "input_file": "file chooser",
}
_MAX_NAME = 40
_CAPTION_ELEMENTS = 12  # The text in a larger container is not its name.
_NEIGHBOURS = 10  # How many elements from a box its caption may be.
_CAPTION_GAP = 300, 50  # How many pixels from it, across and down.
_FIELD_DEPTH = 5  # How many containers above a box its label may be.


def name(element: Element, seen: Observation, mask: Callable[[str], str]) -> str:
    """Its label, with its row if others have the same one. CSS names only what has no label."""
    page = layout.of(seen)
    control = page.control(element)
    if not (label := _label(control, page)):
        control, label = element, _label(element, page)
    called = _short(mask(label)) or _short(mask(_handle(element)))
    row = _row_name(control, page)
    if row and row != label and _has_namesake(control, label, page):
        return f'{called} in the row "{_short(mask(row))}"'
    return called


def role(element: Element, seen: Observation) -> str:
    """What kind of control it is or is part of, such as `text box`, or else nothing."""
    control = layout.of(seen).control(element)
    if control.typable:
        return "password box" if control.password else "text box"
    word = _ROLES.get(control.role) or _ROLES.get(control.tag, "")
    return word or ("button" if layout.is_button(control) else "")


def _short(text: str) -> str:
    text = " ".join(text.split()).rstrip(":* ") or text.strip()
    return text if len(text) <= _MAX_NAME else f"{text[: _MAX_NAME - 1]}…"


def _handle(e: Element) -> str:
    if e.test_id:
        return e.test_id
    tag = e.tag.removeprefix("input_")
    return tag + (f"#{e.id}" if e.id else "".join(f".{each}" for each in e.classes.split()[:1]))


def _takes_input(e: Element) -> bool:
    return layout.is_box(e) or layout.is_tick(e)


def _label(e: Element, page: Layout) -> str:
    if e.accessible_name:
        return e.accessible_name
    if _takes_input(e):
        return _of_label(e, page) or e.hint or _column(e, page) or _caption(e, page)
    if e.tag == "label":
        return _words(e, page) or e.hint
    is_named_by_content = layout.is_control(e) or len(page.within(e)) <= _CAPTION_ELEMENTS
    return page.label(e) if is_named_by_content else e.hint


def _words(holder: Element, page: Layout) -> str:
    """The text in an element, without what its boxes hold."""
    inside = (e for e in page.within(holder) if e.text)
    return " ".join(e.text for e in inside if not any(map(layout.is_box, page.upwards(e))))


def _of_label(box: Element, page: Layout) -> str:
    """The `label` around a box, or in a container that has no other box, or next to it."""
    if around := page.around(box, "label"):
        return _words(around, page)
    for holder in itertools.islice(page.upwards(box), 1, _FIELD_DEPTH):
        inside = page.within(holder)
        if any(e is not box and _takes_input(e) for e in inside):
            break
        if label := next((e for e in inside if e.tag == "label"), None):
            return _words(label, page)
    beside = _text_beside(box, page)
    label = beside and page.around(beside, "label")
    return _words(label, page) if label else ""


def _caption(box: Element, page: Layout) -> str:
    beside = _text_beside(box, page)
    return beside.text if beside else ""


def _text_beside(box: Element, page: Layout) -> Element | None:
    """The nearest text before a box, or after a tick box, if no other control claims it."""
    at = page.elements.index(box)
    end = at + len(page.within(box))
    before = page.elements[max(at - _NEIGHBOURS, 0) : at][::-1]
    after = page.elements[end : end + _NEIGHBOURS]
    if layout.is_tick(box):
        return _first_text(box, after, page) or _first_text(box, before, page)
    return _first_text(box, before, page)


def _first_text(box: Element, neighbours: Iterable[Element], page: Layout) -> Element | None:
    for e in neighbours:
        if layout.is_control(page.control(e)) and box not in page.within(e):
            return None
        if e.text.strip(":* "):
            label = page.around(e, "label")
            is_taken = label and any(map(_takes_input, page.within(label)))
            return e if _is_near(e, box) and not is_taken else None
    return None


def _is_near(a: Element, b: Element) -> bool:
    across = max(a.left - b.left - b.width, b.left - a.left - a.width)
    down = max(a.top - b.top - b.height, b.top - a.top - a.height)
    return across <= _CAPTION_GAP[0] and down <= _CAPTION_GAP[1]


def _column(box: Element, page: Layout) -> str:
    """The header of the column in which a box lies."""
    if known := next((e.column_header for e in page.upwards(box) if e.column_header), ""):
        return known
    table = page.around(box, "table", "grid")
    rows = (e for e in page.within(table) if e.tag == "tr" or e.role == "row") if table else ()
    first = next(iter(rows), None)
    return page.header(box) if first and page.is_heading(first) else ""


def _row_name(control: Element, page: Layout) -> str:
    """What the row, card or list item around a control is called. Words beat a bare number."""
    texts = [e.row_header for e in page.upwards(control) if e.row_header][:1]
    if row := page.row(control):
        texts += map(layout.shown, page.texts(row, control))
    with_letters = (text for text in texts if any(map(str.isalpha, text)))
    return next(with_letters, texts[0] if texts else "")


def _has_namesake(control: Element, label: str, page: Layout) -> bool:
    others = (e for e in page.elements if e.tag == control.tag and e is not control)
    return any(_label(e, page) == label for e in others)
