"""Tries on real devices everything that training asks of them."""

from __future__ import annotations

import io
import time
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from uijax.environments.phone import actions
from uijax.environments.phone.android import adb
from uijax.environments.phone.android.device import AndroidDevice
from uijax.environments.phone.device import NO_SCREENSHOT
from uijax.environments.phone.tasks import PhoneTask
from uijax.environments.types import Action, ActionType, Observation
from uijax.errors import UserError
from uijax.storage import outputs

AWKWARD_TEXT = """a b;c&d$e'f"g%s"""


def check(devices: str, reset: str, pictures: Path) -> Iterator[tuple[str, bool, str]]:
    """Yields a device's name, whether a check passed, and what it found. Saves each screen."""
    for number, link in enumerate(adb.links(devices)):
        try:
            for name, passed, found, seen in _checks(AndroidDevice(link, reset)):
                if seen.png:
                    file = outputs.Output(pictures / f"{number}-{name}.png", outputs.PICTURE)
                    file.write_picture(Image.open(io.BytesIO(seen.png)))
                yield link.serial, passed, f"{name}: {found}"
        except UserError as error:
            yield link.serial, False, str(error)


def _checks(device: AndroidDevice) -> Iterator[tuple[str, bool, str, Observation]]:
    device.check_ready()
    seen = device.observe()
    found = "{} x {}, {} views".format(*seen.size, len(seen.elements))
    yield "screen", True, ". ".join([found, *seen.notices]), seen
    if any(e.typable and e.focused for e in seen.elements):
        seen = device.act(Action(ActionType.TYPE_TEXT, text=AWKWARD_TEXT))
        text = next((e.text for e in seen.elements if e.typable and e.focused), "")
        yield "typing", AWKWARD_TEXT in text, f"the box holds {text!r}", seen
    else:
        yield "typing", True, "not tried. Focus a text box first", seen
    home = device.reset(PhoneTask("check", ""), 0)
    if NO_SCREENSHOT in home.notices:
        yield "reset", False, "the home screen gives no screenshot. Is the device locked?", home
    else:
        yield "reset", True, "see the picture for the home screen", home
    began = time.monotonic()
    seen = device.act(actions.swipe(actions.DIRECTIONS[0], home.size))
    yield "swipe", seen.png != home.png, f"a step took {time.monotonic() - began:.1f} s", seen
    yield "back", True, "see the picture", device.act(Action(ActionType.BACK))
