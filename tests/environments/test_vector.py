import asyncio
import collections
import os
import shutil
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import A, Player, descendants, every_task, skip_or_fail
from uijax.environments import (
    Action,
    Reset,
    VectorEnv,
    get_browser,
    get_task,
    resolve_tasks,
    runner,
    seeds,
)
from uijax.environments.browser import locate
from uijax.environments.policies import RandomPolicy
from uijax.environments.runtime import pool
from uijax.environments.runtime.fingerprint import RenderingMismatch, fingerprint, warn_on_mismatch
from uijax.errors import UserError


def test_the_named_sets_have_their_sizes():
    sizes = {"all": 133, "ccnet104": 104, "qweb13": 13, "original": 77, "nodelay": 6}
    sizes |= {"additional": 12, "debug": 12, "hidden_test": 18, "flight": 3, "realtime": 5}
    sizes |= {"ccnet16": 16}
    assert {name: len(resolve_tasks(name)) for name in sizes} == sizes
    assert [t.name for t in resolve_tasks(" Click-Tab,,click-tab, FLIGHT.aa ")] == [
        "click-tab",
        "flight.AA",
    ]


def test_a_misspelt_task_gets_the_nearest_names():
    with pytest.raises(UserError, match=r"Unknown task 'clik-buton'\. Did you mean click-button"):
        resolve_tasks("click-tab,clik-buton")


@pytest.mark.parametrize("task", every_task(["book-flight", "terminal", "chase-circle"]))
def test_a_step_limit_is_the_pages_own_time_limit(env, task):
    limits = get_task(task)
    assert Player(env, task).js("core.EPISODE_MAX_TIME") == limits.step_limit * limits.time_step_ms


@given(st.integers(), st.integers(), st.integers(0), st.integers(0))
def test_seeds_of_different_splits_never_meet(run_a, run_b, i, j):
    test, train = seeds.page_seed("test", run_a, i), seeds.page_seed("train", run_b, j)
    assert (
        0 <= test < 10**15 <= seeds.page_seed("validation", run_b, j) < 2 * 10**15 <= train < 2**53
    )


def test_it_blocks_inside_a_running_event_loop_and_workers_have_no_jax():
    async def notebook_cell():
        before = descendants()
        with VectorEnv(3) as env:
            steps = env.reset(["click-test", "focus-text"], 0)
            maps = [m.path for process in descendants() - before for m in process.memory_maps()]
        return [step.observation.instruction for step in steps], maps

    instructions, maps = asyncio.run(notebook_cell())
    assert instructions == ["Click the button.", "Focus into the textbox.", "Click the button."]
    assert any("orjson" in path for path in maps)
    assert not any("jaxlib" in path for path in maps)


def test_the_email_tasks_answer_is_withheld_by_default(env):
    assert Player(env, "email-inbox-nl-turk").fields == {}


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (Action(A.CLICK, float("nan"), 1), "not finite"),
        (Action(A.CLICK, 1, 1, key="a"), "only modifiers"),
        (Action(A.TYPE_TEXT, text="x" * 10_001), "at most 10000"),
    ],
)
def test_a_wrong_action_is_refused_and_the_episode_goes_on(env, action, message):
    player = Player(env, "click-test")
    with pytest.raises(UserError, match=message):
        env.step([action])
    assert player.click(tag="button").reward == 1
    with pytest.raises(UserError, match="no running episode"):
        player.do()


@pytest.mark.slow
def test_episodes_do_not_depend_on_how_many_environments_play_them(env):
    resets = [Reset(t, s) for t in ("click-tab-2", "login-user", "use-slider") for s in range(8)]

    def results(env):
        played = runner.play(env, RandomPolicy("mouse"), [r._replace(pixels=True) for r in resets])
        return {(e.task, e.seed): (e.actions, e.steps) for e in played}

    with VectorEnv(6, num_workers=2) as many:
        assert results(many) == results(env)


def test_training_gives_each_task_an_equal_share_and_every_episode_a_new_seed():
    schedule = runner.TrainingSchedule(
        resolve_tasks("qweb13"), run_seed=1, started=50, episodes_per_task=4
    )
    resets = [schedule(i % 7 % 3) for i in range(1300)]
    counts = collections.Counter(reset.task.name for reset in resets).values()
    assert max(counts) - min(counts) <= 8
    assert [r.seed for r in resets] == [seeds.page_seed("train", 1, 50 + i) for i in range(1300)]


def test_the_fingerprint_repeats_and_a_mismatch_warns(env):
    ours = fingerprint(env)
    with VectorEnv(2) as other:
        assert fingerprint(other) == ours
    assert ours["version"][0].isdigit()
    with pytest.warns(RenderingMismatch, match="other fonts"):
        warn_on_mismatch({**ours, "rendering": "0"}, ours, "The checkpoint")


def test_a_full_chromium_works_without_frame_control():
    if not shutil.which("chromium"):
        skip_or_fail("There is no full Chromium on PATH.")
    with VectorEnv(2, pixels=True, browser="chromium") as env:
        env.reset("login-user", 0)
        player = Player(env, "enter-text")
        assert player.observation.pixels.shape == (210, 160, 3)
        assert player.observation.pixels[5, 150].tolist() == [255, 255, 0]
        player.click(id="tt")
        player.do(A.TYPE_FIELD)
        assert player.click(tag="button").reward == 1


def test_the_browser_is_looked_for_in_order(tmp_path, monkeypatch):
    def program(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o700)
        return str(path)

    monkeypatch.delenv(locate.SETTING, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(locate, "_playwright_path", lambda: tmp_path / "chromium-7/linux/chrome")
    with pytest.raises(UserError, match="apt-get install chromium-headless-shell"):
        locate.find_browser()
    downloaded = "chromium_headless_shell-7/linux/chrome-headless-shell"
    for better in (downloaded, "chromium", "chromium-headless-shell"):
        assert program(tmp_path / better) == locate.find_browser()
    monkeypatch.setenv(locate.SETTING, str(tmp_path / "mine"))
    with pytest.raises(UserError, match="is not an executable file"):
        get_browser.ensure_browser()
    assert program(tmp_path / "mine") == locate.find_browser()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a process to some cores.")
def test_there_are_no_more_workers_than_cores_that_the_process_may_use():
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    try:
        assert pool.usual_workers(64) == 1
    finally:
        os.sched_setaffinity(0, allowed)
    assert pool.usual_workers(4 * len(allowed)) == len(allowed)
