"""A result tells of every run that went into the weights, and of the checkpoint that was scored."""

import dataclasses
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

import uijax
from uijax.agents import RunContext, lineage, registry
from uijax.agents.digirl import agent as digirl
from uijax.api import policies
from uijax.evaluation import grid_figure
from uijax.training import info, shipped, upgrades

pytestmark = pytest.mark.usefixtures("unoptimised")
STORED = Path(__file__).parents[1] / "stored/v2/run"  # It solves click-dialog.


def brief(**settings):
    """The stored run's network, for a run that makes no update."""
    stored = upgrades.settings(info.choose(STORED)[1].config, registry.preset("qweb"))
    del stored["seed"]
    return stored | {"total_steps": 2, "validation_episodes": 1} | settings


@pytest.mark.slow
def test_a_chain_of_runs_keeps_the_tasks_and_help_of_all(tmp_path):
    first = brief(tasks="click-test", initial=str(STORED), shaping="printed")
    uijax.train(tmp_path / "first", "qweb", **first)
    start = uijax.export(tmp_path / "first", tmp_path / "start")
    uijax.train(tmp_path / "second", "qweb", **brief(tasks="click-tab", initial=str(start)))
    shutil.rmtree(tmp_path / "first")
    shutil.rmtree(start)

    tasks = "click-dialog,click-test,click-tab,click-link"
    summary = uijax.evaluate(tmp_path / "second", tmp_path / "out", tasks, 1, baseline=False)
    assert summary["unseen_tasks"] == ["click-link"]
    said = "in its starting weights: the oracle's goal page for shaping"
    assert summary["settings"]["privileged_help"] == said


def test_a_checkpoint_that_lists_no_stages_calls_no_task_unseen_that_may_not_be():
    def stages(initial):
        config = registry.preset("pointer").override({"tasks": "click-tab", "initial": initial})
        return lineage.of(info.Info("pointer", dataclasses.asdict(config), {}))

    assert lineage.task_names(stages("")) == {"click-tab"}
    assert "login-user" in lineage.task_names(stages("pointer-miniwob"))
    assert lineage.task_names(stages("runs/gone")) is None
    assert "not recorded" in lineage.privileged_help(stages("runs/gone"))


def test_the_tasks_of_demonstrations_count_as_trained_on(tmp_path):
    shown = tmp_path / "shown"
    uijax.collect("oracle", shown, "phone.train.shop1.01", 1, pixels=True, num_envs=1)
    config = registry.preset("digirl", "start").override({"demonstrations": str(shown)})
    about = info.Info("digirl", {}, {}, lineage=[info.Stage(tasks="click-tab", privileged_help="")])
    run = RunContext(config, [], tmp_path, about, None)
    assert list(digirl.Trainer._demonstrations(SimpleNamespace(run=run, _config=config)))
    assert lineage.task_names(about.lineage) == {"click-tab", "phone.train.shop1.01"}


def test_every_shipped_checkpoint_knows_its_stages():
    for name in shipped.names():
        assert all(each["tasks"] for each in lineage.of(info.read_info(shipped.FOLDER / name)))
    assert "from the scripted oracle" in policies.resolve("digirl-phone").privileged_help


@pytest.mark.slow
def test_a_grid_gives_the_steps_of_the_weights_that_it_scored(tmp_path):
    ruinous = brief(initial=str(STORED), total_steps=100, validation_episodes=10, learning_rate=1.0)
    chance = {"policy": "random", "tasks": "click-dialog"}
    cells = {"ruined": uijax.Cell({}), "random": uijax.Cell({}, evaluation=chance)}
    result = uijax.run_grid(uijax.Grid("qweb", "", ruinous, cells), tmp_path, [0], 2)
    ruined, start = result["cells"]["ruined"], info.choose(STORED)[1].steps
    assert ruined["scores"] == {"0": 1} and ruined["steps"] == {"0": start}
    assert ruined["run_steps"]["0"] >= start + 100
    assert grid_figure.stopped_short(ruined) == "starting weights in 1 of 1"
    assert grid_figure.stopped_short(result["cells"]["random"]) == ""
    later = ruined | {"starting_weights": {"0": False}}
    assert grid_figure.stopped_short(later) == "an earlier checkpoint in 1 of 1"
