"""Episodes in a tab: what all pages share, MiniWoB-style pages, and the simulated phone."""

from __future__ import annotations

import contextlib
import functools
from typing import Any, ClassVar
from urllib.parse import unquote

import orjson

from uijax.environments import tasks
from uijax.environments.browser import cdp, devices, keys, scripts, site
from uijax.environments.browser.scripts import ScriptError
from uijax.environments.browser.tab import Tab, TabSpec
from uijax.environments.runtime import messages
from uijax.environments.runtime.operator import Operator
from uijax.environments.runtime.settings import Settings
from uijax.environments.tasks import MAX_VIEWPORT
from uijax.environments.types import (
    ELEMENT_TYPES,
    MOUSE_TYPES,
    OPERATION_TYPES,
    TEXT_TYPES,
    Action,
    ActionType,
)
from uijax.errors import UserError

_BUILT_IN_FOLDERS = (f"{site.ORIGIN}/miniwob/", f"{site.ORIGIN}/flight/")
# The viewport that `miniwob` gets from headless Chromium, so that every box is the same.
_MINIWOB_VIEWPORT = (780, 437)
_KEPT_SCREENSHOTS = 2048  # Of the simulated phone, in each worker.


@functools.lru_cache(maxsize=256)
def tab_spec(page: messages.PageSpec, accessibility: bool = False) -> TabSpec:
    """The tab that a page needs. Pages with equal specs can follow each other in one tab."""
    if page.phone:
        return TabSpec(
            screen=page.size, viewport=page.size, entries=("entries/phone.js",), mounts=page.mounts
        )
    is_users_page = page.is_web or not page.url.startswith(_BUILT_IN_FOLDERS)
    entries = ["entries/elements.js"]
    if accessibility:
        entries.append("names.js")
    if accessibility or is_users_page:
        entries.append("annotate.js")
    if page.is_web:
        return _web_tab_spec(page, entries)
    return _miniwob_tab_spec(page, entries, is_users_page)


def _web_tab_spec(page: messages.PageSpec, common_entries: list[str]) -> TabSpec:
    real_time = bool(page.waits_ms)
    entries = [*common_entries, "quiet.js" if real_time else "virtual_page.js"]
    if page.is_generated:
        entries.append("entries/apps.js" if page.app else "entries/sites.js")
    else:
        entries.append("entries/web_task.js")
    entries.append("entries/web_page.js")
    return TabSpec(
        screen=page.size,
        viewport=page.size,
        entries=tuple(entries),
        mounts=page.mounts,
        origins=page.origins,
        real_time=real_time,
        users_page=True,
        web_page=True,
        reads_all=not page.generated,
        watched=not page.is_generated,
        asks=page.asks,
        credentials=page.credentials,
        downloads=page.downloads,
        ignore_https_errors=page.ignore_https_errors,
    )


def _miniwob_tab_spec(
    page: messages.PageSpec, common_entries: list[str], is_users_page: bool
) -> TabSpec:
    entries = [*common_entries, "entries/miniwob.js"]
    if page.oracle:
        families = sorted(scripts.FOLDER.glob("oracles/*.js"))
        entries += ["entries/oracles.js", *(f"oracles/{file.name}" for file in families)]
    if is_users_page:
        entries.append("popups.js")
    width, height = page.size
    return TabSpec(
        screen=page.size,
        viewport=(max(width, _MINIWOB_VIEWPORT[0]), max(height, _MINIWOB_VIEWPORT[1])),
        entries=tuple(entries),
        mounts=page.mounts,
        origins=page.origins,
        shared=page.shared,
        users_page=is_users_page,
    )


class TooSmall(Exception):
    """The page needs a larger screen, whose size is the argument."""


class TabPage:
    """What all kinds of page share."""

    def __init__(self, tab: Tab, settings: Settings) -> None:
        self.tab = tab
        self._settings = settings
        self._mouse = devices.Mouse(tab, settings.wheel_pixels)
        self._operator = Operator(tab, self._mouse, self._settle)

    @property
    def is_reusable(self) -> bool:
        """Whether another episode may start in its tab."""
        return True

    def can_show(self, spec: TabSpec) -> bool:
        """Whether an episode that needs such a tab may start in this one."""
        return self.is_reusable and self.tab.spec == spec

    async def start(self, start: messages.Start) -> messages.Seen:
        """Begins an episode."""
        raise NotImplementedError

    async def step(self, action: Any) -> messages.Seen:
        """Acts and observes. Fields are already text. Only a `WebTask` has `SecretAction`s."""
        raise NotImplementedError

    async def tidy(self) -> None:
        """Prepares the next episode while nobody waits."""

    async def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression."""
        return await self.tab.evaluate(expression)

    async def command(self, method: str, parameters: cdp.Json) -> cdp.Json:
        """Sends a command of the DevTools protocol, as the benchmark of roles and names does."""
        return await self.tab.send(method, **parameters)

    async def _settle(self) -> None:
        """Lets the page answer what has been done so far."""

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
        dialogs = tuple(self.tab.dialogs)
        self.tab.dialogs = []
        return messages.Seen(
            page=reply,
            rows=rows,
            png=png,
            cursor=self._mouse.position,
            button_down=self._mouse.down,
            dialogs=dialogs,
            requests=self.tab.traffic.take(),
            status=self.tab.traffic.status,
        )


def parse(text: str) -> cdp.Json:
    """A reply is a line of JSON, then perhaps the elements, which only the parent decodes."""
    header, _, rows = text.partition("\n")
    return {**orjson.loads(header), "rows": rows}


def in_page(action: Action) -> cdp.Json:
    """The parts of an action that the runtime's `act` takes."""
    parts: cdp.Json = {"ref": action.ref} if action.type in ELEMENT_TYPES else {}
    if action.type in TEXT_TYPES:
        parts["text"] = action.text
    return parts


class MiniWoBPage(TabPage):
    """A page in virtual time. An element action, its clock tick and the DOM take one call."""

    _start: messages.Start
    _url: str | None = None  # The page that is loaded and intact.
    _used = False  # Whether an episode has been played on it.

    async def start(self, start: messages.Start) -> messages.Seen:
        self._start = start
        await self.tidy()
        self._used = True
        self.tab.dialogs = []
        self._operator.held.clear()
        request = {"seed": start.seed, "mode": start.mode, "inPlace": start.page.in_place}
        reply = await self._call("start", request | {"oracle": start.page.oracle})
        if start.page.oracle:
            utterance = reply["utterance"]
            instruction = utterance if isinstance(utterance, str) else utterance["utterance"]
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
        extent = (await self._call("prepare"))["extent"]
        fitted = tuple(min(max(pair), MAX_VIEWPORT) for pair in zip(extent, page.size, strict=True))
        if page.fits and fitted != page.size:
            raise TooSmall(fitted)
        await self.tab.draw_first_frame()
        self._url = page.url
        self._used = False

    async def step(self, action: Action) -> messages.Seen:
        action = self._operator.with_held_keys(action)
        refused = ""
        if action.type in MOUSE_TYPES:
            await self._mouse.perform(action)
        elif action.type == ActionType.KEY:
            await devices.press_keys(self.tab, [action.key])
        elif action.type in OPERATION_TYPES:
            with contextlib.suppress(cdp.ProtocolError):  # The action may have left the page.
                refused = await self._operator.perform(action, self._start.page)
        request: cdp.Json = {"ms": self._start.page.time_step_ms}
        if self._mouse.position:
            request |= {"pointer": self._mouse.position, "down": self._mouse.down, "hover": True}
        try:
            reply = await self._call("step", request | in_page(action))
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
        if self.tab.spec.users_page and "done" not in reply:
            reply |= await self._operator.read_back()
        return await self._seen(reply | {"refused": refused}, self._start.pixels)

    async def _settle(self) -> None:
        await self.tab.call("advance", self._start.page.time_step_ms)

    async def _call(self, function: str, argument: Any = None) -> cdp.Json:
        try:
            return parse(await self.tab.request(function, argument))
        except ScriptError as error:
            self._url = None
            name = self._start.page.url.removeprefix(f"{site.ORIGIN}/")
            raise UserError(f"The task page {name} does not work: {error}.") from None


class PhonePage(TabPage):
    """The simulated phone of `js/phone`. It is loaded once, and one call acts and observes."""

    _loaded = False
    _screenshots: ClassVar[dict[str, bytes]] = {}  # By their markup, the least recent first.

    async def start(self, start: messages.Start) -> messages.Seen:
        if not self._loaded:
            await self.tab.navigate(start.page.url)
            if not await self.tab.wait_until_loaded(self._settings.timeout_s):
                raise cdp.BrowserFailure("the phone did not finish loading")
        self._loaded = True
        setup = orjson.loads(start.page.phone) | {"seed": start.seed, "pixels": start.pixels}
        return await self._call("start", setup)

    async def step(self, action: Action) -> messages.Seen:
        return await self._call("step", action._asdict() | {"type": action.type.name})

    async def _call(self, function: str, argument: Any) -> messages.Seen:
        reply = parse(await self.tab.request(function, argument))
        markup = reply.pop("markup", "")  # Sent if pixels were asked for. It fixes them all.
        seen = await self._seen(reply, pixels=False)
        return seen._replace(png=await self._screenshot(markup)) if markup else seen

    async def _screenshot(self, markup: str) -> bytes:
        """Most screens have been seen before, and a frame costs far more than the step."""
        cache = self._screenshots
        png = cache.pop(markup, None) or await self.tab.screenshot()
        cache[markup] = png
        if len(cache) > _KEPT_SCREENSHOTS:
            least_recent = next(iter(cache))
            del cache[least_recent]
        return png
