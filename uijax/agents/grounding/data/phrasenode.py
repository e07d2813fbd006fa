"""Reads commands and pages in the layout of the phrasenode dataset (Pasupat et al., 2018)."""

from __future__ import annotations

import collections
import gzip
import json
import math
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from uijax.agents.grounding.data.document import ATTRIBUTES, NO_XID, Document, Node
from uijax.agents.grounding.data.examples import MAX_COMMAND, SPLITS, Command
from uijax.agents.grounding.text import words
from uijax.errors import UserError
from uijax.storage import files, lists

MAX_ELEMENTS = 7_000  # The authors skip a page with more, and its commands.
_MAX_BYTES = 256 * 2**20  # Of a commands file, and of a page once it is unpacked.
_PUBLISHED = "combined-v2-cleaned"

Pages = dict[Path, list[Command]]  # By the page's file.
_Line = tuple[Path, Command]  # A command, with the file of its page.


def read_splits(source: Path) -> dict[str, Pages]:
    """The commands of a dataset, by split and by page.

    `source` is a folder with `data/combined-v2-cleaned.{train,dev,test}.jsonl`, or one commands
    file, or a folder with `commands.jsonl`. One file is never trained on: it is divided by site
    into `dev` and `test`.
    """
    splits: dict[str, Pages] = {}
    split_of_page: dict[Path, str] = {}
    for split, lines in _lines_by_split(source).items():
        for page, command in lines:
            if split_of_page.setdefault(page, split) != split:
                raise UserError(f"{page} has commands in both {split_of_page[page]} and {split}.")
            splits.setdefault(split, {}).setdefault(page, []).append(command)
    return splits


def _lines_by_split(source: Path) -> dict[str, list[_Line]]:
    root = next(iter(source.glob("phrase-node-dataset")), source)
    published = {split: root / "data" / f"{_PUBLISHED}.{split}.jsonl" for split in SPLITS}
    published = {split: file for split, file in published.items() if file.exists()}
    if published:
        return {split: list(_read(file, root)) for split, file in published.items()}
    file = source if source.is_file() else root / "commands.jsonl"
    if not file.exists():
        raise UserError(
            f"{source} is no grounding dataset. Give `synthetic`, or a folder with "
            f"commands.jsonl or data/{_PUBLISHED}.train.jsonl."
        )
    # The pages lie beside the file, or beside its folder.
    folders = file.parent, file.parent.parent
    root = next((folder for folder in folders if (folder / "infos").is_dir()), file.parent)
    return _halves(list(_read(file, root)))


def _halves(lines: list[_Line]) -> dict[str, list[_Line]]:
    """Deals the sites, largest first, each to the half that has fewer commands so far."""
    sites = collections.defaultdict(list)
    for page, command in lines:
        sites[command.group or page.name].append((page, command))
    halves: dict[str, list[_Line]] = {"dev": [], "test": []}
    for site in sorted(sites, key=lambda site: (-len(sites[site]), site)):
        min(halves.values(), key=len).extend(sites[site])
    return halves


def _read(file: Path, root: Path) -> Iterator[_Line]:
    lines = [line.strip() for line in files.read_lines(file, _MAX_BYTES)]
    if not any(lines):
        raise UserError(f"{file} holds no command.")
    for number, line in enumerate(lines, 1):
        try:
            if line:
                yield _command(lists.parse_record(line), root, number)
        except (json.JSONDecodeError, RecursionError):
            raise UserError(f"{file}, line {number}: it is not one whole JSON object.") from None
        except ValueError as error:
            raise UserError(f"{file}, line {number}: {error}.") from None


def _command(record: Any, root: Path, number: int) -> _Line:
    if not isinstance(record, dict):
        raise ValueError("it is not one whole JSON object")
    for key in ("version", "webpage", "phrase"):
        if not (isinstance(record.get(key), str) and record[key].strip()):
            raise ValueError(f"it has no text under {key!r}")
    phrase = " ".join(_text(record["phrase"]).split())
    if len(phrase) > MAX_COMMAND or not words.plain(phrase):
        raise ValueError(f"its phrase must have 1 to {MAX_COMMAND:,} characters")
    version, webpage = record["version"].strip(), record["webpage"].strip()
    page = root / "infos" / version / f"info-{webpage}.gz"
    if "/" in version + webpage or version == ".." or len(webpage) > 240 or not page.is_file():
        raise ValueError(f"its page {str(page)[:300]} is not there")
    equiv = record.get("equiv") or []
    if not isinstance(equiv, list):
        raise ValueError("equiv must be a list")
    name = str(record.get("exampleid") or f"line {number}").strip()
    site = words.plain(str(record.get("site") or ""))
    return page, Command(name, phrase, _xid(record.get("xid")), tuple(map(_xid, equiv)), site)


def _xid(value: Any) -> int:
    """Other programs write a whole number as `12.0` or `"12"`."""
    digits = str(value).strip().removesuffix(".0")
    if not (digits.isdecimal() and len(digits) < 19):
        raise ValueError(f"an xid must be a whole number, not {str(value)[:40]}")
    return int(digits)


def read_page(file: Path) -> Document:
    """A page's nodes from the body down, without entering SVG drawings."""
    try:
        with gzip.open(file) as packed:
            content = packed.read(_MAX_BYTES + 1)
        if len(content) > _MAX_BYTES:
            raise ValueError(f"it unpacks to more than {_MAX_BYTES >> 20} MB")
        page = json.loads(content)
        nodes = _nodes(page["info"], page.get("common_styles") or {})
        return Document(nodes, _finite(page["metadata"]["dimensions"]["clientWidth"]))
    except KeyError as error:
        raise UserError(f"{file} is no phrasenode page: it has no {error}.") from None
    except (OSError, EOFError, zlib.error, ValueError, TypeError, IndexError) as error:
        raise UserError(f"{file} is no phrasenode page: {error}.") from None
    except (AttributeError, RecursionError):
        raise UserError(f"{file} is no phrasenode page: a node is malformed.") from None


def _nodes(info: Sequence[Mapping[str, Any]], common_styles: dict[str, str]) -> list[Node]:
    """Walks down from the first entry, in document order."""
    nodes: list[Node] = []
    seen = set()
    stack = [(0, -1)]  # An index into `info`, and that of its parent in `nodes`.
    while stack:
        ref, parent = stack.pop()
        if ref in seen or ref < 0:
            raise ValueError("its nodes are no tree")
        seen.add(ref)
        node = _node(info[ref], parent, common_styles)
        if node.tag != "svg":
            stack += [(child, len(nodes)) for child in reversed(info[ref].get("children") or ())]
        nodes.append(node)
    return nodes


def _node(raw: Mapping[str, Any], parent: int, common_styles: dict[str, str]) -> Node:
    style = collections.ChainMap(raw.get("styles") or {}, common_styles)
    all_attributes = {
        "id": raw.get("id"),
        "class": raw.get("classes"),
        **(raw.get("attributes") or {}),
    }
    attributes = {
        name: _text(value)[:300]
        for name, value in all_attributes.items()
        if value is not None and ATTRIBUTES.search(name)
    }
    if attributes.get("type") not in ("submit", "button", "reset"):
        attributes.pop("value", None)
    left, top, width, height = (_finite(raw[key]) for key in ("left", "top", "width", "height"))
    weight = str(style.get("font-weight", "400"))
    return Node(
        parent,
        raw["tag"].lower(),
        left,
        top,
        width,
        height,
        text=_text(raw.get("text") or ""),
        attributes=attributes,
        xid=NO_XID if raw.get("xid") is None else _xid(raw["xid"]),
        hidden=bool(raw.get("hidden")),
        invisible=style.get("visibility", "visible") != "visible",
        on_top=bool(raw.get("topLevel", True)),
        font_size=_finite(str(style.get("font-size", "0")).removesuffix("px")),
        bold=weight.startswith(("bold", "6", "7", "8", "9")),
        pointer=style.get("cursor") == "pointer",
        background=str(style.get("background-color", "")),
    )


def _text(value: Any) -> str:
    return str(value).encode(errors="replace").decode()  # Half a surrogate pair is no character.


def _finite(value: Any) -> float:
    number = float(value)
    if not math.isfinite(number):
        raise ValueError(f"it has the length {value}")
    return number


def is_usable(document: Document) -> bool:
    """Whether the authors would keep the page."""
    return 1 < sum(node.tag != "t" for node in document.nodes) <= MAX_ELEMENTS
