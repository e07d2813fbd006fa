"""A page that commands are grounded in: one in a browser of ours, or the user's Playwright page."""

from __future__ import annotations

import contextlib
import dataclasses
import inspect
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import orjson

from uijax.agents.grounding.data import document
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.live.dialogs import Dialogs
from uijax.environments.browser import scripts
from uijax.environments.browser.storage_state import Source
from uijax.environments.runtime import pool
from uijax.environments.runtime.vector import Reset, VectorEnv
from uijax.environments.tasks import WebTask
from uijax.environments.types import Action, ActionType, Dialog, Outcome, TimeStep
from uijax.errors import UserError

MAX_NODES = 250_000
WINDOW = (1280, 1024)  # The paper's.
Box = tuple[float, float, float, float]

_SUFFIXES = (".html", ".htm", ".xhtml")
_MOST_DIALOGS = 20  # In one step.
_TIMEOUT_S = 120.0  # Of one call. Reading the largest page takes far longer than a step.


class LivePage:
    """What both kinds share."""

    def read(self) -> Document:
        """The page as it is now."""
        return document.from_page(self._call("readDocument", document.ATTRIBUTES.pattern))

    def picture(self, nodes: Sequence[Node]) -> tuple[bytes, float, list[Box | None]]:
        """Scrolls to the first node. Gives a PNG of the window, its width, and the nodes' boxes."""
        shown = self._call("reveal", [node.xid for node in nodes])
        boxes = [place and tuple(place["box"]) for place in shown["places"]]
        return self._screenshot(), shown["width"], boxes

    def click(self, node: Node, dialogs: Dialogs) -> None:
        """Clicks a node of the latest reading."""
        raise NotImplementedError

    def fill(self, node: Node, text: str, dialogs: Dialogs) -> None:
        """Replaces the text in a box."""
        raise NotImplementedError

    def close(self) -> None:
        """Ends the browser, if it is ours."""

    def _call(self, function: str, *arguments: Any) -> Any:
        raise NotImplementedError

    def _screenshot(self) -> bytes:
        raise NotImplementedError

    def _reach(self, node: Node) -> None:
        """Scrolls to it. Refuses one that is gone, covered or disabled."""
        if not self._call("reveal", [node.xid])["places"][0]:
            raise UserError(f"{node.selector} is no longer on the page. Find it again.")
        found = orjson.loads(self._call("operate", "grab", {"ref": node.xid}))
        _raise_if_refused(node, found.get("refused"))


def head_start() -> contextlib.AbstractContextManager[None]:
    """Starts the browser of an `OwnPage` that is about to be opened."""
    return pool.head_start(1, _TIMEOUT_S)


class OwnPage(LivePage):
    """An address or a saved page, in a contained browser of our own."""

    def __init__(
        self,
        url: str | Path,
        allowed_origins: Sequence[str] = (),
        size: tuple[int, int] = WINDOW,
        storage_state: Source | None = None,
        ignore_https_errors: bool = False,
    ) -> None:
        self._storage_state = storage_state
        self._ignore_https_errors = ignore_https_errors
        # The guard would judge by the task's instruction, which is empty. Each command has its own.
        self._env = VectorEnv(
            1, pixels=True, max_elements=MAX_NODES, timeout_s=_TIMEOUT_S, guard=False, dialogs=True
        )
        try:
            self.open(url, allowed_origins, size)
        except BaseException:
            self.close()
            raise

    def open(
        self, url: str | Path, allowed_origins: Sequence[str] = (), size: tuple[int, int] = WINDOW
    ) -> None:
        """Shows another page, in a new tab."""
        task = WebTask(str(url), "", size=size, allowed_origins=allowed_origins, step_limit=0)
        task = dataclasses.replace(
            task, storage_state=self._storage_state, ignore_https_errors=self._ignore_https_errors
        )
        saved_page(task)  # This refuses a file that is no page.
        self._step(Reset(task, 0))

    def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression."""
        try:
            return self._env.evaluate(0, expression)
        except RuntimeError as error:
            raise UserError(str(error)) from None

    def settle(self) -> None:
        """Waits for the page, as after an action."""
        self._step(Action())

    def click(self, node: Node, dialogs: Dialogs) -> None:
        self._reach(node)
        step = self._step(Action(ActionType.CLICK_ON, ref=node.xid), dialogs)
        _raise_if_refused(node, step.observation.error)

    def fill(self, node: Node, text: str, dialogs: Dialogs) -> None:
        self._reach(node)
        step = self._step(Action(ActionType.FILL, ref=node.xid, text=text), dialogs)
        if not dialogs.declined:  # Then the page may well have put the old text back.
            _raise_if_refused(node, step.observation.error)

    def close(self) -> None:
        self._env.close()

    def _call(self, function: str, *arguments: Any) -> Any:
        return self.evaluate(_invocation(function, *arguments))

    def _screenshot(self) -> bytes:
        return self._step(Action()).observation.png or b""

    def _step(self, request: Action | Reset, dialogs: Dialogs | None = None) -> TimeStep:
        """A dialog that no command has caused is declined."""
        (step,) = self._env.step([request])
        for _ in range(_MOST_DIALOGS):
            if not (dialog := step.observation.dialog):
                break
            is_accepted = dialogs is not None and not dialogs.refusal(dialog)
            answer = ActionType.ACCEPT_DIALOG if is_accepted else ActionType.DISMISS_DIALOG
            (step,) = self._env.step([Action(answer)])
            if dialogs:
                dialogs.note(dialog, is_accepted)
        if step.observation.dialog:
            raise UserError("The page keeps opening dialogs.")
        if step.outcome == Outcome.CRASH:
            raise UserError(f"The browser failed on this page: {step.reason}.")
        return step


class PlaywrightPage(LivePage):
    """The user's own page. It gains one hidden global, and nothing of it stays patched."""

    def __init__(self, page: Any) -> None:
        from playwright import sync_api  # Slow to import, and only this class needs it.

        if inspect.iscoroutinefunction(getattr(page, "evaluate", None)):
            raise UserError("Give a page of Playwright's sync API, or the page's address.")
        if not isinstance(page, sync_api.Page):
            raise UserError(f"A page is an address, a file or a Playwright page, not {page!r}.")
        self._page = page
        self._error = sync_api.Error
        options = {"maxElements": MAX_NODES, "late": True, "usersPage": True}
        self._runtime = scripts.page_runtime(("entries/playwright.js",), options)

    def click(self, node: Node, dialogs: Dialogs) -> None:
        self._reach(node)
        with self._driving(), self._answering(dialogs):
            self._page.locator(node.selector).click()

    def fill(self, node: Node, text: str, dialogs: Dialogs) -> None:
        self._reach(node)
        with self._driving(), self._answering(dialogs):
            self._page.locator(node.selector).fill(text)

    def _call(self, function: str, *arguments: Any) -> Any:
        with self._driving():
            self._page.wait_for_load_state("domcontentloaded")
            if not self._page.evaluate("'__uijax' in window"):
                self._page.evaluate(self._runtime)
            # Only text travels, as Playwright packs other values with built-ins that pages patch.
            call = f"__uijax.stringify({_invocation(function, *arguments)} ?? null)"
            return orjson.loads(self._page.evaluate(call))

    def _screenshot(self) -> bytes:
        with self._driving():
            return self._page.screenshot()

    @contextlib.contextmanager
    def _answering(self, dialogs: Dialogs) -> Iterator[None]:
        """A handler of the user's own is called before ours, and then its answer stands."""

        def answer(opened: Any) -> None:
            dialog = Dialog(opened.type, opened.message, opened.default_value)
            is_question = dialog.kind in ("confirm", "prompt")
            is_accepted = not (is_question and dialogs.refusal(dialog))
            with contextlib.suppress(self._error):
                if is_accepted:
                    opened.accept(dialog.default)
                else:
                    opened.dismiss()
                if is_question:
                    dialogs.note(dialog, is_accepted)

        self._page.on("dialog", answer)
        try:
            yield
        finally:
            self._page.remove_listener("dialog", answer)

    @contextlib.contextmanager
    def _driving(self) -> Iterator[None]:
        try:
            yield
        except self._error as error:
            raise UserError(f"Playwright failed: {error.message.splitlines()[0]}") from None


def _raise_if_refused(node: Node, refusal: str | None) -> None:
    if refusal:
        raise UserError(refusal.replace(f"Element {node.xid}", node.selector, 1))


def _invocation(function: str, *arguments: Any) -> str:
    return f"__uijax.{function}({orjson.dumps(arguments).decode()[1:-1]})"


def saved_page(task: WebTask) -> Path | None:
    """The task's file, if it has one. Refuses one that the browser would not show as a page."""
    if not (file := task.file):
        return None
    if file.suffix.lower() not in _SUFFIXES or file.name.startswith("."):
        raise UserError(
            f"{file} is not named as a web page. Save it as HTML, under a name like page.html."
        )
    return file
