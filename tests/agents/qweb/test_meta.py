"""INET, the random policy and Meta-QWeb, on a form that has no oracle."""

import random
import runpy
from pathlib import Path

import jax.numpy as jnp
import numpy as np
import pytest

import uijax
from tests.helpers import A, Player, task_page
from uijax.agents.qweb.inet import agent as inet
from uijax.agents.qweb.meta import knowledge, problems
from uijax.agents.qweb.meta.problems import RandomFiller
from uijax.environments import Action, Element, Outcome, Reset, VectorEnv, resolve_tasks, runner
from uijax.errors import UserError
from uijax.features.qweb import Features
from uijax.training import checkpoints

PARCEL = Path(__file__).parents[3] / "examples/parcel"
SCRIPT = runpy.run_path(str(PARCEL / "demonstrate.py"))["script"]


def test_inets_loss_by_hand():
    class Fixed:
        def apply(self, q, _):
            return q

    q = jnp.arange(12.0).reshape(1, 3, 2, 2) / 10  # Three keys, of which the last is padding.
    page = Features(*[None] * 7, np.array([[True, True, False]]))
    batch = inet.Transition(page, np.array([[3, 0, 1]]), np.array([[1, -1, 0]]))
    value, metrics = inet.loss(q, batch, Fixed(), inet.AGENT.preset())
    assert value == pytest.approx(((0.3 - 1) ** 2 + (0.4 + 1) ** 2) / 2)
    assert metrics["per_example/loss"].tolist() == [value]


def test_the_random_policy_visits_each_control_once_and_learns_what_ends_an_episode(env, tmp_path):
    area = """<input type=radio name=r><input type=radio name=r><input type=checkbox>
        <select><option>a<option>b<option>c</select><input id=to-city><input value=kept>
        <button onclick="core.endEpisode(-1)">Go</button>"""
    filler, page = RandomFiller({"City": ["Oslo"], "name": ["Ada"]}), task_page(tmp_path, area)
    resets = [Reset(page, seed, pixels=False) for seed in range(7)]
    first, *rest = runner.play(env, filler, resets, filler.wrap_step)
    assert first.outcome == Outcome.FAILURE
    chosen = set()
    for episode in rest:
        assert episode.outcome == Outcome.SUCCESS
        assert [action.type for action in episode.actions] == [A.CLICK_ELEMENT] * 4 + [
            A.TYPE_TEXT_INTO
        ]
        one, other, box, menu, *typed = (e for e in episode.observation.elements[3:-1])
        assert (one.checked + other.checked, box.checked) == (1, True)
        assert [e.value for e in typed] == ["Oslo", "kept"]
        chosen.add((one.checked, menu.value))
    assert len(chosen) > 2


def test_lists_are_read_as_people_save_them(tmp_path):
    (tmp_path / "City.TXT").write_bytes("\ufeffSan José \r\n\r\nOslo\rYork".encode())
    (tmp_path / "._City.txt").write_bytes(b"\0\5")
    (tmp_path / "notes.md").write_text("not a list")
    with pytest.warns(UserWarning, match="notes.md"):
        lists = knowledge.load(tmp_path)
    assert lists == {"City": ["San José", "Oslo", "York"]}
    box = Element(1, 0, "input_text", 0, 0, 9, 9, id="home_city")
    assert knowledge.entry_for(box, lists | {"age": ["9"]}, random.Random(0)) in lists["City"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "is empty"),
        ("Zoë".encode("utf-16"), "not UTF-8"),
        ("Oslo".encode("utf-16-le"), "not UTF-8"),
        (b"a\n" + b"b" * 10_001, "Line 2"),
    ],
    ids=range(4),
)
def test_a_bad_list_is_named(tmp_path, content, message):
    with pytest.raises(UserError, match="holds no list"):
        knowledge.load(tmp_path)
    (tmp_path / "city.txt").write_bytes(content)
    with pytest.raises(UserError, match=message):
        knowledge.load(tmp_path)


def test_the_built_in_lists_are_the_pages_own(env):
    airports = Player(env, "book-flight-form").js("DOMESTIC_FLIGHTS")
    assert knowledge.load("flight")["from"] == airports


@pytest.mark.slow
def test_meta_qweb_trains_on_inets_instructions_with_no_oracle(tmp_path, one_device):
    uijax.collect(SCRIPT, tmp_path / "shown", PARCEL, episodes=30, num_envs=2)
    shared = {"tasks": PARCEL, "num_envs": 2, "validation_episodes": 1}
    taught = shared | {"demonstrations": str(tmp_path / "shown"), "total_steps": 30_000}
    with pytest.raises(UserError, match="an instruction has 'city,name,speed'"):
        uijax.train(tmp_path / "wrong", "inet", **taught)
    result = uijax.train(tmp_path / "inet", "inet", keys="name,city,speed", **taught)
    assert result.success == {"parcel": 1}

    lists = str(PARCEL / "lists")
    with VectorEnv(2) as env:
        resets = [Reset(resolve_tasks(PARCEL)[0], seed) for seed in range(8)]
        instructor = problems.Instructor(tmp_path / "inet", lists)
        # A script that follows any instruction meets the goals, though not the page's own.
        played = list(problems.OnGeneratedInstructions(SCRIPT, instructor).play(env, resets))
        assert [episode.reward for episode in played] == [1] * 8
        fields = [dict(episode.observation.fields) for episode in played]
        assert {each["city"] for each in fields} <= set(knowledge.load(lists)["city"])

        def hasty(episodes):
            sends = (e.observation.elements[-1].ref for e in episodes)
            return [Action(A.CLICK_ELEMENT, ref=ref) for ref in sends]

        played = problems.OnGeneratedInstructions(hasty, instructor).play(env, resets[:2])
        assert [episode.reward for episode in played] == [-1] * 2

    # Any request for this page's oracle would be refused.
    settings = shared | {"inet": str(tmp_path / "inet"), "knowledge": lists, "goal_pages": 4}
    uijax.train(tmp_path / "meta", "meta_qweb", total_steps=60, min_replay=20, **settings)
    _, info = checkpoints.choose(tmp_path / "meta")
    assert info.updates > 0
    assert info.cost()["steps"] >= info.steps + 4 * 5
    with pytest.raises(UserError, match="has no oracle"):
        uijax.train(tmp_path / "plain", "qweb", shaping="printed", **shared)
    with pytest.raises(UserError, match="takes a run of inet"):
        problems.Instructor(tmp_path / "meta", lists)
    with pytest.raises(UserError, match="does not act"):
        uijax.load_policy(tmp_path / "inet")
