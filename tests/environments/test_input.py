"""Each kind of input, in a real browser, judged by the page wherever a task can judge it."""

import numpy as np
import pytest
from miniwob.constants import DEFAULT_ALLOWED_KEYS, WEBDRIVER_SPECIAL_KEYS

from tests.helpers import A, Player, task_page
from uijax.environments import VectorEnv
from uijax.environments.browser import keys
from uijax.errors import UserError

TEXT_BOX = '<input id="box" type="text">'


def text_ends(player, selector):
    """Points just inside the two ends of an element's text."""
    left, right, y = player.js(
        f"""(() => {{ const range = new Range();
        range.selectNodeContents(document.querySelector('{selector}'));
        const box = range.getBoundingClientRect();
        return [box.left, box.right, box.top + box.height / 2]; }})()"""
    )
    return (left + 1, y), (right - 1, y)


def test_a_drag_is_held_across_steps(env):
    player = Player(env, "drag-box")
    player.do(A.PRESS, *player.find(text="s").center)
    player.do()
    assert player.do(A.MOVE, 80, 100).observation.button_down
    assert player.find(text="s").center == pytest.approx((80, 100), abs=1)
    assert not player.do(A.RELEASE, *player.find(text="L").center).observation.button_down
    assert player.click(tag="button").reward == 1


def test_one_drag_reorders_a_sortable_list(env):
    player = Player(env, "drag-sort-numbers")
    before = [e for e in player.all(leaf=True) if e.text[-1:].isdigit()]
    x, y = before[-1].center
    player.drag(before[0].center, (x, y + 5))
    after = [e.text for e in player.all(leaf=True) if e.text[-1:].isdigit()]
    assert after == [e.text for e in before[1:] + before[:1]]


def test_dragging_selects_text(env):
    player = Player(env, "highlight-text")
    text = player.find(id="randomText")
    player.drag((text.left, text.top + 2), (158, text.top + text.height - 2))
    assert player.click(tag="button").reward == 1


@pytest.mark.parametrize("pixels", [True, False])
def test_text_can_be_dragged_from_the_instruction_into_a_box(env, pixels):
    player = Player(env, "enter-text", 1, pixels=pixels)
    start, end = text_ends(player, "#query .bold")
    player.drag(start, end)
    player.drag(((start[0] + end[0]) / 2, start[1]), player.find(tag="input_text").center)
    assert player.find(tag="input_text").value == player.fields["target"]
    assert player.click(tag="button").reward == 1


def test_the_wheel_scrolls_at_once_and_the_page_hears_it(env):
    player = Player(env, "sign-agreement", pixels=False)
    text = player.find(tag="textarea")
    assert player.find(tag="input_text").disabled
    player.do(A.WHEEL_DOWN, *text.center)
    assert player.find(tag="textarea").scroll_top == 50
    player.do(A.WHEEL_UP, *text.center)
    assert player.find(tag="textarea").scroll_top == 0
    for _ in range(int(text.scroll_range // 50) + 1):
        player.do(A.WHEEL_DOWN, *text.center)
    assert not player.find(tag="input_text").disabled


def test_a_scrollbars_arrows_track_and_thumb(env, tmp_path):
    area = '<div id="list" style="height: 100px; overflow: auto"><p style="height: 280px"></div>'
    player = Player(env, task_page(tmp_path, area))
    box = player.find(id="list")
    x = box.left + box.width - 7

    def offset(_):
        return player.find(id="list").scroll_top

    assert offset(player.do(A.CLICK, x, box.top + 95)) == 40
    assert offset(player.do(A.CLICK, x, box.top + 5)) == 0
    assert offset(player.do(A.CLICK, x, box.top + 75)) == 88
    assert offset(player.drag((x, box.top + 48), (x - 30, 209))) == box.scroll_range == 200
    assert offset(player.drag((x, box.top + 75), (x, 0))) == 0


def test_page_down_scrolls(env):
    player = Player(env, "scroll-text", 1)
    player.click(tag="textarea")
    player.keys(*["<PageDown>"] * 3)
    assert player.find(tag="textarea").scroll_top == player.find(tag="textarea").scroll_range > 0
    player.keys(*["<PageUp>"] * 3)
    assert player.find(tag="textarea").scroll_top <= 2  # Its padding.


@pytest.mark.parametrize("pixels", [True, False])
def test_hover_styles_and_follows_a_page_that_moves(env, tmp_path, pixels):
    area = """<style>p { margin: 0; height: 30px } p:hover { color: red }</style>
        <p id="first">first</p><p id="second">second</p>"""
    page = task_page(tmp_path, area, "setTimeout(() => first.remove(), 800)")
    player = Player(env, page, pixels=pixels)
    player.do(A.MOVE, *player.find(id="first").center)
    assert [e.id for e in player.all(fg_color="rgb(255, 0, 0)")] == ["first"]
    player.do()
    assert [e.id for e in player.all(fg_color="rgb(255, 0, 0)")] == ["second"]


def test_key_chords_edit_text(env, tmp_path):
    player = Player(env, task_page(tmp_path, TEXT_BOX))
    player.do(A.TYPE_TEXT_INTO, ref=player.find(id="box").ref, text="abcd")
    player.keys("S-<ArrowLeft>", "S-<ArrowLeft>", "C-x", "<Home>", "C-v", "S-1", "<Numpad7>")
    assert player.find(id="box").value == "cd!7ab"
    player.keys("M-a", "<Backspace>")
    assert player.find(id="box").value == ""


def test_every_key_of_miniwob_is_known_and_others_are_refused(env):
    for key in (*DEFAULT_ALLOWED_KEYS, *WEBDRIVER_SPECIAL_KEYS):
        assert keys.key_events(key)[-1]["type"] == "keyUp"
    with pytest.raises(UserError, match="Unknown key 'Enter'"):
        Player(env, "click-test").keys("Enter")


@pytest.mark.parametrize("text", ["Hello, World!", "</script>\"'`${x}\\ \u2028", "Zoë 中文 🙂"])
@pytest.mark.parametrize("script", ["", "box.addEventListener('keydown', () => keys++)"])
def test_typed_text_arrives_unchanged_with_or_without_key_events(env, tmp_path, text, script):
    player = Player(env, task_page(tmp_path, TEXT_BOX, f"window.keys = 0; {script}"))
    player.do(A.TYPE_TEXT_INTO, ref=player.find(id="box").ref, text=text)
    assert player.find(id="box").value == text
    assert player.js("keys") == (len(text) if script else 0)


def test_the_terminal_reads_typed_keys(env):
    player = Player(env, "terminal")
    player.do()
    player.do(A.TYPE_TEXT, text="help\n")
    assert any("rm:" in element.text for element in player.observation.elements)


@pytest.mark.parametrize("task", ["enter-date", "enter-time"])
@pytest.mark.parametrize("seed", range(4))
def test_dates_and_times_can_be_typed(env, task, seed):
    player = Player(env, task, seed)
    box = player.find(id="tt")
    text = player.observation.instruction.removeprefix("Enter ").partition(" as the")[0]
    player.do(A.CLICK, box.left + 6, box.center[1])
    player.do(A.TYPE_TEXT, text=text.zfill(8).replace(" ", ""))
    assert player.click(tag="button").reward == 1


@pytest.mark.parametrize("way", ["mouse", "element", "keyboard"])
@pytest.mark.parametrize("seed", range(3))
def test_an_option_can_be_chosen(env, way, seed):
    player = Player(env, "choose-list", seed)
    click = player.click_element if way == "element" else player.click
    click(tag="select")
    if way == "keyboard":
        index = [e.text for e in player.all(tag="option")].index(player.fields["target"])
        player.keys(*["<ArrowDown>"] * index, "<Enter>")
    else:
        click(tag="option", text=player.fields["target"])
    assert not player.all(tag="option")
    assert player.find(tag="select").value == player.fields["target"]
    assert click(tag="button").reward == 1


def test_a_long_drop_down_scrolls_and_a_click_outside_closes_it(env, tmp_path):
    options = "".join(f"<option>item {i}</option>" for i in range(60))
    player = Player(env, task_page(tmp_path, f"<select>{options}</select>"))
    player.click(tag="select")
    assert player.find(text="item 20").top > 210
    for _ in range(3):
        player.do(A.WHEEL_DOWN, 20, 100)
    player.click(text="item 20")
    player.click(tag="select")
    player.do(A.CLICK, 150, 200)
    assert (player.find(tag="select").value, player.all(tag="option")) == ("item 20", [])


def test_several_options_can_be_selected(env):
    player = Player(env, "click-scroll-list")
    options = player.all(tag="option")
    player.do(A.CLICK, *options[0].center)
    player.do(A.CLICK, *options[2].center, key="C-")
    player.do(A.CLICK_ELEMENT, ref=options[4].ref)
    assert [e.ref for e in player.all(checked=True)] == [options[i].ref for i in (0, 2, 4)]


def test_a_stale_element_or_missing_field_is_a_flagged_no_op(env, tmp_path):
    area = f'{TEXT_BOX}<button id="once" onclick="this.remove()">once</button>'
    player = Player(env, task_page(tmp_path, area))
    ref = player.find(id="once").ref
    assert not player.do(A.CLICK_ELEMENT, ref=ref).ignored
    player.click(id="box")
    before = player.observation.elements
    assert player.do(A.TYPE_TEXT_INTO, ref=ref, text="lost").ignored
    assert player.do(A.CLICK_ELEMENT, ref=10**6).ignored
    assert player.do(A.TYPE_FIELD, field=3).ignored
    assert player.observation.elements == before


def test_the_cursor_can_be_drawn_and_changes_nothing_else(env):
    plain = Player(env, "login-user").do(A.MOVE, 120, 190).observation
    with VectorEnv(1, pixels=True, draw_cursor=True) as drawing:
        drawn = Player(drawing, "login-user").do(A.MOVE, 120, 190).observation
        after_reset = Player(drawing, "login-user").observation
    rows, columns = np.nonzero((plain.pixels != drawn.pixels).any(axis=-1))
    assert 190 <= rows.min() < rows.max() < 202
    assert 120 <= columns.min() < columns.max() < 128
    assert (drawn.elements, drawn.cursor) == (plain.elements, (120, 190))
    assert np.array_equal(after_reset.pixels, plain.pixels)


def test_a_flight_form_takes_mouse_and_keys_inside_its_frame(env):
    player = Player(env, "flight.Alaska")
    assert player.observation.pixels.shape == (667, 375, 3)
    player.click(id="geo-from")
    player.do(A.TYPE_TEXT, text="Seattle")
    assert player.find(id="geo-from").value == "Seattle"
    assert any("Seattle" in element.text for element in player.observation.elements)
