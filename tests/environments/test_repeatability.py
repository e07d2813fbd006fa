"""Task, seed and actions fix the DOM, the pixels and the reward."""

import os

import numpy as np
import pytest

from tests.helpers import A, Player, every_task, task_page
from uijax.environments import Reset, VectorEnv, runner
from uijax.environments.oracles import OraclePolicy

SAMPLE = [
    "book-flight",
    "choose-list",
    "click-dialog",
    "drag-cube",
    "email-inbox",
    "login-user",
    "moving-items",
    "terminal",
]
ORACLE_SAMPLE = ["book-flight", "choose-date-easy", "use-autocomplete"]
SEEDS = range(int(os.environ.get("UIJAX_TEST_SEEDS", "3")))


@pytest.fixture(scope="module")
def fresh_env():
    """Another worker and browser, which loads every episode's page anew."""
    with VectorEnv(1, pixels=True, always_reload=True) as env:
        yield env


def replay(env, episode, pixels=True):
    player = Player(env, episode.task, episode.seed, pixels=pixels)
    for action in episode.actions:
        if not player.last.done:
            player.act(action)
    return player.episode


def assert_same(expected, actual, pixels=True):
    for t, (a, b) in enumerate(zip(expected.steps, actual.steps, strict=False)):
        where = f"seed {expected.seed}, after {expected.actions[:t]}"
        assert a.observation.instruction == b.observation.instruction, where
        assert a.observation.fields == b.observation.fields, where
        assert a.observation.elements == b.observation.elements, where
        assert a[1:] == b[1:], where
        if pixels:
            assert np.array_equal(a.observation.pixels, b.observation.pixels), where
    assert len(expected.steps) == len(actual.steps)


@pytest.mark.parametrize("task", every_task(SAMPLE))
def test_a_used_page_and_every_replay_equal_a_fresh_page(task, env, fresh_env):
    for seed in SEEDS:
        fresh = Player(fresh_env, task, seed).wander(14).episode
        Player(env, task, 1000 + seed).wander(3 + 3 * (seed % 3))
        assert_same(fresh, replay(env, fresh))
        assert_same(fresh, replay(env, fresh))
        assert_same(fresh, replay(env, fresh, pixels=False), pixels=False)


@pytest.mark.parametrize("task", every_task(ORACLE_SAMPLE))
def test_the_oracles_actions_repeat_on_a_first_episode_and_on_a_used_page(task, env, fresh_env):
    resets = [Reset(task, seed, pixels=False, oracle=True) for seed in SEEDS[:2]]
    for solved in list(runner.play(fresh_env, OraclePolicy(), resets)):
        fresh = replay(fresh_env, solved)
        assert (fresh.outcome, fresh.reward) == (solved.outcome, solved.reward)
        Player(env, "click-test-2" if task == "click-test" else "click-test")  # The tab moves on.
        assert_same(fresh, replay(env, fresh))
        assert_same(fresh, replay(env, fresh))


def test_a_date_picker_follows_the_pointer_from_the_first_episode_on(env):
    Player(env, "click-test")
    for _ in range(2):
        player = Player(env, "book-flight", 8, pixels=False)
        player.click(id="datepicker")
        player.do()
        player.do(A.MOVE, *player.find(tag="a", text="10").center)
        assert "ui-state-hover" in player.find(tag="a", text="10").classes


def test_the_last_episodes_pointer_hovers_nothing(env):
    row = Player(env, "email-inbox", pixels=False).find(classes="email-thread")
    for _ in range(5):
        Player(env, "email-inbox", pixels=False).do(A.MOVE, *row.center)
        player = Player(env, "email-inbox", pixels=False)
        player.do()
        assert player.find(classes="email-thread") == row


@pytest.mark.parametrize("work", [0, 3e7], ids=["idle", "busy"])
def test_what_replaces_a_pressed_element_is_active_however_busy_the_browser_is(env, tmp_path, work):
    link = "<a href='#'>link</a>"
    script = f"""swap.onclick = () => {{
        const channel = new MessageChannel();
        channel.port1.onmessage = () => {{ for (window.i = 0; i < {work}; i++); }};
        channel.port2.postMessage(0);
        holder.innerHTML = "{link}";
    }};"""
    page = task_page(tmp_path, f'<p id="holder">{link}</p><button id="swap">swap</button>', script)
    player = Player(env, page)
    player.do(A.PRESS, *player.find(tag="a").center)
    player.click_element(id="swap")
    player.do()
    assert player.find(tag="a").fg_color == "rgb(255, 0, 0)"


def test_a_labels_focus_ring_does_not_depend_on_the_last_episode(env):
    for _ in range(3):
        player = Player(env, "click-checkboxes-soft", 7)
        labels = player.all(tag="t")
        player.do(A.PRESS, *labels[1].center)
        player.do(A.CLICK_ELEMENT, ref=labels[2].ref)
        assert player.js("document.activeElement.matches('input:focus-visible')")
        player.click_element(tag="button")


def test_a_seed_gives_the_stream_of_the_pages_own_generator(env):
    player = Player(env, "click-test")
    draws = player.js("[0, 1, 42].map(seed => (Math.seedrandom(seed), Math.random()))")
    assert draws == [0.038085370776470735, 0.1776348083296759, 0.0016341939679719736]


def test_the_date_zone_and_locale_are_fixed(env):
    player = Player(env, "click-test")
    player.do()
    assert player.js("new Date().toLocaleString()") == "2/16/2022, 12:00:00 PM"
    # A first frame, then a step.
    assert player.js("[Date.now() % 1000, performance.now()]") == [516, 516]
