"""Grids of settings and seeds."""

import json
from pathlib import Path

import pytest
from PIL import Image

import uijax
from tests.helpers import task_page
from uijax.agents import registry
from uijax.api import grids
from uijax.errors import UserError


def test_every_built_in_cell_is_a_valid_config():
    for grid in registry.grids().values():
        configs = [
            (grids.configure(grid, cell, {}, Path(), 0), cell.each_task, repr(cell.evaluation))
            for cell in grid.cells.values()
        ]
        assert len(set(configs)) == len(grid.cells) > 1


@pytest.mark.slow
def test_a_grid_runs_each_cell_once_and_draws_them(tmp_path, one_device):
    shared = {"tasks": "click-tab,click-test", "total_steps": 40, "validation_episodes": 1}
    cells = {"joint": uijax.Cell({}, 0.5), "apart": uijax.Cell({}, each_task=True)}
    grid = uijax.Grid("qweb", "Costs $1 or $2", shared, cells)
    result = uijax.run_grid(grid, tmp_path, seeds=[3], episodes=2, num_envs=2)

    def score(run):
        return json.loads((tmp_path / run / "evaluation/summary.json").read_text())["mean_score"]

    assert result["cells"]["joint"]["scores"] == {"3": score("joint/seed-3")}
    apart = [score(f"apart/seed-3/{task}") for task in ("click-tab", "click-test")]
    assert result["cells"]["apart"]["scores"] == {"3": sum(apart) / 2}
    assert 40 <= result["cells"]["apart"]["steps"]["3"] < 50
    with Image.open(tmp_path / "grid.png") as figure:
        assert len(figure.getcolors(2**16)) > 3

    def written():
        return {path: path.stat().st_mtime_ns for path in tmp_path.glob("*/seed-3/**/*.json")}

    before = written()
    assert uijax.run_grid(grid, tmp_path, seeds=[3], episodes=2, num_envs=2) == result
    assert uijax.run_grid(grid, tmp_path, [3], 2, cells=["apart"], num_envs=2) == result
    assert written() == before
    with pytest.raises(UserError, match="No cell is named 'join'"):
        uijax.run_grid(grid, tmp_path, cells=["join"])
    with pytest.raises(UserError, match="other settings"):
        uijax.run_grid(grid, tmp_path, seeds=[3], episodes=2, discount=0.5)


@pytest.mark.slow
def test_a_cell_is_scored_again_once_its_task_has_changed(tmp_path):
    (pages := tmp_path / "pages").mkdir()

    def score(reward):
        page = task_page(pages, "", f"setTimeout(() => core.endEpisode({reward}), 1)")
        cells = {"only": uijax.Cell({}, evaluation={"policy": "random", "tasks": str(page)})}
        result = uijax.run_grid(uijax.Grid("qweb", "Own", {}, cells), tmp_path / "grid", [0], 1)
        written = (tmp_path / "grid/only/seed-0/cell.json").stat().st_mtime_ns
        return result["cells"]["only"]["scores"]["0"], written

    first = score(1)
    assert first[0] == 1 and score(1) == first
    assert score(-1)[0] == 0
