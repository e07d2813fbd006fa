"""uiautomator's view hierarchy as elements."""

from __future__ import annotations

import re
from xml.etree import ElementTree

from uijax.environments.types import Element, Flag, State

MAX_VIEWS = 10_000
_FLAGS = {
    "focused": Flag.FOCUSED,
    "checked": Flag.CHECKED,
    "clickable": Flag.CLICKABLE,
    "scrollable": Flag.SCROLLABLE,
}
_EDITOR_CLASS = re.compile(r"edit_?text|autocomplete|text_?(input|field)$", re.IGNORECASE)


def parse(dump: bytes) -> tuple[Element, ...]:
    """The views in document order. None if there is no whole hierarchy, as during an animation."""
    start, end = dump.find(b"<hierarchy"), dump.rfind(b"</hierarchy>")
    try:
        root = ElementTree.fromstring(dump[start:end] + b"</hierarchy>")
    except ElementTree.ParseError:
        return ()
    elements: list[Element] = []
    waiting = [(node, 0) for node in reversed(root)]
    while waiting and len(elements) < MAX_VIEWS:
        node, parent = waiting.pop()
        elements.append(_element(node, len(elements) + 1, parent))
        waiting += [(child, len(elements)) for child in reversed(node)]
    return tuple(elements)


def _element(node: ElementTree.Element, ref: int, parent: int) -> Element:
    corners = [*map(int, re.findall(r"-?\d+", node.get("bounds", ""))), 0, 0, 0, 0]
    left, top, right, bottom = corners[:4]
    flags = sum(bit for name, bit in _FLAGS.items() if node.get(name) == "true")
    flags += Flag.LEAF * (len(node) == 0) + Flag.DISABLED * (node.get("enabled") == "false")
    states, text = _states(node), node.get("text", "")
    return Element(
        ref,
        parent,
        node.get("class", "").rpartition(".")[2].lower(),
        left,
        top,
        right - left,
        bottom - top,
        flags,
        "•" * len(text) if states & State.PASSWORD else text,
        node.get("resource-id", "").rpartition("/")[2],
        hint=node.get("content-desc", ""),
        states=int(states),
    )


def _states(node: ElementTree.Element) -> State:
    """A dump does not say what takes text, so this goes by the signs that it gives.

    They are a password's mask, a hint, an editor's class, and a text menu on a long press together
    with the focus, which under a finger goes only to what takes the keyboard.
    """

    def has(*names: str) -> bool:
        return all(node.get(name) == "true" for name in names)

    is_editor = has("password") or has("editable") or _EDITOR_CLASS.search(node.get("class", ""))
    acts_as_one = has("focused", "long-clickable") or (has("focusable") and node.get("hint"))
    if not (is_editor or (acts_as_one and len(node) == 0 and not has("checkable"))):
        return State(0)
    is_shut = "false" in (node.get("enabled"), node.get("focusable"), node.get("editable"))
    return (State.READ_ONLY if is_shut else State.EDITABLE) | State.PASSWORD * has("password")
