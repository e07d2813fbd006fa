"""A tab's frames of other origins: their elements among the page's, and actions on those.

Such a frame runs its own copy of the page runtime. What it shows is joined with the page here, and
never in the browser, so neither side can read the other.
"""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Sequence
from typing import Any

import orjson

from uijax.environments.browser import cdp, scripts
from uijax.environments.types import Element, Flag, State, element_of

Point = Sequence[float]

# Frames of one origin inside each other share the runtime of the outermost.
_ON_OWNER = """function () {
  let root = window;
  while (root.frameElement) root = root.parent;
  return root.__uijax.%s(this, %s);
}"""
_FAILURES = (cdp.ProtocolError, scripts.ScriptError)  # Of a frame that is leaving, or broken.


@dataclasses.dataclass(eq=False)
class Frame:
    """A document that has its own runtime.

    Attributes:
        document: The browser's handle on it.
        owner: The handle on its `iframe` element.
        parent: The frame whose runtime lists that element, or None for the page's.
        runs_scripts: False in a sandbox that forbids them.
    """

    session: cdp.Session
    document: str
    owner: str
    parent: Frame | None
    runs_scripts: bool = True

    async def call(self, function: str, *arguments: Any) -> Any:
        """Calls an export of its runtime."""
        return await self._run(self.document, f"() => {scripts.call(function, arguments)}")

    async def has_runtime(self) -> bool:
        """False for a frame that the runtime around it can reach, and so serves."""
        return bool(await self._run(self.document, "() => Object.hasOwn(window, '__uijax')"))

    async def ask_outside(self, function: str, argument: Any = None) -> Any:
        """Calls an export of `frames.js` in the runtime around it, on its element."""
        return await self._run(self.owner, _ON_OWNER % (function, orjson.dumps(argument).decode()))

    async def _run(self, handle: str, source: str) -> Any:
        answer = await self.session.send(
            "Runtime.callFunctionOn",
            objectId=handle,
            functionDeclaration=source,
            returnByValue=True,
            awaitPromise=True,
        )
        return scripts.value_of(answer)


class Frames:
    """Those of one tab.

    Attributes:
        current: The frame that takes a call which names no element. None is the page itself.
    """

    def __init__(self, session: cdp.Session) -> None:
        self._session = session
        self._parents: dict[str, str] = {}  # By each inner frame's id, that of its parent.
        self._known: dict[str, Frame | None] = {}  # None for one that has no runtime of its own.
        self._homes: dict[int, tuple[Frame, int]] = {}  # By ref, its frame and its ref in there.
        self._focused: Frame | None = None
        self._last_line = 0  # Loose text is numbered from -1 in each frame, and so is renumbered.
        self.current: Frame | None = None

    def on_navigated(self, event: cdp.Json) -> None:
        """Notes that a frame has a new document."""
        frame = event["frame"]
        self.on_detached({"frameId": frame["id"]})
        if "parentId" not in frame:
            self._parents, self._known = {}, {}
        elif "unreachableUrl" not in frame:  # Or it shows the browser's own page of an error.
            self._parents[frame["id"]] = frame["parentId"]

    def on_detached(self, event: cdp.Json) -> None:
        """Forgets a frame."""
        self._parents.pop(event["frameId"], None)
        self._known.pop(event["frameId"], None)

    async def all(self) -> list[Frame]:
        """Every frame that has its own runtime, each after the one around it."""
        for frame_id in list(self._parents):
            if frame_id not in self._known:
                with contextlib.suppress(*_FAILURES):
                    self._known[frame_id] = await self._find(frame_id)
        return [frame for frame in self._known.values() if frame]

    async def _find(self, frame_id: str) -> Frame | None:
        send = self._session.send
        owner = (await send("DOM.getFrameOwner", frameId=frame_id))["backendNodeId"]
        described = (await send("DOM.describeNode", backendNodeId=owner, depth=0))["node"]
        if "contentDocument" not in described:
            return None
        nodes = described["contentDocument"]["backendNodeId"], owner
        handles = [
            (await send("DOM.resolveNode", backendNodeId=node))["object"]["objectId"]
            for node in nodes
        ]
        above = self._parents.get(frame_id)
        while above and not self._known.get(above):
            above = self._parents.get(above)
        frame = Frame(self._session, handles[0], handles[1], self._known.get(above or ""))
        if not await frame.has_runtime():
            return None
        frame.runs_scripts = await frame.call("runsScripts")
        return frame

    def begin_action(self) -> None:
        """Until an element is named, calls go to the frame that had the focus."""
        self.current = self._focused if self._focused in self._known.values() else None

    def routed(self, request: cdp.Json) -> cdp.Json:
        """Makes the frame of the request's element current, and gives the request for there."""
        if not request.get("ref"):
            return request
        frame, ref = self._homes.get(request["ref"], (None, request["ref"]))
        if frame and frame not in self._known.values():  # The page will say that the ref is stale.
            frame, ref = None, request["ref"]
        self.current = frame
        return request | {"ref": ref}

    def ref_outside(self, ref: int) -> int:
        """The ref by which the page knows an element of the current frame."""
        assert self.current
        home = self.current, ref
        known = next((outer for outer, each in self._homes.items() if each == home), ref)
        self._homes[known] = home
        return known

    async def wheel(
        self, point: Point, down: float, across: float, parent: Frame | None = None
    ) -> bool:
        """Turns the wheel in the frame at a point of `parent`. Returns whether one took it."""
        for frame in self._known.values():
            if not frame or frame.parent is not parent:
                continue
            if inside := await frame.ask_outside("pointInside", point):
                is_taken = await self.wheel(inside, down, across, frame)
                return is_taken or bool(await frame.call("wheel", *inside, down, across))
        return False

    async def on_screen(self, point: Point) -> Point | None:
        """Where a point of the current frame is, after scrolling to it. None if it is covered."""
        frame = self.current
        found: Point | None = point
        while frame and found:
            found = await frame.ask_outside("revealPoint", found)
            frame = frame.parent
        return found

    async def join(
        self, frames: Sequence[Frame], reply: cdp.Json, request: cdp.Json, most: int
    ) -> None:
        """Adds what `all` frames show to the page's `reply` to `observe`, up to `most` elements."""
        self._homes, self._focused = {}, None
        if not frames:
            return
        elements = _elements_of(reply["rows"])
        self._last_line = min([0, *(element.ref for element in elements)])
        joined = await self._with_frames(elements, None, frames, reply, request)
        framed = [element.ref for element in joined if element.ref in self._homes]
        surplus = set(framed[max(most - len(elements), 0) :])
        kept = [element for element in joined if element.ref not in surplus]
        reply["omitted"] = reply.get("omitted", 0) + len(surplus)
        reply["rows"] = orjson.dumps([list(element) for element in kept]).decode()
        focused = (self._homes.get(element.ref) for element in kept if element.focused)
        self._focused = next((home[0] for home in focused if home), None)

    async def _with_frames(
        self,
        elements: list[Element],
        parent: Frame | None,
        frames: Sequence[Frame],
        reply: cdp.Json,
        request: cdp.Json,
    ) -> list[Element]:
        """One runtime's elements, with those of each frame in it after that frame's own."""
        for frame in (each for each in frames if each.parent is parent):
            with contextlib.suppress(*_FAILURES):
                place = await frame.ask_outside("placeFrame")
                at = next((i for i, e in enumerate(elements) if e.ref == place["ref"]), None)
                if at is None:
                    continue
                inside = await self._read(frame, reply, request)
                inside = await self._with_frames(inside, frame, frames, reply, request)
                if inside:
                    owner = elements[at]
                    inside = await _placed(inside, frame, owner, place)
                    owner = owner._replace(flags=owner.flags & ~(Flag.LEAF | Flag.FOCUSED))
                    elements = [*elements[:at], owner, *inside, *elements[at + 1 :]]
        return elements

    async def _read(self, frame: Frame, reply: cdp.Json, request: cdp.Json) -> list[Element]:
        """A frame's elements. Its count of refs and its toasts go into the page's reply."""
        asked = request | {"nextRef": reply["nextRef"], "pointer": None}
        header, _, rows = (await frame.call("observe", asked)).partition("\n")
        if not rows:
            return []
        said = orjson.loads(header)
        reply["nextRef"] = said["nextRef"]
        reply["omitted"] = reply.get("omitted", 0) + said["omitted"]
        reply["notices"] = [*reply.get("notices", ()), *said.get("notices", ())]
        elements = []
        for element in _elements_of(rows):
            ref = element.ref
            if ref < 0:
                self._last_line -= 1
                ref = self._last_line
            self._homes[ref] = frame, element.ref
            elements.append(element._replace(ref=ref))
        return elements


def _elements_of(rows: str) -> list[Element]:
    return [element_of(row) for row in orjson.loads(rows or "[]")]


async def _placed(
    elements: list[Element], frame: Frame, owner: Element, place: cdp.Json
) -> list[Element]:
    """A frame's elements as the page around it has them: moved, clipped and perhaps covered."""
    points = {element.ref: element.center for element in elements if element.in_view}
    answers = await frame.ask_outside("reachedPoints", list(points.values()))
    is_reached = dict(zip(points, answers, strict=True))
    placed = []
    for element in elements:
        moved = _transformed(element, place["matrix"])
        states = element.states
        if not _overlaps(moved, place.get("visible")):
            states &= ~int(State.IN_VIEW | State.COVERED)
        elif not is_reached.get(element.ref, True) and _overlaps_at(moved.center, place["visible"]):
            states |= int(State.COVERED)
        flags = element.flags if owner.focused else element.flags & ~Flag.FOCUSED
        placed.append(
            moved._replace(parent=element.parent or owner.ref, states=states, flags=flags)
        )
    return placed


def _transformed(element: Element, matrix: Sequence[float]) -> Element:
    """The element under the six numbers of a CSS matrix."""
    a, b, c, d, e, f = matrix
    x, y = element.left + element.width / 2, element.top + element.height / 2
    width = abs(a) * element.width + abs(c) * element.height
    height = abs(b) * element.width + abs(d) * element.height
    return element._replace(
        left=a * x + c * y + e - width / 2,
        top=b * x + d * y + f - height / 2,
        width=width,
        height=height,
        center_dx=a * element.center_dx + c * element.center_dy,
        center_dy=b * element.center_dx + d * element.center_dy,
    )


def _overlaps(element: Element, box: cdp.Json | None) -> bool:
    if not box:
        return False
    is_across = element.left < box["right"] and box["left"] < element.left + element.width
    is_along = element.top < box["bottom"] and box["top"] < element.top + element.height
    return bool(is_across and is_along)


def _overlaps_at(point: Point, box: cdp.Json) -> bool:
    return bool(box["left"] <= point[0] < box["right"] and box["top"] <= point[1] < box["bottom"])
