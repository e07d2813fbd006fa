"""Episodes, their verdicts and their servers."""

import contextlib
import pickle
import subprocess
import sys
import time

import psutil
import pytest

from tests.environments.webarena_infinity.layout import write_app
from tests.helpers import Player
from uijax.environments import Action, ActionType, Outcome, VectorEnv, tasks
from uijax.environments.suites import webarena_infinity
from uijax.environments.suites.webarena_infinity import goals, host, naming
from uijax.environments.suites.webarena_infinity.server import Server
from uijax.environments.tasks import catalog
from uijax.errors import UserError

A = ActionType


@pytest.fixture(scope="module")
def pair():
    with VectorEnv(2) as env:
        yield env


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("uijax.storage.files.cache_folder", lambda: tmp_path / "cache")


def goal(root, name):
    return goals.select(naming.parse(f"webarena-infinity:house:{name}:root={root}"))[0]


def hosts():
    children = [each for each in psutil.Process().children() if each.status() != "zombie"]
    return {child for child in children if host.__file__ in child.cmdline()}


def test_goals_that_are_met_at_first_are_left_out_and_counted(root, capsys):
    before = set(root.rglob("*"))
    chosen = tasks.resolve_tasks(f"webarena-infinity:root={root}:apps=house,click-button")
    assert [task.name.split(":")[-1] for task in chosen] == [
        "lamp",
        "stamp",
        "raises",
        "click-button",
    ]
    assert "Left out 1 whose check holds before any action: house:shut" in capsys.readouterr().err
    assert webarena_infinity.left_out(chosen) == ["webarena-infinity:house:shut"]
    assert set(root.rglob("*")) == before

    assert tasks.resolve_tasks(tasks.task_spec(chosen)) == pickle.loads(pickle.dumps(chosen))
    assert capsys.readouterr().err == ""  # The checks were not tried again.
    assert naming.task_name(chosen[0].stored_name) == chosen[0].name
    with pytest.raises(UserError, match="met before any action"):
        tasks.resolve_tasks(f"webarena-infinity:house:shut:root={root}")


def test_episodes_side_by_side_have_their_own_data(root, pair):
    first, _ = pair.reset(goal(root, "lamp"), seeds=0)
    refs = {element.text: element.ref for element in first.observation.elements}
    pair.step([Action(A.CLICK_ON, ref=refs["On"]), Action(A.NOOP)])
    ends = pair.step([Action(A.FINISH)] * 2)
    assert [(end.outcome, end.reason, end.unwanted) for end in ends] == [
        (Outcome.SUCCESS, "The lamp is on.", ()),
        (Outcome.FAILURE, "The lamp is off.", ()),
    ]


@pytest.mark.parametrize(
    ("name", "button"), [("lamp", "Fade"), ("lamp", "Later"), ("stamp", "Stamp")]
)
def test_the_check_sees_the_last_push_and_the_pages_date(root, pair, name, button):
    player = Player(pair, catalog.limited(goal(root, name), 1))
    assert player.js("[new Date().getFullYear(), document.compatMode]") == [2026, "CSS1Compat"]
    assert player.do(A.CLICK_ON, ref=player.find(text=button).ref).outcome == Outcome.SUCCESS


def test_a_check_that_raises_fails_and_the_change_is_named(root, pair):
    player = Player(pair, goal(root, "raises"))
    player.do(A.CLICK_ON, ref=player.find(text="Open").ref)
    end = player.do(A.FINISH)
    assert (end.outcome, end.reason) == (Outcome.FAILURE, "The check raised KeyError: 'window'")
    assert end.unwanted == ("changed door without meeting the goal",)


def test_a_server_listens_on_loopback_and_ends_with_its_episode(root, pair):
    others = hosts()
    Player(pair, goal(root, "lamp"))
    (abandoned,) = hosts() - others
    connections = getattr(abandoned, "net_connections", None) or abandoned.connections
    assert [each.laddr.ip for each in connections() if each.status == "LISTEN"] == ["127.0.0.1"]
    player = Player(pair, goal(root, "lamp"))
    assert len(hosts() - others) == 1
    assert not abandoned.is_running()
    player.do(A.FINISH)
    assert not hosts() - others


def test_a_server_ends_when_its_parent_is_killed(root):
    code = (
        f"import pathlib, sys; from {Server.__module__} import Server\n"
        "server = Server(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    )
    command = [sys.executable, "-c", code, root / "apps/house"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        (child,) = psutil.Process(parent.pid).children()
        parent.kill()
    deadline = time.monotonic() + 60
    with contextlib.suppress(psutil.NoSuchProcess):
        while child.status() != "zombie":
            assert time.monotonic() < deadline
            time.sleep(0.01)


def test_a_broken_server_and_a_missing_module_are_named(tmp_path):
    with pytest.raises(UserError, match=r"did not start: .*No module named 'absent_framework'"):
        Server(write_app(tmp_path, "broken", server="import absent_framework"))
    server = Server(write_app(tmp_path, "needy", {"a": ("easy", "__import__('absent_helper')")}))
    with pytest.raises(UserError, match="needs the module absent_helper"):
        server.check("real-tasks/a.py", now=0)
