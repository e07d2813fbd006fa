"""The parts that time a step, a command or a run. No test here asserts a time."""

import pytest

from uijax.benchmark import actors, tables, training, waiting

pytestmark = pytest.mark.slow


def test_each_side_takes_each_kind_of_step_on_a_table():
    result = tables.measure([7])
    assert list(result["7"]) == ["playwright", "virtual time", "real time"]
    assert all(list(side) == ["open", "fill", "type", "sort"] for side in result["7"].values())
    assert len(tables.table(result).splitlines()) == 1 + 4


def test_every_command_succeeds_on_its_generated_input(monkeypatch):
    sizes = {name: (8, 9, counted) for name, (_, _, counted) in waiting.SIZES.items()}
    monkeypatch.setattr(waiting, "SIZES", sizes)
    result = waiting.measure()
    assert list(result["commands"]) == list(sizes)
    row = result["commands"]["evaluate"]["9"]
    assert row["ratio"] == row["seconds"] / result["playwright_seconds"]
    assert len(waiting.table(result).splitlines()) == 1 + 2 * len(sizes)


def test_a_run_is_timed_with_the_updates_that_its_steps_are_owed():
    small = {"tasks": "click-button", "num_envs": 2, "actors": 0}
    row = training.measure_run("pointer", 3, "default", steps_per_update=10, **small)
    assert row["steps_per_second"] / row["updates_per_second"] == pytest.approx(10, rel=0.3)
    assert row["share_of_oracle"] == row["steps_per_second"] / row["oracle_steps_per_second"]
    assert "pointer" in training.table({"pointer": row})


def test_the_learner_takes_steps_from_simulated_browsers(monkeypatch):
    monkeypatch.setattr(actors, "_PRESETS", {"DOM only": "default"})
    monkeypatch.setattr(actors, "_ACTORS", 2)
    monkeypatch.setattr(actors, "BROWSERS", 16)
    result = actors.measure(["click-button"], seconds=0.2)
    row = result["DOM only"]
    assert row["browsers_steps_per_second"] == pytest.approx(16 * 1000 / row["step_ms"])
    assert row["share"] == pytest.approx(
        row["learner_steps_per_second"] / row["browsers_steps_per_second"]
    )
    assert "DOM only" in actors.table(result)
