"""The files that an episode's tabs download."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
from pathlib import Path

from uijax.environments.browser import cdp
from uijax.environments.browser.chromium import Chromium
from uijax.errors import UserError

MAX_BYTES = 2**30
_MAX_FILES = 1_000  # In one episode.
_MAX_NAME_BYTES = 200
_ANNOUNCED_S = 2.0  # How long the browser may take to say that a download has begun.
_ANSWERED_S = 20.0  # How long a server may take to answer a link that has a `download` attribute.


class Downloads:
    """Those of one browser context. Without a folder, all are denied.

    Attributes:
        expected: How many the browser is about to announce, as far as the tabs can tell.
        may_be_diverted: Whether a frame has loaded or a request was blocked in this step. A link
            to a file may have ended so, and then no download follows.
    """

    def __init__(self, browser: Chromium, context: str, folder: Path | None) -> None:
        self._browser, self._context, self._folder = browser, context, folder
        self.expected = 0
        self.may_be_diverted = False
        self._names: dict[str, str] = {}  # Of those under way, by the browser's id.
        self._begun = 0
        self._saved: list[str] = []
        self._faults: list[str] = []
        self._changed = asyncio.Event()

    async def allow(self) -> None:
        """Tells the browser. It saves each file under an id, so that a page chooses no path."""
        behavior: cdp.Json = {"behavior": "deny"}
        if self._folder:
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise UserError(
                    f"The folder for downloads, {self._folder}, cannot be made: {error.strerror}."
                ) from None
            behavior = {"behavior": "allowAndName", "downloadPath": str(self._folder)}
        await self._browser.session.send(
            "Browser.setDownloadBehavior",
            browserContextId=self._context,
            eventsEnabled=bool(self._folder),
            **behavior,
        )

    def on_begun(self, event: cdp.Json) -> None:
        """Notes a download that one of the tabs has begun."""
        self.expected -= 1
        self._begun += 1
        self._changed.set()
        if self._folder:
            self._names[event["guid"]] = event["suggestedFilename"]
            self._browser.download_handlers[event["guid"]] = self._on_progress
            if self._begun > _MAX_FILES:
                self._cancel(event["guid"], f"an episode takes at most {_MAX_FILES:,} files")

    @property
    def has_denied(self) -> bool:
        """Whether a page has offered a file, though there is no folder for it."""
        return self._begun > 0 and not self._folder

    async def announced(self, timeout_s: float = _ANNOUNCED_S) -> None:
        """Waits for those that are expected to begin."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(timeout_s):
                while self._folder and self.expected > 0:
                    await self._next_change()

    async def take(self, timeout_s: float) -> tuple[list[str], list[str]]:
        """Waits for those under way. Returns the new files' paths, and why any others failed."""
        await self.announced(_ANNOUNCED_S if self.may_be_diverted else min(_ANSWERED_S, timeout_s))
        self.expected, self.may_be_diverted = 0, False
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(timeout_s):
                while self._names:
                    await self._next_change()
        for guid in list(self._names):
            self._cancel(guid, f"it took over {timeout_s:g} s")
        saved, faults = self._saved, self._faults
        self._saved, self._faults = [], []
        return saved, faults

    async def _next_change(self) -> None:
        self._changed.clear()
        await self._changed.wait()

    def _on_progress(self, event: cdp.Json) -> None:
        guid = event["guid"]
        if max(event["totalBytes"], event["receivedBytes"]) > MAX_BYTES:
            self._cancel(guid, f"it is larger than {MAX_BYTES // 2**20:,} MB")
        elif event["state"] == "canceled":
            self._cancel(guid, "it was cut off")
        elif event["state"] == "completed":
            assert self._folder
            try:
                self._saved.append(str(_renamed(self._folder / guid, self._names[guid])))
            except OSError as error:
                self._cancel(guid, str(error.strerror))
            else:
                self._forget(guid)

    def _cancel(self, guid: str, reason: str) -> None:
        self._faults.append(f"The file {self._names[guid][:100]} was not downloaded: {reason}.")
        self._forget(guid)
        send = self._browser.session.send
        send("Browser.cancelDownload", guid=guid, browserContextId=self._context)

    def _forget(self, guid: str) -> None:
        del self._names[guid], self._browser.download_handlers[guid]
        self._changed.set()


def _renamed(file: Path, suggested: str) -> Path:
    """Gives a file the name that its page suggests, numbered if need be so as to replace none."""
    name = Path(suggested).name.lstrip(".").encode(errors="replace")[-_MAX_NAME_BYTES:]
    wanted = file.with_name(name.decode(errors="ignore") or "download")
    for number in itertools.count():
        target = wanted.with_stem(f"{wanted.stem} ({number})") if number else wanted
        with contextlib.suppress(FileExistsError):
            target.touch(exist_ok=False)
            return file.replace(target)
    raise AssertionError
