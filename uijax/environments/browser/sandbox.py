"""Whether Chromium runs in its sandbox, and what to do on a system where it cannot."""

import functools
import os
from pathlib import Path

from absl import logging

from uijax.errors import UserError

OPT_OUT = "UIJAX_NO_SANDBOX"
_APPARMOR = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")


def why_off() -> str | None:
    """The reason that the sandbox is off, or None if it is on."""
    if (choice := os.environ.get(OPT_OUT) or "0") not in ("0", "1"):
        raise UserError(f"{OPT_OUT} must be 1, which turns the sandbox off, or 0, not {choice!r}.")
    if choice == "1":
        return f"{OPT_OUT} is 1"
    return "it has none for root" if os.geteuid() == 0 else None


def announce() -> None:
    """Warns, once in a process, if the sandbox is off."""
    if reason := why_off():
        warn_off(reason)


@functools.cache
def warn_off(reason: str) -> None:
    """Warns once for each reason."""
    logging.warning("Chromium runs without its sandbox, as %s. Open only pages you trust.", reason)


def advice(executable: str) -> str:
    """Why the sandbox did not start on this system, and the ways out, safest first."""
    if _APPARMOR.exists() and _APPARMOR.read_text().strip() == "1":
        cause = "AppArmor withholds the user namespaces that it needs, as on Ubuntu 23.10 or later"
        fixes = [
            "Install Google Chrome's .deb, which Ubuntu exempts, and set "
            "UIJAX_BROWSER=google-chrome.",
            f"Give {os.path.realpath(executable)} an AppArmor profile with `userns,`: see "
            "docs/installing.md.",
            "Lift the restriction for all programs until the next boot: "
            "`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`.",
        ]
    else:
        cause = (
            "it needs user namespaces, which containers, some kernels, and AppArmor on Ubuntu "
            "23.10 or later withhold"
        )
        fixes = [
            "In a container, use a seccomp profile that allows clone, setns and unshare.",
            "Elsewhere, install Debian's `chromium-sandbox`, or allow unprivileged user namespaces "
            "(the sysctls user.max_user_namespaces, kernel.unprivileged_userns_clone and "
            "kernel.apparmor_restrict_unprivileged_userns).",
        ]
    fixes.append(f"If you trust every page that you open, set {OPT_OUT}=1 to do without it.")
    return "\n  - ".join([f"its sandbox cannot run: {cause}. Do one of these:", *fixes])
