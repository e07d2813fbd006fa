"""Starts and ends one Chromium."""

from __future__ import annotations

import asyncio
import contextlib
import dataclasses
import os
import re
import shlex
import shutil
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

import psutil
from absl import logging
from playwright import async_api

from uijax.environments.browser import cdp, locate, sandbox
from uijax.environments.runtime.settings import Settings
from uijax.errors import UserError

# Whatever a tab may not reach is sent to this proxy, whose name never resolves.
DEAD_PROXY = "blocked.invalid"
TAB_CLOSED = "the tab closed"

_FLAGS = (
    # Containment.
    f"--proxy-server=http://{DEAD_PROXY}",
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP *.invalid ~NOTFOUND",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-quic",
    # Every frame stays in its tab's renderer, where its requests are seen and the runtime runs.
    # Only origins that the user has allowed ever share one.
    "--disable-site-isolation-trials",
    # The same pixels every time.
    "--disable-gpu",
    "--disable-partial-raster",
    "--disable-checker-imaging",
    "--disable-smooth-scrolling",
    "--disable-threaded-animation",
    "--lang=en-US",
    # Only code that keeps running repays optimisation, and not that of the slowest compiler.
    "--js-flags=--always-sparkplug --max-opt=2 --invocation-count-for-maglev=4000",
)
_SHELL_FLAGS = (
    # Frames are drawn only on request, and whole.
    "--run-all-compositor-stages-before-draw",
    "--disable-new-content-rendering-timeout",
    # After a click or a key, the page's tasks would wait up to 50 ms for such a frame.
    "--disable-features=DeferRendererTasksAfterInput",
    # Saves a process, and a hop for each frame.
    "--in-process-gpu",
    "--disable-software-rasterizer",
    # Spaces text as the full Chromium does, and so as `miniwob` sees it.
    "--font-render-hinting=slight",
)
_START_TIMEOUT_S = 60
_MAX_TMPDIR = 50  # Bytes. A socket's path has at most 103, and Chromium adds 46 for its own.
# What Chromium says when it gets no namespaces or setuid helper, and Playwright's word for that.
_NO_SANDBOX = re.compile(
    "No usable sandbox|SUID sandbox helper|Failed to move to new namespace|sandboxing failed"
    r"|sandbox/linux/services/credentials|FATAL:(credentials|\S*zygote_host_impl_linux)\.cc"
)


def controls_frames(executable: str) -> bool:
    """Whether this build draws a frame only on request."""
    return sys.platform == "linux" and "headless" in Path(executable).name


class Chromium:
    """A running browser. Make one with `launch`."""

    _proven: ClassVar[str | None] = None  # A process never changes to another build midway.

    def __init__(self, settings: Settings) -> None:
        self.connection = cdp.Connection(settings.timeout_s)
        self.session = self.connection.root
        self.executable = str(settings.browser)
        self.controls_frames = controls_frames(self.executable)
        self.frame_lock = asyncio.Lock()  # Frames requested at the same time get lost.
        self.version = ""
        self.pid = 0
        self.work = 0
        self.popup_handlers: dict[str, Callable[[str], None]] = {}  # Others' pop-ups are closed.
        self.tab_handlers: dict[str, Callable[[cdp.Json], None]] = {}  # By browser context.
        self.download_handlers: dict[str, Callable[[cdp.Json], None]] = {}  # By download.
        self.pauses_new_tabs = False
        self._owner: async_api.Browser | None = None
        self._profile = ""  # The temporary folder that Playwright made for it.

    @classmethod
    async def launch(cls, playwright: async_api.Playwright, settings: Settings) -> Chromium:
        """Starts the browser that is named, or else the first of the candidates that can start."""
        failures: list[str] = []
        for path in locate.candidates(settings.browser or cls._proven, settings.headless):
            try:
                self = await cls._start(playwright, dataclasses.replace(settings, browser=path))
            except LaunchError as error:
                failures.append(str(error))
                continue
            for failure in failures:
                logging.warning("%s\nUsing %s in its place.", failure, path)
            cls._proven = path
            return self
        raise LaunchError("\n".join(failures) or "No Chromium was found. Run `uijax get_browser`.")

    @classmethod
    async def _start(cls, playwright: async_api.Playwright, settings: Settings) -> Chromium:
        """Has Playwright start the browser, with this process holding its pipe."""
        self = cls(settings)
        temporary = tempfile.gettempdir()
        if len(os.fsencode(temporary)) > _MAX_TMPDIR:
            temporary = "/tmp"
        with (
            tempfile.TemporaryDirectory(dir=temporary) as folder,
            socket.socket(socket.AF_UNIX) as listener,
        ):
            listener.bind(f"{folder}/s")
            listener.listen()
            listener.setblocking(False)
            handover = str(Path(__file__).with_name("handover.py"))
            command = [sys.executable, "-IS", handover, f"{folder}/s", self.executable]
            starter = Path(folder, "start")
            starter.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
            starter.chmod(0o700)
            taking = asyncio.create_task(self._take_pipe(listener))
            try:
                self._owner = await playwright.chromium.launch(
                    executable_path=starter,
                    headless=settings.headless,
                    chromium_sandbox=not sandbox.why_off(),
                    args=_FLAGS + (_SHELL_FLAGS if self.controls_frames else ()),
                    env={**os.environ, "TMPDIR": temporary},
                    ignore_default_args=["--hide-scrollbars"],
                    timeout=_START_TIMEOUT_S * 1000,
                )
            except async_api.Error as error:
                await self.close()
                raise LaunchError(_explain(self.executable, error.message)) from None
            finally:
                taking.cancel()
        self.version = self._owner.version
        attached = await self.session.send("Target.attachToBrowserTarget")
        self.session = cdp.Session(self.connection, attached["sessionId"])
        self.session.handlers["Target.detachedFromTarget"] = self._on_detached
        self.session.handlers["Target.targetCreated"] = self._on_created
        self.session.handlers["Target.attachedToTarget"] = self._on_attached
        self.session.handlers["Browser.downloadProgress"] = self._on_download_progress
        await self.session.send("Target.setDiscoverTargets", discover=True)
        return self

    async def _take_pipe(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        starter, _ = await loop.sock_accept(listener)
        ours, theirs = socket.socketpair()
        with starter, theirs:
            starter.settimeout(_START_TIMEOUT_S)
            pid, (incoming, outgoing), _, _ = socket.recv_fds(starter, 32, 2)
            self.pid = int(pid)
            arguments = dict(
                word.partition("=")[::2] for word in psutil.Process(self.pid).cmdline()
            )
            self._profile = arguments.get("--user-data-dir", "")
            socket.send_fds(starter, [b"."], [theirs.fileno()])
            # macOS can drop a socket that is closed while it is on its way.
            starter.recv(1)
        link = self.connection
        await loop.create_unix_connection(lambda: link.browser, sock=ours)
        await loop.create_unix_connection(
            lambda: link.to_playwright, sock=socket.socket(fileno=outgoing)
        )
        await loop.create_unix_connection(
            lambda: link.from_playwright, sock=socket.socket(fileno=incoming)
        )

    def _on_detached(self, event: cdp.Json) -> None:
        if session := self.connection.sessions.get(event["sessionId"]):
            self.connection.abandon(session, TAB_CLOSED)

    def _on_created(self, event: cdp.Json) -> None:
        target = event["targetInfo"]
        is_adopted = target.get("browserContextId") in self.tab_handlers
        if target["type"] == "page" and "openerId" in target and not is_adopted:
            if handler := self.popup_handlers.get(target["openerId"]):
                handler(target["targetId"])
            else:
                self.session.send("Target.closeTarget", targetId=target["targetId"])

    async def pause_new_tabs(self) -> None:
        """From now on a new tab waits for its context's handler, before it loads anything.

        While one tab is paused, all others in its renderer drop their input events. So no more
        tabs may then be opened in a shared renderer.
        """
        if not self.pauses_new_tabs:
            self.pauses_new_tabs = True
            await self.session.send(
                "Target.setAutoAttach",
                autoAttach=True,
                waitForDebuggerOnStart=True,
                flatten=True,
                filter=[{"type": "page"}],
            )

    def _on_attached(self, event: cdp.Json) -> None:
        if not event["waitingForDebugger"]:
            return
        if handler := self.tab_handlers.get(event["targetInfo"].get("browserContextId")):
            handler(event)
        else:
            cdp.Session(self.connection, event["sessionId"]).send("Runtime.runIfWaitingForDebugger")
            self.session.send("Target.detachFromTarget", sessionId=event["sessionId"])

    def turn_away(self, attached: cdp.Json) -> None:
        """Closes a paused tab. It is resumed first, or its opener might wait for it for ever."""
        session = cdp.Session(self.connection, attached["sessionId"])
        session.send("Fetch.enable")  # Nothing answers, so none of its requests leaves.
        target = attached["targetInfo"]["targetId"]
        session.send("Runtime.runIfWaitingForDebugger").add_done_callback(
            lambda _: self.session.send("Target.closeTarget", targetId=target)
        )

    def _on_download_progress(self, event: cdp.Json) -> None:
        if handler := self.download_handlers.get(event["guid"]):
            handler(event)

    async def responds(self) -> bool:
        """Whether the browser's own process still answers."""
        try:
            await self.session.send("Browser.getVersion")
        except cdp.BrowserFailure:
            return False
        return True

    async def close(self) -> None:
        """Ends the browser and its children, even if they hang, and removes its profile."""
        pid, self.pid = self.pid, 0
        if pid:
            # Playwright made it the leader of a process group of its own.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(pid, signal.SIGKILL)
        self.connection.close()
        if self._owner:
            with contextlib.suppress(Exception):  # Its driver may be what died.
                await asyncio.wait_for(self._owner.close(), 5)
        if self._profile:  # Playwright's driver can exit when it has removed only some of it.
            shutil.rmtree(self._profile, ignore_errors=True)


class LaunchError(UserError):
    """The browser did not start."""


def _explain(executable: str, log: str) -> str:
    said = [line.split("[err]", 1)[1].strip() for line in log.splitlines() if "[err]" in line]
    another = f"name another browser in {locate.SETTING}"
    if _NO_SANDBOX.search(log) and not sandbox.why_off():
        cause = sandbox.advice(executable)
    elif library := re.search(r"error while loading shared libraries: ([^:\s]+)", log):
        cause = (
            f"it lacks the library {library[1]}. Run `{locate.INSTALL_LIBRARIES}`, or {another}."
        )
    elif "requires the chromium snap" in log:
        cause = (
            "it is Ubuntu's stub for a snap that is not installed. Run `python -m playwright "
            f"install --with-deps --only-shell chromium`, or {another}."
        )
    else:
        # A fatal line may follow harmless ones.
        worst = [line for line in said if "FATAL" in line or "X server" in line] or said
        complaint = next(filter(None, worst), "it exited or did not answer").rstrip(".")
        cause = f"{complaint}. Check that it is a working Chromium, or {another}."
    return f"The browser {executable} did not start: {cause}"
