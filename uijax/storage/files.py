"""Reading users' files, and writing results so that a kill never leaves half a file."""

import contextlib
import errno
import fcntl
import functools
import json
import operator
import os
import shutil
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from uijax.errors import UserError
from uijax.storage import buckets, leases

_NO_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_NO_LOCKS = (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP)  # As on some clusters' shared disks.


def cache_folder() -> Path:
    """Where uijax keeps what it could make again."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "uijax")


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


@contextlib.contextmanager
def writing(place: object) -> Iterator[None]:
    """Turns a failure to write, such as a full disk, into a message that names the place."""
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        if cause := lack_of_space(error):
            raise UserError(f"Cannot write {place}: {cause}. Free some space.") from None
        if isinstance(error, OSError):
            raise UserError(f"Cannot write {place}: {error.strerror or error}.") from None
        raise


def lack_of_space(error: BaseException) -> str | None:
    """The system's words for it, if that is the cause. Orbax and ArrayRecord only quote them."""
    return next((words for words in map(os.strerror, _NO_SPACE) if words in str(error)), None)


@contextlib.contextmanager
def locked(folder: Path, name: str = ".lock", keep: bool = True) -> Iterator[None]:
    """Keeps other writers out of the folder. The lock ends with its process, however that ends.

    Its file is never written to. Unless it is to `keep`, it is deleted on leaving, which
    `filelock` cannot do safely. A bucket has no such locks, so there the file is a lease, which is
    always deleted.
    """
    if buckets.is_remote(folder):
        with leases.held(folder / name):
            yield
        return
    busy = UserError(f"Another run is using {folder}. Stop it or choose another.")
    with contextlib.ExitStack() as stack:
        with writing(path := folder / name):
            lock = stack.enter_context(open(path, "ab"))
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise busy from None
            except OSError as error:
                if error.errno not in _NO_LOCKS:
                    raise
        if not keep:
            if not os.fstat(lock.fileno()).st_nlink:  # Its last holder has only just deleted it.
                raise busy
            stack.callback(path.unlink, missing_ok=True)
        yield


def write_bytes(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Replaces the file in one step, or what it links to. For results, use `outputs.Output`.

    A file that exists keeps its permissions. A new one gets `mode`, less the umask.
    """
    with writing(path):
        if buckets.is_remote(path):
            path.write_bytes(content)
            return
        partial = (target := path.resolve()).with_name(f".uijax-{uuid.uuid4().hex}.partial")
        exists = target.exists()
        try:
            opener = functools.partial(os.open, mode=0o600 if exists else mode)
            with open(partial, "xb", opener=opener) as file:
                if exists:
                    _copy_permissions(target, partial)
                file.write(content)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def _copy_permissions(old: Path, new: Path) -> None:
    """As far as the user and the disk allow. What cannot be copied leaves `new` more private."""
    with contextlib.suppress(OSError):
        status = old.stat()
        with contextlib.suppress(OSError):
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)
        if new.stat().st_gid == status.st_gid:
            shutil.copystat(old, new)  # With its access control list.
            os.utime(new)
        else:  # Another group gets only what everyone had.
            new.chmod(status.st_mode & 0o707 | (status.st_mode & 0o007) << 3)


def write_text(path: Path, text: str, mode: int = 0o666) -> None:
    """Replaces the file in one step, as `write_bytes` does."""
    write_bytes(path, text.encode(errors="replace"), mode)


def write_json(path: Path, value: Any) -> None:
    """Replaces the file in one step."""
    write_text(path, json.dumps(value, indent=2, allow_nan=False) + "\n")


def read_text(path: Path, max_bytes: int) -> str:
    """A user's UTF-8 file, with every kind of line break as a line feed."""
    try:
        if path.stat().st_size > max_bytes:
            raise UserError(f"{path} is larger than the limit of {max_bytes >> 20} MB.")
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text or "\x1a" in text:  # As in UTF-16, or at the end of a file from DOS.
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.")
    return text


def read_lines(path: Path, max_bytes: int) -> list[str]:
    """The lines of a user's UTF-8 file. The byte order marks of joined files are dropped."""
    return read_text(path, max_bytes).replace("\ufeff", "").split("\n")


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
