"""Tabs and pop-up windows, on both clocks."""

import io
import time

import pytest
from PIL import Image

from tests.helpers import A, Player
from uijax import text
from uijax.environments import VectorEnv, WebTask
from uijax.environments.runtime.tabs import MAX_TABS
from uijax.environments.types import HELD, OpenTab

both_clocks = pytest.mark.parametrize("virtual", [True, False], ids=["virtual", "real"])


def visit(env, server, virtual=True, instruction="Look around.", pixels=None, **options):
    task = WebTask(server.origin, instruction, size=(400, 300), virtual_time=virtual, **options)
    return Player(env, task, pixels=pixels)


def press(player, label):
    return player.do(A.CLICK_ON, ref=player.find(text=label).ref)


def texts(player):
    return [element.text for element in player.observation.elements if element.text]


@both_clocks
def test_a_pop_up_reports_to_its_opener_and_closes(described, make_server, virtual):
    home, other = make_server(), make_server()
    home.routes["/"] = f"""<p id="said">Nobody</p>
        <button onclick="window.open('{other.origin}', 'who', 'width=200,height=150')">Ask</button>
        <script>onmessage = (event) => (said.textContent = event.data)</script>"""
    other.routes["/"] = """<title>Who</title><body style="background: #00f"><input id="who">
        <button onclick="opener.postMessage(who.value, '*'); window.close()">Tell</button>"""
    player = visit(described, home, virtual, pixels=True, allowed_origins=[other.origin])
    refs = {element.ref for element in player.observation.elements}
    press(player, "Ask")
    assert [(tab.title, tab.is_active) for tab in player.observation.tabs][1:] == [("Who", True)]
    assert not refs & {element.ref for element in player.observation.elements}
    picture = Image.open(io.BytesIO(player.observation.png)).convert("RGB")
    assert picture.size == (400, 300) and picture.getpixel((390, 290)) == (0, 0, 255)
    player.do(A.FILL, ref=player.find(id="who").ref, text="Ines")
    press(player, "Tell")
    assert player.find(id="said").text == "Ines" and not player.observation.tabs


@both_clocks
def test_an_opener_that_watches_its_pop_up_closes_it(described, make_server, virtual):
    server = make_server()
    server.routes["/"] = """<button onclick="ask(this)">Ask</button><script>
        function ask(button) {
          const popup = open('/consent');
          setInterval(() => {
            if (!popup.location.search) return;
            button.textContent = popup.location.search;
            popup.close();
          }, 20);
        }</script>"""
    server.routes["/consent"] = '<a href="/done?yes">Agree</a>'
    player = visit(described, server, virtual)
    press(player, "Ask")
    press(player, "Agree")
    assert texts(player) == ["?yes"]


@both_clocks
@pytest.mark.parametrize(
    "control, key",
    [
        ('<a href="/next" target="_blank">Go</a>', ""),
        ('<a href="/next">Go</a>', "C-"),
        ('<form method="post" action="/next" target="_blank"><button>Go</button></form>', ""),
        ("<button onclick=\"window.open().location = '/next'\">Go</button>", ""),
        (
            "<button onclick=\"window.open().document.write('<a href=/last>Next</a>')\">Go</button>",
            "",
        ),
    ],
)
def test_a_new_tab_is_followed_and_going_back_closes_it(
    described, make_server, virtual, control, key
):
    server = make_server()
    server.routes = {"/": control, "/next": '<a href="/last">Next</a>', "/last": "<p>Last"}
    player = visit(described, server, virtual, pixels=True)
    player.do(A.CLICK_ON, ref=player.find(text="Go").ref, key=key)
    assert texts(player) == ["Next"] and len(player.observation.tabs) == 2
    press(player, "Next")
    assert texts(player) == ["Last"]
    for _ in range(2):
        if player.observation.tabs:
            player.do(A.BACK)
    assert texts(player) == ["Go"] and not player.observation.tabs


@both_clocks
@pytest.mark.parametrize(
    "is_elsewhere",
    [False, pytest.param(True, marks=pytest.mark.slow)],
    ids=["same origin", "another"],
)
@pytest.mark.parametrize(
    "control",
    [
        '<a href="{}" target="help">Go</a>',
        '<form action="{}" target="help"><button>Go</button></form>',
        '<form method="post" action="{}" target="help"><button>Go</button></form>',
        "<button onclick=\"window.open('{}', 'help')\">Go</button>",
    ],
)
def test_a_named_tab_that_is_open_is_followed_again(
    described, make_server, virtual, is_elsewhere, control
):
    home = make_server()
    other = make_server() if is_elsewhere else home
    home.routes["/"] = "<button>Stay</button>" + control.format(f"{other.origin}/help")
    other.routes |= {"/help": '<a href="/more">More</a>', "/more": "<p>The end"}
    player = visit(described, home, virtual, allowed_origins=[other.origin])
    for _ in range(2):
        press(player, "Go")
        assert texts(player) == ["More"] and len(player.observation.tabs) == 2
        press(player, "More")
        player.do(A.FOCUS_TAB, field=0)
        press(player, "Stay")
        assert texts(player) == ["Stay", "Go"]


@both_clocks
@pytest.mark.parametrize("move", ["location = '/last'", "document.forms[0].submit()"])
def test_a_tab_that_moves_on_by_itself_stays_in_the_background(
    described, make_server, virtual, move
):
    server = make_server()
    server.routes = {
        "/": """<button onclick="window.other = window.open('/other', 'other')">Go</button>
            <button onclick="other.postMessage('', '*')">Tell</button>""",
        "/other": f"<form action=/last>Other</form><script>onmessage = () => ({move})</script>",
        "/last": "<p>Last",
    }
    player = visit(described, server, virtual)
    press(player, "Go")
    player.do(A.FOCUS_TAB, field=0)
    press(player, "Tell")
    deadline = time.monotonic() + 30  # A step does not wait for a tab in the background.
    while not player.do().observation.tabs[1].url.startswith(f"{server.origin}/last"):
        assert time.monotonic() < deadline
    player.do()
    assert texts(player) == ["Go", "Tell"]


@both_clocks
def test_a_pop_up_that_is_written_and_left_open_is_not_waited_for(described, make_server, virtual):
    server = make_server()
    server.routes["/"] = """<button onclick="window.open().document.write('<p>Hi')">Go</button>"""
    player = visit(described, server, virtual)
    press(player, "Go")
    assert texts(player) == ["Hi"]
    assert player.js("document.readyState") == "loading"  # To give up on it would have stopped it.


@both_clocks
def test_a_pop_up_is_waited_for_until_it_is_parsed(described, make_server, virtual):
    server = make_server()
    server.routes = {
        "/": """<button onclick="window.open('/next')">Go</button>""",
        "/next": '<p>First</p><script src="/slow"></script><p>Last',
        "/slow": lambda: time.sleep(1) or "",
    }
    player = visit(described, server, virtual, max_wait_ms=200)
    press(player, "Go")
    assert texts(player) == ["First", "Last"]


def test_a_pop_up_keeps_its_name_clock_and_random_state_from_page_to_page(described, make_server):
    server = make_server()
    page = '<a href="/last">Next</a><script>first = [name, Date.now(), Math.random()]</script>'
    server.routes = {"/": '<a href="/next" target="help">Go</a>', "/next": page, "/last": page}
    player = visit(described, server)
    press(player, "Go")
    _, earlier, drawn = player.js("first")
    press(player, "Next")
    name, later, drawn_next = player.js("first")
    assert name == "help" and later > earlier and drawn_next != drawn


@both_clocks
def test_browsergyms_tab_actions(described, make_server, virtual):
    server = make_server()
    server.routes = {"/": '<title>First</title><input id="box">', "/2": "<title>Second</title>Two"}
    player = visit(described, server, virtual)

    def call(source):
        return player.act(text.parse_action(source)).observation

    box = player.find(id="box").ref
    call(f"fill('{box}', 'kept')")
    assert call("tab_close()").error == "The only tab cannot be closed."
    assert call("new_tab()").url == "about:blank"
    assert call(f"goto('{server.origin}/2')").tabs == (
        OpenTab(f"{server.origin}/", "First"),
        OpenTab(f"{server.origin}/2", "Second", is_active=True),
    )
    assert "not on the page" in call(f"click('{box}')").error
    assert call("tab_focus(2)").error == "There is no tab 2. They are 0 to 1."
    call("tab_focus(0)")
    assert player.find(ref=box).value == "kept"
    assert call("tab_close()").title == "Second" and player.js("document.title") == "Second"


def test_a_pop_up_to_a_blocked_origin_is_closed_and_named(described, make_server):
    home, other = make_server(), make_server()
    home.routes["/"] = f'<a href="{other.origin}" target="_blank">Go</a>'
    player = visit(described, home)
    assert press(player, "Go").blocked == (other.origin,)
    assert texts(player) == ["Go"] and not player.observation.tabs and not other.connections


def test_a_link_to_another_program_leaves_no_blank_tab(show):
    player = show('<a href="mailto:ada@example.org" target="_blank">Write</a>')
    press(player, "Write")
    assert texts(player) == ["Write"] and not player.observation.tabs


def test_a_pop_ups_first_request_can_be_held_back(make_server):
    server = make_server()
    server.routes["/"] = '<form method="post" action="/pay" target="_blank"><button>Go</button>'
    with VectorEnv(1, approve=lambda request: False) as env:
        step = press(visit(env, server), "Go")
    assert [(each.method, each.status) for each in step.requests] == [("POST", HELD)]
    assert "/pay" not in server.paths and not step.observation.tabs


def test_a_window_that_opens_as_the_page_loads_stays_behind_and_is_gone_next_time(show):
    player = show("<p>Home</p><script>if (!localStorage.x) open()</script>")
    assert texts(player) == ["Home"] and len(player.observation.tabs) == 2
    assert not show("<p>Home").observation.tabs


@pytest.mark.slow
def test_a_page_cannot_open_tabs_without_end(show):
    player = show('<button onclick="for (let i = 0; i < 40; i++) window.open()">Go</button>')
    assert len(press(player, "Go").observation.tabs) == MAX_TABS


def test_a_click_with_control_opens_another_site(described, make_server):
    home, other = make_server(), make_server()
    origin = other.origin.replace("127.0.0.1", "localhost")
    home.routes["/"], other.routes["/"] = f'<a href="{origin}">Go</a>', "<p>There"
    player = visit(described, home, allowed_origins=[origin])
    player.do(A.CLICK_ON, ref=player.find(text="Go").ref, key="C-")
    assert texts(player) == ["There"] and player.js("document.hasFocus()")


def test_a_pop_up_that_reports_and_closes_at_once_is_heard_in_its_step(described, make_server):
    server = make_server()
    server.routes["/"] = """<button onclick="window.open('/slow')">Ask</button>
        <script>onmessage = (event) => (document.body.textContent = event.data)</script>"""
    server.routes["/slow"] = lambda: time.sleep(0.3) or f"{server.origin}/back"
    server.routes["/back"] = "<script>opener.postMessage('Ines'); close()</script>"
    player = visit(described, server)
    press(player, "Ask")
    assert texts(player) == ["Ines"] and not player.observation.tabs


@pytest.mark.slow
def test_an_opener_that_polls_has_noticed_that_its_pop_up_closed(described, make_server):
    server = make_server()
    server.routes["/"] = """<button onclick="ask(this)">Ask</button><script>function ask(button) {
        const popup = open('/consent');
        setTimeout(() => setInterval(() => popup.closed && (button.textContent = 'Back'), 1500)) }
        </script>"""
    server.routes["/consent"] = '<button onclick="window.close()">Agree</button>'
    player = visit(described, server, virtual=False)
    press(player, "Ask")
    press(player, "Agree")
    assert texts(player) == ["Back"]


def test_a_tab_that_closes_during_a_reward_crashes_nothing_and_takes_no_action(
    described, make_server
):
    server = make_server()
    server.routes["/"] = """<button onclick="window.open('/brief')">Ask</button>"""
    server.routes["/brief"] = "<p>Brief"
    answers = []
    closing = "opener ? new Promise(() => close()) : 'opener'"
    player = visit(described, server, reward=lambda page: answers.append(page.evaluate(closing)))
    assert not press(player, "Ask").done and answers == ["opener"]
    step = player.do(A.KEY, key="<Enter>")  # It was meant for the pop-up, and would press Ask.
    assert "closed by itself" in step.observation.error and texts(player) == ["Ask"]


def test_tabs_on_the_virtual_clock_draw_ids_of_their_own_and_repeat_them(show):
    def ids():
        player = show("""<a href="page.html" target="_blank">Go</a><p id="drawn"></p>
            <script>drawn.textContent = crypto.randomUUID()</script>""")
        for _ in range(2):
            yield player.find(id="drawn").text
            press(player, "Go")
        yield player.find(id="drawn").text

    first = list(ids())
    assert len(set(first)) == 3 and list(ids()) == first


def test_a_built_in_task_has_one_tab(described):
    step = Player(described, "click-test").do(A.NEW_TAB)
    assert step.observation.error == "This task has only one tab."
