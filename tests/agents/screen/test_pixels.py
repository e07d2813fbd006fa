"""The pixel agent: its labels, its reader, and that its policy sees no element."""

import dataclasses
import functools

import jax
import numpy as np
import optax
import pytest

import uijax
from uijax.agents import registry
from uijax.agents.screen import line_crops, reader, training
from uijax.agents.screen.detections import Annotation, Detection
from uijax.agents.screen.pixels import acting, elements
from uijax.agents.screen.pixels.elements import SPEC, TAGS
from uijax.environments import Episode, Observation, Reset, TimeStep, VectorEnv, runner
from uijax.environments.oracles import OraclePolicy
from uijax.errors import UserError
from uijax.features.layout import Box
from uijax.training.state import TrainState

TINY = {"detector_width": 4, "recogniser_width": 8, "width": 16, "layers": 1, "heads": 2}
TINY |= {"feed_forward": 16, "table_width": 8}
WHITE = np.full((210, 160, 3), 255, np.uint8)


@pytest.fixture(scope="module")
def episodes():
    tasks = "login-user", "click-checkboxes", "click-dialog-2", "email-inbox"
    with VectorEnv(2, **registry.preset("pixels").env_settings) as env:
        return {e.task: e for e in runner.play(env, OraclePolicy(), [Reset(t, 3) for t in tasks])}


def detection(left, top, text="", kind=0):
    return Detection(Box(left, top, left + 20, top + 10), 0, kind, has_line=bool(text), text=text)


def test_labels_hold_what_can_be_seen(episodes):
    typed = elements.annotate(episodes["login-user"].steps[4].observation)
    name, password = (value for _, value in episodes["login-user"].observation.fields)
    assert [(TAGS[found.tag], found.text, found.focused) for found, _ in typed] == [
        ("label", "Username", False),
        ("input_text", name, False),
        ("label", "Password", False),
        ("input_password", "*" * len(password), True),
        ("button", "Login", False),
    ]
    inbox = episodes["email-inbox"].steps[0].observation
    boxes = np.array([each.detection.box for each in elements.annotate(inbox)])
    assert 10 < len(boxes) < sum(e.leaf for e in inbox.elements)
    assert (boxes[:, 2:] <= inbox.size).all()
    assert (boxes[:, 2:] > boxes[:, :2]).all()


@pytest.mark.parametrize("seed", range(5))
def test_the_detectors_labels_lead_back_to_the_box(seed):
    rng = np.random.default_rng(seed)
    left, top = rng.uniform(4, 130, 2)
    made = training.detector_targets([Annotation(detection(left, top), legible=False)], SPEC, rng)
    start = 4 * (made.cells[0, ::-1] + 0.5 + made.offset[0])
    np.testing.assert_allclose(start, [left, top + 5], atol=1e-3)
    np.testing.assert_allclose(np.exp(made.log_size[0]), [20, 10], atol=1e-3)
    for side, x in enumerate((left, left + 20)):
        middle = (np.indices(made.ends.shape[:2]) * made.ends[..., side]).sum((1, 2))
        np.testing.assert_allclose(4 * (middle + 0.5), [top + 5, x], atol=1e-3)
    assert made.present.sum() == 1


@pytest.mark.slow
def test_an_update_lowers_every_loss_and_ignores_padding(episodes, unoptimised):
    config = registry.preset("pixels").override(TINY)
    page = episodes["login-user"].steps[0].observation
    screenshot = training.Screenshot(page, elements.annotate(page))
    batch = training.make_batch([screenshot], SPEC, np.random.default_rng(0))
    optimizer = optax.sgd(1e-3)
    network = reader.make_networks(config, SPEC)
    update = jax.jit(functools.partial(training.update, network=network, optimizer=optimizer))
    first = TrainState.create(reader.initial_params(config, SPEC), optimizer)

    second, before = update(first, batch)
    _, after = update(second, batch)
    assert second.updates == 1
    assert before["reading/tag"] == pytest.approx(np.log(len(TAGS)) / 2)  # The heads start at 0.
    assert [name for name in before if after[name] >= before[name]] == []

    targets = batch.targets
    other_padding = targets._replace(offset=targets.offset + ~targets.present[..., None])
    assert update(first, batch._replace(targets=other_padding))[1] == before


def test_a_line_crop_is_the_same_on_any_background_and_without_its_blank_part():
    light, dark = WHITE.copy(), np.zeros_like(WHITE)
    light[60:68, 10:13], dark[60:68, 10:13] = 0, 255
    narrow = line_crops.cut(light, (10, 60, 20, 68))
    np.testing.assert_array_equal(line_crops.cut(dark, (10, 60, 150, 68)), narrow)
    assert np.argwhere(narrow)[[0, -1]].tolist() == [[6, 2], [13, 4]]
    assert not line_crops.cut(light, (-30, 300, -10, 310)).any()


@pytest.mark.parametrize("seed", range(3))
def test_packed_crops_do_not_overlap(seed):
    widths = 2 * np.random.default_rng(seed).integers(1, 93, 20)
    rows, places = line_crops.pack(
        [np.full((20, n), i + 1, np.uint8) for i, n in enumerate(widths)]
    )
    for i, (row, columns) in enumerate(places):
        own = rows[row, 0, 2 * columns.start : 2 * columns.stop]
        assert own[own > 0].tolist() == [i + 1] * widths[i]


def test_letters_are_spelt_as_ctc_has_them():
    a, b, other = line_crops.encode("ab好")
    assert line_crops.decode([0, a, a, 0, a, b, b, other, 0]) == "aab\ufffd"


def test_an_element_keeps_its_ref_when_it_moves_or_is_typed_in():
    tracker = elements.Tracker()
    first = tracker(
        [detection(5, 60, "Ann"), detection(5, 110, "Bo"), detection(50, 111, "", 1)], WHITE
    )
    second = tracker(
        [detection(5, 110, "Cy"), detection(5, 60, "Bo"), detection(50, 111, "x", 1)], WHITE
    )
    before, after = ({e.text: e for e in page if e.leaf} for page in (first, second))
    assert (after["Bo"].ref, after["x"].ref) == (before["Bo"].ref, before[""].ref)
    assert after["Cy"].ref not in [e.ref for e in first]
    assert before["Ann"].parent != before["Bo"].parent == before[""].parent


@pytest.mark.parametrize("shade", [0, 215, 216, 255])
def test_a_drawing_has_its_colour_however_light(shade):
    drawing = Detection(Box(2.0, 2.0, 9.0, 9.0), tag=0, kind=0, svg=True)
    page = elements.Tracker()([drawing], np.full((20, 20, 3), shade, np.uint8))
    assert page[-1].bg_color == f"rgb({shade}, {shade}, {shade})"


def test_fields_come_from_the_instruction():
    said = 'Enter the username "a b", pick 3rd from Oslo (-1,2) on 11/16/2016.'
    assert elements.fields(said) == (
        *(("username", "a b"), ("pick", "3rd"), ("from", "Oslo")),
        *(("from", "-1"), ("from", "2"), ("on", "11/16/2016")),
    )


class Blind(Observation):
    """Fails when anything is read but the screenshot, the instruction and the mouse."""

    def __getattribute__(self, name):
        assert name not in ("elements", "fields", "url", "title", "error", "omitted"), name
        return super().__getattribute__(name)


def replayed(actor, episode, change):
    growing, actions = Episode("", episode.seed), []
    for step, taken in zip(episode.steps, episode.actions, strict=False):
        growing.steps.append(TimeStep(change(step.observation)))
        actions += actor([growing])
        growing.actions.append(taken)
    return actions


def blinded(seen):
    return Blind(**{field.name: getattr(seen, field.name) for field in dataclasses.fields(seen)})


@pytest.mark.slow
def test_the_policy_reads_no_element_and_no_field(episodes, unoptimised):
    config = registry.preset("pixels").override(TINY)
    actor = acting.Actor(config, acting.initial_params(config))
    episode = episodes["login-user"]
    assert replayed(actor, episode, blinded) == replayed(actor, episode, lambda seen: seen)
    with pytest.raises(UserError, match="needs screenshots"):
        replayed(actor, episode, lambda seen: dataclasses.replace(seen, png=None))


def test_a_larger_screen_is_refused():
    with pytest.raises(UserError, match="at most 160 x 216 pixels, and this one has 375 x 210"):
        SPEC.frame(np.zeros((210, 375, 3), np.uint8))


@pytest.mark.slow
def test_the_shipped_weights_read_click_and_type(tmp_path):
    tasks = "click-link,login-user"
    summary = uijax.evaluate("pixels-miniwob", tmp_path, tasks, 3, num_envs=1, baseline=False)
    assert summary["success_rate"] >= 0.8


@pytest.mark.slow
def test_it_learns_to_read_a_button_and_to_click_it(tmp_path, one_device):
    settings = {"tasks": "click-button", "detector_width": 32, "recogniser_width": 64}
    settings |= {"reading_steps": 1500, "reading_steps_per_update": 2, "validation_episodes": 40}
    before = uijax.train(tmp_path, "pixels", total_steps=1500, **settings)
    assert before.success["click-button"] < 0.5
    assert uijax.train(tmp_path, total_steps=2700).success["click-button"] >= 0.8
