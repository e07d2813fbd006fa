"""Coached datasets, training on them without a browser, and growing a network."""

import random

import jax
import numpy as np
import pytest

import uijax
from tests.agents.generalist.test_generalist import words  # noqa: F401
from uijax.agents import trained
from uijax.agents.generalist import acting, examples, features, prepared
from uijax.data import datasets, episodes
from uijax.environments import Action, ActionType, Episode, Observation, Outcome, TimeStep
from uijax.environments.types import Move, WholeAdvice
from uijax.errors import UserError
from uijax.features import padding
from uijax.networks.generalist_inputs import FIRST_HASHED_TAG
from uijax.training import growth

pytestmark = pytest.mark.usefixtures("one_device")


@pytest.fixture(scope="module")
def coached(tmp_path_factory):
    folder = tmp_path_factory.mktemp("coached")
    uijax.collect("oracle", folder, "apps-plain,click-button", 40, coached=True, num_envs=2)
    return folder


def random_inputs(rng):
    blank = padding.stack([features.blank(searches=True, sentences=True)] * 3)
    return {name: rng.integers(1, 4, a.shape).astype(a.dtype) for name, a in blank.items()}


def test_a_dataset_keeps_all_of_the_advice():
    fill = Move(Action(ActionType.FILL, ref=4, text="Oslo"), (4, 5))
    drag = Move(Action(ActionType.DRAG, ref=2, to=7), (2,))
    advice = WholeAdvice(drag.action)
    advice.moves, advice.detour, advice.changing, advice.clause = [fill], drag, [4, 9], (3, 11)
    seen = Observation("Go to Oslo", (), ())
    steps = [TimeStep(seen, advice=advice), TimeStep(seen, 1.0, Outcome.SUCCESS)]
    given = episodes.Demonstration(Episode("task", 0, steps, [drag.action]), "player", "key")

    stored = episodes.features().serialize_example(episodes.encode(given))
    read = episodes.decode(episodes.features().deserialize_example_np(stored))
    found = read.episode.steps[0].advice
    assert found == advice and vars(found) == vars(advice)


@pytest.mark.parametrize("seed", range(3))
def test_garbling_only_flips_signs_and_replaces_hashed_tags(seed):
    rng = np.random.default_rng(seed)
    batch = random_inputs(rng)
    batch["tags"][:, ::2] += FIRST_HASHED_TAG
    batch["tags"][:, 1::2] = 0
    shapes = {name: array.shape for name, array in batch.items()}
    noise = examples.garbling(shapes, 0.5, rng)
    garbled = examples.garbled(batch, noise)

    assert all(garbled[name].dtype == array.dtype for name, array in batch.items())
    np.testing.assert_array_equal(abs(garbled["names"]), batch["names"])
    np.testing.assert_array_equal((garbled["names"] < 0).any(-1), noise["names"][..., 0])
    assert not garbled["tags"][:, 1::2].any() and (garbled["tags"] != batch["tags"]).any()
    on_device = jax.jit(examples.garbled)(batch, noise)
    jax.tree.map(np.testing.assert_array_equal, on_device, garbled)


@pytest.mark.slow
def test_a_wider_and_deeper_network_computes_the_same_at_first():
    small = trained.load("generalist").config.override(
        {"searches": True, "sentences": True, "width": 8, "heads": 2, "layers": 1}
    )
    large = small.override({"width": 16, "heads": 4, "layers": 2, "feed_forward": 768})
    rng = np.random.default_rng(0)
    shapes = jax.eval_shape(lambda: acting.initial_params(small))
    params = jax.tree.map(lambda each: rng.normal(0, 0.1, each.shape).astype("f"), shapes)
    grown = growth.grown(params, acting.initial_params(large))

    inputs = random_inputs(rng)
    old = jax.jit(acting.make_network(small).apply)(params, inputs)
    new = jax.jit(acting.make_network(large).apply)(grown, inputs)
    jax.tree.map(lambda a, b: np.testing.assert_allclose(a, b, atol=2e-3, rtol=1e-4), old, new)


def test_a_network_grows_only_to_a_multiple():
    with pytest.raises(UserError, match="multiple"):
        growth.grown({"kernel": np.ones((4, 4))}, {"kernel": np.ones((6, 6))})


@pytest.mark.slow
@pytest.mark.usefixtures("words")
def test_stored_episodes_give_a_labelled_example_for_each_step(coached):
    policy = trained.load("generalist-search").policy()
    played = [each.episode for each in datasets.Dataset(coached) if "apps" in each.episode.task]
    for episode in random.Random(0).sample(played, 10):
        made = prepared.examples_of(episode, policy)
        assert len(made) == len(episode.actions)
        assert all(each["rows"][0].any() and each["changes"][0] == 0 for each in made)


@pytest.mark.slow
@pytest.mark.usefixtures("words")
def test_it_learns_from_a_dataset_and_resumes_without_a_browser(coached, tmp_path, monkeypatch):
    monkeypatch.setattr("uijax.environments.factory.EnvSource.open", None)
    small = {"width": 32, "heads": 2, "layers": 1, "feed_forward": 32, "batch_tokens": 1200}
    small |= {"demonstrations": str(coached), "warmup_updates": 0, "learning_rate": 5e-3}
    uijax.train(tmp_path, "generalist", tasks="click-button", total_steps=500, **small)
    result = uijax.train(tmp_path, total_steps=3000)
    first, *_ = trained.load(tmp_path).run.history
    assert first["success"] == {"click-button": 0} and result.success == {"click-button": 1}


@pytest.mark.slow
@pytest.mark.usefixtures("words")
def test_a_coached_generalist_strays_and_the_oracle_labels_where_it_went(tmp_path):
    uijax.collect("generalist", tmp_path, "apps-plain", 12, coached=True, num_envs=2)
    played = [each.episode for each in datasets.Dataset(tmp_path)]
    steps = [pair for e in played for pair in zip(e.steps, e.actions, strict=False)]
    assert all(step.advice.moves for step, _ in steps)
    assert any(
        action.ref not in {ref for move in step.advice.moves for ref in move.refs}
        for step, action in steps
        if action.ref and not step.advice.detour
    )


def test_only_the_oracle_and_the_generalist_can_be_coached(tmp_path):
    with pytest.raises(UserError, match="can be coached"):
        uijax.collect("random", tmp_path, "click-button", coached=True)


@pytest.mark.slow
@pytest.mark.usefixtures("words")
def test_a_dataset_without_the_advice_is_refused(tmp_path):
    uijax.collect("oracle", tmp_path / "plain", "click-button", 2, num_envs=1)
    with pytest.raises(UserError, match="Collect it with --coached"):
        uijax.train(tmp_path / "run", "generalist", demonstrations=str(tmp_path / "plain"))
