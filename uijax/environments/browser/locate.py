"""Finds a Chromium, or installs one."""

import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path

from uijax.errors import UserError

SETTING = "UIJAX_BROWSER"
_SHELLS = ("chromium-headless-shell", "chrome-headless-shell", "headless_shell")
_FULL = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Liberation Sans stands in for the pages' Arial. Without it, text wraps differently.
_DEBIAN_PACKAGES = ("chromium-headless-shell", "fonts-liberation", "fonts-wqy-microhei")
_ADVICE = (
    "No Chromium was found. Install one with `sudo apt-get install chromium-headless-shell` or "
    f"`python -m playwright install --with-deps chromium`, or set {SETTING} to the path of one."
)


def find_browser(named: str | None = None, headless: bool = True) -> str:
    """The path of the browser that is named, else of one on PATH, else of Playwright's."""
    if named := named or os.environ.get(SETTING):
        if path := shutil.which(os.path.expanduser(named)):
            return os.path.abspath(path)
        raise UserError(
            f"The browser {named!r} is not an executable file. "
            f"Set {SETTING} to the path of a Chromium, or unset it to use one on PATH."
        )
    for name in (_SHELLS if headless else ()) + _FULL:
        if path := shutil.which(name):
            return path
    if path := _downloaded(headless):
        return path
    raise UserError(_ADVICE)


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
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if not all(shutil.which(program) for program in ["apt-get", *sudo[:1]]):
        return False
    print(f"Installing {', '.join(packages)} with apt ...", file=sys.stderr)
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], capture_output=True)
    install = [*apt, "install", "-y", "--no-install-recommends", *packages]
    return subprocess.run(install, capture_output=True).returncode == 0


def ensure_browser() -> str:
    """Like `find_browser`, but gets Debian's build or Playwright's when there is none."""
    try:
        return find_browser()
    except UserError:
        if os.environ.get(SETTING):
            raise
    if not apt_install(*_DEBIAN_PACKAGES):
        print("Downloading Playwright's Chromium ...", file=sys.stderr)
        download = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
        subprocess.run(download, capture_output=True)
    return find_browser()
