"""What stands between a task and its site: certificates, sessions, origins, resets and files."""

import http.server
import logging
import ssl
import subprocess
import tempfile
import threading
import time

import pytest
from playwright import sync_api

from tests.helpers import A, Player
from uijax.environments import Outcome, VectorEnv, WebTask
from uijax.environments.browser import locate
from uijax.errors import UserError

SIGN_IN = """() => new Promise((done) => {
  const opening = indexedDB.open('auth', 3);
  opening.onupgradeneeded = () => {
    const users = opening.result.createObjectStore('users', { keyPath: 'id' });
    users.createIndex('names', 'name');
    const shared = [1, null];
    users.add({ id: 7, name: 'Ines', since: new Date(5), key: new Uint8Array([1, 2]),
      roles: [shared, shared] });
    opening.result.createObjectStore('tokens').add('t-1', ['now', 1]);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""
READ_SESSION = """new Promise((done) => {
  const opening = indexedDB.open('auth');
  opening.onsuccess = () => {
    const reading = opening.result.transaction(['users', 'tokens']);
    const user = reading.objectStore('users').index('names').get('Ines');
    const token = reading.objectStore('tokens').get(['now', 1]);
    reading.oncomplete = () => {
      const { id, since, key, roles } = user.result;
      done([opening.result.version, id, since.getTime(), [...key], roles, token.result]);
    };
  };
})"""


class Files(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        is_file = self.path == "/report"
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        if is_file:
            self.send_header("Content-Disposition", 'attachment; filename="report.csv"')
        self.end_headers()
        links = """<a href="/report">Link</a> <a href="/report" target="_blank">Tab</a>
            <button onclick="const a = document.createElement('a'); a.download = 'report.csv';
              a.href = window.URL.createObjectURL(new Blob(['a,b'])); a.click()">Script</button>"""
        self.wfile.write(b"a,b" if is_file else links.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def files():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        yield server
        server.shutdown()


def serve(server, scheme="http"):
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    return f"{scheme}://127.0.0.1:{server.server_port}"


@pytest.mark.parametrize("virtual", [True, False], ids=["virtual", "real"])
def test_downloads_go_to_the_tasks_folder_and_replace_nothing(described, files, tmp_path, virtual):
    (tmp_path / "report.csv").write_text("mine")
    seen = []
    task = WebTask(
        serve(files),
        "Get the report.",
        reward=lambda page: seen.append(page.downloads),
        virtual_time=virtual,
        downloads=tmp_path,
    )
    player = Player(described, task)
    for number, label in enumerate(("Link", "Tab", "Script"), 1):
        step = player.do(A.CLICK_ON, ref=player.find(text=label).ref)
        assert step.downloads == (str(tmp_path / f"report ({number}).csv"),)
        assert not step.observation.tabs and not step.observation.error
    assert [file.read_text() for file in seen[-1]] == ["a,b"] * 3
    assert (tmp_path / "report.csv").read_text() == "mine" and len(list(tmp_path.iterdir())) == 4


@pytest.mark.slow
def test_a_frames_slow_link_and_a_blobs_window_are_downloads(described, make_server, tmp_path):
    home, other = make_server(), make_server()
    home.routes["/"] = f'<iframe src="{other.origin}"></iframe>'
    other.routes["/"] = """<a href="/slow" download="slow.txt">Link</a><button id="go">Blob</button>
        <script>go.onclick = () =>
          open(URL.createObjectURL(new Blob(['a,b'], { type: 'text/csv' })))</script>"""
    other.routes["/slow"] = lambda: time.sleep(2.5) or "Late"
    options = {"allowed_origins": [other.origin], "downloads": tmp_path, "virtual_time": True}
    player = Player(described, WebTask(home.origin, "Get the report.", **options))
    for label in ("Link", "Blob"):
        step = player.do(A.CLICK_ON, ref=player.find(text=label).ref)
        assert len(step.downloads) == 1 and not step.observation.tabs


def test_a_self_signed_certificate_needs_the_users_word(described, files, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split()
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    files.socket = context.wrap_socket(files.socket, server_side=True)
    url = serve(files, "https")
    assert Player(described, WebTask(url, "", ignore_https_errors=True)).all(text="Link")
    with pytest.raises(UserError, match="--ignore_https_errors"):
        Player(described, WebTask(url, ""))


def test_a_session_that_playwright_saved_from_indexeddb_is_restored(described, make_server):
    server = make_server()
    with sync_api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=next(locate.candidates(None, True)))
        page = browser.new_page()
        page.goto(server.origin)
        page.evaluate(SIGN_IN)
        state = page.context.storage_state(indexed_db=True)
        browser.close()
    player = Player(described, WebTask(server.origin, "", storage_state=state, virtual_time=True))
    assert player.js(READ_SESSION) == [3, 7, 5, [1, 2], [[1, None]] * 2, "t-1"]


def test_each_blocked_origin_is_named_once_with_the_flag_that_allows_it(make_server, caplog):
    home, scripts, data, sockets = (make_server() for _ in range(4))
    home.routes["/"] = f"""<script src="{scripts.origin}/app.js"></script><img src="/missing">
        <script>fetch('{data.origin}'); new WebSocket('{sockets.origin.replace("http", "ws")}')
        </script>"""
    home.routes["/away"] = data.origin
    with caplog.at_level(logging.WARNING), VectorEnv(1) as env:
        for _ in range(2):
            player = Player(env, WebTask(home.origin, ""))
            blocked = {*player.last.blocked, *player.do().blocked}
            assert blocked == {scripts.origin, data.origin, sockets.origin}
        with pytest.raises(UserError, match=f"--allowed_origins={data.origin}"):
            Player(env, WebTask(f"{home.origin}/away", ""))
    assert caplog.text.count(f"--allowed_origins={scripts.origin}.") == 1


def test_a_site_is_reset_before_its_page_is_asked_for(described, make_server):
    server = make_server()

    def before_load(seed):
        server.routes["/"] = f"<p>Seed {seed} after {len(server.paths)} requests"

    task = WebTask(server.origin, "", before_load=before_load, virtual_time=True)
    assert Player(described, task, seed=4).all(text="Seed 4 after 0 requests")


def test_a_reward_knows_its_last_call_and_gives_a_reason(show):
    player = show("<p>Hi", step_limit=2, reward=lambda p: (1, "it waited") if p.is_final else None)
    assert not player.do().done
    assert (player.do().outcome, player.last.reason) == (Outcome.SUCCESS, "it waited")
    with pytest.raises(UserError, match="a pair of that and a reason"):
        show("<p>Hi", reward=lambda page: ("fine", 1)).do()


def test_a_long_temporary_folder_does_not_stop_the_browser(tmp_path, monkeypatch):
    (folder := tmp_path / ("long" * 30)).mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", None)
    with VectorEnv(1) as env:
        assert Player(env, "click-test").all(tag="button")
