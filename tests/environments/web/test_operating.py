"""Whole-element actions, and what a `WebTask` offers around them."""

import asyncio
import dataclasses
import json
import types

import pytest

import uijax
from tests.helpers import A, Player, task_page
from uijax.data import episodes
from uijax.environments import Action, Outcome, WebTask, resolve_tasks
from uijax.environments.browser.tab import Tab, TabSpec
from uijax.environments.tasks import task_spec
from uijax.errors import UserError

LOG = """<script>log = [];
    for (const type of 'pointerdown mousedown click dblclick contextmenu input change'.split(' '))
      addEventListener(type, (e) => log.push(e.isTrusted ? type : `fake ${type}`), true)</script>"""
FAR = "<div style='height: 900px'></div>"


def on(page, kind, name="x", **members):
    return page.do(kind, ref=page.find(id=name).ref, **members).observation.error


@pytest.mark.parametrize("virtual_time", [False, True])
def test_a_click_scrolls_past_a_fixed_bar_and_is_real(show, virtual_time):
    bar = "<div style='position: fixed; inset: 0 0 150px'></div>"
    page = show(f"{LOG}{FAR}<button id=x>Go</button>{FAR}{bar}", virtual_time=virtual_time)
    assert not on(page, A.CLICK_ON) and page.find(id="x").in_view
    assert page.js("log.splice(0)") == ["pointerdown", "mousedown", "click"]
    on(page, A.DOUBLE_CLICK_ON)
    on(page, A.RIGHT_CLICK)
    assert page.js("log.splice(0)")[-4:] == ["dblclick", "pointerdown", "mousedown", "contextmenu"]
    on(page, A.CLICK_ELEMENT)
    assert page.js("log") == ["fake pointerdown", "fake mousedown", "fake click"]


@pytest.mark.parametrize(
    ("html", "kind", "reason"),
    [
        (
            "<input id=x><dialog id=d>Stop</dialog><script>d.showModal()</script>",
            A.FILL,
            "covered by element",
        ),
        (
            "<button id=x>Go</button><p style='position: fixed; inset: 0; margin: 0'>Wait",
            A.CLICK_ON,
            '(p "Wait")',
        ),
        (
            "<fieldset disabled><button><b id=x>Go</b></button></fieldset>",
            A.CLICK_ON,
            "is disabled",
        ),
        ("<div aria-disabled=true><input id=x type=checkbox></div>", A.CHECK, "is disabled"),
        ("<input id=x readonly>", A.FILL, "is read-only"),
        ("<p id=x>Text", A.FILL, "takes no text"),
        ("<input id=x type=date>", A.FILL, "a value like 2026-01-31"),
        ("<input id=x type=number>", A.FILL, "a value like 12.5"),
        ("<input id=x type=range max=5>", A.FILL, "from 0 to 5"),
        ("<select id=x><option>One<option>Two</select>", A.SELECT, 'It has "One", "Two".'),
        ("<input id=x type=radio checked>", A.UNCHECK, "is a radio button"),
        ("<p id=x>Text", A.CHECK, "is no checkbox"),
        ("<input id=x type=file>", A.UPLOAD, "This task allows no file"),
        (
            "<button id=x style='position: fixed; left: -99px'>Go</button>",
            A.CLICK_ON,
            "cannot be scrolled",
        ),
        ("<p id=x>Text", A.BACK, "no earlier page"),
        ("<p id=x>Text", A.GOTO, "no address that this task may open"),
    ],
)
def test_a_refusal_says_why_and_touches_nothing(show, html, kind, reason):
    page = show(LOG + html)
    assert reason in on(page, kind, text="soon") and page.last.ignored
    assert page.js("log") == [] and not page.do().observation.error


@pytest.mark.parametrize(
    ("box", "text", "value"),
    [
        ("<input id=x value=old onkeydown=0>", "Zoë\tB\n1", "Zoë\tB 1"),
        ("<input id=x value=old>", "", ""),
        ("<input id=x type=email value=a@b.c>", "bo@example.org", "bo@example.org"),
        ("<textarea id=x onkeydown=0>old</textarea>", "a\nb" * 150, "a\nb" * 150),
        ("<input id=x type=number value=3 step=any>", "-1.5", "-1.5"),
        ("<input id=x type=date value=2001-02-03>", "2026-12-31", "2026-12-31"),
        ("<input id=x type=date>", "1/20/2017", "2017-01-20"),
        ("<input id=x type=time>", "12:05 AM", "00:05"),
        ("<input id=x type=time value=01:00>", "14:30", "14:30"),
        ("<input id=x type=range max=10 step=2>", "10", "10"),
        ("<input id=x type=range max=10>", "0", "0"),
    ],
)
def test_fill_replaces_the_value_by_real_input(show, box, text, value):
    page = show(f"{LOG}<form onsubmit='log.push(`sent`); return false'>{box}</form>")
    assert not on(page, A.FILL, text=text) and page.js("x.value") == value
    assert "input" in page.js("log") and not {"fake input", "sent"} & set(page.js("log"))


def test_fill_takes_editors_labels_and_other_kinds_of_box(show):
    page = show("""<div id=x contenteditable><p id=inner>old <b>text</b></div>
        <label id=label>When <input id=start type=datetime-local></label><input id=tint type=color>
        <select id=list><option>One<option value=2>Two</select>""")
    given = {"inner": "new", "label": "2026-01-31 14:30", "tint": "#FF8800", "list": "two"}
    assert not any(on(page, A.FILL, name, text=text) for name, text in given.items())
    values = page.js("[x.innerText, start.value, tint.value, list.value]")
    assert values == ["new", "2026-01-31T14:30", "#ff8800", "2"]


def test_lists_boxes_keys_and_hover(show):
    page = show("""<select id=many multiple><option selected>a<option>b<option>c</select>
        <button id=own role=combobox aria-controls=menu onclick="setTimeout(() => menu.hidden = false, 99)">?</button>
        <div id=menu hidden><p role=option onclick="own.textContent = this.textContent">Large</p></div>
        <input id=box type=checkbox><input id=keys onkeydown="this.title += event.key">
        <style>#tip { display: none } #x:hover #tip { display: block }</style><div id=x>?<p id=tip>Tip</div>""")
    on(page, A.SELECT, "many", text="b\nc")
    assert not on(page, A.SELECT, "own", text="Large")
    for kind, ticked in ((A.CHECK, True), (A.CHECK, True), (A.UNCHECK, False)):
        assert not on(page, kind, "box") and page.find(id="box").checked == ticked
    on(page, A.PRESS_KEY, "keys", key="<Enter>")
    for kind, key in ((A.KEY_DOWN, "<Shift>"), (A.KEY, "a"), (A.KEY_UP, "<Shift>"), (A.KEY, "a")):
        page.do(kind, key=key)
    on(page, A.HOVER)
    assert (page.find(id="many").value, page.find(id="own").text) == ("b, c", "Large")
    assert page.find(id="keys").value == "Aa" and page.find(id="keys").hint.startswith("Enter")
    assert page.find(id="tip").text == "Tip"


@pytest.mark.parametrize("virtual_time", [False, True])
@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("onpointerdown='window.held = 1'", "onpointerup='if (held) out.textContent = `dropped`'"),
        (
            "draggable=true ondragstart='event.dataTransfer.setData(`text`, `dropped`)'",
            "ondragover='return false' ondrop='out.textContent = event.dataTransfer.getData(`text`)'",
        ),
    ],
    ids=["pointer", "native"],
)
def test_a_drag_scrolls_to_its_end(show, source, target, virtual_time):
    page = show(
        f"<p id=x {source}>Card</p>{FAR}<p id=out {target}>Bin</p>", virtual_time=virtual_time
    )
    assert not on(page, A.DRAG, to=page.find(id="out").ref)
    assert page.find(id="out").text == "dropped" and not page.observation.button_down


def test_scrolling_and_a_line_of_loose_text(show):
    page = show(f"<div onclick='hit = event.target.id' id=x>{FAR}Loose{FAR}</div><p id=end>End")
    page.do(A.SCROLL, 0, 120)
    assert page.js("scrollY") == 120
    assert not on(page, A.SCROLL_TO, "end") and page.find(id="end").in_view
    page.do(A.CLICK_ON, ref=page.find(text="Loose").ref)
    assert page.js("hit") == "x" and page.find(text="Loose").in_view


@pytest.mark.parametrize("virtual_time", [False, True])
def test_history_uploads_and_an_answer(show, tmp_path, virtual_time):
    (tmp_path / "next.html").write_text(
        "<title>Next</title><label id=x>Pick<input type=file hidden></label>"
    )
    (note := tmp_path / "note.txt").write_text("four")

    def reward(page):
        if page.answer is not None:
            return float((page.seed, page.instruction, page.answer) == (7, "Do it.", "4"))

    options = {"uploads": [note], "reward": reward, "virtual_time": virtual_time}
    page = show("<a id=x href=next.html>Next</a>", seed=7, **options)
    on(page, A.CLICK_ON)
    assert page.do(A.BACK).observation.url.endswith("/page.html")
    assert page.do(A.FORWARD).observation.title == "Next"
    assert "allows note.txt" in on(page, A.UPLOAD, text=str(tmp_path / "next.html"))
    assert not on(page, A.UPLOAD, text="note.txt")
    assert page.js("document.querySelector('input').files[0].text()") == "four"
    assert page.do(A.GOTO, text="page.html").observation.url.endswith("/page.html")
    assert page.do(A.FINISH, text="4").outcome == Outcome.SUCCESS and page.episode.answer == "4"


def test_finishing_ends_any_browser_task_and_a_dataset_keeps_the_new_actions(show, env):
    assert Player(env, "click-test").do(A.FINISH).outcome == Outcome.FAILURE
    page = show("<title>T</title><p id=x onclick='alert(`Hi`)'>x<p id=y>y")
    on(page, A.CLICK_ON)
    on(page, A.DRAG, to=page.find(id="y").ref)
    page.do(A.DRAG, 1, 2, lift=(3.0, 4.0))
    page.do(A.INVALID, text="What?")
    page.do(A.FINISH, text="none")
    record = episodes.features().serialize_example(
        episodes.encode(episodes.Demonstration(page.episode, "", ""))
    )
    read = episodes.decode(episodes.features().deserialize_example_np(record)).episode
    assert read.actions == page.episode.actions and read.steps[1].dialogs == ("Hi",)
    pages = [dataclasses.replace(s.observation, brief=None) for s in page.episode.steps]
    assert [s.observation for s in read.steps] == pages


@pytest.mark.parametrize("virtual_time", [False, True])
def test_a_storage_state_signs_every_episode_in(env, make_server, tmp_path, virtual_time):
    server = make_server()
    server.routes["/"] = (
        "<p id=x></p><script>x.textContent = document.cookie + localStorage.who; localStorage.clear()</script>"
    )
    cookie = {"name": "id", "value": "s3cret", "domain": "127.0.0.1", "path": "/", "expires": -1}
    stored = {"origin": server.origin, "localStorage": [{"name": "who", "value": " Bo"}]}
    state = {"cookies": [cookie, cookie | {"domain": "example.org"}], "origins": [stored]}
    (file := tmp_path / "state.json").write_text(json.dumps(state), "utf-8-sig")
    for given in (file, state):
        task = WebTask(server.origin, "", storage_state=given, virtual_time=virtual_time)
        page = Player(env, task)
        assert page.find(id="x").text == "id=s3cret Bo" and "s3cret" not in repr(task)
    assert "no earlier page" in page.do(A.BACK).observation.error
    assert set(server.paths) <= {"/", "/favicon.ico"}
    with pytest.raises(UserError, match="holds nothing for http://localhost:80"):
        WebTask("http://localhost", "", storage_state=file)
    file.write_text('{"cookies": [{"value": "s3cret"}]}')
    with pytest.raises(UserError, match=r"state\.json is not JSON with cookies"):
        WebTask(server.origin, "", storage_state=file)


def test_a_page_on_the_virtual_clock_repeats_exactly(show, env, tmp_path):
    shown = """<p id=x></p><script>localStorage.n = +(localStorage.n ?? 0) + 1;
        const id = crypto.randomUUID() + Math.random();
        setInterval(() => x.textContent = [localStorage.n, Date.now() % 1e5, id], 250)</script>"""
    (tmp_path / "next.html").write_text(shown)
    html = f"{shown}<form action=next.html><input name=q><button>Go</button></form>{FAR}<p id=end>."

    def play(seed):
        page = show(html, env, seed)
        page.do(A.FILL, ref=page.find(name="q").ref, text="tea")
        page.do(A.KEY, key="<Enter>")
        page.do(A.BACK)
        on(page, A.SCROLL_TO, "end")
        return page.episode.steps

    first, other, again = play(1), play(2), play(1)
    assert first == again and first[0].observation.png and first[0] != other[0]
    texts = [next(e.text for e in s.observation.elements if e.id == "x") for s in first]
    assert [text.split(",")[:2] for text in texts[:3]] == [
        ["1", "1000"],
        ["1", "2000"],
        ["2", "3000"],
    ]
    assert first[2].observation.url.endswith("next.html?q=tea")


@pytest.mark.parametrize("last", ["end", "jump"])
def test_an_episode_on_the_virtual_clock_inherits_nothing_from_the_last(show, env, last):
    html = f"""<input id=q><p id=x></p><a id=jump href=#end>Down</a><a id=away href=?a>Away</a>
        {FAR}<p id=end>.<script>
        x.textContent = `[${{document.cookie}}|${{sessionStorage.length}}|${{name}}]`;
        onpagehide = onbeforeunload = () => {{ document.cookie = name = sessionStorage.a = 'a=1' }}
        </script>"""
    first = (page := show(html, env, 1)).observation
    on(page, A.FILL, "q", text="tea")
    on(page, A.CLICK_ON, "away")
    page.do(A.BACK)
    on(page, A.CLICK_ON, last)
    again = show(html, env, 1)
    assert again.observation == first and again.find(id="x").text == "[|0|]"


def test_whole_element_actions_solve_built_in_tasks(env):
    page = Player(env, "enter-date", 1)
    on(page, A.FILL, "tt", text=page.fields["target"])
    assert page.do(A.CLICK_ON, ref=page.find(tag="button").ref).outcome == Outcome.SUCCESS
    page = Player(env, "choose-list", 1)
    assert "cannot be left" in page.do(A.BACK).observation.error
    on(page, A.SELECT, "options", text=page.fields["target"])
    assert page.do(A.CLICK_ON, ref=page.find(tag="button").ref).outcome == Outcome.SUCCESS


def test_a_task_page_may_be_any_size_and_take_a_step_cap(env, tmp_path):
    area = """<style>#wrap { width: 300px; height: 1000px }</style><script>core.EPISODE_MAX_TIME = 2e6</script>
        <button style="position: absolute; top: 950px; left: 250px" onclick="core.endEpisode(1)">Go</button>"""
    file = task_page(tmp_path, area)
    page = Player(env, file)
    assert page.observation.size == (300, 1000) and page.observation.pixels.shape[:2] == (1000, 300)
    assert page.click(tag="button").outcome == Outcome.SUCCESS
    (task,) = tasks = resolve_tasks(f"{tmp_path}:steps=2:size=200x300")
    assert resolve_tasks(task_spec(tasks)) == tasks
    page = Player(env, task)
    assert page.observation.size == (200, 300)
    assert [page.act(Action()).outcome for _ in range(2)] == [None, Outcome.TIMEOUT]
    with pytest.raises(UserError, match="cannot take 'steps=0'"):
        resolve_tasks(f"{tmp_path}:steps=0")


def test_a_grounder_refuses_what_is_covered_or_disabled(tmp_path):
    (page := tmp_path / "a.html").write_text(
        "<button id=order>Order</button><dialog id=d><button disabled>Agree</button></dialog>"
        "<script>d.showModal()</script>"
    )
    with uijax.Grounder(page, "names") as grounder:
        for command, reason in (("order", "#order is covered by"), ("agree", "is disabled")):
            with pytest.raises(UserError, match=reason):
                grounder.click(grounder.find(command)[0])


def test_a_first_frame_that_the_browser_skips_is_asked_for_again():
    answers = [{"hasDamage": drawn} for drawn in (False, False, True, True)]

    async def send(method, **_):
        return answers.pop(0)

    browser = types.SimpleNamespace(controls_frames=True, frame_lock=asyncio.Lock())
    tab = Tab(browser, TabSpec(screen=(9, 9), viewport=(9, 9), entries=()), "context", "target")
    tab.send = send
    asyncio.run(tab.draw_first_frame())
    assert len(answers) == 1
