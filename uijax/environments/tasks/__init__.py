"""The tasks: MiniWoB++ and its named sets, users' folders of pages, web pages and phones."""

from __future__ import annotations

import csv
import dataclasses
import difflib
import functools
import os
import warnings
from collections.abc import Callable, Container, Iterable, Sequence
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

import miniwob
from miniwob import fields as miniwob_fields

from uijax.environments.browser import origins, site
from uijax.environments.phone import tasks as phone_tasks
from uijax.environments.phone.tasks import PhoneTask
from uijax.environments.types import Fields
from uijax.errors import UserError

MINIWOB_HTML = Path(miniwob.__file__).parent / "html"
_OWN_HTML = Path(__file__).parent / "html"
MAX_VIEWPORT = 4096
_MAX_FILE_NAME = 255
_ANSWER_IN_FIELDS = ("email-inbox-forward-nl", "email-inbox-forward-nl-turk", "email-inbox-nl-turk")


@dataclasses.dataclass(frozen=True)
class Task:
    """A MiniWoB-style page, which makes, times and scores its own problems, in virtual time.

    Attributes:
        name: Its name in results.
        url: Where the page is. Local files lie under `site.ORIGIN`.
        mounts: The folders that make up that origin.
        step_limit: The steps after which an episode has timed out. None leaves it to the page.
        time_step_ms: How far the page's clock moves after each action.
        success_threshold: The least raw reward that is a success.
        in_place: Whether an episode can start without a reload and still equal a fresh page.
        needs: The kinds of action that a solution by mouse and keyboard uses.
        sets: The named sets that hold it.
        size: The screen's width and height.
    """

    name: str
    url: str
    mounts: tuple[tuple[str, Path], ...] = ()
    step_limit: int | None = None
    time_step_ms: int = 500
    success_threshold: float = 1.0
    in_place: bool = False
    needs: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    size: tuple[int, int] = (160, 210)

    def fields(self, instruction: str, from_page: Fields | None, allow_answer: bool) -> Fields:
        """The page's own fields if it gives any, else those that `miniwob` extracts."""
        if from_page is not None:
            withheld = self.sets and self.name in _ANSWER_IN_FIELDS and not allow_answer
            return () if withheld else from_page
        extractor = miniwob_fields.FIELD_EXTRACTORS.get(self.name) if self.sets else None
        return tuple((key, value) for key, value in extractor(instruction)) if extractor else ()


class Page(Protocol):
    """What the callbacks of a `WebTask` can do with the page."""

    @property
    def url(self) -> str:
        """The address that the page shows now."""

    def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression, awaited if it is a promise."""

    def goto(self, url: str) -> None:
        """Opens an address of an allowed origin, and waits for quiet."""


@dataclasses.dataclass(frozen=True)
class WebTask:
    """An ordinary page, in real time. The callbacks run in the caller's process.

    Attributes:
        url: An HTTP or HTTPS address, or a local file. A file can read its own folder only.
        instruction: What the agent is told.
        reward: Called after each action. Returns the final reward, a finite number, or None to
            go on.
        reset: Called with the page and the seed once the page has loaded, with no cookies or
            storage. May return an instruction and fields for this episode.
        fields: Key and value pairs that the agent may type.
        size: The viewport's width and height.
        allowed_origins: Origins that the page may reach besides its own.
        step_limit: The steps after which an episode has timed out.
        quiet_ms: How long nothing must change, load or be about to before an observation.
        max_wait_ms: The cap on that wait.
        success_threshold: The least reward that is a success.
        name: Its name in results.
        load_timeout_ms: How long a page may take to arrive and be parsed. Past it a reset is
            refused, and after an action the load is stopped.
    """

    url: str
    instruction: str
    reward: Callable[[Page], float | None] | None = None
    reset: Callable[[Page, int], tuple[str, Fields] | None] | None = None
    fields: Fields = ()
    size: tuple[int, int] = (1024, 768)
    allowed_origins: Sequence[str] = ()
    step_limit: int = 30
    quiet_ms: int = 100
    max_wait_ms: int = 3000
    success_threshold: float = 1.0
    name: str = "web"
    load_timeout_ms: int = 60_000

    def __post_init__(self) -> None:
        if not all(1 <= side <= MAX_VIEWPORT for side in self.size):
            raise UserError(f"Each side of a viewport must be 1 to {MAX_VIEWPORT}: {self.size}.")
        if isinstance(self.allowed_origins, str):
            raise UserError("allowed_origins takes a list of origins, not one string.")
        if not self.load_timeout_ms > 0:
            raise UserError(f"load_timeout_ms must be above 0, not {self.load_timeout_ms}.")
        self.locate()

    @property
    def file(self) -> Path | None:
        """The local file that it opens, if it is one."""
        url = str(self.url)
        if "://" in url and not url.startswith("file://"):
            return None
        return (
            Path(url2pathname(urlsplit(url).path) if "://" in url else url).expanduser().resolve()
        )

    def locate(self) -> tuple[str, tuple[tuple[str, Path], ...], tuple[str, ...]]:
        """The address to open, the folders to serve, and every origin that is allowed."""
        allowed = tuple(origins.origin_of(origin) for origin in self.allowed_origins)
        if not (file := self.file):
            return self.url, (), (origins.origin_of(self.url), *allowed)
        if not file.is_file():
            raise UserError(
                f"There is no file {file}. Web addresses start with http:// or https://."
            )
        _check_size(file)
        return f"{site.ORIGIN}/{quote(file.name)}", (("/", file.parent),), allowed


AnyTask = Task | WebTask | PhoneTask
TaskSpec = str | Path | AnyTask | Iterable[str | Path | AnyTask]


def resolve_tasks(spec: TaskSpec) -> list[AnyTask]:
    """The tasks meant by names, named sets, pages, their folders or phone lists, without repeats.

    A string may hold several, separated by commas. A comma in the path of a file or folder that
    exists is part of that path.
    """
    parts = [spec] if isinstance(spec, str | Path | AnyTask) else list(spec)
    found: dict[str, AnyTask] = {}
    for part in parts:
        for task in _resolve(part):
            if found.setdefault(task.name, task) != task:
                raise UserError(f"Two different tasks are named {task.name!r}. Rename one.")
    if not found:
        raise UserError("No task was named. Give some, such as --tasks=click-button,login-user.")
    return list(found.values())


def get_task(name: str | Path | AnyTask) -> AnyTask:
    """The one task that a name or a page's path stands for."""
    task, *others = resolve_tasks(name)
    if others:
        raise UserError(f"{name} stands for {1 + len(others)} tasks, but one is needed here.")
    return task


def task_spec(tasks: Iterable[AnyTask]) -> str:
    """A string that names these tasks from any working directory."""
    return ",".join(dict.fromkeys(str(_source(task) or task.name) for task in tasks))


@functools.cache
def builtin_tasks() -> dict[str, Task]:
    """Every task of MiniWoB++, and those of the set `own`, by name."""
    with open(Path(__file__).with_name("tasks.csv"), encoding="utf-8") as table:
        return {row["name"]: _builtin(row) for row in csv.DictReader(table)}


@functools.cache
def named_sets() -> dict[str, list[Task]]:
    """The tasks of each named set."""
    sets: dict[str, list[Task]] = {}
    for task in builtin_tasks().values():
        for name in task.sets:
            sets.setdefault(name, []).append(task)
    return sets


def _builtin(row: dict[str, str]) -> Task:
    name = row["name"]
    flight = name.startswith("flight.")
    path = f"{name.replace('.', '/')}/wrapper.html" if flight else f"miniwob/{name}.html"
    return Task(
        name=name,
        url=f"{site.ORIGIN}/{path}",
        mounts=(("/", MINIWOB_HTML), ("/miniwob/", _OWN_HTML)),
        step_limit=int(row["step_limit"]),
        time_step_ms=int(row["time_step_ms"]),
        success_threshold=float(row["success_threshold"]),
        in_place=row["reset"] == "in_place",
        needs=tuple(row["needs"].split()),
        sets=("own",) if row["sets"] == "own" else ("all", *row["sets"].split()),
        size=(375, 667) if flight else (160, 210),
    )


def _resolve(part: str | Path | AnyTask) -> Sequence[AnyTask]:
    if isinstance(part, AnyTask):
        return [part]
    if isinstance(part, Path):
        return phone_tasks.resolve(str(part)) or _user_pages(part)
    known = {name.lower(): [task] for name, task in builtin_tasks().items()} | named_sets()
    tasks: list[AnyTask] = []
    for name in _split(part, known):
        if name.lower() in known:
            tasks += known[name.lower()]
        elif on_phone := phone_tasks.resolve(name):
            tasks += on_phone
        elif "/" in name or name.lower().endswith(".html") or os.path.exists(name):
            tasks += _user_pages(Path(name))
        else:
            names = [*builtin_tasks(), *named_sets(), *phone_tasks.SETS]
            near = difflib.get_close_matches(name.lower()[:100], names, n=3, cutoff=0.5)
            hint = f"Did you mean {', '.join(near)}?" if near else "`uijax tasks` lists them."
            raise UserError(f"Unknown task {name!r}. {hint}")
    return tasks


def _split(spec: str, known: Container[str]) -> list[str]:
    """The parts between commas. The longest run of them that is a path that exists stays whole."""
    pieces, parts, start = spec.split(","), [], 0
    while start < len(pieces):
        end = start + 1
        for longer in range(start + 2, len(pieces) + 1):
            run = pieces[start:longer]
            path = os.path.expanduser(phone_tasks.without_options(",".join(run).strip()))
            folder, name = os.path.split(path)
            if len(name) > _MAX_FILE_NAME or not os.path.isdir(folder or "."):
                break
            # A run's folder may be named after its tasks.
            if os.path.exists(path) and not all(piece.strip().lower() in known for piece in run):
                end = longer
        parts.append(",".join(pieces[start:end]).strip())
        start = end
    return list(filter(None, parts))


def _user_pages(path: Path) -> list[Task]:
    path = path.expanduser().resolve()
    if not path.exists():
        raise UserError(f"There is no folder or page {path}, and no such task list.")
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    pages = [file for file in files if file.suffix.lower() == ".html" and file.name[0] != "."]
    if not pages:
        raise UserError(
            f"{path} holds no task page. Pages are files that end in .html. For a list of phone "
            "tasks, name a .txt file with one instruction a line."
        )
    if unread := [file.name for file in files if file.suffix.lower() in (".htm", ".xhtml")]:
        warnings.warn(f"{path / unread[0]} is no task, as it does not end in .html.", stacklevel=1)
    for page in pages:
        _check_size(page)
    # Beside the folder lie `../core` and `../common`, as they do in MiniWoB++.
    mounts = (("/tasks/", pages[0].parent), ("/tasks/", MINIWOB_HTML), ("/", MINIWOB_HTML))
    return [Task(page.stem, f"{site.ORIGIN}/tasks/{quote(page.name)}", mounts) for page in pages]


def _source(task: AnyTask) -> Path | str | None:
    if isinstance(task, PhoneTask):
        return task.source
    if isinstance(task, WebTask) or task.sets or not task.mounts:
        return None
    return task.mounts[0][1] / url2pathname(task.url.rpartition("/")[2])


def _check_size(file: Path) -> None:
    if file.stat().st_size > site.MAX_FILE_BYTES:
        raise UserError(f"{file} is larger than the limit of {site.MAX_FILE_BYTES >> 20} MB.")


def limited(task: AnyTask, steps: int) -> AnyTask:
    """The task with a step limit of at most `steps`, or as it is for 0."""
    if not steps:
        return task
    return dataclasses.replace(task, step_limit=min(task.step_limit or steps, steps))
