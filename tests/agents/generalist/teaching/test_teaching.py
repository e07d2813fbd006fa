import dataclasses
import itertools

import numpy as np
import pytest

import uijax
from tests import login_site
from tests.agents.generalist.teaching.conftest import mover
from tests.helpers import A, Player, skip_or_fail
from uijax.agents import registry
from uijax.agents.generalist import acting, actions, embeddings, nodes, steering
from uijax.agents.generalist.teaching import augmentation, labelling
from uijax.agents.generalist.teaching.practice import Practice
from uijax.agents.generalist.teaching.recordings import Recording
from uijax.api import policies
from uijax.data import whole_elements
from uijax.environments import Action, Reset, WebTask, resolve_tasks, runner
from uijax.errors import UserError

FORM = """<input id=name value=Old><input id=pin type=password><input id=tick type=checkbox>
<select id=act><option>Nothing<option>Mark selected orders as shipped</select>
<canvas id=pad width=50 height=50></canvas>"""


@pytest.fixture(scope="module")
def actor():
    """Pages this small need no weights."""
    config = registry.preset("generalist")
    try:
        embeddings.load(config.encoder)
    except UserError as error:
        skip_or_fail(str(error))
    return acting.Actor(config, None)


def job_of(site):
    return dataclasses.replace(resolve_tasks(site.file)[0], must_finish=True)


def test_mouse_and_keys_become_whole_elements_that_the_generalist_can_take(
    browser, actor, tmp_path
):
    (tmp_path / "form.html").write_text(FORM)
    said = "Call it Al B, with the code 12, as shipped."
    player = Player(browser, WebTask(str(tmp_path / "form.html"), said, virtual_time=True))
    refs = {e.id: e.ref for e in player.observation.elements}
    player.click(id="name")
    player.keys("C-a", "A", "x", "<Backspace>", "l", "<Space>", "B", "<Tab>")
    player.keys("1", "3", "<Backspace>", "2", "<Enter>")
    player.do(A.WHEEL_DOWN, 5, 5)
    for wanted in ({"id": "tick"}, {"id": "act"}, {"text": "Mark selected orders as shipped"}):
        player.click(**wanted)
    player.click(id="pad")
    player.do(A.FILL, ref=refs["name"], text="unsaid")
    told = whole_elements.convert(player.episode)
    assert told.actions[:5] == [
        Action(A.FILL, ref=refs["name"], text="Al B"),
        Action(A.FILL, ref=refs["pin"], text="12"),
        Action(A.PRESS_KEY, ref=refs["pin"], key="<Enter>"),
        Action(A.CLICK_ON, ref=refs["tick"]),
        Action(A.SELECT, ref=refs["act"], text="Mark selected orders as shipped"),
    ]
    assert told.actions[5].type == A.CLICK and told.steps[0] == player.episode.steps[0]
    assert whole_elements.convert(told) == told

    *examples, unable = labelling.examples(actor, told, told.actions)
    kinds = [actions.KINDS[each["kind"][0]].type for each in examples]
    assert kinds == [A.FILL, A.FILL, A.PRESS_KEY, A.CLICK_ON, A.FILL, A.CLICK]
    assert np.flatnonzero(examples[4]["lasts"][0]).tolist() == [11] and unable.text == "unsaid"


def choosing(browser, folder, said, option):
    """A player who has chosen from a list."""
    options = "<option>Planned<option>Active<option>On hold<option>Done"
    (folder / "form.html").write_text(f"<select id=state>{options}</select>")
    task = WebTask(str(folder / "form.html"), said, virtual_time=True)
    player = Player(browser, task)
    player.do(
        A.SELECT, ref=next(e.ref for e in player.observation.elements if e.choices), text=option
    )
    return player, task


@pytest.mark.parametrize("project", ["Active Living", "Staff Garden Plan", "Done Deal"])
def test_an_option_is_named_by_words_that_every_episode_has(
    browser, actor, tmp_path, project, monkeypatch
):
    player, _ = choosing(browser, tmp_path, f"{project} is completed.", "On hold")
    chosen = player.episode.actions[0]._replace(type=A.FILL, text="Done")
    featurizer = actor.new_featurizer(player.observation)
    step, said = featurizer(player.episode), featurizer.instruction
    label = actor.naming_option(chosen, step, said, (("project", project),))
    assert said.copy(*label.spans[0]) in "is completed."
    assert actor.action(player.episode, label.choice()).text != "Done"  # Until it is taught so.
    assert steering.habits_in(player.episode) == {steering.CHOOSE}
    monkeypatch.setattr(actor, "allowed", [("{x} is completed.", steering.CHOOSE)])
    assert actor.action(player.episode, label.choice()) == chosen


def test_an_option_that_is_not_said_is_replayed_as_two_clicks_to_learn(browser, actor, tmp_path):
    said = "Orion has the go-ahead."
    shown, task = choosing(browser, tmp_path, said, "Active")
    recording = Recording.of(shown.episode, {})
    assert recording.opening_lists("Make it active.") == recording
    recording = recording.opening_lists(said)
    assert recording.opening_lists(said) == recording
    player = Player(browser, task)
    for _ in range(2):
        action = recording.action(player.episode, {})
        player.do(action.type, ref=action.ref, text=action.text)
    assert player.observation.elements[-1].value == "Active"  # The list is closed again.
    clicked = []
    examples = labelling.examples(actor, player.episode, player.episode.actions)
    for step, example in zip(player.episode.steps, examples, strict=False):
        assert example["kind"][0] == actions.CLICK
        page = nodes.PageNodes(step.observation.elements)
        clicked.append(page.nodes[example["rows"][0].argmax() - 1].element)
    assert (clicked[0].id, clicked[1].text) == ("state", "Active")


def test_an_augmented_form_has_its_fields_in_any_order_and_a_list_keeps_its_own(browser, tmp_path):
    fields = "".join(f"<div><span>{x}</span><input id={x}1 name={x}></div>" for x in "abc")
    rows = "".join(f"<p><input type=checkbox name=row>Row {x}</p>" for x in "xyz")
    (tmp_path / "form.html").write_text(
        f"<form>{fields}<button id=go-42-7>Go</button></form><div>{rows}</div>"
    )
    player = Player(browser, WebTask(str(tmp_path / "form.html"), "Do 42.", virtual_time=True))
    player.do(A.NOOP)
    orders, inks, ids = set(), set(), set()
    for seed in range(30):
        first, second = (
            s.observation.elements for s in augmentation.augmented(player.episode, seed).steps
        )
        assert first == second
        assert sorted(e.ref for e in first) == sorted(e.ref for e in player.observation.elements)
        boxes = [node for node in nodes.PageNodes(first).nodes if node.takes_text]
        assert all(box.before == box.element.name for box in boxes)
        assert sorted(boxes, key=lambda box: box.element.top) == boxes
        assert [e.text for e in first if "Row" in e.text] == ["Row x", "Row y", "Row z"]
        orders.add("".join(box.before for box in boxes))
        inks.add(int(boxes[0].element.fg_color[4:].partition(",")[0]) > 128)
        ids |= {e.id for e in first if e.tag == "button"}
    assert len(ids) > 1 and all(each.startswith("go-42-") for each in ids)
    assert len(orders) == 6 and inks == {False, True}
    player.do(A.CLICK, 5, 5)
    assert augmentation.augmented(player.episode, 0) == player.episode


def test_a_replay_finds_the_row_that_a_plain_one_misses(browser, site):
    job = job_of(site)
    (shown,) = runner.play(browser, mover, [Reset(job, 1)])
    recording = Recording.of(shown, dict(shown.observation.fields))
    for by_rows, outcome in ((True, "success"), (False, "failure")):

        def replay(episodes, by_rows=by_rows):
            return [recording.action(e, dict(e.observation.fields), by_rows) for e in episodes]

        played = runner.play(browser, replay, [Reset(job, seed, "test") for seed in (1, 2)])
        assert [episode.outcome for episode in played] == [outcome] * 2


class Wanderer:
    """Stands in for the learner. It opens a wrong row and goes back, and then does the job."""

    def choose(self, episode, rng=None):
        links = [e for e in episode.observation.elements if e.href]
        detour = Action(A.CLICK_ON, ref=links[-1].ref if links else 0)
        return mover([episode])[0] if episode.actions else detour

    def action(self, episode, choice):
        return choice


def lessons(browser, practice, count):
    played = runner.run(browser, practice, practice.next_reset, wrap_step=practice.cut_short)
    ended = itertools.islice(itertools.chain.from_iterable(played), count)
    return [right for episode in ended if (right := practice.take(episode))]


def test_a_success_by_reward_alone_is_cloned_without_its_detour(browser, site):
    practice = Practice([job_of(site)], Wanderer(), None, 0)
    cloned = lessons(browser, practice, 10)
    assert cloned and {len(right) for right in cloned} == {4}
    assert practice.counts["succeeded"]["shortening"] == 1 < practice.counts["played"]["shortening"]


def test_a_teachers_episode_is_cloned_and_replayed(browser, site):
    practice = Practice([job_of(site)], Wanderer(), mover, 0)
    assert [len(right) for right in lessons(browser, practice, 4)] == [4] * 4
    assert practice.counts["succeeded"].keys() == {"teacher", "replay"}


def test_without_replays_every_episode_is_a_trial(browser, site):
    practice = Practice([job_of(site)], Wanderer(), None, 0, keeps_macros=False)
    practice.remember(*runner.play(browser, mover, [Reset(job_of(site), 1)]))
    lessons(browser, practice, 3)
    assert practice.counts["played"] == {"trial": 3}


@pytest.mark.slow
@pytest.mark.usefixtures("actor", "unoptimised")
def test_teaching_makes_a_policy_and_a_report_and_leaves_other_runs_alone(site, tmp_path, capsys):
    shown, folder = tmp_path / "shown", tmp_path / "taught"
    uijax.collect(mover, shown, site.file, 2, num_envs=1)
    result = uijax.teach(site.file, folder, shown, 0.001, episodes=1)
    assert f"Practice makes real changes on {site.origin}." in capsys.readouterr().err
    assert (result["demonstrations"], result["updates"], result["after"]["episodes"]) == (2, 1, 1)
    assert site.moves == []
    assert "move, after" in (folder / "report.html").read_text("utf-8")
    taught, start = map(uijax.load_checkpoint, (folder, "generalist"))
    assert taught.run.cost()["updates"] == start.run.cost()["updates"] + 1
    named = policies.of_checkpoint(taught)
    assert {"move", "login-user"} <= named.trained_on
    assert named.privileged_help.startswith("the demonstrations in shown; in its starting weights")
    with pytest.raises(UserError, match="no method 'ppo'"):
        uijax.teach(site.file, folder, shown, method="ppo")
    earlier = [(folder / name).read_bytes() for name in ("teaching.json", "report.html")]
    with pytest.MonkeyPatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("uijax.agents.generalist.teaching.trainer.Trainer", lambda *_: 1 / 0)
        uijax.teach(site.file, folder, shown, practice=False)
    assert [(folder / name).read_bytes() for name in ("teaching.json", "report.html")] == earlier
    (folder / "teaching.json").unlink()
    with pytest.raises(UserError, match="another kind of run"):
        uijax.teach(site.file, folder, shown)
    with pytest.raises(UserError, match=r"no successful episode of other. Its tasks are move"):
        uijax.teach(dataclasses.replace(job_of(site), name="other"), tmp_path / "new", shown)


@pytest.mark.usefixtures("actor", "unoptimised")
def test_no_file_of_teaching_holds_a_password(tmp_path):
    told = "Log in as {name} with {password}. Then confirm with the PIN 90817263."
    policy = login_site.scripted(
        ("drop", Action(A.CLICK_ON)),
        ("", Action(A.ACCEPT_DIALOG)),
        ("pw", Action(A.FILL, text=login_site.PASSWORD)),
        ("go", Action(A.CLICK_ON)),
    )
    policy.dialogs, folder = True, tmp_path / "taught"
    with login_site.served(tmp_path, instruction=told) as site:
        uijax.collect(policy, tmp_path / "shown", site.file, 1)
        assert uijax.teach(site.file, folder, tmp_path / "shown", 0.001, episodes=1)["updates"]
    assert uijax.load_checkpoint(folder).config.lessons.startswith("delete: Log in as {name}")
    written = b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())
    secrets = (login_site.PASSWORD, login_site.IN_ADDRESS, "90817263")
    assert not [each for each in secrets if each.encode() in written]


@pytest.mark.slow
@pytest.mark.usefixtures("actor", "one_device")
@pytest.mark.parametrize("source", ["replay", "digirl", "vmpo", "demonstrations alone", "teacher"])
def test_it_learns_a_job_for_unseen_values(site, tmp_path, source):
    shown = None if source == "teacher" else tmp_path / "shown"
    if shown:
        uijax.collect(mover, shown, site.file, 5, num_envs=1)
    settings = {"teacher": None if shown else mover, "practice": "alone" not in source}
    settings["method"] = source if source in ("digirl", "vmpo") else "replay"
    uijax.teach(site.file, tmp_path / "taught", shown, 1.2, episodes=0, **settings)
    score = uijax.evaluate(tmp_path / "taught", tmp_path / "out", job_of(site), 6, baseline=False)
    assert score["success_rate"] > 0.8
