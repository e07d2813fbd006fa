"""An application's goals as tasks."""

from __future__ import annotations

import dataclasses
import hashlib
import json
import os
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from uijax.environments.suites.judged import JudgedTask
from uijax.environments.suites.webarena_infinity import naming
from uijax.environments.suites.webarena_infinity.server import Check, Server
from uijax.environments.tasks.base import Page
from uijax.environments.tasks.rewards import Verdict
from uijax.environments.types import Fields
from uijax.errors import UserError
from uijax.storage import files

_STEP_LIMIT, _WINDOW = 50, (1440, 900)  # The defaults of the benchmark's own harness.
_NO_SERVER = f"http://{naming.SUITE}.invalid/"  # `for_episode` gives the address.
_MAX_GOALS_BYTES = 50_000_000
_FIRST_STATE_S = 10
_LAST_TIMERS_MS = 5000  # For a page that puts off its push.
_NOT_OF_THE_APP = ("results", "__pycache__")


class App(NamedTuple):
    """An application's folder, with a digest that changes whenever one of its files does."""

    folder: Path
    version: str


@dataclasses.dataclass(frozen=True, kw_only=True)
class InfinityTask(JudgedTask):
    """One goal, named `webarena-infinity:APP:GOAL`. Every seed sets the same problem.

    Attributes:
        verifier: The file of its check, within the application's folder.
        left_out: The goals that were asked for together with it, and are met before any action.
        server: That of one episode. Only what `for_episode` returns has one.
    """

    app: App
    goal: str
    level: str
    verifier: str
    left_out: tuple[str, ...] = dataclasses.field(default=(), compare=False, repr=False)
    server: Server | None = dataclasses.field(default=None, compare=False, repr=False)

    @property
    def stored_name(self) -> str:
        return f"{self.name}:root={self.app.folder.parents[1]}"

    def for_episode(self, seed: int, mode: str) -> InfinityTask:
        """Starts a server, which ends with the verdict, or else when this episode is dropped.

        A server is never used again, so no earlier page can push its state into a later episode.
        """
        server = Server(self.app.folder)
        return dataclasses.replace(self, url=f"{server.origin}/", server=server)

    def set_up(self, page: Page, seed: int) -> tuple[str, Fields]:
        assert self.server
        deadline = time.monotonic() + _FIRST_STATE_S
        while (state := self.server.state()) is None:
            if time.monotonic() > deadline:
                raise UserError(
                    f"The page of {self.app.folder} did not PUT /api/state in {_FIRST_STATE_S} s."
                )
            _let_time_pass(page, self.time_step_ms)
        self.server.first_state = state
        return self.instruction, ()

    def judge(self, page: Page) -> Verdict:
        assert self.server
        (check,) = self.run_checks(page, [self.verifier])
        changed = _changed(self.server.first_state, self.server.state())
        self.server.stop()
        if check.passed:
            # A goal does not declare its change, so a wanted one cannot be told from any
            # other. Only failures count, among all episodes.
            return Verdict(1.0, check.message, ())
        unwanted = tuple(f"changed {key} without meeting the goal" for key in changed)
        return Verdict(-1.0, check.message, unwanted)

    def run_checks(self, page: Page, verifiers: Sequence[str]) -> list[Check]:
        """What these checks say of the episode's server, once the page's last push has arrived."""
        assert self.server
        _let_time_pass(page, _LAST_TIMERS_MS)
        now_ms = page.evaluate("Promise.resolve(window.uijaxPushes?.()).then(() => Date.now())")
        return [self.server.check(verifier, now_ms / 1000) for verifier in verifiers]

    def no_oracle(self) -> UserError:
        return UserError(f"{self.name} has no oracle. WebArena-Infinity has only checks.")


def select(selection: naming.Selection) -> list[InfinityTask]:
    """The tasks that a name asks for. No code of the folder is run."""
    found = []
    for folder in selection.folders:
        found += tasks_of(App(folder, _version(folder)), selection.goals)
    apps = ", ".join(folder.name for folder in selection.folders)
    if unknown := sorted({*selection.goals} - {task.goal for task in found}):
        raise UserError(
            f"There is no goal {unknown[0]!r} in {apps}. Without goals=, `uijax tasks` lists them."
        )
    found = [task for task in found if task.level in selection.levels or not selection.levels]
    if not found:
        raise UserError(f"No goal of {apps} is left at that level. Give level=all.")
    return found


def tasks_of(app: App, only: Sequence[str] = ()) -> list[InfinityTask]:
    """A task for each goal of an application, or `only` for these."""
    file = app.folder / naming.GOALS_FILE
    try:
        entries = json.loads(files.read_text(file, _MAX_GOALS_BYTES))
        return [_task(app, entry) for entry in entries if not only or str(entry["id"]) in only]
    except (json.JSONDecodeError, KeyError, TypeError):
        raise UserError(
            f"{file} must be a JSON list of goals, each with id, instruction and verify."
        ) from None


def _task(app: App, entry: dict[str, Any]) -> InfinityTask:
    return InfinityTask(
        _NO_SERVER,
        entry["instruction"],
        name=f"{naming.SUITE}:{app.folder.name}:{entry['id']}",
        size=_WINDOW,
        step_limit=_STEP_LIMIT,
        virtual_time=True,
        app=app,
        goal=str(entry["id"]),
        level=entry.get("difficulty", ""),
        verifier=entry["verify"],
    )


def _version(folder: Path) -> str:
    stamps = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in _NOT_OF_THE_APP]
        for file in filter(os.path.isfile, (os.path.join(parent, name) for name in names)):
            status = os.stat(file)
            stamps.append((file, status.st_size, status.st_mtime_ns))
    return hashlib.sha256(ascii(sorted(stamps)).encode()).hexdigest()[:16]


def _let_time_pass(page: Page, ms: int) -> None:
    """Moves the virtual clock. The observation that this makes is dropped."""
    page.evaluate(f"__uijax.settle({{ms: {ms}, nextRef: 0}}).then(() => {{}})")


def _changed(first: Any, last: Any) -> list[str]:
    """The parts of the state that differ. Those named like `_nextId` are not the user's data."""
    if not (isinstance(first, dict) and isinstance(last, dict)):
        return ["the data"] if first != last else []
    keys = [key for key in first | last if not key.startswith("_")]
    return [key for key in keys if first.get(key) != last.get(key)]
