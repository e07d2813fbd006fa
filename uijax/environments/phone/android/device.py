"""An Android device as a `Device`: resets, actions, and observations once the screen is still."""

from __future__ import annotations

import io
import re
import time

import numpy as np
from PIL import Image

from uijax.environments.phone.android import emulator, tree
from uijax.environments.phone.android.adb import Link
from uijax.environments.phone.device import DeviceLost, Untypable
from uijax.environments.phone.tasks import PhoneTask
from uijax.environments.types import Action, ActionType, Observation
from uijax.errors import UserError

BOOT_S = 120.0  # The longest wait for a device to start.
MAX_WAIT_S = 5.0  # For a still screen. The paper always waits this long.
_POLL_S = 0.05
_SWIPE_MS = 400  # Slow enough not to fling.
_STILL = 2.0  # Mean squared difference of two small grey screens. A caret's blink is less.
_BLANK = 0.999  # The share of white on a page that has not been drawn yet.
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
        return self.act(Action(ActionType.HOME))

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
        """The screen once it is still and not blank, with its view tree if it has one."""
        began = changed = time.monotonic()
        png, size, before = self._screenshot()
        while (now := time.monotonic()) < began + MAX_WAIT_S:
            blank = np.mean(before[len(before) // 5 :] > 245) >= _BLANK
            if now >= changed + self._quiet_s and not blank:
                break
            time.sleep(_POLL_S)
            png, size, small = self._screenshot()
            if small.shape != before.shape or np.mean((small - before) ** 2) > _STILL:
                changed, before = time.monotonic(), small
        views = tree.parse(self._link.run("uiautomator", "dump", "/dev/tty"))
        return Observation(self._instruction, (), views, size, png)

    def close(self) -> None:
        """Each command has a connection of its own, so nothing is open."""

    def _screenshot(self) -> tuple[bytes, tuple[int, int], np.ndarray]:
        output = self._link.run("screencap", "-p")
        png = output[max(output.find(b"\x89PNG"), 0) :]  # Several displays add a warning first.
        try:
            image = Image.open(io.BytesIO(png), formats=["PNG"])
            return png, image.size, np.asarray(image.convert("L").reduce(8), np.float32)
        except OSError:
            self._link.check_connected()
            raise DeviceLost(
                f"{self.name} gave no screenshot, as a protected screen does"
            ) from None
