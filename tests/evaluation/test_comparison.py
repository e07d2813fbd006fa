"""What a comparison says of which policy is better, and where its links lead."""

import json
import math
from pathlib import Path

import numpy as np
import pytest

import uijax
from tests.helpers import A
from uijax.agents import Checkpoint
from uijax.environments import Action, InProcessEnv, Observation, TimeStep
from uijax.evaluation import comparison, pairing, ranking
from uijax.evaluation.statistics import paired_interval

STORED = Path(__file__).parents[1] / "stored"


class Judge:
    """Ends each episode as the policy's answer says."""

    def reset(self, task, seed):
        return TimeStep(Observation("Answer.", (), ()))

    def step(self, action):
        step = TimeStep(
            Observation("Answer.", (), ()), unwanted=("deleted",) * ("!" in action.text)
        )
        return step.judged(action.text != "0")


def ranked(repeated=(), **patterns):
    """Each pattern has a `1` for a success, a `0` for a failure, or `!` for a careless success."""
    episodes = {
        label: {
            pairing.Problem("a", i): pairing.Result("", c != "0", float(c != "0"), c == "!")
            for i, c in enumerate(pattern)
        }
        for label, pattern in patterns.items()
    }
    points = {
        label: {
            "success_rate": 1 - pattern.count("0") / len(pattern),
            "unwanted_rate": pattern.count("!") / len(pattern),
            "tasks": {"a": 0},
        }
        for label, pattern in patterns.items()
    }
    return ranking.rank(points, episodes, repeated).headline


def test_the_paired_interval_by_hand():
    centre, variance = 20 / 102, (42 / 102 - (20 / 102) ** 2) / 102
    half = 1.959964 * math.sqrt(variance) + 1 / 100
    expected = centre - half, centre + half
    assert paired_interval([[1] * 30 + [-1] * 10 + [0] * 60]) == pytest.approx(expected)


@pytest.mark.parametrize(("tasks", "episodes"), [(1, 5), (1, 30), (25, 1), (3, 20)])
def test_equal_policies_are_told_apart_at_most_once_in_twenty(tasks, episodes):
    wins = np.random.default_rng(0).integers(2, size=(500, 2, tasks, episodes))
    intervals = [paired_interval((first - second).tolist()) for first, second in wins]
    assert np.mean([low > 0 or high < 0 for low, high in intervals]) <= 0.05


def test_the_headline_claims_only_what_the_pairs_show():
    unsure = "These episodes cannot tell whether b or a is better."
    assert ranked(a="0" * 6, b="1" * 6) == "b is better than a on these tasks."
    assert ranked(a="0" * 5, b="1" * 5) == unsure
    assert ranked(a="0" * 20, b="1" * 20, repeated={"a"}) == unsure
    assert ranked(a="0" + "1" * 9, b="1" * 10, c="0" * 10) == f"{unsure} b is ahead of c."
    assert ranked(a="0" * 9, b="!" * 9).endswith("but makes unwanted changes more often.")


def test_compare_stores_its_verdict_and_unwanted_changes(tmp_path, monkeypatch):
    answers = iter("0!")

    def policy_of(_):
        finish = Action(A.FINISH, text=next(answers))
        return lambda episodes: [finish] * len(episodes)

    monkeypatch.setattr(Checkpoint, "policy", policy_of)
    runs = [STORED / f"{version}/agents/pointer" for version in ("v1", "v2")]
    for _ in range(2):  # The second call plays nothing.
        result = uijax.compare(runs, tmp_path, "click-test", 8, env=InProcessEnv([Judge()]))
        assert result == json.loads((tmp_path / "comparison.json").read_text())
        assert [run["points"][0]["unwanted_rate"] for run in result["runs"].values()] == [0, 1]
        assert result["verdict"][0].startswith("v2/agents/pointer scores higher than v1/")


def test_the_page_says_it_first_and_links_the_episodes_that_differ(page, tmp_path):
    runs = {}
    for label, pattern in {"old <b>": "100000000001", "new #2": "11!111111101"}.items():

        def policy(episodes, pattern=pattern):
            return [Action(A.FINISH, text=pattern[each.seed]) for each in episodes]

        env = InProcessEnv([Judge()])
        summary = uijax.evaluate(
            policy, tmp_path / label, "click-test", 12, env=env, baseline=False
        )
        about = {"checkpoint": 9, "steps": 9, "minutes": 1, "privileged_help": "none"}
        point = summary | about | {"evaluation": label, "tasks": {"click-test": 1}}
        runs[label] = {"chosen": 9, "points": [point]}
    result = {"settings": {"episodes": 12}, "runs": runs}
    (file := tmp_path / "report.html").write_text(comparison.render(result, tmp_path).html)

    page.goto(file.as_uri())
    assert page.inner_text("h1") == "new #2 is better than old <b> on these tasks."
    assert "12 problems, the difference is +75.0 points" in page.inner_text("#evidence")
    assert "The 9 episode(s) on which they differ" in page.inner_text("#links")
    page.click("#differing >> text=with unwanted changes")
    assert page.input_value("#episodes") == "3" and "deleted" in page.inner_text("#unwanted")
    assert not page.is_visible("#missing")
    page.evaluate("location.hash = 'task=click-test&episode=99'")
    page.wait_for_selector("#missing")
    page.goto(file.as_uri())
    page.click("text=The report of old <b>")
    assert page.inner_text("#why") and page.input_value("#episodes") == "2"

    (tmp_path / "old <b>/episodes.csv").unlink()
    assert "cannot tell" in comparison.render(result, tmp_path).verdict[0]
