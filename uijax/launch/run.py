"""Has a trained policy carry out an instruction on a page, or one for each row of a CSV."""

import collections
import dataclasses
from collections.abc import Sequence
from typing import Any

from absl import flags

import uijax
from uijax.api import records, running
from uijax.environments import Outcome
from uijax.environments.tasks.jobs import Job
from uijax.environments.types import NO_CLAIMS
from uijax.errors import UserError
from uijax.launch import command

_RECORD_STEPS = 40


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string("url", None, "An address, or a saved page.", values)
    flags.DEFINE_string("instruction", None, "What to do. Quote what is to be typed.", values)
    tasks = "A task file, which gives the address, the window and the sign-in. It is never reset."
    flags.DEFINE_string("tasks", None, tasks, values)
    rows = "A CSV file. Each row fills the places of the instruction, such as {email}."
    flags.DEFINE_string("records", None, rows, values)
    policy = "A run, a checkpoint, or openai:MODEL. On most sites, generalist does best."
    flags.DEFINE_string("policy", "pointer-miniwob", policy, values)
    output = "The replay's file. For records, that of the results: by default NAME.results.csv."
    flags.DEFINE_string("output", "replay.html", output, values)
    fields = "KEY=VALUE, in place of the instruction's quoted parts. Repeat the flag for more."
    flags.DEFINE_multi_string("field", None, fields, values)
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
        command.require(values, "url")
    if not (values.tasks and values.records):
        command.require(values, "instruction")
    given = command.with_model(values)
    if tasks := given.pop("tasks"):
        jobs = [running.job_of(tasks)] if values.records else running.jobs_of(tasks)
        job = next((each for each in jobs if each.values_in(values.instruction or "")), jobs[0])
        names = "url", "allowed_origins", "storage_state"
        own = {name: getattr(job, name) for name in names} | {"max_steps": job.step_limit}
        own |= dict(zip(("width", "height"), job.size, strict=True))
        given |= {name: value for name, value in own.items() if not values[name].present}
    if given.pop("records"):
        return _run_records(values, given, job if tasks else None)
    pairs = [each.partition("=")[::2] for each in given.pop("field") or ()]
    if not all(map(all, pairs)):
        raise UserError("A --field must look like --field=city=Oslo.")
    size = given.pop("width"), given.pop("height")
    result = uijax.run(**given, fields=dict(pairs) or None, size=size)
    address = None
    for number, step in enumerate(result["steps"], 1):
        if address != (address := step["url"]):
            _print(f"At {address}")
        _print(f"{number:3}. {step['action']}")
        for text in step["dialogs"]:
            _print(f"     A dialog was accepted: {text}")
        if step["error"]:
            _print(f"     Refused: {step['error']}")
    if result["url"] != address:
        _print(f"At {result['url']}")
    if result["answer"] and result["answer"] not in NO_CLAIMS:
        _print(f"Its answer: {result['answer']}")
    print(f"It stopped because {result['reason']}.\nReplay: {result['replay']}")
    if not values["policy"].present:
        print("This policy knows only MiniWoB++. For other sites, try --policy=generalist.")
    failed = (
        result["outcome"] != Outcome.SUCCESS if values.until else result["outcome"] == Outcome.CRASH
    )
    return int(failed)


def _run_records(values: flags.FlagValues, given: dict[str, Any], job: Job | None) -> int:
    if stray := [name for name in ("field", "until") if values[name].present]:
        raise UserError(f"--{stray[0]} is not for records. A task file says what success is.")
    said = given["instruction"] or (job.instruction if job else "")
    job = dataclasses.replace(
        job or Job(given["url"], said, templates=[said], name="run"),
        instruction=said,
        templates=[said],
        size=(given["width"], given["height"]),
        step_limit=given["max_steps"] or _RECORD_STEPS,
        **{name: given[name] for name in ("url", "allowed_origins", "storage_state")},
    )
    policy = given["policy"] if values["policy"].present else "generalist"
    output = values.output if values["output"].present else records.results_of(values.records)
    results = uijax.run_records(values.records, job, policy, output, agent=given["agent"])
    counts = collections.Counter(str(result["status"]) for result in results)
    print(", ".join(f"{count:,} {status}" for status, count in counts.items()))
    print(f"Results: {output}")
    return int(not counts.keys() <= {"success", "finished"})


def _print(line: str) -> None:
    """A page's text must not steer the terminal."""
    print("".join(character if character.isprintable() else " " for character in line))


def main() -> None:
    """Runs the command."""
    command.run("run", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
