import dataclasses
import sys
from pathlib import Path

import pytest

from tests.helpers import A, Player, descendants, survivors
from uijax.benchmark import transfer
from uijax.environments import Action, Reset, runner
from uijax.environments.suites import applications
from uijax.environments.suites.applications import checks, installing, scripts, serving
from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.types import GAVE_UP, UNSURE
from uijax.errors import UserError

SERVER = """
import sqlite3
DATABASES, COOKIES = ["data.sqlite"], {"user": "ada"}
sqlite3.connect("data.sqlite").executescript(
    "CREATE TABLE fruit (name); INSERT INTO fruit VALUES ('fig'), ('pear')")

def application(environ, start_response):
    with sqlite3.connect("data.sqlite") as data:
        if environ.get("HTTP_COOKIE") == "user=ada":
            data.execute("DELETE FROM fruit WHERE name = ?", [environ["QUERY_STRING"]])
        rows = data.execute("SELECT name, name FROM fruit").fetchall()
    start_response("200 OK", [("Content-Type", "text/html")])
    return ["".join("<p><b>%s</b> <a href=/?%s>Delete</a>" % row for row in rows).encode()]
"""
GOAL = Goal(
    "delete",
    "Delete the pear.",
    [scripts.click("Delete", after="pear")],
    "DELETE FROM fruit WHERE name = 'pear'",
    lists="SELECT name FROM fruit",
)


@pytest.fixture(scope="module")
def task(tmp_path_factory):
    (script := tmp_path_factory.mktemp("toy") / "server.py").write_text(SERVER)
    application = Application(script.parent, "/", {"fruit": "SELECT * FROM fruit"}, "b", [GOAL])
    with serving.running("toy", Path(sys.executable), script) as server:
        yield checks.tasks("django-admin", application, server)[0]


def test_the_data_is_judged_at_the_end_and_put_back(described, task):
    def play(*solution, limit=25):
        policy = scripts.Scripted({task.name: solution})
        reset = Reset(dataclasses.replace(task, step_limit=limit), 0)
        return next(runner.play(described, policy, [reset]))

    episodes = [
        play(*GOAL.solution),
        play(),
        play(*GOAL.solution, scripts.click("Delete")),
        play(*GOAL.solution, limit=1),
        play(scripts.click("Missing")),
    ]
    assert [e.outcome == "success" for e in episodes] == [True, False, False, True, False]
    assert [e.answer for e in episodes] == ["", "", "", None, GAVE_UP]
    assert episodes[2].steps[-1].reason == "fruit lacks [('fig',)] and has []"
    row = transfer.figures(episodes)["django-admin"]
    rates = row["success_rate"], row["finished"]["rate"], row["wrong_claims"]["rate"]
    assert rates == (2 / 5, 4 / 5, 2 / 3)
    assert "- of   0" in transfer.table({"silent": transfer.figures(episodes[3:])})

    episodes[1].actions[-1] = Action(A.FINISH, text=UNSURE)
    row = transfer.figures(episodes)["django-admin"]
    assert (row["wrong_claims"]["rate"], row["won_when_unsure"]["rate"]) == (1 / 2, 0)


def test_two_episodes_at_once_are_refused(described, env, task):
    first = Player(described, task, 0)
    Player(env, task, 1)
    with pytest.raises(UserError, match="one at a time"):
        first.do(A.FINISH)


def test_a_server_is_ended_and_a_broken_one_is_reported(tmp_path):
    before, script = descendants(), tmp_path / "server.py"
    script.write_text(SERVER)
    with serving.running("toy", Path(sys.executable), script) as server:
        assert server.origin.startswith("http://127.0.0.1:")
        assert (started := descendants() - before)
    assert not survivors(started)
    script.write_text("import no_such_application")
    with (
        pytest.raises(UserError, match="toy did not start: ModuleNotFoundError"),
        serving.running("toy", Path(sys.executable), script),
    ):
        pass


def test_a_failed_install_is_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "false")
    (requirements := tmp_path / "requirements.txt").touch()
    with pytest.raises(UserError, match="Cannot install toy"):
        installing.python_for("toy", requirements)
    with pytest.raises(UserError, match="no application 'toy'"):
        applications.load("toy")


@pytest.mark.parametrize("name", applications.NAMES)
def test_each_application_is_pinned_and_has_twenty_short_goals(name):
    application = applications.load(name)
    assert all("==" in x for x in (application.folder / "requirements.txt").read_text().split())
    assert len({goal.name for goal in application.goals}) == len(application.goals) >= 20
    assert all(2 <= len(goal.solution) <= 12 for goal in application.goals)


@pytest.mark.slow
@pytest.mark.parametrize("name", applications.NAMES)
def test_each_solution_meets_its_goal_and_doing_nothing_does_not(name):
    def idle(episodes):
        return [Action(A.FINISH)] * len(episodes)

    with applications.serve(name) as tasks:
        for policy, outcome in ((applications.scripted(name), "success"), (idle, "failure")):
            assert [e.task for e in transfer.play(policy, tasks) if e.outcome != outcome] == []
