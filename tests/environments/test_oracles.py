"""Every task's scripted oracle, judged by the page."""

import statistics

import pytest

from tests.helpers import A, Player, every_task
from uijax.environments import Outcome, Reset, VectorEnv, resolve_tasks, runner
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import with_mistakes
from uijax.errors import UserError

# Why nothing can do better on these is in docs/results/demonstrations.md.
CEILINGS = {"hover-shape": 0.0, "tic-tac-toe": 0.5, "click-pie-nodelay": 0.5}


@pytest.fixture(scope="module")
def envs():
    with VectorEnv(4, oracle=True) as env:
        yield env


def play(envs, task, policy, count):
    return list(runner.play(envs, policy, [Reset(task, seed, "test") for seed in range(count)]))


@pytest.mark.parametrize("task", every_task([task.name for task in resolve_tasks("all,own")][::5]))
def test_the_oracle_solves_its_task_with_mouse_and_keyboard(envs, task):
    episodes = play(envs, task, OraclePolicy(), 4)
    assert statistics.fmean(max(e.reward, 0) for e in episodes) >= CEILINGS.get(task, 0.85)
    assert all(action.type <= A.TYPE_FIELD for e in episodes for action in e.actions)


@pytest.mark.parametrize(
    "task", every_task(["click-menu", "drag-items", "email-inbox", "terminal"])
)
def test_episodes_with_mistakes_replay_without_the_oracle(envs, env, task):
    for episode in play(envs, task, with_mistakes(OraclePolicy(), 0.15, "mouse"), 3):
        player = Player(env, task, episode.seed, "test")
        for action in episode.actions:
            player.act(action)
        assert (player.last.reward, player.last.outcome) == (episode.reward, episode.outcome)


@pytest.mark.parametrize("task", [task.name for task in resolve_tasks("qweb13,own")])
def test_element_actions_solve_the_task_and_reach_the_goal_page(envs, task):
    for episode in play(envs, task, OraclePolicy(elements=True), 4):
        assert episode.outcome == Outcome.SUCCESS
        assert {action.type for action in episode.actions} <= {
            A.CLICK_ELEMENT,
            A.TYPE_FIELD_INTO,
            A.NOOP,
        }
        before_submit = episode.steps[-2]
        form = before_submit.advice.form
        assert form.goal_page(before_submit.observation) == before_submit.observation
        assert (form.actions, form.submit) == ({}, episode.actions[-1])


def test_an_element_click_reaches_the_slice_that_no_mouse_can(envs):
    by_mouse, by_element = (
        {e.seed: e.reward for e in play(envs, "click-pie-nodelay", OraclePolicy(elements), 2)}
        for elements in (False, True)
    )
    assert (by_mouse, by_element) == ({0: 1, 1: -1}, {0: 1, 1: 1})


def test_a_form_offers_each_elements_action_and_mends_a_spoilt_box(envs):
    envs.discard()
    player = Player(envs, "login-user", 3)
    form, fields = player.last.advice.form, player.fields
    user, password = player.find(id="username").ref, player.find(id="password").ref
    assert {ref: action.field for ref, action in form.actions.items()} == {user: 0, password: 1}
    goal = {e.id: e.value for e in form.goal_page(player.observation).elements if e.value}
    assert goal == fields

    player.do(A.TYPE_TEXT_INTO, ref=password, text="wrong")
    player.do(A.PRESS, 100, 30)
    assert list(player.last.advice.form.actions) == [user]
    while not player.last.done:
        player.act(player.last.advice.action)
    assert player.last.outcome == Outcome.SUCCESS


def test_a_page_of_ones_own_has_no_oracle(envs, tmp_path):
    (tmp_path / "login-user.html").touch()
    envs.discard()
    with pytest.raises(UserError, match="has no oracle"):
        Player(envs, tmp_path / "login-user.html")
