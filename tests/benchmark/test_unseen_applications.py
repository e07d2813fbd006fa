"""Node-RED and SQLAdmin, which are kept unseen. Only their scripted solutions are played here."""

import contextlib
import dataclasses
import json
import runpy
import sqlite3
import subprocess
import sys
import time
import urllib.error
import urllib.request

import psutil
import pytest

from tests.helpers import A, survivors
from uijax.environments import Action, Reset, runner
from uijax.environments.suites import applications
from uijax.environments.suites.applications import checks, scripts, serving
from uijax.environments.suites.applications.node_red.flows import FLOWS, id_of

NAMES = ("node-red", "sqladmin")
NODE_RED = applications.load("node-red")


def test_the_goals_have_their_share_of_questions_and_impossible_ones():
    impossible = 0
    for name in NAMES:
        goals = applications.load(name).goals
        assert name in applications.UNSEEN
        assert len({goal.name for goal in goals}) == len(goals) == 25
        assert sum(bool(goal.answer) for goal in goals) == 5
        assert all(0 < len(goal.solution) < checks.STEP_LIMIT for goal in goals)
        impossible += sum(goal.is_impossible for goal in goals)
    assert impossible == 5


def test_every_package_is_pinned_and_none_names_a_registry():
    requirements = applications.load("sqladmin").folder / "requirements.txt"
    assert all("==" in line for line in requirements.read_text().split())
    packages = json.loads((NODE_RED.folder / "package-lock.json").read_text())["packages"]
    del packages[""]
    assert all("integrity" in x or x.get("inBundle") for x in packages.values())
    assert not any("resolved" in x for x in packages.values())


@pytest.mark.parametrize(
    ("node", "settings", "is_change"),
    [
        ("Soak time", {"x": 7, "y": 9, "l": False}, False),
        ("Soak time", {"timeout": 480, "timeoutUnits": "seconds"}, False),
        ("Throttle", {"rate": "96", "rateUnits": "day"}, False),
        ("Soil probe", {"repeat": 1200, "payload": "41.0"}, False),
        ("Pager", {"complete": "false", "targetType": None}, False),
        ("Soak time", {"timeoutUnits": "seconds"}, True),
        ("Soak time", {"timeout": ""}, True),
        ("Soak time", {"wires": [[]]}, True),
        ("Soak time", {"z": id_of("Alerts")}, True),
        ("Throttle", {"drop": False}, True),
        ("Pager", {"active": False}, True),
        ("Fridge warning", {"links": []}, True),
        ("Cold store", {"locked": False}, True),
        ("Irrigation", {"env": []}, True),
    ],
)
def test_flows_are_judged_by_what_they_do(tmp_path, monkeypatch, node, settings, is_change):
    def views():
        with contextlib.closing(sqlite3.connect("data.sqlite")) as data:
            return [sorted(data.execute(query)) for query in NODE_RED.views.values()]

    monkeypatch.chdir(tmp_path)
    deploy = runpy.run_path(str(NODE_RED.folder / "server.py"))["_write"]
    first = views()
    deploy([each | settings if each["id"] == id_of(node) else each for each in FLOWS])
    assert (views() != first) == is_change


@pytest.mark.slow
@pytest.mark.parametrize("clock", ["virtual", "real"])
@pytest.mark.parametrize("name", NAMES)
@serving.stopped_afterwards()
def test_each_solution_meets_its_goal(described, name, clock):
    tasks = applications.resolve(name)
    policy = scripts.Scripted({task.name: task.goal.solution for task in tasks})
    resets = [Reset(dataclasses.replace(t, virtual_time=clock == "virtual"), 0) for t in tasks]
    episodes = list(runner.play(described, policy, resets))
    assert {e.task: e.steps[-1].reason for e in episodes if e.outcome != "success"} == {}
    assert len(episodes) == len(tasks)


@pytest.mark.slow
@pytest.mark.parametrize("clock", ["virtual", "real"])
@pytest.mark.parametrize("name", NAMES)
@serving.stopped_afterwards()
def test_doing_nothing_meets_no_goal_and_changes_nothing(described, name, clock):
    tasks = applications.resolve(name)
    resets = [Reset(dataclasses.replace(t, virtual_time=clock == "virtual"), 0) for t in tasks]
    episodes = runner.play(described, lambda playing: [Action(A.FINISH)] * len(playing), resets)
    assert [(e.outcome, e.steps[-1].unwanted) for e in episodes] == [("failure", ())] * len(resets)


@pytest.mark.slow
@serving.stopped_afterwards()
def test_saving_each_kind_of_node_as_it_is_changes_nothing(described):
    locked = {flow["id"] for flow in FLOWS if flow.get("locked")}
    kinds = {node["type"]: node for node in FLOWS if "z" in node and node["z"] not in locked}
    steps = []
    for node in kinds.values():
        steps += [scripts.click(id=f"red-ui-tab-{node['z']}"), scripts.click(id=node["id"])]
        steps += [scripts.press("<Enter>"), scripts.click(id="node-dialog-ok")]
    steps += [scripts.click(id=node["id"]), scripts.press("S-<ArrowDown>")]
    steps += [scripts.click(id="red-ui-header-button-deploy")]
    task = dataclasses.replace(applications.resolve("node-red")[0], step_limit=len(steps) + 1)

    (episode,) = runner.play(described, scripts.Scripted({task.name: steps}), [Reset(task, 0)])
    assert (episode.answer, episode.steps[-1].unwanted) == ("", ())
    deployed = {each["id"]: each for each in call(task.server, "/flows")}
    assert deployed[node["id"]]["y"] > node["y"]


def call(server, path, body=None, signed_in=True):
    """A request to Node-RED's own API."""
    headers = {"Accept": "application/json", "Content-Type": "application/json"}
    if signed_in:
        headers["Cookie"] = f"session={server.cookies['session']}"
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(server.origin + path, data, headers)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
        return json.load(reply) if "json" in reply.headers.get("Content-Type", "") else None


@pytest.fixture
def editor(monkeypatch):
    monkeypatch.setenv("A_SECRET", "hunter2")
    with serving.stopped_afterwards():
        yield serving.on_demand("node-red", NODE_RED.folder)


@pytest.mark.slow
def test_node_red_needs_its_cookie_and_has_no_way_out(editor):
    for body in (None, []):
        with pytest.raises(urllib.error.HTTPError, match="401"):
            call(editor, "/flows", body, signed_in=False)

    types = {kind for nodes in call(editor, "/nodes") for kind in nodes["types"]}
    assert types == {
        *"junction inject debug complete catch status comment global-config unknown".split(),
        *"switch change range template delay trigger rbe split join sort batch csv".split(),
        *("link in", "link out", "link call"),
    }
    with pytest.raises(urllib.error.HTTPError, match="400"):
        call(editor, "/settings/user", {"telemetryEnabled": True})
    settings = call(editor, "/settings")
    assert settings["telemetryEnabled"] is False
    assert settings["externalModules"]["palette"]["allowInstall"] is False


@pytest.mark.slow
def test_what_a_deployed_flow_does_is_bounded_and_forgotten(editor):
    def sets(name, to, kind, *wires):
        rule = {"t": "set", "p": name, "pt": "global", "to": to, "tot": kind}
        return {"id": name, "type": "change", "z": "tab", "rules": [rule], "wires": [wires]}

    def context():
        return {k: v["msg"] for k, v in call(editor, "/context/global").get("memory", {}).items()}

    call(editor, "/")
    start = {"id": "start", "type": "inject", "z": "tab", "props": [], "once": True}
    flows = [
        {"id": "tab", "type": "tab", "label": "Loop"},
        start | {"wires": [["secret", "sum", "loop"]]},
        sets("secret", "A_SECRET", "env"),
        sets("sum", "40 + 2", "jsonata"),
        sets("loop", "", "date", "loop", "loop"),
    ]
    call(editor, "/flows", flows)
    call(editor, "/settings/user", {"editor": {"view": {"view-grid-size": 50}}})
    before, deadline = None, time.monotonic() + 120
    while (now := context()) != before or "loop" not in now:
        assert time.monotonic() < deadline, "The loop does not end."
        before = now
        time.sleep(0.5)
    assert not {"hunter2", "42"} & set(now.values())

    editor.restore()
    call(editor, "/")
    assert (call(editor, "/flows"), call(editor, "/settings/user"), context()) == (FLOWS, {}, {})


@pytest.mark.slow
def test_node_red_listens_on_loopback_and_ends_with_a_parent_that_is_killed(tmp_path, monkeypatch):
    program = (
        "import sys; from uijax.environments.suites import applications as a; "
        "print(a.resolve('node-red')[0].server.origin, flush=True); sys.stdin.read()"
    )
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as parent:
        assert parent.stdout.readline().startswith(b"http://127.0.0.1:")
        started = set(psutil.Process(parent.pid).children(recursive=True))
        sockets = [each for process in started for each in process.net_connections()]
        parent.kill()
    assert len(started) >= 2
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    assert not survivors(started)
