"""A recorded DOM tree as the elements of a live observation."""

from __future__ import annotations

import collections
import itertools
from collections.abc import Iterator
from typing import Any

from uijax.data.importers.miniwob.reasons import Dropped, Reason
from uijax.environments.types import Element, Flag

Node = dict[str, Any]
Elements = tuple[Element, ...]

_LARGEST = 2**30
_NOT_TYPED_IN = (
    "checkbox",
    "radio",
    "button",
    "submit",
    "reset",
    "image",
    "range",
    "color",
    "file",
)


def typed(value: Any, kind: type, name: str) -> Any:
    """The value, if it is of exactly this type."""
    if type(value) is not kind:
        raise Dropped(Reason.MALFORMED, f"{name} is {type(value).__name__}, not {kind.__name__}")
    return value


def number(value: Any, name: str) -> float:
    """The value, if it is a finite number of a plausible size."""
    if type(value) not in (int, float) or not -_LARGEST < value < _LARGEST:
        raise Dropped(Reason.MALFORMED, f"{name} is not a plausible number")
    return float(value)


def whole(value: Any, name: str) -> int:
    """The value, if it is a whole number, however it is written."""
    if number(value, name) % 1:
        raise Dropped(Reason.MALFORMED, f"{name} is not a whole number")
    return int(value)


def text(value: Any, name: str) -> str:
    """The value, if it is a string, with any half of a surrogate pair replaced."""
    string: str = typed(value, str, name)
    if string.isascii():
        return string
    return string.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def is_text_box(element: Element | None) -> bool:
    """Whether typing changes the element's value."""
    if element is None:
        return False
    tag, _, kind = element.tag.partition("_")
    return tag == "textarea" or (tag == "input" and kind not in _NOT_TYPED_IN)


def _children(node: Node) -> list[Node]:
    return [typed(child, dict, "a node") for child in typed(node.get("children"), list, "children")]


def flatten(root: Node, width: int) -> tuple[Elements, int]:
    """The elements in document order, and the ref of the event's target, or 0."""
    rows: list[Element] = []
    target = 0

    def visit(node: Node, parent: int, svg: bool) -> None:
        nonlocal target
        get, children = node.get, _children(node)
        tag, identifier = text(get("tag"), "tag").lower(), text(get("id", ""), "id")
        if identifier == "mturk_form":  # The crowd platform's wrapper is no part of the task.
            for child in children:
                visit(child, parent, svg)
            return
        ref = whole(get("ref"), "ref")
        if typed(get("recordingTarget", False), bool, "recordingTarget"):
            target = ref
        svg = svg or tag == "svg"
        flags = Flag.SVG * svg
        flags |= Flag.FOCUSED * typed(get("focused", False), bool, "focused")
        flags |= Flag.TAMPERED * typed(get("tampered", False), bool, "tampered")
        value, classes = get("value", ""), get("classes", "")
        if tag in ("input_checkbox", "input_radio"):
            flags, value = flags | Flag.CHECKED * typed(get("value", False), bool, "value"), ""
        words = text(get("text", ""), "text")
        if children and all(child.get("tag") == "t" for child in children):
            words = " ".join(text(child.get("text"), "text") for child in children)
            flags, children = flags | Flag.LEAF, []
        elif not children and ("text" in node or tag == "select"):
            flags |= Flag.LEAF
        rows.append(
            Element(
                ref,
                parent,
                tag,
                number(get("left"), "left"),
                number(get("top"), "top"),
                number(get("width"), "width"),
                number(get("height"), "height"),
                flags,
                words,
                identifier,
                "" if classes == {} else text(classes, "classes"),  # SVG classes were not recorded.
                text(get("fgColor", ""), "fgColor"),
                text(get("bgColor", ""), "bgColor"),
                text(value, "value"),
            )
        )
        for child in children:
            visit(child, ref, svg)

    try:
        visit(root, 0, False)
    except RecursionError:
        raise Dropped(Reason.MALFORMED, "the DOM is nested too deeply") from None
    if not rows:
        raise Dropped(Reason.MALFORMED, "the DOM is empty")
    if not all(row.ref for row in rows):
        raise Dropped(Reason.MALFORMED, "a ref is 0")
    rows[0] = rows[0]._replace(width=min(rows[0].width, float(width)))  # Not the window's.
    return tuple(rows), target


def while_typing(page: Elements, ref: int, value: str) -> Elements:
    """The page with the focus in this box, which holds this value."""
    return tuple(
        e._replace(flags=e.flags | Flag.FOCUSED, value=value)
        if e.ref == ref
        else e._replace(flags=e.flags & ~Flag.FOCUSED)
        for e in page
    )


def with_refs_of(earlier: Elements, elements: Elements) -> Elements:
    """Undoes the renumbering that follows an episode's end, by each element's place in the tree."""

    def places(page: Elements) -> Iterator[tuple[Any, ...]]:
        paths: dict[int, tuple[Any, ...]] = {0: ()}
        counts: collections.Counter[tuple[Any, ...]] = collections.Counter()
        for element in page:
            kind = (*paths[element.parent], element.tag, element.id)
            counts[kind] += 1
            paths[element.ref] = (*kind, counts[kind])
            yield paths[element.ref]

    known = {place: element.ref for place, element in zip(places(earlier), earlier, strict=True)}
    unused = itertools.count(1 + max(element.ref for element in earlier + elements))
    refs = {0: 0}
    for place, element in zip(places(elements), elements, strict=True):
        refs[element.ref] = element.ref if element.ref < 0 else known.get(place) or next(unused)
    return tuple(e._replace(ref=refs[e.ref], parent=refs[e.parent]) for e in elements)
