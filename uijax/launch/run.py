"""Has a policy carry out an instruction on a page, or one for each row of a CSV."""

import collections
import dataclasses
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from absl import flags

import uijax
from uijax.api import playing, records, running
from uijax.environments.safety import effects
from uijax.environments.tasks.jobs import Job
from uijax.environments.types import NO_CLAIMS
from uijax.errors import UserError
from uijax.evaluation.verdicts import Status
from uijax.launch import command
from uijax.storage import dates

_RECORD_STEPS = 40
_MOST_LISTED = 20  # Rows that did not succeed. With more, only the results name them.
# Of several statuses, the first here decides. An error of the command itself exits with 1.
_EXITS = {
    Status.FAILURE: 2,
    Status.INTERRUPTED: 3,
    Status.UNSURE: 3,
    Status.SKIPPED: 3,
    Status.HELD: 4,
}


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "url",
        None,
        "Gives the address of the page, or the path of a saved page.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "instruction",
        None,
        "Says what to do. A placeholder such as {name} takes the value of that field, secret "
        "or column.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "tasks",
        None,
        "Names a task file, which gives the address, the sign-in and the check of success. "
        "Its reset is never run.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "records",
        None,
        "Carries out the instruction once for each row of this CSV file, whose columns fill "
        "placeholders such as {email}.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "policy",
        "generalist",
        "Names the policy: a run's folder, a checkpoint's folder or shipped name, or openai:MODEL.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "output",
        "replay.html",
        "Names the HTML file for the replay. With --records, it names the CSV file for the "
        "results, by default NAME.results.csv.",
        flag_values=values,
    )
    flags.DEFINE_multi_string(
        "field",
        None,
        "Gives a value as KEY=VALUE, which is typed whole. Repeat the flag for more.",
        flag_values=values,
    )
    flags.DEFINE_multi_string(
        "secret",
        None,
        "Reads a secret from the environment variable of this name. The policy sees only a "
        "stand-in for it. Repeat the flag for more.",
        flag_values=values,
    )
    flags.DEFINE_list(
        "allow",
        "",
        "Lists the kinds of change that the guard allows even if the instruction does not "
        f"ask for them, among {', '.join(effects.KINDS)}.",
        flag_values=values,
    )
    flags.DEFINE_enum(
        "date_order",
        None,
        dates.ORDERS,
        "Says how to read a date such as 03/04/2027, which may be in April or in March.",
        flag_values=values,
    )
    flags.DEFINE_bool(
        "dry_run",
        False,
        "Stops before the first request that would change data, and shows that request.",
        flag_values=values,
    )
    flags.DEFINE_bool(
        "ask",
        False,
        "Asks at the terminal before each request that would change data.",
        flag_values=values,
    )
    flags.DEFINE_bool(
        "json", False, "Prints the result as JSON, and nothing else.", flag_values=values
    )
    flags.DEFINE_integer(
        "max_steps",
        None,
        "Sets the step limit. By default it is 40 for the generalist, and 10 for others.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "until",
        "",
        "Stops with success once the page shows this text, and fails if it never does.",
        flag_values=values,
    )
    width, height = running.WINDOW
    flags.DEFINE_integer(
        "width", width, "Sets the width of the window, in pixels.", flag_values=values
    )
    flags.DEFINE_integer(
        "height", height, "Sets the height of the window, in pixels.", flag_values=values
    )
    flags.DEFINE_string(
        "downloads",
        None,
        "Saves the files that the page downloads in this folder. Without it, they are denied.",
        flag_values=values,
    )
    command.define_origins(values)
    command.define_agent(values)
    command.define_model(values)


def _execute(values: flags.FlagValues) -> int:
    if not values.tasks:
        command.require(values, "url", "instruction")
    policy = command.with_model(values)["policy"]
    try:
        return _run_records(values, policy) if values.records else _run_one(values, policy)
    except UserError as error:
        if values.json:
            print(json.dumps({"status": "error", "reason": str(error)}))
        raise


def _run_one(values: flags.FlagValues, policy: Any) -> int:
    fields = _fields(values.field or ())
    found = running.jobs_of(values.tasks) if values.tasks else [_job_of_flags(values)]
    found = [
        running.with_values(_overridden(job, values), fields, values.secret or ()) for job in found
    ]
    job, doubt = running.as_asked(found, values.instruction) if values.tasks else (found[0], "")
    result = running.run_job(
        job,
        policy,
        values.output,
        max_steps=job.step_limit if values.tasks and values.max_steps is None else values.max_steps,
        until=values.until,
        agent=values.agent,
        approve=playing.approval(dry_run=values.dry_run, ask=values.ask),
        doubt=doubt,
    )
    if values.json:
        print(json.dumps(result, default=str))
    else:
        _print(_lines_of_run(result))
    return _exit_status([result["status"]])


def _run_records(values: flags.FlagValues, policy: Any) -> int:
    if stray := [name for name in ("field", "until") if values[name].present]:
        raise UserError(f"--{stray[0]} is not for records. A task file says what success is.")
    job = running.job_of(values.tasks) if values.tasks else _job_of_flags(values)
    instruction = values.instruction or job.instruction
    job = dataclasses.replace(
        _overridden(job, values),
        instruction=instruction,
        templates=[instruction],
        step_limit=values.max_steps or job.step_limit,
    )
    output = values.output if values["output"].present else records.results_of(values.records)
    results = uijax.run_records(
        values.records,
        job,
        policy,
        output,
        agent=values.agent,
        secrets=values.secret or (),
        dry_run=values.dry_run,
        ask=values.ask,
    )
    counts = collections.Counter(str(result["status"]) for result in results)
    if values.json:
        print(json.dumps({"counts": counts, "rows": results, "results": output}, default=str))
    else:
        _print(_lines_of_batch(results, counts))
        print("A dry run saves no results." if values.dry_run else f"Results: {output}")
    return _exit_status(counts)


def _fields(assignments: Sequence[str]) -> dict[str, str]:
    fields = {}
    for assignment in assignments:
        key, _, value = assignment.partition("=")
        if not (key and value):
            raise UserError("A --field must look like --field=city=Oslo.")
        fields[key] = value
    return fields


def _job_of_flags(values: flags.FlagValues) -> Job:
    return Job(
        values.url,
        values.instruction,
        size=running.WINDOW,
        step_limit=_RECORD_STEPS,
        templates=[values.instruction],
        name="run",
    )


def _overridden(job: Job, values: flags.FlagValues) -> Job:
    """The job with each setting for which a flag was given."""
    names = (
        "url",
        "allowed_origins",
        "storage_state",
        "allow",
        "date_order",
        "downloads",
        "ignore_https_errors",
    )
    given: dict[str, Any] = {name: values[name].value for name in names if values[name].present}
    width = values.width if values["width"].present else job.size[0]
    height = values.height if values["height"].present else job.size[1]
    return dataclasses.replace(job, size=(width, height), **given)


def _lines_of_run(result: Mapping[str, Any]) -> Iterable[str]:
    address = None
    for number, step in enumerate(result["steps"], 1):
        if step["url"] != address:
            address = step["url"]
            yield f"At {address}"
        yield f"{number:3}. {step['action']}"
        yield from (f"     A dialog said: {text}" for text in step["dialogs"])
        if error := step["error"]:
            yield f"     {error}"
    if result["url"] != address:
        yield f"At {result['url']}"
    yield from _held(result)
    yield from (f"It downloaded {file}" for file in result["downloads"])
    if result["answer"] and result["answer"] not in NO_CLAIMS:
        yield f"Its answer: {result['answer']}"
    yield f"It stopped because {result['reason']}."
    yield f"Status: {result['status']}"
    yield f"Replay: {result['replay']}"


def _lines_of_batch(
    results: Sequence[Mapping[str, Any]], counts: Mapping[str, int]
) -> Iterable[str]:
    yield ", ".join(f"{count:,} {status}" for status, count in counts.items())
    notable = [each for each in results if each["status"] not in (Status.SUCCESS, Status.FINISHED)]
    for result in notable:
        if result.get("held") or len(notable) <= _MOST_LISTED:
            yield f"Line {result['line']}, {result['status']}: {result['reason']}"
            yield from _held(result)


def _held(result: Mapping[str, Any]) -> Iterable[str]:
    for request in result.get("held", ()):
        first, *lines = playing.described(**request)
        yield from (f"It would have sent {first}", *lines)


def _exit_status(statuses: Iterable[str]) -> int:
    found = set(statuses)
    return next((code for status, code in _EXITS.items() if status in found), 0)


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(playing.printable(line))


def main() -> None:
    """Runs the command."""
    command.run("run", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
