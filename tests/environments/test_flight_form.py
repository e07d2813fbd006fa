"""Our own `book-flight-form`, at the scale of the QWeb paper's."""

import pytest

from tests.helpers import A, Player

TASK = "book-flight-form"


def filled(env, seed=1):
    player = Player(env, TASK, seed, pixels=False)
    for index, key in enumerate(player.fields):
        player.do(A.TYPE_FIELD_INTO, ref=player.find(id=f"flight-{key}").ref, field=index)
    return player


def test_it_has_the_papers_scale_and_shuffles_its_fields(env):
    orders = {tuple((player := Player(env, TASK, seed, pixels=False)).fields) for seed in range(30)}
    assert len(orders) == 6
    assert 90 <= len(player.all(leaf=True)) <= 100
    airports = player.js("new Set(DOMESTIC_FLIGHTS).size")
    assert airports > 700
    assert airports * (airports - 1) * len(player.all(classes="day")) > 14e6


@pytest.mark.parametrize(
    ("clicks", "reward"),
    [
        ([], 1),
        ([{"text": "Help"}, {"id": "return-to"}], 1),
        ([{"id": "swap"}] * 2, 1),
        ([{"id": "more"}, {"id": "fewer"}], 1),
        *(
            ([{"id": name}], -1)
            for name in ("swap", "clear", "more", "round-trip", "first", "nonstop")
        ),
        ([{"classes": "deal"}], -1),
    ],
)
def test_its_other_controls_waste_a_step_or_spoil_it(env, clicks, reward):
    player = filled(env)
    for wanted in clicks:
        assert not player.click_element(**wanted).done
    assert player.click_element(id="search").reward == reward


def test_a_day_sets_the_date_and_a_look_alike_box_must_stay_empty(env):
    day = int(filled(env).fields["date"][3:5])
    for picked, reward in ((day, 1), (day % 31 + 1, -1)):
        player = filled(env)
        player.click_element(classes="day", text=str(picked))
        assert player.click_element(id="search").reward == reward
    player = filled(env)
    player.do(A.TYPE_FIELD_INTO, ref=player.find(id="return-from").ref)
    assert player.click_element(id="search").reward == -1


def with_widgets(env, seed, suggestions=True, day=0):
    player = Player(env, "book-flight-widgets", seed, pixels=False)
    for index, (key, value) in enumerate(player.fields.items()):
        if key == "date":
            player.click_element(id="datepicker")
            player.click_element(tag="a", text=str(day or int(value[3:5])))
            continue
        player.do(A.TYPE_FIELD_INTO, ref=player.find(id=f"flight-{key}").ref, field=index)
        if suggestions:
            listed = player.all(leaf=True, tag="div")
            fitting = next(e for e in listed if value in e.text and e.text.endswith(")"))
            player.do(A.CLICK_ELEMENT, ref=fitting.ref)
    return player


@pytest.mark.parametrize("seed", range(3))
def test_the_widgets_need_both_suggestions_and_the_right_day(env, seed):
    player = with_widgets(env, seed)
    assert player.click_element(id="search").reward == 1
    assert with_widgets(env, seed, suggestions=False).click_element(id="search").reward == -1
    other = int(player.fields["date"][3:5]) % 31 + 1
    assert with_widgets(env, seed, day=other).click_element(id="search").reward == -1
