"""The recorder, run as a command, with its page driven in a real browser."""

import http.client
import json
import re
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.helpers import A, Player, survivors, task_page
from uijax.data import datasets
from uijax.data.recorder import pointing, record
from uijax.data.recorder.game import Game
from uijax.environments import Action, Outcome, TimeStep, WebTask, resolve_tasks, seeds
from uijax.errors import UserError

PLAYER = "test script"
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


class Recorder:
    """A running `uijax record`."""

    def __init__(self, tasks, output):
        self.output = output
        flags = [f"--tasks={tasks}", f"--output={output}", f"--player={PLAYER}", "--seed=3"]
        command = [sys.executable, "-m", "uijax.launch.record", *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])
        self.origin = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def ask(self, method, path, body=None, **changes):
        """The status and the JSON reply. A header that is given as None is left out."""
        body = json.dumps(body) if isinstance(body, dict) else body or ""
        headers = {
            "Host": f"127.0.0.1:{self.port}",
            "Origin": self.origin,
            "Content_Type": "application/json",
            "Content_Length": len(body),
        }
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.putrequest(method, path, skip_host=True)
        for name, value in (headers | changes).items():
            if value is not None:
                connection.putheader(name.replace("_", "-"), value)
        connection.endheaders(body.encode())
        with connection.getresponse() as response:
            return response.status, json.load(response)

    @property
    def state(self):
        return self.ask("GET", "/state")[1]

    def act(self, kind, **members):
        body = {"episode": self.state["episode"], "action": {"type": kind, **members}}
        return self.ask("POST", "/act", body)[1]

    def skip_to(self, task):
        """A new episode of the task."""
        state = self.state
        while state["task"] != task or state["steps"]:
            state = self.ask("POST", "/skip", {"episode": state["episode"]})[1]
        return state

    def stored(self):
        return [each for split in datasets.SPLITS for each in datasets.Dataset(self.output, split)]


class Person:
    """Someone at the recorder's page. `task` is their first look at the same problem."""

    def __init__(self, env, recorder, task):
        self.recorder, self.start = recorder, recorder.skip_to(getattr(task, "stem", task))
        self.env, self.task = env, Player(env, task, self.start["seed"])
        page = WebTask(recorder.origin, "", size=(900, 680), step_limit=999, quiet_ms=20)
        self.page = Player(env, page, pixels=False)
        self.expect(id="task", text=self.start["task"])
        self.screen = self.page.find(id="screen")

    def expect(self, **wanted):
        deadline = time.monotonic() + 30
        while not self.page.all(**wanted):
            assert time.monotonic() < deadline, wanted
            self.page.do()

    def at(self, **wanted):
        """Where the middle of the task's element is on the recorder's page."""
        (x, y), scale = self.task.find(**wanted).center, self.screen.width / 160
        return self.screen.left + x * scale, self.screen.top + y * scale

    def saved(self):
        """The episode as it is read back from the dataset, once the page has gone on."""
        self.expect(id="saved", text=str(self.start["saved"] + 1))
        key = f"{self.start['task']} {self.start['seed']}"
        (found,) = [each for each in self.recorder.stored() if each.key == key]
        assert found.player == PLAYER
        assert all(step.observation.png for step in found.episode.steps)
        return found.episode


@pytest.fixture(scope="module")
def own_page(tmp_path_factory):
    area = """<p id="pad" style="height: 60px">pad</p><input id="box" style="width: 90px">
        <button id="end" onclick="core.endEpisode(box.value ? 1 : -1)">end</button>"""
    said = {"utterance": MARKUP, "fields": {"name": MARKUP}}
    script = f"core.EPISODE_MAX_TIME = 60000; core.getUtterance = () => ({json.dumps(said)})"
    return task_page(tmp_path_factory.mktemp("tasks"), area, script, name="own")


@pytest.fixture(scope="module")
def recorder(tmp_path_factory, own_page):
    tasks = f"click-test,enter-text,drag-box,{own_page}"
    with Recorder(tasks, tmp_path_factory.mktemp("recorded")) as running:
        yield running


def kinds(episode):
    return [action.type for action in episode.actions]


def replay(env, episode):
    player = Player(env, episode.task, episode.seed)
    for action in episode.actions:
        player.act(action)
    return player.episode


def test_a_click_is_saved_with_its_element_and_the_next_task_follows(env, recorder):
    person = Person(env, recorder, "click-test")
    assert person.page.find(id="steps").text == "0 of 20"
    assert person.screen.width == 3 * 160
    person.page.do(A.CLICK, *person.at(tag="button"))
    episode = person.saved()
    (action,), button = episode.actions, person.task.find(tag="button")
    assert (action.type, action.ref, episode.outcome) == (A.CLICK, button.ref, Outcome.SUCCESS)
    assert (action.x, action.y) == pytest.approx(button.center, abs=0.5)
    assert episode.seed // 10**9 == seeds.page_seed("train", 3, 0) // 10**9
    assert person.page.find(id="outcome").text == "success"
    person.expect(id="task", text="enter-text")


def test_fast_typing_and_a_field_replay_to_the_same_reward(env, recorder):
    person = Person(env, recorder, "enter-text")
    person.page.do(A.CLICK, *person.at(id="tt"))
    person.page.do(A.TYPE_TEXT, text="Oh é, <no>")
    person.page.keys("C-a", "<Backspace>")
    person.page.click(text=f"Type target: {person.task.fields['target']}")
    person.page.do(A.CLICK, *person.at(id="subbtn"))
    episode = person.saved()
    assert kinds(episode) == [A.CLICK, *[A.KEY] * 12, A.TYPE_FIELD, A.CLICK]
    keys = [*"Oh", "<Space>", *"é,", "<Space>", *"<no>", "C-a", "<Backspace>"]
    assert [action.key for action in episode.actions[1:13]] == keys
    assert replay(env, episode).reward == episode.reward == 1


def test_a_drag_replays_through_the_same_pages(env, recorder):
    person = Person(env, recorder, "drag-box")
    person.page.do(A.PRESS, *person.at(id="draggableSmall"))
    person.page.do(A.MOVE, *person.at(id="subbtn"))
    person.expect(id="steps", text="2 of 20")
    person.page.do(A.RELEASE, *person.at(id="draggableLarge"))
    person.page.do(A.CLICK, *person.at(id="subbtn"))
    episode = person.saved()
    assert re.fullmatch("PRESS (MOVE )+RELEASE CLICK", " ".join(k.name for k in kinds(episode)))
    assert episode.actions[0].ref == person.task.find(id="draggableSmall").ref
    again = replay(env, episode)
    assert again.reward == episode.reward == 1
    for ours, theirs in zip(again.steps[:-1], episode.steps[:-1], strict=True):
        assert ours.observation.elements == theirs.observation.elements


def test_the_other_gestures_and_text_that_looks_like_markup(env, recorder, own_page):
    person = Person(env, recorder, own_page)
    page, pad = person.page, person.at(id="pad")
    assert page.find(id="instruction").text == MARKUP
    page.click(id="hover")
    page.do(A.CLICK, *pad)
    page.do(A.DOUBLE_CLICK, *pad)
    page.do(A.CLICK, *pad, key="S-")
    page.do(A.WHEEL_DOWN, *pad)
    page.do(A.WHEEL_UP, *pad)
    page.click(id="wait")
    page.keys("S-<Tab>")
    page.do(A.CLICK, *person.at(id="box"))
    page.click(text=f"Type name: {MARKUP}")
    page.do(A.CLICK, *person.at(id="end"))
    episode = person.saved()
    assert [(action.type, action.key) for action in episode.actions] == [
        (A.MOVE, ""), (A.DOUBLE_CLICK, ""), (A.CLICK, "S-"), (A.WHEEL_DOWN, ""), (A.WHEEL_UP, ""),
        (A.NOOP, ""), (A.KEY, "S-<Tab>"), (A.CLICK, ""), (A.TYPE_FIELD, ""), (A.CLICK, ""),
    ]  # fmt: skip
    assert episode.reward == 1


def test_pasted_and_composed_text_reaches_the_task(env, recorder, own_page):
    person, long = Person(env, recorder, own_page), "é " * 400 + "end"
    person.page.do(A.CLICK, *person.at(id="box"))
    person.page.keys("C-c")  # With nothing selected on the page, this copies in the task.
    person.page.js(f"seed.textContent = '{long}', keyboard.blur()")
    person.page.js("getSelection().selectAllChildren(seed)")
    person.page.keys("C-c")
    person.page.do(A.CLICK, *person.at(id="box"))
    person.page.keys("C-v")
    person.page.js("""(() => {
        keyboard.value = '日本';
        keyboard.dispatchEvent(new InputEvent('input', { isComposing: true }));
        keyboard.dispatchEvent(new CompositionEvent('compositionend'));
    })()""")
    person.page.do(A.CLICK, *person.at(id="end"))
    episode = person.saved()
    assert [e.value for e in episode.steps[-2].observation.elements if e.value] == [long + "日本"]
    assert [action.key for action in episode.actions if action.key] == ["C-c"]


@pytest.mark.parametrize("task", ["enter-date", "enter-time"])
def test_a_fields_button_fills_a_date_or_a_time_wherever_the_click_was(env, tmp_path, task):
    with datasets.Writer(tmp_path, {}) as writer:
        game = Game(env, writer, resolve_tasks(task), 0, PLAYER)
        for _ in range(6):
            box, send = (e for e in game.observation.elements if e.id in ("tt", "subbtn"))
            game.act(Action(A.CLICK, box.left + 45, box.center[1]))
            game.act(Action(A.TYPE_FIELD))
            game.act(Action(A.CLICK, *send.center))
    assert game.counts["successes"] == 6
    assert replay(env, datasets.Dataset(tmp_path)[0].episode).outcome == Outcome.SUCCESS


def test_input_past_the_end_is_dropped_and_a_skip_saves_nothing(env, recorder):
    person = Person(env, recorder, "click-test")
    # Keys arrive without a pause from before the step limit until well after it.
    person.page.js("""(async () => {
        const pause = () => new Promise((done) => setTimeout(done, 10));
        const press = () => dispatchEvent(new KeyboardEvent('keydown', { key: 'x' }));
        while (ending.hidden) await pause(press());
        for (let i = 0; i < 100; i++) await pause(press());
    })()""")
    episode = person.saved()
    assert (episode.outcome, len(episode.actions)) == (Outcome.TIMEOUT, 20)
    person.expect(id="task", text="enter-text")
    assert recorder.state["steps"] == 0
    person.page.click(id="skip")
    person.expect(id="task", text="drag-box")
    assert person.page.find(id="outcome").text == "skipped"
    assert recorder.state["saved"] == len(recorder.stored()) == person.start["saved"] + 1


def test_the_element_under_a_point_is_the_one_on_top(env, tmp_path):
    area = """<div id="cover" style="position: absolute; width: 99px; height: 30px"></div>
        <button id="covered">a</button><p>text <b>b</b></p><select id="menu"><option>c</select>
        <select size="2"><option>d<option>e<option>f<option>g</select>
        <div id="below" style="height: 60px"></div>"""
    player = Player(env, task_page(tmp_path, area))

    def hit(**aim):
        return pointing.ref_at(env, player.observation, *player.find(**aim).center)

    assert hit(id="covered") == player.find(id="cover").ref
    assert hit(tag="t") == player.find(tag="p").ref
    assert hit(text="d") == player.find(text="d").ref
    assert hit(text="g") == player.find(id="below").ref
    player.click(id="menu")
    assert hit(text="c") == player.find(text="c").ref


def test_a_crash_is_not_saved(env, tmp_path, monkeypatch):
    with datasets.Writer(tmp_path, {}) as writer:
        game, step = Game(env, writer, resolve_tasks("click-test"), 0, PLAYER), env.step
        crash = [TimeStep(game.observation, outcome=Outcome.CRASH)]
        monkeypatch.setattr(env, "step", lambda sent: crash if sent == [Action()] else step(sent))
        game.act(Action())
        state = game.state()
    assert (state["last"]["outcome"], state["saved"], state["steps"]) == ("crash", 0, 0)


def test_bad_requests_are_refused_and_change_nothing(recorder):
    before = recorder.skip_to("enter-text")
    good = {"episode": before["episode"], "action": {"type": "NOOP"}}
    click = {"type": "CLICK", "x": 1, "y": 1}
    actions = [
        ([], "type is one of"),
        ({"type": 2}, "type is one of"),
        ({"type": "TYPE_TEXT", "text": "a"}, "type is one of"),
        ({"type": "CLICK", "x": 1}, "just these members"),
        (click | {"ref": 1}, "just these members"),
        *((click | {"x": x}, "x must be a number") for x in ("1", True, None, -1, 160, 10**30)),
        *((click | {"key": key}, "only modifiers") for key in ("a", "C-S-C-", 1)),
        *(({"type": "KEY", "key": key}, "Unknown key") for key in ("", "C-", "<Nope>")),
        *(({"type": "KEY", "key": key}, "printable text") for key in ("\0", ["a"])),
        ({"type": "KEY", "key": "C-C-a"}, "twice"),
        *(({"type": "TYPE_FIELD", "field": f}, "an index") for f in (-1, 1, 0.0, False)),
    ]
    cases = [
        *((good | {"action": action}, {}, 400, said) for action, said in actions),
        *((body, {}, 400, "not valid JSON") for body in ("", "{", "[NaN]", '"\\ud800"')),
        *((body, {}, 400, "just these members") for body in ("[]", good | {"more": 1})),
        (good | {"episode": "over"}, {}, 409, "not the running one"),
        (json.dumps(good) + " " * 50_000, {}, 413, "at most 1024 bytes"),
        *(("", {"Content_Length": size}, 411, "Content-Length") for size in (None, -1, "x")),
        (good, {"Content_Type": "text/plain"}, 415, "application/json"),
        *((good, {"Origin": o}, 403, "Origin") for o in (None, "null", "http://other.test")),
        *((good, {"Host": h}, 403, "answers at") for h in (None, f"other.test:{recorder.port}")),
    ]
    for body, headers, status, said in cases:
        got, reply = recorder.ask("POST", "/act", body, **headers)
        assert got == status and said in reply["error"], (body, headers, reply)
    assert recorder.ask("POST", "/skip", {"episode": "over"})[0] == 409
    assert recorder.ask("GET", "/skip")[0] == 405
    assert recorder.ask("GET", "/js/../server.py")[0] == 404
    assert recorder.ask("GET", "/state", Host="other.test", Origin=None)[0] == 403
    assert recorder.state == before
    listening = psutil.Process(recorder.process.pid).net_connections("tcp")
    assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}


def test_a_page_of_another_origin_cannot_read_or_act_and_framing_is_forbidden(
    env, recorder, make_server
):
    other, before = make_server(), recorder.state
    other.routes["/"] = "Another site"
    page = Player(env, WebTask(other.origin, "", allowed_origins=[recorder.origin]), pixels=False)
    body = json.dumps({"episode": before["episode"]})  # Even if it knew the episode.

    def fetch(path, **options):
        call = f"fetch('{recorder.origin}{path}', {json.dumps(options)})"
        return page.js(f"{call}.then((reply) => reply.type, () => 'blocked')")

    as_json = {"Content-Type": "application/json"}
    assert fetch("/state") == "blocked"
    assert fetch("/skip", method="POST", body=body, headers=as_json) == "blocked"
    fetch("/skip", method="POST", body=body, mode="no-cors")
    assert recorder.state == before
    connection = http.client.HTTPConnection("127.0.0.1", recorder.port)
    connection.request("GET", "/")
    with connection.getresponse() as response:
        assert "frame-ancestors 'none'" in response.getheader("Content-Security-Policy")


def test_mistakes_get_one_message(recorder, tmp_path):
    for options, said in [
        ({"tasks": "click-tets"}, "Did you mean click-test"),
        ({"port": recorder.port}, f"Cannot listen on port {recorder.port}"),
        ({"port": 70_000}, "0 to 65535"),
        ({"player": " "}, "cannot name a player"),
    ]:
        with pytest.raises(UserError, match=said):
            record(**{"tasks": "click-test", "output": tmp_path / "new", **options})
    assert not (tmp_path / "new").exists()


@pytest.mark.slow
def test_a_kill_loses_only_the_running_episode_and_the_next_run_goes_on(env, tmp_path):
    first, second = (seeds.page_seed("train", 3, index) for index in (0, 1))

    def win(running, seed):
        x, y = Player(env, "click-test", seed).find(tag="button").center
        assert running.act("CLICK", x=x, y=y)["last"]["outcome"] == "success"

    with Recorder("click-test", tmp_path) as running:
        win(running, first)
        assert running.act("NOOP")["steps"] == 1
        family = psutil.Process(running.process.pid).children(recursive=True)
    with Recorder("click-test", tmp_path) as running:
        win(running, second)
        family += psutil.Process(running.process.pid).children(recursive=True)
        running.process.send_signal(signal.SIGINT)
        assert running.process.wait(60) == 0
        assert f"{tmp_path} holds 2." in running.process.stdout.read()
    stored = sorted((each.episode.seed, len(each.episode.actions)) for each in running.stored())
    assert stored == [(first, 1), (second, 1)]
    assert not survivors(family)
