"""Lists task names, one a line."""

from collections.abc import Sequence

from absl import flags

from uijax.environments import AnyTask, Task, tasks
from uijax.environments.phone import tasks as phone_tasks
from uijax.environments.tasks import generated
from uijax.launch import command

_LINE = "{:30}{:>6}{:>9}{:>9}  {:10}{}"


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    sets = ", ".join([*tasks.named_sets(), *generated.SETS, *phone_tasks.SETS])
    flags.DEFINE_string("tasks", "all", f"Task names, folders, or the sets {sets}.", values)
    flags.DEFINE_bool("details", False, "Also shows each task's limits and needs.", values)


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
