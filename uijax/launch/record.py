"""Serves a page on which you play tasks, and saves each episode. Run it again to add more."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.launch import command


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "tasks", None, f"Names the tasks to play. {command.TASKS_HELP}", flag_values=values
    )
    flags.DEFINE_string(
        "output",
        None,
        "Names the folder of the dataset, which is made or added to.",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "port",
        0,
        "Sets the page's port on 127.0.0.1. With 0, any free port is taken.",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "seed", 0, "Picks the page seeds, which are training seeds.", flag_values=values
    )
    flags.DEFINE_string(
        "player",
        "human",
        "Names whoever plays. The name is stored with each episode.",
        flag_values=values,
    )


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
