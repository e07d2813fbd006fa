"""Plays at random for long while killing its own browsers, and checks that nothing is lost."""

from collections.abc import Sequence

from absl import flags

from uijax.benchmark import soak
from uijax.environments import resolve_tasks
from uijax.launch import command
from uijax.storage import outputs


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "output", None, "Names a JSON file to write the result to.", flag_values=values
    )
    flags.DEFINE_string(
        "tasks", "all", f"Names the tasks to play. {command.TASKS_HELP}", flag_values=values
    )
    flags.DEFINE_integer(
        "steps", 200_000, "Sets how many steps are played.", lower_bound=100, flag_values=values
    )
    flags.DEFINE_float(
        "kill_every_s",
        60,
        "Sets how many seconds pass between one killed browser and the next.",
        lower_bound=1,
        flag_values=values,
    )
    flags.DEFINE_integer(
        "num_envs", 8, "Sets how many pages run at once.", lower_bound=1, flag_values=values
    )
    flags.DEFINE_bool("pixels", False, "Takes a screenshot at each step too.", flag_values=values)


def _execute(values: flags.FlagValues) -> int:
    output = values.output and outputs.Output(values.output, outputs.SOAK)
    tasks = resolve_tasks(values.tasks)
    result = soak.soak(tasks, values.steps, values.kill_every_s, values.num_envs, values.pixels)
    if output:
        output.write_json(result)
    problems = result.pop("problems")
    del result["format_version"]
    for name, figure in result.items():
        print(f"{name.replace('_', ' '):28}{figure}")
    print(f"Failed: {'; '.join(problems)}." if problems else "Passed.")
    return int(bool(problems))


def main() -> None:
    """Runs the command."""
    command.run("soak", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
