"""Task files: a site and its jobs in YAML. `docs/task-files.md` has the format."""

from __future__ import annotations

import dataclasses
import os
import re
import warnings
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

import yaml

from uijax.environments.browser import origins
from uijax.environments.browser import storage_state as storage_states
from uijax.environments.tasks import jobs, templates
from uijax.environments.tasks.jobs import CHECKS, RESETS, Job
from uijax.environments.tasks.task_yaml import Document, Entries, Kind
from uijax.environments.tasks.templates import Source
from uijax.environments.tasks.web import WebTask
from uijax.errors import UserError
from uijax.storage import dates, tables

_NAME = re.compile(r"(?P<path>.+\.ya?ml)(:task=(?P<task>.+))?", re.IGNORECASE | re.DOTALL)
_MAX_TASKS = 1_000
_NUMBERS = ("step_limit", "quiet_ms", "max_wait_ms", "load_timeout_ms", "time_step_ms")
_OF_PAGE = (
    "size",
    "allowed_origins",
    "storage_state",
    "virtual_time",
    "allow",
    "date_order",
    "downloads",
    "ignore_https_errors",
    *_NUMBERS,
)
_KEYS = ("url", "instruction", "values", "reset", "success", "ends", "secrets", *_OF_PAGE)
_KINDS = {  # Of each check and reset.
    "url": Kind.LOCATION,
    "text": Kind.WORDS,
    "selector": Kind.SELECTOR,
    "script": Kind.SCRIPT,
    "command": Kind.COMMAND,
}


def is_named(name: str) -> bool:
    """Whether it names a task file, or with `:task=NAME` one task of it."""
    return bool(_NAME.fullmatch(name))


def resolve(name: str, needs_values: bool = True) -> list[Job]:
    """The tasks that such a name stands for. A run brings its own values, so it needs none."""
    match = _NAME.fullmatch(name)
    assert match
    file = Path(os.path.abspath(os.path.expanduser(match["path"])))
    every = _Parser(file, needs_values).jobs()
    wanted = match["task"]
    if not wanted:
        return every
    found = [job for job in every if job.name.lower() == wanted.lower()]
    if not found:
        names = ", ".join(job.name for job in every)
        raise UserError(f"{match['path']} has no task {wanted!r}. It has {names}.")
    return found


class _Parser:
    """Makes jobs of a task file's YAML, with a line number in every error."""

    def __init__(self, file: Path, needs_values: bool) -> None:
        self._file = file
        self._needs_values = needs_values
        self._yaml = Document(file)
        # Tasks may share their values.
        self._sources: dict[yaml.Node, list[Source]] = {}
        self._tables: dict[tuple[Path, frozenset[str]], tables.Table] = {}

    def jobs(self) -> list[Job]:
        root = self._yaml.root
        if root is None:
            raise UserError(f"{self._file} is empty. It needs a `url` and an `instruction`.")
        shared = self._yaml.mapping(root, (*_KEYS, "tasks"))
        if "tasks" not in shared:
            return [self._job(self._file.stem, shared, root)]
        named = self._yaml.mapping(shared["tasks"], fold=False)
        with self._yaml.at(shared["tasks"]):
            if not 0 < len(named) <= _MAX_TASKS:
                raise UserError(f"`tasks` must have 1 to {_MAX_TASKS:,} tasks.")
        return [
            self._job(name, shared | self._yaml.mapping(node, _KEYS), node)
            for name, node in named.items()
        ]

    def _job(self, name: str, given: Entries, node: yaml.Node) -> Job:
        with self._yaml.at(node):
            if missing := [key for key in ("url", "instruction") if key not in given]:
                raise UserError(f"The task {name} has no `{missing[0]}`.")
            if "," in name:
                raise UserError(f"The name of the task {name!r} must not hold a comma.")
        url = self._yaml.text(given["url"], Kind.LOCATION)
        url = url if "://" in url else str(self._path(given["url"]))
        with self._yaml.at(given["url"]):
            if templates.keys(urlsplit(url).netloc if "://" in url else url):
                raise UserError("A place for a value may stand only after the host of an address.")
            start, _, allowed = WebTask(url, "").locate()
        page = {key: self._setting(key, given[key]) for key in _OF_PAGE if key in given}
        for key, value in page.items():
            with self._yaml.at(given[key]):
                if key == "storage_state":
                    storage_states.read(value, allowed)
                else:
                    allowed += WebTask(url, "", **{key: value}).locate()[2]

        wordings = {
            each: self._yaml.text(each, Kind.WORDS)
            for each in self._yaml.items(given["instruction"])
        }
        resets = self._yaml.mapping(given["reset"], RESETS) if "reset" in given else {}
        checks = self._yaml.mapping(given["success"], CHECKS) if "success" in given else {}
        reset_texts = {kind: self._yaml.text(each, _KINDS[kind]) for kind, each in resets.items()}
        check_texts = {kind: self._yaml.text(each, _KINDS[kind]) for kind, each in checks.items()}

        # The texts that may have places for values, by their nodes.
        with_places = wordings | {checks[k]: check_texts[k] for k in checks if k not in jobs.CODE}
        if "://" in url:
            with_places[given["url"]] = url
        code = "\n".join(check_texts.get(kind, "") for kind in jobs.CODE)
        secrets = {
            tables.key_of(self._yaml.text(each)): each
            for each in (self._yaml.items(given["secrets"]) if "secrets" in given else ())
        }
        sources = self._values(given.get("values"), with_places, code, secrets)
        known = {key for source in sources for key in source[0]}
        with self._yaml.at(given.get("secrets", node)):
            outside = (self._yaml.text(each) for key, each in secrets.items() if key not in known)
            from_outside = jobs.from_environment(outside)
        in_wordings = {key for text in wordings.values() for key in templates.keys(text)}
        if "url" in resets:
            address = urljoin(start, reset_texts["url"])
            with self._yaml.at(resets["url"]):
                if origins.origin_of(address) not in (origins.origin_of(start), *allowed):
                    raise UserError("Add the origin of this address to `allowed_origins`.")
        ends = self._choice(given["ends"], ("success", "finish")) if "ends" in given else ""
        is_shared = resets or "command" in checks
        job = Job(
            url,
            next(iter(wordings.values())),
            name=name,
            shared_data=origins.origin_of(start) if is_shared else "",
            templates=list(wordings.values()),
            sources=sources,
            resets=reset_texts,
            checks=check_texts,
            must_finish=ends == "finish",
            folder=self._file.parent,
            origin=f"{name} in {self._file}",
            secrets=tuple(secrets),
            given=from_outside,
            **page,
        )
        with self._yaml.at(given.get("values", node)):
            keys = [key for key in in_wordings & known if not job.is_secret(key)]
            orders = self._date_orders(job, keys)
        return dataclasses.replace(job, date_orders=orders)

    def _date_orders(self, job: Job, keys: Sequence[str]) -> dict[str, str]:
        """From the whole of each column or list. An entry of a list has its number for a line."""
        by_lines = {
            id(row): line for table in self._tables.values() for line, row in table.rows.items()
        }
        found: dict[str, str] = {}
        for source in job.sources:
            rows = {by_lines.get(id(row), number): row for number, row in enumerate(source, 1)}
            own = [key for key in keys if key in source[0]]
            found |= jobs.date_orders_in(rows, own, job.date_order, "its values")
        return found

    def _setting(self, key: str, node: yaml.Node) -> Any:
        if key == "allowed_origins":
            return tuple(map(self._yaml.text, self._yaml.items(node)))
        if key == "allow":
            return tuple(self._yaml.text(each).lower() for each in self._yaml.items(node))
        if key == "date_order":
            return self._choice(node, dates.ORDERS)
        if key in ("storage_state", "downloads"):
            return self._path(node)
        if key in ("virtual_time", "ignore_https_errors"):
            return self._choice(node, ("true", "false", "yes", "no")) in ("true", "yes")
        text = self._yaml.text(node)
        with self._yaml.at(node):
            return _size(text) if key == "size" else _whole_number(key, text)

    def _values(
        self,
        node: yaml.Node | None,
        with_places: Mapping[yaml.Node, str],
        code: str,
        secrets: Collection[str],
    ) -> list[Source]:
        """A task's sources, which have a value that is not empty for each place in these texts."""
        places = {key: each for each, text in with_places.items() for key in templates.keys(text)}
        if isinstance(node, yaml.ScalarNode):
            sources = [self._table(node, places, code)]
        else:
            sources = self._written(node) if node else []
        known = [key for source in sources for key in source[0]]
        for key, each in places.items():
            with self._yaml.at(each):
                if key not in (*known, *secrets) and (node or self._needs_values):
                    has = f"It has {', '.join(known)}." if known else "List some there."
                    raise UserError(f"`values` has no {key}. {has}")
        return sources

    def _written(self, node: yaml.Node) -> list[Source]:
        """A list of rows is one source. So is each list of a mapping."""
        if node in self._sources:
            return self._sources[node]
        if isinstance(node, yaml.MappingNode):
            sources = [
                [{key: self._yaml.text(each, Kind.VALUE)} for each in self._yaml.items(values)]
                for key, values in self._yaml.mapping(node).items()
            ]
        else:
            rows = [self._yaml.mapping(row) for row in self._yaml.items(node)]
            for row, written in zip(rows, node.value, strict=True):
                with self._yaml.at(written):
                    if row.keys() != rows[0].keys():
                        raise UserError(f"Every row needs the same names: {', '.join(rows[0])}.")
            sources = [
                [{key: self._yaml.text(row[key], Kind.VALUE) for key in row} for row in rows]
            ]
        return self._sources.setdefault(node, [*map(_distinct, sources)])

    def _table(self, node: yaml.Node, places: Collection[str], code: str) -> Source:
        """The rows of a CSV file that have every value which the task uses.

        A check for an empty text holds on any page, so doing nothing would win such an episode.
        """
        file, needed = self._path(node), frozenset(places)
        with self._yaml.at(node):
            if (file, needed) not in self._tables:
                self._tables[file, needed] = tables.read_table(file, needed)
            columns, rows = self._tables[file, needed]
            if needed and needed.isdisjoint(columns):  # Its first row may be data, and secret.
                raise UserError(f"{file} has no header with a column {min(needed)}.")
            if not rows:
                raise UserError(f"{file} has no row below its header.")
            used = [key for key in columns if key in needed or jobs.mentions(code, key)]
            gaps = {line: key for line, row in rows.items() for key in used if not row[key]}
            if gaps:
                line = min(gaps)
                gap = f"Line {line} of {file} has no {gaps[line]}"
                if len(gaps) == len(rows):
                    raise UserError(f"{gap}, and no row has all of {', '.join(used)}.")
                warnings.warn(
                    f"{gap}. Rows that lack a value are left out: {len(gaps):,} of {len(rows):,}.",
                    stacklevel=1,
                )
        return _distinct([row for line, row in rows.items() if line not in gaps])

    def _choice(self, node: yaml.Node, choices: Sequence[str]) -> str:
        text = self._yaml.text(node).lower()
        with self._yaml.at(node):
            if text not in choices:
                raise UserError(f"Expected {choices[0]} or {choices[1]}, not {text!r}.")
        return text

    def _path(self, node: yaml.Node) -> Path:
        return self._file.parent / os.path.expanduser(self._yaml.text(node, Kind.LOCATION))


def _size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"([0-9]{1,9}) ?[xX] ?([0-9]{1,9})", text)
    if not sides:
        raise UserError(f"`size` must look like 1280x800, not {text!r}.")
    return int(sides[1]), int(sides[2])


def _whole_number(key: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or (key == "step_limit" and int(text) == 0):
        raise UserError(f"`{key}` must be a whole number, such as 30, not {text!r}.")
    return int(text)


def _distinct(rows: Source) -> Source:
    """Each row once, since one that stood twice could be both trained on and held out."""
    return [*{tuple(sorted(row.items())): row for row in rows}.values()]
