"""Plays at random for long while killing its own browsers, and checks that nothing is lost."""

from collections.abc import Sequence

from absl import flags

from uijax.benchmark import soak
from uijax.environments import resolve_tasks
from uijax.launch import command
from uijax.storage import outputs


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string("output", None, "A JSON file for the result.", values)
    flags.DEFINE_string("tasks", "all", "What to play.", values)
    flags.DEFINE_integer("steps", 200_000, "How many steps to play.", 100, flag_values=values)
    flags.DEFINE_float("kill_every_s", 60, "Seconds between kills.", 1, flag_values=values)
    flags.DEFINE_integer("num_envs", 8, "Pages that run at once.", 1, flag_values=values)
    flags.DEFINE_bool("pixels", False, "Takes screenshots too.", values)


def _execute(values: flags.FlagValues) -> int:
    output = values.output and outputs.Output(values.output, outputs.SOAK)
    tasks = resolve_tasks(values.tasks)
    result = soak.soak(tasks, values.steps, values.kill_every_s, values.num_envs, values.pixels)
    if output:
        output.write_json(result)
    problems = result.pop("problems")
    for name, figure in list(result.items())[1:]:
        print(f"{name.replace('_', ' '):28}{figure}")
    print(f"Failed: {'; '.join(problems)}." if problems else "Passed.")
    return int(bool(problems))


def main() -> None:
    """Runs the command."""
    command.run("soak", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
