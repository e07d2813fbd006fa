import dataclasses
import importlib
import json
import os
import select
import shlex
import subprocess
import sys

import pytest
from absl import flags

from tests.helpers import need_miniwobs_browser, run_uijax
from uijax.benchmark import miniwob_setup
from uijax.launch import command as commands
from uijax.launch.main import COMMANDS
from uijax.training.config import RunConfig


def test_tasks_lists_one_name_a_line_also_as_a_module():
    names = run_uijax("tasks", "--tasks=qweb13").stdout.splitlines()
    assert (len(names), names[0]) == (13, "choose-list")
    module = [sys.executable, "-m", "uijax.launch.tasks", "--tasks", "login-user", "--details"]
    details = subprocess.check_output(module, text=True).splitlines()[1].split()
    assert details[:4] == ["login-user", "20", "500", ">=1"]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    done = run_uijax(command, "--help")
    assert (done.returncode, done.stdout.startswith(f"uijax {command}: ")) == (0, True)


@pytest.mark.parametrize("command", sorted(COMMANDS.keys() - {"get_browser"}))
def test_the_help_of_every_flag_is_a_sentence(command):
    values = flags.FlagValues()
    importlib.import_module(f"uijax.launch.{command}")._define(values, [])
    settings = {field.name for field in dataclasses.fields(RunConfig) if command == "train"}
    texts = [commands.help_of(values[name]) for name in set(values) - settings]
    assert texts
    for text in texts:
        assert text[0].isupper() and text.endswith(".") and len(text.split()) >= 4, text


def test_an_agents_settings_are_flags():
    assert (
        "--learning_rate=0.0003"
        in run_uijax("train", "--agent=qweb", "--preset=paper", "-h").stdout
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("trian", "unknown command 'trian'"),
        ("train --agent=qweb", "--workdir is needed"),
        ("train --workdir=DIR", "Name the agent"),
        ("train --agent=qwb --workdir=DIR", "The agents are: ccnet, digirl, generalist"),
        ("train --agent=qweb --workdir=DIR --tasks=login-usr", "Did you mean login-user"),
        ("train --agent=qweb --workdir=DIR --preset=big", "It has: default, flight, paper"),
        ("train --agent=qweb --workdir=DIR --learning_rat=1", "Did you mean: learning_rate"),
        ("train --agent=qweb --workdir=DIR --discount=nan", "discount must be from 0 to 1"),
        ("train --agent=qweb --workdir=DIR click-tab", "Unexpected argument 'click-tab'"),
        ("evaluate --policy=DIR --output=DIR", "There is no folder"),
        ("evaluate --policy=random --output=DIR", "Name the tasks"),
        (
            "evaluate --policy=random --tasks=click-tab --output=/dev/null/x",
            "Cannot use /dev/null/x",
        ),
        ("inspect --dataset=DIR", "is not a uijax dataset"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_nothing(arguments, message, tmp_path):
    done = run_uijax(*arguments.replace("DIR", str(tmp_path / "new")).split())
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert message in line
    assert not (tmp_path / "new").exists()


def test_the_peers_browser_ends_even_if_its_launcher_was_killed_first(tmp_path):
    need_miniwobs_browser()
    stand_in = shlex.join([sys.executable, "-c", "import os; print(flush=True); os.read(0, 1)"])
    (launcher := tmp_path / "shell").write_text(f'#!/bin/sh\n{stand_in} "$@"\nexit\n')
    launcher.chmod(0o700)
    with miniwob_setup.configured(str(launcher)):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        started = subprocess.Popen(os.environ["MINIWOB_CHROME_BINARY"], **pipes)
        started.stdout.readline()
        started.kill()
    with started:
        assert select.select([started.stdout], [], [], 10)[0] and not started.stdout.read()


@pytest.mark.slow
def test_the_benchmark_plays_the_same_episodes_on_both_sides(tmp_path):
    need_miniwobs_browser()
    given = "--tasks=click-checkboxes", "--seconds=0.5", "--envs=2", "--peer_envs=1"
    done = run_uijax("benchmark", "--part=browser", *given, f"--output={tmp_path}/result.json")
    assert "best against best" in done.stdout, done.stderr
    result = json.loads((tmp_path / "result.json").read_text())
    rates = {(row["side"], row["mode"]): row["steps_per_second"] for row in result["rows"]}
    for mode in ("dom", "pixels"):
        best = max(rates.get((side, mode), 0) for side in ("miniwob", "miniwob_shell"))
        assert result[f"ratio_{mode}"] == rates["uijax", mode] / best
    assert {row["same_reward"] for row in result["rows"]} == {1}
    assert len(result["rows"]) == (8 if miniwob_setup.find_shell() else 6)
    assert 0 < result["floor_pixels"] < result["floor_dom"]
