"""The parts that the paper's network lacks."""

import jax
import numpy as np
import pytest

from uijax.environments import Element, Episode, Observation, TimeStep
from uijax.environments.ccnet_actions import KEYS
from uijax.features import letters
from uijax.features.ccnet import DomArrays
from uijax.networks.ccnet import departures
from uijax.networks.ccnet.paper import Boxes, Tokens

pytestmark = pytest.mark.usefixtures("unoptimised")
BOXES = Boxes.of(np.array([[0, 0, 40, 40], [10, 20, 5, 3], [30, 4, 3, 1], [9, 19, 3, 3]]))
SCREEN = Tokens(np.zeros((4, 8), np.float32), np.array([True, True, True, False]))


def applied(module, *inputs, **named):
    params = jax.jit(module.init)(jax.random.key(0), *inputs, **named)
    return jax.jit(module.apply)(params, *inputs, **named)


def test_before_any_training_only_a_word_that_is_in_the_instruction_attends_to_it():
    table = np.random.default_rng(0).normal(size=(9, 32)).astype(np.float32)
    words = np.broadcast_to(table[[[1, 2], [3, 4]]], (3, 2, 2, 32))  # Two elements.
    instruction = Tokens(
        table[[[5, 6, 7], [5, 3, 7], [5, 6, 3]]], np.array([[True, True, False]] * 3)
    )
    unmatched, second, padded = applied(
        departures.TiedAttention(8), Tokens(words, np.ones((3, 2, 2), bool)), instruction
    )
    np.testing.assert_allclose(padded, unmatched, atol=1e-5)
    changes = np.abs(second - unmatched).max(-1)
    assert changes[0] < 0.05 < 0.3 < changes[1]


def test_the_cursor_starts_at_the_middle_of_each_box_and_y_follows_x():
    proposals = applied(departures.CursorAttention(51), np.zeros(8, np.float32), SCREEN, BOXES)
    np.testing.assert_allclose(np.exp(proposals.weights), [1 / 3, 1 / 3, 1 / 3, 0], atol=1e-6)
    assert np.exp(proposals.x()).sum() == pytest.approx(1)
    assert sorted(np.argsort(proposals.x())[-2:]) == [12, 31]
    assert [proposals.y(np.array(x)).argmax() for x in (12, 31)] == [21, 4]


@pytest.mark.parametrize(("bins", "chance"), [((10, 20), 0.3), ((2, 2), 0.5), ((45, 45), 1)])
def test_the_auxiliary_loss_names_the_smallest_box_under_the_cursor(bins, chance):
    logits = np.log([5, 3, 2, 9], dtype=np.float32)
    log_prob = departures.aim_log_prob(logits, SCREEN.mask, BOXES, np.array(bins))
    assert np.exp(log_prob) == pytest.approx(chance)


def test_texts_offer_their_first_letter_and_the_one_after_what_is_typed():
    box = Element(1, 0, "input_text", 0, 0, 50, 9, flags=3, value="An")
    cell = Element(2, 0, "td", 0, 20, 50, 9, flags=1, text="Zoë", bg_color="rgb(255, 0, 0)")
    episode = Episode("", 0, [TimeStep(Observation("To Anna.", (), (box, cell)))])
    featurizer = DomArrays(2, instruction_words=4, key_attention=True, element_colors=True)
    arrays = featurizer.inputs(episode, 0)
    assert arrays["said_letters"].tobytes() == b"T An.\0\0\0"
    assert arrays["element_letters"].tobytes() == b"\0\0Z\0"
    assert arrays["element_colors"][1].tolist() == [0, 0, 0, 0.5, -0.5, -0.5]


def test_an_offered_letter_proposes_its_key_in_each_case():
    offered = np.array([[ord("q")] * 2, [ord("z")] * 2, [ord("q")] * 2], np.uint8)
    own = np.where(np.array(KEYS) == "<Tab>", 0, -99).astype(np.float32)
    h, texts = np.zeros(8, np.float32), np.zeros((3, 8), np.float32)
    log_probs, mixture = applied(
        departures.KeyAttention(letters.SPELLINGS),
        h,
        own,
        instruction=Tokens(texts[:2], np.array([True, False])),
        elements=Tokens(texts[2:], np.array([True])),
        letters=offered,
    )
    chances = {key: p for key, p in zip(KEYS, np.exp(log_probs), strict=True) if p > 1e-6}
    assert chances == pytest.approx({"q": 0.5, "Q": 0.25, "<Tab>": 0.25}, abs=1e-5)
    assert mixture[ord("q")] == pytest.approx(1)


def test_the_layout_tells_a_row_from_a_column():
    boxes = np.array([[[0, 0, 2, 2], [6, 0, 2, 2], [0, 12, 2, 2]]], np.float32)
    np.testing.assert_allclose(
        departures.pairwise_layout(Boxes.of(boxes))[0, 0],
        [[1, 1, 1, 0, 0, 0], [1 / 7, 1, 1 / 2, 0, 1, 0], [1, 1 / 13, 1 / 3, 0, 0, 0]],
        rtol=1e-6,
    )
