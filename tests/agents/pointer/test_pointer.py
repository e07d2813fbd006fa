"""The pointer agent: its features, its likelihood, its training and its shipped weights."""

import math
from pathlib import Path

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import uijax
from tests.helpers import A, Player
from uijax import agents
from uijax.agents import registry
from uijax.agents.common.replay import PrioritizedReplay
from uijax.agents.common.schedule import FailureSchedule
from uijax.agents.pointer import acting, actions, features, matching
from uijax.environments import (
    Action,
    Element,
    Episode,
    Observation,
    TimeStep,
    VectorEnv,
    resolve_tasks,
)
from uijax.errors import UserError
from uijax.features import layout, padding
from uijax.networks import pointer
from uijax.training import checkpoints, shipped
from uijax.training.info import Info

pytestmark = pytest.mark.usefixtures("unoptimised")


def read(episode):
    return features.EpisodeFeaturizer(episode)(episode)


def only(observation, task="any"):
    return Episode(task, 0, [TimeStep(observation)])


def test_the_cursors_likelihood_is_its_mass_within_reach():
    cursor = pointer.Cursor(
        jnp.log(jnp.array([[0.4, 0.3, 0.3]])),
        jnp.array([[[10.0, 10], [90, 50], [90, 50]]]),
        jnp.ones((1, 3, 2)),
    )

    def within(miss):
        return 1 / (1 + math.exp(-miss - 2.5)) - 1 / (1 + math.exp(-miss + 2.5))

    expected = 0.6 * within(1) * within(0)
    assert jnp.exp(cursor.log_prob(jnp.array([[91.0, 50]])))[0] == pytest.approx(expected, 1e-5)
    np.testing.assert_allclose(cursor.votes(), [[0.4, 0.6, 0.6]], atol=1e-6)


def test_a_bag_has_the_value_and_gradient_of_a_masked_lookup():
    rng = np.random.default_rng(0)
    bags, module = (
        [rng.integers(4, size=(2, 3, 5)), rng.integers(4, size=(2, 6))],
        pointer.Bag(4, 3),
    )
    params = module.init(jax.random.key(0), *bags)

    def plain(params):
        return [(params["params"]["embedding"][b] * (b > 0)[..., None]).sum(-2) for b in bags]

    results = [
        jax.value_and_grad(lambda p, f=f: sum(jnp.sin(x).sum() for x in f(p)))(params)
        for f in (plain, lambda p: module.apply(p, *bags))
    ]
    chex.assert_trees_all_close(*results, atol=1e-5)


@pytest.mark.slow
def test_padding_changes_neither_loss_nor_gradient(env):
    config = registry.preset("pointer").override({"width": 16, "layers": 1})
    network, params = acting.make_network(config), jax.jit(lambda: acting.initial_params(config))()
    player = Player(env, "login-user")
    box = player.find(id="username").center
    examples = []
    for advised in (Action(A.CLICK, *box), Action(A.TYPE_FIELD)):
        step = read(player.episode)
        examples.append(step.arrays | actions.label(advised, player.observation, step.spans).arrays)
        player.act(advised)
    large = read(Player(env, "social-media").episode).arrays

    @jax.jit
    @jax.value_and_grad
    def loss(params, batch):
        return acting.evaluate(network, params, batch).log_prob[:2].sum()

    batches = padding.stack(examples), padding.stack([*examples, examples[0] | large])
    assert batches[0]["bags"].shape[1] < batches[1]["bags"].shape[1]
    chex.assert_trees_all_close(*(loss(params, batch) for batch in batches), atol=1e-4)


def test_features_know_neither_the_task_nor_what_the_oracle_aimed_at(env):
    player = Player(env, "click-checkboxes", 2)
    box = player.find(tag="input_checkbox")
    player.act(Action(A.CLICK, *box.center, ref=box.ref))
    steps, (click,) = player.episode.steps, player.episode.actions
    other = Episode("another", 99, steps, [click._replace(ref=0)])
    chex.assert_trees_all_equal(read(player.episode).arrays, read(other).arrays)


def test_no_task_is_named_in_the_agent_or_its_features():
    root = Path(uijax.__file__).parent
    files = [*root.glob("*/pointer/*.py"), root / "networks/pointer.py"]
    files += [root / "features/layout.py", root / "features/strings.py"]
    source = "".join(file.read_text("utf-8") for file in files)
    assert len(files) > 10
    assert [task.name for task in resolve_tasks("all") if task.name in source] == []


def test_what_a_pane_has_scrolled_away_cannot_be_aimed_at():
    pane = Element(1, 0, "div", 0, 50, 100, 40, scroll_range=80)
    rows = [Element(2 + i, 1, "p", 0, 20 + 20 * i, 100, 20, flags=1) for i in range(5)]
    nodes = layout.nodes([pane, *rows], (160, 210))
    assert [node.hidden for node in nodes] == ["", "above", "", "", "", "below"]
    assert nodes[2].box == (0, 50, 100, 60)


def test_a_complete_dom_has_the_instructions_pictures_and_what_overflows(env):
    with VectorEnv(1, complete_dom=True) as complete:
        plain, full = (Player(each, "drag-items-grid").all(tag="li") for each in (env, complete))
        assert (len(plain), len(full)) == (0, 9)
        plain, full = (Player(each, "login-user").observation for each in (env, complete))
        assert plain.elements == full.elements

        player = Player(complete, "use-colorwheel-2")
        shown = player.js("document.querySelector('.cc').getAttribute('style')")
        assert matching.all_fields(player.observation)[-1] == ("picture", shown[-6:])
        assert not Player(env, "use-colorwheel-2").all(in_instruction=True)


@pytest.mark.parametrize(
    ("advised", "taken"),
    [
        (Action(A.TYPE_FIELD), Action(A.TYPE_TEXT, text="ada")),
        (Action(A.KEY, key="A", text="ADA"), Action(A.KEY, key="A")),
        (Action(A.KEY, key="N", text="NOTES.TXT"), Action(A.TYPE_TEXT, text="NOTES.TXT")),
        (Action(A.KEY, key="n", text="notes.txt\n"), Action(A.TYPE_TEXT, text="notes.txt")),
        (Action(A.KEY, key="G", text="Grace"), Action(A.TYPE_TEXT, text="Grace")),
        (Action(A.KEY, key="u", text="unseen"), Action(A.KEY, key="u")),
        (Action(A.CLICK, 5, 6, ref=2, key="C-"), Action(A.CLICK, 5, 6, key="C-")),
        (Action(A.KEY, key="é", text="école"), None),
    ],
)
def test_the_oracles_typing_becomes_a_copy_where_there_is_one(advised, taken):
    elements = (
        Element(1, 0, "p", 0, 0, 90, 9, flags=1, text="See notes.txt, please."),
        Element(2, 0, "input_text", 0, 20, 90, 9, flags=3),
    )
    observation = Observation("Send Grace's file", (("name", "ada"),), elements)
    labelled = actions.label(advised, observation, read(only(observation)).spans)
    assert (labelled and labelled.action) == taken


SIZE = st.floats(-1e6, 1e6)
ELEMENTS = st.builds(
    Element,
    *[st.integers(-3, 6)] * 2,
    st.sampled_from(["input_text", "div", "t", "svg"]),
    *[SIZE] * 2,
    *[SIZE.map(abs)] * 2,
    flags=st.integers(0, 127),
    center_dx=SIZE,
    center_dy=SIZE,
    scroll_top=SIZE,
    scroll_range=SIZE.map(abs),
    text=st.text(max_size=12) | st.text("0123456789 -²", max_size=30),
    value=st.text(max_size=4),
    bg_color=st.sampled_from(["", "none", "rgb(1, 2, 3)", "rgba(0, 0, 0, 0)", "oklch(0.5 0.1 9)"]),
)


@given(st.text(), st.lists(st.tuples(st.text(max_size=5), st.text(max_size=9))), st.lists(ELEMENTS))
def test_any_page_gives_finite_arrays_of_a_known_size(instruction, fields, elements):
    step = read(only(Observation(instruction, tuple(fields), tuple(elements * 20))))
    size = len(step.arrays["bags"])
    assert size in features.SIZES
    assert all(np.isfinite(array).all() for array in step.arrays.values())
    assert step.arrays["span_owners"].max() < size
    assert np.count_nonzero(step.arrays["spans"][:, 0]) == len(step.spans)


def test_replay_draws_by_priority_within_one_group_and_forgets_the_oldest():
    replay = PrioritizedReplay(3)
    for item, group, priority in [("old", 1, 50), ("a", 1, 1), ("b", 1, 3), ("c", 2, 4)]:
        replay.add(item, group, priority)
    batches = [items for _, items in replay.sample(np.random.default_rng(0), {1: 4, 2: 4}, 2000)]
    assert all(set(batch) <= {"a", "b"} or set(batch) == {"c"} for batch in batches)
    shares = [np.mean(np.array(batches) == item) for item in "abc"]
    np.testing.assert_allclose(shares, [1 / 8, 3 / 8, 4 / 8], atol=0.03)


def test_the_schedule_favours_the_task_that_fails(tmp_path):
    tasks, info = resolve_tasks("click-link,click-tab"), Info("pointer", {}, {})
    run = agents.RunContext(agents.RunConfig(), tasks, tmp_path, info, acting.Actor)
    schedule = FailureSchedule(run, steps_on_task=160)
    schedule.failure[:] = 0, 0.2
    resets = [schedule(0) for _ in range(6000)]
    assert np.mean([r.task.name == "click-tab" for r in resets]) == pytest.approx(5 / 6, abs=0.02)
    assert len({reset.seed for reset in resets}) == 6000


@pytest.mark.slow
def test_it_learns_to_click_and_copy_and_its_export_starts_another_run(tmp_path, one_device):
    settings = {"tasks": "enter-text", "width": 32, "layers": 1, "num_envs": 4}
    settings |= {"batch_tokens": 512, "validation_episodes": 10, "steps_per_update": 4}
    first = uijax.train(tmp_path / "first", "pointer", total_steps=700, **settings)
    assert first.success == {"enter-text": 1}

    small = uijax.export(tmp_path / "first", tmp_path / "small")
    assert sorted(path.name for path in small.iterdir()) == ["info.json", "params"]
    contents = [path.read_bytes() for path in small.rglob("*") if path.is_file()]
    assert not any(bytes(tmp_path) in each for each in contents)
    with pytest.raises(UserError, match="already exists"):
        uijax.export(tmp_path / "first", small)
    uijax.train(tmp_path / "second", "pointer", total_steps=1, initial=str(small), **settings)
    _, info = checkpoints.choose(tmp_path / "second")
    assert info.history[0]["success"] == {"enter-text": 1}
    assert info.cost()["steps"] == first.steps + info.steps
    with pytest.raises(UserError, match="another network"):
        uijax.train(tmp_path / "third", "pointer", initial=str(small), **settings | {"width": 16})


@pytest.mark.slow
def test_the_shipped_weights_click_type_and_drag(tmp_path):
    tasks = "click-checkboxes,login-user,drag-box,enter-text-2"
    summary = uijax.evaluate("pointer-miniwob", tmp_path, tasks, 5, num_envs=2, baseline=False)
    assert summary["success_rate"] >= 0.9
    trained_on = resolve_tasks(summary["training"]["config"]["tasks"])
    assert set(trained_on) == set(resolve_tasks("ccnet104"))
    assert not set(trained_on) & set(resolve_tasks("hidden_test"))


def test_shipped_checkpoints_are_small_and_hold_only_weights():
    assert "pointer-miniwob" in shipped.names()
    assert {path.name for path in shipped.FOLDER.glob("*/*")} == {"info.json", "params"}
    assert sum(path.stat().st_size for path in shipped.FOLDER.rglob("*")) < 30e6
