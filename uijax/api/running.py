"""Lets a trained policy carry out one instruction on the user's own page."""

from __future__ import annotations

import dataclasses
import operator
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import orjson

from uijax.agents import registry
from uijax.api import policies
from uijax.environments import Action, ActionType, Element, Episode, Outcome, Reset, VectorEnv
from uijax.environments.awaiting import actions_of
from uijax.environments.browser.storage_state import Source
from uijax.environments.policies import Policy, observation_settings
from uijax.environments.tasks import Page, TaskSpec, WebTask, resolve_tasks
from uijax.environments.tasks.jobs import Job
from uijax.environments.types import GAVE_UP, NO_SEED, UNSURE, Fields, Observation
from uijax.errors import UserError
from uijax.features.pointer import layout
from uijax.grounding import live
from uijax.storage import outputs
from uijax.text import ChatPolicy

WINDOW = (800, 600)
MAX_STEPS, MAX_INSTRUCTION = 1_000, 10_000
_STEPS = 10  # Unless the policy has a `step_limit` of its own.
_QUOTED = re.compile(r'(?:(\w+)\W{0,2})?["“]([^"”]+)["”]')
_ENDINGS = {
    Outcome.SUCCESS: "the awaited text appeared",
    Outcome.TIMEOUT: "it reached the step limit",
    Outcome.CRASH: "the browser failed",
    Outcome.FAILURE: "the policy said that it had finished",
    None: "it was about to click the same element again",
}
_DOUBTS: dict[str | None, str] = {
    GAVE_UP: "the policy gave up",
    UNSURE: "the policy finished, but is unsure that it did what was asked",
}


def run(
    url: str | Path,
    instruction: str,
    policy: str | Path | Policy = "pointer-miniwob",
    output: str | Path = "replay.html",
    *,
    fields: Mapping[str, str] | None = None,
    max_steps: int | None = None,
    until: str = "",
    size: tuple[int, int] = WINDOW,
    allowed_origins: Sequence[str] = (),
    agent: registry.AgentSpec | None = None,
    storage_state: Source | None = None,
) -> dict[str, Any]:
    """Plays one episode, and writes a page that replays it.

    It stops when the policy finishes, at the step limit, when `until` appears, or before a second
    click on an element whose first only reloaded the page. Without `until`, it also stops before
    any second click on one element running, unless the policy is one that can finish.

    Args:
        url: An address, or a saved page.
        instruction: What the policy is told.
        policy: As for `evaluate`.
        output: The replay's file.
        fields: What it may type, by key. By default each quoted part of the instruction.
        max_steps: The step limit. By default 10, or 40 for the generalist.
        until: A text whose appearance on the page ends the run. It must not be there at first.
        size: The window's width and height.
        allowed_origins: What the page may reach besides its own origin.
        agent: As for `evaluate`.
        storage_state: Starts signed in, as for a `WebTask`.

    Returns:
        The `actions` in words, the `outcome` (`success` if `until` appeared, `timeout`, `crash` or
        None), its `reason` in words, the policy's `answer`, the last `url`, and the path of the
        `replay`. Each of the `steps` has its `action`, `url`, `dialogs` and `error`.
    """
    from uijax.evaluation import report, secrets, viewer

    if not instruction.strip() or len(instruction) > MAX_INSTRUCTION:
        raise UserError(f"The instruction must have 1 to {MAX_INSTRUCTION:,} characters.")
    if max_steps is not None and not 1 <= max_steps <= MAX_STEPS:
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
    task = WebTask(str(url), instruction, awaited, reset, given, size, allowed_origins)
    task = dataclasses.replace(task, storage_state=storage_state)
    saved, file = live.saved_page(task), outputs.Output(output, outputs.PAGE)
    if saved == file.path.resolve():
        raise UserError(f"The replay would replace the page {file.path}. Name another --output.")
    with policies.browsers_ahead(policy, 1):
        player = policies.web_policy(policy, agent)
        limit = max_steps or getattr(player, "step_limit", _STEPS)
        task = dataclasses.replace(task, step_limit=limit)
        may_repeat = bool(until) or getattr(player, "action_set", "") == "web"
        settings = observation_settings(player) | {"pixels": True, "accessibility": True}
        with VectorEnv(1, **settings) as env:
            episode = Episode("run", NO_SEED, env.step([Reset(task, 0)]))
            play(env, player, episode, may_repeat)

    calls = player.calls[episode] if isinstance(player, ChatPolicy) else ()
    reason, mask = reason_of(episode), secrets.Mask(episode)
    replay: viewer.Replay = viewer.replay(episode, calls) | {"outcome": reason, "reward": None}
    name = (
        str(policy) if isinstance(policy, str | Path) else getattr(policy, "__name__", "A policy")
    )
    fields_shown = [(key, mask(value)) for key, value in given]
    about = {"url": mask(str(url)), "policy": name, "fields": fields_shown, "reason": reason}
    file.write_text(report.render_template("run.html.j2", viewer=viewer.pack([replay]), **about))
    steps = [
        {
            "action": frame["label"],
            "url": frame.get("url", ""),
            "dialogs": frame.get("dialogs", []),
            "error": frame.get("error", ""),
        }
        for frame in replay["frames"]
        if "label" in frame
    ]
    return {
        "actions": [step["action"] for step in steps],
        "steps": steps,
        "outcome": None if episode.outcome == Outcome.FAILURE else episode.outcome,
        "reason": reason,
        "answer": episode.answer and mask(episode.answer),
        "url": replay["frames"][-1].get("url", ""),
        "replay": file.path,
    }


def reason_of(episode: Episode) -> str:
    """Why an episode has stopped, in words."""
    if episode.outcome == Outcome.FAILURE and episode.answer in _DOUBTS:
        return _DOUBTS[episode.answer]
    return _ENDINGS[episode.outcome]


def jobs_of(tasks: TaskSpec) -> list[Job]:
    """A task file's tasks for real use: with their first wording, and never resetting the site."""
    found = resolve_tasks(tasks)
    if other := next((task for task in found if not isinstance(task, Job)), None):
        raise UserError(f"A run takes the tasks of a task file, and {other.name} is none.")
    return [
        dataclasses.replace(job, resets={}, templates=job.templates[:1])
        for job in found
        if isinstance(job, Job)
    ]


def job_of(task: TaskSpec) -> Job:
    """The one task of `jobs_of`."""
    job, *others = jobs = jobs_of(task)
    if others:
        names = ", ".join(each.name for each in jobs)
        raise UserError(f"Choose one of {names}, as in --tasks=site.yaml:task={job.name}.")
    return job


def quoted_fields(instruction: str) -> Fields:
    """Each quoted text under the word before it, much as MiniWoB++ gives its fields."""
    found = _QUOTED.findall(instruction)
    return tuple(((key or "target").lower(), value) for key, value in found)


def play(env: VectorEnv, policy: Policy, episode: Episode, may_repeat: bool) -> None:
    """Plays on to the end, or until a click is about to be repeated. It never starts over."""
    last: tuple[Element, Observation] | None = None  # The latest click's element and page.
    while not episode.outcome:
        (action,), seen = actions_of(policy, [episode]), episode.observation
        clicked = _clicked(action, seen)
        if clicked and last:
            is_same = clicked.ref == last[0].ref
            if (is_same and not may_repeat) or (
                not is_same and _only_reloaded(*last, clicked, seen)
            ):
                return
        if action.type != ActionType.NOOP:
            last = clicked and (clicked, seen)
        episode.actions.append(action)
        episode.steps += env.step([action])


def _clicked(action: Action, seen: Observation) -> Element | None:
    """The element that this action clicks."""
    if action.type == ActionType.CLICK:
        return layout.under(seen.elements, action.x, action.y)
    by_ref = action.type in (ActionType.CLICK_ELEMENT, ActionType.CLICK_ON)
    return next((e for e in seen.elements if by_ref and e.ref == action.ref), None)


def _only_reloaded(old: Element, before: Observation, new: Element, after: Observation) -> bool:
    """Whether a page has come anew with the same controls, and the same one is meant again.

    Its text may differ in its digits, as a clock or a counter of visits does, unless its address
    has changed too, as it does from one page of results to the next.
    """

    def looks(e: Element) -> tuple[str, ...]:
        text = re.sub(r"\d+", "0", e.text) if before.url == after.url else e.text
        return e.tag, e.id, text, e.accessible_name if e.href else "", e.value

    places = before.elements.index(old), after.elements.index(new)
    pages = ([looks(e) for e in page.elements] for page in (before, after))
    is_anew = before.elements[0].ref != after.elements[0].ref
    return is_anew and places[0] == places[1] and operator.eq(*pages)
