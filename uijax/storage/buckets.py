"""Folders in buckets, such as `gs://bucket/runs/a`, through `epath`.

Orbax, ArrayRecord and TensorBoard each reach buckets in a way of their own, if at all. So they
work on local copies, and only `epath` talks to the bucket. Every function here leaves a local path
as it is.
"""

from __future__ import annotations

import atexit
import contextlib
import functools
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from uijax.errors import UserError

_CLIENTS = {"gs": "gcsfs", "s3": "s3fs"}
_LAST = ("info.json", "dataset_info.json")  # Their presence says that their folder is whole.


def is_remote(path: object) -> bool:
    """Whether a path is in a bucket."""
    return "://" in str(path)


def locate(path: str | Path) -> Path:
    """A user's path as an absolute one. In a bucket it is an `epath.Path`, used as a `Path` is."""
    if not is_remote(path):
        return Path(path).expanduser().absolute()
    import fsspec
    from etils import epath

    if (scheme := str(path).partition("://")[0]) not in _CLIENTS:
        raise UserError(f"{path} is no folder. A bucket's address starts with gs:// or s3://.")
    for protocol in ("gcs", "s3"):  # Or one host would not see what another writes.
        fsspec.config.conf.setdefault(protocol, {}).setdefault("use_listings_cache", False)
    remote: Any = epath.Path(path)
    try:
        remote.exists()
    except ImportError:
        raise UserError(f"{path} needs a client: pip install {_CLIENTS[scheme]}") from None
    except Exception as error:  # Each client has its own kinds.
        raise UserError(f"Cannot reach {path}: {str(error).splitlines()[0]}") from None
    found: Path = remote
    return found


@contextlib.contextmanager
def staged(path: Path, fetch: bool = True) -> Iterator[Path]:
    """A local copy of a folder or a file, whose changes go back on leaving."""
    if not is_remote(path):
        yield path
        return
    with tempfile.TemporaryDirectory(prefix="uijax-") as scratch:
        local = Path(scratch, path.name)
        if fetch:
            _download(path, local)
        before = _stamps(local)
        try:
            yield local
        finally:
            upload(local, path, before)


@functools.cache
def fetched(path: Path) -> Path:
    """A local copy for reading, made once, which lasts as long as the process."""
    if not is_remote(path):
        return path
    scratch = tempfile.mkdtemp(prefix="uijax-")
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    _download(path, local := Path(scratch, path.name))
    return local


def upload(local: Path, remote: Any, before: dict[Path, int] | None = None) -> None:
    """Sends the files that differ from `before`, and deletes those that have gone since."""
    before, now = before or {}, _stamps(local)
    for name in before.keys() - now.keys():
        (remote / name).unlink()
    for name in sorted(now, key=lambda name: name.name in _LAST):
        if before.get(name) != now[name] and not name.name.startswith("."):
            with open(local / name, "rb") as source, (remote / name).open("wb") as target:
                shutil.copyfileobj(source, target)
            fetched.cache_clear()


def remove(folder: Any) -> None:
    """Deletes a folder in a bucket, so that it never looks whole meanwhile."""
    for name in _LAST:
        if (folder / name).exists():
            (folder / name).unlink()
    if folder.exists():
        folder.rmtree()


def _download(remote: Path, local: Path) -> None:
    if remote.is_dir():
        local.mkdir()
        for child in remote.iterdir():
            if child != remote and child.name != "..":  # Some tools mark a folder by an empty name.
                _download(child, local / child.name)
    elif remote.exists():
        with remote.open("rb") as source, open(local, "wb") as target:
            shutil.copyfileobj(source, target)


def _stamps(local: Path) -> dict[Path, int]:
    found = (file for file in (local, *local.rglob("*")) if file.is_file())
    return {file.relative_to(local): file.stat().st_mtime_ns for file in found}
