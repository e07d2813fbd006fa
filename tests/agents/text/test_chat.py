"""A language model as a policy, against a server on loopback."""

import asyncio
import http.server
import json
import re
import threading

import pytest

import uijax
from tests.helpers import A, Ending
from uijax import provider_errors, text
from uijax.agents.text import client
from uijax.benchmark import text_agent
from uijax.environments import (
    Action,
    Episode,
    InProcessEnv,
    Observation,
    Reset,
    TimeStep,
    VectorEnv,
    awaiting,
    runner,
)
from uijax.errors import UserError

KEY = "not-a-real-key-456"


class Model(http.server.ThreadingHTTPServer):
    """Answers as the scripted text agent does. `before` may give a status, a reply or a choice."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.asked = f"http://127.0.0.1:{self.server_port}/v1", []
        self.before, self.keys = lambda count: None, []


class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append(body)
        self.server.keys.append(self.headers["Authorization"])
        prompt = body["messages"][1]["content"]
        prompt = prompt if isinstance(prompt, str) else prompt[0]["text"]
        seen = {"goal": prompt.splitlines()[1], "axtree_txt": prompt.partition("# Page")[2]}
        reply = (
            self.server.before(len(self.server.asked))
            or f"<b>So:</b> <action>{text_agent.act(seen)}</action>"
        )
        usage = {"prompt_tokens": 100, "completion_tokens": 7}
        answer = {"choices": [{"message": {"content": reply}}], "usage": usage}
        if isinstance(reply, dict):
            answer = {"choices": [reply]}
        if isinstance(reply, int):
            answer = {"error": {"message": f"No: {self.headers['Authorization']}"}}
        self.send_response(reply if isinstance(reply, int) else 200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr(provider_errors, "pause", lambda _: 0)
    with Model() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def evaluate(model, folder, tasks="click-button", episodes=4, **options):
    return uijax.evaluate(
        "openai:m", folder, tasks, episodes, base_url=model.url, baseline=False, **options
    )


@pytest.mark.slow
def test_calls_run_side_by_side_are_retried_and_reach_the_report(model, tmp_path):
    together = threading.Barrier(4, timeout=30)
    model.before = lambda count: (
        (together.wait(), [503, 429, "Hm.", None][count - 1])[1] if count <= 4 else None
    )
    summary = evaluate(model, tmp_path, "login-user")
    assert summary["success_rate"] == 1 and len(model.asked) == 15
    usage = summary["language_model"]
    assert [
        usage[name] for name in ("calls", "prompt_tokens", "completion_tokens", "refused_actions")
    ] == [13, 1300, 91, 1]
    assert any("Error: The reply holds no action" in str(body) for body in model.asked)

    report = (tmp_path / "report.html").read_text()
    data = json.loads(re.search(r'id="data">(.*?)</script>', report)[1])
    calls = [
        frame["call"] for each in data["episodes"] for frame in each["frames"] if "call" in frame
    ]
    assert (
        len(calls) == 13
        and all("# Goal" in call["prompt"] for call in calls)
        and "<b>So" not in report
    )
    passwords = {
        found
        for body in model.asked
        for found in re.findall(r'password \\"(\w{3,})', json.dumps(body))
    }
    written = "".join(file.read_text() for file in tmp_path.rglob("*.json")) + str(calls)
    assert passwords and not any(re.search(rf"\b{each}\b", written) for each in {*passwords, KEY})


@pytest.mark.slow
def test_a_failing_server_stops_the_evaluation_and_it_resumes(model, tmp_path):
    model.before = lambda count: 500 if count > 3 else None
    with pytest.raises(UserError, match="Check that it is running") as stopped:
        evaluate(model, tmp_path, num_envs=1)
    assert KEY not in str(stopped.value) and len(model.asked) == 3 + client.ATTEMPTS
    model.before, model.asked = lambda count: None, []
    summary = evaluate(model, tmp_path, episodes=5)
    assert (summary["episodes"], summary["language_model"]["calls"], len(model.asked)) == (5, 5, 2)

    other = text.ChatPolicy("m", model.url, screenshot=True, temperature=0)
    uijax.evaluate(other, tmp_path, "click-button", 1, baseline=False)
    assert model.asked[2]["temperature"] == 0
    assert model.asked[2]["messages"][1]["content"][1]["image_url"]["url"].startswith(
        "data:image/png"
    )


def ask(url):
    episode = Episode("task", 0, [TimeStep(Observation("Wait.", (), (), (160, 210)))])
    return awaiting.actions_of(text.ChatPolicy("m", url), [episode])[0]


def choice(content, reason="stop", **others):
    return {"message": {"content": content}, "finish_reason": reason, **others}


@pytest.mark.parametrize(
    ("broken", "message", "tries"),
    [
        (choice('I could click("1") or', "length"), "Raise --max_tokens", 1),
        (choice('click("1")', "content_filter"), "filtered", 1),
        ({"message": {"content": None, "refusal": "No."}}, "filtered", 1),
        (choice('click("1")', "abort"), "ended with 'abort'", 6),
        (choice('click("1")', error={"message": "Upstream"}), "ended in an error", 6),
        (choice(None), "is empty", 6),
        (choice(" \n"), "is empty", 6),
    ],
)
def test_a_reply_that_is_not_whole_is_no_action(model, broken, message, tries):
    model.before = lambda _: broken
    with pytest.raises(UserError, match=message):
        ask(model.url)
    assert len(model.asked) == tries


def test_an_empty_reply_is_asked_again_and_one_in_parts_is_read(model):
    parts = [{"type": "text", "text": "go_back()"}, {"type": "thinking", "text": 'click("1")'}]
    model.before = lambda count: choice("" if count == 1 else parts)
    assert ask(model.url) == Action(A.BACK)


def test_no_key_goes_over_plain_http_to_another_machine(model, make_server, monkeypatch):
    """The mock stands in for the other machine by being the proxy that leads to it."""
    monkeypatch.setenv("http_proxy", model.url.removesuffix("/v1"))
    model.before = lambda count: 401 if count == 2 else "go_back()"
    assert ask("http://models.invalid/v1") == Action(A.BACK)
    with pytest.raises(UserError, match="Its key was not sent"):
        ask("http://models.invalid/v1")
    assert model.keys == ["Bearer none"] * 2

    monkeypatch.setenv("http_proxy", (proxy := make_server()).origin)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    ask(model.url)
    assert (model.keys[2], proxy.connections) == (f"Bearer {KEY}", 0)


def test_an_episode_is_played_again_once_its_task_has_changed(model, tmp_path):
    model.before = lambda _: "noop()"
    file, calls = tmp_path / "site.yaml", []
    for check in ("Added", "Added", "Saved"):
        file.write_text(f"url: http://127.0.0.1:1/\ninstruction: Add.\nsuccess:\n  text: {check}")
        evaluate(model, tmp_path / "out", file, 1, env=InProcessEnv([Ending()]))
        calls.append(len(model.asked))
    assert calls == [1, 1, 2]


@pytest.mark.parametrize(
    ("policy", "base_url", "message"),
    [
        ("openai:", "http://127.0.0.1:1", "Name a model"),
        ("openai:m", "127.0.0.1:1", "Name a model"),
        ("openai:m@http://me:key@127.0.0.1:1", None, "Put its key in"),
        ("openai:m", None, "Put a key in"),
        ("random", "http://127.0.0.1:1", "named as openai:MODEL"),
    ],
)
def test_a_wrong_model_is_refused_before_any_call(policy, base_url, message, tmp_path, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(UserError, match=message):
        uijax.evaluate(policy, tmp_path, "click-test", base_url=base_url)


@pytest.mark.parametrize(
    "reply",
    [
        "<think><action>ERASE</action></think>KEEP",
        "<think>\n```\nERASE\n```\n</think>\nKEEP",
        "It's <action>ERASE</action>, or isn't it?</think>KEEP",
        "KEEP<think>Or <action>ERASE</action>",
        '<Thinking depth="2">a<thinking>b</thinking><action>ERASE</action></Thinking>KEEP',
        "<think>a</reasoning><action>ERASE</action></think>KEEP<reasoning>ERASE</reasoning>",
        "[THINK]<action>ERASE</action>[/THINK]KEEP",
        "◁think▷<action>ERASE</action>◁/think▷KEEP",
        "<seed:think><action>ERASE</action></seed:think>KEEP",
        "<|begin_of_thought|><action>ERASE</action><|end_of_thought|>KEEP",
        "<|channel|>analysis<|message|>```ERASE```<|end|><|channel|>final<|message|>KEEP",
        "<|channel>thought <action>ERASE</action><channel|>KEEP",
        "```thinking\nERASE\n```\nKEEP",
    ],
)
def test_an_action_inside_reasoning_is_not_carried_out(reply):
    reply = reply.replace("ERASE", 'click("1")')
    assert text.parse_action(reply.replace("KEEP", 'click("2")')) == Action(A.CLICK_ON, ref=2)
    assert text.parse_action(reply.replace("KEEP", "")).type == A.INVALID


def test_a_tag_of_reasoning_in_a_typed_text_is_typed():
    typed = "a</think> <think>b"
    assert text.parse_action(f'<think>Hm.</think> So: fill("7", "{typed}")').text == typed


def test_a_slow_answer_of_an_async_policy_holds_up_no_other_episode():
    others_done = threading.Event()

    async def policy(episodes):
        while episodes[0].seed == 0 and not others_done.is_set():
            await asyncio.sleep(0.01)
        return [Action(A.FINISH)]

    async def inside_a_notebook():
        seeds = []
        with VectorEnv(2) as env:
            for episode in runner.play(
                env, policy, [Reset("click-test", seed) for seed in range(5)]
            ):
                seeds.append(episode.seed)
                if len(seeds) == 4:
                    others_done.set()
        return seeds

    assert asyncio.run(inside_a_notebook()) == [1, 2, 3, 4, 0]
