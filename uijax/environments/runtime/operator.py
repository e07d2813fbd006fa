"""Whole-element actions, as real input events. `operate.js` finds where each must go."""

from __future__ import annotations

import asyncio
import contextlib
import re
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urljoin

from uijax.environments.browser import cdp, devices, keys, origins, site
from uijax.environments.browser.tab import Tab
from uijax.environments.runtime import masks
from uijax.environments.runtime.messages import PageSpec, SecretAction
from uijax.environments.safety import values
from uijax.environments.types import MOUSE_TYPES, Action, ActionType
from uijax.errors import UserError

A = ActionType
_POINTER = {A.CLICK_ON: A.CLICK, A.DOUBLE_CLICK_ON: A.DOUBLE_CLICK, A.HOVER: A.MOVE}
_CHORDED = frozenset({*MOUSE_TYPES, *_POINTER, A.RIGHT_CLICK, A.KEY, A.PRESS_KEY})
_KEYED_TAIL = 200  # Of a longer text, all but this many characters arrive at once, as if pasted.
_PACED = 24  # The longest text that is typed again with a wait after each key.
_MAX_REVEALS = 4  # Menus within menus.
_CHOOSER_S = 1.0
_NUDGE = 6  # Pixels. A drag begins only once the pointer has moved a little.
_ONE_PAGE = "This task has one page, which cannot be left."


class _Refusal(Exception):
    """The action cannot be done, and the page is as it was."""


class Operator:
    """Operates one tab.

    Args:
        tab: Its tab.
        mouse: The tab's mouse.
        settle: Lets the page answer the first half of an action, as a list does by opening.

    Attributes:
        linger: Lets a moment pass in the middle of a drag. By default none does.
    """

    def __init__(
        self, tab: Tab, mouse: devices.Mouse, settle: Callable[[], Awaitable[Any]]
    ) -> None:
        self._tab = tab
        self._mouse = mouse
        self._settle = settle
        self.linger: Callable[[], Awaitable[Any]] = lambda: asyncio.sleep(0)
        self._has_set = False  # Whether the last action gave a control a value.
        self.held: set[str] = set()  # The modifiers that are down, as the prefixes of chords.

    def with_held_keys(self, action: Action) -> Action:
        """The action under the modifiers that `KEY_DOWN` has left down."""
        if self.held and action.type in _CHORDED and (action.key or action.type != A.PRESS_KEY):
            return action._replace(key="".join(sorted(self.held)) + action.key)
        return action

    async def perform(self, action: Action, page: PageSpec) -> str:
        """Gives the reason if the action is refused, and otherwise nothing."""
        return await self._attempt(action, self._perform(action, page))

    async def type_secret(self, secret: SecretAction) -> str:
        """Like `perform`. The box that has the focus is checked just before the first key."""
        action = secret.action

        async def at_focus() -> None:
            if action.ref and await self._tab.act({"ref": action.ref}) == "stale":
                raise _Refusal(f"Element {action.ref} is not on the page.")
            await self._check_box(secret)
            found = await self._ask("keyboard", text=action.text, isWhole=action.key == keys.PASTE)
            await self._follow(found if "step" in found else {"text": action.text}, secret)

        is_fill = action.type in (A.FILL, A.SELECT)
        return await self._attempt(action, self._fill(action, secret) if is_fill else at_focus())

    async def type_text(self, action: Action) -> None:
        """Types at the focus, or with the key `keys.PASTE` puts the whole text there at once."""
        is_whole = action.key == keys.PASTE
        if not action.text or (
            not is_whole and await self._tab.act({"text": action.text}) != "keys"
        ):
            return
        found = await self._ask("keyboard", text=action.text, isWhole=is_whole)
        if "step" in found:
            await self._follow(found)
        else:
            await devices.press_keys(self._tab, action.text)

    async def read_back(self) -> cdp.Json:
        """What the control that was just set `holds`, if that is not what it was given."""
        has_set, self._has_set = self._has_set, False
        with contextlib.suppress(cdp.ProtocolError):  # The page has been left.
            return await self._ask("readBack") if has_set else {}
        return {}

    async def _attempt(self, action: Action, work: Awaitable[None]) -> str:
        try:
            await work
        except _Refusal as refusal:
            return str(refusal)
        self._has_set = action.type in (A.FILL, A.SELECT, A.CHECK, A.UNCHECK)
        return ""

    async def _check_box(self, secret: SecretAction, ref: int | None = None) -> None:
        box = await self._ask("describeBox", ref=ref)
        if box["origin"] == "null" or origins.origin_of(box["origin"]) != secret.origin:
            raise _Refusal("A secret is typed only on the task's own site.")
        if secret.is_password and not box["isPassword"]:
            raise _Refusal("A password is typed only into a password box.")
        if not box["takesSecrets"]:
            raise _Refusal("A secret is typed only into a form's text box.")

    async def _perform(self, action: Action, page: PageSpec) -> None:
        kind, ref = action.type, action.ref
        if kind in _POINTER:
            found = await self._ask("hover" if kind == A.HOVER else "click", ref=ref)
            await self._point(_POINTER[kind], found, action.key)
        elif kind == A.RIGHT_CLICK:
            found = await self._ask("hover", ref=ref) if ref else {"point": (action.x, action.y)}
            await self._mouse.right_click(tuple(found["point"]), action.key)
        elif kind in (A.CHECK, A.UNCHECK):
            found = await self._ask("check", ref=ref, wanted=kind == A.CHECK)
            for _ in range(found.get("clicks", 0)):
                await self._point(A.CLICK, found)
        elif kind == A.FILL:
            await self._fill(action)
        elif kind == A.SELECT:
            await self._follow(await self._ask("select", ref=ref, text=action.text))
        elif kind == A.DRAG:
            await self._drag(action)
        elif kind == A.SCROLL_TO:
            await self._ask("scrollTo", ref=ref)
        elif kind == A.SCROLL:
            await self._point(A.MOVE, {"point": action.lift} if action.lift else {})
            await self._mouse.scroll(action.x, action.y)
        elif kind == A.PRESS_KEY:
            await self._ask("focus", ref=ref)
            await devices.press_keys(self._tab, [action.key] if action.key else [])
        elif kind in (A.KEY_DOWN, A.KEY_UP):
            await self._hold(action.key, down=kind == A.KEY_DOWN)
        elif kind == A.UPLOAD:
            await self._upload(action, page)
        elif kind in (A.BACK, A.FORWARD, A.GOTO):
            await self._travel(action, page)
        elif kind == A.INVALID:
            raise _Refusal(action.text or "The action is not valid.")

    async def _ask(self, operation: str, **request: Any) -> cdp.Json:
        """Runs one of the `OPERATIONS` of `operate.js`, and raises if the page refuses it.

        If its element shows only under the pointer, the pointer goes there first.
        """
        has_target = bool(request.get("ref")) and operation != "describeBox"
        for depth in range(_MAX_REVEALS + 1):
            may_reveal = has_target and depth < _MAX_REVEALS
            found = await self._tab.operate(operation, request | {"mayReveal": may_reveal})
            if "revealed" not in found:
                break
            request["ref"] = found["revealed"]
            await self._point(A.MOVE, found)
            await self._mouse.hover_again()  # The page may have scrolled under the pointer.
            await self._settle()
        if "refused" in found:
            raise _Refusal(found["refused"])
        return found

    async def _point(self, kind: ActionType, found: cdp.Json, modifiers: str = "") -> None:
        """Does a mouse action at the `point` that was found, if there is one."""
        if "point" in found:
            x, y = found["point"]
            await self._mouse.perform(Action(kind, x=x, y=y, key=modifiers))

    async def _follow(self, step: cdp.Json, secret: SecretAction | None = None) -> None:
        """Carries out this step of a plan of `plans.js`, and all that come after it."""
        while True:
            await self._point(ActionType[step.get("mouse", "CLICK")], step)
            chords = [keys.SELECT_ALL] if step.get("selectsAll") else []
            await devices.press_keys(self._tab, chords + step.get("keys", []))
            if secret and step.keys() & {"text", "insert", "pastesNext"}:
                await self._check_box(secret)
            if step.get("text"):
                await self._type(step["text"])
            if step.get("insert"):
                await self._tab.send("Input.insertText", text=step["insert"])
            if step.get("waits"):
                await self._settle()
            if "step" not in step:
                return
            step = await self._ask("nextStep")

    async def _fill(self, action: Action, secret: SecretAction | None = None) -> None:
        if secret:
            await self._check_box(secret, action.ref)
        found = await self._ask("fill", ref=action.ref, text=action.text)
        if found.get("isList"):
            if secret:
                raise _Refusal("A secret is typed only into a form's text box.")
            await self._follow(await self._ask("select", ref=action.ref, text=action.text))
        elif "value" in found:
            await devices.press_keys(self._tab, found["keys"])
            await self._ask("commit", value=found["value"])
        elif "step" in found:
            await self._follow(found, secret)
        elif "text" in found:
            await self._point(A.CLICK, found)
            await self._fill_focused(found["text"], secret)

    async def _fill_focused(self, text: str, secret: SecretAction | None) -> None:
        box = await self._ask("focusFilled", text=text)
        if box.get("isLate"):
            await self._settle()
            box = await self._ask("focusFilled", text=text, hasWaited=True)
        if "isEmpty" not in box:
            await self._follow(box, secret)
            return
        if not box["isEmpty"]:
            # New text replaces what is selected. Without any, the old text must be deleted.
            await self._follow({"selectsAll": True, "keys": [] if text else ["<Backspace>"]})
        if secret:
            await self._check_box(secret)
        if await self._type(text) and self._tab.spec.users_page:
            await self._mend(text, secret)

    async def _mend(self, text: str, secret: SecretAction | None) -> None:
        """Enters a text in other ways, if the page's handlers have made something else of it."""
        box = await self._ask("readFilled")
        if not box["mayRetry"] or masks.is_final(text, box["holds"], box["hasLines"]):
            return
        await self._settle()
        box = await self._ask("readFilled")
        if not box["mayRetry"] or masks.is_final(text, box["holds"], box["hasLines"]):
            return
        if box["hasLines"]:  # It closes brackets, or indents.
            await self._follow({"selectsAll": True, "insert": text}, secret)
            return
        blank = await self._erase()
        spellings = masks.spellings(text, box["holds"], blank, box["hint"])
        attempts: list[list[cdp.Json]] = [[{"text": spelling}] for spelling in spellings]
        # An emptied amount may keep the caret among its cents, where typing over it does not.
        attempts += [[{"selectsAll": True, "text": spellings[-1]}], [{"insert": text}]]
        # A mask that moves the caret a moment after each key needs that moment.
        is_paced = len(text) <= _PACED and not text.startswith(box["holds"])
        attempts.append([{"text": piece} for piece in (text if is_paced else [text])])
        for number, steps in enumerate(attempts):
            if number and "selectsAll" not in steps[0]:
                await self._erase()
            for step in steps:
                await self._follow(step | {"waits": True}, secret)
            box = await self._ask("readFilled")
            if masks.is_behind_prefix(text, box["holds"], blank):
                await self._ask("acceptFilled")
                return
            if not box["mayRetry"] or values.are_same(text, box["holds"]):
                return

    async def _erase(self) -> str:
        """Empties the box of a fill, and gives what its mask still shows."""

        async def after(step: cdp.Json) -> str:
            await self._follow(step)
            return str((await self._ask("readFilled"))["holds"])

        if not (before := await after({})):
            return ""
        holds = await after({"selectsAll": True, "keys": ["<Backspace>"], "waits": True})
        if holds != before:
            return holds
        # A mask may refuse to lose its prefix with the rest, and then takes one key at a time.
        for _ in before:
            last, holds = holds, await after({"keys": ["<End>", "<Backspace>"]})
            if holds in (last, ""):
                break
        return holds

    async def _type(self, text: str) -> bool:
        """Returns whether keys were needed. A tab or a line break here is only text."""
        if await self._tab.act({"text": text}) != "keys":
            return False
        if pasted := text[:-_KEYED_TAIL]:
            await self._tab.send("Input.insertText", text=pasted)
        for run in filter(None, re.split(r"([\t\n]+)", text[-_KEYED_TAIL:])):
            if run[0] in "\t\n":
                await self._tab.send("Input.insertText", text=run)
            else:
                await devices.press_keys(self._tab, run)
        return True

    async def _drag(self, action: Action) -> None:
        start: cdp.Json = {"point": (action.x, action.y)}
        if action.to:
            await self._ask("hover", ref=action.to)
        if action.ref:
            start = await self._ask("grab", ref=action.ref)
        await self._point(A.PRESS, start)
        try:
            x, y = start["point"]
            await self._point(A.MOVE, {"point": (x + _NUDGE, y)})
            await self.linger()  # A sortable list takes up its item in a timer.
            end = await self._ask("dropAt", ref=action.to) if action.to else {"point": action.lift}
            await self._point(A.MOVE, end)
            await self.linger()
            await self._mouse.hover_again()  # A drop target answers one move, and accepts the next.
        finally:
            await self._point(A.RELEASE, {"point": self._mouse.position})

    async def _hold(self, key: str, down: bool) -> None:
        events = keys.key_events(key)
        await self._tab.send("Input.dispatchKeyEvent", **(events[0] if down else events[-1]))
        prefix = keys.prefix_of(key)
        if prefix and down:
            self.held.add(prefix)
        elif prefix:
            self.held.discard(prefix)

    async def _upload(self, action: Action, page: PageSpec) -> None:
        allowed = {file.name: str(file) for file in page.uploads}
        by_name = allowed | {path: path for path in allowed.values()}
        names = action.text.split("\n")
        if unknown := [name for name in names if name not in by_name]:
            offered = ", ".join(allowed) or "no file"
            raise _Refusal(f"{unknown[0][:100]!r} may not be uploaded. This task allows {offered}.")
        opened: asyncio.Queue[cdp.Json] = asyncio.Queue()
        self._tab.session.handlers["Page.fileChooserOpened"] = opened.put_nowait
        await self._point(A.CLICK, await self._ask("click", ref=action.ref))
        try:
            chooser = await asyncio.wait_for(opened.get(), _CHOOSER_S)
        except TimeoutError:
            chooser = {}
        if "backendNodeId" not in chooser:
            raise _Refusal(f"Element {action.ref} was clicked, but it asked for no file.")
        if len(names) > 1 and chooser["mode"] == "selectSingle":
            raise _Refusal(f"Element {action.ref} takes one file.")
        files = [by_name[name] for name in names]
        await self._tab.send(
            "DOM.setFileInputFiles", files=files, backendNodeId=chooser["backendNodeId"]
        )

    async def _travel(self, action: Action, page: PageSpec) -> None:
        if not page.is_web:
            raise _Refusal(_ONE_PAGE)
        history = await self._tab.send("Page.getNavigationHistory")
        entries, now = history["entries"], history["currentIndex"]
        if action.type == A.GOTO:
            url = _allowed(entries[now]["url"], action.text, page)
            if page.is_generated:
                raise _Refusal(_ONE_PAGE)
            await self._tab.call("visit", url)
            return
        step, word = (-1, "earlier") if action.type == A.BACK else (1, "later")
        if not 0 <= now + step < len(entries):
            raise _Refusal(f"There is no {word} page.")
        await self._tab.call("traverse", step)


def _allowed(base: str, address: str, page: PageSpec) -> str:
    """The address, relative to `base`, as a full one. It is refused if the task may not open it."""
    with contextlib.suppress(UserError, ValueError):
        url = urljoin(base, address.strip())
        is_local = url.startswith(f"{site.ORIGIN}/") and site.find(page.mounts, url)
        if is_local or origins.origin_of(url) in page.origins:
            return url
    raise _Refusal(f"{address[:200]!r} is no address that this task may open.")
