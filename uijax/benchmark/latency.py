"""How long the generalist takes over a step on a large page."""

from __future__ import annotations

import statistics
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from uijax.api.policies import web_policy
from uijax.environments import Action, ActionType, Episode, VectorEnv, WebTask
from uijax.environments.awaiting import actions_of
from uijax.environments.policies import observation_settings

_ROW = (
    "<p><label for=b{0}>Box {0}</label><input id=b{0}><a href=#{0}>Item {0}</a><button>Go</button>"
)
_INSTRUCTION = (
    'Enter "blue kettle" into Box 150, then open Item 12 and click the Go button beside it.'
)
_ROWS = 200  # Of five elements each.
_STEPS = 6


def measure() -> dict[str, Any]:
    """The milliseconds to choose an action, and for the browser to observe the page again.

    The first choice compiles the network and reads the page's strings, so it is given apart from
    the medians of the others.
    """
    searching = _measure("generalist-search")
    return _measure("generalist") | {
        "first_search_ms": searching["first_choice_ms"],
        "search_ms": searching["choice_ms"],
    }


def _measure(name: str) -> dict[str, Any]:
    policy = web_policy(name)
    choosing = []
    observing = []
    settings = observation_settings(policy)
    with tempfile.TemporaryDirectory() as folder, VectorEnv(1, **settings) as env:
        page = Path(folder, "form.html")
        page.write_text("".join(_ROW.format(i) for i in range(_ROWS)))
        task = WebTask(str(page), _INSTRUCTION, virtual_time=True)
        episode = Episode(task.name, 0, env.reset(task, 0))
        wait = Action(ActionType.NOOP)  # It is taken in place of the choice, so the page stays.
        for _ in range(_STEPS):
            began = time.perf_counter()
            actions_of(policy, [episode])
            chosen = time.perf_counter()
            episode.actions.append(wait)
            episode.steps += env.step([wait])
            choosing.append(chosen - began)
            observing.append(time.perf_counter() - chosen)
    return {
        "elements": len(episode.observation.elements),
        "first_choice_ms": 1000 * choosing[0],
        "choice_ms": 1000 * statistics.median(choosing[1:]),
        "observation_ms": 1000 * statistics.median(observing[1:]),
    }


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    return "\n".join(f"{name.replace('_', ' '):18}{value:7.0f}" for name, value in result.items())
