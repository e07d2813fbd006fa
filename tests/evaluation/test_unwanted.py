"""Unwanted changes, in each result that gives success."""

import csv
import json

import pytest

import uijax
from tests.helpers import A
from uijax.environments import Action, Episode, InProcessEnv, Observation, Outcome, TimeStep
from uijax.evaluation import journal, viewer
from uijax.evaluation.statistics import Row, interval, summarize
from uijax.launch import grid

CHANGES = ("=deleted <b>Ada</b>", "renamed Bob")


class Site:
    """Every episode succeeds. Only `click-test` checks, and two seeds in eight change too much."""

    def reset(self, task, seed):
        self.unwanted = None if task.name != "click-test" else CHANGES if seed % 8 in (5, 6) else ()
        return TimeStep(Observation("Wait.", (), ()), blocked=("https://cdn.test",))

    def step(self, action):
        return TimeStep(Observation("Wait.", (), ()), 1.0, Outcome.SUCCESS, unwanted=self.unwanted)


def idle(episodes):
    return [Action() for _ in episodes]


def test_the_rate_is_a_mean_over_the_tasks_that_check():
    def row(task, seed, unwanted):
        return Row(task, seed, 1.0, True, 1, Outcome.SUCCESS, unwanted)

    rows = [row("a", 0, CHANGES), row("a", 1, ()), row("a", 2, None), row("b", 0, ())]
    summary = summarize([*rows, row("c", 0, None)])
    assert (summary["unwanted_rate"], summary["checked"]) == (0.25, 3)
    assert summary["unwanted_rate_interval"] == pytest.approx(interval(0.25, 4 / (1 / 2 + 1)))
    assert summary["tasks"]["a"]["unwanted_rate_interval"] == interval(0.5, 2)
    assert "unwanted_rate" not in summary["tasks"]["c"]
    assert "unwanted_rate" not in summarize([row("c", 0, None)])


def test_an_evaluation_gives_them_in_each_file_and_can_be_replaced(tmp_path):
    for _ in range(2):
        env = InProcessEnv([Site()])
        tasks = "click-test,click-button"
        summary = uijax.evaluate(idle, tmp_path, tasks, 8, env=env, baseline=False, replays=1)
    assert (summary["success_rate"], summary["unwanted_rate"]) == (1, 0.25)
    with open(tmp_path / "episodes.csv", newline="") as table:
        rows = list(csv.DictReader(table))
    assert [row["unwanted"] for row in rows] == [""] * 8 + [*"00000220"]
    assert rows[13]["unwanted_changes"] == "'=deleted <b>Ada</b>; renamed Bob"
    page = (tmp_path / "report.html").read_text()
    assert "Episodes with unwanted changes<b>25.0%" in page and "<b>Ada" not in page
    assert "Pages were kept from https://cdn.test." in page
    assert page.count('data-episode="6"') == 2  # It is shown, though it is not among the first.


@pytest.mark.parametrize("unwanted", [None, (), ("set the password to hunter22",)])
def test_a_journal_keeps_them_without_passwords(unwanted):
    seen = Observation("Sign in.", (("password", "hunter22"),), ())
    steps = [TimeStep(seen), TimeStep(seen, 1.0, Outcome.SUCCESS, unwanted=unwanted)]
    episode = Episode("a", 0, steps, [Action(A.FINISH)])
    stored = json.dumps(viewer.replay(episode))
    assert journal.row_of(json.loads(stored)) == Row.of(episode) and "hunter22" not in stored
    assert Row.of(episode).unwanted == (unwanted and ("set the password to ••••••••",))


def test_a_grid_gives_them_for_the_cells_that_check(tmp_path, capsys):
    cells = {
        task: uijax.Cell({}, evaluation={"policy": "random", "tasks": task})
        for task in ("click-test", "click-button")
    }
    asked = uijax.Grid("pointer", "Changes", {}, cells)
    result = uijax.run_grid(asked, tmp_path, [0], 8, env=InProcessEnv([Site()]))
    assert [cell.get("unwanted_rates") for cell in result["cells"].values()] == [{"0": 0.25}, None]
    grid._print_table(result)
    head, checked, unchecked = capsys.readouterr().out.splitlines()
    assert "unwanted" in head and "25.0%" in checked and "%" not in unchecked
