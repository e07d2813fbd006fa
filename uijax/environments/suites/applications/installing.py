"""Installs an application's pinned packages in the cache folder: Python's in a venv, and npm's."""

from __future__ import annotations

import hashlib
import json
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import filelock

from uijax.errors import UserError
from uijax.storage import files

_NPM_FILES = ("package.json", "package-lock.json")
_NOT_SERVED = ("goals.py", "jobs.py", "commands-*.toml", "*.pyc")
_NOT_BUILT = ("*.py", "requirements.txt")
_NEEDS_PIP = "venv, pip and PyPI"
_NEEDS_NPM = "Node.js 20 or later, npm and its registry"


def python_for(name: str, requirements: Path) -> Path:
    """The Python of a venv with these packages, or this Python if there is no such file."""
    if not requirements.exists():
        return Path(sys.executable)
    venv = _place(name, requirements.parent, [requirements], sys.version)
    python = venv / "bin" / "python"

    def install() -> None:
        _run(name, _NEEDS_PIP, venv, sys.executable, "-m", "venv", venv)
        options = "--quiet", "--disable-pip-version-check", "--no-compile", "--no-deps"
        pip = python, "-m", "pip", "install", *options
        _run(name, _NEEDS_PIP, venv, *pip, "--requirement", requirements.absolute())

    _make_once(f"Installing {name}", venv, install, needed=python)
    return python


def packages_for(name: str, folder: Path) -> Path | None:
    """A folder with the application's `node_modules`, or None if it has no `package.json`.

    If that file has a script named `build`, the folder also has a copy of the application's sources
    and what the script made of them. The packages' own install scripts are never run.
    """
    if not (folder / "package.json").exists():
        return None
    if not (shutil.which("node") and shutil.which("npm")):
        raise UserError(f"{name} needs Node.js 20 or later. Install it, with npm, on the PATH.")
    pins = [folder / file for file in _NPM_FILES]
    packages = _place(f"{name}-npm", folder, pins, sys.platform + platform.machine())

    def install() -> None:
        _copy(pins, folder, packages)
        # Without `--include=dev`, NODE_ENV=production would leave out the tools that build.
        options = "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"
        _run(name, _NEEDS_NPM, packages, "npm", "ci", *options)

    _make_once(f"Installing {name}", packages, install)
    if "build" not in json.loads(pins[0].read_bytes()).get("scripts", {}):
        return packages

    sources = _files(folder, but=(*_NOT_SERVED, *_NOT_BUILT))
    built = _place(f"{name}-build", folder, sources, packages.name)

    def build() -> None:
        _copy(sources, folder, built)
        (built / "node_modules").symlink_to(packages / "node_modules")
        _run(name, _NEEDS_NPM, built, "npm", "run", "build")

    _make_once(f"Building {name}", built, build)
    return built


def cache_for(name: str, folder: Path) -> Path:
    """Where the application's server may keep things until one of its files changes."""
    return _place(f"{name}-data", folder, _files(folder, but=_NOT_SERVED), sys.version)


def _files(folder: Path, but: Iterable[str]) -> list[Path]:
    found = sorted(path for path in folder.rglob("*") if path.is_file())
    return [path for path in found if not any(map(path.match, but))]


def _place(name: str, folder: Path, sources: Iterable[Path], machine: str) -> Path:
    """A path in the cache, which is another if the sources or the machine are."""
    digest = hashlib.sha256(machine.encode())
    for source in sources:
        digest.update(f"\0{source.relative_to(folder)}\0".encode() + source.read_bytes())
    cache = files.make_folder(files.cache_folder() / "applications")
    return cache / f"{name}-{digest.hexdigest()[:12]}"


def _make_once(
    doing: str, place: Path, make: Callable[[], None], needed: Path | None = None
) -> None:
    """Fills an empty folder, one process at a time. What was cut short starts over."""
    mark = place / "installed"
    with filelock.FileLock(f"{place}.lock"):
        if mark.exists() and (needed or mark).exists():
            return
        print(f"{doing} in {place}.", file=sys.stderr, flush=True)
        shutil.rmtree(place, ignore_errors=True)
        files.make_folder(place)
        make()
        files.write_text(mark, "")


def _copy(sources: Iterable[Path], folder: Path, target: Path) -> None:
    for source in sources:
        copy = target / source.relative_to(folder)
        files.make_folder(copy.parent)
        files.write_bytes(copy, source.read_bytes())


def _run(name: str, needs: str, folder: Path, *command: str | Path) -> None:
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    if done.returncode:
        # The last line of npm's says only where its log is.
        last = (done.stderr.strip() or done.stdout.strip()).splitlines()[-4:]
        raise UserError(f"Cannot install {name}, which needs {needs}: {' '.join(last)}")
