"""Python objects that a user names as text, such as `my_package.tasks:TASKS`.

Importing runs code, so only text that the user gave is passed here, and never text from a file.
"""

import importlib
import importlib.util
import os
import re
import sys
from importlib.machinery import PathFinder

from uijax.errors import UserError

_MODULE = r"[^\W\d]\w*(?:\.[^\W\d]\w*)*"
_REFERENCE = re.compile(rf"({_MODULE})(?::([^\W\d]\w*))?")


def is_reference(text: str) -> bool:
    """Whether it has the form `module:NAME`."""
    return bool((match := _REFERENCE.fullmatch(text)) and match[2])


def exists(module: str) -> bool:
    """Whether `resolve` would find this module's top package. It imports nothing."""
    package = module.partition(".")[0]
    if not package.isidentifier():
        return False
    return _is_installed(package) or bool(PathFinder.find_spec(package, [os.getcwd()]))


def resolve(text: str, default_name: str = "") -> object:
    """The object `module:NAME`. The module is installed, or else in the working directory."""
    match = _REFERENCE.fullmatch(text.strip())
    if not match or not (name := match[2] or default_name):
        raise UserError(f"{text!r} names no Python object. Write it as my_module:NAME.")
    module = match[1]
    if module.endswith(".py"):
        raise UserError(f"Name the module and not its file: {module.removesuffix('.py')}:{name}.")
    # The `uijax` command, unlike `python`, does not have the working directory on its path.
    if not (_is_installed(module.partition(".")[0]) or os.getcwd() in sys.path):
        sys.path.append(os.getcwd())
    try:
        imported = importlib.import_module(module)
    except ModuleNotFoundError as error:
        if not f"{module}.".startswith(f"{error.name}."):
            raise UserError(f"The module {module} needs {error.name}, which is missing.") from None
        raise UserError(
            f"There is no module {module}. Install it, or run this from the folder that holds it."
        ) from None
    if not hasattr(imported, name):
        raise UserError(f"The module {module} has no {name}.")
    return getattr(imported, name)


def _is_installed(package: str) -> bool:
    return package in sys.modules or bool(importlib.util.find_spec(package))
