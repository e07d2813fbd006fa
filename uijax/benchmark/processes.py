"""Times whole processes: uijax's commands, scripts, and a plain Playwright login."""

from __future__ import annotations

import subprocess
import sys
import time
from pathlib import Path

from uijax.environments.browser import locate

_CLUB = """<!DOCTYPE html>
<title>Harbour Rowing Club</title>
<h1>Harbour Rowing Club</h1>
<form id="door">
  <h2>Members only</h2>
  <p><label for="a">Member</label> <input id="a"></p>
  <p><label for="b">Password</label> <input id="b" type="password"></p>
  <button>Sign in</button> <a href="#reset">Forgot your password?</a>
</form>
<form id="booking" hidden><label>Mobile number <input></label> <button>Book</button></form>
<script>
  door.onsubmit = () => {
    door.hidden = a.value === 'ada' && b.value === 'oar-42';
    booking.hidden = !door.hidden;
    return false;
  };
</script>
"""
_PLAYWRIGHT_LOGIN = """
import sys
from playwright.sync_api import sync_playwright

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=sys.argv[1])
    page = browser.new_page()
    page.goto(sys.argv[2])
    page.get_by_label("Member").fill("ada")
    page.get_by_label("Password").fill("oar-42")
    page.get_by_role("button", name="Sign in").click()
    page.get_by_text("Mobile number").wait_for()
    browser.close()
"""


def login_page(folder: Path) -> Path:
    """Writes the login form of the README's sample page."""
    (page := folder / "club.html").write_text(_CLUB)
    return page


def playwright_login(folder: Path) -> float:
    """The seconds of a script that is told which boxes to fill on that page."""
    return script(folder, _PLAYWRIGHT_LOGIN, locate.find_browser(), login_page(folder).as_uri())


def command_line(name: str, **flags: object) -> list[str]:
    """The arguments that start one of uijax's commands."""
    given = (f"--{flag}={value}" for flag, value in flags.items())
    return [sys.executable, "-m", "uijax.launch.main", name, *given]


def command(folder: Path, name: str, **flags: object) -> float:
    """The seconds of a command in this folder. It must succeed."""
    return _seconds(folder, command_line(name, **flags))


def script(folder: Path, code: str, *arguments: str) -> float:
    """The seconds of a Python script in this folder. It must succeed."""
    return _seconds(folder, [sys.executable, "-c", code, *arguments])


def _seconds(folder: Path, arguments: list[str]) -> float:
    began = time.perf_counter()
    ended = subprocess.run(arguments, cwd=folder, capture_output=True, text=True)
    if ended.returncode:
        raise RuntimeError(f"A timed process failed:\n{ended.stdout}{ended.stderr}")
    return time.perf_counter() - began
