"""A page reaches only what was allowed. Both servers are the tests' own, on loopback."""

import os

import psutil
import pytest

from tests.helpers import Player, descendants, task_page
from uijax.environments import VectorEnv, WebTask
from uijax.environments.browser import site
from uijax.errors import UserError


def attempts(origin):
    """A script that tries every way of reaching an origin."""
    return f"""
        const to = (path) => '{origin}/' + path;
        fetch(to('fetch')).catch(() => {{}});
        fetch('/redirect').catch(() => {{}});
        new Image().src = to('image');
        navigator.sendBeacon(to('beacon'));
        new WebSocket(to('socket').replace('http', 'ws'));
        new Worker(URL.createObjectURL(new Blob([`fetch('${{to('worker')}}')`])));
        document.body.insertAdjacentHTML('beforeend', `<iframe src="${{to('frame')}}"></iframe>
            <link rel="preconnect" href="${{to('')}}"><link rel="prefetch" href="${{to('pre')}}">`);
        document.open(to('popup'), 'other', '');"""


def settle(player):
    player.js("__uijax.sleep(700)")


@pytest.mark.parametrize("allowed", [False, True])
def test_another_origin_is_reached_only_when_allowed(env, make_server, allowed):
    home, other = make_server(), make_server()
    home.routes["/"] = f"<body><script>{attempts(other.origin)}</script>"
    home.routes["/redirect"] = f"{other.origin}/redirected"
    settle(Player(env, WebTask(home.origin, "", allowed_origins=[other.origin] * allowed)))
    ways = {"/fetch", "/redirected", "/image", "/beacon", "/socket", "/worker", "/frame"}
    if allowed:
        assert ways <= set(other.paths)
    else:
        assert other.connections == 0
    assert "/redirect" in home.paths


def test_task_pages_reach_no_server(env, make_server, tmp_path):
    server = make_server()
    settle(Player(env, task_page(tmp_path, "x", attempts(server.origin))))
    player = Player(env, "click-test")
    player.js(f"(() => {{ {attempts(server.origin)} }})()")
    settle(player)
    assert server.connections == 0


def test_links_and_redirects_to_other_origins_leave_the_page_in_place(env, make_server):
    home, other = make_server(), make_server()
    home.routes["/redirect"] = other.origin + "/"
    home.routes["/"] = f"""<a href="{other.origin}">direct</a> <a href="/redirect">bounced</a>
        <a href="{other.origin}" target="tab">named</a>
        <button onclick="window.open('{other.origin}')">script</button>"""
    player = Player(env, WebTask(home.origin, ""))
    for text in ("direct", "bounced", "named", "script"):
        player.click(text=text)
    assert player.js("location.origin") == home.origin
    with pytest.raises(UserError, match=f"It leads to {other.origin}, which is blocked"):
        Player(env, WebTask(f"{home.origin}/redirect", ""))
    assert other.connections == 0


def test_a_page_reads_no_local_file_outside_its_folder(env, tmp_path):
    folder, secret = tmp_path / "site", tmp_path / "secret.txt"
    folder.mkdir()
    for file in (secret, folder / ".hidden", folder / "own.txt"):
        file.write_text("content")
    (folder / "link.txt").symlink_to(secret)
    (folder / "index.html").write_text("<p>page")
    player = Player(env, WebTask(folder / "index.html", ""))
    wanted = ["own.txt", secret.as_uri(), "../secret.txt", "..%2Fsecret.txt", "link.txt"]
    wanted += [".hidden", f"{site.ORIGIN}/{secret}", "%00", "x" * 5000]
    read = player.js(
        f"Promise.all({wanted}.map(url => fetch(url).then(r => r.text(), () => 'refused')))"
    )
    assert [text == "content" for text in read] == [True] + [False] * 8


def test_nothing_is_downloaded_no_port_is_open_and_the_sandbox_is_on(tmp_path, monkeypatch):
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    (tmp_path / "index.html").write_text('<a href="data:,payload" download="payload.txt">get</a>')
    before = descendants()
    with VectorEnv(1) as env:
        player = Player(env, WebTask(tmp_path / "index.html", ""))
        player.click(text="get")
        settle(player)
        family = descendants() - before
        sockets = [each for process in family for each in process.net_connections("inet")]
        arguments = [word for process in family for word in " ".join(process.cmdline()).split()]
    assert not [each for each in sockets if each.status == psutil.CONN_LISTEN]
    assert not list(tmp_path.rglob("payload*"))
    assert not any(word.startswith("--remote-debugging-port") for word in arguments)
    assert ("--no-sandbox" in arguments) == (
        os.geteuid() == 0 or os.getenv("UIJAX_NO_SANDBOX") == "1"
    )
