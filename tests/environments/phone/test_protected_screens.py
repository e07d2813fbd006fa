"""Screens that forbid screenshots, and devices that only seem to show one."""

import io

import pytest
from PIL import Image, ImageDraw

from tests.environments.phone.adb_server import AdbServer, dump
from uijax.environments import Action, ActionType, Element, Outcome, PhoneTask, Reset, runner
from uijax.environments.phone.android import adb, check, device
from uijax.environments.phone.device import NO_SCREENSHOT, DeviceLost
from uijax.environments.phone.judged import JudgedPhones
from uijax.features import phone as features

TASK = PhoneTask("task", "Do it", 2)
TAP, BACK = Action(ActionType.CLICK, 100, 120), Action(ActionType.BACK)


def picture(colour, *white_boxes):
    image = Image.new("RGB", (360, 640), colour)
    for box in white_boxes:
        ImageDraw.Draw(image).rectangle(box, "white")
    image.save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def views(label, size=(360, 600)):
    root = Element(1, 0, "framelayout", 0, 0, *size)
    return dump([root, Element(2, 1, "button", 16, 100, 320, 48, text=label)])


class Wallet:
    """A phone on which a tap opens an app, and any key leads home."""

    state, device = "device", None

    def __init__(self):
        self.home = self.shown = picture("gray"), views("Home")
        self.app = b"", views("Pay")

    def run(self, line):
        if line.startswith("input"):
            self.shown = self.app if "tap" in line else self.home
        answers = {"getprop": b"1", "screencap": self.shown[0], "uiautomator": self.shown[1]}
        return answers.get(line.split()[0], b"")


@pytest.fixture
def wallet():
    with AdbServer(one=(phone := Wallet())) as server:
        phone.address = f"one@{server.address}"
        phone.android = device.AndroidDevice(adb.links(phone.address)[0], quiet_ms=0)
        phone.android.reset(TASK, 0)
        yield phone


@pytest.mark.parametrize(
    "answer",
    [b"", b"Capturing failed.\n", picture("black"), picture("black", (0, 0, 360, 24))],
    ids=["nothing", "an error", "black", "black below the status bar"],
)
def test_a_protected_screen_goes_on_with_its_tree_and_has_no_verdict(wallet, answer):
    wallet.app, judged = (answer, views("Pay")), []

    def visit(episodes):
        return [BACK if episodes[0].actions else TAP]

    with JudgedPhones([wallet.android], lambda _, png: judged.append(png) or False) as env:
        (episode,) = runner.play(env, visit, [Reset(TASK, 0)])
    _, app, home = (step.observation for step in episode.steps)
    assert (app.elements[-1].text, app.notices) == ("Pay", (NO_SCREENSHOT,))
    assert app.pixels.shape == (640, 360, 3) and not app.pixels[32:].any()
    assert features.views(app)[0].element.text == "Pay"
    assert (home.elements[-1].text, home.notices) == ("Home", ())
    assert (judged, episode.outcome, env.failures) == ([home.png], Outcome.UNKNOWN, 0)


def test_a_dark_theme_is_not_protected(wallet):
    wallet.app = picture("black", (40, 120, 70, 122)), views("Pay")
    assert wallet.android.act(TAP).notices == ()


def test_a_protected_screen_may_turn(wallet):
    wallet.app = b"", views("Play", (600, 360))
    assert wallet.android.act(TAP).size == (640, 360)


@pytest.mark.parametrize(
    ("app", "message"),
    [((b"", b"Killed"), "neither a screenshot"), ((picture("red")[:99], views("Pay")), "damaged")],
    ids=["no answers", "half a picture"],
)
def test_a_broken_device_is_lost(wallet, app, message):
    wallet.app = app
    with pytest.raises(DeviceLost, match=message):
        wallet.android.act(TAP)


def test_a_device_that_never_gives_a_screenshot_is_lost_and_fails_its_check(wallet, tmp_path):
    wallet.home = b"screencap: not found", views("Home")
    with pytest.raises(DeviceLost, match="no screenshot of its home screen"):
        for seed in range(3):
            wallet.android.reset(TASK, seed)
    failed = [
        said for _, passed, said in check.check(wallet.address, "home", tmp_path) if not passed
    ]
    assert "the home screen gives no screenshot" in failed[0]
