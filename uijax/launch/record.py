"""Serves a page on which you play tasks, and saves each episode. Run it again to add more."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.launch import command


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string("tasks", None, "Task names, named sets, folders or a task file.", values)
    flags.DEFINE_string("output", None, "The dataset's folder.", values)
    flags.DEFINE_integer("port", 0, "The port on 127.0.0.1, or 0 for any.", flag_values=values)
    flags.DEFINE_integer("seed", 0, "Picks the training seeds.", flag_values=values)
    flags.DEFINE_string("player", "human", "Who plays, as stored with each episode.", values)


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "tasks", "output")
    result = uijax.record(**values.flag_values_dict())
    print(
        f"\nRecorded {result['recorded']:,} episodes, {result['successes']:,} of them successful. "
        f"{values.output} holds {result['episodes']:,}."
    )


def main() -> None:
    """Runs the command."""
    command.run("record", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
