"""How CC-Net chooses its demonstrations, and what it saves by the size of their pages."""

import collections

import chex
import numpy as np
import pytest

import uijax
from uijax.agents import registry
from uijax.agents.ccnet import acting, agent, speedups
from uijax.agents.ccnet.sampling import PrioritizedSampler
from uijax.agents.common import learning
from uijax.agents.common.learning import Batch
from uijax.data import datasets
from uijax.environments import Action, ActionType, Element, Episode, Observation, TimeStep
from uijax.errors import UserError

CONFIG = registry.preset("ccnet").override(
    {"width": 8, "word_width": 8, "layers": 1, "feed_forward": 8, "lstm_layers": 0}
    | {"batch_size": 4, "unroll_length": 3, "max_elements": 8, "page_sizes": "2,4"}
    | {"training": "cloning"}
)


def episode(number, length, elements, frames=False):
    """Each step's `place` says which it is."""
    page = tuple(Element(i, 0, "a", 9, 9 * i, 9, 9, 1, "abcdefgh"[i]) for i in range(elements))
    steps = [TimeStep(Observation("Go", (), page))] * (length + 1)
    arrays = acting.make_featurizer(CONFIG)(
        Episode("", 0, steps, [Action(ActionType.CLICK, 12, 12)] * length)
    )
    shown = {"frame": np.zeros((length, 1)), "has_frame": np.full(length, frames)}
    return arrays | shown | {"place": np.array([(number, t) for t in range(length)])}


def batches(sampler, updates, chance=lambda numbers: np.ones(numbers.shape)):
    for update in updates:
        batch = sampler.draw(update)
        sampler.record(np.log(chance(batch["place"][..., 0])), batch["memory"])
        yield batch


@pytest.mark.parametrize("seed", range(3))
def test_rows_go_through_whole_episodes_of_one_shape(seed):
    rng = np.random.default_rng(seed)
    made = [(rng.integers(1, 9), rng.integers(9), rng.random() < 0.3) for _ in range(30)]
    sampler = PrioritizedSampler(CONFIG, [episode(i, *each) for i, each in enumerate(made)])
    streams = collections.defaultdict(list)
    for batch in batches(sampler, range(60)):
        size, framed = batch["element_words"].shape[2], "frame" in batch
        streams[size, framed].append(batch["place"])
        for _, elements, frames in (made[i] for i in batch["place"][..., 0].ravel()):
            assert (next(n for n in (2, 4, 8) if n >= elements), frames) == (size, framed)
    for row in (row for each in streams.values() for row in np.concatenate(each, 1)):
        for (number, t), following in zip(row, row[1:].tolist(), strict=False):
            assert following == [number, t + 1] if t + 1 < made[number][0] else not following[1]


@pytest.mark.parametrize(("weight", "share"), [(0.0, 1 / 2), (8.0, 9 / 10)])
def test_an_episode_that_is_cloned_badly_is_drawn_more_often(weight, share):
    sampler = PrioritizedSampler(
        CONFIG.override({"hard_episodes": weight}), [episode(i, 1, 2) for i in (0, 1)]
    )
    drawn = batches(sampler, range(200), lambda numbers: np.where(numbers, 1e-9, 1))
    assert np.mean([batch["place"][..., 0] for batch in drawn]) == pytest.approx(share, abs=0.03)


def test_it_resumes_where_it_was():
    config = CONFIG.override({"hard_episodes": 8.0})
    first, second = (
        PrioritizedSampler(config, [episode(i, 1 + i, i) for i in range(8)]) for _ in range(2)
    )
    list(batches(first, range(5)))
    second.resume(first.snapshot())
    chex.assert_trees_all_equal(*(list(batches(each, range(5, 15))) for each in (first, second)))


@pytest.mark.slow
def test_a_batch_cut_to_its_size_gives_the_same_update(unoptimised, one_device):
    objective = agent.make_objective(CONFIG)
    state = learning.initial_state(acting.initial_params(CONFIG), objective)
    found = []
    for config in (CONFIG, CONFIG.override({"page_sizes": ""})):
        batch = PrioritizedSampler(config, [episode(0, 5, 3), episode(1, 2, 4)]).draw(0)
        after, metrics = speedups.make_update(config, objective)(state, Batch(batch))
        found.append((batch["element_words"].shape[2], after.opt_state, metrics["loss/cloning"]))
    assert [size for size, *_ in found] == [4, 8]
    chex.assert_trees_all_close(found[0][1:], found[1][1:], atol=1e-5)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"page_sizes": "4,,8"}, "page_sizes must look like"),
        ({"actions": "element"}, "cannot be used with element actions"),
        ({"dom": False, "layout_bias": True}, "need the DOM"),
    ],
)
def test_settings_that_cannot_work_are_refused(settings, message):
    with pytest.raises(UserError, match=message):
        CONFIG.override(settings)


@pytest.mark.slow
def test_a_run_collects_by_steps_with_some_frames_and_resumes_with_vmpo(tmp_path, one_device):
    settings = {"tasks": "click-test,login-user", "oracle_episodes": 40, "oracle_steps": 100}
    settings |= {"oracle_frames": 0.25, "validation_episodes": 1, "num_envs": 2, "batch_size": 4}
    settings |= {"training": "cloning_then_rl", "cloning_steps": 64, "oracle_mistakes": 0.0}
    settings |= {"width": 8, "layers": 1, "page_sizes": "6", "max_elements": 8, "episode_steps": 3}
    uijax.train(tmp_path, "ccnet", preset="miniwob", total_steps=64, **settings)
    counts = collections.Counter(
        (each.episode.task, each.episode.steps[0].observation.png is not None)
        for split in datasets.SPLITS
        for each in datasets.Dataset(tmp_path / "demonstrations", split)
    )
    assert [counts[task, framed] for task, framed in sorted(counts)] == [30, 10, 15, 5]
    assert uijax.train(tmp_path, total_steps=130).steps >= 130
