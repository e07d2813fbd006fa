import base64
import http.server
import json
import threading
import time
from pathlib import Path

import pytest

KEY = "not-a-real-key-123"


def shared(name):
    """A folder of public Android data beside the checkout."""
    folder = Path(__file__).parents[4] / "shared/data" / name
    if not folder.exists():
        pytest.skip(f"The public data {name} is not beside the checkout.")
    return folder


class Provider(http.server.ThreadingHTTPServer):
    """Both providers' endpoints on loopback.

    It gives each of `script` in turn, and then `decide(task, png)`. A reply is text, an HTTP
    status, a status and its error, None for a blocked prompt,
    or a float for that many seconds of silence.
    """

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        origin = f"http://127.0.0.1:{self.server_port}"
        self.judges = {
            "gemini": f"gemini:a-model@{origin}",
            "openai": f"openai:a-model@{origin}/v1",
        }
        self.script, self.asked = [], []
        self.key, self.is_cut_off = KEY, False
        self.decide = lambda task, png: "Status: failure"


class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if gemini := self.path.endswith("/models/a-model:generateContent"):
            assert self.headers["x-goog-api-key"] == self.server.key
            task, picture = body["contents"][0]["parts"]
            png = base64.urlsafe_b64decode(picture["inlineData"]["data"])
        else:
            assert self.path.endswith("/v1/chat/completions") and body["model"] == "a-model"
            assert self.headers["Authorization"] == f"Bearer {self.server.key}"
            task, picture = body["messages"][1]["content"]
            png = base64.b64decode(
                picture["image_url"]["url"].removeprefix("data:image/png;base64,")
            )
        server, task = self.server, json.loads(task["text"].removeprefix("Task: "))
        server.asked.append((task, png))
        reply = server.script.pop(0) if server.script else server.decide(task, png)
        if isinstance(reply, float):
            return time.sleep(reply)
        if isinstance(reply, tuple):
            reply, answer = reply[0], {"error": reply[1]}
        elif isinstance(reply, int):
            answer = {"error": {"code": reply, "message": f"Refused {KEY}", "status": "FAILED"}}
        elif not gemini:
            answer = {"choices": [{"index": 0, "message": {"role": "assistant", "content": reply}}]}
        elif reply is None:
            answer = {"promptFeedback": {"blockReason": "SAFETY"}}
        else:
            answer = {"candidates": [{"content": {"role": "model", "parts": [{"text": reply}]}}]}
        if server.is_cut_off and gemini:
            answer["candidates"][0]["finishReason"] = "MAX_TOKENS"
        elif server.is_cut_off:
            answer["choices"][0]["finish_reason"] = "length"
        self.send_response(reply if isinstance(reply, int) else 200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def provider(monkeypatch, tmp_path):
    for name in ("GEMINI_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with Provider() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()
