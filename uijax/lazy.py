"""Lets a package name its contents without importing them, so that a process starts sooner."""

import ast
import importlib
import importlib.util
import inspect
import sys
from collections.abc import Callable
from typing import Any


def imports(name: str) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`, which import each name when it is first used.

    The names are its modules, and those that it imports under `if TYPE_CHECKING`.
    """
    package = sys.modules[name]
    blocks = [node for node in ast.parse(inspect.getsource(package)).body if type(node) is ast.If]
    homes = {
        each.name: str(line.module)
        for block in blocks
        for line in block.body
        if isinstance(line, ast.ImportFrom)
        for each in line.names
    }

    def attribute(wanted: str) -> Any:
        if wanted in homes:
            setattr(package, wanted, getattr(importlib.import_module(homes[wanted]), wanted))
            return getattr(package, wanted)
        if wanted.isidentifier() and importlib.util.find_spec(f"{name}.{wanted}"):
            return importlib.import_module(f"{name}.{wanted}")
        raise AttributeError(f"module {name!r} has no attribute {wanted!r}")

    return attribute, lambda: sorted({*vars(package), *homes})
