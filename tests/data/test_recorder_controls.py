"""Back, a triple click, dropping an episode and the keyboard's way to Finish, at the real page."""

import dataclasses

import pytest
from playwright import sync_api

from tests.data.test_recorder import Recorder
from tests.helpers import A, Player
from uijax.data import datasets
from uijax.data.recorder.game import Game
from uijax.environments import Action, Outcome, VectorEnv, resolve_tasks
from uijax.environments.browser import locate, sandbox

FORM = """<!DOCTYPE html><title>Form</title>
  <style>body > * { position: absolute; left: 20px }</style>
  <input id=town value="New York City" style="top: 20px">
  <a href=help.html style="top: 60px">Help</a>
  <a href=help.html target=_blank style="top: 60px; left: 300px">Help in a tab</a>
  <p id=text style="top: 90px; margin: 0">Copy <b id=bold>all</b> of this</p>
  <button id=more style="top: 130px" onclick="textContent++">0</button>
  <textarea id=note rows=3 style="top: 170px">one two\nthree four</textarea>"""
JOB = "url: form.html\nvirtual_time: true\nsize: 600x400\ninstruction: Move to Oslo.\n"


@pytest.fixture(scope="module")
def task_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("job")
    (folder / "form.html").write_text(FORM)
    (folder / "help.html").write_text("<!DOCTYPE html><title>Help</title><p>Help")
    (folder / "job.yaml").write_text(JOB)
    return folder / "job.yaml"


class Person:
    """Someone at the recorder's page, with a real mouse and keyboard."""

    def __init__(self, page, recorder):
        self.page = page
        page.goto(recorder.origin)
        self.expect("#steps", "0 of 2000")

    def expect(self, selector, text):
        sync_api.expect(self.page.locator(selector)).to_have_text(text, timeout=60_000)

    def click(self, x, y, count=1):
        screen = self.page.locator("#screen").bounding_box()
        scale = screen["width"] / 600
        self.page.mouse.click(screen["x"] + x * scale, screen["y"] + y * scale, click_count=count)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)


@pytest.fixture
def page():
    with sync_api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=locate.find_browser(), chromium_sandbox=not sandbox.why_off()
        )
        yield browser.new_page()


def replayed(task_file, episode):
    job = dataclasses.replace(resolve_tasks(task_file)[0], step_limit=99)
    with VectorEnv(1, accessibility=True, complete_dom=True) as env:
        player = Player(env, job, episode.seed)
        for action in episode.actions[:-1]:
            assert not player.act(action).ignored
        return player


@pytest.mark.slow
def test_an_episode_with_the_controls_replays_and_can_be_dropped(page, task_file, tmp_path):
    with Recorder(task_file, tmp_path) as recorder:
        person = Person(page, recorder)
        page.click("#back")
        person.expect("#error", "There is no earlier page.")
        person.click(30, 68)
        person.expect("#steps", "2 of 2000")
        page.click("#back")
        person.click(40, 30, count=3)
        person.keys(*"Osl", "F2", "x", "Escape", "o", "F2", "Enter")
        person.expect("#saved", "1")
        (episode,) = [each.episode for each in recorder.stored()]
        assert [a.type for a in episode.actions] == [A.CLICK_ON, A.BACK, A.FILL, A.FINISH]
        assert replayed(task_file, episode).find(id="town").value == "Oslo"

        person.expect("#steps", "0 of 2000")
        page.click("#drop")
        person.expect("#saved", "0")
        assert not list(tmp_path.rglob("*array_record*"))
        page.click("#restore")
        person.expect("#saved", "1")
        assert [each.episode.actions for each in recorder.stored()] == [episode.actions]


@pytest.mark.slow
def test_an_episode_in_two_tabs_replays(page, task_file, tmp_path):
    with Recorder(task_file, tmp_path) as recorder:
        person = Person(page, recorder)
        person.click(310, 68)
        page.get_by_role("button", name="Form").click()
        person.expect("#steps", "2 of 2000")
        person.click(30, 140)
        person.keys("F2", "Enter")
        person.expect("#saved", "1")
        (episode,) = [each.episode for each in recorder.stored()]
    assert [a.type for a in episode.actions] == [A.CLICK_ON, A.FOCUS_TAB, A.CLICK_ON, A.FINISH]
    assert replayed(task_file, episode).find(id="more").text == "1"


@pytest.mark.parametrize(
    ("target", "expression", "expected"),
    [
        ("town", "getSelection().toString()", "New York City"),
        ("note", "getSelection().toString()", "three four"),
        ("bold", "getSelection().toString()", "Copy all of this"),
        ("more", "more.textContent", "3"),
    ],
)
def test_a_triple_click_does_what_a_browsers_does(
    env, task_file, tmp_path, target, expression, expected
):
    with datasets.Writer(tmp_path, {}) as writer:
        game = Game(env, writer, resolve_tasks(task_file), 0, "test")
        aim = next(e for e in game.observation.elements if e.id == target)
        game.triple_click(Action(A.CLICK, *aim.center))
        assert env.evaluate(0, expression) == expected


def test_a_dropped_episode_leaves_a_whole_dataset_that_can_grow(env, tmp_path):
    def win(game):
        button = next(e for e in game.observation.elements if e.tag == "button")
        game.act(Action(A.CLICK, *button.center))

    def stored():
        splits = (datasets.Dataset(tmp_path, split) for split in datasets.SPLITS)
        return sorted((d.episode.seed % 10, d.episode.outcome) for each in splits for d in each)

    with datasets.Writer(tmp_path, {}) as writer:
        game = Game(env, writer, resolve_tasks("click-test"), 0, "test")
        for move in (win, win, Game.drop, Game.drop):
            move(game)
        assert stored() == [(0, Outcome.SUCCESS)]
        win(game)
        assert game.counts == {"recorded": 2, "successes": 2, "episodes": 2}
    with datasets.Writer(tmp_path, {}) as writer:
        Game(env, writer, resolve_tasks("click-test"), 0, "test").drop()  # It is another run's.
    assert [seed for seed, _ in stored()] == [0, 2]
