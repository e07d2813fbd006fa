"""Replays of a desktop's page: what targets are called, where they are shown, and the layout."""

import dataclasses

import pytest

from tests.helpers import A, Player
from uijax.environments import Action, Episode, Outcome, VectorEnv, WebTask
from uijax.environments.types import OpenTab
from uijax.evaluation import naming, report, viewer

ROW = """<tr><td>{0}</td><td>{1}</td><td><input id=count{0} value=1></td>
  <td><button id=edit{0}>Edit</button></td></tr>"""
CARD = "<li><h3>{1}</h3><p>In stock</p><a id=buy{0} href=#buy><b>Buy</b></a></li>"
PAGE = f"""<!DOCTYPE html><title>Office</title><body style="font: 15px sans-serif"><h1>Office</h1>
<div><div><label for=town>Town *</label></div><div><span><input id=town placeholder="e.g. Oslo">
  </span></div></div>
<div><input id=floating><label for=floating>Street</label></div>
<p><label><input type=checkbox id=news> <b>Send</b> news</label><input id=find placeholder=Search>
<form><label for=first>First</label><input id=first><label for=last>Last</label><input id=last>
  <input type=radio id=yes><label for=yes>Yes</label><input type=radio id=no>
  <label for=no>No</label></form>
<p><label>Note <textarea id=note>Old text</textarea></label>
<table><tr><td>Phone:</td><td><input id=phone></td></tr>
  <tr><td>Fax:</td><td><input id=fax></td></tr></table>
<button id=close aria-label=Close>×</button> <input type=submit id=send value="Send it">
<button><span><img id=bin alt=Delete width=16 height=16></span></button>
<i id=bare style="display: inline-block; width: 9px; height: 9px"></i>
<table><tr><th>No.<th>Name<th>Count<th></tr>{ROW.format(1, "Ada")}{ROW.format(2, "Bob")}</table>
<ul>{CARD.format(1, "Lamp")}{CARD.format(2, "Desk")}</ul>
<div style="position: absolute; left: 700px; top: 80px; height: 60px; overflow: auto">
  <p>One<p>Two<p>Three<p><button id=deep>Deep</button></div>
<p style="position: absolute; top: 1500px">Terms apply. <button id=far>Agree</button></p>"""
NAMES = {
    "town": ("Town", "text box"),
    "floating": ("Street", "text box"),
    "news": ("Send news", "checkbox"),
    "find": ("Search", "text box"),
    "first": ("First", "text box"),
    "last": ("Last", "text box"),
    "yes": ("Yes", "radio button"),
    "no": ("No", "radio button"),
    "note": ("Note", "text box"),
    "phone": ("Phone", "text box"),
    "fax": ("Fax", "text box"),
    "close": ("Close", "button"),
    "send": ("Send it", "button"),
    "bin": ("Delete", "button"),
    "bare": ("i#bare", ""),
    "count2": ('Count in the row "Bob"', "text box"),
    "edit1": ('Edit in the row "Ada"', "button"),
    "buy2": ('Buy in the row "Desk"', "link"),
}


@pytest.fixture(scope="module")
def task(tmp_path_factory):
    (file := tmp_path_factory.mktemp("office") / "office.html").write_text(PAGE, "utf-8")
    return WebTask(file, "Agree to the terms for Bob.", size=(1280, 720), virtual_time=True)


@pytest.fixture(scope="module")
def written(env, task, tmp_path_factory):
    """The replay of an episode that has all that a step can show."""
    first = Player(env, task).last
    refs = {e.id: e.ref for e in first.observation.elements}
    tabs = OpenTab("/office.html", "Office", True), OpenTab("/help", "<b>Help</b>")
    seen = dataclasses.replace(first.observation, tabs=tabs, notices=("Saved <i>Bob</i>",))
    busy = first._replace(
        observation=seen, downloads=("/home/me/list.csv",), blocked=("https://cdn.test",)
    )
    last = first._replace(outcome=Outcome.SUCCESS, reward=1.0, unwanted=("deleted Ada",))
    clicks = [Action(A.CLICK_ON, ref=refs[name]) for name in ("edit2", "far", "deep")]
    actions = [clicks[0], Action(A.FOCUS_TAB, field=1), *clicks[1:]]
    actions += [Action(A.NEW_TAB), Action(A.CLOSE_TAB)]
    episode = Episode("office", 0, [first, busy, *[first] * 4, last], actions)
    about = {"url": "office", "policy": "A script", "reason": "it finished", "is_checked": True}
    html = report.render_template("run.html.j2", viewer=viewer.viewer_data([episode]), **about)
    (file := tmp_path_factory.mktemp("replay") / "replay.html").write_text(html, "utf-8")
    return file.as_uri()


def names(env, task):
    player = Player(env, task, pixels=False)
    found, seen = {name: player.find(id=name) for name in NAMES}, player.observation
    return {key: (naming.name(e, seen, str), naming.role(e, seen)) for key, e in found.items()}


def box(page, selector):
    found = page.locator(selector).bounding_box()
    return found["x"], found["y"], found["x"] + found["width"], found["y"] + found["height"]


def holds(outer, inner):
    return all(outer[i] <= inner[i] + 1 and inner[i + 2] <= outer[i + 2] + 1 for i in (0, 1))


def test_targets_are_named_by_their_labels_without_the_browsers_names(env, task):
    assert names(env, task) == NAMES


@pytest.mark.slow
def test_targets_have_the_same_names_with_the_browsers(task):
    with VectorEnv(1, accessibility=True) as env:
        assert names(env, task) == NAMES


def test_a_step_shows_tabs_notices_downloads_blocked_origins_and_changes(page, written):
    page.goto(f"{written}#step=2")
    steps = page.locator("#steps li").all_inner_texts()
    for said in ("Saved <i>Bob</i>", "downloaded: list.csv", "cdn.test", "--allowed_origins"):
        assert said in steps[0]
    assert steps[1] == 'switch to the tab "<b>Help</b>"'
    assert steps[4:6] == ["open a new tab", 'close the tab "Office"']
    assert page.locator("#open-tabs li").all_inner_texts() == ["Office", "<b>Help</b>"]
    assert page.inner_text("#open-tabs [aria-current=true]") == "Office"
    assert page.inner_text("#unwanted") == "Unwanted change: deleted Ada"


@pytest.mark.parametrize(
    ("step", "said", "label", "arrows"),
    [(3, "pixels below the screen", "Agree", 1), (4, "scrolled away", "Deep", 0)],
)
def test_a_target_out_of_view_is_outlined_off_the_screenshot(
    page, written, step, said, label, arrows
):
    page.goto(f"{written}#step={step}")
    assert said in page.inner_text("#steps .current")
    mark = box(page, "#screen .mark")
    assert holds(box(page, "#screen"), mark) and mark[1] > box(page, "#screen image")[3]
    assert holds(mark, box(page, f"#screen text:text-is('{label}')"))
    assert page.locator("#screen .beyond").count() == arrows


@pytest.mark.parametrize(("width", "height", "least"), [(1440, 800, 1000), (390, 800, 350)])
def test_the_page_and_its_steps_are_seen_together_and_zoom_by_keyboard(
    page, written, width, height, least
):
    page.set_viewport_size({"width": width, "height": height})
    page.goto(f"{written}#task=office")
    window = 0, 0, width, height
    assert holds(window, box(page, "#screen")) and holds(window, box(page, "#steps .current"))
    assert page.locator("#screen").bounding_box()["width"] >= least
    for key, scaled in (("1", lambda w: w == 1280), ("t", lambda w: w > 1280)):
        page.keyboard.press(key)
        assert scaled(page.locator("#screen").bounding_box()["width"])
        assert holds(box(page, "#window"), box(page, "#screen .mark"))
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.focus("#steps .current")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    assert page.inner_text("#counter") == "3 of 7" and page.locator(".current:focus").count() == 1
    assert holds(box(page, "#window"), box(page, "#screen .mark"))
    page.click("text=Fit")
    assert holds(box(page, "#window"), box(page, "#screen"))
