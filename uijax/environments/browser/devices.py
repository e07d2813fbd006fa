"""A tab's mouse and keyboard, as real input events."""

import asyncio
import math
from collections.abc import Sequence

from uijax.environments.browser import cdp, keys
from uijax.environments.browser.tab import Tab
from uijax.environments.types import Action, ActionType

_DRAG_STRIDE = 10  # Pixels between the moves of a drag. Sortable lists need the ones in between.
_MAX_DRAG_MOVES = 12
_OFF_PAGE = (-10.0, -10.0)
# Chromium holds a mouse move back until the next frame or the next other event. This is that
# other event. The runtime hides it from the page.
_FLUSH = {"type": "keyUp", "key": "F24", "code": "F24"}


class Mouse:
    """The pointer and its one button."""

    def __init__(self, tab: Tab, wheel_pixels: int) -> None:
        self._tab = tab
        self._wheel_pixels = wheel_pixels
        self._modifiers = 0
        self._on_scrollbar = False
        self._is_on_page = False  # As Chromium has it.
        self.position: tuple[float, float] | None = None
        self.down = False
        self.scrollbars: Sequence[Sequence[float]] = ()  # Their boxes, as last observed.
        self.unwatched = False  # Nothing listens to moves, so a press needs none before it.

    async def perform(self, action: Action) -> None:
        """Moves to the action's point and acts there."""
        self._modifiers = keys.split_chord(action.key)[0]
        kind, point = action.type, (action.x, action.y)
        clicks = {ActionType.CLICK: 1, ActionType.DOUBLE_CLICK: 2}.get(kind, 0)
        if self.down:
            await self._drag_to(point)
            if kind == ActionType.RELEASE or clicks:
                await self._release()
            if kind not in (ActionType.WHEEL_UP, ActionType.WHEEL_DOWN):
                return

        if kind in (ActionType.WHEEL_UP, ActionType.WHEEL_DOWN):
            await self._move(point)
            delta = self._wheel_pixels * (1 if kind == ActionType.WHEEL_DOWN else -1)
            await self._tab.wheel(point, delta, 0)
        elif kind in (ActionType.MOVE, ActionType.RELEASE):
            await self._move(point)
        elif await self._press_scrollbar(point):
            self.down = self._on_scrollbar = not clicks
        else:
            moves = point != self.position and not self.unwatched
            events = [self._send("mouseMoved", point)] if moves else []
            for count in range(1, max(clicks, 1) + 1):
                self.down = True
                events.append(self._send("mousePressed", point, count))
                if clicks:
                    self.down = False
                    events.append(self._send("mouseReleased", point, count))
            for event in events:
                await event

    async def right_click(self, point: tuple[float, float], modifiers: str) -> None:
        """The page gets its `contextmenu` event. The browser's own menu does not open."""
        await self.perform(Action(ActionType.RELEASE, *point, key=modifiers))
        event = {"x": point[0], "y": point[1], "button": "right", "modifiers": self._modifiers}
        for kind, buttons in (("mousePressed", 2), ("mouseReleased", 0)):
            await self._tab.send(
                "Input.dispatchMouseEvent", type=kind, buttons=buttons, clickCount=1, **event
            )

    async def scroll(self, across: float, down: float) -> None:
        """Turns the wheel by so many pixels at the pointer, or else in the middle of the screen."""
        x, y = self.position or (side / 2 for side in self._tab.spec.screen)
        await self._tab.wheel((x, y), down, across)

    async def hover_again(self) -> None:
        """Tells the page what is now under a pointer that has not moved."""
        if self.position and not self._on_scrollbar:
            await self._flush(self._send("mouseMoved", self.position))

    async def leave(self, shows_hover: bool = True) -> None:
        """Lets go and takes the pointer off the page, as it is before the first action.

        Until then Chromium hovers whatever the next episode puts at the old point. Unless that
        episode `shows_hover` in some way, the pointer is only forgotten.
        """
        self._modifiers = 0
        if self.down:
            await self._release()
        if self._is_on_page and shows_hover:
            await self._flush(self._send("mouseMoved", _OFF_PAGE))
            self._is_on_page = False
        self.position = None

    async def _press_scrollbar(self, point: tuple[float, float]) -> bool:
        x, y = point
        if not any(x0 <= x < x1 and y0 <= y < y1 for x0, y0, x1, y1 in self.scrollbars):
            return False
        await self._move(point)
        return bool(await self._tab.call("pressScrollbar", x, y))

    async def _drag_to(self, point: tuple[float, float]) -> None:
        assert self.position
        if self._on_scrollbar:
            self.position = point
            await self._tab.call("dragScrollbar", *point)
            return
        (x0, y0), (x1, y1) = self.position, point
        moves = min(math.ceil(math.dist(self.position, point) / _DRAG_STRIDE), _MAX_DRAG_MOVES)
        for i in range(1, moves):
            await self._move((x0 + (x1 - x0) * i / moves, y0 + (y1 - y0) * i / moves))
        await self._move(point)

    async def _release(self) -> None:
        assert self.position
        self.down = False
        if self._on_scrollbar:
            self._on_scrollbar = False
            await self.hover_again()
        else:
            await self._send("mouseReleased", self.position, 1)

    async def _move(self, point: tuple[float, float]) -> None:
        if point != self.position:
            await self._flush(self._send("mouseMoved", point))

    async def _flush(self, move: asyncio.Future[cdp.Json]) -> None:
        while self._tab.draws_on_request and not move.done():
            await self._tab.send("Input.dispatchKeyEvent", **_FLUSH)
        await move

    def _send(
        self, kind: str, point: tuple[float, float], count: int = 0
    ) -> asyncio.Future[cdp.Json]:
        self.position = point
        self._is_on_page = True
        return self._tab.send(
            "Input.dispatchMouseEvent",
            type=kind,
            x=point[0],
            y=point[1],
            button="left" if count or self.down else "none",
            buttons=int(self.down),
            clickCount=count,
            modifiers=self._modifiers,
        )


async def press_keys(tab: Tab, chords: Sequence[str]) -> None:
    """Presses and releases each chord in turn. A string types its characters."""
    sent = [
        tab.send("Input.dispatchKeyEvent", **event)
        for chord in chords
        for event in keys.key_events(chord)
    ]
    for event in sent:
        await event
