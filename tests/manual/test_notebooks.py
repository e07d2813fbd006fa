import subprocess
from importlib import metadata
from pathlib import Path

import nbclient
import nbformat
import pytest

from tests.test_public_api import private_names

NOTEBOOKS = sorted(Path(__file__).parents[2].glob("notebooks/*.ipynb"))
each_notebook = pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: file.stem)


def code(file):
    return [cell for cell in nbformat.read(file, 4).cells if cell.cell_type == "code"]


@each_notebook
def test_a_notebook_uses_only_the_public_api_and_sets_up_as_the_others_do(file):
    assert private_names("\n".join(cell.source for cell in code(file))) == set()
    assert code(file)[0].source == code(NOTEBOOKS[0])[0].source
    assert not any(cell.outputs for cell in code(file))


def test_the_first_cell_installs_uijax_and_keeps_the_runtimes_jax(monkeypatch):
    commands = []
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(command[1:]))
    monkeypatch.setattr("importlib.util.find_spec", lambda _: None)
    exec(code(NOTEBOOKS[0])[0].source.replace('SOURCE = ""', 'SOURCE = "checkout"'), {})
    install, get_browser = commands
    assert {"pip", "checkout", f"jax=={metadata.version('jax')}"} <= set(install)
    assert get_browser == ["-m", "uijax.launch.get_browser"]


@pytest.mark.slow
@each_notebook
def test_a_notebook_trains_and_plots_in_its_quick_setting(file, tmp_path, monkeypatch):
    monkeypatch.setenv("TFDS_DATA_DIR", str(tmp_path / "tfds"))
    notebook = nbformat.read(file, 4)
    nbclient.execute(notebook, cwd=str(tmp_path), timeout=1500)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert any(int(path.name) for path in tmp_path.glob("runs/quick/**/checkpoints/[0-9]*"))
