import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from uijax.agents.common.replay import PrioritizedReplay
from uijax.environments import Action, ActionType, Element, Observation
from uijax.features import text
from uijax.features.qweb import ATTRIBUTES, KEY_WORDS, Featurizer


def leaf(ref, parent, tag, flags=1, **members):
    return Element(ref, parent, tag, 0, 0, 10, 10, flags, **members)


FORM = Observation(
    "",
    (("from", "San Francisco"), ("to", "LA")),
    (
        leaf(1, 0, "body", flags=0),
        leaf(2, 1, "p", flags=0),
        leaf(3, 2, "label", text="From"),
        leaf(4, 2, "input_text", id="flight-from", value="San Jose"),
        leaf(5, 1, "p", flags=0),
        leaf(6, 5, "input_checkbox", flags=9, name="LA"),
    ),
)


def shallow(features, element, field, sibling, side, attribute):
    """(Jaccard, subset, superset) for a field's key (side 0) or value (side 1)."""
    numbers = features.shallow[element, field].reshape(2, 2, len(ATTRIBUTES), 3) / 255
    return numbers[sibling, side, ATTRIBUTES.index(attribute)].tolist()


def test_the_shallow_encoding_by_hand():
    features = Featurizer(100, 10)(FORM)
    assert features.shallow.shape == (3, 2, 72)
    assert shallow(features, 1, 0, 0, 0, "id") == pytest.approx([1 / 2, 1, 0], abs=0.004)
    assert shallow(features, 1, 0, 0, 1, "value") == pytest.approx([1 / 3, 0, 0], abs=0.004)
    assert shallow(features, 1, 0, 1, 0, "text") == [1, 1, 1]  # Its label.
    assert shallow(features, 0, 0, 1, 0, "text") == [0, 0, 0]  # Not its own sibling.
    assert not features.shallow[2, 0].any()
    assert shallow(Featurizer(100, 10, sibling_levels=2)(FORM), 2, 0, 1, 0, "text") == [1, 1, 1]


def test_the_overlap_and_attribute_means_by_hand():
    features = Featurizer(2, 10)(FORM)  # Every word shares one row, yet only real matches count.
    expected = np.zeros(12)
    expected[[0, KEY_WORDS]] = 1 / 6  # `from` in the id, `san` in the value.
    np.testing.assert_allclose(features.overlap[1, 0], expected)
    assert not features.overlap[1, 1].any()
    # input, checkbox; checked; la
    np.testing.assert_allclose(features.element_weights[2, :5], [1 / 12, 1 / 12, 1 / 6, 1 / 6, 0])


def test_exact_match_tells_letter_case_and_marks_apart():
    buttons = tuple(leaf(i + 1, 0, "button", text=t) for i, t in enumerate(["ok", "Ok", "+"]))
    fields = (("target", "Ok"), ("other", "+"))
    features = Featurizer(100, 10, exact_match=True)(Observation("", fields, buttons))
    exact = features.shallow[:, :, 36 + ATTRIBUTES.index("text")]
    assert exact.tolist() == [[0, 0], [255, 0], [0, 255]]


def test_table_entries_become_actions():
    featurizer = Featurizer(100, 10)
    assert featurizer.action(FORM, 2, 0) == Action(ActionType.CLICK_ELEMENT, ref=6)
    assert featurizer.action(FORM, 1, 2) == Action(ActionType.TYPE_FIELD_INTO, ref=4, field=1)


@given(st.lists(st.text(), max_size=20), st.lists(st.tuples(st.text(), st.text()), max_size=5))
def test_any_text_gives_arrays_in_a_bucket(texts, fields):
    elements = tuple(leaf(i + 1, 0, "p", text=each) for i, each in enumerate(texts))
    featurizer = Featurizer(50, 12, exact_match=True)
    batch = featurizer.batch([featurizer(Observation("", tuple(fields), elements))], 3)
    assert batch.element_mask.shape in {(3, 8), (3, 16)}
    assert batch.element_mask.sum() == min(len(texts), 12)
    assert batch.field_mask.sum() == len(fields)
    assert 0 <= batch.element_words.min() <= batch.element_words.max() < 50
    assert (batch.overlap.sum(axis=-1) <= 1 + 1e-5).all()


def test_word_rows_never_change():
    assert text.words("Don't_STOP, don't!") == ("don", "t", "stop")
    assert text.word_id("123456789", 1001) == 1 + 0xCBF43926 % 1000  # CRC-32's check value.


def test_replay_drops_the_oldest_and_samples_every_item_equally_in_one_group():
    replay, rng = PrioritizedReplay(capacity=4), np.random.default_rng(0)
    for item, group in [(0, "a"), (1, "gone"), (2, "a"), (3, "b"), (4, "a"), (5, "a")]:
        replay.add(item, group, 1.0)
    batches = [items for _, items in replay.sample(rng, 3, 4000)]
    assert all((3 in batch) == (set(batch) == {3}) for batch in batches)
    shares = np.bincount(np.ravel(batches)) / 12_000
    np.testing.assert_allclose(shares, [0, 0, 0.25, 0.25, 0.25, 0.25], atol=0.02)
