"""Teaches the generalist your own site. Practice makes real changes there, so use a copy."""

import shlex
from collections.abc import Sequence

from absl import flags

import uijax
from uijax.launch import command


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "tasks",
        None,
        "Names the jobs to teach: a task file, or my_module:NAME of WebTasks.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "workdir",
        None,
        "Names the folder for the taught policy and its report.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "demonstrations",
        None,
        "Names a dataset of demonstrations, from `uijax record` or `uijax collect`.",
        flag_values=values,
    )
    flags.DEFINE_float(
        "max_minutes",
        10.0,
        "Sets how many minutes it trains. Scoring before and after takes extra time.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "teacher",
        None,
        "Names a policy that shows the jobs and corrects the learner, as my_module:NAME or "
        "openai:MODEL.",
        flag_values=values,
    )
    command.define_base_url(values)
    flags.DEFINE_bool(
        "practice",
        True,
        "Practises on the site, which makes real changes there. With --nopractice, it only "
        "imitates the demonstrations.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "method",
        "replay",
        "Says how it learns from practice: replay, digirl or vmpo.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "initial",
        "generalist",
        "Names the generalist's checkpoint to start from.",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "episodes",
        10,
        "Sets how many episodes of each task are scored before teaching, and again after.",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "seed", 0, "Picks the values that fill each job's placeholders.", flag_values=values
    )


def _execute(values: flags.FlagValues) -> int:
    command.require(values, "tasks", "workdir")
    command.prepare_to_train()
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
