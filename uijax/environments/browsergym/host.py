"""Holds one BrowserGym environment. It runs in BrowserGym's interpreter, which has no uijax.

Its argument is a socket to the parent. Each line from there is JSON with a method of `Host` and
its arguments, and is answered with a line that has the `result` or an `error`.
"""

from __future__ import annotations

import base64
import contextlib
import importlib
import importlib.metadata
import json
import os
import queue
import socket
import sys
import threading
import time
from typing import Any

TEARDOWN_S = 20  # How long a task may take to tidy up, once the parent has gone.
_ACTION_SUBSETS = ["chat", "infeas", "bid", "coord", "nav", "tab"]
_REGISTRY_PREFIX = "browsergym/"


class _Chat:
    """The messages of BrowserGym's chat, without the second browser that would show them."""

    def __init__(self, **_: Any) -> None:
        self.messages: list[dict[str, Any]] = []

    def add_message(self, role: str, msg: str) -> None:
        if role != "info":
            self.messages.append({"role": role, "timestamp": time.time(), "message": msg})

    def close(self) -> None:
        """There is no window to close."""


class Host:
    """What the parent can call."""

    def __init__(self) -> None:
        self._env: Any = None

    def version(self) -> str:
        """The version of BrowserGym."""
        return importlib.metadata.version("browsergym-core")

    def ids(self, benchmark: str) -> list[str]:
        """The names of a benchmark's tasks, in its own order."""
        importlib.import_module(f"browsergym.{benchmark}")
        registry = importlib.import_module("gymnasium").registry
        names = (name.removeprefix(_REGISTRY_PREFIX) for name in registry)
        return [name for name in names if name.startswith(f"{benchmark}.")]

    def reset(self, task: str, seed: int, launch: dict[str, Any], runtime: str) -> dict[str, Any]:
        """Starts an episode, with the script `runtime` in each of its pages.

        `launch` holds options of Playwright's `launch`.
        """
        self.close()
        importlib.import_module(f"browsergym.{task.partition('.')[0]}")
        vars(importlib.import_module("browsergym.core.env"))["Chat"] = _Chat
        actions = importlib.import_module("browsergym.core.action.highlevel").HighLevelActionSet(
            _ACTION_SUBSETS, strict=True, retry_with_force=True
        )
        made = importlib.import_module("gymnasium").make(
            _REGISTRY_PREFIX + task,
            action_mapping=actions.to_python_code,
            pw_chromium_kwargs=launch,
            use_raw_page_output=True,  # Its own trees would take time, and nobody reads them.
        )
        self._env = made.unwrapped
        self._env.task_entrypoint = _with_script(self._env.task_entrypoint, runtime)
        seen, _ = self._env.reset(seed=seed)
        texts = [part["text"] for part in seen["goal_object"] if part["type"] == "text"]
        goal = {"goal": "\n".join(texts), "has_images": len(texts) < len(seen["goal_object"])}
        return self._state(seen) | goal

    def step(self, calls: str) -> dict[str, Any]:
        """Takes one of BrowserGym's steps, whose action may be several calls."""
        known = len(self._env.chat.messages)
        seen, reward, terminated, truncated, info = self._env.step(calls)
        about = info.get("task_info") or {}
        said = [each["message"] for each in seen["chat_messages"][known:] if each["role"] == "user"]
        return self._state(seen) | {
            "reward": float(reward),
            "has_ended": bool(terminated or truncated),
            "reason": str(about.get("error") or about.get("message") or ""),
            "page_reward": about.get("RAW_REWARD_GLOBAL"),
            "messages": said,
            "error": seen["last_action_error"],
        }

    def evaluate(self, expression: str) -> Any:
        """The value of an expression in the active tab, or None if its page has just been left."""
        page = self._env.page
        try:
            return page.evaluate(expression)
        except importlib.import_module("playwright.sync_api").Error as error:
            if "context was destroyed" not in str(error):
                raise
        page.wait_for_load_state("domcontentloaded")
        return None

    def pause(self, ms: float) -> None:
        """Lets the page go on."""
        self._env.page.wait_for_timeout(ms)

    def screenshot(self, width: int, height: int) -> str:
        """The top left of the active tab, as a PNG in base 64."""
        clip = {"x": 0, "y": 0, "width": width, "height": height}
        png = self._env.page.screenshot(clip=clip, caret="initial", scale="css")
        return base64.b64encode(png).decode()

    def close(self) -> None:
        """Lets the task tidy up, and ends its browser."""
        env, self._env = self._env, None
        if env:
            env.close()

    def _state(self, seen: dict[str, Any]) -> dict[str, Any]:
        page = self._env.page
        return {
            "tabs": list(zip(seen["open_pages_urls"], seen["open_pages_titles"], strict=False)),
            "active_tab": int(seen["active_page_index"][0]),
            "size": [page.viewport_size["width"], page.viewport_size["height"]],
            "scale": getattr(page, "_bgym_scale_factor", 1.0),  # Its actions' points are scaled.
        }


def _with_script(make_task: Any, script: str) -> Any:
    """Makes the same tasks, but each gives its browser the script before it opens a page."""

    def make(**arguments: Any) -> Any:
        task = make_task(**arguments)
        own_setup = task.setup

        def setup(page: Any, **others: Any) -> Any:
            page.context.add_init_script(script)
            return own_setup(page=page, **others)

        task.setup = setup
        return task

    return make


def _listen(parent: socket.socket, requests: queue.Queue[bytes]) -> None:
    """Passes requests on. When the parent has gone it ends this process, even one that hangs."""
    with contextlib.suppress(OSError):
        for line in parent.makefile("rb"):
            requests.put(line)
    requests.put(b"")
    time.sleep(TEARDOWN_S)
    os._exit(1)  # Playwright's driver then ends the browser.


def main(descriptor: str) -> None:
    """Answers until the socket closes."""
    with contextlib.suppress(ValueError):  # The files beside this one could hide BrowserGym's.
        sys.path.remove(os.path.dirname(os.path.realpath(__file__)))
    parent = socket.socket(fileno=int(descriptor))
    parent.set_inheritable(False)
    requests: queue.Queue[bytes] = queue.Queue()
    threading.Thread(target=_listen, args=(parent, requests), daemon=True).start()
    host = Host()
    while line := requests.get():
        method, *arguments = json.loads(line)
        try:
            reply = {"result": getattr(host, method)(*arguments)}
        except Exception as error:
            reply = {"error": str(error), "kind": type(error).__name__}
        with contextlib.suppress(OSError):
            parent.sendall(json.dumps(reply).encode() + b"\n")
    host.close()


if __name__ == "__main__":
    main(sys.argv[1])
