"""What a page is loading that its own scripts cannot see, such as the module of an `import()`."""

from __future__ import annotations

import asyncio
import math
from typing import NamedTuple

from uijax.environments.browser import cdp
from uijax.environments.browser.tab import Tab

# How long each type of resource is awaited. A frame is awaited until all of its parts have loaded.
_PATIENCE_S = {"Script": 10.0, "Stylesheet": 10.0, "Image": 2.0, "Font": 2.0}
_FRAME_S = 5.0
_CODE = ("Script", "Stylesheet")
_POLL_S = 0.002


class _Load(NamedTuple):
    address: str  # Without its query.
    document: int
    deadline: float
    is_awaited: bool


class Loads:
    """One tab's. Whatever outlasts its patience is not waited for again, on any page.

    Attributes:
        max_wait_s: The most that anything is waited for.
        ended: How many awaited resources have arrived or failed.
        last_end: When the latest of them did, by the clock of the tab's questions.
    """

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._clock = tab.questions.clock
        self._open: dict[str, _Load] = {}
        self._endless: set[str] = set()  # Addresses.
        self._given_up: dict[str, str] = {}  # Their addresses, by request or by frame.
        self._stuck_document = -1  # The latest that has a part which may never finish loading.
        self._frame_addresses: dict[str, str] = {}
        self._frame_deadlines: dict[tuple[str, int], float] = {}  # By frame and top document.
        self.max_wait_s = math.inf
        self.ended = 0
        self.last_end = -math.inf

    def watch(self) -> None:
        """Follows the tab's resources from now on."""
        session = self._tab.session
        session.handlers["Network.requestWillBeSent"] = self._on_request
        session.handlers["Network.loadingFinished"] = self._on_arrival
        session.handlers["Network.loadingFailed"] = self._on_end
        session.send("Network.enable", maxTotalBufferSize=0, maxResourceBufferSize=0)

    def is_busy(self) -> bool:
        """Whether a frame or a resource is loading and still worth waiting for."""
        for key, load in list(self._open.items()):
            if load.document != self._tab.documents:
                del self._open[key]
            elif load.deadline < self._clock():
                self._give_up(key, self._open.pop(key).address)
        return self._are_frames_busy() or any(load.is_awaited for load in self._open.values())

    async def wait(self, timeout_s: float = math.inf) -> bool:
        """Returns whether all that is worth waiting for ended in time."""
        deadline = self._clock() + timeout_s
        while self.is_busy() and not self._tab.session.failure:
            if self._clock() > deadline:
                return False
            await asyncio.sleep(_POLL_S)
        return True

    def _give_up(self, key: str, address: str) -> None:
        self._endless.add(address)
        self._given_up[key] = address
        self._stuck_document = self._tab.documents

    def _are_frames_busy(self) -> bool:
        now, document = self._clock(), self._tab.documents
        fresh = now + min(_FRAME_S, self.max_wait_s)
        loading = [(frame, document) for frame in self._tab.loading_frames]
        self._frame_deadlines = {key: self._frame_deadlines.get(key, fresh) for key in loading}
        busy = set()
        for (frame, _), deadline in self._frame_deadlines.items():
            address = self._frame_addresses.get(frame)
            if now < deadline and address not in self._endless:
                busy.add(frame)
            elif address:
                self._give_up(frame, address)
        if self._stuck_document == document:
            busy.discard(self._tab.target)  # The top frame is loading until all of its parts are.
        return bool(busy)

    def _on_request(self, event: cdp.Json) -> None:
        kind, address = event.get("type", ""), event["request"]["url"].partition("?")[0]
        if kind == "Document" and event["frameId"] != self._tab.target:
            self._frame_addresses[event["frameId"]] = address
        # A worker's script has no loader, and only the worker's own session hears of its end.
        if kind not in _PATIENCE_S or not event["loaderId"]:
            return
        if address in self._endless:
            self._give_up(event["requestId"], address)
            return
        deadline = self._clock() + min(_PATIENCE_S[kind], self.max_wait_s)
        # In real time, a page may ask for new images for ever. Its runtime awaits those shown.
        is_awaited = kind in _CODE or not self._tab.spec.real_time
        self._open[event["requestId"]] = _Load(address, self._tab.documents, deadline, is_awaited)

    def _on_arrival(self, event: cdp.Json) -> None:
        self._endless.discard(self._given_up.pop(event["requestId"], ""))  # It was only slow.
        self._on_end(event)

    def _on_end(self, event: cdp.Json) -> None:
        load = self._open.pop(event["requestId"], None)
        if load and load.is_awaited:
            self.ended += 1
            self.last_end = self._clock()
