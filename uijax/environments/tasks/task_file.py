"""Task files: a site and its jobs in YAML. `docs/teaching.md` has the format.

Every scalar is read as text, so that `007` and `no` stay as they were written.
"""

from __future__ import annotations

import contextlib
import difflib
import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import yaml

from uijax.environments.browser import origins
from uijax.environments.browser import storage_state as storage_states
from uijax.environments.tasks import templates
from uijax.environments.tasks.jobs import CHECKS, RESETS, Job
from uijax.environments.tasks.templates import Source
from uijax.environments.tasks.web import WebTask
from uijax.errors import UserError
from uijax.storage import files, tables

_NAME = re.compile(r"(?P<path>.+\.ya?ml)(:task=(?P<task>.+))?", re.IGNORECASE | re.DOTALL)
_MAX_BYTES, _MAX_TASKS, _MAX_TEXT = 2**20, 1_000, 10_000
_NUMBERS = ("step_limit", "quiet_ms", "max_wait_ms", "load_timeout_ms", "time_step_ms")
_OF_PAGE = ("size", "allowed_origins", "storage_state", "virtual_time", *_NUMBERS)
_KEYS = ("url", "instruction", "values", "reset", "success", "ends", *_OF_PAGE)

Entries = dict[str, yaml.Node]


def is_named(name: str) -> bool:
    """Whether it names a task file, or with `:task=NAME` one task of it."""
    return bool(_NAME.fullmatch(name))


def resolve(name: str) -> list[Job]:
    """The tasks that such a name stands for."""
    match = _NAME.fullmatch(name)
    assert match
    jobs = _Reader(Path(os.path.abspath(os.path.expanduser(match["path"])))).jobs()
    if not (wanted := match["task"]):
        return jobs
    if not (found := [job for job in jobs if job.name.lower() == wanted.lower()]):
        names = ", ".join(job.name for job in jobs)
        raise UserError(f"{match['path']} has no task {wanted!r}. It has {names}.")
    return found


class _Reader:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._sources: dict[int, list[Source]] = {}  # By node, as tasks may share them.

    def jobs(self) -> list[Job]:
        shared = self._mapping(root := self._parse(), (*_KEYS, "tasks"))
        if "tasks" not in shared:
            return [self._job(self._file.stem, shared, root)]
        named = self._mapping(shared["tasks"], fold=False)
        with self._at(shared["tasks"]):
            if not 0 < len(named) <= _MAX_TASKS:
                raise UserError(f"`tasks` must have 1 to {_MAX_TASKS:,} tasks.")
        return [
            self._job(name, shared | self._mapping(node, _KEYS), node)
            for name, node in named.items()
        ]

    def _parse(self) -> yaml.Node:
        # Text that was pasted from a web page may have spaces that do not break.
        text = "\n".join(files.read_lines(self._file, _MAX_BYTES)).replace("\xa0", " ")
        try:
            root: yaml.Node | None = yaml.compose(text, yaml.BaseLoader)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            # An open quote or bracket is noticed only further down.
            if error.context_mark and re.search("quoted|flow|simple key", error.context or ""):
                mark = error.context_mark
            raise UserError(
                f"Line {mark.line + 1 if mark else 1} of {self._file} is not valid YAML: "
                f"{error.problem}. Indent with spaces, and put quotes around a text that starts "
                "with a brace or holds a colon."
            ) from None
        except (yaml.YAMLError, RecursionError) as error:
            cause = str(error).partition("\n")[0]
            raise UserError(f"{self._file} is not valid YAML: {cause}.") from None
        if root is None:
            raise UserError(f"{self._file} is empty. It needs a `url` and an `instruction`.")
        return root

    def _job(self, name: str, given: Entries, node: yaml.Node) -> Job:
        with self._at(node):
            if missing := [key for key in ("url", "instruction") if key not in given]:
                raise UserError(f"The task {name} has no `{missing[0]}`.")
            if "," in name:
                raise UserError(f"The name of the task {name!r} must not hold a comma.")
        url = self._text(given["url"])
        url = url if "://" in url else str(self._path(given["url"]))
        with self._at(given["url"]):
            start, _, allowed = WebTask(url, "").locate()
        page = {key: self._setting(key, given[key]) for key in _OF_PAGE if key in given}
        for key, value in page.items():
            with self._at(given[key]):
                if key == "storage_state":
                    storage_states.read(value, allowed)
                else:
                    allowed += WebTask(url, "", **{key: value}).locate()[2]

        sources = self._values(given["values"]) if "values" in given else []
        known = [key for source in sources for key in source[0]]
        wordings = [self._template(each, known) for each in self._list(given["instruction"])]
        resets, checks = (
            self._mapping(given[key], kinds) if key in given else {}
            for key, kinds in (("reset", RESETS), ("success", CHECKS))
        )
        for kind in checks.keys() - {"script", "command"}:
            self._template(checks[kind], known)
        if "url" in resets:
            address = urljoin(start, self._text(resets["url"]))
            with self._at(resets["url"]):
                if origins.origin_of(address) not in (origins.origin_of(start), *allowed):
                    raise UserError("Add the origin of this address to `allowed_origins`.")
        ends = self._choice(given["ends"], ("success", "finish")) if "ends" in given else ""
        is_shared = resets or "command" in checks
        return Job(
            url,
            wordings[0],
            name=name,
            shared_data=origins.origin_of(start) if is_shared else "",
            templates=wordings,
            sources=sources,
            resets={kind: self._text(each) for kind, each in resets.items()},
            checks={kind: self._text(each) for kind, each in checks.items()},
            must_finish=ends == "finish",
            folder=self._file.parent,
            origin=f"{name} in {self._file}",
            **page,
        )

    def _setting(self, key: str, node: yaml.Node) -> Any:
        if key == "allowed_origins":
            return tuple(map(self._text, self._list(node)))
        if key == "storage_state":
            return self._path(node)
        if key == "virtual_time":
            return self._choice(node, ("true", "false", "yes", "no")) in ("true", "yes")
        text = self._text(node)
        with self._at(node):
            if key != "size":
                if not re.fullmatch(r"[0-9]{1,9}", text) or (key == "step_limit" and not int(text)):
                    raise UserError(f"`{key}` must be a whole number, such as 30, not {text!r}.")
                return int(text)
            if not (sides := re.fullmatch(r"([0-9]{1,9}) ?[xX] ?([0-9]{1,9})", text)):
                raise UserError(f"`size` must look like 1280x800, not {text!r}.")
            return int(sides[1]), int(sides[2])

    def _values(self, node: yaml.Node) -> list[Source]:
        """A CSV file or a list of rows is one source. So is each list of a mapping."""
        if id(node) in self._sources:
            return self._sources[id(node)]
        sources: list[Source]
        if isinstance(node, yaml.MappingNode):
            sources = [
                [{key: self._text(each)} for each in self._list(values)]
                for key, values in self._mapping(node).items()
            ]
        elif isinstance(node, yaml.SequenceNode):
            rows = [self._mapping(row) for row in self._list(node)]
            for row, written in zip(rows, node.value, strict=True):
                with self._at(written):
                    if row.keys() != rows[0].keys():
                        raise UserError(f"Every row needs the same names: {', '.join(rows[0])}.")
            sources = [[{key: self._text(each) for key, each in row.items()} for row in rows]]
        else:
            file = self._path(node)
            with self._at(node):
                if not (records := tables.read(file)):
                    raise UserError(f"{file} has no row below its header.")
            sources = [list(records.values())]
        # A row that stood twice could be both trained on and held out.
        distinct = [
            [*{tuple(sorted(row.items())): row for row in each}.values()] for each in sources
        ]
        return self._sources.setdefault(id(node), [*distinct])

    def _template(self, node: yaml.Node, known: Collection[str]) -> str:
        text = self._text(node)
        with self._at(node):
            if unknown := [key for key in templates.keys(text) if key not in known]:
                has = f"It has {', '.join(known)}." if known else "List some there."
                raise UserError(f"`values` has no {unknown[0]}. {has}")
        return text

    def _mapping(self, node: yaml.Node, keys: Sequence[str] = (), fold: bool = True) -> Entries:
        with self._at(node):
            if not isinstance(node, yaml.MappingNode):
                among = f", with names among {', '.join(keys)}" if keys else ""
                raise UserError(f"Expected lines of the form `name: value`{among}.")
        entries: Entries = {}
        for key_node, value in node.value:
            key = tables.key_of(self._text(key_node)) if fold else self._text(key_node)
            with self._at(key_node):
                if key in entries:
                    raise UserError(f"`{key}` is given twice.")
                if keys and key not in keys:
                    near = difflib.get_close_matches(key[:100], keys, n=1)
                    hint = f"Did you mean {near[0]}?" if near else f"Use {', '.join(keys)}."
                    raise UserError(f"`{key[:100]}` means nothing here. {hint}")
            entries[key] = value
        return entries

    def _list(self, node: yaml.Node) -> list[yaml.Node]:
        with self._at(node):
            if not (items := node.value if isinstance(node, yaml.SequenceNode) else [node]):
                raise UserError("This list is empty.")
        return list(items)

    def _text(self, node: yaml.Node) -> str:
        with self._at(node):
            if not isinstance(node, yaml.ScalarNode):
                raise UserError("Expected a text. Put quotes around one that starts with { or [.")
            if not 0 < len(text := str(node.value).strip()) <= _MAX_TEXT or "\0" in text:
                raise UserError(f"Expected a text of 1 to {_MAX_TEXT:,} characters.")
        return text

    def _choice(self, node: yaml.Node, choices: Sequence[str]) -> str:
        text = self._text(node).lower()
        with self._at(node):
            if text not in choices:
                raise UserError(f"Expected {choices[0]} or {choices[1]}, not {text!r}.")
        return text

    def _path(self, node: yaml.Node) -> Path:
        return self._file.parent / os.path.expanduser(self._text(node))

    @contextlib.contextmanager
    def _at(self, node: yaml.Node) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            raise UserError(f"Line {node.start_mark.line + 1} of {self._file}: {error}") from None
