"""The public API is kept, so `stored/api.txt` may only gain names and optional arguments.

After such an addition: python -m tests.test_public_api > tests/stored/api.txt
"""

import enum
import importlib
import inspect
import re
from pathlib import Path

import uijax
from uijax import environments
from uijax.environments.tasks import BrowserTask

PUBLIC = {
    "uijax": uijax.__all__,
    "uijax.environments": environments.__all__,
    "uijax.environments.runner": ["play"],
    "uijax.data.loading": ["load", "Preparation", "DomArrays"],
    "uijax.data.datasets": ["Dataset"],
}


def called(function):
    signature = inspect.signature(function)
    plain = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    text = str(signature.replace(parameters=plain, return_annotation=signature.empty))
    return re.sub(r"(?<==)'[^']{200,}'", "...", text)


def described(name, thing):
    if not inspect.isclass(thing):
        yield name + called(thing) if inspect.isfunction(thing) else name
    elif issubclass(thing, enum.Enum):
        yield from (f"{name}.{each.name} = {each.value!r}" for each in thing)
    elif issubclass(thing, Exception):
        yield name
    else:
        yield name + called(thing)
        for part, value in inspect.getmembers(thing):
            if (
                part[0] != "_"
                and part not in vars(BrowserTask)
                and (inspect.isfunction(value) or isinstance(value, property))
            ):
                yield from described(f"{name}.{part}", value)


def lines():
    for module, names in PUBLIC.items():
        for name in names:
            yield from described(f"{module}.{name}", getattr(importlib.import_module(module), name))


def test_the_signatures_are_the_stored_ones():
    stored = Path(__file__).with_name("stored") / "api.txt"
    assert list(lines()) == stored.read_text("utf-8").splitlines()


if __name__ == "__main__":
    print(*lines(), sep="\n")
