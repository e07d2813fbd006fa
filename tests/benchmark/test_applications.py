import dataclasses
import sys
from pathlib import Path

import pytest

import uijax
from tests.helpers import A, Player, descendants, survivors
from uijax.api import policies
from uijax.benchmark import transfer
from uijax.environments import Action, Reset, get_task, resolve_tasks, runner
from uijax.environments.runtime.pool import is_alive
from uijax.environments.suites import applications
from uijax.environments.suites.applications import host, installing, scripts, serving
from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.tasks import stored_tasks, task_spec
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


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """Puts a tiny application in the place of each real one. Gives the names of those installed."""
    (tmp_path / "server.py").write_text(SERVER)
    other = GOAL._replace(name="again")
    application = Application(tmp_path, "/", {"fruit": "SELECT * FROM fruit"}, "b", [GOAL, other])
    installed = []

    def python_for(name, _):
        installed.append(name)
        return Path(sys.executable)

    monkeypatch.setattr(applications, "load", lambda _: application)
    monkeypatch.setattr(installing, "python_for", python_for)
    return installed


@pytest.fixture
def task(toy):
    with serving.stopped_afterwards():
        yield get_task("django-admin:delete")


def servers():
    """This process's running servers of applications."""
    running = filter(is_alive, descendants())
    return [process for process in running if host.__file__ in process.cmdline()]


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
    lost = ("fruit: ('fig',) was removed",)
    assert [e.steps[-1].unwanted for e in episodes] == [(), (), lost, (), ()]
    row = transfer.figures(episodes)["django-admin"]
    assert row["unwanted_changes"]["rate"] == 1 / 5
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


def test_goals_are_named_and_stored_without_installing_anything(toy):
    tasks = resolve_tasks("django-admin,django-admin:again,roundup:delete")
    assert task_spec(tasks) == "django-admin:delete,django-admin:again,roundup:delete"
    assert stored_tasks(task_spec(tasks)) == tasks
    with pytest.raises(UserError, match="django-admin has no goal 'fly'"):
        resolve_tasks("django-admin:fly")
    with pytest.raises(UserError, match="Did you mean django-admin"):
        resolve_tasks("django-admn")
    assert toy == []


def test_evaluate_plays_goals_in_turn_and_stops_the_application(toy, tmp_path):
    with pytest.warns(UserWarning, match="sets the same problem"):
        summary = uijax.evaluate("oracle", tmp_path / "out", "django-admin", episodes=2, num_envs=3)
    assert (summary["episodes"], summary["success_rate"]) == (4, 1)
    assert (toy, servers()) == (["django-admin"], [])


def test_an_interrupted_command_stops_the_application(toy, tmp_path):
    def interrupted(episodes):
        assert len(servers()) == 1
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        uijax.collect(interrupted, tmp_path / "data", "django-admin", episodes=1, num_envs=1)
    assert servers() == []


def test_a_script_is_no_oracle_to_learn_from(toy, tmp_path):
    with pytest.raises(UserError, match="only a scripted solution"):
        uijax.train(tmp_path / "run", "pointer", tasks="django-admin")
    with pytest.raises(UserError, match="on applications alone"):
        uijax.evaluate("oracle", tmp_path / "out", "django-admin,click-test")
    with pytest.raises(UserError, match="cannot recover from mistakes"):
        uijax.collect("oracle", tmp_path / "data", "django-admin", mistakes=0.1)
    assert toy == []


@pytest.mark.slow
def test_a_run_on_goals_resumes_and_is_evaluated_by_their_stored_names(toy, tmp_path):
    run, small = tmp_path / "run", {"num_envs": 2, "validation_episodes": 1}
    first = uijax.train(run, "qweb", tasks="roundup:delete", total_steps=10, **small)
    assert uijax.train(run, total_steps=first.steps + 10).steps > first.steps
    own = uijax.evaluate(run, tmp_path / "own", episodes=1)
    assert list(own["tasks"]) == ["roundup:delete"]
    both = uijax.evaluate(run, tmp_path / "both", "roundup", episodes=1)
    assert both["unseen_tasks"] == ["roundup:again"]
    assert (toy, servers()) == (["roundup"] * 4, [])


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


@pytest.mark.parametrize("name", applications.STEP_BY_STEP)
def test_each_application_is_pinned_and_has_twenty_short_goals(name):
    application = applications.load(name)
    assert all("==" in x for x in (application.folder / "requirements.txt").read_text().split())
    assert len({goal.name for goal in application.goals}) == len(application.goals) >= 20
    assert all(2 <= len(goal.solution) <= 12 for goal in application.goals)


@pytest.mark.slow
@pytest.mark.parametrize("name", applications.STEP_BY_STEP)
def test_each_solution_meets_its_goal_and_doing_nothing_does_not(name):
    def idle(episodes):
        return [Action(A.FINISH)] * len(episodes)

    tasks = resolve_tasks(name)
    with serving.stopped_afterwards():
        for policy, outcome in (("oracle", "success"), (idle, "failure")):
            episodes = transfer.play(policies.resolve(policy, tasks=tasks), tasks)
            assert [e.task for e in episodes if e.outcome != outcome] == []
