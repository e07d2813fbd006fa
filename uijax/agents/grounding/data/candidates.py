"""What a person could mean on a page: each control, text and picture, with the words for it."""

from __future__ import annotations

import collections
import re
from typing import NamedTuple
from urllib.parse import unquote

import numpy as np

from uijax.agents.grounding.data import neighbours, words
from uijax.agents.grounding.data.document import Document, Node

KINDS = (
    *("text", "heading", "image", "label", "clickable", "link", "button"),
    *("box", "password", "search", "area", "checkbox", "radio", "list", "option", "other"),
)
FORM_KINDS = frozenset(KINDS[KINDS.index("box") : KINDS.index("option")]) | {"other"}
_CONTROLS = frozenset(KINDS[KINDS.index("link") :])
_BY_TAG = {"a": "link", "area": "link", "button": "button", "summary": "button"}
_BY_TAG |= {"textarea": "area", "select": "list", "option": "option"}
_BY_ROLE = {"link": "link", "button": "button", "tab": "button", "menuitem": "link"}
_BY_ROLE |= {"checkbox": "checkbox", "switch": "checkbox", "radio": "radio", "option": "option"}
_BY_ROLE |= {"textbox": "box", "searchbox": "search", "slider": "other"}
_BY_TYPE = dict.fromkeys(("submit", "button", "reset", "image"), "button")
_BY_TYPE |= {name: name for name in ("password", "search", "checkbox", "radio")}
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "legend"})
_REGIONS = {"form": "form", "dialog": "dialog", "alertdialog": "dialog", "footer": "footer"}
_REGIONS |= {"contentinfo": "footer"} | dict.fromkeys(("header", "nav", "navigation"), "header")
_MARKUP = re.compile(
    r"\b(?:svg|inline|fa[srlb]?|bi|mdi|lucide|material|glyphicon|icons?|btn|js|ui)\b"
)
_WORDS = 24  # Of any one text.
_REACH = 200  # Pixels, to a nearby label.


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
    name: str
    alias: str
    attributes: str
    near: str
    group: str
    section: str
    heading: str
    regions: frozenset[str]


def find(document: Document, context: bool = True, tidy: bool = False) -> list[Candidate]:
    """The candidates in document order. A control stands for its contents and for its label.

    Without `context`, none has any text from around it, but for what markup ties to it.
    `tidy` reads a picture in a label as its text and a combobox as a list, and leaves the words of
    icon kits out of identifiers. `hybrid` and `names` go without it.
    """
    nodes = [n if _is_shown(n) else n._replace(text="") for n in document.nodes]
    if tidy:
        nodes = [_tidied(node, nodes[node.parent]) for node in nodes]
    texts = Document(nodes, document.width).texts(_WORDS)
    kinds, inside = _kinds(nodes, texts)
    labels = _labels(nodes, texts, kinds, inside)
    near = _nearby(nodes, texts, kinds, inside) if context else dict.fromkeys(kinds, "")

    found, heading = [], ""
    wider: list[int] = []  # The nearest ancestor with another text.
    regions: list[frozenset[str]] = []
    for i, node in enumerate(nodes):
        up, role = node.parent, node.attributes.get("role", "")
        wider.append(max(up, 0) if up < 0 or texts[up] != texts[i] else wider[up])
        region = _REGIONS.get(role) or _REGIONS.get(node.tag)
        regions.append(regions[up] if up >= 0 else frozenset())
        if region:
            regions[i] |= {region}
        if kind := kinds.get(i):
            held = [node, *(nodes[k] for k in inside[i])]
            names = _names(kind, labels.get(i, []), texts[i], held)
            identifiers = _identifiers(held)
            if kind in FORM_KINDS or not any(c.isalpha() for c in "".join(names)):
                if kind in FORM_KINDS and near[i] and not names:
                    names.append(words.plain(near[i]))
                names.append(_identifiers(held, brief=True))
            name, *others = names
            around = near[i], texts[wider[i]], texts[wider[wider[i]]], heading
            around = around if context else ("", "", "", "")
            alias = " ".join(others[:2])
            found.append(Candidate(i, kind, name, alias, identifiers, *around, regions[i]))
        if (node.tag in _HEADINGS or role == "heading") and texts[i]:
            heading = texts[i]
    return found


def _tidied(node: Node, parent: Node) -> Node:
    given = dict(node.attributes)
    if "class" in given:
        given["class"] = _MARKUP.sub(" ", given["class"]).strip()
    if given.get("autocomplete") in ("on", "off"):
        del given["autocomplete"]
    if given.get("role") == "combobox" and node.tag not in ("input", "textarea"):
        return node._replace(tag="select", attributes=given)
    is_caption = node.tag == "img" and parent.tag == "label"
    return node._replace(text=given.get("alt", "") if is_caption else node.text, attributes=given)


def _is_shown(node: Node) -> bool:
    return node.has_area and not (node.hidden or node.invisible)


def _control(node: Node) -> str:
    given = node.attributes
    if node.tag == "input":
        return _BY_TYPE.get(given.get("type", "").lower(), "box" if node.takes_text else "other")
    if node.takes_text:
        return "area"
    return _BY_ROLE.get(given.get("role", "").lower()) or _BY_TAG.get(node.tag, "")


def _kinds(nodes: list[Node], texts: list[str]) -> tuple[dict[int, str], dict[int, list[int]]]:
    """The kind of each candidate, and the other nodes that each stands for."""
    speaks = {node.parent if node.tag == "t" else i for i, node in enumerate(nodes) if node.text}
    kinds: dict[int, str] = {}
    inside: dict[int, list[int]] = collections.defaultdict(list)
    owners: list[int] = []  # The candidate that stands for each node, or -1.
    pointing: list[bool] = []  # Whether the nearest shown node around has a link's cursor.
    for i, node in enumerate(nodes):
        up, shown = node.parent, _is_shown(node) and node.tag != "t"
        owner, inherited = (owners[up], pointing[up]) if up >= 0 else (-1, False)
        kind = _control(node) if shown else ""
        if shown and not kind and owner < 0:
            if node.tag == "label":
                kind = "label" if texts[i] else ""
            elif up >= 0 and ((node.pointer and not inherited) or "onclick" in node.attributes):
                kind = "clickable"
            elif node.tag in ("img", "svg", "canvas", "video"):
                kind = "image"
            elif i in speaks and texts[i]:
                kind = "heading" if node.tag in _HEADINGS else "text"
        if kind:
            kinds[i] = kind
        elif owner >= 0:
            inside[owner].append(i)
        # A handler on a large container is for what lies in it.
        whole = kind in _CONTROLS or (kind in ("label", "clickable") and node.height < 150)
        owners.append(i if whole else owner)
        pointing.append(node.pointer if shown else inherited)
    return kinds, inside


def _labels(
    nodes: list[Node], texts: list[str], kinds: dict[int, str], inside: dict[int, list[int]]
) -> dict[int, list[str]]:
    """The texts that markup ties to each control. Their labels are taken out of `kinds`."""
    ids = {n.attributes["id"]: i for i, n in reversed([*enumerate(nodes)]) if "id" in n.attributes}
    labels = collections.defaultdict(list)
    around: list[int] = []  # The label that each node lies in, or -1.
    for i, node in enumerate(nodes):
        around.append(i if node.tag == "label" else around[node.parent] if node.parent >= 0 else -1)
        named = node.attributes.get("aria-labelledby", "").split()
        if said := " ".join(texts[ids[each]] for each in named if each in ids).strip():
            labels[i].append(said)
        label, control = around[i], i
        if node.tag == "label":
            control = ids.get(node.attributes.get("for", ""), -1)
        if label >= 0 and kinds.get(control) in FORM_KINDS and nodes[control].width > 2:
            own = " ".join(filter(None, (nodes[k].text for k in (label, *inside[label]))))
            labels[control].append(" ".join((own or texts[label]).split()[:_WORDS]))
            kinds.pop(label, None)
    return labels


def _nearby(
    nodes: list[Node], texts: list[str], kinds: dict[int, str], inside: dict[int, list[int]]
) -> dict[int, str]:
    """For each candidate, the text that a reader would take for its label."""
    fields = {k for i, kind in kinds.items() if kind in FORM_KINDS for k in (i, *inside[i])}
    sources = [i for i, node in enumerate(nodes) if node.text.strip() and i not in fields]
    boxes = neighbours.boxes_of([nodes[i] for i in kinds])
    others = neighbours.boxes_of([nodes[i] for i in sources])
    found, gaps = neighbours.nearest(boxes, others, _REACH)
    ticks = np.array([kind in ("checkbox", "radio") for kind in kinds.values()], bool)[:, None]
    # Above, below, left and right. A label on the same line counts as nearer.
    cost = (gaps + 4) * np.where(ticks, [8, 20, 1, 0.3], [4, 20, 1, 6])
    best = found[np.arange(len(found)), cost.argmin(1)]
    near = {i: texts[sources[k]] if k >= 0 else "" for i, k in zip(kinds, best, strict=True)}
    for i, box in zip(kinds, boxes, strict=True):
        if kinds[i] in ("box", "password", "search"):  # Its label may be drawn over it.
            x, y = (others[:, :2] + others[:, 2:]).T / 2
            over = (box[0] <= x) & (x <= box[2]) & (box[1] <= y) & (y <= box[3])
            beside = [sources[k] for k in np.flatnonzero(over) if abs(sources[k] - i) <= 4]
            near[i] = texts[beside[0]] if beside else near[i]
    return near


def _names(kind: str, labels: list[str], text: str, held: list[Node]) -> list[str]:
    own = held[0].attributes
    names = [*labels, "" if kind in FORM_KINDS else text, own.get("value", "")]
    names += [n.attributes.get(key, "") for key in ("aria-label", "alt", "title") for n in held[:8]]
    names += [own.get("placeholder", ""), text if kind == "list" else ""]
    distinct = dict.fromkeys(" ".join(words.plain(name).split()[:_WORDS]) for name in names)
    # Words come before a symbol or a count.
    return sorted(filter(None, distinct), key=lambda name: not any(map(str.isalpha, name)))


def _identifiers(held: list[Node], brief: bool = False) -> str:
    own = held[0].attributes
    parts = [own.get(key, "") for key in ("name", "id", "autocomplete")]
    if not (brief and held[0].tag in ("input", "select", "textarea") and any(parts)):
        parts += [node.attributes.get("class", "") for node in held[:4]]
        for address in [own.get("href", ""), *(n.attributes.get("src", "") for n in held[:4])]:
            if not address.startswith(("data:", "javascript:")):
                path = address.partition("?")[0].rpartition("://")[2].rstrip("/")
                parts.append(unquote(" ".join(path.split("/")[-2:])))
    parts.append(own.get("type", "") if own.get("type") not in ("text", "button") else "")
    said = dict.fromkeys(w for w in words.spaced(" ".join(parts)).split() if w.isalpha())
    return " ".join(
        [word for word in said if len(word) > 1 or not word.isascii()][: 6 if brief else _WORDS]
    )
