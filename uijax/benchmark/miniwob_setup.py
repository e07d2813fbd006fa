"""Sets up the `miniwob` package, on Selenium, for the tests and the benchmark that compare with it.

`python -m uijax.benchmark.miniwob_setup` installs the browser and the driver that it needs.
"""

import contextlib
import os
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

import psutil

from uijax.environments import get_browser
from uijax.environments.browser import locate, sandbox
from uijax.errors import UserError

_QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
)


def find_programs() -> tuple[str, str]:
    """The full Chromium and the driver that `miniwob` runs on."""
    browser = os.environ.get("MINIWOB_CHROME_BINARY") or shutil.which("chromium")
    driver = os.environ.get("MINIWOB_CHROMEDRIVER") or shutil.which("chromedriver")
    if not (browser and driver):
        raise UserError(
            "`miniwob` needs a full Chromium and its driver. Run `sudo apt-get install chromium "
            "chromium-driver`, or set MINIWOB_CHROME_BINARY and MINIWOB_CHROMEDRIVER."
        )
    return browser, driver


def find_shell() -> str | None:
    """The headless shell that uijax runs on, if it comes with that driver and so fits it."""
    shell = Path(locate.find_browser())
    _, driver = find_programs()
    return str(shell) if "headless" in shell.name and shell.parent == Path(driver).parent else None


@contextlib.contextmanager
def configured(browser: str | None = None) -> Iterator[None]:
    """Inside, `miniwob` starts on those programs, or on this browser, and reaches only loopback."""
    full, driver = find_programs()
    browser = browser or full
    sandbox.warn_off("`miniwob` always turns off that of its own browser")
    with tempfile.TemporaryDirectory() as folder:
        wrapper = Path(folder, Path(browser).name)  # The driver tells the shell by its name.
        mark = f"--uijax-miniwob={folder}"
        wrapper.write_text(f'#!/bin/sh\nexec {shlex.join([browser, mark, *_QUIET_FLAGS])} "$@"\n')
        wrapper.chmod(0o700)
        settings = {"MINIWOB_CHROME_BINARY": str(wrapper), "MINIWOB_CHROMEDRIVER": driver}
        try:
            with mock.patch.dict(os.environ, settings):
                yield
        finally:
            _end_browsers(mark)


def _end_browsers(mark: str) -> None:
    """Ends the browsers that were started with this mark.

    Debian starts the shell from a script, and the driver ends only that script.
    """
    for process in psutil.process_iter(["cmdline"]):
        # Chromium rewrites its arguments as one string.
        if f" {mark} " in " ".join(process.info["cmdline"] or ()):
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


if __name__ == "__main__":
    try:
        find_programs()
    except UserError as error:
        if not get_browser.apt_install("chromium", "chromium-driver"):
            sys.exit(str(error))
