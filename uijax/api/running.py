"""Lets a policy carry out one instruction on the user's own page."""

from __future__ import annotations

import contextlib
import dataclasses
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from uijax.agents import registry
from uijax.api import playing, policies
from uijax.environments import Outcome
from uijax.environments.browser.storage_state import Source
from uijax.environments.policies import Policy
from uijax.environments.tasks import TaskSpec, jobs, resolve_tasks, task_file, templates
from uijax.environments.tasks.jobs import Job
from uijax.environments.types import Fields
from uijax.errors import UserError
from uijax.evaluation.verdicts import Status, Verdict
from uijax.storage import outputs
from uijax.storage.tables import key_of

WINDOW = (800, 600)
MAX_STEPS = 1_000
MAX_INSTRUCTION = 10_000  # Characters.
_QUOTED = re.compile(r'(?:(\w+)\W{0,2})?["“]([^"”]+)["”]')


def run(
    url: str | Path,
    instruction: str,
    policy: str | Path | Policy = "generalist",
    output: str | Path = "replay.html",
    *,
    fields: Mapping[str, str] | None = None,
    max_steps: int | None = None,
    until: str = "",
    size: tuple[int, int] = WINDOW,
    allowed_origins: Sequence[str] = (),
    agent: registry.AgentSpec | None = None,
    storage_state: Source | None = None,
    secrets: Sequence[str] = (),
    allow: Sequence[str] = (),
    date_order: str = "",
    dry_run: bool = False,
    ask: bool = False,
    downloads: str | Path | None = None,
    ignore_https_errors: bool = False,
) -> dict[str, Any]:
    """Has a policy carry out one instruction on a page, and writes a page that replays it.

    A guard refuses actions that would delete, overwrite, pay or send something that the instruction
    does not ask for.

    The episode stops when the policy finishes, at the step limit, when `until` appears, when the
    site answers a form with an error, or before a second click on an element whose first click only
    reloaded the page. A policy that cannot finish is also stopped before it clicks one element
    twice running, unless `until` is given.

    Args:
        url: The address of the page, or the path of a saved page.
        instruction: What the policy is told to do. A placeholder such as `{name}` takes the value
            of that field or secret.
        policy: The name of a shipped checkpoint, the work directory of a run or of `teach`,
            `word-match`, `openai:MODEL`, or a function from running episodes to their actions.
        output: The HTML file for the replay.
        fields: Values by their keys, such as `{"city": "Oslo"}`. A form must hold all of them
            before it is submitted.
        max_steps: The step limit. By default it is 40 for the generalist, and 10 for a policy that
            has no `step_limit` attribute.
        until: A text whose appearance on the page ends the episode as a success. It must not be
            there at first.
        size: The window's width and height, in pixels.
        allowed_origins: The origins that the page may reach besides its own, such as
            `https://cdn.example.com`.
        agent: The code of a checkpoint whose agent is neither built in nor a plug-in: an `Agent`,
            or the name of a module that has one as `AGENT`.
        storage_state: Starts signed in. It is a file that Playwright's `storage_state` saved, or
            that file's contents.
        secrets: The names of environment variables that hold secrets. Each becomes a field, of
            which the policy sees only a stand-in.
        allow: The kinds of change that the guard allows even if the instruction does not ask for
            them, among `delete`, `overwrite`, `pay` and `send`.
        date_order: `day-first` or `month-first`, which says how to read a date such as 03/04/2027.
        dry_run: Whether to stop before the first request that would change data.
        ask: Whether to ask at the terminal before each request that would change data.
        downloads: The folder in which the files that the page downloads are saved. Without one,
            downloads are denied.
        ignore_https_errors: Whether to accept a certificate that cannot be verified, such as a
            self-signed one.

    Returns:
        A dictionary with these keys:

        - `status`, such as `success`, `finished` or `failure`, and its `reason` in words.
        - `outcome`, which is `success`, `timeout`, `crash` or None.
        - `answer`, which is what the policy finished with, and the last `url`.
        - `actions` in words, and `steps`, each with its `action`, `url`, `dialogs` and `error`.
        - `typed`, with what was entered, and `held`, with the requests that were not sent.
        - `downloads`, with the saved files, and `blocked`, with the origins that were not allowed.
        - `replay`, the path of the replay's file.
    """
    page = Job(
        str(url),
        instruction,
        size=size,
        allowed_origins=allowed_origins,
        storage_state=storage_state,
        allow=allow,
        date_order=date_order,
        downloads=downloads,
        ignore_https_errors=ignore_https_errors,
        templates=[instruction],
        name="run",
    )
    job = with_values(page, fields or {}, secrets)
    approve = playing.approval(dry_run=dry_run, ask=ask)
    return run_job(
        job, policy, output, max_steps=max_steps, until=until, agent=agent, approve=approve
    )


def run_job(
    job: Job,
    policy: str | Path | Policy,
    output: str | Path,
    *,
    max_steps: int | None,
    until: str,
    agent: registry.AgentSpec | None,
    approve: playing.Approve | None,
    doubt: str = "",
) -> dict[str, Any]:
    """`run` for a job that has its values.

    `doubt` says why the job's checks cannot be made. With one, no claim of success is believed.
    """
    if not job.instruction.strip() or len(job.instruction) > MAX_INSTRUCTION:
        raise UserError(f"The instruction must have 1 to {MAX_INSTRUCTION:,} characters.")
    if max_steps is not None and not 1 <= max_steps <= MAX_STEPS:
        raise UserError(f"max_steps must be 1 to {MAX_STEPS:,}, not {max_steps}.")
    file = outputs.Output(output, outputs.PAGE)
    if job.file == file.path.resolve():
        raise UserError(f"The replay would replace the page {file.path}. Name another --output.")
    if not job.given:
        job = dataclasses.replace(job, fields=quoted_fields(job.instruction))
    with policies.browsers_ahead(policy, 1), contextlib.ExitStack() as stack:
        resolved = policies.resolve_for_web(policy, agent)
        job = dataclasses.replace(job, step_limit=max_steps or resolved.step_limit, until=until)
        session = stack.enter_context(playing.Session(resolved, policy, approve))
        attempt = session.begin(job)
        if attempt.was_met and until:
            raise UserError(
                f"The page shows {until!r} before any action, so that cannot mark success. "
                "Give --until a text that appears only once the instruction is carried out."
            )
        if attempt.was_met:  # The check cannot tell whether the job is done.
            attempt = session.begin(dataclasses.replace(job, checks={}))
        try:
            session.play(attempt, may_repeat=bool(until or job.checks))
        except BaseException:
            if attempt.has_acted:
                session.write_replay(attempt, playing.INTERRUPTED, file)
            raise
        verdict = attempt.verdict()
        if doubt and verdict.status == Status.FINISHED:
            verdict = Verdict(Status.UNSURE, f"the policy finished, but {doubt}")
        replay = session.write_replay(attempt, verdict, file)
    return _result(attempt, verdict, replay, file.path)


def _result(
    attempt: playing.Attempt, verdict: Verdict, replay: Mapping[str, Any], replay_file: Path
) -> dict[str, Any]:
    """What `run` returns."""
    episode, frames = attempt.episode, replay["frames"]
    steps = [
        {
            "action": frame["label"],
            "url": frame.get("url", ""),
            "dialogs": frame.get("dialogs", []),
            "error": frame.get("error", ""),
        }
        for frame in frames
        if "label" in frame
    ]
    return {
        "status": verdict.status,
        "reason": verdict.reason,
        "outcome": None if episode.outcome == Outcome.FAILURE else episode.outcome,
        "answer": episode.answer and attempt.mask(episode.answer),
        "url": frames[-1].get("url", "") if frames else "",
        "actions": [step["action"] for step in steps],
        "steps": steps,
        "typed": attempt.typed(),
        "held": attempt.held(),
        "downloads": [file for step in episode.steps for file in step.downloads],
        "blocked": list(dict.fromkeys(each for step in episode.steps for each in step.blocked)),
        "replay": replay_file,
    }


def with_values(job: Job, fields: Mapping[str, str], secrets: Sequence[str]) -> Job:
    """The job with these fields, and with the secrets of these environment variables."""
    if isinstance(secrets, str):
        raise UserError("secrets takes a list of names, not one string.")
    hidden = jobs.from_environment(secrets)
    given = {**job.given, **{key: str(value) for key, value in fields.items()}, **hidden}
    return dataclasses.replace(job, given=given, secrets=(*job.secrets, *hidden))


def as_asked(found: Sequence[Job], instruction: str | None) -> tuple[Job, str]:
    """The job of a task file that an instruction means, and any doubt about its checks.

    Its values are its fields. Where the instruction is one of its wordings filled in, and in only
    one way, that gives the values of its checks and its address too.
    """
    fitting = [
        (job, wording)
        for job in found
        for wording in job.templates
        if instruction and templates.fits(wording, instruction)
    ]
    job, wording = max(fitting, key=lambda pair: len(pair[1]), default=(found[0], ""))
    if not instruction:
        job = _only(found)
    elif len(found) > 1 and not fitting:
        job = dataclasses.replace(job, checks={})  # It is none of these jobs.
    text = instruction or job.instruction

    placeholders = templates.keys(text)
    values = {} if placeholders else templates.read(wording, text) or {}
    known = {*values, *map(key_of, job.given)}
    needed = templates.keys(job.url)
    if wording == text or not instruction:
        needed = needed + placeholders
    for key in needed:
        if key not in known:
            raise UserError(f"{job.name} needs a value for {key}. Give --field={key}=VALUE.")

    job_asked = dataclasses.replace(
        job,
        instruction=text,
        templates=[text],
        sources=[[values]] if values else [],
        date_orders={},
    )
    for key in job.checked_keys():
        if key not in known:
            return dataclasses.replace(job_asked, checks={}), f"its check needs --field={key}=VALUE"
    return job_asked, ""


def jobs_of(tasks: TaskSpec) -> list[Job]:
    """A task file's tasks for real use, which never resets the site."""
    is_file = isinstance(tasks, str | Path) and task_file.is_named(str(tasks))
    found = task_file.resolve(str(tasks), needs_values=False) if is_file else resolve_tasks(tasks)
    if other := next((task for task in found if not isinstance(task, Job)), None):
        raise UserError(f"A run takes the tasks of a task file, and {other.name} is none.")
    return [dataclasses.replace(job, resets={}) for job in found if isinstance(job, Job)]


def job_of(task: TaskSpec) -> Job:
    """The one task of `jobs_of`, with its first wording."""
    job = _only(jobs_of(task))
    return dataclasses.replace(job, templates=job.templates[:1])


def quoted_fields(instruction: str) -> Fields:
    """Each quoted text under the word before it, much as MiniWoB++ gives its fields."""
    found = _QUOTED.findall(instruction)
    return tuple(((key or "target").lower(), value) for key, value in found)


def _only(found: Sequence[Job]) -> Job:
    if len(found) > 1:
        names = ", ".join(each.name for each in found)
        raise UserError(f"Choose one of {names}, as in --tasks=site.yaml:task={found[0].name}.")
    return found[0]
