"""Lists task names, one a line."""

from collections.abc import Sequence

from absl import flags

from uijax.environments import AnyTask, Task, tasks
from uijax.launch import command

_LINE = "{:30}{:>6}{:>9}{:>9}  {:10}{}"


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    sets = ", ".join(tasks.set_names())
    flags.DEFINE_string(
        "tasks",
        "all",
        f"Names the tasks to list. {command.TASKS_HELP} The sets are {sets}.",
        flag_values=values,
    )
    flags.DEFINE_bool(
        "details",
        False,
        "Also shows each task's step limit, and what it needs or asks.",
        flag_values=values,
    )


def _execute(values: flags.FlagValues) -> None:
    chosen = tasks.resolve_tasks(values.tasks)
    if values.details:
        print(_LINE.format("task", "steps", "ms/step", "success", "reset", "needs"))
    for task in chosen:
        print(_details(task) if values.details else task.name)


def _details(task: AnyTask) -> str:
    if not isinstance(task, Task):
        limit, instruction = getattr(task, "step_limit", ""), getattr(task, "instruction", "")
        return f"{task.name:30}{limit!s:>6}  {instruction}"
    reset = "in place" if task.in_place else "reload"
    limits = task.step_limit or "page", task.time_step_ms, f">={task.success_threshold:g}"
    return _LINE.format(task.name, *limits, reset, ", ".join(task.needs))


def main() -> None:
    """Runs the command."""
    command.run("tasks", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
