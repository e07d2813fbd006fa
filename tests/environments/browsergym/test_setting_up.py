"""What the bridge does without BrowserGym: names, and interpreters that do not work."""

import sys

import pytest

import uijax
from tests.helpers import descendants, survivors
from uijax.environments import Outcome, Reset, resolve_tasks
from uijax.environments.browsergym.child import summary_of
from uijax.environments.browsergym.env import BrowserGymEnv
from uijax.environments.browsergym.tasks import BrowserGymTask
from uijax.errors import UserError

IDS = ["bench.1", "bench.10", "bench.test.2", "bench.test.3"]


def program(folder, body):
    path = folder / "python"
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o700)
    return path


@pytest.mark.parametrize(
    ("name", "found"),
    [("bench", IDS), ("bench.1", IDS[:1]), ("bench.1*", IDS[:2]), ("bench.test", IDS[2:])],
)
def test_a_name_stands_for_a_task_a_group_or_a_pattern(name, found):
    (task,) = resolve_tasks(f"browsergym:{name}:steps=7")
    assert task.matching(IDS) == [BrowserGymTask(each, 7) for each in found]


def test_tasks_have_browsergyms_step_limits_and_webarenas_take_turns():
    ids = "miniwob.click-test webarena.1 visualwebarena.1 workarena.servicenow.a workarena.b-l2"
    tasks = resolve_tasks([f"browsergym:{each}" for each in ids.split()])
    assert [task.step_limit for task in tasks] == [10, 30, 30, 15, 50]
    assert [bool(task.shared_data) for task in tasks] == [False, True, True, False, False]


@pytest.mark.parametrize("name", ["", "*", "webarena.1:steps=0", "webarena:size=3"])
def test_a_malformed_name_is_refused(name):
    with pytest.raises(UserError, match="names no task of BrowserGym"):
        resolve_tasks(f"browsergym:{name}")


@pytest.mark.parametrize(
    ("tasks", "python", "message"),
    [
        ("browsergym:webarena", None, "pip install browsergym-webarena.*--browsergym_python"),
        ("browsergym:webarena", "no-such-python", "There is no Python no-such-python"),
        ("browsergym:miniwob", sys.executable, "cannot load.*pip install browsergym-miniwob"),
        ("browsergym:miniwob,click-test", sys.executable, "cannot run the task 'click-test'"),
    ],
)
def test_evaluating_says_what_to_mend(tmp_path, tasks, python, message):
    with pytest.raises(UserError, match=message):
        uijax.evaluate("word-match", tmp_path, tasks, browsergym_python=python)


@pytest.mark.parametrize(
    ("body", "timeout_s", "reason"),
    [
        ("echo Out of memory >&2", 60, "its process ended, saying Out of memory"),
        ("sleep 600; true", 0.3, "no answer came in 0.3 s"),
    ],
)
def test_a_process_that_ends_or_hangs_is_a_crash(tmp_path, body, timeout_s, reason):
    before = descendants()
    with BrowserGymEnv(2, program(tmp_path, body), timeout_s) as env:
        env.send({index: Reset("browsergym:miniwob.click-test", index) for index in (0, 1)})
        started = descendants() - before
        ends = [(step.outcome, step.reason) for step in env.receive([0, 1]).values()]
        assert ends == [(Outcome.CRASH, f"BrowserGym failed: {reason}")] * 2
        assert env.failures == 2
        assert not survivors(started)


def test_an_errors_address_loses_its_password():
    error = "Page.goto: failed at https://me:pw@host/login.do?user_password=pw\nCall log:\n pw"
    assert summary_of(error) == "Page.goto: failed at https://host/login.do"
