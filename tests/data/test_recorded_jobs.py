"""What the recorder stores of a task file's tasks, and that each such episode replays."""

import dataclasses
import os
import socket
import subprocess
import sys

import pytest

from tests.helpers import A, Player
from uijax.data import datasets, whole_elements
from uijax.data.recorder import peers
from uijax.data.recorder.game import Game
from uijax.environments import VectorEnv, resolve_tasks

PAGE = """<!DOCTYPE html><form id=form onsubmit="event.preventDefault(); done()">
  <input id=pw type=password style="font: 20px monospace"> <input id=who value=Bern>
  <input id=day type=date> <textarea id=note>Old</textarea>
  <select id=land><option>Australia<option>Austria</select>
  <input id=tags onkeyup="if (value.endsWith(',')) { made.append(value); value = '' }">
  <p id=made></p><button id=send>Send</button></form>
  <div id=pad onclick="made.append('pad')" style="width: 300px; text-align: center">
    <button onclick="event.stopPropagation()">Other</button></div>
  <canvas id=far onclick="made.append('far')"
    style="display: block; margin-top: 400px; height: 50px"></canvas>
  <script>function done() {
    window.sent = Object.fromEntries([...form.elements].map((each) => [each.id, each.value]));
    sent.made = made.textContent;
    document.body.innerHTML = '<button id=sure onclick="this.after(`Thanks`)">Sure</button>';
  }</script>"""
TASK_FILE = """url: form.html
virtual_time: true
size: 600x400
instruction: Say {day}, {land} and {password}.
values:
  - {day: "2027-03-04", land: Austria, password: oar-42}
"""
CHECK = "success:\n  text: Thanks\n"
LEFT = "<ArrowLeft>"


@pytest.fixture(scope="module")
def browser():
    with VectorEnv(1, accessibility=True, complete_dom=True) as env:
        yield env


class Person(Player):
    """Plays by way of the recorder."""

    def __init__(self, env, folder, check=CHECK):
        (folder / "form.html").write_text(PAGE)
        (folder / "job.yaml").write_text(TASK_FILE + check)
        self.job = dataclasses.replace(resolve_tasks(folder / "job.yaml")[0], step_limit=99)
        self.env, self.writer = env, datasets.Writer(folder / "shown", {})
        self.game = Game(env, self.writer, [self.job], 0, "test")

    @property
    def observation(self):
        return self.game.observation

    def act(self, action):
        self.game.act(action)

    def play(self, *moves):
        for move in moves:
            if callable(move):
                move(self)
            elif move.startswith("#"):
                self.click(id=move[1:])
            else:
                self.keys(*([move] if "<" in move or move.startswith("C-") else move))

    def stored(self):
        with self.writer:
            splits = (datasets.Dataset(self.writer.folder, split) for split in datasets.SPLITS)
            return [each.episode for split in splits for each in split]


def paste(text):
    return lambda person: person.do(A.TYPE_TEXT, text=text)


def field(key):
    return lambda person: person.do(A.TYPE_FIELD, field=list(person.fields).index(key))


def click_at(name, offset):
    def click(person):
        target = person.find(id=name)
        person.do(A.CLICK, target.left + offset, target.center[1])

    return click


def wheel(person):
    person.do(A.WHEEL_DOWN, 500, 300)


def wheel_back(person):
    person.do(A.WHEEL_UP, 500, 300)


def choose(person):
    person.click(text="Austria")


BY_KEYS = {
    "left": ["#pw", "or-42", *[LEFT] * 4, "a"],
    "home and end": ["#pw", "ar-4", "<Home>", "o", "<End>", "2"],
    "delete": ["#pw", "xoar-42", "<Home>", "<Delete>"],
    "selection": ["#pw", "oar-99", f"S-{LEFT}", f"S-{LEFT}", "42"],
    "retyped": ["#pw", "ab", "<Tab>", "S-<Tab>", "oar-42"],
}
READ_BACK = {
    "click": ["#pw", "or-42", click_at("pw", 15), "a"],
    "copy": ["#who", "C-a", "oar", "C-a", "C-x", "#pw", "-42", "<Home>", "C-v"],
    "undo": ["#pw", "oar-42", "C-a", "<Backspace>", "C-z"],
}
# The moves, the control that they set, its value, and how many actions are stored for them.
CASES = {
    **{name: (moves, "pw", "oar-42", 1) for name, moves in (BY_KEYS | READ_BACK).items()},
    "copy": (READ_BACK["copy"], "pw", "oar-42", 2),
    "paste": (["#pw", "o42", LEFT, LEFT, paste("ar-\n")], "pw", "oar-42", 1),
    "date button": (["#day", field("day")], "day", "2027-03-04", 1),
    "list button": (["#land", field("land")], "land", "Austria", 1),
    "list": (["#land", choose], "land", "Austria", 1),
    "list by keys": (["#land", "<ArrowDown>", "<Enter>"], "land", "Austria", 1),
    "word erased": (["#who", "<End>", "C-<Backspace>"], "who", "", 1),
    "text area emptied": (["#note", "C-a", "<Delete>"], "note", "", 1),
    "tags": (["#tags", "a,b,"], "made", "a,b,", 4),
    "beside a button": ([click_at("pad", 5)], "made", "pad", 1),
    "scrolled": ([wheel] * 5 + ["#far"] + [wheel_back] * 5, "made", "far", 5),
}


@pytest.mark.parametrize("case", CASES)
def test_a_recorded_episode_replays_to_its_outcome_and_its_values(browser, tmp_path, case):
    moves, name, value, count = CASES[case]
    person = Person(browser, tmp_path)
    person.play(*moves, "#send")
    sent = person.js("sent")
    person.play("#sure")
    (episode,) = person.stored()
    assert sent[name] == value and episode.outcome == "success"
    assert len(episode.actions) == count + 2

    again = Player(browser, person.job, episode.seed)
    for action in episode.actions:
        assert not again.act(action).ignored, again.observation.error
    assert (again.last.outcome, again.js("sent")) == (episode.outcome, sent)


@pytest.mark.parametrize("case", BY_KEYS | READ_BACK)
def test_a_masked_password_that_nobody_read_is_followed_or_left_as_keys(browser, tmp_path, case):
    person = Person(browser, tmp_path)
    with person.writer:
        player = Player(browser, person.job)
    Person.play(player, *CASES[case][0], "#send")
    told = whole_elements.convert(player.episode)
    assert any(action.text == "oar-42" for action in told.actions) == (case in BY_KEYS)
    again = Player(browser, person.job)
    for action in told.actions:
        again.act(action)
    assert again.js("sent.pw") == "oar-42"


def test_a_field_that_does_not_fit_its_box_is_refused_on_the_page(browser, tmp_path):
    person = Person(browser, tmp_path)
    with person.writer:
        person.play("#day", field("land"))
    assert "takes a value like" in person.game.state()["error"]


@pytest.mark.parametrize("check", ["", "success:\n  selector: button\n"])
@pytest.mark.filterwarnings("ignore:.*counts as a success before any action")
def test_an_episode_in_which_nothing_was_done_is_not_saved(browser, tmp_path, check):
    person = Person(browser, tmp_path, check)
    for moves in ([], [wheel], ["#who"], [lambda person: person.do(A.CLICK, 500, 390)]):
        person.play(*moves)
        person.do(A.FINISH)
        assert person.game.state()["last"]["outcome"] == "empty"
    assert person.game.counts["episodes"] == 0
    person.play("#send")
    person.do(A.FINISH)
    assert [episode.outcome for episode in person.stored()] == ["success"]


@pytest.mark.skipif(sys.platform != "linux" or os.getuid() != 0, reason="It acts as another user.")
@pytest.mark.parametrize("user", [0, 12345])
def test_another_users_connection_is_known(user):
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect = f"exec 3<>/dev/tcp/127.0.0.1/{server.getsockname()[1]}; read <&3"
        with subprocess.Popen(["bash", "-c", connect], user=user), server.accept()[0] as connection:
            assert peers.is_another_users(connection) == bool(user)
