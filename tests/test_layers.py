"""Imports point one way."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import uijax

ROOT = Path(uijax.__file__).parent
TOP = {"api", "contestants", "grounder", "running"}
MAY_IMPORT = {
    "networks": set(),
    "environments": {"errors", "files"},
    "data": {"errors", "files", "environments"},
    "benchmark": {"errors", "environments", "data", "training", "agents", "evaluation", *TOP},
    "evaluation": {"errors", "files", "environments", "data"},
    "training": {"errors", "files", "environments", "data"},
    "agents": {"errors", "files", "environments", "data", "networks", "training"},
}


def imported(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_folder_imports_only_those_below_it(folder):
    names = {name for file in (ROOT / folder).rglob("*.py") for name in imported(file)}
    own = {name.split(".")[1] for name in names if name.startswith("uijax.")}
    assert own <= MAY_IMPORT[folder] | {folder} | (
        {"buckets", "lists", "outputs", "stopping"} if folder != "networks" else set()
    )


@pytest.mark.parametrize(
    ("modules", "heavy"),
    [("uijax.environments.worker, uijax.launch.train", "jax"), ("uijax.launch.main", "playwright")],
)
def test_what_must_start_quickly_imports_nothing_heavy(modules, heavy):
    code = f"import sys, {modules}; print({heavy!r} in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
