"""An Android device as a `Device`: resets, actions, and observations once the screen is still."""

from __future__ import annotations

import re
import time

from absl import logging

from uijax.environments.phone.android import emulator, screenshots, tree
from uijax.environments.phone.android.adb import Link
from uijax.environments.phone.device import NO_SCREENSHOT, DeviceLost, Untypable
from uijax.environments.phone.tasks import PhoneTask
from uijax.environments.types import Action, ActionType, Element, Observation
from uijax.errors import UserError

BOOT_S = 120.0  # The longest wait for a device to start.
MAX_WAIT_S = 5.0  # For a still screen. The paper always waits this long.
_POLL_S = 0.05
_SWIPE_MS = 400  # Slow enough not to fling.
_DUMPS = 3  # Tries at the view tree of a screen that gives no screenshot.
_HIDDEN_HOMES = 3  # No home screen forbids screenshots, so this many in a row are a fault.
_TYPED_AT_ONCE = 200
_KEYS = {
    ActionType.HOME: "KEYCODE_HOME",
    ActionType.BACK: "KEYCODE_BACK",
    ActionType.KEY: "KEYCODE_ENTER",
}
_RESET = re.compile(r"home|snapshot:[\w.-]+|(stop|clear):[\w.]+(\+[\w.]+)*", re.ASCII)


def typed_pieces(text: str) -> list[str]:
    """The arguments of the `input text` commands that type exactly this text.

    That command reads `%s` as a space and has no escape for it, so a real `%s` is typed in two.
    """
    if untypable := re.search(r"[^ -~]", text):
        raise Untypable(f"adb types only printable ASCII, and so not {untypable[0]!r}.")
    return [
        part[start : start + _TYPED_AT_ONCE].replace(" ", "%s")
        for part in re.split(r"(?<=%)(?=s)", text)
        for start in range(0, len(part), _TYPED_AT_ONCE)
    ]


class AndroidDevice:
    """A phone or an emulator.

    Args:
        link: Where it is.
        reset: What is done before the Home key that begins an episode: `home` for nothing,
            `stop:PACKAGE+PACKAGE`, `clear:PACKAGE+PACKAGE` to erase their data, or `snapshot:NAME`.
        quiet_ms: How long the screen must not change before it is observed.
    """

    def __init__(self, link: Link, reset: str = "home", quiet_ms: int = 500) -> None:
        if not _RESET.fullmatch(reset):
            raise UserError(
                f"A reset is home, stop:PACKAGE, clear:PACKAGE or snapshot:NAME, not {reset!r}."
            )
        self.name, self._link, self._reset = link.serial, link, reset
        self._quiet_s, self._instruction = quiet_ms / 1000, ""
        self._size: tuple[int, int] | None = None  # Of the latest screenshot.
        self._hidden_homes, self._has_warned = 0, False

    def check_ready(self, restarting: bool = False) -> None:
        """Waits for it to finish starting. Raises `DeviceLost` if it cannot be used."""
        deadline = time.monotonic() + BOOT_S
        while True:
            try:
                self._link.check_connected()
                if self._link.run("getprop", "sys.boot_completed").strip() == b"1":
                    return
            except DeviceLost:
                if not restarting or time.monotonic() > deadline:
                    raise
            if time.monotonic() > deadline:
                raise DeviceLost(f"{self.name} is still booting after {BOOT_S:g} s. Try it later")
            time.sleep(10 * _POLL_S)

    def reset(self, task: PhoneTask, seed: int) -> Observation:
        self.check_ready()
        how, _, names = self._reset.partition(":")
        if how == "snapshot":
            emulator.load_snapshot(self._link, names)
            self.check_ready(restarting=True)
        for package in names.split("+"):
            if how == "stop":
                self._link.run("am", "force-stop", package)
            elif how == "clear" and b"Success" not in self._link.run("pm", "clear", package):
                raise UserError(f"{self.name} could not clear {package}. Is it installed?")
        self._instruction = task.instruction
        home = self.act(Action(ActionType.HOME))
        self._hidden_homes = self._hidden_homes + 1 if NO_SCREENSHOT in home.notices else 0
        if self._hidden_homes >= _HIDDEN_HOMES:
            raise DeviceLost(
                f"{self.name} gives no screenshot of its home screen. Unlock it, or restart it"
            )
        return home

    def act(self, action: Action) -> Observation:
        run, point = self._link.run, (round(action.x), round(action.y))
        if action.type == ActionType.CLICK:
            run("input", "tap", *point)
        elif action.type == ActionType.SWIPE and action.lift:
            run("input", "swipe", *point, *map(round, action.lift), _SWIPE_MS)
        elif action.type == ActionType.TYPE_TEXT:
            for piece in typed_pieces(action.text):
                run("input", "text", piece)
        elif action.type in _KEYS:
            run("input", "keyevent", _KEYS[action.type])
        return self.observe()

    def observe(self) -> Observation:
        """The screen once it is still and not blank, with its view tree if it has one.

        One that forbids screenshots has a black picture, and the notice `NO_SCREENSHOT`.
        """
        shot, views = self._still_screenshot(), self._views()
        for _ in range(_DUMPS - 1):
            shot = shot or screenshots.take(self._link)
            if not (shot or views):
                views = self._views()
        if not (shot or views):
            self._link.check_connected()
            raise DeviceLost(f"{self.name} gave neither a screenshot nor a view tree")
        is_hidden = not shot or shot.hides(views)
        shot = shot or screenshots.black(views, self._size)
        self._size = shot.size
        if is_hidden and not self._has_warned:
            self._has_warned = True
            logging.warning(
                "%s shows a screen that forbids screenshots. The agent gets its view tree, and "
                "the judge gives no verdict on it.",
                self.name,
            )
        notices = (NO_SCREENSHOT,) if is_hidden else ()
        return Observation(self._instruction, (), views, shot.size, shot.png, notices=notices)

    def close(self) -> None:
        """Each command has a connection of its own, so nothing is open."""

    def _still_screenshot(self) -> screenshots.Screenshot | None:
        began = changed = time.monotonic()
        shot = before = screenshots.take(self._link)
        while (now := time.monotonic()) < began + MAX_WAIT_S:
            if now >= changed + self._quiet_s and not (before and before.is_blank):
                break
            time.sleep(_POLL_S)
            shot = screenshots.take(self._link)
            if screenshots.differ(shot, before):
                changed, before = time.monotonic(), shot
        return shot

    def _views(self) -> tuple[Element, ...]:
        return tree.parse(self._link.run("uiautomator", "dump", "/dev/tty"))
