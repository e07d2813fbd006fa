"""Carries out one job for each row of a CSV file, and keeps a result for each."""

from __future__ import annotations

import dataclasses
import os
import stat
from collections.abc import Sequence
from pathlib import Path

import tqdm

from uijax.agents import registry
from uijax.api import playing, policies, running
from uijax.api.ledger import Ledger
from uijax.environments import Episode, Outcome
from uijax.environments import tasks as task_catalog
from uijax.environments.policies import Policy
from uijax.environments.safety import forms, history
from uijax.environments.tasks import jobs, templates
from uijax.environments.tasks.jobs import Job
from uijax.environments.types import LOST
from uijax.errors import UserError
from uijax.evaluation import verdicts
from uijax.evaluation.verdicts import Status, Verdict
from uijax.storage import files, outputs, tables

MAX_RECORDS = 10_000
_UNAVAILABLE = (LOST, 429, 502, 503, 504)
_MOST_ERRORS = 3  # Rows running that the server answers with an error of its own.


def run_records(
    records: str | Path,
    task: task_catalog.TaskSpec,
    policy: str | Path | Policy = "generalist",
    output: str | Path | None = None,
    *,
    agent: registry.AgentSpec | None = None,
    secrets: Sequence[str] = (),
    dry_run: bool = False,
    ask: bool = False,
) -> list[dict[str, object]]:
    """Carries out one job for each row of a CSV file, and saves a result for each.

    Rows that already have a result are skipped, so call it again to go on. A row is noted as begun
    before its first action, so it is never submitted twice, however a call ends. Rows are known by
    their values, so the file may be sorted or added to between calls. The site is never reset.

    Args:
        records: A CSV file with a column for each placeholder of the task's instruction.
        task: A task file that has one task, or `FILE:task=NAME` for one of several. The task's
            first instruction is used.
        policy: The name of a shipped checkpoint, the work directory of a run or of `teach`,
            `word-match`, `openai:MODEL`, or a function from running episodes to their actions.
        output: The CSV file for the results. By default it is `NAME.results.csv`, beside the
            records. The replays go in a folder beside it.
        agent: The code of a checkpoint whose agent is neither built in nor a plug-in: an `Agent`,
            or the name of a module that has one as `AGENT`.
        secrets: The names of environment variables that hold secrets. Each becomes a field, of
            which the policy sees only a stand-in.
        dry_run: Whether each row stops before its first request that would change data. No result
            is saved then.
        ask: Whether to ask at the terminal before each request that would change data.

    Returns:
        A dictionary for each row, with its `line`, `status`, `reason`, `steps`, `instruction`,
        `typed`, `dialogs` and `replay`. A row whose request was not sent has the status `held`, and
        that request under `held`.

    Raises:
        UserError: The site is down, the session has expired or the policy has failed. The rows that
            were not submitted stay unplayed.
    """
    job = running.with_values(running.job_of(task), {}, secrets)
    source = Path(records).expanduser()
    table = _read(source, job)
    job = _with_date_orders(job, table, source)
    # The results hold the records' values, so they get the records' permissions.
    mode = stat.S_IMODE(source.stat().st_mode) & 0o666 | 0o600
    file = outputs.Output(output or results_of(records), outputs.RECORD_RESULTS, mode)
    unsaved: dict[int, dict[str, object]] = {}
    with files.locked(file.path.parent, f".{file.path.name}.lock", keep=False):
        ledger = Ledger(file, job, table)
        if file.has_content():
            mode = file.path.stat().st_mode & 0o666
            if not dry_run:
                ledger.save()
        left = [line for line in table.rows if line not in ledger]
        if left:
            resolved = policies.resolve_for_web(policy, agent)
            approve = playing.approval(dry_run=dry_run, ask=ask)
            with playing.Session(resolved, policy, approve) as session:
                batch = _Batch(session, ledger, mode, is_dry=dry_run)
                done = len(table.rows) - len(left)
                for line in tqdm.tqdm(left, "Records", len(table.rows), initial=done, disable=ask):
                    try:
                        unsaved[line] = batch.play(line, job, table.rows[line])
                    except UserError as error:
                        unplayed = sum(each not in ledger for each in left)
                        raise UserError(
                            f"The batch stopped at line {line}. {error}\nRows that are still "
                            f"unplayed: {unplayed:,}. Run it again to go on. Results: {file.path}"
                        ) from None
    return [ledger.result(line) if line in ledger else unsaved[line] for line in table.rows]


def results_of(records: str | Path) -> Path:
    """Where the results of these records go by default."""
    return Path(f"{os.path.splitext(os.path.expanduser(records))[0]}.results.csv")


@dataclasses.dataclass
class _Batch:
    """Plays rows in one session, and keeps the ledger true after each."""

    session: playing.Session
    ledger: Ledger
    mode: int  # The permissions of replays.
    is_dry: bool
    errors: int = 0  # How many rows running the server has answered with an error.

    def play(self, line: int, job: Job, values: dict[str, str]) -> dict[str, object]:
        """Plays a row and notes its result. Raises if the batch cannot go on."""
        if empty := [key for key in _needed(job) if key in values and not values[key]]:
            return self._note(line, Verdict(Status.SKIPPED, f"it has no {empty[0]}"))
        attempt = self.session.begin(dataclasses.replace(job, sources=[[values]]))
        episode = attempt.episode
        if episode.observation.status in (404, 410) and templates.keys(job.url):
            return self._note(line, Verdict(Status.FAILURE, "its page does not exist"), attempt)
        if trouble := _trouble(episode):
            raise UserError(trouble)
        if attempt.was_met:
            return self._note(
                line, Verdict(Status.SKIPPED, "its checks hold before any action"), attempt
            )
        self._note(line, playing.INTERRUPTED, attempt)
        try:
            self.session.play(attempt, may_repeat=True, must_stop=_trouble)
        except BaseException:
            self._end(line, attempt, playing.INTERRUPTED, is_stopped=True)
            raise
        verdict = attempt.verdict()
        trouble = _trouble(episode)
        failed = verdicts.failed_submission(episode)
        self.errors = self.errors + 1 if failed and failed.status >= 500 else 0
        if self.errors == _MOST_ERRORS:
            trouble = f"The site has answered {_MOST_ERRORS} rows running with an error."
        if verdict.status == Status.SUCCESS:
            trouble = ""
        elif trouble and not failed:
            verdict = playing.INTERRUPTED
        result = self._end(line, attempt, verdict, is_stopped=bool(trouble))
        if trouble:
            raise UserError(trouble)
        return result

    def _end(
        self, line: int, attempt: playing.Attempt, verdict: Verdict, *, is_stopped: bool
    ) -> dict[str, object]:
        """Notes a row's result. One that was cut short before any change stays unplayed."""
        is_cut = is_stopped or verdict.status == Status.HELD
        if self.is_dry or (is_cut and not verdicts.may_have_submitted(attempt.episode)):
            if line in self.ledger:
                self.ledger.forget(line)
            return _result(line, verdict, attempt) | {"held": attempt.held()}
        self.ledger.hide(_secret_keys(attempt))
        replay = outputs.Output(self.ledger.replay_of(line), outputs.PAGE, self.mode)
        result = _result(line, verdict, attempt) | {"replay": Path(*replay.path.parts[-2:])}
        self.ledger.note(line, result)
        self.session.write_replay(attempt, verdict, replay)
        return result

    def _note(
        self, line: int, verdict: Verdict, attempt: playing.Attempt | None = None
    ) -> dict[str, object]:
        result = _result(line, verdict, attempt)
        if not self.is_dry:
            self.ledger.hide(_secret_keys(attempt) if attempt else ())
            self.ledger.note(line, result)
        return result


def _result(line: int, verdict: Verdict, attempt: playing.Attempt | None) -> dict[str, object]:
    result: dict[str, object] = {"line": line, "status": verdict.status, "reason": verdict.reason}
    if not attempt:
        return result | {"steps": 0}
    episode = attempt.episode
    return result | {
        "steps": len(episode.actions),
        "instruction": attempt.mask(episode.steps[0].observation.instruction),
        "typed": "; ".join(f"{each['box']}: {each['text']}" for each in attempt.typed()),
        "dialogs": attempt.mask(
            " | ".join(text for step in episode.steps for text in step.dialogs)
        ),
    }


def _secret_keys(attempt: playing.Attempt) -> set[str]:
    """The columns whose values belong in a password box, or have gone into one."""
    episode = attempt.episode
    first = episode.steps[0].observation
    homes = forms.homes_of(first)
    typed = {entry.text for entry in history.entries(episode) if entry.box.password}
    return {
        key
        for key, value in first.fields
        if value in typed or any(e.password for e in homes.get(key, ()))
    }


def _trouble(episode: Episode) -> str:
    """What would also keep every later row from being done, in words, or else an empty text."""
    status = episode.observation.status
    failed = verdicts.failed_submission(episode)
    if episode.outcome == Outcome.CRASH:
        return f"The browser fails: {episode.steps[-1].reason}."
    if verdicts.is_signed_out(episode) or (failed and failed.status == 401):
        return "The site asks to sign in, so the session has expired. Save a new storage state."
    if failed:
        status = failed.status if failed.status in _UNAVAILABLE else 0
    if status in _UNAVAILABLE or status >= 500 or (status >= 400 and not episode.actions):
        return f"The site {'does not answer' if status == LOST else f'answers with {status}'}."
    return ""


def _with_date_orders(job: Job, table: tables.Table, source: Path) -> Job:
    """The job, knowing for each column of dates whether the day or the month comes first."""
    keys = templates.keys(job.instruction)
    columns = [key for key in keys if key in table.columns and not job.is_secret(key)]
    orders = jobs.date_orders_in(table.rows, columns, job.date_order, source)
    return dataclasses.replace(job, date_orders=orders)


def _needed(job: Job) -> list[str]:
    """The columns that each row must fill."""
    keys = [*templates.keys(job.instruction), *templates.keys(job.url), *job.checked_keys()]
    return [key for key in dict.fromkeys(keys) if key not in job.given]


def _read(source: Path, job: Job) -> tables.Table:
    needed = _needed(job)
    if not {*templates.keys(job.instruction), *templates.keys(job.url)}.intersection(needed):
        raise UserError("The instruction has no place for a value. Name a column, as in {email}.")
    table = tables.read_table(source, needed)
    if not 0 < len(table.rows) <= MAX_RECORDS:
        raise UserError(f"{source} must have a header, and 1 to {MAX_RECORDS:,} rows below it.")
    if lacking := [key for key in needed if key not in table.columns]:
        # With none of the columns, its first row may be data, and secret.
        has = f" It has {', '.join(table.columns)}." if len(lacking) < len(needed) else ""
        raise UserError(f"{source} has no column {lacking[0]}.{has}")
    return table
