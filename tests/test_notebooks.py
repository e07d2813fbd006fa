import subprocess
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import IPython
import nbclient
import nbformat
import pytest

from tests.test_public_api import private_names

NOTEBOOKS = sorted(Path(__file__).parents[1].glob("notebooks/*.ipynb"))
each_notebook = pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: file.stem)


def code(file):
    return [cell for cell in nbformat.read(file, 4).cells if cell.cell_type == "code"]


@each_notebook
def test_a_notebook_uses_only_the_public_api_and_sets_up_as_the_others_do(file):
    assert private_names("\n".join(cell.source for cell in code(file))) == set()
    assert code(file)[0].source == code(NOTEBOOKS[0])[0].source
    assert not any(cell.outputs for cell in code(file))


@pytest.mark.parametrize(
    ("upgraded", "restarts"), [("absl-py", False), ("unused", False), ("pytest", True)]
)
def test_the_first_cell_keeps_what_it_can_and_restarts_only_under_a_replaced_import(
    upgraded, restarts, monkeypatch, capsys
):
    installed, pinned = {"absl-py": "1", "unused": "1", "pytest": "1"}, []

    def pip(command, **_):
        if command[2] == "pip":
            _, constrained, file = command[-1].partition("--constraint=")
            pinned.append(sorted(Path(file).read_text().split()) if constrained else [])
            if f"{upgraded}==1" in pinned[-1]:
                return subprocess.CompletedProcess(command, 1, "", "ResolutionImpossible")
            installed.update({"uijax": "1", upgraded: "2"})
        return subprocess.CompletedProcess(command, 0)

    def distributions():
        return [SimpleNamespace(name=name, version=each) for name, each in installed.items()]

    monkeypatch.setattr(subprocess, "run", pip)
    monkeypatch.setattr(metadata, "distributions", distributions)
    monkeypatch.setattr(metadata, "packages_distributions", lambda: {"pytest": ["pytest"]})
    monkeypatch.setattr(IPython, "get_ipython", shell := mock.Mock())
    cell = code(NOTEBOOKS[0])[0].source.replace('SOURCE = ""', 'SOURCE = "checkout"')
    if restarts:
        with pytest.raises(SystemExit, match="restarts, as it had imported pytest"):
            exec(cell, {})
    exec(cell, names := {})
    assert names["RUNS"] == "runs/quick" and f"Replaced: {upgraded}." in capsys.readouterr().out
    assert pinned == [["pytest==1", "unused==1"]] + [[]] * (upgraded != "absl-py")
    assert shell().kernel.do_shutdown.call_args_list == [mock.call(restart=True)] * restarts


@pytest.mark.slow
@each_notebook
def test_a_notebook_trains_and_plots_in_its_quick_setting(file, tmp_path, monkeypatch):
    monkeypatch.setenv("TFDS_DATA_DIR", str(tmp_path / "tfds"))
    notebook = nbformat.read(file, 4)
    nbclient.execute(notebook, cwd=str(tmp_path), timeout=1500)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert any(int(path.name) for path in tmp_path.glob("runs/quick/**/checkpoints/[0-9]*"))
