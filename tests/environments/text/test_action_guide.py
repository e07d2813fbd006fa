"""The parser takes what the prompt teaches, and what BrowserGym's agents write."""

import re

import pytest

from tests.helpers import A
from uijax import text
from uijax.environments import Action

TAUGHT = re.findall(r"\b(\w+)\(([\w, ]*)\)", text.ACTION_GUIDE)
VALUES = {"key": "Enter", "key_comb": "Enter", "url": "http://127.0.0.1/", "index": 1}


@pytest.mark.parametrize(("name", "arguments"), TAUGHT)
def test_a_taught_form_parses_by_position_and_by_keyword(name, arguments):
    names = re.findall(r"\w+", arguments)
    given = {each: VALUES.get(each, str(3 + i)) for i, each in enumerate(names)}
    by_position = text.parse_action(f"{name}({', '.join(map(repr, given.values()))})")
    keywords = ", ".join(f"{key}={value!r}" for key, value in reversed(given.items()))
    assert by_position.type != A.INVALID, by_position.text
    assert text.parse_action(f"{name}({keywords})") == by_position


def test_every_call_in_the_guide_is_tried_but_its_example():
    assert len(TAUGHT) == text.ACTION_GUIDE.count("(") - 1 > 20


@pytest.mark.parametrize(
    ("call", "browsergyms", "plain", "action"),
    [
        ('fill(bid="7", {}="a")', ["value"], ["text"], Action(A.FILL, ref=7, text="a")),
        ('select_option("7", {}="a")', ["options"], ["option"], Action(A.SELECT, ref=7, text="a")),
        ('press("7", {}="a")', ["key_comb"], ["key"], Action(A.PRESS_KEY, ref=7, key="a")),
        ('upload_file("7", {}="a")', ["file"], ["file_name"], Action(A.UPLOAD, ref=7, text="a")),
        ('send_msg_to_user({}="a")', ["text"], ["answer"], Action(A.FINISH, text="a")),
        ("tab_focus({}=2)", ["index"], ["index"], Action(A.FOCUS_TAB, field=2)),
        (
            "scroll({}=1, {}=2)",
            ["delta_x", "delta_y"],
            ["pixels_right", "pixels_down"],
            Action(A.SCROLL, 1, 2),
        ),
    ],
)
def test_a_keyword_has_browsergyms_name_and_a_plain_one(call, browsergyms, plain, action):
    assert text.parse_action(call.format(*browsergyms)) == action
    assert text.parse_action(call.format(*plain)) == action


def test_an_argument_under_both_of_its_names_is_refused():
    assert text.parse_action('fill("7", text="a", value="b")').type == A.INVALID


def test_inserted_text_is_pasted_and_typed_text_is_not():
    assert text.parse_action('keyboard_insert_text("a")') == Action(
        A.TYPE_TEXT, text="a", key="C-v"
    )
    assert text.parse_action('keyboard_type("a")') == Action(A.TYPE_TEXT, text="a")
