"""What an observation says of a user's page."""

import time

import pytest

from tests.helpers import A, Player, task_page
from uijax.environments import Element
from uijax.environments.phone.android import tree
from uijax.environments.types import BASIC_MEMBERS

NAMED = {
    '<label for=x>City</label><input id=x placeholder="Oslo">': ("textbox", "City"),
    "<label>Keep <select><option>3</select> days <input id=x type=checkbox></label>": (
        "checkbox",
        "",
    ),
    "<label><input id=x type=checkbox> Keep <select><option>3</select> days</label>": (
        "checkbox",
        "Keep 3 days",
    ),
    "<input id=x type=search placeholder=Find>": ("searchbox", "Find"),
    "<b id=a hidden>Two</b><b id=b>One</b><input id=x aria-labelledby='b a' aria-label=No>": (
        "textbox",
        "One Two",
    ),
    "<button id=x><svg width=9 height=9><title>Close</title></svg></button>": ("button", "Close"),
    "<a id=x href=#><img alt=Home width=9 height=9><i aria-hidden=true>⌂</i></a>": ("link", "Home"),
    "<style>#x::before {content: '+' / 'Add'}</style><button id=x></button>": ("button", "Add"),
    "<button id=x title=Help style='height: 9px'></button>": ("button", "Help"),
    "<input id=x type=submit>": ("button", "Submit"),
    "<div id=x role='fancy tab'><div>One</div><div>Two</div></div>": ("tab", "One Two"),
    "<label for=y>Pass <input type=password value=hush></label><input id=y><i id=x>.</i>": (
        "generic",
        "",
    ),
}


@pytest.mark.parametrize("html", NAMED, ids=range(len(NAMED)))
def test_roles_and_names(show, html):
    page = show(html)
    assert (page.find(id="x").role, page.find(id="x").accessible_name) == NAMED[html]
    assert "hush" not in repr(page.observation)


def test_states_and_links(show):
    page = show("""<fieldset disabled><legend><input id=spared></legend><input id=off></fieldset>
        <div aria-disabled=true><a id=link href="next.html?a=1">Next</a></div>
        <details><summary id=shut>More</summary>x</details><b id=open aria-expanded=true>x</b>
        <b id=tab role=tab aria-selected=true>x</b><b id=switch role=switch aria-checked=true>x</b>
        <select id=list required><option>One<option hidden>No<option>Two</select>
        <div style="height: 20px; overflow: auto"><p style="margin-top: 40px" id=clipped>x</p></div>
        <button id=under style="position: absolute; left: 300px; top: 200px">x</button>
        <div style="position: absolute; inset: 190px 0 100px 290px"></div>
        <p id=below style="margin-top: 500px">x</p>""")
    by_id = {element.id: element for element in page.observation.elements}

    def having(state):
        return {name for name, element in by_id.items() if name and getattr(element, state)}

    assert having("disabled") == {"off", "link"}
    assert having("editable") == having("typable") == {"spared"}
    assert (having("checked"), having("selected"), having("required")) == (
        {"switch"},
        {"tab"},
        {"list"},
    )
    assert [by_id[name].expanded for name in ("shut", "open", "tab")] == [False, True, None]
    assert by_id.keys() - having("in_view") == {"", "clipped", "below"}
    assert having("covered") == {"under"}
    assert by_id["link"].href.endswith("/next.html?a=1") and by_id["list"].choices == "One\nTwo"


def test_built_in_tasks_stay_as_they_were_unless_asked(env, described):
    plain, asked = (Player(each, "login-user", 3) for each in (env, described))
    for player in (plain, asked):
        player.do(A.TYPE_TEXT_INTO, ref=player.find(id="password").ref, text="open")
    assert plain.observation.elements == tuple(
        Element(*element[:BASIC_MEMBERS]) for element in asked.observation.elements
    )
    assert plain.find(id="password").value == "open" and not plain.observation.url
    assert asked.find(tag="button").accessible_name == "Login"


@pytest.mark.parametrize(
    "hiding",
    [
        "display: none",
        "visibility: hidden",
        "width: 0; margin: 0",
        "opacity: 0",
        "position: absolute; left: -9999px",
    ],
)
def test_a_label_shows_the_state_of_its_hidden_box(show, env, hiding):
    html = f"<label id=label><input type=checkbox style='{hiding}'><span>Alerts</span></label>"
    page = show(html, env)
    assert not page.find(id="label").checked
    page.click(id="label")
    assert page.find(id="label").checked
    page.do(A.UNCHECK, ref=page.find(tag="span").ref)
    assert not page.find(id="label").checked


BUTTON = "<button id=x onclick='top.hits = 1' style='margin: 60px 0 0 150px'>Go</button>"
HARD_TO_HIT = {
    "wrapped": "<p style='font: 16px/30px monospace; width: 20ch'>Please read <a id=x onclick='top.hits = 1'>all rules</a> now",
    "ring": "<svg width=99 height=99><circle id=x cx=50 cy=50 r=40 fill=none stroke=red stroke-width=16 onclick='top.hits = 1'/></svg>",
    "half scrolled away": "<div style='height: 30px; overflow: auto'><button id=x onclick='top.hits = 1' style='height: 99px'>Go</button></div>",
    "half covered": f"{BUTTON}<div style='position: fixed; inset: 0 0 auto 0; height: 82px'></div>",
    "taller than the screen": "<div id=x onclick='top.hits = 1' style='height: 2000px'>Go</div>",
    "scaled frame": f'<iframe style="transform: scale(0.5); padding: 9px" srcdoc="{BUTTON}"></iframe>',
    "turned frame": f'<div style="rotate: 150deg; margin: 99px"><iframe style="scale: 0.8" srcdoc="{BUTTON}"></iframe></div>',
    "zoomed frame": f'<iframe style="zoom: 1.5" srcdoc="{BUTTON}"></iframe>',
}


@pytest.mark.parametrize("name", HARD_TO_HIT)
def test_a_click_on_the_center_reaches_the_element(show, env, name):
    page = show(HARD_TO_HIT[name], env)
    page.click(id="x")
    assert page.js("window.hits") == 1


def test_an_editor_that_draws_over_an_unlisted_box_is_editable(show, env):
    hidden = '<div style="overflow: hidden; height: 0"><textarea %s></textarea></div><pre>a</pre>'
    page = show(
        f"""<div id=clipped>{hidden % ""}</div><div id=locked>{hidden % "readonly"}</div>
        <div id=trap>{hidden % "tabindex=-1"}</div><form id=form>{hidden % ""}</form>
        <div id=drawn><div id=context role=textbox style="width: 0"></div><pre>a</pre></div>
        <script>context.editContext = new EditContext()</script>""",
        env,
    )
    assert [e.id for e in page.all(editable=True)] == ["clipped", "drawn"]


def test_text_entry_is_decided_by_behaviour(show, env):
    page = show(
        """<div id=rich contenteditable><p id=inner>Dear <b>Bo</b></p></div><input id=month type=month>
        <p id=plain contenteditable=plaintext-only>x</p><input id=odd type=nonsense>
        <input id=fixed readonly><div id=fake role=textbox>x</div><canvas id=drawn></canvas>
        <iframe srcdoc="<body id=design>x<script>document.designMode = 'on'</script>"></iframe>
        <script>drawn.editContext = new EditContext()</script>""",
        env,
    )
    assert {e.id for e in page.all(typable=True)} == {
        "rich",
        "month",
        "plain",
        "odd",
        "drawn",
        "design",
    }
    assert page.find(id="rich").value == "Dear Bo"


@pytest.mark.parametrize(
    ("attributes", "typable"),
    [
        ('class="android.widget.AutoCompleteTextView" focusable="true"', True),
        ('class="com.shop.SearchEditText"', True),
        ('class="android.view.View" focused="true" long-clickable="true"', True),
        ('class="android.view.View" focusable="true" hint="Town"', True),
        ('class="android.view.View" password="true" text="hush"', True),
        ('class="android.widget.EditText" focusable="false"', False),
        ('class="android.widget.EditText" enabled="false"', False),
        ('class="android.widget.TextView" focusable="true" long-clickable="true"', False),
    ],
)
def test_and_so_it_is_on_android(attributes, typable):
    (view,) = tree.parse(f"<hierarchy><node {attributes}/></hierarchy>".encode())
    assert view.typable == typable and view.text in ("", "••••")


def test_passwords_are_masked_also_once_they_are_shown(show, env, tmp_path):
    html = """<input id=a type=password><input id=b style="-webkit-text-security: disc">
        <button onclick="a.type = 'text'">Show</button>"""
    for is_task_page in (False, True):
        page = Player(env, task_page(tmp_path, html)) if is_task_page else show(html, env)
        for name in "ab":
            page.do(A.FILL, ref=page.find(id=name).ref, text="hush😀")
        page.do(A.CLICK_ON, ref=page.find(tag="button").ref)
        assert [page.find(id=name).value for name in "ab"] == ["•••••"] * 2
        assert page.js("a.value") == "hush😀"


LATE = {
    "a timer that sets itself again": "let n = 0; const tick = () => ++n < 4 ? setTimeout(tick, 150) : done(); tick()",
    "timers in a row": "setTimeout(() => setTimeout(() => setTimeout(done, 150), 200), 150)",
    "promises": "(async () => { for (const ms of [150, 150, 150]) await sleep(ms); done() })()",
    "an interval": "let n = 0; const id = setInterval(() => ++n > 2 && (clearInterval(id), done()), 150)",
}
HELPERS = """<p id=out>waiting</p><script>const done = () => out.textContent = 'done';
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));</script>"""


@pytest.mark.parametrize("name", LATE)
def test_a_step_waits_for_short_timers(show, env, name):
    page = show(f'{HELPERS}<button onclick="{LATE[name]}">Go</button>', env, virtual_time=False)
    page.click(tag="button")
    assert page.find(id="out").text == "done"


def test_a_step_does_not_wait_for_polling(show, env):
    polling = """<script>(function poll() { setTimeout(poll, 40 + Math.random()) })(); setInterval(() => 0, 50);
        (async () => { for (;;) await sleep(30) })()</script>"""
    page = show(HELPERS + polling, env, virtual_time=False, max_wait_ms=9000)
    began = time.monotonic()
    page.do()
    assert time.monotonic() - began < 1.9  # Any timer that is waited for takes two seconds.
