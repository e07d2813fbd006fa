"""`uijax record` on a task file, driven in a real browser, and the tutorial that uses it."""

import dataclasses
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests import login_site
from tests.data.test_recorder import Recorder
from tests.helpers import A, Player
from uijax.environments import WebTask, resolve_tasks, seeds
from uijax.storage import tables

TUTORIAL = Path(__file__).parents[4] / "docs/teaching-django.md"


class Person:
    """Someone at the recorder's page, who knows where things are from an earlier look."""

    def __init__(self, browser, recorder):
        self.recorder = recorder
        page = WebTask(recorder.origin, "", size=(1500, 760), step_limit=999, quiet_ms=20)
        self.page = Player(browser, page)
        self.wait(lambda: self.page.all(id="finish"))

    def wait(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            self.page.do()

    def do(self, kind, point=(), **members):
        before, screen = self.recorder.state, self.page.find(id="screen")
        self.wait(lambda: self.page.all(id="seed", text=f"seed {before['seed']}"))
        scale = screen.width / before["size"][0]
        corner = screen.left, screen.top
        self.page.do(kind, *(c + p * scale for c, p in zip(corner, point, strict=False)), **members)
        self.wait(lambda: self.recorder.state != before)


def look(browser, job, seed, steps):
    """The mouse and key actions that carry out these steps."""
    player, moves = Player(browser, job, seed), []
    for wanted, text in steps(player.fields):
        while not (target := player.find(**wanted)).in_view or target.covered:
            moves.append((A.WHEEL_DOWN, (job.size[0] - 30, 200), {}))
            player.do(A.WHEEL_DOWN, *moves[-1][1])
        keys = [(A.KEY, (), {"key": key.replace(" ", "<Space>")}) for key in text]
        for kind, point, members in [(A.CLICK, target.center, {}), *keys]:
            moves.append((kind, point, members))
            player.do(kind, *point, **members)
    return moves


@pytest.mark.slow
def test_a_person_is_recorded_by_whole_elements_and_can_finish(site, browser, tmp_path):
    site.file.write_text(site.file.read_text().partition("    success:")[0])
    (job,) = resolve_tasks(site.file)

    def steps(values):
        row = {"href": f"{site.origin}/?who={values['email']}"}
        return [(row, ""), ({"name": "town"}, ["C-a", *values["town"]]), ({"tag": "button"}, "")]

    moves = look(browser, job, seeds.page_seed("train", 3, 0), steps)
    with Recorder(site.file, tmp_path / "shown") as recorder:
        person = Person(browser, recorder)
        for kind, point, members in moves:
            person.do(kind, point, **members)
        person.page.click(id="finish")
        person.wait(lambda: recorder.state["saved"])
        episode = recorder.stored()[0].episode
    assert [a.type for a in episode.actions] == [A.CLICK_ON, A.FILL, A.CLICK_ON, A.FINISH]
    assert episode.actions[1].text == dict(episode.observation.fields)["town"]
    assert episode.outcome == "success" and any(e.role for e in episode.observation.elements)


@pytest.mark.slow
def test_a_person_answers_dialogs_on_the_recorders_page(browser, tmp_path):
    with login_site.served(tmp_path, instruction="Name the note.", success="Called Plan") as site:
        first = Player(browser, *resolve_tasks(site.file))
        drop, ask = (first.find(id=name).center for name in ("drop", "ask"))
        with Recorder(site.file, tmp_path / "shown") as recorder:
            person = Person(browser, recorder)
            page = person.page
            person.do(A.CLICK, drop)
            person.wait(lambda: page.all(id="question", text="Delete the note?"))
            assert recorder.act("NOOP") == {"error": "Answer the dialog first."}
            page.click(id="dismiss")
            person.wait(lambda: not page.all(id="question"))
            person.do(A.CLICK, ask)
            person.wait(lambda: page.all(id="answer", value="Draft", focused=True))
            page.keys(*"Plan", "<Enter>")
            person.wait(lambda: recorder.state["saved"])
            episode = recorder.stored()[0].episode
    answers = [(a.type, a.text) for a in episode.actions[1::2]]
    assert answers == [(A.DISMISS_DIALOG, ""), (A.ACCEPT_DIALOG, "Plan")]
    assert episode.outcome == "success" and all(step.observation.png for step in episode.steps)


@pytest.mark.slow
def test_the_tutorial_ends_with_a_taught_django_admin(browser, tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    text = TUTORIAL.read_text("utf-8").replace("8000", str(port))
    making, describing, recording, teaching, using = re.findall(r"```sh\n(.*?)```", text, re.DOTALL)
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    shell = {"cwd": tmp_path, "env": os.environ | {"PATH": path}}

    def steps(values):
        user, surname = {"text": values["email"].partition("@")[0]}, values["surname"]
        boxes = [({"name": "last_name"}, surname), ({"name": "is_staff"}, "")]
        return [({"text": "Users"}, ""), (user, ""), *boxes, ({"name": "_save"}, "")]

    site = subprocess.Popen(["bash", "-ec", making], start_new_session=True, **shell)
    try:
        assert site.wait() == 0
        subprocess.run(["bash", "-ec", describing], check=True, **shell)
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", port)):
                    break
        assert recording == "uijax record --tasks=office.yaml --output=shown\n"
        (job,) = resolve_tasks(tmp_path / "office.yaml")
        job = dataclasses.replace(job, step_limit=999)
        shown = [look(browser, job, seeds.page_seed("train", 3, i), steps) for i in range(3)]
        with Recorder(tmp_path / "office.yaml", tmp_path / "shown") as recorder:
            person = Person(browser, recorder)
            for kind, point, members in (move for moves in shown for move in moves):
                person.do(kind, point, **members)
            assert [len(each.episode.actions) for each in recorder.stored()] == [5] * 3
        subprocess.run(["bash", "-ec", teaching + using], check=True, **shell)
    finally:
        os.killpg(site.pid, signal.SIGTERM)
    results = tables.read(tmp_path / "hires.results.csv").values()
    assert [row["status"] for row in results] == ["success"] * 2
    query = "SELECT last_name FROM auth_user WHERE is_staff AND username IN ('omar', 'pia')"
    assert sqlite3.connect(tmp_path / "db.sqlite3").execute(query).fetchall() == [
        ("Aziz",),
        ("Lind",),
    ]
