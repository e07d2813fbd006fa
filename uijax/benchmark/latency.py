"""How long the generalist takes over a step on a large page."""

from __future__ import annotations

import statistics
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from uijax.api.policies import web_policy
from uijax.environments import Action, Episode, VectorEnv, WebTask
from uijax.environments.awaiting import actions_of
from uijax.environments.policies import observation_settings

_ROW = (
    "<p><label for=b{0}>Box {0}</label><input id=b{0}><a href=#{0}>Item {0}</a><button>Go</button>"
)
_INSTRUCTION = (
    'Enter "blue kettle" into Box 150, then open Item 12 and click the Go button beside it.'
)
_ROWS, _STEPS = 200, 6


def measure() -> dict[str, Any]:
    """Medians over the steps after the first, in which the page is only observed again."""
    policy, choosing, observing = web_policy("generalist"), [], []
    settings = observation_settings(policy)
    with tempfile.TemporaryDirectory() as folder, VectorEnv(1, **settings) as env:
        page = Path(folder, "form.html")
        page.write_text("".join(map(_ROW.format, range(_ROWS))))
        task = WebTask(str(page), _INSTRUCTION, virtual_time=True)
        episode = Episode(task.name, 0, env.reset(task, 0))
        for _ in range(_STEPS):
            began = time.perf_counter()
            actions_of(policy, [episode])
            choosing.append(time.perf_counter() - began)
            episode.actions.append(Action())
            episode.steps += env.step(episode.actions[-1:])
            observing.append(time.perf_counter() - began - choosing[-1])
    return {
        "elements": len(episode.observation.elements),
        "first_choice_ms": 1000 * choosing[0],
        "choice_ms": 1000 * statistics.median(choosing[1:]),
        "observation_ms": 1000 * statistics.median(observing[1:]),
    }


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    return "\n".join(f"{name.replace('_', ' '):18}{value:7.0f}" for name, value in result.items())
