"""A hash of what a Python value holds, which is the same in every process.

A function stands for its code and the values that it uses, and a `Path` for its file's bytes.
`pickle` would store only their names, and would write a set in another order each time.
"""

from __future__ import annotations

import contextlib
import dis
import functools
import hashlib
import importlib.util
import io
import logging
import os
import site
import sys
import sysconfig
import threading
import types
from collections.abc import Iterator, Mapping, Set
from pathlib import Path
from typing import Any

import miniwob

# Such files hold a site's data or a log, and define nothing.
WRITTEN_BY_PLAY = {".db", ".sqlite", ".sqlite3", ".log", ".out", ".pyc"}
_MAX_READ = 2**24  # A larger file stands for its size and its time.
_MAX_DEPTH = 100
_PLAIN = (type(None), bool, int, float, complex, str, bytes, type(...))
_MACHINERY = (io.IOBase, threading.Thread, logging.Logger, type(os.environ))
_OWN = (Path(__file__).parents[1], Path(miniwob.__file__).parent)
_INSTALLED = (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())


def digest(value: object) -> bytes:
    """Equal for equal contents. It is not keyed, so it must not be stored as it is."""
    return _Hasher().digest(value)


def is_uijax_or_miniwob(path: Path) -> bool:
    """Whether the versions of those two fix what is at this path."""
    return any(map(path.is_relative_to, _OWN))


class _Hasher:
    def __init__(self) -> None:
        # By id. Holding each value keeps its id from being given to another.
        self._known: dict[int, tuple[object, bytes]] = {}
        self._depth = 0

    def digest(self, value: object) -> bytes:
        if type(value) in _PLAIN:
            return hashlib.sha256(ascii(value).encode()).digest()
        if id(value) not in self._known and self._depth < _MAX_DEPTH:
            self._known[id(value)] = value, b"cycle"
            self._depth += 1
            parts = [self.digest(part) for part in _parts(value)]
            self._depth -= 1
            whole = b"".join(sorted(parts) if isinstance(value, Set) else parts)
            kind = type(value).__qualname__.encode()
            self._known[id(value)] = value, hashlib.sha256(kind + whole).digest()
        return self._known.get(id(value), (value, b"deep"))[1]


def _parts(value: Any) -> list[Any]:
    """The values that make up this one."""
    if isinstance(value, _MACHINERY):
        return []
    if isinstance(value, Path):
        return [str(value), _bytes_of(value)]
    if isinstance(value, Mapping):
        return list(value.items())
    if isinstance(value, list | tuple | Set):
        return list(value)
    if isinstance(value, types.CodeType):
        return [value.co_code, value.co_consts, value.co_names, value.co_exceptiontable]
    if isinstance(value, types.FunctionType):
        return list(_of_function(value))
    if isinstance(value, types.MethodType):
        return [value.__func__, value.__self__]
    if isinstance(value, types.ModuleType):
        return [value.__name__, _source(value.__name__)]
    if isinstance(value, type):
        return _of_class(value)
    if isinstance(value, property):
        return [value.fget]
    if isinstance(value, functools.cached_property):
        return [value.func]
    if callable(value) and hasattr(value, "__wrapped__"):  # Such as a cached or static function.
        return [value.__wrapped__]
    try:
        reduced = value.__reduce_ex__(4)
    except Exception:  # A lock or a connection. Each raises its own kind.
        return [type(value)]
    if isinstance(reduced, str):
        return [reduced]
    return [type(value), *(list(each) if isinstance(each, Iterator) else each for each in reduced)]


def _of_function(function: types.FunctionType) -> Iterator[Any]:
    yield from (function.__code__, function.__defaults__, function.__kwdefaults__)
    for cell in function.__closure__ or ():
        with contextlib.suppress(ValueError):  # It is not yet assigned.
            yield cell.cell_contents
    if _is_installed(function.__module__):
        yield _file_of(function.__module__ or "")
        return
    codes = list(_codes(function.__code__))
    names = sorted({name for code in codes for name in code.co_names})
    used = [function.__globals__[name] for name in names if name in function.__globals__]
    for module in [each for each in used if isinstance(each, types.ModuleType)]:
        if not _is_installed(module.__name__):
            used += [vars(module)[name] for name in names if name in vars(module)]
    yield used
    steps = [step for code in codes for step in dis.get_instructions(code)]
    yield [_source(step.argval) for step in steps if step.opname == "IMPORT_NAME"]
    # A text may name a file that it reads, or a variable of the environment.
    for text in [*used, *(constant for code in codes for constant in code.co_consts)]:
        if isinstance(text, str) and text.isprintable():
            yield os.environ.get(text), _bytes_of(Path(text))


def _codes(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _codes(constant)


def _of_class(kind: type) -> list[Any]:
    if _is_installed(kind.__module__):
        return [kind.__module__, kind.__qualname__]
    members = [
        (name, member)
        for name, member in vars(kind).items()
        if not name.startswith(("__", "_abc_")) or isinstance(member, types.FunctionType)
    ]
    return [kind.__qualname__, kind.__bases__, members]


def _source(module: str) -> Path | None:
    """The file of a module of the user's."""
    return None if _is_installed(module) else _file_of(module)


def _is_installed(module: str | None) -> bool:
    """Whether it is a library's. A notebook's code has no file, and is the user's."""
    if (module or "").partition(".")[0] in sys.stdlib_module_names:
        return True
    if not (file := _file_of(module or "")):
        return False
    return is_uijax_or_miniwob(file) or any(map(file.is_relative_to, _INSTALLED))


def _file_of(module: str) -> Path | None:
    found = getattr(sys.modules.get(module), "__file__", None)
    with contextlib.suppress(ImportError, ValueError):
        found = found or getattr(importlib.util.find_spec(module), "origin", None)
    return Path(found) if found else None


def _bytes_of(file: Path) -> object:
    try:
        if file.suffix in WRITTEN_BY_PLAY or not file.is_file():
            return None
        if (stat := file.stat()).st_size > _MAX_READ:
            return stat.st_size, stat.st_mtime_ns
        return hashlib.sha256(file.read_bytes()).hexdigest()
    except OSError:
        return None
