"""Episodes on ordinary pages, in real time or on the virtual clock."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import time
from collections.abc import AsyncIterator, Sequence
from typing import Any

import orjson

from uijax.environments.browser import cdp, devices, keys, origins, site
from uijax.environments.browser.frames import Frame
from uijax.environments.browser.scripts import ScriptError
from uijax.environments.browser.tab import BLANK_PATH, Tab
from uijax.environments.runtime import messages
from uijax.environments.runtime.loads import Loads
from uijax.environments.runtime.pages import TabPage, in_page, parse
from uijax.environments.runtime.settings import Settings
from uijax.environments.types import MOUSE_TYPES, OPERATION_TYPES, Action, ActionType
from uijax.errors import UserError

_NAVIGATION_TRIES = 10
_LINGER_MS = 100  # Short, because a page scrolls while a drag rests near its edge.
_STORES = "cookies,indexeddb,cache_storage,service_workers,file_systems"
_DEPARTURE_S = 0.25  # How long a page that says it is leaving may take to begin.
_readings = itertools.count(1)  # Numbers each request for a page's elements.


class WebPage(TabPage):
    """A page in real time, which may navigate at any moment. It serves one episode."""

    _start: messages.Start
    _next_ref = 1
    _clipboard = ""
    _endless: Sequence[str] = ()  # The kinds of request that earlier pages never got an answer to.
    _notices: Sequence[str] = ()  # Those of this step that the page has already given.
    _latest = 0  # The reading that was last handed on.
    _held = 0  # During a step, the one that its caller has, whose rows need not be sent again.
    _is_rendered = True  # Whether it needs frames, and loads scripts and images as it runs.

    def __init__(self, tab: Tab, settings: Settings) -> None:
        super().__init__(tab, settings)
        self._operator.linger = self._linger
        self._loads = Loads(tab)
        if self._is_rendered:
            self._loads.watch()

    @property
    def is_reusable(self) -> bool:
        return False

    async def start(self, start: messages.Start) -> messages.Seen:
        self._start = start
        self.tab.load_timeout_s = start.page.load_timeout_ms / 1000
        if start.page.storage_state:
            await self._sign_in(orjson.loads(start.page.storage_state))
        await self.goto(start.page.url)
        with contextlib.suppress(cdp.ProtocolError):  # Or going back would lead to a blank page.
            await self.tab.send("Page.resetNavigationHistory")
        return await self._observe()

    async def _sign_in(self, state: dict[str, Any]) -> None:
        try:
            await self.tab.send("Network.setCookies", cookies=state["cookies"])
        except cdp.ProtocolError:
            raise UserError("The browser refuses a cookie of the storage state.") from None
        for origin in state["stored"] | state["databases"]:
            await self.tab.navigate(origin + BLANK_PATH)
            await self._wait_until_parsed()
            await self.tab.call("store", state["stored"].get(origin, []))
            try:
                await self.tab.call("storeDatabases", state["databases"].get(origin, []))
            except ScriptError:  # Its message might quote a value.
                raise UserError("The browser refuses the IndexedDB of the storage state.") from None

    def continue_from(self, other: WebPage) -> None:
        """Takes the episode over from another of its tabs."""
        self._start = other._start
        self._next_ref = other._next_ref
        self._clipboard = other._clipboard

    async def arrive(self) -> None:
        """Waits for the first document of a tab that has just opened."""
        await self._wait_until_parsed()
        if not self.tab.documents:
            await self.tab.wait_until_loaded(self.tab.load_timeout_s)

    async def pass_time(self) -> None:
        """Lets a step's time pass in a tab that is not observed. In real time, it has."""

    def expect_polls(self) -> None:
        """Has the next wait outlast the timers by which a page watches its pop-up."""
        if self.tab.spec.real_time:
            self.tab.send("Runtime.evaluate", expression="__uijax.expectPolls()")

    async def goto(self, url: str) -> None:
        """Opens an address and waits for quiet."""
        await self._open(url)
        await self._settle()
        if self.tab.stopped:
            raise UserError(
                f"{origins.named(url)} did not load in {self.tab.load_timeout_s:g} s. "
                "Check its server and its scripts, or raise the task's load_timeout_ms."
            )

    async def evaluate(self, expression: str) -> Any:
        await self._wait_until_parsed()
        return await self.tab.evaluate(expression)

    async def query(self, expression: str) -> Any:
        """Like `evaluate`, for an expression that may be run again if the page moves on."""
        for _ in range(_NAVIGATION_TRIES):
            if not self.tab.loaded.is_set():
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
        await self._settle()
        while not self.tab.questions.are_answered.is_set():
            await self.tab.questions.are_answered.wait()
            with contextlib.suppress(cdp.ProtocolError):
                await self.tab.call("renewPatience")
            await self._settle()
        return await self._observe()

    async def keep_rows(self, named: str) -> None:
        """From now on, a page with too many elements keeps the rows that have these words."""
        self._start = self._start._replace(named=named)

    async def step(self, action: Action | messages.SecretAction) -> messages.Seen:
        self._held = self._latest
        try:
            return await self._step(action)
        finally:
            self._held = 0

    async def _step(self, action: Action | messages.SecretAction) -> messages.Seen:
        is_stale = False
        refused = ""
        self.tab.frames.begin_action()
        if isinstance(action, Action):
            action = self._operator.with_held_keys(action)
        with contextlib.suppress(cdp.ProtocolError):  # The action may have left the page.
            if isinstance(action, messages.SecretAction):
                refused = await self._operator.type_secret(action)
            elif action.type in MOUSE_TYPES:
                await self._mouse.perform(action)
            elif action.type == ActionType.KEY:
                async with self._own_clipboard(action.key):
                    await devices.press_keys(self.tab, [action.key])
            elif action.type == ActionType.TYPE_TEXT:
                await self._operator.type_text(action)
            elif action.type in OPERATION_TYPES:
                async with self._own_clipboard(action.key):
                    refused = await self._operator.perform(action, self._start.page)
            else:
                result = await self.tab.act(in_page(action))
                is_stale = result == "stale"
                if result == "keys":
                    await devices.press_keys(self.tab, action.text)
        seen = await self.observe()
        seen.page.update(stale=is_stale, refused=refused)
        if self.tab.spec.watched:
            seen.page.update(await self._operator.read_back())
        return seen

    async def _settle(self) -> None:
        await self._wait_for_quiet()
        frames = await self.tab.frames.all() if self.tab.spec.watched else []
        if waits := [self._wait_in(frame) for frame in frames if frame.runs_scripts]:
            await asyncio.gather(*waits, return_exceptions=True)  # A frame may leave meanwhile.
            await self._wait_for_quiet()  # The page may answer what its frames have told it.

    async def _wait_in(self, frame: Frame) -> None:
        assert self._start.page.waits_ms
        quiet_ms, max_ms = self._start.page.waits_ms
        await frame.call("waitForQuiet", quiet_ms, max_ms, {"patienceMs": max_ms})

    async def _linger(self) -> None:
        await asyncio.sleep(_LINGER_MS / 1000)

    @contextlib.asynccontextmanager
    async def _own_clipboard(self, chord: str) -> AsyncIterator[None]:
        modifiers = keys.split_chord(chord)[0]
        may_use_clipboard = modifiers != 0
        if may_use_clipboard:  # It is kept here, so that it outlives the page.
            await self.tab.call_in_frame("setClipboard", self._clipboard)
        yield
        if may_use_clipboard:
            self._clipboard = await self.tab.call_in_frame("getClipboard") or self._clipboard

    async def _wait_until_parsed(self) -> None:
        """Outlasts a slow server, a slow script and a chain of redirects, up to the load limit."""
        clock = self.tab.questions.clock
        deadline = clock() + self.tab.load_timeout_s
        while clock() < deadline:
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
        clock = self.tab.questions.clock
        deadline = clock() + max_ms / 1000
        self._loads.max_wait_s = max_ms / 1000
        known = {"patienceMs": max_ms, "endless": self._endless}
        while (left := deadline - clock()) > 0:
            if await self._loads.wait(left):
                left = min(deadline - clock(), self._settings.timeout_s / 2)
                with contextlib.suppress(cdp.ProtocolError):
                    quiet = await self.tab.call("waitForQuiet", quiet_ms, left * 1000, known)
                    has_just_loaded = clock() < self._loads.last_end + quiet_ms / 1000
                    if quiet and not has_just_loaded and not self._loads.is_busy():
                        return True
            await asyncio.sleep(0.01)
        return False

    async def _observe(self) -> messages.Seen:
        request = self._observation_request()
        for failures in range(_NAVIGATION_TRIES):
            if failures >= 2:  # It reloads faster than it can be read, so have it stand still.
                self.tab.stop()
            with contextlib.suppress(cdp.ProtocolError):
                if text := await self.tab.call("observe", request):
                    return await self._read(text)
            await self._wait_until_parsed()
        raise cdp.BrowserFailure("the page never stopped navigating")

    def _observation_request(self) -> cdp.Json:
        """What the page needs to know for an observation."""
        pointer = {"pointer": self._mouse.position, "down": self._mouse.down}
        readings = {"reading": next(_readings), "held": self._held}
        return pointer | readings | {"nextRef": self._next_ref, "named": self._start.named}

    async def _read(self, text: str) -> messages.Seen:
        reply = parse(text)
        frames = await self.tab.frames.all() if self.tab.spec.watched else []
        if frames and self._held:  # They have just come, and can join only whole rows.
            self._held, self._notices = 0, [*self._notices, *reply["notices"]]
            return await self._observe()
        reading = reply.pop("reading")
        self._latest = 0 if frames else reading
        if self.tab.spec.watched:
            request = self._observation_request()
            await self.tab.frames.join(frames, reply, request, self._settings.max_elements)
        self._next_ref = reply.pop("nextRef")
        self._endless = reply.pop("endless")
        reply["notices"] = list(dict.fromkeys([*self._notices, *reply["notices"]]))
        self._notices = ()
        return await self._seen(reply, self._start.pixels)


class VirtualWebPage(WebPage):
    """A page whose timers run on the virtual clock. Requests still take real time, and are awaited.

    The tab of a local file serves many episodes, since a new one would cost a new renderer.
    """

    _drawn = 0  # The latest document that has had a frame.
    _reply = ""  # Of the last wait, which reads the page too.

    @property
    def is_reusable(self) -> bool:
        return not self.tab.spec.origins

    async def start(self, start: messages.Start) -> messages.Seen:
        send = self.tab.send
        documents = self.tab.documents  # No two episodes of a tab start with the same count.
        if documents:
            with contextlib.suppress(cdp.ProtocolError):
                await self._mouse.leave()
                await self.tab.call("endEpisode")
            await send("Storage.clearDataForOrigin", origin=site.ORIGIN, storageTypes=_STORES)
        self._forget_episode()
        high, low = divmod(start.seed % 2**64, 2**32)
        source = f"window === top && window.__uijax?.beginEpisode({documents}, {high}, {low})"
        script = await send("Page.addScriptToEvaluateOnNewDocument", source=source)
        self.tab.dialogs = []
        try:
            return await super().start(start)
        finally:
            send("Page.removeScriptToEvaluateOnNewDocument", **script)

    def _forget_episode(self) -> None:
        self._next_ref = 1
        self._clipboard = ""
        self._endless = self._notices = ()
        self._reply = ""
        self._operator.held.clear()

    def _time_request(self, ms: int | None = None) -> cdp.Json:
        """What `settle` needs to let time pass, by default a step's. With more, it also reads."""
        ms = ms or self._start.page.time_step_ms
        return {"ms": ms, "isRendered": self._is_rendered, "endless": self._endless}

    async def _linger(self) -> None:
        runtime = self.tab.frames.current or self.tab
        with contextlib.suppress(cdp.ProtocolError):  # The page has been left.
            await self._pass_time(self._time_request(_LINGER_MS), runtime)

    async def _wait_for_quiet(self) -> None:
        tab = self.tab
        request = self._observation_request() | self._time_request()
        if self._reply:  # An earlier wait of this step has taken these from the page.
            self._notices = [*self._notices, *parse(self._reply)["notices"]]
        for _ in range(_NAVIGATION_TRIES):
            await self._wait_until_loaded()
            await self._draw_new_document()
            self._reply = ""
            loads = tab.loads
            with contextlib.suppress(cdp.ProtocolError):
                self._reply = await self._pass_time(request, tab)
            if self._reply:
                break
            deadline = time.monotonic() + _DEPARTURE_S
            while tab.loads == loads and not self._loads.is_busy() and time.monotonic() < deadline:
                await asyncio.sleep(0.001)
        await self._draw_new_document()

    async def _wait_until_loaded(self) -> None:
        """Waits for the page itself up to the load limit, and for its parts for a while."""
        clock = self.tab.questions.clock
        deadline = clock() + self.tab.load_timeout_s
        document = -1
        while not self.tab.loaded.is_set() and document != self.tab.documents:
            await self._wait_until_parsed()
            document = self.tab.documents
            if not await self._loads.wait(deadline - clock()):
                self.tab.stop()
                return

    async def _pass_time(self, request: cdp.Json, runtime: Tab | Frame) -> str:
        """Runs `settle` of `virtual_page.js` to its end, doing what it pauses for."""
        ended = self._loads.ended
        answer: str = await runtime.call("settle", request)
        while answer in ("frame", "loads"):
            has_loaded = False
            if answer == "frame":
                await self.tab.draw(paint=False)
            else:
                was_busy = self._loads.is_busy()
                await self._loads.wait(self.tab.load_timeout_s)
                has_loaded = was_busy or self._loads.ended != ended
                ended = self._loads.ended
            answer = await runtime.call("resume", has_loaded)
        return answer

    async def pass_time(self) -> None:
        if self.tab.loaded.is_set():
            with contextlib.suppress(cdp.ProtocolError):
                await self._pass_time(self._time_request(), self.tab)

    async def _wait_in(self, frame: Frame) -> None:
        await self._pass_time(self._time_request(), frame)

    async def _draw_new_document(self) -> None:
        if self._drawn != self.tab.documents:
            self._drawn = self.tab.documents
            await self.tab.draw_first_frame()

    async def _observe(self) -> messages.Seen:
        text, self._reply = self._reply, ""
        return await self._read(text) if text else await super()._observe()
