"""Measures the environment's speed beside miniwob's, and the learner's. Run nothing meanwhile."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from absl import flags

from uijax.benchmark import accessibility, clock, latency, phone, size, speed, start, text, workload
from uijax.environments import resolve_tasks
from uijax.errors import UserError
from uijax.launch import allocator, command
from uijax.storage import outputs
from uijax.training import compiling

_PARTS = ["browser", "phone", "learner"]
_POLICIES = ["generalist", "pointer-miniwob", "random"]
_OTHERS = (
    "accessibility batch clock commands grounding guard latency size start teaching text transfer"
).split()
_ONLY_FOR = {"forms": ["transfer", "commands"]}
_ONLY_FOR |= {name: ["transfer", "guard"] for name in ("applications", "unseen")}
_ONLY_FOR |= {name: ["commands"] for name in ("formasaurus", "russ")}


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string("output", None, "A JSON file for the result.", values)
    flags.DEFINE_string("tasks", ",".join(workload.TASKS), "Tasks that both sides have.", values)
    flags.DEFINE_float("seconds", 1.0, "For each task, side and count.", 0.2, flag_values=values)
    parts = "What to measure. Repeat the flag for more."
    flags.DEFINE_multi_enum("part", _PARTS, [*_PARTS, *_OTHERS], parts, values)
    policies = "For transfer: a policy to try on pages that it never saw. Repeat the flag for more."
    flags.DEFINE_multi_string("policy", _POLICIES, policies, values)
    pages = "For transfer: a folder of saved pages. For accessibility: folders or addresses."
    flags.DEFINE_multi_string("pages", None, pages, values)
    flags.DEFINE_string("storage_state", None, "For accessibility: starts signed in.", values)
    peer = "For text: the Python of a venv that has browsergym-miniwob."
    flags.DEFINE_string("browsergym", None, peer, values)
    flags.DEFINE_integer(
        "episodes", 60, "For transfer and guard: of each kind.", 1, flag_values=values
    )
    forms = "For transfer and commands: real sites' labelled forms, in logins/ and records/."
    flags.DEFINE_string("forms", None, forms, values)
    flags.DEFINE_multi_string("model", ["default"], "For commands: a grounding model.", values)
    flags.DEFINE_enum("split", "dev", ["dev", "test"], "For commands: which of them.", values)
    flags.DEFINE_string("formasaurus", None, "For commands: that package's data folder.", values)
    flags.DEFINE_string("russ", None, "For commands: RUSS, in phrasenode's layout.", values)
    applications = (
        "For transfer and guard: also goals on real applications, installed on first use."
    )
    flags.DEFINE_bool("applications", False, applications, values)
    unseen = "For transfer and guard: also the application that is kept for a final score."
    flags.DEFINE_bool("unseen", False, unseen, values)
    flags.DEFINE_list("application", None, "For teaching: which. By default all three.", values)
    flags.DEFINE_list("cells", None, "For teaching: which. By default all.", values)
    flags.DEFINE_integer("seeds", 3, "For teaching: of the headline.", 1, flag_values=values)
    flags.DEFINE_float("minutes", 10, "For teaching: of each run.", 0.01, flag_values=values)
    flags.DEFINE_string("workdir", None, "For teaching: keeps rows, so that it resumes.", values)
    for name, side in (("envs", "uijax"), ("peer_envs", "miniwob")):
        help_text = f"An environment count to try for {side}. Repeat the flag for more."
        flags.DEFINE_multi_integer(name, None, help_text, 1, flag_values=values)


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
    """Measures each part that was asked for. Gives its keys of the result, and its table."""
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
        ("start", start, []),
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

        given = values.forms, values.formasaurus, values.russ
        folders = [Path(each).expanduser() if each else None for each in given]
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

        pages = values.pages and Path(values.pages[-1]).expanduser()
        forms = Path(values.forms).expanduser() if values.forms else None
        names = _applications(values)
        found = transfer.measure(values.policy, pages, values.episodes, forms, names)
        yield {"transfer": found}, transfer.table(found)
    if {"learner", "teaching"} & set(values.part):
        allocator.keep_freed_memory()
        compiling.keep_loops_rolled()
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
    from uijax.environments.suites import applications

    return [*applications.SEEN * values.applications, *applications.UNSEEN * values.unseen]


def main() -> None:
    """Runs the command."""
    command.run("benchmark", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
