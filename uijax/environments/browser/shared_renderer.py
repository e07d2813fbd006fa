"""Tabs that share a renderer, so that one DevTools call serves all that are ready.

A call costs about as much in transit as a step costs in the page. Batching spreads that cost, and
one renderer takes far less memory than many. The tabs can reach each other, so only the built-in
pages run this way. Each still has its own focus, pointer, clock and clipboard.
"""

from __future__ import annotations

import asyncio
import dataclasses
import itertools
from typing import Any

from uijax.environments.browser import cdp, site
from uijax.environments.browser.chromium import Chromium
from uijax.environments.browser.scripts import ScriptError
from uijax.environments.browser.tab import Tab, TabSpec

# How `js/shared_renderer.js` writes the replies of a batch.
_SEPARATOR = "\x1e"
_NAVIGATED = "?"
_ERROR_PREFIX = "!"


class SharedRenderer:
    """The page that opens the shared tabs. Make one with `open`."""

    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self._keys = itertools.count()
        self._queued: list[tuple[tuple[int, str, Any], asyncio.Future[str]]] = []
        self._batches: set[asyncio.Task[None]] = set()

    @classmethod
    async def open(cls, browser: Chromium, spec: TabSpec) -> SharedRenderer:
        """A renderer for tabs of this spec."""
        opener = dataclasses.replace(spec, entries=("shared_renderer.js",))
        tab = await Tab.open(browser, opener, options={})
        await tab.navigate(f"{site.ORIGIN}/")
        await tab.wait_until_loaded(browser.connection.timeout_s)
        return cls(tab)

    async def open_tab(self, spec: TabSpec, options: cdp.Json) -> Tab:
        """Opens a blank tab in this renderer. Only one may be opening at a time."""
        browser = self.tab.browser
        key = next(self._keys)
        opened: list[str] = []
        browser.popup_handlers[self.tab.target] = opened.append
        await self.tab.call("openTab", key, *spec.screen)
        await browser.responds()  # The browser announces the tab before it answers this.
        if not opened:
            raise cdp.BrowserFailure("no tab opened")
        tab = SharedTab(browser, spec, self.tab.context, opened[0])
        tab.renderer = self
        tab.key = key
        await tab.attach(options)
        return tab

    def call(self, key: int, function: str, argument: Any) -> asyncio.Future[str]:
        """Joins the batch that leaves once every task that is ready has had its turn."""
        future: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        if not self._queued:
            batch = asyncio.create_task(self._send_batch())
            self._batches.add(batch)
            batch.add_done_callback(self._batches.discard)
        self._queued.append(((key, function, argument), future))
        return future

    async def _send_batch(self) -> None:
        calls, futures = zip(*self._queued, strict=True)
        self._queued = []
        try:
            replies = (await self.tab.call("callAll", *calls)).split(_SEPARATOR)
        except (cdp.BrowserFailure, ScriptError) as failure:
            self.tab.close()  # With its renderer, and so with every tab in it.
            for future in futures:
                cdp.fail(future, cdp.BrowserFailure(str(failure)))
            return
        for future, reply in zip(futures, replies, strict=True):
            if reply == _NAVIGATED:
                cdp.fail(future, cdp.ProtocolError("the page navigated"))
            elif reply.startswith(_ERROR_PREFIX):
                cdp.fail(future, ScriptError(reply.removeprefix(_ERROR_PREFIX)))
            elif not future.done():
                future.set_result(reply)


class SharedTab(Tab):
    """A tab in a shared renderer."""

    renderer: SharedRenderer
    key: int

    async def request(self, function: str, argument: Any) -> str:
        if self.session.failure:
            raise cdp.BrowserFailure(self.session.failure)
        return await self.renderer.call(self.key, function, argument)

    def close(self, suspect: bool = False) -> None:
        if suspect:
            self.renderer.tab.close()  # Whatever ails this tab ails its renderer.
        else:
            self.renderer.tab.send("Runtime.evaluate", expression=f"__uijax.forgetTab({self.key})")
            self.browser.session.send("Target.closeTarget", targetId=self.target)
        self.browser.connection.abandon(self.session, "the tab closed")
