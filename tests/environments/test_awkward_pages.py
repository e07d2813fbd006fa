"""Pages that load slowly, move on by themselves, patch JavaScript, or are saved carelessly."""

import asyncio
import math
import threading
import time

import numpy as np
import pytest

from tests.helpers import A, Player, task_page
from uijax.environments import Outcome, VectorEnv, WebTask
from uijax.environments.browser import cdp, site
from uijax.environments.tasks import rewards
from uijax.errors import UserError

FORM_MEMBERS = """localName namespaceURI nodeType firstChild nextSibling parentNode parentElement
    ownerDocument getBoundingClientRect getAttribute getAttributeNames checkVisibility shadowRoot
    contentDocument assignedNodes assignedSlot scrollHeight clientHeight scrollTop getRootNode
    nextElementSibling firstElementChild children matches closest click focus target isConnected"""
DOCUMENT_MEMBERS = """body documentElement images fonts readyState defaultView activeElement
    createRange createElement getAnimations scrollingElement elementFromPoint querySelectorAll
    execCommand styleSheets"""
SHOP = """<form id="f" style="height: 60px; overflow: auto" onsubmit="return false">Order<br>
    <input id="box"><select><option>One<option>Two</select>{}<p style="height: 200px"></form>
    <button onclick="this.textContent = [1].toJSON?.() ?? 'Sent'">Send</button>"""
AWKWARD = {
    "form": SHOP.format("".join(f"<input type=hidden name={n}>" for n in FORM_MEMBERS.split())),
    "document": SHOP.format("") + "".join(f"<img name={n}>" for n in DOCUMENT_MEMBERS.split()),
    "patches": SHOP.format("")
    + """<script>Array.prototype.toJSON = Object.prototype.toJSON = () => 'Sent';
    Array.from = (list) => [].slice.call(list); String.prototype.trim = () => 'x';
    JSON.stringify = () => 'x'; function Map() {} function Node() {} var innerWidth, scrollY = 'x';
    Object.defineProperty(Array.prototype, 'toJSON', {configurable: false}); var Reflect = 1;
    </script>""",
}
DEEP = """<div id="top"></div><script>let at = document.getElementById('top');
    for (let i = 0; i < 2000; i++) at = at.appendChild(document.createElement('div'));
    at.innerHTML = '<button onclick="this.textContent = 1">Bottom</button>'</script>"""


def web_task(folder, html, **options):
    (folder / "page.html").write_text(f"<!DOCTYPE html>{html}", "utf-8")
    return WebTask(str(folder / "page.html"), "", **{"size": (300, 200), "quiet_ms": 10} | options)


def slowly(page):
    return lambda: time.sleep(0.3) or page


@pytest.mark.parametrize(
    "control",
    [
        '<a id="go" href="/slow">go</a>',
        '<a id="go" href="/bounce">go</a>',
        '<a id="go" href="/refresh">go</a>',
        '<a id="go" href="/slow" target="tab">go</a>',
        '<a id="go" onclick="window.open(`/slow`)">go</a>',
        '<form method="post" action="/slow"><button id="go" formtarget="_blank">go</button></form>',
    ],
)
def test_a_step_waits_for_a_page_that_outlasts_the_wait_for_quiet(env, make_server, control):
    server = make_server()
    server.routes = {
        "/": control,
        "/slow": slowly("<p>Arrived"),
        "/bounce": f"{server.origin}/slow",
    }
    server.routes["/refresh"] = '<meta http-equiv="refresh" content="0; url=/slow">'

    def reward(page):
        return page.evaluate("document.body.innerText === 'Arrived' ? 1 : null")

    player = Player(env, WebTask(server.origin, "", reward, size=(200, 100), max_wait_ms=150))
    assert player.click(id="go").outcome == Outcome.SUCCESS


def test_reset_waits_for_a_slow_script_and_loading_has_a_limit(env, make_server):
    server, released = make_server(), threading.Event()
    server.routes = {
        "/": '<script src="/slow"></script><a href="/never">Go</a>',
        "/stuck": '<script src="/never"></script>',
        "/slow": slowly(""),
        "/never": lambda: released.wait() and "",
    }

    def reset(page, seed):
        return page.evaluate("document.body.innerText"), ()

    player = Player(env, WebTask(server.origin, "", reset=reset, max_wait_ms=50))
    assert player.observation.instruction == "Go"
    try:
        for path in ("/never", "/stuck"):
            with pytest.raises(UserError, match=r"did not load in 0.3 s.*load_timeout_ms"):
                Player(env, WebTask(server.origin + path, "", max_wait_ms=50, load_timeout_ms=300))
    finally:
        released.set()


@pytest.mark.slow
def test_a_link_that_never_answers_is_given_up_and_the_episode_goes_on(make_server):
    server, released = make_server(), threading.Event()
    server.routes = {"/": '<a href="/never">Go</a>', "/never": lambda: released.wait() and ""}
    with VectorEnv(1, timeout_s=5) as env:  # The wait outlasts the deadline of a call.
        player = Player(env, WebTask(server.origin, "", load_timeout_ms=8000))
        assert player.click(text="Go").outcome is None and player.all(text="Go")
        assert env.failures == 0
    released.set()


@pytest.mark.parametrize(
    "html", ['<meta http-equiv="refresh" content="0">', "<body onclick='location.reload()'>"]
)
def test_a_page_that_keeps_reloading_is_played(env, tmp_path, html):
    def reward(page):
        return page.evaluate("document.body.id || null")

    player = Player(env, web_task(tmp_path, f"{html}<p>Here", reward=reward, max_wait_ms=100))
    for _ in range(3):
        assert player.do(A.CLICK, 20, 20).outcome is None and player.all(text="Here")


def test_a_lost_call_fails_though_its_page_keeps_loading():
    async def lose():
        connection = cdp.Connection(timeout_s=0.1)
        session = cdp.Session(connection, "tab")
        session.excused_until, session.max_excuse_s = math.inf, 0.2
        await session.send("Page.captureScreenshot")

    with pytest.raises(cdp.BrowserFailure, match=r"no answer to Page\.captureScreenshot"):
        asyncio.run(lose())


def test_downloads_and_pop_ups_leave_a_task_page_running(env, tmp_path):
    (tmp_path / "x.zip").write_bytes(b"PK\3\4" + bytes(100))
    (tmp_path / "x.htm").write_text("<p>other")
    area = """<a href="x.zip">zip</a> <a onclick="window.open('x.htm')">script</a>
        <a href="x.htm" target="_blank">tab</a> <a onclick="open('x.htm')">erase</a>"""
    player, failures = Player(env, task_page(tmp_path, area)), env.failures
    for text in ("zip", "script", "tab"):
        for click in (player.click, player.click_element):
            began = player.js("__uijax.realNow()")
            assert click(text=text).outcome is None
            # A wait for a page that never comes would last `MAX_LOADING_MS` of miniwob.js.
            assert player.js("__uijax.realNow()") - began < 5000
    assert player.click(text="erase").reason == "navigated away"
    assert env.failures == failures


@pytest.mark.parametrize("kind", ["task", "web"])
@pytest.mark.parametrize("name", AWKWARD)
def test_a_page_cannot_take_the_names_that_the_runtime_reads(env, tmp_path, kind, name):
    html = AWKWARD[name]
    player = Player(env, task_page(tmp_path, html) if kind == "task" else web_task(tmp_path, html))
    assert player.find(text="Order").parent == player.find(tag="form", id="f").ref
    player.do(A.TYPE_TEXT_INTO, ref=player.find(id="box").ref, text="tea")
    player.click_element(tag="form")
    player.click_element(text="Send")
    player.do(A.WHEEL_DOWN, *player.find(id="box").center)
    assert (player.find(id="box").value, player.find(tag="select").value) == ("tea", "One")
    assert (player.find(tag="button").text, player.find(id="f").scroll_top) == ("Sent", 50)
    assert player.js("'toJSON' in []") == (name == "patches")


def test_a_page_nested_2000_deep_is_read(env, tmp_path):
    player = Player(env, web_task(tmp_path, DEEP), pixels=False)
    elements = player.observation.elements
    assert [e.parent for e in elements[1:]] == [e.ref for e in elements[:-1]]
    assert (len(elements), elements[-1].text) == (2003, "Bottom")


def test_links_show_nothing_hidden_or_outside(env, tmp_path):
    folder = tmp_path / ".cache/site"  # The folder itself may lie in a hidden one.
    (folder / ".git").mkdir(parents=True)
    for name in ("own.txt", ".env", ".git/config", "../outside.txt"):
        (folder / name).write_text("content")
    links = {"same": "own.txt", "env": ".env", "again": "env", "git": ".git", "up": ".."}
    for name, target in (links | {"loop": "loop", "page.html": ".env"}).items():
        (folder / name).symlink_to(target)
    names = ["own.txt", "same", "env", "again", "git/config", "up/outside.txt", "loop"]
    served = [name for name in names if site.find([("/", folder)], f"{site.ORIGIN}/{name}")]
    assert served == ["own.txt", "same"]
    with pytest.raises(UserError, match=r"page.html is missing, hidden, or a link"):
        Player(env, str(folder))


EQUIV = '<META HTTP-EQUIV="Content-Type" CONTENT="text/html; Charset=Shift_JIS">'


@pytest.mark.parametrize(
    ("head", "text", "encoding"),
    [
        ('<script charset="iso-8859-1"></script><!-- <meta charset=koi8-r> -->', "Café", "utf-8"),
        ("<meta charset=iso-8859-1>", "Café", "utf-8-sig"),
        (f"<!--{' ' * 5000}--><![if x]><meta charset=iso-8859-1>", "“Café”", "cp1252"),
        (EQUIV, "送信", "shift_jis"),
        (EQUIV, "送信", "utf-8"),
    ],
    ids=["script", "bom", "late", "http-equiv", "saved anew"],
)
def test_a_page_is_read_in_utf8_or_as_it_declares(env, tmp_path, head, text, encoding):
    page = task_page(tmp_path, f"<button>{text}</button>")
    page.write_bytes((head + page.read_text("utf-8")).encode(encoding))
    assert Player(env, page).find(tag="button").text == text


def test_a_script_that_is_not_utf8_is_read_as_its_tag_says(env, tmp_path):
    (tmp_path / "words.js").write_bytes("document.write('<p>Café')".encode("cp1252"))
    html = "<script charset=latin1 src=words.js></script>"
    assert Player(env, web_task(tmp_path, html)).find(tag="p").text == "Café"


def test_a_reward_is_a_finite_number(env, tmp_path):
    def paid(page):
        return math.inf

    task = web_task(tmp_path, "x", reward=paid)
    with pytest.raises(UserError, match="callback paid of the task 'web' returned inf"):
        Player(env, task).do()
    for wrong in (math.nan, -math.inf, "1", [1.0], {}, 1j, 10**400):
        with pytest.raises(UserError, match="Return a finite number"):
            rewards.from_callback(task.name, paid, wrong)
    given = True, np.float32(0.5), -1
    assert [rewards.from_callback(task.name, paid, x).reward for x in given] == [1, 0.5, -1]

    page = task_page(tmp_path, '<button onclick="core.endEpisode(1 / 0)">x</button>')
    with pytest.raises(UserError, match=r"'page' called core.endEpisode with NaN, an infinity"):
        Player(env, page).click(tag="button")
    assert rewards.from_page("guess-number", True, None) == -1
