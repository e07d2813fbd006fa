"""The reader of a phone's screenshots, and DigiRL's actor that sees nothing else."""

import dataclasses
import io

import numpy as np
import pytest
from PIL import Image

import uijax
from tests.agents.screen.test_pixels import blinded, replayed
from tests.environments.phone.test_simulated import play
from uijax.agents.digirl import experience, networks
from uijax.agents.digirl.config import PRESETS
from uijax.agents.screen.detections import Detection
from uijax.agents.screen.phone import views as phone_views
from uijax.environments import ActionType, Observation, VectorEnv, resolve_tasks
from uijax.environments.oracles import OraclePolicy
from uijax.errors import UserError
from uijax.features import phone
from uijax.features.layout import Box

SIZE = (270, 570)


@pytest.fixture(scope="module")
def episodes():
    with VectorEnv(2, oracle=True, pixels=True) as env:
        return play(env, OraclePolicy(), resolve_tasks("phone_test")[::8])


@pytest.fixture(scope="module")
def reader():
    return uijax.load_checkpoint("phone-reader").policy()


def taps(episodes):
    """Each screen that the oracle tapped, with the view that it meant."""
    for episode in episodes:
        for step, action in zip(episode.steps, episode.actions, strict=False):
            if action.type == ActionType.CLICK:
                index = phone.choice(step.observation, action)[1]
                yield step.observation, phone.views(step.observation)[index][0]


def said(seen):
    views = phone.views(seen)
    return sorted(" ".join(e.text for e in (v, *held)).strip() for v, held in views if v.clickable)


def test_perfect_detections_give_the_views_of_the_tree_back(episodes):
    for seen, tapped in taps(episodes):
        detections = [each.detection for each in phone_views.annotate(seen)]
        read = Observation("", (), phone_views.elements(detections, SIZE, SIZE), SIZE)
        assert said(read) == said(seen)
        assert any(phone.holds(tapped, *view.center) for view, _ in phone.views(read))


def test_a_later_part_joins_the_row_that_it_lies_in():
    detections = [
        Detection(Box(208, 80, 230, 90), 0, 0, has_line=True, text="Ad", is_later_part=True),
        Detection(Box(8, 0, 72, 64), 6, 0, clickable=True),
        Detection(Box(143, 1, 207, 65), 6, 0, clickable=True),
        Detection(Box(8, 136, 72, 200), 6, 0, clickable=True),
    ]
    read = Observation("", (), phone_views.elements(detections, SIZE, (540, 1140)))
    _, *rows = phone.views(read)
    assert [[e.text for e in held] for _, held in rows] == [[], ["Ad"], []]
    assert rows[1][0][3:7] == (286, 2, 174, 178)


def test_a_blank_screen_has_one_view():
    (only,) = phone.views(Observation("", (), phone_views.elements([], SIZE, SIZE)))
    assert only[0][3:7] == (0, 0, *SIZE)


def test_a_larger_screen_is_read_in_its_own_pixels(episodes, reader):
    home = episodes[0].steps[0].observation
    Image.fromarray(home.pixels).resize((1080, 2280), Image.Resampling.NEAREST).save(
        png := io.BytesIO(), "PNG"
    )
    large = Observation("", (), (), (1080, 2280), png.getvalue())
    small_box, large_box = (
        next(e for e in reader.see(seen).elements if e.typable) for seen in (home, large)
    )
    np.testing.assert_allclose(large_box.center, np.multiply(small_box.center, 4), atol=16)


def test_the_oracles_taps_become_taps_on_the_same_views(episodes):
    made, hits = networks.make(PRESETS["pixels"]), []
    for episode in episodes:
        labels = experience.recorded(made, episode, 20).labels
        tapped = iter(taps([episode]))
        for t, label in enumerate(labels):
            if label["choice"][0] == phone.TAP:
                so_far = dataclasses.replace(episode, steps=episode.steps[: t + 1])
                action = made.action(so_far, tuple(label["choice"]))
                hits.append(phone.holds(next(tapped)[1], action.x, action.y))
    assert len(hits) > 40
    assert np.mean(hits) > 0.95


def test_the_actor_reads_no_view_tree(episodes, one_device):
    actor = uijax.load_policy("digirl-pixels")
    for episode in episodes[::5]:
        assert replayed(actor, episode, blinded) == replayed(actor, episode, lambda seen: seen)
    with pytest.raises(UserError, match="needs screenshots"):
        replayed(actor, episodes[0], lambda seen: dataclasses.replace(seen, png=None))


def test_the_shipped_actor_does_many_unseen_instructions(tmp_path, one_device):
    tasks = resolve_tasks("phone_test")[::5]
    summary = uijax.evaluate("digirl-pixels", tmp_path, tasks, 1, num_envs=4, baseline=False)
    assert summary["success_rate"] >= 0.5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"tasks": "click-button"}, "phone"),
        ({"recogniser": "phone-start"}, "holds a run of digirl, and not of pixels"),
        ({"recogniser_width": 8}, "is 128 wide"),
    ],
)
def test_the_reader_refuses_what_it_cannot_learn_from(tmp_path, settings, cause):
    with pytest.raises(UserError, match=cause):
        uijax.train(tmp_path, "phone_reader", num_envs=1, detector_width=4, **settings)


@pytest.mark.slow
def test_the_reader_learns(tmp_path, one_device):
    settings = {"total_steps": 1500, "validation_tasks": 20}
    trained = uijax.train(tmp_path, "phone_reader", **settings)
    assert sum(trained.success.values()) >= 5
