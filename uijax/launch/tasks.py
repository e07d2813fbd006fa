"""Lists task names, one a line."""

from collections.abc import Sequence

from absl import flags

from uijax.environments import PhoneTask, Task, tasks
from uijax.environments.phone import tasks as phone_tasks
from uijax.launch import command


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    sets = ", ".join([*tasks.named_sets(), *phone_tasks.SETS])
    flags.DEFINE_string("tasks", "all", f"Task names, folders, or the sets {sets}.", values)
    flags.DEFINE_bool("details", False, "Also shows each task's limits and needs.", values)


def _execute(values: flags.FlagValues) -> None:
    chosen = tasks.resolve_tasks(values.tasks)
    line = "{:30}{:>6}{:>9}{:>9}  {:10}{}"
    if values.details:
        print(line.format("task", "steps", "ms/step", "success", "reset", "needs"))
    for task in chosen:
        if isinstance(task, PhoneTask):
            details = f"{task.name:30}{task.step_limit:6}  {task.instruction}"
            print(details if values.details else task.name)
            continue
        assert isinstance(task, Task)
        reset = "in place" if task.in_place else "reload"
        limits = task.step_limit or "page", task.time_step_ms, f">={task.success_threshold:g}"
        details = line.format(task.name, *limits, reset, ", ".join(task.needs))
        print(details if values.details else task.name)


def main() -> None:
    """Runs the command."""
    command.run("tasks", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
