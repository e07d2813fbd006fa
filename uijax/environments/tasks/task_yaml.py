"""The YAML of a task file as people write it, with a line for every mistake.

Every scalar is read as text, so that `007` and `no` stay as they were written.
"""

from __future__ import annotations

import contextlib
import difflib
import enum
import re
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from uijax.errors import UserError
from uijax.storage import files, lists, tables

_MAX_BYTES = 2**20
_MAX_TEXT = 10_000
_MAX_ENTRIES = 1_000_000
_HASH = re.compile(r"(?<!\s)\s+#")
_TWO_LINES = re.compile(r"(.*)\n?(.*)")
_QUOTES_CLOSED = re.compile(r"""([^'"`\\]|\\.|'[^']*'|"(\\.|[^"\\])*+"|`[^`]*`)*+""", re.DOTALL)
# The parts of PyYAML's messages that quote the file, where a password may stand.
_QUOTED_SOURCE = re.compile(r"""(?<=alias|andle|acter) ('.*'|".*")|, but found .*""")
_STOPS = (".", "!", "?")
_MAX_HASHES = 1_000  # In one line without quotes.

Entries = dict[str, yaml.Node]


class Kind(enum.Enum):
    """What a text is for, which decides whether ` #` in it starts a comment."""

    SETTING = enum.auto()  # A name, a number or a choice.
    LOCATION = enum.auto()  # An address or a path.
    WORDS = enum.auto()
    VALUE = enum.auto()  # Data, which stays as it is at any length.
    SELECTOR = enum.auto()
    SCRIPT = enum.auto()
    COMMAND = enum.auto()


class _Loader(yaml.BaseLoader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.reused: set[yaml.Node] = set()  # Those that an alias names.
        self.bracketed: set[yaml.Node] = set()

    def peek(self, index: int = 0) -> str:
        # Pasted text has spaces that do not break. They indent and part like any other, and since
        # the scanner copies a text by other means, they stay inside one.
        character: str = super().peek(index)
        return " " if character == "\xa0" else character

    def compose_node(self, parent: yaml.Node | None, index: int) -> yaml.Node:
        is_alias = self.check_event(yaml.AliasEvent)
        node = super().compose_node(parent, index)
        assert node
        if is_alias:
            self.reused.add(node)
        elif isinstance(parent, yaml.CollectionNode) and parent.flow_style:
            self.bracketed.add(node)
        return node


class Document:
    """A file's nodes, read as mappings, lists and texts. No message quotes a value.

    Attributes:
        root: The top node, unless the file is empty.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self._source = files.read_text(file, _MAX_BYTES).replace("\ufeff", "")
        self._entries_read = 0
        self._texts: dict[tuple[yaml.Node, Kind], str] = {}
        try:
            self._loader = _Loader(self._source)
            self.root: yaml.Node | None = self._loader.get_single_node()
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            # An open quote or bracket is noticed only further down.
            if error.context_mark and re.search("quoted|flow|simple key", error.context or ""):
                mark = error.context_mark
            problem = _QUOTED_SOURCE.sub("", error.problem or "")
            raise UserError(
                f"Line {mark.line + 1 if mark else 1} of {file} is not valid YAML: "
                f"{problem}. Indent with spaces, and put quotes around a "
                "text that starts with a brace or another sign, or holds a colon or ` #`."
            ) from None
        except yaml.reader.ReaderError as error:
            line = self._source.count("\n", 0, error.position) + 1
            raise UserError(f"Line {line} of {file} has a control character. Delete it.") from None
        except RecursionError:
            raise UserError(f"{file} is not valid YAML: it is nested too deeply.") from None

    @contextlib.contextmanager
    def at(self, node: yaml.Node) -> Iterator[None]:
        """Puts the node's line before the message of a `UserError`."""
        try:
            yield
        except UserError as error:
            raise UserError(f"Line {node.start_mark.line + 1} of {self._file}: {error}") from None

    def mapping(self, node: yaml.Node, keys: Sequence[str] = (), fold: bool = True) -> Entries:
        """Its own entries, and the others of those that it merges with `<<`."""
        entries: Entries = {}
        waiting, seen = [node], set()
        while waiting:
            each = waiting.pop()
            if each not in seen:
                seen.add(each)
                own, merged = self._entries(each, keys, fold)
                entries.update({key: own[key] for key in own if key not in entries})
                waiting += reversed(merged)
        return entries

    def items(self, node: yaml.Node) -> list[yaml.Node]:
        """The items of a list. Anything else is a list of one."""
        with self.at(node):
            items = node.value if isinstance(node, yaml.SequenceNode) else [node]
            if not items:
                raise UserError("This list is empty.")
            self._count(len(items))
        return list(items)

    def text(self, node: yaml.Node, kind: Kind = Kind.SETTING) -> str:
        """A text that is not empty, with any ` #` that belongs to it."""
        if (node, kind) in self._texts:
            return self._texts[node, kind]
        with self.at(node):
            if not isinstance(node, yaml.ScalarNode):
                raise UserError("Expected a text. Put quotes around one that starts with { or [.")
            if re.match(r"!(?!!str\s)", self._after(node.start_mark, 6)):
                raise UserError("YAML drops a word that starts with !. Put quotes around the text.")
            is_whole = node.style or kind == Kind.SETTING
            text = lists.trim(node.value if is_whole else self._uncut(node, kind))
            if not text:
                raise UserError("Expected a text, but this is empty.")
            if "\0" in text:
                raise UserError("A text must not hold a null character.")
            if kind != Kind.VALUE:
                if len(text) > _MAX_TEXT:
                    raise UserError(f"Expected a text of 1 to {_MAX_TEXT:,} characters.")
                text = text.replace("\xa0", " ")
        return self._texts.setdefault((node, kind), text)

    def _entries(
        self, node: yaml.Node, keys: Sequence[str], fold: bool
    ) -> tuple[Entries, list[yaml.Node]]:
        """A mapping's own entries, and the mappings that it merges."""
        with self.at(node):
            if not isinstance(node, yaml.MappingNode):
                among = f", with names among {', '.join(keys)}" if keys else ""
                raise UserError(f"Expected lines of the form `name: value`{among}.")
            self._count(len(node.value))
        entries: Entries = {}
        merged: list[yaml.Node] = []
        for key_node, value in node.value:
            key = tables.key_of(self.text(key_node)) if fold else self.text(key_node)
            if key == "<<":
                merged += self.items(value)
                continue
            with self.at(key_node):
                if key in entries:
                    raise UserError(f"`{key}` is given twice.")
                if keys and key not in keys:
                    near = difflib.get_close_matches(key[:100], keys, n=1, cutoff=0.7)
                    if node is self.root and not near and self._holds_anchor(value):
                        continue
                    hint = f"Did you mean {near[0]}?" if near else f"Use {', '.join(keys)}."
                    raise UserError(f"`{key[:100]}` means nothing here. {hint}")
            entries[key] = value
        return entries, merged

    def _holds_anchor(self, node: yaml.Node) -> bool:
        """Whether an alias names it or a part of it, as with `defaults: &defaults`."""
        self._count(len(self._loader.reused))
        span = range(node.start_mark.index, node.end_mark.index)
        return any(each.start_mark.index in span for each in self._loader.reused)

    def _count(self, entries: int) -> None:
        self._entries_read += entries
        if self._entries_read > _MAX_ENTRIES:
            raise UserError(
                f"With all that it repeats, the file has over {_MAX_ENTRIES:,} entries."
            )

    def _after(self, mark: yaml.Mark, length: int) -> str:
        return self._source[mark.index : mark.index + length]

    def _uncut(self, node: yaml.ScalarNode, kind: Kind) -> str:
        """A text without quotes, and the part of its line that YAML wrongly took for a comment."""
        text: str = node.value
        if node in self._loader.bracketed:  # What was cut off may have held more items.
            if re.match(r"[^\S\n]+#( ?[\d{]|\S)|,[^\S\n]*#\S", self._after(node.end_mark, 100)):
                raise _in_doubt()
            return text
        lines = _TWO_LINES.match(self._source, node.end_mark.index)
        assert lines
        rest, next_line = lines.groups()
        indent = re.match(r"(\s+)#[\d{]", next_line)
        if indent and not rest.strip() and len(indent[1]) >= self._least_indent(node):
            raise _in_doubt("the next line")
        for count, found in enumerate(_HASH.finditer(rest)):
            if count == _MAX_HASHES:
                raise _in_doubt()
            before, after = text + rest[: found.start()], rest[found.end() :]
            gap = found[0].removesuffix("#")
            if not _goes_on(before.strip(), gap, after.rstrip(), kind):
                if kind in (Kind.WORDS, Kind.VALUE) and before and not _is_set_off(before, gap):
                    warnings.warn(
                        f"Line {node.end_mark.line + 1} of {self._file} is cut at ` #`. Put quotes "
                        "around a text that goes on there, or two spaces before a comment.",
                        stacklevel=1,
                    )
                return before
        return text + rest

    def _least_indent(self, node: yaml.Node) -> int:
        """The least indent of a line which could continue the text."""
        start = node.start_mark
        before = self._source[start.index - start.column : start.index]
        return len(before) - len(before.lstrip()) + bool(before.strip())


def _goes_on(before: str, gap: str, after: str, kind: Kind) -> bool:
    """Whether a `#` belongs to the text, and starts no comment. Doubt is an error."""
    is_joined = bool(re.match(r"[^\s#]", after))  # As in `#id`.
    is_number = bool(re.match(r"\s?[\d{]", after))  # As in `#1001`, `# 4` and `#{number}`.
    is_near = len(gap) == 1
    is_code = kind in (Kind.SELECTOR, Kind.SCRIPT, Kind.COMMAND)
    if is_code and not _QUOTES_CLOSED.fullmatch(before):
        return True
    if kind == Kind.COMMAND:
        if is_joined or (is_near and is_number):
            raise UserError(
                "The shell would cut this command at ` #`. Put quotes around the word that starts "
                "with #. Before a comment, write two spaces, # and a space."
            )
        return False
    if is_joined and (not before or kind == Kind.SELECTOR or (is_near and is_number)):
        return True
    if kind in (Kind.WORDS, Kind.VALUE):
        ends_sentence = ("{" in after or after.endswith(_STOPS)) and not _is_set_off(before, gap)
        # `Room # 4`, `Unit # B`, `Press #`, `the # of {name}` and `Press # to go on.`
        reads_on = is_number or len(after) <= 2 or ends_sentence
        if is_joined or (is_near and reads_on):
            raise _in_doubt()
    return False


def _is_set_off(text: str, gap: str) -> bool:
    return len(gap) > 1 or gap == "\t" or text.endswith(_STOPS)


def _in_doubt(where: str = "this line") -> UserError:
    return UserError(
        f"` #` in {where} could be text or start a comment. Put quotes around the whole text. "
        "Before a comment, write two spaces, # and a space."
    )
