"""An agent, an environment and tasks from other packages get all that the built-in ones get."""

import dataclasses
import json
import shlex
import sys
from pathlib import Path

import jax
import numpy as np
import pytest

import uijax
from tests.extending import counting
from uijax import agents
from uijax.agents import registry
from uijax.data.datasets import Dataset
from uijax.errors import UserError
from uijax.launch import main

pytestmark = pytest.mark.usefixtures("one_device")
MODULE = "tests.extending.counting"
TOY = {"env": "uijax_toy:kiosks", "tasks": "uijax_toy:TASKS"}


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs a command line as a new process would: with no memory of the agents named before."""

    def run(line):
        registry._named.clear()
        monkeypatch.setattr(sys, "argv", shlex.split(line))
        monkeypatch.setattr("warnings.formatwarning", None)  # The command sets its own.
        with pytest.raises(SystemExit) as ended:
            main.main()
        return ended.value.code or capsys.readouterr().out

    return run


def test_every_command_takes_the_users_code(command):
    toy = "--env=uijax_toy:kiosks --tasks=uijax_toy:TASKS"
    assert "--ref=3\n      What it clicks." in command(f"uijax train --agent={MODULE} --help")
    said = command(f"uijax train --workdir=run --agent={MODULE} --preset=fast --rate=0.5 {toy}")
    assert "kiosk-pick" in command(said.partition("To evaluate: ")[2])
    summary = json.loads(Path("run/evaluation/summary.json").read_text())
    assert summary["settings"]["policy"] == "counting from run"
    assert summary["settings"]["env"] == "kiosks"
    # The first of six drinks is the right one by chance, and nobody is signed in.
    assert 0.05 < summary["tasks"]["kiosk-pick"]["success_rate"] < 0.3
    assert summary["tasks"]["kiosk-sign-in"]["success_rate"] == 0

    toy += f" --agent={MODULE}"
    assert "from step 10" in command(f"uijax train --workdir=run --total_steps=20 {toy}")
    assert "holds 4" in command(f"uijax collect --policy=run --output=data --episodes=2 {toy}")
    played = [each.episode for split in ("train", "validation") for each in Dataset("data", split)]
    assert {episode.actions[0].ref for episode in played} == {3}
    assert "chosen by" in command(f"uijax compare --runs=run --output=both --episodes=2 {toy}")
    command(f"uijax export --policy=run/checkpoints/20 --output=small --agent={MODULE}")
    small = uijax.load_checkpoint("small", counting.AGENT)
    assert small.params["w"] == 0.5 * small.info.updates == 5 and small.config.rate == 0.5


def test_resuming_restores_every_kind_of_array_and_the_counters():
    made = []

    def make_trainer(run, params):
        made.append(counting.Trainer(run, params))
        return made[-1]

    agent = dataclasses.replace(counting.AGENT, make_trainer=make_trainer)
    uijax.train("run", agent, **TOY)
    uijax.train("run", **TOY)
    before, after = made
    np.testing.assert_equal(after.notes, before.notes)
    assert after.notes["last_seed"] > 2**32 and after.notes["flag"] is True
    assert after.state.extra["key"] == before.state.extra["key"] != jax.random.key(0)
    assert after.state.updates == after.state.params["w"] == after.run.updates == 5
    assert (after.run.steps, after.run.episodes) == (10, 12)

    uijax.train("next", agent, initial="run/checkpoints/10", **TOY)
    assert made[-1].state.params["w"] == 10 and made[-1].state.updates == 5
    assert uijax.load_checkpoint("next").run.cost()["steps"] == 20


def test_a_grid_takes_an_agent_an_open_env_and_task_objects():
    import uijax_toy

    cells = {"first": uijax.Cell({}), "box": uijax.Cell({"ref": 2}, each_task=True)}
    grid = uijax.Grid(counting.AGENT, "Refs", {"tasks": uijax_toy.TASKS}, cells)
    with uijax_toy.kiosks(2) as env:
        first, again = (uijax.run_grid(grid, "grid", [0], 30, env=env) for _ in range(2))
        other = dataclasses.replace(counting.AGENT, name="other")
        with pytest.raises(UserError, match="holds a run of counting, and not of other"):
            uijax.run_grid(grid, "grid", [0], 30, agent=other, env=env)
    assert first == again and Path("grid/box/seed-0/kiosk-pick/cell.json").exists()
    assert first["cells"]["first"]["scores"]["0"] > first["cells"]["box"]["scores"]["0"] == 0


@pytest.mark.parametrize("field", ["agent", "tasks"])
def test_a_run_never_imports_what_it_names(command, field, monkeypatch):
    uijax.train("run", counting.AGENT, **TOY)
    Path("trap.py").write_text("open('sprung', 'w')")
    monkeypatch.syspath_prepend(Path.cwd())
    for file in [Path("run/config.json"), *Path("run").glob("checkpoints/*/info.json")]:
        stored = json.loads(file.read_text())
        (stored if field == "agent" else stored["config"])[field] = "trap:NAME"
        file.write_text(json.dumps(stored))
    given = "--env=uijax_toy:kiosks" + f" --agent={MODULE}" * (field == "tasks")
    for line in ("train --workdir=run", "evaluate --policy=run", "compare --runs=run"):
        output = " --output=out" * (line[0] != "t")
        assert f"as in --{field}=my_" in command(f"uijax {line} {given}{output}")
    assert not Path("sprung").exists()


def test_a_run_stays_in_its_own_environment():
    with pytest.raises(UserError, match="Name the tasks that kiosks plays"):
        uijax.train("run", MODULE, env=TOY["env"])
    uijax.train("run", MODULE, **TOY)
    with pytest.raises(UserError, match=r"trained in kiosks\. Give that again with --env"):
        uijax.train("run", tasks=TOY["tasks"])
    with pytest.raises(UserError, match=r"trained in kiosks\. Give that with --env"):
        uijax.evaluate("run", "out")
    with pytest.raises(UserError, match=r"kiosks cannot be called with \(num_envs, oracle=True"):
        uijax.train("other", "pointer", **TOY)
    with pytest.raises(UserError, match="kiosk-pick"):
        uijax.evaluate("random", "out", TOY["tasks"], num_envs=1)


def config_with(**fields):
    fields = [(name, type(value), value) for name, value in fields.items()]
    return dataclasses.make_dataclass("Config", fields, bases=(agents.RunConfig,), frozen=True)()


class Undecorated(agents.RunConfig):
    width: int = 8


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda: {"name": "a/b"}, "name is letters"),
        (lambda: {"name": "qweb"}, "name of a built-in agent"),
        (lambda: {"presets": {}}, "needs presets"),
        (lambda: {"presets": {"default": counting.Config}}, "must be instances"),
        (lambda: {"presets": {"default": Undecorated()}}, r"dataclass\(frozen=True\) above"),
        (lambda: {"presets": {"default": config_with(env="")}}, "cannot be called env"),
        (lambda: {"presets": {"default": config_with(sizes=(1, 2))}}, "sizes must be a bool"),
        (lambda: {"make_trainer": lambda run, params: object()}, "must call super"),
    ],
)
def test_a_faulty_agent_gets_one_message(change, message):
    with pytest.raises(UserError, match=message):
        uijax.train("run", dataclasses.replace(counting.AGENT, **change()), **TOY)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("qwbe", r"Unknown agent 'qwbe'\. The agents are: ccnet, .*, ppo"),
        ("json", "json has no AGENT"),
        ("json:loads", "is no uijax.agents.Agent"),
        ("tests.extending.missing", "There is no module"),
        ("needy", "needs no_such_package"),
        ("needy.py", "Name the module and not its file"),
    ],
)
def test_a_wrong_name_gets_one_message(name, message):
    Path("needy.py").write_text("import no_such_package")
    with pytest.raises(UserError, match=message):
        agents.get(name)
