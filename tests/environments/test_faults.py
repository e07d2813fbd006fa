"""Faults of `miniwob` 1.1.0 that uijax must not have."""

import time

import pytest

from tests.helpers import A, Player, task_page
from uijax.environments import Action, Outcome, Reset, VectorEnv


@pytest.mark.slow
def test_a_policy_may_think_for_longer_than_the_time_limit(env):
    player = Player(env, "click-test")
    time.sleep(11)
    assert player.click(tag="button").reward == 1


def test_the_pages_time_limit_holds_in_virtual_time(env):
    player = Player(env, "click-test")
    assert not any(player.do().done for _ in range(19))
    assert player.do()[1:3] == (-1, Outcome.TIMEOUT)


def test_a_double_click_keeps_the_reward(env):
    player = Player(env, "click-test")
    step = player.do(A.DOUBLE_CLICK, *player.find(tag="button").center)
    assert (step.reward, step.outcome) == (1, Outcome.SUCCESS)


def test_suggestions_are_in_the_observation_that_follows_the_typing(env):
    player = Player(env, "use-autocomplete")
    player.do(A.TYPE_FIELD_INTO, ref=player.find(tag="input_text").ref, field=0)
    suggestions = player.all(classes="ui-menu-item-wrapper")
    assert suggestions
    assert all(each.text.startswith(player.fields["start"]) for each in suggestions)


def test_a_drop_downs_options_are_listed_and_drawn(env):
    player = Player(env, "choose-list", 3)
    closed = player.observation.pixels
    player.click(tag="select")
    assert [e.text for e in player.all(tag="option")] == player.js(
        "[...document.querySelectorAll('option')].map(option => option.text)"
    )
    x, y = map(int, player.find(tag="option", checked=True).center)
    assert player.observation.pixels[y, x + 50].tolist() == [0x19, 0x67, 0xD2]
    assert closed[y, x + 50].tolist() != [0x19, 0x67, 0xD2]


def copy_source(player):
    player.click(tag="textarea")
    player.keys("C-a", "C-c")


def paste(player):
    player.click(tag="input_text")
    player.keys("C-v")
    return player.find(tag="input_text").value


def test_the_clipboard_works_and_is_empty_after_a_reset(env):
    player = Player(env, "copy-paste")
    copy_source(player)
    assert paste(player) == player.find(tag="textarea").value
    assert player.click(tag="button").reward == 1
    assert paste(Player(env, "copy-paste")) == ""


def test_each_environment_has_its_own_clipboard_and_focus():
    with VectorEnv(2, num_workers=1) as env:
        env.send({1: Reset("copy-paste", 5)})
        other = env.receive()[1].observation
        source = next(e for e in other.elements if e.tag == "textarea")
        player = Player(env, "copy-paste")
        copy_source(player)
        for action in (
            Action(A.CLICK, *source.center),
            *(Action(A.KEY, key=k) for k in ("C-a", "C-c")),
        ):
            env.send({1: action})
            env.receive()
        player.do()
        assert player.find(focused=True).tag == "textarea"
        assert paste(player) == player.find(tag="textarea").value != source.value


def test_css_transitions_and_promises_follow_the_virtual_clock(env, tmp_path):
    area = '<div id="bar" style="width: 10px; height: 9px; transition: width 1s linear"></div>'
    script = """bar.onclick = async () => {
        bar.style.width = '110px';
        await new Promise((resolve) => bar.addEventListener('transitionend', resolve));
        for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, 100));
        core.endEpisode(1);
    }"""
    player = Player(env, task_page(tmp_path, area, script))
    player.click(id="bar")
    assert player.find(id="bar").width == 60
    assert [player.do().reward for _ in range(2)] == [0, 1]


def test_no_click_is_lost_while_other_tabs_open_in_the_same_renderer():
    with VectorEnv(16, num_workers=1) as env:
        env.send({i: Reset("login-user", i) for i in range(4)})
        steps = env.receive(range(4))
        for turn in range(12):
            name = ("username", "password")[turn % 2]
            env.send({4 + turn: Reset("click-test", 0)})
            time.sleep(0.003 * turn)
            boxes = {
                i: next(e for e in s.observation.elements if e.id == name) for i, s in steps.items()
            }
            env.send({i: Action(A.CLICK, *box.center) for i, box in boxes.items()})
            steps = env.receive(range(4))
            env.receive()
            assert all(
                e.focused for s in steps.values() for e in s.observation.elements if e.id == name
            )
