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
    flags.DEFINE_string("url", None, "An address, or a saved page.", values)
    said = "What to do. A place such as {name} takes the value of that field, secret or column."
    flags.DEFINE_string("instruction", None, said, values)
    tasks = "A task file, which gives the address, the sign-in and the check. It is never reset."
    flags.DEFINE_string("tasks", None, tasks, values)
    rows = "A CSV file. Each row fills the places of the instruction, such as {email}."
    flags.DEFINE_string("records", None, rows, values)
    flags.DEFINE_string("policy", "generalist", "A run, a checkpoint, or openai:MODEL.", values)
    output = "The replay's file. For records, that of the results: by default NAME.results.csv."
    flags.DEFINE_string("output", "replay.html", output, values)
    fields = "KEY=VALUE gives a value, which is typed whole. Repeat the flag for more."
    flags.DEFINE_multi_string("field", None, fields, values)
    secret = "NAME reads a secret from that environment variable. Repeat the flag for more."
    flags.DEFINE_multi_string("secret", None, secret, values)
    allow = f"Changes that the instruction need not ask for, among {', '.join(effects.KINDS)}."
    flags.DEFINE_list("allow", "", allow, values)
    order = "Says whether 03/04/2027 is in April or in March."
    flags.DEFINE_enum("date_order", None, dates.ORDERS, order, values)
    dry = "Stops before the first request that would change data, and shows it."
    flags.DEFINE_bool("dry_run", False, dry, values)
    flags.DEFINE_bool("ask", False, "Asks at the terminal before each such request.", values)
    flags.DEFINE_bool("json", False, "Prints the result as JSON, and nothing else.", values)
    limit = "The step limit. By default 10, or 40 for the generalist."
    flags.DEFINE_integer("max_steps", None, limit, flag_values=values)
    flags.DEFINE_string("until", "", "Stops once the page shows this text, or fails.", values)
    for name, side in zip(("width", "height"), running.WINDOW, strict=True):
        flags.DEFINE_integer(name, side, "Of the window.", flag_values=values)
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
    pairs = [each.partition("=")[::2] for each in values.field or ()]
    if not all(map(all, pairs)):
        raise UserError("A --field must look like --field=city=Oslo.")
    found = running.jobs_of(values.tasks) if values.tasks else [_job_of_flags(values)]
    found = [
        running.with_values(_overridden(job, values), dict(pairs), values.secret or ())
        for job in found
    ]
    job, doubt = running.as_asked(found, values.instruction) if values.tasks else (found[0], "")
    limit = job.step_limit if values.tasks and values.max_steps is None else values.max_steps
    approve = playing.approval(values.dry_run, values.ask)
    result = running.run_job(
        job, policy, values.output, limit, values.until, values.agent, approve, doubt
    )
    if values.json:
        print(json.dumps(result, default=str))
    else:
        _print(_story(result))
    return _exit_status([result["status"]])


def _run_records(values: flags.FlagValues, policy: Any) -> int:
    if stray := [name for name in ("field", "until") if values[name].present]:
        raise UserError(f"--{stray[0]} is not for records. A task file says what success is.")
    job = _overridden(
        running.job_of(values.tasks) if values.tasks else _job_of_flags(values), values
    )
    said, limit = values.instruction or job.instruction, values.max_steps or job.step_limit
    job = dataclasses.replace(job, instruction=said, templates=[said], step_limit=limit)
    output = values.output if values["output"].present else records.results_of(values.records)
    options: dict[str, Any] = {name: values[name].value for name in ("agent", "dry_run", "ask")}
    results = uijax.run_records(
        values.records, job, policy, output, secrets=values.secret or (), **options
    )
    counts = collections.Counter(str(result["status"]) for result in results)
    if values.json:
        print(json.dumps({"counts": counts, "rows": results, "results": output}, default=str))
    else:
        _print(_summary(results, counts))
        print("A dry run saves no results." if values.dry_run else f"Results: {output}")
    return _exit_status(counts)


def _job_of_flags(values: flags.FlagValues) -> Job:
    said, size = values.instruction, running.WINDOW
    return Job(values.url, said, size=size, step_limit=_RECORD_STEPS, templates=[said], name="run")


def _overridden(job: Job, values: flags.FlagValues) -> Job:
    """The job with each setting for which a flag was given."""
    names = "url", "allowed_origins", "storage_state", "allow", "date_order"
    given: dict[str, Any] = {name: values[name].value for name in names if values[name].present}
    width = values.width if values["width"].present else job.size[0]
    height = values.height if values["height"].present else job.size[1]
    return dataclasses.replace(job, size=(width, height), **given)


def _story(result: Mapping[str, Any]) -> Iterable[str]:
    address = None
    for number, step in enumerate(result["steps"], 1):
        if address != (address := step["url"]):
            yield f"At {address}"
        yield f"{number:3}. {step['action']}"
        yield from (f"     A dialog said: {text}" for text in step["dialogs"])
        if error := step["error"]:
            yield f"     {error}"
    if result["url"] != address:
        yield f"At {result['url']}"
    yield from _held(result)
    if result["answer"] and result["answer"] not in NO_CLAIMS:
        yield f"Its answer: {result['answer']}"
    yield f"It stopped because {result['reason']}."
    yield f"Status: {result['status']}"
    yield f"Replay: {result['replay']}"


def _summary(results: Sequence[Mapping[str, Any]], counts: Mapping[str, int]) -> Iterable[str]:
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
