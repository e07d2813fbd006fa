"""Imports point one way."""

import ast
import graphlib
import subprocess
import sys
from pathlib import Path

import pytest

import uijax

ROOT = Path(uijax.__file__).parent
# From the bottom up. A folder imports only from the rows before its own.
LAYERS = [
    {"lazy"},
    {"errors", "stopping", "networks", "provider_errors", "provider_keys", "provider_replies"},
    {"references", "storage"},
    {"environments"},
    {"features"},
    {"data"},
    {"training", "evaluation"},
    {"agents"},
    {"api", "text"},
    {"benchmark"},
    {"launch"},
]
ROW = {name: row for row, names in enumerate(LAYERS) for name in names}


def imported(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_folder_and_module_has_a_layer():
    found = {path.stem for path in ROOT.iterdir() if path.suffix == ".py" or any(path.glob("*.py"))}
    assert found - {"__init__"} == ROW.keys()


@pytest.mark.parametrize("part", sorted(ROW))
def test_a_folder_imports_only_those_below_it(part):
    files = [*(ROOT / part).rglob("*.py"), *ROOT.glob(f"{part}.py")]
    names = {name for file in files for name in imported(file)}
    own = {name.split(".")[1] for name in names if name.startswith("uijax.")}
    assert {name for name in own - {part} if ROW[name] >= ROW[part]} == set()


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions and for type checking count too."""
    files = {module_name(file): file for file in ROOT.rglob("*.py")}
    graph = {}
    for name, file in files.items():
        # `from a import b` names the module a.b if there is one, and otherwise a.
        modules = {each if each in files else each.rpartition(".")[0] for each in imported(file)}
        graph[name] = modules & files.keys()
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(files)


def module_name(file):
    return ".".join(file.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__")


@pytest.mark.parametrize(
    ("modules", "heavy"),
    [
        ("uijax.environments.runtime.worker, uijax.launch.train", "jax"),
        ("uijax.launch.main", "playwright"),
        ("uijax.environments.runtime.worker", "uijax.api"),
        ("uijax.launch.run", "uijax.agents.grounding"),
    ],
)
def test_what_must_start_quickly_imports_nothing_heavy(modules, heavy):
    code = f"import sys, {modules}; print({heavy!r} in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
