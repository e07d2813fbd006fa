"""What a person could mean on a page: each control, text and picture, with the words for it."""

from __future__ import annotations

import collections
import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

import numpy as np

from uijax.agents.grounding.data import layout
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.text import words

INERT_KINDS = ("text", "heading", "image", "label")
_FIELD_KINDS = ("box", "password", "search", "area", "checkbox", "radio", "list")
_CONTROL_KINDS = ("link", "button", *_FIELD_KINDS, "option", "other")
KINDS = (*INERT_KINDS, "clickable", *_CONTROL_KINDS)  # Trained weights depend on the order.
FORM_KINDS = frozenset({*_FIELD_KINDS, "other"})

_KIND_BY_TAG = {
    "a": "link",
    "area": "link",
    "button": "button",
    "summary": "button",
    "textarea": "area",
    "select": "list",
    "option": "option",
}
_KIND_BY_ROLE = {
    "link": "link",
    "menuitem": "link",
    "button": "button",
    "tab": "button",
    "checkbox": "checkbox",
    "switch": "checkbox",
    "radio": "radio",
    "option": "option",
    "textbox": "box",
    "searchbox": "search",
    "slider": "other",
}
_KIND_BY_INPUT_TYPE = {
    **dict.fromkeys(("submit", "button", "reset", "image"), "button"),
    **{name: name for name in ("password", "search", "checkbox", "radio")},
}
_REGIONS = {  # By role or by tag.
    "form": "form",
    **dict.fromkeys(("dialog", "alertdialog"), "dialog"),
    **dict.fromkeys(("header", "nav", "navigation"), "header"),
    **dict.fromkeys(("footer", "contentinfo"), "footer"),
}
_HEADING_TAGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "legend"})
_ICON_KIT_WORD = re.compile(
    r"\b(?:svg|inline|fa[srlb]?|bi|mdi|lucide|material|glyphicon|icons?|btn|js|ui)\b"
)
_MAX_WORDS = 24  # Of any one text.
_BRIEF_WORDS = 6  # Of identifiers that serve as a name.
_LARGEST_CLICKABLE = 150  # Pixels. A handler on a taller container is for what lies in it.
_LABEL_REACH = 200  # Pixels.
# The cost of a pixel's gap to a label on each side. One on the same line counts as nearer.
_LABEL_COSTS = {"above": 4, "below": 20, "left": 1, "right": 6}
_TICK_LABEL_COSTS = {"above": 8, "below": 20, "left": 1, "right": 0.3}


class Candidate(NamedTuple):
    """A node that can be chosen.

    Attributes:
        node: An index into the document's nodes.
        kind: One of `KINDS`.
        name: Its accessible name: the first of its label, its text, its ARIA label and so on.
        alias: The rest of those. A box or an icon with none has its identifiers here.
        attributes: Its id, classes, type and address as words, with those of the icons in it.
        near: The nearest text to its left or above it. For a tick box, to its right.
        group: The text of the smallest element around it that says more.
        section: That of the next such element.
        heading: The last heading before it.
        regions: Those of form, dialog, header and footer that it is in.
    """

    node: int
    kind: str
    name: str = ""
    alias: str = ""
    attributes: str = ""
    near: str = ""
    group: str = ""
    section: str = ""
    heading: str = ""
    regions: frozenset[str] = frozenset()


def find(document: Document, *, context: bool = True, tidy: bool = False) -> list[Candidate]:
    """The candidates in document order. A control stands for its contents and for its label.

    Args:
        document: The page.
        context: Without it, a candidate has no text from around it, but for what markup ties to it.
        tidy: Reads a picture in a label as its text and a combobox as a list, and leaves the words
            of icon kits out of identifiers. The models `hybrid` and `names` go without it.
    """
    nodes = [node if _is_shown(node) else node._replace(text="") for node in document.nodes]
    if tidy:
        nodes = [_tidied(node, nodes[node.parent]) for node in nodes]
    texts = Document(nodes, document.width).texts(_MAX_WORDS)
    kinds, inside = _kinds(nodes, texts)
    labels, tied_labels = _labels(nodes, texts, kinds, inside)
    kinds = {i: kind for i, kind in kinds.items() if i not in tied_labels}
    nearby = _nearby_texts(nodes, texts, kinds, inside) if context else {}
    surroundings = _surroundings(nodes, texts)

    found = []
    for i, kind in kinds.items():
        parts = [nodes[i], *(nodes[k] for k in inside[i])]
        near = nearby.get(i, "")
        names = _names(kind, labels.get(i, []), texts[i], parts)
        if kind in FORM_KINDS and near and not names:
            names.append(words.plain(near))
        if kind in FORM_KINDS or not words.has_letter("".join(names)):
            names.append(_identifiers(parts, brief=True))
        name, *others = names
        candidate = Candidate(
            node=i,
            kind=kind,
            name=name,
            alias=" ".join(others[:2]),
            attributes=_identifiers(parts),
            regions=surroundings.regions[i],
        )
        if context:
            group = surroundings.wider[i]
            candidate = candidate._replace(
                near=near,
                group=texts[group],
                section=texts[surroundings.wider[group]],
                heading=surroundings.headings[i],
            )
        found.append(candidate)
    return found


class _Surroundings(NamedTuple):
    """What lies around each node."""

    wider: list[int]  # The nearest ancestor with another text, or else the root.
    regions: list[frozenset[str]]
    headings: list[str]


def _surroundings(nodes: Sequence[Node], texts: Sequence[str]) -> _Surroundings:
    wider: list[int] = []
    regions: list[frozenset[str]] = []
    headings, heading = [], ""
    for i, node in enumerate(nodes):
        parent, role = node.parent, node.attributes.get("role", "")
        if parent < 0:
            wider.append(0)
            regions.append(frozenset())
        else:
            wider.append(parent if texts[parent] != texts[i] else wider[parent])
            regions.append(regions[parent])
        if region := _REGIONS.get(role) or _REGIONS.get(node.tag):
            regions[i] |= {region}
        headings.append(heading)
        if (node.tag in _HEADING_TAGS or role == "heading") and texts[i]:
            heading = texts[i]
    return _Surroundings(wider, regions, headings)


def _tidied(node: Node, parent: Node) -> Node:
    attributes = dict(node.attributes)
    if "class" in attributes:
        attributes["class"] = _ICON_KIT_WORD.sub(" ", attributes["class"]).strip()
    if attributes.get("autocomplete") in ("on", "off"):
        del attributes["autocomplete"]
    if attributes.get("role") == "combobox" and node.tag not in ("input", "textarea"):
        return node._replace(tag="select", attributes=attributes)
    if node.tag == "img" and parent.tag == "label":
        return node._replace(text=attributes.get("alt", ""), attributes=attributes)
    return node._replace(attributes=attributes)


def _is_shown(node: Node) -> bool:
    return node.has_area and not (node.hidden or node.invisible)


def _control_kind(node: Node) -> str:
    """The kind of a node that is a control by its markup. It is empty for any other."""
    if node.tag == "input":
        input_type = node.attributes.get("type", "").lower()
        return _KIND_BY_INPUT_TYPE.get(input_type, "box" if node.takes_text else "other")
    if node.takes_text:
        return "area"
    role = node.attributes.get("role", "").lower()
    return _KIND_BY_ROLE.get(role) or _KIND_BY_TAG.get(node.tag, "")


def _kinds(nodes: list[Node], texts: list[str]) -> tuple[dict[int, str], dict[int, list[int]]]:
    """The kind of each candidate, and the other nodes that each stands for."""
    with_own_text = {n.parent if n.tag == "t" else i for i, n in enumerate(nodes) if n.text}
    kinds: dict[int, str] = {}
    inside: dict[int, list[int]] = collections.defaultdict(list)
    owners = {-1: -1}  # The candidate that stands for each node, or -1.
    has_pointer = {-1: False}  # Whether the nearest shown node around each has a link's cursor.
    for i, node in enumerate(nodes):
        owner, inherits_pointer = owners[node.parent], has_pointer[node.parent]
        is_shown = _is_shown(node) and node.tag != "t"
        kind = _control_kind(node) if is_shown else ""
        if is_shown and not kind and owner < 0:
            is_clickable = (node.pointer and not inherits_pointer) or "onclick" in node.attributes
            if node.tag == "label":
                kind = "label" if texts[i] else ""
            elif is_clickable and node.parent >= 0:
                kind = "clickable"
            elif node.tag in ("img", "svg", "canvas", "video"):
                kind = "image"
            elif i in with_own_text and texts[i]:
                kind = "heading" if node.tag in _HEADING_TAGS else "text"
        if kind:
            kinds[i] = kind
        elif owner >= 0:
            inside[owner].append(i)
        is_small_target = kind in ("label", "clickable") and node.height < _LARGEST_CLICKABLE
        owners[i] = i if kind in _CONTROL_KINDS or is_small_target else owner
        has_pointer[i] = node.pointer if is_shown else inherits_pointer
    return kinds, inside


def _labels(
    nodes: list[Node], texts: list[str], kinds: dict[int, str], inside: dict[int, list[int]]
) -> tuple[dict[int, list[str]], set[int]]:
    """The texts that markup ties to each control, and the `label` nodes that are so tied."""
    by_id: dict[str, int] = {}
    for i, node in enumerate(nodes):
        if "id" in node.attributes:
            by_id.setdefault(node.attributes["id"], i)
    labels = collections.defaultdict(list)
    tied = set()
    label_around = {-1: -1}  # The label that each node lies in, or -1.
    for i, node in enumerate(nodes):
        ids = node.attributes.get("aria-labelledby", "").split()
        if text := " ".join(texts[by_id[each]] for each in ids if each in by_id).strip():
            labels[i].append(text)
        if node.tag == "label":
            label, control = i, by_id.get(node.attributes.get("for", ""), -1)
        else:
            label, control = label_around[node.parent], i
        label_around[i] = label
        is_field = kinds.get(control) in FORM_KINDS and control not in tied
        if label >= 0 and is_field and nodes[control].width > 2:
            own_text = " ".join(nodes[k].text for k in (label, *inside[label]) if nodes[k].text)
            labels[control].append(_first_words(own_text or texts[label]))
            tied.add(label)
    return labels, tied


def _nearby_texts(
    nodes: list[Node], texts: list[str], kinds: dict[int, str], inside: dict[int, list[int]]
) -> dict[int, str]:
    """For each candidate, the text that a person would take for its label."""
    in_fields = {k for i, kind in kinds.items() if kind in FORM_KINDS for k in (i, *inside[i])}
    sources = [i for i, node in enumerate(nodes) if node.text.strip() and i not in in_fields]
    boxes = layout.boxes_of([nodes[i] for i in kinds])
    source_boxes = layout.boxes_of([nodes[i] for i in sources])
    neighbours, gaps = layout.nearest(boxes, source_boxes, _LABEL_REACH)
    is_tick = np.array([kind in ("checkbox", "radio") for kind in kinds.values()], bool)
    costs = np.where(
        is_tick[:, None],
        [_TICK_LABEL_COSTS[side] for side in layout.SIDES],
        [_LABEL_COSTS[side] for side in layout.SIDES],
    )
    best = neighbours[np.arange(len(boxes)), ((gaps + 4) * costs).argmin(1)]
    nearby = {i: texts[sources[k]] if k >= 0 else "" for i, k in zip(kinds, best, strict=True)}

    # A text box's label may be drawn over it, and then lies close to it in the document.
    x, y = layout.centres(source_boxes).T
    for (i, kind), box in zip(kinds.items(), boxes, strict=True):
        if kind in ("box", "password", "search"):
            left, top, right, bottom = box
            is_over = (left <= x) & (x <= right) & (top <= y) & (y <= bottom)
            over = [sources[k] for k in np.flatnonzero(is_over) if abs(sources[k] - i) <= 4]
            if over:
                nearby[i] = texts[over[0]]
    return nearby


def _names(kind: str, labels: list[str], text: str, parts: list[Node]) -> list[str]:
    """A candidate's distinct names, best first. `parts` are its node and those inside it."""
    own = parts[0].attributes
    names = [*labels, "" if kind in FORM_KINDS else text, own.get("value", "")]
    for key in ("aria-label", "alt", "title"):
        names += [part.attributes.get(key, "") for part in parts[:8]]
    names += [own.get("placeholder", ""), text if kind == "list" else ""]
    distinct = dict.fromkeys(_first_words(words.plain(name)) for name in names if name)
    # Words come before a symbol or a count.
    return sorted(filter(None, distinct), key=lambda name: not words.has_letter(name))


def _identifiers(parts: list[Node], *, brief: bool = False) -> str:
    """The words in a candidate's ids, classes and addresses. `brief` ones serve as a name."""
    node, first_parts = parts[0], parts[:4]
    own = node.attributes
    strings = [own.get(key, "") for key in ("name", "id", "autocomplete")]
    is_named_field = node.tag in ("input", "select", "textarea") and any(strings)
    if not (brief and is_named_field):
        strings += [part.attributes.get("class", "") for part in first_parts]
        addresses = [own.get("href", ""), *(part.attributes.get("src", "") for part in first_parts)]
        strings += [_end_of_path(address) for address in addresses]
    if own.get("type") not in ("text", "button"):
        strings.append(own.get("type", ""))
    distinct = dict.fromkeys(words.spaced(" ".join(strings)).split())
    kept = [word for word in distinct if word.isalpha() and (len(word) > 1 or not word.isascii())]
    return " ".join(kept[: _BRIEF_WORDS if brief else _MAX_WORDS])


def _end_of_path(address: str) -> str:
    """The last two steps of an address, without its query."""
    if address.startswith(("data:", "javascript:")):
        return ""
    path = address.partition("?")[0].rpartition("://")[2].rstrip("/")
    return unquote(" ".join(path.split("/")[-2:]))


def _first_words(text: str) -> str:
    return " ".join(text.split()[:_MAX_WORDS])
