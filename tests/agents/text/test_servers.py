"""Servers on loopback that answer as OpenAI, vLLM, llama.cpp and Ollama are reported to."""

import dataclasses
import email.utils
import http.server
import json
import threading
import time

import pytest
from absl import flags

import uijax
from tests.helpers import A
from uijax import provider_errors, text
from uijax.agents.text import prompts
from uijax.environments import (
    Action,
    Element,
    Episode,
    InProcessEnv,
    Observation,
    Outcome,
    TimeStep,
    awaiting,
)
from uijax.environments.types import OpenTab
from uijax.errors import UserError
from uijax.launch import command

GOAL, BACK = "Find the teal kettle.", Action(A.BACK)


class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append(body)
        self.server.last_path = self.path
        status, answer, headers = self.server.answer(body)
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    """It answers with `answer(body)`. The waits between tries are listed, and skipped."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as made:
        made.url, made.asked, made.waits = f"http://127.0.0.1:{made.server_port}/v1", [], []
        made.answer, pause = lambda body: reply(count(body)), provider_errors.pause
        monkeypatch.setattr(provider_errors, "pause", lambda s: made.waits.append(pause(s)) or 0)
        threading.Thread(target=made.serve_forever, args=(0.02,), daemon=True).start()
        yield made
        made.shutdown()


def whole(body):
    return "".join(message["content"] for message in body["messages"])


def count(body, per_token=4):
    return len(whole(body)) // per_token


def reply(read=100, written=5, content="go_back()", reason="stop", **usage):
    choice = {"message": {"content": content}, "finish_reason": reason}
    usage |= {"prompt_tokens": read, "completion_tokens": written}
    return 200, {"choices": [choice], "usage": usage}, {}


def refusal(message, status=400, headers=(), **others):
    return status, {"error": {"message": message, **others}}, dict(headers)


def page(links=1):
    elements = (
        Element(i, 0, "a", 0, 20 * i, 99, 20, role="link", accessible_name=f"Kettle of model {i}")
        for i in range(1, links + 1)
    )
    return Observation(GOAL, (), tuple(elements), (800, 600))


def act(policy, seen=None):
    episode = Episode("shop", 0, [TimeStep(seen or page())])
    assert awaiting.actions_of(policy, [episode]) == [BACK]
    return policy.calls[episode][0]


def reasoning_model(body):
    if "max_tokens" in body:
        return refusal(
            "Unsupported parameter: 'max_tokens' is not supported with this model. Use "
            "'max_completion_tokens' instead."
        )
    if "temperature" in body:
        return refusal("Unsupported value: 'temperature' does not support 0 with this model.")
    if (limit := body["max_completion_tokens"]) < 3000:
        details = {"reasoning_tokens": limit}
        return reply(900, limit, "", "length", completion_tokens_details=details)
    return reply()


def test_a_reasoning_model_works_by_default_behind_any_address(server):
    server.answer = reasoning_model
    policy = text.ChatPolicy("deployment", f"{server.url}?api-version=2025-04-01")
    act(policy), act(policy)
    limits = [(body.get("max_tokens"), body.get("max_completion_tokens")) for body in server.asked]
    assert limits == [(2048, None), (None, 2048), (None, 16384), (None, 16384)]
    assert server.last_path == "/v1/chat/completions?api-version=2025-04-01"


@pytest.mark.parametrize(
    ("options", "message"),
    [({"temperature": 0}, "refuses the temperature"), ({"max_tokens": 99}, "max_tokens from 99")],
)
def test_what_the_user_set_is_never_changed_to_suit_a_model(server, options, message):
    server.answer = reasoning_model
    with pytest.raises(UserError, match=message):
        act(text.ChatPolicy("m", server.url, **options))


def from_flags(*arguments):
    values = flags.FlagValues()
    flags.DEFINE_string("policy", "openai:m", "Names it.", flag_values=values)
    command.define_model(values)
    values(["uijax", *arguments])
    return command.with_model(values)["policy"]


def test_any_parameter_is_sent_or_removed_and_its_keys_are_not_recorded(server):
    given = ["top_k=20", "effort=low", "max_tokens=null", 'more={"think":false,"api_key":"sesame"}']
    policy = from_flags(f"--base_url={server.url}", *(f"--parameters={each}" for each in given))
    act(policy)
    del server.asked[0]["messages"]
    more = {"think": False, "api_key": "sesame"}
    assert server.asked == [{"model": "m", "top_k": 20, "effort": "low", "more": more}]
    assert policy.settings()["parameters"]["more"] == {"think": False, "api_key": "[key]"}
    server.answer = lambda body: refusal(str(body["more"]))
    with pytest.raises(UserError) as error:
        act(policy)
    assert "sesame" not in f"{policy} {policy.settings()} {error.value}"


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("top_k", "NAME=VALUE"),
        ("more={think:false}", "not JSON"),
        ("top_k=2,top_p=1", "repeat --parameters"),
        ("stream=true", "sets stream itself"),
        ("top_p=NaN", "values of JSON"),
        ("api_key=sesame", "plain http"),
    ],
)
def test_a_bad_parameter_is_refused_before_any_call(given, message):
    with pytest.raises(UserError, match=message):
        from_flags("--base_url=http://models.invalid/v1", f"--parameters={given}")


def vllm(body, context=4096):
    read, limit = count(body), body.get("max_tokens", 0)
    if read + limit <= context:
        return reply(read)
    return refusal(
        f"This model's maximum context length is {context} tokens. However, you requested "
        f"{read + limit} tokens ({read} in the messages, {limit} in the completion)."
    )


def llama_cpp(body):
    if (read := count(body)) > 4096:
        message = "the request exceeds the available context size, try increasing it"
        return refusal(message, type="exceed_context_size_error")
    return reply(read, 4096 - read, "Let me", "length") if read > 3500 else reply(read)


def small_allowance(body):
    if count(body) <= 4096:
        return reply(count(body))
    return refusal("Request too large for m on tokens per min (TPM): Limit 4096", 429)


SMALL_CONTEXTS = {
    "vLLM": vllm,
    "vLLM, with less than a reply's room": lambda body: vllm(body, 2048),
    "llama.cpp": llama_cpp,
    "a minute's tokens": small_allowance,
    "Ollama": lambda body: reply(min(count(body), 4096)),
    "Ollama, just over": lambda body: reply(min(count(body, 5), 4095)),
    "Ollama, which keeps half": lambda body: reply(2050 if count(body) > 4096 else count(body)),
    "Ollama, at an odd size": lambda body: reply(min(count(body), 3333)),
}


@pytest.mark.parametrize("name", SMALL_CONTEXTS)
def test_a_page_that_does_not_fit_is_shrunk(server, name, capsys):
    server.answer = SMALL_CONTEXTS[name]
    call = act(text.ChatPolicy("m", server.url), page(900))
    assert 5000 < call.shrunk_to <= 14_000
    length = len(prompts.SYSTEM_PROMPT + call.prompt)
    assert call.prompt_tokens in (length // 4, length // 5)  # The server read all of it.
    assert all(whole(body).rstrip("0 \n").endswith(GOAL) for body in server.asked)
    assert capsys.readouterr().err.count("are shrunk") == 1 and not server.waits


@pytest.mark.parametrize(("per_token", "requests"), [(3, 2), (8, 3)])
def test_a_page_that_fits_is_not_shrunk_whatever_the_tokenizer(server, per_token, requests):
    server.answer = lambda body: reply(count(body, per_token))
    policy = text.ChatPolicy("m", server.url)
    assert [act(policy, page(900)).shrunk_to for _ in range(2)] == [None, None]
    assert len(server.asked) == requests


def test_a_context_too_small_for_any_page_is_named(server):
    server.answer = lambda body: vllm(body, 200)
    with pytest.raises(UserError, match="context of m is too small for shop"):
        act(text.ChatPolicy("m", server.url), page(900))


class Shop:
    """Each episode has one step. Its page is long if its seed is odd."""

    def reset(self, task, seed):
        self.seen = page(900 if seed % 2 else 20)
        return TimeStep(self.seen)

    def step(self, action):
        return TimeStep(self.seen, 1.0, Outcome.SUCCESS)


def test_an_evaluation_counts_shrunk_pages_and_replays_only_what_a_budget_affects(server, tmp_path):
    server.answer = small_allowance

    def evaluate(**options):
        server.asked.clear()
        policy, env = text.ChatPolicy("m", server.url, **options), InProcessEnv([Shop()])
        summary = uijax.evaluate(policy, tmp_path, "click-test", 4, env=env, baseline=False)
        assert summary["episodes"] == 4
        return len(server.asked), summary["language_model"]["shrunk_pages"]

    assert evaluate() == (6, 2)
    assert evaluate(budget=5000) == (2, 0)
    assert evaluate(budget=400) == (4, 0)
    assert evaluate() == (0, 2)
    assert evaluate(budget=5000, parameters={"seed": 1, "api_key": "sesame"}) == (4, 0)
    assert evaluate(budget=5000, parameters={"api_key": "barley", "seed": 1}) == (0, 0)
    written = "".join(file.read_text() for file in tmp_path.rglob("*") if file.is_file())
    assert "sesame" not in written and "barley" not in written


@pytest.mark.parametrize("view", ["tree", "html"])
def test_the_least_budget_allows_for_a_long_text(view):
    seen = Observation(GOAL, (), (Element(1, 0, "p", 0, 0, 9, 9, 1, "word " * 100 + "end"),))
    assert prompts.least_budget(seen, view, 20_000) == 3 * 503
    assert prompts.least_budget(seen, view, 1000) is None


@pytest.mark.parametrize(
    ("message", "headers", "wait"),
    [
        ("Slow down.", {"Retry-After": "200"}, 200),
        ("Slow down.", {"retry-after-ms": "45000", "Retry-After": "1"}, 45),
        ("Rate limit reached. Please try again in 1m20.5s.", {}, 80.5),
        ("Please retry after 50 seconds.", {}, 50),
    ],
)
def test_a_rate_limit_is_waited_for_and_named(server, capsys, message, headers, wait):
    script = [refusal(message, 429, headers)] * 8 + [refusal("Down.", 502), reply()]
    server.answer = lambda _: script.pop(0)
    act(text.ChatPolicy("m", server.url))
    assert server.waits[:8] == [wait] * 8
    assert "m has reached its rate limit" in capsys.readouterr().err


def test_a_rate_limit_is_given_up_after_ten_minutes(server):
    server.answer = lambda _: refusal("Slow down.", 429)
    with pytest.raises(UserError, match="rate limit did not lift in 10 minutes"):
        act(text.ChatPolicy("m", server.url))
    assert 600 <= sum(server.waits[: len(server.asked) - 1]) <= 660


@pytest.mark.parametrize("is_dated", [False, True])
def test_a_spent_quota_is_reported_at_once(server, is_dated):
    tomorrow = {"Retry-After": email.utils.formatdate(time.time() + 86_400, usegmt=True)}
    spent = refusal("No.", 429, tomorrow) if is_dated else refusal("insufficient_quota", 429)
    server.answer = lambda _: spent
    with pytest.raises(UserError, match="quota is used up"):
        act(text.ChatPolicy("m", server.url))
    assert len(server.asked) == 1


def test_the_history_keeps_notices_tabs_and_downloads(server):
    tabs = OpenTab("http://a/", "Shop"), OpenTab("http://a/help", "Help", is_active=True)
    busy = dataclasses.replace(page(), notices=("Order 41 saved",), tabs=tabs)
    policy, episode = text.ChatPolicy("m", server.url), Episode("shop", 0)
    for step in (
        TimeStep(page()),
        TimeStep(busy, downloads=("/home/ada/a.csv",)),
        TimeStep(page()),
    ):
        episode.steps.append(step)
        episode.actions += awaiting.actions_of(policy, [episode])
    _, then, later = (call.prompt for call in policy.calls[episode])
    assert "Tab 1 'Help'" in then and "/home/ada" not in later
    assert all(said in later for said in ("Order 41 saved", "'a.csv' was downloaded", "Tab 1"))
