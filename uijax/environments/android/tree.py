"""uiautomator's view hierarchy as elements."""

from __future__ import annotations

import re
from xml.etree import ElementTree

from uijax.environments.types import Element

MAX_VIEWS = 10_000
_FLAGS = {"focused": 2, "checked": 8, "clickable": 128, "scrollable": 256}
_LEAF, _DISABLED = 1, 16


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
    flags += _LEAF * (len(node) == 0) + _DISABLED * (node.get("enabled") == "false")
    return Element(
        ref,
        parent,
        node.get("class", "").rpartition(".")[2].lower(),
        left,
        top,
        right - left,
        bottom - top,
        flags,
        node.get("text", ""),
        node.get("resource-id", "").rpartition("/")[2],
        hint=node.get("content-desc", ""),
    )
