"""Finds recordings in files, folders and tar archives, and reads them one at a time."""

from __future__ import annotations

import functools
import gzip
import io
import json
import lzma
import os
import tarfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple, NoReturn

from uijax.data.importers import aitw_records
from uijax.data.importers.miniwob.reasons import Dropped, Reason
from uijax.errors import UserError

MAX_BYTES = 200 * 2**20  # Of one recording, unpacked. The largest public one has 98 MB.
_RECORDINGS = (".json", ".json.gz")
_ARCHIVES = (".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tbz2", ".tar.xz", ".txz", ".tar.zst", ".tzst")
_STREAM_ERRORS = (tarfile.TarError, OSError, EOFError, zlib.error, lzma.LZMAError)


class Found(NamedTuple):
    """A recording, or what is in the place of one."""

    path: PurePosixPath  # A member of an archive lies under the archive's path.
    read: Callable[[], Any]  # Gives its JSON or raises `Dropped`. Call it before taking the next.


def list_files(source: Path, output: Path) -> list[Path]:
    """The recordings, archives and TFRecords that `source` stands for, with links last."""
    if not os.path.exists(source):
        raise UserError(f"There is no file or folder {source}.")
    if not source.is_dir():
        if not _is_source(source.name):
            raise UserError(
                f"{source} is neither a recording (.json, .json.gz) nor a tar archive "
                "(.tar, .tar.gz, .tar.bz2, .tar.xz) nor a TFRecord file "
                "(general-00000-of-00321, .tfrecord)."
            )
        return [source]

    def refuse(error: OSError) -> None:
        raise UserError(f"Cannot list {error.filename}: {error.strerror}.")

    found, visited = [], {os.path.realpath(output)}
    for folder, folders, names in os.walk(source, onerror=refuse, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = [name for name in folders if not name.startswith(".")]
        folders.sort(key=lambda name: (Path(folder, name).is_symlink(), name))
        found += [Path(folder, name) for name in names if _is_source(name)]
    if not found:
        raise UserError(
            f"{source} holds no recordings (.json, .json.gz), no tar archives and no TFRecords."
        )
    return sorted(found, key=lambda path: (path.is_symlink(), path))


def recordings(files: list[Path]) -> Iterator[Found]:
    """Every recording in these files, in order."""
    seen = set()
    for file in files:
        path, real = PurePosixPath(file), os.path.realpath(file)
        if not os.path.isfile(file) or not os.access(file, os.R_OK):
            yield _refused(path, Reason.UNREADABLE, "not a file that can be read")
        elif real in seen:
            yield _refused(path, Reason.DUPLICATE)
        elif _is_archive(file.name):
            yield from _members(file)
        else:
            yield Found(path, functools.partial(_read_file, file))
        seen.add(real)


def _is_source(name: str) -> bool:
    return _is_recording(name) or _is_archive(name) or aitw_records.is_shard(name)


def _is_recording(name: str) -> bool:
    return name.lower().endswith(_RECORDINGS) and not name.startswith(".")


def _is_archive(name: str) -> bool:
    return name.lower().endswith(_ARCHIVES) and not name.startswith(".")


def _refused(path: PurePosixPath, reason: Reason, detail: object = "") -> Found:
    def read() -> NoReturn:
        raise Dropped(reason, detail)

    return Found(path, read)


class _StrictHeader(tarfile.TarInfo):
    """`tarfile` takes a damaged or missing header for the archive's end. This one says so."""

    @classmethod
    def fromtarfile(cls, archive: tarfile.TarFile) -> Any:
        try:
            return super().fromtarfile(archive)
        except tarfile.HeaderError as error:
            if type(error).__name__ == "EOFHeaderError":
                raise
            raise tarfile.ReadError(str(error)) from None


def _members(file: Path) -> Iterator[Found]:
    """Reads forward only, so nothing is unpacked twice. Damage ends the archive."""
    try:
        with tarfile.open(file, tarinfo=_StrictHeader) as archive:
            while member := archive.next():
                path = PurePosixPath(file, member.name.lstrip("/"))
                if member.isdir() or not _is_recording(path.name):
                    continue
                if not member.isfile():
                    yield _refused(path, Reason.ARCHIVE_LINK)
                elif member.size > MAX_BYTES:
                    yield _refused(path, Reason.TOO_LARGE, f"over {MAX_BYTES >> 20} MB")
                else:
                    stream = archive.extractfile(member)
                    assert stream
                    content = [stream.read()]  # In a list, so that `read` can let go of it.
                    yield Found(path, functools.partial(_read_member, content, path.name))
            # A compressed stream's checksum is compared only at its end.
            archive.fileobj.read(2**20)
    except _STREAM_ERRORS as error:
        yield _refused(PurePosixPath(file), Reason.DAMAGED_ARCHIVE, " ".join(str(error).split()))


def _read_member(content: list[bytes], name: str) -> Any:
    return _parse(io.BytesIO(content.pop()), name)


def _read_file(file: Path) -> Any:
    try:
        with open(file, "rb") as stream:
            return _parse(stream, file.name)
    except OSError as error:
        raise Dropped(Reason.UNREADABLE, error.strerror) from None


def _parse(stream: IO[bytes], name: str) -> Any:
    try:
        unpacked = gzip.GzipFile(fileobj=stream) if name.lower().endswith(".gz") else stream
        content = unpacked.read(MAX_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise Dropped(Reason.DAMAGED_GZIP, error) from None
    if len(content) > MAX_BYTES:
        raise Dropped(Reason.TOO_LARGE, f"over {MAX_BYTES >> 20} MB")
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise Dropped(Reason.NOT_JSON, error) from None
