import csv
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import uijax
from tests.helpers import A, Player, task_page
from uijax.environments import Action, Outcome, WebTask, resolve_tasks
from uijax.evaluation import report
from uijax.evaluation.statistics import Row, interval, summarize


def test_wilsons_interval_by_hand():
    assert interval(0.5, 100) == pytest.approx((0.40383, 0.59617), abs=1e-5)
    assert interval(1.0, 50) == pytest.approx((50 / (50 + 1.959964**2), 1.0))


@given(st.floats(0, 1), st.integers(1, 10**6))
def test_an_interval_holds_its_mean(mean, count):
    low, high = interval(mean, count)
    assert 0 <= low <= mean <= high <= 1


def test_means_are_over_tasks_scores_are_clipped_and_crashes_are_not_scored():
    summary = summarize(
        [
            Row("a", 0, 1.0, True, 1, Outcome.SUCCESS),
            Row("b", 0, -1.0, False, 9, Outcome.TIMEOUT),
            Row("b", 1, 0.6, False, 2, Outcome.FAILURE),
            Row("b", 2, 0.0, False, 0, Outcome.CRASH),
            Row("c", 0, 0.0, False, 0, Outcome.CRASH),
        ]
    )
    assert (summary["success_rate"], summary["mean_score"]) == (0.5, pytest.approx(0.65))
    assert (summary["episodes"], summary["crashes"]) == (3, 2)
    assert summary["tasks"]["c"]["mean_score"] is None


def test_the_published_scores_average_to_the_papers_means():
    published = report.published_scores()
    assert published.keys() == {task.name for task in resolve_tasks("ccnet104")}
    printed = {"human": 0.935, "ccnet": 0.935, "ccnet_bc": 0.305, "best_earlier": 0.646}
    for source, mean in printed.items():
        scores = [row[source] for row in published.values() if source in row]
        assert len(scores) == (88 if source == "best_earlier" else 104)
        assert np.mean(scores) == pytest.approx(mean, abs=1e-3)


def test_results_and_a_report_that_works_in_a_browser(env, tmp_path):
    markup = '</script><img src=x onerror="document.title=`run`">'
    literal = json.dumps(markup).replace("</", r"<\/")
    script = f"""query.textContent = {literal} + WOB_DATA_MODE;
        const lucky = Math.random() < 0.5; go.onclick = () => core.endEpisode(lucky ? 1 : -1);"""
    page = task_page(tmp_path, '<button id="go">go</button>', script, name="=1+1<b>")

    def first_leaf(episodes):
        leaves = [next(e for e in each.observation.elements if e.leaf) for each in episodes]
        return [Action(A.CLICK_ELEMENT, ref=leaf.ref) for leaf in leaves]

    output = tmp_path / "out"
    summary = uijax.evaluate(first_leaf, output, [page, "click-test"], 12, seed=3, num_envs=3)
    with open(output / "episodes.csv", newline="") as table:
        rows = list(csv.DictReader(table))
    assert list(rows[0]) == ["task", "seed", "raw_reward", "success", "steps", "outcome"]
    assert [row["task"] for row in rows] == ["'=1+1<b>"] * 12 + ["click-test"] * 12
    assert [int(row["seed"]) for row in rows[:12]] == [3 * 10**9 + i for i in range(12)]
    wins = sum(int(row["success"]) for row in rows[:12])
    assert 3 <= wins <= 9
    assert summary["success_rate"] == pytest.approx((wins / 12 + 1) / 2)
    assert json.loads((output / "summary.json").read_text()) == summary

    player = Player(env, WebTask(output / "report.html", "", size=(1100, 1400)))
    assert player.js("document.title") == "uijax: first_leaf"
    assert player.js("scores.rows[1].cells[0].textContent") == "=1+1<b>"
    titles, _, known = player.js(
        "[...scores.rows].map((r) => [...r.cells].map((c) => c.innerText))"
    )
    assert dict(zip(titles, known, strict=True))["Liu WGE"] == "1.00"
    assert "QWeb" not in titles  # It has no figure for either task.
    assert player.js("instruction.textContent") == markup + "test"
    assert player.js("document.querySelector('#tasks').value") == "=1+1<b>"
    drawn = "[...document.querySelectorAll('#screen > *')].map((shape) => shape.localName)"
    assert player.js(drawn) == ["image", "rect"]
    player.click(id="next")
    assert player.js(drawn) == ["image"]
    assert player.find(classes="current").text == "the end: failure, reward -1"
