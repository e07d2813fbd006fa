"""Carries out one job for each row of a CSV file, and keeps a result for each."""

from __future__ import annotations

import collections
import dataclasses
import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import tqdm

from uijax.agents import registry
from uijax.api import policies, running
from uijax.environments import Episode, Outcome, Reset, VectorEnv
from uijax.environments import tasks as task_catalog
from uijax.environments.policies import Policy, observation_settings
from uijax.environments.tasks import templates
from uijax.environments.tasks.jobs import Job
from uijax.environments.types import GAVE_UP, NO_SEED, UNSURE
from uijax.errors import UserError
from uijax.storage import files, outputs, tables

MAX_RECORDS = 10_000
_INTERRUPTED = "interrupted", "it may have been submitted, so look at the site"


class _Result(NamedTuple):
    line: int | str
    status: str
    reason: str
    steps: int | str
    instruction: str
    uijax_key: str


def run_records(
    records: str | Path,
    task: task_catalog.TaskSpec,
    policy: str | Path | Policy = "generalist",
    output: str | Path | None = None,
    *,
    agent: registry.AgentSpec | None = None,
) -> list[dict[str, object]]:
    """Plays one episode for each row that `output` has no result for. It never resets the site.

    A row is noted as begun before its first action, so it is never played twice, however a call
    ends. Rows are known by their values, so the file may be sorted or added to between calls.

    Args:
        records: A CSV file with a column for each value of the task.
        task: One task of a task file. Its first instruction is used.
        policy: As for `evaluate`.
        output: The CSV file of results. By default `NAME.results.csv`, beside the records.
        agent: As for `evaluate`.

    Returns:
        For each row its `line`, `status`, `reason`, `steps` and `instruction`. The status is
        `success` or `failure` by the task's checks, `finished` or `unsure` where it has none,
        `skipped`, or `interrupted`.
    """
    job, source = running.job_of(task), Path(records).expanduser()
    rows = dict(_rows(source, job))
    file = outputs.Output(output or results_of(records), outputs.RECORD_RESULTS)
    with files.locked(file.path.parent, f".{file.path.name}.lock", keep=False):
        results = _stored(file.path)
        if left := [key for key in rows if key not in results]:
            player = policies.web_policy(policy, agent)
            with VectorEnv(1, **observation_settings(player)) as env:
                for key in tqdm.tqdm(left, "Records", len(rows), initial=len(rows) - len(left)):
                    line, values = rows[key]
                    for state in _play(env, player, dataclasses.replace(job, sources=[[values]])):
                        results[key] = _Result(line, *state, key)
                        file.write_text(tables.as_text([_Result._fields, *results.values()]))
    return [dict(zip(_Result._fields[:-1], results[key], strict=False)) for key in rows]


def results_of(records: str | Path) -> Path:
    """Where the results of these records go by default."""
    return Path(f"{os.path.splitext(os.path.expanduser(records))[0]}.results.csv")


def _play(env: VectorEnv, policy: Policy, job: Job) -> Iterator[tuple[str, str, int, str]]:
    """The status, reason, steps and instruction, before the first action and again at the end."""
    from uijax.evaluation.secrets import Mask

    if empty := [key for key in templates.keys(job.instruction) if not job.sources[0][0][key]]:
        yield "skipped", f"it has no {empty[0]}", 0, ""
        return
    faults: list[str | None] = []
    if job.checks and not job.must_finish:
        job = dataclasses.replace(job, reset=lambda page, _: faults.append(job.fault(page)))
    episode = Episode(job.name, NO_SEED, env.step([Reset(job, 1)]))
    if episode.outcome == Outcome.CRASH:
        raise UserError(f"The browser fails: {episode.steps[0].reason}.")
    said = Mask(episode)(episode.observation.instruction)
    if None in faults:
        yield "skipped", "its checks hold before any action", 0, said
        return
    yield *_INTERRUPTED, 0, said
    running.play(env, policy, episode, may_repeat=True)
    yield *_verdict(episode, job), len(episode.actions), Mask(episode)(said)


def _rows(source: Path, job: Job) -> Iterator[tuple[str, tuple[int, Mapping[str, str]]]]:
    """Each row's line and values, under a key that its place in the file does not change."""
    found = tables.read(source)
    if not 0 < len(found) <= MAX_RECORDS:
        raise UserError(f"{source} must have a header, and 1 to {MAX_RECORDS:,} rows below it.")
    said = sorted(templates.keys(job.instruction))
    if not said:
        raise UserError("The instruction has no place for a value. Name a column, as in {email}.")
    filled = (job.checks.get(kind, "") for kind in ("url", "text", "selector"))
    columns = next(iter(found.values()))
    for key in [*said, *(key for text in filled for key in templates.keys(text))]:
        if key not in columns:
            raise UserError(f"{source} has no column {key}. It has {', '.join(columns)}.")
    counts = collections.Counter[str]()
    for line, values in found.items():
        digest = hashlib.sha256(json.dumps([[k, values[k]] for k in said]).encode()).hexdigest()
        counts[digest] += 1
        yield f"k{digest[:16]}-{counts[digest]}", (line, values)


def _stored(path: Path) -> dict[str, _Result]:
    rows = tables.read(path).values() if path.exists() else ()
    results = (_Result(*(row.get(name, "") for name in _Result._fields)) for row in rows)
    return {
        each.uijax_key: each._replace(line=_number(each.line), steps=_number(each.steps))
        for each in results
    }


def _number(cell: int | str) -> int | str:
    return int(cell) if str(cell).isdecimal() else cell


def _verdict(episode: Episode, job: Job) -> tuple[str, str]:
    if episode.outcome == Outcome.CRASH:
        return _INTERRUPTED
    if episode.outcome == Outcome.SUCCESS:
        return "success", "every check holds"
    if episode.answer in (None, GAVE_UP):
        return "failure", running.reason_of(episode)
    if job.checks:
        return "failure", f"the policy finished, but {episode.steps[-1].reason}"
    if episode.answer == UNSURE:
        return "unsure", running.reason_of(episode)
    return "finished", "the policy said so, and nothing has checked it"
