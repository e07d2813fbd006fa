"""What the paper's embedding and alignment models read of a page and of its commands."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

import numpy as np

from uijax.agents.grounding.data import neighbours, words
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.data.vocabulary import Vocabulary

TEXT_WORDS = 10
REACH = 50  # Pixels.
_TEXT_ATTRIBUTE = re.compile("aria|tooltip|placeholder|label|title|name")
# The vocabulary of each part of an element, and its length with end-of-text.
_PARTS = {
    "text": ("words", 11),
    "attributes": ("words", 11),
    "aligned": ("words", 10),
    "id": ("ids", 16),
    "classes": ("classes", 16),
}


def candidates(document: Document) -> list[int]:
    """The nodes that the neural models choose among: every element with an area."""
    return [i for i, node in enumerate(document.nodes) if node.tag != "t" and node.has_area]


class Features:
    """Arrays for N candidates and C commands. Row 0 of a vocabulary is padding.

    text, attributes  int32 [N, 11]   Embedding model: ten words and end-of-text.
    id, classes       int32 [N, 16]   Embedding model.
    visual            float32 [N, 3]  Embedding model: x ratio, y ratio, visible.
    aligned           int32 [N, 10]   Alignment model: text, then text attributes with `alt`.
    tag               int32 [N]
    neighbours        int32 [N, 4]    One more than the index of each, or 0 where there is none.
    command           int32 [C, 11], or [C, 10] for the alignment model.
    """

    def __init__(self, alignment: bool, text: bool, attributes: bool) -> None:
        self._alignment, self._text, self._attributes = alignment, text, attributes
        self._parts = [part for part in _PARTS if (part == "aligned") == alignment]

    def tokens(self, document: Document, phrases: Sequence[str]) -> dict[str, list[str]]:
        """Every token, by its vocabulary."""
        found: dict[str, list[str]] = {"words": [], "ids": [], "classes": [], "tags": []}
        chosen = candidates(document)
        for part, texts in self._tokenized(document, chosen).items():
            found[_PARTS[part][0]] += (token for text in texts for token in text)
        found["words"] += (token for phrase in phrases for token in self._said(phrase))
        found["tags"] += (document.nodes[i].tag for i in chosen)
        return found

    def page(
        self, document: Document, tables: Mapping[str, Vocabulary]
    ) -> tuple[list[int], dict[str, np.ndarray]]:
        """The candidates' indices, and their arrays."""
        chosen = candidates(document)
        nodes = [document.nodes[i] for i in chosen]
        arrays = {
            part: tables[_PARTS[part][0]].rows(texts, _PARTS[part][1])
            for part, texts in self._tokenized(document, chosen).items()
        }
        boxes = neighbours.boxes_of(nodes)
        size = max(document.width, 1), max(document.height, 1)
        ratios = np.clip((boxes[:, :2] + boxes[:, 2:]) / 2 / size, 0, 1)
        arrays["visual"] = np.c_[ratios, np.ones(len(nodes))].astype(np.float32)
        arrays["tag"] = np.array([tables["tags"].row(node.tag) for node in nodes], np.int32)

        parents = {node.parent for node in document.nodes if node.tag != "t"}
        leaves = np.array([k for k, i in enumerate(chosen) if i not in parents], int)
        found, _ = neighbours.nearest(boxes[leaves], boxes[leaves], REACH)
        arrays["neighbours"] = np.zeros((len(nodes), 4), np.int32)
        arrays["neighbours"][leaves] = np.where(found < 0, 0, leaves[found] + 1)
        return chosen, arrays

    def commands(self, phrases: Sequence[str], tables: Mapping[str, Vocabulary]) -> np.ndarray:
        """The commands' rows."""
        return tables["words"].rows([*map(self._said, phrases)], 10 if self._alignment else 11)

    def _said(self, phrase: str) -> list[str]:
        return (words.tokenize_b if self._alignment else words.tokenize_a)(phrase.lower())

    def _tokenized(self, document: Document, chosen: Sequence[int]) -> dict[str, list[list[str]]]:
        texts = document.texts(TEXT_WORDS)
        rows = [self._strings(document.nodes[i], texts[i]) for i in chosen]
        return {part: [words.tokenize_b(row[part]) for row in rows] for part in self._parts}

    def _strings(self, node: Node, text: str) -> dict[str, str]:
        given = node.attributes if self._attributes else {}
        text = text if self._text else ""
        said = " ".join(value for name, value in given.items() if _TEXT_ATTRIBUTE.search(name))
        return {
            "text": text,
            "attributes": said,
            "aligned": f"{text} {said} {given.get('alt', '')}",
            "id": given.get("id", ""),
            "classes": given.get("class", ""),
        }
