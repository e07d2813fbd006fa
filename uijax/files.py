"""Reading users' files, and writing results so that a kill never leaves half a file."""

import contextlib
import fcntl
import json
import operator
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from uijax import buckets
from uijax.errors import UserError


def make_folder(path: str | Path) -> Path:
    """The folder as an absolute path, made if need be and checked for writing."""
    if buckets.is_remote(folder := buckets.locate(path)):
        return folder  # A bucket has no folders to make.
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"Cannot use {folder} as a folder: {error.strerror}.") from None
    if not os.access(folder, os.W_OK):
        raise UserError(f"Cannot write to {folder}. Choose another folder.")
    return folder


def prepare_file(path: str | Path) -> Path:
    """Checks, before long work, that its result can be written here."""
    make_folder((file := buckets.locate(path)).parent)
    if file.is_dir():
        raise UserError(f"{file} is a folder. Name a file.")
    return file


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other writers out of the folder. The lock ends with its process, however that ends."""
    if buckets.is_remote(folder):  # It has no locks.
        yield
        return
    with open(folder / ".lock", "w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UserError(f"Another run is using {folder}. Stop it or choose another.") from None
        yield


def write_bytes(path: Path, content: bytes) -> None:
    """Replaces the file in one step."""
    if buckets.is_remote(path):
        path.write_bytes(content)
    else:
        (partial := path.with_name(f".{path.name}.partial")).write_bytes(content)
        partial.replace(path)


def write_text(path: Path, text: str) -> None:
    """Replaces the file in one step."""
    write_bytes(path, text.encode(errors="replace"))


def write_json(path: Path, value: Any) -> None:
    """Replaces the file in one step."""
    write_text(path, json.dumps(value, indent=2, allow_nan=False) + "\n")


def read_lines(path: Path, max_bytes: int) -> list[str]:
    """The lines of a user's UTF-8 file, whatever ends them, and without a byte order mark."""
    try:
        if path.stat().st_size > max_bytes:
            raise UserError(f"{path} is larger than the limit of {max_bytes >> 20} MB.")
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:  # As UTF-16 has.
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.")
    return text.split("\n")


def read_versioned(path: Path, newest: int) -> dict[str, Any]:
    """A JSON object whose `format_version` this release can read."""
    try:
        value: dict[str, Any] = json.loads(path.read_bytes())
        version = operator.index(value["format_version"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UserError(f"{path} is damaged or was not written by uijax: {error}") from None
    check_version(path, version, newest)
    return value


def check_version(path: Path, version: int, newest: int) -> None:
    """Refuses a file from a later release."""
    if version > newest:
        raise UserError(f"{path} is in a newer format than this uijax reads. Upgrade uijax.")
