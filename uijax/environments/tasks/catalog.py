"""Tasks by name: MiniWoB++, generated sites, real applications and forms, and users' own."""

from __future__ import annotations

import csv
import dataclasses
import difflib
import functools
import os
import re
import reprlib
import warnings
from collections.abc import Container, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, cast
from urllib.parse import quote

import miniwob

from uijax import references
from uijax.environments.browser import site
from uijax.environments.browsergym import tasks as browsergym_tasks
from uijax.environments.phone import tasks as phone_tasks
from uijax.environments.suites import applications, real_forms, webarena_infinity
from uijax.environments.suites.webarena_infinity import naming as infinity_names
from uijax.environments.tasks import apps, generated, task_file
from uijax.environments.tasks.base import AnyTask
from uijax.environments.tasks.task_page import Task
from uijax.environments.tasks.web import MAX_VIEWPORT
from uijax.errors import UserError

MINIWOB_HTML = Path(miniwob.__file__).parent / "html"
_OWN_HTML = Path(__file__).parent / "html"
_MAX_FILE_NAME = 255
_OPTIONS = re.compile(r"(:\w+=[^:,/]*)+$")

TaskSpec = str | Path | AnyTask | Iterable[str | Path | AnyTask]


def resolve_tasks(spec: TaskSpec) -> list[AnyTask]:
    """The tasks meant by names, named sets, pages, folders, task files or phone lists, each once.

    A string may hold several, separated by commas. A comma in the path of a file or folder that
    exists is part of that path. `my_module:TASKS` imports a task or a list of them.

    `django-admin` is every goal on that real application, and `django-admin:sort` is one of them.
    `real-logins:FOLDER` and `real-records:FOLDER` are the real sites' forms in a folder.
    `browsergym:webarena.310` is a task of BrowserGym, whose patterns only `evaluate` expands.
    `webarena-infinity:root=FOLDER:apps=NAME:level=easy` is goals of that benchmark. Its checks are
    tried in a browser on first use. Nothing else is installed or started here.
    """
    return _distinct(_resolve(spec, may_import=True))


def stored_tasks(spec: str) -> list[AnyTask]:
    """The tasks that a run or a checkpoint names. It imports nothing."""
    try:
        return _distinct(_resolve(spec, may_import=False))
    except UserError as error:
        raise UserError(
            f"The run's own tasks cannot be found by name. {error} If they were made in Python "
            "or are in a task file, give them again, as in --tasks=my_module:TASKS."
        ) from None


def get_task(name: str | Path | AnyTask) -> AnyTask:
    """The one task that a name or a page's path stands for. It imports nothing."""
    task, *others = _distinct(_resolve(name, may_import=False))
    if others:
        raise UserError(f"{name} stands for {1 + len(others)} tasks, but one is needed here.")
    return task


def task_spec(tasks: Iterable[AnyTask]) -> str:
    """A string that names these tasks from any working directory."""
    return ",".join(dict.fromkeys(getattr(task, "stored_name", task.name) for task in tasks))


def limited(task: Any, steps: int) -> Any:
    """A browser task with a step limit of at most `steps`, or as it is for 0."""
    if not steps:
        return task
    return dataclasses.replace(task, step_limit=min(task.step_limit or steps, steps))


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


def set_names() -> list[str]:
    """The names of all sets of tasks that need no path."""
    return [*named_sets(), *generated.SETS, *apps.SETS, *phone_tasks.SETS, *applications.NAMES]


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


def _distinct(tasks: Iterable[AnyTask]) -> list[AnyTask]:
    found: dict[str, AnyTask] = {}
    for task in tasks:
        first = found.setdefault(task.name, task)
        if first is not task and first != task:
            raise UserError(f"Two different tasks are named {task.name!r}. Rename one.")
    if not found:
        raise UserError("No task was named. Give some, such as --tasks=click-button,login-user.")
    return list(found.values())


def _resolve(part: object, may_import: bool) -> Sequence[AnyTask]:
    if isinstance(part, str):
        return _by_names(part, may_import)
    if isinstance(part, Path) and task_file.is_named(str(part)):
        return _jobs(str(part), may_import)
    if isinstance(part, Path):
        return phone_tasks.resolve(str(part)) or _user_pages(part)
    name = getattr(part, "name", None)
    if isinstance(name, str) and name and not isinstance(part, type):
        return [cast(AnyTask, part)]
    if isinstance(part, Iterable) and name is None and not isinstance(part, bytes | Mapping):
        return [task for each in part for task in _resolve(each, may_import)]
    raise UserError(
        f"{reprlib.repr(part)} is no task and no list of tasks. A task is an object with a name."
    )


def _by_names(spec: str, may_import: bool) -> list[AnyTask]:
    known = {name.lower(): [task] for name, task in builtin_tasks().items()} | named_sets()
    tasks: list[AnyTask] = []
    for name in _split(spec, known):
        tasks += known.get(name.lower()) or _by_other_name(name, may_import)
    return tasks


def _by_other_name(name: str, may_import: bool) -> Sequence[AnyTask]:
    """The tasks of one name that is not MiniWoB++'s."""
    if bridged := browsergym_tasks.resolve(name):
        return bridged
    if infinity_names.is_named(name):
        return _infinity_goals(name, may_import)
    if real := applications.resolve(name) or real_forms.resolve(name):
        return real
    if task_file.is_named(name):
        return _jobs(name, may_import)
    if simulated := generated.resolve(name) or apps.resolve(name) or phone_tasks.resolve(name):
        return simulated
    if may_import and references.is_reference(name):
        return _resolve(references.resolve(name), may_import)
    path, options = _split_options(name)
    if "/" in name or path.lower().endswith(".html") or os.path.exists(path):
        return _with_options(path, options)
    names = [*builtin_tasks(), *set_names(), infinity_names.SUITE]
    near = difflib.get_close_matches(name.lower()[:100], names, 3, 0.5)
    hint = f"Did you mean {', '.join(near)}?" if near else "`uijax tasks` lists them."
    raise UserError(f"Unknown task {name!r}. {hint}")


def _jobs(name: str, may_import: bool) -> Sequence[AnyTask]:
    if not may_import:  # A task file may hold commands, and a checkpoint may come from anyone.
        raise UserError(f"{name} is a task file, which is read only by `resolve_tasks`.")
    return task_file.resolve(name)


def _infinity_goals(name: str, may_import: bool) -> Sequence[AnyTask]:
    if not may_import:  # Its servers and checks are code, as a task file's commands are.
        raise UserError(
            f"{name} runs code from its folder, so give it yourself, as --tasks or to "
            "`resolve_tasks`."
        )
    return webarena_infinity.resolve(name)


def _split(spec: str, known: Container[str]) -> list[str]:
    """The parts between commas. The longest run of them that is a path that exists stays whole."""
    pieces = spec.split(",")
    parts = []
    start = 0
    while start < len(pieces):
        if infinity_names.is_named(pieces[start]):
            end = webarena_infinity.end_of_name(pieces, start)
        else:
            end = _end_of_path(pieces, start, known)
        parts.append(",".join(pieces[start:end]).strip())
        start = end
    return list(filter(None, parts))


def _end_of_path(pieces: Sequence[str], start: int, known: Container[str]) -> int:
    end = start + 1
    for longer in range(start + 2, len(pieces) + 1):
        run = pieces[start:longer]
        path, _ = _split_options(real_forms.without_kind(",".join(run).strip()))
        path = os.path.expanduser(path)
        folder, name = os.path.split(path)
        if len(name) > _MAX_FILE_NAME or not os.path.isdir(folder or "."):
            break
        # A run's folder may be named after its tasks.
        if os.path.exists(path) and not all(piece.strip().lower() in known for piece in run):
            end = longer
    return end


def _split_options(name: str) -> tuple[str, str]:
    """A path, and the options such as `:steps=50` that follow it."""
    match = None if os.path.exists(name) else _OPTIONS.search(name)
    return (name[: match.start()], match[0]) if match else (name, "")


def _with_options(path: str, options: str) -> list[Task]:
    changes: dict[str, Any] = {"options": options}
    for option in options.lower().split(":")[1:]:
        size = re.fullmatch(r"size=(\d{1,4})x(\d{1,4})", option)
        if steps := re.fullmatch(r"steps=([1-9]\d{0,8})", option):
            changes["step_limit"] = int(steps[1])
        elif size and all(1 <= int(side) <= MAX_VIEWPORT for side in size.groups()):
            changes |= {"size": (int(size[1]), int(size[2])), "fits": False}
        else:
            raise UserError(
                f"{path} cannot take {option!r}. Task pages take :steps=50, and :size=500x1000 "
                f"with sides of up to {MAX_VIEWPORT}."
            )
    return [dataclasses.replace(task, **changes) for task in _user_pages(Path(path))]


def _user_pages(path: Path) -> list[Task]:
    path = path.expanduser().resolve()
    if not path.exists():
        raise UserError(f"There is no folder or page {path}, and no such task list.")
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    pages = [file for file in files if file.suffix.lower() == ".html" and file.name[0] != "."]
    if not pages:
        raise UserError(
            f"{path} holds no task page. Pages are files that end in .html. For a list of phone "
            "tasks, name a .txt file with one instruction a line. A task file ends in .yaml."
        )
    if unread := [file.name for file in files if file.suffix.lower() in (".htm", ".xhtml")]:
        warnings.warn(f"{path / unread[0]} is no task, as it does not end in .html.", stacklevel=1)
    for page in pages:
        site.check_size(page)
    # Beside the folder lie `../core` and `../common`, as they do in MiniWoB++.
    mounts = (("/tasks/", pages[0].parent), ("/tasks/", MINIWOB_HTML), ("/", MINIWOB_HTML))
    urls = {page.stem: f"{site.ORIGIN}/tasks/{quote(page.name)}" for page in pages}
    return [Task(name, url, mounts, fits=True) for name, url in urls.items()]
