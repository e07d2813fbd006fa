"""Finds a Chromium that is installed."""

import functools
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from uijax.environments.browser import sandbox
from uijax.errors import UserError

SETTING = "UIJAX_BROWSER"
INSTALL_LIBRARIES = "python -m playwright install-deps chromium"
_SHELLS = ("chromium-headless-shell", "chrome-headless-shell", "headless_shell")
_FULL = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
ADVICE = (
    "No Chromium was found. Install one with `sudo apt-get install chromium-headless-shell` or "
    f"`python -m playwright install --with-deps chromium`, or set {SETTING} to the path of one."
)


def candidates(named: str | None = None, headless: bool = True) -> Iterator[str]:
    """The path of the browser that is named, or else of those on PATH and then Playwright's."""
    if named := named or os.environ.get(SETTING):
        if not (path := shutil.which(os.path.expanduser(named))):
            raise UserError(
                f"The browser {named!r} is not an executable file. "
                f"Set {SETTING} to the path of a Chromium, or unset it to use one on PATH."
            )
        yield os.path.abspath(path)
        return
    for name in (_SHELLS if headless else ()) + _FULL:
        if path := shutil.which(name):
            yield path
    if path := _downloaded(headless):
        yield path


def find_browser(named: str | None = None, headless: bool = True) -> str:
    """The first of the candidates, whether or not it can start."""
    if path := next(candidates(named, headless), None):
        return path
    raise UserError(ADVICE)


def prepare(named: str | None, headless: bool) -> str | None:
    """Checks that there is a browser, and tells the user if it will have no sandbox.

    Returns its path if it was named. None leaves workers to take the first that starts.
    """
    path = find_browser(named, headless)
    sandbox.announce()
    return path if named or os.environ.get(SETTING) else None


def _downloaded(headless: bool) -> str | None:
    full = _playwright_path()
    # Playwright names only its full browser. The shell of the same revision lies beside it.
    for folder in full.parents if headless else ():
        if folder.name.startswith("chromium-"):
            shells = folder.with_name(folder.name.replace("chromium", "chromium_headless_shell"))
            for name in _SHELLS:
                for shell in shells.glob(f"*/{name}"):
                    return str(shell)
    return str(full) if full.is_file() else None


@functools.cache
def _playwright_path() -> Path:
    # In a process of its own: the blocking API refuses to run inside a notebook's event loop.
    code = (
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as p: print(p.chromium.executable_path)"
    )
    asked = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    return Path(asked.stdout.strip())
