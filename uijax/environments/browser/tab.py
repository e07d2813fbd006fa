"""One contained tab with the page runtime in it."""

from __future__ import annotations

import asyncio
import base64
import contextlib
import dataclasses
import time
from pathlib import Path
from typing import Any

import orjson

from uijax.environments.browser import cdp, origins, scripts, site, traffic
from uijax.environments.browser.chromium import DEAD_PROXY, TAB_CLOSED, Chromium
from uijax.environments.browser.downloads import Downloads
from uijax.environments.browser.frames import Frames
from uijax.environments.browser.questions import Answer, Questions
from uijax.environments.types import Dialog
from uijax.errors import UserError

_LOAD_WORK = 100  # A page load, in steps, toward recycling the browser.
_FRAME_TRIES = 20
_FRAME_PAUSE_S = 0.005
_LOST_FRAME_S = 0.5
_MAX_DIALOGS = 20
BLANK_PATH = "/.uijax-blank"  # An empty page of any origin, which no server is asked for.
_BLANK = {
    "responseCode": 200,
    "responseHeaders": [{"name": "Content-Type", "value": "text/html"}],
    "body": "",
}


@dataclasses.dataclass(frozen=True)
class TabSpec:
    """What is fixed when a tab opens."""

    screen: tuple[int, int]  # The part that is seen, from the top left.
    viewport: tuple[int, int]  # The size that the page is laid out in.
    entries: tuple[str, ...]  # Modules of the `js` folder, run before the page's own scripts.
    mounts: tuple[tuple[str, Path], ...] = ()  # Local folders, by the paths that serve them.
    origins: tuple[str, ...] = ()  # The servers that it may reach.
    real_time: bool = False  # Whether it runs on the real clock, and not the virtual one.
    shared: bool = False  # Whether it may share its renderer with others (`shared_renderer`).
    users_page: bool = False  # Whether it shows the user's pages, and not built-in ones.
    web_page: bool = False  # Whether those are ordinary pages, and not in the style of MiniWoB++.
    reads_all: bool = False  # Whether they list what shows on hover, and tables' headers.
    watched: bool = False  # Whether they are a `WebTask`'s, whose dialogs wait for an answer.
    asks: str = ""  # As for `Traffic`. With `all`, no WebSocket opens, as none can be held back.
    credentials: tuple[str, ...] = dataclasses.field(default=(), repr=False)
    downloads: Path | None = None  # The folder for them. Without one they are denied.
    ignore_https_errors: bool = False


class Tab:
    """A page. `open` makes one in a browser context of its own, which its pop-ups share."""

    session: cdp.Session
    traffic: traffic.Traffic
    frames: Frames

    def __init__(self, browser: Chromium, spec: TabSpec, context: str, target: str) -> None:
        self.browser = browser
        self.spec = spec
        self.context = context
        self.target = target
        self.draws_on_request = browser.controls_frames and not spec.real_time
        self.questions = Questions()
        self.downloads = Downloads(browser, context, spec.downloads)
        self.dialogs: list[str] = []
        self.loaded = asyncio.Event()  # Clear while any frame is loading.
        self.loaded.set()
        self.loading_frames: set[str] = set()
        self.documents = 0  # How many the top frame has shown.
        self.loads = 0  # How often any frame has begun to load.
        self.load_timeout_s = 0.0  # If set, a page that is not parsed in this time is stopped.
        self.stopped = False  # Whether that has happened since `navigate`.
        self.targeted_frames: set[str] = set()  # By links, forms and `window.open`.
        self._load_timer: asyncio.TimerHandle | None = None
        self._refusal: UserError | None = None
        self._options: cdp.Json = {}
        self._asked_for: set[str] = set()  # The frames whose next document has been requested.
        self._has_asked = False  # Whether the top frame ever has.

    @classmethod
    async def open(cls, browser: Chromium, spec: TabSpec, options: cdp.Json) -> Tab:
        """Opens a blank tab. `options` are those that `js/options.js` describes."""
        send = browser.session.send
        made = await send(
            "Target.createBrowserContext",
            proxyServer=f"http://{DEAD_PROXY}",
            proxyBypassList=origins.bypass_rules(spec.origins, sockets=spec.asks != "all"),
        )
        context = made["browserContextId"]
        tab = cls(browser, spec, context, target="")
        await tab.downloads.allow()
        tab.target = await tab.open_sibling()
        await tab.attach(options)
        return tab

    async def open_sibling(self) -> str:
        """Has the browser open a blank tab in this context, and returns its target's id."""
        made = await self.browser.session.send(
            "Target.createTarget",
            url="about:blank",
            browserContextId=self.context,
            newWindow=True,
            width=self.spec.screen[0],
            height=self.spec.screen[1],
            enableBeginFrameControl=self.browser.controls_frames and not self.spec.real_time,
        )
        return str(made["targetId"])

    def sibling(self, attached: cdp.Json) -> tuple[Tab, asyncio.Task[None]]:
        """A new tab of this context that the browser has paused, and the work that starts it."""
        tab = Tab(self.browser, self.spec, self.context, attached["targetInfo"]["targetId"])
        tab.questions, tab.downloads = self.questions, self.downloads
        tab.load_timeout_s = self.load_timeout_s
        options = self._options | {"tab": len(self.questions.sessions)}
        prepared = tab._prepare(attached["sessionId"], options, is_sibling=True)
        # A paused tab may answer nothing, but it takes its calls in order.
        prepared.append(tab.send("Runtime.runIfWaitingForDebugger"))
        return tab, asyncio.create_task(tab._started(prepared))

    async def _started(self, prepared: list[asyncio.Future[cdp.Json]]) -> None:
        with contextlib.suppress(cdp.BrowserFailure):  # Its next call fails in the same way.
            await asyncio.gather(*prepared)
            await self._focus()
            try:
                await self.draw(paint=False)
            except cdp.ProtocolError:  # A click with Control opens a tab that draws by itself.
                self.draws_on_request = False

    async def attach(self, options: cdp.Json) -> None:
        """Takes control of the target."""
        attached = await self.browser.session.send(
            "Target.attachToTarget", targetId=self.target, flatten=True
        )
        await asyncio.gather(*self._prepare(attached["sessionId"], options), self._focus())

    def _focus(self) -> asyncio.Future[cdp.Json]:
        """In a paused tab on its way to another site, this and a time zone crash the renderer."""
        return self.send("Emulation.setFocusEmulationEnabled", enabled=True)

    def _prepare(
        self, session_id: str, options: cdp.Json, is_sibling: bool = False
    ) -> list[asyncio.Future[cdp.Json]]:
        """Listens to a session, and returns the calls that set its tab up."""
        session = cdp.Session(self.browser.connection, session_id)
        send = session.send
        self.session = session
        self.send = send
        self._options = options
        self.questions.sessions.append(session)
        self.frames = Frames(session)
        self.traffic = traffic.Traffic(session, self.questions, self.target)
        self.traffic.asks = self.spec.asks
        self.traffic.credentials = self.spec.credentials
        session.handlers.update(
            {
                "Fetch.requestPaused": self._on_request,
                "Fetch.authRequired": self.traffic.on_challenge,
                "Page.javascriptDialogOpening": self._on_dialog,
                "Page.frameStartedLoading": self._on_started_loading,
                "Page.frameStoppedLoading": self._on_stopped_loading,
                "Page.frameDetached": self._on_detached,
                "Page.frameRequestedNavigation": self._on_navigation_request,
                "Page.frameStartedNavigating": self._on_navigating,
                "Page.frameNavigated": self._on_navigated,
                "Page.domContentEventFired": lambda _: self._end_load(),
                "Page.downloadWillBegin": self._on_download,
                "Log.entryAdded": lambda event: self.traffic.on_log(event, self.spec.origins),
                "Inspector.targetCrashed": lambda _: session.connection.abandon(
                    session, "the renderer crashed"
                ),
                "closed": self._on_closed,
            }
        )
        source = scripts.page_runtime(self.spec.entries, {**options, "screen": self.spec.screen})
        # A renderer has one locale, and refuses a second tab that sets it.
        send("Emulation.setLocaleOverride", locale="en-US")
        calls = [
            send("Page.enable"),
            send("Page.addScriptToEvaluateOnNewDocument", source=source, runImmediately=is_sibling),
            send("Page.setInterceptFileChooserDialog", enabled=True),
            *self._intercept(),
            send("Emulation.setTimezoneOverride", timezoneId="UTC"),
            # With frames on request the surface stays as small as the screen, so a screenshot
            # needs no clipping and nothing outside it is drawn.
            self._set_viewport(keeps_surface=self.draws_on_request and not is_sibling),
        ]
        if self.spec.watched:
            calls.append(send("Log.enable"))
        if self.spec.ignore_https_errors:
            calls.append(send("Security.setIgnoreCertificateErrors", ignore=True))
        return calls

    def _set_viewport(self, keeps_surface: bool) -> asyncio.Future[cdp.Json]:
        return self.send(
            "Emulation.setDeviceMetricsOverride",
            width=self.spec.viewport[0],
            height=self.spec.viewport[1],
            deviceScaleFactor=1,
            mobile=False,
            dontSetVisibleSize=keeps_surface,
        )

    async def resize(self, size: tuple[int, int]) -> None:
        """Gives the screen and the viewport this size. The runtime's `options` keep the old one."""
        self.spec = dataclasses.replace(self.spec, screen=size, viewport=size)
        await self._set_viewport(keeps_surface=False)

    def _intercept(self) -> list[asyncio.Future[cdp.Json]]:
        kinds = traffic.KINDS if self.spec.watched else ("Document",)
        patterns = [{"resourceType": kind} for kind in kinds]
        served = (site.ORIGIN, *self.spec.credentials[:1])
        patterns += [{"urlPattern": f"{origins.shortened(each)}/*"} for each in served]
        has_credentials = bool(self.spec.credentials)
        calls = [self.send("Fetch.enable", patterns=patterns, handleAuthRequests=has_credentials)]
        if self.spec.asks == "all":  # A service worker's requests would not be seen.
            calls.append(self.send("Network.enable"))
            calls.append(self.send("Network.setBypassServiceWorker", bypass=True))
        return calls

    def _on_request(self, event: cdp.Json) -> None:
        request, url = event["requestId"], event["request"]["url"]
        if "responseStatusCode" in event or "responseErrorReason" in event:
            self.traffic.on_response(event)
            return
        if event["resourceType"] == "Document":
            self._asked_for.add(event["frameId"])
            if event["frameId"] == self.target and not self._has_asked:
                self._has_asked = True
                self._on_started_loading(event)  # A pop-up may have begun before it was paused.
        if url.endswith(BLANK_PATH):
            self.send("Fetch.fulfillRequest", requestId=request, **_BLANK)
            return
        if url.startswith(f"{site.ORIGIN}/"):
            try:
                response = site.respond(self.spec.mounts, url)
            except UserError as refusal:
                self._refusal = refusal
            else:
                arguments = {"requestId": request, **response}
                self.traffic.on_request(
                    event, lambda: self.send("Fetch.fulfillRequest", **arguments)
                )
                return
        with contextlib.suppress(UserError):
            if origins.origin_of(url) in self.spec.origins:
                self.traffic.on_request(event)
                return
        self._asked_for.discard(event["frameId"])
        self.downloads.may_be_diverted = True
        self.traffic.note_blocked(url, self.spec.origins)
        # The dead proxy would stop it too, but would leave an error page in place of the task.
        self.send("Fetch.failRequest", requestId=request, errorReason="Aborted")

    def _on_dialog(self, event: cdp.Json) -> None:
        texts = (event.get(name, "") for name in ("type", "message", "defaultPrompt"))
        dialog = Dialog(*(text.encode(errors="replace").decode() for text in texts))

        def reply(answer: Answer) -> None:
            if len(self.dialogs) < _MAX_DIALOGS:
                self.dialogs.append(dialog.message)
            self.send("Page.handleJavaScriptDialog", accept=answer.yes, promptText=answer.text)

        if self.spec.watched and dialog.kind in ("confirm", "prompt"):
            self.questions.ask(dialog, reply)
        else:
            reply(Answer(True, dialog.default))

    def _on_closed(self, _: cdp.Json) -> None:
        self.loaded.set()
        self._end_load()
        if all(session.failure for session in self.questions.sessions):
            self.questions.are_answered.set()

    def _on_download(self, event: cdp.Json) -> None:
        self._has_asked |= event["frameId"] == self.target  # A blob is had without a request.
        self.downloads.on_begun(event)
        self.send("Runtime.evaluate", expression="__uijax.forgetDepartures?.()")

    def _on_detached(self, event: cdp.Json) -> None:
        self._asked_for.discard(event["frameId"])
        self.frames.on_detached(event)
        self._on_stopped_loading(event)

    def _on_started_loading(self, event: cdp.Json) -> None:
        self.loads += 1
        self.downloads.may_be_diverted = True
        self.loading_frames.add(event["frameId"])
        self.loaded.clear()
        if event["frameId"] == self.target:
            self._begin_load()

    def _on_stopped_loading(self, event: cdp.Json) -> None:
        self.loading_frames.discard(event["frameId"])
        if event["frameId"] in self._asked_for:  # What came was no page, so it may be a file.
            self._asked_for.remove(event["frameId"])
            self.downloads.expected += 1
        if not self.loading_frames:
            self.loaded.set()
        if event["frameId"] == self.target:
            self._end_load()

    def _on_navigation_request(self, event: cdp.Json) -> None:
        """Notes the frame that a link, a form or `window.open` is about to load a page in.

        Chromium tells a form's own tab of this, but tells the target of a link or `window.open`.
        """
        is_link = event["reason"] in ("anchorClick", "other")  # The second is `window.open`.
        if event["disposition"] == "currentTab" and (is_link or event["frameId"] != self.target):
            self.targeted_frames.add(event["frameId"])

    def _on_navigating(self, event: cdp.Json) -> None:
        if (
            event["frameId"] == self.target
            and "samedocument" not in event["navigationType"].lower()
        ):
            # An address for another program, such as `mailto:`, leads to no request.
            self._has_asked |= not event["url"].startswith(("http", "about:", "blob:"))
            self._begin_load()

    def _on_navigated(self, event: cdp.Json) -> None:
        if event["frame"]["id"] == self.target:
            self.documents += 1
        self._asked_for.discard(event["frame"]["id"])
        self.frames.on_navigated(event)

    @property
    def is_closed(self) -> bool:
        """Whether its page or its owner has closed it, which is no failure of the browser's."""
        return self.session.failure == TAB_CLOSED

    @property
    def was_turned_away(self) -> bool:
        """Whether it has asked for a page, and has stopped loading without ever showing one."""
        return self._has_asked and self.loaded.is_set() and not self.documents

    def _begin_load(self) -> None:
        """Chromium holds calls back until the server answers, which is no failure of its own."""
        if self.load_timeout_s and not self._load_timer:
            self.session.max_excuse_s = self.load_timeout_s
            self._stop_at(self.questions.clock() + self.load_timeout_s)

    def _stop_at(self, deadline: float) -> None:
        left = deadline - self.questions.clock()
        if left <= 0:
            self.stop()
            return
        self.session.excused_until = time.monotonic() + left
        self._load_timer = asyncio.get_running_loop().call_later(left, self._stop_at, deadline)

    def _end_load(self) -> None:
        if self._load_timer:
            self._load_timer.cancel()
            self._load_timer = None
            self.session.excused_until = time.monotonic()

    def stop(self) -> None:
        """Gives up loading, as the browser's stop button does."""
        self.stopped = True
        self._end_load()
        self.send("Page.stopLoading")

    async def check_files(self) -> None:
        """Raises if a local file that the page asked for could not be read."""
        refusal, self._refusal = self._refusal, None
        if refusal:
            raise refusal

    async def navigate(self, url: str) -> None:
        """Starts to show a page. Wait on `loaded` for the rest."""
        self.browser.work += _LOAD_WORK
        self.stopped = False
        self._refusal = None
        self._begin_load()
        # A typed address that is already shown would be a reload, which restores scroll offsets.
        kind = "auto_bookmark" if self.spec.web_page else "typed"
        result = await self.send("Page.navigate", url=url, transitionType=kind)
        if result.get("errorText") and not self.stopped:
            await self.check_files()
            failure = result["errorText"]
            advice = self._advice(failure)
            raise UserError(f"Could not open {origins.named(url)} ({failure}). {advice}")

    def _advice(self, failure: str) -> str:
        """What the user can do about Chromium's reason for not opening a page."""
        if "ERR_CERT_" in failure:
            return (
                "If you trust this server, as with a self-signed certificate of your own, give "
                "--ignore_https_errors, or set the task's ignore_https_errors."
            )
        if "_AUTH_" in failure:
            return "It needs a user name and a password, as in https://USER:PASSWORD@example.com."
        if "ERR_ABORTED" in failure and (blocked := self.traffic.take_blocked()):
            return (
                f"It leads to {blocked[-1]}, which is blocked. {origins.how_to_allow(blocked[-1])}"
            )
        return "Check the address, and that its server is running."

    async def wait_until_loaded(self, timeout_s: float) -> bool:
        """Returns whether every frame stopped loading in time."""
        deadline = self.questions.clock() + timeout_s
        while not self.loaded.is_set() and (left := deadline - self.questions.clock()) > 0:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.loaded.wait(), left)
        return self.loaded.is_set()

    async def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression, awaited if it is a promise."""
        answer = await self.send(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        return scripts.value_of(answer)

    async def call(self, function: str, *arguments: Any) -> Any:
        """Calls an export of an entry module."""
        return await self.evaluate(scripts.call(function, arguments))

    async def call_in_frame(self, function: str, *arguments: Any) -> Any:
        """Like `call`, in the frame of the element that was last named, or that has the focus."""
        return await (self.frames.current or self).call(function, *arguments)

    async def operate(self, operation: str, request: cdp.Json) -> cdp.Json:
        """Runs one of the `OPERATIONS` of `operate.js`. Its answer's `point` is on the screen."""
        routed = self.frames.routed(request)
        found: cdp.Json = orjson.loads(await self.call_in_frame("operate", operation, routed))
        if self.frames.current and found.get("revealed"):
            found["revealed"] = self.frames.ref_outside(found["revealed"])
        if self.frames.current and "point" in found:
            found["point"] = await self.frames.on_screen(found["point"])
            if not found["point"]:
                return {"refused": "The element's frame is covered, or is out of reach."}
        return found

    async def act(self, request: cdp.Json) -> Any:
        """Calls `act` of `input.js`, which clicks or focuses a `ref` and may insert a `text`."""
        routed = self.frames.routed(request)
        return await self.call_in_frame("act", routed)

    async def wheel(self, point: tuple[float, float], down: float, across: float) -> None:
        """Turns the wheel, in the innermost frame at the point that can scroll."""
        if not await self.frames.wheel(point, down, across):
            await self.call("wheel", *point, down, across)

    async def request(self, function: str, argument: Any) -> str:
        """Like `call`, for an asynchronous function that answers with text."""
        return str(await self.call(function, argument))

    async def screenshot(self) -> bytes:
        """The screen as a PNG."""
        image = {"format": "png", "optimizeForSpeed": True}
        if not self.draws_on_request:
            left, top = await self.call("scrollOffset")
            width, height = self.spec.screen
            clip = {"x": left, "y": top, "width": width, "height": height, "scale": 1}
            shot = self.send("Page.captureScreenshot", clip=clip, **image)
            document = self.documents
            # Chromium may never answer if the document goes away before it has drawn the frame.
            while not shot.done():
                await asyncio.wait([shot], timeout=_LOST_FRAME_S)
                if not shot.done() and self.documents != document:
                    raise cdp.ProtocolError("the page navigated")
            return base64.b64decode(shot.result()["data"])
        for _ in range(_FRAME_TRIES):  # A page that has just loaded may skip its first frames.
            async with self.browser.frame_lock:
                frame = await self.send("HeadlessExperimental.beginFrame", screenshot=image)
            if "screenshotData" in frame:
                return base64.b64decode(frame["screenshotData"])
            await asyncio.sleep(_FRAME_PAUSE_S)
        raise cdp.BrowserFailure("the page drew no frame")

    async def draw_first_frame(self) -> None:
        """Before this, a new document gets no mouse events. Under load it skips some frames."""
        for _ in range(_FRAME_TRIES):
            if await self.draw():
                return
            await asyncio.sleep(_FRAME_PAUSE_S)

    async def draw(self, paint: bool = True) -> bool:
        """Lets the browser do what it does in a frame, and returns whether it drew anything.

        Do not `paint` a page that has been played without frames: after a scroll and a press,
        Chromium may never finish that frame.
        """
        if not self.draws_on_request:
            return True
        async with self.browser.frame_lock:
            frame = await self.send("HeadlessExperimental.beginFrame", noDisplayUpdates=not paint)
        return bool(frame["hasDamage"])

    def close(self, suspect: bool = False) -> None:
        """Discards the tab's context with all in it. A `suspect` one's renderer must go too."""
        self.browser.tab_handlers.pop(self.context, None)
        self.browser.session.send("Target.disposeBrowserContext", browserContextId=self.context)
        for session in self.questions.sessions:
            session.connection.abandon(session, "the episode's tabs were discarded")

    def close_alone(self) -> None:
        """Closes this tab, and leaves the others of its context open."""
        self.browser.session.send("Target.closeTarget", targetId=self.target)
        self.session.connection.abandon(self.session, TAB_CLOSED)
