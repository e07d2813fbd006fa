"""An ordinary page as a task, with the user's callbacks for its reset and its reward."""

from __future__ import annotations

import dataclasses
import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

from uijax.environments.browser import origins, site
from uijax.environments.browser import storage_state as storage_states
from uijax.environments.runtime.messages import PageSpec
from uijax.environments.runtime.settings import Settings
from uijax.environments.safety import effects
from uijax.environments.tasks import rewards, templates
from uijax.environments.tasks.base import BrowserTask, Ending, Page, Problem, Reply
from uijax.environments.types import Fields
from uijax.errors import UserError
from uijax.storage import dates

MAX_VIEWPORT = 4096
_MAX_TIME_STEP_MS = 60_000


@dataclasses.dataclass(frozen=True)
class WebTask(BrowserTask):
    """An ordinary page. The callbacks run in the caller's process.

    Attributes:
        url: An HTTP or HTTPS address, or a local file. A file can read its own folder only.
            An address may hold `user:password@` for HTTP authentication.
        instruction: What the agent is told.
        reward: Called after each action. Returns None to go on, or else the final reward: a finite
            number, or a pair of that and a reason. On its last call, `page.is_final` is true.
        reset: Called with the page and the seed once the page has loaded, with no cookies or
            storage. May return an instruction and fields for this episode.
        fields: Key and value pairs that the agent may type.
        size: The viewport's width and height.
        allowed_origins: Origins that the page may reach besides its own.
        step_limit: The steps after which an episode has timed out.
        quiet_ms: How long nothing must change, load or be about to before an observation.
        max_wait_ms: The cap on that wait, and on how long one request is waited for.
        success_threshold: The least reward that is a success.
        name: Its name in results.
        load_timeout_ms: How long a page may take to arrive and be parsed. Past it a reset is
            refused, and after an action the load is stopped.
        storage_state: Starts each episode signed in: a file that Playwright's `storage_state`
            saved, or its contents.
        uploads: The files that the agent may upload. It names one by the last part of its path.
        virtual_time: Whether the page's timers run on the virtual clock, and the seed fixes its
            random numbers. An episode on a local file then repeats exactly, and is far quicker.
        time_step_ms: How far that clock moves after each action.
        shared_data: Any name for the data that its episodes change, such as a server's. Of the
            tasks with one such name, only one episode is played at a time.
        allow: The kinds of change that the guard takes its instruction to ask for, however it is
            worded: `delete`, `overwrite`, `pay` or `send`.
        secrets: The keys of the fields that are secret, besides those that are named as passwords.
        date_order: `day-first` or `month-first`, for a date such as 03/04/2027.
        before_load: Called with the seed before the page is opened, to reset its server.
        downloads: The folder in which the files that the page downloads are saved. A name that is
            taken gets a number. Without a folder, downloads are denied.
        ignore_https_errors: Whether its origins may have a certificate that cannot be verified,
            such as a self-signed one.
    """

    url: str
    instruction: str
    reward: Callable[[Page], float | tuple[float, str] | rewards.Verdict | None] | None = None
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
    storage_state: storage_states.Source | None = dataclasses.field(default=None, repr=False)
    uploads: Sequence[str | Path] = ()
    virtual_time: bool = False
    time_step_ms: int = 1000
    shared_data: str = dataclasses.field(default="", kw_only=True)
    allow: Sequence[str] = dataclasses.field(default=(), kw_only=True)
    secrets: Sequence[str] = dataclasses.field(default=(), kw_only=True)
    date_order: str = dataclasses.field(default="", kw_only=True)
    before_load: Callable[[int], object] | None = dataclasses.field(default=None, kw_only=True)
    downloads: str | Path | None = dataclasses.field(default=None, kw_only=True)
    ignore_https_errors: bool = dataclasses.field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        if not all(1 <= side <= MAX_VIEWPORT for side in self.size):
            raise UserError(f"Each side of a viewport must be 1 to {MAX_VIEWPORT}: {self.size}.")
        if isinstance(self.allowed_origins, str):
            raise UserError("allowed_origins takes a list of origins, not one string.")
        if not self.load_timeout_ms > 0:
            raise UserError(f"load_timeout_ms must be above 0, not {self.load_timeout_ms}.")
        if not 0 < self.time_step_ms <= _MAX_TIME_STEP_MS:
            raise UserError(
                f"time_step_ms must be 1 to {_MAX_TIME_STEP_MS:,}, not {self.time_step_ms}."
            )
        if isinstance(self.allow, str) or set(self.allow) - {*effects.KINDS}:
            raise UserError(f"allow takes a list among {', '.join(effects.KINDS)}: {self.allow}.")
        if self.date_order not in ("", *dates.ORDERS):
            raise UserError(f"date_order is {' or '.join(dates.ORDERS)}, not {self.date_order!r}.")
        self.page_spec(Settings(), advised=False)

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
        file = self.file
        if not file:
            url = origins.without_credentials(self.url)
            return url, (), (origins.origin_of(self.url), *allowed)
        if not file.is_file():
            shown = re.sub(r"[^/]*:[^/]*@", "", str(file))  # It may be an address with a password.
            raise UserError(
                f"There is no file {shown}. Web addresses start with http:// or https://."
            )
        site.check_size(file)
        return f"{site.ORIGIN}/{quote(file.name)}", (("/", file.parent),), allowed

    @property
    def repeatable(self) -> bool:
        # What a reset callback does to the page is not among the actions that a replay repeats.
        if not self.virtual_time or self.reset or self.resets_before_load or self.downloads:
            return False
        _, _, reachable_origins = self.locate()
        return not reachable_origins

    @property
    def resets_before_load(self) -> bool:
        return self.before_load is not None

    def reset_site(self, seed: int, mode: str) -> None:
        if self.before_load:
            self.before_load(seed)

    def page_spec(self, settings: Settings, advised: bool) -> PageSpec:
        if advised:
            raise self.no_oracle()
        url, mounts, allowed = self.locate()
        state = self.storage_state
        return PageSpec(
            url,
            mounts,
            allowed,
            (self.size[0], self.size[1]),
            self.time_step_ms,
            waits_ms=None if self.virtual_time else (self.quiet_ms, self.max_wait_ms),
            load_timeout_ms=self.load_timeout_ms,
            storage_state=storage_states.read(state, allowed) if state else b"",
            uploads=self._uploads(),
            credentials=() if mounts else origins.credentials_of(self.url),
            downloads=Path(self.downloads).expanduser().resolve() if self.downloads else None,
            ignore_https_errors=self.ignore_https_errors,
        )

    def _uploads(self) -> tuple[Path, ...]:
        if isinstance(self.uploads, str | Path):
            raise UserError("uploads takes a list of files, not one path.")
        files = tuple(Path(os.path.abspath(os.path.expanduser(each))) for each in self.uploads)
        if missing := [file for file in files if not file.is_file()]:
            raise UserError(f"There is no file {missing[0]} to upload.")
        if len({file.name for file in files}) < len(files):
            raise UserError("Two of the files to upload have the same name. Rename one.")
        return files

    def begin(self, page: Page, reply: Reply, seed: int, settings: Settings) -> Problem:
        problem = self.reset(page, seed) if self.reset else None
        instruction, fields = problem or (self.instruction, self.fields)
        pairs = fields.items() if isinstance(fields, Mapping) else fields
        as_text = tuple((key, str(value)) for key, value in pairs)
        places = templates.locate(instruction, as_text)
        return Problem(instruction, as_text, changed_page=self.reset is not None, places=places)

    def ending(self, page: Page, reply: Reply, steps: int) -> Ending | None:
        given = self.reward(page) if steps and self.reward else None
        if given is None:
            return None
        reward, reason, unwanted = rewards.from_callback(self.name, self.reward, given)
        return Ending(reward, reward, reason, unwanted=unwanted)
