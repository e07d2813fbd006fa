"""Episodes in a tab: on MiniWoB-style pages, on the simulated phone, and on ordinary pages."""

from __future__ import annotations

import asyncio
import contextlib
import functools
import time
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import orjson

from uijax.environments import tasks
from uijax.environments.browser import cdp, devices, keys, site
from uijax.environments.browser.tab import ScriptError, Tab, TabSpec
from uijax.environments.phone import page as phone
from uijax.environments.runtime import messages
from uijax.environments.runtime.settings import Settings
from uijax.environments.types import ELEMENT_TYPES, MOUSE_TYPES, TEXT_TYPES, Action, ActionType
from uijax.errors import UserError

_SHARED = ("network.js", "snapshot.js", "scrolling.js", "dropdown.js", "input.js")
_WEB = (*_SHARED, "popups.js", "webpage.js", "selectors.js", "document.js", "builtins.js")
_BUILT_IN_FOLDERS = (f"{site.ORIGIN}/miniwob/", f"{site.ORIGIN}/flight/")
_ORACLES = (
    "oracle.js",
    "moves.js",
    *sorted(f"oracles/{file.name}" for file in Path(__file__).parents[1].glob("js/oracles/*.js")),
)
# The viewport that `miniwob` gets from headless Chromium, so that every box is the same.
_MINIWOB_VIEWPORT = (780, 437)
_NAVIGATION_TRIES = 10


@functools.lru_cache(maxsize=256)
def tab_spec(page: messages.PageSpec) -> TabSpec:
    """The tab that a page needs. Pages with equal specs can follow each other in one tab."""
    if page.phone:
        return TabSpec(page.size, page.size, phone.SCRIPTS, page.mounts)
    if page.waits_ms:
        return TabSpec(page.size, page.size, _WEB, page.mounts, page.origins, True)
    scripts = ("clock.js", *_SHARED, "restore.js", "miniwob.js", *(_ORACLES if page.oracle else ()))
    if not page.url.startswith(_BUILT_IN_FOLDERS):
        scripts += ("popups.js", "builtins.js")
    viewport = max(page.size[0], _MINIWOB_VIEWPORT[0]), max(page.size[1], _MINIWOB_VIEWPORT[1])
    return TabSpec(page.size, viewport, scripts, page.mounts, page.origins, shared=page.shared)


class Page:
    """What both kinds of page share."""

    def __init__(self, tab: Tab, settings: Settings) -> None:
        self.tab = tab
        self._settings = settings
        self._mouse = devices.Mouse(tab, settings.wheel_pixels)

    async def start(self, start: messages.Start) -> messages.Seen:
        """Begins an episode."""
        raise NotImplementedError

    async def step(self, action: Action) -> messages.Seen:
        """Acts and observes. Fields have already been turned into text."""
        raise NotImplementedError

    async def tidy(self) -> None:
        """Prepares the next episode while nobody waits."""

    async def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression."""
        return await self.tab.evaluate(expression)

    async def _open(self, url: str) -> None:
        if url.startswith(f"{site.ORIGIN}/") and not site.find(self.tab.spec.mounts, url):
            raise UserError(
                f"The page {unquote(url.rpartition('/')[2])} is missing, hidden, or a link to a "
                "file that is hidden or in another folder. Put a plain copy in its place."
            )
        await self.tab.navigate(url)

    async def _seen(self, reply: cdp.Json, pixels: bool) -> messages.Seen:
        await self.tab.check_files()
        self._mouse.scrollbars = reply.pop("scrollbars", ())
        self._mouse.unwatched = reply.pop("unwatched", False)
        rows = reply.pop("rows")
        png = await self.tab.screenshot() if pixels and rows else None
        dialogs, self.tab.dialogs = tuple(self.tab.dialogs), []
        return messages.Seen(reply, rows, png, self._mouse.position, self._mouse.down, dialogs)


def _parse(text: str) -> cdp.Json:
    """A reply is a line of JSON, then perhaps the elements, which only the parent decodes."""
    header, _, rows = text.partition("\n")
    return {**orjson.loads(header), "rows": rows}


def _in_page(action: Action) -> cdp.Json:
    """The parts of an action that the runtime's `act` takes."""
    parts: cdp.Json = {"ref": action.ref} if action.type in ELEMENT_TYPES else {}
    if action.type in TEXT_TYPES:
        parts["text"] = action.text
    return parts


class MiniWoBPage(Page):
    """A page in virtual time. An element action, its clock tick and the DOM take one call."""

    _start: messages.Start
    _url: str | None = None  # The page that is loaded and intact.
    _used = False

    async def start(self, start: messages.Start) -> messages.Seen:
        self._start = start
        await self.tidy()
        self._used = True
        self.tab.dialogs = []
        request = {"seed": start.seed, "mode": start.mode, "inPlace": start.page.in_place}
        reply = await self._call("start", request | {"oracle": start.page.oracle})
        if start.page.oracle:
            said = reply["utterance"]
            instruction = said if isinstance(said, str) else said["utterance"]
            fields = tasks.builtin_tasks()[start.page.oracle].fields(instruction, None, False)
            given = {"instruction": instruction, "fields": dict(fields)}
            reply["advice"] = (await self._call("firstAdvice", given))["advice"]
        return await self._seen(reply, start.pixels)

    async def tidy(self) -> None:
        await self._mouse.leave()
        page = self._start.page
        if self._url == page.url and (page.in_place or not self._used):
            return
        self._url = None
        if not page.shared:
            await self.tab.send("Network.clearBrowserCookies")
        await self._open(page.url)
        if not await self.tab.wait_until_loaded(self._settings.timeout_s):
            raise cdp.BrowserFailure("the page did not finish loading")
        await self.tab.check_files()
        await self._call("prepare")
        await self.tab.draw()  # Before its first frame, a page gets no mouse events.
        self._url, self._used = page.url, False

    async def step(self, action: Action) -> messages.Seen:
        if action.type in MOUSE_TYPES:
            await self._mouse.perform(action)
        elif action.type == ActionType.KEY:
            await devices.press_keys(self.tab, [action.key])
        request: cdp.Json = {"ms": self._start.page.time_step_ms}
        if self._mouse.position:
            request |= {"pointer": self._mouse.position, "down": self._mouse.down, "hover": True}
        try:
            reply = await self._call("step", request | _in_page(action))
            if "keys" in reply:
                spell = keys.webdriver_chords if self._settings.webdriver_keys else list
                await devices.press_keys(self.tab, spell(action.text))
                reply = await self._call("step", request)
            if "hover" in reply:
                await self._mouse.hover_again()
                again = {"ms": 0, "hover": False, "stale": reply.get("stale")}
                reply = await self._call("step", request | again)
        except cdp.ProtocolError:
            reply = await self._call("step", request)  # Its document went away in mid-call.
        if "lost" in reply:
            self._url = None
        elif self._mouse.down and not self._start.pixels:
            # A drag scrolls in frames, and must do so without pixels too.
            await self.tab.draw(paint=False)
        return await self._seen(reply, self._start.pixels)

    async def _call(self, function: str, argument: Any = None) -> cdp.Json:
        try:
            return _parse(await self.tab.request(function, argument))
        except ScriptError as error:
            self._url = None
            name = self._start.page.url.removeprefix(f"{site.ORIGIN}/")
            raise UserError(f"The task page {name} does not work: {error}.") from None


class PhonePage(Page):
    """The simulated phone. It is loaded once, and one call acts and observes."""

    _pixels = _loaded = False

    async def start(self, start: messages.Start) -> messages.Seen:
        if not self._loaded:
            await self.tab.navigate(start.page.url)
            if not await self.tab.wait_until_loaded(self._settings.timeout_s):
                raise cdp.BrowserFailure("the phone did not finish loading")
        self._loaded, self._pixels = True, start.pixels
        setup = orjson.loads(start.page.phone) | {"seed": start.seed}
        return await self._seen(_parse(await self.tab.request("start", setup)), self._pixels)

    async def step(self, action: Action) -> messages.Seen:
        reply = await self.tab.request("step", phone.request(action))
        return await self._seen(_parse(reply), self._pixels)


class WebPage(Page):
    """A page in real time, which may navigate at any moment. It serves one episode."""

    _start: messages.Start
    _next_ref = 1
    _clipboard = ""

    async def start(self, start: messages.Start) -> messages.Seen:
        self._start = start
        self.tab.load_timeout_s = start.page.load_timeout_ms / 1000
        await self.goto(start.page.url)
        return await self._observe()

    async def goto(self, url: str) -> None:
        """Opens an address and waits for quiet."""
        await self._open(url)
        await self._wait_for_quiet()
        if self.tab.stopped:
            raise UserError(
                f"{url.removeprefix(site.ORIGIN)} did not load in {self.tab.load_timeout_s:g} s. "
                "Check its server and its scripts, or raise the task's load_timeout_ms."
            )

    async def evaluate(self, expression: str) -> Any:
        await self._wait_until_parsed()
        return await self.tab.evaluate(expression)

    async def query(self, expression: str) -> Any:
        """Like `evaluate`, for an expression that may be run again if the page moves on."""
        for _ in range(_NAVIGATION_TRIES):
            await self._wait_until_parsed()
            document = self.tab.documents
            try:
                return await self.tab.evaluate(expression)
            except cdp.ProtocolError:
                continue
            except ScriptError:
                if self.tab.documents == document:
                    raise
        raise cdp.BrowserFailure("the page never stopped navigating")

    async def observe(self) -> messages.Seen:
        """Waits for quiet and observes, without acting."""
        await self._wait_for_quiet()
        return await self._observe()

    async def step(self, action: Action) -> messages.Seen:
        result = ""
        with contextlib.suppress(cdp.ProtocolError):  # The action may have left the page.
            if action.type in MOUSE_TYPES:
                await self._mouse.perform(action)
            elif action.type == ActionType.KEY:
                await self._press(action.key)
            elif (result := await self.tab.call("act", _in_page(action))) == "keys":
                await devices.press_keys(self.tab, action.text)
        seen = await self.observe()
        seen.page["stale"] = result == "stale"
        return seen

    async def _press(self, chord: str) -> None:
        may_use_clipboard = keys.split_chord(chord)[0] != 0
        if may_use_clipboard:  # It is kept here, so that it outlives the page.
            await self.tab.call("setClipboard", self._clipboard)
        await devices.press_keys(self.tab, [chord])
        if may_use_clipboard:
            self._clipboard = await self.tab.call("getClipboard") or self._clipboard

    async def _wait_until_parsed(self) -> None:
        """Outlasts a slow server, a slow script and a chain of redirects, up to the load limit."""
        deadline = time.monotonic() + self.tab.load_timeout_s
        while time.monotonic() < deadline:
            with contextlib.suppress(cdp.ProtocolError):
                if await self.tab.call("isParsed"):
                    return
            await asyncio.sleep(0.02)
        self.tab.stop()

    async def _wait_for_quiet(self) -> None:
        """The time that a new page takes to arrive does not count toward `max_wait_ms`."""
        await self._wait_until_parsed()
        document = self.tab.documents
        if not await self._falls_quiet():
            await self._wait_until_parsed()
            if self.tab.documents != document and not await self._falls_quiet():
                await self._wait_until_parsed()

    async def _falls_quiet(self) -> bool:
        assert self._start.page.waits_ms
        quiet_ms, max_ms = self._start.page.waits_ms
        deadline = time.monotonic() + max_ms / 1000
        while (left := deadline - time.monotonic()) > 0:
            if await self.tab.wait_until_loaded(left):
                left = min(deadline - time.monotonic(), self._settings.timeout_s / 2)
                with contextlib.suppress(cdp.ProtocolError):
                    quiet = await self.tab.call("waitForQuiet", quiet_ms, left * 1000)
                    if quiet and self.tab.loaded.is_set():
                        return True
            await asyncio.sleep(0.01)
        return False

    async def _observe(self) -> messages.Seen:
        mouse = self._mouse
        request = {"nextRef": self._next_ref, "pointer": mouse.position, "down": mouse.down}
        for failures in range(_NAVIGATION_TRIES):
            if failures >= 2:  # It reloads faster than it can be read, so have it stand still.
                self.tab.stop()
            with contextlib.suppress(cdp.ProtocolError):
                if text := await self.tab.call("observe", request):
                    reply = _parse(text)
                    self._next_ref = reply.pop("nextRef")
                    return await self._seen(reply, self._start.pixels)
            await self._wait_until_parsed()
        raise cdp.BrowserFailure("the page never stopped navigating")
