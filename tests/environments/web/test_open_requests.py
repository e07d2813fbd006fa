"""What never ends does not hold a step up, and what is merely slow is waited for."""

import base64
import hashlib
import http.server
import queue
import threading
import time

import pytest

from tests.helpers import Player
from uijax.environments import ActionType as A
from uijax.environments import WebTask

both_clocks = pytest.mark.parametrize("virtual_time", [True, False])
PATIENCE_S = (
    5  # A step that waits for an endless request takes at least this long, on either clock.
)
PAGE = """<!DOCTYPE html><button id=go>Go</button><a id=next href=/?next>Next</a><p id=out>-</p>
    <p id=news>-</p><script>const text = async (path) => (await fetch(path)).text();
    go.onclick = async () => out.textContent = await text('/slow'); %s</script>"""


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def begin(self, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Connection", "close")
        self.end_headers()

    def do_GET(self):
        server, path = self.server, self.path.partition("?")[0]
        if path == "/":
            self.begin("text/html")
            self.wfile.write(server.page.encode())
        elif path == "/slow":
            server.news.put("news")
            time.sleep(0.4)
            self.begin("application/json")
            time.sleep(0.4)
            self.wfile.write(b"arrived")
        elif path == "/slow.js":
            time.sleep(0.5)
            self.begin("text/javascript")
            self.wfile.write(b"out.textContent = 'arrived'")
        elif path == "/poll":
            news = server.news.get()
            self.begin("text/plain")
            self.wfile.write(news.encode())
        elif path == "/events":
            self.begin("text/event-stream")
            while not server.is_over.wait(0.04):
                self.wfile.write(f"data: {time.monotonic()}\n\n".encode())
        elif path == "/socket":
            self.answer_on_socket()
        elif path == "/never":
            server.is_over.wait()
        self.close_connection = True

    def answer_on_socket(self):
        key = self.headers["Sec-WebSocket-Key"] + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
        self.send_response(101)
        self.send_header("Upgrade", "websocket")
        self.send_header("Connection", "Upgrade")
        accept = base64.b64encode(hashlib.sha1(key.encode()).digest()).decode()
        self.send_header("Sec-WebSocket-Accept", accept)
        self.end_headers()
        self.rfile.read(1)
        self.wfile.write(b"\x81\x07arrived")
        self.server.is_over.wait()

    def log_message(self, *_):
        pass


@pytest.fixture
def serve(described):
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.news, server.is_over = queue.Queue(), threading.Event()
    server.handle_error = lambda *_: None  # The browser leaves in the middle of what never ends.
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()

    def serve(script, virtual_time):
        server.page = PAGE % script
        origin = f"http://127.0.0.1:{server.server_port}"
        options = {"virtual_time": virtual_time, "max_wait_ms": PATIENCE_S * 1000}
        return Player(described, WebTask(origin, "", size=(300, 200), **options))

    yield serve
    server.is_over.set()
    for _ in range(9):
        server.news.put("")
    server.shutdown()
    server.server_close()
    assert not described.failures


def click_promptly(page, name):
    began = time.monotonic()
    page.do(A.CLICK_ON, ref=page.find(id=name).ref)
    assert time.monotonic() - began < PATIENCE_S - 0.5


STREAMS = {
    "an event source": "new EventSource('/events').onmessage = (e) => news.textContent = e.data",
    "a streamed fetch": """(async () => { const reader = (await fetch('/events')).body.getReader();
        for (;;) news.textContent = (await reader.read()).value.join('') })()""",
}
POLLS = {
    "fetch": "(async () => { for (;;) news.textContent += await text(`/poll?at=${Date.now()}`) })()",
    "XMLHttpRequest with a pause": """(function poll() { const request = new XMLHttpRequest();
        request.onload = () => { news.textContent += request.response; setTimeout(poll, 1100) };
        request.open('GET', '/poll'); request.send() })()""",
}
STUCK = {
    "a request": "fetch('/never')",
    "an image": "document.write('<img src=/never>')",
    "a frame": "document.write('<iframe src=/never></iframe>')",
}


@both_clocks
@pytest.mark.parametrize(
    "name", ["an event source", pytest.param("a streamed fetch", marks=pytest.mark.slow)]
)
def test_a_stream_does_not_hold_a_step_up_and_a_slow_body_does(serve, name, virtual_time):
    page = serve(STREAMS[name], virtual_time)
    click_promptly(page, "go")
    assert page.find(id="out").text == "arrived" and page.find(id="news").text != "-"


@pytest.mark.slow
@both_clocks
@pytest.mark.parametrize("name", POLLS)
def test_a_long_poll_is_waited_for_only_once(serve, name, virtual_time):
    page = serve(POLLS[name], virtual_time)
    for _ in range(3):
        page.js("out.textContent = '-'")
        click_promptly(page, "go")
        assert page.find(id="out").text == "arrived" and "news" in page.find(id="news").text


@pytest.mark.slow
@both_clocks
@pytest.mark.parametrize("name", STUCK)
def test_what_never_loads_is_waited_for_only_once(serve, name, virtual_time):
    route = "go.addEventListener('click', () => history.pushState(0, '', '?route'));"
    page = serve(route + STUCK[name], virtual_time)
    click_promptly(page, "go")
    assert page.find(id="out").text == "arrived"
    click_promptly(page, "next")
    assert page.observation.url.endswith("?next")


@both_clocks
def test_a_slow_module_is_waited_for(serve, virtual_time):
    page = serve("go.onclick = () => import('/slow.js')", virtual_time)
    click_promptly(page, "go")
    assert page.find(id="out").text == "arrived"


def test_the_answer_on_a_socket_is_waited_for(serve):
    script = """const socket = new WebSocket('/socket'); go.onclick = () => socket.send('Go');
        socket.onmessage = (event) => out.textContent = event.data"""
    page = serve(script, virtual_time=True)
    click_promptly(page, "go")
    assert page.find(id="out").text == "arrived"
