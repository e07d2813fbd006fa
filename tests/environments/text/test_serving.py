"""`uijax serve`, with OpenEnv's own client."""

import asyncio
import os
import signal
import subprocess
import sys
import time
import urllib.error
import urllib.request

import psutil
import pytest

import uijax
from tests.helpers import skip_or_fail, survivors, uijax_command
from uijax.benchmark import text_agent
from uijax.environments import WebTask
from uijax.environments.serving import turns

SESSIONS = 32
KILLED = """import sys, openenv
with openenv.GenericEnvClient(base_url=sys.argv[1]).sync() as client:
    print(client.reset(seed=0).done, flush=True)
    input()"""


@pytest.fixture(scope="module")
def connect():
    try:
        from openenv import GenericEnvClient
    except ImportError:
        skip_or_fail("The extra `serve` is not installed.")
    return lambda url, **given: GenericEnvClient(base_url=url, message_timeout_s=180, **given)


def serving(*flags):
    with subprocess.Popen(
        uijax_command("serve", "--port=0", *flags), stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            family = psutil.Process(server.pid).children(recursive=True)
            server.send_signal(signal.SIGTERM)
    assert family and not survivors(family)


@pytest.fixture(scope="module")
def url(connect):
    yield from serving("--tasks=login-user,click-checkboxes", f"--max_sessions={SESSIONS}")


async def play(client, **asked):
    result = await client.reset(**asked)
    goal = result.observation["goal"]
    while not result.done:
        result = await client.step({"action_str": text_agent.act(result.observation)})
    return goal, result.reward


@pytest.mark.slow
def test_32_sessions_play_at_once_after_a_client_was_killed(connect, url):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", KILLED, url], **pipes) as client:
        assert client.stdout.readline() == "False\n"
        client.kill()
    time.sleep(0.5)

    async def all_play():
        clients = [await connect(url).connect() for _ in range(SESSIONS)]
        played = await asyncio.gather(*(play(c, seed=i % 16) for i, c in enumerate(clients)))
        with pytest.raises(Exception, match=r"capacity|1000"):
            async with connect(url) as extra:
                await extra.reset()
        await asyncio.gather(*(client.close() for client in clients))
        return played

    goals, rewards = zip(*asyncio.run(all_play()), strict=True)
    assert rewards == (1,) * SESSIONS and goals[:16] == goals[16:] and len(set(goals)) > 12


def test_a_client_gets_only_the_servers_tasks_and_its_errors_as_messages(connect, url):
    assert url.startswith("http://127.0.0.1:")
    with connect(url).sync() as client:
        with pytest.raises(RuntimeError, match="Reset first"):
            client.step({"action_str": "noop()"})
        for task in ("click-test", os.getcwd(), "json:loads"):
            with pytest.raises(RuntimeError, match="It has: login-user, click-checkboxes"):
                client.reset(task=task)
        client.reset(task="login-user", seed=5)
        seen = client.step({"action_str": "goto('file:///')"}).observation
        assert seen["last_action_error"] and "cannot be left" in seen["error"]
        assert client.state()["step_count"] == 1
    from_a_page = urllib.request.Request(f"{url}/health", headers={"Origin": "http://127.0.0.1"})
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(from_a_page)


@pytest.mark.slow
def test_sessions_need_the_token_and_take_turns_on_a_site(connect, tmp_path, monkeypatch):
    monkeypatch.setenv("UIJAX_SERVE_TOKEN", "sesame")
    (tmp_path / "page.html").write_text("<p>Nothing to do.")
    (file := tmp_path / "site.yaml").write_text(
        "url: page.html\ninstruction: Wait.\nreset:\n  command: echo >> resets\n"
    )

    async def both_play(url):
        for headers in (None, {"Authorization": "Bearer barley"}):
            with pytest.raises(ConnectionError, match="403"):
                await connect(url, headers=headers).connect()
        first, second = (connect(url, headers={"Authorization": "Bearer sesame"}) for _ in range(2))
        async with first, second:
            await first.reset()
            waiting = asyncio.ensure_future(second.reset())
            await asyncio.sleep(1)
            assert not waiting.done() and (tmp_path / "resets").read_text() == "\n"
            await first.step({"action_str": "send_msg_to_user('')"})
            assert not (await waiting).done
            await second.close()
            assert not (await first.reset()).done

    for url in serving(f"--tasks={file}", "--max_sessions=2"):
        asyncio.run(both_play(url))
        with pytest.raises(urllib.error.HTTPError, match="401"):
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}/schema")


def test_a_turn_that_does_not_come_is_refused_on_every_task_of_that_site(monkeypatch):
    monkeypatch.setattr(turns, "WAIT_S", 0)
    shared = WebTask("http://127.0.0.1:1/a", "", name="shared", shared_data="shop")
    beside = WebTask("http://127.0.0.1:1/b", "", name="beside")
    apart = WebTask("http://127.0.0.1:2/", "", name="apart")
    order = turns.Turns([shared, beside, apart])
    order.take("first", shared)
    for task in (shared, beside):
        with pytest.raises(uijax.UserError, match="take turns"):
            order.take("second", task)
    order.take("first", apart)
    order.take("second", beside)


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "localhost.invalid"])
def test_any_address_but_loopback_is_refused_without_a_token(host, monkeypatch):
    monkeypatch.delenv("UIJAX_SERVE_TOKEN", raising=False)
    monkeypatch.setattr("socket.create_server", lambda *_, **__: pytest.fail("It listened."))
    with pytest.raises(uijax.UserError, match="UIJAX_SERVE_TOKEN"):
        uijax.serve("click-test", 0, host)


@pytest.mark.slow
def test_an_idle_session_makes_room(connect):
    for url in serving("--tasks=click-test", "--max_sessions=1", "--idle_minutes=0.02"):
        with connect(url).sync() as idle:
            idle.reset()
            time.sleep(11)
            with connect(url).sync() as other:
                assert not other.reset().done
            with pytest.raises(RuntimeError, match="idle for too long"):
                idle.reset()
