"""A worker process: one browser, with a tab for each of its environments. It never imports JAX.

It lives as long as the socket to its `VectorEnv` does, however that ends.
"""

from __future__ import annotations

import asyncio
import contextlib
import gc
import os
import socket
import sys
from collections.abc import Callable
from typing import Any

from playwright import async_api

from uijax.environments.browser import cdp
from uijax.environments.browser.chromium import Chromium, LaunchError
from uijax.environments.browser.questions import Answer, Question
from uijax.environments.browser.shared_renderer import SharedRenderer
from uijax.environments.browser.tab import Tab, TabSpec
from uijax.environments.runtime import app_pages, messages, pages, site_pages, tabs, web_pages
from uijax.environments.runtime.settings import Settings
from uijax.environments.types import Action
from uijax.errors import UserError
from uijax.storage import cache


class Browsers:
    """Opens tabs, and replaces a browser that has failed or has worked for long.

    A worn browser gets no new tabs and is closed with its last one, so no episode is cut short.
    """

    def __init__(self, playwright: async_api.Playwright, settings: Settings) -> None:
        self._playwright, self._settings = playwright, settings
        self._lock = asyncio.Lock()
        self._current: Chromium | None = None
        self._renderer: SharedRenderer | None = None
        self.tabs: dict[Chromium, int] = {}  # How many are open in each.
        self.version = ""

    def is_fit(self, browser: Chromium) -> bool:
        """Whether an episode may start in this browser."""
        return not browser.connection.closed and browser.work < self._settings.recycle_after

    async def open_tab(self, spec: TabSpec) -> Tab:
        """A new tab in a fit browser."""
        options = {
            "maxElements": self._settings.max_elements,
            "completeDom": self._settings.complete_dom,
            "drawCursor": self._settings.draw_cursor,
            "finalObservation": self._settings.final_observation,
            "builtIn": spec.shared,
            "realTime": spec.real_time,
            "usersPage": spec.users_page,
            "webPage": spec.web_page,
            "webTask": spec.reads_all,
            "accessibility": self._settings.accessibility,
        }
        async with self._lock:
            browser = await self._fit_browser()
            self.tabs[browser] += 1
            try:
                if not (spec.shared and self._settings.headless) or browser.pauses_new_tabs:
                    return await Tab.open(browser, spec, options)
                if not self._renderer or self._renderer.tab.session.failure:
                    self._renderer = await SharedRenderer.open(browser, spec)
                return await self._renderer.open_tab(spec, options)
            except cdp.BrowserFailure:
                if self._renderer:
                    self._renderer.tab.close()
                await self.release(browser, suspect=True)
                raise

    async def start(self, settings: Settings) -> None:
        """Takes these settings and starts a browser. If that fails, the first tab will say why."""
        self._settings = settings
        async with self._lock:
            with contextlib.suppress(UserError, cdp.BrowserFailure):
                await self._fit_browser()

    async def _fit_browser(self) -> Chromium:
        if not (self._current and self.is_fit(self._current)):
            self._current = self._renderer = None
            await self._close_unused()
            self._current = await Chromium.launch(self._playwright, self._settings)
            self.version, self.tabs[self._current] = self._current.version, 0
        return self._current

    async def release(self, browser: Chromium, suspect: bool) -> None:
        """Notes that a tab has closed. A `suspect` browser is ended unless it answers."""
        if suspect and not await browser.responds():
            await browser.close()
        self.tabs[browser] -= 1
        await self._close_unused()

    async def _close_unused(self) -> None:
        for browser in list(self.tabs):
            if browser is not self._current and self.tabs.get(browser) == 0:
                del self.tabs[browser]
                await browser.close()


class Slot:
    """One environment."""

    def __init__(self, browsers: Browsers, settings: Settings) -> None:
        self._browsers, self._settings = browsers, settings
        self._page: pages.TabPage | tabs.TabbedPage | None = None
        self._questions: asyncio.Queue[Question] = asyncio.Queue()
        self._sizes: dict[
            messages.PageSpec, tuple[int, int]
        ] = {}  # Of pages that needed more room.

    async def serve(self, index: int, requests: asyncio.Queue[Any], link: Link) -> None:
        """Answers each request in turn."""
        while True:
            request = await requests.get()
            if self._may_ask(request):
                reply = await self._answer_asking(
                    request, lambda x: link.send((index, x)), requests
                )
            else:
                reply = await self._answer(request)
            link.send((index, reply))
            if isinstance(reply, messages.Seen) and "done" in reply.page and self._page:
                with contextlib.suppress(cdp.BrowserFailure, UserError, pages.TooSmall):
                    await self._page.tidy()

    def _may_ask(self, request: Any) -> bool:
        if isinstance(request, messages.Start):
            return request.page.is_web and not request.page.is_generated
        return bool(self._page and self._page.tab.spec.watched)

    async def _answer_asking(
        self, request: Any, send: Callable[[Any], None], requests: asyncio.Queue[Any]
    ) -> Any:
        """Works on a request, and meanwhile passes the page's questions on.

        A new request in place of an answer abandons the episode, and is answered instead.
        """
        is_asking = self._page and not self._page.tab.questions.are_answered.is_set()
        if is_asking and isinstance(request, messages.Start):
            await self._close(suspect=False)
        work = asyncio.create_task(self._answer(request))
        while True:
            asked = asyncio.create_task(self._questions.get())
            await asyncio.wait([work, asked], return_when=asyncio.FIRST_COMPLETED)
            if asked.cancel():
                return work.result()
            question = asked.result()
            if not (self._page and question.asker is self._page.tab.questions):
                continue  # Its tab has closed.
            send(question.about)
            if isinstance(answer := await requests.get(), Answer):
                question.asker.answer(question, answer)
            else:
                await self._close(suspect=False)
                await work
                work = asyncio.create_task(self._answer(answer))

    async def _answer(self, request: Any) -> Any:
        try:
            if isinstance(request, messages.Start):
                return await self._start(request)
            if request == messages.Call("close"):
                return await self._close(suspect=False)
            if not self._page:
                raise cdp.BrowserFailure("the tab closed")
            self._page.tab.browser.work += 1
            if isinstance(request, Action | messages.SecretAction):
                return await self._page.step(request)
            return await getattr(self._page, request.method)(*request.arguments)
        except cdp.BrowserFailure as failure:
            await self._close(suspect=True)
            return messages.Failed(str(failure))
        except UserError as error:
            if isinstance(error, LaunchError) and self._browsers.version:
                raise  # It has worked before, so Playwright's driver may be what broke.
            return messages.Refused(str(error))

    async def _start(self, start: messages.Start) -> messages.Seen:
        asked = start.page
        if asked.fits and asked in self._sizes:
            start = start._replace(page=asked._replace(size=self._sizes[asked], fits=False))
        spec = pages.tab_spec(start.page, self._settings.accessibility)
        page = self._page
        if page and not (page.can_show(spec) and self._browsers.is_fit(page.tab.browser)):
            await self._close(suspect=False)
        if not self._page:
            self._page = _page_in(await self._browsers.open_tab(spec), start.page, self._settings)
            self._page.tab.questions.put = self._questions.put_nowait
        self._page.tab.browser.work += 1
        try:
            seen = await self._page.start(start)
        except pages.TooSmall as needed:
            self._sizes[asked] = needed.args[0]
            return await self._start(start)
        for action in start.replay:
            await self._page.evaluate("__uijax.forgetRows?.()")  # The parent saw another run's.
            seen = await self._page.step(action)
        if asked.fits:
            seen.page["size"] = start.page.size
        return seen

    async def _close(self, suspect: bool) -> None:
        page, self._page = self._page, None
        if page:
            page.tab.close(suspect)
            await self._browsers.release(page.tab.browser, suspect)


def _page_in(
    tab: Tab, page: messages.PageSpec, settings: Settings
) -> pages.TabPage | tabs.TabbedPage:
    if page.generated:
        return site_pages.SitePage(tab, settings)
    if page.app:
        return app_pages.AppPage(tab, settings)
    if page.is_web:
        kind = web_pages.WebPage if page.waits_ms else web_pages.VirtualWebPage
        return tabs.TabbedPage(kind(tab, settings), settings)
    return pages.PhonePage(tab, settings) if page.phone else pages.MiniWoBPage(tab, settings)


class Link:
    """The socket to the `VectorEnv`."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._buffer = bytearray()
        self._outgoing: list[object] = []

    def send(self, message: object) -> None:
        """Never blocks, so the browser goes on while the other end is busy."""
        if not self._outgoing:
            asyncio.get_running_loop().call_soon(self._flush)
        self._outgoing.append(message)

    def _flush(self) -> None:
        if not self._writer.is_closing():
            self._writer.write(messages.encode(self._outgoing))
        self._outgoing = []

    def is_idle(self) -> bool:
        """Whether all that was sent has left this process."""
        return self._writer.transport.get_write_buffer_size() == 0

    async def receive(self) -> list[Any]:
        """The next messages. Raises EOFError once the other end has gone."""
        while not (received := messages.decode(self._buffer)):
            try:
                data = await self._reader.read(2**16)
            except ConnectionError:
                data = b""
            if not data:
                raise EOFError
            self._buffer += data
        return received


async def _beat(link: Link, browsers: Browsers) -> None:
    parent = os.getppid()
    # A fork of the parent can keep the socket open after the parent's death.
    while os.getppid() == parent:
        if link.is_idle():
            pids = tuple(browser.pid for browser in browsers.tabs if browser.pid)
            link.send((None, messages.Status(pids, browsers.version)))
        await asyncio.sleep(messages.HEARTBEAT_S)
    raise EOFError


async def _serve(descriptor: int) -> None:
    link = Link(*await asyncio.open_unix_connection(sock=socket.socket(fileno=descriptor)))
    settings, *waiting = await link.receive()
    queues: dict[int, asyncio.Queue[Any]] = {}
    async with async_api.async_playwright() as playwright:
        browsers = Browsers(playwright, settings)
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(_beat(link, browsers))
                while True:
                    for index, request in waiting:
                        if index is None:
                            group.create_task(browsers.start(settings := request))
                            continue
                        if index not in queues:
                            queues[index] = asyncio.Queue()
                            slot = Slot(browsers, settings)
                            group.create_task(slot.serve(index, queues[index], link))
                        queues[index].put_nowait(request)
                    waiting = await link.receive()
        finally:
            for browser in list(browsers.tabs):
                await browser.close()


def main() -> None:
    """Serves the socket whose descriptor is the first argument."""
    descriptor = int(sys.argv[1])
    os.set_inheritable(descriptor, False)
    gc.freeze()  # The imported modules stay, and scanning them would delay the exit.
    if folder := cache.private_folder("node"):  # Playwright's driver is 7 MB of JavaScript.
        os.environ.setdefault("NODE_COMPILE_CACHE", str(folder))
    try:
        asyncio.run(_serve(descriptor))
    except* (EOFError, LaunchError):
        pass


if __name__ == "__main__":
    main()
