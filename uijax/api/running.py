"""Lets a trained policy carry out one instruction on the user's own page."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import orjson

from uijax.agents import registry
from uijax.api import policies
from uijax.environments import Action, ActionType, Episode, Outcome, Reset, VectorEnv
from uijax.environments.policies import Policy, observation_settings
from uijax.environments.tasks import Page, WebTask
from uijax.environments.types import NO_SEED, Fields, Observation
from uijax.errors import UserError
from uijax.features.pointer import layout
from uijax.grounding import live
from uijax.storage import outputs

WINDOW = (800, 600)
MAX_STEPS, MAX_INSTRUCTION = 1_000, 10_000
_QUOTED = re.compile(r'(?:(\w+)\W{0,2})?["“]([^"”]+)["”]')
_ENDINGS = {
    Outcome.SUCCESS: "the awaited text appeared",
    Outcome.TIMEOUT: "it reached the step limit",
    Outcome.CRASH: "the browser failed",
    None: "it was about to click the same element again",
}


def run(
    url: str | Path,
    instruction: str,
    policy: str | Path | Policy = "pointer-miniwob",
    output: str | Path = "replay.html",
    *,
    fields: Mapping[str, str] | None = None,
    max_steps: int = 10,
    until: str = "",
    size: tuple[int, int] = WINDOW,
    allowed_origins: Sequence[str] = (),
    agent: registry.AgentSpec | None = None,
) -> dict[str, Any]:
    """Plays one episode, and writes a page that replays it.

    A policy cannot say that it has finished. It stops at the step limit, when `until` appears, or
    without `until` when it is about to click an element twice running.

    Args:
        url: An address, or a saved page.
        instruction: What the policy is told.
        policy: As for `evaluate`.
        output: The replay's file.
        fields: What it may type, by key. By default each quoted part of the instruction.
        max_steps: The step limit.
        until: A text whose appearance on the page ends the run. It must not be there at first.
        size: The window's width and height.
        allowed_origins: What the page may reach besides its own origin.
        agent: As for `evaluate`.

    Returns:
        The `actions` in words, the `outcome` (`success` if `until` appeared, `timeout`, `crash` or
        None), its `reason` in words, and the path of the `replay`.
    """
    from uijax.evaluation import report, viewer

    if not instruction.strip() or len(instruction) > MAX_INSTRUCTION:
        raise UserError(f"The instruction must have 1 to {MAX_INSTRUCTION:,} characters.")
    if not 1 <= max_steps <= MAX_STEPS:
        raise UserError(f"max_steps must be 1 to {MAX_STEPS:,}, not {max_steps}.")

    def awaited(page: Page) -> float | None:
        shown = f"__uijax.shows({orjson.dumps(until).decode()})"
        return 1.0 if until and page.evaluate(shown) else None

    def check_absent(page: Page, _seed: int) -> None:
        if awaited(page):
            raise UserError(
                f"The page shows {until!r} before any action, so that cannot mark success. "
                "Give --until a text that appears only once the instruction is carried out."
            )

    given = quoted_fields(instruction) if fields is None else tuple(fields.items())
    reset = check_absent if until else None
    task = WebTask(str(url), instruction, awaited, reset, given, size, allowed_origins, max_steps)
    saved, file = live.saved_page(task), outputs.Output(output, outputs.PAGE)
    if saved == file.path.resolve():
        raise UserError(f"The replay would replace the page {file.path}. Name another --output.")
    player = policies.web_policy(policy, agent)
    with VectorEnv(1, **observation_settings(player) | {"pixels": True}) as env:
        episode = Episode("run", NO_SEED, env.step([Reset(task, 0)]))
        _play(env, player, episode, may_repeat=bool(until))

    reason, data = _ENDINGS[episode.outcome], viewer.viewer_data([episode])
    data["episodes"][0] |= {"outcome": reason, "reward": None}
    about = {"url": str(url), "policy": str(policy), "fields": given, "reason": reason}
    file.write_text(report.render_template("run.html.j2", viewer=data, **about))
    actions = [frame["label"] for frame in data["episodes"][0]["frames"] if "label" in frame]
    return {"actions": actions, "outcome": episode.outcome, "reason": reason, "replay": file.path}


def quoted_fields(instruction: str) -> Fields:
    """Each quoted text under the word before it, much as MiniWoB++ gives its fields."""
    found = _QUOTED.findall(instruction)
    return tuple(((key or "target").lower(), value) for key, value in found)


def _play(env: VectorEnv, policy: Policy, episode: Episode, may_repeat: bool) -> None:
    last = None
    while not episode.outcome:
        (action,) = policy([episode])
        clicked = _clicked(action, episode.observation)
        if clicked and clicked == last and not may_repeat:
            return
        last = last if action.type == ActionType.NOOP else clicked
        episode.actions.append(action)
        episode.steps += env.step([action])


def _clicked(action: Action, seen: Observation) -> int | None:
    """The ref of the element that this action clicks."""
    if action.type == ActionType.CLICK:
        under = layout.under(seen.elements, action.x, action.y)
        return under.ref if under else None
    return action.ref if action.type == ActionType.CLICK_ELEMENT else None
