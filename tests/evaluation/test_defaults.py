"""What `evaluate` and `compare` do unless they are told otherwise."""

import dataclasses
import json
import shutil
from pathlib import Path

import pytest
from matplotlib.figure import Figure

import uijax
from tests.helpers import A, Ending, task_page
from uijax.environments import Action, InProcessEnv, Outcome, WebTask
from uijax.evaluation import scoring

RUN = Path(__file__).parents[1] / "stored/v1/run"


def idle(episodes):
    return [Action(A.FINISH)] * len(episodes)


@pytest.mark.parametrize(
    ("site", "baseline", "plays"),
    [(None, None, True), ("web", None, False), ("file", None, False), ("web", True, True)],
)
def test_the_random_policy_plays_on_a_users_site_only_if_asked(site, baseline, plays, tmp_path):
    urls = {"web": "http://127.0.0.1:1/", "file": str(task_page(tmp_path, ""))}
    tasks = ["click-test", *([WebTask(urls[site], "Wait.")] if site else [])]
    env = InProcessEnv([simulator := Ending()])
    summary = uijax.evaluate(idle, tmp_path, tasks, 1, baseline=baseline, env=env)
    assert ("random" in summary, simulator.episodes) == (plays, len(tasks) * (1 + plays))
    assert ("Random policy" in (tmp_path / "report.html").read_text()) == plays


def test_an_evaluation_that_scores_nothing_keeps_the_earlier_one(tmp_path):
    summary = uijax.evaluate(idle, tmp_path, "click-test", 1, env=InProcessEnv([Ending()]))
    with pytest.raises(uijax.UserError, match="are kept"):
        uijax.evaluate(idle, tmp_path, "click-test", 1, env=InProcessEnv([Ending(Outcome.CRASH)]))
    assert json.loads((tmp_path / "summary.json").read_text()) == summary


def test_a_phone_run_is_scored_by_true_verdicts_and_knows_what_it_trained_on(tmp_path, monkeypatch):
    (tmp_path / "train.txt").write_text("Open the clock\n")
    (tmp_path / "test.txt").write_text("open the Clock!\nOpen notes\n")
    found = uijax.load_checkpoint("digirl-phone")
    config = dataclasses.replace(found.config, tasks=f"{tmp_path}/train.txt:judge_error=0.5")
    stage = {"tasks": config.tasks, "privileged_help": "none"}
    run = dataclasses.replace(
        found, config=config, info=dataclasses.replace(found.info, lineage=[stage])
    )
    monkeypatch.setattr(scoring, "evaluate", lambda player, tasks, **_: (player, tasks))
    with pytest.warns(UserWarning, match="also trained on"):
        _, (own,) = uijax.evaluate(run, tmp_path / "out")
        player, tested = uijax.evaluate(run, tmp_path / "out", tmp_path / "test.txt")
    assert own.judge_error == 0
    assert [task.name in player.trained_on for task in tested] == [True, False]


def test_a_comparison_is_scored_again_for_a_changed_task_and_outlives_a_failure(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    runs = [shutil.copytree(RUN, tmp_path / name) for name in ("first", "second")]
    (pages := tmp_path / "pages").mkdir()
    stored = json.loads((RUN.parent / "evaluation/summary.json").read_text())
    stored["training"], scored = {"steps": 1, "seconds": 1}, []

    def evaluate(checkpoint, *_, **__):
        if checkpoint.is_relative_to(tmp_path / "failing"):
            raise uijax.UserError("The site is down.")
        scored.append(checkpoint)
        return stored

    monkeypatch.setattr(uijax.api, "evaluate", evaluate)
    monkeypatch.setattr("uijax.evaluation.comparison._curves", lambda _: Figure())  # To save time.
    counts = []
    for area in ("Old", "Old", "New"):
        uijax.compare(runs, tmp_path / "out", page := task_page(pages, area))
        counts.append(len(scored))
    assert counts == [counts[0], counts[0], 2 * counts[0]]
    runs.insert(1, shutil.copytree(RUN, tmp_path / "failing"))
    with pytest.raises(uijax.UserError, match="is down"):
        uijax.compare(runs, tmp_path / "out", page)
    assert "second/800/report.html" in (tmp_path / "out/report.html").read_text()
