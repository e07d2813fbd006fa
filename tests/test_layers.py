"""Imports point one way."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import uijax

ROOT = Path(uijax.__file__).parent
# From the bottom up. A folder imports only from the rows before its own.
LAYERS = [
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


@pytest.mark.parametrize(
    ("modules", "heavy"),
    [
        ("uijax.environments.runtime.worker, uijax.launch.train", "jax"),
        ("uijax.launch.main", "playwright"),
    ],
)
def test_what_must_start_quickly_imports_nothing_heavy(modules, heavy):
    code = f"import sys, {modules}; print({heavy!r} in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
