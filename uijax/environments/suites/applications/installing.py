"""Installs an application's pinned packages in a venv of its own, in the cache folder."""

from __future__ import annotations

import hashlib
import subprocess
import sys
from pathlib import Path

import filelock

from uijax.errors import UserError
from uijax.storage import files


def python_for(name: str, requirements: Path) -> Path:
    """The Python of a venv with these packages. An install that was cut short starts over."""
    digest = hashlib.sha256(requirements.read_bytes() + sys.version.encode()).hexdigest()[:12]
    venv = files.make_folder(files.cache_folder() / "applications") / f"{name}-{digest}"
    python, mark = venv / "bin" / "python", venv / "installed"
    with filelock.FileLock(f"{venv}.lock"):
        if not (mark.exists() and python.exists()):
            print(f"Installing {name} in {venv}.", file=sys.stderr, flush=True)
            _run(name, sys.executable, "-m", "venv", "--clear", venv)
            options = "--quiet", "--disable-pip-version-check", "--no-compile", "--no-deps"
            _run(name, python, "-m", "pip", "install", *options, "--requirement", requirements)
            files.write_text(mark, "")
    return python


def _run(name: str, *command: str | Path) -> None:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        last = (done.stderr.strip() or done.stdout.strip()).rpartition("\n")[2]
        raise UserError(f"Cannot install {name}, which needs venv, pip and PyPI: {last}")
