"""Teaches the generalist your own site. Practice makes real changes there, so use a copy."""

import shlex
from collections.abc import Sequence

from absl import flags

import uijax
from uijax.launch import allocator, command
from uijax.training import compiling


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string("tasks", None, "A task file, or my_module:NAME of WebTasks.", values)
    flags.DEFINE_string("workdir", None, "The taught policy's folder.", values)
    flags.DEFINE_string("demonstrations", None, "A dataset from record or collect.", values)
    minutes = "Of training. Scoring before and after comes on top."
    flags.DEFINE_float("max_minutes", 10.0, minutes, flag_values=values)
    teacher = "Shows the jobs and corrects the learner: my_module:NAME, or openai:MODEL."
    flags.DEFINE_string("teacher", None, teacher, values)
    flags.DEFINE_string("base_url", None, "The server of an openai:MODEL.", values)
    flags.DEFINE_bool("practice", True, "Plays on the site. Otherwise it only clones.", values)
    flags.DEFINE_string("method", "replay", "Of practice: replay, digirl or vmpo.", values)
    flags.DEFINE_string("initial", "generalist", "The checkpoint to start from.", values)
    flags.DEFINE_integer("episodes", 10, "Of each task, for each score.", flag_values=values)
    flags.DEFINE_integer("seed", 0, "Picks the values.", flag_values=values)


def _execute(values: flags.FlagValues) -> int:
    command.require(values, "tasks", "workdir")
    allocator.keep_freed_memory()
    compiling.keep_loops_rolled()
    result = uijax.teach(**values.flag_values_dict())
    from uijax.agents.generalist.teaching import report

    if result["after"]:
        print(report.table(result))
    folder = shlex.quote(values.workdir)
    print(f"Report: {folder}/report.html")
    if result["signal"]:
        print("To go on, run the same command again.")
        return 128 + int(result["signal"])
    if result["updates"]:
        tasks = shlex.quote(values.tasks)
        print(f"To use it: uijax run --policy={folder} --tasks={tasks} --instruction=...")
    return int(not result["updates"])


def main() -> None:
    """Runs the command."""
    command.run("teach", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
