"""Copies a checkpoint without what only training needs, with its weights in float16."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.launch import command


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "policy", None, "Names the run's folder or the checkpoint to copy.", flag_values=values
    )
    flags.DEFINE_string("output", None, "Names a new folder for the copy.", flag_values=values)
    command.define_agent(values)


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "policy", "output")
    print(f"Wrote {uijax.export(values.policy, values.output, values.agent)}.")


def main() -> None:
    """Runs the command."""
    command.run("export", __doc__, _define, _execute)


if __name__ == "__main__":
    main()
