"""The public API is what `docs/reference/api.md` lists, and it is kept from release to release.

So `stored/api.txt` may only gain names and optional arguments. After such an addition:

    python -m tests.test_public_api > tests/stored/api.txt
"""

import ast
import enum
import importlib
import inspect
import re
from pathlib import Path

from uijax.environments.tasks import BrowserTask

REFERENCE = Path(__file__).parents[1] / "docs/reference/api.md"
PUBLIC = {}
for listed in re.finditer(r"^::: (\S+)\.(\w+)$", REFERENCE.read_text("utf-8"), re.MULTILINE):
    PUBLIC.setdefault(listed[1], []).append(listed[2])


def called(function):
    signature = inspect.signature(function)
    plain = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    text = str(signature.replace(parameters=plain, return_annotation=signature.empty))
    text = re.sub(r"(?<=[( ])_\w+(=<factory>)?, ", "", text)
    return re.sub(r"(?<==)('[^']{200,}'|<class [^>]*>)", "...", text)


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


def private_names(source):
    """What a program takes from uijax that is not public."""
    used, nodes = {}, list(ast.walk(ast.parse(source)))
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            used |= {each.asname or each.name: prefix + each.name for each in node.names}
    names = {name for name in used.values() if name.partition(".")[0] == "uijax"}
    for node in nodes:
        if isinstance(node, ast.Attribute) and used.get(ast.unparse(node.value)) in PUBLIC:
            names.add(f"{used[ast.unparse(node.value)]}.{node.attr}")
    return names - {*PUBLIC, *(f"{module}.{name}" for module in PUBLIC for name in PUBLIC[module])}


def test_a_private_name_is_noticed():
    program = "import uijax\nfrom uijax import agents, storage\nuijax.train, agents.registry"
    assert private_names(program) == {"uijax.storage", "uijax.agents.registry"}


def test_the_signatures_are_the_stored_ones():
    stored = Path(__file__).with_name("stored") / "api.txt"
    assert list(lines()) == stored.read_text("utf-8").splitlines()


if __name__ == "__main__":
    print(*lines(), sep="\n")
