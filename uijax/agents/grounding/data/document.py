"""A whole page as grounding reads it: every node, with its attributes and its looks."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson

from uijax.environments.types import Element

# The attributes that any grounding model reads. It is also a pattern in JavaScript.
ATTRIBUTES = re.compile(
    "aria|tooltip|placeholder|label|title|name"
    "|^(id|class|type|role|href|src|for|alt|value|autocomplete|disabled|onclick|contenteditable"
    "|data-xid)$"
)
NO_XID = -1
_TEXT_TYPES = {"", "text", "password", "search", "email", "tel", "url", "number"}


class Node(NamedTuple):
    """An element, or loose text (tag `t`). Boxes are in CSS pixels from the page's top left."""

    parent: int  # An index, which is less than its own. The root has -1.
    tag: str
    left: float
    top: float
    width: float
    height: float
    text: str = ""  # Only where it holds no element.
    attributes: Mapping[str, str] = {}
    xid: int = NO_XID  # Its id in labels and in actions.
    hidden: bool = False  # Not laid out, or of no size.
    invisible: bool = False  # Laid out, but not drawn.
    on_top: bool = True  # In the window, and under nothing else.
    font_size: float = 0.0
    bold: bool = False
    pointer: bool = False  # Shows the cursor of a link.
    background: str = ""  # As CSS computes it.
    selector: str = ""  # Only on a live page, as is the next.
    editable: bool = False  # Takes typed text now.
    choices: str = ""  # The first options of a drop-down list, one a line.

    @property
    def has_area(self) -> bool:
        """Whether it is what the paper calls visible."""
        return self.width > 0 and self.height > 0

    @property
    def takes_text(self) -> bool:
        """Whether it is a box for free text."""
        if self.tag == "input":
            return self.attributes.get("type", "").lower() in _TEXT_TYPES
        return self.tag == "textarea" or self.attributes.get("contenteditable", "false") != "false"


class Document(NamedTuple):
    """A page.

    Attributes:
        nodes: In document order, without the insides of SVG drawings.
        width: The window's width.
        omitted: How many nodes were left out because the page has more than the limit.
    """

    nodes: Sequence[Node]
    width: float
    omitted: int = 0

    @property
    def height(self) -> float:
        """The lowest edge of anything."""
        return max((node.top + node.height for node in self.nodes), default=0.0)

    def texts(self, words: int) -> list[str]:
        """Each node's own text or else its descendants', cut to this many words."""
        parts: list[list[str]] = [[] for _ in self.nodes]  # The children's texts, last first.
        texts = [""] * len(self.nodes)
        for index, node in reversed(list(enumerate(self.nodes))):
            whole = node.text or " ".join(reversed(parts[index][-words:]))
            # The second cut is for scripts without spaces.
            texts[index] = " ".join(whole.split(None, words)[:words])[: 12 * words]
            if texts[index] and node.parent >= 0:
                parts[node.parent].append(texts[index])
        return texts


def from_page(reply: str) -> Document:
    """The page in a reply from `readDocument` of `document.js`."""
    page = orjson.loads(reply)
    elements = [Element(*row) for row in page["rows"]]
    nodes = _nodes(elements, page["details"], *page["scroll"])
    return Document(nodes, page["width"], page["omitted"])


def from_elements(elements: Sequence[Element], width: float) -> Document:
    """An observation's page or phone screen, with the little that it says of attributes."""
    details = []
    for element in elements:
        given = {"id": element.id, "class": element.classes, "name": element.name}
        given |= {"aria-label": element.hint, "type": element.tag.partition("input_")[2]}
        if element.clickable and not element.typable:
            given["role"] = "button"
        details.append({"attributes": {name: value for name, value in given.items() if value}})
    return Document(_nodes(elements, details, scroll_x=0, scroll_y=0), width)


def _nodes(
    elements: Sequence[Element], details: Sequence[Any], scroll_x: float, scroll_y: float
) -> list[Node]:
    """The elements as nodes. Each one's `details` give those fields that an `Element` lacks."""
    nodes: list[Node] = []
    index_of_ref = {0: -1}  # An SVG drawing is left out of it, and so its contents are skipped.
    for element, more in zip(elements, details, strict=True):
        parent = index_of_ref.get(element.parent)
        if parent is None:
            continue
        tag = "input" if element.tag.startswith(("input_", "edittext")) else element.tag
        if tag != "svg":
            index_of_ref[element.ref] = len(nodes)
        text = element.value if tag == "select" else element.text
        box = element.left + scroll_x, element.top + scroll_y, element.width, element.height
        node = Node(parent, tag, *box, text, xid=max(element.ref, NO_XID), **(more or {}))
        nodes.append(node._replace(background=element.bg_color))
    return nodes
