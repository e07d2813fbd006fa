"""No dataset of a user's site holds a secret, and a recorded dialog is stored and replays."""

import dataclasses

import pytest

import uijax
from tests import login_site
from tests.helpers import A, Player
from tests.login_site import IN_ADDRESS, PASSWORD, scripted
from uijax.agents.generalist.teaching import demonstrations
from uijax.data import datasets, episodes
from uijax.data.recorder.game import Game
from uijax.environments import Action, VectorEnv, WebTask, resolve_tasks
from uijax.environments.safety import presses
from uijax.environments.types import Dialog

NAME, GO = ("who", Action(A.FILL, text="ada")), ("go", Action(A.CLICK_ON))


@pytest.fixture(scope="module")
def browser():
    needs = ("accessibility", "complete_dom", "final_observation", "dialogs", "pixels")
    with VectorEnv(1, **dict.fromkeys(needs, True)) as env:
        yield env


class Person(Player):
    """Plays one episode by way of the recorder."""

    def __init__(self, env, task, folder):
        self.env, self.writer = env, datasets.Writer(folder, {})
        self.game = Game(env, self.writer, [task], 0, "test")

    @property
    def observation(self):
        return self.game.observation

    def act(self, action):
        self.game.act(action)


def stored(folder):
    (found,) = (each for split in datasets.SPLITS for each in datasets.Dataset(folder, split))
    return found.episode


def leaks(folder, *secrets):
    """Those of the secrets that the dataset holds, whole or key by key."""
    episode = stored(folder)
    keys = "".join(action.key for action in episode.actions)
    beside = "".join(file.read_text() for file in folder.rglob("*.json"))
    everything = f"{episode} {keys} {beside}"
    return [each for each in (*secrets, IN_ADDRESS) if each[:6] in everything]


def replayed(browser, task, episode):
    player = Player(browser, task, episode.seed)
    for action in episode.actions:
        assert not player.act(action).ignored, player.observation.error
    return player.last.outcome


def task_of(site, kind):
    if kind == "task file":
        return dataclasses.replace(resolve_tasks(site.file)[0], step_limit=99)

    def reward(page):
        return float(site.logins[-1][1] == site.password) if "/in" in page.url else None

    told = f"Log in as ada with the password {site.password}."
    fields = (("name", "ada"), ("password", site.password))
    return WebTask(site.url, told, reward, fields=fields, size=(700, 300), virtual_time=True)


@pytest.mark.parametrize("kind", ["task file", "WebTask"])
@pytest.mark.parametrize("way", ["button", "keys", "corrected", "plain word", "wrong"])
def test_a_recorded_password_is_stored_as_its_stand_in(browser, tmp_path, kind, way):
    password = "letmein" if way == "plain word" else PASSWORD
    typed = "wry-guess-9" if way == "wrong" else password
    with login_site.served(tmp_path, password) as site:
        task = task_of(site, kind)
        person = Person(browser, task, tmp_path / "shown")
        with person.writer:
            stand_in = person.fields["password"]
            person.click(id="who")
            person.keys(*"ada", "<Tab>")
            if way == "button":
                person.do(A.TYPE_FIELD, field=list(person.fields).index("password"))
            elif way == "corrected":
                person.keys(*typed[1:], "S-<Tab>", "<Tab>", "<Home>", typed[0])
            else:
                person.keys(*typed)
            person.keys("<Enter>")
            if not person.game.counts["episodes"]:
                person.do(A.FINISH)
        episode = stored(tmp_path / "shown")
        assert site.logins == [("ada", typed)]
        assert not leaks(tmp_path / "shown", password, password[1:], typed)
        assert (episode.outcome == "success") == (way != "wrong")
        assert replayed(browser, task, episode) == episode.outcome
    if way != "wrong":
        assert site.logins == [("ada", password)] * 2
        (taught,) = demonstrations.read(tmp_path / "shown", [task])
        assert [a.text for a in taught.actions if a.type == A.FILL][-1] == stand_in


def test_a_user_name_that_equals_the_password_still_replays(browser, tmp_path):
    with login_site.served(tmp_path, "ada") as site:
        task = task_of(site, "task file")
        person = Person(browser, task, tmp_path / "shown")
        with person.writer:
            person.click(id="who")
            person.keys(*"ada", "<Tab>", *"ada", "<Enter>")
        episode = stored(tmp_path / "shown")
        assert [a.text for a in episode.actions[:2]] == ["ada", "hidden2x"]
        assert replayed(browser, task, episode) == "success"


WAYS = {
    "text": [("pw", Action(A.FILL, text=PASSWORD))],
    "keys": [("pw", Action(A.CLICK_ON)), *(("", Action(A.KEY, key=key)) for key in PASSWORD)],
    "presses": [("pw", Action(A.PRESS_KEY, key=key)) for key in PASSWORD],
}


@pytest.mark.parametrize("way", WAYS)
def test_a_policy_that_knows_the_password_leaves_its_stand_in(browser, tmp_path, way):
    with login_site.served(tmp_path) as site:
        home = "", Action(A.GOTO, text=site.url)
        policy = scripted(home, NAME, *WAYS[way], GO)
        assert uijax.collect(policy, tmp_path / "shown", site.file, 1)["successes"] == 1
        assert not leaks(tmp_path / "shown", PASSWORD)
        episode = stored(tmp_path / "shown")
        assert replayed(browser, task_of(site, "task file"), episode) == "success"
    uijax.inspect_dataset(tmp_path / "shown", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert "Log in as ada" in page and PASSWORD not in page and IN_ADDRESS not in page


def test_a_value_that_only_its_box_tells_as_a_password_is_hidden_too(tmp_path):
    with login_site.served(tmp_path) as site:
        fields = (("code", PASSWORD),)
        task = WebTask(site.url, f"Get in by {PASSWORD}.", fields=fields, virtual_time=True)
        policy = scripted(("pw", Action(A.TYPE_FIELD_INTO)), GO)
        uijax.collect(policy, tmp_path / "shown", task, 1)
    assert site.logins == [(None, PASSWORD)] and not leaks(tmp_path / "shown", PASSWORD)
    assert stored(tmp_path / "shown").observation.instruction == "Get in by hidden2x."


def test_a_built_in_tasks_password_stays(tmp_path):
    uijax.collect("oracle", tmp_path, "login-user", 1, action_set="web")
    episode = stored(tmp_path)
    password = dict(episode.observation.fields)["password"]
    assert password in [a.text for a in episode.actions] and "hidden" not in password


def test_recorded_dialogs_are_stored_replay_and_teach(browser, tmp_path):
    with login_site.served(tmp_path, instruction="Name the note.", success="Called Draft") as site:
        task = task_of(site, "task file")
        person = Person(browser, task, tmp_path / "shown")
        with person.writer:
            person.click(id="drop")
            assert person.game.state()["screen"]
            person.do(A.DISMISS_DIALOG)
            person.click(id="ask")
            person.do(A.ACCEPT_DIALOG)
        episode = stored(tmp_path / "shown")
        assert replayed(browser, task, episode) == "success"
    assert [step.observation.dialog for step in episode.steps] == [
        *(None, Dialog("confirm", "Delete the note?")),
        *(None, Dialog("prompt", "Its title?", "Draft"), None),
    ]
    example = episodes.encode(episodes.Demonstration(episode, "", ""))
    assert b'"dialog":{"kind":"confirm"' in example["steps"][1]["observation"]["dom"]

    (taught,) = demonstrations.read(tmp_path / "shown", [task])
    assert taught.actions == [episode.actions[2], Action(A.FINISH)]
    assert len(taught.steps) == 3 and not any(step.observation.dialog for step in taught.steps)
    assert "delete" not in presses.changes_in(taught)
