"""Users' folders of task pages, and ordinary web pages."""

import time

import pytest

from tests.helpers import PAGES, A, Player, task_page
from uijax.environments import Outcome, VectorEnv, WebTask, resolve_tasks
from uijax.environments.tasks import task_spec
from uijax.errors import UserError

HELLO = (PAGES / "tasks/say-hello.html").read_text("utf-8")


def test_a_folder_of_pages_is_a_set_of_tasks(env):
    (task,) = resolve_tasks(str(PAGES / "tasks"))
    assert resolve_tasks(task_spec([task])) == [task]
    player = Player(env, task, 2, mode="test")
    assert player.observation.instruction == f"Greet {player.fields['name']}."
    player.do(A.TYPE_FIELD_INTO, ref=player.find(id="name").ref)
    assert player.click(id="send").outcome == Outcome.SUCCESS


@pytest.mark.parametrize(
    "content",
    [
        HELLO.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        HELLO.encode("utf-16"),
        HELLO.replace("<head>", '<head><meta charset="windows-1252">').encode("cp1252"),
    ],
    ids=["bom-crlf", "utf-16", "declared"],
)
def test_a_page_as_people_save_it_gives_the_same_problems(env, tmp_path, content):
    (tmp_path / "Say hello #1.HTML").write_bytes(content)
    (task,) = resolve_tasks(tmp_path)
    names = {Player(env, task, seed).fields["name"] for seed in range(8)}
    assert "Zoë" in names <= {"Zoë", "Ada", "Noor", "Kenji"}


def test_fields_are_optional_and_the_pages_own_time_limit_holds(env, tmp_path):
    page = task_page(tmp_path, "x", "core.EPISODE_MAX_TIME = 1000", name="click-button")
    player = Player(env, page)
    assert player.fields == {}
    assert [player.do().outcome for _ in range(2)] == [None, Outcome.TIMEOUT]


def test_a_pages_own_reason_does_not_make_a_time_out(env, tmp_path):
    button = """<button onclick="core.endEpisode(-1, false, 'timed out: the oven')">go</button>"""
    step = Player(env, task_page(tmp_path, button)).click(text="go")
    assert (step.outcome, step.reason) == (Outcome.FAILURE, "timed out: the oven")


@pytest.mark.parametrize(
    ("html", "cause"),
    [
        ("<p>Just a page</p>", "does not load ../core/core.js"),
        ('<script src="../core/core.js"></script>', "defines no genProblem"),
        (HELLO.replace("core.sample", "core.simple"), "core.simple is not a function"),
    ],
    ids=["no-core", "no-generator", "throws"],
)
def test_a_broken_page_gets_one_message_and_the_environment_lives_on(env, tmp_path, html, cause):
    (tmp_path / "broken.html").write_text(html, "utf-8")
    with pytest.raises(UserError, match=f"broken.html does not work: .*{cause}"):
        Player(env, tmp_path / "broken.html")
    assert Player(env, "click-test").click(tag="button").reward == 1


@pytest.mark.parametrize(
    "area", ['<a href="other.html">go</a>', "<form><button>go</button></form>"]
)
def test_leaving_a_task_page_fails_the_episode(env, tmp_path, area):
    page = task_page(tmp_path, area)
    for click in (Player.click, Player.click_element):
        step = click(Player(env, page), text="go")
        assert (step.outcome, step.reason) == (Outcome.FAILURE, "navigated away")


def test_callbacks_run_here_and_follow_the_page_as_it_navigates(env, make_server):
    server, seeds = make_server(), []
    server.routes["/"] = '<form action="/found"><input name="q"><button>Search</button></form>'
    server.routes["/found"] = lambda: time.sleep(0.3) or "<h1>Results</h1>"

    def reset(page, seed):
        seeds.append((seed, page.evaluate("document.cookie + localStorage.length")))
        page.evaluate("document.cookie = 'a=1'; localStorage.a = 1")
        return f"Search for item {seed}.", {"query": f"item {seed}"}

    def reward(page):
        return float(page.url.endswith("q=item+7")) if "/found" in page.url else None

    task = WebTask(server.origin, "", reward, reset, size=(400, 300))
    for seed, outcome in [(7, Outcome.SUCCESS), (8, Outcome.FAILURE)]:
        player = Player(env, task, seed)
        first = player.observation
        assert (first.instruction, first.pixels.shape) == (
            f"Search for item {seed}.",
            (300, 400, 3),
        )
        player.click(name="q")
        player.do(A.TYPE_FIELD)
        assert player.keys("<Enter>").outcome == outcome
        assert player.find(text="Results").ref > max(e.ref for e in first.elements)
    assert seeds == [(7, "0"), (8, "0")]


def test_an_observation_waits_for_timers_and_requests_but_not_for_ever(env, make_server):
    server = make_server()
    server.routes["/slow"] = lambda: time.sleep(0.4) or "arrived"
    server.routes["/"] = """<p id="out">-</p>
        <button onclick="setTimeout(async () =>
            out.innerHTML = await (await fetch('/slow')).text(), 300)">load</button>
        <button onclick="setInterval(() => out.textContent = Math.random(), 5)">spin</button>"""
    player = Player(env, WebTask(server.origin, "", max_wait_ms=2500, step_limit=2))
    player.click(text="load")
    assert player.find(id="out").text == "arrived"
    assert player.click(text="spin").outcome == Outcome.TIMEOUT


def test_frames_shadow_roots_dialogs_and_long_pages(env, tmp_path):
    (tmp_path / "inner.html").write_text("<body style='margin: 0'><input id='framed'>")
    (tmp_path / "index.html").write_text(
        """<!DOCTYPE html><div id="host"><b>slotted</b></div>
        <iframe src="inner.html" style="margin-left: 50px; height: 40px"></iframe>
        <div style="height: 0"><i style="position: absolute; right: 0">floating</i></div>
        <p style="visibility: hidden">hidden</p><details><summary>more</summary>folded</details>
        <p id="end" style="margin-top: 2000px">end</p>
        <script>host.attachShadow({mode: 'closed'}).innerHTML =
          '<button onclick="this.textContent = confirm(`Sure?`)">ask</button><slot></slot>'
        </script>"""
    )
    player = Player(env, WebTask((tmp_path / "index.html").as_uri(), "", size=(500, 300)))
    texts = {element.text for element in player.observation.elements}
    assert {"slotted", "floating", "ask", "more"} <= texts
    assert not {"hidden", "folded"} & texts
    assert player.click(text="ask").dialogs == ("Sure?",)
    assert player.find(tag="button").text == "true"
    assert player.find(id="framed").left == 60
    player.click(id="framed")
    player.do(A.TYPE_TEXT, text="inside")
    assert player.find(focused=True).value == "inside"
    top = player.find(id="end").top
    player.do(A.WHEEL_DOWN, 400, 250)
    assert player.find(id="end").top == top - 50


def test_a_new_tab_opens_in_this_one_and_the_clipboard_comes_along(env, make_server):
    server = make_server()
    server.routes["/"] = '<input value="carried"><a href="/next" target="_blank">next</a>'
    server.routes["/next"] = '<input id="second">'
    player = Player(env, WebTask(server.origin, ""))
    player.click(value="carried")
    player.keys("C-a", "C-c")
    player.click(text="next")
    player.click(id="second")
    player.keys("C-v")
    assert player.find(id="second").value == "carried"


def test_a_huge_page_is_cut_with_a_count(tmp_path):
    (tmp_path / "big.html").write_text("<!DOCTYPE html>" + "<p>row</p>" * 500 + "x" * 20_000)
    with VectorEnv(1, max_elements=101) as env:
        seen = Player(env, WebTask(tmp_path / "big.html", "")).observation
    assert 90 < len(seen.elements) <= 101 and len(seen.elements) + seen.omitted == 502
    assert seen.elements[-1].text.startswith("xxx")  # What follows the long list is kept.


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"url": "no/such/page.html"}, "There is no file"),
        ({"url": "ftp://127.0.0.1/"}, "is not an address"),
        ({"allowed_origins": ["http://*"]}, "is not an address"),
        ({"allowed_origins": ["http://a;b"]}, "is not an address"),
        ({"allowed_origins": "http://127.0.0.1"}, "a list of origins"),
        ({"size": (100_000, 10)}, "1 to 4096"),
    ],
)
def test_a_wrong_web_task_is_refused_at_once(options, message):
    with pytest.raises(UserError, match=message):
        WebTask(**{"url": "http://127.0.0.1:1", "instruction": "", **options})


def test_a_server_that_is_down_is_named(env, make_server):
    server = make_server()
    server.shutdown()
    server.server_close()
    with pytest.raises(UserError, match=r"Could not open .*ERR_CONNECTION_REFUSED"):
        Player(env, WebTask(server.origin, ""))
