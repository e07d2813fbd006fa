"""Makes sure that there is a Chromium that works, and installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator

from absl import logging

from uijax.environments.browser import sandbox
from uijax.environments.browser.locate import ADVICE, INSTALL_LIBRARIES, SETTING, candidates
from uijax.environments.runtime.vector import VectorEnv
from uijax.errors import UserError

# Liberation Sans stands in for the pages' Arial. Without it, text wraps differently.
_DEBIAN_PACKAGES = ("chromium-headless-shell", "fonts-liberation", "fonts-wqy-microhei")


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
    raise UserError("\n".join(failures.values()) or ADVICE)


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
    with VectorEnv(1, pixels=True, browser=path) as env:
        try:
            (step,) = env.reset("click-test", 0)
        except UserError as error:
            return str(error)
    if step.done:
        return f"The browser {path} opened no page: {step.reason}. Name another in {SETTING}."
    return None
