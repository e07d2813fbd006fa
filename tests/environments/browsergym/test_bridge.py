"""The bridge with the real BrowserGym, which is installed in a venv of its own."""

import dataclasses
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import pytest

import uijax
from tests.helpers import descendants, run_uijax, survivors
from uijax.environments import Action, ActionType, Outcome, Reset, VectorEnv, runner
from uijax.environments.browsergym.env import BrowserGymEnv
from uijax.environments.browsergym.tasks import BrowserGymTask
from uijax.environments.oracles import OraclePolicy
from uijax.environments.suites.applications import installing
from uijax.environments.types import GAVE_UP, UNSURE
from uijax.errors import UserError

pytestmark = pytest.mark.slow
A = ActionType
HERE = Path(__file__).parent
ANSWER = """# It's "7"\\n\n\t"); exit(); ("é😀"""
FORM = """<title>Form</title>
<label>Name <input></label> <label>Notes <textarea></textarea></label>
<label>Day <input type=date></label> <label>Code <input maxlength=2></label>
<label>Size <select><option>Small<option>Large<option disabled>Huge</select></label>
<label><input type=checkbox> Gift</label> <label>Photo <input type=file></label>
<button disabled>Locked</button> <a href=/help target=_blank>Help</a>
<div id=card style="width: 80px" onmousedown="held = true">Card</div>
<div style="width: 80px; margin-left: 300px" onmouseup="if (held) innerText = 'Dropped'">Bin</div>
<iframe srcdoc="<iframe srcdoc='<input aria-label=Inner>'></iframe>"></iframe>
<div role=combobox aria-label=Town aria-controls=towns onclick="towns.hidden = false">None</div>
<div role=listbox id=towns hidden
  onclick="previousElementSibling.innerText = event.target.innerText; hidden = true">
  <div role=option>Bath</div><div role=option>York</div></div>
<div style="width: 200px" onclick="firstChild.focus()"><textarea aria-label=Editor
  style="position: absolute; opacity: 0; width: 1px; height: 1px; padding: 0; border: 0"
  onkeydown="if (event.key == 'a') nextSibling.innerText = ''"
  oninput="nextSibling.innerText += value; value = ''"></textarea><span>Old code</span></div>
<div role=slider aria-label=Level tabindex=0 aria-valuemin=0 aria-valuemax=9 aria-valuenow=1
  onkeydown="innerText = ariaValueNow -= /Left|Down/.test(event.key) ? 1 : -1">1</div>
<style>.row button { visibility: hidden } .row:hover button { visibility: visible }</style>
<div class=row>Row <button onclick="parentNode.innerText = 'Removed'">Remove</button></div>
<div style="height: 2000px"></div>
<button onclick="innerText = event.shiftKey ? 'Shifted' : 'Plain'">Far</button>"""


@pytest.fixture(scope="module")
def python():
    return installing.python_for("browsergym", HERE / "requirements.txt")


@pytest.fixture
def benchmarks(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(HERE / "benchmarks"), prepend=os.pathsep)


@pytest.fixture
def desk(make_server, monkeypatch, benchmarks):
    server = make_server()
    server.routes = {"/form": FORM, "/help": "<title>Help</title><p>Ask us."}
    monkeypatch.setenv("DESK_URL", server.origin)
    return server


class Player:
    def __init__(self, env):
        self.env = env

    def reset(self, task, steps=50):
        return self.send(Reset(BrowserGymTask(task, steps), 0))

    def send(self, request):
        self.env.send({0: request})
        self.step = self.env.receive([0])[0]
        self.page = self.step.observation
        return self.step

    def find(self, name):
        named = [e for e in self.page.elements if name in (e.accessible_name, e.text)]
        return next((e for e in named if e.tag not in ("t", "label")), None)

    def act(self, kind, name=None, **members):
        """Returns the step's error."""
        ref = self.find(name).ref if name else 0
        return self.send(Action(kind, ref=ref, **members)).observation.error


def test_miniwob_looks_as_it_does_natively(python):
    def shown(seen):
        looks = [(*e[:3], e.text, e.role, e.accessible_name, e.states) for e in seen.elements]
        return looks, dataclasses.replace(seen, elements=(), png=None), seen.pixels.shape

    settings = {"accessibility": True, "complete_dom": True, "pixels": True}
    page_seed = int(np.random.RandomState(0).randint(0, 1_000_000))  # As BrowserGym draws it.
    with BrowserGymEnv(1, python, **settings) as env, VectorEnv(1, **settings) as native:
        for name in ("login-user", "click-link"):
            bridged = Player(env).reset(f"miniwob.{name}").observation
            own = native.reset(name, page_seed)[0].observation
            assert shown(bridged) == shown(own)
            boxes = [np.array([e[3:7] for e in seen.elements[1:]]) for seen in (bridged, own)]
            np.testing.assert_allclose(*boxes, atol=1)


@pytest.mark.parametrize("action_set", ["element", "mouse"])
def test_the_oracles_actions_win_there_too(python, action_set):
    names = ["enter-text", "choose-list"] + ["drag-box"] * (action_set == "mouse")
    page_seed = int(np.random.RandomState(0).randint(0, 1_000_000))
    with VectorEnv(1, oracle=True) as native:
        resets = [Reset(name, page_seed) for name in names]
        played = list(runner.play(native, OraclePolicy.with_actions(action_set), resets))
    scripts = {f"browsergym:miniwob.{episode.task}": episode.actions for episode in played}

    def repeat(episodes):
        return [scripts[episode.task][len(episode.actions)] for episode in episodes]

    with BrowserGymEnv(2, python) as env:
        resets = [Reset(BrowserGymTask(f"miniwob.{name}"), 0) for name in names]
        outcomes = {episode.task: episode.outcome for episode in runner.play(env, repeat, resets)}
    assert outcomes == dict.fromkeys(scripts, Outcome.SUCCESS)


def test_the_command_scores_a_pattern_and_writes_the_report(python, tmp_path):
    done = run_uijax(
        "evaluate",
        "--policy=word-match",
        "--tasks=browsergym:miniwob.click-l?nk,browsergym:miniwob.login-user:steps=1",
        f"--browsergym_python={python}",
        "--episodes=1",
        f"--output={tmp_path}",
    )
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "episodes.csv").read_text().splitlines()[1:] == [
        "browsergym:miniwob.click-link,0,1.0,1,1,success",
        "browsergym:miniwob.login-user:steps=1,0,0.0,0,1,timeout",
    ]
    assert '"env": "BrowserGym 0.14.3"' in (tmp_path / "summary.json").read_text()
    assert "browsergym:miniwob.click-link" in (tmp_path / "report.html").read_text()


def test_a_sites_controls_take_whole_element_actions(python, desk):
    with BrowserGymEnv(1, python, accessibility=True) as env:
        player = Player(env)
        player.reset("desk.question")
        assert (player.page.url, player.page.title) == (f"{desk.origin}/form", "Form")
        assert player.page.size == (1280, 720)
        for name, text in {"Notes": ANSWER, "Inner": "Deep", "Day": "2027-01-31"}.items():
            assert not player.act(A.FILL, name, text=text)
            assert player.find(name).value == text
        assert "holds “AB”" in player.act(A.FILL, "Code", text="ABC")
        assert not player.act(A.SELECT, "Size", text="large")
        assert "disabled" in player.act(A.SELECT, "Size", text="Huge")
        assert player.find("Size").value == "Large"
        assert not player.act(A.CHECK, "Gift")
        assert player.find("Gift").checked
        assert not player.act(A.PRESS_KEY, "Name", key="S-a")
        assert player.find("Name").value == "A"
        assert not player.act(A.SELECT, "Town", text="York")
        assert player.find("Town").text == "York"
        assert not player.act(A.FILL, "Level", text="4")
        assert player.find("Level").text == "4"
        assert not player.act(A.FILL, "Editor", text="New code")
        assert player.find("New code")
        assert not player.act(A.CLICK_ON, "Remove")
        assert player.find("Removed")
        assert "disabled" in player.act(A.CLICK_ON, "Locked")
        assert not player.act(A.DRAG, "Card", to=player.find("Bin").ref)
        assert player.find("Dropped")

        assert "no file that the goal names" in player.act(A.UPLOAD, "Photo", text=__file__)
        assert not player.act(A.UPLOAD, "Photo", text=player.page.instruction.split("'")[1])
        assert player.find("Photo").value.endswith("desk.py")

        assert not player.act(A.SCROLL, y=300)
        assert player.find("Card").top < 0
        assert not player.act(A.CLICK_ON, "Far", key="S-")
        assert player.find("Shifted").in_view


def test_tabs_addresses_and_the_clipboard(python, desk):
    def tabs():
        return [tab.title + "*" * tab.is_active for tab in player.page.tabs]

    with BrowserGymEnv(1, python, accessibility=True) as env:
        player = Player(env)
        player.reset("desk.question")
        assert tabs() == ["Help", "Form*"]
        player.act(A.FOCUS_TAB, field=0)
        assert tabs() == ["Help*", "Form"]
        assert player.find("Ask us.")
        assert player.page.notices == ("That is the help.",)
        assert player.act(A.FOCUS_TAB, field=-1) == "There is no tab -1."
        player.act(A.CLOSE_TAB)
        assert (tabs(), player.page.title) == ([], "Form")
        player.act(A.FILL, "Name", text="Ada")
        player.act(A.KEY, key="C-a")
        player.act(A.KEY, key="C-x")
        assert "no address" in player.act(A.GOTO, text=Path(__file__).as_uri())
        assert not player.act(A.GOTO, text="help")
        assert player.page.title == "Help"
        player.act(A.BACK)
        player.act(A.PRESS_KEY, "Notes", key="C-v")
        assert player.find("Notes").value == "Ada"
        player.act(A.CLICK_ON, "Help")
        while len(player.page.tabs) < 2 or not player.find("Ask us."):
            assert not player.send(Action()).done
        player.act(A.NEW_TAB)
        assert (tabs(), player.page.url) == (["Form", "Help", "*"], "about:blank")


def test_answers_go_to_the_chat_and_end_the_episode(python, desk):
    cases = [
        ("desk.question", ANSWER, Outcome.SUCCESS, f"It said {ANSWER}"),
        ("desk.impossible", GAVE_UP, Outcome.SUCCESS, "It said N/A"),
        ("desk.impossible", UNSURE, Outcome.FAILURE, "It said "),
    ]
    with BrowserGymEnv(1, python) as env:
        player = Player(env)
        for task, answer, outcome, reason in cases:
            player.reset(task)
            step = player.send(Action(A.FINISH, text=answer))
            assert (step.outcome, step.reason) == (outcome, reason)
    assert desk.paths.count("/tidied") == len(cases)


def test_a_process_that_dies_is_a_crash_and_is_replaced(python, desk):
    before = descendants()
    with BrowserGymEnv(1, python) as env:
        player = Player(env)
        player.reset("desk.question")
        started = descendants() - before
        player.act(A.GOTO, text="/die")
        assert (player.step.outcome, env.failures) == (Outcome.CRASH, 1)
        assert not survivors(started)
        assert not player.reset("desk.question").done
        started = descendants() - before
    assert not survivors(started)


def test_a_process_that_hangs_ends_with_a_parent_that_is_killed(python, desk):
    code = f"""if True:
        from tests.environments.browsergym.test_bridge import *
        player = Player(BrowserGymEnv(1, {str(python)!r}))
        player.reset("desk.question")
        player.act(A.GOTO, text="/hang")"""
    with subprocess.Popen([sys.executable, "-c", code], cwd=HERE.parents[2]) as parent:
        while "/hanging" not in desk.paths:
            assert parent.poll() is None
            time.sleep(0.1)
        started = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    assert len(started) > 2
    assert not survivors(started, patience_s=90)


@pytest.mark.parametrize(
    ("task", "message"),
    [
        ("desk.question", "cannot start desk.question: .*Environment variable DESK_URL missing"),
        ("miniwob.click-buton", "has no task miniwob.click-buton. The nearest are .*click-button"),
        ("webarena.310", "No module named 'browsergym.webarena'.* install browsergym-webarena"),
    ],
)
def test_what_is_missing_is_named(python, benchmarks, tmp_path, task, message):
    with pytest.raises(UserError, match=message):
        uijax.evaluate("word-match", tmp_path, f"browsergym:{task}", 1, browsergym_python=python)


@pytest.mark.parametrize(
    ("variable", "value", "message"),
    [
        ("MINIWOB_URL", "file:///nowhere/", "nowhere/click-test.html. Check MINIWOB_URL"),
        ("UIJAX_BROWSER", "false", "false does not start. Set UIJAX_BROWSER to another"),
    ],
)
def test_a_wrong_variable_is_named(python, monkeypatch, variable, value, message):
    monkeypatch.setenv(variable, value)
    with BrowserGymEnv(1, python) as env, pytest.raises(UserError, match=message):
        Player(env).reset("miniwob.click-test")
