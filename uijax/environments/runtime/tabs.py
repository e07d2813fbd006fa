"""The tabs and pop-up windows of a `WebTask`'s episode, of which one is observed at a time.

A tab that the page opens, or targets by its name, becomes the active one, as it does in a browser.
When it closes, the tab that opened it does.
"""

from __future__ import annotations

import asyncio
import contextlib
import dataclasses
from collections.abc import Awaitable
from typing import Any

from uijax.environments.browser import cdp
from uijax.environments.browser.frames import Frame
from uijax.environments.browser.tab import Tab, TabSpec
from uijax.environments.runtime import messages
from uijax.environments.runtime.settings import Settings
from uijax.environments.runtime.web_pages import WebPage
from uijax.environments.types import TAB_TYPES, Action, ActionType, OpenTab

MAX_TABS = 20
_NEEDS_NO_TAB = (ActionType.NOOP, ActionType.FINISH)
_ABOUT_THE_ACTION = ("stale", "refused", "wanted", "holds", "isPassword")  # Keys of a reply.


@dataclasses.dataclass
class _Opening:
    """A tab that the browser has announced."""

    page: WebPage
    opener: WebPage
    ready: asyncio.Task[None]


class TabbedPage:
    """Takes the calls of a `WebPage`, and passes each to the active tab's."""

    def __init__(self, first: WebPage, settings: Settings) -> None:
        self._settings = settings
        self._first = self._active = first
        self._observed = first  # The one for which the next action is chosen.
        self._pages = [first]  # Oldest first.
        self._openers: dict[WebPage, WebPage] = {}
        self._opening: list[_Opening] = []
        self._has_had_others = False
        first.tab.browser.tab_handlers[first.tab.context] = self._on_new_tab

    @property
    def tab(self) -> Tab:
        """The active tab. Closing it closes them all."""
        return self._active.tab

    def can_show(self, spec: TabSpec) -> bool:
        """Whether an episode that needs such a tab may start in this one."""
        return self._first.can_show(spec) and not self._has_had_others

    async def start(self, start: messages.Start) -> messages.Seen:
        """Begins an episode. A window that the page opens as it loads stays in the background."""
        await self.tab.browser.pause_new_tabs()
        seen = await self._first.start(start)
        await self._admit_new_tabs()
        return await self._completed(seen)

    async def step(self, action: Action | messages.SecretAction) -> messages.Seen:
        """Acts in the active tab or on the tabs, and observes the one that is then active."""
        if self._observed.tab.is_closed:
            is_lost = not (isinstance(action, Action) and action.type in _NEEDS_NO_TAB)
            refused = "The tab closed by itself before the action." if is_lost else ""
        elif isinstance(action, Action) and await self._is_on_tabs(action):
            refused = await self._operate_tabs(action)
        else:
            return await self._followed(self._active.step(action))
        seen = await self.observe()
        seen.page["refused"] = refused or seen.page.get("refused", "")
        return seen

    async def observe(self) -> messages.Seen:
        """Waits for quiet and observes, without acting."""
        return await self._followed(self._active.observe())

    async def tidy(self) -> None:
        """There is nothing to prepare."""

    async def goto(self, url: str) -> None:
        """Opens an address in the active tab."""
        await self._active.goto(url)

    async def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression in the active tab."""
        await self._leave_closed_tab()
        return await self._active.evaluate(expression)

    async def query(self, expression: str) -> Any:
        """Like `evaluate`, for an expression that may be run again if the page moves on."""
        for _ in range(MAX_TABS):
            await self._leave_closed_tab()
            value = await self._unless_closed(self._active, self._active.query(expression))
            if not self.tab.is_closed:
                break
        return value

    async def command(self, method: str, parameters: cdp.Json) -> cdp.Json:
        """Sends the active tab a command of the DevTools protocol."""
        return await self._active.command(method, parameters)

    async def keep_rows(self, named: str) -> None:
        """From now on, a page with too many elements keeps the rows that have these words."""
        await self._active.keep_rows(named)

    def _on_new_tab(self, event: cdp.Json) -> None:
        target = event["targetInfo"]
        self._has_had_others = True
        if len(self._open_pages()) + len(self._opening) >= MAX_TABS:
            self.tab.browser.turn_away(event)
            return
        tab, ready = self._first.tab.sibling(event)
        by_target = {page.tab.target: page for page in self._pages}
        opener = by_target.get(target.get("openerId"), self._active)
        self._opening.append(_Opening(type(self._first)(tab, self._settings), opener, ready))

    async def _admit_new_tabs(self) -> WebPage | None:
        """Lists the tabs that have opened, and returns the latest that has something to show."""
        latest = None
        while self._opening:
            opening = self._opening.pop(0)
            page = opening.page
            page.continue_from(self._active)
            self._pages.append(page)
            self._openers[page] = opening.opener
            await self._unless_closed(page, opening.ready)
            await self._unless_closed(page, page.arrive())
            if page.tab.was_turned_away:  # Its address was blocked, or was that of a download.
                await self.tab.downloads.announced()
                page.tab.close_alone()
            latest = latest if page.tab.is_closed else page
        return latest

    async def _followed(self, work: Awaitable[messages.Seen]) -> messages.Seen:
        """What is seen after this work in the active tab, in the tab that is then active."""
        seen = await self._unless_closed(self._active, work)
        for _ in range(MAX_TABS):
            shown, others = self._active, self._open_pages()
            if len(self._pages) > 1:
                await self._let_the_others_answer()
            others += [opening.page for opening in self._opening]
            targeted = self._take_targeted_tab()
            if latest := await self._admit_new_tabs() or targeted:
                self._activate(latest)
            await self._leave_closed_tab()
            # A window that has closed may have reported to the page since that was observed.
            has_gone = any(page.tab.is_closed and page.tab.documents for page in others)
            if self._active is shown and not has_gone:
                break
            seen = _joined(seen, await self._unless_closed(self._active, self._active.observe()))
        if not seen:
            raise cdp.BrowserFailure("the tabs never stopped opening and closing")
        return await self._completed(seen)

    def _take_targeted_tab(self) -> WebPage | None:
        """Another open tab that the page has targeted by its name since the last call, if any."""
        targets: set[str] = set()
        for page in self._pages:
            targets |= page.tab.targeted_frames
            page.tab.targeted_frames.clear()
        targets.discard(self.tab.target)
        return next((page for page in self._open_pages() if page.tab.target in targets), None)

    async def _let_the_others_answer(self) -> None:
        """An opener may be watching its pop-up, to close it. A page may also have closed itself."""
        for page in self._open_pages():
            if page is not self._active:
                await self._unless_closed(page, page.pass_time())
        with contextlib.suppress(cdp.ProtocolError):
            if await self._unless_closed(self._active, self.tab.evaluate("window.closed === true")):
                self.tab.close_alone()

    async def _leave_closed_tab(self) -> None:
        if not self.tab.is_closed:
            return
        remaining = self._open_pages() or [await self._new_tab()]
        opener = self._openers.get(self._active)
        self._activate(opener if opener and opener in remaining else remaining[-1])
        self._active.expect_polls()

    def _activate(self, page: WebPage) -> None:
        page.continue_from(self._active)
        self._active = page

    def _open_pages(self) -> list[WebPage]:
        return [page for page in self._pages if not page.tab.is_closed]

    async def _is_on_tabs(self, action: Action) -> bool:
        """Going back from the first page of a new tab closes it, as on a phone."""
        if action.type != ActionType.BACK or self._active not in self._openers:
            return action.type in TAB_TYPES
        with contextlib.suppress(cdp.BrowserFailure):
            history = await self.tab.send("Page.getNavigationHistory")
            return history["currentIndex"] <= 0 and len(self._open_pages()) > 1
        return False

    async def _operate_tabs(self, action: Action) -> str:
        """Gives the reason if the action is refused, and otherwise nothing."""
        pages = self._open_pages()
        if action.type == ActionType.NEW_TAB:
            if len(pages) >= MAX_TABS:
                return f"At most {MAX_TABS} tabs may be open."
            self._activate(await self._new_tab())
        elif action.type == ActionType.FOCUS_TAB:
            if not 0 <= action.field < len(pages):
                return f"There is no tab {action.field}. They are 0 to {len(pages) - 1}."
            self._activate(pages[action.field])
        elif len(pages) == 1:
            return "The only tab cannot be closed."
        else:
            self.tab.close_alone()
            await self._leave_closed_tab()
        return ""

    async def _new_tab(self) -> WebPage:
        await self.tab.open_sibling()
        page = await self._admit_new_tabs()
        if not page:
            raise cdp.BrowserFailure("no tab opened")
        return page

    async def _unless_closed(self, page: WebPage, work: Awaitable[Any]) -> Any:
        """The result of some work on a page, or None if its tab has closed meanwhile."""
        try:
            return await work
        except cdp.BrowserFailure:
            if not page.tab.is_closed:
                raise
            return None

    async def _completed(self, seen: messages.Seen) -> messages.Seen:
        """Adds what has happened in the other tabs, the list of tabs, and the downloads."""
        dialogs, requests, blocked = list(seen.dialogs), list(seen.requests), []
        for page in self._pages:
            dialogs += page.tab.dialogs
            page.tab.dialogs = []
            requests += page.tab.traffic.take()
            blocked += page.tab.traffic.take_blocked()
        self._pages, self._observed = self._open_pages(), self._active
        has_several = len(self._pages) > 1
        tabs = [await self._described(page, seen) for page in self._pages if has_several]
        downloads, faults = await self._downloads()
        if faults:
            seen.page["refused"] = " ".join(filter(None, [seen.page.get("refused"), *faults]))
        return seen._replace(
            dialogs=tuple(dialogs),
            requests=tuple(requests),
            tabs=tuple(tabs),
            blocked=tuple(dict.fromkeys(blocked)),
            downloads=tuple(downloads),
            has_denied_download=self.tab.downloads.has_denied,
        )

    async def _downloads(self) -> tuple[list[str], list[str]]:
        if not self.tab.spec.downloads:
            return [], []
        await self._unless_closed(self._active, self._expect_linked_downloads())
        return await self.tab.downloads.take(self.tab.load_timeout_s)

    async def _expect_linked_downloads(self) -> None:
        runtimes: list[Tab | Frame] = [self.tab, *await self.tab.frames.all()]
        for runtime in runtimes:
            with contextlib.suppress(cdp.ProtocolError):
                asked = await runtime.call("takeAskedDownloads")
                self.tab.downloads.expected += asked

    async def _described(self, page: WebPage, seen: messages.Seen) -> OpenTab:
        if page is self._active:
            return OpenTab(seen.page["url"], seen.page["title"], is_active=True)
        try:
            send = self.tab.browser.session.send
            target = (await send("Target.getTargetInfo", targetId=page.tab.target))["targetInfo"]
        except cdp.ProtocolError:  # It has just closed.
            return OpenTab("", "")
        return OpenTab(target["url"], target["title"].encode(errors="replace").decode())


def _joined(before: messages.Seen | None, after: messages.Seen | None) -> messages.Seen | None:
    """The later of two observations in one step, with what the earlier one had to report."""
    if not (before and after):
        return after or before
    after.page.update({key: before.page[key] for key in _ABOUT_THE_ACTION if key in before.page})
    after.page["notices"] = [*before.page.get("notices", ()), *after.page.get("notices", ())]
    return after._replace(
        dialogs=before.dialogs + after.dialogs, requests=before.requests + after.requests
    )
