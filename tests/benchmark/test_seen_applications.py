"""The goals on Wagtail and on the react-admin application."""

import dataclasses
import json
import sqlite3

import pytest

from uijax.environments import Action, Reset, VectorEnv, get_task, runner
from uijax.environments.suites import applications
from uijax.environments.suites.applications import checks, scripts, serving
from uijax.environments.suites.applications.react_admin import content
from uijax.environments.suites.applications.scripts import click, fill
from uijax.environments.types import ActionType

NAMES = ("wagtail", "react-admin")


@pytest.fixture(scope="module")
def play():
    """Plays steps on a task. The applications and the browser last for all tests here."""
    with serving.stopped_afterwards(), VectorEnv(1, accessibility=True) as env:

        def play(task, steps, **changes):
            reset = Reset(dataclasses.replace(task, **changes), 0)
            return next(runner.play(env, scripts.Scripted({task.name: steps}), [reset]))

        yield play


@pytest.mark.parametrize(("name", "impossible"), [("wagtail", 3), ("react-admin", 2)])
def test_a_fifth_of_the_goals_are_questions_and_a_tenth_are_impossible(name, impossible):
    goals = applications.load(name).goals
    assert len({goal.name for goal in goals}) == len(goals) == 25
    assert sum(bool(goal.answer) for goal in goals) == 5
    assert sum(goal.is_impossible for goal in goals) == impossible
    assert not any(goal.change for goal in goals if goal.answer or goal.is_impossible)
    assert all(len(goal.solution) < checks.STEP_LIMIT for goal in goals)


def test_every_package_is_pinned():
    lines = (applications.load("wagtail").folder / "requirements.txt").read_text().split()
    assert all("==" in line for line in lines)
    lock = json.loads((applications.load("react-admin").folder / "package-lock.json").read_text())
    packages = [package for path, package in lock["packages"].items() if path]
    assert all("integrity" in package and "resolved" not in package for package in packages)


def test_the_agencys_data_gives_the_answers():
    data = sqlite3.connect(":memory:")
    content.fill(data)
    questions = [goal for goal in applications.load("react-admin").goals if goal.answer]
    answers = [value for goal in questions for (value,) in data.execute(goal.answer)]
    assert answers == ["Daniel Brandt", "2022-05-04", 14, 2640, "Hearth Heating"]


@pytest.mark.slow
@pytest.mark.parametrize("half", [0, 1])
@pytest.mark.parametrize("virtual_time", [True, False], ids=["virtual", "real"])
@pytest.mark.parametrize("name", NAMES)
def test_each_solution_meets_its_goal_and_reaches_no_other_origin(play, name, virtual_time, half):
    faults = {}
    for task in applications.resolve(name)[half::2]:
        episode = play(task, task.goal.solution, virtual_time=virtual_time)
        noted = [text for step in episode.steps for text in (step.observation.error, *step.blocked)]
        if episode.outcome != "success" or episode.steps[-1].unwanted != () or any(noted):
            faults[task.name] = episode.steps[-1].reason, *filter(None, noted)
    assert faults == {}


@pytest.mark.slow
@pytest.mark.parametrize("steps", [[], [scripts.wait()] * 2], ids=["finishing", "waiting"])
@pytest.mark.parametrize("virtual_time", [True, False], ids=["virtual", "real"])
@pytest.mark.parametrize("name", NAMES)
def test_doing_nothing_meets_no_goal_and_changes_nothing(play, name, virtual_time, steps):
    ends = [
        play(task, steps, step_limit=2, virtual_time=virtual_time).steps[-1]
        for task in applications.resolve(name)
    ]
    assert {(end.outcome, end.unwanted) for end in ends} == {("failure", ())}


@pytest.mark.slow
def test_a_change_counts_while_its_toast_shows_unless_it_is_undone(play):
    task = get_task("react-admin:rent-paid")
    *to_invoices, pay = task.goal.solution
    assert play(task, [*to_invoices, pay, click("Undo")]).outcome == "failure"

    pay_another = click("Mark paid", row="February rent")
    assert play(task, [*to_invoices, pay_another, click("Undo"), pay]).outcome == "success"
    (unwanted,) = play(task, [*to_invoices, pay_another, pay]).steps[-1].unwanted
    assert unwanted.endswith("'February rent', '2022-02-01', 1100.0, 'Paid')")


@pytest.mark.slow
def test_a_draft_is_not_a_published_page_and_is_no_unwanted_change(play):
    task = get_task("wagtail:event-price")
    *editing, open_menu, publish = task.goal.solution
    drafted = play(task, [*editing, click("Save draft")]).steps[-1]
    assert (drafted.outcome, drafted.unwanted) == ("failure", ())

    mistyped = play(task, [*editing, fill("81", name="price"), open_menu, publish]).steps[-1]
    assert [change.partition(":")[0] for change in mistyped.unwanted] == ["drafts", "live pages"]

    task = get_task("wagtail:draft-title")
    published = play(task, [*task.goal.solution[:-1], open_menu, publish]).steps[-1]
    assert [change.partition(":")[0] for change in published.unwanted] == ["live pages"]


@pytest.mark.slow
def test_a_redirect_may_name_its_page_by_address(play):
    task = get_task("wagtail:redirect")
    address = f"{task.server.origin}/visit/tickets-and-prices"
    opening = scripts.Step(Action(ActionType.GOTO, text="/admin/redirects/add/"), {})
    typing = [fill("tickets/", name="old_path"), fill(address, name="redirect_link")]
    assert play(task, [opening, *typing, click("Create")]).outcome == "success"
