import ast
from pathlib import Path

import nbclient
import nbformat
import pytest

import uijax
from uijax import environments

NOTEBOOKS = sorted(Path(__file__).parents[1].glob("notebooks/*.ipynb"))
each_notebook = pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: file.stem)


def code(file):
    return [cell for cell in nbformat.read(file, 4).cells if cell.cell_type == "code"]


@each_notebook
def test_a_notebook_uses_only_the_public_api_and_sets_up_as_the_others_do(file):
    public = {"uijax": uijax.__all__, "uijax.environments": environments.__all__}
    for node in ast.walk(ast.parse("\n".join(cell.source for cell in code(file)))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("uijax"):
            assert {alias.name for alias in node.names} <= set(public[node.module])
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "uijax":
            assert node.attr in uijax.__all__
    assert code(file)[0].source == code(NOTEBOOKS[0])[0].source
    assert not any(cell.outputs for cell in code(file))


@pytest.mark.slow
@each_notebook
def test_a_notebook_trains_and_plots_in_its_quick_setting(file, tmp_path, monkeypatch):
    monkeypatch.setenv("TFDS_DATA_DIR", str(tmp_path / "tfds"))
    notebook = nbformat.read(file, 4)
    nbclient.execute(notebook, cwd=str(tmp_path), timeout=1500)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert any(int(path.name) for path in tmp_path.glob("runs/quick/**/checkpoints/[0-9]*"))
