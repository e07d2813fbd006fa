"""Failures of renderers, browsers and workers. Only processes that a test started are touched."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.helpers import A, Player, descendants, survivors, task_page, uijax_command
from uijax.environments import Action, Outcome, Reset, VectorEnv, WebTask, runner
from uijax.environments.policies import RandomPolicy
from uijax.errors import UserError


def of_kind(processes, kind):
    def kind_of(line):
        if "--remote-debugging-pipe" in line and "--type=" not in line:
            return "browser"
        marks = {
            "--type=renderer": "renderer",
            "runtime.worker": "worker",
            "run-driver": "driver",
        }
        return next((name for mark, name in marks.items() if mark in line), None)

    return [process for process in processes if kind_of(" ".join(process.cmdline())) == kind]


@pytest.mark.slow
@pytest.mark.parametrize("harm", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "hung"])
@pytest.mark.parametrize("kind", ["renderer", "browser", "worker"])
def test_an_episode_is_replayed_after_a_failure_and_the_others_go_on(kind, harm):
    before = descendants()
    with VectorEnv(2, num_workers=2, pixels=True, timeout_s=4) as env:
        player = Player(env, "login-user", 4)
        player.do(A.TYPE_FIELD_INTO, ref=player.find(id="username").ref, field=0)
        family = descendants() - before
        env.send({1: Reset("click-test", 0)})
        env.receive()
        for victim in of_kind(family, kind):
            victim.send_signal(harm)

        env.send({0: Action(A.TYPE_FIELD_INTO, ref=player.find(id="password").ref, field=1)})
        env.send({1: Action()})
        assert not env.receive([1])[1].done
        player.episode.steps.append(env.receive([0])[0])
        assert player.click(tag="button").outcome == Outcome.SUCCESS
        assert env.failures >= 1
        family |= descendants() - before
    assert not survivors(family)


def test_playwrights_driver_can_die_too():
    before = descendants()
    with VectorEnv(1, timeout_s=4) as env:
        player = Player(env, "click-test")
        family = descendants() - before
        for victim in of_kind(family, "driver") + of_kind(family, "browser"):
            victim.kill()
        assert player.click(tag="button").outcome == Outcome.SUCCESS
    assert not survivors(family)


@pytest.mark.slow
def test_a_page_that_always_hangs_is_a_crash_and_not_a_failure(tmp_path):
    page = task_page(tmp_path, '<button onclick="for (;;);">hang</button>')
    with VectorEnv(1, timeout_s=2) as env:
        step = Player(env, page).click_element(text="hang")
        assert (step.outcome, step.reward) == (Outcome.CRASH, 0)
        assert Player(env, "click-test").click(tag="button").reward == 1


def test_an_episode_in_real_time_starts_over_after_a_crash(tmp_path):
    (tmp_path / "page.html").write_text("<p>page")
    before, starts = descendants(), []

    def reward(_):
        if len(starts) > 1:
            return 1.0
        for victim in of_kind(descendants() - before, "renderer"):
            victim.kill()

    task = WebTask(tmp_path / "page.html", "", reward, lambda _, seed: starts.append(seed))
    with VectorEnv(1) as env:
        (episode,) = runner.play(env, RandomPolicy(), [Reset(task, 9)])
    assert (starts, episode.outcome, len(episode.actions)) == ([9, 9], Outcome.SUCCESS, 1)


@pytest.mark.slow
def test_browsers_are_recycled_between_episodes_and_change_nothing():
    def rewards(**settings):
        pids = set()
        with VectorEnv(2, **settings) as env:
            played = {}
            for episode in runner.play(
                env, RandomPolicy(), [Reset("click-tab-2", s) for s in range(60)]
            ):
                played[episode.seed] = episode.reward, episode.actions
                pids |= set(env.browser_pids)
            assert env.failures == 0
        return played, len(pids)

    (plain, one), (recycled, several) = rewards(), rewards(recycle_after=500)
    assert plain == recycled
    assert several > max(one, 1)


def test_a_killed_script_without_a_main_guard_leaves_nothing_behind(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from uijax.environments import VectorEnv\n"
        "env = VectorEnv(2, num_workers=2)\n"
        "print(env.reset('click-test', 0)[1].observation.instruction, flush=True)\n"
        "input()\n"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, script], **pipes) as process:
        assert process.stdout.readline() == "Click the button.\n"
        family = psutil.Process(process.pid).children(recursive=True)
        profiles = {w for p in family for w in p.cmdline() if w.startswith("--user-data-dir=")}
        process.kill()
    assert not survivors(family)
    assert profiles
    assert not [word for word in profiles if Path(word.partition("=")[2]).exists()]


def test_a_browser_that_cannot_start_gets_one_message(tmp_path):
    fake = tmp_path / "chromium"
    fake.write_text("#!/bin/sh\necho 'libnss3.so is missing' >&2\nexit 1\n")
    fake.chmod(0o700)
    with VectorEnv(1, browser=str(fake)) as env, pytest.raises(UserError, match=r"libnss3\.so"):
        env.reset("click-test", 0)


@pytest.mark.slow
def test_a_short_soak_loses_nothing(tmp_path):
    # Quick pages, because a step that every kill interrupts counts as a crash.
    flags = "--steps=1500", "--kill_every_s=4", "--tasks=click-button,login-user"
    flags += (f"--output={tmp_path}/soak.json",)
    subprocess.run(uijax_command("soak", *flags), timeout=240)
    result = json.loads((tmp_path / "soak.json").read_text())
    assert result["browsers_killed"] >= 1
    assert result["steps_replayed"] >= 1
    assert (result["episodes_lost"], result["processes_left"]) == (0, 0)


def test_a_step_that_fails_twice_leaves_the_shared_renderer():
    before = descendants()
    with VectorEnv(1) as env:
        player = Player(env, "click-test")
        assert player.js("opener !== null")
        env._episodes[0].failures = 1
        for victim in of_kind(descendants() - before, "renderer"):
            victim.kill()
        player.do()
        assert player.js("opener === null")
        assert player.click(tag="button").outcome == Outcome.SUCCESS


def test_a_press_after_scrolling_without_frames_does_not_hang():
    with VectorEnv(1, timeout_s=5) as env:
        reset = Reset("email-inbox-forward-nl-turk", 2000000000001548)
        (episode,) = runner.play(env, RandomPolicy("mouse"), [reset])
        assert [action.type for action in episode.actions[28:31]] == [
            A.WHEEL_DOWN,
            A.WHEEL_UP,
            A.PRESS,
        ]
        assert (episode.outcome, env.failures) == (Outcome.TIMEOUT, 0)
