"""Measures the environment's speed beside miniwob's, and the learner's. Run nothing meanwhile."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from absl import flags

from uijax.benchmark import (
    accessibility,
    clock,
    latency,
    phone,
    sites,
    size,
    speed,
    start,
    tables,
    text,
    waiting,
    workload,
)
from uijax.environments import resolve_tasks
from uijax.environments.suites import applications
from uijax.errors import UserError
from uijax.launch import command
from uijax.storage import outputs

_USUAL_PARTS = ["browser", "phone", "learner"]
_OTHER_PARTS = (
    "accessibility actors batch clock commands grounding guard latency sites size start tables "
    "teaching text training transfer waiting"
).split()
_POLICIES = ["generalist", "pointer-miniwob", "random"]
# The flags that are refused without one of these parts.
_ONLY_FOR = {
    "forms": ["transfer", "commands"],
    "applications": ["transfer", "guard"],
    "unseen": ["transfer", "guard"],
    "formasaurus": ["commands"],
    "russ": ["commands"],
}


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "output", None, "Names a JSON file to write the result to.", flag_values=values
    )
    flags.DEFINE_string(
        "tasks",
        ",".join(workload.TASKS),
        "Names the tasks that the parts browser and learner play. Both uijax and miniwob must "
        "have them.",
        flag_values=values,
    )
    flags.DEFINE_float(
        "seconds",
        1.0,
        "Sets how many seconds each task is timed, for each library and number of environments.",
        lower_bound=0.2,
        flag_values=values,
    )
    flags.DEFINE_multi_enum(
        "part",
        _USUAL_PARTS,
        [*_USUAL_PARTS, *_OTHER_PARTS],
        "Says what to measure. Repeat the flag for more.",
        flag_values=values,
    )
    flags.DEFINE_multi_string(
        "policy",
        _POLICIES,
        "Names a policy that the part transfer tries on pages that it never saw. Repeat the "
        "flag for more.",
        flag_values=values,
    )
    flags.DEFINE_multi_string(
        "pages",
        None,
        "Names a folder of saved pages for the part transfer, or folders and addresses for "
        "the part accessibility. Repeat the flag for more.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "storage_state",
        None,
        "Starts the part accessibility signed in, from a file that Playwright's storage_state "
        "saved.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "browsergym",
        None,
        "Names the Python of a venv that has browsergym-miniwob, which the part text compares "
        "with.",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "episodes",
        60,
        "Sets how many episodes of each kind the parts transfer and guard play.",
        lower_bound=1,
        flag_values=values,
    )
    flags.DEFINE_string(
        "forms",
        None,
        "Names a folder of real sites' labelled forms, in logins/ and records/, for the parts "
        "transfer and commands.",
        flag_values=values,
    )
    flags.DEFINE_multi_string(
        "model",
        ["default"],
        "Names a grounding model for the part commands. Repeat the flag for more.",
        flag_values=values,
    )
    flags.DEFINE_enum(
        "split",
        "dev",
        ["dev", "test"],
        "Says which of its two sets of commands the part commands scores.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "formasaurus",
        None,
        "Names the data folder of the Formasaurus package, for the part commands.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "russ",
        None,
        "Names a folder with the RUSS dataset in phrasenode's layout, for the part commands.",
        flag_values=values,
    )
    flags.DEFINE_bool(
        "applications",
        False,
        "Adds the goals on django-admin and piccolo-admin to the parts transfer and guard. "
        "Each is installed on first use.",
        flag_values=values,
    )
    flags.DEFINE_bool(
        "unseen",
        False,
        "Adds the goals on the held-out roundup to the parts transfer and guard. Use it "
        "only for a final score.",
        flag_values=values,
    )
    flags.DEFINE_list(
        "application",
        None,
        "Lists the applications that the part teaching uses. By default it uses all three.",
        flag_values=values,
    )
    flags.DEFINE_list(
        "cells",
        None,
        "Lists the ways of teaching that the part teaching compares. By default it runs all.",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "seeds",
        3,
        "Sets how many seeds the part teaching runs for its headline figure.",
        lower_bound=1,
        flag_values=values,
    )
    flags.DEFINE_float(
        "minutes",
        10,
        "Sets how many minutes each run of the part teaching trains.",
        lower_bound=0.01,
        flag_values=values,
    )
    flags.DEFINE_string(
        "workdir",
        None,
        "Names a folder in which the part teaching keeps its results, so that it can resume.",
        flag_values=values,
    )
    flags.DEFINE_multi_integer(
        "envs",
        None,
        "Gives a number of environments to time uijax with. Repeat the flag for more.",
        lower_bound=1,
        flag_values=values,
    )
    flags.DEFINE_multi_integer(
        "peer_envs",
        None,
        "Gives a number of environments to time miniwob with. Repeat the flag for more.",
        lower_bound=1,
        flag_values=values,
    )


def _execute(values: flags.FlagValues) -> None:
    for name, parts in _ONLY_FOR.items():
        if values[name].value and not set(parts) & set(values.part):
            raise UserError(f"--{name} is only for --part={' or '.join(parts)}.")
    tasks = [task.name for task in resolve_tasks(values.tasks)]
    output = values.output and outputs.Output(values.output, outputs.BENCHMARK)
    result: dict[str, Any] = {"format_version": speed.FORMAT_VERSION}
    for figures, table in _parts(values, tasks):
        result |= figures
        if output:  # After each part, as a later one may fail.
            output.write_json(result)
        print(table, end="\n\n", flush=True)


def _parts(values: flags.FlagValues, tasks: Sequence[str]) -> Iterator[tuple[dict[str, Any], str]]:
    """Measures each part that was asked for. Yields its keys of the result, and its table."""
    if "browser" in values.part:
        found = speed.measure(tasks, values.seconds, values.envs or (), values.peer_envs or ())
        yield found, speed.table(found)
    if "phone" in values.part:
        found = phone.measure(round(120 * values.seconds))
        rate = found["steps_per_second"]
        yield {"phone": found}, f"Simulated phone: {rate:.0f} steps a second with pixels"
    for name, part, arguments in (
        ("text", text, [values.browsergym]),
        ("accessibility", accessibility, [values.pages or (), values.storage_state]),
        ("latency", latency, []),
        ("size", size, []),
        ("tables", tables, []),
        ("sites", sites, []),
        ("start", start, []),
        ("waiting", waiting, []),
        ("clock", clock, [2 * values.seconds]),
    ):
        if name in values.part:
            found = part.measure(*arguments)
            yield {name: found}, part.table(found)
    if "grounding" in values.part:
        from uijax.benchmark import grounding

        found = grounding.measure()
        yield {"grounding": found}, grounding.table(found)
    if "commands" in values.part:
        from uijax.benchmark import commands

        folders = _folder(values.forms), _folder(values.formasaurus), _folder(values.russ)
        found = commands.measure(values.model, values.split, *folders)
        yield {"commands": found}, commands.table(found)
    if "batch" in values.part:
        from uijax.benchmark import batch

        found = batch.measure()
        yield {"batch": found}, batch.table(found)
    if "guard" in values.part:
        from uijax.benchmark import guard

        found = guard.measure(values.episodes, _applications(values))
        yield {"guard": found}, guard.table(found)
    if "transfer" in values.part:
        from uijax.benchmark import transfer

        pages = _folder(values.pages[-1]) if values.pages else None
        forms = _folder(values.forms)
        names = _applications(values)
        found = transfer.measure(values.policy, pages, values.episodes, forms, names)
        yield {"transfer": found}, transfer.table(found)
    if {"actors", "learner", "teaching", "training"} & set(values.part):
        command.prepare_to_train()
    if "actors" in values.part:
        from uijax.benchmark import actors

        found = actors.measure(tasks, values.seconds)
        yield {"actors": found}, actors.table(found)
    if "training" in values.part:
        from uijax.benchmark import training

        found = training.measure(60 * values.seconds)
        yield {"training": found}, training.table(found)
    if "teaching" in values.part:
        from uijax.benchmark import teaching

        which = values.application or teaching.teachable.NAMES, values.cells or teaching.CELLS
        rows = teaching.measure(*which, values.seeds, values.minutes, values.workdir)
        yield {"teaching": rows}, teaching.table(rows)
    if "learner" in values.part:
        from uijax.benchmark import learner

        found = learner.measure(tasks, values.seconds)
        yield {"learner": found}, learner.table(found)


def _applications(values: flags.FlagValues) -> list[str]:
    names: list[str] = []
    if values.applications:
        names += applications.SEEN
    if values.unseen:
        names += applications.UNSEEN
    return [name for name in names if name in applications.STEP_BY_STEP]


def _folder(flag_value: str | None) -> Path | None:
    return Path(flag_value).expanduser() if flag_value else None


def main() -> None:
    """Runs the command."""
    command.run("benchmark", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
