"""Finds a Chromium, or installs one."""

import functools
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from absl import logging

from uijax.environments.browser import sandbox
from uijax.errors import UserError

SETTING = "UIJAX_BROWSER"
INSTALL_LIBRARIES = "python -m playwright install-deps chromium"
_SHELLS = ("chromium-headless-shell", "chrome-headless-shell", "headless_shell")
_FULL = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Liberation Sans stands in for the pages' Arial. Without it, text wraps differently.
_DEBIAN_PACKAGES = ("chromium-headless-shell", "fonts-liberation", "fonts-wqy-microhei")
_ADVICE = (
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
    raise UserError(_ADVICE)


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


def apt_install(*packages: str) -> bool:
    """Installs Debian packages if that needs no password. Returns whether it worked."""
    if not (root := _as_root()):
        return False
    print(f"Installing {', '.join(packages)} with apt ...", file=sys.stderr)
    subprocess.run([*root, "apt-get", "-qq", "update"], capture_output=True)
    install = [*root, "apt-get", "-qq", "install", "-y", "--no-install-recommends", *packages]
    return subprocess.run(install, capture_output=True).returncode == 0


def _as_root() -> list[str]:
    """What comes before a command that uses apt and asks nothing. Empty where there is no apt."""
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if not all(shutil.which(program) for program in ["apt-get", *sudo[:1]]):
        return []
    return [*sudo, "env", "DEBIAN_FRONTEND=noninteractive"]


def ensure_browser() -> str:
    """The first browser that opens a page. If none does, it gets Debian's build or Playwright's."""
    failures: dict[str, str] = {}
    for _ in _installations(failures):
        for path in candidates():
            if path in failures:
                continue
            if failure := _failure(path):
                failures[path] = failure
                continue
            for failure in failures.values():
                logging.warning("%s\nSet %s=%s to go straight to that.", failure, SETTING, path)
            return path
    raise UserError("\n".join(failures.values()) or _ADVICE)


def _installations(failures: dict[str, str]) -> Iterator[None]:
    """Pauses at once, and then after each further way of getting a browser that starts."""
    yield
    # What stops one build's sandbox would stop that of a new one.
    if os.environ.get(SETTING) or any(sandbox.OPT_OUT in each for each in failures.values()):
        return
    if apt_install(*_DEBIAN_PACKAGES):
        failures.clear()  # Its libraries may be those that the others lacked.
        yield
        return
    print("Downloading Playwright's Chromium ...", file=sys.stderr)
    playwright = [sys.executable, "-m", "playwright"]
    subprocess.run([*playwright, "install", "--only-shell", "chromium"], capture_output=True)
    yield
    if any(INSTALL_LIBRARIES in each for each in failures.values()) and (root := _as_root()):
        print("Installing Chromium's libraries with apt ...", file=sys.stderr)
        subprocess.run([*root, *playwright, "install-deps", "chromium"], capture_output=True)
        failures.clear()
        yield


def _failure(path: str) -> str | None:
    """Why this browser cannot show a task's page and take its screenshot, if it cannot."""
    from uijax.environments.runtime.vector import VectorEnv

    with VectorEnv(1, pixels=True, browser=path) as env:
        try:
            (step,) = env.reset("click-test", 0)
        except UserError as error:
            return str(error)
    if step.done:
        return f"The browser {path} opened no page: {step.reason}. Name another in {SETTING}."
    return None
