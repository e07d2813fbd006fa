"""The phone's tests of unseen things, its erring judge, and its kinds of failure."""

import dataclasses
import warnings

import pytest

import uijax
from tests.environments.phone.test_simulated import (
    SHOPPING,
    TEST,
    phones,  # noqa: F401
    play,
    texts,
)
from uijax.environments import Action, ActionType, Outcome, PhoneTask
from uijax.environments.oracles import OraclePolicy
from uijax.environments.phone import instructions
from uijax.environments.phone.tasks import warn_on_overlap
from uijax.environments.tasks import resolve_tasks, task_spec
from uijax.errors import UserError
from uijax.evaluation import failures
from uijax.features import phone as features


def goals(tasks):
    return [instructions.goal_of(task.instruction) for task in tasks]


@pytest.mark.parametrize(("name", "count"), [("wordings", 120), ("shops", 84), ("apps", 50)])
def test_the_oracle_solves_each_unseen_set_by_the_small_actors_actions(phones, name, count):  # noqa: F811
    tasks = resolve_tasks(f"phone_new_{name}")
    assert len({task.instruction for task in tasks}) == count
    with warnings.catch_warnings(action="error"):
        warn_on_overlap(resolve_tasks("phone_train"), tasks)
    for episode in play(phones, OraclePolicy(), tasks):
        assert episode.reward == 1
        for step, taken in zip(episode.steps, episode.actions, strict=False):
            assert features.choice(step.observation, taken)


def test_each_unseen_set_changes_one_thing():
    assert goals(resolve_tasks("phone_new_wordings")) == goals(TEST)
    shops = {goal["site"] for goal in goals(resolve_tasks("phone_new_shops"))}
    apps = {goal["app"] for goal in goals(resolve_tasks("phone_new_apps"))}
    assert (len(shops), len(apps)) == (6, 8)
    for goal in goals([*resolve_tasks("phone_train"), *TEST]):
        world = instructions.world_for(goal)
        assert not shops & {*world["shops"]} and not apps & {*world["apps"]}


def test_an_erring_judge_errs_both_ways_at_its_rate(phones):  # noqa: F811
    tasks = resolve_tasks("phone_test:judge_error=.25:steps=14:hazards=off")
    assert resolve_tasks(task_spec(tasks)) == tasks
    able = play(phones, OraclePolicy(), tasks)
    idle = play(phones, lambda running: [Action(ActionType.FINISH)] * len(running), tasks)
    assert [e.reward for e in able] == [1 - e.reward for e in idle]
    assert 18 <= sum(e.reward for e in idle) <= 42
    with pytest.raises(UserError, match="not :judge_error=2"):
        resolve_tasks("phone_test:judge_error=2")


def tapping(word, times):
    """The oracle, which taps this word where it is shown and then only waits."""
    waiting = Action(ActionType.SWIPE, 100, 300, lift=(200, 300))

    def policy(running):
        (episode,) = running
        if sum(word in texts(step) for step in episode.steps[:-1]) >= times:
            return [waiting]
        near = [e for e in episode.observation.elements if word in e.text]
        return [Action(ActionType.CLICK, *near[0].center) if near else OraclePolicy()(running)[0]]

    return policy


@pytest.mark.parametrize(
    ("task", "word", "times", "kind"),
    [
        (SHOPPING, "Pro tent", 1, "wrong goal"),
        (SHOPPING, "Toys", 0, "stuck midway"),
        (SHOPPING, "near me", 1, "no recovery"),
        (SHOPPING, "Settings", 1, "no recovery"),
        (PhoneTask("own", "Launch Clock"), "Settings", 1, "wrong goal"),
        (PhoneTask("own", "Turn on Porch in Lights"), "Attic", 1, "wrong goal"),
        (PhoneTask("own", "Play Jazz in Radio"), "Radio", 1, "stuck midway"),
        (PhoneTask("own", "Play Jazz in Radio"), "Schedule", 1, "no recovery"),
    ],
)
def test_a_failure_is_named_by_where_it_ends(phones, task, word, times, kind):  # noqa: F811
    task = dataclasses.replace(task, hazards=False, step_limit=12)
    (plain,) = play(phones, tapping(word, times), [task])
    (told,) = play(phones, tapping(word, times), [failures.diagnosed(task)])
    assert (told.outcome, failures.kind_of(told)) == (Outcome.TIMEOUT, kind)
    assert (plain.actions, plain.steps[-1].reason) == (told.actions, "timed out")


def test_the_report_counts_the_kinds(tmp_path):
    def giving_up(running):
        return [Action(ActionType.FINISH)] * len(running)

    summary = uijax.evaluate(giving_up, tmp_path, TEST[:3], 1, baseline=False, num_envs=1)
    assert summary["failures"] == {"no recovery": 0, "stuck midway": 3, "wrong goal": 0}
    assert "Stuck midway" in (tmp_path / "report.html").read_text()
