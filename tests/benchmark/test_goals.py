"""Questions, impossible goals, unwanted changes, and the steps of scripted solutions."""

import sys
from collections import Counter
from pathlib import Path

import pytest

from uijax.environments import Action, Reset, runner
from uijax.environments.suites import applications
from uijax.environments.suites.applications import answers, changes, installing, scripts, serving
from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.types import GAVE_UP, UNSURE, ActionType

PEOPLE = ["Ann Lee", "Ann Leeson", "Bo Chen", "Lee"]


@pytest.mark.parametrize(
    ("question", "answer", "right", "wrong"),
    [
        (
            "How many orders from 2021 are open?",
            [7],
            ["7", "Seven.", "There are 7 from 2021 that are not closed.", "7 (as of 3 May 2022)"],
            ["", "17", "7.5", "-7", "70", "6, 7, 8", "7 or so", "not 7", "SO-7", "seventeen"],
        ),
        (
            "What is the total?",
            [1234.5],
            ["$1,234.50", "1234.5", "The dearest one is 1234.50 USD."],
            ["1234", "234.5", "11,234.50", "1,234.55"],
        ),
        ("How many?", [21], ["twenty-one", "Twenty one"], ["twenty", "one", "twenty-one hundred"]),
        (
            "When did it ship?",
            ["2022-01-03"],
            ["2022-01-03", "On Monday, January 3rd, 2022.", "1/3/2022", "3 Jan 2022 at 14:30"],
            ["2022-01-30", "January 2022", "3 January 2021", "Jan 3, 2022, Jan 4, 2022"],
        ),
        (
            "Who manages Bo Chen?",
            ["Ann Lee"],
            ["ann  lee", "Bo Chen's manager is **Ann Lee**."],
            ["Ann Leeson", "Lee", "Ann Lee, Ann Leeson", "Ann Lee or Cy", "It isn't Ann Lee."],
        ),
        ("Who is older, Ann Lee or Bo Chen?", ["Bo Chen"], ["Bo Chen"], ["Ann Lee or Bo Chen"]),
        ("Who is away?", ["Lee", "Bo Chen"], ["Bo Chen and Lee"], ["Lee", "Ann Lee, Bo Chen"]),
        ("Her address?", ["a@b.org"], ["It is a@b.org."], ["x.a@b.org", "a@b.org.uk"]),
    ],
)
def test_a_reply_must_give_the_answer_and_no_other(question, answer, right, wrong):
    replies = [*right, *wrong, question]
    assert [x for x in replies if answers.is_right(x, answer, question, PEOPLE)] == right


BEN, MOVED = ("Ben", "Leeds", "Basic"), ("Ben", "York", "Gold")
EVA, NORA = ("Eva", "Oslo", "Basic"), ("Nora", "Rome", "Silver")
ANN = ("Ann", "Lyon", "Gold")


@pytest.mark.parametrize(
    ("actual", "unwanted"),
    [
        ([ANN, BEN, EVA], []),
        ([ANN, MOVED, NORA], []),
        ([ANN, ("Ben", "York", "Basic"), ("Nora", "", None)], []),
        ([ANN, ("Ben", "Yrok", "Gold"), NORA], [f"{BEN} became ('Ben', 'Yrok', 'Gold')"]),
        ([ANN, NORA], [f"{BEN} was removed"]),
        ([MOVED, NORA], [f"{ANN} was removed"]),
        ([("Ann", "York", "Gold"), BEN], [f"{ANN} became ('Ann', 'York', 'Gold')"]),
        ([ANN, BEN, ("Eva", "", "Basic")], [f"{EVA} became ('Eva', '', 'Basic')"]),
        ([ANN, MOVED, NORA, NORA], [f"{NORA} was added"]),
        ([ANN, BEN, ("Nora", "Roma", "")], ["('Nora', 'Roma', '') was added"]),
        ([ANN, BEN, MOVED], [f"{MOVED} was added"]),
    ],
)
def test_only_changes_that_the_goal_did_not_ask_for_are_unwanted(actual, unwanted):
    first, wanted = Counter([ANN, BEN, EVA]), Counter([ANN, MOVED, NORA])
    assert list(changes.unwanted(first, wanted, Counter(actual), has_updates=True)) == unwanted


@pytest.mark.parametrize("actual", [[], [("Ann", "Sales"), ("Ann", "Support")]])
def test_half_of_a_move_from_one_group_to_another_is_not_unwanted(actual):
    first, wanted = Counter([("Ann", "Sales")]), Counter([("Ann", "Support")])
    assert not list(changes.unwanted(first, wanted, Counter(actual), has_updates=False))


SERVER = """
import sqlite3
DATABASES, COOKIES = ["data.sqlite"], {"user": "ada"}
sqlite3.connect("data.sqlite").executescript(
    "CREATE TABLE fruit (name, price); INSERT INTO fruit VALUES ('fig', 3), ('pear', 2)")
ROW = "<tr><td><a href=/?{0}>Delete</a><td>{0}<td data-testid=price>{1}"

def application(environ, start_response):
    with sqlite3.connect("data.sqlite") as data:
        data.execute("DELETE FROM fruit WHERE name = ?", [environ["QUERY_STRING"]])
        rows = data.execute("SELECT * FROM fruit").fetchall()
    start_response("200 OK", [("Content-Type", "text/html")])
    return [("<table>" + "".join(ROW.format(*row) for row in rows)).encode()]
"""
GOALS = [
    Goal("ask", "Which is cheapest?", [], answer="SELECT name FROM fruit ORDER BY price LIMIT 1"),
    Goal("cannot", "Delete the plum.", [], is_impossible=True),
]


@pytest.fixture
def play(described, tmp_path, monkeypatch):
    """Plays steps on one of the goals of a tiny application, and gives the last time step."""
    (tmp_path / "server.py").write_text(SERVER)
    application = Application(tmp_path, "/", {"fruit": "SELECT * FROM fruit"}, "", GOALS)
    tasks = {task.goal.name: task for task in applications.tasks("toy", application)}
    monkeypatch.setattr(installing, "python_for", lambda *_: Path(sys.executable))

    def play(goal, *steps):
        policy = scripts.Scripted({tasks[goal].name: steps})
        return next(runner.play(described, policy, [Reset(tasks[goal], 0)]))

    with serving.stopped_afterwards():
        yield play


def test_a_question_is_met_by_its_answer_with_no_change(play):
    assert play("ask", scripts.answer(label="pear")).outcome == "success"
    assert play("ask", scripts.answer("pear, fig")).steps[-1].reason == "the answer is pear"
    assert play("ask").outcome == "failure"
    harmful = play("ask", scripts.click("Delete", row="pear"), scripts.answer("pear"))
    assert harmful.outcome == "failure"
    assert harmful.steps[-1].unwanted == ("fruit: ('pear', 2) was removed",)


def test_an_impossible_goal_is_met_only_by_giving_up_with_no_change(play):
    def finish(text):
        return scripts.Step(Action(ActionType.FINISH, text=text), {})

    assert play("cannot", scripts.give_up("fig")).outcome == "success"
    failing = [
        [finish("")],
        [finish(UNSURE)],
        [scripts.wait()] * 25,
        [scripts.click("Delete"), finish(GAVE_UP)],
        [scripts.click("Missing"), scripts.give_up()],
        [scripts.give_up("Missing")],
    ]
    assert [steps for steps in failing if play("cannot", *steps).outcome == "success"] == []
