"""Offers tasks to other trainers, through OpenEnv's protocol."""

from __future__ import annotations

import contextlib
import importlib.util
import os

from uijax import provider_keys
from uijax.agents.text import policies
from uijax.environments import VectorEnv
from uijax.environments import tasks as task_catalog
from uijax.environments.runtime import pool
from uijax.environments.suites.applications import serving
from uijax.environments.text import pages
from uijax.environments.text.pages import VIEWS
from uijax.errors import UserError

MAX_SESSIONS = 4096
TOKEN = "UIJAX_SERVE_TOKEN"


@serving.stopped_afterwards()
def serve(
    tasks: task_catalog.TaskSpec,
    port: int = 8000,
    host: str = "127.0.0.1",
    *,
    max_sessions: int = 32,
    idle_minutes: float = 10.0,
    split: str = "train",
    view: str = "tree",
    budget: int = pages.BUDGET,
    screenshot: bool = False,
) -> None:
    """Serves tasks to other trainers through OpenEnv's protocol, until Ctrl-C.

    It prints its address first. Clients get pages as text, and answer with action strings. It needs
    the package's extra `serve`.

    Args:
        tasks: The only tasks that a client can open, in any form that `evaluate` takes.
        port: The port to listen on, or 0 for any free one.
        host: The address to listen on. Any but loopback needs a token in `UIJAX_SERVE_TOKEN`, which
            clients send as the header `Authorization: Bearer TOKEN`.
        max_sessions: How many clients can play at once, each on a page of its own. Episodes that
            share a site's data take turns.
        idle_minutes: A session that sends nothing for this long is closed.
        split: Which page seeds and data the clients get: `train`, or `test` as in evaluation.
        view: How a page is shown: `tree` for its accessibility tree, or `html`.
        budget: The greatest number of characters of a page that a client gets.
        screenshot: Whether observations also hold a screenshot, with numbered marks.
    """
    chosen = {task.name: task for task in task_catalog.resolve_tasks(tasks)}
    for task in chosen.values():
        if not isinstance(task, task_catalog.BrowserTask) or task.on_phone:
            raise UserError(f"{task.name} is no web page, and only those can be served.")
    if not (1 <= max_sessions <= MAX_SESSIONS and idle_minutes > 0 and budget >= pages.MIN_BUDGET):
        raise UserError(
            f"max_sessions must be 1 to {MAX_SESSIONS}, idle_minutes above 0, and budget at least "
            f"{pages.MIN_BUDGET}."
        )
    if split not in ("train", "test") or view not in VIEWS:
        raise UserError(f"split is train or test, and view is {' or '.join(VIEWS)}.")
    token = os.environ.get(TOKEN, "").strip()
    if not (token or provider_keys.is_loopback(host)):
        raise UserError(
            f"Other machines could reach {host or 'this server'}, so it needs a token. Put a long "
            f"random one in {TOKEN}, and have clients send it as `Authorization: Bearer TOKEN`."
        )
    if not importlib.util.find_spec("openenv"):
        raise UserError(
            "Serving needs OpenEnv. Install uijax with its extra: pip install '.[serve]'"
        )
    os.environ.setdefault("GRADIO_ANALYTICS_ENABLED", "False")  # OpenEnv may import Gradio.

    with pool.head_start(1), contextlib.ExitStack() as stack:
        from uijax.environments.serving import server, sessions, slots, turns  # This is slow.

        listener = stack.enter_context(server.listen(host, port))
        env = stack.enter_context(VectorEnv(max_sessions, pixels=screenshot, **policies.SETTINGS))
        shared = stack.enter_context(slots.Slots(env))
        order = stack.enter_context(turns.Turns(list(chosen.values())))
        address, port = listener.getsockname()[:2]
        offer = sessions.Offer(
            shared, order, chosen, "test" if split == "test" else "train", view, budget
        )
        shown = f"[{address}]" if ":" in address else address
        print(f"Serving {len(chosen)} task(s) at http://{shown}:{port}", flush=True)
        server.run(listener, offer, max_sessions, 60 * idle_minutes, token)
