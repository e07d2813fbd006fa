"""Pages as text, and actions from text."""

import html.parser
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import A, Player
from uijax import text
from uijax.benchmark import accessibility, text_agent
from uijax.environments import (
    Action,
    Element,
    Observation,
    Outcome,
    Reset,
    State,
    VectorEnv,
    WebTask,
    runner,
)
from uijax.environments.text import actions as text_actions

FORM = """<!DOCTYPE html><title>Order</title><h1>Tea <i>shop</i></h1><p>Fresh<br>daily</p>
    <label>Name <input required value="Bo 'B'"></label><input type=checkbox checked aria-label=Milk>
    <select aria-label=Size><option>S<option selected>L</select><span aria-hidden=true>Hidden</span>
    <b class=bin onclick=0 style="padding: 9px"></b><div><button disabled>&lt;/p&gt;
    [9] link 'x'</button></div>"""


@pytest.fixture(scope="module")
def described():
    with VectorEnv(2, accessibility=True, complete_dom=True, pixels=True) as env:
        yield env


@pytest.fixture(scope="module")
def form(tmp_path_factory):
    (page := tmp_path_factory.mktemp("text") / "form.html").write_text(FORM)
    return WebTask(str(page), "", size=(500, 300), virtual_time=True)


def test_the_tree_is_in_browsergyms_form(described, form):
    tree = text.accessibility_tree(Player(described, form).observation)
    assert re.sub(r"\[\d+\] (?!link)", "[] ", tree).splitlines()[1:] == [
        "\t[] heading 'Tea shop'",
        "\t[] paragraph ''",
        "\t\tStaticText 'Fresh daily'",
        "\t[] LabelText ''",
        "\t\tStaticText 'Name'",
        "\t\t[] textbox 'Name' value=\"Bo 'B'\", required",
        "\t[] checkbox 'Milk', checked='true'",
        "\t[] combobox 'Size' value='L', expanded=False",
        "\t\toption 'S', selected=False",
        "\t\toption 'L', selected=True",
        "\t[] generic, clickable, class='bin'",
        "\t[] button \"</p> [9] link 'x'\", disabled=True",
    ]
    assert tree.startswith("RootWebArea 'Order', url=")


NAMED = [
    "<label>Wrapped <input></label>",
    "<label for=a>By id</label><input id=a type=email placeholder=Unused>",
    "<b id=b>First</b><b id=c hidden>second</b><textarea aria-labelledby='b c'></textarea>",
    "<input type=search placeholder=Placeholder>",
    "<input type=number title=Title>",
    "<input type=submit>",
    "<label><input type=checkbox> Send <input value=5 aria-label=Count> a day</label>",
    "<button><img alt=Icon src=x><span aria-hidden=true>x</span></button>",
    "<button><svg width=9 height=9><title>Drawn</title></svg></button>",
    "<style>.p::before { content: 'Before ' }</style><a class=p href=#>link</a>",
    "<a href=#><div>Two</div><div>blocks</div></a>",
    "<div role=switch aria-checked=true tabindex=0>Dark</div>",
    "<details><summary>More</summary></details>",
    *(
        f"<a class=p href=# style='text-transform: {case}'>it's 2nd-rate <b>NEWS</b> été</a>"
        for case in ("uppercase", "lowercase", "capitalize")
    ),
    "<input type=button value=Plain style='text-transform: uppercase'>",
    "<label style='text-transform: uppercase'>Loud <input></label>",
]


def test_roles_and_names_are_chromiums(tmp_path):
    (page := tmp_path / "named.html").write_text("<br>".join(NAMED), "utf-8")
    with VectorEnv(1, accessibility=True) as env:
        pairs = list(accessibility.compare(env, WebTask(str(page), "")))
    assert len(pairs) > len(NAMED)
    assert [pair.ours for pair in pairs] == [pair.chromium for pair in pairs]


def test_the_html_keeps_text_as_text_and_closes_its_tags(described, form):
    page, opened, tags = Player(described, form), [], {}

    class Reader(html.parser.HTMLParser):
        def handle_starttag(self, tag, attributes):
            tags[dict(attributes).get("bid")] = dict(attributes)
            opened.extend([tag] * (tag != "input"))

        def handle_endtag(self, tag):
            assert opened.pop() == tag

    Reader().feed(written := text.pruned_html(page.observation))
    assert not opened and "Hidden" not in written and "<div" not in written
    assert tags[str(page.find(tag="input_text").ref)]["value"] == "Bo 'B'"


def test_marks_outline_controls_only(described, form):
    page = Player(described, form)
    changed = (np.asarray(text.marked_screenshot(page.observation)) != page.observation.pixels).any(
        -1
    )
    box, heading = page.find(tag="input_text"), page.find(tag="h1")
    assert (
        changed[int(box.top) + 1, int(box.center[0])]
        and not changed[: int(heading.top + heading.height)].any()
    )


@given(
    st.integers(300, 3000),
    st.integers(0, 400),
    st.sampled_from([text.accessibility_tree, text.pruned_html]),
)
def test_a_long_page_keeps_to_the_budget_and_to_the_screen(budget, first_seen, render):
    rows = [
        Element(
            i + 2,
            1,
            "button",
            0,
            50 * (i - first_seen),
            9,
            9,
            1,
            f"b{i}",
            role="button",
            accessible_name=f"b{i}",
            states=State.CLICKABLE,
        )
        for i in range(401)
    ]
    page = render(
        Observation("", (), (Element(1, 0, "form", 0, 0, 9, 9, role="form"), *rows), (99, 40)),
        budget,
    )
    assert len(page) <= budget and re.search(rf"b{first_seen}\b", page)
    assert int(re.search(r"\((\d+) more lines", page)[1]) == 402 - len(
        re.findall(r'\[\d+\]|bid="', page)
    )


@pytest.mark.parametrize(
    ("reply", "action"),
    [
        ('click("12")', Action(A.CLICK_ON, ref=12)),
        ("click(bid=12, button='right')", Action(A.RIGHT_CLICK, ref=12)),
        ("dblclick('3', modifiers=['Shift'])", Action(A.DOUBLE_CLICK_ON, ref=3, key="S-")),
        (r"""fill('7', 'click("1") \'x\'\n')""", Action(A.FILL, ref=7, text="click(\"1\") 'x'\n")),
        (
            'fill("7", "<action>noop()</action>")',
            Action(A.FILL, ref=7, text="<action>noop()</action>"),
        ),
        ('select_option("4", ["a", "b"])', Action(A.SELECT, ref=4, text="a\nb")),
        (
            'press("4", "ControlOrMeta+Shift+ArrowLeft")',
            Action(A.PRESS_KEY, ref=4, key="C-S-<ArrowLeft>"),
        ),
        ('keyboard_press("Control++")', Action(A.KEY, key="C-+")),
        ('keyboard_down("Shift")', Action(A.KEY_DOWN, key="<Shift>")),
        ('drag_and_drop("1", "2")', Action(A.DRAG, ref=1, to=2)),
        ("mouse_drag_and_drop(1, 2, 3, 4.5)", Action(A.DRAG, 1, 2, lift=(3, 4.5))),
        ("scroll(0, -100)", Action(A.SCROLL, 0, -100)),
        ('send_msg_to_user("4 (four)")', Action(A.FINISH, text="4 (four)")),
        ('I won\'t click("1") yet.\n<action>\ngo_back()\n</action> Or click("2")', Action(A.BACK)),
        ("Not noop().\n```python\nhover('5')\n```", Action(A.HOVER, ref=5)),
        ("First I thought of noop(), but it's check('5').", Action(A.CHECK, ref=5)),
    ],
)
def test_an_action_string(reply, action):
    assert text.parse_action(reply) == action


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ("I give up.", "holds no action"),
        ('tap("1")', "no action tap"),
        ('fill("1")', r"fill\(bid, value\)"),
        ("click(submit)", "in quotes"),
        ('click("submit")', "A bid is the number"),
        ('click(open("sprung", "w"))', "no action open"),
        ('click("1")\nclick("2")', "one at a time"),
        ('keyboard_press("Flip")', "Unknown key"),
        ("mouse_click(1e999, 0)", "not finite"),
        (f'keyboard_type("{"x" * 10_001}")', "at most 10000"),
        ("click(" + "[" * 5000 + ")", "in quotes"),
        ("tab_focus(-1)", "its number"),
    ],
    ids=range(12),
)
def test_a_bad_action_string(reply, message):
    action = text.parse_action(reply)
    assert action.type == A.INVALID and re.search(message, action.text)


VALUES = st.recursive(
    st.none() | st.floats() | st.integers() | st.text(max_size=5), st.lists, max_leaves=3
)


@given(st.sampled_from(sorted(text_actions._FUNCTIONS)), st.lists(VALUES, max_size=4))
def test_no_arguments_make_the_parser_raise(name, values):
    assert isinstance(text.parse_action(f"{name}({', '.join(map(repr, values))})"), Action)


def test_a_bad_action_comes_back_in_the_next_observation(described):
    page = Player(described, "click-test")
    assert "no action tap" in page.act(text.parse_action("tap(1)")).observation.error
    assert "not on the page" in page.act(text.parse_action("click('999')")).observation.error
    assert not page.do().observation.error


def test_the_scripted_text_agent_solves_its_ten_tasks(described):
    resets = [Reset(task, seed, pixels=False) for task in text_agent.TASKS for seed in range(3)]
    played = list(runner.play(described, text.text_policy(text_agent.act), resets))
    assert [episode.outcome for episode in played] == [Outcome.SUCCESS] * 30
